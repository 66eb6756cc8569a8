//! The messages and counters here are those that Hadoop's mini cluster gave for such jobs.

use std::collections::BTreeSet;

use hadoop_io::{ClusterFault, ContainerRole};
use serde_json::{Value, json};
use shuffle::task::TaskId::{Map, Reduce};
use shufflescope_cluster::history::{AttemptEnding, AttemptReason, AttemptRecord, Hold, Locality};

use crate::{BLOCK_SIZE, REDUCES, REPLICATION, Ran, counts_in, run, text, try_run, word_count};

const SPECULATION: &str = "mapreduce.map.speculative";
const SLOW_START: &str = "mapreduce.job.reduce.slowstart.completedmaps";

fn failing(attempts: u32) -> Value {
    let failure = |attempt| json!({ "task": 0, "attempt": attempt, "percent": 50 });
    json!({ "failedMaps": Vec::from_iter((0..attempts).map(failure)) })
}

/// A node that does not have the ApplicationMaster, and on which a map runs.
fn worker_of(ran: &Ran) -> u32 {
    let nodes = ran.history.attempts.iter().filter(|it| it.task.is_map());
    let master = ran.history.masters[0].container.node;
    nodes
        .filter_map(|it| it.node())
        .find(|&node| node != master)
        .unwrap()
}

#[test]
fn a_failed_map_is_tried_again_anywhere() {
    let ran = run(json!({ SPECULATION: false }), failing(1));
    assert_eq!(ran.counts(), counts_in(&text(32)));
    assert_eq!(
        (
            ran.counter("Failed map tasks"),
            ran.counter("Launched map tasks")
        ),
        (1, 9)
    );
    assert_eq!(
        ran.attempts(Map(0))[1].choice.as_ref().unwrap().locality(),
        Locality::Other
    );
    let retry = "Task Id : attempt_1704067200000_0001_m_000000_0, Status : FAILED\n";
    assert!(ran.messages().iter().any(|it| it.starts_with(retry)));
    assert!(ran.messages().ends_with(&[
        " map 100% reduce 100%",
        "Job job_1704067200000_0001 completed successfully"
    ]));
}

#[test]
fn the_fourth_failure_fails_the_job_and_is_not_printed() {
    let ran = run(json!({}), failing(4));
    assert_eq!(
        (
            ran.counter("Failed map tasks"),
            ran.counter("Killed reduce tasks")
        ),
        (4, 1)
    );
    assert_eq!(
        ran.messages()
            .iter()
            .filter(|it| it.starts_with("Task Id"))
            .count(),
        3
    );
    assert!(ran.messages().ends_with(&[
        " map 100% reduce 100%",
        "Job job_1704067200000_0001 failed with state FAILED due to: Task failed task_1704067200000_0001_m_000000\n\
         Job failed as tasks failed. failedMaps:1 failedReduces:0 killedMaps:0 killedReduces: 0\n",
    ]));
}

#[test]
fn reducers_wait_for_the_slow_start() {
    let ran = run(json!({ SLOW_START: 0.7 }), json!({}));
    let mut ends: Vec<_> = (0..8).map(|map| ran.attempts(Map(map))[0].ended).collect();
    ends.sort();
    let reducer = ran.attempts(Reduce(0))[0];
    assert_eq!(reducer.holds[0].1, Hold::SlowStart { maps: 6 });
    assert!((ends[5]..=ends[5] + 1000).contains(&reducer.requested.unwrap()));
}

#[test]
fn the_seed_changes_the_order_of_values() {
    let outputs = (1..=6).map(|seed| {
        let mut job = word_count(json!({ BLOCK_SIZE: 8 }), json!({ "seed": seed }));
        job["inputFormat"] = json!({ "kind": "key-value" });
        job["mapper"] = json!({ "kind": "identity" });
        job["reducer"] = json!({ "kind": "concat" });
        let ran = try_run(
            &job,
            "k\ta\nk\tb\nk\tc\nk\td\nk\te\nk\tf\nk\tg\nk\th\nk\ti\n",
        )
        .unwrap();
        ran.outcome.run.outputs[1].1.to_vec()
    });
    assert!(BTreeSet::from_iter(outputs).len() > 1);
}

