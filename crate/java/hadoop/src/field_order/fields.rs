//! Comparing one field of two keys, where it lies in their bytes.

use std::cmp::Ordering;

use hadoop_io::{bytes, vint};
use jdk::modified_utf8;

/// How `readFields` reads a field.
#[derive(Clone, Copy, PartialEq)]
pub enum Encoding {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    VInt,
    VLong,
    Float,
    Double,
    /// `readUTF`.
    Utf,
    Text,
}

pub struct Field {
    pub encoding: Encoding,
    /// Whether `compareTo` subtracts the two values, which gives their order unless it overflows.
    pub is_subtracted: bool,
}

impl Field {
    /// Moves past the field in both keys. `None` if `readFields` would throw, or if the ways to
    /// compare the two values could disagree.
    #[inline(always)]
    pub fn compare(&self, a: &mut &[u8], b: &mut &[u8]) -> Option<Ordering> {
        // These tests come one by one, because a jump by a table is slow.
        if self.encoding == Encoding::Text {
            Some(compare_bytes(text(a)?, text(b)?))
        } else if self.encoding == Encoding::Utf {
            compare_strings(utf(a)?, utf(b)?)
        } else if matches!(self.encoding, Encoding::Float | Encoding::Double) {
            let (a, b) = (self.fraction(a)?, self.fraction(b)?);
            // `<` and `Double.compare` disagree about NaN, and about 0.0 and -0.0.
            a.partial_cmp(&b).filter(|&order| order == a.total_cmp(&b))
        } else {
            let (a, b) = (self.integer(a)?, self.integer(b)?);
            (!self.is_subtracted || a.abs_diff(b) < 1 << 31).then(|| a.cmp(&b))
        }
    }

    /// Moves past the field, and gives a number that grows with it. `None` if `compare` could refuse
    /// this value beside another that has a rank.
    pub fn rank(&self, key: &mut &[u8]) -> Option<u64> {
        const SIGN_BIT: u64 = 1 << 63;
        match self.encoding {
            Encoding::Text => text(key).map(start_of),
            // Without NUL and surrogates, its bytes are UTF-8 and have the order of its chars.
            Encoding::Utf => utf(key)
                .filter(|it| str::from_utf8(it).is_ok() && it.iter().all(|&byte| byte < 0xf0))
                .map(start_of),
            Encoding::Float | Encoding::Double => {
                let number = self.fraction(key).filter(|it| !it.is_nan())?;
                match number.to_bits() {
                    SIGN_BIT => None,
                    bits if number < 0.0 => Some(!bits),
                    bits => Some(bits ^ SIGN_BIT),
                }
            }
            _ => {
                let number = self.integer(key)?;
                let is_safe = !self.is_subtracted || number.unsigned_abs() < 1 << 30;
                is_safe.then_some(number as u64 ^ SIGN_BIT)
            }
        }
    }

    #[inline(always)]
    fn integer(&self, key: &mut &[u8]) -> Option<i64> {
        match self.encoding {
            Encoding::Int => Some(i32::from_be_bytes(take(key)?).into()),
            Encoding::Long => Some(i64::from_be_bytes(take(key)?)),
            _ => self.rare_integer(key),
        }
    }

    #[inline(never)]
    fn rare_integer(&self, key: &mut &[u8]) -> Option<i64> {
        Some(match self.encoding {
            Encoding::Boolean => (take(key)? != [0]).into(),
            Encoding::Byte => i8::from_be_bytes(take(key)?).into(),
            Encoding::Short => i16::from_be_bytes(take(key)?).into(),
            Encoding::Char => u16::from_be_bytes(take(key)?).into(),
            Encoding::VInt => i32::try_from(variable(key)?).ok()?.into(),
            _ => variable(key)?,
        })
    }

    #[inline(always)]
    fn fraction(&self, key: &mut &[u8]) -> Option<f64> {
        Some(match self.encoding {
            Encoding::Float => f32::from_be_bytes(take(key)?).into(),
            _ => f64::from_be_bytes(take(key)?),
        })
    }
}

#[inline(always)]
fn take<const N: usize>(key: &mut &[u8]) -> Option<[u8; N]> {
    key.split_off(..N)?.try_into().ok()
}

#[inline(always)]
fn variable(key: &mut &[u8]) -> Option<i64> {
    let (number, size) = vint::decode(key)?;
    *key = &key[size..];
    Some(number)
}

#[inline(always)]
fn text<'a>(key: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = variable(key)?.try_into().ok()?;
    key.split_off(..length)
}

#[inline(always)]
fn utf<'a>(key: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u16::from_be_bytes(take(key)?);
    key.split_off(..length.into())
}

#[inline(always)]
fn start_of(text: &[u8]) -> u64 {
    bytes::word(text).swap_bytes()
}

/// Most differ in their first eight bytes.
#[inline(always)]
fn compare_bytes(a: &[u8], b: &[u8]) -> Ordering {
    let [a_start, b_start] = [a, b].map(start_of);
    match a_start.cmp(&b_start) {
        Ordering::Equal if a.len().min(b.len()) <= 8 => a.len().cmp(&b.len()),
        Ordering::Equal => a.cmp(b),
        order => order,
    }
}

#[inline(always)]
fn compare_strings(a: &[u8], b: &[u8]) -> Option<Ordering> {
    if a.is_ascii() && b.is_ascii() {
        return Some(compare_bytes(a, b));
    }
    let [a, b] = [a, b].map(|it| modified_utf8::decode_units(it).ok());
    Some(a?.cmp(&b?))
}
