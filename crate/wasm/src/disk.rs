//! A file system that fills from the host's disk as files are opened.

use engine::fs::{self, File, FileStatus, FileSystem, MemoryFs, path};
use engine::{Fault, Result};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const DISK: &str = r#"
export interface Disk {
  /** A file's length, -1 for a folder, or undefined if there is nothing at the path. */
  length(path: string): number | undefined;
  names(folder: string): string[];
  read(path: string): Uint8Array;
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
    fn read(this: &Disk, path: &str) -> std::result::Result<Vec<u8>, js_sys::Error>;
}

pub struct DiskFs {
    disk: Disk,
    memory: MemoryFs,
}

impl DiskFs {
    pub fn new(disk: Disk) -> Self {
        Self { disk, memory: MemoryFs::default() }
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
            self.memory.create(path, self.disk.read(path).map_err(|error| unreadable(path, error))?.into());
        }
        self.memory.open(path)
    }

    fn create(&self, path: &str, file: File) {
        self.memory.create(path, file);
    }
}
