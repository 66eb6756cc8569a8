//! The views of a run. `invariants` says what is true of any job, and `jobs` checks that on many
//! jobs. `paths` writes out small runs, `formats` reads files that are not plain text, and `large`
//! tests the limits. `java`, `chains`, `outside_calls` and `input_rules` test Java jobs.
//! `parallel` runs the maps on other threads, and `digests` compares outputs. `overview` also
//! searches, `tracing` records one key, and `printing` and `debugger` tie code to records.
//! `streamed` links the lines of a streaming job.

mod bzip2;
#[cfg(feature = "java")]
mod chains;
#[cfg(feature = "java")]
mod debugger;
#[cfg(feature = "java")]
mod debugger_on_cluster;
mod delimiters;
mod digests;
mod formats;
#[cfg(feature = "java")]
mod input_rules;
mod invariants;
#[cfg(feature = "java")]
mod java;
mod jobs;
mod large;
#[cfg(feature = "java")]
mod outside_calls;
mod overview;
mod parallel;
mod paths;
#[cfg(feature = "java")]
mod printing;
#[cfg(feature = "streaming")]
mod streamed;
mod tracing;

use std::rc::Rc;

use hadoop_io::fs::{FileSystem, MemoryFs};
use picks::JobFile;
use serde_json::{Value, json};
use shuffle::task::TaskId;
use shufflescope_inspect::lineage::StepId;
use shufflescope_inspect::{Inspector, Listing, Pair, Row, RowContent, Watch};

const REDUCES: &str = "mapreduce.job.reduces";
const RING_BYTES: &str = "shufflescope.sort.buffer.bytes";
const SPLIT_MAX: &str = "mapreduce.input.fileinputformat.split.maxsize";
const COMPRESS: &str = "mapreduce.map.output.compress";
const FACTOR: &str = "mapreduce.task.io.sort.factor";

#[derive(Debug, Clone)]
struct Case {
    job: Value,
    files: Vec<(String, Vec<u8>)>,
}

impl Case {
    /// A job of the `words` mapper over `in`, with these fields changed.
    fn new(fields: Value, files: &[(&str, impl AsRef<[u8]>)]) -> Self {
        let mut job = json!({
            "version": 1,
            "inputs": ["in"],
            "output": "out",
            "mapper": { "kind": "words" },
        });
        job.as_object_mut()
            .unwrap()
            .extend(fields.as_object().unwrap().clone());
        Self {
            job,
            files: files
                .iter()
                .map(|(path, bytes)| (path.to_string(), bytes.as_ref().into()))
                .collect(),
        }
    }

    fn fs(&self) -> MemoryFs {
        let fs = MemoryFs::default();
        self.files
            .iter()
            .for_each(|(path, bytes)| fs.create(path, bytes.clone().into()));
        fs
    }

    fn run(&self, watch: Watch) -> Inspector {
        Inspector::run(
            JobFile::parse(&self.job.to_string()).unwrap(),
            Rc::new(self.fs()),
            watch,
        )
        .unwrap()
    }
}

/// Every list of a run, in the order that records travel.
fn listings(run: &Inspector) -> Vec<Listing> {
    let summary = run.summary().unwrap();
    let mut all: Vec<_> = summary
        .inputs
        .iter()
        .map(|input| Listing::Input {
            file: input.path.to_string(),
        })
        .collect();
    for task in run.run.tasks() {
        all.extend(matches!(task.id, TaskId::Map(_)).then(|| own_listing(task.id)));
        for file in run
            .task(task.id)
            .unwrap()
            .files
            .iter()
            .map(|file| file.path.to_string())
        {
            all.extend([
                Listing::Combines { file: file.clone() },
                Listing::Records { file },
            ]);
        }
        all.extend(matches!(task.id, TaskId::Reduce(_)).then(|| own_listing(task.id)));
    }
    all.extend(
        summary
            .outputs
            .into_iter()
            .map(|output| Listing::Output { file: output.name }),
    );
    all
}

fn own_listing(task: TaskId) -> Listing {
    match task {
        TaskId::Map(map) => Listing::Pairs { map },
        TaskId::Reduce(reducer) => Listing::Reduces { reducer },
    }
}

fn rows(run: &mut Inspector, listing: &Listing) -> Vec<Row> {
    run.page(listing, 0..usize::MAX).unwrap().rows
}

fn row(run: &mut Inspector, listing: &Listing, number: usize) -> Row {
    let row = run.page(listing, number..number + 1).unwrap().rows.pop();
    row.unwrap_or_else(|| panic!("{listing:?} has no row {number}"))
}

fn steps(run: &Inspector) -> std::ops::Range<StepId> {
    0..run.lineage.steps.len() as StepId
}

fn pair(row: &Row) -> Option<&Pair> {
    match &row.content {
        RowContent::Emitted { pair, .. }
        | RowContent::Record { pair, .. }
        | RowContent::Stored { pair, .. }
        | RowContent::InCall { pair, .. } => Some(pair),
        _ => None,
    }
}

/// A line as it is, and a pair as `key=value`.
fn text(row: &Row) -> String {
    match (&row.content, pair(row)) {
        (RowContent::Line { pieces, .. }, _) => pieces.iter().map(|piece| &*piece.text).collect(),
        (RowContent::Printed { text, .. }, _) => format!("printed {text}"),
        (RowContent::Heading { listing, .. }, _) => format!("{listing:?}"),
        (RowContent::Group { pairs, values, .. }, _) => {
            let shown: Vec<_> = pairs.iter().map(|pair| pair.value.join(",")).collect();
            format!("{} {shown:?} of {values}", pairs[0].key.join(","))
        }
        (_, Some(Pair { key, value, .. })) => format!("{}={}", key.join(","), value.join(",")),
        _ => "end".into(),
    }
}
