//! The race between the mapper and the thread that writes a spill.

use serde::{Deserialize, Serialize};

/// How slow the spill thread is. Its unit of time is what the mapper needs to write one pair, so the
/// race ends the same way on any machine, however its input arrives.
#[derive(Debug, Clone, Copy)]
pub struct SpillPace {
    pub per_record: f64,
    pub per_byte: f64,
}

/// What the mapper did while one spill was being written. Both are 0 without a [`SpillPace`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Overlap {
    /// It put this many pairs into the spare part of the ring.
    pub pairs: u64,
    /// And then it waited for as long as this many more would have taken.
    pub wait: u64,
}

impl SpillPace {
    pub fn duration(self, records: u64, bytes: u64) -> u64 {
        (records as f64 * self.per_record + bytes as f64 * self.per_byte).ceil() as u64
    }
}
