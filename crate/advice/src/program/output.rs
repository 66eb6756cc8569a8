//! What a job wrote, as lines to compare, whatever its format.

use std::io::Read;

use engine::codec::{Codec, Decoder};
use engine::fs::File;
use engine::sequence::{Reader, is_sequence_file};
use inspect::Inspector;
use inspect::program::JavaJob;

use crate::finding::contrast;

/// How far rounding may move a sum when its terms come in another order.
struct Rounding {
    /// As a share of its own size.
    of_sum: f64,
    /// As a share of its largest term. Where the terms cancel out, this is all that is left.
    of_term: f64,
}

const DOUBLE_ROUNDING: Rounding = Rounding { of_sum: 1e-6, of_term: 1e-9 };
const FLOAT_ROUNDING: Rounding = Rounding { of_sum: 1e-3, of_term: 1e-5 };
/// About so many of a job's values are read to find the largest term.
const TERMS_READ: usize = 1_000;

#[derive(Default, PartialEq)]
pub struct Output {
    pub lines: Vec<String>,
    has_floats: bool,
}

impl Output {
    pub fn of(inspector: &Inspector, job: &JavaJob) -> Self {
        let lines = inspector.run.outputs.iter().flat_map(|(name, file)| match is_sequence_file(file) {
            true => records_of(name, file, job),
            false => lines_of(name, file),
        });
        let classes = [&job.parts.map_value, &job.parts.output_value];
        Self {
            lines: lines.collect(),
            has_floats: classes.iter().any(|class| class.ends_with(".FloatWritable")),
        }
    }

    /// The first lines that differ in more than rounding. The order of the lines does not count.
    pub fn difference(&self, other: &Self, largest_term: f64) -> Option<(String, String)> {
        let (ours, theirs) = (self.sorted(), other.sorted());
        let rounding = if self.has_floats { FLOAT_ROUNDING } else { DOUBLE_ROUNDING };
        (0..ours.len().max(theirs.len()))
            .map(|at| {
                (ours.get(at).copied().unwrap_or_default(), theirs.get(at).copied().unwrap_or_default())
            })
            .find(|(a, b)| a != b && !rounding.explains(a, b, largest_term))
            .map(|(a, b)| contrast(a, b))
    }

    fn sorted(&self) -> Vec<&str> {
        let mut lines: Vec<_> = self.lines.iter().map(String::as_str).collect();
        lines.sort_unstable();
        lines
    }
}

fn lines_of(name: &str, file: &File) -> Vec<String> {
    let mut bytes = Vec::new();
    // A stream that was never closed is compared as far as it goes.
    _ = Decoder::new(file.reader(0..u64::MAX), Codec::of(name).ok().flatten()).read_to_end(&mut bytes);
    String::from_utf8_lossy(&bytes).lines().map(String::from).collect()
}

fn records_of(name: &str, file: &File, job: &JavaJob) -> Vec<String> {
    let Ok(mut reader) = Reader::open(file.clone(), &name.into()) else { return Vec::new() };
    let (classes, mut lines) = (reader.header().classes.clone(), Vec::new());
    let show = |class: &str, bytes: &[u8]| job.viewer().show(class, bytes).text();
    while matches!(reader.advance(), Ok(true)) {
        lines.push(format!("{}\t{}", show(&classes.key, reader.key()), show(&classes.value, reader.value())));
    }
    lines
}

impl Rounding {
    /// Each number is judged by its own size, so a large key beside it hides nothing.
    fn explains(&self, line: &str, other: &str, largest_term: f64) -> bool {
        let is_near = |(a, b): (f64, f64)| {
            (a - b).abs() <= (a.abs().min(b.abs()) * self.of_sum).max(largest_term * self.of_term)
        };
        let agrees = |(a, b)| a == b || fraction(a).zip(fraction(b)).is_some_and(is_near);
        words(line).count() == words(other).count() && words(line).zip(words(other)).all(agrees)
    }
}

/// The size of the largest fraction in the values that a watched job's maps wrote.
pub fn largest_term(inspector: &Inspector) -> f64 {
    let (Some(job), lineage) = (inspector.subject::<JavaJob>(), &inspector.lineage) else { return 0.0 };
    let pairs = || lineage.tasks.iter().flat_map(|task| &task.pairs);
    let read = pairs().step_by(pairs().count() / TERMS_READ + 1).filter_map(|&pair| lineage.record_of(pair));
    let values =
        read.map(|(record, _)| job.viewer().show(&job.parts.map_value, lineage.bytes(record).1).text());
    values.fold(0.0, |most, value| words(&value).filter_map(fraction).map(f64::abs).fold(most, f64::max))
}

/// A program may join its numbers with any mark, and put brackets or a unit beside them.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_in_number = |byte: &u8| matches!(byte, b'0'..=b'9' | b'.' | b'-' | b'E');
    let runs = line.as_bytes().chunk_by(move |a, b| is_in_number(a) == is_in_number(b));
    runs.map(|run| str::from_utf8(run).expect("it is cut beside ASCII"))
}

/// A whole number is never rounded.
fn fraction(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| word.contains('.') && number.is_finite())
}
