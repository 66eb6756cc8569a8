//! Runs a program, as `hadoop jar` does.

use std::rc::Rc;

use cluster::Cluster;
use hadoop_io::conf::Configuration;
use hadoop_io::fs::FileSystem;
use java_compiler::{Program, leak};
use java_vm::{Budget, Compiler, Console, Options, SumFinder, TimeLimits, Vm};
use runner::{JobObserver, Progress};
use serde::Deserialize;

use crate::files::Workspace;
use crate::{
    Disk, Experiment, Finished, HadoopEnv, Parts, Sample, Session, Stepper, SubmittedJob, Viewer,
    properties,
};

/// What `hadoop jar` and the cluster's files would say.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Launch {
    pub main: String,
    #[serde(default)]
    pub args: Vec<String>,
    /// Defaults, as in `mapred-site.xml`. The driver's setters win.
    #[serde(default)]
    pub site: Vec<(String, String)>,
    #[serde(default)]
    pub overrides: Vec<Override>,
    /// Without it, the jobs run on the local runner.
    #[serde(default)]
    pub cluster: Option<Cluster>,
    #[serde(default)]
    pub time_limits: TimeLimits,
    /// The program exits as soon as this job has ended, for a run that only repeats that job.
    #[serde(default)]
    pub last_job: Option<usize>,
    /// These two bound the cost of a run that only tries something out.
    #[serde(skip)]
    pub budget: Option<Budget>,
    #[serde(skip)]
    pub sample: Option<Sample>,
    #[serde(skip)]
    pub experiment: Experiment,
    /// The sums whose overflows are reported in [`Finished::overflows`].
    #[serde(skip)]
    pub watched_sums: Option<SumFinder>,
    /// Without one, every method is interpreted.
    #[serde(skip)]
    pub compiler: Option<Compiler>,
}

impl Launch {
    pub(crate) fn has_separate_jvms(&self) -> bool {
        self.cluster.is_some() || self.experiment.separates_statics
    }
}

/// A property that is set as a job is submitted, and wins over the driver's own setting.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Override {
    /// From 0, in the order of submission. Without it, every job.
    #[serde(default)]
    pub job: Option<usize>,
    pub name: String,
    /// Empty to unset it. For `mapreduce.job.combine.class`, that turns the combiner off in either
    /// API.
    pub value: String,
}

/// What a program needs from whoever runs it.
pub struct Surroundings {
    /// Only read. What the program writes comes back as [`Changes`](crate::Changes).
    pub files: Rc<dyn FileSystem>,
    /// Set if those files are the user's real ones.
    pub disk: Option<Disk>,
    pub console: Box<dyn Console>,
    pub watch: Box<Watch>,
    /// Hears of every job that the program submits.
    pub on_progress: Box<dyn Fn(Progress)>,
    pub on_job_ended: Box<OnJobEnded>,
    pub stepper: Option<Rc<dyn Stepper>>,
}

/// Gets each job as it ends, with its number from 0. It may take the job's
/// [`started`](SubmittedJob::started), which holds all its files, but it may not run Java.
pub type OnJobEnded = dyn Fn(usize, &mut SubmittedJob);

/// Gives the observer for a job.
pub type Watch = dyn Fn(JobStart) -> Option<Rc<dyn JobObserver>>;

/// A job whose first task is about to run.
pub struct JobStart<'a> {
    /// From 0, in the order of submission.
    pub number: usize,
    pub conf: &'a Configuration,
    pub parts: &'a Parts,
    pub viewer: &'a Viewer,
}

/// Runs a program that was parsed with [`LIBRARY`](crate::LIBRARY). Its main class must have been
/// checked.
pub fn launch(program: Program, launch: Launch, surroundings: Surroundings) -> Finished {
    let Surroundings {
        files,
        disk,
        console,
        watch,
        on_progress,
        on_job_ended,
        stepper,
    } = surroundings;
    let options = Options {
        budget: launch.budget,
        time_limits: launch.time_limits,
        watched_sums: launch.watched_sums,
        compiler: launch.compiler,
        pauses: stepper.is_some(),
        swaps_statics: launch.has_separate_jvms(),
    };
    let vm = Vm::new(program.world, console, options);
    let session = leak(Session::new(
        vm,
        launch,
        Workspace::new(files, disk),
        watch,
        on_progress,
        on_job_ended,
        stepper,
    ));
    let Launch { main, args, .. } = &session.launch;
    let ending = HadoopEnv::new(session).java().run_main(main, args.clone());
    // A halt leaves its job open.
    for job in session.submissions.take() {
        job.update(|ended| (session.on_job_ended)(job.number, ended));
    }
    let jobs = session.jobs.take();
    Finished {
        ending: ending.into(),
        ignored: properties::ignored(&jobs, session.launch.cluster.is_some()),
        jobs,
        overflows: session.overflows.borrow().lasting(),
        missing: session.workspace.take_missing(),
        found: session.workspace.take_found(),
        changes: session.workspace.finish(),
    }
}
