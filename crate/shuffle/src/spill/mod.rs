//! Stage 6. Writing the ring's records to a _spill file_ on the map's local disk.
//!
//! 1. [Sort](crate::sort) the records by partition and key.
//! 2. Start a new file: `spill0.out`, `spill1.out`, and so on.
//! 3. For each partition, in order, write one _segment_. A partition with no records gets an empty
//!    segment, so every spill has as many segments as the job has reducers.
//! 4. If the job has a combiner, the records of each segment go through it, and what it writes is
//!    stored in their place. It is not called for an empty segment.
//!
//! ```text
//!   the ring, sorted    p0 hill 1 · p0 sea 1 · p0 sea 1 · p1 sun 1 · p1 sun 1 · p1 sun 1
//!                       └──────────────┬─────────────┘   └──────────────┬─────────────┘
//!                                   combiner                         combiner
//!                                      ▼                                ▼
//!   spill0.out          │ hill 1 · sea 2 · end · CRC    │ sun 3 · end · CRC             │
//!                         segment 0                       segment 1
//! ```
//!
//! Here `p0` is partition 0. Each segment ends with an end mark and a checksum (a CRC), which later
//! pictures leave out.
//!
//! Each spill is sorted, but the spills know nothing of each other, so one key can be in all of
//! them. The [merge](crate::merge) brings those records together.

mod combine;
mod file;

use std::borrow::Cow;

use hadoop_io::writable::Comparator;
use hadoop_io::{Fault, Result};

pub use self::combine::{Combiner, CombinerOutput};
pub(crate) use self::file::{LocalFile, LocalFileWriter};
use crate::records::{RecordPlace, Records};
use crate::ring::{Descriptor, Overlap, RingData, SpillTrigger};
use crate::sort::Sorter;
use crate::task::{Event, Spill, Task};

/// The code that a map needs to sort, spill and merge its pairs.
#[derive(Clone, Copy)]
pub struct SortAndCombine<'a> {
    pub sorter: &'a dyn Sorter,
    /// The job's sort comparator.
    pub comparator: &'a dyn Comparator,
    pub combiner: Option<&'a dyn Combiner>,
}

/// The spills of one map.
pub(crate) struct Spills<'a> {
    task: &'a Task<'a>,
    sort_and_combine: SortAndCombine<'a>,
    pub files: Vec<LocalFile>,
    /// How many records all these have taken from the mapper.
    records: u32,
}

impl<'a> Spills<'a> {
    pub fn new(task: &'a Task<'a>, sort_and_combine: SortAndCombine<'a>) -> Self {
        Self {
            task,
            sort_and_combine,
            files: Vec::new(),
            records: 0,
        }
    }

    /// Hadoop's `sortAndSpill`.
    pub fn sort_and_spill(
        &mut self,
        data: RingData,
        descriptors: &[Descriptor],
        trigger: SpillTrigger,
        overlap: Overlap,
    ) -> Result<()> {
        let SortAndCombine {
            sorter,
            comparator,
            combiner,
        } = self.sort_and_combine;
        let order = sorter.sort(data, descriptors, comparator)?;
        self.task.notify(|| Event::Sorted {
            first: self.records,
            order: &order,
        });

        let mut file = self.next_file();
        let mut unwritten = &order[..];
        for partition in 0..self.task.settings.reducers {
            let count = unwritten
                .partition_point(|&index| descriptors[index as usize].partition == partition);
            let (own, rest) = unwritten.split_at(count);
            unwritten = rest;

            let mut records = SortedRecords::new(data, descriptors, own, self.records);
            file.write_segment(partition, &mut records, combiner.filter(|_| count > 0))?;
        }

        let file = file.finish();
        let spill = Spill {
            file: file.stored.clone(),
            trigger,
            records: descriptors.len() as u64,
            bytes: descriptors.iter().map(Descriptor::record_bytes).sum(),
            combined: combiner.is_some(),
            overlap,
        };
        self.add(file, spill)
    }

    /// Hadoop's `spillSingleRecord`. A record that is too large for the ring gets a spill of its
    /// own, without the combiner.
    ///
    /// Returns what Hadoop adds to "Map output bytes" for it. That is not the size of the key and
    /// the value, as it is for other records, but the bytes stored in its segment so far, which
    /// include the record's two lengths.
    pub fn spill_single_record(
        &mut self,
        key: &[u8],
        value: &[u8],
        own_partition: u32,
    ) -> Result<u64> {
        let mut file = self.next_file();
        let mut stored_bytes = 0;
        for partition in 0..self.task.settings.reducers {
            file.fill_segment(partition, |segment| {
                if partition != own_partition {
                    return Ok(0);
                }
                self.task.notify(|| {
                    Event::Copied(RecordPlace::Ring {
                        number: self.records,
                    })
                });
                segment.append(key, value)?;
                stored_bytes = segment.stored_so_far();
                Ok(1)
            })?;
        }

        let file = file.finish();
        let spill = Spill {
            file: file.stored.clone(),
            trigger: SpillTrigger::Oversized,
            records: 1,
            bytes: (key.len() + value.len()) as u64,
            combined: false,
            overlap: Overlap::default(),
        };
        self.add(file, spill)?;
        Ok(stored_bytes)
    }

    fn next_file(&self) -> LocalFileWriter<'a> {
        LocalFileWriter::new(self.task, &format!("spill{}.out", self.files.len()))
    }

    fn add(&mut self, file: LocalFile, spill: Spill) -> Result<()> {
        self.files.push(file);
        self.records += spill.records as u32;
        self.task.log_mut().spills.push(spill);
        self.task.notify(|| Event::SpillEnded);
        self.task.report_progress()?;
        match self.task.settings.max_spills {
            Some(limit) if self.files.len() > limit => Err(Fault::TooManySpills { limit }.into()),
            _ => Ok(()),
        }
    }
}

/// One partition of the ring's records, in sorted order.
pub(crate) struct SortedRecords<'a> {
    data: RingData<'a>,
    descriptors: &'a [Descriptor],
    /// Indexes into `descriptors`.
    pub unread: &'a [u32],
    /// How many records the earlier spills took.
    earlier: u32,
    /// The current record.
    pub index: u32,
    key: &'a [u8],
    value: Cow<'a, [u8]>,
}

impl<'a> SortedRecords<'a> {
    fn new(
        data: RingData<'a>,
        descriptors: &'a [Descriptor],
        order: &'a [u32],
        earlier: u32,
    ) -> Self {
        Self {
            data,
            descriptors,
            unread: order,
            earlier,
            index: 0,
            key: &[],
            value: Cow::default(),
        }
    }
}

impl Records for SortedRecords<'_> {
    fn advance(&mut self) -> Result<bool> {
        let Some(&index) = self.unread.split_off_first() else {
            return Ok(false);
        };
        let descriptor = &self.descriptors[index as usize];
        self.index = index;
        self.key = self.data.key(descriptor);
        self.value = self.data.value(descriptor);
        Ok(true)
    }

    fn key(&self) -> &[u8] {
        self.key
    }

    fn value(&self) -> &[u8] {
        &self.value
    }

    fn place(&self) -> RecordPlace<'_> {
        RecordPlace::Ring {
            number: self.earlier + self.index,
        }
    }
}
