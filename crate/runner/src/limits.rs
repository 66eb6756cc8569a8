//! Keeping a job within Shufflescope's [limits](hadoop_io::quota).
//!
//! The input is measured before the job starts. What the tasks write is checked twice: each attempt
//! checks its own share as it runs, and the scheduler checks the sum, in task order, as attempts
//! end. So the same task is blamed whether the maps run in turn or at the same time.

use std::collections::HashMap;
use std::io::Read;
use std::ops::AddAssign;

use hadoop_io::codec::bzip2::BlockIndex;
use hadoop_io::codec::{Codec, Decoder};
use hadoop_io::fs::{File, FileSystem};
use hadoop_io::quota::{Excess, Quota};
use hadoop_io::{Cause, Fault, Result, sequence};
use shuffle::split::{AddSplit, Chunk, Split};
use shuffle::task::{TaskFiles, TaskId, TaskLog};

use crate::{Attempt, TaskError};

/// The splits that `cut` adds. It is stopped as soon as there are too many.
pub fn collect_splits(cut: impl FnOnce(&mut AddSplit) -> Result<()>) -> Result<Vec<Split>> {
    let mut splits = Vec::new();
    let mut chunks = 0;
    cut(&mut |split: Split| {
        chunks += split.chunks.len() as u64;
        splits.push(split);
        Quota::Splits.check(chunks, None)
    })?;
    Ok(splits)
}

/// What one attempt has used, or several together.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Usage {
    pub spills: u64,
    /// Before compression.
    pub output_bytes: u64,
    /// The size of the finished files on the local disk.
    pub stored_bytes: u64,
}

impl Usage {
    /// The usage of an attempt that is still running. Its files are not counted yet.
    pub fn so_far(log: &TaskLog) -> Self {
        Self {
            spills: log.spills.len() as u64,
            output_bytes: log.output_bytes,
            stored_bytes: 0,
        }
    }

    pub fn of(log: &TaskLog, files: &TaskFiles) -> Self {
        // A map's only spill is kept under two names.
        let local = files
            .local
            .chunk_by(|(_, a), (_, b)| a.is_same(b))
            .map(|same| &same[0].1);
        Self {
            stored_bytes: local.map(File::len).sum(),
            ..Self::so_far(log)
        }
    }

    /// Returns the first limit that it exceeds, if there is one.
    pub fn excess(&self, reducers: u32) -> Option<Excess> {
        let amounts = [
            (Quota::Spills, self.spills),
            (Quota::Segments, self.spills * u64::from(reducers)),
            (Quota::OutputBytes, self.output_bytes),
            (Quota::MemoryBytes, self.stored_bytes),
        ];
        amounts
            .into_iter()
            .find_map(|(quota, amount)| quota.excess(amount, None))
    }

    /// If this sum is past a limit, fails the attempt that was added last, and returns true.
    pub fn enforce<Thrown>(&self, attempt: &mut Attempt<Thrown>, reducers: u32) -> bool {
        let Some(excess) = self.excess(reducers) else {
            return false;
        };
        attempt.error.get_or_insert(TaskError {
            task: attempt.task,
            cause: Cause::Engine(Fault::PastLimit(excess)),
            line: None,
        });
        true
    }
}

/// The sum for a job whose tasks may run more than once. Each task's latest attempt counts.
#[derive(Default)]
pub struct UsageByTask(HashMap<TaskId, Usage>);

impl UsageByTask {
    /// Fails the attempt if it takes the job past a limit.
    pub fn add<Thrown>(&mut self, attempt: &mut Attempt<Thrown>, reducers: u32) {
        self.0
            .insert(attempt.task, Usage::of(&attempt.log, &attempt.files));
        let mut sum = Usage::default();
        self.0.values().for_each(|&usage| sum += usage);
        sum.enforce(attempt, reducers);
    }
}

impl AddAssign for Usage {
    fn add_assign(&mut self, more: Self) {
        self.spills += more.spills;
        self.output_bytes += more.output_bytes;
        self.stored_bytes += more.stored_bytes;
    }
}

/// Returns how many bytes each map will read, or refuses input that is too large.
///
/// Compressed files are decompressed for this, and the result is thrown away. That finds a file
/// which grows enormously in a second or two, where a mapper would need minutes to get as far.
pub fn measure_input(fs: &dyn FileSystem, splits: &[Split]) -> Result<Vec<u64>> {
    let mut total = 0;
    let mut measure_split = |split: &Split| {
        let mut bytes_read = 0;
        for chunk in &split.chunks {
            let size = measure_chunk(fs, chunk, Quota::InputBytes.limit() - total)?;
            bytes_read += size.read;
            total += size.counted;
            Quota::InputBytes.check(total, Some(&chunk.file))?;
        }
        Ok(bytes_read)
    };
    splits.iter().map(&mut measure_split).collect()
}

struct ChunkSize {
    /// How far the map's positions will move.
    read: u64,
    /// What counts toward the limit.
    counted: u64,
}

/// Stops decompressing once it is past `room`.
fn measure_chunk(fs: &dyn FileSystem, chunk: &Chunk, room: u64) -> Result<ChunkSize> {
    let file = match fs.open(&chunk.file) {
        Ok(file) => file,
        Err(error) if error.cause().is_past_limit() => return Err(error),
        // The map that cannot open the file will say so.
        Err(_) => File::default(),
    };
    let stored = file.len().min(chunk.length);
    let mut size = ChunkSize {
        read: stored,
        counted: stored,
    };
    if Codec::is_splittable_file(&chunk.file) && !sequence::is_sequence_file(&file) {
        let text = BlockIndex::of(&file).text_of(chunk.start..chunk.start + chunk.length);
        size.read = text.end - text.start;
        size.counted = size.read;
        return Ok(size);
    }
    // All the growth of a decompressed file is counted in its first chunk.
    if chunk.start > 0 {
        return Ok(size);
    }
    if sequence::is_sequence_file(&file) {
        let unpacked = sequence::unpacked_length(&file, &chunk.file, room + file.len());
        size.counted += unpacked.saturating_sub(file.len());
    } else if let Ok(Some(codec)) = Codec::of(&chunk.file) {
        size.read = decompressed_length(&file, codec, room);
        size.counted = size.read;
    }
    Ok(size)
}

/// Stops once it is past `most`, or at any damage.
fn decompressed_length(file: &File, codec: Codec, most: u64) -> u64 {
    let mut decoder = Decoder::new(file.reader(0..u64::MAX), Some(codec));
    let mut buffer = vec![0; 1 << 16];
    let mut length = 0;
    while length <= most
        && let Ok(count @ 1..) = decoder.read(&mut buffer)
    {
        length += count as u64;
    }
    length
}
