//! A comma inside a cell that has no quotes. The mapper cuts `ada,1,200` into three cells, reads 1, and succeeds.
//!
//! Such a row has more cells than others. So does a row with an optional last column, which is sound. To tell them
//! apart, each longer row is compared with the header, or else with the shortest row.

use std::ops::ControlFlow;

use engine::input::Position;
use jvm::regex::Pattern;
use picks::{FieldType, LineFilter, MapperPick};

use super::Spotted;
use super::sample::{Sample, is_no_value};
use crate::finding::clip;
use crate::trial::fold_records;
use crate::{Finding, Review};

pub fn check(review: &Review, sample: &Sample) -> Option<Spotted> {
    let MapperPick::Fields { key, value, filter, header, .. } = &review.job.mapper else { return None };
    let columns =
        || key.iter().chain(value).filter_map(|field| Some((usize::from(field.column?), field.kind)));
    let last_read = columns().map(|(column, _)| column).max()?;
    let names = sample.names().map(|line| cells(&line.text).count()).filter(|&count| count > last_read);
    let search = Search {
        last_read,
        number_columns: columns()
            .filter(|&(_, kind)| kind != FieldType::Text)
            .map(|(column, _)| column)
            .collect(),
        filter: match filter {
            Some(LineFilter::Keep { pattern }) => Some((Pattern::compile(pattern).ok()?, true)),
            Some(LineFilter::Drop { pattern }) => Some((Pattern::compile(pattern).ok()?, false)),
            None => None,
        },
        skips_first: *header,
        model: names.map(Model::Header),
        end: u64::MAX,
        found: None,
    };
    let scan = |search| fold_records(review.job, &*review.shown.fs, &sample.file, search, Search::visit);
    let mut search = scan(search);
    // The rows above the shortest have not been compared with it.
    if let Some(Model::Row { start, .. }) = search.model {
        search.end = start;
        search = scan(search);
    }
    search.found
}

/// What the other rows are compared with.
enum Model {
    /// A header of so many names.
    Header(usize),
    /// The shortest row so far, and which of its cells are numbers.
    Row { numbers: Vec<bool>, start: u64 },
}

struct Search {
    last_read: usize,
    number_columns: Vec<usize>,
    /// A pattern, and whether a line has to have it.
    filter: Option<(Pattern, bool)>,
    skips_first: bool,
    model: Option<Model>,
    end: u64,
    found: Option<Spotted>,
}

impl Search {
    fn visit(&mut self, bytes: &[u8], Position { start, .. }: Position) -> ControlFlow<()> {
        if start >= self.end {
            return ControlFlow::Break(());
        }
        let usual = self.model.as_ref().map_or(usize::MAX, Model::width);
        if start == 0 && self.skips_first || self.is_plainly_sound(bytes, usual) {
            return ControlFlow::Continue(());
        }
        let line = jvm::string::decode(bytes);
        let row = Vec::from_iter(cells(&line));
        if row.len() < usual {
            if !matches!(self.model, Some(Model::Header(_)))
                && self.is_record(&row)
                && self.passes_filter(&line)
            {
                self.model =
                    Some(Model::Row { numbers: row.iter().map(|cell| is_number(cell)).collect(), start });
            }
        } else if let Some(finding) = self.compare(&row).filter(|_| self.passes_filter(&line)) {
            self.found = Some(Spotted { start, finding, fix: None });
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    /// Spares most rows the work of cutting them: those of the usual width, and those whose optional cells have no number.
    fn is_plainly_sound(&self, line: &[u8], usual: usize) -> bool {
        let (mut width, mut has_extra_number) = (1, false);
        for &byte in line {
            match byte {
                b'"' => return false,
                b',' => width += 1,
                _ => has_extra_number |= width > usual && byte.is_ascii_digit(),
            }
        }
        let ends_in_number =
            matches!(&self.model, Some(Model::Row { numbers, .. }) if numbers.last() == Some(&true));
        width == usual || width > usual && ends_in_number && !has_extra_number
    }

    fn is_record(&self, row: &[&str]) -> bool {
        let has_number = |&column: &usize| row[column].contains(|c: char| c.is_ascii_digit());
        row.len() > self.last_read.max(1) && self.number_columns.iter().all(has_number)
    }

    fn passes_filter(&self, line: &str) -> bool {
        self.filter.as_ref().is_none_or(|(pattern, wanted)| pattern.is_found(line) == *wanted)
    }

    /// Only a comma in or before a column that the mapper reads can change what it reads.
    fn compare(&self, row: &[&str]) -> Option<Finding> {
        let model = self.model.as_ref().filter(|model| model.width() < row.len())?;
        let is_cut = |&at: &usize| are_halves(row[at], row[at + 1]) && model.has_fewer_numbers(row, at);
        let number = (0..=self.last_read).rfind(is_cut).map(|at| clip(&[row[at], row[at + 1]].join(",")));
        (number.is_some() || model.is_shifted(row, self.last_read)).then(|| Finding::ExtraCells {
            cells: row.len() as u64,
            usual: model.width() as u64,
            in_header: matches!(model, Model::Header(_)),
            number,
        })
    }
}

impl Model {
    fn width(&self) -> usize {
        match self {
            Self::Header(names) => *names,
            Self::Row { numbers, .. } => numbers.len(),
        }
    }

    /// Whether the row has more numbers side by side, from this column on, than there should be.
    fn has_fewer_numbers(&self, row: &[&str], column: usize) -> bool {
        match self {
            // A first column of numbers is nearly always an id.
            Self::Header(names) => column > 0 && row[*names..].iter().any(|cell| !cell.trim().is_empty()),
            Self::Row { numbers, .. } => {
                let usual = numbers[column..].iter().take_while(|&&is_number| is_number).count();
                usual > 0 && row[column..].iter().take_while(|cell| is_number(cell)).count() > usual
            }
        }
    }

    /// Whether text stands where a number should, and the number has moved right, as in `Smith, John,5`.
    fn is_shifted(&self, row: &[&str], last_read: usize) -> bool {
        let Self::Row { numbers, .. } = self else { return false };
        let extra = row.len() - numbers.len();
        (1..numbers.len().min(last_read + 2)).any(|at| {
            numbers[at]
                && !numbers[at - 1]
                && !is_number(row[at])
                && !row[at].is_empty()
                && is_number(row[at + extra])
        })
    }
}

/// Each cell as it is written, with its quotes and spaces.
fn cells(line: &str) -> impl Iterator<Item = &str> {
    let (mut is_start, mut is_quoted, mut is_open) = (true, false, false);
    line.split(move |character| {
        match character {
            ',' if !is_open => {
                (is_start, is_quoted) = (true, false);
                return true;
            }
            '"' if is_start || is_quoted => (is_quoted, is_open) = (true, !is_open),
            _ => {}
        }
        is_start &= character == ' ';
        false
    })
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn without_sign(cell: &str) -> &str {
    cell.trim_start_matches([' ', '-', '$', '¥', '￥', '€', '£'])
}

fn is_number(cell: &str) -> bool {
    let cell = without_sign(cell.trim_matches([' ', '"']));
    let (whole, fraction) = cell.split_once('.').unwrap_or((cell, "0"));
    is_digits(whole) && is_digits(fraction) || is_no_value(cell)
}

/// Whether two cells make one number, such as `1,5` or `1,200.50`.
fn are_halves(first: &str, second: &str) -> bool {
    let is_rest = match second.trim_end().split_once('.') {
        Some((group, fraction)) => group.len() == 3 && is_digits(group) && is_digits(fraction),
        None => is_digits(second.trim_end()),
    };
    is_digits(without_sign(first)) && is_rest
}
