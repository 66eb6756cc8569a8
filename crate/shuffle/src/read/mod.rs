//! Stage 2. Turning a split into records for the mapper.
//!
//! A split is cut at any byte, so it usually starts and ends in the middle of a line. Every line
//! must still be read once, by maps that do not talk to each other. Two rules do that:
//!
//! 1. A map drops everything up to its first line end, unless it is at the start of the file.
//! 2. A map reads every line that starts at or before the end of its split, to that line's end.
//!
//! ```text
//!   the file    the sea⏎the hill⏎the river⏎the sky⏎
//!   splits      │◄─ split A ─►│◄───── split B ────►│
//!   map A       the sea⏎the hill⏎                       reads past its end
//!   map B                        the river⏎the sky⏎     drops "ll⏎"
//! ```
//!
//! [`SplitLines`] has these rules. An [`InputFormat`] joins a way to split with a way to read.
//! Few jobs set a record delimiter or a maximum line length, so you can skip `custom_lines.rs`.
//! `bzip2_split.rs` shows how a compressed file can be split.

mod bzip2_split;
mod custom_lines;
mod lines;
mod sequence;
mod split_lines;
mod text;

use hadoop_io::fs::{FileStatus, FileSystem};
use hadoop_io::lines::{find_line, find_record};
use hadoop_io::writable::Writable;
use hadoop_io::{InputLine, Position, Result};

pub use self::bzip2_split::Bzip2Split;
pub use self::lines::{LineOptions, Lines};
pub use self::sequence::{SequenceFileInputFormat, WritableClass};
pub use self::split_lines::SplitLines;
pub use self::text::TextInputFormat;
use crate::split::{AddSplit, Split, SplitSettings};

/// Some editors put this at the start of a file. It is not a part of the first line.
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub trait InputFormat {
    fn splits(
        &self,
        fs: &dyn FileSystem,
        files: &[FileStatus],
        settings: &SplitSettings,
        add: &mut AddSplit,
    ) -> Result<()>;

    /// Whether a job may choose to skip the folders inside its input folder.
    fn can_ignore_subfolders(&self) -> bool {
        true
    }

    fn reader<'a>(
        &'a self,
        fs: &'a dyn FileSystem,
        split: &'a Split,
        settings: &SplitSettings,
    ) -> Result<Box<dyn RecordReader + 'a>>;

    /// The record at a position, for a message. A map does not know its lines' numbers, so this
    /// counts from the start of the file.
    fn quote(
        &self,
        fs: &dyn FileSystem,
        position: Position,
        settings: &SplitSettings,
    ) -> Option<InputLine> {
        match &settings.record_delimiter {
            None => find_line(fs, position.file, position.start),
            Some(delimiter) => find_record(fs, position, delimiter.as_bytes()),
        }
    }
}

/// The records of a split. It starts before the first one, and reuses its key and value objects.
pub trait RecordReader {
    /// Hadoop's `nextKeyValue`.
    fn advance(&mut self) -> Result<bool>;

    fn key(&self) -> &dyn Writable;

    fn value(&self) -> &dyn Writable;

    /// Where the current record lies, if there is one and the format can tell.
    fn position(&self) -> Option<Position<'_>>;

    /// Whether the current record is the first of its file.
    fn is_first_in_file(&self) -> bool {
        self.position().is_some_and(|position| position.start == 0)
    }
}
