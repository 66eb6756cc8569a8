//! Files to and from the host's disk. They cross in pieces, so that JavaScript never holds a copy of one.

use std::cell::RefCell;
use std::rc::Rc;

use engine::fs::{self, File, FileStatus, FileSystem, FileWriter, MemoryFs, path};
use engine::quota::{self, Quota};
use engine::{Fault, Result};
use wasm_bindgen::prelude::*;

use crate::progress::{OnProgress, reporting};
use crate::{Inspection, Job};

const PIECE_BYTES: usize = 1 << 18;

#[wasm_bindgen(typescript_custom_section)]
const DISK: &str = r#"
export interface Disk {
  /** A file's length, -1 for a folder, or undefined if there is nothing at the path. */
  length(path: string): number | undefined;
  names(folder: string): string[];
  /** Gives a handle. */
  open(path: string): number;
  /** Gives how many bytes it read, which is 0 at the end. */
  read(handle: number, into: Uint8Array): number;
  close(handle: number): void;
}"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Disk")]
    pub type Disk;

    #[wasm_bindgen(method, catch)]
    fn length(this: &Disk, path: &str) -> std::result::Result<Option<f64>, js_sys::Error>;

    #[wasm_bindgen(method, catch)]
    fn names(this: &Disk, folder: &str) -> std::result::Result<Vec<String>, js_sys::Error>;

    #[wasm_bindgen(method, catch)]
    fn open(this: &Disk, path: &str) -> std::result::Result<u32, js_sys::Error>;

    #[wasm_bindgen(method, catch)]
    fn read(this: &Disk, handle: u32, into: &mut [u8]) -> std::result::Result<usize, js_sys::Error>;

    #[wasm_bindgen(method)]
    fn close(this: &Disk, handle: u32);
}

/// Fills from the disk as files are opened.
pub struct DiskFs {
    disk: Disk,
    memory: MemoryFs,
    piece: RefCell<Vec<u8>>,
}

impl DiskFs {
    pub fn new(disk: Disk) -> Self {
        Self { disk, memory: MemoryFs::default(), piece: vec![0; PIECE_BYTES].into() }
    }

    fn load(&self, path: &str, handle: u32) -> Result<File> {
        let (mut file, mut piece) = (FileWriter::default(), self.piece.borrow_mut());
        // A large file is refused unread, but a pipe has no length.
        Quota::InputBytes.check(self.status(path)?.map_or(0, |status| status.length), Some(path))?;
        while let count @ 1.. = self.disk.read(handle, &mut piece).map_err(|error| unreadable(path, error))? {
            file.write(&piece[..count]);
            Quota::InputBytes.check(file.position(), Some(path))?;
            quota::check_room(0)?;
        }
        Ok(file.finish())
    }
}

fn unreadable(path: &str, error: js_sys::Error) -> engine::Error {
    Fault::unreadable(path, String::from(error.message())).into()
}

impl FileSystem for DiskFs {
    fn status(&self, path: &str) -> Result<Option<FileStatus>> {
        let length = self.disk.length(path).map_err(|error| unreadable(path, error))?;
        Ok(length.map(|length| FileStatus {
            path: path.into(),
            length: length as u64,
            is_folder: length < 0.0,
        }))
    }

    fn list(&self, folder: &str) -> Result<Vec<FileStatus>> {
        let mut entries = Vec::new();
        for name in self.disk.names(folder).map_err(|error| unreadable(folder, error))? {
            entries.extend(self.status(&path::join(folder, &name))?);
        }
        fs::sort_by_name(&mut entries);
        Ok(entries)
    }

    fn open(&self, path: &str) -> Result<File> {
        if self.memory.status(path)?.is_none() {
            let handle = self.disk.open(path).map_err(|error| unreadable(path, error))?;
            let file = self.load(path, handle);
            self.disk.close(handle);
            self.memory.create(path, file?);
        }
        self.memory.open(path)
    }

    fn create(&self, path: &str, file: File) {
        self.memory.create(path, file);
    }
}

/// Files that stay in the engine's memory, for the caller to write.
#[wasm_bindgen]
pub struct HeldFiles(pub(crate) Vec<(String, File)>);

#[wasm_bindgen]
impl HeldFiles {
    pub fn names(&self) -> Vec<String> {
        self.0.iter().map(|(name, _)| name.clone()).collect()
    }

    /// Copies from an offset of the `nth` file, and gives how many bytes that was.
    pub fn piece(&self, nth: usize, offset: u32, into: &js_sys::Uint8Array) -> u32 {
        let piece = self.0[nth].1.read(offset.into()..u64::from(offset) + u64::from(into.length()));
        into.subarray(0, piece.len() as u32).copy_from(&piece);
        piece.len() as u32
    }
}

#[wasm_bindgen]
impl Job {
    /// Reads its input from a disk, as it needs it. Output stays in memory, for the caller to write.
    #[wasm_bindgen(js_name = runOnDisk)]
    pub fn run_on_disk(
        &self,
        disk: Disk,
        #[wasm_bindgen(unchecked_param_type = "Watch")] watch: JsValue,
        progress: Option<OnProgress>,
    ) -> std::result::Result<Inspection, JsValue> {
        reporting(progress, || self.run_over(Rc::new(DiskFs::new(disk)), &watch))
    }
}

#[wasm_bindgen]
impl Inspection {
    #[wasm_bindgen(js_name = heldOutputs)]
    pub fn held_outputs(&self) -> HeldFiles {
        HeldFiles(self.0.run.outputs.clone())
    }

    /// Like `takeTrace`, this has the rings' tables only once.
    #[wasm_bindgen(js_name = heldTrace)]
    pub fn held_trace(&mut self) -> std::result::Result<HeldFiles, JsError> {
        Ok(HeldFiles(self.0.take_trace()?))
    }
}
