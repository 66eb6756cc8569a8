//! `Charset`'s two conversions.

use crate::library::charset::Encoding;
use crate::run::{Array, natives};

natives! { "java.nio.charset.Charset":
    "private static byte[] encode(int encoding, String text)" =>
        |_, encoding: i32, text: &[u16]| Ok(Encoding::ALL[encoding as usize].encode(text)),
    // The caller has checked the bounds.
    "private static String decode(int encoding, byte[] bytes, int offset, int length)" =>
        |_, encoding: i32, bytes: &Array<u8>, offset: i32, length: i32| {
            Ok(Encoding::ALL[encoding as usize].decode(&bytes.borrow()[offset as usize..][..length as usize]))
        },
}
