//! Merge passes over segments of which we know only how many records they have.

use std::collections::BTreeMap;

use shuffle::merge::first_pass_width;

/// Segments that wait to be merged, the shortest first. Equal ones are kept as a count.
#[derive(Debug, Default)]
pub(crate) struct Queue {
    counts: BTreeMap<u64, u64>,
    len: u64,
    records: u64,
}

/// Some merge passes, and the records that they write to disk.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Passes {
    pub count: u64,
    pub written: u64,
}

impl Passes {
    pub fn add(&mut self, count: u64, records_of_each: u64) {
        self.count += count;
        self.written += count * records_of_each;
    }
}

impl Queue {
    pub fn len(&self) -> u64 {
        self.len
    }

    pub fn records(&self) -> u64 {
        self.records
    }

    pub fn add(&mut self, segments: u64, records_of_each: u64) {
        if segments > 0 {
            *self.counts.entry(records_of_each).or_default() += segments;
            self.len += segments;
            self.records += segments * records_of_each;
        }
    }

    /// Takes so many of the shortest segments, and returns their records.
    pub fn take(&mut self, mut segments: u64) -> u64 {
        let before = self.records;
        while segments > 0
            && let Some(mut shortest) = self.counts.first_entry()
        {
            let taken = segments.min(*shortest.get());
            segments -= taken;
            self.len -= taken;
            self.records -= taken * shortest.key();
            *shortest.get_mut() -= taken;
            if *shortest.get() == 0 {
                shortest.remove();
            }
        }
        before - self.records
    }

    /// The passes before the last one. The first also takes the records that a reducer still has
    /// `in_memory`.
    pub fn early_passes(mut self, factor: usize, in_memory: u64) -> Passes {
        let mut passes = Passes::default();
        let first_width = first_pass_width(self.len as usize, factor) as u64;
        if self.len > first_width {
            let merged = self.take(first_width) + in_memory;
            self.add(1, merged);
            passes.add(1, merged);
        }
        let width = factor as u64;
        while self.len > width {
            // Passes over equal segments are alike, so they are taken together.
            let equal = self.counts.first_key_value().map_or(0, |(_, &count)| count);
            let times = (equal / width).max(1);
            let merged = self.take(times * width) / times;
            self.add(times, merged);
            passes.add(times, merged);
        }
        passes
    }
}
