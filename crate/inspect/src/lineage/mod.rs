//! A run as a list of steps. In order, they are its timeline; through their links, they are each
//! record's path.

mod focus;
mod numbered;
mod prints;
mod recorder;
mod recording;
mod writer;

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::rc::Rc;

pub use focus::{MAX_TRACED, TracedKey};
pub use numbered::Numbered;
pub use prints::Print;
pub(crate) use recorder::{Recorder, ShowOutput};
use shuffle::ring::{Descriptor, Pointers};
use shuffle::task::TaskId;
pub use writer::WrittenIn;

use crate::text::Pair;

/// Recording stops after this many map output records.
pub const MAX_PAIRS: usize = 100_000;

/// An index into [`Lineage::steps`]. Links only ever lead to earlier steps.
#[cfg_attr(feature = "typescript", tsify::declare)]
pub type StepId = u32;

#[derive(Debug)]
pub enum Step {
    /// The mapper took a line.
    Read {
        file: Rc<str>,
        start: u64,
        end: u64,
        /// The record's number within its compressed block.
        nth: u32,
    },
    /// The mapper emitted a pair. It has no descriptor if it was too large for the ring.
    Emit {
        line: Option<StepId>,
        partition: u32,
        record: RecordBytes,
        descriptor: Option<Descriptor>,
        ring: Pointers,
    },
    /// The ring was sorted for a spill. These are its pairs, in their new order.
    Sort {
        pairs: Vec<StepId>,
    },
    /// A record went into a segment.
    Store {
        origin: Origin,
        segment: u32,
        record: RecordBytes,
    },
    /// A record went to a combiner or reducer, which may have `skipped` it.
    Take {
        source: StepId,
        call: u32,
        skipped: bool,
    },
    Fetch {
        map: u32,
    },
    /// A pair went to the output format.
    Output {
        origin: Origin,
        pair: Box<Pair>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Origin {
    /// The record was copied from this step's record, or was mapped from its line.
    Step(StepId),
    /// This call of `reduce` wrote the record.
    Call(u32),
    /// The origin is unknown. The record was written outside any call, or its input record is in no
    /// file.
    Nowhere,
}

/// Says where a record's serialized bytes are in [`Lineage::bytes`]. Copies of a record share those
/// bytes.
#[derive(Debug, Clone, Copy)]
pub struct RecordBytes {
    start: u32,
    key_length: u32,
    value_length: u32,
}

#[derive(Debug, Default)]
pub struct Lineage {
    pub steps: Vec<Step>,
    /// The tasks, in the order in which they ran.
    pub tasks: Vec<TaskSteps>,
    pub segments: Vec<SegmentSteps>,
    pub calls: Vec<Call>,
    /// For each file that a combiner wrote, that combiner's `Take` and `Store` steps.
    pub combines: BTreeMap<Rc<str>, Vec<StepId>>,
    /// For each such file, what the combiner printed.
    pub combiner_prints: BTreeMap<Rc<str>, Vec<Print>>,
    /// For each output file, the offset and the step of each record. In a SequenceFile, the
    /// record's number replaces its offset.
    pub printed: BTreeMap<String, Vec<(u64, StepId)>>,
    /// Whether recording stopped at a limit.
    pub truncated: bool,
    /// Set if only one key's records were recorded.
    pub traced: Option<TracedKey>,
    /// The pairs that were written outside any call of `map` or `reduce`, in order.
    outside_calls: Vec<(StepId, WrittenIn)>,
    segments_by_file: HashMap<Rc<str>, Range<u32>>,
    bytes: Vec<u8>,
}

#[derive(Debug)]
pub struct TaskSteps {
    pub id: TaskId,
    pub steps: Range<StepId>,
    pub lines: Numbered,
    /// What the mapper emitted.
    pub pairs: Numbered,
    pub sorts: Vec<StepId>,
    /// For each spill that has ended, the first step after it.
    pub spill_ends: Vec<StepId>,
    /// The reducer's `Take` and `Output` steps.
    pub reduces: Vec<StepId>,
    /// The first step of each of the reducer's calls.
    pub groups: Vec<StepId>,
    /// What the mapper or the reducer printed.
    pub prints: Vec<Print>,
}

#[derive(Debug)]
pub struct SegmentSteps {
    pub file: Rc<str>,
    pub partition: u32,
    pub records: Numbered,
}

/// One call of `reduce`. Each of its steps either reads or writes a record.
#[derive(Debug)]
pub struct Call {
    pub steps: Range<StepId>,
    /// The segment that it wrote to, if it is a combiner's.
    pub segment: Option<u32>,
    /// How many values it was offered. When one key is traced, not all of them may have a step.
    pub values: u64,
}

impl Lineage {
    /// Roughly how much memory it takes.
    pub fn estimated_bytes(&self) -> u64 {
        /// What the lists hold for each step, and its share of the output's text.
        const MORE_BYTES_PER_STEP: usize = 48;
        let step_bytes = size_of::<Step>() + MORE_BYTES_PER_STEP;
        (self.steps.len() * step_bytes + self.bytes.capacity()) as u64
    }

    pub fn step(&self, id: StepId) -> &Step {
        &self.steps[id as usize]
    }

    /// `None` unless the step wrote a pair, and did so outside any call of `map` or `reduce`.
    pub fn written_in(&self, step: StepId) -> Option<WrittenIn> {
        let at = self
            .outside_calls
            .binary_search_by_key(&step, |&(step, _)| step)
            .ok()?;
        Some(self.outside_calls[at].1)
    }

    pub fn task(&self, id: TaskId) -> Option<&TaskSteps> {
        self.tasks.iter().find(|task| task.id == id)
    }

    pub fn task_of(&self, step: StepId) -> &TaskSteps {
        &self.tasks[self.tasks.partition_point(|task| task.steps.end <= step)]
    }

    pub fn segment(&self, file: &str, partition: u32) -> Option<&SegmentSteps> {
        let Range { start, end } = *self.segments_by_file.get(file)?;
        let candidates = &self.segments[start as usize..end as usize];
        // In a map's output, the segments of a partition's intermediate merges come before its
        // final segment.
        let up_to =
            &candidates[..candidates.partition_point(|segment| segment.partition <= partition)];
        up_to
            .last()
            .filter(|segment| segment.partition == partition)
    }

    /// The serialized record that a step handled, and its partition.
    pub fn record_of(&self, step: StepId) -> Option<(RecordBytes, u32)> {
        match *self.step(step) {
            Step::Emit {
                record, partition, ..
            } => Some((record, partition)),
            Step::Store {
                record, segment, ..
            } => Some((record, self.segments[segment as usize].partition)),
            Step::Take { source, .. } => self.record_of(source),
            _ => None,
        }
    }

    /// Where a step's record came from.
    pub fn origin(&self, step: StepId) -> Origin {
        match *self.step(step) {
            Step::Emit {
                line: Some(source), ..
            }
            | Step::Take { source, .. } => Origin::Step(source),
            Step::Store { origin, .. } | Step::Output { origin, .. } => origin,
            _ => Origin::Nowhere,
        }
    }

    /// The call that read or wrote a step's record. A call of `map` is known by its line.
    pub fn call_of(&self, step: StepId) -> Origin {
        let call_reading = |step| match *self.step(step) {
            Step::Read { .. } => Origin::Step(step),
            Step::Take { call, .. } => Origin::Call(call),
            _ => Origin::Nowhere,
        };
        match (call_reading(step), self.origin(step)) {
            (Origin::Nowhere, Origin::Step(source)) => call_reading(source),
            (Origin::Nowhere, origin) => origin,
            (call, _) => call,
        }
    }

    /// The step with which a call starts.
    pub fn first_step(&self, call: Origin) -> Option<StepId> {
        match call {
            Origin::Step(line) => Some(line),
            Origin::Call(call) => Some(self.calls[call as usize].steps.start),
            Origin::Nowhere => None,
        }
    }

    /// A record's key and value.
    pub fn bytes(&self, record: RecordBytes) -> (&[u8], &[u8]) {
        let bytes = &self.bytes[record.start as usize..]
            [..(record.key_length + record.value_length) as usize];
        bytes.split_at(record.key_length as usize)
    }
}
