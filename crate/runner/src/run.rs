//! What a job left behind.

use hadoop_io::fs::{File, MemoryFs};
use shuffle::settings::Settings;
use shuffle::split::Split;
use shuffle::task::{Counters, TaskId, TaskLog};

use crate::TaskError;

/// The empty file that says that a job has succeeded.
pub const SUCCESS_MARK: &str = "_SUCCESS";

/// A finished job. `Thrown` describes an error of the job's own code.
#[derive(Debug)]
pub struct Outcome<Thrown> {
    pub run: Run,
    /// The error of the first task that failed, in task order.
    pub error: Option<TaskError<Thrown>>,
}

/// The tasks and files of a job, whether or not it succeeded.
#[derive(Debug)]
pub struct Run {
    pub settings: Settings,
    pub splits: Vec<Split>,
    pub maps: Vec<TaskReport>,
    /// This is empty if the job failed before any could run.
    pub reduces: Vec<TaskReport>,
    /// The local disks of all tasks, with the files that Hadoop would have deleted.
    pub local: MemoryFs,
    /// The committed files, in name order.
    pub outputs: Vec<(String, File)>,
    /// Summed over the tasks that succeeded.
    pub counters: Counters,
    /// The task that made the job fail.
    pub(crate) failed: Option<TaskId>,
}

#[derive(Debug)]
pub struct TaskReport {
    pub id: TaskId,
    pub succeeded: bool,
    pub counters: Counters,
    pub log: TaskLog,
    /// What the task wrote for the output folder, by file name.
    pub outputs: Vec<(String, File)>,
}

impl TaskReport {
    /// The report of a task that did not run, since the job had already ended.
    pub(crate) fn not_run(id: TaskId) -> Self {
        Self {
            id,
            succeeded: false,
            counters: Counters::default(),
            log: TaskLog::default(),
            outputs: Vec::new(),
        }
    }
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

    /// The task that made the job fail.
    pub fn failed_task(&self) -> Option<&TaskReport> {
        self.task(self.failed?)
    }

    pub fn succeeded(&self) -> bool {
        self.failed.is_none()
    }

    /// Hadoop's `FileOutputCommitter`: if every task succeeded, their files become the job's
    /// output.
    pub fn commit(&mut self) {
        if !self.succeeded() {
            return;
        }
        self.outputs = self.tasks().flat_map(|task| task.outputs.clone()).collect();
        if self.settings.mark_success {
            self.outputs.push((SUCCESS_MARK.into(), File::default()));
        }
        self.outputs.sort_by(|(a, _), (b, _)| a.cmp(b));
    }
}
