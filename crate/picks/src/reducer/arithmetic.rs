//! Java's arithmetic on Writable numbers. Rust's `as` saturates and takes NaN to 0, just as Java's casts do.

use engine::writable::Stock;

use crate::FieldType;

const CHECKED: &str = "the pick was checked to have numbers";

pub fn add(sum: &mut Stock, term: &Stock, times: u32) {
    match (sum, term) {
        (Stock::Int(sum), Stock::Int(term)) => *sum = sum.wrapping_add(term.wrapping_mul(times as i32)),
        (Stock::Long(sum), Stock::Long(term)) => *sum = sum.wrapping_add(term.wrapping_mul(times.into())),
        // Each addition rounds.
        (Stock::Double(sum), Stock::Double(term)) => (0..times).for_each(|_| *sum += term),
        _ => unreachable!("{CHECKED}"),
    }
}

pub fn to_double(number: &Stock) -> f64 {
    match *number {
        Stock::Int(number) => number.into(),
        Stock::Long(number) => number as f64,
        Stock::Double(number) => number,
        _ => unreachable!("{CHECKED}"),
    }
}

pub fn cast(number: f64, kind: FieldType) -> Stock {
    match kind {
        FieldType::Int => Stock::Int(number as i32),
        FieldType::Long => Stock::Long(number as i64),
        FieldType::Double => Stock::Double(number),
        FieldType::Text => unreachable!("{CHECKED}"),
    }
}
