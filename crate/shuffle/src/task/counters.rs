//! Hadoop's task counters, without those that depend on the machine.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

pub const COUNTER_GROUP: &str = "Map-Reduce Framework";

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Counter {
    MapInputRecords,
    MapOutputRecords,
    MapOutputBytes,
    MapOutputMaterializedBytes,
    CombineInputRecords,
    CombineOutputRecords,
    ReduceInputGroups,
    ReduceShuffleBytes,
    ReduceInputRecords,
    ReduceOutputRecords,
    SpilledRecords,
    ShuffledMaps,
    MergedMapOutputs,
}

/// In the order of Hadoop's report. The space after "Shuffled Maps" is Hadoop's.
const NAMES: [(Counter, &str); 13] = [
    (Counter::MapInputRecords, "Map input records"),
    (Counter::MapOutputRecords, "Map output records"),
    (Counter::MapOutputBytes, "Map output bytes"),
    (
        Counter::MapOutputMaterializedBytes,
        "Map output materialized bytes",
    ),
    (Counter::CombineInputRecords, "Combine input records"),
    (Counter::CombineOutputRecords, "Combine output records"),
    (Counter::ReduceInputGroups, "Reduce input groups"),
    (Counter::ReduceShuffleBytes, "Reduce shuffle bytes"),
    (Counter::ReduceInputRecords, "Reduce input records"),
    (Counter::ReduceOutputRecords, "Reduce output records"),
    (Counter::SpilledRecords, "Spilled Records"),
    (Counter::ShuffledMaps, "Shuffled Maps "),
    (Counter::MergedMapOutputs, "Merged Map outputs"),
];

impl Counter {
    /// Whether only reduce tasks have it.
    pub fn is_of_reduces(self) -> bool {
        use Counter::*;
        matches!(
            self,
            ReduceInputGroups
                | ReduceShuffleBytes
                | ReduceInputRecords
                | ReduceOutputRecords
                | ShuffledMaps
        )
    }

    /// The counters of a job with this many reducers, each with its name.
    pub fn reported(reducers: u32) -> &'static [(Counter, &'static str)] {
        if reducers == 0 { &NAMES[..2] } else { &NAMES }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Counters([Cell<u64>; NAMES.len()]);

impl Counters {
    pub fn get(&self, counter: Counter) -> u64 {
        self.0[counter as usize].get()
    }

    pub fn add(&self, counter: Counter, amount: u64) {
        self.0[counter as usize].update(|count| count + amount);
    }

    pub fn add_all(&self, other: &Self) {
        for (counter, _) in NAMES {
            self.add(counter, other.get(counter));
        }
    }
}
