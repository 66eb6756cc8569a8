//! Grouping joins only neighbors within one reducer. Keys that belong together get separate calls,
//! and separate answers, if the partitioner separates them or the sort puts another key between
//! them.

use picks::{GroupingPick, JobFile, PartitionerPick, ReducerPick, Slot, SortField, SortPick};

use crate::groups::{Groups, order};
use crate::trial::draft;
use crate::{Finding, Review};

/// Whether the picks keep every group together, whatever the input.
pub fn is_always_correct(job: &JobFile, reducers: u32) -> bool {
    let Some(group) = GroupedBy::of(job) else {
        return true;
    };
    let is_partitioned = reducers == 1
        || match (&job.partitioner, group) {
            (PartitionerPick::HashFields { fields }, GroupedBy::Fields(count)) => {
                fields.iter().all(|&field| field < count)
            }
            (
                PartitionerPick::Ranges { .. } | PartitionerPick::SampledRanges { .. },
                GroupedBy::Sort,
            ) => true,
            _ => false,
        };
    let is_sorted = match (&job.sort, group) {
        (SortPick::Fields { by }, GroupedBy::Fields(count)) => {
            (0..count).all(|field| by.iter().take(count).any(|by| by.field == field))
        }
        _ => true,
    };
    is_partitioned && is_sorted
}

/// What makes different keys one group.
#[derive(Clone, Copy)]
enum GroupedBy {
    /// This many of their first fields are equal.
    Fields(usize),
    /// They tie under the sort.
    Sort,
}

impl GroupedBy {
    /// `None` where a broken group would do no harm.
    fn of(job: &JobFile) -> Option<Self> {
        match (&job.grouping, &job.sort, &job.reducer) {
            // Whoever picks a grouping wants each group in one piece, even if it is only listed.
            (GroupingPick::FirstFields { count }, ..) => Some(Self::Fields(*count)),
            // This reducer writes the same lines however they are grouped.
            (_, _, ReducerPick::Identity { .. }) => None,
            (_, SortPick::Numeric { .. } | SortPick::IgnoreCase { .. }, _) => Some(Self::Sort),
            // Keys that tie on some fields may be separated on purpose, as in a ranking for each
            // class.
            _ => None,
        }
    }
}

/// Returns whether a group is broken.
pub fn check(review: &mut Review, groups: &Groups) -> bool {
    let job = review.job;
    let fields = match GroupedBy::of(job) {
        Some(GroupedBy::Fields(count)) => Some(count),
        Some(GroupedBy::Sort) => None,
        None => return false,
    };

    let all = &groups.all;
    let by_group =
        |a: usize, b: usize| order(&*groups.job.grouping, all[a].first(), all[b].first());
    // The latest call of each group so far, in the grouping's order.
    let mut latest: Vec<usize> = Vec::new();
    let mut parted = None;
    let mut interrupted = None;
    for b in 0..all.len() {
        match latest.binary_search_by(|&a| by_group(a, b)) {
            Err(at) => latest.insert(at, b),
            Ok(at) => {
                let a = std::mem::replace(&mut latest[at], b);
                let found = if all[a].partition == all[b].partition {
                    &mut interrupted
                } else {
                    &mut parted
                };
                found.get_or_insert((a, b));
            }
        }
    }
    let keys = |a: usize, b: usize| {
        (
            groups.key_text(all[a].last().key),
            groups.key_text(all[b].first().key),
        )
    };
    if let Some((a, b)) = parted {
        let (key, other) = keys(a, b);
        let record = review.record(groups, all[b].first());
        let partitions = [all[a].partition.into(), all[b].partition.into()];
        let mut fix = draft(job);
        fix.partitioner = match fields {
            Some(count) => PartitionerPick::HashFields {
                fields: Vec::from_iter(0..count),
            },
            // Ranges follow the sort comparator, so keys that tie under it stay together.
            None => PartitionerPick::SampledRanges { records: 1000 },
        };
        let finding = Finding::GroupAcrossPartitions {
            key,
            other,
            partitions,
        };
        review.warn(Slot::Partitioner, finding).at(record).fix = Some(fix);
    }
    if let (Some((a, b)), Some(count)) = (interrupted, fields) {
        let (key, other) = keys(a, b);
        let record = review.record(groups, all[b].first());
        let finding = Finding::GroupNotAdjacent {
            key,
            other,
            between: groups.key_text(all[a + 1].first().key),
        };
        review.warn(Slot::Sort, finding).at(record).fix = sorted_by_group(job, count);
    }
    parted.is_some() || interrupted.is_some() && fields.is_some()
}

/// Returns the job with a sort that compares the grouping fields first.
fn sorted_by_group(job: &JobFile, count: usize) -> Option<Box<JobFile>> {
    let SortPick::Fields { by: old } = &job.sort else {
        return None;
    };
    let is_descending = |field| old.iter().any(|by| by.field == field && by.descending);
    let mut by = Vec::from_iter((0..count).map(|field| SortField {
        field,
        descending: is_descending(field),
    }));
    by.extend(old.iter().filter(|by| by.field >= count));
    let mut job = draft(job);
    job.sort = SortPick::Fields { by };
    Some(job)
}
