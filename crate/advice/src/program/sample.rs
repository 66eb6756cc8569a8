//! Choosing how much of its input a copy of the program reads.

use engine::counters::Counter;
use engine::report::TaskReport;
use inspect::Inspector;
use java::hadoop::{Sample, Share};

/// A record of this size counts for one, and a longer one for more.
const RECORD_BYTES: u64 = 200;
/// For each record that it keeps, a map reads at most so many. Reading costs far less than mapping.
const READ_PER_KEPT: u64 = 3;
/// A share is this many runs of neighbouring records. Those are the likeliest to have a key in common.
const RUNS: u64 = 8;

/// The size of the first run: for each job, that of each map.
pub struct Sizes(Vec<Vec<MapSize>>);

struct MapSize {
    records: u64,
    /// The most of what it read and what it wrote, in records.
    weight: u64,
}

impl MapSize {
    fn of(map: &TaskReport) -> Self {
        let count = |counter| map.counters.get(counter);
        let read_bytes: u64 = map.log.reads.iter().map(|read| read.end - read.start).sum();
        let (records, bytes) =
            (count(Counter::MapInputRecords), read_bytes.max(count(Counter::MapOutputBytes)));
        Self { records, weight: records.max(count(Counter::MapOutputRecords)).max(bytes / RECORD_BYTES) }
    }
}

impl Sizes {
    pub fn of(jobs: &[Option<Inspector>]) -> Self {
        let maps =
            |job: &Option<Inspector>| job.iter().flat_map(|job| &job.run.maps).map(MapSize::of).collect();
        Self(jobs.iter().map(maps).collect())
    }

    /// In records, over all the jobs.
    pub fn weight(&self) -> u64 {
        self.0.iter().flatten().map(|map| map.weight).sum()
    }

    /// About `most` records. Every map gives the same fraction of its own, so a large split still outweighs a small one.
    pub fn sample(&self, most: u64) -> Sample {
        let (weight, maps) = (self.weight(), self.0.iter().flatten().count() as u64);
        // For a map that failed early, or never ran. A fix may let it go on.
        let spare = most / maps.max(1) / RUNS + 1;
        let share = |map: &MapSize| {
            if weight <= most {
                return Share::first(map.records.max(spare) as u32);
            }
            let wanted = (map.records * most).div_ceil(weight).max(1);
            let (read, kept) = (map.records.clamp(wanted, wanted * READ_PER_KEPT), wanted.div_ceil(RUNS));
            Share { kept: kept as u32, period: (read * kept).div_ceil(wanted) as u32, read: read as u32 }
        };
        let shares = self.0.iter().map(|maps| maps.iter().map(share).collect()).collect();
        Sample { shares, otherwise: Share::first(spare as u32) }
    }
}
