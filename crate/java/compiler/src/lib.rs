//! Parses and checks Java source, as the first half of javac does.
//!
//! 1. `syntax` turns the text into [syntax trees](ast), and `generated` adds the members that
//!    records and Lombok imply.
//! 2. [`model`] finds the classes, members and types that the trees declare.
//! 3. `check` resolves the names, types and overloads of a method. It reports a [`Diagnostic`] for
//!    each error, and gives the method's body in a small typed language, the [`ir`].
//! 4. `imports` traces errors back to the imports that cause them.
//!
//! Start at [`Program`]. The class library is Java source too, which the caller supplies as
//! [`Archive`]s. A library method goes through these steps only when it is first needed.
//!
//! [`complete`] takes half-typed code through the same steps, for the editor.
//!
//! This crate must not know how code is run: it has no bytecode, no objects and no static state of
//! a program. It must not know Hadoop either.
//!
//! Trees and classes are never freed, which lets them point at each other freely. A caller that
//! compiles many programs should do so in a worker or a process that it can replace.

pub mod arithmetic;
mod check;
mod class_files;
mod completion;
mod constant;
mod generated;
mod imports;
pub mod ir;
mod library;
pub mod model;
mod problem;
mod program;
mod source;
mod syntax;

pub use self::completion::{Insertion, Suggestion, SuggestionKind, complete};
pub use self::constant::Constant;
pub use self::library::{
    Api, Archive, Library, NativeDeclaration, NativeId, OfferedClass, OfferedMember, OldApi,
    read_library_with,
};
pub use self::problem::{CompileProblem, Diagnostic, Located, RecordClassRule};
pub use self::program::{MainClass, Program, Source};
pub use self::source::{Location, SourceFile, Span};
pub use self::syntax::ast;

/// Keeps a value until the process ends.
pub fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}
