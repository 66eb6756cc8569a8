//! The arithmetic under `BigInteger`.

use num_bigint::{BigInt, Sign};

use crate::machine::{Array, FromValue, IntoValue, Native, Outcome, Value, Vm};
use crate::{natives, unicode};

/// One operation on more bits than this would block the page for many seconds.
const MAX_BITS: u64 = 1 << 24;

pub const BIG_INTEGER: &[Native] = natives!(
    "java.math.BigInteger",
    (
        "private static Object fromLong(long value)",
        |_, value: i64| Ok(BigInt::from(value))
    ),
    (
        "private static Object fromBytes(byte[] bytes, boolean isSigned)",
        |_, bytes: &Array<u8>, is_signed: bool| {
            let bytes = bytes.borrow();
            Ok(if is_signed {
                BigInt::from_signed_bytes_be(&bytes)
            } else {
                BigInt::from_bytes_be(Sign::Plus, &bytes)
            })
        }
    ),
    // Returns null if any character is not a digit.
    (
        "private static Object parse(String digits, int radix)",
        |_, digits: &[u16], radix: i32| {
            let digit =
                |&unit: &u16| unicode::digit(unit.into(), radix as u32).map(|digit| digit as u8);
            let digits: Option<Vec<u8>> = digits.iter().map(digit).collect();
            Ok(digits.and_then(|digits| BigInt::from_radix_be(Sign::Plus, &digits, radix as u32)))
        }
    ),
    (
        "private static String print(Object a, int radix)",
        |_, a: &BigInt, radix: i32| Ok(a.to_str_radix(radix as u32))
    ),
    (
        "private static byte[] toBytes(Object a)",
        |_, a: &BigInt| Ok(a.to_signed_bytes_be())
    ),
    ("private static int bits(Object a)", |_, a: &BigInt| {
        Ok(a.bits() as i32)
    }),
    ("private static long lowBits(Object a)", |_, a: &BigInt| {
        let low = a.iter_u64_digits().next().unwrap_or(0) as i64;
        Ok(if a.sign() == Sign::Minus {
            low.wrapping_neg()
        } else {
            low
        })
    }),
    (
        "private static int compare(Object a, Object b)",
        |_, a: &BigInt, b: &BigInt| Ok(a.cmp(b) as i32)
    ),
    (
        "private static Object shift(Object a, long left)",
        |env, a: &BigInt, left: i64| {
            allow(env.vm, a.bits().saturating_add_signed(left))?;
            Ok(if left < 0 {
                a >> left.unsigned_abs()
            } else {
                a << left.unsigned_abs()
            })
        }
    ),
    (
        "private static Object power(Object a, int exponent)",
        |env, a: &BigInt, exponent: i32| {
            allow(env.vm, a.bits().saturating_sub(1) * exponent as u64)?;
            Ok(a.pow(exponent as u32))
        }
    ),
    (
        "private static Object combine(char operator, Object a, Object b)",
        |env, operator: u16, a: &BigInt, b: &BigInt| combine(env.vm, operator as u8, a, b)
    ),
);

fn combine(vm: &Vm, operator: u8, a: &BigInt, b: &BigInt) -> Outcome<BigInt> {
    Ok(match operator {
        b'+' => a + b,
        b'-' => a - b,
        b'*' => allow(vm, a.bits() + b.bits()).map(|()| a * b)?,
        b'/' | b'%' if b.sign() == Sign::NoSign => {
            return Err(vm.throw("java.lang.ArithmeticException", "BigInteger divide by zero"));
        }
        b'/' => a / b,
        b'%' => a % b,
        b'&' => a & b,
        b'|' => a | b,
        _ => a ^ b,
    })
}

fn allow(vm: &Vm, bits: u64) -> Outcome<()> {
    if bits > MAX_BITS {
        Err(vm.unsupported(format!("numbers of more than {MAX_BITS} bits")))
    } else {
        Ok(())
    }
}

impl<'a> FromValue<'a> for &'a BigInt {
    fn from_value(value: &'a Value, vm: &Vm) -> Outcome<Self> {
        value
            .object()
            .and_then(|number| number.opaque())
            .ok_or_else(|| vm.null_pointer())
    }
}

impl IntoValue for BigInt {
    fn into_value(self, vm: &Vm) -> Value {
        let bytes = size_of::<Self>() + self.bits() as usize / 8;
        vm.opaque(self, bytes).into()
    }
}
