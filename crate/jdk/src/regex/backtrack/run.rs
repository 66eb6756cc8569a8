//! Running a repeated single character, such as `\w+` or `.*?`.
//!
//! A plain backtracker takes quadratic time to learn that `.*x` is not in a line, because it tries
//! every end of the run again from every start. So where the result after a run depends only on the
//! position, the machine remembers the ends that have failed and does not try them again.

use super::machine::{Frame, Machine, State};
use super::{Register, Run};
use crate::regex::tree::Greed;
use crate::utf16::splits_pair;

/// Reading this many characters in a row takes about as long as one step.
pub(super) const CHARACTERS_PER_STEP: usize = 8;

/// The registers in which a run remembers a range of ends that have all failed. The run cannot go
/// past `last`, and can reach it from anywhere in the range.
#[derive(Clone, Copy)]
pub(super) struct FailedEnds {
    pub first: Register,
    pub last: Register,
    /// The first end of the lazy run that is being tried now.
    pub pending: Register,
}

impl Machine<'_> {
    /// Returns the first end to try, and leaves a frame for the others.
    #[inline]
    pub(super) fn start_run(&mut self, run: &Run, (label, start): State) -> Option<usize> {
        let floor = self.read_minimum(run, start)?;
        let is_inside_pair = splits_pair(self.search.text, floor);
        if is_inside_pair && self.has_failed(run, floor + 1) {
            // Only the end inside the pair is new, and a possessive run stops there only if it
            // must.
            let goes_on =
                run.greed == Greed::Possessive && run.class.step(self.search.text, floor).is_some();
            return if goes_on { None } else { Some(floor) };
        }
        if !is_inside_pair && self.has_failed(run, floor) {
            return None;
        }
        let mut left = run.max - run.min;
        if run.greed == Greed::Lazy {
            if let Some(failed) = run.failed_ends {
                self.set(failed.pending, floor);
            }
            let state = (label, floor);
            self.frames.push(Frame::Advance { state, left });
            return Some(floor);
        }

        let failed = self.failed_ends(run, floor);
        let first_failed = failed.map(|failed| self.registers[failed.first]);
        let mut end = floor;
        let mut has_reached_failed = false;
        while left > 0
            && let Some(next) = run.class.step(self.search.text, end)
        {
            if Some(next) == first_failed {
                has_reached_failed = true;
                break;
            }
            end = next;
            left -= 1;
        }
        self.count_characters(end - floor);
        // These ends can be recorded already. They are tried from the last one down, and a later
        // iteration of a loop reaches only those past the one that is being tried.
        if let Some(failed) = failed {
            self.registers[failed.first] = floor;
            if !has_reached_failed {
                self.registers[failed.last] = end;
            }
        }
        if run.greed == Greed::Possessive {
            return if has_reached_failed { None } else { Some(end) };
        }
        if end > floor {
            let state = (label + 1, end);
            self.frames.push(Frame::Retreat { state, floor });
        }
        Some(end)
    }

    /// Makes a lazy run take one more character, of at most `left`, and returns its new end.
    pub(super) fn advance_run(
        &mut self,
        run: &Run,
        (label, at): State,
        left: usize,
    ) -> Option<usize> {
        let next = run.class.step(self.search.text, at);
        if let Some(failed) = run.failed_ends
            && next.is_none_or(|next| next == self.registers[failed.first])
        {
            let floor = self.registers[failed.pending];
            if self.failed_ends(run, floor).is_some() {
                self.registers[failed.first] = floor;
                if next.is_none() {
                    self.registers[failed.last] = at;
                }
            }
            return None;
        }
        let state = (label, next?);
        let left = left.checked_sub(1)?;
        self.frames.push(Frame::Advance { state, left });
        next
    }

    /// Reads the characters that the run must have, and returns where they end.
    fn read_minimum(&mut self, run: &Run, start: usize) -> Option<usize> {
        let mut at = start;
        for count in 0..run.min {
            let Some(next) = run.class.step(self.search.text, at) else {
                self.count_characters(count);
                return None;
            };
            at = next;
        }
        self.count_characters(run.min);
        Some(at)
    }

    fn has_failed(&self, run: &Run, end: usize) -> bool {
        run.failed_ends.is_some_and(|failed| {
            (self.registers[failed.first]..=self.registers[failed.last]).contains(&end)
        })
    }

    /// A range of failed ends does not include the positions inside a surrogate pair.
    fn failed_ends(&self, run: &Run, floor: usize) -> Option<FailedEnds> {
        if splits_pair(self.search.text, floor) {
            return None;
        }
        run.failed_ends
    }
}
