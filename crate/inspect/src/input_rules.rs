//! Says which of Hadoop's rules split and read a job's input, so that the page explains only the
//! rules that apply.

use runner::Run;
use serde::Serialize;
use shuffle::split::{self, SplitSettings};

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct InputRules {
    pub splits: SplitRule,
    pub records: RecordRule,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SplitRule {
    /// `FileInputFormat`, in either API.
    BySize(SizeRule),
    Combined,
    ByLines,
    WholeFiles,
    /// `MultipleInputs`, when its paths do not all have the same rule.
    ByPath,
    /// A format that splits by its own code.
    Other {
        class: String,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SizeRule {
    /// The old API has this in place of a maximum size.
    pub goal: Option<Goal>,
    pub min_size: u64,
    /// A SequenceFile's format has a minimum of its own.
    pub is_min_raised: bool,
    pub split_size: u64,
    /// A file's last split may be this many times as long as the split size.
    pub slop: f64,
    pub splittable: Splittable,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Goal {
    pub total_size: u64,
    /// `mapreduce.job.maps`
    pub maps: u64,
    pub size: u64,
}

/// What `isSplitable` says.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Splittable {
    Always,
    UnlessCompressed,
    Own { class: String },
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RecordRule {
    Lines,
    /// Records end at `textinputformat.record.delimiter`, and not at line ends.
    Delimited {
        delimiter: String,
    },
    Csv,
    Sequence,
    /// The reader of this format decides.
    Other {
        class: String,
    },
}

impl SizeRule {
    /// `format_min` is the input format's own minimum size.
    pub(crate) fn new(
        settings: &SplitSettings,
        goal: Option<Goal>,
        format_min: Option<u64>,
        splittable: Splittable,
    ) -> Self {
        let min_size = settings.min_size.max(format_min.unwrap_or(0));
        let max_size = goal
            .map(|goal| goal.size)
            .or(settings.max_size)
            .unwrap_or(u64::MAX);
        let split_size = split::split_size(settings.block_size, min_size, max_size);
        Self {
            goal,
            min_size,
            is_min_raised: format_min.is_some(),
            split_size,
            slop: split::SLOP,
            splittable,
        }
    }
}

impl RecordRule {
    pub(crate) fn of_text(delimiter: Option<String>) -> Self {
        delimiter.map_or(Self::Lines, |delimiter| Self::Delimited { delimiter })
    }
}

impl Goal {
    pub fn of(run: &Run) -> Self {
        let total_size = run.splits.iter().map(|split| split.length()).sum();
        let maps = run.settings.splits.wanted_maps;
        Self {
            total_size,
            maps,
            size: split::goal_size(total_size, maps),
        }
    }
}
