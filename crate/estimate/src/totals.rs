//! Adds up the maps and the reducers of a job.

use hadoop_io::Fault;
use hadoop_io::conf::Configuration;
use serde::Serialize;
use shuffle::ring::DESCRIPTOR_BYTES;
use shuffle::settings::Settings;

use crate::error::Result;
use crate::map_side::{MapSide, pairs_per_spill, sort_mb_for_one_spill};
use crate::reduce_side::Reducer;
use crate::shape::{Bound, SEGMENT_END_BYTES};
use crate::splits::Maps;
use crate::{PaperCluster, PaperError, PaperInput, PaperLimit, PaperShape};

/// A combiner runs after a spill has started, so it changes only the `totals`.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PaperShuffle {
    pub pairs: u64,
    pub pairs_per_spill: u64,
    pub spills: u64,
    /// These five are of the map with the longest split.
    pub map_input_bytes: f64,
    pub map_pairs: u64,
    /// What its pairs and their descriptors take in the ring.
    pub map_ring_bytes: f64,
    pub map_spills: u64,
    /// For each partition.
    pub map_passes: u64,
    /// Missing if even the largest ring that Hadoop allows is too small.
    pub sort_mb_for_one_spill: Option<u32>,
    /// The low and the high estimate. They are equal unless the job has a combiner.
    pub totals: [PaperTotals; 2],
}

#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PaperTotals {
    /// `Spilled Records`, which is the sum of the next three.
    pub spilled_records: u64,
    pub records_in_spills: u64,
    pub records_in_map_merges: u64,
    pub records_in_reducers: u64,
    /// What those records take on the local disks. Each byte is written once and read once.
    pub disk_bytes: f64,
    pub shuffled_records: u64,
    pub shuffled_bytes: f64,
    /// The shuffled bytes that go from one node to another.
    pub network_bytes: f64,
    /// These four are of one reducer.
    pub reducer_bytes: f64,
    pub memory_merges: u64,
    pub disk_merges: u64,
    /// With the last pass, which feeds `reduce`.
    pub reducer_passes: u64,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PaperOutput {
    pub bytes: f64,
    /// The first replica stays on the node that writes it.
    pub network_bytes: f64,
}

/// Maps that write equally many pairs.
struct EqualMaps {
    count: u64,
    pairs: u64,
}

impl PaperShuffle {
    pub(crate) fn of(
        maps: &Maps,
        input: &PaperInput,
        shape: &PaperShape,
        cluster: PaperCluster,
        conf: &Configuration,
        settings: &Settings,
    ) -> Result<Option<Self>> {
        if settings.reducers == 0 || shape.sample.reducers == 0 {
            return Ok(None);
        }
        let (single, threshold) = (settings.fetch.single_limit, settings.fetch.merge_threshold);
        if single >= threshold {
            let fault = Fault::ShuffleLimits { single, threshold };
            return Err(PaperError::Setting { fault });
        }
        PaperLimit::Pairs.check(shape.pairs(input.unpacked(input.bytes)))?;

        let map_input_bytes =
            input.unpacked(maps.groups.first().map_or(0, |longest| longest.bytes));
        let map_pairs = shape.pairs(map_input_bytes);
        if map_pairs == 0 {
            return Ok(None);
        }
        let per_spill = pairs_per_spill(settings.ring, shape);
        let map_spills = PaperLimit::SpillsOfOneMap.check(map_pairs.div_ceil(per_spill))?;
        let all: Vec<_> = maps
            .groups
            .iter()
            .map(|group| EqualMaps {
                count: group.count,
                pairs: shape.pairs(input.unpacked(group.bytes)),
            })
            .collect();
        Ok(Some(Self {
            pairs: all.iter().map(|maps| maps.count * maps.pairs).sum(),
            pairs_per_spill: per_spill,
            spills: all
                .iter()
                .map(|maps| maps.count * maps.pairs.div_ceil(per_spill))
                .sum(),
            map_input_bytes,
            map_pairs,
            map_ring_bytes: map_pairs as f64 * (shape.bytes_per_pair + DESCRIPTOR_BYTES as f64),
            map_spills,
            map_passes: MapSide::of(map_pairs, shape, settings, Bound::High)
                .passes
                .count,
            sort_mb_for_one_spill: sort_mb_for_one_spill(map_pairs, conf, shape),
            totals: [Bound::Low, Bound::High]
                .map(|bound| PaperTotals::of(&all, shape, cluster, settings, bound)),
        }))
    }
}

impl PaperTotals {
    fn of(
        all: &[EqualMaps],
        shape: &PaperShape,
        cluster: PaperCluster,
        settings: &Settings,
        bound: Bound,
    ) -> Self {
        let mut totals = Self::default();
        let mut reducer = Reducer::new(shape, settings);
        // Each file of a map has a segment for each reducer.
        let (mut map_outputs, mut map_files) = (0, 0);
        for &EqualMaps { count, pairs } in all {
            let map = MapSide::of(pairs, shape, settings, bound);
            totals.records_in_spills += count * map.records_in_spills;
            totals.records_in_map_merges += count * map.passes.written;
            totals.shuffled_records += count * map.records;
            map_outputs += count;
            map_files += count * (map.spills + map.passes.count).max(1);
            (0..count).for_each(|_| reducer.fetch(map.records));
        }
        let reduce = reducer.finish();
        totals.memory_merges = reduce.memory_merges.count;
        totals.disk_merges = reduce.disk_merges.count;
        totals.reducer_passes = totals.memory_merges + totals.disk_merges + 1;
        totals.records_in_reducers =
            reduce.fetched_to_disk + reduce.memory_merges.written + reduce.disk_merges.written;
        totals.spilled_records =
            totals.records_in_spills + totals.records_in_map_merges + totals.records_in_reducers;

        let reducers = f64::from(settings.reducers);
        let bytes = |records: u64, files: u64| {
            shape.bytes_on_disk(records) + files as f64 * reducers * SEGMENT_END_BYTES as f64
        };
        totals.disk_bytes = bytes(totals.spilled_records, map_files);
        totals.shuffled_bytes = bytes(totals.shuffled_records, map_outputs);
        totals.reducer_bytes = totals.shuffled_bytes / reducers;
        totals.network_bytes = totals.shuffled_bytes * (1.0 - 1.0 / cluster.nodes as f64);
        totals
    }
}

impl PaperOutput {
    pub(crate) fn of(
        input: &PaperInput,
        shape: &PaperShape,
        cluster: PaperCluster,
        settings: &Settings,
        bound: Bound,
    ) -> Option<Self> {
        let input_bytes = input.unpacked(input.bytes);
        let bytes = match (shape.sample.reducers, settings.reducers) {
            (0, 1..) => return None,
            // The maps would write their pairs, which are about as long in text as in the ring.
            (1.., 0) => shape.pairs(input_bytes) as f64 * shape.bytes_per_pair,
            _ => shape.output_bytes(input_bytes, bound),
        };
        Some(Self {
            bytes,
            network_bytes: bytes * (cluster.replicas - 1) as f64,
        })
    }
}
