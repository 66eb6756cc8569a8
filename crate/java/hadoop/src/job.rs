//! A job that a program has submitted, from then until its end.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use hadoop_io::fs::{File, FileSystem, MemoryFs};
use hadoop_io::quota::Quota;
use hadoop_io::{Cause, Result};
use java_compiler::Span;
use java_vm::{Abrupt, Halt, Outcome, Value};
use runner::{Plan, TaskReport, Worker};
use shuffle::settings::Settings;
use shuffle::split::Split;
use shuffle::task::{Counter, Counters};

use crate::attempts::Attempts;
use crate::comparator::ChosenComparator;
use crate::files::Node;
use crate::front_end::JavaTasks;
use crate::reading::Reading;
use crate::{
    HadoopEnv, JavaProblem, JobFailure, JobStart, Parts, Session, Started, SubmittedJob, Viewer,
    properties,
};

/// A task's files lie this deep in the folder `_temporary` until it commits.
const WORK_FOLDER: &str = "_temporary/0/_temporary/";
const SHUFFLE_COUNTERS: [Counter; 3] = [
    Counter::ReduceShuffleBytes,
    Counter::ShuffledMaps,
    Counter::MergedMapOutputs,
];

pub struct Submission {
    pub session: &'static Session,
    /// Its place among the session's jobs.
    pub number: usize,
    /// The `LocalJob`.
    pub object: Value,
    output_folder: Option<String>,
    pub splits: RefCell<Vec<Split>>,
    pub reading: Reading,
    pub sort: ChosenComparator,
    pub grouping: ChosenComparator,
    /// Every file made since it began, under the name that views give it.
    files: RefCell<Vec<(Rc<str>, Rc<Node>)>>,
    /// What its streams have written. Java's committer and driver can write outside any task.
    output_bytes: Cell<u64>,
    /// The other tasks still run when one fails, but nothing may run after a halt.
    halt: RefCell<Option<Abrupt>>,
}

impl Submission {
    pub fn open(session: &'static Session, object: Value, job: SubmittedJob) {
        let submission = Self {
            session,
            number: session.jobs.borrow().len(),
            object,
            output_folder: job.output_folder.clone(),
            splits: RefCell::default(),
            reading: Reading::default(),
            sort: ChosenComparator::new(session),
            grouping: ChosenComparator::new(session),
            files: RefCell::default(),
            output_bytes: Cell::new(0),
            halt: RefCell::default(),
        };
        session.jobs.borrow_mut().push(job);
        session.submissions.borrow_mut().push(Rc::new(submission));
    }

    /// Runs every task, and says whether all succeeded. `conf` is the job's `Configuration`, and
    /// `set` has the properties in it that are not defaults.
    pub fn run(&self, parts: Parts, set: &[(String, String)], conf: Value) -> Outcome<bool> {
        let viewer = Viewer::new(self.session, conf);
        let succeeded = self.run_tasks(parts, set, viewer).unwrap_or_else(|error| {
            let (cause, line) = error.into_parts();
            let cause = cause.map_thrown(|_| unreachable!("no Java runs before the first task"));
            self.fail(JobFailure {
                cause,
                task: None,
                line,
            });
            false
        });
        match self.halt.take() {
            Some(halt) => Err(halt),
            None => Ok(succeeded),
        }
    }

    /// An error means that the job could not start.
    fn run_tasks(&self, parts: Parts, set: &[(String, String)], viewer: Viewer) -> Result<bool> {
        let conf = properties::for_engine(set);
        let splits = self.splits.take();
        let inputs = MemoryFs::default();
        for chunk in splits.iter().flat_map(|split| &split.chunks) {
            let file = self.session.workspace.read(&chunk.file)?;
            inputs.create(&chunk.file, file.unwrap_or_default());
        }
        let mut settings = Settings::read(&conf)?;
        let cluster_job = self.session.cluster_job()?;
        cluster_job.iter().for_each(|it| it.adjust(&mut settings));
        let experiment = &self.session.launch.experiment;
        settings
            .ring
            .spill_pace
            .take_if(|_| experiment.spills_at_once);
        let cluster_job = cluster_job.filter(|_| !experiment.runs_in_turn);
        // The readers of earlier jobs are small objects, but each holds a whole file. A run on a
        // budget has only small files.
        if self.number > 0 && self.session.launch.budget.is_none() {
            self.session.vm.collect_garbage();
        }
        let observer = (self.session.watch)(JobStart {
            number: self.number,
            conf: &conf,
            parts: &parts,
            viewer: &viewer,
        });
        let plan = Plan::new(settings.clone(), splits, &inputs)?;

        let is_old_combiner =
            |(name, value): &(String, String)| name == "mapred.combiner.class" && !value.is_empty();
        let observer = observer.as_deref();
        let front_end = &JavaTasks {
            job: self,
            attempts: Attempts::new(self),
            parts: &parts,
            viewer: &viewer,
            observer,
            has_old_combiner: set.iter().any(is_old_combiner),
        };
        let worker = Worker {
            front_end,
            settings: &settings,
            fs: &inputs,
            observer,
        };
        let on_progress = &self.session.on_progress;
        let (runner::Outcome { run, error }, history) =
            cluster::run_anywhere(cluster_job.as_ref(), plan, &worker, on_progress)?;

        let started = Started {
            parts,
            run,
            history,
            inputs,
            counters: Vec::new(),
            viewer,
        };
        self.update(|job| job.started = Some(started));
        let succeeded = error.is_none();
        if let Some(error) = error {
            self.fail(JobFailure {
                cause: error.cause,
                task: Some(error.task),
                line: error.line,
            });
        }
        Ok(succeeded)
    }

