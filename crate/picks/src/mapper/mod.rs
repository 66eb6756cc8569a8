//! The picked mappers.

mod cells;
mod fields;

use std::ops::Not;

use engine::map::{MapInput, Mapper};
use engine::output::Collector;
use engine::writable::Stock;
use engine::{Result, Task};
use jvm::regex::Pattern;
use jvm::string;
use serde::Serialize;

use self::cells::Separator;
pub use self::cells::broken_quote;
pub use self::fields::{FieldPick, RecordPart};
use self::fields::{Pair, Piece};
use crate::json::{self, Fields, FromFields};
use crate::{BadRecord, FieldType, Misfit, PairSchema, Schema, Tuple};

/// The group and name of the counter that `skipBadLines` adds to.
pub const BAD_LINES_COUNTER: (&str, &str) = ("Mapper", "Bad lines skipped");

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum MapperPick {
    Words {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        filter: Option<LineFilter>,
    },
    Lines {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        filter: Option<LineFilter>,
    },
    Identity {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        filter: Option<LineFilter>,
    },
    Fields {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        separator: Option<String>,
        key: Vec<FieldPick>,
        #[serde(default)]
        value: Vec<FieldPick>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        filter: Option<LineFilter>,
        #[serde(default, rename = "decimalComma", skip_serializing_if = "Not::not")]
        decimal_comma: bool,
        #[serde(default, rename = "skipBadLines", skip_serializing_if = "Not::not")]
        skip_bad_lines: bool,
    },
    Regex {
        pattern: String,
        key: Vec<FieldPick>,
        #[serde(default)]
        value: Vec<FieldPick>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        filter: Option<LineFilter>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LineFilter {
    Keep { pattern: String },
    Drop { pattern: String },
}

impl FromFields for MapperPick {
    fn from_fields(fields: &mut Fields) -> json::Result<Self> {
        fields.by_kind(&[
            ("words", |f| Ok(Self::Words { filter: f.or_default("filter")? })),
            ("lines", |f| Ok(Self::Lines { filter: f.or_default("filter")? })),
            ("identity", |f| Ok(Self::Identity { filter: f.or_default("filter")? })),
            ("fields", |f| {
                Ok(Self::Fields {
                    separator: f.or_default("separator")?,
                    key: f.required("key")?,
                    value: f.or_default("value")?,
                    filter: f.or_default("filter")?,
                    decimal_comma: f.or_default("decimalComma")?,
                    skip_bad_lines: f.or_default("skipBadLines")?,
                })
            }),
            ("regex", |f| {
                Ok(Self::Regex {
                    pattern: f.required("pattern")?,
                    key: f.required("key")?,
                    value: f.or_default("value")?,
                    filter: f.or_default("filter")?,
                })
            }),
        ])
    }
}

impl FromFields for LineFilter {
    fn from_fields(fields: &mut Fields) -> json::Result<Self> {
        fields.by_kind(&[
            ("keep", |f| Ok(Self::Keep { pattern: f.required("pattern")? })),
            ("drop", |f| Ok(Self::Drop { pattern: f.required("pattern")? })),
        ])
    }
}

impl MapperPick {
    pub(crate) fn schema(&self, input: PairSchema) -> PairSchema {
        let text = Schema::plain(FieldType::Text);
        let (key, value) = match self {
            Self::Words { .. } => (text, Schema::plain(FieldType::Int)),
            Self::Lines { .. } => (text, Schema::default()),
            Self::Identity { .. } => return input,
            Self::Fields { key, value, .. } | Self::Regex { key, value, .. } => {
                (fields::schema(key), fields::schema(value))
            }
        };
        PairSchema { key, value }
    }

    pub(crate) fn build(&self) -> std::result::Result<Box<dyn Mapper>, Misfit> {
        let (kind, filter) = match self {
            Self::Words { filter } => (Kind::Words, filter),
            Self::Lines { filter } => (Kind::Lines, filter),
            Self::Identity { filter } => (Kind::Identity, filter),
            Self::Fields { separator, key, value, filter, decimal_comma, skip_bad_lines } => {
                let separator = Separator::new(separator.as_deref())?;
                let pair = Pair::new(key, value, Piece::Column { decimal_comma: *decimal_comma })?;
                (Kind::Fields { separator, pair, skip_bad_lines: *skip_bad_lines }, filter)
            }
            Self::Regex { pattern, key, value, filter } => {
                let (pattern, pair) = (Pattern::compile(pattern)?, Pair::new(key, value, Piece::Group)?);
                if pair.pieces_needed() > pattern.group_count() + 1 {
                    let (group, groups) = (pair.pieces_needed() - 1, pattern.group_count());
                    return Err(Misfit::NoSuchGroup { group, groups });
                }
                (Kind::Regex(pattern, pair), filter)
            }
        };
        let filter = match filter {
            Some(LineFilter::Keep { pattern }) => Some((Pattern::compile(pattern)?, true)),
            Some(LineFilter::Drop { pattern }) => Some((Pattern::compile(pattern)?, false)),
            None => None,
        };
        Ok(Box::new(PickedMapper { kind, filter }))
    }
}

struct PickedMapper {
    kind: Kind,
    /// A pattern, and whether a line has to have it.
    filter: Option<(Pattern, bool)>,
}

enum Kind {
    Words,
    Lines,
    Identity,
    Fields { separator: Separator, pair: Pair, skip_bad_lines: bool },
    Regex(Pattern, Pair),
}

impl Mapper for PickedMapper {
    fn run(&self, _: &Task, input: &mut MapInput, output: &mut dyn Collector) -> Result<()> {
        let (mut text, mut printed) = (Stock::Null, Vec::new());
        let mut tuples: [Tuple; 2] = Default::default();
        while input.advance()? {
            // The line is the value's `toString()`. Only a SequenceFile has values that are not text.
            let bytes = match Tuple::fields_of(input.value()) {
                [Stock::Text(bytes)] => bytes,
                _ => {
                    printed.clear();
                    input.value().print(&mut printed)?;
                    &printed
                }
            };
            let line = string::decode(bytes);
            if self.filter.as_ref().is_some_and(|(pattern, wanted)| pattern.is_found(&line) != *wanted) {
                continue;
            }
            match &self.kind {
                Kind::Words => output.write_words(&line)?,
                Kind::Lines => {
                    text.set_text(bytes);
                    output.write(&text, &Stock::Null)?;
                }
                Kind::Identity => output.write(input.key(), input.value())?,
                Kind::Fields { .. } if string::trim(&line).is_empty() => {}
                Kind::Fields { separator, pair, skip_bad_lines } => {
                    match read_cells(separator, pair, input, &line, &mut tuples) {
                        Ok(()) => output.write(&tuples[0], &tuples[1])?,
                        Err(_) if *skip_bad_lines => input.note_skipped(),
                        Err(error) => return Err(error),
                    }
                }
                Kind::Regex(pattern, pair) => {
                    for found in pattern.find_all(&line) {
                        pair.fill(input, &line, |group| found.group(group).unwrap_or(""), &mut tuples)?;
                        output.write(&tuples[0], &tuples[1])?;
                    }
                }
            }
        }
        Ok(())
    }
}

fn read_cells(
    separator: &Separator,
    pair: &Pair,
    input: &MapInput,
    line: &str,
    tuples: &mut [Tuple; 2],
) -> Result<()> {
    let cells = separator.cut(line, pair.pieces_needed())?;
    if let Some(column) = pair.first_piece_from(cells.len()) {
        let separator = separator.literal().map(String::from);
        return Err(BadRecord::MissingColumn { column, columns: cells.len(), separator }.into());
    }
    pair.fill(input, line, |column| &cells[column], tuples)
}
