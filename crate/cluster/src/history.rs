//! All that happened on the cluster, with the reason for each decision. It is plain data, for the
//! page to draw and to put into words.

use std::rc::Rc;

use serde::Serialize;
use shuffle::task::TaskId;

use crate::{Cluster, Costs, JobSettings, Millis, NodeId};

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct History {
    /// What follows `job_` and `attempt_` in ids.
    pub id: String,
    pub cluster: Cluster,
    pub settings: JobSettings,
    pub costs: Costs,
    pub nodes: Vec<NodeRecord>,
    /// The input, in name order.
    pub files: Vec<HdfsFile>,
    /// For each map, the nodes that its split names.
    pub split_hosts: Vec<Vec<NodeId>>,
    /// A second one starts if the first is lost.
    pub masters: Vec<MasterRecord>,
    /// In the order in which they were made.
    pub attempts: Vec<AttemptRecord>,
    pub ended: Millis,
    /// `None` if the model stopped a job that Hadoop would have kept waiting or running.
    pub verdict: Option<Verdict>,
    /// What the client prints, as far as the counters.
    pub log: Vec<LogLine>,
    /// The group "Job Counters".
    pub counters: Vec<(&'static str, u64)>,
    /// The attempt that counts for this task did other work than the one that the observer saw. A
    /// recording of the run is then wrong.
    pub unrepeated: Option<TaskId>,
}

/// How the job ended, as its client is told.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    pub is_killed: bool,
    /// It is empty if the job succeeded.
    pub failure_info: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct NodeRecord {
    pub id: NodeId,
    pub rack: u32,
    pub slowness: u32,
    /// Set if it died before the job ended.
    pub died: Option<Millis>,
    /// When the ResourceManager stopped waiting for its heartbeats.
    pub expired: Option<Millis>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HdfsFile {
    pub path: Rc<str>,
    pub length: u64,
    /// For each block, the nodes of its replicas in the order in which they were chosen.
    pub blocks: Vec<Vec<NodeId>>,
}

/// One life of the ApplicationMaster.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MasterRecord {
    pub container: Container,
    /// When its JVM was ready. It is `None` if its node died first.
    pub started: Option<Millis>,
    pub ended: Millis,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Container {
    pub node: NodeId,
    pub memory_mb: u32,
    pub allocated: Millis,
}

/// A position in [`History::attempts`].
#[cfg_attr(feature = "typescript", tsify::declare)]
pub type AttemptIndex = usize;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AttemptRecord {
    pub task: TaskId,
    /// A second ApplicationMaster counts from 1000.
    pub number: u32,
    pub reason: AttemptReason,
    pub created: Millis,
    /// Why the ApplicationMaster did not ask for a reducer's container at once, each from its time.
    pub holds: Vec<(Millis, Hold)>,
    /// When it last asked.
    pub requested: Option<Millis>,
    pub container: Option<Container>,
    /// Set with the container.
    pub choice: Option<NodeChoice>,
    /// One after another, without gaps. They stop early if the node dies.
    pub phases: Vec<PhaseSpan>,
    pub reads: Vec<BlockRead>,
    /// In the order in which they ended.
    pub fetches: Vec<Fetch>,
    /// How much of the phase `Map` the mapper spent in waiting for spills.
    pub blocked: Millis,
    /// It is `None` only while the job runs.
    pub ending: Option<AttemptEnding>,
    /// When the ApplicationMaster learnt of that, and the container became free.
    pub ended: Millis,
    /// For a map that had succeeded: when its node expired, and it had to run again.
    pub output_lost: Option<Millis>,
    /// Whether the job's output and counters are from this attempt.
    pub counts: bool,
    /// Whether the task's steps stand for this attempt. It is the one that counts, if there is one.
    pub is_recorded: bool,
}

/// Why an attempt was made.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AttemptReason {
    First,
    /// That one failed, was killed or has lost its output.
    Replaces {
        earlier: AttemptIndex,
    },
    /// That one was expected to end later than a new one would.
    #[serde(rename_all = "camelCase")]
    Speculative {
        slow: AttemptIndex,
        progress: f64,
        expected_end: Millis,
        new_end: Millis,
    },
    NewMaster,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Hold {
    /// Fewer than this many maps have finished.
    SlowStart { maps: u32 },
    /// Maps are still waiting for containers, and the reducers have used up their share.
    MapsFirst,
}

/// Why an attempt got its node.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum NodeChoice {
    /// It named no hosts, and this was the first node to report enough room. So it is with
    /// reducers, with maps that replace another, and with splits that have no hosts.
    Anywhere,
    /// This node is one of its split's hosts.
    Local,
    /// The job had turned down this many heartbeats of nodes that had room but no data for it.
    /// `full` are the split's hosts that had no room then, and `dead` those that had died.
    #[serde(rename_all = "camelCase")]
    GaveUp {
        is_same_rack: bool,
        passed: u32,
        full: Vec<NodeId>,
        dead: Vec<NodeId>,
    },
}

/// How near two nodes are, or a map and its split.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Locality {
    Node,
    Rack,
    Other,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PhaseSpan {
    pub phase: AttemptPhase,
    pub start: Millis,
    pub end: Millis,
    /// Hadoop's progress at its start and at its planned end, from 0 to 1.
    #[serde(skip)]
    pub(crate) progress: (f64, f64),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum AttemptPhase {
    /// The container's JVM starts.
    Start,
    Map,
    Copy,
    /// A map's last spill and its merge, or a reducer's merge.
    Sort,
    Reduce,
    /// The output goes to HDFS, and is committed.
    Commit,
}

/// Bytes that a map read from one block.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BlockRead {
    /// A position in [`History::files`].
    pub file: usize,
    pub block: u32,
    pub bytes: u64,
    /// The nearest live replica.
    pub from: NodeId,
    pub distance: Locality,
}

/// One segment, on its way from a map's node to a reducer.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Fetch {
    /// The map's attempt.
    pub source: AttemptIndex,
    pub bytes: u64,
    pub copier: u32,
    /// When the reducer learnt that this attempt had finished.
    pub heard: Millis,
    pub start: Millis,
    pub end: Millis,
    /// Whether the map's node was dead, so that nothing arrived.
    pub has_failed: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AttemptEnding {
    Succeeded,
    /// Only this counts toward `maxattempts`. `is_injected` if the cluster's spec asked for it.
    #[serde(rename_all = "camelCase")]
    Failed {
        error: String,
        is_injected: bool,
    },
    /// The rest are killed. This one lost to another attempt at its task.
    Beaten {
        by: AttemptIndex,
    },
    NodeExpired,
    /// A reducer gave its container to maps that had none.
    Preempted,
    MasterLost,
    JobEnded,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LogLine {
    pub at: Millis,
    /// It may have several lines.
    pub text: String,
}

impl AttemptRecord {
    pub(crate) fn new(task: TaskId, number: u32, reason: AttemptReason, created: Millis) -> Self {
        Self {
            task,
            number,
            reason,
            created,
            holds: Vec::new(),
            requested: None,
            container: None,
            choice: None,
            phases: Vec::new(),
            reads: Vec::new(),
            fetches: Vec::new(),
            blocked: 0,
            ending: None,
            ended: 0,
            output_lost: None,
            counts: false,
            is_recorded: false,
        }
    }

    pub fn node(&self) -> Option<NodeId> {
        self.container.map(|container| container.node)
    }

    /// When the ApplicationMaster started it in its container.
    pub fn launched(&self) -> Option<Millis> {
        self.phases.first().map(|span| span.start)
    }
}

impl NodeChoice {
    /// As Hadoop's counters see it.
    pub fn locality(&self) -> Locality {
        match self {
            Self::Local => Locality::Node,
            Self::GaveUp {
                is_same_rack: true, ..
            } => Locality::Rack,
            _ => Locality::Other,
        }
    }
}

impl Cluster {
    pub fn distance(&self, a: NodeId, b: NodeId) -> Locality {
        if a == b {
            Locality::Node
        } else if self.rack_of(a) == self.rack_of(b) {
            Locality::Rack
        } else {
            Locality::Other
        }
    }
}
