//! The lists that the views show. Each is read one page of rows at a time.

mod lines;
mod locate;
mod overview;
mod records;
mod search;
mod sequence;
mod steps;
mod stored;

use std::collections::HashMap;
use std::ops::Range;

use hadoop_io::Result;
use hadoop_io::fs::path;
use serde::{Deserialize, Serialize};

use self::lines::{LineIndex, LinePiece};
pub use self::overview::Column;
use self::overview::Section;
pub(crate) use self::records::RecordHex;
use self::records::SegmentIndex;
pub use self::search::Matches;
use self::sequence::SequenceIndex;
pub use self::stored::{PackedUnit, Packing};
use crate::Inspector;
use crate::lineage::{StepId, WrittenIn};
use crate::text::Pair;

/// An index keeps a *mark*, which is a row's offset, once for this many rows. A page is decoded
/// from the last mark before it.
pub(crate) const ROWS_PER_MARK: usize = 256;

/// Returns the key of an output file's index. It cannot clash with an input file, because no input
/// is in a hidden folder.
fn output_key(name: &str) -> String {
    path::join("_output", name)
}

/// Each index is built the first time that its file is shown.
#[derive(Default)]
pub(crate) struct Indexes {
    lines: HashMap<String, LineIndex>,
    segments: HashMap<(String, u32), SegmentIndex>,
    sequences: Vec<(String, Option<SequenceIndex>)>,
    overview: [Option<Vec<Section>>; 4],
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Listing {
    /// The lines of an input file, or the records of a SequenceFile.
    Input { file: String },
    /// What a mapper emitted.
    Pairs { map: u32 },
    /// The records of an IFile, with a row for the end of each segment.
    Records { file: String },
    /// What went into and came out of the combiner that wrote an IFile.
    Combines { file: String },
    /// What went into and came out of a reducer.
    Reduces { reducer: u32 },
    /// A row for each call of a reducer, with its key and its values.
    Groups { reducer: u32 },
    /// The lines or records of an output file.
    Output { file: String },
    /// Every list of one kind, one after another.
    Overview { column: Column },
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Page {
    /// The length of the whole list.
    pub total: usize,
    pub rows: Vec<Row>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Row {
    /// The step that made this row, if it was recorded.
    pub step: Option<StepId>,
    /// Whether it is on the path being followed.
    pub lit: bool,
    pub content: RowContent,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(
    tag = "kind",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum RowContent {
    /// A line with its line end, in one piece for each split that it lies in.
    Line {
        offset: u64,
        pieces: Vec<LinePiece>,
        readers: Vec<u32>,
    },
    /// A record of a SequenceFile. In a block, only the first has an offset.
    Stored {
        pair: Pair,
        offset: Option<u64>,
        /// Whether there is a sync mark at the offset.
        synced: bool,
        /// The map whose split has the offset. Another map may be the one that reads the record.
        split: Option<u32>,
        readers: Vec<u32>,
    },
    /// Without reducers there is no partition, ring or spill.
    Emitted {
        pair: Pair,
        partition: Option<u32>,
        bytes: Option<usize>,
        spill: Option<usize>,
        /// Its place among the map's pairs, from 0.
        number: usize,
        /// Whether it is the last row of its call.
        closes: bool,
        written_in: Option<WrittenIn>,
    },
    /// The offset is in the file, or with compression in the segment's raw bytes.
    Record {
        pair: Pair,
        partition: u32,
        offset: u64,
        hex: RecordHex,
    },
    SegmentEnd {
        partition: u32,
        offset: u64,
        records: u64,
        bytes: u64,
        crc: String,
    },
    /// A row within a call of `reduce`, or within the method that `written_in` names. `opens` and
    /// `closes` say whether it is the call's first or last row.
    InCall {
        pair: Pair,
        partition: u32,
        part: CallPart,
        opens: bool,
        closes: bool,
        written_in: Option<WrittenIn>,
    },
    /// A line that a call printed.
    Printed {
        text: String,
        is_error: bool,
        partition: Option<u32>,
        opens: bool,
        closes: bool,
        written_in: Option<WrittenIn>,
    },
    /// What one call of `reduce` is given. `pairs` are the first few of its `values`.
    Group {
        pairs: Vec<Pair>,
        values: u64,
        partition: u32,
    },
    /// In an overview, this stands before the rows of each list.
    Heading { listing: Listing, rows: usize },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum CallPart {
    Read,
    Skipped,
    Written,
}

impl Inspector {
    /// Returns the rows in the range that the list has. A list that does not exist is empty.
    pub fn page(&mut self, listing: &Listing, range: Range<usize>) -> Result<Page> {
        match listing {
            _ if self.is_sequence(listing) => self.sequence_records(listing, range),
            Listing::Input { file } => self.input_lines(file, range),
            Listing::Output { file } => self.output_lines(file, range),
            Listing::Records { file } => self.records(file, range),
            Listing::Overview { column } => self.overview(*column, range),
            _ => Ok(self.recorded_rows(listing, range)),
        }
    }

    fn length(&mut self, listing: &Listing) -> Result<usize> {
        Ok(self.page(listing, 0..0)?.total)
    }

    fn decode(&self, key: &[u8], value: &[u8]) -> Pair {
        self.subject.shuffled_type().show(key, value)
    }

    fn row(&self, step: Option<StepId>, content: RowContent) -> Row {
        Row {
            step,
            lit: step.is_some_and(|step| self.is_lit(step)),
            content,
        }
    }
}
