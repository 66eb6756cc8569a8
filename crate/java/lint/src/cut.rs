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
    let pattern = Pattern::compile(regex).ok()?;
    let mut matches = pattern.find_all(&haystack);
    let next = |_| (matches.next().transpose()).map(|found| found?.range(0));
    let piece = |range| haystack.substring(range).into_owned();
    jdk::string::split(text.encode_utf16().count(), limit, next, piece).ok()
}
