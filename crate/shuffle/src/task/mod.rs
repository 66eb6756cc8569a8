//! A running task, as the stages see it: its settings, its counters, and a record of its work.
//!
//! The stages read the settings. To the rest they only report, except for reads of the counters
//! in [`collect`](crate::collect). So when you read a stage, you can skip its calls of `notify`,
//! `log_mut` and `report_progress`.

mod counters;
mod events;
mod id;
mod log;

use std::cell::{Cell, Ref, RefCell, RefMut};
use std::rc::Rc;

use hadoop_io::fs::{File, FileSystem};
use hadoop_io::{Position, Result};

pub use self::counters::{COUNTER_GROUP, Counter, Counters};
pub use self::events::{Event, Observer};
pub use self::id::TaskId;
pub use self::log::{
    LinesRead, MergeKind, MergePass, Segment, Spill, StoredFile, StoredSegment, TaskLog,
};
use crate::settings::Settings;

/// A task reports its progress as it reads, and each time that it has written this much output.
const BYTES_PER_REPORT: u64 = 1 << 20;

/// Its methods take `&self`, because a mapper, its ring and its combiner all use the task while
/// each is in the middle of a call.
pub struct Task<'a> {
    pub id: TaskId,
    /// Which attempt at the task this is, from 0.
    pub attempt: u32,
    pub settings: &'a Settings,
    /// Holds the job's input.
    pub fs: &'a dyn FileSystem,
    pub counters: Counters,
    log: RefCell<TaskLog>,
    files: RefCell<TaskFiles>,
    observer: Option<&'a dyn Observer>,
    /// Whether there is an observer that still wants events. With the observer itself in a `Cell`,
    /// a task could not be lent for a shorter lifetime.
    is_observed: Cell<bool>,
    reporter: Option<&'a dyn Reporter>,
    records_until_report: Cell<u64>,
    is_combining: Cell<bool>,
}

/// The bytes that a task has written. Each file has its path or its name beside it.
#[derive(Debug, Default)]
pub struct TaskFiles {
    /// Spills, merged files and the index. Hadoop deletes most of them, and we keep them to show.
    pub local: Vec<(Rc<str>, File)>,
    /// The files for the job's output folder.
    pub outputs: Vec<(String, File)>,
}

/// Whoever runs the task. It is called now and then, and can stop the task by returning an error.
pub trait Reporter {
    fn progress(&self, task: &Task) -> Result<()>;

    /// It is called each time that the task has read this many records.
    fn records_per_report(&self) -> u64;
}

impl<'a> Task<'a> {
    pub fn new(id: TaskId, settings: &'a Settings, fs: &'a dyn FileSystem) -> Self {
        Self {
            id,
            attempt: 0,
            settings,
            fs,
            counters: Counters::default(),
            log: RefCell::default(),
            files: RefCell::default(),
            observer: None,
            is_observed: Cell::new(false),
            reporter: None,
            records_until_report: Cell::new(u64::MAX),
            is_combining: Cell::new(false),
        }
    }

    pub fn as_attempt(self, attempt: u32) -> Self {
        Self { attempt, ..self }
    }

    pub fn observed_by(self, observer: Option<&'a dyn Observer>) -> Self {
        Self {
            observer,
            is_observed: Cell::new(observer.is_some()),
            ..self
        }
    }

    pub fn reporting_to(self, reporter: &'a dyn Reporter) -> Self {
        Self {
            reporter: Some(reporter),
            records_until_report: Cell::new(reporter.records_per_report()),
            ..self
        }
    }

    /// What the task leaves behind, whether or not it succeeded.
    pub fn finish(self) -> (Counters, TaskLog, TaskFiles) {
        (
            self.counters,
            self.log.into_inner(),
            self.files.into_inner(),
        )
    }

    /// Builds the event only if somebody is observing.
    pub fn notify<'e>(&self, event: impl FnOnce() -> Event<'e>) {
        if self.is_observed()
            && let Some(observer) = self.observer
        {
            observer.observe(event());
            self.is_observed.set(observer.wants_more());
        }
    }

    pub fn is_observed(&self) -> bool {
        self.is_observed.get()
    }

    pub(crate) fn while_combining(&self, combine: impl FnOnce() -> Result<()>) -> Result<()> {
        self.is_combining.set(true);
        let result = combine();
        self.is_combining.set(false);
        result
    }

    /// Whether it is the combiner that reads groups now, and not the reducer.
    pub fn groups_for_combiner(&self) -> bool {
        self.id.is_map() || self.is_combining.get()
    }

    pub fn log(&self) -> Ref<'_, TaskLog> {
        self.log.borrow()
    }

    pub fn log_mut(&self) -> RefMut<'_, TaskLog> {
        self.log.borrow_mut()
    }

    pub fn report_progress(&self) -> Result<()> {
        match self.reporter {
            Some(reporter) => reporter.progress(self),
            None => Ok(()),
        }
    }

    /// Counts a record that the mapper is about to get. The position is `None` if it is not known.
    pub fn count_map_input(&self, position: Option<Position>) -> Result<()> {
        if let Some(position) = position {
            self.log_mut().add_read(position);
        }
        self.notify(|| Event::Read(position));
        self.count_input(Counter::MapInputRecords, 1)
    }

    /// Adds to a counter of input records.
    pub fn count_input(&self, counter: Counter, records: u64) -> Result<()> {
        self.counters.add(counter, records);
        let left = self.records_until_report.get().saturating_sub(records);
        self.records_until_report.set(left);
        if left == 0
            && let Some(reporter) = self.reporter
        {
            self.records_until_report.set(reporter.records_per_report());
            reporter.progress(self)?;
        }
        Ok(())
    }

    /// Counts bytes that go to the job's output, before any compression.
    pub fn count_output_bytes(&self, bytes: usize) -> Result<()> {
        let before = self.log().output_bytes;
        let after = before + bytes as u64;
        self.log_mut().output_bytes = after;
        if after / BYTES_PER_REPORT > before / BYTES_PER_REPORT {
            self.report_progress()?;
        }
        Ok(())
    }

    pub fn keep_local_file(&self, path: Rc<str>, file: File) {
        self.files.borrow_mut().local.push((path, file));
    }

    /// The file stays with the task, and reaches the output folder only if the whole job succeeds.
    pub fn keep_output(&self, name: String, file: File) {
        self.files.borrow_mut().outputs.push((name, file));
    }
}
