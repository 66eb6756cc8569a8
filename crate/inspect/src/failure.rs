//! Every way that a job can fail, in one shape.

use engine::{Cause, Fault, InputLine, TaskId};
use picks::{BadRecord, Misfit, PickError, Slot};
use serde::Serialize;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Failure {
    pub problem: Problem,
    /// The pick to change.
    pub slot: Option<Slot>,
    /// The exception that Hadoop's log would show.
    pub exception: Option<String>,
    pub task: Option<TaskId>,
    pub line: Option<InputLine>,
}

/// Each of these serializes with a `code` of its own.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Problem {
    JobFile(BadJobFile),
    Misfit(Misfit),
    Fault(Fault),
    BadRecord(BadRecord),
    #[cfg(feature = "java")]
    Java(crate::program::JavaProblem),
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename = "badJobFile")]
pub struct BadJobFile {
    pub path: String,
    pub message: String,
}

impl Failure {
    fn before_the_run(problem: Problem, slot: Option<Slot>) -> Self {
        Self { problem, slot, exception: None, task: None, line: None }
    }
}

impl From<PickError> for Failure {
    fn from(error: PickError) -> Self {
        match error {
            PickError::JobFile { path, message } => {
                Self::before_the_run(Problem::JobFile(BadJobFile { path, message }), None)
            }
            PickError::Misfit { slot, misfit } => Self::before_the_run(Problem::Misfit(misfit), Some(slot)),
            PickError::Engine(error) => Self::from(&error),
        }
    }
}

impl From<&engine::Error> for Failure {
    fn from(error: &engine::Error) -> Self {
        let (problem, slot, exception) = match error.cause() {
            Cause::Engine(fault) => {
                let slot = match fault {
                    Fault::IllegalPartition { .. } => Some(Slot::Partitioner),
                    Fault::CompressedNLine { .. }
                    | Fault::NotSequenceFile { .. }
                    | Fault::WrongClasses { .. } => Some(Slot::InputFormat),
                    _ => None,
                };
                (
                    Problem::Fault(fault.clone()),
                    slot,
                    fault.exception().map(|class| format!("{class}: {fault}")),
                )
            }
            Cause::Thrown(thrown) => {
                let record: &BadRecord = thrown.downcast_ref().expect("picks throw nothing else");
                (Problem::BadRecord(record.clone()), Some(Slot::Mapper), Some(record.to_string()))
            }
        };
        Self { problem, slot, exception, task: error.task(), line: error.line().cloned() }
    }
}
