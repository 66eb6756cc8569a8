//! The prices of the model's clock. They are round figures for ordinary machines, and are not
//! Hadoop's: Hadoop has no such numbers. Attempts on one node do not slow each other down.

use serde::Serialize;
use shuffle::ring::SpillPace;
use shuffle::task::{Counter, Counters, TaskLog};

use crate::Millis;
use crate::history::Locality;

/// The default `dfs.blocksize`.
const REAL_BLOCK_BYTES: u64 = 128 << 20;
const MIB: f64 = (1 << 20) as f64;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Costs {
    /// Each byte and each record counts this many times. Without that, a job that fits on a screen
    /// would spend all its time in starting containers.
    pub scale: u64,
    /// Starting a container takes from the first of these to the second, by chance.
    pub container_millis: (Millis, Millis),
    /// Asking a node for a segment, or asking the ApplicationMaster for leave to commit.
    pub call_millis: Millis,
    pub disk_mib_per_second: f64,
    pub rack_mib_per_second: f64,
    pub cross_rack_mib_per_second: f64,
    /// For each record that a mapper or a reducer reads or writes.
    pub code_micros: f64,
    /// For each record that is sorted and spilled, or that passes through a merge.
    pub sort_micros: f64,
}

/// Work before it is rounded to the clock, in seconds.
pub(crate) type Seconds = f64;

impl Costs {
    pub(crate) fn new(scale: Option<u32>, block_size: u64) -> Self {
        Self {
            scale: scale.map_or((REAL_BLOCK_BYTES / block_size).max(1), u64::from),
            container_millis: (2000, 3000),
            call_millis: 20,
            disk_mib_per_second: 100.0,
            rack_mib_per_second: 100.0,
            cross_rack_mib_per_second: 25.0,
            code_micros: 1.0,
            sort_micros: 0.5,
        }
    }

    pub(crate) fn spill_pace(&self) -> SpillPace {
        SpillPace {
            per_record: self.sort(1) / self.code(1),
            per_byte: self.disk(1) / self.code(1),
        }
    }

    /// From another node's disk, or from this one's.
    pub(crate) fn transfer(&self, bytes: u64, distance: Locality) -> Seconds {
        let network = match distance {
            Locality::Node => 0.0,
            Locality::Rack => self.bytes(bytes, self.rack_mib_per_second),
            Locality::Other => self.bytes(bytes, self.cross_rack_mib_per_second),
        };
        self.disk(bytes) + network
    }

    /// The mapper's own code, without reading its input and without waiting.
    pub(crate) fn mapper(&self, counters: &Counters) -> Seconds {
        self.code(counters.get(Counter::MapInputRecords) + counters.get(Counter::MapOutputRecords))
    }

    pub(crate) fn map_merges(&self, log: &TaskLog) -> Seconds {
        let seconds = log.merges.iter().map(|pass| {
            let bytes = pass.inputs.iter().map(|it| it.index.part_length).sum();
            self.merge(pass.records_written, bytes)
        });
        seconds.sum()
    }

    /// One pass, which reads its records from the disk and writes them back.
    pub(crate) fn merge(&self, records: u64, bytes: u64) -> Seconds {
        self.sort(records) + 2.0 * self.disk(bytes)
    }

    pub(crate) fn code(&self, records: u64) -> Seconds {
        self.records(records, self.code_micros)
    }

    fn sort(&self, records: u64) -> Seconds {
        self.records(records, self.sort_micros)
    }

    fn disk(&self, bytes: u64) -> Seconds {
        self.bytes(bytes, self.disk_mib_per_second)
    }

    fn records(&self, records: u64, micros: f64) -> Seconds {
        records as f64 * self.scale as f64 * micros / 1e6
    }

    fn bytes(&self, bytes: u64, mib_per_second: f64) -> Seconds {
        bytes as f64 * self.scale as f64 / MIB / mib_per_second
    }
}
