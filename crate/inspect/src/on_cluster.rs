//! A run on the model cluster.

use cluster::history::{AttemptPhase, LogLine};
use cluster::{History, Millis};
use shuffle::task::{COUNTER_GROUP, Counter, TaskId};

use crate::Inspector;
use crate::lineage::{Lineage, Step, StepId};

impl Inspector {
    /// Adds what happened on the cluster, if the job ran there.
    pub(crate) fn with_history(mut self, history: Option<History>) -> Self {
        self.history = history;
        if self.history().is_some_and(|it| it.unrepeated.is_some()) {
            self.lineage = Lineage::default();
            self.lineage.truncated = true;
            self.rings = None;
        }
        let last_line = self
            .history()
            .filter(|it| it.verdict.is_some())
            .map(|it| self.counters_for_log(it.ended));
        if let Some(history) = &mut self.history {
            history.log.extend(last_line);
        }
        self
    }

    /// The group's name and its counters. The space after the name is Hadoop's.
    pub(crate) fn job_counters(&self) -> Option<(&str, Vec<(&str, i64)>)> {
        let counters = self.history()?.counters.iter();
        let values = counters.map(|&(name, value)| (name, value as i64));
        Some(("Job Counters ", values.collect()))
    }

    /// `None` for a run on the local runner.
    pub fn history(&self) -> Option<&History> {
        self.history.as_ref()
    }

    /// When a step happened on the model's clock. A fetch has its own time. Other steps are spread
    /// evenly over their phase.
    pub(crate) fn clock_at(&self, step: StepId) -> Option<Millis> {
        let (history, task) = (self.history.as_ref()?, self.lineage.task_of(step));
        let mut attempts = history.attempts.iter();
        let attempt = attempts.find(|it| it.task == task.id && it.is_recorded)?;
        if let Step::Fetch { map } = *self.lineage.step(step) {
            let mut fetches = attempt.fetches.iter().filter(|it| !it.has_failed);
            let fetch = fetches.find(|it| history.attempts[it.source].task == TaskId::Map(map));
            return fetch.map(|it| it.end);
        }
        let (early, turn, late) = match task.id {
            TaskId::Map(_) => {
                let last = task.lines.last().max(task.pairs.last());
                (
                    AttemptPhase::Map,
                    last.map(|last| last + 1),
                    AttemptPhase::Sort,
                )
            }
            TaskId::Reduce(_) => (
                AttemptPhase::Sort,
                task.reduces.first().copied(),
                AttemptPhase::Reduce,
            ),
        };
        let turn = turn.unwrap_or(task.steps.end);
        let (phase, steps) = match step < turn {
            true => (early, task.steps.start..turn),
            false => (late, turn..task.steps.end),
        };
        let span = attempt.phases.iter().find(|span| span.phase == phase)?;
        let done = (span.end - span.start) * u64::from(step - steps.start);
        Some(span.start + done / steps.len() as u64)
    }

    /// Only attempts that count have counters, so a job in which none does has only those of the job.
    fn counters_for_log(&self, time: Millis) -> LogLine {
        let run = &self.run;
        let mut groups = Vec::from_iter(self.job_counters());

        let has_reduced = run.reduces.iter().any(|task| task.succeeded);
        let is_reported = |counter| has_reduced || !Counter::is_of_reduces(counter);
        let framework = Counter::reported(run.settings.reducers).iter();
        let framework = framework.filter(|&&(counter, _)| is_reported(counter));
        if run.tasks().any(|task| task.succeeded) {
            let values = framework.map(|&(counter, name)| (name, run.counters.get(counter) as i64));
            groups.push((COUNTER_GROUP, values.collect()));
        }

        let own = self.subject.user_counters(run);
        for group in own.chunk_by(|a, b| a.group == b.group) {
            let values = group.iter().map(|counter| (&*counter.name, counter.value));
            groups.push((&group[0].group, values.collect()));
        }
        LogLine::of_counters(time, &groups)
    }
}
