//! Searching for the marks that start a block and end a stream. A mark may start at any bit.

use std::io::BufRead;

use crate::fs::{File, FileReader};

pub const MARK_BITS: u64 = 48;
const BLOCK_MARK: u64 = 0x3141_5926_5359;
const END_MARK: u64 = 0x1772_4538_5090;

#[derive(Clone, Copy)]
pub struct Mark {
    /// Where it starts in the file, in bits.
    pub bit: u64,
    pub starts_block: bool,
}

pub struct Marks {
    bytes: FileReader,
    /// The last eight bytes that were read.
    window: u64,
    /// The bit after the window.
    end: u64,
    /// No mark starts before this bit.
    first: u64,
}

impl Marks {
    pub fn from_bit(file: &File, first: u64) -> Self {
        Self {
            bytes: file.reader(first / 8..u64::MAX),
            window: 0,
            end: first / 8 * 8,
            first,
        }
    }
}

impl Iterator for Marks {
    type Item = Mark;

    fn next(&mut self) -> Option<Mark> {
        while let Ok(piece @ [_, ..]) = self.bytes.fill_buf() {
            let mut used = 0;
            let found = piece.iter().find_map(|&byte| {
                used += 1;
                self.window = self.window << 8 | u64::from(byte);
                self.end += 8;
                mark_in_last_byte(self.window, self.end).filter(|mark| mark.bit >= self.first)
            });
            self.bytes.consume(used);
            if found.is_some() {
                return found;
            }
        }
        None
    }
}

/// A mark that ends in the window's last byte. The marks overlap too little for two to end there.
fn mark_in_last_byte(window: u64, end: u64) -> Option<Mark> {
    (0..8).find_map(|later_bits| {
        let bits = window >> later_bits & ((1 << MARK_BITS) - 1);
        if bits != BLOCK_MARK && bits != END_MARK {
            return None;
        }
        Some(Mark {
            bit: end.checked_sub(later_bits + MARK_BITS)?,
            starts_block: bits == BLOCK_MARK,
        })
    })
}
