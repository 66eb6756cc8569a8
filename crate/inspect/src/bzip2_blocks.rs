//! The blocks of a bzip2 input file, and the maps that own them.

use hadoop_io::Result;
use hadoop_io::codec::Codec;
use hadoop_io::codec::bzip2::{BlockIndex, IndexedBlock};
use serde::Serialize;

use crate::Inspector;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Bzip2Block {
    /// The byte in which its mark starts.
    pub offset: u64,
    /// How many bits of that byte come before the mark.
    pub bit: u8,
    pub plain_length: u64,
    /// There are several if the job names the file more than once.
    pub maps: Vec<u32>,
}

impl Inspector {
    /// A damaged file has only the blocks before the damage.
    pub fn bzip2_blocks(&self, path: &str) -> Result<Vec<Bzip2Block>> {
        if !Codec::is_splittable_file(path) || self.fs.status(path)?.is_none_or(|it| it.is_folder) {
            return Ok(Vec::new());
        }
        let file = self.fs.open(path)?;
        let index = BlockIndex::of(&file);
        let describe = |IndexedBlock { bit, text }: &IndexedBlock| Bzip2Block {
            offset: bit / 8,
            bit: (bit % 8) as u8,
            plain_length: text.end - text.start,
            maps: Vec::new(),
        };
        let mut blocks: Vec<_> = index.blocks.iter().map(describe).collect();
        for (map, split) in (0..).zip(&self.run.splits) {
            for chunk in split.chunks.iter().filter(|chunk| *chunk.file == *path) {
                let owned = index.owned_by(chunk.start..chunk.start + chunk.length);
                blocks[owned].iter_mut().for_each(|it| it.maps.push(map));
            }
        }
        Ok(blocks)
    }
}
