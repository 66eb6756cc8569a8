//! The experiments on a streaming job. They run only if its commands are safe to repeat.

use hadoop_io::Cause;
use inspect::{Inspector, Problem};
use streaming::{Options, StreamingJob, StreamingProblem};

use super::{Answer, Contrast, Experiments, compare, is_cluster_fault};
use crate::trial::{NO_OUTPUT, ReadOnly};
use crate::{Review, rerun};

const MAX_BYTES: u64 = 256 << 10;
/// Each task starts a process.
const MAX_TASKS: usize = 16;

pub fn check(review: &mut Review, job: &StreamingJob) {
    let shown = review.shown;
    let run = &shown.run;
    let stored: u64 = run.splits.iter().map(|split| split.length()).sum();
    let is_explained = shown.failure().is_some_and(|failure| {
        is_cluster_fault(&failure)
            || matches!(&failure.problem, Problem::Streaming(problem) if is_our_limit(problem))
    });
    if shown.history().is_some()
        && !is_explained
        && stored.max(rerun::bytes_read(run)) <= MAX_BYTES
        && run.splits.len() + run.settings.reducers as usize <= MAX_TASKS
        && let Some(difference) = compare(
            &Answer::of_run(run, shown.history()),
            &Variants { shown, job },
        )
    {
        review.report_difference(difference);
    }
}

struct Variants<'a> {
    shown: &'a Inspector,
    job: &'a StreamingJob,
}

impl Experiments for Variants<'_> {
    fn without(&self, contrast: Contrast) -> Option<Answer> {
        let fs = &ReadOnly(self.shown.fs.clone());
        let mut options = Options {
            output: NO_OUTPUT.into(),
            ..self.job.options.clone()
        };
        let mut cluster = Some(self.job.cluster.as_ref()?.cluster.clone());
        if contrast >= Contrast::Attempts {
            cluster = cluster.map(super::without_faults);
            for (property, value) in super::ONE_ATTEMPT {
                options.properties.set(property.name, value);
            }
        }
        let local = self.job.variant(options.clone(), None, fs)?.ok()?;
        let mut variant = match contrast >= Contrast::Names {
            true => self.job.variant(options, None, fs)?.ok()?,
            false => self.job.variant(options, cluster, fs)?.ok()?,
        };
        variant.fetches_in_order = true;
        if contrast >= Contrast::TaskOrder {
            variant.cluster = None;
        }
        if contrast >= Contrast::Spills {
            variant.job.settings.ring.spill_pace = None;
        }
        if contrast >= Contrast::Splits {
            variant.job.settings = local.job.settings;
        }

        let plan = variant.job.submit(fs).ok()?;
        if plan.splits.len() > MAX_TASKS {
            return None;
        }
        let (outcome, history) = variant.run(plan, fs, &|_| {}).ok()?;
        let is_stopped = outcome.error.is_some_and(|error| match error.cause {
            Cause::Thrown(problem) => is_our_limit(&problem),
            Cause::Engine(hadoop_io::Fault::Cluster { .. }) => true,
            cause => cause.is_past_limit(),
        });
        (!is_stopped).then(|| Answer::of_run(&outcome.run, history.as_ref()))
    }
}

fn is_our_limit(problem: &StreamingProblem) -> bool {
    matches!(
        problem,
        StreamingProblem::CommandSilent { .. } | StreamingProblem::CommandFlooded { .. }
    )
}
