//! The input of a picked job on the command line. Large files are read as they are needed.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use hadoop_io::Result;
use hadoop_io::codec::Codec;
use hadoop_io::fs::{File, FileStatus, FileSystem, Storage};
use hadoop_io::quota::Quota;
use wasm_bindgen::prelude::*;

use crate::disk::{Disk, DiskFs, unreadable};
use crate::parallel::Input;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface InputDisk extends Disk {
  /** Whether to use `readAt` for this file. Throws if it cannot be opened. */
  readsByOffset(path: string): boolean;
  /** Fills the buffer. What it throws ends the run. */
  readAt(path: string, offset: number, into: Uint8Array): void;
}"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "InputDisk", extends = Disk)]
    #[derive(Clone)]
    pub type InputDisk;

    #[wasm_bindgen(method, catch, js_name = readsByOffset)]
    fn reads_by_offset(this: &InputDisk, path: &str) -> std::result::Result<bool, js_sys::Error>;

    #[wasm_bindgen(method, js_name = readAt)]
    fn read_at(this: &InputDisk, path: &str, offset: f64, into: &mut [u8]);
}

#[wasm_bindgen]
impl Input {
    #[wasm_bindgen(js_name = onDisk)]
    pub fn on_disk(disk: InputDisk) -> Self {
        let loaded = DiskFs::new(disk.clone().into());
        Self(Rc::new(InputFs {
            disk,
            loaded,
            indexed: RefCell::default(),
        }))
    }
}

struct InputFs {
    disk: InputDisk,
    /// Lists the folders, and holds the files that are loaded whole.
    loaded: DiskFs,
    /// The bzip2 files. A file keeps its index of blocks, so all its splits must get the same one.
    indexed: RefCell<BTreeMap<String, File>>,
}

impl FileSystem for InputFs {
    fn status(&self, path: &str) -> Result<Option<FileStatus>> {
        self.loaded.status(path)
    }

    fn list(&self, folder: &str) -> Result<Vec<FileStatus>> {
        self.loaded.list(folder)
    }

    fn open(&self, path: &str) -> Result<File> {
        let length = self.status(path)?.map_or(0, |status| status.length);
        let reads_by_offset = self.disk.reads_by_offset(path);
        if !reads_by_offset.map_err(|error| unreadable(path, error))? {
            return self.loaded.open(path);
        }
        Quota::InputBytes.check(length, Some(path))?;
        let storage = DiskStorage {
            disk: self.disk.clone(),
            path: path.into(),
            length,
            block: RefCell::default(),
        };
        let file = File::stored(Rc::new(storage), 0, length);
        if !Codec::is_splittable_file(path) {
            return Ok(file);
        }
        let mut indexed = self.indexed.borrow_mut();
        Ok(indexed.entry(path.into()).or_insert(file).clone())
    }

    fn create(&self, path: &str, file: File) {
        self.loaded.create(path, file);
    }
}

const BLOCK_BYTES: usize = 64 << 10;

/// A SequenceFile is read a few bytes at a time, so a short read fetches and keeps a whole block.
struct DiskStorage {
    disk: InputDisk,
    path: String,
    length: u64,
    block: RefCell<Block>,
}

#[derive(Default)]
struct Block {
    start: u64,
    bytes: Vec<u8>,
}

impl Storage for DiskStorage {
    fn read(&self, offset: u64, buffer: &mut [u8]) {
        if buffer.len() >= BLOCK_BYTES {
            return self.disk.read_at(&self.path, offset as f64, buffer);
        }
        let Block { start, bytes } = &mut *self.block.borrow_mut();
        if offset < *start || offset + buffer.len() as u64 > *start + bytes.len() as u64 {
            *start = offset;
            bytes.resize((self.length - offset).min(BLOCK_BYTES as u64) as usize, 0);
            self.disk.read_at(&self.path, offset as f64, bytes);
        }
        buffer.copy_from_slice(&bytes[(offset - *start) as usize..][..buffer.len()]);
    }
}
