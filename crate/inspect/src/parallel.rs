//! A job file whose maps may run on several threads that share no memory.
//!
//! One thread has the [`RunningJob`], which holds the scheduler. Each other thread has a
//! [`MapWorker`] for the same job file and input. The caller carries specs and attempts between
//! them:
//!
//! ```text
//!   RunningJob::next_map ── TaskSpec ──► MapWorker::run
//!   RunningJob::complete ◄── PackedAttempt and its files ──┘
//!   RunningJob::finish       runs the reduces, once `has_all_maps`
//! ```
//!
//! On the model cluster no map is handed out, and `finish` runs the whole job.
//!
//! The result is the one that a single thread gives. So is the recording, as long as the caller
//! uses [`RunningJob::run_here`] for every map while the job [is watched](RunningJob::is_watched).

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use hadoop_io::Fault;
use hadoop_io::fs::{File, FileSystem, Storage};
use picks::{JobFile, PickedJob, Thrown};
use runner::transfer::{self, PackedAttempt};
use runner::{Interest, Outcome, Plan, Progress, Scheduler, TaskSpec, TaskState};
use shuffle::ring::RingMemory;
use shuffle::task::TaskId;

use crate::watch::Recorders;
use crate::{Failure, Inspector, Picks, Watch, picked};

/// Every method but `run_here` and `finish` may also be called while `run_here` reports progress.
pub struct RunningJob {
    picks: Picks,
    fs: Rc<dyn FileSystem>,
    recorders: Recorders,
    scheduler: RefCell<Scheduler<Thrown>>,
    memory: RefCell<RingMemory>,
    is_on_cluster: bool,
}

impl RunningJob {
    /// Checks the job and cuts its input, but runs no task yet.
    pub fn submit(
        job_file: JobFile,
        fs: Rc<dyn FileSystem>,
        watch: Watch,
    ) -> Result<Self, Box<Failure>> {
        let picked = job_file.build(&*fs).map_err(Failure::from)?;
        let plan = picked.job.submit(&*fs).map_err(Failure::from)?;
        #[cfg(feature = "cluster")]
        if let Some(job) = &picked.cluster {
            cluster::check_size(job, &plan, &*fs).map_err(Failure::from)?;
        }
        let is_on_cluster = picked.cluster.is_some();
        assert!(
            cfg!(feature = "cluster") || !is_on_cluster,
            "this build has no model cluster"
        );
        let job = Self::of_plan(Picks { job_file, picked }, plan, fs, watch);
        Ok(Self {
            is_on_cluster,
            ..job
        })
    }

    /// Its tasks run on the local runner, even if the job names a cluster.
    pub fn of_plan(picks: Picks, plan: Plan, fs: Rc<dyn FileSystem>, watch: Watch) -> Self {
        let conf = picks.job_file.configuration();
        let shuffled = Rc::new(picks.picked.schema.clone());
        Self {
            recorders: Recorders::new(&watch, &conf, picked::show_output, shuffled),
            picks,
            fs,
            scheduler: RefCell::new(Scheduler::new(plan)),
            memory: RefCell::default(),
            is_on_cluster: false,
        }
    }

    pub fn plan(&self) -> Ref<'_, Plan> {
        Ref::map(self.scheduler.borrow(), Scheduler::plan)
    }

    /// A recording stops when it is full, which may be in the middle of a map.
    pub fn is_watched(&self) -> bool {
        let observer = self.recorders.observer();
        observer.is_some_and(|observer| observer.interest() != Interest::Nothing)
    }

    /// `None` once no more maps are to run.
    pub fn next_map(&self) -> Option<TaskSpec> {
        if self.has_all_maps() {
            return None;
        }
        self.scheduler.borrow_mut().next_task()
    }

    /// Once this is true, any map that still runs elsewhere is not needed.
    pub fn has_all_maps(&self) -> bool {
        self.is_on_cluster || self.scheduler.borrow().are_maps_over()
    }

    pub fn run_here(&self, spec: &TaskSpec, on_progress: &dyn Fn(Progress)) {
        let observer = self.recorders.observer();
        let worker = self.picks.picked.worker(&*self.fs, observer.as_deref());
        let memory = &mut self.memory.borrow_mut();
        Scheduler::run_here(&self.scheduler, spec, &worker, memory, on_progress);
    }

    /// Notes how many bytes a map on another thread has read, and says where the job then stands.
    pub fn advance(&self, map: u32, bytes: u64) -> Progress {
        let mut scheduler = self.scheduler.borrow_mut();
        scheduler.advance(TaskId::Map(map), bytes);
        scheduler.progress(TaskId::Map(map), TaskState::Running)
    }

    /// Takes in what [`MapWorker::run`] returned. `files` holds the files, one after another.
    pub fn complete(
        &self,
        packed: PackedAttempt<Thrown>,
        files: Rc<dyn Storage>,
    ) -> Result<Progress, Fault> {
        let task = packed.task;
        let attempt = transfer::unpack(packed, files)
            .map_err(|error| Fault::unreadable(&task.to_string(), error))?;
        let mut scheduler = self.scheduler.borrow_mut();
        scheduler.complete(attempt);
        Ok(scheduler.progress(task, TaskState::Ended))
    }

    /// Runs on this thread every task that has not been handed out, and commits the job.
    pub fn finish(self, on_progress: &dyn Fn(Progress)) -> Inspector {
        #[cfg(feature = "cluster")]
        if let Some(job) = self
            .picks
            .picked
            .cluster
            .as_ref()
            .filter(|_| self.is_on_cluster)
        {
            let observer = self.recorders.observer();
            let worker = self.picks.picked.worker(&*self.fs, observer.as_deref());
            let ran = cluster::run(job, &self.plan(), &worker, on_progress);
            let (outcome, history) = ran.expect("its size was checked");
            return inspect(self.picks, self.fs, self.recorders, outcome)
                .with_history(Some(history));
        }
        let next_task = || self.scheduler.borrow_mut().next_task();
        while let Some(spec) = next_task() {
            self.run_here(&spec, on_progress);
        }
        let outcome = self.scheduler.into_inner().finish();
        inspect(self.picks, self.fs, self.recorders, outcome)
    }
}

fn inspect(
    picks: Picks,
    fs: Rc<dyn FileSystem>,
    recorders: Recorders,
    outcome: Outcome<Thrown>,
) -> Inspector {
    let Outcome { mut run, error } = outcome;
    run.commit();
    let failure = error.map(Failure::from);
    Inspector::new(Box::new(picks), fs, run, failure, recorders)
}

/// Runs maps for a [`RunningJob`] on another thread.
pub struct MapWorker {
    picked: PickedJob,
    fs: Rc<dyn FileSystem>,
    memory: RingMemory,
}

impl MapWorker {
    pub fn new(job_file: &JobFile, fs: Rc<dyn FileSystem>) -> Result<Self, Box<Failure>> {
        let picked = job_file.build(&*fs).map_err(Failure::from)?;
        Ok(Self {
            picked,
            fs,
            memory: RingMemory::default(),
        })
    }

    /// `on_progress` is told now and then how many bytes the map has read.
    pub fn run(
        &mut self,
        spec: &TaskSpec,
        on_progress: &dyn Fn(u64),
    ) -> (PackedAttempt<Thrown>, Vec<File>) {
        let worker = self.picked.worker(&*self.fs, None);
        transfer::pack(worker.run_and_commit(spec, &[], &mut self.memory, on_progress))
    }
}
