//! Hadoop's data on its way to and from bytes: keys and values, file formats, compression and
//! properties, over a file system that is held in memory.
//!
//! This crate knows nothing of tasks or jobs.

pub mod bytes;
mod cluster_fault;
pub mod codec;
pub mod conf;
mod error;
pub mod fs;
pub mod ifile;
pub mod key_fields;
pub mod lines;
mod position;
pub mod quota;
pub mod sequence;
pub mod vint;
pub mod writable;

pub use cluster_fault::{ClusterFault, ClusterLimit, ContainerRole};
pub use error::{Cause, Error, Expected, Fault, Result};
pub use position::{InputLine, Position};
