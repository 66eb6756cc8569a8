//! The body of `DataOutput.writeUTF` and `DataInput.readUTF`, without the two-byte length before it.
//!
//! It differs from UTF-8 in two ways: U+0000 is `C0 80`, and a character past U+FFFF is its two UTF-16
//! surrogates, at three bytes each.

use std::borrow::Cow;

/// The bytes that `writeUTF` writes. Its limit of 65,535 is for the caller to check.
pub fn encode(text: &str) -> Cow<'_, [u8]> {
    if !text.bytes().any(|byte| byte == 0 || opens_four_bytes(byte)) {
        return Cow::Borrowed(text.as_bytes());
    }
    let continuation = |bits: u16| 0x80 | (bits & 0x3F) as u8;
    let mut bytes = Vec::with_capacity(text.len() + 2);
    for unit in text.encode_utf16() {
        match unit {
            0x01..=0x7F => bytes.push(unit as u8),
            0 | 0x80..=0x7FF => bytes.extend([0xC0 | (unit >> 6) as u8, continuation(unit)]),
            _ => bytes.extend([0xE0 | (unit >> 12) as u8, continuation(unit >> 6), continuation(unit)]),
        }
    }
    Cow::Owned(bytes)
}

/// The string that `readUTF` returns, or `None` where it throws `UTFDataFormatException`.
///
/// Like Java, this takes overlong forms and a plain zero byte. An unpaired surrogate, which a `str` cannot hold,
/// becomes the `?` that Java writes for it in UTF-8.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    if let Ok(text) = str::from_utf8(bytes) {
        return (!text.bytes().any(opens_four_bytes)).then_some(Cow::Borrowed(text));
    }
    let continuation = |byte: &u8| (byte & 0xC0 == 0x80).then_some(u16::from(byte & 0x3F));
    let mut units = Vec::with_capacity(bytes.len());
    let mut rest = bytes.iter();
    while let Some(&first) = rest.next() {
        let (payload, continuations) = match first {
            0x00..=0x7F => (first, 0),
            0xC0..=0xDF => (first & 0x1F, 1),
            0xE0..=0xEF => (first & 0x0F, 2),
            _ => return None,
        };
        let mut unit = u16::from(payload);
        for _ in 0..continuations {
            unit = unit << 6 | continuation(rest.next()?)?;
        }
        units.push(unit);
    }
    Some(char::decode_utf16(units).map(|decoded| decoded.unwrap_or('?')).collect())
}

fn opens_four_bytes(byte: u8) -> bool {
    byte >= 0xF0
}
