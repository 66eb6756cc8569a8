//! What advice can say. Keys and answers are as text output prints them, cut to a length that suits
//! a sentence.

use hadoop_io::sequence::Classes;
use picks::{BadRecord, FieldType};
use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Level {
    /// The job failed, is not the job that was asked for, or has a result that is wrong or depends
    /// on chance.
    Warning,
    /// Nothing is wrong, but Hadoop did what few would expect.
    Note,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(
    tag = "code",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Finding {
    MisspeltProperty {
        name: String,
        meant: &'static str,
    },
    IdleProperty {
        name: String,
        instead: Option<&'static str>,
        /// Whether this run was on the local runner, and the cluster would read it.
        is_for_cluster: bool,
    },
    UnknownProperty {
        name: String,
    },
    SortMbOverridden,
    LessonSizes {
        maps: u64,
        spills: u64,
    },

    Slop {
        file: String,
        length: u64,
        split_size: u64,
    },
    UncutFile {
        file: String,
        length: u64,
        split_size: u64,
    },
    SmallFiles {
        files: u64,
        maps: u64,
        split_size: u64,
    },
    SplitWithoutLine {
        file: String,
        map: u64,
        start: u64,
        length: u64,
        maps: u64,
    },

    // The classes are `known` if picks have them. If `mixed`, the input files are not all of one
    // kind.
    SequenceTypes {
        file: String,
        classes: Classes,
        known: bool,
        as_text: bool,
        mixed: bool,
    },
    NotUtf8 {
        file: String,
        looks_like: Content,
        bytes: BadBytes,
    },
    ByteOrderMark {
        file: String,
    },

    Header {
        lines: u64,
    },
    NoHeader,
    // A separator of `None` is any run of blanks. If `mixed`, other lines do have the one in use.
    WrongSeparator {
        used: Option<String>,
        found: Option<String>,
        mixed: bool,
    },
    NarrowType {
        text: String,
        used: FieldType,
        needed: FieldType,
    },
    // If `mixed`, other lines have decimal points.
    DecimalComma {
        text: String,
        mixed: bool,
    },
    FormattedNumber {
        text: String,
        decimal_comma: bool,
    },
    ThousandsPoint {
        text: String,
    },
    EmptyRow,
    // Unless it `is_named`, it is known by its number, which is the sum of those above it.
    TotalRow {
        is_named: bool,
    },
    // The `number` is what two of the cells would make together. `usual` is the number of cells in
    // the header, or in the shortest row.
    ExtraCells {
        cells: u64,
        usual: u64,
        in_header: bool,
        number: Option<String>,
    },
    // If the line `is_dropped` by the filter, the mapper has not failed on it.
    OpenQuote {
        column: u64,
        is_dropped: bool,
    },
    // One record of this many `lines` holds, within quotes, what looks like other rows.
    RowsInCell {
        lines: u64,
    },
    NanValue,
    OddLine {
        problem: BadRecord,
    },
    SkippedLines {
        skipped: u64,
        mapped: u64,
    },
    EmptyKey {
        column: u64,
    },
    SumTooLarge {
        key: String,
        used: FieldType,
        needed: FieldType,
    },

    IllegalPartition {
        key: String,
        partition: i32,
        reducers: u64,
        needed: Option<u64>,
    },
    PartitionerUnused {
        needed: u64,
    },
    WidePrefix {
        row: String,
        key: String,
        partition: i32,
    },
    // The `key` matches no row, and so goes to the `default` partition.
    UnmatchedRow {
        row: String,
        key: String,
        default: i32,
    },
    Skew {
        partition: u64,
        records: u64,
        total: u64,
        key: Option<String>,
        key_records: u64,
    },
    EmptyPartitions {
        first: u64,
        empty: u64,
        reducers: u64,
        groups: u64,
        reachable: Option<u64>,
    },

    CombinerChangesAnswer {
        key: String,
        answer: String,
        without: String,
        cause: CombinerFault,
    },
    CombinerDependsOnSpills {
        key: String,
        answer: String,
        other: String,
        spills: u64,
        cause: CombinerFault,
    },
    CombinerChangesKey {
        key: String,
        written: String,
    },
    CombinerSkipped,

    SpilledRecords {
        spilled: u64,
        records: u64,
        segments: u64,
        factor: u64,
    },

    KeysSortAsText {
        first: String,
        second: String,
    },
    ValuesCompareAsText {
        key: String,
        lesser: String,
        greater: String,
    },

    GroupAcrossPartitions {
        key: String,
        other: String,
        partitions: [u64; 2],
    },
    GroupNotAdjacent {
        key: String,
        other: String,
        between: String,
    },

    ValuesUnsorted {
        key: String,
        first: String,
        second: String,
    },
    SortTies {
        kept: String,
        lost: String,
    },
    // If the two keys tie under the sort, it is left to chance which one is last.
    KeyMoves {
        first: String,
        last: String,
        ties: bool,
    },
    ValueOrder {
        key: String,
        answer: String,
        other: String,
        dropped: u64,
    },
    Rounding {
        key: String,
        answer: String,
        other: String,
    },

    // Only `sampled` of the map's output `records` were checked, which may be none.
    Unchecked {
        check: Check,
        sampled: u64,
        records: u64,
    },

    #[cfg(feature = "cluster")]
    DiffersOnCluster {
        difference: runner::Difference,
    },
    #[cfg(feature = "streaming")]
    #[serde(untagged)]
    Streaming(crate::StreamingFinding),
}

/// Why a combiner changes an answer, as far as that has been shown.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum CombinerFault {
    MeanOfMeans,
    /// A combiner writes the type that it reads, so its mean of whole numbers loses its fraction.
    Cast,
    MeanOfMeansAndCast,
    /// A count of what a combiner has written is not a count of the records.
    CountsCombined,
    Other,
}

/// A check that needs a run's records.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Check {
    Grouping,
    Combiner,
    Order,
    Numbers,
}

/// What a job does with bytes that are not UTF-8.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum BadBytes {
    /// Where it decodes them, they become U+FFFD.
    Replaced,
    Copied,
    /// They reach no key or value, but a pattern may have been meant to match them.
    Unmatched,
    /// They reach no key or value, but the second byte of a character may have been taken for the
    /// separator.
    MayHoldSeparator,
    Unread,
}

/// What a file that is not UTF-8 seems to hold.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Content {
    OtherCharset,
    Utf16,
    Gzip,
    Bzip2,
    Zip,
}

const SHOWN_CHARS: usize = 60;

pub fn clip(text: &str) -> String {
    excerpt(text, 0)
}

/// Both texts, starting a little before their first difference.
pub fn contrast(a: &str, b: &str) -> (String, String) {
    let same = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
    let from = if same < SHOWN_CHARS * 3 / 4 {
        0
    } else {
        same - SHOWN_CHARS / 3
    };
    (excerpt(a, from), excerpt(b, from))
}

fn excerpt(text: &str, from: usize) -> String {
    let mut shown = String::from(if from > 0 { "…" } else { "" });
    for (index, character) in text.chars().skip(from).take(SHOWN_CHARS + 1).enumerate() {
        shown.push(if index < SHOWN_CHARS {
            character
        } else {
            '…'
        });
    }
    shown
}
