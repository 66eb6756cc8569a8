//! What only a cluster can do to a job.

use serde::{Deserialize, Serialize};

/// Where Hadoop has a message for it, the text is Hadoop's. Sizes of memory are in MiB.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ClusterFault {
    /// The user asked for this attempt to fail, or the cluster has killed it.
    #[error("Shufflescope stopped this attempt")]
    Stopped,
    /// Every node with a replica is dead. The block is counted within its file, from 0.
    #[error("Could not obtain block: blk_{block} file={path} No live nodes contain current block")]
    BlockMissing { path: String, block: u32 },
    #[error("Java heap space")]
    RingAboveHeap { ring: u32, heap: u32 },
    #[error("{}", too_large(*role, *asked, *most))]
    ContainerTooLarge {
        role: ContainerRole,
        asked: u32,
        most: u32,
    },
    /// Hadoop would wait forever, since the ApplicationMaster holds the only node with room.
    #[error("no node has room for a container of {asked} MB")]
    NoRoom { role: ContainerRole, asked: u32 },
    #[error("every node is dead")]
    NoNodes,
    #[error("Application failed {attempts} times due to ApplicationMaster timed out")]
    MasterLost { attempts: u32 },
    #[error("the model cluster takes at most {most} {limit:?}")]
    PastLimit { limit: ClusterLimit, most: u32 },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ContainerRole {
    Master,
    Map,
    Reduce,
}

/// The model runs in one thread, and the page draws all of it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ClusterLimit {
    Tasks,
    /// Maps times reducers.
    Fetches,
    Blocks,
    Attempts,
    /// On the model's clock.
    Hours,
}

impl ClusterLimit {
    pub fn check(self, amount: u64) -> Result<(), ClusterFault> {
        let most = match self {
            Self::Tasks => 500,
            Self::Fetches => 10_000,
            Self::Blocks => 2_000,
            Self::Attempts => 3_000,
            Self::Hours => 24,
        };
        if amount > u64::from(most) {
            return Err(ClusterFault::PastLimit { limit: self, most });
        }
        Ok(())
    }
}

impl ClusterFault {
    pub(crate) fn exception(&self) -> Option<&'static str> {
        match self {
            Self::BlockMissing { .. } => Some("org.apache.hadoop.hdfs.BlockMissingException"),
            Self::RingAboveHeap { .. } => Some("java.lang.OutOfMemoryError"),
            Self::ContainerTooLarge {
                role: ContainerRole::Master,
                ..
            } => Some("org.apache.hadoop.yarn.exceptions.InvalidResourceRequestException"),
            _ => None,
        }
    }
}

fn too_large(role: ContainerRole, asked: u32, most: u32) -> String {
    let asked = format!("<memory:{asked}, vCores:1>");
    let most = format!("<memory:{most}, vCores:4>");
    let (capability, request) = match role {
        ContainerRole::Map => ("The required MAP capability", "map"),
        ContainerRole::Reduce => ("REDUCE capability required", "reduce"),
        ContainerRole::Master => {
            return format!(
                "Invalid resource request! Cannot allocate containers as requested resource is \
                 greater than maximum allowed allocation. Requested resource type=[memory-mb], \
                 Requested resource={asked}, maximum allowed allocation={most}"
            );
        }
    };
    format!(
        "{capability} is more than the supported max container capability in the cluster. Killing \
         the Job. {request}ResourceRequest: {asked} maxContainerCapability:{most}"
    )
}
