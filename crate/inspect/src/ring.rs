//! The state of a map's ring buffer at a given step.

use serde::Serialize;
use shuffle::ring::{DESCRIPTOR_BYTES, Pointers};
use shuffle::task::TaskId;

use crate::Inspector;
use crate::lineage::{Step, StepId, TaskSteps};
use crate::text::Pair;

/// With more records than this, each would be thinner than a pixel, so only the pointers are drawn.
const MAX_DRAWN_RECORDS: usize = 128;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RingState {
    /// The step shown, and the map's first and last steps that touch its ring.
    pub step: StepId,
    pub first_step: StepId,
    pub last_step: StepId,
    pub pointers: Pointers,
    /// The spill that these records go to.
    pub spill: Option<usize>,
    /// Whether they have been sorted, and are being written out.
    pub spilling: bool,
    pub count: usize,
    pub data_bytes: usize,
    /// The number of bytes that Hadoop compares with the soft limit when the next record arrives.
    pub used: usize,
    /// The records in order of arrival. This is empty if there are too many to draw.
    pub records: Vec<RingRecord>,
    /// On a cluster the mapper goes on while a spill runs, so the ring can hold two sets of records.
    /// While `spilling`, these are the mapper's new ones. Before that, they are the spill's.
    pub beside: Option<Beside>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Beside {
    /// As they were after the last of these records.
    pub pointers: Pointers,
    pub count: usize,
    pub records: Vec<RingRecord>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RingRecord {
    pub step: StepId,
    pub lit: bool,
    pub pair: Pair,
    pub partition: u32,
    pub key_start: u32,
    pub value_start: u32,
    pub value_length: u32,
    /// The offset of its descriptor. `rank` is the descriptor's number, counted from the lowest
    /// one.
    pub slot: usize,
    pub rank: usize,
    /// Whether the spill has taken it yet.
    pub written: bool,
}

impl Inspector {
    /// If the map is not working on its ring at `step`, this shows the ring just before its first
    /// spill.
    pub fn ring(&self, map: u32, step: Option<StepId>) -> Option<RingState> {
        if self.run.settings.reducers == 0 || self.lineage.traced.is_some() {
            return None;
        }
        let task = self.lineage.task(TaskId::Map(map))?;
        let last_pair = *task.pairs.last()?;
        let last_start = task
            .sorts
            .last()
            .map_or(last_pair, |&sort| sort.max(last_pair));
        let last_step = end_of_spill(task, last_start);
        let fullest = task
            .sorts
            .first()
            .map_or(last_pair, |&sort| task.pairs[rank(&task.pairs, sort) - 1]);
        let step = step
            .filter(|step| (task.steps.start..=last_step).contains(step))
            .unwrap_or(fullest);

        let sorts = &task.sorts[..rank(&task.sorts, step)];
        let (sorting, ended) = match sorts.split_last() {
            Some((&sort, earlier)) if step <= end_of_spill(task, sort) => (Some(sort), earlier),
            _ => (None, sorts),
        };
        let (older, newer) = self.unspilled(task, ended.last().copied(), step);
        let (held, beside) = match sorting.is_none() && !newer.is_empty() {
            true => (newer, older),
            false => (older, newer),
        };

        let capacity = self.run.settings.ring.capacity;
        let pointers = self.pointers_at(task, held.last().map_or(step, |&last| last));
        let data_bytes = held
            .iter()
            .filter_map(|&pair| self.lineage.record_of(pair))
            .map(|(record, _)| {
                let (key, value) = self.lineage.bytes(record);
                key.len() + value.len()
            });
        Some(RingState {
            step,
            first_step: task.steps.start,
            last_step,
            pointers,
            spill: held.first().and_then(|&pair| self.spill_of(pair)),
            spilling: sorting.is_some(),
            count: held.len(),
            data_bytes: data_bytes.sum(),
            used: (pointers.data_end.bytes() + capacity - pointers.next_slot.offset().bytes() - 1)
                % capacity
                + 1,
            records: self.ring_records(held, pointers, sorting.map(|sort| (sort, step))),
            beside: beside.last().map(|&last| {
                let pointers = self.pointers_at(task, last);
                Beside {
                    pointers,
                    count: beside.len(),
                    records: self.ring_records(beside, pointers, None),
                }
            }),
        })
    }

    /// The pairs in the ring at a step, since the sort of the last spill that has ended. If a spill
    /// has started since then, its pairs come first, and those beyond the new equator second.
    fn unspilled<'a>(
        &self,
        task: &'a TaskSteps,
        last_sort: Option<StepId>,
        step: StepId,
    ) -> (&'a [StepId], &'a [StepId]) {
        let spilled = match last_sort.map(|sort| self.lineage.step(sort)) {
            Some(Step::Sort { pairs }) => pairs
                .iter()
                .max()
                .map_or(0, |&last| rank(&task.pairs, last)),
            _ => 0,
        };
        let emitted = &task.pairs[spilled..rank(&task.pairs, step)];
        let equator = |&pair: &StepId| match self.lineage.step(pair) {
            Step::Emit {
                descriptor, ring, ..
            } => descriptor.map(|_| ring.equator),
            _ => None,
        };
        // A record too large for the ring leaves it empty.
        let held = emitted
            .rsplit(|pair| equator(pair).is_none())
            .next()
            .unwrap_or_default();
        held.split_at(held.partition_point(|pair| equator(pair) == equator(&held[0])))
    }

    fn pointers_at(&self, task: &TaskSteps, step: StepId) -> Pointers {
        match task.pairs[..rank(&task.pairs, step)]
            .last()
            .map(|&pair| self.lineage.step(pair))
        {
            Some(Step::Emit { ring, .. }) => *ring,
            _ => Pointers::of_empty_ring(self.run.settings.ring.capacity),
        }
    }

    /// `sorting` is the sort that has moved the descriptors, and the step that its spill has
    /// reached.
    fn ring_records(
        &self,
        held: &[StepId],
        at: Pointers,
        sorting: Option<(StepId, StepId)>,
    ) -> Vec<RingRecord> {
        if held.len() > MAX_DRAWN_RECORDS {
            return Vec::new();
        }
        let lineage = &self.lineage;
        let (order, written) =
            match sorting.map(|(sort, now)| (lineage.step(sort), sort + 1..now + 1)) {
                Some((Step::Sort { pairs }, since)) if !held.is_empty() => {
                    let combines = |step| matches!(lineage.step(step), Step::Take { .. });
                    let takes = since.clone().filter(|&step| combines(step)).count();
                    let copies = since
                        .filter(|&step| lineage.written_in(step).is_none())
                        .count();
                    (pairs.clone(), if takes > 0 { takes } else { copies })
                }
                _ => (held.iter().rev().copied().collect(), 0),
            };
        let record = |&step: &StepId| {
            let Step::Emit {
                descriptor: Some(descriptor),
                ..
            } = *lineage.step(step)
            else {
                return None;
            };
            let rank = order.iter().position(|&other| other == step)?;
            Some(RingRecord {
                step,
                lit: self.is_lit(step),
                pair: self.pair_of(step)?,
                partition: descriptor.partition,
                key_start: descriptor.key_start,
                value_start: descriptor.value_start,
                value_length: descriptor.value_length,
                slot: (at.next_slot.offset().bytes() + (rank + 1) * DESCRIPTOR_BYTES)
                    % self.run.settings.ring.capacity,
                rank,
                written: rank < written,
            })
        };
        held.iter().filter_map(record).collect()
    }
}

/// The last step of the spill that starts at a sort, or at a pair that is spilled alone. A spill
/// that never ended lasts as long as the task's recording.
fn end_of_spill(task: &TaskSteps, start: StepId) -> StepId {
    let after = task.spill_ends.get(rank(&task.spill_ends, start));
    after.unwrap_or(&task.steps.end) - 1
}

/// Counts the steps in the list that are at or before `step`.
fn rank(steps: &[StepId], step: StepId) -> usize {
    steps.partition_point(|&other| other <= step)
}
