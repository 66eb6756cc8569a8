//! What each attempt at a task has of its own, from its start until it is committed or aborted.

use std::cell::RefCell;
use std::collections::HashMap;

use hadoop_io::fs::File;
use java_vm::Statics;
use shuffle::task::{Task, TaskId};

use crate::HadoopEnv;
use crate::job::Submission;

/// The library's static fields in which a program leaves something of its own.
const UNSHARED: [(&str, &str); 4] = [
    ("java.lang.System", "properties"),
    ("java.net.URL", "factory"),
    ("java.util.TimeZone", "defaultZone"),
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
        let OpenAttempt { statics, mut files } = self.take(task);
        let (drivers, earlier_files) = (self.switch_to(statics), self.job.file_count());
        let result = work();
        let statics = self.switch_to(drivers);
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

    /// Returns the statics of the JVM that was running.
    fn switch_to(&self, next: Statics) -> Statics {
        let session = self.job.session;
        let vm = session.vm;
        if !session.launch.has_separate_jvms() {
            return next;
        }
        let shared = session.launch.experiment.shared_field.as_ref();
        let carried = shared.and_then(|(class, name)| {
            let mut statics = vm.user_statics().into_iter();
            statics.find(|(field, _)| field.owner.name == class && field.name == name)
        });
        let last = vm.swap_statics(next, &UNSHARED);
        // The initializer must run first, or it would overwrite the value later.
        if let Some((field, value)) = carried
            && HadoopEnv::new(session)
                .java()
                .initialize(field.owner)
                .is_ok()
        {
            vm.set_static(field, &value);
        }
        last
    }

    fn take(&self, task: &Task) -> OpenAttempt {
        let mut open = self.open.borrow_mut();
        open.remove(&(task.id, task.attempt)).unwrap_or_default()
    }
}
