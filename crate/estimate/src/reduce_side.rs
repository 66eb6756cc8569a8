//! The merges of a reducer, in the steps of [`shuffle::fetch`].
//!
//! Every reducer is taken to get an equal share of each map, so all of them do the same. A count of
//! records here is the sum over all reducers, which keeps it a whole number.

use hadoop_io::ifile::END_MARK;
use shuffle::settings::Settings;

use crate::PaperShape;
use crate::passes::{Passes, Queue};

#[derive(Default)]
pub(crate) struct ReduceSide {
    /// The records of segments that are too large for memory.
    pub fetched_to_disk: u64,
    pub memory_merges: Passes,
    /// Without the last pass, which writes no file.
    pub disk_merges: Passes,
}

pub(crate) struct Reducer<'a> {
    shape: &'a PaperShape,
    settings: &'a Settings,
    memory: Queue,
    disk: Queue,
    done: ReduceSide,
}

impl<'a> Reducer<'a> {
    pub fn new(shape: &'a PaperShape, settings: &'a Settings) -> Self {
        Self {
            shape,
            settings,
            memory: Queue::default(),
            disk: Queue::default(),
            done: ReduceSide::default(),
        }
    }

    /// Steps 2 and 3, for a map that has written so many records.
    pub fn fetch(&mut self, records: u64) {
        let limits = self.settings.fetch;
        if self.bytes_in_memory(1, records) > limits.single_limit {
            self.done.fetched_to_disk += records;
            return self.add_to_disk(records);
        }
        self.memory.add(1, records);
        if self.memory_used() >= limits.merge_threshold {
            let merged = std::mem::take(&mut self.memory).records();
            self.done.memory_merges.add(1, merged);
            self.add_to_disk(merged);
        }
    }

    /// Steps 5 and 6.
    pub fn finish(mut self) -> ReduceSide {
        let factor = self.settings.merge_factor;
        let mut evicted = 0;
        while self.memory_used() > self.settings.fetch.keep_limit {
            evicted += self.memory.take(1);
        }
        if evicted > 0 && self.disk.len() < factor as u64 {
            self.done.memory_merges.add(1, evicted);
            self.disk.add(1, std::mem::take(&mut evicted));
        }
        let early = self.disk.early_passes(factor, evicted);
        self.done.disk_merges.count += early.count;
        self.done.disk_merges.written += early.written;
        self.done
    }

    /// Step 4.
    fn add_to_disk(&mut self, records: u64) {
        self.disk.add(1, records);
        let factor = self.settings.merge_factor as u64;
        if self.disk.len() >= 2 * factor - 1 {
            let merged = self.disk.take(factor);
            self.done.disk_merges.add(1, merged);
            self.disk.add(1, merged);
        }
    }

    fn memory_used(&self) -> u64 {
        self.bytes_in_memory(self.memory.len(), self.memory.records())
    }

    /// For one reducer. Segments in memory are not compressed, and have no checksum.
    fn bytes_in_memory(&self, segments: u64, records: u64) -> u64 {
        let share = records as f64 / f64::from(self.settings.reducers);
        (share * self.shape.stored_bytes_per_pair).round() as u64 + segments * END_MARK.len() as u64
    }
}
