//! Stage 1. Cutting the input into _splits_, one for each map task.
//!
//! 1. [List](list_files) the job's input files.
//! 2. Work out the [split size](split_size). Hadoop's file system stores a file in _blocks_, of 128
//!    MiB by default. A split is one block long, unless the job sets a minimum or a maximum.
//! 3. Cut each file into pieces of that size. The cuts pay no attention to lines, since it is the
//!    [reader](crate::read) that decides which split a line belongs to.
//! 4. Number the maps, starting with the [longest split](task_order).
//!
//! ```text
//!   a.txt  │◄──── 100 ────►│◄──── 100 ────►│◄───── 108 ─────►│     b.txt  │◄─ 30 ─►│
//!               map 1           map 2            map 0                     map 3
//! ```
//!
//! Here the split size is 100. The last piece of a file may be up to 10% longer, so `a.txt` does
//! not get a fourth map for its last 8 bytes. A split never holds parts of two files, unless the
//! job asks for [`combined`] splits.

pub mod blocks;
mod combine;
mod listing;
mod n_lines;
mod settings;

use std::cmp::Reverse;
use std::ops::Range;
use std::rc::Rc;

use hadoop_io::Result;
use hadoop_io::fs::FileStatus;
use serde::{Deserialize, Serialize};

pub use self::blocks::{Block, Host, NameNode, OneMachine};
pub use self::combine::{CombineLimits, combined};
pub use self::listing::{Listing, is_read, list_files};
pub use self::n_lines::{around_lines, by_lines};
pub use self::settings::SplitSettings;

/// Hadoop's `SPLIT_SLOP`: a file's last split may be up to this many times the split size.
pub const SLOP: f64 = 1.1;

/// The input of one map. Only a combined split has more than one chunk.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(transparent)]
pub struct Split {
    pub chunks: Vec<Chunk>,
    /// The nodes on which a cluster should run its map. `None` means those that store its first
    /// block.
    #[serde(skip)]
    pub hosts: Option<Vec<u32>>,
}

/// A range of bytes in a file.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Chunk {
    pub file: Rc<str>,
    pub start: u64,
    pub length: u64,
}

/// Takes each split as it is cut. It can stop the cutting by returning an error.
pub type AddSplit<'a> = dyn FnMut(Split) -> Result<()> + 'a;

impl Split {
    pub fn length(&self) -> u64 {
        self.chunks.iter().map(|chunk| chunk.length).sum()
    }
}

impl From<Vec<Chunk>> for Split {
    fn from(chunks: Vec<Chunk>) -> Self {
        let hosts = None;
        Self { chunks, hosts }
    }
}

impl From<Chunk> for Split {
    fn from(chunk: Chunk) -> Self {
        vec![chunk].into()
    }
}

/// Hadoop's `computeSplitSize`. The old API has a [goal size](goal_size) in place of `max`.
pub fn split_size<Size: Ord>(block_size: Size, min: Size, max: Size) -> Size {
    min.max(max.min(block_size))
}

/// The size that would give each of the wanted maps an equal share of the input.
pub fn goal_size(total_size: u64, maps: u64) -> u64 {
    total_size / maps.max(1)
}

/// Whether what is left of a file is short enough to be its last split.
pub fn fits_last_split(left: u64, size: u64) -> bool {
    left == 0 || left as f64 / size as f64 <= SLOP
}

/// `FileInputFormat`: cuts a file into splits of one size.
pub fn by_size(file: &FileStatus, size: u64, add: &mut AddSplit) -> Result<()> {
    let next_length = |left| {
        if fits_last_split(left, size) {
            left
        } else {
            size
        }
    };
    cut(file, 0..file.length, next_length).try_for_each(|chunk| add(chunk.into()))
}

/// The one split of a file that cannot be cut, such as a gzip file.
pub fn whole(file: &FileStatus) -> Split {
    let chunk = Chunk {
        file: file.path.as_str().into(),
        start: 0,
        length: file.length,
    };
    chunk.into()
}

/// Puts splits in the order of their maps, from the longest to the shortest. On a cluster, a long
/// map that started last would keep the whole job waiting.
pub fn task_order<S, Length: Ord>(splits: &mut [S], length: impl Fn(&S) -> Length) {
    splits.sort_by_key(|split| Reverse(length(split)));
}

/// Cuts some bytes of a file. `next_length` is given how much is left, and says how much the next
/// chunk takes. An empty file gives one empty chunk.
fn cut(
    file: &FileStatus,
    bytes: Range<u64>,
    next_length: impl Fn(u64) -> u64,
) -> impl Iterator<Item = Chunk> {
    let path: Rc<str> = file.path.as_str().into();
    let end = bytes.end;
    let mut next_start = Some(bytes.start);
    std::iter::from_fn(move || {
        let start = next_start?;
        let length = next_length(end - start);
        next_start = (start + length < end).then_some(start + length);
        Some(Chunk {
            file: path.clone(),
            start,
            length,
        })
    })
}
