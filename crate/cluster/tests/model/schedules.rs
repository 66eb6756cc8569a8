//! Random clusters, settings and failures.

use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};
use shuffle::task::{Counter, TaskId};
use shufflescope_cluster::History;
use shufflescope_cluster::history::{AttemptEnding, AttemptRecord};

use crate::{BLOCK_SIZE, REDUCES, REPLICATION, Ran, counts_in, seeded, text, try_run, word_count};

fn failures(tasks: u32) -> impl Strategy<Value = Vec<Value>> {
    let failure = (0..tasks, 0..3u32, 0..=100u32);
    vec(failure.prop_map(|(task, attempt, percent)| json!({ "task": task, "attempt": attempt, "percent": percent })), 0..4)
}

fn clusters() -> impl Strategy<Value = Value> {
    (1..=6u32).prop_flat_map(|nodes| {
        let second = prop_oneof![0..80u32, 600..700u32];
        let killed = (1..=nodes, second).prop_map(|(node, second)| json!({ "node": node, "second": second }));
        let slow = (1..=nodes, 2..30u32).prop_map(|(node, factor)| json!({ "node": node, "factor": factor }));
        let machines = (1..=3u32, prop_oneof![Just(2048), Just(3072), Just(8192)], any::<u32>());
        let faults = (vec(killed, 0..3), vec(slow, 0..2), failures(6), failures(2));
        (machines, faults).prop_map(move |((racks, memory, seed), (killed, slow, maps, reduces))| {
            json!({
                "nodes": nodes, "racks": racks, "nodeMemoryMb": memory, "seed": seed,
                "killedNodes": killed, "slowNodes": slow, "failedMaps": maps, "failedReduces": reduces,
            })
        })
    })
}

