//! How a program ended, as it is reported. This joins the VM's reasons to stop with this crate's.

use std::rc::Rc;

use hadoop_io::Fault;
use hadoop_io::quota::Excess;
use java_compiler::{Diagnostic, Location};
use java_vm::{Abrupt, Exception, Vm};
use serde::Serialize;

/// This limit and the next apply only to a [guarded](Vm::is_guarded) run.
pub const MAX_JOBS: usize = 1000;
/// How much a program may write to files and to the shuffle without reading a record.
pub const MAX_IDLE_BYTES: usize = 1 << 28;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Ending {
    /// `main` returned, or `System.exit` was called.
    Exit {
        status: i32,
    },
    Uncaught {
        exception: Exception,
    },
    Halt {
        halt: Halt,
        at: Option<Location>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", content = "detail", rename_all = "camelCase")]
pub enum Halt {
    #[error("{}", java_vm::Halt::Exit(*.0))]
    Exit(i32),
    #[error("{}", java_vm::Halt::Unsupported(.0.clone()))]
    Unsupported(String),
    #[error("stopped: {0}")]
    Limit(Limit),
    /// One of the engine's limits.
    #[error("stopped: {0}")]
    Excess(Excess),
    /// The model cluster refuses a setting. A program that caught this would hide the cause.
    #[error("{0}")]
    Setting(Fault),
    /// A path on the user's disk.
    #[error(
        "the program tried to delete or replace {0}, which it did not write and which is not job \
         output"
    )]
    Protected(String),
    #[error(
        "the program tried to append to {0}, which it did not make and which is not under an \
         argument"
    )]
    NotAnArgument(String),
    #[error("on Hadoop, JobControl.run() never returns on the main thread")]
    JobControlHangs,
    /// A compile error in code that is checked only when it is first called.
    #[error("{0}")]
    Uncompiled(Diagnostic),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Limit {
    #[error("{}", java_vm::Limit::Steps)]
    Steps,
    #[error("{}", java_vm::Limit::Idle)]
    Idle,
    #[error("{}", java_vm::Limit::Time)]
    Time,
    #[error("{}", java_vm::Limit::Memory)]
    Memory,
    #[error("{}", java_vm::Limit::Printing)]
    Printing,
    #[error("{}", java_vm::Limit::Backtracking)]
    Backtracking,
    #[error("{}", java_vm::Limit::Searching)]
    Searching,
    #[error(
        "the program has written {} MiB without reading a record",
        MAX_IDLE_BYTES >> 20
    )]
    Writing,
    #[error("the program has submitted {MAX_JOBS} jobs")]
    Jobs,
}

impl Halt {
    /// Stops the program, when a native returns the result as its error.
    #[cold]
    pub(crate) fn raise(self, vm: &Vm) -> Abrupt {
        vm.halt(java_vm::Halt::Host(Rc::new(self)))
    }
}

impl From<java_vm::Ending> for Ending {
    fn from(ending: java_vm::Ending) -> Self {
        match ending {
            java_vm::Ending::Exit { status } => Self::Exit { status },
            java_vm::Ending::Uncaught { exception } => Self::Uncaught { exception },
            java_vm::Ending::Halt { halt, at } => Self::Halt {
                halt: halt.into(),
                at,
            },
        }
    }
}

impl From<java_vm::Halt> for Halt {
    fn from(halt: java_vm::Halt) -> Self {
        match halt {
            java_vm::Halt::Exit(status) => Self::Exit(status),
            java_vm::Halt::Unsupported(what) => Self::Unsupported(what),
            java_vm::Halt::Limit(limit) => Self::Limit(limit.into()),
            java_vm::Halt::Uncompiled(diagnostic) => Self::Uncompiled(diagnostic),
            java_vm::Halt::Host(error) => error
                .downcast_ref::<Self>()
                .expect("this crate is the only host")
                .clone(),
        }
    }
}

impl From<java_vm::Limit> for Limit {
    fn from(limit: java_vm::Limit) -> Self {
        match limit {
            java_vm::Limit::Steps => Self::Steps,
            java_vm::Limit::Idle => Self::Idle,
            java_vm::Limit::Time => Self::Time,
            java_vm::Limit::Memory => Self::Memory,
            java_vm::Limit::Printing => Self::Printing,
            java_vm::Limit::Backtracking => Self::Backtracking,
            java_vm::Limit::Searching => Self::Searching,
        }
    }
}
