//! Why the mapper could not take a line. The exception names a column or a number, but the cause is usually a
//! header, which to Hadoop is data, or a separator that the file does not have. Each guess is tried on the
//! file's own lines before it is offered.

use engine::input::LineReader;
use inspect::Problem;
use jvm::string;
use picks::{BadRecord, FieldType, JobFile, LineFilter, MapperPick, Slot};

use crate::finding::clip;
use crate::trial::map_line;
use crate::{Finding, Review};

/// The likeliest first. `None` is any run of blanks.
const SEPARATORS: [Option<&str>; 9] = [
    Some(","),
    Some(";"),
    Some("\t"),
    Some("|"),
    Some("，"),
    Some("；"),
    Some("\u{3000}"),
    Some("\u{a0}"),
    None,
];
const SAMPLE_LINES: usize = 12;
const MAX_HEADER_LINES: usize = 5;
const MAX_LINE_BYTES: usize = 4096;

/// The start of the file, and the line that failed.
struct Sample {
    /// Without the blank ones.
    lines: Vec<String>,
    failed: usize,
}

type Diagnosis = (Finding, Option<JobFile>);

pub fn check(review: &mut Review) {
    let Some(failure) = review.shown.failure() else { return };
    let Problem::BadRecord(problem) = failure.problem else { return };
    let Some(sample) = sample(review) else { return };
    let job = review.job;
    let takes: Vec<_> = sample.lines.iter().map(|line| map_line(job, line)).collect();

    let diagnosis = narrow_type(job, &problem)
        .or_else(|| separator(review, &sample, &takes))
        .or_else(|| header(job, &problem, &sample, &takes));
    if let Some((finding, fix)) = diagnosis {
        let record = review.failed_line().unwrap_or_default();
        review.warn(Slot::Mapper, finding).at(record).fix = fix;
    }
}

fn sample(review: &Review) -> Option<Sample> {
    let run = &review.shown.run;
    let read = run.task(run.error.as_ref()?.task()?)?.log.reads.last()?;
    let mut reader = LineReader::open(&*review.shown.fs, &read.file, 0).ok()?;
    let (mut lines, mut failed) = (Vec::new(), None);
    while (failed.is_none() || lines.len() < SAMPLE_LINES) && reader.advance().ok()? {
        let has_failed = reader.end() == read.end;
        if has_failed || lines.len() < SAMPLE_LINES {
            // Bytes in another charset have their own advice, and no guess from them would be sound.
            let line = str::from_utf8(reader.text()).ok().filter(|line| !line.contains('\0'));
            let line = line.filter(|line| line.len() <= MAX_LINE_BYTES).unwrap_or_default();
            let line = if reader.start() == 0 { line.strip_prefix('\u{feff}').unwrap_or(line) } else { line };
            if !string::trim(line).is_empty() {
                failed = failed.or(has_failed.then_some(lines.len()));
                lines.push(line.to_owned());
            } else if has_failed {
                return None;
            }
        }
    }
    Some(Sample { lines, failed: failed? })
}

fn emits(pairs: &Option<usize>) -> bool {
    pairs.is_some_and(|pairs| pairs > 0)
}

/// A number that is fine, but too large or not whole.
fn narrow_type(job: &JobFile, problem: &BadRecord) -> Option<Diagnosis> {
    let BadRecord::NotANumber { text, expected: used, column, .. } = problem else { return None };
    crate::numbers::decimal(text)?;
    let needed = if jvm::number::parse_long(text).is_ok() { FieldType::Long } else { FieldType::Double };
    let mut fix = job.clone();
    let (MapperPick::Fields { key, value, .. } | MapperPick::Regex { key, value, .. }) = &mut fix.mapper
    else {
        return None;
    };
    for field in key.iter_mut().chain(value) {
        if field.kind == *used && field.column.map(usize::from) == *column {
            field.kind = needed;
        }
    }
    Some((Finding::NarrowType { text: clip(text), used: *used, needed }, Some(fix)))
}

fn separator(review: &Review, sample: &Sample, takes: &[Option<usize>]) -> Option<Diagnosis> {
    let MapperPick::Fields { separator: used, .. } = &review.job.mapper else { return None };
    let taken = takes.iter().filter(|pairs| emits(pairs)).count();
    let is_in = |separator: Option<&str>, line: &str| match separator {
        Some(separator) => line.contains(separator),
        None => line.split_ascii_whitespace().nth(1).is_some(),
    };

    let mut stray = None;
    for found in SEPARATORS.into_iter().filter(|&found| found != used.as_deref()) {
        let mut job = review.job.clone();
        if let MapperPick::Fields { separator, .. } = &mut job.mapper {
            *separator = found.map(String::from);
        }
        let fits = |line: &String| is_in(found, line) && emits(&map_line(&job, line));
        let finding =
            |mixed| Finding::WrongSeparator { used: used.clone(), found: found.map(String::from), mixed };
        if sample.lines.iter().filter(|line| fits(line)).count() > 2 * taken {
            // Another file may be cut rightly, and would fail after the change.
            let mixed = review.counter(engine::counters::Counter::MapOutputRecords) > 0;
            return Some((finding(mixed), (!mixed).then_some(job)));
        }
        // A title that ends in a number would pass for a line cut at blanks.
        let is_title = found.is_none() && sample.failed == 0;
        if stray.is_none() && !is_title && fits(&sample.lines[sample.failed]) {
            stray = Some((finding(true), None));
        }
    }
    stray
}

/// The lines before the first that gives a pair, if the one that failed is among them.
fn header(job: &JobFile, problem: &BadRecord, sample: &Sample, takes: &[Option<usize>]) -> Option<Diagnosis> {
    let first_data =
        takes.iter().position(emits).filter(|&at| sample.failed < at && at <= MAX_HEADER_LINES)?;
    // A cell such as `1,200` or `$5` is data that is written wrongly.
    if let BadRecord::NotANumber { text, .. } = problem
        && text.bytes().any(|byte| byte.is_ascii_digit())
        && !text.starts_with(|first: char| first.is_ascii_alphabetic() || first > '\u{2fff}')
    {
        return None;
    }
    let (mut fix, mut lines) = (Some(job.clone()), 0);
    for (line, _) in sample.lines.iter().zip(&takes[..first_data]).filter(|(_, pairs)| pairs.is_none()) {
        fix = fix.and_then(|job| dropping(job, line));
        lines += 1;
    }
    Some((Finding::Header { lines }, fix))
}

/// The job with a filter that drops this very line. A mapper has one filter, so one that keeps lines rules it out.
fn dropping(mut job: JobFile, line: &str) -> Option<JobFile> {
    let (MapperPick::Fields { filter, .. } | MapperPick::Regex { filter, .. }) = &mut job.mapper else {
        return None;
    };
    let mut pattern = match filter.take() {
        None => String::from("^"),
        Some(LineFilter::Drop { pattern }) => pattern + "|^",
        Some(LineFilter::Keep { .. }) => return None,
    };
    for character in line.chars() {
        match character {
            '\t' => pattern += "\\t",
            '\\' | '^' | '$' | '.' | '|' | '?' | '*' | '+' | '(' | ')' | '[' | ']' | '{' | '}' => {
                pattern.extend(['\\', character]);
            }
            _ => pattern.push(character),
        }
    }
    *filter = Some(LineFilter::Drop { pattern: pattern + "$" });
    (map_line(&job, line) == Some(0)).then_some(job)
}
