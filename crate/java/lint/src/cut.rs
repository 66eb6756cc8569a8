//! What `String.split` makes of a line.

use jdk::regex::{Haystack, Pattern};
use serde::Serialize;

const SHOWN_PIECES: usize = 8;
const SHOWN_CHARS: usize = 40;

/// A split as the advice quotes it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Cut {
    /// The call, from its name on.
    pub call: String,
    /// The first few, each cut to a length that suits a sentence.
    pub pieces: Vec<String>,
    pub count: usize,
}

impl Cut {
    pub(crate) fn new(call: String, pieces: &[String]) -> Self {
        Self {
            call,
            pieces: pieces
                .iter()
                .take(SHOWN_PIECES)
                .map(|it| clip(it))
                .collect(),
            count: pieces.len(),
        }
    }
}

/// Cuts a text to a length that suits a sentence.
pub fn clip(text: &str) -> String {
    match text.char_indices().nth(SHOWN_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// `text.split(regex, limit)`. `None` if Java would throw, or the search takes too long.
pub fn split(text: &str, regex: &str, limit: i32) -> Option<Vec<String>> {
    let haystack = Haystack::new(text);
    let mut pieces = Vec::new();
    let mut start = 0;
    for found in Pattern::compile(regex).ok()?.find_all(&haystack) {
        let separator = found.ok()?.range(0)?;
        if pieces.len() as i32 + 1 == limit {
            break;
        }
        // An empty match at the very start makes no empty first piece.
        if separator.end > 0 {
            pieces.push(haystack.substring(start..separator.start).into_owned());
        }
        start = separator.end;
    }
    pieces.push(
        haystack
            .substring(start..text.encode_utf16().count())
            .into_owned(),
    );
    if limit == 0 && start > 0 {
        while pieces.pop_if(|piece| piece.is_empty()).is_some() {}
    }
    Some(pieces)
}
