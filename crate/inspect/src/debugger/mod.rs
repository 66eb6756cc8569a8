//! Steps through a Java program, forwards and back, without ever pausing it.
//!
//! A run repeats exactly. So each question is answered by running the program again, only as far as
//! the answer:
//!
//! ```text
//!   find(Seek)    ──► Place     counts statements until the wanted one, and keeps nothing
//!   record(Place) ──► CallTrace notes the variables at each statement of that one call
//! ```
//!
//! A *call* is what happens from when Hadoop enters the user's code until it gets control back. A
//! *stop* is one pause within a call. A *tick* counts the stops of the whole program.

mod calls;
mod replay;
mod seek;
mod trace;

use std::rc::Rc;

use hadoop_io::fs::FileSystem;
use java_compiler::Program;
use java_hadoop::Launch;
use java_vm::Console;
use serde::{Deserialize, Serialize};

use self::seek::Seeker;
pub use self::seek::{Line, Seek};
use self::trace::Tracer;
pub use self::trace::{CallStop, CallTrace, Effect};
use crate::Watch;

pub struct Debugger {
    /// Its main class must have been checked.
    pub program: Program,
    pub launch: Launch,
    pub files: Rc<dyn FileSystem>,
    /// How the run was watched whose steps [`Seek::Step`] names.
    pub watch: Watch,
}

/// One stop of a run.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Place {
    /// The calls of the whole program are numbered from 0, and so are the stops of each.
    pub call: u64,
    pub stop: u64,
    pub tick: u64,
}

/// Each console must give the times that the first run saw.
impl Debugger {
    pub fn find(&self, seek: Seek, console: Box<dyn Console>) -> Option<Place> {
        let recorded_job = match seek {
            Seek::Step { job, .. } => Some(job),
            _ => None,
        };
        let seeker = Seeker::new(seek, self.launch.cluster.is_some());
        replay::run(self, seeker, recorded_job, console).found
    }

    /// `None` if the program no longer makes so many calls.
    pub fn record(&self, place: Place, console: Box<dyn Console>) -> Option<CallTrace> {
        replay::run(self, Tracer::new(place), None, console).finish()
    }
}
