//! Stage 4. The ring buffer, which holds a map's pairs in memory until they are spilled.
//!
//! The ring is one array of bytes, whose end is joined to its start. One point in it is the
//! _equator_. Keys and values, the _data_, grow up from there. Each record also has a _descriptor_
//! of 16 bytes, which says where it is and what its partition is. Descriptors grow down from the
//! equator. So the two share the free space, whether records are many and small or few and large.
//!
//! The pictures show a ring of 128 bytes that spills when 64 are in use. Its equator starts at 0,
//! so "down" leads straight around to the end of the array. Here it has three records, whose
//! descriptors are `d0`, `d1` and `d2`:
//!
//! ```text
//!   equator    data_end             next_slot
//!   ▼          ▼                    ▼
//!   [  data   ]·····················[ next ][  d2  ][  d1  ][  d0  ]
//!   0          21                   64      80      96      112     128
//! ```
//!
//! 1. A record [starts](Ring::start_record). The next slot, for its descriptor, now counts as used.
//! 2. If the ring has then reached its _soft limit_ (by default 80%), a
//!    [spill starts](Ring::start_spill). It takes all the earlier records, but their space stays
//!    in use while it writes them to a file.
//! 3. The [equator moves](Ring::move_equator_into_free_space) into the free space. The mapper
//!    goes on writing there while the spill runs in another thread.
//!
//! The fourth record finds 21 + 4 × 16 = 85 bytes in use, and so goes through these three steps:
//!
//! ```text
//!      spilled_data_end       equator       spilled_slot
//!              ▼              ▼             ▼
//!   [spilling ]·····[ next ]················[       spilling       ]
//!   0          21   32        52            80                      128
//! ```
//!
//! 4. The key and the value are [put](Ring::put) in, a few bytes at a time.
//! 5. The record [ends](Ring::end_record), and its descriptor is filled in.
//! 6. When the [spill has ended](Ring::end_spill), its space can be _reclaimed_. New records then
//!    grow over it, from both sides of the new equator, until the next spill.
//!
//! In a ring of the usual size, step 6 comes many records later. This ring is so small that the
//! fourth record's first write already needs it. `r` is that record's data:
//!
//! ```text
//!   ················[  d3  ]··[r]···································
//!            ◄── descriptors  data ──►
//! ```
//!
//! # When the space is checked
//!
//! Steps 2 and 6 happen only at a _check_, and there are two kinds.
//!
//! - A check at the start of a record reclaims the last spill's space, if that is still held. If
//!   there is nothing to reclaim, it looks at the soft limit.
//! - A check before a write [looks for room](Ring::find_room). Only if the bytes do not fit does it
//!   reclaim. If they still do not fit, a spill starts in the middle of the record, and the equator
//!   moves to where that record began. If the record does not even fit in the empty ring, with its
//!   descriptor and a margin of 32 bytes, it gets a spill file of its own.
//!
//! While a spill is still running, no check reclaims anything or starts another spill. A write that
//! does not fit waits for it to end.
//!
//! To save time, Hadoop counts down the bytes that can safely arrive (`bytes_until_check`), and
//! checks nothing until that count reaches 0. From then on, every record and every write is
//! checked. Steps 3 and 6 set the count again. The count decides which record starts a spill, so we
//! keep the same one.
//!
//! This file only does the bookkeeping. [`collect`](crate::collect) calls it, and runs the spills.

mod contents;
mod cursors;
mod fast;
mod race;
mod settings;

use hadoop_io::{Fault, Result, bytes};
use serde::{Deserialize, Serialize};

pub use self::contents::{Descriptor, RingData};
use self::cursors::Circle;
pub use self::cursors::{DESCRIPTOR_BYTES, DescriptorSlot, RingOffset};
pub use self::race::{Overlap, SpillPace};
pub use self::settings::RingSettings;

