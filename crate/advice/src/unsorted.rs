//! A sort comparator sees only keys. Someone who picks one to rank the marks of each class, and
//! leaves the marks in the value, gets the classes in order and the marks in none.

use picks::{
    FieldPick, FieldType, GroupingPick, JobFile, MapperPick, PartitionerPick, ReducerPick, Slot,
    SortField, SortPick,
};

use crate::finding::clip;
use crate::groups::{Groups, Pair, text};
use crate::numbers::{decimal, number_type};
use crate::trial::draft;
use crate::{Finding, Level, Review};

/// Returns whether the values are not in the order that was meant.
pub fn check(review: &mut Review, groups: &Groups) -> bool {
    use ReducerPick::{Concat, First, Identity};
    let job = review.job;
    let descending = match &job.sort {
        SortPick::Descending {} => true,
        SortPick::Numeric { descending } => *descending,
        SortPick::Fields { by } => by.iter().any(|by| by.descending),
        _ => return false,
    };
    let shows_order = matches!(job.reducer, Identity { .. } | First { .. } | Concat { .. });
    // Where most keys have one value, the key is what is being ranked.
    let has_long_groups = groups.all.len() as u64 * 2 <= groups.records();
    if !shows_order || !has_long_groups || job.grouping != (GroupingPick::SameAsSort {}) {
        return false;
    }
    let Some((field, kind)) = (0..groups.value.0.len()).rev().find_map(|field| {
        let kind = match groups.value.0[field] {
            FieldType::Text => number_type(groups, groups.value, |pair| pair.value, field)?,
            kind => kind,
        };
        Some((field, kind))
    }) else {
        return false;
    };

    let shown = |pair: &Pair| text(&groups.value.read(pair.value).0[field]);
    let is_misordered = |[a, b]: &&[Pair; 2]| {
        let numbers = decimal(&shown(a)).zip(decimal(&shown(b)));
        numbers.is_some_and(|(a, b)| a != b && (a < b) == descending)
    };
    let mut neighbors = groups
        .all
        .iter()
        .flat_map(|group| group.arrived.array_windows());
    let Some([first, second]) = neighbors.find(is_misordered) else {
        return false;
    };
    let Some(level) = level(review, groups, field) else {
        return false;
    };
    let finding = Finding::ValuesUnsorted {
        key: groups.key_text(first.key),
        first: clip(&shown(first)),
        second: clip(&shown(second)),
    };
    let record = review.record(groups, second);
    let fix = secondary_sort(review, field, kind, descending);
    review.add(level, Some(Slot::Sort), finding).at(record).fix = fix;
    level == Level::Warning
}

/// The key may be the very thing to sort by, with a pupil's number in the value. Two signs speak
/// against that: the key is text other than a date, and the value's column comes after the key's.
fn level(review: &Review, groups: &Groups, field: usize) -> Option<Level> {
    let (MapperPick::Fields { key, value, .. } | MapperPick::Regex { key, value, .. }) =
        &review.job.mapper
    else {
        return None;
    };
    // With no key there is nothing to keep together, and so no secondary sort to suggest.
    let value = value.get(field).filter(|_| !key.is_empty())?;
    let place = |pick: &FieldPick| pick.column.or(pick.group);
    let comes_later = key.iter().all(|key| place(key) < place(value));
    let is_text = groups.key.0.iter().all(|kind| *kind == FieldType::Text)
        && !matches!(review.job.sort, SortPick::Numeric { .. })
        && !(groups.all.iter())
            .all(|group| is_date(&text(&groups.key.read(group.arrived[0].key).0[0])));
    match (is_text, comes_later) {
        (true, true) => Some(Level::Warning),
        (false, false) => None,
        _ => Some(Level::Note),
    }
}

/// Whether it starts with a year, or is a date or a time such as `01-31` or `9:30`.
fn is_date(key: &str) -> bool {
    let numbers = Vec::from_iter(key.split(['-', '/', ':', '.', ' ', '年', '月']));
    let is_number = |it: &&str| !it.is_empty() && it.bytes().all(|it| it.is_ascii_digit());
    let has_year =
        is_number(&numbers[0]) && numbers[0].len() >= 4 && ["19", "20"].contains(&&key[..2]);
    has_year
        || numbers.len() > 1
            && is_number(&numbers[0])
            && numbers[1].starts_with(|it: char| it.is_ascii_digit())
}

/// Moves the value's field to the end of the key, and keeps the old key's records together.
fn secondary_sort(
    review: &Review,
    field: usize,
    kind: FieldType,
    descending: bool,
) -> Option<Box<JobFile>> {
    let mut job = draft(review.job);
    let (MapperPick::Fields { key, value, .. } | MapperPick::Regex { key, value, .. }) =
        &mut job.mapper
    else {
        return None;
    };
    let count = key.len();
    key.push_mut(value.remove(field)).kind = kind;
    let by = (0..=count).map(|field| SortField {
        field,
        descending: descending && field == count,
    });
    job.sort = SortPick::Fields { by: by.collect() };
    job.grouping = GroupingPick::FirstFields { count };
    match &mut job.partitioner {
        _ if review.shown.run.settings.reducers == 1 => {}
        PartitionerPick::Hash {} => {
            let fields = Vec::from_iter(0..count);
            job.partitioner = PartitionerPick::HashFields { fields };
        }
        PartitionerPick::Table(table) if count == 1 => table.field = Some(0),
        PartitionerPick::Table(_) | PartitionerPick::HashFields { .. } => {}
        PartitionerPick::Ranges { .. } | PartitionerPick::SampledRanges { .. } => return None,
    }
    Some(job)
}
