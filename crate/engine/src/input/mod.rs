//! From input paths to files, from files to splits, and from a split to records.

mod codec;
mod formats;
mod gzip;
mod lines;
mod listing;
mod splits;

use std::rc::Rc;

pub use codec::Codec;
pub(crate) use codec::Decoder;
pub use formats::{CombineTextInputFormat, KeyValueTextInputFormat, NLineInputFormat, TextInputFormat};
pub use lines::{LineReader, find_line};
pub(crate) use listing::list_files;
use serde::Serialize;

use crate::conf::SplitSettings;
use crate::fs::{FileStatus, FileSystem};
use crate::writable::Writable;
use crate::{Result, Task};

pub trait InputFormat {
    fn splits(
        &self,
        fs: &dyn FileSystem,
        files: &[FileStatus],
        settings: &SplitSettings,
    ) -> Result<Vec<Split>>;

    fn reader<'t>(&self, task: &'t Task, split: &'t Split) -> Result<Box<dyn RecordReader + 't>>;
}

/// A cursor that starts before the first record. Its key and value objects are reused.
pub trait RecordReader {
    fn advance(&mut self) -> Result<bool>;

    fn key(&self) -> &dyn Writable;

    fn value(&self) -> &dyn Writable;

    /// Where the current record lies, if there is one and the format can tell.
    fn position(&self) -> Option<Position<'_>>;
}

/// The bytes of one record, with its line end.
#[derive(Debug, Clone, Copy)]
pub struct Position<'a> {
    pub file: &'a Rc<str>,
    pub start: u64,
    pub end: u64,
}

/// The work of one map. Only a combined split has more than one chunk.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(transparent)]
pub struct Split {
    pub chunks: Vec<Chunk>,
}

/// A range of a file, cut with no regard for lines.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Chunk {
    pub file: Rc<str>,
    pub start: u64,
    pub length: u64,
}

impl Split {
    pub fn length(&self) -> u64 {
        self.chunks.iter().map(|chunk| chunk.length).sum()
    }
}
