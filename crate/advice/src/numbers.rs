//! Numbers held as text, which compares byte by byte: "10" comes before "9".

use hadoop_io::writable::BuiltInWritable;
use picks::{FieldType, JobFile, MapperPick, PairSchema, ReducerPick, Schema, Slot, SortPick};

use crate::finding::clip;
use crate::groups::{Groups, Pair, text};
use crate::trial::draft;
use crate::{Finding, Review};

/// Returns whether the reducer has picked a wrong value.
pub fn check(review: &mut Review, groups: &Groups) -> bool {
    keys(review, groups);
    values(review, groups)
}

/// Whether the reducer picks among values by a text, which is a number as far as `groups` show.
pub fn may_compare_as_text(job: &JobFile, groups: Option<&Groups>, schema: &PairSchema) -> bool {
    let (ReducerPick::Min { field } | ReducerPick::Max { field } | ReducerPick::Top { field, .. }) =
        job.reducer
    else {
        return false;
    };
    let field = field.unwrap_or(0);
    schema.value.0.get(field) == Some(&FieldType::Text)
        && groups.is_none_or(|groups| {
            number_type(groups, groups.value, |pair| pair.value, field).is_some()
        })
}

/// The first field that is a number, or 0 if there is none.
pub fn first_number(fields: &[BuiltInWritable]) -> f64 {
    let number = |field: &BuiltInWritable| match *field {
        BuiltInWritable::Int(number) => Some(number.into()),
        BuiltInWritable::Long(number) => Some(number as f64),
        BuiltInWritable::Double(number) => Some(number),
        _ => None,
    };
    fields.iter().find_map(number).unwrap_or(0.0)
}

/// A number as people write one. Java would also accept `1d`, `1e5` and `NaN`, which are more
/// likely to be words.
pub fn decimal(text: &str) -> Option<f64> {
    if !text
        .bytes()
        .all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-'))
    {
        return None;
    }
    jdk::number::parse_double(text).ok()
}

fn number(field: &BuiltInWritable) -> Option<f64> {
    let BuiltInWritable::Text(bytes) = field else {
        return None;
    };
    decimal(str::from_utf8(bytes).ok()?)
}

fn is_misordered(a: &BuiltInWritable, b: &BuiltInWritable) -> bool {
    number(a)
        .zip(number(b))
        .is_some_and(|(x, y)| x != y && (x < y) != a.compare(b).is_lt())
}

/// Only a note, since the numbers may be names, or their order of no interest.
fn keys(review: &mut Review, groups: &Groups) {
    let compared = match &review.job.sort {
        SortPick::Numeric { .. } => return,
        SortPick::Fields { by } => by.iter().map(|by| by.field).collect(),
        _ => Vec::from_iter(0..groups.key.0.len()),
    };
    let mut keys: Vec<(u32, &Pair)> = Vec::new();
    for group in &groups.all {
        for pair in &group.arrived {
            if keys.last().is_none_or(|(_, last)| last.key != pair.key) {
                keys.push((group.partition, pair));
            }
        }
    }
    for (rank, &field) in compared.iter().enumerate() {
        // A few numbers among words are words too.
        let is_number =
            |(_, pair): &&(u32, &Pair)| number(&groups.key.read(pair.key).0[field]).is_some();
        if keys.iter().filter(is_number).count() * 2 <= keys.len() {
            continue;
        }
        for [(partition, first), (next_partition, second)] in keys.array_windows() {
            let a = groups.key.read(first.key).0;
            let b = groups.key.read(second.key).0;
            let decides = partition == next_partition
                && compared[..rank]
                    .iter()
                    .all(|&earlier| a[earlier] == b[earlier]);
            if decides && is_misordered(&a[field], &b[field]) {
                let record = review.record(groups, first);
                let fix = sorted_as_numbers(review.job, groups, field);
                let first = clip(&text(&a[field]));
                let second = clip(&text(&b[field]));
                review
                    .note(Some(Slot::Sort), Finding::KeysSortAsText { first, second })
                    .at(record)
                    .fix = fix;
                return;
            }
        }
    }
}

fn sorted_as_numbers(job: &JobFile, groups: &Groups, field: usize) -> Option<Box<JobFile>> {
    let mut job = draft(job);
    if !groups.key.is_bean() {
        let descending = matches!(
            job.sort,
            SortPick::Descending {} | SortPick::IgnoreCase { descending: true }
        );
        job.sort = SortPick::Numeric { descending };
    } else if let MapperPick::Fields { key, .. } | MapperPick::Regex { key, .. } = &mut job.mapper {
        key[field].kind = number_type(groups, groups.key, |pair| pair.key, field)?;
    }
    Some(job)
}

/// A reducer that picks the least or greatest value gives a wrong result.
fn values(review: &mut Review, groups: &Groups) -> bool {
    let (field, greatest, count) = match review.job.reducer {
        ReducerPick::Min { field } => (field, false, 1),
        ReducerPick::Max { field } => (field, true, 1),
        ReducerPick::Top {
            field,
            ascending,
            count,
        } => (field, !ascending, count),
        _ => return false,
    };
    let field = field.unwrap_or(0);
    if groups.value.0.get(field) != Some(&FieldType::Text) {
        return false;
    }
    let Some(kind) = number_type(groups, groups.value, |pair| pair.value, field) else {
        return false;
    };
    let measure = |value: &[u8]| groups.value.read(value).0.swap_remove(field);
    for group in &groups.all {
        // A long list would take long to check, and the mistake also shows at its start.
        for written in groups.reduce(&group.arrived).iter().take(count.min(10)) {
            let chosen = measure(&written.value);
            let beats = |other: &BuiltInWritable| {
                is_misordered(&chosen, other) && (number(other) > number(&chosen)) == greatest
            };
            let Some(pair) = group.mapped.iter().find(|pair| beats(&measure(pair.value))) else {
                continue;
            };

            let chosen = clip(&text(&chosen));
            let other = clip(&text(&measure(pair.value)));
            let (lesser, greater) = if greatest {
                (chosen, other)
            } else {
                (other, chosen)
            };
            let record = review.record(groups, pair);
            let mut fix = draft(review.job);
            let fix = match &mut fix.mapper {
                MapperPick::Fields { value, .. } | MapperPick::Regex { value, .. } => {
                    value[field].kind = kind;
                    Some(fix)
                }
                _ => None,
            };
            let finding = Finding::ValuesCompareAsText {
                key: groups.key_text(pair.key),
                lesser,
                greater,
            };
            review.warn(Slot::Mapper, finding).at(record).fix = fix;
            return true;
        }
    }
    false
}

/// The type that takes this field of every pair, if each is a number.
pub fn number_type<'a>(
    groups: &Groups<'a>,
    schema: &Schema,
    part: fn(&Pair<'a>) -> &'a [u8],
    field: usize,
) -> Option<FieldType> {
    let mut kind = FieldType::Long;
    for pair in groups.all.iter().flat_map(|group| &group.mapped) {
        let text = text(&schema.read(part(pair)).0[field]);
        decimal(&text)?;
        if jdk::number::parse_long(&text).is_err() {
            kind = FieldType::Double;
        }
    }
    Some(kind)
}