#[test]
fn a_split_that_crosses_a_block_reads_from_another_node() {
    let ran = run(
        json!({ REPLICATION: 1, "mapreduce.input.fileinputformat.split.minsize": 256 }),
        json!({}),
    );
    let reads = &ran.attempts(Map(0))[0].reads;
    // The fifth block has the line that starts where the split ends.
    assert_eq!(
        Vec::from_iter(reads.iter().map(|it| it.bytes)),
        [64, 64, 64, 64, 16]
    );
    assert!(reads.iter().any(|it| it.distance != Locality::Node));
}

#[test]
fn the_mapper_fills_the_spare_space_and_then_waits() {
    let with_limit = |percent: f64| {
        let conf = json!({ BLOCK_SIZE: 512, "shufflescope.sort.buffer.bytes": 960, "mapreduce.map.sort.spill.percent": percent });
        run(conf, json!({})).outcome.run.maps[0].log.spills[0].overlap
    };
    // Descriptors get half of the spare 192 bytes. After the margin, that is room for four at most.
    let (late, early) = (with_limit(0.8), with_limit(0.5));
    assert!((1..=4).contains(&late.pairs) && late.wait > 0, "{late:?}");
    assert!(early.pairs > 4 && early.wait == 0, "{early:?}");
}

#[test]
fn a_straggler_loses_to_a_speculative_attempt() {
    let node = worker_of(&run(json!({}), json!({})));
    let cluster = json!({ "slowNodes": [{ "node": node, "factor": 20 }] });
    let with = run(json!({}), cluster.clone());
    let without = run(
        json!({ SPECULATION: false, "mapreduce.reduce.speculative": false }),
        cluster,
    );
    let is_speculative =
        |it: &&AttemptRecord| matches!(it.reason, AttemptReason::Speculative { .. });
    assert!(
        with.history
            .attempts
            .iter()
            .filter(is_speculative)
            .any(|it| it.counts)
    );
    assert_eq!(without.history.attempts.len(), 9);
    assert!(with.history.ended < without.history.ended);
    assert_eq!(with.history.unrepeated, None);
}

#[test]
fn finished_maps_of_a_dead_node_run_again_after_ten_minutes() {
    let conf = json!({ SLOW_START: 1, SPECULATION: false });
    let healthy = run(conf.clone(), json!({}));
    let node = worker_of(&healthy);
    let second = healthy.attempts(Reduce(0))[0].launched().unwrap() / 1000;
    let ran = run(
        conf,
        json!({ "killedNodes": [{ "node": node, "second": second }] }),
    );
    assert_eq!(ran.counts(), counts_in(&text(32)));
    for attempt in ran
        .history
        .attempts
        .iter()
        .filter(|it| it.task.is_map() && it.number == 0)
    {
        let lost = (attempt.node() == Some(node)).then_some((second + 600) * 1000);
        assert_eq!(attempt.output_lost, lost);
        assert_eq!(
            ran.attempts(attempt.task).len(),
            1 + usize::from(lost.is_some())
        );
    }
}

#[test]
fn a_second_master_counts_attempts_from_1000() {
    let node = run(json!({}), json!({})).history.masters[0].container.node;
    let ran = run(
        json!({}),
        json!({ "killedNodes": [{ "node": node, "second": 8 }] }),
    );
    assert_eq!(ran.counts(), counts_in(&text(32)));
    assert_eq!(
        ran.attempts(Map(0))[0].ending,
        Some(AttemptEnding::MasterLost)
    );
    assert_eq!(ran.attempts(Map(0))[1].number, 1000);
}

#[test]
fn reducers_that_fill_the_cluster_give_way_to_a_map() {
    let conf = json!({ REDUCES: 12, SLOW_START: 1 });
    let mut cluster = json!({ "nodes": 3, "nodeMemoryMb": 3072 });
    let healthy = run(conf.clone(), cluster.clone());
    let second = healthy.attempts(Reduce(0))[0].launched().unwrap() / 1000;
    cluster["killedNodes"] = json!([{ "node": worker_of(&healthy), "second": second }]);
    let ran = run(conf, cluster);
    assert!(
        ran.history
            .attempts
            .iter()
            .any(|it| it.ending == Some(AttemptEnding::Preempted))
    );
    assert_eq!(ran.counts(), counts_in(&text(32)));
}

