//! One type that describes every way in which a job can fail.

use hadoop_io::{Cause, Fault, InputLine};
use picks::{BadRecord, Misfit, Overflow, PickError, Slot, Thrown};
use runner::TaskError;
use serde::Serialize;
use shuffle::task::TaskId;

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
    Overflow(Overflow),
    #[cfg(feature = "java")]
    Java(java_hadoop::JavaProblem),
    #[cfg(feature = "streaming")]
    Streaming(streaming::StreamingProblem),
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
        Self {
            problem,
            slot,
            exception: None,
            task: None,
            line: None,
        }
    }
}

impl From<PickError> for Failure {
    fn from(error: PickError) -> Self {
        match error {
            PickError::JobFile { path, message } => {
                Self::before_the_run(Problem::JobFile(BadJobFile { path, message }), None)
            }
            PickError::Misfit { slot, misfit } => {
                Self::before_the_run(Problem::Misfit(misfit), Some(slot))
            }
            PickError::Engine(error) => error.into(),
        }
    }
}

/// An error from before the first task. A sampling partitioner runs the mapper even then.
impl From<hadoop_io::Error> for Failure {
    fn from(error: hadoop_io::Error) -> Self {
        let (cause, line) = error.into_parts();
        Self::of_picks(cause.map_thrown(Thrown::unbox), None, line)
    }
}

impl From<TaskError<Thrown>> for Failure {
    fn from(TaskError { task, cause, line }: TaskError<Thrown>) -> Self {
        Self::of_picks(cause, Some(task), line)
    }
}

impl Failure {
    pub(crate) fn of_fault(fault: Fault, task: Option<TaskId>, line: Option<InputLine>) -> Self {
        let slot = match fault {
            Fault::IllegalPartition { .. } => Some(Slot::Partitioner),
            Fault::RunawayPattern { .. } => Some(Slot::Mapper),
            Fault::CompressedNLine { .. }
            | Fault::NotSequenceFile { .. }
            | Fault::WrongClasses { .. } => Some(Slot::InputFormat),
            _ => None,
        };
        let exception = fault.exception().map(|_| fault.with_exception());
        Self {
            problem: Problem::Fault(fault),
            slot,
            exception,
            task,
            line,
        }
    }

    fn of_picks(cause: Cause<Thrown>, task: Option<TaskId>, line: Option<InputLine>) -> Self {
        let thrown = match cause {
            Cause::Engine(fault) => return Self::of_fault(fault, task, line),
            Cause::Thrown(thrown) => thrown,
        };
        let slot = Some(slot_to_change(&thrown));
        let exception = Some(thrown.to_string());
        let (problem, line) = match thrown {
            Thrown::BadRecord(record) => (Problem::BadRecord(record), line),
            // A combiner runs while the mapper is on some line, but that line is not the cause.
            Thrown::Overflow(overflow) => (Problem::Overflow(overflow), None),
        };
        Self {
            problem,
            slot,
            exception,
            task,
            line,
        }
    }
}

fn slot_to_change(thrown: &Thrown) -> Slot {
    match thrown {
        Thrown::BadRecord(BadRecord::UnclosedQuote { .. }) => Slot::InputFormat,
        Thrown::BadRecord(_) => Slot::Mapper,
        // A sum has the type that the mapper gives its values.
        Thrown::Overflow(Overflow::SumTooLarge { .. }) => Slot::Mapper,
        Thrown::Overflow(Overflow::CountTooLarge { .. }) => Slot::Reducer,
    }
}
