//! The spills and merges of one map. Its partitions are taken together, as if they were equal.

use hadoop_io::conf::{Configuration, properties as p};
use shuffle::ring::{DESCRIPTOR_BYTES, RingSettings};
use shuffle::settings::Settings;

use crate::PaperShape;
use crate::passes::{Passes, Queue};
use crate::shape::Bound;

pub(crate) struct MapSide {
    pub spills: u64,
    pub records_in_spills: u64,
    /// For each partition, with the last pass.
    pub passes: Passes,
    /// The records of `file.out`.
    pub records: u64,
}

/// A spill starts when the next pair's descriptor takes the ring to its soft limit. If that limit
/// is close to the ring's size, a spill starts when only a margin of two descriptors is left.
pub(crate) fn pairs_per_spill(ring: RingSettings, shape: &PaperShape) -> u64 {
    let descriptor = DESCRIPTOR_BYTES as f64;
    let pair = shape.bytes_per_pair + descriptor;
    let until_soft_limit = ((ring.soft_limit as f64 - descriptor) / pair).ceil();
    let until_full = ((ring.capacity as f64 - 2.0 * descriptor) / pair).floor();
    (until_soft_limit.min(until_full) as u64).max(1)
}

/// The smallest `mapreduce.task.io.sort.mb` whose first spill takes all these pairs.
pub(crate) fn sort_mb_for_one_spill(
    pairs: u64,
    conf: &Configuration,
    shape: &PaperShape,
) -> Option<u32> {
    let mut conf = conf.clone();
    conf.set(p::SORT_BYTES.name, "");
    // The search ends at the first size that the engine refuses.
    let mut rings = (1_u32..).map_while(|mb| {
        conf.set(p::SORT_MB.name, &mb.to_string());
        Some((mb, RingSettings::read(&conf).ok()?))
    });
    let (mb, _) = rings.find(|&(_, ring)| pairs_per_spill(ring, shape) >= pairs)?;
    Some(mb)
}

impl MapSide {
    pub fn of(pairs: u64, shape: &PaperShape, settings: &Settings, bound: Bound) -> Self {
        let per_spill = pairs_per_spill(settings.ring, shape);
        let rest = pairs % per_spill;
        let mut queue = Queue::default();
        queue.add(pairs / per_spill, shape.combined(per_spill, bound));
        queue.add(rest.min(1), shape.combined(rest, bound));

        let (spills, records_in_spills) = (queue.len(), queue.records());
        let mut passes = queue.early_passes(settings.merge_factor, 0);
        let mut records = records_in_spills;
        // A single spill is only renamed.
        if spills > 1 {
            if spills >= settings.combine_min_spills as u64 {
                records = records.min(shape.combined(pairs, bound));
            }
            passes.add(1, records);
        }
        Self {
            spills,
            records_in_spills,
            passes,
            records,
        }
    }
}
