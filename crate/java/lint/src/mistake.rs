//! The mistakes that we can find.

use runner::Difference;
use serde::Serialize;

use crate::{Cut, Obstacle};

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(
    tag = "code",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Mistake {
    MissingImport {
        classes: Vec<String>,
    },
    WrongImport {
        imported: String,
        meant: String,
        is_old_api: bool,
    },
    OtherApi {
        class: String,
        is_old: bool,
    },

    UnsetClass {
        class: String,
        setter: &'static str,
    },
    MissedOverride {
        declared: String,
        expected: String,
    },
    IgnoredCompare,
    ComparatorWithoutKeys,
    NoConstructor {
        class: String,
        is_inner: bool,
    },

    InputKeyType {
        given: String,
        declared: String,
    },
    MapOutputType {
        expected: String,
        received: String,
        setter: &'static str,
    },
    CombinerTypes,

    KeptObject {
        name: String,
    },
    SecondLoop,
    StaleBytes,
    KeyMoves {
        first: String,
        last: String,
    },

    CarriedOver {
        name: String,
        method: &'static str,
    },
    /// If it `is_optional`, it is read only for some records. Otherwise it only grows.
    UnclearedField {
        name: String,
        is_optional: bool,
    },
    StaticAcrossJvms {
        name: String,
        from: Side,
        to: Side,
        is_on_cluster: bool,
    },
    StaticAcrossTasks {
        name: String,
        side: Side,
        tasks: u32,
        is_on_cluster: bool,
    },
    DiffersOnCluster {
        difference: Difference,
    },
    /// `ending` is the method that should close it, if it lasts as long as a task.
    NeverClosed {
        name: String,
        ending: Option<&'static str>,
    },

    UnrelatedTypes {
        held: String,
        sought: String,
        is_search: bool,
    },
    OtherCase {
        method: &'static str,
        text: String,
    },
    ComparesNan,
    ComparesIdentity {
        class: String,
    },
    TreeMapTies,
    DroppedTies {
        kept: String,
        lost: String,
    },
    NeverEqual {
        class: String,
    },

    /// `to` is the type that the quotient is widened to.
    IntegerDivision {
        division: String,
        to: &'static str,
    },
    /// `sum` is the first that did not fit.
    IntOverflow {
        sum: String,
        wrapped: i32,
        key: Option<String>,
    },
    LongOverflow {
        sum: String,
        wrapped: String,
        key: Option<String>,
    },

    NoHashCode {
        class: String,
    },
    NoToString {
        class: String,
    },
    UnmirroredFields {
        written: Vec<String>,
        read: Vec<String>,
    },

    /// The `cut` is that of the `example`. There is none if the separator is not a valid regex.
    RegexSeparator {
        separator: String,
        example: String,
        cut: Option<Cut>,
    },
    BadSplit {
        cut: Cut,
        fault: SplitFault,
    },
    /// If it `is_column`, the key is one chosen piece. Otherwise each piece is a key.
    /// `emptied` is the piece, if it had something in it until the mapper changed it.
    EmptyKey {
        cut: Cut,
        is_column: bool,
        emptied: Option<String>,
    },
    UnexplainedEmptyKey {
        line: String,
    },
    /// `shown` is a line of the output. If the text `is_lost`, the bytes were decoded as UTF-8 on the way there.
    TextNotUtf8 {
        from: BytesFrom,
        shown: String,
        is_lost: bool,
    },
    OffsetKeys {
        has_default_mapper: bool,
    },

    /// If it `is_all` the input, the job read nothing or was refused.
    HiddenInput {
        path: String,
        is_all: bool,
    },
    Subfolder {
        path: String,
    },
    ReplacedInput,

    LostSetting {
        name: String,
        loss: Loss,
    },
    LateSetting {
        submission: &'static str,
    },
    IgnoredSetting {
        name: String,
        ignorer: Ignorer,
    },
    MisspeltSetting {
        name: String,
        meant: &'static str,
    },

    OutputExists,
    BadRecord {
        looks_like: BadLine,
    },
    IllegalPartition {
        partition: i32,
        reducers: u32,
    },
    PartitionerUnused {
        class: String,
    },
    CombinerChangesAnswer {
        with: String,
        without: String,
        needs_spills: bool,
    },
    CombinerNeeded,
    /// The combiner was correct on a sample, but may still be wrong on the whole input.
    CombinerSampled,
    CombinerFailsWithSpills,
    CombinerChangesKey {
        key: String,
        written: String,
    },
    ValueOrder {
        shown: String,
        other: String,
    },
    BrokenGroup {
        key: String,
        other: String,
        is_parted: bool,
    },
    NumbersAsText {
        first: String,
        second: String,
    },

    NoStandardInput,
    Unchecked {
        obstacle: Obstacle,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum BadLine {
    Header,
    Blank,
    ByteOrderMark,
    CarriageReturn,
    /// A carriage return within a line of the file has cut that line in two.
    CutByCarriageReturn,
    Padded,
    Quoted,
    DecimalComma,
    Other,
}

/// Where code runs. On a cluster each has JVMs of its own.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Side {
    Driver,
    Map,
    Reduce,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SplitFault {
    /// The piece is empty and at the end, so `split` dropped it.
    DroppedTail,
    /// The line had the piece until the mapper trimmed it or changed it otherwise.
    Trimmed,
    OtherSeparator {
        separator: &'static str,
    },
    TooFew {
        index: usize,
    },
    EmptyPiece,
    InsideQuotes,
}

/// Where the bytes of a `Text` come from.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum BytesFrom {
    Charset {
        charset: String,
    },
    /// A range of a text's bytes, which may end inside a character.
    Part,
    Elsewhere,
}

/// Why a property does not reach the code that should read it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Loss {
    AfterCopy,
    NotGiven,
    /// No job gets this configuration, and each may have another.
    Unused,
    InTask {
        to: Side,
    },
}

/// Why a job does not read a property that it has.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Ignorer {
    /// The old API has no maximum split size.
    OldApi,
    /// The new API takes no number of maps.
    NewApi,
    NotNLine,
    NotKeyValue,
}

