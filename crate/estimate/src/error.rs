//! Why there is no estimate. An error is data, which the page puts into words.

use hadoop_io::{Cause, Fault};
use serde::Serialize;

pub(crate) type Result<T> = std::result::Result<T, PaperError>;

#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum PaperError {
    #[error("{field:?} cannot be read: {typo:?}")]
    Typo { field: PaperField, typo: PaperTypo },
    #[error("{limit:?} is past its limit of {max}")]
    PastLimit { limit: PaperLimit, max: u64 },
    /// The engine would refuse these properties.
    #[error("{fault}")]
    Setting { fault: Fault },
}

/// A field of [`PaperJob`](crate::PaperJob).
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum PaperField {
    Files,
    BlockSize,
    MinSplitSize,
    MaxSplitSize,
    UnpackedRatio,
    Replication,
    Nodes,
    MapsPerNode,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PaperTypo {
    Empty,
    /// It is no number and no unit, or it is in the wrong place.
    Unexpected {
        text: String,
    },
    NoUnit {
        text: String,
    },
    /// `100,200` may be one number or two.
    AmbiguousComma {
        text: String,
    },
    NotWhole {
        text: String,
    },
    OutOfRange {
        min: u64,
        max: u64,
    },
    NotOneSize,
    ZeroSize,
    TooLong {
        max: usize,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum PaperLimit {
    Files,
    Bytes,
    Splits,
    Pairs,
    SpillsOfOneMap,
}

impl PaperField {
    pub(crate) fn blame(self) -> impl Fn(PaperTypo) -> PaperError {
        move |typo| PaperError::Typo { field: self, typo }
    }
}

impl PaperLimit {
    /// Files and splits are cut one by one, so their limits bound the time. The others keep the
    /// sums from overflowing.
    const fn max(self) -> u64 {
        match self {
            Self::Files | Self::Splits => 1_000_000,
            Self::Bytes => 1 << 50,
            Self::Pairs => 1_000_000_000_000_000,
            Self::SpillsOfOneMap => 1_000_000_000,
        }
    }

    pub(crate) fn check(self, amount: u64) -> Result<u64> {
        let max = self.max();
        if amount > max {
            return Err(PaperError::PastLimit { limit: self, max });
        }
        Ok(amount)
    }
}

impl From<hadoop_io::Error> for PaperError {
    fn from(error: hadoop_io::Error) -> Self {
        match error.into_parts().0 {
            Cause::Engine(fault) => Self::Setting { fault },
            Cause::Thrown(thrown) => *thrown.downcast().expect("no job's code runs on paper"),
        }
    }
}
