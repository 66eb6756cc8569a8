//! Immutable files. A large job keeps gigabytes of them, so they grow in chunks and are shared,
//! never copied.

use std::cell::{Cell, OnceCell};
use std::fmt;
use std::io::{self, BufRead, Read};
use std::ops::Range;
use std::rc::Rc;

use crate::codec::bzip2::BlockIndex;

const CHUNK_BYTES: usize = 1 << 20;
/// What a reader holds of a file that is stored elsewhere. A merge has many readers open.
const WINDOW_BYTES: u64 = 64 << 10;

/// Bytes that the host keeps, outside the engine's memory.
pub trait Storage {
    /// Fills the buffer from this offset.
    fn read(&self, offset: u64, buffer: &mut [u8]);
}

impl fmt::Debug for dyn Storage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Storage")
    }
}

thread_local! {
    static HELD_BYTES: Cell<u64> = const { Cell::new(0) };
}

/// The size of all the files in this thread's memory, except for the last chunk of each file that
/// is still being written.
pub fn held_bytes() -> u64 {
    HELD_BYTES.get()
}

/// Counts towards [`held_bytes`] for as long as it lives.
#[derive(Debug)]
struct Chunk(Vec<u8>);

impl Chunk {
    fn new(bytes: Vec<u8>) -> Rc<Self> {
        HELD_BYTES.set(held_bytes() + bytes.len() as u64);
        super::keep_headroom();
        Rc::new(Self(bytes))
    }
}

impl Drop for Chunk {
    fn drop(&mut self) {
        HELD_BYTES.set(held_bytes().saturating_sub(self.0.len() as u64));
    }
}

/// Every chunk but the last is as long as the first.
#[derive(Debug, Clone, Default)]
pub struct File {
    chunks: Rc<[Rc<Chunk>]>,
    length: u64,
    /// In place of the chunks: where the bytes are, and their offset there.
    storage: Option<(Rc<dyn Storage>, u64)>,
    /// Every split of a bzip2 file needs this, and it is slow to make. So the file's clones share it.
    bzip2_index: Rc<OnceCell<BlockIndex>>,
}

impl File {
    /// A file that is fetched a little at a time, each time that it is read.
    pub fn stored(storage: Rc<dyn Storage>, offset: u64, length: u64) -> Self {
        Self {
            length,
            storage: Some((storage, offset)),
            ..Self::default()
        }
    }

    /// Whether the two share their bytes, and do not just have equal ones.
    pub fn is_same(&self, other: &Self) -> bool {
        let has_same_start = match (&self.storage, &other.storage) {
            (None, None) => Rc::ptr_eq(&self.chunks, &other.chunks),
            (Some((a, a_offset)), Some((b, b_offset))) => Rc::ptr_eq(a, b) && a_offset == b_offset,
            _ => false,
        };
        has_same_start && self.length == other.length
    }

    pub fn len(&self) -> u64 {
        self.length
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// At most so many of its first bytes.
    pub fn prefix(self, length: u64) -> Self {
        Self {
            length: self.length.min(length),
            bzip2_index: Rc::default(),
            ..self
        }
    }

    pub(crate) fn bzip2_index(&self) -> &OnceCell<BlockIndex> {
        &self.bzip2_index
    }

    /// Reads as much of the range as the file has.
    pub fn reader(&self, range: Range<u64>) -> FileReader {
        let range = range.start..range.end.min(self.length);
        FileReader {
            file: self.clone(),
            window: Vec::new(),
            window_end: 0,
            range,
        }
    }

    /// A copy of as much of the range as the file has.
    pub fn read(&self, range: Range<u64>) -> Vec<u8> {
        let mut reader = self.reader(range);
        let mut bytes =
            Vec::with_capacity(reader.range.end.saturating_sub(reader.range.start) as usize);
        reader.for_each_piece(|piece| bytes.extend_from_slice(piece));
        bytes
    }

    /// Hands over the bytes a piece at a time, with no copy of the whole.
    pub fn for_each_piece(&self, take: impl FnMut(&[u8])) {
        self.reader(0..self.length).for_each_piece(take);
    }

    pub fn to_vec(&self) -> Vec<u8> {
        self.read(0..self.length)
    }
}

impl From<Vec<u8>> for File {
    fn from(bytes: Vec<u8>) -> Self {
        Self {
            length: bytes.len() as u64,
            chunks: Rc::new([Chunk::new(bytes)]),
            ..Self::default()
        }
    }
}

pub struct FileReader {
    file: File,
    range: Range<u64>,
    /// What was last fetched from the file's storage, and the offset after it.
    window: Vec<u8>,
    window_end: u64,
}

impl FileReader {
    /// The file as far as the range's end, and the offset of the first unread byte.
    pub(crate) fn into_rest(self) -> (File, u64) {
        (self.file.prefix(self.range.end), self.range.start)
    }

