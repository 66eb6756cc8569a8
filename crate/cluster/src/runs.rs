//! The attempts that have really run, and which of them the observer keeps.
//!
//! The views show one attempt at each task. That is the first one which can count. A later attempt
//! normally does exactly the same work, so the recording fits it too.

use std::collections::{BTreeMap, HashMap};

use hadoop_io::ClusterFault;
use runner::{
    Attempt, AttemptSpec, FrontEnd, Outcome, Plan, Progress, Scheduler, TaskError, TaskSpec,
    TaskState, UsageByTask, Worker,
};
use shuffle::merge::MapOutput;
use shuffle::ring::RingMemory;
use shuffle::task::TaskId;

use crate::history::{AttemptIndex, AttemptRecord};

pub(crate) struct Runs<'a, F: FrontEnd> {
    pub plan: &'a Plan,
    pub worker: &'a Worker<'a, F>,
    on_progress: &'a dyn Fn(Progress),
    memory: RingMemory,
    usage: UsageByTask,
    results: BTreeMap<AttemptIndex, Attempt<F::Thrown>>,
    recorded: HashMap<TaskId, AttemptIndex>,
    pub unrepeated: Option<TaskId>,
}

impl<'a, F: FrontEnd> Runs<'a, F> {
    pub fn new(
        plan: &'a Plan,
        worker: &'a Worker<'a, F>,
        on_progress: &'a dyn Fn(Progress),
    ) -> Self {
        let runs = Self {
            plan,
            worker,
            on_progress,
            memory: RingMemory::default(),
            usage: UsageByTask::default(),
            results: BTreeMap::new(),
            recorded: HashMap::new(),
            unrepeated: None,
        };
        runs.report(TaskId::Map(0), TaskState::Started);
        runs
    }

    /// Runs an attempt now. The observer sees it if it has no other attempt at that task.
    pub fn run(
        &mut self,
        index: AttemptIndex,
        task: TaskId,
        attempt: AttemptSpec,
        maps: &[MapOutput],
    ) {
        let spec = match task {
            TaskId::Map(number) => TaskSpec::Map {
                number,
                split: self.plan.splits[number as usize].clone(),
            },
            TaskId::Reduce(number) => TaskSpec::Reduce { number },
        };
        let is_watched = self.unrepeated.is_none() && !self.recorded.contains_key(&task);
        if is_watched {
            self.recorded.insert(task, index);
        }
        self.pause_observer(!is_watched);
        let mut result = (self.worker).run_attempt(&spec, attempt, maps, &mut self.memory, &|_| {});
        self.pause_observer(true);
        self.usage.add(&mut result, self.plan.settings.reducers);
        self.report(task, TaskState::Ended);
        self.results.insert(index, result);
    }

    /// For the attempt that has just run, once it is clear that it will not count. The observer
    /// then takes the next attempt at its task.
    pub fn forget_recording(&mut self, index: AttemptIndex) {
        if self.is_recorded(index) {
            self.recorded.remove(&self.results[&index].task);
            self.worker.observer.inspect(|it| it.forget_attempt());
        }
    }

    pub fn is_recorded(&self, index: AttemptIndex) -> bool {
        self.result(index)
            .is_some_and(|result| self.recorded.get(&result.task) == Some(&index))
    }

    /// `None` if it has not run, or has been dropped.
    pub fn result(&self, index: AttemptIndex) -> Option<&Attempt<F::Thrown>> {
        self.results.get(&index)
    }

    /// Commits an attempt that has run to its end, unless it has failed. Returns the error of either.
    pub fn commit(&mut self, index: AttemptIndex, number: u32) -> Option<TaskError<F::Thrown>> {
        let result = self.results.get_mut(&index).expect("it has run");
        if result.error.is_none() {
            self.worker.commit(result, number);
        }
        if let Some(error) = result.error.take() {
            return Some(error);
        }
        let result = &self.results[&index];
        let recorded = self.recorded.get(&result.task).map(|it| &self.results[it]);
        if !recorded.is_some_and(|recorded| is_same_work(recorded, result)) {
            self.unrepeated.get_or_insert(result.task);
        }
        None
    }

    /// For an attempt that has ended without success, whether or not it ran.
    pub fn abort(&mut self, index: AttemptIndex, number: u32) {
        if let Some(result) = self.result(index) {
            self.worker.abort(result.task, number);
        }
        if !self.is_recorded(index) {
            self.results.remove(&index);
        }
    }

    /// Gives the scheduler the attempt that counts for each task, or else the recorded one.
    pub fn conclude(
        mut self,
        attempts: &[AttemptRecord],
        error: Option<TaskError<F::Thrown>>,
    ) -> Outcome<F::Thrown> {
        let counted = attempts.iter().zip(0..).filter(|(it, _)| it.counts);
        let counted: HashMap<_, _> = counted.map(|(it, index)| (it.task, index)).collect();
        let attempt_at = |task| {
            if let Some(index) = counted.get(&task) {
                return self.results.remove(index);
            }
            let mut attempt = self.results.remove(self.recorded.get(&task)?)?;
            attempt.error = Some(TaskError {
                task,
                cause: ClusterFault::Stopped.into(),
                line: None,
            });
            Some(attempt)
        };
        Scheduler::new(self.plan.clone()).conclude(attempt_at, error)
    }

    fn pause_observer(&self, is_paused: bool) {
        self.worker.observer.inspect(|it| it.set_paused(is_paused));
    }

    /// This is the progress of the real work, for someone who waits for it.
    fn report(&self, task: TaskId, state: TaskState) {
        let (maps, reducers) = (self.plan.maps(), self.plan.settings.reducers);
        let done_maps = self.recorded.keys().filter(|task| task.is_map()).count() as u32;
        let done_reduces = self.recorded.len() as u32 - done_maps;
        (self.on_progress)(Progress {
            task,
            state,
            maps,
            reducers,
            map_percent: done_maps * 100 / maps.max(1),
            reduce_percent: done_reduces * 100 / reducers.max(1),
        });
    }
}

/// Whether a recording of one is a recording of the other.
fn is_same_work<Thrown>(a: &Attempt<Thrown>, b: &Attempt<Thrown>) -> bool {
    let bytes = |attempt: &Attempt<Thrown>| attempt.map_output().map(|output| output.file.to_vec());
    std::ptr::eq(a, b)
        || (a.counters == b.counters
            && a.log.fetches == b.log.fetches
            && a.log.output_bytes == b.log.output_bytes
            && bytes(a) == bytes(b))
}
