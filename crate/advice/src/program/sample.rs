//! Choosing how much of its input a copy of the program reads.

use java_hadoop::{Sample, Share};
use runner::{Run, TaskReport};
use shuffle::task::Counter;

/// A record of this size counts as one, and a longer one for more.
const RECORD_BYTES: u64 = 200;
/// For each record that it keeps, a map reads at most this many. Reading costs far less than
/// mapping.
const READ_PER_KEPT: u64 = 3;
/// A map's share of the sample is this many runs of neighboring records, because neighbors are the
/// most likely to have the same key.
const RUNS: u64 = 8;
/// Starting a map takes about as long as mapping this many records.
const MAP_WEIGHT: u64 = 100;

/// The size of the first run.
pub struct Sizes {
    /// The size of each map of each job.
    jobs: Vec<Vec<MapSize>>,
    output_bytes: u64,
}

#[derive(Clone, Default)]
pub struct JobSize {
    maps: Vec<MapSize>,
    output_bytes: u64,
}

impl JobSize {
    pub fn of(run: &Run) -> Self {
        Self {
            maps: run.maps.iter().map(MapSize::of).collect(),
            output_bytes: run.outputs.iter().map(|(_, file)| file.len()).sum(),
        }
    }
}

#[derive(Clone)]
struct MapSize {
    records: u64,
    /// The larger of what it read and what it wrote, in records.
    weight: u64,
}

impl MapSize {
    fn of(map: &TaskReport) -> Self {
        let count = |counter| map.counters.get(counter);
        let read_bytes: u64 = map.log.reads.iter().map(|read| read.end - read.start).sum();
        let records = count(Counter::MapInputRecords);
        let bytes = read_bytes.max(count(Counter::MapOutputBytes));
        Self {
            records,
            weight: records
                .max(count(Counter::MapOutputRecords))
                .max(bytes / RECORD_BYTES),
        }
    }
}

impl Sizes {
    pub fn of(jobs: Vec<JobSize>) -> Self {
        Self {
            output_bytes: jobs.iter().map(|job| job.output_bytes).sum(),
            jobs: jobs.into_iter().map(|job| job.maps).collect(),
        }
    }

    /// The total size of all the jobs, in records.
    pub fn weight(&self) -> u64 {
        self.jobs.iter().flatten().map(|map| map.weight).sum()
    }

    /// The cost of running it all again and comparing its output, in records.
    pub fn cost(&self) -> u64 {
        let maps = self.jobs.iter().flatten().count() as u64;
        self.weight() + maps * MAP_WEIGHT + self.output_bytes / RECORD_BYTES
    }

    /// Whether a sample of `most` records leaves nothing out.
    pub fn fits(&self, most: u64) -> bool {
        self.weight() <= most && self.jobs.iter().all(|maps| Sample::stride(maps.len()) == 1)
    }

    /// About `most` records. Every map that runs gives the same fraction of its own, so a large
    /// split still outweighs a small one.
    pub fn sample(&self, most: u64) -> Sample {
        let running = || {
            self.jobs
                .iter()
                .map(|maps| maps.iter().step_by(Sample::stride(maps.len())))
        };
        let weight: u64 = running().flatten().map(|map| map.weight).sum();
        let maps = running().flatten().count() as u64;
        // This is for a map that failed early, or never ran. After a fix it may read more.
        let spare = most / maps.max(1) / RUNS + 1;
        let share = |map: &MapSize| {
            if weight <= most {
                return Share::first(map.records.max(spare) as u32);
            }
            let wanted = (map.records * most).div_ceil(weight).max(1);
            let read = map.records.clamp(wanted, wanted * READ_PER_KEPT);
            let kept = wanted.div_ceil(RUNS);
            Share {
                kept: kept as u32,
                period: (read * kept).div_ceil(wanted) as u32,
                read: read as u32,
            }
        };
        let shares = running().map(|maps| maps.map(share).collect()).collect();
        Sample {
            shares,
            otherwise: Share::first(spare as u32),
        }
    }
}
