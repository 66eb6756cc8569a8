//! Running a job again over the input of a finished run: over all of it, or over a sample.
//!
//! A sample is a set of windows, spread over the files and within each. A window is a split of the
//! real file, whose map stops after a set number of records. So each record of a sample keeps its
//! true place, and can be quoted.

use std::rc::Rc;

use hadoop_io::codec::Codec;
use hadoop_io::fs::{FileStatus, FileSystem};
use hadoop_io::writable::Writable;
use hadoop_io::{InputLine, Position, Result};
use inspect::{Failure, Inspector, Picks, Watch};
use picks::{InputFormatPick, JobFile};
use runner::Run;
use shuffle::read::{InputFormat, RecordReader};
use shuffle::split::{AddSplit, Chunk, Split, SplitSettings};
use shuffle::task::Counter;

use crate::Review;
use crate::trial::{self, ReadOnly};

/// Advice runs after every keystroke, so it reruns a job on at most this much input.
pub const MAX_INPUT_BYTES: u64 = 1 << 20;
/// A sample aims to keep the map output and the reducer output within this size.
const SAMPLE_RECORDS: u64 = 10_000;
const SAMPLE_PAIR_BYTES: u64 = 2 << 20;

const WINDOWS: u64 = 32;
const MIN_WINDOW_BYTES: u64 = 4096;

pub type Outcome = std::result::Result<Inspector, Box<Failure>>;

/// On the cluster, it has the same attempts and the same faults as before.
pub fn whole(shown: &Inspector, job: &JobFile, watch: Watch) -> Outcome {
    Inspector::run(
        *trial::again(job),
        Rc::new(ReadOnly(shown.fs.clone())),
        watch,
    )
}

/// On the cluster, it has that one's splits and spills. But each task runs once and in order, so no
/// fault of the cluster can be taken for the job's own.
pub fn in_turn(shown: &Inspector, job: &JobFile, watch: Watch) -> Outcome {
    #[cfg(feature = "cluster")]
    if job.cluster.is_some() {
        let (job_file, fs) = (*trial::again(job), Rc::new(ReadOnly(shown.fs.clone())));
        let picked = job_file.build(&*fs).map_err(Failure::from)?;
        let splits = picked.job.submit(&*fs).map_err(Failure::from)?.splits;
        let picks = Picks { job_file, picked };
        return Ok(Inspector::run_splits(picks, fs, splits, watch));
    }
    whole(shown, job, watch)
}

/// The sample has the record on which the run failed, if it did.
pub fn sample(review: &Review, job: &JobFile, watch: Watch) -> Outcome {
    let fs = Rc::new(ReadOnly(review.shown.fs.clone()));
    let job_file = *trial::again(job);
    let mut picked = job_file.build(&*fs).map_err(Failure::from)?;
    let records = sample_records(&review.shown.run);
    let failed = review.last_read().map(|read| (read.file.clone(), read.end));
    let splits = windows(
        review,
        job,
        records.clamp(1, WINDOWS),
        failed.as_ref().map(|(file, _)| file),
    );
    let records = records.div_ceil(splits.len().max(1) as u64);
    picked.job.input_format = Box::new(Windowed {
        format: picked.job.input_format,
        records,
        failed,
    });
    Ok(Inspector::run_splits(
        Picks { job_file, picked },
        fs,
        splits,
        watch,
    ))
}

/// The size of what the maps read, after decompression.
pub fn bytes_read(run: &Run) -> u64 {
    run.maps
        .iter()
        .flat_map(|map| &map.log.reads)
        .map(|read| read.end - read.start)
        .sum()
}

/// How many input records a sample can have, judging by how much output each one gave in the run.
/// With huge records, that is none.
fn sample_records(run: &Run) -> u64 {
    let total = |counter| {
        run.tasks()
            .map(|task| task.counters.get(counter))
            .sum::<u64>()
    };
    let records = total(Counter::MapInputRecords).max(1);
    let shares = [
        (MAX_INPUT_BYTES, bytes_read(run)),
        (SAMPLE_RECORDS, total(Counter::MapOutputRecords)),
        (SAMPLE_PAIR_BYTES, total(Counter::MapOutputBytes)),
        (SAMPLE_RECORDS, total(Counter::ReduceOutputRecords)),
    ];
    shares.into_iter().fold(u64::MAX, |most, (limit, amount)| {
        most.min(records * limit / amount.max(1))
    })
}

