//! A finished run as figures and pages of rows, ready to draw.
//!
//! Files are decoded from the bytes that the tasks wrote, whatever their size. What is in no file, such as the
//! order of a map's output or the path of one record, comes from the [`lineage`] that a watched run records.

pub mod brought;
mod counters;
mod failure;
mod flow;
mod follow;
pub mod lineage;
mod moment;
mod ring;
mod rows;
mod summary;
mod text;
mod trace;

use std::rc::Rc;

use engine::fs::FileSystem;
use engine::observe::Observer;
use engine::sequence::is_sequence_file;
use engine::{Error, Fault, HAS_FORMATS, Run};
use picks::json::{self, FromJson, Json};
use picks::{JobFile, PickedJob};
use serde::Serialize;

pub use self::counters::Term;
pub use self::failure::{Failure, Problem};
pub use self::flow::{Amount, Band, Flow};
pub use self::follow::Trail;
use self::lineage::{Lineage, Recorder};
pub use self::moment::{Action, Moment};
pub use self::ring::RingState;
pub use self::rows::{CallPart, Listing, PackedUnit, Packing, Page, Row, RowContent};
pub use self::summary::{Summary, TaskDetail};
pub use self::text::Pair;
use self::trace::RingLog;

/// What to keep of a run besides its files.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Watch {
    Nothing,
    /// The ring's pointers after every record, where the ring is sized in bytes.
    Rings,
    /// The lineage, up to its limits.
    Records,
}

impl FromJson for Watch {
    fn from_json(json: &Json) -> json::Result<Self> {
        json.one_of(&[("nothing", Self::Nothing), ("rings", Self::Rings), ("records", Self::Records)])
    }
}

/// A job that started, and so has something to show, whether or not it succeeded.
pub struct Inspector {
    pub job_file: JobFile,
    pub picked: PickedJob,
    pub fs: Rc<dyn FileSystem>,
    pub run: Run,
    pub lineage: Lineage,
    rings: RingLog,
    indexes: rows::Indexes,
    /// For each step, whether it is on the path of the record being followed.
    lit: Vec<bool>,
}

impl Inspector {
    pub fn run(job_file: JobFile, fs: Rc<dyn FileSystem>, watch: Watch) -> Result<Self, Box<Failure>> {
        let picked = job_file.build(&*fs).map_err(Failure::from)?;
        let (recorder, rings) = (Recorder::default(), RingLog::default());
        let observer: Option<&dyn Observer> = match watch {
            Watch::Records => Some(&recorder),
            Watch::Rings if RingLog::applies_to(&job_file) => Some(&rings),
            _ => None,
        };
        let run = picked.run(&*fs, observer).map_err(|error| Failure::from(&error))?;
        // Only the full engine's advice can say what a SequenceFile holds that the job took for text.
        let mut files = run.splits.iter().flat_map(|split| &split.chunks).map(|chunk| fs.open(&chunk.file));
        if !HAS_FORMATS && files.any(|file| file.is_ok_and(|file| is_sequence_file(&file))) {
            return Err(Failure::from(&Error::from(Fault::NeedsFullEngine)).into());
        }
        let (indexes, lit) = Default::default();
        Ok(Self { job_file, picked, fs, run, lineage: recorder.finish(), rings, indexes, lit })
    }

    pub fn failure(&self) -> Option<Failure> {
        self.run.error.as_ref().map(Failure::from)
    }
}