impl Ignorer {
    /// The library's method that sets the property.
    pub(crate) fn setter(self) -> Option<&'static str> {
        match self {
            Self::NewApi => Some("setNumMapTasks"),
            Self::NotNLine => Some("setNumLinesPerSplit"),
            Self::OldApi | Self::NotKeyValue => None,
        }
    }
}

impl Mistake {
    /// Such a mistake is only a note.
    pub(crate) fn may_be_intended(&self) -> bool {
        if let Self::DiffersOnCluster { difference } = self {
            return difference.may_be_intended();
        }
        matches!(
            self,
            Self::CombinerSampled
                | Self::EmptyKey {
                    is_column: true,
                    ..
                }
                | Self::HiddenInput { is_all: false, .. }
                | Self::IgnoredSetting {
                    ignorer: Ignorer::NewApi,
                    ..
                }
                | Self::KeyMoves { .. }
                | Self::NeverEqual { .. }
                | Self::NoStandardInput
                | Self::NumbersAsText { .. }
                | Self::OffsetKeys { .. }
                | Self::PartitionerUnused { .. }
                | Self::TextNotUtf8 {
                    from: BytesFrom::Charset { .. },
                    is_lost: false,
                    ..
                }
                | Self::Unchecked { .. }
                | Self::UnexplainedEmptyKey { .. }
                | Self::ValueOrder { .. }
        )
    }

    /// Whether it cannot be why the output changes with the combiner or with the spills.
    pub fn is_apart_from_shuffle(&self) -> bool {
        matches!(
            self,
            Self::EmptyKey { .. }
                | Self::IgnoredSetting { .. }
                | Self::IntegerDivision { .. }
                | Self::LateSetting { .. }
                | Self::LostSetting { .. }
                | Self::MisspeltSetting { .. }
                | Self::ReplacedInput
                | Self::StaticAcrossJvms { .. }
        )
    }

    /// Whether its fix is to take the combiner out.
    pub fn blames_combiner(&self) -> bool {
        matches!(
            self,
            Self::CombinerTypes
                | Self::CombinerChangesAnswer { .. }
                | Self::CombinerChangesKey { .. }
                | Self::CombinerFailsWithSpills
        )
    }
}
