//! The lines of a job's input and output that explain a mistake.

use hadoop_io::codec::Codec;
use hadoop_io::fs::{File, FileSystem};
use inspect::lineage::Step;
use inspect::program::JavaJob;
use inspect::{Inspector, RecordRule, Subject};
use shuffle::task::Counter;

use crate::blocks::Blocks;
use crate::finding::clip;
use crate::table::sample::Sample;

/// How far a file is read for one line, or for signs of its encoding.
const WINDOW_BYTES: u64 = 1 << 16;
/// An empty `Text` is only its length.
const EMPTY_TEXT: &[u8] = &[0];

/// The line on which a mapper failed.
pub struct FailedLine {
    pub text: String,
    /// A carriage return without a line feed ends it or the line before, in a file whose other
    /// lines end with line feeds.
    pub is_cut: bool,
    /// The first lines of its file.
    pub others: Vec<String>,
}

impl FailedLine {
    pub fn of(job: &Inspector) -> Option<Self> {
        let line = job.failure()?.line.filter(|_| reads_lines(job))?;
        let others = first_lines(&*job.fs, &line.file);
        let Some(file) = plain_file(job, &line.file) else {
            return Some(Self {
                text: line.text,
                is_cut: false,
                others,
            });
        };
        let before = file.read(line.offset.saturating_sub(WINDOW_BYTES)..line.offset);
        let after = file.read(line.offset..line.offset + WINDOW_BYTES);
        let (text, rest) =
            after.split_at(memchr::memchr2(b'\r', b'\n', &after).unwrap_or(after.len()));
        let ends_at_return = matches!(rest, [b'\r', next, ..] if !b"\r\n".contains(next));
        let has_line_feeds = before.contains(&b'\n') || after.contains(&b'\n');
        Some(Self {
            text: decode(text, line.offset),
            is_cut: has_line_feeds && (ends_at_return || before.ends_with(b"\r")),
            others,
        })
    }
}

/// The first lines of the input, if the job read some and wrote nothing.
pub fn unused_lines(job: &Inspector) -> Vec<String> {
    let run = &job.run;
    let wrote_nothing = run.succeeded()
        && run.counters.get(Counter::MapOutputRecords) == 0
        && run.outputs.iter().all(|(_, file)| file.is_empty());
    let first = run.splits.iter().flat_map(|split| &split.chunks).next();
    (first.filter(|_| wrote_nothing && reads_lines(job)))
        .map_or(Vec::new(), |chunk| first_lines(&*job.fs, &chunk.file))
}

/// The first line for which the mapper of a recorded job wrote an empty `Text` as the key.
pub fn line_of_empty_key(job: &Inspector) -> Option<String> {
    let lineage = &job.lineage;
    let read = lineage.steps.iter().find_map(|step| match *step {
        Step::Emit { line, record, .. } if lineage.bytes(record).0 == EMPTY_TEXT => line,
        _ => None,
    })?;
    let Step::Read {
        file, start, end, ..
    } = lineage.step(read)
    else {
        return None;
    };
    let file = plain_file(job, file).filter(|_| reads_lines(job))?;
    let text = decode(&file.read(*start..*end), *start);
    Some(text.trim_end_matches(['\r', '\n']).into())
}

/// A line of text output that is not valid text, although all the input is.
pub struct Garbled {
    pub shown: String,
    /// It has U+FFFD in place of the bytes.
    pub is_lost: bool,
}

impl Garbled {
    pub fn of(job: &Inspector) -> Option<Self> {
        let outputs = job.run.outputs.iter();
        let mut plain = outputs.filter(|(name, _)| matches!(Codec::of(name), Ok(None)));
        let garbled = plain.find_map(|(_, file)| {
            let start = file.read(0..WINDOW_BYTES);
            let mut lines = start.split_inclusive(|&byte| byte == b'\n');
            // The window may end inside a character.
            let line = lines.find(|line| line.ends_with(b"\n") && !is_clean(line))?;
            Some(Self {
                shown: clip(jdk::string::decode(line).trim_end()),
                is_lost: str::from_utf8(line).is_ok(),
            })
        })?;
        let chunks = job.run.splits.iter().flat_map(|split| &split.chunks);
        for chunk in chunks.filter(|chunk| chunk.start == 0) {
            let mut blocks = Blocks::of_input(&*job.fs, &chunk.file);
            while let Some((_, block)) = blocks.advance() {
                if !is_clean(block) {
                    return None;
                }
            }
        }
        Some(garbled)
    }
}

fn reads_lines(job: &Inspector) -> bool {
    let java = job.subject::<JavaJob>();
    java.is_some_and(|java| java.input_rules(&job.run).records == RecordRule::Lines)
}

fn is_clean(bytes: &[u8]) -> bool {
    simdutf8::basic::from_utf8(bytes).is_ok_and(|text| !text.contains('\u{fffd}'))
}

fn first_lines(fs: &dyn FileSystem, file: &str) -> Vec<String> {
    let lines = Sample::of_lines(fs, &file.into()).lines;
    lines.into_iter().map(|line| line.text).collect()
}

/// `None` for a compressed file, where an offset leads to no line.
fn plain_file(job: &Inspector, path: &str) -> Option<File> {
    job.fs
        .open(path)
        .ok()
        .filter(|_| matches!(Codec::of(path), Ok(None)))
}

/// Hadoop drops a byte order mark at the start of a file.
fn decode(bytes: &[u8], offset: u64) -> String {
    let text = jdk::string::decode(bytes);
    text.strip_prefix('\u{feff}')
        .filter(|_| offset == 0)
        .unwrap_or(&text)
        .into()
}
