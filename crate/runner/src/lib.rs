//! Runs a job as tasks, as Hadoop's local runner does.
//!
//! ```text
//!   Plan ──► Scheduler ── TaskSpec ──► Worker ──► FrontEnd ──► the shuffle
//!                │  ▲                     │
//!                │  └────── Attempt ──────┘
//!                ▼
//!               Run
//! ```
//!
//! 1. A [`Plan`] has the job's settings and splits, and has been checked against the limits.
//! 2. The [`Scheduler`] hands out a [`TaskSpec`] for each map, and then for each reduce.
//! 3. A [`Worker`] runs a spec, and returns an [`Attempt`]: counters, files and perhaps an error.
//! 4. The scheduler takes the attempts in, and at the end makes a [`Run`] of them.
//!
//! The scheduler runs nothing itself. Specs and attempts are plain data, so they can
//! [cross](transfer) to another thread, and the result does not depend on where or in which order
//! the maps ran. [`run_in_turn`] is the whole loop for one thread. The crate `cluster` is another
//! such loop, in which a task can have several attempts.
//!
//! The job's own code is behind the [`FrontEnd`] trait. [`job`] has the parts for a front end that
//! is written in Rust.

mod attempt;
mod difference;
pub mod job;
mod limits;
mod observe;
mod plan;
mod progress;
mod run;
mod scheduler;
pub mod transfer;
mod worker;

pub use self::attempt::{Attempt, AttemptSpec, TaskError, TaskSpec};
pub use self::difference::{Difference, DifferenceCause, DifferenceSymptom, SplitsReason};
pub use self::limits::{UsageByTask, collect_splits};
pub use self::observe::{Interest, JobObserver, Lifecycle, TaskMethod};
pub use self::plan::Plan;
pub use self::progress::{Progress, TaskState};
pub use self::run::{Outcome, Run, SUCCESS_MARK, TaskReport};
pub use self::scheduler::{Scheduler, run_in_turn};
pub use self::worker::{FrontEnd, MapResources, Worker};
