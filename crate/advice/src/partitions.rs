//! A partitioner that does not match the number of reducers, and reducers that get too much or
//! nothing.

use hadoop_io::Fault;
use hadoop_io::conf::properties::REDUCES;
use inspect::Problem;
use picks::{PartitionerPick, ReducerPick, Slot};
use shuffle::task::Counter;

use crate::finding::clip;
use crate::groups::Groups;
use crate::trial::draft;
use crate::{Finding, Review, partition_table};

/// A reducer is skewed if it has this many times the mean of the others. With few records, that can
/// happen by chance.
const SKEW: u64 = 4;
const MIN_SKEWED_RECORDS: u64 = 100;

pub fn check(review: &mut Review, groups: Option<&Groups>) {
    let run = &review.shown.run;
    match (review.shown.failure(), run.settings.reducers) {
        (Some(failure), _) => illegal(review, &failure.problem),
        (None, 0) => {}
        (None, 1) => unused(review),
        (None, _) => {
            skew(review, groups.filter(|groups| !groups.is_sample));
            // A row that catches nothing is why its reducer gets nothing.
            if !groups.is_some_and(|groups| partition_table::check(review, groups)) {
                empty(review);
            }
        }
    }
}

/// The number of partitions that the partitioner is written for. No number makes a negative
/// partition legal.
fn partitions_named(partitioner: &PartitionerPick) -> Option<u64> {
    match partitioner {
        PartitionerPick::Table(table) => table.partitions().try_fold(0, |count: u64, partition| {
            Some(count.max(u64::try_from(partition).ok()? + 1))
        }),
        PartitionerPick::Ranges { boundaries } => Some(boundaries.len() as u64 + 1),
        _ => None,
    }
}

/// Hadoop names only the first key that fails. The fix has to make room for every row.
fn illegal(review: &mut Review, problem: &Problem) {
    let Problem::Fault(Fault::IllegalPartition {
        key,
        partition,
        reducers,
    }) = problem
    else {
        return;
    };
    let needed = partitions_named(&review.job.partitioner);
    let fix = needed.map(|needed| review.with_setting(REDUCES.name, needed));
    let record = review.failed_line();
    let finding = Finding::IllegalPartition {
        key: clip(key),
        partition: *partition,
        reducers: (*reducers).into(),
        needed,
    };
    review.warn(Slot::Partitioner, finding).at(record).fix = fix;
}

/// With one reducer Hadoop calls no partitioner, which also hides its faults.
fn unused(review: &mut Review) {
    if !matches!(review.job.partitioner, PartitionerPick::Hash {}) {
        let needed = partitions_named(&review.job.partitioner)
            .unwrap_or(0)
            .max(2);
        let fix = review.with_setting(REDUCES.name, needed);
        review
            .note(
                Some(Slot::Partitioner),
                Finding::PartitionerUnused { needed },
            )
            .fix = Some(fix);
    }
}

/// A job lasts as long as its busiest reducer.
fn skew(review: &mut Review, groups: Option<&Groups>) {
    let reduces = &review.shown.run.reduces;
    let loads = (0..)
        .zip(reduces)
        .map(|(at, task)| (task.counters.get(Counter::ReduceInputRecords), at));
    let Some((records, partition)) = loads.max() else {
        return;
    };
    let total = review.counter(Counter::ReduceInputRecords);
    let others = reduces.len() as u64 - 1;
    if records < MIN_SKEWED_RECORDS || records * others <= SKEW * (total - records) {
        return;
    }

    let mut key = None;
    let mut key_records = 0;
    let mut record = Default::default();
    if let Some(groups) = groups
        && let Some(hot) = groups.all.iter().find(|group| {
            u64::from(group.partition) == partition && group.arrived.len() as u64 * 2 > records
        })
    {
        key = Some(groups.key_text(hot.first().key));
        key_records = hot.arrived.len() as u64;
        record = review.record(groups, &hot.mapped[0]);
    }
    let can_combine = matches!(
        (&review.job.combiner, &review.job.reducer),
        (ReducerPick::None {}, ReducerPick::Sum {})
    );
    let fix = (can_combine && key.is_some()).then(|| {
        let mut job = draft(review.job);
        job.combiner = ReducerPick::Sum {};
        job
    });
    let finding = Finding::Skew {
        partition,
        records,
        total,
        key,
        key_records,
    };
    review.note(Some(Slot::Partitioner), finding).at(record).fix = fix;
}

/// A reducer that gets nothing still runs, and leaves an empty part file that looks like lost data.
fn empty(review: &mut Review) {
    let reduces = &review.shown.run.reduces;
    let mut idle = (0..)
        .zip(reduces)
        .filter(|(_, task)| task.counters.get(Counter::ReduceInputRecords) == 0);
    let groups = review.counter(Counter::ReduceInputGroups);
    let Some((first, _)) = idle.next().filter(|_| groups > 0) else {
        return;
    };
    let empty = 1 + idle.count() as u64;
    let reducers = reduces.len() as u64;
    let reachable = partitions_named(&review.job.partitioner).filter(|&named| named == first);
    let fix = reachable.map(|reachable| review.with_setting(REDUCES.name, reachable));
    let finding = Finding::EmptyPartitions {
        first,
        empty,
        reducers,
        groups,
        reachable,
    };
    review.note(Some(Slot::Partitioner), finding).fix = fix;
}
