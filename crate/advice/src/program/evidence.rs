//! What the advice needs to know of a job. It is noted while the job still has its files, which
//! the early jobs of a long chain lose before the program ends.

use inspect::Inspector;
use inspect::program::JavaJob;
use java_hadoop::{Parts, Viewer};
use runner::TaskReport;
use shuffle::task::Counter;

use super::failures;
use super::lines::{self, FailedLine, Garbled};
use super::sample::JobSize;

pub struct Evidence {
    /// The classes that ran.
    pub parts: Parts,
    pub viewer: Viewer,
    pub maps: u32,
    pub reducers: u32,
    /// Whether a task called `map` more than once.
    pub maps_again: bool,
    /// Whether a task called `reduce` more than once.
    pub reduces_again: bool,
    pub has_output: bool,
    pub size: JobSize,
    /// Whether it failed on one of a table's header lines.
    pub failed_on_header: bool,
    pub failed_line: Option<FailedLine>,
    /// The first lines of its input, if it wrote nothing.
    pub unused_lines: Vec<String>,
    pub garbled: Option<Garbled>,
    /// The classes that its output shows as `Name@1b6d3586`.
    pub without_to_string: Vec<String>,
}

impl Evidence {
    pub fn of(job: &Inspector) -> Self {
        let java = job.subject::<JavaJob>().expect("it is not picked");
        let is_repeated =
            |tasks: &[TaskReport], counter| tasks.iter().any(|task| task.counters.get(counter) > 1);
        let writes_text = java.parts.output_format.ends_with(".TextOutputFormat");
        Self {
            parts: java.parts.clone(),
            viewer: java.viewer().clone(),
            reducers: job.run.settings.reducers,
            maps: job.run.splits.len() as u32,
            maps_again: is_repeated(&job.run.maps, Counter::MapInputRecords),
            reduces_again: is_repeated(&job.run.reduces, Counter::ReduceInputGroups),
            has_output: job.run.outputs.iter().any(|(_, file)| !file.is_empty()),
            failed_line: FailedLine::of(job),
            unused_lines: lines::unused_lines(job),
            garbled: writes_text.then(|| Garbled::of(job)).flatten(),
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
