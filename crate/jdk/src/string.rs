//! `java.lang.String` and its helpers, over `str`.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::ops::Range;

pub use crate::tokens::tokens;
use crate::unicode;

/// `String.split` of a text of `length` units. `next` finds the next delimiter from an index on, and
/// `part` makes a part of its range.
pub fn split<Part, Error>(
    length: usize,
    limit: i32,
    mut next: impl FnMut(usize) -> Result<Option<Range<usize>>, Error>,
    part: impl Fn(Range<usize>) -> Part,
) -> Result<Vec<Part>, Error> {
    let mut parts = Vec::new();
    let mut up_to_last_filled = 0;
    let (mut start, mut from) = (0, 0);
    while from <= length
        && parts.len() as i32 + 1 != limit
        && let Some(delimiter) = next(from)?
    {
        // An empty match at the very start makes no empty first part.
        if delimiter.end > 0 {
            parts.push(part(start..delimiter.start));
        }
        if start < delimiter.start {
            up_to_last_filled = parts.len();
        }
        start = delimiter.end;
        from = start + usize::from(delimiter.is_empty());
    }
    if limit == 0 && start > 0 && start == length {
        parts.truncate(up_to_last_filled);
    } else {
        parts.push(part(start..length));
    }
    Ok(parts)
}

/// What Hadoop's `Text.toString` makes of these bytes: UTF-8, with one U+FFFD for each malformed
/// sequence.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Cow::Borrowed(text);
    }
    let mut text = String::with_capacity(bytes.len());
    let mut rest = bytes;
    while let Some(chunk) = rest.utf8_chunks().next() {
        text.push_str(chunk.valid());
        rest = &rest[chunk.valid().len()..];
        let malformed_len = match rest {
            [] => break,
            // An encoded surrogate, whole or cut short, is one error to Java. To Rust, each of its
            // bytes is.
            [0xED, 0xA0..=0xBF, 0x80..=0xBF, ..] => 3,
            [0xED, 0xA0..=0xBF, ..] => 2,
            _ => chunk.invalid().len(),
        };
        text.push(char::REPLACEMENT_CHARACTER);
        rest = &rest[malformed_len..];
    }
    Cow::Owned(text)
}

/// `String.hashCode`.
pub fn hash_code(text: &str) -> i32 {
    text.encode_utf16().fold(0, |hash, unit| {
        hash.wrapping_mul(31).wrapping_add(unit.into())
    })
}

/// `String.compareTo`, which orders by UTF-16 unit.
pub fn compare(left: &str, right: &str) -> Ordering {
    // That is UTF-8's order too, except that U+E000 to U+FFFF, which start with EE or EF, follow
    // the surrogates and so every four-byte character.
    let rank = |byte: u8| {
        if matches!(byte, 0xEE | 0xEF) {
            byte + 0x10
        } else {
            byte
        }
    };
    match left.bytes().zip(right.bytes()).find(|(a, b)| a != b) {
        Some((a, b)) => rank(a).cmp(&rank(b)),
        None => left.len().cmp(&right.len()),
    }
}

/// `String.compareToIgnoreCase`. Unlike `compareTo`, in JDK 17 it orders by code point.
pub fn compare_ignore_case(left: &str, right: &str) -> Ordering {
    left.chars()
        .map(unicode::fold_case)
        .cmp(right.chars().map(unicode::fold_case))
}

/// `String.trim`, which strips every character up to U+0020 and no other kind of space.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c| c <= ' ')
}
