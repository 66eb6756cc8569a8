//! How a job's answer on the cluster differs from that on the local runner, and why. It is only
//! data, which the advice on picks, Java and Streaming shares.

use serde::Serialize;
use shuffle::task::TaskId;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Difference {
    pub symptom: DifferenceSymptom,
    pub cause: DifferenceCause,
    /// Whether something besides the cause changes the answer too.
    pub has_other_causes: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(
    tag = "kind",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum DifferenceSymptom {
    /// A side is `None` if it has no such line, or has it less often.
    Line {
        file: String,
        on_cluster: Option<String>,
        local: Option<String>,
        /// Whether all the lines that differ have the same words, in another order.
        is_reordered: bool,
    },
    FailsOnCluster,
    FailsLocally,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(
    tag = "kind",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum DifferenceCause {
    /// Two runs of the job differ even on the local runner, or else two attempts at `task` did.
    Unrepeatable {
        task: Option<TaskId>,
    },
    FetchOrder,
    /// The `task` is the first that was started more than once.
    Attempts {
        task: TaskId,
    },
    TaskOrder,
    Spills,
    Splits {
        reason: SplitsReason,
        maps_on_cluster: u32,
        local_maps: u32,
        has_combiner: bool,
    },
    /// The job reads what only names its surroundings, such as its id or the hosts of a split.
    Names,
    /// The `field` is as in `Main.total`.
    Statics {
        field: Option<String>,
    },
    NotFound,
}

/// Why the cluster cuts other splits.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SplitsReason {
    BlockSize,
    /// The old API aims at `mapreduce.job.maps`, which the local runner sets to 1.
    WantedMaps,
    Combined,
}

impl Difference {
    /// Whether a correct job may well differ so.
    pub fn may_be_intended(&self) -> bool {
        use DifferenceCause::{Names, Unrepeatable};
        let DifferenceSymptom::Line { is_reordered, .. } = self.symptom else {
            return false;
        };
        is_reordered || matches!(self.cause, Names | Unrepeatable { .. })
    }
}
