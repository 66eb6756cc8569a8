//! `java.util.regex`. A pattern either matches as it does in JDK 17 or is refused by name.
//!
//! A pattern is parsed into a tree in which flags, escapes and classes have become plain sets of
//! characters. [`backtrack`] compiles the tree and runs it on UTF-16, and [`Pattern`] offers that
//! for Rust's strings.
//!
//! # Refused
//!
//! - `\X`, `\N{…}`, `\b{g}` and canonical equivalence.
//! - Scripts other than Han, Hiragana, Katakana, Hangul, Latin, Greek and Cyrillic, and blocks
//!   other than `InCJKUnifiedIdeographs` and `InCombiningDiacriticalMarks`.
//! - Patterns that Java accepts by accident, such as `a{2}{3}` and `[a&&]`, and very deep nesting.
//!
//! # Known differences
//!
//! - A search succeeds where Java's would overflow its stack.
//! - A search that takes too many steps ends with [`Runaway`], where Java's would go on.

pub mod backtrack;
mod char_set;
mod error;
mod lengths;
mod parse;
mod pattern;
mod property;
mod tree;

pub use error::{JdkSyntaxError, PatternError, Runaway};
pub use parse::quote;
pub use pattern::{Haystack, Match, Pattern};
