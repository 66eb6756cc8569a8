//! An attempt's phases on the clock, and the progress that it reports from them.

use runner::FrontEnd;

use super::master::is_injected;
use super::{Event, Simulation, Step};
use crate::costs::Seconds;
use crate::history::{AttemptIndex, AttemptPhase, AttemptRecord, Locality, PhaseSpan};
use crate::speculator::Report;
use crate::{Millis, NodeId, SECOND};

/// An attempt reports this often, which is 1% of `mapreduce.task.timeout`. It also reports when a
/// phase ends. That is why `map 67%` is such a common sight.
const REPORT_INTERVAL: Millis = 6 * SECOND;
/// Longer than any job may take, and short enough to add up.
const VERY_LONG: Seconds = 1e9;

impl<F: FrontEnd> Simulation<'_, F> {
    pub(super) fn launch(&mut self, index: AttemptIndex) {
        let start = self.now();
        let end = start + self.container_start(self.node_of(index));
        self.attempts[index].phases.push(PhaseSpan {
            phase: AttemptPhase::Start,
            start,
            end,
            progress: (0.0, 0.0),
        });
        self.plan_step(index, Step::JvmIsReady);
    }

    pub(super) fn container_start(&mut self, node: NodeId) -> Millis {
        let (least, most) = self.costs.container_millis;
        let millis = self.random.rand_range(least as u32..most as u32);
        Millis::from(millis * self.cluster.slowness_of(node))
    }

    /// How long some work takes on an attempt's node.
    pub(super) fn duration(&self, index: AttemptIndex, work: Seconds) -> Millis {
        let slowness = f64::from(self.cluster.slowness_of(self.node_of(index)));
        ((work * slowness).min(VERY_LONG) * SECOND as f64).ceil() as Millis
    }

    /// Adds a phase after the last one. At its end, the attempt's progress is `progress`.
    pub(super) fn plan_phase(
        &mut self,
        index: AttemptIndex,
        phase: AttemptPhase,
        work: Seconds,
        progress: f64,
    ) {
        let duration = self.duration(index, work);
        let phases = &mut self.attempts[index].phases;
        let last = *phases.last().expect("it has been launched");
        phases.push(PhaseSpan {
            phase,
            start: last.end,
            end: last.end + duration,
            progress: (last.progress.1, progress),
        });
    }

    /// Output goes to the attempt's own node, and from there to the other replicas.
    pub(super) fn plan_commit(&mut self, index: AttemptIndex, pairs: u64, bytes: u64) {
        let farthest = match self.job.settings.replication.min(self.cluster.nodes) {
            1 => Locality::Node,
            _ if self.cluster.rack_count() == 1 => Locality::Rack,
            _ => Locality::Other,
        };
        let call = self.costs.call_millis as f64 / SECOND as f64;
        let work = self.costs.code(pairs) + self.costs.transfer(bytes, farthest) + call;
        self.plan_phase(index, AttemptPhase::Commit, work, 1.0);
    }

    /// Plans a step for the end of the last phase.
    pub(super) fn plan_step(&mut self, index: AttemptIndex, step: Step) {
        self.agenda
            .at(self.planned_end(index), Event::Attempt(index, step));
    }

    /// Plans the end of an attempt that has just run. If it cannot count, its recording is dropped,
    /// unless an error of its own will fail the job.
    pub(super) fn plan_end(&mut self, index: AttemptIndex) {
        let end = self.planned_end(index);
        let master = self
            .masters
            .last()
            .expect("it launched this")
            .container
            .node;
        let survives = [self.node_of(index), master]
            .iter()
            .all(|&it| self.cluster.is_alive(it, end));
        let result = self.runs.result(index).expect("it has run");
        let (task, error) = (result.task, result.error.as_ref());
        let (has_failed, is_injected) = (error.is_some(), error.is_some_and(is_injected));
        let ends_the_job = self.runs.worker.ends_the_job(result);
        if ends_the_job {
            // More work would only reach the same limit again.
            return self.attempt_ends(index);
        }
        if !survives || is_injected || (has_failed && !self.is_last_chance(task)) {
            self.runs.forget_recording(index);
        }
        self.plan_step(index, Step::Ends);
    }

    fn planned_end(&self, index: AttemptIndex) -> Millis {
        self.attempts[index]
            .phases
            .last()
            .map_or(0, |span| span.end)
    }

    /// Now, or earlier if the attempt's node has died.
    pub(super) fn last_alive(&self, index: AttemptIndex) -> Millis {
        let death = self.attempts[index]
            .node()
            .and_then(|node| self.cluster.death_of(node));
        death.unwrap_or(Millis::MAX).min(self.now())
    }

    /// Drops what was planned and did not happen.
    pub(super) fn cut_phases(&mut self, index: AttemptIndex) {
        let end = self.last_alive(index);
        let phases = &mut self.attempts[index].phases;
        phases.retain(|span| span.start <= end || span.phase == AttemptPhase::Start);
        for span in phases {
            span.end = span.end.min(end).max(span.start);
        }
    }

    /// What the ApplicationMaster last heard from an attempt that has a container.
    pub(super) fn report(&self, index: AttemptIndex) -> Report {
        let (attempt, time) = (&self.attempts[index], self.last_alive(index));
        let span = attempt.phases.iter().rfind(|span| span.start <= time);
        let ready = attempt.phases.first().map_or(time, |start| start.end);
        let has_reported =
            |span: &&PhaseSpan| span.start > ready || time >= ready + REPORT_INTERVAL;
        let Some(span) = span.filter(has_reported) else {
            let at = attempt.launched().unwrap_or(time);
            return Report { at, progress: 0.0 };
        };
        let at = span.start.max(time - (time - ready) % REPORT_INTERVAL);
        let (from, to) = span.progress;
        let progress = from + (to - from) * self.share_done(attempt, span, at);
        Report { at, progress }
    }

    fn share_done(&self, attempt: &AttemptRecord, span: &PhaseSpan, time: Millis) -> f64 {
        if span.phase != AttemptPhase::Copy {
            return span.share_at(time);
        }
        let arrived = attempt
            .fetches
            .iter()
            .filter(|it| !it.has_failed && it.end <= time);
        arrived.count() as f64 / f64::from(self.runs.plan.maps().max(1))
    }

    /// The mean over the maps or over the reduces, where each task is as far as its best attempt.
    pub(super) fn progress(&self, is_map: bool) -> f64 {
        let mut tasks: Vec<_> = self
            .tasks_of(is_map)
            .map(|it| f64::from(it.winner.is_some()))
            .collect();
        for &index in &self.live {
            let task = self.attempts[index].task;
            if task.is_map() == is_map {
                let best = &mut tasks[task.number() as usize];
                *best = best.max(self.report(index).progress);
            }
        }
        tasks.iter().sum::<f64>() / tasks.len().max(1) as f64
    }
}

impl PhaseSpan {
    /// How much of it is over at a time, from 0 to 1.
    pub(super) fn share_at(&self, time: Millis) -> f64 {
        match time {
            _ if time >= self.end => 1.0,
            _ => time.saturating_sub(self.start) as f64 / (self.end - self.start) as f64,
        }
    }
}
