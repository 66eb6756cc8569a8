//! Serialized records on the move, and the order that they keep.

use std::cmp::Ordering;

use crate::Result;
use crate::observe::Place;
use crate::writable::StockType;

/// Orders serialized keys: Hadoop's `RawComparator`.
pub trait Comparator {
    fn compare(&self, a: &[u8], b: &[u8]) -> Result<Ordering>;

    /// The type whose natural order this is, if it is one. The sort then has no need to call it.
    fn natural_order(&self) -> Option<StockType> {
        None
    }
}

impl Comparator for StockType {
    fn compare(&self, a: &[u8], b: &[u8]) -> Result<Ordering> {
        Ok(StockType::compare(*self, a, b))
    }

    fn natural_order(&self) -> Option<StockType> {
        Some(*self)
    }
}

/// A cursor that starts before the first record. The ring, a segment and a merge are each one.
pub(crate) trait Records {
    /// Moves to the next record, if there is one.
    fn advance(&mut self) -> Result<bool>;

    fn key(&self) -> &[u8];

    fn value(&self) -> &[u8];

    fn place(&self) -> Place<'_>;
}
