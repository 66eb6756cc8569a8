//! Where HDFS puts the replicas of a block.
//!
//! 1. The first goes to any node, since the file is put in from outside the cluster.
//! 2. The second goes to another rack, so that the block outlives the loss of a whole rack.
//! 3. The third goes to the rack of the second, so that the block crosses between racks only once.
//! 4. More go anywhere, as long as no rack gets too many.
//!
//! No node gets two. If a step finds no node, it takes one as in step 4.

use hadoop_io::fs::{FileStatus, path};
use oorandom::Rand32;
use shuffle::split::{Block, Host, NameNode};

use crate::Cluster;

/// It stores nothing. A block's places follow from the seed, its file's name and its number.
#[derive(Debug)]
pub struct Hdfs {
    hosts: Vec<Host>,
    seed: u32,
    block_size: u64,
    /// With fewer nodes than the job asks for, every block is under-replicated.
    replicas: usize,
    most_per_rack: usize,
}

impl Hdfs {
    pub(crate) fn new(cluster: &Cluster, block_size: u64, replication: u32) -> Self {
        let replicas = replication.min(cluster.nodes) as usize;
        let most_per_rack = match cluster.rack_count() as usize {
            racks if racks == 1 || replicas == 1 => replicas,
            racks => ((replicas - 1) / racks + 2).min(replicas - 1),
        };
        Self {
            hosts: cluster.hosts().collect(),
            seed: cluster.seed,
            block_size,
            replicas,
            most_per_rack,
        }
    }

    pub fn block_count(&self, length: u64) -> u64 {
        length.div_ceil(self.block_size)
    }

    pub fn block(&self, file: &FileStatus, number: u64) -> Block {
        let start = number * self.block_size;
        // The name without its folder, so that picks and their Java get the same places.
        let name = path::name(&file.path).bytes();
        let key = name.fold(number, |key, byte| scramble(key ^ u64::from(byte)));
        let mut random = Rand32::new(scramble(key ^ u64::from(self.seed) << 32));
        Block {
            start,
            length: self.block_size.min(file.length - start),
            replicas: self.place(&mut random),
        }
    }

    fn place(&self, random: &mut Rand32) -> Vec<Host> {
        let mut chosen: Vec<Host> = Vec::new();
        while chosen.len() < self.replicas {
            let is_allowed = |host: &Host| {
                let in_rack = chosen.iter().filter(|other| other.rack == host.rack);
                !chosen.contains(host) && in_rack.count() < self.most_per_rack
            };
            let is_wanted = |host: &Host| match chosen[..] {
                [first] => host.rack != first.rack,
                [_, second] => host.rack == second.rack,
                _ => true,
            };
            let allowed: Vec<_> = self.hosts.iter().copied().filter(is_allowed).collect();
            let wanted: Vec<_> = allowed.iter().copied().filter(is_wanted).collect();
            let candidates = if wanted.is_empty() { allowed } else { wanted };
            if candidates.is_empty() {
                break;
            }
            chosen.push(candidates[random.rand_range(0..candidates.len() as u32) as usize]);
        }
        chosen
    }
}

impl NameNode for Hdfs {
    fn blocks<'a>(&'a self, file: &'a FileStatus) -> Box<dyn Iterator<Item = Block> + 'a> {
        Box::new((0..self.block_count(file.length)).map(|number| self.block(file, number)))
    }
}

/// Numbers that are near each other must give unrelated seeds.
fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ mixed >> 29
}
