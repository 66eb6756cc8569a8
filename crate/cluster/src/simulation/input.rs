//! The job's input as blocks, and which replicas a map reads.

use std::collections::BTreeSet;
use std::ops::Range;

use hadoop_io::codec::Codec;
use hadoop_io::fs::{FileStatus, FileSystem};
use hadoop_io::{ClusterFault, ClusterLimit, Result};
use runner::Plan;
use shuffle::split::{Chunk, NameNode, Split};
use shuffle::task::LinesRead;

use crate::history::{BlockRead, HdfsFile};
use crate::{Cluster, ClusterJob, Millis, NodeId};

pub(super) struct Input {
    pub files: Vec<HdfsFile>,
    pub split_hosts: Vec<Vec<NodeId>>,
    block_size: u64,
}

/// Where and when a map reads.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub cluster: &'a Cluster,
    pub node: NodeId,
    pub now: Millis,
}

impl Input {
    pub fn new(job: &ClusterJob, plan: &Plan, fs: &dyn FileSystem) -> Result<Self> {
        let (maps, reducers) = (u64::from(plan.maps()), u64::from(plan.settings.reducers));
        ClusterLimit::Tasks.check(maps + reducers)?;
        ClusterLimit::Fetches.check(maps * reducers)?;

        let splits = &plan.splits;
        let chunks = splits.iter().flat_map(|split| &split.chunks);
        let mut files = Vec::new();
        let mut block_count = 0;
        for path in BTreeSet::from_iter(chunks.map(|chunk| &chunk.file)) {
            let file = FileStatus {
                path: path.to_string(),
                length: fs.status(path)?.map_or(0, |status| status.length),
                is_folder: false,
            };
            block_count += job.hdfs.block_count(file.length);
            ClusterLimit::Blocks.check(block_count)?;
            let blocks = job.hdfs.blocks(&file);
            files.push(HdfsFile {
                path: path.clone(),
                length: file.length,
                blocks: (blocks.map(|it| it.replicas.iter().map(|host| host.node).collect()))
                    .collect(),
            });
        }
        let mut input = Self {
            files,
            split_hosts: Vec::new(),
            block_size: job.settings.block_size,
        };
        input.split_hosts = splits
            .iter()
            .map(|it| input.hosts_of(it, &job.cluster))
            .collect();
        Ok(input)
    }

    /// A program's own input format may name any hosts, even ones that do not exist.
    fn hosts_of(&self, split: &Split, cluster: &Cluster) -> Vec<NodeId> {
        let of_first_block = || {
            let chunk = split.chunks.first()?;
            let blocks = &self.files[self.place_of(chunk)].blocks;
            blocks
                .get((chunk.start / self.block_size) as usize)
                .cloned()
        };
        let mut hosts = split
            .hosts
            .clone()
            .or_else(of_first_block)
            .unwrap_or_default();
        hosts.retain(|host| (1..=cluster.nodes).contains(host));
        hosts
    }

    /// Every block that a split lies in. With the `lines` that its map has read, that includes the
    /// rest of its last line, which may lie in the next block.
    pub fn reads(
        &self,
        split: &Split,
        lines: &[LinesRead],
        reader: Reader,
    ) -> std::result::Result<Vec<BlockRead>, ClusterFault> {
        let mut reads = Vec::new();
        for chunk in &split.chunks {
            let file = self.place_of(chunk);
            let own_end = chunk.start.saturating_add(chunk.length);
            for (block, bytes) in self.pieces(file, chunk.start..end_of_reading(chunk, lines)) {
                match self.read(file, block, bytes, reader) {
                    Some(read) => reads.push(read),
                    // The map that owns this block will fail the job.
                    None if u64::from(block) * self.block_size >= own_end => {}
                    None => {
                        let path = chunk.file.to_string();
                        return Err(ClusterFault::BlockMissing { path, block });
                    }
                }
            }
        }
        Ok(reads)
    }

    /// Each block that has some of these bytes, and how many.
    fn pieces(&self, file: usize, bytes: Range<u64>) -> impl Iterator<Item = (u32, u64)> {
        let (size, end) = (self.block_size, bytes.end.min(self.files[file].length));
        let blocks = if bytes.start < end {
            bytes.start / size..end.div_ceil(size)
        } else {
            0..0
        };
        blocks.map(move |block| {
            let start = block * size;
            (
                block as u32,
                end.min(start.saturating_add(size)) - bytes.start.max(start),
            )
        })
    }

    fn read(&self, file: usize, block: u32, bytes: u64, reader: Reader) -> Option<BlockRead> {
        let Reader { cluster, node, now } = reader;
        let replicas = self.files[file].blocks[block as usize].iter().copied();
        let live = replicas.filter(|&replica| cluster.is_alive(replica, now));
        let from = live.min_by_key(|&replica| cluster.distance(replica, node))?;
        Some(BlockRead {
            file,
            block,
            bytes,
            from,
            distance: cluster.distance(from, node),
        })
    }

    fn place_of(&self, chunk: &Chunk) -> usize {
        self.files.partition_point(|file| file.path < chunk.file)
    }
}

/// The offsets of lines in a compressed file count other bytes than blocks do, so they are not used.
fn end_of_reading(chunk: &Chunk, lines: &[LinesRead]) -> u64 {
    let end = chunk.start.saturating_add(chunk.length);
    let is_plain = matches!(Codec::of(&chunk.file), Ok(None));
    let crosses = |it: &&LinesRead| it.file == chunk.file && (it.start..it.end).contains(&end);
    let last_lines = lines.iter().find(crosses).filter(|_| is_plain);
    last_lines.map_or(end, |it| it.end)
}
