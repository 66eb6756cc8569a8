//! The lines of a chunk, with or without the options that few jobs set.

use hadoop_io::codec::Codec;
use hadoop_io::conf::properties::FILE_BUFFER_SIZE;
use hadoop_io::fs::File;
use hadoop_io::{Position, Result};

use super::SplitLines;
use super::custom_lines::CustomLines;
use crate::split::Chunk;

#[derive(Debug, Clone)]
pub struct LineOptions {
    /// What ends a line in place of LF, CR and CRLF. It must not be empty.
    pub delimiter: Option<Vec<u8>>,
    /// A line of this many bytes or more, with its line end, is skipped.
    pub max_length: Option<u64>,
    /// `io.file.buffer.size`: how much Hadoop reads at a time. It must not be 0.
    pub buffer_size: u64,
    /// If the last line of a split is too long, the new API gives its start to the mapper, and the
    /// old API skips it.
    pub is_old_api: bool,
}

impl LineOptions {
    /// Hadoop's defaults in the new API, except for the delimiter.
    pub fn with_delimiter(delimiter: Option<&str>) -> Self {
        Self {
            delimiter: delimiter.map(Vec::from),
            max_length: None,
            buffer_size: FILE_BUFFER_SIZE
                .default
                .parse()
                .expect("the default is a number"),
            is_old_api: false,
        }
    }
}

/// A cursor that starts before the first line.
pub enum Lines {
    Usual(SplitLines),
    Custom(CustomLines),
}

impl Lines {
    pub fn open(
        file: &File,
        codec: Option<Codec>,
        chunk: &Chunk,
        options: &LineOptions,
    ) -> Result<Self> {
        let has_options = options.delimiter.is_some() || options.max_length.is_some();
        if !has_options && !codec.is_some_and(Codec::is_splittable) {
            SplitLines::open(file, codec, chunk).map(Self::Usual)
        } else {
            CustomLines::open(file, codec, chunk, options).map(Self::Custom)
        }
    }

    #[inline]
    pub fn advance(&mut self) -> Result<bool> {
        match self {
            Self::Usual(lines) => lines.advance(),
            Self::Custom(lines) => lines.advance(),
        }
    }

    /// The current line, without its line end or a byte order mark.
    #[inline]
    pub fn text(&self) -> &[u8] {
        match self {
            Self::Usual(lines) => lines.text(),
            Self::Custom(lines) => lines.text(),
        }
    }

    /// Whether a byte order mark was taken from the start of the current line.
    pub fn has_byte_order_mark(&self) -> bool {
        match self {
            Self::Usual(lines) => lines.has_byte_order_mark(),
            Self::Custom(lines) => lines.has_byte_order_mark(),
        }
    }

    /// The key of a line that starts at this offset. The two differ only in a bzip2 file.
    #[inline]
    pub fn key_at(&self, offset: u64) -> u64 {
        match self {
            Self::Usual(_) => offset,
            Self::Custom(lines) => lines.key_at(offset),
        }
    }

    /// Where Hadoop's buffers end within the current line of a bzip2 file. `None` for any other
    /// file, whose buffers all have one size.
    pub fn uneven_cuts(&self) -> Option<&[usize]> {
        match self {
            Self::Usual(_) => None,
            Self::Custom(lines) => lines.uneven_cuts(),
        }
    }

    /// Where the current line lies. Before the first `advance`, its end is where the first line
    /// starts.
    #[inline]
    pub fn position(&self) -> Position<'_> {
        match self {
            Self::Usual(lines) => lines.position(),
            Self::Custom(lines) => lines.position(),
        }
    }
}
