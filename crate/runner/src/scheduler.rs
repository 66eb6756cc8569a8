//! Deciding which task runs next, and putting the attempts together.
//!
//! 1. The maps are handed out in order. Any number of them may run at the same time.
//! 2. Attempts may end in any order, but they are _accepted_ in task order. So the job's first
//!    error, and the task at which it reaches a limit, do not depend on timing.
//! 3. When every map has succeeded, the reduces are handed out.
//!
//! As on Hadoop's local runner, the other tasks of a phase still run after one has failed. After a
//! limit nothing more runs, since more work would only reach that limit again.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use hadoop_io::fs::{FileSystem, MemoryFs};
use shuffle::merge::MapOutput;
use shuffle::ring::RingMemory;
use shuffle::task::{Counters, TaskId};

use crate::limits::Usage;
use crate::progress::Phase;
use crate::{
    Attempt, FrontEnd, Outcome, Plan, Progress, Run, TaskError, TaskReport, TaskSpec, TaskState,
    Worker,
};

/// Runs all of a job's tasks on this thread, one after another.
pub fn run_in_turn<F: FrontEnd>(
    plan: Plan,
    worker: &Worker<F>,
    on_progress: &dyn Fn(Progress),
) -> Outcome<F::Thrown> {
    let scheduler = RefCell::new(Scheduler::new(plan));
    let mut memory = RingMemory::default();
    let next_task = || scheduler.borrow_mut().next_task();
    while let Some(spec) = next_task() {
        Scheduler::run_here(&scheduler, &spec, worker, &mut memory, on_progress);
    }
    scheduler.into_inner().finish()
}

pub struct Scheduler<Thrown> {
    plan: Plan,
    /// In task order, which has the maps and then the reduces.
    accepted: Vec<TaskReport>,
    /// The later tasks that have been handed out, in order. One that is still running is `None`.
    waiting: VecDeque<Option<Attempt<Thrown>>>,
    local: MemoryFs,
    map_outputs: Rc<Vec<MapOutput>>,
    usage: Usage,
    error: Option<TaskError<Thrown>>,
    is_past_limit: bool,
    map_phase: Phase,
    /// Set once every map has succeeded.
    reduce_phase: Option<Phase>,
}

