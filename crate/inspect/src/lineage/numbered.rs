//! The steps of a sequence of records, of which only some may have been recorded.

use std::ops::Deref;

use super::StepId;

/// As a slice, it is the recorded steps in order.
#[derive(Debug, Default)]
pub struct Numbered {
    steps: Vec<StepId>,
    /// For each step, its record's number in the whole sequence.
    numbers: Vec<u32>,
    count: u32,
}

impl Numbered {
    /// Counts the next record.
    pub(super) fn add(&mut self, step: Option<StepId>) {
        self.count += 1;
        if let Some(step) = step {
            self.set_last(step);
        }
    }

    /// Gives a step to the record that was counted last.
    pub(super) fn set_last(&mut self, step: StepId) {
        self.steps.push(step);
        self.numbers.push(self.count - 1);
    }

    pub fn step_of(&self, number: usize) -> Option<StepId> {
        self.among(number..number + 1).first().copied()
    }

    pub fn number_of(&self, step: StepId) -> Option<usize> {
        Some(self.numbers[self.steps.binary_search(&step).ok()?] as usize)
    }

    /// The steps of the records with these numbers.
    pub fn among(&self, numbers: std::ops::Range<usize>) -> &[StepId] {
        let rank = |number| self.numbers.partition_point(|&it| (it as usize) < number);
        &self.steps[rank(numbers.start)..rank(numbers.end)]
    }
}

impl Deref for Numbered {
    type Target = [StepId];

    fn deref(&self) -> &[StepId] {
        &self.steps
    }
}
