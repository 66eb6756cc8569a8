//! Stage 8. A reducer fetches its segment from every map, and merges them into one sorted list.
//!
//! The reducer does not know how much is coming, so it uses its memory first and its disk after
//! that. The sizes below are the defaults of [`FetchSettings`](crate::settings::FetchSettings).
//!
//! 1. For each map, look up the reducer's partition in the map's index file, and fetch that
//!    segment.
//! 2. A segment of up to 179 MiB goes into memory. A larger one goes straight to disk, as a file.
//! 3. When the segments in memory reach the _merge threshold_ of 473 MiB, merge them all into one
//!    file on disk.
//! 4. When the disk has 19 files (twice the merge factor, less one), merge the 10 shortest into
//!    one. That leaves 10, which is just what the last pass can take.
//! 5. After the last fetch, free the memory for the reducer's own use. By default, no segment may
//!    stay there. If the disk has fewer than 10 files, the segments that leave memory are merged
//!    into one new file. Otherwise those segments join the first pass of step 6.
//! 6. Merge the files in [passes](crate::merge), as a map does. The last pass writes no file, since
//!    the reducer reads its records as they come out of the merge. Segments that stayed in memory
//!    join only that pass.
//!
//! ```text
//!                         small   ┌────────┐
//!   map 0 ─┐            ┌───────► │ memory │ ╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌┐ not written
//!   map 1 ─┼─► fetch ───┤         └───┬────┘                           ╎ in step 5
//!   map 2 ─┘            │             ▼ merge (3, 5)                   ▼
//!                       │ large   ┌────────┐                    ┌────────────┐
//!                       └───────► │  disk  │ ─────────────────► │ passes (6) │ ─► reducer
//!                                 └─┬────▲─┘                    └────────────┘
//!                                   └────┘ merge (4)
//! ```
//!
//! Hadoop calls this stage "copy", or sometimes "shuffle", and fetches over HTTP. Here a fetch
//! copies nothing: the reducer shares the map's bytes, and only notes whether Hadoop would hold
//! them in memory or on disk.
//!
//! A combiner of the old API runs in step 3, and in no other step. One of the new API never runs
//! here.

use hadoop_io::ifile::read_index_record;
use hadoop_io::writable::Comparator;
use hadoop_io::{Fault, Result};

use crate::merge::{
    MAP_OUTPUT, MAP_OUTPUT_INDEX, MapOutput, Merge, MergeInput, Merger, Pass, Source,
};
use crate::settings::FetchSettings;
use crate::spill::Combiner;
use crate::task::{Counter, Event, MergeKind, MergePass, Segment, Task, TaskId};

/// Returns the whole input of a reduce task, sorted by the job's sort comparator. `maps` has the
/// output of every map, in the order in which they arrive. `combiner` is for step 3.
pub fn fetch_and_merge<'a>(
    task: &'a Task<'a>,
    maps: &[MapOutput],
    comparator: &'a dyn Comparator,
    combiner: Option<&dyn Combiner>,
) -> Result<Merge<'a>> {
    let FetchSettings {
        single_limit,
        merge_threshold,
        ..
    } = task.settings.fetch;
    // Hadoop notices this mistake only now, after all the maps have run.
    if single_limit >= merge_threshold {
        return Err(Fault::ShuffleLimits {
            single: single_limit,
            threshold: merge_threshold,
        }
        .into());
    }

    let mut manager = MergeManager {
        merger: Merger {
            task,
            comparator,
            partition: task.id.number(),
        },
        memory: Vec::new(),
        memory_bytes: 0,
        disk: Vec::new(),
    };
    for output in maps {
        let fetched = fetch(task, output)?;
        if fetched.input.segment.in_memory {
            manager.add_to_memory(fetched, combiner)?;
        } else {
            manager.add_to_disk(fetched)?;
        }
    }
    manager.final_merge()
}

/// Steps 1 and 2.
fn fetch(task: &Task, output: &MapOutput) -> Result<NamedSegment> {
    let (map, partition) = (output.map, task.id.number());
    let Some(index) = read_index_record(&output.index, partition) else {
        let path = TaskId::Map(map).local_path(MAP_OUTPUT_INDEX);
        return Err(Fault::unreadable(&path, "the partition is missing").into());
    };
    let segment = Segment {
        file: TaskId::Map(map).local_path(MAP_OUTPUT),
        partition,
        index,
        in_memory: index.raw_length <= task.settings.fetch.single_limit,
    };

    task.counters.add(Counter::ShuffledMaps, 1);
    task.counters.add(Counter::MergedMapOutputs, 1);
    task.counters
        .add(Counter::ReduceShuffleBytes, index.part_length);
    task.log_mut().fetches.push(segment.clone());
    task.notify(|| Event::Fetched { map });
    Ok(NamedSegment {
        input: MergeInput {
            segment,
            file: output.file.clone(),
        },
        name: format!("map_{map}.out"),
        folder_depth: 0,
    })
}

