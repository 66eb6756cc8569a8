//! The ApplicationMaster: it makes attempts, asks for their containers, and decides which one counts.

use std::collections::HashMap;

use hadoop_io::{Cause, ClusterFault, Fault};
use runner::{FrontEnd, TaskError};
use shuffle::task::TaskId;

use super::nodes::role_of;
use super::{Event, HEARTBEAT, MasterState, Simulation};
use crate::Millis;
use crate::history::{AttemptEnding, AttemptIndex, AttemptReason, AttemptRecord, Hold};
use crate::ramp::{Demand, Situation};
use crate::speculator::{self, Candidate, Field};
use crate::yarn::{Priority, Request};

/// Each life of the ApplicationMaster has this many numbers for a task's attempts.
const NUMBERS_PER_MASTER: u32 = 1000;

pub(super) struct TaskState {
    pub id: TaskId,
    /// The attempt that has succeeded.
    pub winner: Option<AttemptIndex>,
    next_number: u32,
    failures: u32,
    /// How long its first success took.
    duration: Option<Millis>,
}

impl TaskState {
    pub fn new(id: TaskId) -> Self {
        Self {
            id,
            winner: None,
            next_number: 0,
            failures: 0,
            duration: None,
        }
    }
}

/// Whether the cluster's spec asked for this failure.
pub(super) fn is_injected<Thrown>(error: &TaskError<Thrown>) -> bool {
    matches!(
        &error.cause,
        Cause::Engine(Fault::Cluster {
            fault: ClusterFault::Stopped
        })
    )
}

