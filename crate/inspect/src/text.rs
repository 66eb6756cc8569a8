//! Bytes as text for the page, which must be able to show what is not UTF-8.

use engine::writable::{Stock, Writable};
use picks::{Schema, Tuple};
use serde::Serialize;

/// An invalid byte travels as this private-use code point plus its value.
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
    let rest_of_character = bytes.iter().skip(SHOWN_BYTES).take(3).take_while(is_continuation).count();
    bytes.len().min(SHOWN_BYTES + rest_of_character)
}

pub fn escape(shown: &[u8], more_follows: bool) -> String {
    let mut text = String::new();
    for chunk in shown.utf8_chunks() {
        text += chunk.valid();
        text.extend(
            chunk.invalid().iter().filter_map(|&byte| char::from_u32(INVALID_BYTE_BASE + u32::from(byte))),
        );
    }
    if more_follows {
        text.push('…');
    }
    text
}

pub fn hex(bytes: &[u8]) -> String {
    let mut pairs: Vec<_> = bytes.iter().take(SHOWN_HEX_BYTES).map(|byte| format!("{byte:02x}")).collect();
    pairs.extend((bytes.len() > SHOWN_HEX_BYTES).then(|| "…".into()));
    pairs.join(" ")
}

/// A key and a value, each as its fields. A `NullWritable` has none.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Pair {
    pub key: Vec<String>,
    pub value: Vec<String>,
}

pub fn serialized_fields(schema: &Schema, bytes: &[u8]) -> Vec<String> {
    fields(&schema.read(bytes))
}

pub fn fields(writable: &dyn Writable) -> Vec<String> {
    let present = Tuple::fields_of(writable).iter().filter(|field| !field.is_null());
    present.map(field).collect()
}

fn field(field: &Stock) -> String {
    let mut bytes = Vec::new();
    field.print(&mut bytes).expect("a stock Writable prints into memory");
    show(&bytes)
}
