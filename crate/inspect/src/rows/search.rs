//! Finds the rows of a list that hold some text. A list may have millions of rows, so it is
//! searched a piece at a time, and the caller can stop asking.

use std::ops::Range;

use hadoop_io::Result;
use serde::Serialize;

use super::{Listing, Page, Row, RowContent};
use crate::Inspector;
use crate::text::Pair;

const ROWS_PER_PIECE: usize = 8192;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Matches {
    /// In an overview, each list's first match in a piece follows the row of its heading.
    pub rows: Vec<usize>,
    /// Where the next piece starts, unless this was the last.
    pub next: Option<usize>,
}

/// As in a browser's search, ASCII capitals and small letters are alike. So are a space and a tab,
/// since nobody can type a tab into a search box.
pub(super) struct Needle(Vec<u8>);

impl Needle {
    fn new(text: &str) -> Self {
        Self(text.bytes().map(fold).collect())
    }

    pub fn is_in(&self, bytes: &[u8]) -> bool {
        let is_same = |window: &[u8]| window.iter().zip(&self.0).all(|(&a, &b)| fold(a) == b);
        self.0.is_empty() || bytes.windows(self.0.len()).any(is_same)
    }

    fn is_in_pair(&self, pair: &Pair) -> bool {
        let cells = [&pair.key[..], &pair.value].concat().join("\t");
        let mut fields = pair.key_fields.iter().chain(&pair.value_fields);
        self.is_in(cells.as_bytes()) || fields.any(|(_, value)| self.is_in(value.as_bytes()))
    }

    fn is_in_row(&self, content: &RowContent) -> bool {
        match content {
            RowContent::Stored { pair, .. }
            | RowContent::Emitted { pair, .. }
            | RowContent::Record { pair, .. }
            | RowContent::InCall { pair, .. } => self.is_in_pair(pair),
            RowContent::Printed { text, .. } => self.is_in(text.as_bytes()),
            // A row has only the start of a long line or group, so those are searched at their source.
            RowContent::Line { .. }
            | RowContent::Group { .. }
            | RowContent::SegmentEnd { .. }
            | RowContent::Heading { .. } => false,
        }
    }
}

fn fold(byte: u8) -> u8 {
    match byte {
        b'\t' => b' ',
        _ => byte.to_ascii_lowercase(),
    }
}

impl Inspector {
    /// Searches the piece of a list that starts at a row.
    pub fn search(&mut self, listing: &Listing, text: &str, from: usize) -> Result<Matches> {
        let total = self.length(listing)?;
        let end = total.min(from.saturating_add(ROWS_PER_PIECE));
        Ok(Matches {
            rows: self.matches(listing, &Needle::new(text), from.min(end)..end)?,
            next: (end < total).then_some(end),
        })
    }

    /// A page of just these rows.
    pub fn rows_at(&mut self, listing: &Listing, numbers: &[usize]) -> Result<Page> {
        let mut page = self.page(listing, 0..0)?;
        for &number in numbers {
            page.rows
                .extend(self.page(listing, number..number + 1)?.rows);
        }
        Ok(page)
    }

    fn matches(
        &mut self,
        listing: &Listing,
        needle: &Needle,
        range: Range<usize>,
    ) -> Result<Vec<usize>> {
        if range.is_empty() {
            return Ok(Vec::new());
        }
        let is_text = !self.is_sequence(listing);
        match listing {
            Listing::Input { file } if is_text => self.input_index(file)?.find(needle, range),
            Listing::Output { file } if is_text => self.output_index(file)?.find(needle, range),
            Listing::Overview { column } => {
                let mut found = Vec::new();
                for section in self.sections(*column)? {
                    let own = self.matches(&section.listing, needle, section.own_rows(&range))?;
                    if section.has_heading && !own.is_empty() {
                        found.push(section.rows.start - 1);
                    }
                    found.extend(own.iter().map(|row| section.rows.start + row));
                }
                Ok(found)
            }
            _ => {
                let rows = range.clone().zip(self.page(listing, range)?.rows);
                let matching = rows.filter(|(_, row)| self.has_needle(row, needle));
                Ok(matching.map(|(number, _)| number).collect())
            }
        }
    }

    fn has_needle(&self, row: &Row, needle: &Needle) -> bool {
        match (&row.content, row.step) {
            (RowContent::Group { .. }, Some(first)) => {
                let mut pairs = self.group_of(first).0.filter_map(|take| self.pair_of(take));
                pairs.any(|pair| needle.is_in_pair(&pair))
            }
            (content, _) => needle.is_in_row(content),
        }
    }
}
