//! bzip2, the one codec of Hadoop's whose files can be split. The `bzip2` crate compresses and
//! decompresses. This module finds the blocks, so that reading can start at any of them.
//!
//! ```text
//! file    stream…
//! stream  "BZh" level block… end
//! block   0x314159265359 checksum data      needs no other block, and is not padded to a byte
//! end     0x177245385090 checksum padding
//! ```

mod blocks;
mod encoder;
mod index;
mod marks;

use std::io::{self, BufRead, Read};

use serde::{Deserialize, Serialize};

pub use self::blocks::{Block, Blocks};
pub(super) use self::encoder::Bzip2Encoder;
pub use self::index::{BlockIndex, IndexedBlock};
use crate::fs::FileReader;
use crate::{Error, Fault};

/// Hadoop skips whatever it does not recognize in a bzip2 file, and so may lose lines without a
/// word. Here each of these is an error. An offset is the byte in which a block starts.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Bzip2Damage {
    #[error("not in bzip2 format")]
    OtherFormat,
    #[error("the bzip2 block at offset {offset} has no end")]
    Cut { offset: u64 },
    #[error("the bzip2 data at offset {offset} is corrupt")]
    Corrupt { offset: u64 },
}

impl Bzip2Damage {
    pub fn in_file(self, path: &str) -> Error {
        Fault::BadBzip2 {
            path: path.into(),
            damage: self,
        }
        .into()
    }
}

/// All the blocks, one after another.
pub(super) struct Bzip2Reader {
    blocks: Blocks,
    text: io::Cursor<Vec<u8>>,
}

impl Bzip2Reader {
    pub fn new(file: FileReader) -> Self {
        let (file, start) = file.into_rest();
        Self {
            blocks: Blocks::from_header(file, start),
            text: Default::default(),
        }
    }
}

impl Read for Bzip2Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.text.fill_buf()?.is_empty()
            && let Some(block) = self.blocks.read().map_err(io::Error::other)?
        {
            self.text = io::Cursor::new(block.text);
        }
        self.text.read(buffer)
    }
}
