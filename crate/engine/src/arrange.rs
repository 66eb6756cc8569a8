//! Putting the ring's records in the order of a spill: by partition, and then by key.

use std::cmp::Ordering::Equal;

use hashbrown::HashTable;

use crate::records::{Comparator, KeyOrder};
use crate::ring::{Data, Descriptor};
use crate::{Result, bytes, sort};

const BATCH: usize = 4096;

/// A record in its place.
#[derive(Debug, Clone, Copy)]
pub struct Arranged {
    pub record: Descriptor,
    /// Its rank among the ring's records, from the oldest.
    pub arrival: u32,
    /// How many more records have the very same bytes, and are not listed.
    pub copies: u32,
}

/// `descriptors` are oldest first. Copies are listed only if someone `follows_records`.
pub(crate) fn arrange(
    data: Data,
    descriptors: &[Descriptor],
    comparator: &dyn Comparator,
    follows_records: bool,
) -> Result<Vec<Arranged>> {
    let order = KeyOrder::of(comparator);
    // Where all the records of a key are alike, as a word count's are, the order of ties cannot show. There is then no
    // need to make Hadoop's swaps among them, and it is enough to sort one of each.
    if order.is_natural()
        && !follows_records
        && let Some(distinct) = tally(data, descriptors)
    {
        let arranged = sorted(data, order, distinct.len(), |at| distinct[at])?;
        let place = |it: &Arranged| (it.record.partition, data.key(&it.record));
        if arranged.windows(2).all(|pair| place(&pair[0]) != place(&pair[1])) {
            return Ok(arranged);
        }
    }
    // Hadoop sorts descriptors as they lie in memory, which is newest first.
    sorted(data, order, descriptors.len(), |at| {
        let arrival = descriptors.len() - 1 - at;
        Arranged { record: descriptors[arrival], arrival: arrival as u32, copies: 0 }
    })
}

/// Each different record once, unless fewer than half of them repeat.
fn tally(data: Data, descriptors: &[Descriptor]) -> Option<Vec<Arranged>> {
    let mut distinct = HashTable::new();
    for (first, batch) in (0..).step_by(BATCH).zip(descriptors.chunks(BATCH)) {
        (distinct.len() <= BATCH + first as usize / 2).then_some(())?;
        add_to_tally(&mut distinct, data, batch, first);
    }
    Some(distinct.into_iter().map(|(_, first)| first).collect())
}

/// A browser optimizes wasm while it runs, but a call that is under way goes on in the slow code.
#[inline(never)]
fn add_to_tally(distinct: &mut HashTable<(Outline, Arranged)>, data: Data, batch: &[Descriptor], first: u32) {
    for (arrival, &record) in (first..).zip(batch) {
        let pair = data.pair(&record);
        let outline = Outline::of(&pair, record.partition);
        let is_copy = |(seen, first): &(Outline, Arranged)| {
            *seen == outline && (outline.is_whole() || data.pair(&first.record) == pair)
        };
        if let Some((_, first)) = distinct.find_mut(outline.hash(), is_copy) {
            first.copies += 1;
        } else {
            let first = Arranged { record, arrival, copies: 0 };
            distinct.insert_unique(outline.hash(), (outline, first), |(outline, _)| outline.hash());
        }
    }
}

/// All of a short record, so that looking it up touches nothing but the table. Of a longer one, a digest.
#[derive(Clone, Copy, PartialEq)]
struct Outline {
    front: u64,
    back: u64,
    length: u32,
    partition: u32,
}

impl Outline {
    #[inline]
    fn of(pair: &[u8], partition: u32) -> Self {
        let (front, back) = pair.split_at(pair.len().saturating_sub(8));
        let front = match front.len() {
            0..=8 => bytes::word(pair),
            _ => front.chunks(8).fold(0, |digest, piece| mix(digest ^ bytes::word(piece))),
        };
        Self { front, back: bytes::word(back), length: pair.len() as u32, partition }
    }

    fn is_whole(self) -> bool {
        self.length <= 16
    }

    fn hash(self) -> u64 {
        mix(mix(self.front) ^ self.back)
    }
}

/// Fibonacci hashing. It mixes the high half best, and in wasm the table reads only the low one.
fn mix(word: u64) -> u64 {
    word.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32)
}

/// Sorts small entries in place of the records. The answers are the comparator's, so the swaps are Hadoop's.
fn sorted(
    data: Data,
    order: KeyOrder,
    count: usize,
    item: impl Fn(usize) -> Arranged,
) -> Result<Vec<Arranged>> {
    let entry = |at| {
        let record = item(at).record;
        Entry { rank: order.rank(data.key(&record)), partition: record.partition, at: at as u32 }
    };
    let mut entries: Vec<_> = (0..count).map(entry).collect();
    sort_entries(&mut entries, order, &|entry| data.key(&item(entry.at as usize).record))?;
    Ok(entries.iter().map(|entry| item(entry.at as usize)).collect())
}

struct Entry {
    rank: u64,
    partition: u32,
    at: u32,
}

fn sort_entries<'k>(entries: &mut [Entry], order: KeyOrder, key: &dyn Fn(&Entry) -> &'k [u8]) -> Result<()> {
    sort::sort(entries, &|a: &Entry, b: &Entry| match a.partition.cmp(&b.partition) {
        Equal => order.compare(a.rank, b.rank, || (key(a), key(b))),
        unequal => Ok(unequal),
    })
}
