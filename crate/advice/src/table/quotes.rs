//! A quoted cell that holds a line break. The mapper stops cutting at the last column that it reads, so it can miss
//! the open quote, and take the rest of the cell for a record.

use std::rc::Rc;

use engine::input::LineReader;
use picks::{BadRecord, JobFile, MapperPick, Slot};

use super::sample::has_odd_quotes;
use crate::trial::map_line;
use crate::{Finding, Review};

/// Warns of the first such cell within `limit` bytes, and returns whether there is one. Skipping would not cure it.
pub fn check(review: &mut Review, file: &Rc<str>, limit: u64) -> bool {
    let Ok(mut reader) = LineReader::open(&*review.shown.fs, file, 0) else { return false };
    while matches!(reader.advance(), Ok(true)) && reader.start() < limit {
        if let Some(problem) = left_open(review.job, reader.text()) {
            let record = review.line_at(file, reader.start());
            review.warn(Slot::Mapper, Finding::OddLine { problem }).at(record);
            return true;
        }
    }
    false
}

fn left_open(job: &JobFile, line: &[u8]) -> Option<BadRecord> {
    // What is cut at blanks may be prose, whose quotes run over lines as a matter of course.
    let MapperPick::Fields { separator: Some(separator), .. } = &job.mapper else { return None };
    let line = str::from_utf8(line).ok().filter(|line| has_odd_quotes(line))?;
    picks::broken_quote(separator, line).filter(|_| map_line(job, line) != Some(0))
}
