//! The state of one run of a program.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use cluster::ClusterJob;
use hadoop_io::conf::Configuration;
use hadoop_io::quota;
use java_vm::{Abrupt, Outcome, Vm};
use runner::Progress;

use crate::ending::{Halt, Limit, MAX_IDLE_BYTES};
use crate::env::{HadoopEnv, NativeFn};
use crate::files::Workspace;
use crate::job::Submission;
use crate::overflows::Overflows;
use crate::text::TextSlots;
use crate::thrown::io_exception;
use crate::writables::{Known, Recorder};
use crate::{Launch, OnJobEnded, Stepper, SubmittedJob, Watch, natives, properties};

/// All that the natives of one run share.
pub struct Session {
    pub vm: &'static Vm,
    pub launch: Launch,
    pub workspace: Workspace,
    pub watch: Box<Watch>,
    pub on_progress: Box<dyn Fn(Progress)>,
    pub on_job_ended: Box<OnJobEnded>,
    pub stepper: Option<Rc<dyn Stepper>>,
    /// By their positions in the archive.
    pub natives: Vec<NativeFn>,
    /// Found when it is first needed, so that a program that only uses files parses none of Hadoop.
    known: OnceCell<Known>,
    text: OnceCell<TextSlots>,
    pub recorder: Recorder,
    /// The jobs that are under way. A task may submit a job of its own.
    pub submissions: RefCell<Vec<Rc<Submission>>>,
    pub jobs: RefCell<Vec<SubmittedJob>>,
    pub overflows: RefCell<Overflows>,
    /// The last job that the cluster has accepted.
    cluster_job: RefCell<Option<ClusterJob>>,
    /// What has been written to files and to the shuffle since a record was last read.
    idle_bytes: Cell<usize>,
}

impl Session {
    pub fn new(
        vm: &'static Vm,
        launch: Launch,
        workspace: Workspace,
        watch: Box<Watch>,
        on_progress: Box<dyn Fn(Progress)>,
        on_job_ended: Box<OnJobEnded>,
        stepper: Option<Rc<dyn Stepper>>,
    ) -> Self {
        Self {
            vm,
            launch,
            workspace,
            watch,
            on_progress,
            on_job_ended,
            stepper,
            natives: natives::all().map(|native| native.run).collect(),
            known: OnceCell::new(),
            text: OnceCell::new(),
            recorder: Recorder::default(),
            submissions: RefCell::default(),
            jobs: RefCell::default(),
            overflows: RefCell::default(),
            cluster_job: RefCell::default(),
            idle_bytes: Cell::new(0),
        }
    }

    #[inline]
    pub fn known(&self) -> &Known {
        self.known.get_or_init(|| Known::find(self.vm))
    }

    #[inline]
    pub fn text(&self) -> &TextSlots {
        self.text.get_or_init(|| TextSlots::find(self.vm))
    }

    /// Runs Java for a view, without side effects. See [`Vm::isolated`].
    pub fn isolated<T>(&'static self, work: impl FnOnce(&mut HadoopEnv) -> T) -> T {
        self.vm.isolated(|| work(&mut HadoopEnv::new(self)))
    }

    /// `number` counts the program's jobs from 1.
    pub fn accept_on_cluster(&self, conf: &Configuration, number: u32) -> hadoop_io::Result<()> {
        if let Some(cluster) = &self.launch.cluster {
            let job = ClusterJob::new(cluster, conf)?;
            self.cluster_job.replace(Some(ClusterJob { number, ..job }));
        }
        Ok(())
    }

    /// Before the first job, the site's properties stand in for a job's. `None` on the local runner.
    pub fn cluster_job(&self) -> hadoop_io::Result<Option<ClusterJob>> {
        let of_site = || {
            let cluster = self.launch.cluster.as_ref()?;
            Some(ClusterJob::new(
                cluster,
                &properties::for_engine(&self.launch.site),
            ))
        };
        self.cluster_job
            .borrow()
            .clone()
            .map(Ok)
            .or_else(of_site)
            .transpose()
    }

    /// Unlike `System.exit`, this ends the driver even from within a task on the cluster.
    pub fn end_program(&self) -> Abrupt {
        match self.submission() {
            Some(_) => Halt::Exit(0).raise(self.vm),
            None => self.vm.halt(java_vm::Halt::Exit(0)),
        }
    }

    pub fn submission(&self) -> Option<Rc<Submission>> {
        self.submissions.borrow().last().cloned()
    }

    #[inline]
    pub fn note_progress(&self) {
        self.vm.note_progress();
        self.idle_bytes.set(0);
    }

    /// For a combiner, which runs inside a mapper's `write`. What it reads must not hide a mapper
    /// that writes in an endless loop.
    pub fn keeping_idle_bytes<T>(&self, work: impl FnOnce() -> T) -> T {
        let idle_bytes = self.idle_bytes.get();
        let result = work();
        self.idle_bytes.set(idle_bytes);
        result
    }

    #[inline]
    pub fn note_written(&self, bytes: usize) -> Outcome<()> {
        self.idle_bytes
            .update(|written| written.saturating_add(bytes));
        if self.idle_bytes.get() > MAX_IDLE_BYTES && self.vm.is_guarded() {
            Err(Halt::Limit(Limit::Writing).raise(self.vm))
        } else {
            Ok(())
        }
    }

    /// For what goes to a file.
    pub fn note_stored(&self, bytes: usize) -> Outcome<()> {
        self.note_written(bytes)?;
        let counted = match self.submissions.borrow().last() {
            Some(job) => job.count_output(bytes),
            None => Ok(()),
        };
        let checked = counted.and_then(|()| quota::check_room(0));
        checked.map_err(|error| io_exception(self.vm, &error))
    }
}
