//! A run that is too large to record whole can be run again to record one key.

use std::rc::Rc;

use serde::Serialize;

use crate::subject::PairType;
use crate::text::Pair;

/// One key can have millions of pairs. So many are recorded, and so many of each call's writes.
pub const MAX_TRACED: u64 = 10_000;

/// What a recording of one key has found.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TracedKey {
    pub key: String,
    /// How many pairs the maps wrote with that key, and how many of those were recorded.
    pub pairs: u64,
    pub recorded: u64,
}

#[derive(Clone)]
pub(super) struct Focus {
    pub traced: TracedKey,
    shuffled: Rc<dyn PairType>,
    /// The reducers' own pairs with the key that have been recorded.
    outputs: u64,
}

impl Focus {
    pub fn new(key: &str, shuffled: Rc<dyn PairType>) -> Self {
        let traced = TracedKey {
            key: key.into(),
            pairs: 0,
            recorded: 0,
        };
        Self {
            traced,
            shuffled,
            outputs: 0,
        }
    }

    pub fn wants_shuffled(&mut self, key: &[u8]) -> bool {
        self.wants_mapped(&self.shuffled.show_key(key))
    }

    pub fn wants_mapped(&mut self, pair: &Pair) -> bool {
        let has_key = pair.has_key(&self.traced.key);
        self.traced.pairs += u64::from(has_key);
        self.traced.recorded = self.traced.pairs.min(MAX_TRACED);
        has_key && self.traced.pairs <= MAX_TRACED
    }

    /// A reducer may write the key although it has not read it.
    pub fn wants_reduced(&mut self, pair: &Pair) -> bool {
        let has_key = pair.has_key(&self.traced.key);
        self.outputs += u64::from(has_key);
        has_key && self.outputs <= MAX_TRACED
    }
}
