//! The methods of the JDK's classes that are written in Rust.

mod arrays;
mod big_integer;
mod character;
mod charset;
mod decimal;
mod gzip;
mod math;
mod normalizer;
mod number;
mod object;
mod regex;
mod string;
mod system;
mod threads;
mod tokenizer;
mod wire;

pub use self::wire::within;
use crate::machine::Native;

const TABLES: &[&[Native]] = &[
    arrays::ARRAYS,
    big_integer::BIG_INTEGER,
    character::CHARACTER,
    charset::CHARSET,
    gzip::GZIP_OUTPUT_STREAM,
    gzip::GZIP_INPUT_STREAM,
    math::MATH,
    math::STRICT_MATH,
    normalizer::NORMALIZER,
    number::STRING,
    number::INTEGER,
    number::LONG,
    number::FLOAT,
    number::DOUBLE,
    decimal::FORMAT_SPECIFIER,
    object::OBJECT,
    object::CLASS,
    object::THROWABLE,
    object::UNSUPPORTED,
    regex::PATTERN,
    regex::MATCHER,
    string::STRING,
    system::SYSTEM,
    threads::THREADS,
    tokenizer::STRING_TOKENIZER,
    wire::WIRE,
];

/// Every native, always in the same order. A native is identified by its position here.
pub fn all() -> impl Iterator<Item = &'static Native> {
    TABLES.iter().copied().flatten()
}
