//! Runs the ops.

use std::collections::BTreeSet;
use std::ops::Range;

use super::failures::{Iteration, MAX_REMEMBERED};
use super::run::CHARACTERS_PER_STEP;
use super::{Groups, Label, Op, Program, Register, Runaway, Search};
use crate::regex::lengths::Lengths;
use crate::regex::tree::{Case, Greed};
use crate::unicode;
use crate::utf16::{code_point_at, splits_pair};

const MAX_FRAMES: usize = 1 << 23;
const UNSET: usize = usize::MAX;

pub fn search(
    program: &Program,
    search: Search,
    steps_left: &mut u64,
    more_steps: &mut dyn FnMut() -> u64,
) -> Result<Option<Groups>, Runaway> {
    let mut machine = Machine {
        program,
        search,
        registers: vec![UNSET; program.register_count],
        frames: Vec::new(),
        failed_iterations: BTreeSet::new(),
        steps_left,
        more_steps,
    };
    machine.find()
}

/// Where the machine is, in the ops and in the text.
pub(super) type State = (Label, usize);

/// What to do when backtracking after a failure.
pub(super) enum Frame {
    Resume(State),
    Restore(Register, usize),
    /// Resumes at each earlier character in turn, down to `floor`.
    Retreat {
        state: State,
        floor: usize,
    },
    /// The same, by UTF-16 unit.
    RetreatByUnit {
        state: State,
        floor: usize,
    },
    /// Makes the lazy run at this state take another character, of at most `left` more.
    Advance {
        state: State,
        left: usize,
    },
    /// Records that an iteration has failed.
    Remember(Iteration),
    /// Restores a capture when the match succeeds. Backtracking ignores it.
    Recapture(usize, Range<usize>),
}

pub(super) struct Machine<'a> {
    program: &'a Program,
    pub search: Search<'a>,
    pub registers: Vec<usize>,
    pub frames: Vec<Frame>,
    failed_iterations: BTreeSet<Iteration>,
    steps_left: &'a mut u64,
    /// Asked when no steps are left.
    more_steps: &'a mut dyn FnMut() -> u64,
}

