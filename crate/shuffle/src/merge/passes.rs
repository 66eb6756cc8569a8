//! Merging more segments than one pass can take: Hadoop's `Merger`.
//!
//! 1. The segments wait in a queue. If several passes are needed, the caller has put the shortest
//!    first.
//! 2. A pass takes some from the front and merges them into a temporary file, which joins the queue
//!    at the place for its length.
//! 3. The records of an early pass are written one extra time. So the first pass takes as few
//!    segments as it can, while every later pass is still full.
//! 4. The pass that empties the queue is the last one. It is returned, and not yet run.
//!
//! ```text
//!   6 segments of these lengths, and a merge factor of 3:
//!
//!   queue  10 20 40 50 60 200    pass 1 takes only 2:    10 20     ──► intermediate.1, of 30
//!   queue  30 40 50 60 200       pass 2 takes 3:         30 40 50  ──► intermediate.2, of 120
//!   queue  60 120 200            the last pass takes 3:  60 120 200 ─► the result
//! ```
//!
//! Hadoop counts empty segments in step 3, but drops them in step 2. So with empty segments, it may
//! run one pass more than it needs to.
//!
//! The combiner never runs in an early pass.

use std::cmp::Ordering;
use std::collections::VecDeque;

use hadoop_io::Result;
use hadoop_io::writable::Comparator;

use super::{Merge, MergeInput, Source};
use crate::spill::{Combiner, LocalFileWriter};
use crate::task::{MergeKind, MergePass, Segment, Task};

/// Merges the segments of one partition.
#[derive(Clone, Copy)]
pub(crate) struct Merger<'a> {
    pub task: &'a Task<'a>,
    pub comparator: &'a dyn Comparator,
    pub partition: u32,
}

/// The segments that one heap merges.
pub(crate) struct Pass {
    inputs: Vec<MergeInput>,
}

impl Pass {
    /// Empty segments take no part.
    pub fn of(mut inputs: Vec<MergeInput>) -> Self {
        inputs.retain(|input| !input.is_empty());
        Self { inputs }
    }

    pub fn segments(&self) -> Vec<Segment> {
        self.inputs
            .iter()
            .map(|input| input.segment.clone())
            .collect()
    }
}

impl<'a> Merger<'a> {
    /// Runs the early passes, if any are needed, and returns the last one.
    ///
    /// A reducer may put segments that are in its memory at the front of the list. They need no
    /// open file, so the first pass takes them in addition to its usual number.
    pub fn merge_until_last_pass(self, inputs: Vec<MergeInput>) -> Result<Pass> {
        let factor = self.task.settings.merge_factor;
        let in_memory = inputs
            .iter()
            .filter(|input| input.segment.in_memory)
            .count();
        let mut width = first_pass_width(inputs.len() - in_memory, factor) + in_memory;
        let mut queue = VecDeque::from(inputs);
        let mut number = 0;
        loop {
            let pass = take_pass(&mut queue, width);
            if queue.is_empty() {
                return Ok(pass);
            }
            number += 1;
            let merged = self.write_file(
                pass,
                MergeKind::Intermediate,
                &self.temporary_name(number),
                None,
            )?;
            queue.insert(place_by_length(&queue, merged.stored_bytes()), merged);
            width = factor;
        }
    }

    /// Runs a pass into a new file of one segment.
    pub fn write_file(
        self,
        pass: Pass,
        kind: MergeKind,
        name: &str,
        combiner: Option<&dyn Combiner>,
    ) -> Result<MergeInput> {
        let mut file = LocalFileWriter::for_one_segment(self.task, name);
        self.write_segment(pass, kind, &mut file, combiner)?;
        let file = file.finish();
        let merged = MergeInput::of(&file, 0);
        self.task.log_mut().merged_files.push(file.stored);
        Ok(merged)
    }

    /// Runs a pass into the next segment of a file.
    pub fn write_segment(
        self,
        pass: Pass,
        kind: MergeKind,
        file: &mut LocalFileWriter,
        combiner: Option<&dyn Combiner>,
    ) -> Result<()> {
        let mut merge = self.start_heap(self.open(&pass))?;
        let records_written = file.write_segment(self.partition, &mut merge, combiner)?;
        self.task.log_mut().merges.push(MergePass {
            kind,
            partition: self.partition,
            inputs: pass.segments(),
            output: Some(file.path().clone()),
            combined: combiner.is_some(),
            records_written,
        });
        Ok(())
    }

    pub fn open(self, pass: &Pass) -> Vec<Source<'a>> {
        pass.inputs
            .iter()
            .map(|input| input.open(self.task))
            .collect()
    }

    pub fn start_heap(self, sources: Vec<Source<'a>>) -> Result<Merge<'a>> {
        Merge::new(sources, self.comparator)
    }

    /// In Hadoop, a map deletes these files and uses the same names for the next partition. We keep
    /// every file, so each partition gets a folder.
    fn temporary_name(self, number: u32) -> String {
        if self.task.id.is_map() {
            format!("partition{}/intermediate.{number}", self.partition)
        } else {
            format!("intermediate.{number}")
        }
    }
}

/// Hadoop's `getPassFactor`. A pass of `n` segments makes the queue shorter by `n - 1`.
///
/// Take 23 segments and a factor of 10. All passes together must make the queue shorter by 22, and
/// a full pass does 9 of that. Since 22 = 2 × 9 + 4, the first pass must shorten it by 4, and takes
/// 5 segments.
pub fn first_pass_width(segments: usize, factor: usize) -> usize {
    if segments <= factor {
        return factor;
    }
    match (segments - 1) % (factor - 1) {
        0 => factor,
        remainder => remainder + 1,
    }
}

/// Takes up to `width` segments from the front. Empty ones are dropped, and do not count.
fn take_pass(queue: &mut VecDeque<MergeInput>, width: usize) -> Pass {
    let mut inputs = Vec::new();
    while inputs.len() < width
        && let Some(input) = queue.pop_front()
    {
        if !input.is_empty() {
            inputs.push(input);
        }
    }
    Pass { inputs }
}

/// Java's binary search. Among segments of equal length it stops at whichever it meets first, which
/// is not where Rust's would stop.
fn place_by_length(queue: &VecDeque<MergeInput>, length: u64) -> usize {
    let mut low = 0;
    let mut end = queue.len();
    while low < end {
        let middle = (low + end - 1) / 2;
        match queue[middle].stored_bytes().cmp(&length) {
            Ordering::Less => low = middle + 1,
            Ordering::Greater => end = middle,
            Ordering::Equal => return middle,
        }
    }
    low
}
