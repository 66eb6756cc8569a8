//! A finished run as figures and pages of rows, ready to draw.
//!
//! Files are decoded from the bytes that the tasks wrote, whatever their size. What is in no file,
//! such as the order of a map's output or the path of one record, comes from the [`lineage`] that a
//! watched run records.

mod bzip2_blocks;
#[cfg(feature = "java")]
mod chain;
mod counters;
#[cfg(feature = "java")]
pub mod debugger;
mod digest;
mod failure;
mod flow;
mod follow;
pub mod imported_spill;
mod input_rules;
#[cfg(feature = "java")]
mod java_input;
#[cfg(feature = "java")]
mod java_pair;
pub mod lineage;
mod moment;
#[cfg(feature = "cluster")]
mod on_cluster;
#[cfg(feature = "java")]
mod overheard;
pub mod parallel;
mod phase;
mod picked;
#[cfg(feature = "java")]
pub mod program;
mod ring;
mod rows;
mod spill;
#[cfg(feature = "streaming")]
pub mod streamed;
mod subject;
mod summary;
mod text;
mod trace;
mod watch;

use std::any::Any;
use std::rc::Rc;

use hadoop_io::fs::FileSystem;
use runner::Run;

pub use self::bzip2_blocks::Bzip2Block;
pub use self::counters::Term;
pub use self::digest::OutputDigests;
pub use self::failure::{Failure, Problem};
pub use self::flow::{Amount, Band, Flow};
pub use self::follow::{Followed, Trail};
pub use self::input_rules::{InputRules, RecordRule};
use self::lineage::Lineage;
pub use self::moment::{Action, Moment};
pub use self::picked::Picks;
pub use self::ring::RingState;
pub use self::rows::{
    CallPart, Column, Listing, Matches, PackedUnit, Packing, Page, Row, RowContent,
};
pub use self::spill::{Spill, Trigger};
pub use self::subject::{InputKind, Outline, Subject, UserCounter};
pub use self::summary::{Summary, TaskDetail};
pub use self::text::Pair;
use self::trace::RingLog;
use self::watch::Recorders;
pub use self::watch::Watch;

/// A job that started, and so has something to show, whether or not it succeeded.
pub struct Inspector {
    subject: Box<dyn Subject>,
    /// Holds the input.
    pub fs: Rc<dyn FileSystem>,
    pub run: Run,
    failure: Option<Failure>,
    #[cfg(feature = "cluster")]
    history: Option<cluster::History>,
    pub lineage: Lineage,
    /// The spills of each map.
    spills: Vec<Vec<Spill>>,
    rings: Option<Rc<RingLog>>,
    indexes: rows::Indexes,
    /// For each step, whether it is on the path of the record being followed.
    lit: Vec<bool>,
}

impl Inspector {
    fn new(
        subject: Box<dyn Subject>,
        fs: Rc<dyn FileSystem>,
        run: Run,
        failure: Option<Failure>,
        recorders: Recorders,
    ) -> Self {
        let lineage = recorders.lineage.map(|recorder| recorder.finish());
        Self {
            subject,
            fs,
            spills: spill::spills_by_map(&run),
            run,
            failure,
            #[cfg(feature = "cluster")]
            history: None,
            lineage: lineage.unwrap_or_default(),
            rings: recorders.rings,
            indexes: rows::Indexes::default(),
            lit: Vec::new(),
        }
    }

    /// Returns the job if it has the type `S`.
    pub fn subject<S: Subject>(&self) -> Option<&S> {
        (&*self.subject as &dyn Any).downcast_ref()
    }

    pub fn outline(&self) -> Outline {
        self.subject.outline()
    }

    pub fn failure(&self) -> Option<Failure> {
        self.failure.clone()
    }
}
