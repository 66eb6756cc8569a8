//! Reading a file a block at a time. The library only reads a stream from its start, so each block
//! is shifted to a byte's edge, and given a header of its own.

use std::ops::Range;

use bzip2::Decompress;

use super::Bzip2Damage;
use super::marks::{MARK_BITS, Marks};
use crate::codec::HAS_BZIP2;
use crate::fs::File;

/// The highest level has room for a block of any level.
const HEADER: &[u8] = b"BZh9";
/// A block has at most 900,000 codes of at most 20 bits, and its tables.
const MAX_BLOCK_BITS: u64 = 20_000_000;
/// A block's data may happen to look like a mark. Each time, the block is tried again.
const MAX_FALSE_MARKS: usize = 8;

type Result<T> = std::result::Result<T, Bzip2Damage>;

pub struct Block<Text = Vec<u8>> {
    /// Where its mark starts in the file, in bits.
    pub bit: u64,
    /// What it decompresses to, which is never empty.
    pub text: Text,
}

/// Why a block gave no text.
pub(super) enum NoText {
    NeedsMoreBits,
    Corrupt,
}

pub struct Blocks {
    file: File,
    marks: Marks,
    next: Next,
}

#[derive(Clone, Copy)]
enum Next {
    FirstStream { offset: u64 },
    LaterStream,
    Block { bit: u64 },
}

impl Blocks {
    pub fn from_header(file: File, offset: u64) -> Self {
        Self::new(file, offset * 8, Next::FirstStream { offset })
    }

    pub fn from_block(file: File, bit: u64) -> Self {
        Self::new(file, bit + MARK_BITS, Next::Block { bit })
    }

    fn new(file: File, search_from: u64, next: Next) -> Self {
        let marks = Marks::from_bit(&file, search_from);
        Self { file, marks, next }
    }

    pub fn read(&mut self) -> Result<Option<Block>> {
        self.read_with(decompress)
    }

    /// `unpack` is given a stream that starts with the block, and stops after the next mark.
    pub(super) fn read_with<Text>(
        &mut self,
        mut unpack: impl FnMut(&[u8]) -> std::result::Result<Text, NoText>,
    ) -> Result<Option<Block<Text>>> {
        if !HAS_BZIP2 {
            unreachable!("no file has this codec");
        }
        let Some(bit) = self.find_block()? else {
            return Ok(None);
        };
        let offset = bit / 8;
        for tries in 0..=MAX_FALSE_MARKS {
            let end = match self.marks.next() {
                None if tries == 0 => return Err(Bzip2Damage::Cut { offset }),
                Some(end) if end.bit - bit <= MAX_BLOCK_BITS => end,
                _ => break,
            };
            match unpack(&self.stream_of(bit..end.bit + MARK_BITS)) {
                Ok(text) => {
                    self.next = if end.starts_block {
                        Next::Block { bit: end.bit }
                    } else {
                        Next::LaterStream
                    };
                    return Ok(Some(Block { bit, text }));
                }
                Err(NoText::NeedsMoreBits) => {}
                Err(NoText::Corrupt) => break,
            }
        }
        Err(Bzip2Damage::Corrupt { offset })
    }

    /// Passes over empty streams. Like the `bzip2` tool, it ignores bytes after the last stream.
    fn find_block(&mut self) -> Result<Option<u64>> {
        let mut at_end = Ok(None);
        match self.next {
            Next::Block { bit } => return Ok(Some(bit)),
            Next::FirstStream { offset } if offset < self.file.len() => {
                if !self.has_header_at(offset) {
                    return Err(Bzip2Damage::OtherFormat);
                }
                let offset = offset + HEADER.len() as u64;
                at_end = Err(Bzip2Damage::Cut { offset });
            }
            _ => {}
        }
        while let Some(mark) = self.marks.next() {
            let offset = mark.bit / 8;
            let header = offset.checked_sub(HEADER.len() as u64);
            // Otherwise the stream's first mark is damaged, and a block would be lost.
            if !mark.bit.is_multiple_of(8) || !header.is_some_and(|at| self.has_header_at(at)) {
                return Err(Bzip2Damage::Corrupt { offset });
            }
            self.next = Next::LaterStream;
            if mark.starts_block {
                return Ok(Some(mark.bit));
            }
            at_end = Ok(None);
        }
        at_end
    }

    fn has_header_at(&self, offset: u64) -> bool {
        let header = self.file.read(offset..offset + HEADER.len() as u64);
        matches!(header[..], [b'B', b'Z', b'h', b'1'..=b'9'])
    }

    fn stream_of(&self, bits: Range<u64>) -> Vec<u8> {
        let mut stored = self.file.read(bits.start / 8..bits.end.div_ceil(8));
        stored.push(0);
        let shift =
            |pair: &[u8]| (u16::from_be_bytes([pair[0], pair[1]]) << (bits.start % 8) >> 8) as u8;
        let shifted = stored.windows(2).map(shift);
        HEADER.iter().copied().chain(shifted).collect()
    }
}

/// The library checks the block's checksum, and that a mark follows it.
pub(super) fn decompress(stream: &[u8]) -> std::result::Result<Vec<u8>, NoText> {
    let mut library = Decompress::new(false);
    let mut text = Vec::new();
    while text.len() == text.capacity() {
        text.reserve(stream.len() * 8);
        library
            .decompress_vec(&stream[library.total_in() as usize..], &mut text)
            .map_err(|_| NoText::Corrupt)?;
    }
    // No text comes out until the whole block has gone in.
    if text.is_empty() {
        return Err(NoText::NeedsMoreBits);
    }
    Ok(text)
}
