//! Numbers to text, to bits, and back.

use std::ops::RangeInclusive;

use jdk::number::{self, NumberFormatError};

use crate::machine::{Abrupt, Native, Outcome, Vm};
use crate::{natives, unicode};

pub const STRING: &[Native] = natives!(
    "java.lang.String",
    (
        "public static String valueOf(int value)",
        |env, value: i32| Ok(env.vm.string(Digits::signed(value.into()).text()))
    ),
    (
        "public static String valueOf(long value)",
        |env, value: i64| Ok(env.vm.string(Digits::signed(value).text()))
    ),
    (
        "public static String valueOf(float value)",
        |_, value: f32| Ok(number::float_to_string(value))
    ),
    (
        "public static String valueOf(double value)",
        |_, value: f64| Ok(number::double_to_string(value))
    ),
);

pub const INTEGER: &[Native] = natives!(
    "java.lang.Integer",
    (
        "public static int parseInt(String text) throws NumberFormatException",
        |env, text: Option<&[u16]>| {
            Ok(parse_integer(env.vm, text, 10, i32::MIN.into()..=i32::MAX.into())? as i32)
        }
    ),
);

pub const LONG: &[Native] = natives!(
    "java.lang.Long",
    (
        "public static long parseLong(String text) throws NumberFormatException",
        |env, text: Option<&[u16]>| parse_integer(env.vm, text, 10, i64::MIN..=i64::MAX)
    ),
    (
        "static long parse(String text, int radix, long min, long max)",
        |env, text: Option<&[u16]>, radix: i32, min: i64, max: i64| {
            parse_integer(env.vm, text, radix, min..=max)
        }
    ),
    (
        "public static String toUnsignedString(long value, int radix)",
        |env, value: i64, radix: i32| {
            let radix = if (2..=36).contains(&radix) {
                radix as u64
            } else {
                10
            };
            Ok(env.vm.string(Digits::unsigned(value as u64, radix).text()))
        }
    ),
    (
        "public static int bitCount(long value)",
        |_, value: i64| Ok(value.count_ones() as i32)
    ),
    (
        "public static int numberOfLeadingZeros(long value)",
        |_, value: i64| Ok(value.leading_zeros() as i32)
    ),
    (
        "public static int numberOfTrailingZeros(long value)",
        |_, value: i64| Ok(value.trailing_zeros() as i32)
    ),
    (
        "public static long reverse(long value)",
        |_, value: i64| Ok(value.reverse_bits())
    ),
    (
        "public static long reverseBytes(long value)",
        |_, value: i64| Ok(value.swap_bytes())
    ),
);

pub const FLOAT: &[Native] = natives!(
    "java.lang.Float",
    (
        "public static float parseFloat(String text) throws NumberFormatException",
        |env, text: Option<String>| parse_floating(env.vm, text, number::parse_float)
    ),
    (
        "public static int floatToRawIntBits(float value)",
        |_, value: f32| Ok(value.to_bits() as i32)
    ),
    (
        "public static float intBitsToFloat(int bits)",
        |_, bits: i32| Ok(f32::from_bits(bits as u32))
    ),
);

pub const DOUBLE: &[Native] = natives!(
    "java.lang.Double",
    (
        "public static double parseDouble(String text) throws NumberFormatException",
        |env, text: Option<String>| parse_floating(env.vm, text, number::parse_double)
    ),
    (
        "public static long doubleToRawLongBits(double value)",
        |_, value: f64| Ok(value.to_bits() as i64)
    ),
    (
        "public static double longBitsToDouble(long bits)",
        |_, bits: i64| Ok(f64::from_bits(bits as u64))
    ),
);

/// An integer's text, written from the end of a buffer that the longest fits.
struct Digits {
    buffer: [u16; 64],
    start: usize,
}

impl Digits {
    #[inline]
    fn unsigned(mut value: u64, radix: u64) -> Self {
        let mut digits = Self {
            buffer: [0; 64],
            start: 64,
        };
        loop {
            digits.prepend(b"0123456789abcdefghijklmnopqrstuvwxyz"[(value % radix) as usize]);
            value /= radix;
            if value == 0 {
                return digits;
            }
        }
    }

    fn signed(value: i64) -> Self {
        let mut digits = Self::unsigned(value.unsigned_abs(), 10);
        if value < 0 {
            digits.prepend(b'-');
        }
        digits
    }

    fn prepend(&mut self, byte: u8) {
        self.start -= 1;
        self.buffer[self.start] = byte.into();
    }

    fn text(&self) -> &[u16] {
        &self.buffer[self.start..]
    }
}

fn parse_integer(
    vm: &Vm,
    text: Option<&[u16]>,
    radix: i32,
    range: RangeInclusive<i64>,
) -> Outcome<i64> {
    let text = text.ok_or_else(|| bad_number(vm, "Cannot parse null string".into()))?;
    match radix {
        ..2 => Err(bad_number(
            vm,
            format!("radix {radix} less than Character.MIN_RADIX"),
        )),
        37.. => Err(bad_number(
            vm,
            format!("radix {radix} greater than Character.MAX_RADIX"),
        )),
        _ => integer(text, radix as u32)
            .filter(|value| range.contains(value))
            .ok_or_else(|| {
                let under = if radix == 10 {
                    String::new()
                } else {
                    format!(" under radix {radix}")
                };
                bad_number(
                    vm,
                    format!(
                        "For input string: \"{}\"{under}",
                        String::from_utf16_lossy(text)
                    ),
                )
            }),
    }
}

fn integer(text: &[u16], radix: u32) -> Option<i64> {
    let is_negative = *text.first()? == u16::from(b'-');
    let digits = &text[usize::from(is_negative || text[0] == u16::from(b'+'))..];
    let magnitude = digits.iter().try_fold(0_u64, |value, &unit| {
        value
            .checked_mul(radix.into())?
            .checked_add(unicode::digit(unit.into(), radix)?.into())
    });
    let magnitude = magnitude.filter(|_| !digits.is_empty())?;
    if is_negative {
        0_i64.checked_sub_unsigned(magnitude)
    } else {
        magnitude.try_into().ok()
    }
}

fn parse_floating<F>(
    vm: &Vm,
    text: Option<String>,
    parse: fn(&str) -> Result<F, NumberFormatError>,
) -> Outcome<F> {
    const NULL: &str = "Cannot invoke \"String.trim()\" because \"in\" is null";
    let text = text.ok_or_else(|| vm.throw("java.lang.NullPointerException", NULL))?;
    parse(&text).map_err(|error| bad_number(vm, error.to_string()))
}

fn bad_number(vm: &Vm, message: String) -> Abrupt {
    vm.throw("java.lang.NumberFormatException", message)
}