/// Data stays this far from the descriptors, so that a new equator and its first descriptor always
/// fit between them.
const MARGIN: usize = 2 * DESCRIPTOR_BYTES;
/// The array is filled with zeros in steps of this size, as it is first used.
const GROWTH_BYTES: usize = 1 << 16;

pub struct Ring<'m> {
    circle: Circle,
    soft_limit: usize,
    memory: &'m mut RingMemory,
    pointers: Pointers,
    /// `bufmark`: where the record that is being written began.
    record_start: RingOffset,
    /// `bufend` and `kvend`: how far up the last spill's data reaches, and how far down its
    /// descriptors do. Once that space is reclaimed, they are the equator and the slot below it.
    spilled_data_end: RingOffset,
    spilled_slot: DescriptorSlot,
    /// `bufferRemaining`: how many more bytes may arrive before checks begin.
    bytes_until_check: i64,
    /// `spillInProgress`
    is_spilling: bool,
}

/// The memory of a ring, which one map leaves for the next to use.
///
/// Hadoop stores descriptors in the array itself. Here they take up their slots, but are stored in
/// a list beside it. So a small job never touches the far end of a large array.
#[derive(Default)]
pub struct RingMemory {
    bytes: Vec<u8>,
    /// The descriptors of the records that no spill has taken, from the oldest.
    descriptors: Vec<Descriptor>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Pointers {
    pub equator: RingOffset,
    /// `bufindex`: where the next byte goes.
    pub data_end: RingOffset,
    /// `kvindex`: where the next descriptor goes.
    pub next_slot: DescriptorSlot,
    /// `bufvoid`: where data wraps around to 0. That is the end of the array, unless a
    /// [key was moved](Ring::take_wrapped_key) and left a gap there.
    pub wrap_at: RingOffset,
}

/// Why a spill started.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum SpillTrigger {
    /// A record arrived when this many bytes were in use, counting its own descriptor.
    SoftLimit {
        used: usize,
    },
    /// In the middle of a record, a write would have come too close to the descriptors.
    NoRoom {
        write: usize,
        room: usize,
    },
    /// A record was too large for the empty ring, and has a spill of its own.
    Oversized,
    EndOfInput,
}

/// Whether some bytes can be put in the ring.
pub enum Room {
    Enough,
    /// The running spill holds the space. Ask again when it has ended.
    AfterWaiting,
    AfterSpill(SpillTrigger),
    /// The ring holds nothing but the start of this record, and is still too small.
    Never,
}

/// The records that a spill has taken, from its start until its end.
pub struct SpillInProgress {
    /// From the oldest.
    pub descriptors: Vec<Descriptor>,
    /// Whether their data runs past the end of the array.
    wraps: bool,
}

/// A key that had run past the end of the array: its bytes before and after that point.
pub struct WrappedKey {
    pub head: Vec<u8>,
    pub tail: Vec<u8>,
}

impl Pointers {
    pub fn of_empty_ring(capacity: usize) -> Self {
        let circle = Circle { capacity };
        Self {
            equator: RingOffset::START,
            data_end: RingOffset::START,
            next_slot: circle.slot_below(RingOffset::START),
            wrap_at: circle.end(),
        }
    }
}

/// Adding a record.
impl<'m> Ring<'m> {
    pub fn new(settings: RingSettings, memory: &'m mut RingMemory) -> Result<Self> {
        let RingSettings {
            capacity,
            soft_limit,
            ..
        } = settings;
        let reserved = memory
            .bytes
            .try_reserve_exact(capacity.saturating_sub(memory.bytes.len()));
        reserved.map_err(|_| Fault::RingTooLarge { bytes: capacity })?;
        memory.descriptors.clear();
        let pointers = Pointers::of_empty_ring(capacity);
        Ok(Self {
            circle: Circle { capacity },
            soft_limit,
            memory,
            pointers,
            record_start: RingOffset::START,
            spilled_data_end: RingOffset::START,
            spilled_slot: pointers.next_slot,
            bytes_until_check: soft_limit as i64,
            is_spilling: false,
        })
    }

