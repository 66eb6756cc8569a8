//! What a task did, file by file. Even a task with millions of records keeps this log, so it must
//! not have an entry for each record.

use std::rc::Rc;

use hadoop_io::Position;
use hadoop_io::ifile::IndexRecord;
use serde::{Deserialize, Serialize};

use crate::ring::{Overlap, SpillTrigger};

/// Each list is in the order of events.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct TaskLog {
    pub reads: Vec<LinesRead>,
    pub spills: Vec<Spill>,
    pub fetches: Vec<Segment>,
    pub merges: Vec<MergePass>,
    /// The files that the merges wrote. The last one of a map is its `file.out`.
    pub merged_files: Vec<StoredFile>,
    /// What went to the job's output, before any compression.
    pub output_bytes: u64,
    /// The front end fills in this and the next two. It is how many pairs went to files other than
    /// the part file, as with Hadoop's `MultipleOutputs`. No counter counts those.
    pub side_records: u64,
    /// How many input records the mapper could not read, and skipped.
    pub skipped: u64,
    /// The file and offset of the first of those.
    pub first_skipped: Option<(Rc<str>, u64)>,
}

impl TaskLog {
    /// The spills, and then the merged files.
    pub fn files(&self) -> impl Iterator<Item = &StoredFile> {
        self.spills
            .iter()
            .map(|spill| &spill.file)
            .chain(&self.merged_files)
    }

    pub fn bytes_read(&self) -> u64 {
        self.reads.iter().map(|read| read.end - read.start).sum()
    }

    pub(super) fn add_read(
        &mut self,
        Position {
            file,
            start,
            end,
            nth,
        }: Position,
    ) {
        match self.reads.last_mut() {
            Some(last) if (last.end == start || nth > 0) && last.file == *file => {
                last.end = end;
                last.lines += 1;
            }
            _ => self.reads.push(LinesRead {
                file: file.clone(),
                start,
                end,
                lines: 1,
            }),
        }
    }
}

/// Lines that a map read one after another. Offsets in a compressed file count decompressed bytes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LinesRead {
    pub file: Rc<str>,
    pub start: u64,
    pub end: u64,
    pub lines: u64,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Spill {
    pub file: StoredFile,
    pub trigger: SpillTrigger,
    /// How many records it took from the ring. The combiner may have written fewer.
    pub records: u64,
    /// The size of those records' keys and values.
    pub bytes: u64,
    pub combined: bool,
    pub overlap: Overlap,
}

/// One merge of several segments into one.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MergePass {
    pub kind: MergeKind,
    pub partition: u32,
    /// In the order that they entered the heap, and without the empty ones.
    pub inputs: Vec<Segment>,
    /// `None` where the reducer reads the merge directly.
    pub output: Option<Rc<str>>,
    pub combined: bool,
    pub records_written: u64,
}

/// Why a merge ran.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum MergeKind {
    /// There were more segments than one pass can take.
    Intermediate,
    /// It is the last pass over a map's spills.
    MapOutput,
    /// The segments in a reducer's memory reached the merge threshold.
    MemoryFull,
    /// A reducer had too many files on its disk.
    ManyDiskFiles,
    /// After the last fetch, memory is freed for the reducer's own use.
    MemoryCleared,
    /// It is the last pass over a reducer's segments.
    ReduceInput,
}

/// What a file on a task's local disk holds. Its format is [IFile](hadoop_io::ifile).
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StoredFile {
    pub path: Rc<str>,
    pub segments: Vec<StoredSegment>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StoredSegment {
    pub partition: u32,
    pub index: IndexRecord,
    pub records: u64,
}

/// Where to find a segment.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Segment {
    pub file: Rc<str>,
    pub partition: u32,
    pub index: IndexRecord,
    /// Whether a reducer fetched it into memory, and not to its disk.
    pub in_memory: bool,
}

impl StoredFile {
    /// The `n`th segment of the file.
    pub fn segment(&self, n: usize) -> Segment {
        let StoredSegment {
            partition, index, ..
        } = self.segments[n];
        Segment {
            file: self.path.clone(),
            partition,
            index,
            in_memory: false,
        }
    }

    pub fn length(&self) -> u64 {
        self.segments
            .iter()
            .map(|segment| segment.index.part_length)
            .sum()
    }

    pub fn records(&self) -> u64 {
        self.segments.iter().map(|segment| segment.records).sum()
    }
}
