//! Rows of a partitioner's table that catch no key, or more keys than they were written for. Either
//! way the job succeeds, with records in the wrong part file.

use picks::{JobFile, PartitionTable, PartitionerPick, Slot, TableMatch};

use crate::finding::clip;
use crate::groups::{Groups, Pair, text};
use crate::trial::draft;
use crate::{Finding, Level, Review};

/// A key, and the text of it that the table looks up.
struct Key<'a> {
    pair: &'a Pair<'a>,
    text: String,
}

impl Key<'_> {
    /// A bean's text has tabs between its fields.
    fn first_field(&self) -> &str {
        self.text.split('\t').next().unwrap_or_default()
    }
}

/// Returns whether a row is to blame for where records went.
pub fn check(review: &mut Review, groups: &Groups) -> bool {
    let PartitionerPick::Table(table) = &review.job.partitioner else {
        return false;
    };
    let pairs = groups.all.iter().flat_map(|group| &group.arrived);
    let keys = Vec::from_iter(pairs.map(|pair| {
        let key = groups.key.read(pair.key);
        let text = table
            .field
            .map_or_else(|| text(&key), |field| text(&key.0[field]));
        Key { pair, text }
    }));
    // A sample may lack the one key that a row is for.
    wide_prefix(review, groups, table, &keys)
        || !groups.is_sample && unmatched_row(review, groups, table, &keys)
}

/// The index of the row that a text finds.
fn row_of(table: &PartitionTable, matching: TableMatch, text: &str) -> Option<usize> {
    table.rows.iter().position(|row| match matching {
        TableMatch::Prefix => text.starts_with(&row.text),
        TableMatch::Whole => text == row.text,
    })
}

/// The prefix `1` also catches `10`. That is meant where rows are the starts of longer numbers, as
/// with phone numbers. It is not where the row is itself a key, or `10` has a row of its own.
fn wide_prefix(review: &mut Review, groups: &Groups, table: &PartitionTable, keys: &[Key]) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    let mut is_a_key = vec![false; table.rows.len()];
    for row in keys
        .iter()
        .filter_map(|key| row_of(table, TableMatch::Whole, key.first_field()))
    {
        is_a_key[row] = true;
    }
    for key in keys {
        let Some(index) = row_of(table, table.matching, &key.text) else {
            continue;
        };
        let row = &table.rows[index];
        let own = row_of(table, TableMatch::Whole, key.first_field());
        if row.text.ends_with(is_digit)
            && key.text[row.text.len()..].starts_with(is_digit)
            && (is_a_key[index] || own.is_some())
            && row.partition != own.map_or(table.default, |own| table.rows[own].partition)
        {
            let finding = Finding::WidePrefix {
                row: clip(&row.text),
                key: clip(key.first_field()),
                partition: row.partition,
            };
            let record = review.record(groups, key.pair);
            let fix = with_table(review.job, |table| {
                table.matching = TableMatch::Whole;
                table.field = table.field.or(groups.key.is_bean().then_some(0));
            });
            review.warn(Slot::Partitioner, finding).at(record).fix = Some(fix);
            return true;
        }
    }
    false
}

/// It is only a note if nothing shows what the row was meant for, since this input may just lack its
/// key.
fn unmatched_row(
    review: &mut Review,
    groups: &Groups,
    table: &PartitionTable,
    keys: &[Key],
) -> bool {
    let mut is_matched = vec![false; table.rows.len()];
    let mut strays = Vec::new();
    for key in keys {
        match row_of(table, table.matching, &key.text) {
            Some(row) => is_matched[row] = true,
            None => strays.push(key),
        }
    }
    let unmatched = || (0..table.rows.len()).filter(|&row| !is_matched[row]);
    let meant = unmatched().find_map(|row| {
        (strays.iter())
            .find_map(|key| Some((row, *key, repair(review.job, groups, table, row, key)?)))
    });
    let (row, key, fix) = match (meant, unmatched().next(), strays.first()) {
        (Some((row, key, fix)), ..) => (row, key, Some(fix)),
        (None, Some(row), Some(key)) => (row, *key, None),
        _ => return false,
    };
    let is_mistake = fix.is_some() || !is_matched.contains(&true);
    let finding = Finding::UnmatchedRow {
        row: clip(&table.rows[row].text),
        key: clip(&key.text),
        default: table.default,
    };
    let level = if is_mistake {
        Level::Warning
    } else {
        Level::Note
    };
    let record = review.record(groups, key.pair);
    review
        .add(level, Some(Slot::Partitioner), finding)
        .at(record)
        .fix = fix;
    true
}

/// The job with a row that finds this key, if the row was plainly meant for it: the row is one of
/// the key's fields, or differs from it only in capitals, spaces or the words before a number.
fn repair(
    job: &JobFile,
    groups: &Groups,
    table: &PartitionTable,
    row: usize,
    key: &Key,
) -> Option<Box<JobFile>> {
    let written = &table.rows[row].text;
    let fields = groups.key.read(key.pair.key).0;
    if let Some(field) = fields.iter().position(|field| text(field) == *written) {
        return Some(with_table(job, |table| table.field = Some(field)));
    }
    let plain = |text: &str| text.replace(' ', "").to_ascii_lowercase();
    let (row_text, key_text) = (plain(written), plain(key.first_field()));
    let is_number_of = |number: &str, text: &str| {
        !number.is_empty() && text.trim_matches(|it: char| !it.is_ascii_digit()) == number
    };
    let is_meant = row_text == key_text
        || is_number_of(&row_text, &key_text)
        || is_number_of(&key_text, &row_text);
    is_meant.then(|| with_table(job, |table| table.rows[row].text = key.first_field().into()))
}

fn with_table(job: &JobFile, change: impl FnOnce(&mut PartitionTable)) -> Box<JobFile> {
    let mut job = draft(job);
    if let PartitionerPick::Table(table) = &mut job.partitioner {
        change(table);
    }
    job
}
