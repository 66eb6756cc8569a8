//! The input formats, all of which are Hadoop's own.

use picks::{FieldType, InputFormatPick, PairSchema, Schema};

use crate::java::Class;

pub fn class(pick: &InputFormatPick) -> Class {
    Class::hadoop(match pick {
        InputFormatPick::Text {} => "TextInputFormat",
        InputFormatPick::CombineText {} => "CombineTextInputFormat",
        InputFormatPick::NLine {} => "NLineInputFormat",
        InputFormatPick::KeyValue {} => "KeyValueTextInputFormat",
    })
}

/// The types that the mapper is given.
pub fn schema(pick: &InputFormatPick) -> PairSchema {
    let key = if *pick == (InputFormatPick::KeyValue {}) { FieldType::Text } else { FieldType::Long };
    PairSchema { key: Schema(vec![key]), value: Schema(vec![FieldType::Text]) }
}

/// Whether one split may hold several files.
pub fn combines(pick: &InputFormatPick) -> bool {
    *pick == InputFormatPick::CombineText {}
}
