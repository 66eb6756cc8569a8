//! Input and output files as lines. With a record delimiter, an input file has a row for each
//! record.

use std::collections::hash_map::Entry;
use std::ops::Range;
use std::rc::Rc;

use hadoop_io::Result;
use hadoop_io::codec::Codec;
use hadoop_io::codec::bzip2::BlockIndex;
use hadoop_io::fs::{File, FileWriter};
use hadoop_io::lines::LineReader;
use serde::Serialize;
use shuffle::task::TaskId;

use super::search::Needle;
use super::{Indexes, Listing, Page, ROWS_PER_MARK, RowContent};
use crate::Inspector;
use crate::input_rules::RecordRule;
use crate::lineage::{Step, StepId};
use crate::text;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LinePiece {
    pub text: String,
    /// The map whose split has these bytes. Another map may be the one that reads them.
    pub split: Option<u32>,
    /// Whether a chunk starts with this piece.
    pub cut: bool,
}

/// Ranges of a file, each with its map.
type MapRanges = Vec<(Range<u64>, u32)>;

#[derive(Clone)]
pub struct LineIndex {
    path: Rc<str>,
    pub codec: Option<Codec>,
    /// The file's decompressed bytes.
    pub file: File,
    delimiter: Option<Rc<[u8]>>,
    marks: Rc<[u64]>,
    lines: usize,
}

impl LineIndex {
    fn new(path: &str, file: File, codec: Option<Codec>, delimiter: Option<Rc<[u8]>>) -> Self {
        let path = Rc::from(path);
        let mut reader = LineReader::new(&file, &path, codec, 0).with_delimiter(delimiter.clone());
        let mut plain = FileWriter::default();
        let mut marks = Vec::new();
        let mut lines = 0;
        // A damaged file has already failed the job. Its lines are shown as far as they can be
        // read.
        while let Ok(true) = reader.advance() {
            if lines % ROWS_PER_MARK == 0 {
                marks.push(reader.start());
            }
            if codec.is_some() {
                plain.write(reader.bytes());
            }
            lines += 1;
        }
        Self {
            path,
            codec,
            file: if codec.is_some() {
                plain.finish()
            } else {
                file
            },
            delimiter,
            marks: marks.into(),
            lines,
        }
    }

    fn reader_at(&self, mark: usize) -> LineReader {
        LineReader::new(
            &self.file,
            &self.path,
            None,
            self.marks.get(mark).copied().unwrap_or(self.file.len()),
        )
        .with_delimiter(self.delimiter.clone())
    }

    /// Returns the offset that is used to match a row with a map's record. If a delimiter can
    /// overlap itself, the record and the row may start at different bytes, but they end at the
    /// same byte.
    pub fn anchor(&self, bytes: Range<u64>) -> u64 {
        match self.delimiter {
            Some(_) => bytes.end.saturating_sub(1).max(bytes.start),
            None => bytes.start,
        }
    }

    /// The number, from 0, of the line that holds an offset.
    pub fn line_at(&self, offset: u64) -> Result<usize> {
        let mark = self
            .marks
            .partition_point(|&start| start <= offset)
            .saturating_sub(1);
        let mut reader = self.reader_at(mark);
        let mut line = mark * ROWS_PER_MARK;
        while reader.advance()? && reader.end() <= offset {
            line += 1;
        }
        Ok(line)
    }

    fn page(&self, range: Range<usize>, row: impl Fn(u64, &[u8]) -> super::Row) -> Result<Page> {
        let mut rows = Vec::new();
        self.read(range, &mut |_, line| {
            rows.push(row(line.start(), line.bytes()))
        })?;
        Ok(Page {
            total: self.lines,
            rows,
        })
    }

    pub(super) fn find(&self, needle: &Needle, range: Range<usize>) -> Result<Vec<usize>> {
        let mut found = Vec::new();
        self.read(range, &mut |number, line| {
            found.extend(needle.is_in(line.bytes()).then_some(number));
        })?;
        Ok(found)
    }

    fn read(&self, range: Range<usize>, take: &mut dyn FnMut(usize, &LineReader)) -> Result<()> {
        let mark = range.start / ROWS_PER_MARK;
        let mut reader = self.reader_at(mark);
        for line in mark * ROWS_PER_MARK..range.end.min(self.lines) {
            reader.advance()?;
            if line >= range.start {
                take(line, &reader);
            }
        }
        Ok(())
    }
}

