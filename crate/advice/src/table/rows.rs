//! Rows that are no data: headers, titles, totals and empty rows.

use picks::{BadRecord, JobFile, LineFilter, MapperPick};

use super::sample::{MAX_HEADER_LINES, Sample, emits, is_among, is_value, starts_unlike, words};
use super::{Diagnosis, skipping};
use crate::Finding;
use crate::trial::{draft, map_line};

const TOTALS: &str = "total totals total: sum summe gesamt 合计 总计 合計 總計";

/// The lines before the first that gives a pair, if the one that failed is among them.
pub fn failed_header(
    job: &JobFile,
    problem: &BadRecord,
    sample: &Sample,
    failed: usize,
) -> Option<Diagnosis> {
    let first_data = sample.lines.iter().position(|line| emits(job, &line.text));
    let first_data = first_data.filter(|&at| failed < at && at <= MAX_HEADER_LINES)?;
    let line = &sample.lines[failed].text;
    if !has_names(problem, line) || !starts_unlike(line, &sample.lines[first_data..]) {
        return None;
    }
    let (finding, fix) = header(job, sample, first_data)?.1;
    Some((finding, fix.or_else(|| skipping(job))))
}

/// A first record with one bad cell fails just as a header does, and must not be dropped as one.
fn has_names(problem: &BadRecord, line: &str) -> bool {
    match problem {
        BadRecord::MissingColumn { .. } => true,
        // A title, which a spreadsheet pads with empty cells.
        BadRecord::NotANumber { text, .. } if text.is_empty() => line.ends_with(",,") || line.ends_with(";;"),
        BadRecord::NotANumber { .. } => !words(line).any(is_value),
        _ => false,
    }
}

/// A mapper that reads only text takes a header for a record. Also gives the index of that line.
pub fn mapped_header(job: &JobFile, sample: &Sample) -> Option<(usize, Diagnosis)> {
    let count = sample.header_lines();
    // One word alone may as well be a record that lacks its number.
    words(&sample.lines[count.checked_sub(1)?].text).nth(1)?;
    header(job, sample, count)
}

/// Those of the first `count` lines that the job does not yet drop, with the index of the first.
fn header(job: &JobFile, sample: &Sample, count: usize) -> Option<(usize, Diagnosis)> {
    let (mut fix, mut first, mut lines) = (Some(draft(job)), None, 0);
    for (at, line) in sample.lines[..count].iter().enumerate() {
        if map_line(job, &line.text) != Some(0) {
            fix = fix.and_then(|job| dropping(job, &line.text));
            (first, lines) = (first.or(Some(at)), lines + 1);
        }
    }
    Some((first?, (Finding::Header { lines }, fix)))
}

/// A last row of totals is counted along with what it adds up.
pub fn total(job: &JobFile, sample: &Sample) -> Option<(usize, Diagnosis)> {
    let (last, data) = sample.lines.split_last().filter(|(_, data)| sample.has_end && data.len() > 1)?;
    let line = &last.text;
    let is_total = words(line).take(2).any(|word| is_among(word, TOTALS)) && starts_unlike(line, data);
    (is_total && emits(job, line)).then(|| (data.len(), (Finding::TotalRow, dropping(draft(job), line))))
}

/// A spreadsheet saves an empty row as its separators, which is no blank line to the mapper.
pub fn empty(job: &JobFile, line: &str) -> Option<Diagnosis> {
    let is_empty = words(line).next().is_none();
    is_empty.then(|| (Finding::EmptyRow, dropping(draft(job), line).or_else(|| skipping(job))))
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
