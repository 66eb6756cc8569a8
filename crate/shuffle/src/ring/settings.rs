//! The size of the ring, and how full it gets before a spill.

use hadoop_io::Result;
use hadoop_io::conf::{Configuration, properties as p};
use serde::Serialize;

use super::{DESCRIPTOR_BYTES, SpillPace};

/// Below this, Hadoop's margins leave no room for any record.
const MIN_BYTES: i64 = 64;
const MAX_MB: i64 = 2047;

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RingSettings {
    /// In bytes: `mapreduce.task.io.sort.mb`, which is 100 MiB by default.
    pub capacity: usize,
    /// `mapreduce.map.sort.spill.percent`, which is 0.8 by default.
    pub spill_percent: f32,
    /// That fraction of the capacity, in bytes.
    pub soft_limit: usize,
    /// Without this, a spill ends before the next record arrives.
    #[serde(skip)]
    pub spill_pace: Option<SpillPace>,
}

impl RingSettings {
    pub fn read(conf: &Configuration) -> Result<Self> {
        // Hadoop's smallest ring is 1 MiB. A property of our own allows one small enough to draw.
        let bytes = if conf.trimmed(p::SORT_BYTES) == p::SORT_BYTES.default {
            conf.whole_number(p::SORT_MB, 1, Some(MAX_MB))? << 20
        } else {
            conf.whole_number(p::SORT_BYTES, MIN_BYTES, Some(MAX_MB << 20))?
        } as usize;
        let capacity = bytes - bytes % DESCRIPTOR_BYTES;
        let may_be_zero = false;
        let spill_percent = conf.fraction(p::SPILL_PERCENT, may_be_zero)?;
        Ok(Self {
            capacity,
            spill_percent,
            soft_limit: (capacity as f32 * spill_percent) as usize,
            spill_pace: None,
        })
    }
}
