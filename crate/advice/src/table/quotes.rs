//! A quoted cell that holds a line break. Hadoop cuts its input at every line end, so the rest of the cell would pass
//! for a record. The mapper fails on such a line, unless its filter has dropped it.

use std::ops::ControlFlow;
use std::rc::Rc;

use engine::input::Position;
use engine::writable::Stock;
use picks::{InputFormatPick, JobFile, MapperPick};

use super::{Diagnosis, Spotted};
use crate::trial::{draft, fold_records, fold_values};
use crate::{Finding, Review};

pub fn left_open(job: &JobFile, column: usize) -> Diagnosis {
    (Finding::OpenQuote { column: column as u64, is_dropped: false }, as_csv(job))
}

/// The other formats give the mapper something else than the whole line.
fn as_csv(job: &JobFile) -> Option<Box<JobFile>> {
    use InputFormatPick::{CombineText, NLine, Text};
    let mut fix = draft(job);
    fix.input_format = InputFormatPick::Csv { separator: None };
    matches!(job.input_format, Text {} | CombineText {} | NLine {}).then_some(fix)
}

struct Search {
    separator: Option<String>,
    /// The first line that leaves a quote open, and that column.
    found: Option<(u64, usize)>,
}

/// A dropped line may be a comment with a stray quote. It is a record only if reading the file as CSV works, and
/// gives other pairs.
pub fn in_dropped_line(review: &Review, file: &Rc<str>) -> Option<Spotted> {
    let (job, fs) = (review.job, &*review.shown.fs);
    let MapperPick::Fields { separator, filter: Some(_), .. } = &job.mapper else { return None };
    let fix = as_csv(job).filter(|_| job.mapper.has_cells())?;
    let visit = |search: &mut Search, bytes: &[u8], at: Position| {
        let open = || picks::open_quote(search.separator.as_deref(), &jvm::string::decode(bytes));
        search.found = bytes.contains(&b'"').then(open).flatten().map(|column| (at.start, column));
        if search.found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let (start, column) =
        fold_records(job, fs, file, Search { separator: separator.clone(), found: None }, visit).found?;
    let count = |pairs: &mut u64, _: &[Stock]| {
        *pairs += 1;
        ControlFlow::Continue(())
    };
    let pairs = |job| {
        let (pairs, ended) = fold_values(job, fs, file, 0, count);
        ended.is_ok().then_some(pairs)
    };
    let finding = Finding::OpenQuote { column: column as u64, is_dropped: true };
    (Some(pairs(&fix)?) != pairs(job)).then(|| Spotted { start, finding, fix: Some(fix.clone()) })
}
