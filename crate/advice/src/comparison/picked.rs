//! The experiments on a job of picks. Picks keep no state and write no files of their own, so only
//! the order of the fetches, the spills and the splits can matter.

use super::{Answer, Contrast, Experiments, compare, is_cluster_fault};
use crate::trial::{self, ReadOnly};
use crate::{Review, groups};

pub fn check(review: &mut Review) {
    let shown = review.shown;
    if shown.history().is_some()
        && groups::is_within_limits(&shown.run)
        && !shown.failure().is_some_and(|it| is_cluster_fault(&it))
        && let Some(difference) = compare(&Answer::of_run(&shown.run, shown.history()), review)
    {
        review.report_difference(difference);
    }
}

impl Experiments for Review<'_> {
    fn without(&self, contrast: Contrast) -> Option<Answer> {
        let fs = ReadOnly(self.shown.fs.clone());
        let mut job = trial::again(self.job);
        if contrast >= Contrast::Splits {
            job.cluster = None;
        }
        let mut picked = job.build(&fs).ok()?;
        if contrast >= Contrast::Spills {
            picked.job.settings.ring.spill_pace = None;
        }
        let outcome = picked.run(&fs).ok()?;
        let is_stopped = outcome.error.is_some_and(|it| it.cause.is_past_limit());
        (!is_stopped).then(|| Answer::of_run(&outcome.run, None))
    }
}
