//! What a job wrote, as lines to compare, whatever its format.

use std::collections::HashMap;
use std::io::Read;

use hadoop_io::codec::{Codec, Decoder};
use hadoop_io::fs::File;
use hadoop_io::sequence::{Classes, Reader, is_sequence_file};
#[cfg(feature = "java")]
use inspect::{Inspector, program::JavaJob};

use crate::rounding::{Rounding, Terms};

#[derive(Clone, Default, PartialEq)]
pub struct Output {
    pub lines: Vec<String>,
    pub has_floats: bool,
}

/// Puts the key and the value of a SequenceFile's record into words.
pub type ShowPair<'a> = &'a dyn Fn(&Classes, &[u8], &[u8]) -> [String; 2];

#[cfg(feature = "java")]
pub fn show_pair(job: &JavaJob) -> impl Fn(&Classes, &[u8], &[u8]) -> [String; 2] {
    |classes, key, value| {
        [(&classes.key, key), (&classes.value, value)]
            .map(|(class, bytes)| job.viewer().show(class, bytes).text())
    }
}

#[cfg(feature = "java")]
pub fn has_floats(job: &JavaJob) -> bool {
    let classes = [&job.parts.map_value, &job.parts.output_value];
    classes.iter().any(|it| it.ends_with(".FloatWritable"))
}

#[cfg(feature = "java")]
impl Output {
    pub fn of(inspector: &Inspector, job: &JavaJob) -> Self {
        let files = inspector.run.outputs.iter();
        let lines = files.flat_map(|(name, file)| lines_of(name, file, &show_pair(job)));
        Self {
            lines: lines.collect(),
            has_floats: has_floats(job),
        }
    }

    /// The lines of [`first_difference`](Self::first_difference), cut to suit a sentence.
    pub fn difference(&self, other: &Self, terms: &Terms) -> Option<(String, String)> {
        let (ours, theirs) = self.first_difference(other, terms)?;
        Some(crate::finding::contrast(ours, theirs))
    }
}

impl Output {
    /// Finds the first lines that differ by more than rounding. A line is empty if the other line
    /// has no counterpart. The order of the lines is ignored.
    pub fn first_difference<'a>(
        &'a self,
        other: &'a Self,
        terms: &Terms,
    ) -> Option<(&'a str, &'a str)> {
        let ours = self.without(other);
        let theirs = other.without(self);
        let rounding = if self.has_floats {
            Rounding::FLOAT
        } else {
            Rounding::DOUBLE
        };
        let (a, b) = (0..ours.len().max(theirs.len()))
            .map(|at| {
                (
                    ours.get(at).copied().unwrap_or_default(),
                    theirs.get(at).copied().unwrap_or_default(),
                )
            })
            .find(|(a, b)| !rounding.explains(a, b, terms))?;
        let are_counterparts = match (a.split_once('\t'), b.split_once('\t')) {
            (Some((key, _)), Some((other_key, _))) => key == other_key,
            _ => ours.len() == theirs.len(),
        };
        Some(if are_counterparts {
            (a, b)
        } else if b.is_empty() || !a.is_empty() && a < b {
            (a, "")
        } else {
            ("", b)
        })
    }

    /// Whether the two differ only in the order of the words within their lines.
    pub fn has_words_of(&self, other: &Self) -> bool {
        fn words(lines: Vec<&str>) -> Vec<Vec<&str>> {
            let is_break = |it: char| !it.is_alphanumeric() && !".-".contains(it);
            let split = |line| str::split(line, is_break).filter(|word| !word.is_empty());
            let mut lines = Vec::from_iter(lines.into_iter().map(|it| Vec::from_iter(split(it))));
            lines.iter_mut().for_each(|words| words.sort_unstable());
            lines.sort_unstable();
            lines
        }
        words(self.without(other)) == words(other.without(self))
    }

    /// The lines that `other` lacks, or has less often, in order.
    fn without(&self, other: &Self) -> Vec<&str> {
        let mut surplus = HashMap::<&str, i64>::new();
        for line in &other.lines {
            *surplus.entry(line).or_default() -= 1;
        }
        let mut lines = Vec::from_iter(self.lines.iter().map(String::as_str));
        lines.retain(|line| {
            let count = surplus.entry(line).or_default();
            *count += 1;
            *count > 0
        });
        lines.sort_unstable();
        lines
    }
}

pub fn lines_of(name: &str, file: &File, show: ShowPair) -> Vec<String> {
    if is_sequence_file(file) {
        return records_of(name, file, show);
    }
    let mut bytes = Vec::new();
    // A stream that was never closed is compared as far as it goes.
    _ = Decoder::new(file.reader(0..u64::MAX), Codec::of(name).ok().flatten())
        .read_to_end(&mut bytes);
    String::from_utf8_lossy(&bytes)
        .lines()
        .map(String::from)
        .collect()
}

fn records_of(name: &str, file: &File, show: ShowPair) -> Vec<String> {
    let Ok(mut reader) = Reader::open(file.clone(), &name.into()) else {
        return Vec::new();
    };
    let classes = reader.header().classes.clone();
    let mut lines = Vec::new();
    while matches!(reader.advance(), Ok(true)) {
        lines.push(show(&classes, reader.key(), reader.value()).join("\t"));
    }
    lines
}
