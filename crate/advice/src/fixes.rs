//! A fix is tried on a copy of the job before it is offered, and on a sample if the input is large.
//! It must not fail the job, or empty its output. But a file can have several faults, and the fix
//! of one may reveal the next.

use inspect::{Failure, Inspector, Problem, Watch};
use picks::{BadRecord, JobFile};
use runner::Run;
use shuffle::task::Counter;

use crate::rerun::{self, MAX_INPUT_BYTES, Outcome};
use crate::table::{sample, separator};
use crate::trial::map_line;
use crate::{Finding, Review};

/// Removes each fix that does not work.
pub fn check(review: &mut Review) {
    let mut found = std::mem::take(&mut review.found);
    for advice in &mut found {
        advice
            .fix
            .take_if(|fix| !works(review, &advice.finding, fix));
    }
    review.found = found;
}

pub fn works(review: &Review, finding: &Finding, fix: &JobFile) -> bool {
    let Ok(tried) = run(review, fix) else {
        return false;
    };
    match tried.failure() {
        Some(failure) => is_another_fault(review, finding, &tried, &failure),
        None => has_output(&tried.run) || is_empty_anyway(review, &tried.run),
    }
}

fn run(review: &Review, job: &JobFile) -> Outcome {
    if is_tried_whole(review) {
        rerun::in_turn(review.shown, job, Watch::Nothing)
    } else {
        rerun::sample(review, job, Watch::Nothing)
    }
}

fn is_tried_whole(review: &Review) -> bool {
    let run = &review.shown.run;
    let stored: u64 = run.splits.iter().map(|split| split.length()).sum();
    stored.max(rerun::bytes_read(run)) <= MAX_INPUT_BYTES
}

fn has_output(run: &Run) -> bool {
    let counter = if run.settings.reducers == 0 {
        Counter::MapOutputRecords
    } else {
        Counter::ReduceOutputRecords
    };
    run.counters.get(counter) > 0 || run.tasks().any(|task| task.log.side_records > 0)
}

/// A job can have no output with the fix or without. So can a sample, of a join or of a filter that
/// keeps little.
fn is_empty_anyway(review: &Review, tried: &Run) -> bool {
    if review.own_failure().is_some() {
        return !is_tried_whole(review) && tried.maps.iter().all(|map| map.log.skipped <= 1);
    }
    run(review, review.job).is_ok_and(|plain| !has_output(&plain.run))
}

/// Whether a failure after the fix is neither the one that it should have fixed, nor caused by the
/// fix.
fn is_another_fault(
    review: &Review,
    finding: &Finding,
    tried: &Inspector,
    after: &Failure,
) -> bool {
    let before = review.own_failure();
    let is_same_line = before
        .as_ref()
        .is_some_and(|before| before.line == after.line);
    if is_same_line
        && before
            .as_ref()
            .is_some_and(|before| before.problem == after.problem)
    {
        return !explains_failure(finding);
    }
    match (&after.problem, finding) {
        // The quote was a stray one, and has swallowed the lines after it.
        (
            Problem::BadRecord(BadRecord::UnclosedQuote { .. } | BadRecord::MissingColumn { .. }),
            Finding::OpenQuote { .. },
        ) if is_same_line || before.is_none() => false,
        (Problem::BadRecord(_), Finding::OpenQuote { .. }) => true,
        (Problem::BadRecord(_), _) => !breaks_good_line(review, finding, tried),
        _ => before.is_some() || changes_reading(finding),
    }
}

/// Whether the line that fails after the fix is one that the job reads correctly as it is.
fn breaks_good_line(review: &Review, finding: &Finding, tried: &Inspector) -> bool {
    let job = review.job;
    let run = &tried.run;
    let read = run.failed_task().and_then(|task| task.log.reads.last());
    let Some(line) = read.and_then(|read| sample::line_ending_at(review, &read.file, read.end))
    else {
        return review.own_failure().is_none();
    };
    let is_misread = match finding {
        Finding::WrongSeparator { found, .. } => separator::is_in(found.as_deref(), &line.text),
        _ => false,
    };
    !is_misread && map_line(job, &line.text).is_some_and(|pairs| pairs > 0)
}

fn changes_reading(finding: &Finding) -> bool {
    use Finding::*;
    matches!(
        finding,
        Header { .. }
            | WrongSeparator { .. }
            | NarrowType { .. }
            | DecimalComma { .. }
            | EmptyRow
            | OddLine { .. }
            | OpenQuote { .. }
    )
}

/// Whether such a finding, in a job that failed, explains the failure.
pub fn explains_failure(finding: &Finding) -> bool {
    changes_reading(finding)
        || matches!(
            finding,
            Finding::IllegalPartition { .. } | Finding::SumTooLarge { .. }
        )
}
