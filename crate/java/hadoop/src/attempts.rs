//! What each attempt at a task has of its own, from its start until it is committed or aborted.

use std::cell::RefCell;
use std::collections::HashMap;

use hadoop_io::fs::File;
use java_vm::Statics;
use shuffle::task::{Task, TaskId};

use crate::job::Submission;

/// The library's static fields in which a program leaves something of its own.
const UNSHARED: [(&str, &str); 2] = [
    ("java.lang.System", "properties"),
    (
        "org.apache.hadoop.io.WritableComparator",
        "definedByProgram",
    ),
];

pub struct Attempts<'a> {
    job: &'a Submission,
    open: RefCell<HashMap<(TaskId, u32), OpenAttempt>>,
}

#[derive(Default)]
struct OpenAttempt {
    /// The local runner has one JVM, and does not use this.
    statics: Statics,
    /// The places of its files among the job's.
    files: Vec<usize>,
}

impl<'a> Attempts<'a> {
    pub fn new(job: &'a Submission) -> Self {
        let open = RefCell::default();
        Self { job, open }
    }

    /// Does some work as a task's attempt: in its JVM, and with the new files counted as its own.
    pub fn within<T>(&self, task: &Task, work: impl FnOnce() -> T) -> T {
        let session = self.job.session;
        let swap = |statics| match session.launch.cluster {
            Some(_) => session.vm.swap_statics(statics, &UNSHARED),
            None => statics,
        };
        let OpenAttempt { statics, mut files } = self.take(task);
        let (drivers, earlier_files) = (swap(statics), self.job.file_count());
        let result = work();
        let statics = swap(drivers);
        files.extend(earlier_files..self.job.file_count());
        let attempt = OpenAttempt { statics, files };
        self.open
            .borrow_mut()
            .insert((task.id, task.attempt), attempt);
        result
    }

    /// Returns those of its files that still exist.
    pub fn close(&self, task: &Task) -> Vec<(String, File)> {
        self.job.files_at(self.take(task).files)
    }

    fn take(&self, task: &Task) -> OpenAttempt {
        let mut open = self.open.borrow_mut();
        open.remove(&(task.id, task.attempt)).unwrap_or_default()
    }
}
