//! What a real run says about a job's records, and how far that carries to another size.

use hadoop_io::ifile::{CRC_BYTES, END_MARK};
use serde::{Deserialize, Serialize};

/// What every segment has besides its records.
pub(crate) const SEGMENT_END_BYTES: u64 = END_MARK.len() as u64 + CRC_BYTES;

/// The counters of a real run, summed over its tasks.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PaperSample {
    pub maps: u64,
    pub reducers: u64,
    pub has_combiner: bool,
    /// After unpacking.
    pub input_bytes: u64,
    pub input_records: u64,
    /// `Map output records` and `Map output bytes`
    pub pairs: u64,
    pub pair_bytes: u64,
    pub spills: u64,
    /// The records in the spill files, which a combiner makes fewer than the pairs.
    pub records_in_spills: u64,
    pub shuffled_bytes: u64,
    /// What `shuffled_bytes` would be without compression.
    pub plain_shuffled_bytes: u64,
    pub reduce_input_records: u64,
    pub output_records: u64,
    pub output_bytes: u64,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PaperShape {
    pub sample: PaperSample,
    pub bytes_per_record: f64,
    pub pairs_per_record: f64,
    /// A key and a value in the ring.
    pub bytes_per_pair: f64,
    /// The same in a file, with their two lengths, before any compression.
    pub stored_bytes_per_pair: f64,
    /// The share of those bytes that compression leaves.
    pub compression: f64,
}

/// One end of a range.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Bound {
    Low,
    High,
}

impl Bound {
    /// Code that writes something for each key turned `seen` pairs into `result`. How much does it
    /// write for `wanted` pairs? That depends on how fast new keys appear, which one run does not
    /// show. At one extreme they appear as often as before, and at the other never again.
    fn per_key(self, seen: f64, result: f64, wanted: f64, at_most: f64) -> f64 {
        let in_proportion = wanted * result / seen;
        let no_new_keys = result.min(at_most);
        match self {
            Self::Low => in_proportion.min(no_new_keys),
            Self::High => in_proportion.max(no_new_keys),
        }
    }
}

impl PaperShape {
    pub(crate) fn of(sample: &PaperSample) -> Option<Self> {
        if sample.input_bytes == 0 {
            return None;
        }
        let ratio = |amount: u64, per: u64| amount as f64 / per.max(1) as f64;
        let segment_ends = sample.maps * sample.reducers * SEGMENT_END_BYTES;
        let stored_bytes = sample.plain_shuffled_bytes.saturating_sub(segment_ends);
        Some(Self {
            bytes_per_record: ratio(sample.input_bytes, sample.input_records),
            pairs_per_record: ratio(sample.pairs, sample.input_records),
            bytes_per_pair: ratio(sample.pair_bytes, sample.pairs),
            stored_bytes_per_pair: ratio(stored_bytes, sample.reduce_input_records),
            // A codec's headers make very short segments longer, which says nothing of long ones.
            compression: ratio(sample.shuffled_bytes, sample.plain_shuffled_bytes).min(1.0),
            sample: sample.clone(),
        })
    }

    /// How many pairs the mapper writes for so much input.
    pub(crate) fn pairs(&self, input_bytes: f64) -> u64 {
        (input_bytes / self.bytes_per_record * self.pairs_per_record).round() as u64
    }

    /// How many records the combiner leaves of these pairs.
    pub(crate) fn combined(&self, pairs: u64, bound: Bound) -> u64 {
        let sample = &self.sample;
        if !sample.has_combiner || sample.spills == 0 {
            return pairs;
        }
        let [seen, result] =
            [sample.pairs, sample.records_in_spills].map(|all| all as f64 / sample.spills as f64);
        let wanted = pairs as f64;
        bound.per_key(seen, result, wanted, wanted).round() as u64
    }

    /// The size of these records in files, without the ends of their segments.
    pub(crate) fn bytes_on_disk(&self, records: u64) -> f64 {
        records as f64 * self.stored_bytes_per_pair * self.compression
    }

    /// The size of the part files for so much input, if the job is like the run.
    pub(crate) fn output_bytes(&self, input_bytes: f64, bound: Bound) -> f64 {
        let sample = &self.sample;
        let (seen, result) = (sample.input_bytes as f64, sample.output_bytes as f64);
        let writes_every_pair = sample.reducers == 0 || sample.output_records >= sample.pairs;
        if writes_every_pair {
            return input_bytes * result / seen;
        }
        let bytes_per_output = result / sample.output_records.max(1) as f64;
        let at_most = self.pairs(input_bytes) as f64 * bytes_per_output;
        bound.per_key(seen, result, input_bytes, at_most)
    }
}
