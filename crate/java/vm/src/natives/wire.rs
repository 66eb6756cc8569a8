//! `shufflescope.Wire`: the loops over bytes that streams and readers spend their time in.

use std::ops::Range;

use jdk::modified_utf8;

use crate::charset::Encoding;
use crate::machine::{Array, Native, Outcome, Ref, Vm};
use crate::natives;

pub const WIRE: &[Native] = natives!(
    "shufflescope.Wire",
    (
        "public static String decodeUtf8(byte[] bytes, int offset, int length)",
        |env, bytes: &Array<u8>, offset: i32, length: i32| {
            let bytes = bytes.borrow();
            env.vm.reserve(length.max(0) as usize * size_of::<u16>())?;
            let bytes = &bytes[within(env.vm, &bytes, offset, length)?];
            Ok(env
                .vm
                .ascii_string(bytes)
                .unwrap_or_else(|| env.vm.string(Encoding::Utf8.decode(bytes))))
        }
    ),
    // With two bytes of length in front, which mean nothing if there are more than 65,535 others.
    (
        "public static byte[] encodeModifiedUtf8(String text)",
        |env, text: &[u16]| {
            env.vm.reserve(size_of_val(text))?;
            let mut bytes = vec![0; 2];
            modified_utf8::encode_units(text.iter().copied(), &mut bytes);
            let length = (bytes.len() - 2) as u16;
            bytes[..2].copy_from_slice(&length.to_be_bytes());
            Ok(bytes)
        }
    ),
    (
        "public static String decodeModifiedUtf8(byte[] bytes, int offset, int length) \
         throws java.io.IOException",
        |env, bytes: &Array<u8>, offset: i32, length: i32| {
            let bytes = bytes.borrow();
            let bytes = &bytes[within(env.vm, &bytes, offset, length)?];
            env.vm
                .ascii_string(bytes)
                .map_or_else(|| decode_modified_utf8(env.vm, bytes), Ok)
        }
    ),
    // The difference of the first two bytes that differ, unsigned, or else that of the lengths.
    (
        "public static int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2)",
        |env, b1: &Array<u8>, s1: i32, l1: i32, b2: &Array<u8>, s2: i32, l2: i32| {
            let b1 = b1.borrow();
            let b2 = b2.borrow();
            let shared = l1.min(l2);
            let pairs = b1[within(env.vm, &b1, s1, shared)?]
                .iter()
                .zip(&b2[within(env.vm, &b2, s2, shared)?]);
            let difference = pairs
                .map(|(&a, &b)| i32::from(a) - i32::from(b))
                .find(|&by| by != 0);
            Ok(difference.unwrap_or(l1.wrapping_sub(l2)))
        }
    ),
    // The first CR or LF from `from` on, or else `to`.
    (
        "public static int findLineEnd(byte[] bytes, int from, int to)",
        |env, bytes: &Array<u8>, from: i32, to: i32| {
            let bytes = bytes.borrow();
            let part = &bytes[within(env.vm, &bytes, from, to.saturating_sub(from))?];
            Ok(part
                .iter()
                .position(|byte| matches!(byte, b'\n' | b'\r'))
                .map_or(to, |offset| from + offset as i32))
        }
    ),
);

/// Checks a range of an array, and fails as a loop over those indexes would.
#[inline]
pub fn within(vm: &Vm, bytes: &[u8], offset: i32, length: i32) -> Outcome<Range<usize>> {
    match usize::try_from(offset) {
        _ if length <= 0 => Ok(0..0),
        Ok(start) if start + length as usize <= bytes.len() => Ok(start..start + length as usize),
        Ok(start) => Err(vm.out_of_bounds(start.max(bytes.len()) as i32, bytes.len())),
        Err(_) => Err(vm.out_of_bounds(offset, bytes.len())),
    }
}

fn decode_modified_utf8(vm: &Vm, bytes: &[u8]) -> Outcome<Ref> {
    match modified_utf8::decode_units(bytes) {
        Ok(text) => Ok(vm.string(text)),
        Err(malformed) => Err(vm.throw("java.io.UTFDataFormatException", malformed.to_string())),
    }
}
