//! Where the bytes of a file are stored. On a cluster, a file lies in _blocks_, and several machines
//! (_nodes_) each have a copy of a block (a _replica_). Nodes in one _rack_ share a fast network.

use std::fmt::Debug;

use hadoop_io::fs::FileStatus;

/// Hadoop's `/default-rack`. It has the local machine, and any empty file.
pub(super) const DEFAULT_RACK: u32 = u32::MAX;

/// Knows where every block is.
pub trait NameNode: Debug {
    /// In the order of the file. An empty file has no blocks.
    fn blocks<'a>(&'a self, file: &'a FileStatus) -> Box<dyn Iterator<Item = Block> + 'a>;
}

#[derive(Debug, Clone, PartialEq)]
pub struct Block {
    pub start: u64,
    pub length: u64,
    pub replicas: Vec<Host>,
}

/// A node and its rack, by their numbers.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Host {
    pub node: u32,
    pub rack: u32,
}

/// Hadoop's local file system reports a whole file as one block, whatever the block size is.
#[derive(Debug)]
pub struct OneMachine;

impl NameNode for OneMachine {
    fn blocks<'a>(&'a self, file: &'a FileStatus) -> Box<dyn Iterator<Item = Block> + 'a> {
        let block = Block {
            start: 0,
            length: file.length,
            replicas: vec![Host {
                node: 1,
                rack: DEFAULT_RACK,
            }],
        };
        Box::new((file.length > 0).then_some(block).into_iter())
    }
}
