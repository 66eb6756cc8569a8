//! What goes into one attempt at a task, and what comes out of it. Both are plain data.

use std::fmt;

use hadoop_io::{Cause, InputLine};
use serde::{Deserialize, Serialize};
use shuffle::merge::{MAP_OUTPUT, MAP_OUTPUT_INDEX, MapOutput};
use shuffle::split::Split;
use shuffle::task::{Counters, TaskFiles, TaskId, TaskLog};

/// One task of a job, for any worker that has the job and its input.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum TaskSpec {
    Map { number: u32, split: Split },
    Reduce { number: u32 },
}

impl TaskSpec {
    pub fn id(&self) -> TaskId {
        match *self {
            Self::Map { number, .. } => TaskId::Map(number),
            Self::Reduce { number } => TaskId::Reduce(number),
        }
    }
}

/// What sets one attempt at a task apart from the others. The local runner makes only the first.
#[derive(Debug, Clone, Copy, Default)]
pub struct AttemptSpec {
    pub number: u32,
    /// It fails once a map has read more bytes than this, or a reduce more records. If its input is
    /// shorter, it fails at its end.
    pub stop_after: Option<u64>,
}

/// All that one run of a task left behind. `Thrown` describes an error of the job's own code.
#[derive(Debug)]
pub struct Attempt<Thrown> {
    pub task: TaskId,
    pub counters: Counters,
    pub log: TaskLog,
    pub files: TaskFiles,
    pub error: Option<TaskError<Thrown>>,
}

/// Why a task failed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TaskError<Thrown> {
    pub task: TaskId,
    pub cause: Cause<Thrown>,
    /// The line of input that the mapper was working on.
    pub line: Option<InputLine>,
}

impl<Thrown> Attempt<Thrown> {
    /// `None` unless this is a map that has left its output for reducers.
    pub fn map_output(&self) -> Option<MapOutput> {
        let find = |name| {
            let wanted = self.task.local_path(name);
            let (_, file) = self.files.local.iter().rfind(|(path, _)| *path == wanted)?;
            Some(file.clone())
        };
        Some(MapOutput {
            map: self.task.number(),
            file: find(MAP_OUTPUT)?,
            index: find(MAP_OUTPUT_INDEX)?,
        })
    }
}

impl<Thrown: fmt::Display> fmt::Display for TaskError<Thrown> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = &self.line {
            write!(f, "{}:{}: ", line.file, line.number)?;
        }
        self.cause.fmt(f)
    }
}
