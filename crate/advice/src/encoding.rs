//! Input that is not the UTF-8 that Hadoop takes it for. `Text.toString` turns what it cannot decode into U+FFFD,
//! so that different words decay into one key. A byte order mark is dropped only at the start of a file, and
//! anywhere else makes a key that looks like another.

use std::rc::Rc;

use engine::input::LineReader;
use picks::MapperPick;

use crate::finding::Content;
use crate::groups::Groups;
use crate::{Finding, Level, Review};

/// A file in another charset nearly always shows it early, so a large input is read only in part.
const FILE_BYTES: u64 = 1 << 20;
const TOTAL_BYTES: u64 = 4 << 20;

const MARK: &str = "\u{feff}";
const REPLACEMENT: &str = "\u{fffd}";

pub fn check(review: &mut Review, groups: Option<&Groups>) {
    let shown = review.shown;
    let (mut invalid, mut marked, mut read) = (None, None, 0);
    let chunks = shown.run.splits.iter().flat_map(|split| &split.chunks);
    for file in chunks.filter(|chunk| chunk.start == 0).map(|chunk| &chunk.file) {
        let Ok(mut lines) = LineReader::open(&*shown.fs, file, 0) else { continue };
        while lines.end() < FILE_BYTES.min(TOTAL_BYTES.saturating_sub(read))
            && matches!(lines.advance(), Ok(true))
        {
            match str::from_utf8(lines.bytes()) {
                Ok(line) if lines.start() > 0 || content(lines.bytes()) == Content::OtherCharset => {
                    let skip = if lines.start() == 0 && line.starts_with(MARK) { MARK.len() } else { 0 };
                    if line[skip..].contains(MARK) {
                        marked.get_or_insert((file, lines.start()));
                    }
                }
                _ => {
                    let looks_like =
                        if lines.start() == 0 { content(lines.bytes()) } else { Content::OtherCharset };
                    invalid.get_or_insert((file, lines.start(), looks_like));
                    break;
                }
            }
        }
        read += lines.end();
    }

    if let Some((file, offset, looks_like)) = invalid {
        let keeps_bytes = matches!(review.job.mapper, MapperPick::Lines { .. } | MapperPick::Identity { .. });
        let is_harmless =
            looks_like == Content::OtherCharset && (keeps_bytes || !may_emit(review, groups, REPLACEMENT));
        let level = if is_harmless { Level::Note } else { Level::Warning };
        report(review, level, file, offset, Finding::NotUtf8 { file: String::from(&**file), looks_like });
    }
    if let Some((file, offset)) = marked.filter(|_| may_emit(review, groups, MARK)) {
        report(review, Level::Warning, file, offset, Finding::ByteOrderMark { file: String::from(&**file) });
    }
}

fn report(review: &mut Review, level: Level, file: &Rc<str>, offset: u64, finding: Finding) {
    let record = review.line_at(file, offset);
    review.add(level, None, finding).at(record);
}

fn content(first_line: &[u8]) -> Content {
    match first_line {
        [0x1f, 0x8b, ..] => Content::Gzip,
        [b'P', b'K', 3, 4, ..] => Content::Zip,
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [_, 0, _, 0, ..] | [0, _, 0, _, ..] => Content::Utf16,
        _ => Content::OtherCharset,
    }
}

/// False only where the records are known, and none holds the character.
fn may_emit(review: &Review, groups: Option<&Groups>, character: &str) -> bool {
    let holds = |bytes: &[u8]| bytes.windows(character.len()).any(|window| window == character.as_bytes());
    let lineage = &review.shown.lineage;
    if cfg!(feature = "java")
        && review.shown.picks().is_none()
        && !lineage.steps.is_empty()
        && !lineage.truncated
        && review.shown.run.settings.reducers > 0
    {
        let pairs =
            lineage.tasks.iter().flat_map(|task| &task.pairs).filter_map(|&step| lineage.record_of(step));
        return review.shown.failure().is_some()
            || pairs.map(|(record, _)| lineage.bytes(record)).any(|(key, value)| holds(key) || holds(value));
    }
    groups.is_none_or(|groups| {
        groups.all.iter().flat_map(|group| &group.mapped).any(|pair| holds(pair.key) || holds(pair.value))
    })
}
