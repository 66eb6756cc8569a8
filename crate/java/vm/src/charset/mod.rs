//! Text to bytes and back. As in `String`, what cannot be encoded becomes `?` and what cannot be
//! decoded U+FFFD.

mod chinese;

use self::chinese::Chinese;
use super::unicode;

const REPLACEMENT: u16 = 0xFFFD;
const BYTE_ORDER_MARK: u16 = 0xFEFF;

#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    /// One byte for each code point, up to this one.
    OneByte(u8),
    Utf16Be,
    Utf16Le,
    /// Big-endian, unless a byte order mark says otherwise.
    Utf16,
    Chinese(Chinese),
}

impl Encoding {
    /// `Charset.java` numbers them in this order.
    pub const ALL: [Self; 9] = [
        Self::Utf8,
        Self::OneByte(0xFF),
        Self::OneByte(0x7F),
        Self::Utf16Be,
        Self::Utf16Le,
        Self::Utf16,
        Self::Chinese(Chinese::Gb2312),
        Self::Chinese(Chinese::Gbk),
        Self::Chinese(Chinese::Gb18030),
    ];

    pub fn encode(self, text: &[u16]) -> Vec<u8> {
        let chars = || char::decode_utf16(text.iter().copied());
        let units = || {
            chars()
                .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
                .collect::<String>()
        };
        match self {
            Self::Utf16Be => units().encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Utf16Le => units().encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16 if !text.is_empty() => {
                Self::Utf16Be.encode(&[&[BYTE_ORDER_MARK], text].concat())
            }
            Self::OneByte(last) => unicode::code_points(text)
                .map(|code| {
                    if code <= last.into() {
                        code as u8
                    } else {
                        b'?'
                    }
                })
                .collect(),
            _ if let Some(bytes) = ascii(text) => bytes.collect(),
            Self::Chinese(chinese) => chinese.encode(chars().map(|c| c.unwrap_or('?'))),
            Self::Utf8 | Self::Utf16 => chars()
                .map(|c| c.unwrap_or('?'))
                .collect::<String>()
                .into_bytes(),
        }
    }

    pub fn decode(self, bytes: &[u8]) -> Vec<u16> {
        match (self, bytes) {
            (Self::Utf16, [0xFF, 0xFE, rest @ ..]) => decode_utf16(rest, u16::from_le_bytes),
            (Self::Utf16, [0xFE, 0xFF, rest @ ..]) => decode_utf16(rest, u16::from_be_bytes),
            (Self::Utf16 | Self::Utf16Be, _) => decode_utf16(bytes, u16::from_be_bytes),
            (Self::Utf16Le, _) => decode_utf16(bytes, u16::from_le_bytes),
            _ if bytes.is_ascii() => bytes.iter().map(|&byte| byte.into()).collect(),
            (Self::OneByte(last), _) => bytes
                .iter()
                .map(|&byte| {
                    if byte <= last {
                        byte.into()
                    } else {
                        REPLACEMENT
                    }
                })
                .collect(),
            (Self::Utf8, _) => jdk::string::decode(bytes).encode_utf16().collect(),
            (Self::Chinese(chinese), _) => chinese.decode(bytes),
        }
    }
}

/// The bytes of text that is all ASCII.
#[inline]
pub fn ascii(text: &[u16]) -> Option<impl ExactSizeIterator<Item = u8>> {
    text.iter()
        .all(|&unit| unit < 0x80)
        .then(|| text.iter().map(|&unit| unit as u8))
}

/// An unpaired surrogate becomes U+FFFD.
pub fn to_rust_string(text: &[u16]) -> String {
    match ascii(text) {
        Some(bytes) => String::from_utf8(bytes.collect()).expect("ASCII is UTF-8"),
        None => String::from_utf16_lossy(text),
    }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Vec<u16> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut units = pairs.iter().copied().map(unit);
    let mut text = Vec::with_capacity(pairs.len());
    while let Some(first) = units.next() {
        match first {
            // A high surrogate consumes the next unit, even if that is not a low surrogate.
            0xD800..0xDC00 => match units.next() {
                Some(low @ 0xDC00..0xE000) => text.extend([first, low]),
                Some(_) => text.push(REPLACEMENT),
                None => return [text, vec![REPLACEMENT]].concat(),
            },
            0xDC00..0xE000 => text.push(REPLACEMENT),
            _ => text.push(first),
        }
    }
    text.extend(odd_byte.iter().map(|_| REPLACEMENT));
    text
}
