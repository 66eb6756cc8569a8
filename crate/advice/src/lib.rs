//! Advice: what is wrong, left to chance or surprising in a finished run. `docs/advice.md` lists
//! every finding.
//!
//! Each module holds one family of checks, with the reason for each. Findings are data, which
//! `web/text` puts into words. Nothing here changes the run: trials call the job's parts on their
//! own, or run over a file system that keeps nothing.

mod blocks;
mod cause;
#[cfg(feature = "cluster")]
mod comparison;
mod emitted;
#[cfg(any(feature = "java", feature = "streaming"))]
mod figures;
mod finding;
mod fixes;
mod groups;
#[cfg(feature = "cluster")]
mod output;
#[cfg(feature = "java")]
mod program;
mod rerun;
#[cfg(feature = "cluster")]
mod rounding;
#[cfg(feature = "streaming")]
mod streamed;
mod trial;

// The checks are listed in the order of the stages that they examine.
mod properties;

mod maps;

mod sequence;

mod encoding;

mod table;

mod empty_key;

mod partitions;

mod partition_table;

mod combiner;

mod spilled;

mod numbers;

mod grouping;

mod unsorted;

mod order;

mod overflow;

mod unchecked;

use std::rc::Rc;

use hadoop_io::{InputLine, Position};
use inspect::lineage::{Step, StepId};
use inspect::{Failure, Inspector, Picks};
use picks::PickedJob;
use picks::{JobFile, Slot};
use serde::Serialize;
use shuffle::task::{Counter, LinesRead};

pub use self::finding::{Finding, Level};
use self::groups::{Groups, Pair, Recording};
#[cfg(feature = "java")]
pub use self::program::ProgramReview;
#[cfg(feature = "streaming")]
pub use self::streamed::StreamingFinding;
use self::trial::draft;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    // tsify does not know that `Finding::Streaming` has no tag of its own.
    #[cfg_attr(
        all(feature = "typescript", feature = "streaming"),
        tsify(type = "Finding | StreamingFinding")
    )]
    pub finding: Finding,
    pub level: Level,
    /// The pick to change.
    pub slot: Option<Slot>,
    /// The line of input that shows it.
    pub line: Option<InputLine>,
    /// The record to follow, if the run recorded it.
    pub step: Option<StepId>,
    /// Whether it was found in a sample of the input. Its keys are then real, but its answers are
    /// not the run's.
    pub is_from_sample: bool,
    /// The whole job, with the fix applied.
    pub fix: Option<Box<JobFile>>,
}

/// The cause of a failure comes first, then the other warnings, and then the notes.
pub fn advise(shown: &Inspector) -> Vec<Advice> {
    #[cfg(feature = "streaming")]
    if let Some(job) = shown.streaming() {
        return streamed::advise(shown, job);
    }
    let Some(Picks {
        job_file: job,
        picked,
    }) = shown.picks()
    else {
        #[cfg(feature = "java")]
        return program::advise_on_figures(shown);
        #[cfg(not(feature = "java"))]
        unreachable!("every job is picked");
    };
    let mut review = Review {
        shown,
        job,
        picked,
        found: Vec::new(),
    };

    // A cause comes before what follows from it.
    if sequence::check(&mut review) {
        // Its fix is the only way to read the file, and so is offered even if another pick must
        // then change.
        return review.found;
    }
    if !job.input_format.is_sequence_file() {
        encoding::check(&mut review, Some(&job.mapper));
    }
    table::check(&mut review);
    overflow::check(&mut review);
    let recording = Recording::of(&review);
    let groups = recording.as_ref().and_then(Groups::of);
    partitions::check(&mut review, groups.as_ref());
    if recording.is_some() {
        check_records(&mut review, groups.as_ref());
    }
    properties::check(&mut review);
    combiner::check_skipped(&mut review);
    if !maps::check_lesson_sizes(&mut review) {
        maps::check(&mut review);
        spilled::check(&mut review);
    }
    #[cfg(feature = "cluster")]
    comparison::picked::check(&mut review);
    fixes::check(&mut review);
    cause::put_first(&mut review);
    review.found
}

/// The checks that read a run's records, or those of a sample.
fn check_records(review: &mut Review, groups: Option<&Groups>) {
    let Some(groups) = groups else {
        return unchecked::check(review, None);
    };
    empty_key::check(review, groups);
    // Each of these checks assumes that the earlier ones found nothing.
    let is_unsound = grouping::check(review, groups)
        || combiner::check(review, groups)
        || unsorted::check(review, groups)
        || order::check(review, groups);
    let compares_text = numbers::check(review, groups);
    if groups.is_sample && !is_unsound && !compares_text {
        unchecked::check(review, Some(groups));
    }
}

