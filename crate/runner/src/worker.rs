//! Running one attempt.

use std::cell::Cell;
use std::error::Error;

use hadoop_io::fs::FileSystem;
use hadoop_io::writable::Comparator;
use hadoop_io::{Cause, ClusterFault, Fault, Result, quota};
use shuffle::collect::MapOutputBuffer;
use shuffle::merge::MapOutput;
use shuffle::ring::{Descriptor, RingData, RingMemory};
use shuffle::settings::Settings;
use shuffle::shortcuts::TallySort;
use shuffle::sort::{QuickSort, Sorter};
use shuffle::spill::{Combiner, SortAndCombine};
use shuffle::split::Split;
use shuffle::task::{Counter, Observer, Reporter, Task, TaskId};

use crate::limits::Usage;
use crate::{Attempt, AttemptSpec, Interest, JobObserver, TaskError, TaskSpec};

/// A way to write jobs, such as picks or Java. It runs the job's own code, and drives the shuffle
/// from there.
pub trait FrontEnd {
    /// An error of the job's own code, as data.
    type Thrown;

    fn run_map(&self, task: &Task, split: &Split, resources: MapResources) -> Result<()>;

    /// `maps` has the output of every map.
    fn run_reduce(&self, task: &Task, maps: &[MapOutput]) -> Result<()>;

    /// For a front end whose attempts write to a shared file system: moves this attempt's files to
    /// where the job's output is gathered.
    fn commit(&self, _task: &Task) -> Result<()> {
        Ok(())
    }

    /// Removes what [`commit`](Self::commit) would have moved.
    fn abort(&self, _task: &Task) {}

    /// It is given only errors that it has [thrown](hadoop_io::Error::thrown) itself.
    fn describe(&self, thrown: Box<dyn Error>) -> Self::Thrown;

    /// The exception that Hadoop's log would show for it.
    fn diagnostics(&self, thrown: &Self::Thrown) -> String;

    /// Whether no other task should run after this error, as after one of our limits.
    fn ends_the_job(&self, _thrown: &Self::Thrown) -> bool {
        false
    }
}

/// What a worker gives a map for its output.
pub struct MapResources<'a> {
    memory: &'a mut RingMemory,
    sorter: &'a dyn Sorter,
}

impl<'a> MapResources<'a> {
    pub fn into_buffer(
        self,
        task: &'a Task,
        comparator: &'a dyn Comparator,
        combiner: Option<&'a dyn Combiner>,
    ) -> Result<MapOutputBuffer<'a>> {
        let parts = SortAndCombine {
            sorter: self.sorter,
            comparator,
            combiner,
        };
        MapOutputBuffer::new(task, parts, self.memory)
    }
}

/// All that a thread needs to run the tasks of one job.
pub struct Worker<'a, F> {
    pub front_end: &'a F,
    pub settings: &'a Settings,
    /// Holds the job's input.
    pub fs: &'a dyn FileSystem,
    pub observer: Option<&'a dyn JobObserver>,
}

