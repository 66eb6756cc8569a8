//! The lines of a split when the job sets a record delimiter or a maximum line length, or when
//! the file is [bzip2](super::bzip2_split).
//!
//! The two rules of [`SplitLines`](super::SplitLines) still hold, and there are two more:
//!
//! 3. If the cut falls inside a delimiter, the next map cannot see that delimiter, and drops the
//!    line after it as well. So this map reads one more line.
//! 4. A line that is too long is skipped. The map looks for that line's end only as far as the end
//!    of the split.
//!
//! ```text
//!   the file    sea<>hill<>river<>sky
//!   splits      │◄── A ──►│◄── B ──►│
//!   map A       sea<>hill<>river<>           reads one more line
//!   map B                         sky        drops ">river<>"
//! ```
//!
//! Hadoop reads a buffer at a time, and never looks back into the previous buffer. With these
//! options that can change the records: it may miss the delimiter `aab` in `aaab`, or take the
//! rest of a long line for a new line. To get the same records, we fill a buffer as Hadoop does.

use std::io::Read;
use std::rc::Rc;

use hadoop_io::codec::{Codec, Decoder};
use hadoop_io::fs::File;
use hadoop_io::quota::Quota;
use hadoop_io::{Fault, Position, Result};

use super::{BYTE_ORDER_MARK, Bzip2Split, LineOptions};
use crate::split::Chunk;

pub struct CustomLines {
    path: Rc<str>,
    options: LineOptions,
    buffer: Buffer,
    /// A line that starts after this offset belongs to the next chunk. In a bzip2 file, it is
    /// `u64::MAX` until the first block of a later split is reached.
    last_start: u64,
    /// Where the text starts, and the key that a line there would have.
    first_offset: u64,
    first_key: u64,
    text: Vec<u8>,
    /// The length of `text` after each piece that was appended to it.
    cuts: Vec<usize>,
    start: u64,
    end: u64,
    /// Rule 3.
    is_cut_in_delimiter: bool,
    /// Whether a line has been started beyond the split. No line may follow that one.
    is_finished: bool,
}

impl CustomLines {
    pub(super) fn open(
        file: &File,
        codec: Option<Codec>,
        chunk: &Chunk,
        options: &LineOptions,
    ) -> Result<Self> {
        let split_end = chunk.start + chunk.length;
        let mut owns_nothing = false;
        let (source, start) = if codec.is_some_and(Codec::is_splittable) {
            let split = Bzip2Split::open(file, &chunk.file, chunk.start)?;
            owns_nothing = chunk.start > 0 && split.position() >= split_end;
            let start = split.text_start();
            let split = Box::new(split);
            (Source::Bzip2 { split, split_end }, start)
        } else {
            let stream = Decoder::new(file.reader(chunk.start..u64::MAX), codec);
            (Source::Stream(stream), chunk.start)
        };
        let last_start = match codec {
            Some(_) => u64::MAX,
            None => split_end,
        };
        let mut lines = Self {
            path: chunk.file.clone(),
            options: options.clone(),
            buffer: Buffer {
                source,
                bytes: Vec::new(),
                used: 0,
                end: start,
            },
            last_start,
            first_offset: start,
            first_key: chunk.start,
            text: Vec::new(),
            cuts: Vec::new(),
            start,
            end: start,
            is_cut_in_delimiter: false,
            is_finished: owns_nothing,
        };
        if chunk.start > 0 {
            lines.read_line(0)?;
        }
        Ok(lines)
    }

    pub fn advance(&mut self) -> Result<bool> {
        let max_length = self.max_length();
        let mut has_skipped = false;
        while !self.is_past_split() || (self.is_cut_in_delimiter && !self.is_finished) {
            let length = if self.key_at(self.end) == 0 {
                self.read_first_line()?
            } else {
                self.read_line(max_length)?
            };
            if length == 0 || length < max_length {
                return Ok(length > 0);
            }
            has_skipped = true;
        }
        Ok(has_skipped && !self.options.is_old_api)
    }

    pub fn text(&self) -> &[u8] {
        if self.has_byte_order_mark() {
            return &self.text[BYTE_ORDER_MARK.len()..];
        }
        &self.text
    }

    pub fn has_byte_order_mark(&self) -> bool {
        self.start == 0 && self.text.starts_with(BYTE_ORDER_MARK)
    }

