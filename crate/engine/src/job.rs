//! A job, its plan of tasks, and the run that comes of it.

use std::cmp::Reverse;
use std::rc::Rc;

use crate::conf::Settings;
use crate::counters::Counters;
use crate::fs::{File, FileSystem, MemoryFs, path};
use crate::input::{self, InputFormat, Split};
use crate::map::{self, Mapper, Partitioner};
use crate::observe::{Event, Observer};
use crate::output::OutputFormat;
use crate::progress::Meter;
use crate::quota::{self, Excess, Usage};
use crate::reduce::{self, Reducer};
use crate::report::{StoredFile, TaskReport};
use crate::ring::Ring;
use crate::{Comparator, Error, Fault, Result, Task, TaskId};

pub struct Job {
    pub settings: Settings,
    /// Files, folders or globs.
    pub inputs: Vec<String>,
    pub output: String,
    pub input_format: Box<dyn InputFormat>,
    pub mapper: Box<dyn Mapper>,
    pub partitioner: Box<dyn Partitioner>,
    pub sort: Rc<dyn Comparator>,
    pub grouping: Rc<dyn Comparator>,
    pub combiner: Option<Box<dyn Reducer>>,
    pub reducer: Box<dyn Reducer>,
    pub output_format: Box<dyn OutputFormat>,
}

/// A job that has been accepted. Its tasks share nothing but files, so each can run alone.
pub struct Plan<'a> {
    job: &'a Job,
    fs: &'a dyn FileSystem,
    /// One for each map, in task order.
    splits: Vec<Split>,
    usage: Usage,
}

/// All that a job left behind, whether or not it succeeded.
#[derive(Debug)]
pub struct Run {
    pub settings: Settings,
    pub splits: Vec<Split>,
    pub maps: Vec<TaskReport>,
    /// Empty if a map failed.
    pub reduces: Vec<TaskReport>,
    /// The tasks' local disk, with the files that Hadoop would have deleted.
    pub local: MemoryFs,
    /// The committed files, in name order.
    pub outputs: Vec<(String, File)>,
    /// Summed over the tasks that succeeded.
    pub counters: Counters,
    /// That of the first task to fail.
    pub error: Option<Error>,
}

impl<'a> Plan<'a> {
    pub fn submit(job: &'a Job, fs: &'a dyn FileSystem) -> Result<Self> {
        if fs.status(&job.output)?.is_some() {
            return Err(Fault::OutputExists { path: job.output.clone() }.into());
        }
        let files = input::list_files(fs, &job.inputs, &job.settings.splits)?;
        let mut splits = job.input_format.splits(fs, &files, &job.settings.splits)?;
        // The longest maps start first, and are numbered so.
        jvm::list::sort_by_key(&mut splits, |split| Reverse(split.length()));
        Ok(Self::of_splits(job, fs, splits))
    }

    /// For a job that has checked its own output and cut its own splits. These are in task order.
    pub fn of_splits(job: &'a Job, fs: &'a dyn FileSystem, splits: Vec<Split>) -> Self {
        Self { job, fs, splits, usage: Usage::default() }
    }