impl Indexes {
    fn lines(
        &mut self,
        path: &str,
        build: impl FnOnce() -> Result<LineIndex>,
    ) -> Result<LineIndex> {
        Ok(match self.lines.entry(path.into()) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(unknown) => unknown.insert(build()?).clone(),
        })
    }
}

impl Inspector {
    pub(super) fn input_index(&mut self, file: &str) -> Result<LineIndex> {
        self.indexes.lines(file, || {
            let delimiter = match self.subject.input_rules(&self.run).records {
                RecordRule::Delimited { delimiter } if !delimiter.is_empty() => {
                    Some(delimiter.as_bytes().into())
                }
                _ => None,
            };
            Ok(LineIndex::new(
                file,
                self.fs.open(file)?,
                Codec::of(file)?,
                delimiter,
            ))
        })
    }

    pub(crate) fn output_file(&self, name: &str) -> File {
        self.run
            .outputs
            .iter()
            .find(|(other, _)| other == name)
            .map(|(_, file)| file.clone())
            .unwrap_or_default()
    }

    pub(super) fn output_index(&mut self, name: &str) -> Result<LineIndex> {
        let file = self.output_file(name);
        let codec = self.output_codec(name);
        let key = super::output_key(name);
        self.indexes
            .lines(&key, || Ok(LineIndex::new(&key, file, codec, None)))
    }

    pub(super) fn input_lines(&mut self, file: &str, range: Range<usize>) -> Result<Page> {
        let is_file = self
            .fs
            .status(file)?
            .is_some_and(|status| !status.is_folder);
        if !is_file {
            return Ok(Page::default());
        }
        let Ok(codec) = Codec::of(file) else {
            return Ok(Page::default());
        };
        let index = self.input_index(file)?;
        let (chunks, reads) = self.chunks_and_reads(file, codec);
        index.page(range, |offset, line| {
            let anchor = index.anchor(offset..offset + line.len() as u64);
            let readers: Vec<u32> = maps_at(&reads, anchor).collect();
            let step = self.lit_or_first(
                readers
                    .iter()
                    .flat_map(|&map| self.read_steps(map, file, anchor, 0)),
            );
            self.row(
                step,
                RowContent::Line {
                    offset,
                    pieces: pieces(offset, line, &chunks),
                    readers,
                },
            )
        })
    }

    /// Returns the ranges of a file that the maps were given, sorted by start, and the ranges that
    /// they read. Both count decompressed bytes.
    pub(super) fn chunks_and_reads(
        &self,
        file: &str,
        codec: Option<Codec>,
    ) -> (MapRanges, MapRanges) {
        let bzip2 =
            (codec.filter(|codec| codec.is_splittable())).and_then(|_| self.fs.open(file).ok());
        let mut chunks = Vec::new();
        let mut reads = Vec::new();
        for ((map, split), report) in (0..).zip(&self.run.splits).zip(&self.run.maps) {
            let own = split
                .chunks
                .iter()
                .filter(|chunk| *chunk.file == *file && chunk.length > 0);
            for chunk in own {
                let stored = chunk.start..chunk.start + chunk.length;
                let text = match (&bzip2, codec) {
                    (Some(file), _) => BlockIndex::of(file).text_of(stored),
                    (None, Some(_)) => chunk.start..u64::MAX,
                    (None, None) => stored,
                };
                if !text.is_empty() {
                    chunks.push((text, map));
                }
            }
            let own = report.log.reads.iter().filter(|read| *read.file == *file);
            reads.extend(own.map(|read| (read.start..read.end, map)));
        }
        chunks.sort_by_key(|(bytes, _)| bytes.start);
        (chunks, reads)
    }

    pub(super) fn output_lines(&mut self, name: &str, range: Range<usize>) -> Result<Page> {
        let index = self.output_index(name)?;
        let printed = self
            .lineage
            .printed
            .get(name)
            .map_or(&[][..], Vec::as_slice);
        index.page(range, |offset, line| {
            // A record may make several lines, or share one. Where the last recorded one ends is
            // not known.
            let begun = printed.partition_point(|&(start, _)| start <= offset);
            let end = printed.partition_point(|&(start, _)| start < offset + line.len() as u64);
            let has_no_gap =
                self.lineage.traced.is_none() && (begun < printed.len() || !self.lineage.truncated);
            let is_known = |start| start >= offset || has_no_gap;
            let records = printed[begun.saturating_sub(1)..end]
                .iter()
                .filter(|&&(start, _)| is_known(start));
            let step = self.lit_or_first(records.map(|&(_, step)| step));
            self.row(
                step,
                RowContent::Line {
                    offset,
                    pieces: pieces(offset, line, &[]),
                    readers: Vec::new(),
                },
            )
        })
    }

