mod arrays;
mod big_integer;
mod character;
mod charset;
mod gzip;
mod math;
mod number;
mod object;
mod regex;
mod string;
mod system;
mod tokenizer;
mod wire;

use crate::run::Native;

#[rustfmt::skip]
pub const ALL: &[&[Native]] = &[
    arrays::NATIVES,
    big_integer::NATIVES,
    character::NATIVES,
    charset::NATIVES,
    gzip::NATIVES,
    math::NATIVES,
    number::NATIVES,
    object::NATIVES,
    regex::NATIVES,
    string::NATIVES,
    system::NATIVES,
    tokenizer::NATIVES,
    wire::NATIVES,
];
