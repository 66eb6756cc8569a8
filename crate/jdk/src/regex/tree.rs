//! A parsed pattern. Flags are already applied, so a node means the same wherever it stands.

use super::char_set::CharSet;

/// The characters at which `.` stops, and by which `^` and `$` find lines.
pub const LINE_TERMINATORS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

pub enum Node {
    /// One character of the set.
    Char(CharSet),
    /// `\R`
    LineBreak,
    Anchor {
        anchor: Anchor,
        /// Under `(?d)`, only `\n` ends a line.
        has_unix_lines: bool,
    },
    /// Captures are numbered by the order in which they open.
    Capture(Box<Node>),
    Sequence(Vec<Node>),
    Alternatives(Vec<Node>),
    Repeat(Box<Node>, Quantifier),
    Look {
        is_behind: bool,
        is_negated: bool,
        body: Box<Node>,
    },
    /// `(?>…)`
    Atomic(Box<Node>),
    Backreference {
        group: usize,
        case: Case,
    },
    /// `\G`
    PreviousEnd,
    /// `\b` or `\B` under `(?U)`.
    Boundary {
        word: CharSet,
        is_negated: bool,
    },
}

#[derive(Clone, Copy)]
pub enum Case {
    Exact,
    IgnoredInAscii,
    Ignored,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Start(Start),
    End(End),
    /// `\b`
    WordBoundary,
    /// `\B`
    NotWordBoundary,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// `^` and `\A`
    Text,
    /// `(?m)^`
    Line,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    /// `\z`
    Text,
    /// `$` and `\Z`, which also hold before a line terminator that ends the text.
    LastLine,
    /// `(?m)$`
    Line,
}

#[derive(Clone, Copy)]
pub struct Quantifier {
    pub min: u32,
    /// `None` is no limit.
    pub max: Option<u32>,
    pub greed: Greed,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Greed {
    Greedy,
    Lazy,
    Possessive,
}

impl Node {
    pub fn children(&self) -> &[Node] {
        match self {
            Self::Capture(child)
            | Self::Repeat(child, _)
            | Self::Look { body: child, .. }
            | Self::Atomic(child) => std::slice::from_ref(child),
            Self::Sequence(children) | Self::Alternatives(children) => children,
            Self::Char(_)
            | Self::LineBreak
            | Self::Anchor { .. }
            | Self::Backreference { .. }
            | Self::PreviousEnd
            | Self::Boundary { .. } => &[],
        }
    }

    /// This node and all below it.
    pub fn descendants(&self) -> impl Iterator<Item = &Node> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let node = pending.pop()?;
            pending.extend(node.children());
            Some(node)
        })
    }

    /// Whether it was written in plain or capturing parentheses.
    pub fn is_group(&self) -> bool {
        matches!(
            self,
            Self::Capture(_) | Self::Sequence(_) | Self::Alternatives(_)
        )
    }

    /// Whether it might match without taking a character.
    pub fn can_be_empty(&self) -> bool {
        match self {
            Self::Char(_) | Self::LineBreak => false,
            Self::Look { .. } => true,
            Self::Repeat(_, quantifier) if quantifier.min == 0 => true,
            Self::Alternatives(children) => children.iter().any(Self::can_be_empty),
            _ => self.children().iter().all(Self::can_be_empty),
        }
    }

    /// Whether it has no alternatives and no ranges of counts. Java repeats such a group in a
    /// simpler way, which never goes back into an iteration and treats captures differently.
    pub fn is_rigid(&self) -> bool {
        match self {
            Self::Alternatives(_) => false,
            Self::Repeat(_, quantifier) if quantifier.max != Some(quantifier.min) => false,
            Self::Look { .. } => true,
            _ => self.children().iter().all(Self::is_rigid),
        }
    }
}