    /// Finds the line of a committed file that holds an output pair.
    pub(super) fn printed_at(&mut self, output: StepId) -> Result<Option<(Listing, usize)>> {
        let found = self.lineage.printed.iter().find_map(|(file, records)| {
            let at = records
                .binary_search_by_key(&output, |&(_, step)| step)
                .ok()?;
            let (offset, _) = records[at];
            Some((file.clone(), offset))
        });
        let Some((file, offset)) = found.filter(|_| self.run.succeeded()) else {
            return Ok(None);
        };
        let listing = Listing::Output { file: file.clone() };
        let row = if self.is_sequence(&listing) {
            offset as usize
        } else {
            self.output_index(&file)?.line_at(offset)?
        };
        Ok(Some((listing, row)))
    }

    /// Several steps can share a line. This chooses the one that the line's row represents.
    pub(super) fn lit_or_first(&self, steps: impl Iterator<Item = StepId>) -> Option<StepId> {
        steps.min_by_key(|&step| !self.is_lit(step))
    }

    /// Finds the steps in which a map read a record. There can be several, because a combined split
    /// can hold a file twice.
    pub(super) fn read_steps(&self, map: u32, path: &str, offset: u64, nth: usize) -> Vec<StepId> {
        let Some(task) = self.lineage.task(TaskId::Map(map)) else {
            return Vec::new();
        };
        let bytes_of = |step: StepId| match *self.lineage.step(step) {
            Step::Read { start, end, .. } => start..end,
            _ => unreachable!("a task's lines are reads"),
        };
        let is_nth = |&&step: &&StepId| matches!(*self.lineage.step(step), Step::Read { nth: own, .. } if own as usize == nth);
        let mut steps = Vec::new();
        let mut first = 0;
        for read in &self.run.maps[map as usize].log.reads {
            let run = task.lines.among(first..first + read.lines as usize);
            first += read.lines as usize;
            if *read.file == *path && (read.start..read.end).contains(&offset) {
                let later = &run[run.partition_point(|&step| bytes_of(step).end <= offset)..];
                steps.extend(match self.lineage.traced {
                    None => later.get(nth),
                    // The record at the offset may not have been recorded.
                    Some(_) => (later.iter())
                        .take_while(|&&step| bytes_of(step).start <= offset)
                        .find(is_nth),
                });
            }
        }
        steps
    }
}

pub(super) fn maps_at(ranges: &MapRanges, offset: u64) -> impl Iterator<Item = u32> {
    ranges
        .iter()
        .filter(move |(bytes, _)| bytes.contains(&offset))
        .map(|(_, map)| *map)
}

/// Cuts a line where chunks start and end. `chunks` are byte ranges with their maps, in order of
/// start.
fn pieces(offset: u64, line: &[u8], chunks: &[(Range<u64>, u32)]) -> Vec<LinePiece> {
    let shown = text::shown_length(line);
    let mut pieces = Vec::new();
    let mut done = 0;
    while done < shown {
        let at = offset + done as u64;
        let (begun, later) =
            chunks.split_at(chunks.partition_point(|(bytes, _)| bytes.start <= at));
        let chunk = begun.last().filter(|(bytes, _)| bytes.contains(&at));
        let edge = chunk
            .map(|(bytes, _)| bytes.end)
            .or(later.first().map(|(bytes, _)| bytes.start));
        let end = edge
            .map_or(u64::MAX, |edge| edge - offset)
            .min(shown as u64) as usize;
        let cut = chunk.is_some_and(|(bytes, _)| bytes.start == at && at > 0);
        let text = text::escape(&line[done..end], end == shown && shown < line.len());
        pieces.push(LinePiece {
            text,
            split: chunk.map(|&(_, map)| map),
            cut,
        });
        done = end;
    }
    pieces
}
