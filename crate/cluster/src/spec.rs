//! The machines, and what goes wrong with them: the job file's field `cluster`.

use hadoop_io::{Expected, Fault, Result};
use serde::{Deserialize, Serialize};
use shuffle::split::Host;
use shuffle::task::TaskId;

use crate::{Millis, SECOND};

const MAX_NODES: u32 = 40;
const MAX_NODE_MEMORY_MB: u32 = 65_536;
const MAX_SLOWNESS: u32 = 100;
const MAX_SCALE: u32 = 1 << 30;

/// Nodes and racks are each numbered from 1.
#[cfg_attr(feature = "typescript", tsify::declare)]
pub type NodeId = u32;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(deny_unknown_fields)
)]
#[serde(default, rename_all = "camelCase")]
pub struct Cluster {
    pub nodes: u32,
    /// If there are fewer nodes than this, each has a rack of its own.
    pub racks: u32,
    /// `yarn.nodemanager.resource.memory-mb`, which is also the size of the largest container.
    pub node_memory_mb: u32,
    pub seed: u32,
    /// On the clock, each byte and record counts this many times. Without it, a block counts as
    /// 128 MiB.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scale: Option<u32>,
    pub killed_nodes: Vec<KilledNode>,
    pub slow_nodes: Vec<SlowNode>,
    pub failed_maps: Vec<FailedAttempt>,
    pub failed_reduces: Vec<FailedAttempt>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(deny_unknown_fields)
)]
pub struct KilledNode {
    pub node: NodeId,
    pub second: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(deny_unknown_fields)
)]
pub struct SlowNode {
    pub node: NodeId,
    /// Whatever runs there takes this many times as long.
    pub factor: u32,
}

/// One that the job does not have is no error, since the jobs of a chain share one cluster.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(deny_unknown_fields)
)]
pub struct FailedAttempt {
    pub task: u32,
    pub attempt: u32,
    /// It fails when it has read this much of its input.
    pub percent: u32,
}

impl Default for Cluster {
    fn default() -> Self {
        Self {
            nodes: 4,
            racks: 2,
            node_memory_mb: 8192,
            seed: 1,
            scale: None,
            killed_nodes: Vec::new(),
            slow_nodes: Vec::new(),
            failed_maps: Vec::new(),
            failed_reduces: Vec::new(),
        }
    }
}

impl Cluster {
    pub fn check(&self) -> Result<()> {
        require("nodes", self.nodes, 1, MAX_NODES)?;
        require("racks", self.racks, 1, MAX_NODES)?;
        require(
            "nodeMemoryMb",
            self.node_memory_mb,
            1024,
            MAX_NODE_MEMORY_MB,
        )?;
        require("scale", self.scale.unwrap_or(1), 1, MAX_SCALE)?;
        for killed in &self.killed_nodes {
            require("killedNodes.node", killed.node, 1, self.nodes)?;
        }
        for slow in &self.slow_nodes {
            require("slowNodes.node", slow.node, 1, self.nodes)?;
            require("slowNodes.factor", slow.factor, 1, MAX_SLOWNESS)?;
        }
        for failed in &self.failed_maps {
            require("failedMaps.percent", failed.percent, 0, 100)?;
        }
        for failed in &self.failed_reduces {
            require("failedReduces.percent", failed.percent, 0, 100)?;
        }
        Ok(())
    }

    /// The first nodes are in the first rack, and so on.
    pub fn hosts(&self) -> impl Iterator<Item = Host> {
        (1..=self.nodes).map(|node| Host {
            node,
            rack: self.rack_of(node),
        })
    }

    pub fn rack_count(&self) -> u32 {
        self.racks.min(self.nodes)
    }

    pub fn rack_of(&self, node: NodeId) -> u32 {
        (node - 1) * self.rack_count() / self.nodes + 1
    }

    pub fn death_of(&self, node: NodeId) -> Option<Millis> {
        let kills = self.killed_nodes.iter().filter(|it| it.node == node);
        kills.map(|it| Millis::from(it.second) * SECOND).min()
    }

    pub fn is_alive(&self, node: NodeId, time: Millis) -> bool {
        self.death_of(node).is_none_or(|death| time < death)
    }

    pub fn slowness_of(&self, node: NodeId) -> u32 {
        let slow = self.slow_nodes.iter().find(|it| it.node == node);
        slow.map_or(1, |it| it.factor)
    }

    /// The share of its input after which an attempt is to fail.
    pub fn failure_of(&self, task: TaskId, attempt: u32) -> Option<f64> {
        let failures = match task {
            TaskId::Map(_) => &self.failed_maps,
            TaskId::Reduce(_) => &self.failed_reduces,
        };
        let is_this = |it: &&FailedAttempt| (it.task, it.attempt) == (task.number(), attempt);
        Some(f64::from(failures.iter().find(is_this)?.percent) / 100.0)
    }
}

fn require(field: &str, value: u32, min: u32, max: u32) -> Result<()> {
    if (min..=max).contains(&value) {
        return Ok(());
    }
    let fault = Fault::BadSetting {
        name: format!("cluster.{field}"),
        value: value.to_string(),
        expected: Expected::WholeNumber {
            min: min.into(),
            max: Some(max.into()),
        },
    };
    Err(fault.into())
}
