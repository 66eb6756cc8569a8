//! If a job failed, the finding that explains why is the one to read first.

use inspect::{Failure, Problem};
use picks::BadRecord;

use crate::finding::Content;
use crate::{Advice, Finding, Review, fixes};

pub fn put_first(review: &mut Review) {
    if let Some(failure) = review.own_failure() {
        let found = review.found.drain(..);
        let (causes, others): (Vec<_>, _) = found.partition(|advice| explains(advice, &failure));
        review.found.extend(causes.into_iter().chain(others));
    }
}

fn explains(advice: &Advice, failure: &Failure) -> bool {
    let Problem::BadRecord(problem) = &failure.problem else {
        return fixes::explains_failure(&advice.finding);
    };
    let line = failure.line.as_ref();
    match &advice.finding {
        Finding::NotUtf8 {
            looks_like: Content::OtherCharset,
            ..
        } => match problem {
            BadRecord::NotUtf8 { .. } => true,
            _ => line.is_some_and(|line| line.text.contains('\u{fffd}')),
        },
        // No line of such a file is text.
        Finding::NotUtf8 { file, .. } => line.is_none_or(|line| line.file == *file),
        Finding::ByteOrderMark { .. } => line.is_some_and(|line| line.text.contains('\u{feff}')),
        Finding::FormattedNumber { .. } | Finding::ThousandsPoint { .. } => true,
        other => fixes::explains_failure(other),
    }
}
