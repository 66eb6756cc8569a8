//! Stages 4 to 7 together: what happens when a mapper calls `context.write`, and when it ends.
//!
//! 1. Each pair is serialized into the [ring](crate::ring).
//! 2. When the ring reaches its soft limit, or a write does not fit, its records are
//!    [sorted](crate::sort) and [spilled](crate::spill).
//! 3. When the mapper has ended, the last records are spilled, and the spills are
//!    [merged](crate::merge).
//!
//! ```text
//!   collect ─┬─► ring ─► sort ─► spill0.out ─┐
//!            │                   spill1.out ─┼─► merge ─► file.out
//!            └─────────────────► spill2.out ─┘
//!              a record that is too large for the ring
//! ```
//!
//! A spill has three steps: it starts, its file is written, and it ends. Hadoop writes the file in
//! another thread, while the mapper goes on. We have one thread. On the local runner, all three steps
//! finish before the mapper goes on. On a cluster, a spill that the soft limit started takes
//! [some time](crate::ring::SpillPace). The mapper fills the spare part of the ring meanwhile, and
//! the file is written when that time is over, or when the mapper has to wait for it.

use std::ops::Range;

use hadoop_io::Result;
use hadoop_io::writable::{DataOutput, Serializable};

use crate::merge::{MapOutput, merge_spills};
use crate::ring::{
    Descriptor, Overlap, Ring, RingMemory, RingOffset, Room, SpillInProgress, SpillTrigger,
};
use crate::spill::{SortAndCombine, Spills};
use crate::task::{Counter, Event, Task};

/// Takes the pairs of one map, and leaves its output file. Hadoop's class has the same name.
pub struct MapOutputBuffer<'a> {
    task: &'a Task<'a>,
    sort_and_combine: SortAndCombine<'a>,
    ring: Ring<'a>,
    spills: Spills<'a>,
    /// Set once the current record has proved too large for the ring.
    is_oversized: bool,
    running: Option<RunningSpill>,
}

/// A spill that has started, and whose file is not written yet.
struct RunningSpill {
    spill: SpillInProgress,
    trigger: SpillTrigger,
    /// The map's count of pairs at its start, and the count at which it will be done.
    pairs: Range<u64>,
}

impl<'a> MapOutputBuffer<'a> {
    pub fn new(
        task: &'a Task<'a>,
        sort_and_combine: SortAndCombine<'a>,
        memory: &'a mut RingMemory,
    ) -> Result<Self> {
        Ok(Self {
            task,
            sort_and_combine,
            ring: Ring::new(task.settings.ring, memory)?,
            spills: Spills::new(task, sort_and_combine),
            is_oversized: false,
            running: None,
        })
    }

    /// Takes a pair whose [partition](crate::partition) has been chosen.
    pub fn collect(
        &mut self,
        key: &(impl Serializable + ?Sized),
        value: &(impl Serializable + ?Sized),
        partition: u32,
    ) -> Result<()> {
        if (self.running.as_ref()).is_some_and(|running| running.pairs.end <= self.pairs()) {
            self.finish_spill()?;
        }
        // `try_append_whole` is only a short cut for `append`.
        let descriptor = match self.ring.try_append_whole(key, value, partition) {
            Some(descriptor) => Some(descriptor),
            None => self.append(key, value, partition)?,
        };
        let bytes = match descriptor {
            Some(descriptor) => {
                if self.task.is_observed() {
                    let data = self.ring.data();
                    self.notify(
                        data.key(&descriptor),
                        &data.value(&descriptor),
                        partition,
                        Some(descriptor),
                    );
                }
                descriptor.record_bytes()
            }
            None => self.spill_oversized(&key.to_bytes()?, &value.to_bytes()?, partition)?,
        };
        self.task.counters.add(Counter::MapOutputRecords, 1);
        self.task.counters.add(Counter::MapOutputBytes, bytes);
        Ok(())
    }

