//! A file that the program writes, and the stream that writes it.

use std::cell::{Cell, RefCell};
use std::io::BufRead;
use std::rc::Rc;

use hadoop_io::codec::{Codec, Encoder};
use hadoop_io::fs::{File, FileWriter};

/// Hadoop's local streams compute a checksum of this many bytes at a time, and pass them to a
/// buffer that is written when it overflows. A program that forgets to close a stream, such as that
/// of a `MultipleOutputs`, loses the rest.
const SUMMED_BYTES: u64 = 9 * 512;
const BUFFER_BYTES: u64 = 4096;

/// A file, wherever it has been moved to.
pub struct Node {
    content: RefCell<Content>,
    pub in_job: bool,
    is_removed: Cell<bool>,
    /// The streams that have it open. Several may append at once.
    streams: Cell<u32>,
}

enum Content {
    /// If `synced` is set, readers see that many bytes, and then only what has left Hadoop's
    /// buffers.
    Open {
        bytes: FileWriter,
        synced: Option<u64>,
    },
    Closed(File),
}

impl Node {
    pub fn open(start: &File, in_job: bool) -> Self {
        let content = Content::Open {
            bytes: copy(start, 0),
            synced: None,
        };
        Self {
            content: content.into(),
            in_job,
            is_removed: false.into(),
            streams: 0.into(),
        }
    }

    pub fn closed(file: File) -> Self {
        Self {
            content: Content::Closed(file).into(),
            in_job: false,
            is_removed: false.into(),
            streams: 0.into(),
        }
    }

    pub fn length(&self) -> u64 {
        match &*self.content.borrow() {
            Content::Open {
                bytes,
                synced: None,
            } => bytes.position(),
            Content::Open {
                bytes,
                synced: Some(synced),
            } => {
                let summed = (bytes.position() - synced) / SUMMED_BYTES * SUMMED_BYTES;
                synced + summed.saturating_sub(1) / BUFFER_BYTES * BUFFER_BYTES
            }
            Content::Closed(file) => file.len(),
        }
    }

    pub fn content(&self) -> File {
        match &*self.content.borrow() {
            Content::Open { bytes, .. } => bytes.clone().finish().prefix(self.length()),
            Content::Closed(file) => file.clone(),
        }
    }

    pub fn content_from(&self, offset: u64) -> File {
        copy(&self.content(), offset).finish()
    }

    pub fn is_open(&self) -> bool {
        self.streams.get() > 0
    }

    pub fn is_removed(&self) -> bool {
        self.is_removed.get()
    }

    /// The program may keep a closed stream, and so this node, long after it has deleted the file.
    pub fn mark_removed(&self) {
        self.is_removed.set(true);
        if let Content::Closed(file) = &mut *self.content.borrow_mut() {
            *file = File::default();
        }
    }
}

fn copy(file: &File, offset: u64) -> FileWriter {
    let mut reader = file.reader(offset..u64::MAX);
    let mut writer = FileWriter::default();
    while let Ok(piece @ [_, ..]) = reader.fill_buf() {
        let count = piece.len();
        writer.write(piece);
        reader.consume(count);
    }
    writer
}

pub struct Output {
    node: Rc<Node>,
    /// What a job's views call the file.
    pub name: Option<Rc<str>>,
    encoder: Option<Box<dyn Encoder>>,
    /// The position at which it was closed.
    closed_at: Option<u64>,
    /// Before compression.
    pub written: u64,
}

impl Output {
    pub fn new(node: Rc<Node>, name: Option<Rc<str>>, holds_back: bool) -> Self {
        let written = node.length();
        if let Content::Open { synced, .. } = &mut *node.content.borrow_mut() {
            *synced = holds_back.then_some(written);
        }
        node.streams.update(|streams| streams + 1);
        Self {
            node,
            name,
            encoder: None,
            closed_at: None,
            written,
        }
    }

    pub fn compress(&mut self, codec: Codec) {
        self.encoder = Some(codec.encoder());
    }

    /// `None` once it is closed.
    pub fn write(&mut self, bytes: &[u8]) -> Option<()> {
        self.written += bytes.len() as u64;
        let Some(encoder) = &mut self.encoder else {
            return self.store(|file| file.write(bytes));
        };
        let mut stored = Vec::new();
        encoder.push(bytes, &mut stored);
        self.store(|file| file.write(&stored))
    }

    /// Lets `write` add to the file directly, without the codec. `None` once it is closed.
    pub fn store<T>(&self, write: impl FnOnce(&mut FileWriter) -> T) -> Option<T> {
        match &mut *self.node.content.borrow_mut() {
            Content::Open { bytes, .. } if self.closed_at.is_none() => Some(write(bytes)),
            _ => None,
        }
    }

    pub fn position(&self) -> u64 {
        self.store(|file| file.position())
            .or(self.closed_at)
            .unwrap_or_default()
    }

    pub fn sync(&self) {
        if let Content::Open {
            bytes,
            synced: Some(synced),
        } = &mut *self.node.content.borrow_mut()
        {
            *synced = bytes.position();
        }
    }

    pub fn close(&mut self) {
        let mut stored = Vec::new();
        if let Some(mut encoder) = self.encoder.take() {
            encoder.end(&mut stored);
        }
        if self.store(|file| file.write(&stored)).is_none() {
            return;
        }
        self.closed_at = Some(self.position());
        self.node.streams.update(|streams| streams - 1);
        let content = &mut *self.node.content.borrow_mut();
        match content {
            Content::Open { synced, .. } if self.node.is_open() => *synced = None,
            Content::Open { bytes, .. } => {
                *content = Content::Closed(std::mem::take(bytes).finish())
            }
            Content::Closed(_) => {}
        }
    }
}
