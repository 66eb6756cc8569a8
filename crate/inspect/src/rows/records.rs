//! IFiles as records, decoded from their bytes.

use std::ops::Range;
use std::rc::Rc;

use hadoop_io::Result;
use hadoop_io::codec::Codec;
use hadoop_io::fs::{File, FileSystem, FileWriter};
use hadoop_io::ifile::{CRC_BYTES, END_MARK, IndexRecord, SegmentReader};
use serde::Serialize;
use shuffle::task::{Segment, StoredFile, TaskId};

use super::{Page, ROWS_PER_MARK, Row, RowContent};
use crate::Inspector;
use crate::text::hex;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RecordHex {
    pub lengths: String,
    pub key: String,
    pub value: String,
}

/// A segment's raw bytes, with marks. A compressed segment is decompressed into a file of its own.
#[derive(Clone)]
pub struct SegmentIndex {
    file: File,
    end: u64,
    marks: Rc<[u64]>,
}

impl SegmentIndex {
    fn new(file: File, segment: &Segment, codec: Option<Codec>) -> Result<Self> {
        let compressed = codec.is_some();
        let mut reader = SegmentReader::new(&file, &segment.file, segment.index, codec);
        let mut raw = FileWriter::default();
        let mut marks = Vec::new();
        let mut offset = if compressed { 0 } else { segment.index.offset };
        let end = offset + segment.index.raw_length;
        while reader.advance()? {
            if reader.records_read() as usize % ROWS_PER_MARK == 1 {
                marks.push(offset);
            }
            offset += reader.record().len() as u64;
            if compressed {
                raw.write(reader.record());
            }
        }
        raw.write(&END_MARK);
        Ok(Self {
            file: if compressed { raw.finish() } else { file },
            end,
            marks: marks.into(),
        })
    }
}

impl Inspector {
    pub(crate) fn stored_file(&self, path: &str) -> Option<&StoredFile> {
        let task = self.run.task(TaskId::of_local_path(path)?)?;
        task.log.files().find(|file| *file.path == *path)
    }

    /// The row of a partition's first record.
    pub(super) fn first_row_of(&self, path: &str, partition: u32) -> usize {
        let segments = self
            .stored_file(path)
            .into_iter()
            .flat_map(|file| &file.segments);
        segments
            .take_while(|segment| segment.partition < partition)
            .map(|segment| segment.records as usize + 1)
            .sum()
    }

    pub(super) fn records(&mut self, path: &str, range: Range<usize>) -> Result<Page> {
        let mut page = Page::default();
        let Some(stored) = self.stored_file(path).cloned() else {
            return Ok(page);
        };
        let file = self.run.local.open(path)?;
        for (number, records) in stored
            .segments
            .iter()
            .map(|segment| segment.records)
            .enumerate()
        {
            let first = page.total;
            let end_row = first + records as usize;
            page.total = end_row + 1;
            if range.start > end_row || range.end <= first {
                continue;
            }
            let segment = stored.segment(number);
            let index = self.segment_index(&file, &segment)?;
            let wanted = range.start.saturating_sub(first)..range.end.min(end_row) - first;
            self.decode_records(&segment, &index, wanted, &mut page.rows)?;
            if range.contains(&end_row) {
                let Segment {
                    partition,
                    index: record,
                    ..
                } = segment;
                let crc = hex(&file.read(record.body().end..record.body().end + CRC_BYTES));
                let offset = index.end - END_MARK.len() as u64;
                let end = RowContent::SegmentEnd {
                    partition,
                    offset,
                    records,
                    bytes: record.part_length,
                    crc,
                };
                page.rows.push(self.row(None, end));
            }
        }
        Ok(page)
    }

    fn segment_index(&mut self, file: &File, segment: &Segment) -> Result<SegmentIndex> {
        let key = (segment.file.to_string(), segment.partition);
        if !self.indexes.segments.contains_key(&key) {
            let index =
                SegmentIndex::new(file.clone(), segment, self.run.settings.map_output_codec)?;
            self.indexes.segments.insert(key.clone(), index);
        }
        Ok(self.indexes.segments[&key].clone())
    }

    fn decode_records(
        &self,
        segment: &Segment,
        index: &SegmentIndex,
        wanted: Range<usize>,
        rows: &mut Vec<Row>,
    ) -> Result<()> {
        let mark = wanted.start / ROWS_PER_MARK;
        let Some(mut offset) = index.marks.get(mark).copied() else {
            return Ok(());
        };
        let raw_length = index.end - offset;
        let rest = IndexRecord {
            offset,
            raw_length,
            part_length: raw_length + CRC_BYTES,
        };
        let mut reader = SegmentReader::new(&index.file, &segment.file, rest, None);
        let steps = self.lineage.segment(&segment.file, segment.partition);
        for ordinal in mark * ROWS_PER_MARK..wanted.end {
            reader.advance()?;
            let record = reader.record();
            let key = reader.key();
            let value = reader.value();
            if ordinal >= wanted.start {
                let lengths = hex(&record[..record.len() - key.len() - value.len()]);
                let hex = RecordHex {
                    lengths,
                    key: hex(key),
                    value: hex(value),
                };
                let content = RowContent::Record {
                    pair: self.decode(key, value),
                    partition: segment.partition,
                    offset,
                    hex,
                };
                let step = steps.and_then(|steps| steps.records.step_of(ordinal));
                rows.push(self.row(step, content));
            }
            offset += record.len() as u64;
        }
        Ok(())
    }
}
