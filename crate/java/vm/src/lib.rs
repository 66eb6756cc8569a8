//! A virtual machine for checked Java, with the JDK's classes.
//!
//! - `bytecode` turns a checked method into code for a register machine, when it is first called.
//! - `machine` runs that code. It has the exceptions and the limits. Start at [`Vm`].
//! - `jit` compiles the methods that run most to wasm, and `heap` holds the objects of both.
//! - The `library` folder has the JDK's classes and a few common third-party ones, in Java.
//!   `natives` has the methods of theirs that are written in Rust.
//!
//! This crate must not know Hadoop or the engine. Whoever embeds it is its [`Host`], and may add
//! classes and natives of their own. The VM has no files either: `java.io.File` and its relatives
//! work only if the host supplies the natives of `shufflescope.Files`.

mod bytecode;
mod charset;
mod elementary;
mod fdlibm;
mod heap;
mod jit;
mod layout;
mod machine;
mod natives;
mod unicode;
mod value;

use java_compiler::Archive;

pub use self::charset::{Encoding, ascii};
pub use self::jit::Compiler;
pub use self::machine::{
    Abrupt, Arguments, Array, Budget, Console, Ending, Env, Exception, FromValue, Halt, Host,
    IntoValue, Limit, Native, Object, Options, Outcome, Pause, PauseKind, Ref, Returned,
    StackFrame, Statics, Stream, SumFinder, Sums, Thrown, TimeLimits, Value, Vm, Wrapped,
    WrappedSum,
};
pub use self::natives::within;

/// The classes that come with the VM. Every library must include them.
pub static JDK: Archive = Archive {
    folder: concat!(env!("CARGO_MANIFEST_DIR"), "/library"),
    classes: include!(concat!(env!("OUT_DIR"), "/classes.rs")),
    absent_list: "absent.txt",
    likely_packages: &["java.util.", "java.io."],
    old_api: None,
    natives: || natives::all().map(Native::declaration).collect(),
};
