//! Keeps the jobs of a program as they end, and releases the early ones when memory grows.
//!
//! An inspector holds its job's input, spills, output and recording, even those files that the
//! program has deleted since. A chain that kept them all would need more memory with each job.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};

use hadoop_io::Result;
use hadoop_io::fs::{self, File, FileSystem};

use crate::Inspector;
use crate::lineage::Lineage;

/// When a program's early jobs are released, and who gets a last look at them.
pub struct Release {
    /// Before a job starts, the oldest jobs are released until the program's files and the
    /// recordings take no more than this, or no job is left.
    pub kept_bytes: u64,
    /// A job that is never released, by its number from 0.
    pub spared: Option<usize>,
    /// Takes a job with its number. Its memory is free once this has dropped it.
    pub receive: Box<dyn Fn(usize, Inspector)>,
}

pub(crate) struct Chain {
    /// The jobs that have ended and are not released, by their numbers.
    kept: RefCell<BTreeMap<usize, Inspector>>,
    release: Option<Release>,
    /// The size of the files that were in memory before the program started.
    earlier_bytes: u64,
}

impl Chain {
    pub fn new(release: Option<Release>) -> Self {
        Self {
            kept: RefCell::default(),
            release,
            earlier_bytes: fs::held_bytes(),
        }
    }

    pub fn keep(&self, number: usize, job: Inspector) {
        self.kept.borrow_mut().insert(number, job);
    }

    pub fn take(&self, number: usize) -> Option<Inspector> {
        self.kept.borrow_mut().remove(&number)
    }

    pub fn make_room(&self) {
        let Some(release) = &self.release else {
            return;
        };
        while self.held_bytes() > release.kept_bytes
            && let Some((number, job)) = self.take_oldest(release.spared)
        {
            (release.receive)(number, job);
        }
    }

    fn take_oldest(&self, spared: Option<usize>) -> Option<(usize, Inspector)> {
        let mut kept = self.kept.borrow_mut();
        let oldest = kept.keys().copied().find(|&job| Some(job) != spared)?;
        kept.remove_entry(&oldest)
    }

    fn held_bytes(&self) -> u64 {
        let kept = self.kept.borrow();
        let recordings = kept.values().map(|job| &job.lineage);
        fs::held_bytes().saturating_sub(self.earlier_bytes)
            + recordings.map(Lineage::estimated_bytes).sum::<u64>()
    }
}

impl Inspector {
    /// A hash of the job's figures and of every file that it read or wrote. It shows whether a job
    /// that ran again did what it had done the first time.
    pub fn fingerprint(&self) -> Result<u64> {
        let summary = self.summary()?;
        let mut hasher = DefaultHasher::new();
        hasher.write(&serde_json::to_vec(&summary).expect("figures are plain data"));
        let mut add = |file: &File| file.for_each_piece(|piece| hasher.write(piece));
        for input in &summary.inputs {
            add(&self.fs.open(&input.path)?);
        }
        let local_files = self.run.tasks().flat_map(|task| task.log.files());
        // A task that failed may have logged a file that it did not finish.
        for file in local_files.filter_map(|file| self.run.local.open(&file.path).ok()) {
            add(&file);
        }
        for (_, output) in &self.run.outputs {
            add(output);
        }
        Ok(hasher.finish())
    }
}
