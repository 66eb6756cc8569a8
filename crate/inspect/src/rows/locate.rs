//! Finds the list and the row that show a step.

use hadoop_io::Result;
use shuffle::task::TaskId;

use super::Listing;
use crate::Inspector;
use crate::lineage::{Step, StepId};

impl Inspector {
    /// Returns `None` for a sort or a fetch, because they have no row.
    pub(crate) fn locate(&mut self, id: StepId) -> Result<Option<(Listing, usize)>> {
        let lineage = &self.lineage;
        Ok(match *lineage.step(id) {
            Step::Read {
                ref file,
                start,
                end,
                nth,
                ..
            } => {
                let file = file.clone();
                let listing = Listing::Input {
                    file: file.to_string(),
                };
                let row = if self.is_sequence(&listing) {
                    self.sequence_index(&listing)?
                        .map_or(Ok(0), |index| index.row_at(start))?
                        + nth as usize
                } else {
                    let index = self.input_index(&file)?;
                    index.line_at(index.anchor(start..end))?
                };
                Some((listing, row))
            }
            Step::Emit { .. } => self.locate_in_task(id),
            Step::Store { segment, .. } => {
                let segment = &lineage.segments[segment as usize];
                let number = segment.records.number_of(id).unwrap_or_default();
                let row = self.first_row_of(&segment.file, segment.partition) + number;
                let file = segment.file.to_string();
                Some((Listing::Records { file }, row))
            }
            Step::Take { call, .. } => match lineage.calls[call as usize].segment {
                Some(segment) => {
                    let file = lineage.segments[segment as usize].file.to_string();
                    Some(self.place_in(Listing::Combines { file }, id))
                }
                None => self.locate_in_task(id),
            },
            Step::Output { .. } => match self.printed_at(id)? {
                Some(place) => Some(place),
                None => self.locate_in_task(id),
            },
            Step::Sort { .. } | Step::Fetch { .. } => None,
        })
    }

    /// Finds a pair among its task's own rows.
    pub(crate) fn locate_in_task(&self, id: StepId) -> Option<(Listing, usize)> {
        let task = self.lineage.task_of(id);
        let (listing, steps) = match task.id {
            TaskId::Map(map) => (Listing::Pairs { map }, &task.pairs[..]),
            TaskId::Reduce(reducer) => (Listing::Reduces { reducer }, &task.reduces[..]),
        };
        steps.binary_search(&id).ok()?;
        Some(self.place_in(listing, id))
    }
}
