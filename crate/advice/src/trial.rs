//! Trying a job out, where nothing that it writes is kept.

use std::rc::Rc;

use engine::conf::properties;
use engine::fs::{File, FileStatus, FileSystem, MemoryFs};
use engine::{Plan, Result};
use picks::JobFile;

/// Hadoop skips hidden names, so no job reads a folder of this one.
const NO_OUTPUT: &str = "_advice";

/// A file system that forgets what is written to it.
pub struct ReadOnly(pub Rc<dyn FileSystem>);

impl FileSystem for ReadOnly {
    fn status(&self, path: &str) -> Result<Option<FileStatus>> {
        if path == NO_OUTPUT { Ok(None) } else { self.0.status(path) }
    }

    fn list(&self, folder: &str) -> Result<Vec<FileStatus>> {
        self.0.list(folder)
    }

    fn open(&self, path: &str) -> Result<File> {
        self.0.open(path)
    }

    fn create(&self, _: &str, _: File) {}
}

/// A copy to change.
pub fn draft(job: &JobFile) -> Box<JobFile> {
    Box::new(job.clone())
}

/// The job with an output folder that [`ReadOnly`] never has, since its own may exist by now.
pub fn again(job: &JobFile) -> Box<JobFile> {
    let mut job = draft(job);
    job.output = NO_OUTPUT.into();
    job
}

/// How many pairs the job's mapper makes of one line, or `None` if it fails.
pub fn map_line(job: &JobFile, line: &str) -> Option<usize> {
    let (fs, mut job) = (MemoryFs::default(), again(job));
    fs.create("line", line.as_bytes().to_vec().into());
    job.inputs = vec!["line".into()];
    job.set(properties::REDUCES.name, "0");
    let picked = job.build(&fs).ok()?;
    Some(Plan::submit(&picked.job, &fs).ok()?.sample_keys(u64::MAX).ok()?.len())
}
