use std::collections::{BTreeMap, BTreeSet};

use hadoop_io::conf::Configuration;
use hadoop_io::fs::FileStatus;
use proptest::prelude::*;
use shuffle::split::{Block, NameNode};
use shufflescope_cluster::{Cluster, ClusterJob};

use crate::{BLOCK_SIZE, REPLICATION, seeded};

fn blocks(cluster: &Cluster, replication: u32, length: u64) -> Vec<Block> {
    let mut conf = Configuration::default();
    conf.set(BLOCK_SIZE, "1k");
    conf.set(REPLICATION, &replication.to_string());
    let file = FileStatus {
        path: "in/a.txt".into(),
        length,
        is_folder: false,
    };
    ClusterJob::new(cluster, &conf)
        .unwrap()
        .hdfs
        .blocks(&file)
        .collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    /// The rule of `BlockPlacementPolicyDefault`.
    #[test]
    fn replicas_follow_the_rule(
        nodes in 1..=40u32, racks in 1..=8u32, replication in 1..=10u32, seed: u32, length in 0..9000u64,
    ) {
        let cluster = Cluster { nodes, racks, seed, ..Cluster::default() };
        let (blocks, racks) = (blocks(&cluster, replication, length), racks.min(nodes) as usize);
        prop_assert_eq!(blocks.iter().map(|block| block.length).sum::<u64>(), length);
        for Block { replicas, .. } in blocks {
            let count = replication.min(nodes) as usize;
            prop_assert_eq!(BTreeSet::from_iter(replicas.iter().map(|it| it.node)).len(), count);
            prop_assert_eq!(replicas.len(), count);
            if count == 1 || racks == 1 {
                continue;
            }
            prop_assert_ne!(replicas[0].rack, replicas[1].rack);
            let second_rack = cluster.hosts().filter(|it| it.rack == replicas[1].rack).count();
            if count > 2 && second_rack > 1 {
                prop_assert_eq!(replicas[2].rack, replicas[1].rack);
            }
            for host in &replicas {
                let in_rack = replicas.iter().filter(|it| it.rack == host.rack).count();
                prop_assert!(in_rack <= (count - 1) / racks + 2);
            }
        }
    }
}

#[test]
fn first_replicas_are_spread_over_all_nodes() {
    let mut firsts = BTreeMap::<u32, u32>::new();
    for block in blocks(&Cluster::default(), 3, 1000 << 10) {
        *firsts.entry(block.replicas[0].node).or_default() += 1;
    }
    assert!(
        firsts.values().all(|count| (200..300).contains(count)),
        "{firsts:?}"
    );
}