    fn for_each_piece(&mut self, mut take: impl FnMut(&[u8])) {
        while let piece @ [_, ..] = self.piece() {
            let count = piece.len();
            take(piece);
            self.consume(count);
        }
    }

    /// The unread bytes of the current chunk.
    fn piece(&mut self) -> &[u8] {
        let Range { start, end } = self.range;
        if start >= end {
            return &[];
        }
        if let Some((storage, offset)) = &self.file.storage {
            if start >= self.window_end {
                self.window_end = end.min(start + WINDOW_BYTES);
                self.window.resize((self.window_end - start) as usize, 0);
                storage.read(offset + start, &mut self.window);
            }
            return &self.window[self.window.len() - (self.window_end - start) as usize..];
        }
        let chunk_bytes = self.file.chunks[0].0.len() as u64;
        let rest =
            &self.file.chunks[(start / chunk_bytes) as usize].0[(start % chunk_bytes) as usize..];
        &rest[..(end - start).min(rest.len() as u64) as usize]
    }
}

impl Read for FileReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.piece().read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for FileReader {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        Ok(self.piece())
    }

    fn consume(&mut self, count: usize) {
        self.range.start += count as u64;
    }
}

/// A clone shares the full chunks.
#[derive(Clone, Default)]
pub struct FileWriter {
    full: Vec<Rc<Chunk>>,
    last: Vec<u8>,
}

impl FileWriter {
    pub fn position(&self) -> u64 {
        self.full.len() as u64 * CHUNK_BYTES as u64 + self.last.len() as u64
    }

    pub fn write(&mut self, mut bytes: &[u8]) {
        while let Some((head, tail)) = bytes.split_at_checked(CHUNK_BYTES - self.last.len()) {
            self.last.extend_from_slice(head);
            self.seal_chunk(Vec::with_capacity(CHUNK_BYTES));
            bytes = tail;
        }
        self.last.extend_from_slice(bytes);
    }

    pub fn finish(mut self) -> File {
        let length = self.position();
        self.seal_chunk(Vec::new());
        File {
            chunks: self.full.into(),
            length,
            ..File::default()
        }
    }

    fn seal_chunk(&mut self, next: Vec<u8>) {
        self.last.shrink_to_fit();
        self.full
            .push(Chunk::new(std::mem::replace(&mut self.last, next)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Storage for Vec<u8> {
        fn read(&self, offset: u64, buffer: &mut [u8]) {
            buffer.copy_from_slice(&self[offset as usize..][..buffer.len()]);
        }
    }

    #[test]
    fn reads_its_own_part_of_a_storage() {
        let bytes: Vec<u8> = (0..200_000).map(|i| (i % 251) as u8).collect();
        let file = File::stored(Rc::new(bytes.clone()), 7, 150_000);

        assert_eq!(file.to_vec(), bytes[7..150_007]);
        let (mut reader, mut piece) = (file.reader(3..u64::MAX), [0; 50_000]);
        for start in [10, 50_010] {
            reader.read_exact(&mut piece).unwrap();
            assert_eq!(piece, bytes[start..][..50_000]);
        }
        assert!(reader.read_exact(&mut piece).is_err());
    }

    #[test]
    fn reads_across_chunks() {
        let bytes: Vec<u8> = (0..3 * CHUNK_BYTES).map(|i| (i % 251) as u8).collect();
        let mut writer = FileWriter::default();
        bytes.chunks(700_001).for_each(|piece| writer.write(piece));
        let file = writer.finish();

        assert_eq!(file.to_vec(), bytes);
        let edge = CHUNK_BYTES as u64;
        assert_eq!(
            file.read(edge - 2..edge + 2),
            bytes[CHUNK_BYTES - 2..CHUNK_BYTES + 2]
        );
        assert_eq!(file.read(3 * edge - 1..u64::MAX), bytes[bytes.len() - 1..]);
        assert_eq!(file.read(4 * edge..5 * edge), b"");
    }
}
