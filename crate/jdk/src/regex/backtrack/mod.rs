//! Matching by backtracking over UTF-16, which tries the choices in the same order as the JDK.
//!
//! The tree is compiled to a flat list of [`Op`]s. The choices that are still open are kept on the
//! heap, so no text can overflow the stack.

mod anchors;
mod compile;
mod failures;
mod machine;
mod run;

use std::ops::Range;

use self::failures::OpenLoop;
use self::run::FailedEnds;
use super::char_set::CharSet;
use super::lengths::Lengths;
use super::parse::{self, Flags};
use super::tree::{Anchor, Case, Greed};
use super::{PatternError, Runaway};

/// The steps that any text may take, however short it is. They take a few seconds.
const BASE_STEPS: u64 = 100_000_000;
/// The further steps for each character of the text, and for each op at each character.
const STEPS_PER_CHARACTER: u64 = 100;
const STEPS_PER_OP: u64 = 4;
/// These take less than a millisecond.
const SLICE_STEPS: u64 = 1 << 16;

pub struct Program {
    ops: Vec<Op>,
    /// Each group's start and end come first, from group 0.
    register_count: usize,
    names: Vec<Option<String>>,
    skips_pairs: bool,
}

#[derive(Clone, Copy)]
pub struct Search<'t> {
    /// The matcher's region.
    pub text: &'t [u16],
    pub from: usize,
    /// For `\G`.
    pub previous_end: usize,
    pub must_start_at_from: bool,
    pub must_reach_end: bool,
}

impl<'t> Search<'t> {
    /// `Matcher.find(from)`.
    pub fn of(text: &'t [u16], from: usize) -> Self {
        Self {
            text,
            from,
            previous_end: from,
            must_start_at_from: false,
            must_reach_end: false,
        }
    }
}

/// What each group matched, from group 0.
pub type Groups = Vec<Option<Range<usize>>>;

impl Program {
    /// `Pattern.compile`.
    pub fn compile(pattern: &str, flags: u32) -> Result<Self, PatternError> {
        parse::parse(pattern, Flags(flags)).map(compile::compile)
    }

    /// What every match starts with, if that is plain to see. A search skips all other characters.
    fn first_class(&self) -> Option<&Class> {
        match self.ops.iter().find(|op| !matches!(op, Op::Mark(_)))? {
            Op::Char(class)
            | Op::Run(Run {
                class, min: 1.., ..
            }) => Some(class),
            _ => None,
        }
    }

    pub fn group_count(&self) -> usize {
        self.names.len()
    }

    pub fn group_named(&self, name: &str) -> Option<usize> {
        let index = self
            .names
            .iter()
            .position(|it| it.as_deref() == Some(name))?;
        Some(index + 1)
    }

    /// One search of any length. After each slice of its steps it asks whether it `may_go_on`.
    pub fn search_while(
        &self,
        search: Search,
        may_go_on: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Groups>, Runaway> {
        let mut steps_left = SLICE_STEPS;
        let mut more_steps = || if may_go_on() { SLICE_STEPS } else { 0 };
        machine::search(self, search, &mut steps_left, &mut more_steps)
    }

    /// One search, which subtracts its steps from `steps_left`.
    pub fn search_within(
        &self,
        search: Search,
        steps_left: &mut u64,
    ) -> Result<Option<Groups>, Runaway> {
        machine::search(self, search, steps_left, &mut || 0)
    }

    /// A limit for all the searches in a text. It grows with the text and the pattern, so that a
    /// pattern that takes linear time stays below it.
    pub fn step_limit(&self, text_length: usize) -> u64 {
        let per_character = STEPS_PER_CHARACTER + STEPS_PER_OP * self.ops.len() as u64;
        BASE_STEPS + per_character * text_length as u64
    }
}

/// An index into the ops.
type Label = usize;
/// Holds a position or a count.
type Register = usize;

enum Op {
    Char(Class),
    Run(Run),
    Assert(Assertion),
    Backreference {
        group: usize,
        case: Case,
    },
    /// Continues with the next op, and jumps to the label if that fails.
    Fork(Label),
    Jump(Label),
    Fail,
    Match,

    /// Records the position.
    Mark(Register),
    /// Captures from a mark to here.
    Close {
        group: usize,
        start: Register,
    },

    /// Records the position, and in the next register how many choices are open.
    Fence(Register),
    /// Drops the choices made since the fence. What was captured since then is never undone, as in
    /// Java.
    Cut(Register),
    Rewind(Register),
    /// Chooses where a lookbehind starts.
    StepBack(Lengths),
    FailUnlessAt(Register),

    ResetCount(Register),
    /// Chooses between another iteration, which follows, and the exit.
    Loop {
        count: Register,
        min: usize,
        max: usize,
        greed: Greed,
        exit: Label,
    },
    Count(Register),
    /// Fails if this iteration has failed before. `loops` ends with its own loop, whose count must
    /// have reached `from_count`.
    SkipKnownFailure {
        loops: Vec<OpenLoop>,
        from_count: usize,
    },
    /// Repeats unless the iteration matched nothing.
    RepeatIfMoved {
        start: Register,
        iteration: Label,
    },
    /// Fails an iteration that matched nothing and was not required.
    RequireProgress {
        start: Register,
        count: Register,
        min: usize,
    },
    /// If an iteration that was not required has captured the group, that capture is put back when
    /// the match succeeds.
    Recapture {
        group: usize,
        count: Register,
        min: usize,
    },
}

/// A repeated single character, which needs no record of each iteration.
struct Run {
    class: Class,
    min: usize,
    max: usize,
    greed: Greed,
    failed_ends: Option<FailedEnds>,
}

enum Assertion {
    Anchor {
        anchor: Anchor,
        has_unix_lines: bool,
    },
    Boundary {
        word: CharSet,
        is_negated: bool,
    },
    PreviousEnd,
}

struct Class {
    /// Which of the codes below 128 are members.
    ascii: [bool; 128],
    set: CharSet,
}

impl Class {
    fn new(set: CharSet) -> Self {
        Self {
            ascii: std::array::from_fn(|code| set.contains(code as u32)),
            set,
        }
    }

    /// Where the character at `at` ends, if it is a member.
    #[inline]
    fn step(&self, text: &[u16], at: usize) -> Option<usize> {
        match *text.get(at)? {
            unit @ ..128 => self.ascii[usize::from(unit)].then_some(at + 1),
            _ => crate::utf16::code_point_at(text, at)
                .filter(|&(code, _)| self.set.contains(code))
                .map(|(_, length)| at + length),
        }
    }
}