/// A large file gets windows in proportion to its length. Each small file gets one window. If there
/// are many small files, only some of them get one.
fn windows(review: &Review, job: &JobFile, count: u64, needed: Option<&Rc<str>>) -> Vec<Split> {
    let length_of = |file: &Rc<str>| review.shown.fs.open(file).map_or(0, |file| file.len());
    let files = Vec::from_iter(review.files().map(|file| (file, length_of(file))));
    let total = files.iter().map(|(_, length)| length).sum::<u64>().max(1);
    let stride = files.len().div_ceil(count as usize);
    let mut splits = Vec::new();
    for (index, &(file, length)) in files.iter().enumerate() {
        let share = (count * length / total).min(length / MIN_WINDOW_BYTES);
        let most = if is_splittable(job, file) {
            share
        } else {
            share.min(1)
        };
        let windows = most.max(u64::from(index % stride == 0 || needed == Some(file)));
        for window in 0..windows {
            let start = length * window / windows;
            let end = length * (window + 1) / windows;
            splits.push(Split::from(Chunk {
                file: file.clone(),
                start,
                length: end - start,
            }));
        }
    }
    splits
}

fn is_splittable(job: &JobFile, file: &str) -> bool {
    match job.input_format {
        InputFormatPick::SequenceFile { .. } => true,
        InputFormatPick::Csv { .. } => false,
        _ => matches!(Codec::of(file), Ok(None)),
    }
}

/// A format whose maps read only their first `records`.
struct Windowed {
    format: Box<dyn InputFormat>,
    records: u64,
    /// The file and the end of one more record to read.
    failed: Option<(Rc<str>, u64)>,
}

impl InputFormat for Windowed {
    fn splits(
        &self,
        fs: &dyn FileSystem,
        files: &[FileStatus],
        settings: &SplitSettings,
        add: &mut AddSplit,
    ) -> Result<()> {
        self.format.splits(fs, files, settings, add)
    }

    fn reader<'t>(
        &'t self,
        fs: &'t dyn FileSystem,
        split: &'t Split,
        settings: &SplitSettings,
    ) -> Result<Box<dyn RecordReader + 't>> {
        let is_ahead = |(file, end): &&(Rc<str>, u64)| {
            split
                .chunks
                .iter()
                .any(|chunk| chunk.file == *file && chunk.start < *end)
        };
        let wanted_end = self.failed.as_ref().filter(is_ahead).map(|&(_, end)| end);
        Ok(Box::new(Window {
            reader: self.format.reader(fs, split, settings)?,
            left: self.records,
            wanted_end,
        }))
    }

    fn quote(
        &self,
        fs: &dyn FileSystem,
        position: Position,
        settings: &SplitSettings,
    ) -> Option<InputLine> {
        self.format.quote(fs, position, settings)
    }
}

struct Window<'t> {
    reader: Box<dyn RecordReader + 't>,
    left: u64,
    wanted_end: Option<u64>,
}

impl RecordReader for Window<'_> {
    fn advance(&mut self) -> Result<bool> {
        if self.left > 0 {
            self.left -= 1;
            return self.reader.advance();
        }
        let Some(end) = self.wanted_end.take() else {
            return Ok(false);
        };
        while self.reader.advance()? {
            if self
                .reader
                .position()
                .is_some_and(|position| position.end >= end)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn key(&self) -> &dyn Writable {
        self.reader.key()
    }

    fn value(&self) -> &dyn Writable {
        self.reader.value()
    }

    fn position(&self) -> Option<Position<'_>> {
        self.reader.position()
    }

    fn is_first_in_file(&self) -> bool {
        self.reader.is_first_in_file()
    }
}
