//! The whole job in four lists, as a textbook draws it: lines, pairs, groups and results.

use std::ops::Range;

use hadoop_io::Result;
use runner::SUCCESS_MARK;
use serde::{Deserialize, Serialize};
use shuffle::task::TaskId;

use super::{Listing, Page, RowContent};
use crate::Inspector;
use crate::lineage::{Step, StepId};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Column {
    Input,
    Map,
    Shuffle,
    Output,
}

/// One file's or one task's rows within a column.
#[derive(Clone)]
pub(super) struct Section {
    pub listing: Listing,
    /// Its heading, if it has one, is the row before these.
    pub rows: Range<usize>,
    pub has_heading: bool,
}

impl Section {
    /// The part of a column's range that falls here, as rows of the section's own list.
    pub fn own_rows(&self, range: &Range<usize>) -> Range<usize> {
        let own = |row: usize| row.clamp(self.rows.start, self.rows.end) - self.rows.start;
        own(range.start)..own(range.end)
    }
}

impl Inspector {
    pub(super) fn overview(&mut self, column: Column, range: Range<usize>) -> Result<Page> {
        let mut page = Page::default();
        for section in self.sections(column)? {
            page.total = section.rows.end;
            if section.has_heading && range.contains(&(section.rows.start - 1)) {
                let (listing, rows) = (section.listing.clone(), section.rows.len());
                page.rows
                    .push(self.row(None, RowContent::Heading { listing, rows }));
            }
            let own = section.own_rows(&range);
            if !own.is_empty() {
                page.rows.extend(self.page(&section.listing, own)?.rows);
            }
        }
        Ok(page)
    }

    /// The overview's row for a step that has this place in its own list.
    pub(crate) fn locate_in_overview(
        &mut self,
        step: StepId,
        place: &(Listing, usize),
    ) -> Result<Option<(Listing, usize)>> {
        let (column, (listing, row)) = match place.0 {
            Listing::Input { .. } => (Column::Input, place.clone()),
            Listing::Pairs { .. } => (Column::Map, place.clone()),
            Listing::Output { .. } => (Column::Output, place.clone()),
            Listing::Reduces { reducer }
                if matches!(self.lineage.step(step), Step::Take { .. }) =>
            {
                let first = self.lineage.first_step(self.lineage.call_of(step));
                let groups = Listing::Groups { reducer };
                (
                    Column::Shuffle,
                    self.place_in(groups, first.unwrap_or(step)),
                )
            }
            _ => return Ok(None),
        };
        let sections = self.sections(column)?;
        let section = sections.iter().find(|section| section.listing == listing);
        Ok(section.map(|section| (Listing::Overview { column }, section.rows.start + row)))
    }

    pub(super) fn sections(&mut self, column: Column) -> Result<Vec<Section>> {
        if let Some(known) = &self.indexes.overview[column as usize] {
            return Ok(known.clone());
        }
        let listings = self.listings_of(column)?;
        // The answer's files have names that a student must get to know, even if there is only one.
        let has_heading = listings.len() > 1 || column == Column::Output;
        let mut sections = Vec::new();
        let mut end = 0;
        for listing in listings {
            let length = self.length(&listing)?;
            if length > 0 || column == Column::Output {
                let start = end + usize::from(has_heading);
                end = start + length;
                sections.push(Section {
                    listing,
                    rows: start..end,
                    has_heading,
                });
            }
        }
        self.indexes.overview[column as usize] = Some(sections.clone());
        Ok(sections)
    }

    fn listings_of(&self, column: Column) -> Result<Vec<Listing>> {
        let tasks = self.run.tasks();
        let of_task = |id| match (id, column) {
            (TaskId::Map(map), Column::Map) => Some(Listing::Pairs { map }),
            (TaskId::Reduce(reducer), Column::Shuffle) => Some(Listing::Groups { reducer }),
            _ => None,
        };
        Ok(match column {
            Column::Input => (self.inputs()?.iter())
                .map(|input| input.path.to_string())
                .map(|file| Listing::Input { file })
                .collect(),
            Column::Map | Column::Shuffle => tasks.filter_map(|task| of_task(task.id)).collect(),
            Column::Output => (self.outputs().into_iter())
                .filter(|output| output.name != SUCCESS_MARK)
                .map(|output| Listing::Output { file: output.name })
                .collect(),
        })
    }
}
