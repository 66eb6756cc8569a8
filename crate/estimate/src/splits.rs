//! The blocks and splits of files that do not exist. The engine's own rules cut them.

use std::collections::BTreeMap;

use hadoop_io::Error;
use hadoop_io::conf::{Configuration, properties as p};
use hadoop_io::fs::FileStatus;
use serde::Serialize;
use shuffle::settings::Settings;
use shuffle::split::{self, Split};

use crate::error::Result;
use crate::typed::Files;
use crate::{PaperCluster, PaperFormat, PaperLimit};

/// A summary names this many sizes of split, and this many chunks of one.
const MAX_LISTED: usize = 8;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PaperInput {
    pub files: u64,
    pub bytes: u64,
    /// How many bytes a map reads for each byte of its split. It is 1 except for gzip.
    pub unpacked_ratio: f64,
    pub blocks: u64,
    /// With every replica.
    pub stored_bytes: u64,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PaperSplits {
    pub count: u64,
    /// The longest first.
    pub groups: Vec<PaperSplitGroup>,
    /// How many splits are shorter than those of `groups`.
    pub unlisted: u64,
    /// Set if each file is cut into splits of one size.
    pub split_size: Option<u64>,
    /// The old API's `mapreduce.job.maps`, and the goal size that it gives.
    pub goal: Option<(u64, u64)>,
    pub slop: f64,
}

/// The splits of one length.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PaperSplitGroup {
    pub count: u64,
    pub bytes: u64,
    /// The lengths of the first such split's chunks, unless they are too many to list.
    pub chunks: Vec<u64>,
}

/// The maps of a job.
pub(crate) struct Maps {
    /// In the order of the maps' numbers.
    pub groups: Vec<PaperSplitGroup>,
    split_size: Option<u64>,
    goal: Option<(u64, u64)>,
}

impl PaperInput {
    pub(crate) fn of(
        all: &[Files],
        settings: &Settings,
        cluster: PaperCluster,
        unpacked_ratio: f64,
    ) -> Result<Self> {
        let sum = |of_one: &dyn Fn(u64) -> u64| {
            let terms = all
                .iter()
                .map(|files| files.count.saturating_mul(of_one(files.bytes)));
            terms.fold(0, u64::saturating_add)
        };
        let files = PaperLimit::Files.check(sum(&|_| 1))?;
        let bytes = PaperLimit::Bytes.check(sum(&|bytes| bytes))?;
        Ok(Self {
            files,
            bytes,
            unpacked_ratio,
            blocks: sum(&|bytes| bytes.div_ceil(settings.splits.block_size)),
            stored_bytes: bytes * cluster.replicas,
        })
    }

    /// What a map reads from a split of this length.
    pub(crate) fn unpacked(&self, bytes: u64) -> f64 {
        bytes as f64 * self.unpacked_ratio
    }
}

impl Maps {
    pub fn cut(
        all: &[Files],
        input: &PaperInput,
        format: PaperFormat,
        conf: &Configuration,
        settings: &Settings,
    ) -> Result<Self> {
        let settings = &settings.splits;
        let mut goal = None;
        let split_size = match format {
            PaperFormat::Text => Some(settings.split_size),
            PaperFormat::OldText => {
                let maps = conf.whole_number(p::MAPS, 0, Some(i32::MAX.into()))? as u64;
                let size = split::goal_size(input.bytes, maps);
                goal = Some((maps, size));
                Some(split::split_size(
                    settings.block_size,
                    settings.min_size,
                    size,
                ))
            }
            PaperFormat::CombineText | PaperFormat::Gzip => None,
        };

        let mut tally = Tally::default();
        if format == PaperFormat::CombineText {
            let each = |files: &Files| std::iter::repeat_n(status(files), files.count as usize);
            let statuses: Vec<_> = all.iter().flat_map(each).collect();
            let limits = settings.combine_limits()?;
            split::combined(
                &statuses,
                |_| Ok(true),
                &split::OneMachine,
                limits,
                &mut |split| tally.add(&split, 1),
            )?;
        } else {
            // Files of one size are cut alike, so one of them stands for all.
            for files in all {
                let mut add = |split| tally.add(&split, files.count);
                match split_size {
                    Some(size) => split::by_size(&status(files), size, &mut add)?,
                    None => add(split::whole(&status(files)))?,
                }
            }
        }
        let mut groups: Vec<_> = tally.by_length.into_values().collect();
        split::task_order(&mut groups, |group| group.bytes);
        Ok(Self {
            groups,
            split_size,
            goal,
        })
    }

    pub fn count(&self) -> u64 {
        self.groups.iter().map(|group| group.count).sum()
    }

    pub fn summary(&self) -> PaperSplits {
        PaperSplits {
            count: self.count(),
            groups: self.groups.iter().take(MAX_LISTED).cloned().collect(),
            unlisted: self
                .groups
                .iter()
                .skip(MAX_LISTED)
                .map(|group| group.count)
                .sum(),
            split_size: self.split_size,
            goal: self.goal,
            slop: split::SLOP,
        }
    }
}

fn status(files: &Files) -> FileStatus {
    FileStatus {
        path: String::new(),
        length: files.bytes,
        is_folder: false,
    }
}

/// Counts splits as they are cut, and stops the cutting at the limit.
#[derive(Default)]
struct Tally {
    count: u64,
    by_length: BTreeMap<u64, PaperSplitGroup>,
}

impl Tally {
    fn add(&mut self, split: &Split, times: u64) -> hadoop_io::Result<()> {
        self.count = PaperLimit::Splits
            .check(self.count + times)
            .map_err(Error::thrown)?;
        let bytes = split.length();
        let group = self.by_length.entry(bytes).or_insert_with(|| {
            let listed = if split.chunks.len() <= MAX_LISTED {
                &split.chunks[..]
            } else {
                &[]
            };
            PaperSplitGroup {
                count: 0,
                bytes,
                chunks: listed.iter().map(|chunk| chunk.length).collect(),
            }
        });
        group.count += times;
        Ok(())
    }
}
