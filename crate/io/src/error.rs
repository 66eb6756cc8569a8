//! What can go wrong. An error is data, so that the page and the command line can each put it
//! into words in the reader's language.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::codec::bzip2::Bzip2Damage;
use crate::quota::Excess;
use crate::sequence::{Classes, Damage};
use crate::{ClusterFault, InputLine};

pub type Result<T> = std::result::Result<T, Error>;

/// An error on its way out of a task. It is boxed because every comparison returns a `Result`.
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    cause: Cause,
    line: Option<InputLine>,
}

/// While a task runs, `Thrown` holds any error of the job's own code. When the task has ended, it
/// holds a description of that error which can be serialized.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Cause<Thrown = Box<dyn std::error::Error>> {
    Engine(Fault),
    Thrown(Thrown),
}

/// Why the engine refuses a job or stops a task. Where [`Fault::exception`] names a class, the
/// message is Hadoop's.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Fault {
    #[error("No input paths specified in job")]
    NoInputPaths,
    #[error("Input path does not exist: {path}")]
    InputMissing { path: String },
    #[error("Input Pattern {pattern} matches 0 files")]
    NoMatches { pattern: String },
    #[error("{pattern} is not a valid glob")]
    BadGlob { pattern: String },
    #[error("{path} is a folder inside the input")]
    Subfolder { path: String },
    #[error("Output directory {path} already exists")]
    OutputExists { path: String },
    #[error("{name} cannot be {value}")]
    BadSetting {
        name: String,
        value: String,
        expected: Expected,
    },
    #[error("{name} = {value} is not supported")]
    UnsupportedSetting { name: String, value: String },
    #[error(
        "Invalid configuration: maxSingleShuffleLimit should be less than mergeThreshold \
         maxSingleShuffleLimit: {single}mergeThreshold: {threshold}"
    )]
    ShuffleLimits { single: u64, threshold: u64 },
    #[error("the compression of {path} is not supported")]
    UnsupportedCodec { path: String },
    #[error("{path} is compressed, and cannot be split by lines")]
    CompressedNLine { path: String },
    #[error("cannot read {path}: {damage}")]
    BadBzip2 { path: String, damage: Bzip2Damage },
    #[error("{path} not a SequenceFile")]
    NotSequenceFile { path: String },
    /// The offset is where the header, record or block starts.
    #[error("{path} is damaged at offset {offset}")]
    BadSequenceFile {
        path: String,
        offset: u64,
        damage: Damage,
    },
    #[error("{path} holds {} and {}", found.key, found.value)]
    WrongClasses {
        path: String,
        found: Classes,
        declared: Classes,
    },
    #[error(transparent)]
    PastLimit(Excess),
    /// A regex reached its step limit. It is the line filter's, or else the `regex` mapper's own.
    #[error("the regex {pattern} backtracks too much on this line")]
    RunawayPattern {
        pattern: String,
        #[serde(rename = "inFilter")]
        in_filter: bool,
    },
    #[error(
        "Too many spill files got created, control it with mapreduce.task.spill.files.count.limit, \
         current value: {limit}, current spill count: {}", limit + 1
    )]
    TooManySpills { limit: usize },
    #[error("Illegal partition for {key} ({partition})")]
    IllegalPartition {
        key: String,
        partition: i32,
        reducers: u32,
    },
    #[error("a ring of {capacity} bytes that spills at {limit} has overrun its descriptors")]
    RingOverrun { capacity: usize, limit: usize },
    #[error("no memory for a ring of {bytes} bytes")]
    RingTooLarge { bytes: usize },
    #[error("cannot read {path}: {reason}")]
    Unreadable { path: String, reason: String },
    #[error("{fault}")]
    Cluster { fault: ClusterFault },
}

/// What a property has to be.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Expected {
    WholeNumber {
        min: i64,
        max: Option<i64>,
    },
    Fraction {
        zero: bool,
    },
    /// A number of bytes above 0, which may end in `k`, `m` or `g`.
    Size,
    FileName,
    Codec,
    CompressionType,
}

impl Fault {
    /// The exception that Hadoop throws for this, unless it would crash, hang or carry on instead.
    pub fn exception(&self) -> Option<&'static str> {
        match self {
            Self::NoInputPaths | Self::TooManySpills { .. } | Self::IllegalPartition { .. } => {
                Some("java.io.IOException")
            }
            Self::InputMissing { .. } | Self::NoMatches { .. } => {
                Some("org.apache.hadoop.mapreduce.lib.input.InvalidInputException")
            }
            Self::OutputExists { .. } => {
                Some("org.apache.hadoop.mapred.FileAlreadyExistsException")
            }
            Self::ShuffleLimits { .. } => Some("java.lang.RuntimeException"),
            Self::Cluster { fault } => fault.exception(),
            _ => None,
        }
    }

    /// The message, after the exception's class if there is one.
    pub fn with_exception(&self) -> String {
        match self.exception() {
            Some(class) => format!("{class}: {self}"),
            None => self.to_string(),
        }
    }

    pub fn unreadable(path: &str, reason: impl fmt::Display) -> Self {
        Self::Unreadable {
            path: path.into(),
            reason: reason.to_string(),
        }
    }
}

impl Error {
    /// Carries an error of the job's own code through the engine.
    pub fn thrown(error: impl std::error::Error + 'static) -> Self {
        Self::new(Cause::Thrown(Box::new(error)))
    }

    fn new(cause: Cause) -> Self {
        Self(Box::new(Details { cause, line: None }))
    }

    /// Adds the line of input that the mapper was working on.
    pub fn at_line(mut self, line: Option<InputLine>) -> Self {
        self.0.line = line;
        self
    }

    pub fn cause(&self) -> &Cause {
        &self.0.cause
    }

    pub fn into_parts(self) -> (Cause, Option<InputLine>) {
        (self.0.cause, self.0.line)
    }
}

impl<Thrown> Cause<Thrown> {
    pub fn map_thrown<T>(self, convert: impl FnOnce(Thrown) -> T) -> Cause<T> {
        match self {
            Self::Engine(fault) => Cause::Engine(fault),
            Self::Thrown(thrown) => Cause::Thrown(convert(thrown)),
        }
    }

    pub fn is_past_limit(&self) -> bool {
        matches!(
            self,
            Self::Engine(Fault::PastLimit(_) | Fault::RunawayPattern { .. })
        )
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::new(Cause::Engine(fault))
    }
}

impl From<ClusterFault> for Error {
    fn from(fault: ClusterFault) -> Self {
        Fault::Cluster { fault }.into()
    }
}

impl<Thrown> From<ClusterFault> for Cause<Thrown> {
    fn from(fault: ClusterFault) -> Self {
        Self::Engine(Fault::Cluster { fault })
    }
}

impl<Thrown: fmt::Display> fmt::Display for Cause<Thrown> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Engine(fault) => fault.fmt(f),
            Self::Thrown(thrown) => thrown.fmt(f),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = &self.0.line {
            write!(f, "{}:{}: ", line.file, line.number)?;
        }
        self.cause().fmt(f)
    }
}

impl std::error::Error for Error {}
