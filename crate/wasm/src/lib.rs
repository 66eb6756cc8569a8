//! The adapter between the engine and JavaScript. The TypeScript types of the values that cross
//! are made from the Rust types. A job's failure is thrown as a plain `Failure`. Anything that is
//! thrown as an `Error` is a crash.
//!
//! It is built twice: as the small engine, and with the feature `full` as the full engine. That
//! feature adds only functions and classes, never methods, so a class has one type in both.

mod blob;
#[cfg(feature = "full")]
mod chain;
#[cfg(feature = "full")]
mod clock;
#[cfg(feature = "full")]
mod cluster;
#[cfg(feature = "full")]
mod completion;
#[cfg(feature = "full")]
mod debugger;
#[cfg(feature = "full")]
mod disk;
#[cfg(feature = "full")]
mod estimate;
#[cfg(feature = "full")]
mod export;
#[cfg(feature = "full")]
mod generated;
#[cfg(feature = "full")]
mod held_files;
#[cfg(feature = "full")]
mod imported_spill;
#[cfg(feature = "full")]
mod input_disk;
mod inspection;
#[cfg(feature = "full")]
mod java;
mod job;
mod panic;
#[cfg(feature = "full")]
mod parallel;
mod progress;
#[cfg(feature = "full")]
mod streaming;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
mod values;
mod workspace;

pub use self::inspection::Inspection;
#[cfg(feature = "full")]
pub use self::java::{check_java, run_java};
pub use self::job::{Job, cells_of, supported_properties};
pub use self::workspace::Workspace;