fn jobs() -> impl Strategy<Value = Value> {
    let input = (20..200u32, 1..=3u32, any::<bool>());
    let ring = (320..600u32, 0.1..0.95f32, any::<bool>());
    let tasks = (0..4u32, 0..=10u32, 1..4u32, 1..=2u32, 1..=2u32, 2..=4u32);
    (clusters(), input, ring, tasks).prop_map(|(cluster, input, ring, tasks)| {
        let (block_size, replication, is_combined) = input;
        let (ring_bytes, spill_percent, has_combiner) = ring;
        let (reducers, slow_start, copiers, map_gb, reduce_gb, attempts) = tasks;
        let conf = json!({
            BLOCK_SIZE: block_size, REPLICATION: replication, REDUCES: reducers,
            "shufflescope.sort.buffer.bytes": ring_bytes,
            "mapreduce.map.sort.spill.percent": spill_percent,
            "mapreduce.job.reduce.slowstart.completedmaps": f64::from(slow_start) / 10.0,
            "mapreduce.reduce.shuffle.parallelcopies": copiers,
            "mapreduce.map.memory.mb": map_gb * 1024,
            "mapreduce.reduce.memory.mb": reduce_gb * 1024,
            "mapreduce.map.maxattempts": attempts,
        });
        let mut job = word_count(conf, cluster);
        if has_combiner {
            job["combiner"] = json!({ "kind": "sum" });
        }
        if is_combined {
            job["inputFormat"] = json!({ "kind": "combine-text" });
            job["conf"]["mapreduce.input.fileinputformat.split.maxsize"] = 150.into();
        }
        job
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn whatever_goes_wrong(job in jobs()) {
        let input = text(30);
        let ran = try_run(&job, &input).unwrap();
        if ran.fault().is_none() {
            prop_assert_eq!(ran.counts(), counts_in(&input));
            one_attempt_counts(&ran);
        } else {
            prop_assert!(ran.outcome.run.outputs.is_empty());
            failure_has_a_cause(&ran);
        }
        no_node_is_overfilled(&ran.history);
        for attempt in &ran.history.attempts {
            nothing_runs_on_a_dead_node(&ran.history, attempt);
            fetches_follow_their_maps(&ran.history, attempt);
        }
        prop_assert_eq!(try_run(&job, &input).unwrap().history, ran.history);
    }
}

fn one_attempt_counts(ran: &Ran) {
    let run = &ran.outcome.run;
    assert_eq!(run.counters.get(Counter::MapInputRecords), 30);
    assert_eq!(run.counters.get(Counter::MapOutputRecords), 120);
    for task in run.tasks() {
        let counted: Vec<_> = ran
            .attempts(task.id)
            .into_iter()
            .filter(|it| it.counts)
            .collect();
        assert_eq!(counted.len(), 1);
        assert_eq!(counted[0].ending, Some(AttemptEnding::Succeeded));
        if !task.id.is_map() {
            assert_eq!(task.log.fetches.len(), run.maps.len());
        }
    }
}

/// A schedule that never ends would reach a limit of the model.
fn failure_has_a_cause(ran: &Ran) {
    use hadoop_io::ClusterFault::*;
    let cluster = &ran.history.cluster;
    let has_cause = match ran.fault().unwrap() {
        Stopped => !cluster.failed_maps.is_empty() || !cluster.failed_reduces.is_empty(),
        BlockMissing { .. } | NoNodes | MasterLost { .. } => !cluster.killed_nodes.is_empty(),
        NoRoom { .. } => cluster.nodes as usize <= cluster.killed_nodes.len() + 1,
        _ => false,
    };
    assert!(has_cause, "{:?}", ran.fault());
}

fn no_node_is_overfilled(history: &History) {
    let of_tasks = history
        .attempts
        .iter()
        .filter_map(|it| Some((it.container?, it.ended)));
    let containers: Vec<_> = of_tasks
        .chain(history.masters.iter().map(|it| (it.container, it.ended)))
        .collect();
    for (new, _) in &containers {
        let beside = containers.iter().filter(|(other, ended)| {
            other.node == new.node && (other.allocated..*ended).contains(&new.allocated)
        });
        let used: u32 = beside.map(|(other, _)| other.memory_mb).sum();
        assert!(used <= history.cluster.node_memory_mb, "{new:?}");
    }
}

fn nothing_runs_on_a_dead_node(history: &History, attempt: &AttemptRecord) {
    let Some(container) = attempt.container else {
        return;
    };
    assert!(
        history
            .cluster
            .is_alive(container.node, container.allocated)
    );
    assert!(
        attempt
            .phases
            .windows(2)
            .all(|pair| pair[0].end == pair[1].start)
    );
    for span in attempt.phases.iter().filter(|span| span.start < span.end) {
        assert!(span.end <= attempt.ended);
        assert!(history.cluster.is_alive(container.node, span.end - 1));
    }
    for read in &attempt.reads {
        assert!(history.files[read.file].blocks[read.block as usize].contains(&read.from));
        assert!(history.cluster.is_alive(read.from, attempt.phases[0].end));
    }
}

fn fetches_follow_their_maps(history: &History, attempt: &AttemptRecord) {
    let host = |source: usize| history.attempts[source].node().unwrap();
    for fetch in &attempt.fetches {
        let map = &history.attempts[fetch.source];
        assert!(matches!(map.task, TaskId::Map(_)) && map.ending == Some(AttemptEnding::Succeeded));
        assert!(map.ended <= fetch.heard && fetch.heard <= fetch.start);
        assert_eq!(
            fetch.has_failed,
            !history.cluster.is_alive(host(fetch.source), fetch.end)
        );

        let beside = attempt
            .fetches
            .iter()
            .filter(|it| (it.start..it.end).contains(&fetch.start));
        let hosts: Vec<_> = beside.map(|it| host(it.source)).collect();
        assert!(hosts.len() <= history.settings.copiers as usize);
        assert_eq!(
            hosts.iter().filter(|&&it| it == host(fetch.source)).count(),
            1
        );
    }
}