impl Machine<'_> {
    fn find(&mut self) -> Result<Option<Groups>, Runaway> {
        let Search { text, from, .. } = self.search;
        let last_start = if self.search.must_start_at_from {
            from.min(text.len())
        } else {
            text.len()
        };
        let first = self.program.first_class();
        for start in from..=last_start {
            if first.is_some_and(|class| class.step(text, start).is_none()) {
                continue;
            }
            if self.program.skips_pairs && start > from && splits_pair(text, start) {
                continue;
            }
            if let Some(end) = self.attempt(start)? {
                self.registers[..2].copy_from_slice(&[start, end]);
                let groups = 0..=self.program.group_count();
                return Ok(Some(groups.map(|group| self.capture(group)).collect()));
            }
        }
        Ok(None)
    }

    /// Where a match from `start` ends.
    fn attempt(&mut self, start: usize) -> Result<Option<usize>, Runaway> {
        let mut state = Some((0, start));
        while let Some((label, at)) = state {
            if *self.steps_left == 0 || self.frames.len() > MAX_FRAMES {
                *self.steps_left = (self.more_steps)();
                if *self.steps_left == 0 || self.frames.len() > MAX_FRAMES {
                    return Err(Runaway);
                }
            }
            *self.steps_left -= 1;
            if matches!(self.program.ops[label], Op::Match)
                && (!self.search.must_reach_end || at == self.search.text.len())
            {
                self.cut(0);
                return Ok(Some(at));
            }
            state = self.execute(label, at).or_else(|| self.backtrack());
        }
        Ok(None)
    }

    /// `None` is failure.
    #[inline(always)]
    fn execute(&mut self, label: Label, mut at: usize) -> Option<State> {
        let program = self.program;
        let next = label + 1;
        match program.ops[label] {
            Op::Char(ref class) => at = class.step(self.search.text, at)?,
            Op::Run(ref run) => at = self.start_run(run, (label, at))?,
            Op::Assert(ref assertion) => {
                if !assertion.holds(&self.search, at) {
                    return None;
                }
            }
            Op::Backreference { group, case } => at = self.repeat_capture(group, case, at)?,
            Op::Fork(other) => self.frames.push(Frame::Resume((other, at))),
            Op::Jump(target) => return Some((target, at)),
            Op::Fail | Op::Match => return None,

            Op::Mark(register) => self.set(register, at),
            Op::Close { group, start } => {
                self.set(2 * group, self.registers[start]);
                self.set(2 * group + 1, at);
            }

            Op::Fence(fence) => {
                self.registers[fence..fence + 2].copy_from_slice(&[at, self.frames.len()])
            }
            Op::Cut(fence) => self.cut(self.registers[fence + 1]),
            Op::Rewind(fence) => at = self.registers[fence],
            Op::StepBack(lengths) => at = self.step_back(lengths, (next, at))?,
            Op::FailUnlessAt(fence) => {
                if at != self.registers[fence] {
                    return None;
                }
            }

            Op::ResetCount(count) => self.set(count, 0),
            Op::Loop {
                count,
                min,
                max,
                greed,
                exit,
            } => {
                let count = self.registers[count];
                let leaving = (exit, at);
                match greed {
                    _ if count < min => {}
                    _ if count >= max => return Some(leaving),
                    Greed::Lazy => {
                        self.frames.push(Frame::Resume((next, at)));
                        return Some(leaving);
                    }
                    _ => self.frames.push(Frame::Resume(leaving)),
                }
            }
            Op::Count(count) => self.set(count, self.registers[count] + 1),
            Op::SkipKnownFailure {
                ref loops,
                from_count,
            } => {
                if self.registers[loops.last()?.count] >= from_count
                    && let Some(iteration) = self.iteration(loops, (label, at))
                {
                    if self.failed_iterations.contains(&iteration) {
                        return None;
                    }
                    self.frames.push(Frame::Remember(iteration));
                }
            }
            Op::RepeatIfMoved { start, iteration } if at > self.registers[start] => {
                return Some((iteration, at));
            }
            Op::RepeatIfMoved { .. } => {}
            Op::RequireProgress { start, count, min } => {
                if at <= self.registers[start] && self.registers[count] > min {
                    return None;
                }
            }
            Op::Recapture { group, count, min } => {
                if self.registers[count] > min
                    && let Some(capture) = self.capture(group)
                {
                    self.frames.push(Frame::Recapture(group, capture));
                }
            }
        }
        Some((next, at))
    }

    fn backtrack(&mut self) -> Option<State> {
        let program = self.program;
        let text = self.search.text;
        loop {
            match self.frames.pop()? {
                Frame::Resume(state) => return Some(state),
                Frame::Restore(register, value) => self.registers[register] = value,
                Frame::Retreat {
                    state: (label, at),
                    floor,
                } if at > floor => {
                    let width = if splits_pair(text, at - 1) { 2 } else { 1 };
                    let state = (label, (at - width).max(floor));
                    self.frames.push(Frame::Retreat { state, floor });
                    return Some(state);
                }
                Frame::RetreatByUnit {
                    state: (label, at),
                    floor,
                } if at > floor => {
                    self.frames.push(Frame::RetreatByUnit {
                        state: (label, at - 1),
                        floor,
                    });
                    return Some((label, at - 1));
                }
                Frame::Advance {
                    state: (label, at),
                    left,
                } => {
                    if let Op::Run(run) = &program.ops[label]
                        && let Some(end) = self.advance_run(run, (label, at), left)
                    {
                        return Some((label + 1, end));
                    }
                }
                Frame::Remember(iteration) => {
                    if self.failed_iterations.len() < MAX_REMEMBERED {
                        self.failed_iterations.insert(iteration);
                    }
                }
                Frame::Retreat { .. } | Frame::RetreatByUnit { .. } | Frame::Recapture(..) => {}
            }
        }
    }

    /// Counts the work of reading characters within one op.
    pub(super) fn count_characters(&mut self, count: usize) {
        let steps = (count / CHARACTERS_PER_STEP) as u64;
        *self.steps_left = self.steps_left.saturating_sub(steps);
    }

    /// Java treats a lookbehind's lengths as numbers of UTF-16 units.
    fn step_back(&mut self, Lengths { min, max }: Lengths, (label, at): State) -> Option<usize> {
        let floor = (at as i32).wrapping_sub(max).max(0) as usize;
        let first = at
            .checked_sub(min as usize)
            .filter(|&first| first >= floor)?;
        self.frames.push(Frame::RetreatByUnit {
            state: (label, first),
            floor,
        });
        Some(first)
    }

    fn repeat_capture(&mut self, group: usize, case: Case, at: usize) -> Option<usize> {
        let captured = &self.search.text[self.capture(group)?];
        let here = self.search.text[at..].get(..captured.len())?;
        let folded = |text, index| {
            let (code, _) = code_point_at(text, index).filter(|_| !splits_pair(text, index))?;
            Some(match (case, char::from_u32(code)) {
                (Case::IgnoredInAscii, Some(c)) => c.to_ascii_lowercase().into(),
                (Case::Ignored, Some(c)) => unicode::fold_case(c),
                _ => code,
            })
        };
        let is_same = |&index: &usize| folded(here, index) == folded(captured, index);
        let length = (0..here.len()).take_while(is_same).count();
        self.count_characters(length);
        (length == here.len()).then_some(at + length)
    }

    fn capture(&self, group: usize) -> Option<Range<usize>> {
        let start = self.registers[2 * group];
        let end = self.registers[2 * group + 1];
        (start != UNSET).then_some(start..end)
    }

    /// Backtracking undoes this.
    pub(super) fn set(&mut self, register: Register, value: usize) {
        let old = std::mem::replace(&mut self.registers[register], value);
        self.frames.push(Frame::Restore(register, old));
    }

    fn cut(&mut self, height: usize) {
        for frame in self.frames.drain(height..).rev() {
            if let Frame::Recapture(group, Range { start, end }) = frame {
                self.registers[2 * group..2 * group + 2].copy_from_slice(&[start, end]);
            }
        }
    }
}
