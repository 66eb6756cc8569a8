//! Tables as people save them. When the mapper fails on a line, the exception names a column or a number, but the
//! cause is usually a header, which to Hadoop is data, or a separator that the file does not have. The same causes
//! can also leave a job running, with a wrong result. Each guess is tried on the file's own lines before it is
//! offered.

mod number;
mod quotes;
mod rows;
pub mod sample;
mod separator;

use std::rc::Rc;

use engine::counters::Counter;
use inspect::Problem;
use picks::{BadRecord, JobFile, MapperPick, Slot};

use self::sample::{Sample, emits};
use crate::trial::draft;
use crate::{Finding, Level, Review};

/// How many files are looked into, and how far for a last line.
const MAX_FILES: usize = 8;
const MAX_FILE_BYTES: u64 = 1 << 19;

type Diagnosis = (Finding, Option<Box<JobFile>>);

pub fn check(review: &mut Review) {
    match review.shown.failure().map(|failure| failure.problem) {
        Some(Problem::BadRecord(problem)) => {
            let Some((finding, fix)) = diagnose(review, &problem) else { return };
            if matches!(finding, Finding::OddLine { .. }) && fix.is_some() && follows_open_quote(review) {
                return;
            }
            let record = review.failed_line();
            review.warn(Slot::Mapper, finding).at(record).fix = fix;
        }
        Some(_) => {}
        None => {
            check_misread(review);
            check_skipped(review);
        }
    }
}

/// The line that failed may be only the rest of a cell. If so, that has been warned of.
fn follows_open_quote(review: &mut Review) -> bool {
    let read = review.last_read().map(|read| (read.file.clone(), read.end));
    read.is_some_and(|(file, end)| quotes::check(review, &file, end))
}

fn diagnose(review: &Review, problem: &BadRecord) -> Option<Diagnosis> {
    let job = review.job;
    let narrow = number::narrow_type(job, problem);
    // A SequenceFile has no lines to try a guess on.
    if narrow.is_some() || job.input_format.is_sequence_file() {
        return narrow.or_else(|| number::formatted(job, problem));
    }
    let read = review.last_read()?;
    let sample = Sample::read(&*review.shown.fs, &read.file, read.end);
    let failed = sample.lines.iter().position(|line| line.end == read.end)?;
    let line = &sample.lines[failed].text;
    number::decimal_comma(job, problem, &sample)
        .or_else(|| number::formatted(job, problem).filter(|_| separator::is_used_in(job, line)))
        .or_else(|| separator::wrong(review, &sample, Some(failed)))
        .or_else(|| rows::empty(job, line))
        .or_else(|| rows::failed_header(job, problem, &sample, failed))
        .or_else(|| number::formatted(job, problem))
        .or_else(|| odd_line(review, problem, &sample))
}

/// A line that is unlike the others. If none can be read, the job is at fault, and skipping would hide that.
fn odd_line(review: &Review, problem: &BadRecord, sample: &Sample) -> Option<Diagnosis> {
    let job = review.job;
    let fix = match problem {
        BadRecord::BeanTextTooLong { .. } => return None,
        // The rest of a cell that holds a line break would pass for a record.
        BadRecord::BrokenQuote { .. } => None,
        _ => skipping(job),
    };
    let has_good_line = |sample: &Sample| sample.lines.iter().any(|line| emits(job, &line.text));
    let is_odd = has_good_line(sample)
        || files(review).any(|file| has_good_line(&Sample::read(&*review.shown.fs, file, MAX_FILE_BYTES)));
    is_odd.then(|| (Finding::OddLine { problem: problem.clone() }, fix))
}

fn skipping(job: &JobFile) -> Option<Box<JobFile>> {
    let mut job = draft(job);
    let MapperPick::Fields { skip_bad_lines, .. } = &mut job.mapper else { return None };
    *skip_bad_lines = true;
    Some(job)
}

/// Lines that the mapper took, but not as they were meant.
fn check_misread(review: &mut Review) {
    let job = review.job;
    if !matches!(job.mapper, MapperPick::Fields { .. }) || job.input_format.is_sequence_file() {
        return;
    }
    for file in files(review) {
        let sample = Sample::read(&*review.shown.fs, file, MAX_FILE_BYTES);
        let found = separator::wrong(review, &sample, None)
            .map(|diagnosis| (0, diagnosis))
            .or_else(|| rows::mapped_header(job, &sample))
            .or_else(|| rows::total(job, &sample));
        if let Some((at, (finding, fix))) = found {
            let record = review.line_at(file, sample.lines[at].start);
            review.warn(Slot::Mapper, finding).at(record).fix = fix;
            return;
        }
        if quotes::check(review, file, MAX_FILE_BYTES) {
            return;
        }
    }
}

fn files<'a>(review: &Review<'a>) -> impl Iterator<Item = &'a Rc<str>> + use<'a> {
    let chunks = review.shown.run.splits.iter().flat_map(|split| &split.chunks);
    chunks.filter(|chunk| chunk.start == 0).map(|chunk| &chunk.file).take(MAX_FILES)
}

/// Skipping was asked for, but a counter is easily overlooked.
fn check_skipped(review: &mut Review) {
    let logs = || review.shown.run.maps.iter().map(|map| &map.log);
    let Some((file, offset)) = logs().find_map(|log| log.first_skipped.as_ref()) else { return };
    let (skipped, mapped) = (logs().map(|log| log.skipped).sum(), review.counter(Counter::MapOutputRecords));
    let level = if skipped > mapped { Level::Warning } else { Level::Note };
    let record = review.line_at(file, *offset);
    review.add(level, Some(Slot::Mapper), Finding::SkippedLines { skipped, mapped }).at(record);
}
