//! A last row of totals, which is counted along with what it adds up. It is known by its name, or by its number.

use std::ops::ControlFlow;

use engine::writable::Stock;

use super::Spotted;
use super::rows::dropping;
use super::sample::{Line, Sample, emits, is_among, starts_unlike, words};
use crate::numbers::first_number;
use crate::trial::{draft, fold_values, values_of_line};
use crate::{Finding, Review};

const NAMES: &str = "total totals total: sum summe gesamt 合计 总计 合計 總計";
/// With fewer rows or a smaller number, the last is too often the sum of the others by chance.
const MIN_ROWS: u64 = 5;
const MIN_TOTAL: f64 = 20.0;
/// For the rounding of doubles, as a share of the total.
const TOLERANCE: f64 = 1e-9;

pub fn check(review: &Review, sample: &Sample, last_lines: &[Line]) -> Option<Spotted> {
    let job = review.job;
    let last = last_lines.iter().rfind(|line| emits(job, &line.text))?;
    let above = &sample.lines[..sample.lines.partition_point(|line| line.start < last.start)];
    if above.len() < 2 || !starts_unlike(&last.text, above) {
        return None;
    }
    let is_named = words(&last.text).take(2).any(|word| is_among(word, NAMES));
    (is_named || is_sum_of_others(review, sample, last)).then(|| Spotted {
        start: last.start,
        finding: Finding::TotalRow { is_named },
        fix: dropping(draft(job), &last.text),
    })
}

#[derive(Default)]
struct Tally {
    total: f64,
    sum: f64,
    rows: u64,
}

fn is_sum_of_others(review: &Review, sample: &Sample, last: &Line) -> bool {
    let values = values_of_line(review.job, &last.text).unwrap_or_default();
    let total = values.first().map_or(0.0, |value| first_number(&value.0));
    if total.abs() < MIN_TOTAL {
        return false;
    }
    let add = |tally: &mut Tally, value: &[Stock]| {
        (tally.sum, tally.rows) = (tally.sum + first_number(value), tally.rows + 1);
        // In an ordinary table this ends the search after a few rows.
        if tally.sum.abs() <= 8.0 * tally.total.abs() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    let tally =
        fold_values(review.job, &*review.shown.fs, &sample.file, Tally { total, ..Tally::default() }, add);
    tally.is_ok_and(|Tally { sum, rows, .. }| {
        rows > MIN_ROWS && (sum - 2.0 * total).abs() <= TOLERANCE * total.abs()
    })
}
