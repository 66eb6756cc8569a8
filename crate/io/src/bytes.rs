//! Copying and reading a few bytes at a time.
//!
//! In wasm, a copy or a comparison of unknown length is a call, which costs more than everything else
//! that happens to a short record.

pub use jdk::copy;

const SHORT: usize = 16;

#[inline(always)]
pub fn append(to: &mut Vec<u8>, from: &[u8]) {
    if from.len() > SHORT {
        return to.extend_from_slice(from);
    }
    let start = to.len();
    to.extend_from_slice(&[0; SHORT]);
    to.truncate(start + from.len());
    copy(&mut to[start..], from);
}

#[inline(always)]
pub fn replace(old: &mut Vec<u8>, new: &[u8]) {
    if old.len() == new.len() {
        return copy(old, new);
    }
    old.clear();
    append(old, new);
}

/// Up to eight bytes from the front, little-endian and padded with zeros.
#[inline(always)]
pub fn word(bytes: &[u8]) -> u64 {
    if let Some(whole) = bytes.first_chunk() {
        return u64::from_le_bytes(*whole);
    }
    match bytes.first_chunk().zip(bytes.last_chunk()) {
        Some((&low, &high)) => {
            u64::from(u32::from_le_bytes(low))
                | u64::from(u32::from_le_bytes(high)) << (8 * (bytes.len() - 4))
        }
        None => bytes
            .iter()
            .rfold(0, |word, &byte| word << 8 | u64::from(byte)),
    }
}

/// `a == b`.
#[inline(always)]
pub fn same(a: &[u8], b: &[u8]) -> bool {
    let last_word = |bytes: &[u8]| word(&bytes[bytes.len() - 8..]);
    match a.len() {
        length if length != b.len() || word(a) != word(b) => false,
        0..=8 => true,
        9..=SHORT => last_word(a) == last_word(b),
        _ => a == b,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_agrees_with_the_plain_way_at_every_length() {
        for length in 0..40 {
            let from: Vec<u8> = (200..200 + length).collect();
            let mut to = vec![7];
            append(&mut to, &from);
            assert_eq!(to, [&[7], &from[..]].concat());

            let padded = [&from[..], &[0; 8]].concat();
            assert_eq!(
                word(&from),
                u64::from_le_bytes(*padded.first_chunk().unwrap())
            );

            assert!(same(&from, &to[1..]) && !same(&from, &padded[..from.len() + 1]));
            for at in 0..from.len() {
                let mut other = from.clone();
                other[at] = 0;
                assert!(!same(&from, &other));
            }
        }
    }
}