#[test]
fn the_loss_of_the_last_replica_fails_the_job() {
    let conf = json!({ REPLICATION: 1 });
    let node = worker_of(&run(conf.clone(), json!({})));
    let ran = run(
        conf,
        json!({ "killedNodes": [{ "node": node, "second": 0 }] }),
    );
    assert!(matches!(
        ran.fault(),
        Some(ClusterFault::BlockMissing { .. })
    ));
    let error = "Error: org.apache.hadoop.hdfs.BlockMissingException: Could not obtain block: ";
    assert!(ran.messages().iter().any(|it| it.contains(error)));
}

#[test]
fn a_container_larger_than_any_node_kills_the_job() {
    let ran = run(json!({ "mapreduce.map.memory.mb": 16384 }), json!({}));
    assert!(ran.messages().last().unwrap().starts_with(
        "Job job_1704067200000_0001 failed with state KILLED due to: The required MAP capability is more than \
         the supported max container capability in the cluster. Killing the Job. mapResourceRequest: \
         <memory:16384, vCores:1> maxContainerCapability:<memory:8192, vCores:4>\nJob received Kill while in RUNNING state."
    ));
    let job = word_count(
        json!({ "yarn.app.mapreduce.am.resource.mb": 16384 }),
        json!({}),
    );
    assert!(
        try_run(&job, "a")
            .err()
            .unwrap()
            .contains("Invalid resource request!")
    );
}

#[test]
fn a_job_that_would_wait_forever_is_stopped() {
    let ran = run(json!({}), json!({ "nodes": 1, "nodeMemoryMb": 2048 }));
    let (role, asked) = (ContainerRole::Map, 1024);
    assert_eq!(ran.fault(), Some(&ClusterFault::NoRoom { role, asked }));
    assert_eq!(ran.history.verdict, None);
}

#[test]
fn a_ring_larger_than_the_heap_fails_every_attempt() {
    let ran = run(json!({ "mapreduce.task.io.sort.mb": 900 }), json!({}));
    assert_eq!(
        ran.fault(),
        Some(&ClusterFault::RingAboveHeap {
            ring: 900,
            heap: 820
        })
    );
}

#[test]
fn too_many_tasks_are_refused_before_any_runs() {
    let job = word_count(json!({ BLOCK_SIZE: 1 }), json!({}));
    assert!(
        try_run(&job, &text(32))
            .err()
            .unwrap()
            .contains("at most 500")
    );
}

#[test]
fn our_limits_stop_the_job_as_soon_as_the_sum_is_past_one() {
    let conf = json!({ BLOCK_SIZE: 16_000, "shufflescope.sort.buffer.bytes": 64 });
    let ran = try_run(&word_count(conf, json!({ "scale": 1 })), &text(100_000)).unwrap();
    assert!(ran.outcome.error.as_ref().unwrap().cause.is_past_limit());
    assert_eq!(ran.history.verdict, None);
    assert!(ran.counter("Launched map tasks") < 100);
}

#[test]
fn the_steps_stand_for_a_rival_that_wins_before_a_last_chance_fails() {
    let mut cluster = json!({ "nodeMemoryMb": 2048, "slowNodes": [{ "node": 1, "factor": 20 }] });
    let slow = run(json!({}), cluster.clone());
    cluster["failedMaps"] = json!([{ "task": 0, "attempt": 0, "percent": 90 }]);
    let failing = run(json!({ "mapreduce.map.maxattempts": 1 }), cluster);
    for ran in [slow, failing] {
        assert!(ran.attempts(Map(0))[1].counts);
        assert_eq!((ran.history.unrepeated, ran.fault()), (None, None));
        assert!(
            ran.history
                .attempts
                .iter()
                .all(|it| it.is_recorded == it.counts)
        );
    }
}