    /// For an exception or a halt outside any task, such as one in the committer.
    pub fn fail_outside_tasks(&self, abrupt: Abrupt) {
        let cause = Cause::Thrown(self.describe(abrupt, None));
        self.fail(JobFailure {
            cause,
            task: None,
            line: None,
        });
    }

    /// Only the first failure is kept.
    fn fail(&self, failure: JobFailure) {
        self.update(|job| {
            job.failure.get_or_insert(failure);
        });
    }

    /// The same as [`describe`](Self::describe), for what ended an attempt.
    pub fn describe_in_task(&self, abrupt: Abrupt, key: Option<String>) -> JavaProblem {
        self.exit_of_attempt(&abrupt)
            .unwrap_or_else(|| self.describe(abrupt, key))
    }

    /// `None` unless it is a `System.exit` that leaves the driver running.
    pub fn exit_of_attempt(&self, abrupt: &Abrupt) -> Option<JavaProblem> {
        match abrupt {
            Abrupt::Halt(halt) if self.session.launch.cluster.is_some() => match **halt {
                (Halt::Exit(status), span) => Some(JavaProblem::Exited {
                    status,
                    at: span.map(Span::location),
                }),
                _ => None,
            },
            _ => None,
        }
    }

    /// Turns what ended some Java code into data. A halt is also kept, to end the whole program.
    pub fn describe(&self, abrupt: Abrupt, key: Option<String>) -> JavaProblem {
        match &abrupt {
            Abrupt::Throw(exception) => JavaProblem::Thrown {
                exception: HadoopEnv::new(self.session).java().describe(exception),
                key,
            },
            Abrupt::Halt(halt) => {
                self.halt.borrow_mut().get_or_insert(abrupt.clone());
                JavaProblem::Halted {
                    halt: halt.0.clone().into(),
                    at: halt.1.map(Span::location),
                }
            }
        }
    }

    pub fn halt(&self) -> Option<Abrupt> {
        self.halt.borrow().clone()
    }

    /// Java's own committer has run by now, so the job's output is the files that are left.
    /// Returns the framework's counters.
    pub fn close(&self) -> Outcome<Counters> {
        let session = self.session;
        session.submissions.borrow_mut().pop();
        let in_name_order = BTreeMap::from_iter(self.files_at(0..self.file_count()));
        self.files.take();
        let counters = self.update(|job| {
            if let (Some(started), None) = (&mut job.started, &job.failure) {
                started.run.outputs = in_name_order.into_iter().collect();
            }
            let counters = job.started.as_ref().map(drivers_counters);
            (session.on_job_ended)(self.number, job);
            counters.unwrap_or_default()
        });
        if session.launch.last_job == Some(self.number) {
            return Err(session.end_program());
        }
        Ok(counters)
    }

    pub fn update<T>(&self, change: impl FnOnce(&mut SubmittedJob) -> T) -> T {
        change(&mut self.session.jobs.borrow_mut()[self.number])
    }
}

/// The files that the job makes.
impl Submission {
    /// Returns the file's name for the views. A file in the output folder goes by its name there.
    /// Any other keeps its whole path, from the root.
    pub fn add_file(&self, path: &str, node: Rc<Node>) -> Rc<str> {
        let in_output = self
            .output_folder
            .as_ref()
            .and_then(|folder| path.strip_prefix(folder)?.strip_prefix('/'));
        let name: Rc<str> = match in_output {
            Some(name) => after_commit(name).into(),
            None => format!("/{}", path.trim_start_matches('/')).into(),
        };
        let mut files = self.files.borrow_mut();
        let is_known = node.is_open() && files.iter().any(|(_, other)| Rc::ptr_eq(other, &node));
        if !is_known {
            files.push((name.clone(), node));
        }
        name
    }

    pub fn file_count(&self) -> usize {
        self.files.borrow().len()
    }

    /// Those at these places in the order of making, if they still exist.
    pub fn files_at(&self, places: impl IntoIterator<Item = usize>) -> Vec<(String, File)> {
        let files = self.files.borrow();
        let chosen = places.into_iter().map(|place| &files[place]);
        let existing = chosen.filter(|(_, node)| !node.is_removed());
        existing
            .map(|(name, node)| (name.to_string(), node.content()))
            .collect()
    }

    pub fn count_output(&self, bytes: usize) -> Result<()> {
        self.output_bytes.update(|total| total + bytes as u64);
        Quota::OutputBytes.check(self.output_bytes.get(), None)
    }
}

/// A reducer reports its counters once its shuffle is over. So on the local runner, the driver sees
/// those of the shuffle even if the reducer then fails.
fn drivers_counters(Started { run, history, .. }: &Started) -> Counters {
    let counters = run.counters.clone();
    let is_seen = |reduce: &&TaskReport| !reduce.succeeded && history.is_none();
    for failed in run.reduces.iter().filter(is_seen) {
        for counter in SHUFFLE_COUNTERS {
            counters.add(counter, failed.counters.get(counter));
        }
    }
    counters
}

/// The name that a file in a task's own folder will have. Any other file keeps its name.
fn after_commit(name: &str) -> &str {
    let in_task_folder = name
        .strip_prefix(WORK_FOLDER)
        .and_then(|rest| rest.split_once('/'));
    in_task_folder.map_or(name, |(_attempt, name)| name)
}
