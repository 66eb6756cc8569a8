//! Source files, and places in them.

use std::fmt;

use serde::Serialize;

use crate::leak;

pub struct SourceFile {
    pub name: String,
    pub text: &'static str,
    /// Whether it belongs to the library. Library code may use internal classes, and no message
    /// points into it.
    pub is_library: bool,
    /// Generated code is placed in a copy of the file that asked for it, which has this set.
    pub is_generated: bool,
}

impl SourceFile {
    pub(crate) fn new(name: String, text: &'static str, is_library: bool) -> &'static Self {
        leak(Self {
            name,
            text,
            is_library,
            is_generated: false,
        })
    }

    /// The names of its folders, and then its own.
    pub(crate) fn path(&self) -> Vec<&str> {
        self.name.split(['/', '\\']).collect()
    }
}

/// A range of bytes.
#[derive(Clone, Copy)]
pub struct Span {
    pub file: &'static SourceFile,
    pub start: u32,
    pub end: u32,
}

/// A span as an editor wants it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Location {
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// In UTF-16 units from the start of the file.
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn to(self, last: Self) -> Self {
        Self {
            end: last.end.max(self.start),
            ..self
        }
    }

    /// The same place, for code that is generated there.
    pub(crate) fn generated(self) -> Self {
        let file = leak(SourceFile {
            name: self.file.name.clone(),
            is_generated: true,
            ..*self.file
        });
        Self { file, ..self }
    }

    pub fn is_generated(self) -> bool {
        self.file.is_generated
    }

    pub fn text(self) -> &'static str {
        &self.file.text[self.start as usize..self.end as usize]
    }

    pub fn line(self) -> usize {
        1 + self.before().bytes().filter(|&byte| byte == b'\n').count()
    }

    /// The empty place at the start of its line.
    pub fn line_start(self) -> Self {
        let start = self
            .before()
            .rfind('\n')
            .map_or(0, |newline| newline as u32 + 1);
        Self {
            start,
            end: start,
            ..self
        }
    }

    /// The indentation of its line.
    pub fn indent(self) -> &'static str {
        self.line_start()
            .to(self)
            .text()
            .split(|c: char| !c.is_whitespace())
            .next()
            .unwrap_or_default()
    }

    /// Extends the span over `mark`, if that is the next character apart from spaces.
    pub fn through(self, mark: char) -> Self {
        let rest = self.file.text[self.end as usize..]
            .trim_start()
            .strip_prefix(mark);
        rest.map_or(self, |rest| Self {
            end: (self.file.text.len() - rest.len()) as u32,
            ..self
        })
    }

    /// Whether it surely follows another statement, or a brace.
    pub fn starts_a_statement(self) -> bool {
        let lines = self
            .before()
            .lines()
            .rev()
            .map(|line| line.split("//").next().unwrap_or(line).trim_end());
        lines
            .into_iter()
            .find(|line| !line.is_empty())
            .is_some_and(|line| line.ends_with([';', '{', '}']))
    }

    pub fn contains(self, other: Self) -> bool {
        std::ptr::eq(self.file, other.file) && self.start <= other.start && other.end <= self.end
    }

    pub fn location(self) -> Location {
        let start = self.before().encode_utf16().count();
        let end = start + self.text().encode_utf16().count();
        Location {
            file: self.file.name.clone(),
            line: self.line(),
            start,
            end,
        }
    }

    fn before(self) -> &'static str {
        &self.file.text[..self.start as usize]
    }
}

impl PartialEq for Span {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.file, other.file) && (self.start, self.end) == (other.start, other.end)
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file.name, self.line())
    }
}
