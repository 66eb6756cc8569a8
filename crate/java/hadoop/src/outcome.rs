//! The results of a run of a program.

use cluster::History;
use hadoop_io::fs::MemoryFs;
use hadoop_io::{Cause, InputLine};
use java_compiler::Location;
use java_vm::{Exception, Object};
use runner::Run;
use serde::Serialize;
use shuffle::task::TaskId;

use crate::{Changes, Ending, Halt, Overflow, Viewer};

pub struct Finished {
    pub ending: Ending,
    /// In the order of submission. One that Hadoop would refuse is not here: the driver got an
    /// exception instead.
    pub jobs: Vec<SubmittedJob>,
    /// The watched sums that went past their type, and did not come back.
    pub overflows: Vec<Overflow>,
    /// The settings that only a cluster would read.
    pub ignored: Vec<(String, String)>,
    /// The paths in the workspace where the program looked for input and found none.
    pub missing: Vec<String>,
    /// The files and folders that it looked for as input and did find, in name order.
    pub found: Vec<String>,
    pub changes: Changes,
}

pub struct SubmittedJob {
    pub name: String,
    /// As the driver chose them, before any override.
    pub chosen: Parts,
    /// All that the driver or the site set, in name order, before any override.
    pub properties: Vec<(String, String)>,
    /// In the workspace.
    pub output_folder: Option<String>,
    pub failure: Option<JobFailure>,
    /// `None` if it failed before its first task, or if [`OnJobEnded`](crate::OnJobEnded) took this.
    pub started: Option<Started>,
}

pub struct Started {
    /// The classes that ran.
    pub parts: Parts,
    pub run: Run,
    /// Set if it ran on the cluster.
    pub history: Option<History>,
    /// The files of its splits, as they were then.
    pub inputs: MemoryFs,
    /// Summed over the tasks that succeeded, each after its group and name.
    pub counters: Vec<(String, String, i64)>,
    pub viewer: Viewer,
}

/// A job's classes, by their binary names. Where the driver chose none, these are Hadoop's
/// defaults.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Parts {
    pub input_format: String,
    pub mapper: String,
    pub partitioner: String,
    /// `None` for the key's own order.
    pub sort: Option<String>,
    /// `None` for the same as the sort.
    pub grouping: Option<String>,
    pub combiner: Option<String>,
    pub reducer: String,
    pub output_format: String,
    pub map_key: String,
    pub map_value: String,
    pub output_key: String,
    pub output_value: String,
}

impl Parts {
    /// Reads a `shufflescope.JobClasses`.
    pub(crate) fn of(classes: &Object) -> Self {
        let optional = |field| {
            classes
                .get(classes.class().slot_of(field))
                .text()
                .map(String::from_utf16_lossy)
        };
        let name = |field| optional(field).unwrap_or_default();
        Self {
            input_format: name("inputFormat"),
            mapper: name("mapper"),
            partitioner: name("partitioner"),
            sort: optional("sort"),
            grouping: optional("grouping"),
            combiner: optional("combiner"),
            reducer: name("reducer"),
            output_format: name("outputFormat"),
            map_key: name("mapKey"),
            map_value: name("mapValue"),
            output_key: name("outputKey"),
            output_value: name("outputValue"),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct JobFailure {
    pub cause: Cause<JavaProblem>,
    /// `None` if the job failed outside its tasks.
    pub task: Option<TaskId>,
    /// The record that a mapper was working on.
    pub line: Option<InputLine>,
}

/// How a program's own code ends a job.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum JavaProblem {
    /// `key` is what a reducer or a combiner was working on.
    Thrown {
        exception: Exception,
        key: Option<String>,
    },
    /// A task called `System.exit` on the cluster, where that ends only its own JVM.
    Exited { status: i32, at: Option<Location> },
    /// The whole program has ended too.
    Halted { halt: Halt, at: Option<Location> },
}
