mod big_integer;
mod character;
mod charset;
mod math;
mod number;
mod object;
mod string;
mod system;

use crate::run::Native;

#[rustfmt::skip]
pub const ALL: &[&[Native]] = &[
    big_integer::NATIVES,
    character::NATIVES,
    charset::NATIVES,
    math::NATIVES,
    number::NATIVES,
    object::NATIVES,
    string::NATIVES,
    system::NATIVES,
];
