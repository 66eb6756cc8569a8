//! Compares estimates with real runs of the shuffle, on records that are all alike.

use hadoop_io::conf::{Configuration, properties as p};
use hadoop_io::fs::MemoryFs;
use hadoop_io::writable::{BuiltInType, BuiltInWritable};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use shuffle::collect::MapOutputBuffer;
use shuffle::fetch::fetch_and_merge;
use shuffle::records::Records;
use shuffle::ring::RingMemory;
use shuffle::settings::Settings;
use shuffle::sort::QuickSort;
use shuffle::spill::SortAndCombine;
use shuffle::task::{Counter, Counters, Task, TaskId};
use shufflescope_estimate::{PaperJob, PaperSample, PaperShuffle, estimate};

use crate::{assert_near, job, properties};

/// Each line of input gives one pair.
const LINE_BYTES: u64 = 50;

/// Equal files, each of which is one split.
#[derive(Debug)]
struct Case {
    maps: u64,
    lines_per_map: u64,
    key_bytes: usize,
    properties: Vec<(String, String)>,
}

#[derive(Default)]
struct Real {
    counters: Counters,
    spills: u64,
    /// Of one partition of one map, and of one reducer.
    map_passes: u64,
    reducer_passes: u64,
}

impl Case {
    fn settings(&self) -> Settings {
        let mut conf = Configuration::default();
        for (name, value) in &self.properties {
            conf.set(name, value);
        }
        Settings::read(&conf).unwrap()
    }

    fn run(&self, maps: u64, lines: u64) -> hadoop_io::Result<Real> {
        let (settings, fs) = (self.settings(), MemoryFs::default());
        let sort_and_combine = SortAndCombine {
            sorter: &QuickSort,
            comparator: &BuiltInType::Text,
            combiner: None,
        };
        let key = BuiltInWritable::Text("k".repeat(self.key_bytes).as_str().into());
        let mut real = Real::default();
        let mut outputs = Vec::new();
        for map in 0..maps as u32 {
            let task = Task::new(TaskId::Map(map), &settings, &fs);
            let mut memory = RingMemory::default();
            let mut buffer = MapOutputBuffer::new(&task, sort_and_combine, &mut memory)?;
            for line in 0..lines as u32 {
                buffer.collect(&key, &BuiltInWritable::Int(1), line % settings.reducers)?;
            }
            outputs.push(buffer.flush()?);
            real.counters.add_all(&task.counters);
            real.spills += task.log().spills.len() as u64;
            // The last pair is in the last partition, so no spill is empty there.
            let merges = &task.log().merges;
            real.map_passes = merges
                .iter()
                .filter(|pass| pass.partition == settings.reducers - 1)
                .count() as u64;
        }
        for partition in 0..settings.reducers {
            let task = Task::new(TaskId::Reduce(partition), &settings, &fs);
            let mut records = fetch_and_merge(&task, &outputs, &BuiltInType::Text, None)?;
            while records.advance()? {}
            real.counters.add_all(&task.counters);
            real.reducer_passes = task.log().merges.len() as u64;
        }
        Ok(real)
    }

    /// The shape comes from a run of five lines.
    fn estimate(&self) -> PaperShuffle {
        let lines = 5;
        let counters = self.run(1, lines).unwrap().counters;
        let sample = PaperSample {
            maps: 1,
            reducers: self.settings().reducers.into(),
            input_bytes: lines * LINE_BYTES,
            input_records: lines,
            pairs: counters.get(Counter::MapOutputRecords),
            pair_bytes: counters.get(Counter::MapOutputBytes),
            shuffled_bytes: counters.get(Counter::ReduceShuffleBytes),
            plain_shuffled_bytes: counters.get(Counter::ReduceShuffleBytes),
            reduce_input_records: lines,
            ..PaperSample::default()
        };
        let job = PaperJob {
            properties: self.properties.clone(),
            sample: Some(sample),
            ..job(&format!(
                "{} x {} B",
                self.maps,
                self.lines_per_map * LINE_BYTES
            ))
        };
        estimate(&job).unwrap().shuffle.unwrap()
    }
}

fn cases() -> impl Strategy<Value = Case> {
    let sizes = (1..30_u64, 1..400_u64, 1..200_usize);
    let settings = (1..4_u64, 8_000..30_000_u64, 2..6_u64, 2_000..400_000_u64);
    let shares = (
        prop::sample::select(vec!["0.5", "0.8", "0.95"]),
        prop::sample::select(vec!["0", "0.4"]),
    );
    (sizes, settings, shares).prop_map(
        |((maps, lines, key_bytes), (reducers, ring, factor, memory), (spill_at, kept))| {
            let mut properties = properties(&[
                (p::REDUCES.name, reducers),
                (p::SORT_BYTES.name, ring),
                (p::SORT_FACTOR.name, factor),
                (p::REDUCE_MEMORY.name, memory),
            ]);
            properties.push((p::SPILL_PERCENT.name.into(), spill_at.into()));
            properties.push((p::REDUCE_BUFFER_PERCENT.name.into(), kept.into()));
            Case {
                maps,
                lines_per_map: lines * reducers,
                key_bytes,
                properties,
            }
        },
    )
}

fn compare(case: &Case) {
    let real = case.run(case.maps, case.lines_per_map).unwrap();
    let shuffle = case.estimate();
    let [totals, high] = &shuffle.totals;
    assert_eq!(totals, high);
    assert_eq!(
        totals.shuffled_bytes.round() as u64,
        real.counters.get(Counter::ReduceShuffleBytes)
    );
    assert_eq!(totals.reducer_passes, real.reducer_passes);
    // Where the equator lands decides whether a later spill takes one pair more or less. That can
    // change a map's spills by one, or by several percent in the smallest of these rings.
    assert!(shuffle.spills.abs_diff(real.spills) <= case.maps.max(real.spills / 10));
    if shuffle.spills == real.spills {
        assert_eq!(shuffle.map_passes, real.map_passes);
        assert_near(
            totals.spilled_records as f64,
            real.counters.get(Counter::SpilledRecords),
            2.0,
        );
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn the_estimate_matches_a_real_run(case in cases()) {
        compare(&case);
    }
}

#[test]
fn the_suggested_ring_is_the_smallest_with_one_spill() {
    let case = |sort_mb: u32| Case {
        maps: 1,
        lines_per_map: 30_000,
        key_bytes: 100,
        properties: properties(&[(p::SORT_MB.name, sort_mb.into())]),
    };
    let suggested = case(1).estimate().sort_mb_for_one_spill.unwrap();
    let spills = |sort_mb| case(sort_mb).run(1, 30_000).unwrap().spills;
    assert_eq!([suggested - 1, suggested].map(spills), [2, 1]);
}
