//! The JDK's behaviour that decides bytes: how JDK 17 parses and prints numbers, decodes, hashes
//! and orders strings, reads regexes, and deflates.
//!
//! Java's strings are UTF-16 and may hold an unpaired surrogate. Ours are `str` and cannot, which
//! costs nothing for text that was decoded from UTF-8.

pub mod deflate;
pub mod modified_utf8;
pub mod number;
pub mod regex;
mod short_copy;
pub mod string;
mod tokens;
pub mod unicode;
pub mod utf16;

pub use self::short_copy::copy;