impl<F: FrontEnd> Worker<'_, F> {
    /// For a task that has only this attempt, which therefore needs no permission to commit.
    pub fn run_and_commit(
        &self,
        spec: &TaskSpec,
        maps: &[MapOutput],
        memory: &mut RingMemory,
        on_progress: &dyn Fn(u64),
    ) -> Attempt<F::Thrown> {
        let only = AttemptSpec::default();
        let mut attempt = self.run_attempt(spec, only, maps, memory, on_progress);
        if attempt.error.is_none() {
            self.commit(&mut attempt, only.number);
        }
        attempt
    }

    /// Runs a task to its end, or to its failure.
    ///
    /// A reduce reads `maps`. A map uses `memory` for its ring, and leaves it for the next map.
    /// `on_progress` is told how many bytes a map has read, or how many records a reduce has.
    pub fn run_attempt(
        &self,
        spec: &TaskSpec,
        AttemptSpec { number, stop_after }: AttemptSpec,
        maps: &[MapOutput],
        memory: &mut RingMemory,
        on_progress: &dyn Fn(u64),
    ) -> Attempt<F::Thrown> {
        let id = spec.id();
        let observer = self
            .observer
            .filter(|it| it.interest() != Interest::Nothing);
        if let Some(observer) = observer {
            observer.task_started(id);
        }
        let reporter = LimitReporter {
            on_progress,
            stop_after,
            has_stopped: Cell::new(false),
        };
        let task = Task::new(id, self.settings, self.fs)
            .as_attempt(number)
            .observed_by(observer.map(|observer| observer as &dyn Observer))
            .reporting_to(&reporter);

        let result = match spec {
            TaskSpec::Map { split, .. } => {
                let sorter = &FastestSorter { observer };
                self.front_end
                    .run_map(&task, split, MapResources { memory, sorter })
            }
            TaskSpec::Reduce { .. } => {
                // The maps have ended, so the reducer's merges can use their memory.
                *memory = RingMemory::default();
                self.front_end.run_reduce(&task, maps)
            }
        };
        // The job's own code may have caught our error, or wrapped it in one of its own.
        let is_stopped = reporter.has_stopped.get() || (stop_after.is_some() && result.is_ok());
        let result = match is_stopped {
            true => Err(ClusterFault::Stopped.into()),
            false => result.and_then(|()| check_limits(&task)),
        };
        let (counters, log, files) = task.finish();
        Attempt {
            task: id,
            counters,
            log,
            files,
            error: self.error_of(id, result),
        }
    }

    /// Makes an attempt that has succeeded the one that counts. That can still fail it.
    pub fn commit(&self, attempt: &mut Attempt<F::Thrown>, number: u32) {
        let task = Task::new(attempt.task, self.settings, self.fs).as_attempt(number);
        attempt.error = self.error_of(attempt.task, self.front_end.commit(&task));
        let (.., files) = task.finish();
        attempt.files.outputs.extend(files.outputs);
    }

    /// For an attempt that has run, and will never count.
    pub fn abort(&self, task: TaskId, number: u32) {
        let task = Task::new(task, self.settings, self.fs).as_attempt(number);
        self.front_end.abort(&task);
    }

    /// Whether no other attempt should run after this one.
    pub fn ends_the_job(&self, attempt: &Attempt<F::Thrown>) -> bool {
        attempt
            .error
            .as_ref()
            .is_some_and(|error| match &error.cause {
                Cause::Thrown(thrown) => self.front_end.ends_the_job(thrown),
                cause => cause.is_past_limit(),
            })
    }

    fn error_of(&self, task: TaskId, result: Result<()>) -> Option<TaskError<F::Thrown>> {
        let (cause, line) = result.err()?.into_parts();
        let cause = cause.map_thrown(|thrown| self.front_end.describe(thrown));
        Some(TaskError { task, cause, line })
    }
}

/// Passes on a task's progress, and stops the task at a limit.
struct LimitReporter<'a> {
    on_progress: &'a dyn Fn(u64),
    stop_after: Option<u64>,
    has_stopped: Cell<bool>,
}

impl Reporter for LimitReporter<'_> {
    fn progress(&self, task: &Task) -> Result<()> {
        let amount = match task.id {
            TaskId::Map(_) => task.log().bytes_read(),
            TaskId::Reduce(_) => task.counters.get(Counter::ReduceInputRecords),
        };
        (self.on_progress)(amount);
        if self.stop_after.is_some_and(|most| amount > most) {
            self.has_stopped.set(true);
            return Err(ClusterFault::Stopped.into());
        }
        check_limits(task)
    }

    fn records_per_report(&self) -> u64 {
        if self.stop_after.is_some() { 1 } else { 1024 }
    }
}

fn check_limits(task: &Task) -> Result<()> {
    match Usage::so_far(&task.log()).excess(task.settings.reducers) {
        Some(excess) => Err(Fault::PastLimit(excess).into()),
        None => quota::check_room(0),
    }
}

/// Uses the short cut, except while an observer follows single records.
struct FastestSorter<'a> {
    observer: Option<&'a dyn JobObserver>,
}

impl Sorter for FastestSorter<'_> {
    fn sort(
        &self,
        data: RingData,
        descriptors: &[Descriptor],
        comparator: &dyn Comparator,
    ) -> Result<Vec<u32>> {
        match self.observer.map(JobObserver::interest) {
            Some(Interest::SingleRecords) => QuickSort.sort(data, descriptors, comparator),
            _ => TallySort.sort(data, descriptors, comparator),
        }
    }
}
