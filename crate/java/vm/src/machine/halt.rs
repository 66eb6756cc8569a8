//! The reasons for which a program is stopped. Unlike an exception, a halt cannot be caught.

use std::error::Error;
use std::rc::Rc;

use java_compiler::Diagnostic;

pub const MAX_HEAP_BYTES: usize = 1 << 30;
pub const MAX_PRINTED_BYTES: usize = 1 << 28;

#[derive(Debug, Clone, thiserror::Error)]
pub enum Halt {
    #[error("System.exit({0})")]
    Exit(i32),
    #[error("Shufflescope does not support {0}")]
    Unsupported(String),
    #[error("stopped: {0}")]
    Limit(Limit),
    /// A compile error in code that is checked only when it is first called.
    #[error("{0}")]
    Uncompiled(Diagnostic),
    /// One of the host's natives stopped the program.
    #[error("{0}")]
    Host(Rc<dyn Error>),
}

#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum Limit {
    #[error("the program has used up its budget of steps")]
    Steps,
    #[error("the program has run for too long without reading a record")]
    Idle,
    #[error("the program has run out of time")]
    Time,
    #[error("the program's objects take more than {} MiB", MAX_HEAP_BYTES >> 20)]
    Memory,
    #[error("the program has printed more than {} MiB", MAX_PRINTED_BYTES >> 20)]
    Printing,
    #[error("a regex has too many places to go back to")]
    Backtracking,
    /// [`Self::Idle`], where one search took a good part of the time.
    #[error("a regex has searched for too long")]
    Searching,
}
