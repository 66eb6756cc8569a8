//! `CombineFileInputFormat`, which packs small files into one split. It has nothing to do with the
//! combiner.
//!
//! 1. Cut each [block](super::blocks) into chunks that are no longer than the maximum split size.
//! 2. The nodes take turns. Each adds its own chunks to a split, in order, until the split has
//!    reached that size. A node that has too few leaves them for the next step.
//! 3. The racks do the same with the chunks that are left.
//! 4. What is still left is packed in order, wherever it lies. So the last split may be short.
//!
//! On one machine, this simply packs the chunks in order. Hadoop visits nodes and racks in the order
//! of a hash table, which depends on their names. We go by their numbers.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use hadoop_io::Result;
use hadoop_io::fs::FileStatus;
use hadoop_io::quota::Quota;

use super::blocks::DEFAULT_RACK;
use super::{AddSplit, Block, Chunk, Host, NameNode, Split, cut};

/// As in Hadoop, 0 means no limit.
#[derive(Debug, Clone, Copy)]
pub struct CombineLimits {
    pub max_size: u64,
    /// A node that has no split yet gets one if it has this many bytes, even below `max_size`.
    pub min_size_per_node: u64,
    /// A rack gets a split for what it has left, if that is this many bytes.
    pub min_size_per_rack: u64,
}

pub fn combined(
    files: &[FileStatus],
    is_splittable: impl Fn(&FileStatus) -> Result<bool>,
    name_node: &dyn NameNode,
    limits: CombineLimits,
    add: &mut AddSplit,
) -> Result<()> {
    let mut packer = Packer {
        chunks: Vec::new(),
        is_taken: Vec::new(),
        limits,
        add,
    };
    for file in files {
        packer.add_file(file, name_node.blocks(file), is_splittable(file)?)?;
    }
    packer.pack_by_node()?;
    let left = packer.pack_by_rack()?;
    packer.pack_the_rest(left)
}

/// Chunks by their positions in `Packer::chunks`.
type Positions = VecDeque<usize>;

struct Packer<'a, 'add> {
    /// Each with the replicas of its block.
    chunks: Vec<(Chunk, Vec<Host>)>,
    is_taken: Vec<bool>,
    limits: CombineLimits,
    add: &'a mut AddSplit<'add>,
}

impl Packer<'_, '_> {
    /// Step 1. A file that cannot be cut is one chunk, and counts as lying where it starts.
    fn add_file(
        &mut self,
        file: &FileStatus,
        mut blocks: impl Iterator<Item = Block>,
        can_cut: bool,
    ) -> Result<()> {
        if file.length == 0 || !can_cut {
            let replicas = blocks.next().map(|block| block.replicas);
            let whole = cut(file, 0..file.length, |left| left);
            return self.add_chunks(whole, &replicas.unwrap_or_default());
        }
        let max = self.limits.max_size;
        for block in blocks {
            let bytes = block.start..block.start + block.length;
            let chunks = cut(file, bytes, |left| chunk_length(left, max));
            self.add_chunks(chunks, &block.replicas)?;
        }
        Ok(())
    }

    fn add_chunks(&mut self, chunks: impl Iterator<Item = Chunk>, hosts: &[Host]) -> Result<()> {
        for chunk in chunks {
            self.chunks.push((chunk, hosts.to_vec()));
            self.is_taken.push(false);
            Quota::Splits.check(self.chunks.len() as u64, None)?;
        }
        Ok(())
    }

    /// Step 2.
    fn pack_by_node(&mut self) -> Result<()> {
        let mut turns = self.turns(|hosts| hosts.iter().map(|host| host.node).collect());
        let mut has_split = BTreeSet::new();
        while let Some((node, mut own)) = turns.pop_front() {
            let (taken, size) = self.take(&mut own);
            if reaches(size, self.limits.max_size) {
                self.add_split(&taken, vec![node])?;
                has_split.insert(node);
                turns.push_back((node, own));
            } else if reaches(size, self.limits.min_size_per_node) && !has_split.contains(&node) {
                self.add_split(&taken, vec![node])?;
            } else {
                taken.iter().for_each(|&at| self.is_taken[at] = false);
            }
        }
        Ok(())
    }

    /// Step 3. Returns the chunks that no rack could use.
    fn pack_by_rack(&mut self) -> Result<Positions> {
        let mut turns = self.turns(|hosts| match hosts {
            [] => vec![DEFAULT_RACK],
            _ => hosts.iter().map(|host| host.rack).collect(),
        });
        let mut left = Positions::new();
        while let Some((rack, mut own)) = turns.pop_front() {
            let (taken, size) = self.take(&mut own);
            if reaches(size, self.limits.max_size) || reaches(size, self.limits.min_size_per_rack) {
                self.add_split(&taken, self.nodes_in(&[rack]))?;
                turns.push_back((rack, own));
            } else {
                left.extend(taken);
            }
        }
        Ok(left)
    }

    /// Step 4.
    fn pack_the_rest(&mut self, mut left: Positions) -> Result<()> {
        left.iter().for_each(|&at| self.is_taken[at] = false);
        while !left.is_empty() {
            let (taken, _) = self.take(&mut left);
            let hosts = taken.iter().flat_map(|&at| &self.chunks[at].1);
            let racks: Vec<_> = hosts.map(|host| host.rack).collect();
            self.add_split(&taken, self.nodes_in(&racks))?;
        }
        Ok(())
    }

    /// Each node or rack, with the chunks that it has.
    fn turns(&self, places: impl Fn(&[Host]) -> Vec<u32>) -> VecDeque<(u32, Positions)> {
        let mut by_place = BTreeMap::<u32, Positions>::new();
        for (at, (_, hosts)) in self.chunks.iter().enumerate() {
            for place in places(hosts) {
                by_place.entry(place).or_default().push_back(at);
            }
        }
        by_place.into_iter().collect()
    }

    /// Takes free chunks until they fill a split, or until there are no more. Returns their size too.
    fn take(&mut self, from: &mut Positions) -> (Vec<usize>, u64) {
        let (mut taken, mut size) = (Vec::new(), 0);
        while !reaches(size, self.limits.max_size)
            && let Some(at) = from.pop_front()
        {
            if !std::mem::replace(&mut self.is_taken[at], true) {
                taken.push(at);
                size += self.chunks[at].0.length;
            }
        }
        (taken, size)
    }

    /// Only the nodes that store some of the input are known here.
    fn nodes_in(&self, racks: &[u32]) -> Vec<u32> {
        let hosts = self.chunks.iter().flat_map(|(_, hosts)| hosts);
        let in_racks = hosts.filter(|host| racks.contains(&host.rack));
        Vec::from_iter(BTreeSet::from_iter(in_racks.map(|host| host.node)))
    }

    fn add_split(&mut self, taken: &[usize], hosts: Vec<u32>) -> Result<()> {
        (self.add)(Split {
            chunks: taken.iter().map(|&at| self.chunks[at].0.clone()).collect(),
            hosts: Some(hosts),
        })
    }
}

fn reaches(size: u64, limit: u64) -> bool {
    limit != 0 && size >= limit
}

/// The end of a block is cut into two halves, and not into a full chunk and a small one.
fn chunk_length(left: u64, max: u64) -> u64 {
    if max == 0 || left <= max {
        left
    } else if left - max < max {
        left / 2
    } else {
        max
    }
}