    /// Counts the bytes that the next record's descriptor will need. Returns a trigger if a spill
    /// must start now.
    pub fn start_record(&mut self) -> Option<SpillTrigger> {
        self.record_start = self.pointers.data_end;
        if !self.count_toward_check(DESCRIPTOR_BYTES) || self.is_spilling {
            return None;
        }
        // A check that reclaims space never starts a spill as well.
        if self.holds_spilled_space() {
            self.reclaim(DESCRIPTOR_BYTES);
            return None;
        }
        let used = self.used();
        (used >= self.soft_limit && self.has_records()).then_some(SpillTrigger::SoftLimit { used })
    }

    /// Counts bytes that are about to arrive. Returns whether they need a check.
    pub fn count_toward_check(&mut self, length: usize) -> bool {
        self.bytes_until_check -= length as i64;
        self.bytes_until_check <= 0
    }

    /// The check before a write. If the answer is `Never`, the ring forgets the record and starts
    /// again at offset 0. The caller must then spill that record alone.
    pub fn find_room(&mut self, length: usize) -> Room {
        if self.would_collide(length) && self.is_spilling {
            return Room::AfterWaiting;
        }
        if self.would_collide(length) && self.holds_spilled_space() {
            self.reclaim(length);
        }
        if !self.would_collide(length) {
            Room::Enough
        } else if self.has_records() {
            Room::AfterSpill(SpillTrigger::NoRoom {
                write: length,
                room: self.room(),
            })
        } else {
            self.pointers = Pointers::of_empty_ring(self.circle.capacity);
            self.forget_spilled_space();
            Room::Never
        }
    }

    /// Copies bytes in at `data_end`.
    pub fn put(&mut self, bytes: &[u8]) -> Result<()> {
        self.refuse_overrun(bytes.len())?;
        let until_wrap = self.pointers.wrap_at.0 - self.pointers.data_end.0;
        if bytes.len() <= until_wrap {
            self.copy_in(bytes);
        } else {
            self.copy_in(&bytes[..until_wrap]);
            self.pointers.data_end = RingOffset::START;
            self.copy_in(&bytes[until_wrap..]);
        }
        Ok(())
    }

    /// A comparator needs a key in one piece. So if the key that was just written has wrapped
    /// around, this takes it out, to be moved to offset 0.
    ///
    /// ```text
    ///   wrapped   fall·············[ earlier data ]water
    ///   moved     waterfall········[ earlier data ]·····
    ///                                              ▲ wrap_at
    /// ```
    pub fn take_wrapped_key(&mut self) -> Option<WrappedKey> {
        let Pointers {
            data_end, wrap_at, ..
        } = self.pointers;
        let has_wrapped = data_end < self.record_start;
        if !has_wrapped {
            return None;
        }
        let head = self.memory.bytes[self.record_start.0..wrap_at.0].to_vec();
        let tail = self.memory.bytes[..data_end.0].to_vec();
        self.pointers.wrap_at = self.record_start;
        self.pointers.data_end = RingOffset::START;
        Some(WrappedKey { head, tail })
    }

    /// Puts a wrapped key at offset 0, if it ends there below all descriptors. If not, it returns
    /// false, and the key must be written again with the usual checks.
    pub fn move_key_to_start(&mut self, key: &WrappedKey) -> Result<bool> {
        let lowest_descriptor = self
            .pointers
            .next_slot
            .offset()
            .min(self.spilled_slot.offset());
        if key.head.len() + key.tail.len() >= lowest_descriptor.0 {
            return Ok(false);
        }
        // The gap that the key has left at the end of the array is lost until the next spill.
        self.bytes_until_check -= (self.circle.capacity - self.pointers.wrap_at.0) as i64;
        self.put(&[&key.head[..], &key.tail[..]].concat())?;
        Ok(true)
    }

