//! A model of a Hadoop cluster, for learning. It runs the same attempts as the local runner does,
//! but decides where and when, and how often.
//!
//! ```text
//!                    asks for containers ┌─────────────────┐
//!   ┌───────────────────┐ ─────────────► │ ResourceManager │ ◄── a heartbeat from each node
//!   │ ApplicationMaster │ ◄───────────── └─────────────────┘
//!   └─────┬───────▲─────┘   a container
//!  starts │       │ progress; "which maps have finished?"
//!   ┌─────▼───────┴─────┐
//!   │ an attempt        │ ── reads blocks from ──► HDFS
//!   └───────────────────┘ ── fetches from ───────► the nodes of finished maps
//! ```
//!
//! **What really runs** is each attempt: the job's own code and the whole shuffle. **What is
//! modelled** is time. A [clock](costs) prices the bytes and records that an attempt really handled,
//! and the [simulation](run) moves from one event to the next. A seed decides all that Hadoop leaves
//! to chance, so a run repeats exactly.
//!
//! | Module       | Follows Hadoop's                                      |
//! | ------------ | ----------------------------------------------------- |
//! | `hdfs`       | `BlockPlacementPolicyDefault`                         |
//! | `yarn`       | `CapacityScheduler`, with one job in one queue        |
//! | `ramp`       | `RMContainerAllocator`: when reducers get containers  |
//! | `speculator` | `DefaultSpeculator` and its legacy estimator          |
//! | `copiers`    | `ShuffleSchedulerImpl` and `Fetcher`                  |
//! | `log`        | `Job.monitorAndPrintJob`, and the job's counters      |
//!
//! `docs/cluster.md` lists what is left out.

mod agenda;
mod copiers;
mod costs;
mod hdfs;
pub mod history;
mod job;
mod log;
mod ramp;
mod runs;
mod simulation;
mod spec;
mod speculator;
mod yarn;

pub use self::costs::Costs;
pub use self::hdfs::Hdfs;
pub use self::history::History;
pub use self::job::{ClusterJob, JobSettings, TaskSettings};
pub use self::simulation::{check_size, run, run_anywhere};
pub use self::spec::{Cluster, FailedAttempt, KilledNode, NodeId, SlowNode};

/// A time on the model's clock, from the moment at which the job was submitted.
#[cfg_attr(feature = "typescript", tsify::declare)]
pub type Millis = u64;

/// The cluster's start, in milliseconds from 1970, which is a part of every id. It is the first
/// moment of 2024.
pub const TIMESTAMP: u64 = 1_704_067_200_000;

const SECOND: Millis = 1000;
