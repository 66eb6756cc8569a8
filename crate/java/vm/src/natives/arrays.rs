//! `Arrays.sort` of primitives.

use std::cmp::Ordering;
use std::ops::Range;

use java_compiler::ast::Primitive;

use crate::heap::Number;
use crate::machine::{Native, Ref};
use crate::natives;

pub const ARRAYS: &[Native] = natives!(
    "java.util.Arrays",
    (
        "private static void sortNumbers(Object array, int from, int to)",
        |_, array: &Ref, from: i32, to: i32| {
            sort(array, from as usize..to as usize);
            Ok(())
        }
    ),
);

fn sort(array: &Ref, range: Range<usize>) {
    match array.class().component.and_then(|it| it.primitive) {
        Some(Primitive::Byte) => sort_by(array, range, |&a: &u8, &b| (a as i8).cmp(&(b as i8))),
        Some(Primitive::Short) => sort_by(array, range, i16::cmp),
        Some(Primitive::Char) => sort_by(array, range, u16::cmp),
        Some(Primitive::Int) => sort_by(array, range, i32::cmp),
        Some(Primitive::Long) => sort_by(array, range, i64::cmp),
        Some(Primitive::Float) => sort_by(array, range, |&a: &f32, &b| compare(a.into(), b.into())),
        Some(Primitive::Double) => sort_by(array, range, |&a, &b| compare(a, b)),
        Some(Primitive::Boolean) | None => unreachable!("only numbers are sorted here"),
    }
}

/// The Java caller has checked the range.
fn sort_by<T: Number>(array: &Ref, range: Range<usize>, order: impl Fn(&T, &T) -> Ordering) {
    let numbers = array.array().expect("the element has this size");
    numbers.borrow_mut()[range].sort_unstable_by(order);
}

/// Every NaN goes last, whatever its sign.
fn compare(a: f64, b: f64) -> Ordering {
    a.is_nan().cmp(&b.is_nan()).then(a.total_cmp(&b))
}