    /// Like Hadoop's local runner, finishes the phase in which a task fails. An error is a job too large to start.
    pub fn run(self, observer: Option<&dyn Observer>) -> Result<Run> {
        let (local, mut error) = (MemoryFs::default(), None);
        let settings = &self.job.settings;

        let shares = quota::admit(self.fs, &self.splits, settings.reducers)?;
        let meter = Meter::new(self.splits.len() as u32, settings.reducers);

        meter.start_phase(shares.iter().sum());
        let mut ring = Ring::new(settings.ring);
        let mut maps = Vec::new();
        for (number, split) in (0..).zip(&self.splits) {
            let task = self.task(TaskId::Map(number), &local, observer);
            maps.push(attempt(task, &meter, shares[number as usize], &mut error, |task| {
                map::run(task, split, &mut ring)
            }));
        }
        drop(ring);

        let map_outputs = || maps.iter().filter_map(|map| map.log.files.last());
        meter.start_phase(map_outputs().map(StoredFile::records).sum());
        let mut reduces = Vec::new();
        for partition in 0..if error.is_none() { settings.reducers } else { 0 } {
            let task = self.task(TaskId::Reduce(partition), &local, observer);
            let segments = map_outputs().filter_map(|file| file.segments.get(partition as usize));
            let records = segments.map(|segment| segment.records).sum();
            reduces.push(attempt(task, &meter, records, &mut error, |task| {
                reduce::run(task, partition, maps.len() as u32)
            }));
        }

        let counters = Counters::default();
        let tasks = || maps.iter().chain(&reduces);
        tasks().filter(|task| task.succeeded).for_each(|task| counters.add_all(&task.counters));
        let outputs = if error.is_none() { self.commit(tasks()) } else { Vec::new() };
        Ok(Run {
            settings: settings.clone(),
            splits: self.splits,
            maps,
            reduces,
            local,
            outputs,
            counters,
            error,
        })
    }

    /// The serialized keys that the mapper emits for the first records of each split, about `records` in all.
    pub fn sample_keys(&self, records: u64) -> Result<Vec<Vec<u8>>> {
        let per_split = records.div_ceil(self.splits.len().max(1) as u64);
        let (local, mut keys) = (MemoryFs::default(), Vec::new());
        for (number, split) in (0..).zip(&self.splits) {
            keys.extend(map::sample_keys(&self.task(TaskId::Map(number), &local, None), split, per_split)?);
        }
        Ok(keys)
    }

    fn task<'t>(&'t self, id: TaskId, local: &'t MemoryFs, observer: Option<&'t dyn Observer>) -> Task<'t> {
        let Self { job, fs, .. } = *self;
        let (counters, log) = Default::default();
        Task {
            id,
            settings: &job.settings,
            fs,
            job,
            local,
            counters,
            log,
            observer,
            usage: &self.usage,
            meter: None,
        }
    }

    fn commit<'r>(&self, tasks: impl Iterator<Item = &'r TaskReport>) -> Vec<(String, File)> {
        let mut outputs: Vec<_> = tasks.flat_map(|task| task.log.outputs.iter().cloned()).collect();
        if self.job.settings.mark_success {
            outputs.push(("_SUCCESS".into(), File::default()));
        }
        jvm::list::sort(&mut outputs, |a, b| a.0.cmp(&b.0));
        for (name, file) in &outputs {
            self.fs.create(&path::join(&self.job.output, name), file.clone());
        }
        outputs
    }
}

fn attempt<'t>(
    mut task: Task<'t>,
    meter: &'t Meter,
    share: u64,
    first_error: &mut Option<Error>,
    work: impl FnOnce(&Task) -> Result<()>,
) -> TaskReport {
    task.notify(|| Event::TaskStarted(task.id));
    task.meter = Some(meter);
    meter.start_task(task.id, share);
    // After a limit, more work would only come to it again.
    let result = first_error.as_ref().and_then(Excess::within).is_none().then(|| work(&task));
    let succeeded = matches!(result, Some(Ok(())));
    meter.end_task(task.id, succeeded);
    if let Some(Err(error)) = result {
        first_error.get_or_insert(error.in_task(task.id));
    }
    TaskReport { id: task.id, succeeded, counters: task.counters, log: task.log.into_inner() }
}

impl Run {
    pub fn tasks(&self) -> impl Iterator<Item = &TaskReport> {
        self.maps.iter().chain(&self.reduces)
    }

    pub fn task(&self, id: TaskId) -> Option<&TaskReport> {
        match id {
            TaskId::Map(number) => self.maps.get(number as usize),
            TaskId::Reduce(number) => self.reduces.get(number as usize),
        }
    }
}
