//! An unexpected number of maps. Learners divide the input's size by the split size, but Hadoop
//! cuts each file alone, lets a last split run 10% over, cannot cut gzip, and cuts with no regard
//! for lines.

use hadoop_io::codec::Codec;
use hadoop_io::conf::properties::{SORT_BYTES, SPLIT_MAX};
use hadoop_io::lines::LineReader;
use picks::{InputFormatPick, Slot};
use runner::Run;
use shuffle::split::Chunk;
use shuffle::task::Counter;

use crate::trial::draft;
use crate::{Finding, Review};

const MANY_FILES: u64 = 4;
const MANY_SPILLS: u64 = 1000;
/// No real cluster has a split or a ring smaller than this.
const LESSON_BYTES: u64 = 1 << 16;

/// Finds a lesson's tiny sizes that are still set for real data. Returns whether it found them. If
/// so, they explain anything else that is odd about the maps and their spills.
pub fn check_lesson_sizes(review: &mut Review) -> bool {
    let run = &review.shown.run;
    let (maps, spills): (u64, u64) = (
        run.maps.len() as u64,
        run.maps.iter().map(|map| map.log.spills.len() as u64).sum(),
    );
    // A format that does not cut by size can make many maps too.
    let is_cut_at =
        |size: u64| first_chunks(run).any(|chunk| chunk.start > 0 && chunk.length * 2 >= size);
    let small_splits = run
        .settings
        .splits
        .max_size
        .is_some_and(|size| size < LESSON_BYTES && is_cut_at(size));
    let small_ring = (run.settings.ring.capacity as u64) < LESSON_BYTES;
    // Each file has a map at any size, and each map a spill.
    let more_maps = if small_splits {
        maps.saturating_sub(review.files().count() as u64)
    } else {
        0
    };
    let more_spills = if small_ring {
        spills.saturating_sub(maps)
    } else {
        0
    };
    let found = more_maps + more_spills > MANY_SPILLS;
    if found {
        let mut fix = draft(review.job);
        fix.unset(SPLIT_MAX.name);
        fix.unset(SORT_BYTES.name);
        review.note(None, Finding::LessonSizes { maps, spills }).fix = Some(fix);
    }
    found
}

pub fn check(review: &mut Review) {
    if matches!(
        review.job.input_format,
        InputFormatPick::Text {} | InputFormatPick::KeyValue {}
    ) {
        long_splits(review);
        small_files(review);
    }
    if !review.job.input_format.is_sequence_file() && !review.has_record_delimiter() {
        split_without_line(review);
    }
}

/// A program's own split may name no file, and then it has no chunk.
fn first_chunks(run: &Run) -> impl Iterator<Item = &Chunk> {
    run.splits.iter().filter_map(|split| split.chunks.first())
}

/// Maps are numbered longest first, so each note is about the clearest case.
fn long_splits(review: &mut Review) {
    let run = &review.shown.run;
    let split_size = run.settings.splits.split_size;
    let mut slop = None;
    let mut uncut = None;
    for chunk in first_chunks(run).take_while(|chunk| chunk.length > split_size) {
        let file = String::from(&*chunk.file);
        let length = chunk.length;
        if matches!(Codec::of(&file), Ok(Some(codec)) if !codec.is_splittable()) {
            uncut.get_or_insert(Finding::UncutFile {
                file,
                length,
                split_size,
            });
        } else {
            slop.get_or_insert(Finding::Slop {
                file,
                length,
                split_size,
            });
        }
    }
    for finding in [uncut, slop].into_iter().flatten() {
        review.note(None, finding);
    }
}

fn small_files(review: &mut Review) {
    let run = &review.shown.run;
    let split_size = run.settings.splits.split_size;
    // Only a whole file starts at 0 and falls short of the split size.
    let files = first_chunks(run)
        .filter(|chunk| chunk.start == 0 && chunk.length < split_size / 2)
        .count() as u64;
    if files < MANY_FILES {
        return;
    }
    let fix = (review.job.input_format == InputFormatPick::Text {}).then(|| {
        let mut job = draft(review.job);
        job.input_format = InputFormatPick::CombineText {};
        job
    });
    let finding = Finding::SmallFiles {
        files,
        maps: run.splits.len() as u64,
        split_size,
    };
    review.note(Some(Slot::InputFormat), finding).fix = fix;
}

fn split_without_line(review: &mut Review) {
    let run = &review.shown.run;
    let mut idle =
        (0..)
            .zip(run.maps.iter().zip(&run.splits))
            .filter_map(|(number, (map, split))| {
                let chunk = split.chunks.first().filter(|chunk| chunk.start > 0)?;
                (map.succeeded && map.counters.get(Counter::MapInputRecords) == 0)
                    .then_some((number, chunk))
            });
    let Some((map, chunk)) = idle
        .next()
        .filter(|(_, chunk)| is_within_line(review, chunk))
    else {
        return;
    };
    let maps = 1 + idle.count() as u64;
    let file = String::from(&*chunk.file);
    let start = chunk.start;
    let length = chunk.length;
    let record = review.line_at(&chunk.file, start);
    review
        .note(
            None,
            Finding::SplitWithoutLine {
                file,
                map,
                start,
                length,
                maps,
            },
        )
        .at(record);
}

/// A program's mapper may also have chosen to read nothing.
fn is_within_line(review: &Review, chunk: &Chunk) -> bool {
    // There it is the blocks that decide, and the view of the splits explains them.
    if Codec::is_splittable_file(&chunk.file) {
        return false;
    }
    let Ok(mut lines) = LineReader::open(&*review.shown.fs, &chunk.file, chunk.start) else {
        return false;
    };
    lines.advance().is_ok()
        && (lines.end() > chunk.start + chunk.length || !lines.advance().unwrap_or(true))
}