    pub fn position(&self) -> Position<'_> {
        Position {
            file: &self.path,
            start: self.start,
            end: self.end,
            nth: 0,
        }
    }

    pub fn key_at(&self, offset: u64) -> u64 {
        self.first_key + (offset - self.first_offset)
    }

    pub fn uneven_cuts(&self) -> Option<&[usize]> {
        self.is_bzip2().then_some(&self.cuts)
    }

    fn is_past_split(&self) -> bool {
        match &self.buffer.source {
            Source::Stream(_) => self.end > self.last_start,
            Source::Bzip2 { split, split_end } => split.position() > *split_end,
        }
    }

    fn is_bzip2(&self) -> bool {
        matches!(self.buffer.source, Source::Bzip2 { .. })
    }

    fn max_length(&self) -> u64 {
        self.options.max_length.unwrap_or(u64::MAX)
    }

    /// A byte order mark does not count as a part of the line.
    fn read_first_line(&mut self) -> Result<u64> {
        let mark = BYTE_ORDER_MARK.len() as u64;
        let length = self.read_line(self.max_length().saturating_add(mark))?;
        Ok(if self.has_byte_order_mark() {
            length - mark
        } else {
            length
        })
    }

    /// Keeps up to `room` bytes of the next line. Returns its length with its line end.
    fn read_line(&mut self, mut room: u64) -> Result<u64> {
        if self.is_finished {
            return Ok(0);
        }
        self.is_finished = self.buffer.end > self.last_start;
        self.text.clear();
        self.cuts.clear();
        self.start = self.end;
        // Rule 4, which does not hold for a compressed file.
        let give_up_at = if self.is_bzip2() {
            u64::MAX
        } else {
            (self.last_start).max(self.start.saturating_add(self.max_length()))
        };
        // How many bytes at the end of the previous buffer may be the start of a line end.
        let mut held = 0;
        loop {
            if self.buffer.rest().is_empty() {
                self.refill(held > 0)?;
            }
            let rest = self.buffer.rest();
            let delimiter = self.options.delimiter.as_deref();
            let found = match delimiter {
                Some(delimiter) => find_delimiter(rest, delimiter, held),
                None => find_line_end(rest, held),
            };

            // Otherwise all these bytes only continue a line end that began in the previous buffer.
            if found.used >= found.matched {
                let length = found.used - found.matched;
                if held > 0
                    && let Some(delimiter) = delimiter
                {
                    // The held bytes were text after all. Hadoop keeps them even without room.
                    self.text.extend_from_slice(&delimiter[..held]);
                    self.cuts.push(self.text.len());
                    self.is_cut_in_delimiter = false;
                }
                let kept = room.min(length as u64);
                self.text.extend_from_slice(&rest[..kept as usize]);
                self.cuts.extend((kept > 0).then_some(self.text.len()));
                room -= kept;
            }
            self.buffer.used += found.used;
            self.end += (held + found.used) as u64;
            held = if found.is_complete { 0 } else { found.matched };
            self.end -= held as u64;

            Quota::LineBytes.check(self.text.len() as u64, Some(&self.path))?;
            Quota::InputBytes.check(self.end, Some(&self.path))?;
            if found.is_complete || self.end >= give_up_at {
                return Ok(self.end - self.start);
            }
        }
    }

    /// A buffer never reaches across the end of the split.
    fn refill(&mut self, is_in_line_end: bool) -> Result<()> {
        let left_in_split = self.last_start.checked_sub(self.buffer.end);
        let size = match left_in_split {
            Some(left @ 1..) => left.min(self.options.buffer_size),
            _ => self.options.buffer_size,
        };
        let start = self.buffer.end;
        self.buffer.fill(size, &self.path)?;
        if self.is_bzip2() && self.is_past_split() {
            self.last_start = self.last_start.min(start);
        }
        if start == self.last_start
            && is_in_line_end
            && let Some(&next) = self.buffer.rest().first()
        {
            // The next map does see the LF of a CRLF as a line end.
            self.is_cut_in_delimiter = self.options.delimiter.is_some() || next != b'\n';
        }
        Ok(())
    }
}

enum Source {
    Stream(Decoder),
    Bzip2 {
        split: Box<Bzip2Split>,
        /// In the compressed file.
        split_end: u64,
    },
}

struct Buffer {
    source: Source,
    bytes: Vec<u8>,
    used: usize,
    /// The offset in the file after the last of `bytes`.
    end: u64,
}

impl Buffer {
    fn rest(&self) -> &[u8] {
        &self.bytes[self.used..]
    }

    fn fill(&mut self, size: u64, path: &str) -> Result<()> {
        self.bytes.clear();
        self.used = 0;
        match &mut self.source {
            Source::Stream(stream) => {
                let read = stream.take(size).read_to_end(&mut self.bytes);
                read.map_err(|error| Fault::unreadable(path, error))?;
            }
            Source::Bzip2 { split, .. } => split.read(size, &mut self.bytes)?,
        }
        self.end += self.bytes.len() as u64;
        Ok(())
    }
}

/// What a search of one buffer has found. An empty buffer is the end of the file.
struct Found {
    /// How many bytes of the buffer belong to the line, with its line end.
    used: usize,
    /// The length of the line end, or of what may become one. It includes held bytes.
    matched: usize,
    is_complete: bool,
}

impl Found {
    fn line(used: usize, matched: usize) -> Self {
        Self {
            used,
            matched,
            is_complete: true,
        }
    }

    fn part_of_line(used: usize, matched: usize) -> Self {
        Self {
            used,
            matched,
            is_complete: false,
        }
    }
}

fn find_delimiter(bytes: &[u8], delimiter: &[u8], held: usize) -> Found {
    if bytes.is_empty() {
        return Found::line(0, 0);
    }
    let missing = &delimiter[held..];
    if bytes.starts_with(missing) {
        return Found::line(missing.len(), delimiter.len());
    }
    if missing.starts_with(bytes) {
        return Found::part_of_line(bytes.len(), held + bytes.len());
    }
    for at in memchr::memchr_iter(delimiter[0], bytes) {
        if bytes[at..].starts_with(delimiter) {
            return Found::line(at + delimiter.len(), delimiter.len());
        }
        if delimiter.starts_with(&bytes[at..]) {
            return Found::part_of_line(bytes.len(), bytes.len() - at);
        }
    }
    Found::part_of_line(bytes.len(), 0)
}

/// Only a CR is ever held.
fn find_line_end(bytes: &[u8], held: usize) -> Found {
    if held > 0 && bytes.starts_with(b"\n") {
        return Found::line(1, 2);
    }
    if held > 0 || bytes.is_empty() {
        return Found::line(0, held);
    }
    let Some(at) = memchr::memchr2(b'\n', b'\r', bytes) else {
        return Found::part_of_line(bytes.len(), 0);
    };
    match bytes[at..] {
        [b'\r'] => Found::part_of_line(at + 1, 1),
        [b'\r', b'\n', ..] => Found::line(at + 2, 2),
        _ => Found::line(at + 1, 1),
    }
}