/// A segment that the reducer holds, with the path that its file has in Hadoop. The path matters
/// because Hadoop orders files of equal length by it.
struct NamedSegment {
    input: MergeInput,
    name: String,
    /// Hadoop puts the result of step 4 in a deeper folder, which sorts after the other files.
    folder_depth: u32,
}

impl NamedSegment {
    fn disk_order(&self) -> (u64, u32, &str) {
        (self.input.stored_bytes(), self.folder_depth, &self.name)
    }
}

/// What a reducer has fetched so far: Hadoop's `MergeManagerImpl`.
struct MergeManager<'a> {
    merger: Merger<'a>,
    memory: Vec<NamedSegment>,
    memory_bytes: u64,
    /// The shortest first.
    disk: Vec<NamedSegment>,
}

impl<'a> MergeManager<'a> {
    /// Step 3.
    fn add_to_memory(
        &mut self,
        segment: NamedSegment,
        combiner: Option<&dyn Combiner>,
    ) -> Result<()> {
        self.memory_bytes += segment.input.raw_bytes();
        self.memory.push(segment);
        if self.memory_bytes < self.merger.task.settings.fetch.merge_threshold {
            return Ok(());
        }
        let all = self.take_from_memory(0);
        let merged = self.merge_to_disk(all, MergeKind::MemoryFull, combiner)?;
        self.add_to_disk(merged)
    }

    /// Step 4.
    fn add_to_disk(&mut self, file: NamedSegment) -> Result<()> {
        let place = self
            .disk
            .partition_point(|other| other.disk_order() < file.disk_order());
        self.disk.insert(place, file);

        let factor = self.merger.task.settings.merge_factor;
        // With the default factor of 10, this is 19.
        if self.disk.len() < 2 * factor - 1 {
            return Ok(());
        }
        let shortest = self.disk.drain(..factor).collect();
        let mut merged = self.merge_to_disk(shortest, MergeKind::ManyDiskFiles, None)?;
        merged.folder_depth += 1;
        self.add_to_disk(merged)
    }

    /// Steps 5 and 6.
    fn final_merge(mut self) -> Result<Merge<'a>> {
        let merger = self.merger;
        let settings = merger.task.settings;

        // Step 5.
        let mut evicted = self.take_from_memory(settings.fetch.keep_limit);
        // With few files, the segments that leave memory become one more file. With many, they stay
        // in `evicted` and join the first pass, so that they are not written twice. That pass may
        // also be the last one, and then they are never written.
        if !evicted.is_empty() && self.disk.len() < settings.merge_factor {
            let segments = std::mem::take(&mut evicted);
            let merged = self.merge_to_disk(segments, MergeKind::MemoryCleared, None)?;
            self.disk.push(merged);
            // This time Hadoop goes by length alone.
            self.disk.sort_by_key(|file| file.input.stored_bytes());
        }

        // Step 6.
        let last_pass =
            merger.merge_until_last_pass(inputs_of(evicted.into_iter().chain(self.disk)))?;
        let kept = Pass::of(inputs_of(self.memory));

        merger.task.log_mut().merges.push(MergePass {
            kind: MergeKind::ReduceInput,
            partition: merger.partition,
            inputs: [kept.segments(), last_pass.segments()].concat(),
            output: None,
            combined: false,
            records_written: 0,
        });

        let pass_sources = merger.open(&last_pass);
        let mut sources = merger.open(&kept);
        if sources.is_empty() {
            return merger.start_heap(pass_sources);
        }
        // The last pass is one source among the segments that stayed in memory.
        sources.push(Source::Merge(merger.start_heap(pass_sources)?));
        merger.start_heap(sources)
    }

    /// Takes the shortest segments, until at most `keep` bytes stay in memory. Segments of equal
    /// length go in the order of their arrival.
    fn take_from_memory(&mut self, keep: u64) -> Vec<NamedSegment> {
        self.memory.sort_by_key(|segment| segment.input.raw_bytes());
        let mut count = 0;
        while self.memory_bytes > keep {
            self.memory_bytes -= self.memory[count].input.raw_bytes();
            count += 1;
        }
        self.memory.drain(..count).collect()
    }

    /// Merges in one pass. Segments in memory need no open file, so there may be more of them than
    /// the merge factor. The new file is named after the first segment.
    fn merge_to_disk(
        &self,
        segments: Vec<NamedSegment>,
        kind: MergeKind,
        combiner: Option<&dyn Combiner>,
    ) -> Result<NamedSegment> {
        let name = format!("{}.merged", segments[0].name);
        let folder_depth = segments[0].folder_depth;
        let input = self
            .merger
            .write_file(Pass::of(inputs_of(segments)), kind, &name, combiner)?;
        Ok(NamedSegment {
            input,
            name,
            folder_depth,
        })
    }
}

fn inputs_of(segments: impl IntoIterator<Item = NamedSegment>) -> Vec<MergeInput> {
    segments.into_iter().map(|segment| segment.input).collect()
}
