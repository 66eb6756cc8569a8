//! The text of a split of a bzip2 file.
//!
//! Such a file is cut by size like any other. It consists of _blocks_, each of which starts with a
//! mark and can be decompressed alone. A split owns the blocks whose marks start in it. The usual
//! rules for lines then apply to the text of those blocks.
//!
//! ```text
//!   the file    ▌block 0      ▌block 1                 ▌block 2
//!   splits      │◄──── A ────────►│◄───── B ─────►│◄───── C ─────►│
//!   map A       the lines of blocks 0 and 1, and the first line that ends in block 2
//!   map B       nothing, since no block starts in it
//!   map C       the other lines of block 2
//! ```
//!
//! A line's key is no offset in any file. Hadoop starts at the split's offset in the compressed
//! file, and adds the length of each decompressed line.

use std::io::{BufRead, Cursor, Read};
use std::rc::Rc;

use hadoop_io::Result;
use hadoop_io::codec::bzip2::{BlockIndex, Blocks};
use hadoop_io::fs::File;

/// Reads from a split's first block to the end of the file. Its user decides where to stop.
pub struct Bzip2Split {
    path: Rc<str>,
    file_length: u64,
    /// `None` if no block starts in the rest of the file.
    blocks: Option<Blocks>,
    text: Cursor<Vec<u8>>,
    text_start: u64,
    position: u64,
    is_at_start_of_file: bool,
}

impl Bzip2Split {
    pub fn open(file: &File, path: &Rc<str>, start: u64) -> Result<Self> {
        let mut split = Self {
            path: path.clone(),
            file_length: file.len(),
            blocks: None,
            text: Cursor::default(),
            text_start: 0,
            position: 0,
            is_at_start_of_file: start == 0,
        };
        if start == 0 {
            split.blocks = Some(Blocks::from_header(file.clone(), 0));
            return Ok(split);
        }
        let index = BlockIndex::of(file);
        index.check(path)?;
        let first = index.blocks[index.owned_by(start..u64::MAX)].first();
        split.blocks = first.map(|block| Blocks::from_block(file.clone(), block.bit));
        split.text_start = index.text_of(start..u64::MAX).start;
        split.position = first.map_or(file.len(), |block| block.bit / 8);
        Ok(split)
    }

    /// Where the first block starts in the decompressed file.
    pub fn text_start(&self) -> u64 {
        self.text_start
    }

    /// Hadoop's `getPos`. It moves only when a block's first byte is read, to just after the byte
    /// in which the block starts. So it passes a split's end with the first block of a later split.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// Appends up to `most` bytes, in the pieces that Hadoop reads. No piece reaches across the end
    /// of a block, and the first byte of a block comes alone, except at the start of the file.
    pub fn read(&mut self, mut most: u64, into: &mut Vec<u8>) -> Result<()> {
        if matches!(self.text.fill_buf(), Ok([])) {
            let block = self.blocks.as_mut().map_or(Ok(None), Blocks::read);
            let Some(block) = block.map_err(|damage| damage.in_file(&self.path))? else {
                self.position = self.file_length + 1;
                return Ok(());
            };
            self.text = Cursor::new(block.text);
            if !std::mem::take(&mut self.is_at_start_of_file) {
                self.position = block.bit / 8 + 1;
                most = 1;
            }
        }
        let copied = (&mut self.text).take(most).read_to_end(into);
        copied.expect("reading from memory cannot fail");
        Ok(())
    }
}
