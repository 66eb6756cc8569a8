//! A job on paper, as it was typed.

use hadoop_io::conf::{Configuration, properties as p};
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::{PaperField, PaperLimit, PaperSample, typed};

const MAX_NODES: u64 = 100_000;
const MAX_MAPS_PER_NODE: u64 = 1_000;
/// HDFS's `dfs.replication.max`.
const MAX_REPLICATION: u64 = 512;
/// Deflate cannot pack data much more tightly.
const MAX_UNPACKED_RATIO: u64 = 1_000;

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PaperJob {
    pub files: String,
    pub format: PaperFormat,
    pub block_size: String,
    /// These two may be empty.
    pub min_split_size: String,
    pub max_split_size: String,
    /// How many times as large a gzip file is when it is unpacked.
    pub unpacked_ratio: String,
    pub replication: String,
    pub nodes: String,
    pub maps_per_node: String,
    /// Hadoop's properties, such as the number of reducers. An empty value means the default.
    pub properties: Vec<(String, String)>,
    pub sample: Option<PaperSample>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PaperFormat {
    Text,
    /// The old API, which Streaming uses. It has a goal size in place of a maximum.
    OldText,
    CombineText,
    Gzip,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PaperCluster {
    pub nodes: u64,
    pub maps_per_node: u64,
    /// A node holds at most one replica of a block, so this may be below the replication.
    pub replicas: u64,
}

impl PaperJob {
    pub(crate) fn configuration(&self) -> Result<Configuration> {
        let mut conf = Configuration::default();
        for (name, value) in &self.properties {
            conf.set(name, &typed::property(value));
        }
        for (property, field, text) in [
            (p::BLOCK_SIZE, PaperField::BlockSize, &self.block_size),
            (p::SPLIT_MIN, PaperField::MinSplitSize, &self.min_split_size),
            (p::SPLIT_MAX, PaperField::MaxSplitSize, &self.max_split_size),
        ] {
            if field == PaperField::BlockSize || !text.trim().is_empty() {
                let bytes = typed::size(text).map_err(field.blame())?;
                conf.set(property.name, &PaperLimit::Bytes.check(bytes)?.to_string());
            }
        }
        Ok(conf)
    }

    pub(crate) fn cluster(&self) -> Result<PaperCluster> {
        let read =
            |text, field: PaperField, max| typed::whole_number(text, max).map_err(field.blame());
        let nodes = read(&self.nodes, PaperField::Nodes, MAX_NODES)?;
        let replication = read(&self.replication, PaperField::Replication, MAX_REPLICATION)?;
        Ok(PaperCluster {
            nodes,
            maps_per_node: read(
                &self.maps_per_node,
                PaperField::MapsPerNode,
                MAX_MAPS_PER_NODE,
            )?,
            replicas: replication.min(nodes),
        })
    }

    pub(crate) fn unpacked_ratio(&self) -> Result<f64> {
        if self.format != PaperFormat::Gzip {
            return Ok(1.0);
        }
        typed::number(&self.unpacked_ratio, MAX_UNPACKED_RATIO)
            .map_err(PaperField::UnpackedRatio.blame())
    }
}
