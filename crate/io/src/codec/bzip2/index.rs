//! Where each block of a file lies, before and after decompression, and which split owns it.
//!
//! Hadoop has no such index, and its maps never learn where their lines lie in the whole text.
//! We need that for the limits, for the views, and to give an error its line number.

use std::collections::HashMap;
use std::ops::Range;

use super::blocks::decompress;
use super::{Blocks, Bzip2Damage};
use crate::Result;
use crate::fs::File;
use crate::quota::Quota;

/// A split that starts inside the file's header leaves the first block to the first split.
const FIRST_MARK_OFFSET: u64 = 4;
/// Ordinary text does not grow this much.
const BOMB_RATIO: u64 = 100;

#[derive(Debug)]
pub struct IndexedBlock {
    /// Where its mark starts in the file, in bits.
    pub bit: u64,
    /// Its place in the decompressed file.
    pub text: Range<u64>,
}

/// It ends early at any damage, and once it is past the limit of a job's input.
#[derive(Debug, Default)]
pub struct BlockIndex {
    pub blocks: Vec<IndexedBlock>,
    damage: Option<Bzip2Damage>,
}

impl BlockIndex {
    /// The first call decompresses the whole file.
    pub fn of(file: &File) -> &Self {
        file.bzip2_index().get_or_init(|| Self::build(file.clone()))
    }

    fn build(file: File) -> Self {
        // A bomb repeats a few tiny blocks, and each of those is decompressed only once.
        let mut known = HashMap::new();
        let mut measure = |stream: &[u8]| {
            if let Some(&length) = known.get(stream) {
                return Ok(length);
            }
            let length = decompress(stream)?.len() as u64;
            if length > stream.len() as u64 * BOMB_RATIO {
                known.insert(stream.to_vec(), length);
            }
            Ok(length)
        };

        let mut index = Self::default();
        let mut blocks = Blocks::from_header(file, 0);
        while index.text_length() <= Quota::InputBytes.limit() {
            let read = blocks.read_with(&mut measure);
            index.damage = read.as_ref().err().copied();
            let Ok(Some(block)) = read else { break };
            let start = index.text_length();
            index.blocks.push(IndexedBlock {
                bit: block.bit,
                text: start..start + block.text,
            });
        }
        index
    }

    fn text_length(&self) -> u64 {
        self.blocks.last().map_or(0, |block| block.text.end)
    }

    /// Fails if the index ended early.
    pub fn check(&self, path: &str) -> Result<()> {
        match self.damage {
            Some(damage) => Err(damage.in_file(path)),
            None => Quota::InputBytes.check(self.text_length(), Some(path)),
        }
    }

    /// The numbers of the blocks that a split owns: those whose marks start in its bytes.
    /// A file's first split always has the first block.
    pub fn owned_by(&self, split: Range<u64>) -> Range<usize> {
        let first_from = |offset: u64| {
            let offset = offset.max(FIRST_MARK_OFFSET + 1);
            self.blocks.partition_point(|block| block.bit / 8 < offset)
        };
        match split.start {
            0 => 0..first_from(split.end).max(1).min(self.blocks.len()),
            start => first_from(start)..first_from(split.end),
        }
    }

    /// The part of the decompressed file that a split's blocks hold.
    pub fn text_of(&self, split: Range<u64>) -> Range<u64> {
        let start_of = |number: usize| {
            let block = self.blocks.get(number);
            block.map_or(self.text_length(), |block| block.text.start)
        };
        let owned = self.owned_by(split);
        start_of(owned.start)..start_of(owned.end)
    }
}
