//! Rows that are no data: headers, titles, totals and empty rows.

use picks::{BadRecord, JobFile, LineFilter, MapperPick};

use super::sample::{
    MAX_HEADER_LINES, Sample, emits, has_odd_quotes, is_among, is_value, starts_unlike, words,
};
use super::separator::is_used_in;
use super::{Diagnosis, skipping};
use crate::Finding;
use crate::trial::{draft, map_line};

const TOTALS: &str = "total totals total: sum summe gesamt 合计 总计 合計 總計";

/// The lines above the data, if the one that failed is among them.
pub fn failed_header(
    job: &JobFile,
    problem: &BadRecord,
    sample: &Sample,
    failed: usize,
) -> Option<Diagnosis> {
    let first_data = sample.lines.iter().position(|line| emits(job, &line.text));
    // Where no line gives a pair, the data's own fault shows only once the header is out of the way.
    let above_numbers = matches!(problem, BadRecord::NotANumber { .. }).then(|| sample.header_lines());
    let first_data = first_data.or(above_numbers).filter(|&at| failed < at)?;
    let line = &sample.lines[failed].text;
    if !has_names(problem, line) || !starts_unlike(line, &sample.lines[first_data..]) {
        return None;
    }
    // Bad records just below the header fail too, so it ends with the last line of names.
    let last = (failed + 1..first_data).rfind(|&at| is_names(&sample.lines[at].text)).unwrap_or(failed);
    // With no names below it, a short line is a record if it has cells and a number, or if names stand above it.
    let is_short_record = last == failed
        && matches!(problem, BadRecord::MissingColumn { .. })
        && (is_used_in(job, line) && words(line).any(is_value)
            || sample.lines[..failed].iter().any(|above| is_names(&above.text)));
    if is_short_record || last >= MAX_HEADER_LINES {
        return None;
    }
    let (finding, fix) = header(job, sample, last + 1)?.1;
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
    is_names(&sample.lines[count.checked_sub(1)?].text).then(|| header(job, sample, count))?
}

/// One word alone may as well be a record that lacks its number, and an open quote half a record.
fn is_names(line: &str) -> bool {
    words(line).nth(1).is_some() && !words(line).any(is_value) && !has_odd_quotes(line)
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
