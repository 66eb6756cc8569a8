//! Stage 7. Merging a map's spills into its one output file, `file.out`.
//!
//! 1. If there is only one spill, rename it and go to step 5.
//! 2. Otherwise, take one partition at a time. Its segments, one from each spill, are already
//!    sorted, so a [heap](Merge) can merge them as it reads them. Nothing is sorted again.
//! 3. A _pass_ merges some segments into one. Each open file needs a buffer, so by default a pass
//!    takes at most 10. That number is the _merge factor_. With more spills, some segments are
//!    first merged into temporary files, as `passes.rs` explains.
//! 4. The last pass writes the partition's segment of `file.out`. If there were enough spills (by
//!    default 3), it writes through the combiner. Here the combiner is called even for an empty
//!    segment. In a spill it is not.
//! 5. Write an _index file_, which tells each reducer where its segment is.
//!
//! ```text
//!                  partition 0          partition 1
//!   spill0.out   │ hill 1 · sea 2     │ sun 3              │
//!   spill1.out   │ sea 1              │ river 1 · sun 2    │
//!   spill2.out   │ hill 2             │ sun 1              │
//!                  └───────┬───────┘    └───────┬────────┘
//!                   merge, combine       merge, combine
//!                          ▼                    ▼
//!   file.out     │ hill 3 · sea 3     │ river 1 · sun 6    │
//!                ▲                    ▲
//!   file.out.index: offset and length of each segment
//! ```
//!
//! A reducer uses the same passes and the same heap for the segments that it
//! [fetches](crate::fetch).

mod heap;
mod passes;
mod source;

use std::borrow::Cow;

use hadoop_io::Result;
use hadoop_io::fs::File;
use hadoop_io::ifile::encode_index;

pub use self::heap::Merge;
pub use self::passes::first_pass_width;
pub(crate) use self::passes::{Merger, Pass};
pub(crate) use self::source::{MergeInput, Source};
use crate::spill::{LocalFile, LocalFileWriter, SortAndCombine};
use crate::task::{Counter, Event, MergeKind, StoredFile, Task};

pub const MAP_OUTPUT: &str = "file.out";
pub const MAP_OUTPUT_INDEX: &str = "file.out.index";

/// What a finished map leaves for the reducers.
#[derive(Debug, Clone)]
pub struct MapOutput {
    /// The map's number.
    pub map: u32,
    pub file: File,
    pub index: File,
}

impl MapOutput {
    /// A trial can take away the order of arrival, to see whether the answer depends on it.
    pub fn in_order_if(is_sorted: bool, arrived: &[Self]) -> Cow<'_, [Self]> {
        let mut outputs = Cow::from(arrived);
        if is_sorted {
            outputs.to_mut().sort_by_key(|output| output.map);
        }
        outputs
    }
}

/// Hadoop's `mergeParts`.
pub(crate) fn merge_spills(
    task: &Task,
    spills: &[LocalFile],
    sort_and_combine: SortAndCombine,
) -> Result<MapOutput> {
    let LocalFile {
        stored,
        bytes: file,
    } = match spills {
        [only] => rename(task, only),
        _ => merge_each_partition(task, spills, sort_and_combine)?,
    };

    let index = File::from(encode_index(
        stored.segments.iter().map(|segment| segment.index),
    ));
    task.keep_local_file(task.id.local_path(MAP_OUTPUT_INDEX), index.clone());
    task.counters
        .add(Counter::MapOutputMaterializedBytes, stored.length());
    task.log_mut().merged_files.push(stored);
    let map = task.id.number();
    Ok(MapOutput { map, file, index })
}

fn rename(task: &Task, spill: &LocalFile) -> LocalFile {
    let path = task.id.local_path(MAP_OUTPUT);
    task.notify(|| Event::Renamed {
        from: &spill.stored.path,
        to: &path,
    });
    task.keep_local_file(path.clone(), spill.bytes.clone());
    LocalFile {
        stored: StoredFile {
            path,
            segments: spill.stored.segments.clone(),
        },
        bytes: spill.bytes.clone(),
    }
}

/// Steps 2 to 4. A map that wrote nothing has no spill, and gets a file of empty segments.
fn merge_each_partition(
    task: &Task,
    spills: &[LocalFile],
    sort_and_combine: SortAndCombine,
) -> Result<LocalFile> {
    let settings = task.settings;
    let has_enough_spills = !spills.is_empty() && spills.len() >= settings.combine_min_spills;
    let combiner = sort_and_combine.combiner.filter(|_| has_enough_spills);

    let mut output = LocalFileWriter::new(task, MAP_OUTPUT);
    for partition in 0..settings.reducers {
        let mut inputs: Vec<MergeInput> = spills
            .iter()
            .map(|spill| MergeInput::of(spill, partition as usize))
            .collect();
        // Where several passes are needed, the early ones should write as few bytes as possible.
        if inputs.len() > settings.merge_factor {
            inputs.sort_by_key(MergeInput::stored_bytes);
        }
        let merger = Merger {
            task,
            comparator: sort_and_combine.comparator,
            partition,
        };
        let last_pass = merger.merge_until_last_pass(inputs)?;
        merger.write_segment(last_pass, MergeKind::MapOutput, &mut output, combiner)?;
    }
    Ok(output.finish())
}