    /// Fills in the record's descriptor, now that its value has been put in.
    #[inline(always)]
    pub fn end_record(
        &mut self,
        partition: u32,
        key_start: RingOffset,
        value_start: RingOffset,
    ) -> Descriptor {
        let descriptor = Descriptor {
            partition,
            key_start: key_start.0 as u32,
            value_start: value_start.0 as u32,
            value_length: self.circle.distance(value_start, self.pointers.data_end) as u32,
        };
        self.memory.descriptors.push(descriptor);
        self.pointers.next_slot = self.circle.slot_below(self.pointers.next_slot.offset());
        self.record_start = self.pointers.data_end;
        descriptor
    }
}

/// The start and the end of a spill.
impl Ring<'_> {
    /// Hands over every complete record. Their space stays in use until it is reclaimed.
    pub fn start_spill(&mut self) -> SpillInProgress {
        self.is_spilling = true;
        self.spilled_slot = self.circle.slot_above(self.pointers.next_slot);
        self.spilled_data_end = self.record_start;
        SpillInProgress {
            descriptors: std::mem::take(&mut self.memory.descriptors),
            wraps: self.spilled_data_end < self.pointers.equator,
        }
    }

    /// Chooses the equator after a spill has started between two records. The free space below it
    /// will be for descriptors, and the space above it for data. Both should run out together.
    ///
    /// Say that 1000 bytes are free, and that records have had 24 bytes on average. With their
    /// descriptors, 25 more will fit. Those descriptors need 400 bytes, so the equator goes 400
    /// bytes above `data_end`. In the second picture it goes only the minimum, which is 31 bytes.
    pub fn move_equator_into_free_space(&mut self, mean_record_bytes: usize) {
        let room = self.room();
        let records_that_fit = room / (DESCRIPTOR_BYTES + mean_record_bytes);
        // Descriptors get at most half, but at least enough for one slot. A slot starts at a
        // multiple of 16, so up to 15 more bytes may be needed for it.
        let for_descriptors = (records_that_fit * DESCRIPTOR_BYTES)
            .min(room / 2)
            .max(2 * DESCRIPTOR_BYTES - 1);
        let equator = self.circle.up(self.pointers.data_end, for_descriptors);
        self.set_equator(equator);
        self.pointers.data_end = equator;
        self.record_start = equator;

        // Checks begin a margin before the new records could reach the spill on either side.
        let below = self.circle.distance(self.spilled_data_end, equator);
        let above = self.circle.distance(equator, self.spilled_slot.offset());
        self.bytes_until_check = below.min(above).min(self.soft_limit) as i64 - MARGIN as i64;
    }

    /// After a spill has started in the middle of a record: that record is the first of the next
    /// spill, and stays where it is.
    pub fn move_equator_to_record_start(&mut self) {
        self.set_equator(self.record_start);
    }

    /// The spill's records are in its file, so their space can be reclaimed.
    pub fn end_spill(&mut self, spill: SpillInProgress) {
        self.is_spilling = false;
        if spill.wraps {
            self.pointers.wrap_at = self.circle.end();
        }
        // The list's memory is used again.
        if !self.has_records() {
            self.memory.descriptors = spill.descriptors;
            self.memory.descriptors.clear();
        }
    }
}