impl<Thrown> Scheduler<Thrown> {
    pub fn new(plan: Plan) -> Self {
        let mut scheduler = Self {
            map_phase: Phase::new(plan.input_bytes.clone()),
            reduce_phase: None,
            plan,
            accepted: Vec::new(),
            waiting: VecDeque::new(),
            local: MemoryFs::default(),
            map_outputs: Rc::default(),
            usage: Usage::default(),
            error: None,
            is_past_limit: false,
        };
        scheduler.start_reduces_if_ready();
        scheduler
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Returns `None` if no task can start now. Ask again when a running task has ended.
    pub fn next_task(&mut self) -> Option<TaskSpec> {
        let handed_out = (self.accepted.len() + self.waiting.len()) as u32;
        if self.is_past_limit || handed_out == self.known_tasks() {
            return None;
        }
        self.waiting.push_back(None);
        Some(match self.task_at(handed_out) {
            TaskId::Map(number) => TaskSpec::Map {
                number,
                split: self.plan.splits[number as usize].clone(),
            },
            TaskId::Reduce(number) => TaskSpec::Reduce { number },
        })
    }

    /// Notes how much a running task has done. Returns whether a percentage has changed.
    pub fn advance(&mut self, task: TaskId, amount: u64) -> bool {
        self.phase_of(task).advance(task.number(), amount)
    }

    /// Takes in the attempt at a task that was handed out.
    pub fn complete(&mut self, attempt: Attempt<Thrown>) {
        let task = attempt.task;
        self.phase_of(task)
            .end(task.number(), attempt.error.is_none());
        let place = self.place_of(task) as usize - self.accepted.len();
        self.waiting[place] = Some(attempt);
        while !self.is_past_limit
            && let Some(attempt) = self.waiting.front_mut().and_then(Option::take)
        {
            self.waiting.pop_front();
            self.accept(attempt);
        }
        self.start_reduces_if_ready();
    }

    /// Whether the job needs nothing more of its maps.
    pub fn are_maps_over(&self) -> bool {
        self.is_past_limit || self.accepted.len() >= self.plan.splits.len()
    }

    /// Whether the job has its result. After a limit, tasks that still run can be dropped.
    pub fn is_finished(&self) -> bool {
        self.is_past_limit || self.accepted.len() as u32 == self.known_tasks()
    }

    pub fn progress(&self, task: TaskId, state: TaskState) -> Progress {
        let reduces = self.reduce_phase.as_ref();
        Progress {
            task,
            state,
            maps: self.plan.maps(),
            reducers: self.plan.settings.reducers,
            map_percent: if reduces.is_some() {
                100
            } else {
                self.map_phase.percent()
            },
            reduce_percent: reduces.map_or(0, Phase::percent),
        }
    }

    /// Runs a task on this thread, and takes in its attempt. The scheduler is not borrowed while
    /// `on_progress` is called, so that callback can hand out other tasks.
    pub fn run_here<F: FrontEnd<Thrown = Thrown>>(
        scheduler: &RefCell<Self>,
        spec: &TaskSpec,
        worker: &Worker<F>,
        memory: &mut RingMemory,
        on_progress: &dyn Fn(Progress),
    ) {
        let task = spec.id();
        let report = |state| {
            let progress = scheduler.borrow().progress(task, state);
            on_progress(progress);
        };
        let on_amount = |amount| {
            let has_changed = scheduler.borrow_mut().advance(task, amount);
            if has_changed {
                report(TaskState::Running);
            }
        };

        report(TaskState::Started);
        let maps = match task {
            TaskId::Map(_) => Rc::default(),
            TaskId::Reduce(_) => scheduler.borrow().map_outputs.clone(),
        };
        let attempt = worker.run_and_commit(spec, &maps, memory, &on_amount);
        let ends_the_job = worker.ends_the_job(&attempt);
        scheduler.borrow_mut().complete(attempt);
        scheduler.borrow_mut().is_past_limit |= ends_the_job;
        report(TaskState::Ended);
    }

    /// Ends a job whose tasks were run by another policy, which has chosen an attempt for each one
    /// that ran. `error` is why it gave up, if it did.
    pub fn conclude(
        mut self,
        mut attempt_at: impl FnMut(TaskId) -> Option<Attempt<Thrown>>,
        error: Option<TaskError<Thrown>>,
    ) -> Outcome<Thrown> {
        let maps = self.plan.maps();
        let tasks = (0..maps + self.plan.settings.reducers).map(|place| self.task_at(place));
        let mut attempts: Vec<_> = tasks.map(|task| (task, attempt_at(task))).collect();
        let has_reduces = error.as_ref().is_none_or(|error| !error.task.is_map())
            || attempts[maps as usize..].iter().any(|(_, it)| it.is_some());
        if !has_reduces {
            attempts.truncate(maps as usize);
        }
        self.error = error;
        for (task, attempt) in attempts {
            match attempt {
                Some(attempt) => self.accept(attempt),
                None => self.accepted.push(TaskReport::not_run(task)),
            }
        }
        self.into_outcome()
    }

    /// The run's output is still empty. Filling it is the work of the job's committer, such as
    /// [`Run::commit`].
    pub fn finish(mut self) -> Outcome<Thrown> {
        assert!(self.is_finished(), "a task has not ended");
        for place in self.accepted.len() as u32..self.known_tasks() {
            self.accepted.push(TaskReport::not_run(self.task_at(place)));
        }
        self.into_outcome()
    }

    fn into_outcome(mut self) -> Outcome<Thrown> {
        let counters = Counters::default();
        for task in self.accepted.iter().filter(|task| task.succeeded) {
            counters.add_all(&task.counters);
        }
        let reduces = self.accepted.split_off(self.plan.splits.len());
        let run = Run {
            settings: self.plan.settings,
            splits: self.plan.splits,
            maps: self.accepted,
            reduces,
            local: self.local,
            outputs: Vec::new(),
            counters,
            failed: self.error.as_ref().map(|error| error.task),
        };
        Outcome {
            run,
            error: self.error,
        }
    }

    fn accept(&mut self, mut attempt: Attempt<Thrown>) {
        self.usage += Usage::of(&attempt.log, &attempt.files);
        self.is_past_limit |= self
            .usage
            .enforce(&mut attempt, self.plan.settings.reducers);
        Rc::make_mut(&mut self.map_outputs).extend(attempt.map_output());

        let Attempt {
            task,
            counters,
            log,
            files,
            error,
        } = attempt;
        for (path, file) in files.local {
            self.local.create(&path, file);
        }
        self.accepted.push(TaskReport {
            id: task,
            succeeded: error.is_none(),
            counters,
            log,
            outputs: files.outputs,
        });
        if let Some(error) = error {
            self.is_past_limit |= error.cause.is_past_limit();
            self.error.get_or_insert(error);
        }
    }

    fn start_reduces_if_ready(&mut self) {
        let are_maps_done = self.accepted.len() == self.plan.splits.len() && self.error.is_none();
        if !are_maps_done || self.reduce_phase.is_some() {
            return;
        }
        let mut records = vec![0; self.plan.settings.reducers as usize];
        let map_outputs = self
            .accepted
            .iter()
            .filter_map(|map| map.log.merged_files.last());
        for segment in map_outputs.flat_map(|file| &file.segments) {
            records[segment.partition as usize] += segment.records;
        }
        self.reduce_phase = Some(Phase::new(records));
    }

    /// The maps, and also the reduces once it is known that they will run.
    fn known_tasks(&self) -> u32 {
        match self.reduce_phase {
            Some(_) => self.plan.maps() + self.plan.settings.reducers,
            None => self.plan.maps(),
        }
    }

    fn task_at(&self, place: u32) -> TaskId {
        match place.checked_sub(self.plan.maps()) {
            None => TaskId::Map(place),
            Some(number) => TaskId::Reduce(number),
        }
    }

    fn place_of(&self, task: TaskId) -> u32 {
        match task {
            TaskId::Map(number) => number,
            TaskId::Reduce(number) => self.plan.maps() + number,
        }
    }

    fn phase_of(&mut self, task: TaskId) -> &mut Phase {
        match task {
            TaskId::Map(_) => &mut self.map_phase,
            TaskId::Reduce(_) => self
                .reduce_phase
                .as_mut()
                .expect("the reduce was handed out"),
        }
    }
}
