//! What the advice needs to know of a job. It is noted while the job still has its files, which
//! the early jobs of a long chain lose before the program ends.

use inspect::Inspector;
use inspect::program::JavaJob;
use java_hadoop::{Parts, Viewer};

use super::failures;
use super::sample::JobSize;

pub struct Evidence {
    /// The classes that ran.
    pub parts: Parts,
    pub viewer: Viewer,
    pub reducers: u32,
    pub size: JobSize,
    /// Whether it failed on one of a table's header lines.
    pub failed_on_header: bool,
    /// The classes that its output shows as `Name@1b6d3586`.
    pub without_to_string: Vec<String>,
}

impl Evidence {
    pub fn of(job: &Inspector) -> Self {
        let java = job.subject::<JavaJob>().expect("it is not picked");
        Self {
            parts: java.parts.clone(),
            viewer: java.viewer().clone(),
            reducers: job.run.settings.reducers,
            size: JobSize::of(&job.run),
            failed_on_header: failures::failed_on_header(job),
            without_to_string: without_to_string(job),
        }
    }
}

/// The output's own classes are never checked, so what was printed is better evidence.
fn without_to_string(job: &Inspector) -> Vec<String> {
    let outputs = job.run.outputs.iter();
    let starts: Vec<_> = outputs.map(|(_, file)| file.read(0..1024)).collect();
    String::from_utf8_lossy(&starts.join(&b'\n'))
        .split(['\t', '\n'])
        .filter_map(|cell| cell.rsplit_once('@'))
        .filter(|(_, hash)| u32::from_str_radix(hash, 16).is_ok())
        .map(|(class, _)| class.into())
        .collect()
}
