//! Hadoop MapReduce over an in-memory file system, byte for byte as Apache Hadoop 3.5.0's local runner.
//!
//! A [`Job`] names its parts as traits, [`Plan::submit`] cuts its input into tasks, and [`Plan::run`] runs them.
//! The engine knows nothing of who implements those traits, or of who is watching.

// What every stage shares.
pub mod bytes;
pub mod codec;
pub mod conf;
pub mod counters;
mod crc;
mod error;
mod formats;
pub mod fs;
mod headroom;
mod job;
pub mod observe;
pub mod progress;
pub mod quota;
mod records;
mod rehearse;
pub mod report;
pub mod sequence;
mod tally;
mod task;
pub mod vint;
pub mod writable;

// The stages, in the order that a record travels. A blank line keeps rustfmt from sorting them.
pub mod input;

pub mod map;

pub mod ring;

pub mod arrange;
mod sort;
mod spill;

pub mod ifile;

mod merge;

mod shuffle;

pub mod reduce;

pub mod output;

pub use error::{Cause, Error, Expected, Fault, InputLine, Result};
pub use formats::{HAS_FORMATS, require_formats};
pub use job::{Job, MapsDone, Plan, Run};
pub use records::Comparator;
pub use task::{Task, TaskId};
