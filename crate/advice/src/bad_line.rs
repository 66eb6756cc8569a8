//! Why the mapper could not take a line. The exception names a column or a number, but the cause is usually a
//! header, which to Hadoop is data, or a separator that the file does not have. Each guess is tried on the
//! file's own lines before it is offered.

use engine::counters::Counter;
use engine::input::LineReader;
use inspect::Problem;
use jvm::string;
use picks::{BadRecord, FieldType, JobFile, LineFilter, MapperPick, Slot};

use crate::finding::clip;
use crate::trial::{draft, map_line};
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
/// What stands in a cell that has no number.
const NO_VALUE: &str = "n/a na null none nan inf ? #n/a #value! #div/0! \\N 无";
const SAMPLE_LINES: usize = 12;
const MAX_HEADER_LINES: usize = 5;
const MAX_LINE_BYTES: usize = 4096;

/// The start of the file, and the line that failed.
struct Sample {
    /// Without the blank ones.
    lines: Vec<String>,
    failed: usize,
}

type Diagnosis = (Finding, Option<Box<JobFile>>);

pub fn check(review: &mut Review) {
    let Some(failure) = review.shown.failure() else { return };
    let Problem::BadRecord(problem) = failure.problem else { return };
    let job = review.job;
    // A SequenceFile has no lines to try a guess on.
    let diagnosis = if job.input_format.is_sequence_file() {
        narrow_type(job, &problem)
    } else {
        let Some(sample) = sample(review) else { return };
        let takes: Vec<_> = sample.lines.iter().map(|line| map_line(job, line)).collect();
        narrow_type(job, &problem)
            .or_else(|| separator(review, &sample, &takes))
            .or_else(|| empty_row(job, &sample))
            .or_else(|| header(job, &problem, &sample, &takes))
    };
    let diagnosis = diagnosis.or_else(|| formatted_number(&problem));
    if let Some((finding, fix)) = diagnosis {
        let record = review.failed_line();
        review.warn(Slot::Mapper, finding).at(record).fix = fix;
    }
}

fn sample(review: &Review) -> Option<Sample> {
    let read = review.last_read()?;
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
    let mut fix = draft(job);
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
        let mut job = draft(review.job);
        if let MapperPick::Fields { separator, .. } = &mut job.mapper {
            *separator = found.map(String::from);
        }
        let fits = |line: &String| is_in(found, line) && emits(&map_line(&job, line));
        let finding =
            |mixed| Finding::WrongSeparator { used: used.clone(), found: found.map(String::from), mixed };
        if sample.lines.iter().filter(|line| fits(line)).count() > 2 * taken {
            // Another file may be cut rightly, and would fail after the change.
            let mixed = review.counter(Counter::MapOutputRecords) > 0;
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
    if !looks_like_header(problem, &sample.lines[sample.failed], &sample.lines[first_data..]) {
        return None;
    }
    let (mut fix, mut lines) = (Some(draft(job)), 0);
    for (line, _) in sample.lines.iter().zip(&takes[..first_data]).filter(|(_, pairs)| pairs.is_none()) {
        fix = fix.and_then(|job| dropping(job, line));
        lines += 1;
    }
    Some((Finding::Header { lines }, fix))
}

/// A first record with one bad cell fails just as a header does, and must not be dropped as one.
fn looks_like_header(problem: &BadRecord, line: &str, data: &[String]) -> bool {
    let is_number = |word: &str| word.trim_start_matches(|c| "$¥￥€£(-−".contains(c)).starts_with(is_digit);
    let has_names = match problem {
        BadRecord::MissingColumn { .. } => true,
        // A title, which a spreadsheet pads with empty cells.
        BadRecord::NotANumber { text, .. } if text.is_empty() && line.ends_with(",,") => true,
        BadRecord::NotANumber { text, .. } => {
            !text.is_empty()
                && !NO_VALUE.split(' ').any(|mark| text.eq_ignore_ascii_case(mark))
                && !words(line).any(is_number)
        }
        _ => false,
    };
    has_names && data.iter().all(|other| words(other).next() != words(line).next())
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| " \t,;|\"，；".contains(c)).filter(|word| !word.is_empty())
}

fn is_digit(character: char) -> bool {
    matches!(character, '0'..='9' | '０'..='９')
}

/// A spreadsheet saves an empty row as its separators, which is no blank line to the mapper.
fn empty_row(job: &JobFile, sample: &Sample) -> Option<Diagnosis> {
    let line = &sample.lines[sample.failed];
    words(line).next().is_none().then(|| (Finding::EmptyRow, dropping(draft(job), line)))
}

/// No type takes `1,200`, `$5` or `12%`, so the failure's own hint to change it would mislead.
fn formatted_number(problem: &BadRecord) -> Option<Diagnosis> {
    let BadRecord::NotANumber { text, .. } = problem else { return None };
    let is_mark = |c| " \u{a0}\u{202f},，.．'$¥￥€£%()−-元".contains(c);
    // Two dashes make a date, and so the wrong column.
    let is_number = text.contains(is_digit) && text.chars().all(|c| is_digit(c) || is_mark(c));
    (is_number && text.bytes().filter(|&byte| byte == b'-').count() < 2)
        .then(|| (Finding::FormattedNumber { text: clip(text) }, None))
}

/// The job with a filter that drops this very line. A mapper has one filter, so one that keeps lines rules it out.
fn dropping(mut job: Box<JobFile>, line: &str) -> Option<Box<JobFile>> {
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
