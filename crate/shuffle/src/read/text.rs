//! Hadoop's input formats for text, in which each line is a record.

use std::slice;

use hadoop_io::codec::Codec;
use hadoop_io::fs::{FileStatus, FileSystem};
use hadoop_io::writable::{BuiltInWritable, Writable};
use hadoop_io::{Position, Result};

use super::{InputFormat, LineOptions, Lines, RecordReader};
use crate::split::{self, AddSplit, Chunk, Split, SplitSettings};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TextInputFormat {
    /// `TextInputFormat`: the key is the line's offset, and the value is the line.
    Plain,
    /// `CombineTextInputFormat`: the same records, with small files packed into one split.
    Combine,
    /// `NLineInputFormat`: the same records, with a fixed number of lines in each split.
    NLine,
    /// `KeyValueTextInputFormat`: the key and the value are the text before and after the line's
    /// first separator.
    KeyValue,
}

impl InputFormat for TextInputFormat {
    fn splits(
        &self,
        fs: &dyn FileSystem,
        files: &[FileStatus],
        settings: &SplitSettings,
        add: &mut AddSplit,
    ) -> Result<()> {
        if *self == Self::Combine {
            let limits = settings.combine_limits()?;
            return split::combined(files, is_splittable, &*settings.name_node, limits, add);
        }
        for file in files {
            if *self == Self::NLine {
                split::by_lines(fs, file, settings.lines_per_map, add)?;
            } else if is_splittable(file)? {
                split::by_size(file, settings.split_size, add)?;
            } else {
                add(split::whole(file))?;
            }
        }
        Ok(())
    }

    fn can_ignore_subfolders(&self) -> bool {
        *self != Self::NLine
    }

    fn reader<'a>(
        &'a self,
        fs: &'a dyn FileSystem,
        split: &'a Split,
        settings: &SplitSettings,
    ) -> Result<Box<dyn RecordReader + 'a>> {
        Ok(Box::new(LineRecordReader {
            fs,
            unopened: split.chunks.iter(),
            options: LineOptions::with_delimiter(settings.record_delimiter.as_deref()),
            lines: None,
            has_record: false,
            key_separator: (*self == Self::KeyValue).then_some(settings.key_value_separator),
            key: BuiltInWritable::Null,
            value: BuiltInWritable::Null,
        }))
    }
}

/// Compressed text can only be read from its start, unless it is bzip2.
fn is_splittable(file: &FileStatus) -> Result<bool> {
    Ok(Codec::of(&file.path)?.is_none_or(Codec::is_splittable))
}

struct LineRecordReader<'a> {
    fs: &'a dyn FileSystem,
    unopened: slice::Iter<'a, Chunk>,
    options: LineOptions,
    /// The lines of the chunk that is being read.
    lines: Option<Lines>,
    has_record: bool,
    key_separator: Option<u8>,
    key: BuiltInWritable,
    value: BuiltInWritable,
}

impl RecordReader for LineRecordReader<'_> {
    fn advance(&mut self) -> Result<bool> {
        self.has_record = false;
        let lines = loop {
            if let Some(lines) = &mut self.lines
                && lines.advance()?
            {
                break lines;
            }
            let Some(chunk) = self.unopened.next() else {
                return Ok(false);
            };
            let file = self.fs.open(&chunk.file)?;
            let codec = Codec::of(&chunk.file)?;
            self.lines = Some(Lines::open(&file, codec, chunk, &self.options)?);
        };

        let line = lines.text();
        match self.key_separator {
            None => {
                self.key = BuiltInWritable::Long(lines.key_at(lines.position().start) as i64);
                self.value.set_text(line);
            }
            Some(separator) => {
                let at = memchr::memchr(separator, line).unwrap_or(line.len());
                self.key.set_text(&line[..at]);
                self.value.set_text(line.get(at + 1..).unwrap_or_default());
            }
        }
        self.has_record = true;
        Ok(true)
    }

    fn key(&self) -> &dyn Writable {
        &self.key
    }

    fn value(&self) -> &dyn Writable {
        &self.value
    }

    fn position(&self) -> Option<Position<'_>> {
        let lines = self.lines.as_ref()?;
        self.has_record.then(|| lines.position())
    }
}
