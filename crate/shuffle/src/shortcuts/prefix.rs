//! Comparing keys by a number that is made from their first bytes.
//!
//! The sort and the merge keep this number beside each record. Most comparisons then need only the
//! two numbers, and never touch the keys, which lie far apart in memory. The answer is always the
//! comparator's own, so the swaps are still Hadoop's.

use std::cmp::Ordering;
use std::num::NonZeroU64;

use hadoop_io::writable::{BuiltInType, BuiltInWritable, Comparator, text_bytes};
use hadoop_io::{Result, bytes};

/// A number that orders keys as the comparator does. Keys with the same prefix may still differ.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct KeyPrefix(u64);

/// A comparator, which is called only when the prefixes cannot give its answer.
#[derive(Clone, Copy)]
pub struct KeyOrder<'a> {
    comparator: &'a dyn Comparator,
    natural: Option<BuiltInType>,
}

/// A text's prefix is its first seven bytes and then its length, or 8 for any longer text.
const LONG_TEXT: u8 = 8;
/// In an order that is not natural, the prefix of a key that has no rank.
const NO_RANK: KeyPrefix = KeyPrefix(0);
const SIGN_BIT: u64 = 1 << 63;

impl<'a> KeyOrder<'a> {
    pub fn of(comparator: &'a dyn Comparator) -> Self {
        Self {
            comparator,
            natural: comparator.natural_order(),
        }
    }

    pub fn is_natural(self) -> bool {
        self.natural.is_some()
    }

    #[inline(always)]
    pub fn prefix(self, key: &[u8]) -> KeyPrefix {
        KeyPrefix(match self.natural {
            None => self.comparator.rank(key).map_or(NO_RANK.0, NonZeroU64::get),
            Some(BuiltInType::Text) => text_prefix(text_bytes(key)),
            Some(number) => number_prefix(&number.read(key)),
        })
    }

    /// The comparator's answer for two keys that have these prefixes.
    #[inline(always)]
    pub fn compare<'k>(
        self,
        a: KeyPrefix,
        b: KeyPrefix,
        keys: impl FnOnce() -> (&'k [u8], &'k [u8]),
    ) -> Result<Ordering> {
        if self.is_decided(a, b) {
            return Ok(a.cmp(&b));
        }
        let (a, b) = keys();
        self.comparator.compare(a, b)
    }

    #[inline(always)]
    fn is_decided(self, a: KeyPrefix, b: KeyPrefix) -> bool {
        match self.natural {
            None => a != b && a.min(b) != NO_RANK,
            Some(BuiltInType::Text) => a != b || (a.0 as u8) < LONG_TEXT,
            Some(_) => true,
        }
    }
}

/// The length tells a text that ends in zeros from a shorter one that was padded with them.
fn text_prefix(text: &[u8]) -> u64 {
    let first_seven = bytes::word(text).swap_bytes() & !0xff;
    first_seven | text.len().min(LONG_TEXT.into()) as u64
}

/// Flipping the sign bit puts negative numbers first. A negative double grows smaller as its other
/// bits grow larger, so all of its bits are flipped.
fn number_prefix(number: &BuiltInWritable) -> u64 {
    match *number {
        BuiltInWritable::Int(number) => i64::from(number) as u64 ^ SIGN_BIT,
        BuiltInWritable::Long(number) => number as u64 ^ SIGN_BIT,
        // Java puts NaN last. All NaNs serialize to the same bytes.
        BuiltInWritable::Double(number) if number.is_nan() => u64::MAX,
        BuiltInWritable::Double(number) if number.is_sign_negative() => !number.to_bits(),
        BuiltInWritable::Double(number) => number.to_bits() ^ SIGN_BIT,
        BuiltInWritable::Null | BuiltInWritable::Text(_) => 0,
    }
}
