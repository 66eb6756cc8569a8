//! The rows that come from the lineage and not from a file: what a mapper emitted, what a combiner
//! or reducer read and wrote, and what any of them printed.

use std::ops::Range;

use shuffle::task::TaskId;

use super::{CallPart, Listing, Page, Row, RowContent};
use crate::Inspector;
use crate::lineage::{Origin, Print, Step, StepId, WrittenIn};
use crate::text::{self, Pair};

/// A group's row has no room for more values than this.
const SHOWN_VALUES: usize = 20;

/// Steps, with the printed lines between them.
#[derive(Default)]
struct StepList<'a> {
    steps: &'a [StepId],
    prints: &'a [Print],
}

#[derive(Clone, Copy)]
enum Entry<'a> {
    Step(StepId),
    Print(&'a Print),
}

/// What the rows of one call have in common.
type Bracket = (Origin, Option<WrittenIn>, Option<u32>);

impl<'a> StepList<'a> {
    fn len(&self) -> usize {
        self.steps.len() + self.prints.len()
    }

    fn row_of(&self, step: StepId) -> usize {
        self.steps.partition_point(|&other| other < step)
            + self.prints.partition_point(|print| print.before <= step)
    }

    fn get(&self, row: usize) -> Option<Entry<'a>> {
        let steps_before = self.steps.partition_point(|&step| self.row_of(step) < row);
        match self.steps.get(steps_before) {
            Some(&step) if self.row_of(step) == row => Some(Entry::Step(step)),
            _ => self.prints.get(row - steps_before).map(Entry::Print),
        }
    }
}

impl Inspector {
    /// The pair that a step handled.
    pub(crate) fn pair_of(&self, step: StepId) -> Option<Pair> {
        if let Step::Output { pair, .. } = self.lineage.step(step) {
            return Some(Pair::clone(pair));
        }
        let (record, _) = self.lineage.record_of(step)?;
        let (key, value) = self.lineage.bytes(record);
        Some(self.decode(key, value))
    }

    /// The partition of the record that a step handled.
    pub(crate) fn partition_of(&self, step: StepId) -> Option<u32> {
        match self.lineage.task_of(step).id {
            TaskId::Reduce(partition) => Some(partition),
            TaskId::Map(_) => self.lineage.record_of(step).map(|(_, partition)| partition),
        }
    }

    /// The step must be in the list.
    pub(super) fn place_in(&self, listing: Listing, step: StepId) -> (Listing, usize) {
        let row = self.step_list(&listing).unwrap_or_default().row_of(step);
        (listing, row)
    }

    pub(super) fn recorded_rows(&self, listing: &Listing, range: Range<usize>) -> Page {
        let list = self.step_list(listing).unwrap_or_default();
        let rows = range.map_while(|row| {
            let entry = list.get(row)?;
            let is_apart = |other: Option<Entry>| {
                other.is_none_or(|other| self.bracket(other) != self.bracket(entry))
            };
            let opens = is_apart(row.checked_sub(1).and_then(|before| list.get(before)));
            let closes = is_apart(list.get(row + 1));
            Some(match (entry, listing) {
                (Entry::Print(print), _) => self.printed(print, opens, closes),
                (Entry::Step(step), Listing::Pairs { .. }) => self.emitted(step, closes),
                (Entry::Step(step), Listing::Groups { .. }) => self.group(step),
                (Entry::Step(step), _) => self.in_call(step, opens, closes),
            })
        });
        Page {
            rows: rows.collect(),
            total: list.len(),
        }
    }

    fn step_list(&self, listing: &Listing) -> Option<StepList<'_>> {
        let lineage = &self.lineage;
        let (steps, prints): (&[StepId], _) = match listing {
            Listing::Pairs { map } => {
                let task = lineage.task(TaskId::Map(*map))?;
                (&task.pairs, Some(&task.prints))
            }
            Listing::Reduces { reducer } => {
                let task = lineage.task(TaskId::Reduce(*reducer))?;
                (&task.reduces, Some(&task.prints))
            }
            Listing::Groups { reducer } => {
                let task = lineage.task(TaskId::Reduce(*reducer))?;
                (&task.groups, Some(&task.prints))
            }
            Listing::Combines { file } => (
                lineage.combines.get(file.as_str())?,
                lineage.combiner_prints.get(file.as_str()),
            ),
            _ => return None,
        };
        let prints = prints.map_or(&[][..], Vec::as_slice);
        Some(StepList { steps, prints })
    }

    fn bracket(&self, entry: Entry) -> Bracket {
        match entry {
            Entry::Print(print) => (print.origin, print.written_in, print.partition),
            Entry::Step(step) => {
                let lineage = &self.lineage;
                // One call of `map` writes to any partition.
                let is_mapped = matches!(lineage.step(step), Step::Emit { .. });
                let partition = self.partition_of(step).filter(|_| !is_mapped);
                (lineage.call_of(step), lineage.written_in(step), partition)
            }
        }
    }

    fn printed(&self, print: &Print, opens: bool, closes: bool) -> Row {
        let line = print.bytes.strip_suffix(b"\n").unwrap_or(&print.bytes);
        let content = RowContent::Printed {
            text: text::show(line),
            is_error: print.is_error,
            partition: print.partition,
            opens,
            closes,
            written_in: print.written_in,
        };
        self.row(self.lineage.first_step(print.origin), content)
    }

    fn emitted(&self, step: StepId, closes: bool) -> Row {
        let lineage = &self.lineage;
        let bytes = lineage
            .record_of(step)
            .map(|(record, _)| lineage.bytes(record));
        let number = lineage.task_of(step).pairs.number_of(step);
        let content = RowContent::Emitted {
            pair: self.pair_of(step).expect("a mapper emits pairs"),
            partition: self.partition_of(step),
            bytes: bytes.map(|(key, value)| key.len() + value.len()),
            spill: self.spill_of(step),
            number: number.expect("it is one of its task's pairs"),
            closes,
            written_in: lineage.written_in(step),
        };
        self.row(Some(step), content)
    }

    fn in_call(&self, step: StepId, opens: bool, closes: bool) -> Row {
        let part = match self.lineage.step(step) {
            Step::Take { skipped: false, .. } => CallPart::Read,
            Step::Take { skipped: true, .. } => CallPart::Skipped,
            _ => CallPart::Written,
        };
        let content = RowContent::InCall {
            pair: self.pair_of(step).expect("a call handles records"),
            partition: self.partition_of(step).expect("a call has a partition"),
            part,
            opens,
            closes,
            written_in: self.lineage.written_in(step),
        };
        self.row(Some(step), content)
    }

    fn group(&self, first: StepId) -> Row {
        let (takes, values) = self.group_of(first);
        let shown = takes.clone().take(SHOWN_VALUES);
        Row {
            step: Some(first),
            lit: !self.lit.is_empty() && takes.clone().any(|take| self.is_lit(take)),
            content: RowContent::Group {
                pairs: shown.filter_map(|take| self.pair_of(take)).collect(),
                values,
                partition: self.partition_of(first).expect("a call has a partition"),
            },
        }
    }

    /// The recorded values of the call that a step belongs to, and how many it had in all.
    pub(crate) fn group_of(&self, step: StepId) -> (impl Iterator<Item = StepId> + Clone, u64) {
        let lineage = &self.lineage;
        let (steps, values) = match lineage.call_of(step) {
            Origin::Call(call) => {
                let call = &lineage.calls[call as usize];
                (call.steps.clone(), call.values)
            }
            _ => (0..0, 0),
        };
        let takes = steps.filter(|&step| matches!(lineage.step(step), Step::Take { .. }));
        (takes, values)
    }
}
