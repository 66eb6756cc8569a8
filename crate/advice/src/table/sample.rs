//! A few lines of a file, to try guesses on.

use std::rc::Rc;

use engine::fs::FileSystem;
use engine::input::LineReader;
use jvm::string;
use picks::JobFile;

use super::separator::is_used_in;
use crate::trial::map_line;

const SAMPLE_LINES: usize = 12;
const MAX_LINE_BYTES: usize = 1 << 14;
pub const MAX_HEADER_LINES: usize = 5;
/// What stands in a cell that has no number.
const NO_VALUE: &str = "n/a na null none nan inf ? #n/a #value! #div/0! \\N 无";

pub struct Sample {
    pub file: Rc<str>,
    /// Without the blank ones.
    pub lines: Vec<Line>,
    /// Whether the last of them is the file's last.
    pub has_end: bool,
}

pub struct Line {
    pub text: String,
    pub start: u64,
    pub end: u64,
}

impl Sample {
    /// The first lines of a file, and the last that ends within `limit` bytes.
    pub fn read(fs: &dyn FileSystem, file: &Rc<str>, limit: u64) -> Self {
        let mut sample = Self { file: file.clone(), lines: Vec::new(), has_end: false };
        let Ok(mut reader) = LineReader::open(fs, file, 0) else { return sample };
        while matches!(reader.advance(), Ok(true)) {
            let (start, end) = (reader.start(), reader.end());
            if end > limit && (sample.lines.len() >= SAMPLE_LINES || end - limit > 1 << 16) {
                return sample;
            }
            // Bytes in another charset have their own advice, and no guess from them would be sound.
            let text = str::from_utf8(reader.text()).unwrap_or_default();
            let text = if start == 0 { text.strip_prefix('\u{feff}').unwrap_or(text) } else { text };
            if text.len() <= MAX_LINE_BYTES && !text.contains('\0') && !string::trim(text).is_empty() {
                sample.lines.truncate(SAMPLE_LINES);
                sample.lines.push(Line { text: text.into(), start, end });
            }
        }
        Self { has_end: true, ..sample }
    }

    /// How many lines at the top have only names, where every later one has a number.
    pub fn header_lines(&self) -> usize {
        let count = self.lines.iter().take_while(|line| !words(&line.text).any(is_value)).count();
        let (names, data) = self.lines.split_at(count);
        let is_header = count <= MAX_HEADER_LINES
            && data.len() > 1
            && data.iter().all(|line| words(&line.text).any(is_value))
            && names.iter().all(|line| starts_unlike(&line.text, data));
        if is_header { count } else { 0 }
    }
}

/// Whether the job makes a pair of the line, or would but for its fractions: one fault must not hide another.
pub fn emits(job: &JobFile, line: &str) -> bool {
    let whole = || map_line(job, &without_fractions(line, !is_used_in(job, ",")));
    map_line(job, line).or_else(whole).is_some_and(|pairs| pairs > 0)
}

/// Cuts `1.5` down to `1`, and with `commas` also `1,5` and `1.200,5`.
pub fn without_fractions(line: &str, commas: bool) -> String {
    let (mut whole, mut is_fraction) = (String::new(), false);
    for (at, character) in line.char_indices() {
        is_fraction = match character {
            ',' if !commas => false,
            ',' | '.' => whole.ends_with(is_digit) && line[at + 1..].starts_with(is_digit),
            _ => is_fraction && is_digit(character),
        };
        if !is_fraction {
            whole.push(character);
        }
    }
    whole
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| " \t,;|\"，；".contains(c)).filter(|word| !word.is_empty())
}

pub fn has_odd_quotes(line: &str) -> bool {
    line.bytes().filter(|&byte| byte == b'"').count() % 2 == 1
}

/// A key that comes again is no column's name.
pub fn starts_unlike(line: &str, others: &[Line]) -> bool {
    others.iter().all(|other| words(&other.text).next() != words(line).next())
}

/// A number, or a mark for the lack of one.
pub fn is_value(word: &str) -> bool {
    word.trim_start_matches(|c| "$¥￥€£(-−".contains(c)).starts_with(is_digit) || is_among(word, NO_VALUE)
}

pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| word.eq_ignore_ascii_case(known))
}

pub fn is_digit(character: char) -> bool {
    matches!(character, '0'..='9' | '０'..='９')
}
