//! What a job wrote, as lines to compare, whatever its format.

use std::io::Read;

use engine::codec::{Codec, Decoder};
use engine::fs::File;
use engine::sequence::{Reader, is_sequence_file};
use inspect::Inspector;
use inspect::program::JavaJob;

use crate::finding::contrast;
use crate::groups::is_near;

/// How far rounding may move a sum when its terms come in another order, as a share of its size.
const DOUBLE_ROUNDING: f64 = 1e-6;
const FLOAT_ROUNDING: f64 = 1e-3;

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
    pub fn difference(&self, other: &Self) -> Option<(String, String)> {
        let (ours, theirs) = (self.sorted(), other.sorted());
        let rounding = if self.has_floats { FLOAT_ROUNDING } else { DOUBLE_ROUNDING };
        (0..ours.len().max(theirs.len()))
            .map(|at| {
                (ours.get(at).copied().unwrap_or_default(), theirs.get(at).copied().unwrap_or_default())
            })
            .find(|(a, b)| a != b && !is_near(a, b, largest_number(a) * rounding))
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

fn largest_number(line: &str) -> f64 {
    let numbers = line.split_ascii_whitespace().filter_map(|word| word.parse::<f64>().ok());
    numbers.fold(0.0, |most, number| most.max(number.abs()))
}
