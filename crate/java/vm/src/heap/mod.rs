//! Java's objects, as plain memory that both Rust and generated code can reach.
//!
//! This is the only module of the project with `unsafe` code. It is sound because of three rules:
//!
//! 1. **An object never moves, and is freed only by a collection.** That keeps whatever can be
//!    reached from a *root*: an object with a [`Ref`], or one in the [frames](Frames) of generated
//!    code. So Rust may use an object for as long as it has a `Ref`.
//! 2. **An object's [`Layout`](crate::layout::Layout) says where its references are.** Each of them
//!    is 0 or the address of an object. Rust checks the layout at every access.
//! 3. **Generated code is trusted to keep to the layouts**, as a JVM trusts verified bytecode. The
//!    checker has put a cast wherever Java's types do not prove that it does.
//!
//! All the runs on a thread share one heap, so no reference can outlive the heap that it is in.

#![allow(unsafe_code)]

mod frames;
mod object;
mod space;

pub use self::frames::{Entry, Frames, Slot, Values};
pub use self::object::{Array, Number, Object, Ref};
pub use self::space::Heap;