/// The run under review, and the advice so far.
struct Review<'a> {
    shown: &'a Inspector,
    job: &'a JobFile,
    picked: &'a PickedJob,
    found: Vec<Advice>,
}

impl<'a> Review<'a> {
    fn add(&mut self, level: Level, slot: Option<Slot>, finding: Finding) -> &mut Advice {
        let at = self.found.partition_point(|earlier| earlier.level <= level);
        self.found.insert_mut(
            at,
            Advice {
                finding,
                level,
                slot,
                line: None,
                step: None,
                is_from_sample: false,
                fix: None,
            },
        )
    }

    fn warn(&mut self, slot: Slot, finding: Finding) -> &mut Advice {
        self.add(Level::Warning, Some(slot), finding)
    }

    fn note(&mut self, slot: Option<Slot>, finding: Finding) -> &mut Advice {
        self.add(Level::Note, slot, finding)
    }

    /// What the cluster has done to a job is no fault of its picks or its input.
    fn own_failure(&self) -> Option<Failure> {
        let failure = self.shown.failure();
        #[cfg(feature = "cluster")]
        let failure = failure.filter(|it| !comparison::is_cluster_fault(it));
        failure
    }

    fn counter(&self, counter: Counter) -> u64 {
        self.shown.run.counters.get(counter)
    }

    /// The input files, longest split first. A program's own splits may name none.
    fn files(&self) -> impl Iterator<Item = &'a Rc<str>> + use<'a> {
        let chunks = self.shown.run.splits.iter().flat_map(|split| &split.chunks);
        chunks
            .filter(|chunk| chunk.start == 0)
            .map(|chunk| &chunk.file)
    }

    /// The job, with one property changed.
    fn with_setting(&self, name: &str, value: u64) -> Box<JobFile> {
        let mut job = draft(self.job);
        job.set(name, &value.to_string());
        job
    }

    /// The line of input that holds an offset.
    fn line_at(&self, file: &Rc<str>, offset: u64) -> Evidence {
        let is_its_read = |step: &Step| match step {
            Step::Read {
                file: read,
                start,
                end,
                ..
            } => (*start..*end).contains(&offset) && read == file,
            _ => false,
        };
        let step = self
            .shown
            .lineage
            .steps
            .iter()
            .position(is_its_read)
            .map(|step| step as StepId);
        let line = self.quote(Position {
            file,
            start: offset,
            end: offset,
            nth: 0,
        });
        Evidence {
            line,
            step,
            is_from_sample: false,
        }
    }

    fn quote(&self, position: Position) -> Option<InputLine> {
        let job = &self.picked.job;
        job.input_format
            .quote(&*self.shown.fs, position, &job.settings.splits)
    }

    /// With a record delimiter, the checks that search a file line by line do not hold.
    fn has_record_delimiter(&self) -> bool {
        self.picked.job.settings.splits.record_delimiter.is_some()
    }

    /// The lines that end with the one on which the job failed.
    fn last_read(&self) -> Option<&'a LinesRead> {
        self.shown.run.failed_task()?.log.reads.last()
    }

    fn failed_line(&self) -> Evidence {
        let run = &self.shown.run;
        let lineage = &self.shown.lineage;
        let Some(task) = run.failed_task() else {
            return Evidence::default();
        };
        // Recording may have stopped before it.
        let last = (task.counters.get(Counter::MapInputRecords) as usize).checked_sub(1);
        Evidence {
            line: self.shown.failure().and_then(|failure| failure.line),
            step: last.and_then(|last| lineage.task(task.id)?.lines.step_of(last)),
            is_from_sample: false,
        }
    }

    /// A pair, and the first line that it came from.
    fn record(&self, groups: &Groups, pair: &Pair) -> Evidence {
        let line = groups
            .line_of(pair)
            .and_then(|position| self.quote(position));
        Evidence {
            line,
            step: groups.is_shown.then_some(pair.step),
            is_from_sample: groups.is_sample,
        }
    }
}

/// The line and the step that show a finding.
#[derive(Default)]
struct Evidence {
    line: Option<InputLine>,
    step: Option<StepId>,
    is_from_sample: bool,
}

impl Advice {
    fn at(&mut self, evidence: Evidence) -> &mut Self {
        self.line = evidence.line;
        self.step = evidence.step;
        self.is_from_sample = evidence.is_from_sample;
        self
    }
}