/// Starting attempts.
impl<F: FrontEnd> Simulation<'_, F> {
    /// A second ApplicationMaster keeps the tasks that the first has finished.
    pub(super) fn master_starts(&mut self, life: usize) {
        self.master = MasterState::Running;
        self.masters[life].started = Some(self.now());
        let most = self.cluster.node_memory_mb;
        let reason = if life == 0 {
            AttemptReason::First
        } else {
            AttemptReason::NewMaster
        };
        for place in 0..self.tasks.len() {
            let task = &mut self.tasks[place];
            (task.next_number, task.failures) = (life as u32 * NUMBERS_PER_MASTER, 0);
            let id = task.id;
            self.replace(id, reason);
            let (role, asked) = (role_of(id), self.job.settings.of(id).memory_mb);
            if asked > most && self.result.is_none() {
                self.give_up(ClusterFault::ContainerTooLarge { role, asked, most }.into());
            }
        }
        self.end_if_done();
        self.master_reports(life);
    }

    pub(super) fn master_reports(&mut self, life: usize) {
        self.agenda.after(HEARTBEAT, Event::MasterReports(life));
        for index in self.live_where(|it| it.container.is_some() && it.launched().is_none()) {
            self.launch(index);
        }
        self.share_with_reducers();
        if self.now() >= self.next_speculation {
            self.speculate(true);
            self.speculate(false);
        }
    }

    /// Makes an attempt at a task, unless it is finished.
    pub(super) fn replace(&mut self, task: TaskId, reason: AttemptReason) {
        if self.task(task).winner.is_none() && self.master == MasterState::Running {
            self.add_attempt(task, reason);
        }
    }

    fn add_attempt(&mut self, task: TaskId, reason: AttemptReason) {
        let (index, now) = (self.attempts.len(), self.now());
        let state = self.task(task);
        let attempt = AttemptRecord::new(task, state.next_number, reason, now);
        state.next_number += 1;
        self.attempts.push(attempt);
        self.live.insert(index);
        if task.is_map() {
            self.request(index);
        }
    }

    /// A map that replaces another, or whose task has failed before, is urgent and takes any node.
    fn request(&mut self, index: AttemptIndex) {
        let AttemptRecord { task, reason, .. } = self.attempts[index];
        let is_urgent =
            matches!(reason, AttemptReason::Replaces { .. }) || self.task(task).failures > 0;
        let (priority, hosts) = match task {
            TaskId::Reduce(_) => (Priority::Reduce, Vec::new()),
            TaskId::Map(_) if is_urgent => (Priority::UrgentMap, Vec::new()),
            TaskId::Map(map) => (Priority::Map, self.input.split_hosts[map as usize].clone()),
        };
        self.attempts[index].requested = Some(self.now());
        self.yarn.request(Request {
            attempt: index,
            priority,
            memory_mb: self.container_mb(task),
            hosts,
        });
    }

    fn share_with_reducers(&mut self) {
        let situation = self.situation();
        let (allowed, hold) = match situation.reducers_to_kill() {
            Some(count) => {
                self.preempt(count as usize);
                (0, Hold::MapsFirst)
            }
            None => self.ramp.allowed_requests(&situation),
        };
        let waiting = self.live_where(|it| !it.task.is_map() && it.container.is_none());
        let now = self.now();
        for (place, index) in (0..).zip(waiting) {
            let attempt = &mut self.attempts[index];
            if place < allowed {
                if attempt.requested.is_none() {
                    self.request(index);
                }
            } else if attempt.requested.take().is_some()
                || attempt.holds.last().is_none_or(|last| last.1 != hold)
            {
                attempt.holds.push((now, hold));
                self.yarn.withdraw(index);
            }
        }
    }

    /// Kills the reducers that have done the least.
    fn preempt(&mut self, count: usize) {
        let mut reducers = self.live_where(|it| !it.task.is_map() && it.container.is_some());
        reducers.sort_by(|&a, &b| self.report(a).progress.total_cmp(&self.report(b).progress));
        for earlier in reducers.into_iter().take(count) {
            self.end(earlier, AttemptEnding::Preempted);
            self.replace(
                self.attempts[earlier].task,
                AttemptReason::Replaces { earlier },
            );
        }
    }

    fn situation(&self) -> Situation {
        let demand = |kind: TaskId| {
            let attempts = self
                .live_attempts()
                .filter(|it| it.task.is_map() == kind.is_map());
            let (assigned, waiting): (Vec<_>, Vec<_>) =
                attempts.partition(|it| it.container.is_some());
            Demand {
                memory_mb: self.container_mb(kind),
                requested: waiting.iter().filter(|it| it.requested.is_some()).count() as u32,
                assigned: assigned.len() as u32,
            }
        };
        let waiting_maps = self
            .live_attempts()
            .filter(|it| it.task.is_map() && it.container.is_none());
        let oldest = waiting_maps.filter_map(|it| it.requested).min();
        Situation {
            maps: demand(TaskId::Map(0)),
            reduces: demand(TaskId::Reduce(0)),
            headroom_mb: self.yarn.headroom_mb(),
            total_maps: self.runs.plan.maps(),
            finished_maps: self.tasks_of(true).filter(|it| it.winner.is_some()).count() as u32,
            longest_wait: oldest.map_or(0, |oldest| self.now() - oldest),
        }
    }

    /// Nothing is speculated while attempts of its kind still wait for containers.
    fn speculate(&mut self, is_map: bool) {
        let kind = if is_map {
            self.job.settings.maps
        } else {
            self.job.settings.reduces
        };
        let running = self.live_where(|it| it.task.is_map() == is_map);
        let launches: Option<Vec<_>> = running
            .iter()
            .map(|&it| self.attempts[it].launched())
            .collect();
        let Some(launches) = launches.filter(|_| kind.is_speculative) else {
            return;
        };
        let mut attempts_at = HashMap::<TaskId, u32>::new();
        for &index in &running {
            *attempts_at.entry(self.attempts[index].task).or_default() += 1;
        }
        let candidates: Vec<_> = (running.iter().zip(launches))
            .filter(|&(&index, _)| attempts_at[&self.attempts[index].task] == 1)
            .map(|(&attempt, launched)| Candidate {
                attempt,
                launched,
                report: self.report(attempt),
            })
            .collect();
        let field = Field {
            tasks: self.tasks_of(is_map).count(),
            durations: self.tasks_of(is_map).filter_map(|it| it.duration).collect(),
            speculating: attempts_at.len() - candidates.len(),
            candidates,
        };
        if let Some((slow, reason)) = field.straggler(self.now()) {
            self.add_attempt(self.attempts[slow].task, reason);
            self.next_speculation = self.now() + speculator::REST;
        }
    }
}