/// Measuring the space.
impl Ring<'_> {
    pub fn pointers(&self) -> Pointers {
        self.pointers
    }

    pub fn record_start(&self) -> RingOffset {
        self.record_start
    }

    pub fn data(&self) -> RingData<'_> {
        RingData {
            bytes: &self.memory.bytes,
            wrap_at: self.pointers.wrap_at.0,
        }
    }

    /// Whether a spill that started now would leave room for a new equator beside it.
    pub fn has_spare_room(&self) -> bool {
        self.free_bytes().is_some_and(|free| free >= MARGIN)
    }

    /// Whether there is a complete record that no spill has taken.
    pub fn has_records(&self) -> bool {
        !self.memory.descriptors.is_empty()
    }

    /// The bytes of the records that no spill has taken, of their descriptors, and of the next
    /// slot.
    fn used(&self) -> usize {
        self.circle
            .distance(self.pointers.next_slot.offset(), self.pointers.data_end)
    }

    /// All the other bytes. Some of them may still be held by the last spill.
    fn room(&self) -> usize {
        self.circle
            .distance(self.pointers.data_end, self.pointers.next_slot.offset())
    }

    /// Whether a write would run into the nearer descriptors: the ring's own, or the last spill's.
    fn would_collide(&self, length: usize) -> bool {
        let Pointers {
            data_end,
            next_slot,
            ..
        } = self.pointers;
        let until_spilled = self.circle.distance(data_end, self.spilled_slot.offset());
        // Usually nothing lies between the data and the ring's own descriptors.
        if self.room() <= until_spilled {
            return self.room() <= length + MARGIN;
        }
        // Otherwise the last spill lies between them, as in the second picture. The data must stop
        // at the spill's descriptors, and the ring's own descriptors at the spill's data.
        let for_descriptors = self
            .circle
            .distance(self.spilled_data_end, next_slot.offset());
        until_spilled <= length || for_descriptors < MARGIN
    }

    /// Reclaiming puts `spilled_slot` just below the equator. If the equator is exactly at the end
    /// of the array, this still returns true after reclaiming, until the equator moves. Hadoop does
    /// the same.
    fn holds_spilled_space(&self) -> bool {
        self.circle.slot_above(self.spilled_slot).offset() != self.pointers.equator.aligned()
    }

    /// Frees the last spill's space, and counts the bytes that are now safe. `arriving` is the
    /// length that the current check is for.
    fn reclaim(&mut self, arriving: usize) {
        self.forget_spilled_space();
        let until_margin = self.room() as i64 - MARGIN as i64;
        let until_soft_limit = self.soft_limit as i64 - self.used() as i64;
        self.bytes_until_check = until_margin.min(until_soft_limit) - arriving as i64;
    }

    /// Hadoop's `resetSpill`.
    fn forget_spilled_space(&mut self) {
        self.spilled_data_end = self.pointers.equator;
        self.spilled_slot = self.circle.slot_below(self.pointers.equator);
    }

    fn set_equator(&mut self, equator: RingOffset) {
        self.pointers.equator = equator;
        self.pointers.next_slot = self.circle.slot_below(equator);
    }

    /// If the soft limit leaves less than the margin, a check can come after the last free byte is
    /// gone. Hadoop then overwrites its own records. We stop with an error.
    fn refuse_overrun(&self, length: usize) -> Result<()> {
        if self.free_bytes().is_some_and(|free| free >= length) {
            return Ok(());
        }
        Err(Fault::RingOverrun {
            capacity: self.circle.capacity,
            limit: self.soft_limit,
        }
        .into())
    }

    /// What the ring's own records leave, counting the slot of the next descriptor as used.
    fn free_bytes(&self) -> Option<usize> {
        let Pointers {
            equator, data_end, ..
        } = self.pointers;
        let slots = (self.memory.descriptors.len() + 1) * DESCRIPTOR_BYTES;
        let data = self.circle.distance(equator.aligned(), data_end);
        self.circle.capacity.checked_sub(slots + data)
    }

    fn copy_in(&mut self, bytes: &[u8]) {
        let array = &mut self.memory.bytes;
        let start = self.pointers.data_end.0;
        let end = start + bytes.len();
        if end > array.len() {
            array.resize(
                end.next_multiple_of(GROWTH_BYTES).min(self.circle.capacity),
                0,
            );
        }
        bytes::copy(&mut array[start..end], bytes);
        self.pointers.data_end = RingOffset(end);
    }
}
