//! The input formats, all of which are Hadoop's own.

use picks::InputFormatPick;

use crate::java::Class;

pub fn class(pick: &InputFormatPick) -> Class {
    Class::hadoop(match pick {
        InputFormatPick::Text {} => "TextInputFormat",
        InputFormatPick::CombineText {} => "CombineTextInputFormat",
        InputFormatPick::NLine {} => "NLineInputFormat",
        InputFormatPick::KeyValue {} => "KeyValueTextInputFormat",
        InputFormatPick::SequenceFile { .. } => "SequenceFileInputFormat",
    })
}

/// Whether one split may hold several files.
pub fn combines(pick: &InputFormatPick) -> bool {
    *pick == InputFormatPick::CombineText {}
}
