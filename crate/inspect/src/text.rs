//! Bytes as text for the page, which must be able to show what is not UTF-8.

use serde::Serialize;

/// An invalid byte is sent as this private-use code point plus the byte's value.
const INVALID_BYTE_BASE: u32 = 0x10_fe00;
/// No row shows more of a line or field than this.
const SHOWN_BYTES: usize = 1000;
const SHOWN_HEX_BYTES: usize = 128;

pub fn show(bytes: &[u8]) -> String {
    let shown = shown_length(bytes);
    escape(&bytes[..shown], shown < bytes.len())
}

pub fn shown_length(bytes: &[u8]) -> usize {
    let is_continuation = |byte: &&u8| *byte & 0xc0 == 0x80;
    let rest_of_character = bytes
        .iter()
        .skip(SHOWN_BYTES)
        .take(3)
        .take_while(is_continuation)
        .count();
    bytes.len().min(SHOWN_BYTES + rest_of_character)
}

pub fn escape(shown: &[u8], more_follows: bool) -> String {
    let mut text = String::new();
    for chunk in shown.utf8_chunks() {
        text += chunk.valid();
        text.extend(
            chunk
                .invalid()
                .iter()
                .filter_map(|&byte| char::from_u32(INVALID_BYTE_BASE + u32::from(byte))),
        );
    }
    if more_follows {
        text.push('…');
    }
    text
}

pub fn hex(bytes: &[u8]) -> String {
    let mut pairs: Vec<_> = bytes
        .iter()
        .take(SHOWN_HEX_BYTES)
        .map(|byte| format!("{byte:02x}"))
        .collect();
    if bytes.len() > SHOWN_HEX_BYTES {
        pairs.push("…".into());
    }
    pairs.join(" ")
}

/// A key and a value as text. For picks, each is a list of its fields. For a Java program, each is
/// the result of its `toString()`. A `NullWritable` is an empty list.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Pair {
    pub key: Vec<String>,
    pub value: Vec<String>,
    /// The name and value of each field of a Java program's bean.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub key_fields: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub value_fields: Vec<(String, String)>,
}

impl Pair {
    pub(crate) fn of(key: Vec<String>, value: Vec<String>) -> Self {
        Self {
            key,
            value,
            key_fields: Vec::new(),
            value_fields: Vec::new(),
        }
    }

    /// Whether the text is the whole key, or its first field. A space may stand for a tab.
    pub fn has_key(&self, text: &str) -> bool {
        let whole = self.key.join("\t");
        let first_field = self.key_fields.first().map(|(_, value)| value.as_str());
        let spaced = |text: &str| text.replace('\t', " ");
        first_field == Some(text)
            || whole.split('\t').next() == Some(text)
            || (whole.len() == text.len() && spaced(&whole) == spaced(text))
    }
}
