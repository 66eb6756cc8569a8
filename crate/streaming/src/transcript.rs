//! What a command read and wrote, as far as advice and messages need it.

use shuffle::task::TaskId;

use crate::Role;

const HEAD_BYTES: usize = 64 << 10;
/// A failed command's last record must be within this, though pipes hold a good deal of input.
const RECENT_BYTES: usize = 1 << 20;
const KEPT_TAIL_BYTES: usize = 8 << 10;

/// One run of a command.
#[derive(Debug)]
pub struct Transcript {
    pub task: TaskId,
    pub attempt: u32,
    pub role: Role,
    pub succeeded: bool,
    pub input: Excerpt,
    pub output: Excerpt,
    /// The first `reporter:` line that Hadoop would not understand.
    pub bad_report: Option<String>,
}

/// The start and the end of a stream.
#[derive(Debug, Default)]
pub struct Excerpt {
    head: Vec<u8>,
    tail: Vec<u8>,
    length: u64,
}

impl Excerpt {
    pub(crate) fn push(&mut self, bytes: &[u8]) {
        let room = HEAD_BYTES - self.head.len();
        self.head.extend_from_slice(&bytes[..room.min(bytes.len())]);
        if self.tail.len() > 2 * RECENT_BYTES {
            self.keep_last(RECENT_BYTES);
        }
        self.tail.extend_from_slice(bytes);
        self.length += bytes.len() as u64;
    }

    /// For a command that has ended.
    pub(crate) fn shrunk(mut self) -> Self {
        self.keep_last(KEPT_TAIL_BYTES);
        self.tail.shrink_to_fit();
        self
    }

    pub fn length(&self) -> u64 {
        self.length
    }

    /// Whether [`head`](Self::head) is all of it.
    pub fn is_whole(&self) -> bool {
        self.length == self.head.len() as u64
    }

    /// Its first lines, none of them cut.
    pub fn head(&self) -> &[u8] {
        if self.is_whole() {
            return &self.head;
        }
        &self.head[..memchr::memrchr(b'\n', &self.head).map_or(0, |at| at + 1)]
    }

    /// Its last lines, none of them cut.
    pub fn tail(&self) -> &[u8] {
        if self.length == self.tail.len() as u64 {
            return &self.tail;
        }
        memchr::memchr(b'\n', &self.tail).map_or(&[], |at| &self.tail[at + 1..])
    }

    fn keep_last(&mut self, bytes: usize) {
        self.tail.drain(..self.tail.len().saturating_sub(bytes));
    }
}
