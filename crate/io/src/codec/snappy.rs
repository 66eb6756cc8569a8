//! Hadoop's framing around raw Snappy, which is not the framing of Snappy's own tools. Lengths are
//! big-endian ints.
//!
//! ```text
//! stream  block… [0]           an empty stream is the 0 alone
//! block   length chunk…        the length before compression, which the chunks add up to
//! chunk   length snappy
//! ```

use std::io::{self, BufRead, ErrorKind, Read};

use super::Encoder;
use crate::fs::FileReader;

/// Hadoop decompresses into a buffer of this size, which must also hold a chunk that grew.
const BUFFER_BYTES: usize = 256 << 10;
const BLOCK_BYTES: usize = BUFFER_BYTES - (BUFFER_BYTES / 6 + 32);
/// At best, Snappy says in 3 bytes that 64 are a copy.
const MAX_RATIO: usize = 22;
/// A thousand times what Hadoop writes by default.
const MAX_CHUNK_BYTES: usize = 256 << 20;

pub struct SnappyEncoder {
    snappy: snap::raw::Encoder,
    block: Vec<u8>,
}

impl SnappyEncoder {
    pub fn new() -> Self {
        Self {
            snappy: snap::raw::Encoder::new(),
            block: Vec::new(),
        }
    }
}

impl Encoder for SnappyEncoder {
    fn push(&mut self, mut bytes: &[u8], stored: &mut Vec<u8>) {
        // A full block waits for more, so that only an empty stream ends on an empty block.
        while let Some((head, tail @ [_, ..])) =
            bytes.split_at_checked(BLOCK_BYTES - self.block.len())
        {
            self.block.extend_from_slice(head);
            self.end(stored);
            bytes = tail;
        }
        self.block.extend_from_slice(bytes);
    }

    fn end(&mut self, stored: &mut Vec<u8>) {
        stored.extend((self.block.len() as u32).to_be_bytes());
        if !self.block.is_empty() {
            let chunk = self.snappy.compress_vec(&self.block);
            let chunk = chunk.expect("compressing into memory cannot fail");
            stored.extend((chunk.len() as u32).to_be_bytes());
            stored.extend(chunk);
            self.block.clear();
        }
    }
}

/// Where Hadoop takes a cut stream for a shorter one, this fails.
pub struct SnappyReader {
    file: FileReader,
    /// What the current block's later chunks must add up to.
    block_left: usize,
    chunk: io::Cursor<Vec<u8>>,
    ended: bool,
}

impl SnappyReader {
    pub fn new(file: FileReader) -> Self {
        Self {
            file,
            block_left: 0,
            chunk: Default::default(),
            ended: false,
        }
    }

    fn length(&mut self) -> io::Result<usize> {
        let mut bytes = [0; 4];
        self.file
            .read_exact(&mut bytes)
            .map_err(|_| ErrorKind::UnexpectedEof)?;
        usize::try_from(i32::from_be_bytes(bytes)).map_err(|_| corrupt())
    }

    fn next_chunk(&mut self) -> io::Result<()> {
        if self.block_left == 0 && !self.file.fill_buf()?.is_empty() {
            self.block_left = self.length()?;
        }
        if self.block_left == 0 {
            self.ended = true;
            return Ok(());
        }
        let (length, mut stored) = (self.length()?, Vec::new());
        if self
            .file
            .by_ref()
            .take(length as u64)
            .read_to_end(&mut stored)?
            < length
        {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        let claimed = snap::raw::decompress_len(&stored).map_err(|_| corrupt())?;
        if claimed
            > self
                .block_left
                .min(length.saturating_mul(MAX_RATIO))
                .min(MAX_CHUNK_BYTES)
        {
            return Err(corrupt());
        }
        let chunk = snap::raw::Decoder::new()
            .decompress_vec(&stored)
            .map_err(|_| corrupt())?;
        self.block_left -= chunk.len();
        self.chunk = io::Cursor::new(chunk);
        Ok(())
    }
}

impl Read for SnappyReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !self.ended && self.chunk.fill_buf()?.is_empty() {
            self.next_chunk()?;
        }
        self.chunk.read(buffer)
    }
}

fn corrupt() -> io::Error {
    io::Error::other("corrupt Snappy stream, or not in Hadoop's framing")
}
