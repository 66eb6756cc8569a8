//! Sizes on paper: what a job would do with files of which we know only the sizes.
//!
//! ```text
//!   typed sizes ──► files ──► splits ──► spills and merges of each map ──► merges of each reducer
//!                             exact      └──────────────── estimated ──────────────────────────┘
//!                                                             ▲
//!   a real run's counters ──► the shape of the records ───────┘
//! ```
//!
//! The splits come from [`shuffle::split`], and the width of each merge pass from
//! [`shuffle::merge`]. The rest assumes that every pair has the mean size, and that every reducer
//! gets an equal share. Maps of one size are worked out once, so a terabyte is little work.
//!
//! The names of the serialized types start with `Paper`, because TypeScript has all the engine's
//! types in one module.

mod error;
mod job;
mod map_side;
mod passes;
mod reduce_side;
mod shape;
mod splits;
mod totals;
mod typed;

use serde::Serialize;
use shuffle::settings::Settings;

use self::error::Result;
pub use self::error::{PaperError, PaperField, PaperLimit, PaperTypo};
pub use self::job::{PaperCluster, PaperFormat, PaperJob};
use self::shape::Bound;
pub use self::shape::{PaperSample, PaperShape};
use self::splits::Maps;
pub use self::splits::{PaperInput, PaperSplitGroup, PaperSplits};
pub use self::totals::{PaperOutput, PaperShuffle, PaperTotals};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PaperEstimate {
    pub settings: Settings,
    pub cluster: PaperCluster,
    pub input: PaperInput,
    pub splits: PaperSplits,
    /// How many rounds the maps need, if they all take the same time.
    pub waves: u64,
    /// Without a run that has read some input, this and all that follows is missing.
    pub shape: Option<PaperShape>,
    /// Missing if the job or the run has no reducers, or if the maps write nothing.
    pub shuffle: Option<PaperShuffle>,
    /// The low and the high estimate. Missing if the job has reducers and the run has none.
    pub output: Option<[PaperOutput; 2]>,
}

pub fn estimate(job: &PaperJob) -> Result<PaperEstimate> {
    let files = typed::files(&job.files).map_err(PaperField::Files.blame())?;
    let conf = job.configuration()?;
    let settings = Settings::read(&conf)?;
    let cluster = job.cluster()?;
    let input = PaperInput::of(&files, &settings, cluster, job.unpacked_ratio()?)?;
    let maps = Maps::cut(&files, &input, job.format, &conf, &settings)?;

    let shape = job.sample.as_ref().and_then(PaperShape::of);
    let shuffle = match &shape {
        Some(shape) => PaperShuffle::of(&maps, &input, shape, cluster, &conf, &settings)?,
        None => None,
    };
    let output = shape.as_ref().and_then(|shape| {
        let output = |bound| PaperOutput::of(&input, shape, cluster, &settings, bound);
        Some([output(Bound::Low)?, output(Bound::High)?])
    });
    let splits = maps.summary();
    Ok(PaperEstimate {
        waves: splits.count.div_ceil(cluster.nodes * cluster.maps_per_node),
        settings,
        cluster,
        input,
        splits,
        shape,
        shuffle,
        output,
    })
}