/// Ending attempts.
impl<F: FrontEnd> Simulation<'_, F> {
    /// An attempt has come to the end of its work. The first to do so without an error commits.
    pub(super) fn attempt_ends(&mut self, index: AttemptIndex) {
        let ends_the_job = self
            .runs
            .result(index)
            .is_some_and(|it| self.runs.worker.ends_the_job(it));
        match self.runs.commit(index, self.attempts[index].number) {
            Some(error) => self.fail(index, error, ends_the_job),
            None => self.succeed(index),
        }
    }

    fn succeed(&mut self, index: AttemptIndex) {
        self.end(index, AttemptEnding::Succeeded);
        let AttemptRecord { task, ended, .. } = self.attempts[index];
        let duration = self.attempts[index].launched().map(|start| ended - start);
        let state = self.task(task);
        state.winner = Some(index);
        state.duration = state.duration.or(duration);
        for rival in self.live_at(task) {
            self.end(rival, AttemptEnding::Beaten { by: index });
        }
        if task.is_map() {
            self.announced.push(index);
        }
        self.end_if_done();
    }

    pub(super) fn fail(
        &mut self,
        index: AttemptIndex,
        error: TaskError<F::Thrown>,
        ends_the_job: bool,
    ) {
        let AttemptRecord { task, number, .. } = self.attempts[index];
        let text = self.diagnostics(&error.cause);
        self.end(
            index,
            AttemptEnding::Failed {
                error: text.clone(),
                is_injected: is_injected(&error),
            },
        );
        if ends_the_job || self.is_last_chance(task) {
            self.result = Some(Err(error));
            return;
        }
        self.task(task).failures += 1;
        self.log.retry(self.now(), task, number, &text);
        // A rival that has a container serves as the next try.
        if self
            .live_where(|it| it.task == task && it.container.is_some())
            .is_empty()
        {
            self.replace(task, AttemptReason::Replaces { earlier: index });
        }
    }

    /// Whether one more failure would fail the task, and so the job.
    pub(super) fn is_last_chance(&mut self, task: TaskId) -> bool {
        self.task(task).failures + 1 >= self.job.settings.of(task).max_attempts
    }

    pub(super) fn end_all(&mut self, ending: AttemptEnding) {
        for index in self.live_where(|_| true) {
            self.end(index, ending.clone());
        }
    }

    pub(super) fn end(&mut self, index: AttemptIndex, ending: AttemptEnding) {
        self.live.remove(&index);
        self.copiers.remove(&index);
        self.yarn.withdraw(index);
        if ending != AttemptEnding::Succeeded {
            self.interrupt_reduce(index);
            self.runs.abort(index, self.attempts[index].number);
        }
        self.cut_phases(index);
        let now = self.now();
        let attempt = &mut self.attempts[index];
        (attempt.ending, attempt.ended) = (Some(ending), now);
        if let Some(container) = attempt.container {
            self.yarn.release(container);
        }
    }

    fn end_if_done(&mut self) {
        if self.tasks.iter().all(|task| task.winner.is_some()) {
            self.result = Some(Ok(()));
        }
    }
}

/// Looking things up.
impl<F: FrontEnd> Simulation<'_, F> {
    pub(super) fn container_mb(&self, task: TaskId) -> u32 {
        self.job.container_mb(self.job.settings.of(task).memory_mb)
    }

    pub(super) fn task_of(&mut self, index: AttemptIndex) -> &mut TaskState {
        self.task(self.attempts[index].task)
    }

    fn task(&mut self, id: TaskId) -> &mut TaskState {
        let earlier = if id.is_map() {
            0
        } else {
            self.runs.plan.maps()
        };
        &mut self.tasks[(earlier + id.number()) as usize]
    }

    pub(super) fn tasks_of(&self, is_map: bool) -> impl Iterator<Item = &TaskState> {
        self.tasks.iter().filter(move |it| it.id.is_map() == is_map)
    }

    fn live_attempts(&self) -> impl Iterator<Item = &AttemptRecord> {
        self.live.iter().map(|&index| &self.attempts[index])
    }

    pub(super) fn live_at(&self, task: TaskId) -> Vec<AttemptIndex> {
        self.live_where(|attempt| attempt.task == task)
    }

    fn live_where(&self, test: impl Fn(&AttemptRecord) -> bool) -> Vec<AttemptIndex> {
        let live = self.live.iter().copied();
        live.filter(|&index| test(&self.attempts[index])).collect()
    }
}