    /// Puts a record in the ring, with a spill before it or in the middle of it if one is needed.
    /// `None` if the record is too large for the ring.
    #[inline(never)]
    fn append(
        &mut self,
        key: &(impl Serializable + ?Sized),
        value: &(impl Serializable + ?Sized),
        partition: u32,
    ) -> Result<Option<Descriptor>> {
        if let Some(trigger) = self.ring.start_record() {
            let can_go_on =
                self.task.settings.ring.spill_pace.is_some() && self.ring.has_spare_room();
            self.start_spill(trigger);
            self.ring
                .move_equator_into_free_space(self.mean_record_bytes());
            if !can_go_on {
                self.finish_spill()?;
            }
        }

        // The key and the value write themselves, by calls of `DataOutput::write` below.
        self.is_oversized = false;
        key.write(self)?;
        let key_start = self.make_key_one_piece()?;
        let value_start = self.ring.pointers().data_end;
        value.write(self)?;
        // Only a write checks that the descriptor has room. A record may have made no write at all,
        // or none since its key was moved, so we make an empty one.
        self.write(&[])?;

        if self.is_oversized {
            return Ok(None);
        }
        Ok(Some(self.ring.end_record(
            partition,
            key_start,
            value_start,
        )))
    }

    /// Ends the map. Even a map whose pairs all fit in the ring spills once, here.
    pub fn flush(mut self) -> Result<MapOutput> {
        self.finish_spill()?;
        if self.ring.has_records() {
            self.start_spill(SpillTrigger::EndOfInput);
            self.finish_spill()?;
        }
        merge_spills(self.task, &self.spills.files, self.sort_and_combine)
    }

    fn start_spill(&mut self, trigger: SpillTrigger) {
        let spill = self.ring.start_spill();
        let duration = self.task.settings.ring.spill_pace.map_or(0, |pace| {
            let bytes = spill.descriptors.iter().map(Descriptor::record_bytes).sum();
            pace.duration(spill.descriptors.len() as u64, bytes)
        });
        self.running = Some(RunningSpill {
            spill,
            trigger,
            pairs: self.pairs()..self.pairs() + duration,
        });
    }

    /// The work of Hadoop's spill thread, if a spill is running.
    #[inline(never)]
    fn finish_spill(&mut self) -> Result<()> {
        let Some(RunningSpill {
            spill,
            trigger,
            pairs,
        }) = self.running.take()
        else {
            return Ok(());
        };
        let overlap = Overlap {
            pairs: self.pairs() - pairs.start,
            wait: pairs.end - self.pairs(),
        };
        self.spills
            .sort_and_spill(self.ring.data(), &spill.descriptors, trigger, overlap)?;
        self.ring.end_spill(spill);
        Ok(())
    }

    /// Spills until `length` more bytes fit, or until it is clear that they never will.
    #[cold]
    fn make_room(&mut self, length: usize) -> Result<()> {
        loop {
            match self.ring.find_room(length) {
                Room::Enough => return Ok(()),
                Room::AfterWaiting => self.finish_spill()?,
                Room::AfterSpill(trigger) => {
                    self.start_spill(trigger);
                    self.ring.move_equator_to_record_start();
                    self.finish_spill()?;
                }
                Room::Never => {
                    self.is_oversized = true;
                    return Ok(());
                }
            }
        }
    }

    /// Hadoop's `shiftBufferedKey`. Returns where the key starts.
    fn make_key_one_piece(&mut self) -> Result<RingOffset> {
        if !self.is_oversized
            && let Some(key) = self.ring.take_wrapped_key()
        {
            if !self.ring.move_key_to_start(&key)? {
                self.write(&key.head)?;
                self.write(&key.tail)?;
            }
            return Ok(RingOffset::START);
        }
        Ok(self.ring.record_start())
    }

    fn spill_oversized(&mut self, key: &[u8], value: &[u8], partition: u32) -> Result<u64> {
        self.notify(key, value, partition, None);
        self.spills.spill_single_record(key, value, partition)
    }

    /// The mean size of the map's records so far, rounded down. A spill is starting, so there is at
    /// least one record.
    fn mean_record_bytes(&self) -> usize {
        (self.task.counters.get(Counter::MapOutputBytes) / self.pairs()) as usize
    }

    /// How many pairs the map has written.
    fn pairs(&self) -> u64 {
        self.task.counters.get(Counter::MapOutputRecords)
    }

    fn notify(&self, key: &[u8], value: &[u8], partition: u32, descriptor: Option<Descriptor>) {
        let ring = self.ring.pointers();
        self.task.notify(|| Event::Collected {
            partition,
            key,
            value,
            descriptor,
            ring,
        });
    }
}

impl DataOutput for MapOutputBuffer<'_> {
    /// Takes a few bytes of the current record. Once a record has proved too large, the rest of its
    /// bytes are ignored here. `collect` then serializes it again, for a spill of its own.
    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        if !self.is_oversized && self.ring.count_toward_check(bytes.len()) {
            self.make_room(bytes.len())?;
        }
        if self.is_oversized {
            return Ok(());
        }
        self.ring.put(bytes)
    }
}
