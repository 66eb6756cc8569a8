//! Input that is not UTF-8, although Hadoop reads it as UTF-8. `Text.toString` turns what it cannot
//! decode into U+FFFD, so that different words become the same key. A byte order mark is dropped
//! only at the start of a file, and anywhere else makes a key that looks like another.

use std::rc::Rc;

use inspect::Problem;
use memchr::memmem;
use picks::{BadRecord, LineFilter, MapperPick};

use crate::blocks::Blocks;
use crate::finding::{BadBytes, Content};
use crate::{Finding, Level, Review, emitted};

const MARK: &[u8] = "\u{feff}".as_bytes();

/// Where a file first has each fault.
#[derive(Default)]
struct Faults {
    invalid: Option<(u64, Content)>,
    mark: Option<u64>,
}

/// A Java program has no picked `mapper`.
pub fn check(review: &mut Review, mapper: Option<&MapperPick>) {
    let refused = refused_file(review);
    let mut invalid = None;
    let mut marked = None;
    for file in refused.iter().chain(review.files()) {
        let faults = search(review, file);
        marked = marked.or(faults.mark.map(|offset| (file, offset)));
        invalid = invalid.or(faults.invalid.map(|found| (file, found)));
        if invalid.is_some() && (marked.is_some() || refused.is_some()) {
            break;
        }
    }

    if let Some((file, (offset, looks_like))) = invalid {
        let bytes = fate(review, mapper);
        let is_harmless = looks_like == Content::OtherCharset && bytes == BadBytes::Unread;
        let level = if is_harmless {
            Level::Note
        } else {
            Level::Warning
        };
        let record = if refused.is_some() {
            review.failed_line()
        } else {
            review.line_at(file, offset)
        };
        review
            .add(
                level,
                None,
                Finding::NotUtf8 {
                    file: String::from(&**file),
                    looks_like,
                    bytes,
                },
            )
            .at(record);
    }
    if let Some((file, offset)) = marked.filter(|_| emitted::may_hold(review.shown, MARK)) {
        let record = review.line_at(file, offset);
        review
            .add(
                Level::Warning,
                None,
                Finding::ByteOrderMark {
                    file: String::from(&**file),
                },
            )
            .at(record);
    }
}

/// The file whose invalid bytes failed the job. Another file may have some that do no harm.
fn refused_file(review: &Review) -> Option<Rc<str>> {
    let Problem::BadRecord(BadRecord::NotUtf8 { .. }) = review.shown.failure()?.problem else {
        return None;
    };
    Some(review.last_read()?.file.clone())
}

fn search(review: &Review, file: &str) -> Faults {
    let mut blocks = Blocks::of_input(&*review.shown.fs, file);
    let mut faults = Faults::default();
    while let Some((start, block)) = blocks.advance() {
        if start == 0 && content(block) != Content::OtherCharset {
            return Faults {
                invalid: Some((0, content(block))),
                mark: None,
            };
        }
        let valid =
            simdutf8::compat::from_utf8(block).map_or_else(|error| error.valid_up_to(), str::len);
        if faults.mark.is_none() {
            let mut marks = memmem::find_iter(&block[..valid], MARK).map(|at| start + at as u64);
            faults.mark = marks.find(|&offset| offset > 0);
        }
        if valid < block.len() {
            faults.invalid = Some((start + valid as u64, Content::OtherCharset));
            break;
        }
    }
    faults
}

fn content(start_of_file: &[u8]) -> Content {
    match start_of_file {
        [0x1f, 0x8b, ..] => Content::Gzip,
        [b'B', b'Z', b'h', b'1'..=b'9', ..] => Content::Bzip2,
        [b'P', b'K', 3, 4, ..] => Content::Zip,
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [_, 0, _, 0, ..] | [0, _, 0, _, ..] => Content::Utf16,
        _ => Content::OtherCharset,
    }
}

/// In GBK, Big5 and Shift_JIS, the second byte of a character can be any of these.
fn starts_with_trail_byte(separator: &str) -> bool {
    separator.starts_with(|first| matches!(first, '@'..='~'))
}

/// `fields` and `regex` fail on invalid bytes that would reach a key or a value. So where they
/// succeed, none did.
fn fate(review: &Review, mapper: Option<&MapperPick>) -> BadBytes {
    let seeks_more_than_ascii = |pattern: &String| {
        !pattern.is_ascii()
            || ["\\p", "\\P", "\\u", "\\x"]
                .iter()
                .any(|escape| pattern.contains(escape))
    };
    let (pattern, filter) = match mapper {
        Some(MapperPick::Lines { .. } | MapperPick::Identity { .. }) => return BadBytes::Copied,
        _ if !review.shown.run.succeeded() => return BadBytes::Replaced,
        Some(MapperPick::Fields {
            separator: Some(separator),
            ..
        }) if starts_with_trail_byte(separator) => {
            return BadBytes::MayHoldSeparator;
        }
        Some(MapperPick::Fields { filter, .. }) => (None, filter),
        Some(MapperPick::Regex {
            pattern, filter, ..
        }) => (Some(pattern), filter),
        Some(MapperPick::Words { .. }) | None => return BadBytes::Replaced,
    };
    let filter = filter
        .as_ref()
        .map(|(LineFilter::Keep { pattern } | LineFilter::Drop { pattern })| pattern);
    if pattern.into_iter().chain(filter).any(seeks_more_than_ascii) {
        BadBytes::Unmatched
    } else {
        BadBytes::Unread
    }
}
