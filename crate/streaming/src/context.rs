//! What the commands of one job share.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use cluster::{Cluster, ClusterJob};
use hadoop_io::Result;
use hadoop_io::conf::properties as p;
use runner::{JobObserver, Lifecycle};
use shuffle::split::Split;
use shuffle::task::TaskId;

use crate::environment::Environment;
use crate::reporter::Reports;
use crate::{Command, Options, Program, Shell, ShippedFile, Transcript, names};

/// So many runs of each command are kept for the advice.
const MAX_TRANSCRIPTS: usize = 64;

/// What a job needs from whoever runs it.
#[derive(Clone)]
pub struct Surroundings {
    pub shell: Rc<dyn Shell>,
    pub observer: Option<Rc<dyn JobObserver>>,
    /// Without it, the job runs on the local runner.
    pub cluster: Option<Cluster>,
    /// Whether the job runs only to check something. It then prints nothing.
    pub is_trial: bool,
}

impl Surroundings {
    pub(crate) fn print(&self, line: &[u8]) {
        if !self.is_trial {
            self.shell.print(line);
        }
    }
}

pub(crate) struct Context {
    pub surroundings: Surroundings,
    pub environment: Environment,
    pub files: Vec<ShippedFile>,
    pub splits: RefCell<Vec<Split>>,
    pub timeout_millis: u64,
    pub exit_is_failure: bool,
    pub reporter_prefix: String,
    /// By task and attempt.
    pub reports: RefCell<HashMap<(TaskId, u32), Reports>>,
    /// The attempt that counts for each task that has one.
    pub committed: RefCell<HashMap<TaskId, u32>>,
    pub transcripts: RefCell<Vec<Transcript>>,
    pub has_failed: Cell<bool>,
    /// If the last command that failed was a mapper: the record that it was on, from 1.
    pub failed_record: RefCell<Option<u64>>,
}

impl Context {
    pub fn new(
        options: &Options,
        surroundings: Surroundings,
        cluster: Option<&ClusterJob>,
    ) -> Result<Self> {
        let properties = &options.properties;
        let value_limit = properties.whole_number(names::TRUNCATE_LIMIT, -1, i32::MAX.into())?;
        let value_limit = value_limit.try_into().unwrap_or(usize::MAX);
        Ok(Self {
            environment: Environment::new(
                options,
                surroundings.shell.folder(),
                value_limit,
                cluster,
            ),
            surroundings,
            files: options.files.clone(),
            splits: RefCell::default(),
            timeout_millis: properties.whole_number(p::TASK_TIMEOUT, 0, i64::MAX)? as u64,
            exit_is_failure: properties.flag(names::EXIT_IS_FAILURE, true),
            reporter_prefix: properties.get(names::REPORTER_PREFIX),
            reports: RefCell::default(),
            committed: RefCell::default(),
            transcripts: RefCell::default(),
            has_failed: Cell::new(false),
            failed_record: RefCell::default(),
        })
    }

    pub fn command(&self, program: &Program, task: TaskId, attempt: u32) -> Command {
        Command {
            role: program.role,
            words: program.words.clone(),
            environment: self
                .environment
                .of_task(task, attempt, &self.splits.borrow()),
            files: self.files.clone(),
            is_trial: self.surroundings.is_trial,
            timeout_millis: self.timeout_millis,
        }
    }

    pub fn tell(&self, reached: Lifecycle) {
        if let Some(observer) = &self.surroundings.observer {
            observer.lifecycle(reached);
        }
    }

    pub fn keep(&self, transcript: Transcript) {
        let mut kept = self.transcripts.borrow_mut();
        let same_role = kept.iter().filter(|it| it.role == transcript.role);
        if same_role.count() < MAX_TRANSCRIPTS {
            kept.push(transcript);
        }
    }
}
