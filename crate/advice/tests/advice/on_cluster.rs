//! Jobs of picks on the model cluster.

use std::rc::Rc;

use hadoop_io::conf::properties::ON_CLUSTER;
use inspect::{Inspector, Watch};
use oorandom::Rand32;
use picks::JobFile;
use serde_json::{Value, json};
use shufflescope_advice::advise;

use crate::{Case, csv, words};

fn difference(case: &Case) -> Option<Value> {
    let mut found = case.advice().into_iter().map(|it| it["finding"].clone());
    found.find_map(|it| it.get("difference").cloned())
}

#[test]
fn the_cluster_reads_its_properties() {
    let on_cluster = words("a").with("cluster", json!({}));
    for property in ON_CLUSTER {
        let value = Some(property.default)
            .filter(|it| !it.is_empty())
            .unwrap_or("-Xmx1g");
        for name in [property.name].into_iter().chain(property.alias) {
            on_cluster.set(name, value).is_silent();
            let idle = json!({ "code": "idleProperty", "isForCluster": true });
            words("a").set(name, value).notes(idle);
        }
    }
    let idle = json!({ "code": "idleProperty", "isForCluster": false });
    on_cluster.set("mapreduce.job.maps", 3).notes(idle);

    let local_size = on_cluster.set("fs.local.block.size", 100);
    local_size.is_silent();
    let overridden = json!({ "name": "fs.local.block.size", "instead": "dfs.blocksize" });
    local_size.set("dfs.blocksize", "1k").notes(overridden);

    let misspelled = json!({ "code": "misspeltProperty", "meant": "dfs.replication" });
    on_cluster
        .set("dfs.replicaton", 2)
        .warns(misspelled)
        .cured();
}

#[test]
fn the_same_lines_in_other_files_are_no_difference() {
    let case = words("a b\nc d\ne f\ng h\n").with("cluster", json!({}));
    case.set("dfs.blocksize", 8).reducers(0).is_silent();
}

#[test]
fn a_failure_that_was_asked_for_gets_no_advice() {
    let failed = json!({ "failedMaps": [{ "task": 0, "attempt": 0, "percent": 50 }] });
    let case = words("a b\nc d\n").with("cluster", failed);
    case.is_silent();
    let doomed = case.set("mapreduce.map.maxattempts", 1);
    assert!(!doomed.run(Watch::Nothing).run.succeeded());
    doomed.is_silent();
}

#[test]
fn blocks_expose_a_mean_of_means() {
    let case = csv("a,10\na,20\na,60\n")
        .pick("combiner", "mean")
        .pick("reducer", "mean")
        .set("dfs.blocksize", 8)
        .with("cluster", json!({}));
    let found = difference(&case).unwrap();
    // The first map reads two lines, so the mean is that of 15 and 60.
    assert_eq!(found["symptom"]["onCluster"], "a\t37.5");
    assert_eq!(found["symptom"]["local"], "a\t30.0");
    assert_eq!(
        found["cause"],
        json!({
            "kind": "splits", "reason": "blockSize",
            "mapsOnCluster": 2, "localMaps": 1, "hasCombiner": true,
        })
    );
}

#[test]
fn the_order_of_fetches_reorders_a_list() {
    let case = csv("a,1\n")
        .file("b.txt", "a,2\n")
        .pick("reducer", "concat");
    let on_seed = |seed| difference(&case.with("cluster", json!({ "seed": seed })));
    let found = (1..=8).find_map(on_seed).unwrap();
    assert_eq!(found["cause"]["kind"], "fetchOrder");
    assert_eq!(found["symptom"]["isReordered"], true);
}

#[test]
fn a_spill_that_overlaps_the_mapper_has_other_records() {
    // Long records make a spill slow, so that the mapper fills the ring meanwhile.
    let key = "a".repeat(2000);
    let rows: String = (0..100)
        .map(|row| format!("{key},{}\n", row * row))
        .collect();
    let case = csv(rows)
        .pick("combiner", "mean")
        .pick("reducer", "mean")
        .set("shufflescope.sort.buffer.bytes", 40_000)
        .set("mapreduce.map.sort.spill.percent", 0.3)
        .with("cluster", json!({}));
    assert_eq!(difference(&case).unwrap()["cause"]["kind"], "spills");
}

pub fn random_cluster(random: &mut Rand32) -> Value {
    let nodes = random.rand_range(1..6);
    let mut some = |make: &dyn Fn(&mut Rand32) -> Value| {
        Vec::from_iter((0..random.rand_range(0..3)).map(|_| make(random)))
    };
    let failure = |random: &mut Rand32| {
        let [task, attempt, percent] = [3, 2, 101].map(|end| random.rand_range(0..end));
        json!({ "task": task, "attempt": attempt, "percent": percent })
    };
    let node = |random: &mut Rand32| random.rand_range(1..nodes + 1);
    json!({
        "nodes": nodes,
        "killedNodes": some(&|it| json!({ "node": node(it), "second": it.rand_range(0..40) })),
        "slowNodes": some(&|it| json!({ "node": node(it), "factor": it.rand_range(1..20) })),
        "failedMaps": some(&failure),
        "failedReduces": some(&failure),
        "seed": random.rand_range(0..1000),
    })
}

/// A sum is correct on any cluster, so it may get no warning either.
#[test]
fn advice_survives_random_faults() {
    for seed in 0..300 {
        let random = &mut Rand32::new(seed);
        let cluster = random_cluster(random);
        let mut below = |end| random.rand_range(0..end);
        let mut rows: String = (0..below(40))
            .map(|_| format!("k{},{}\n", below(6), below(100)))
            .collect();
        let is_clean = below(6) > 0;
        rows += if is_clean { "" } else { "k0,x\n" };
        let reducer = ["sum", "sum", "mean", "concat", "max"][below(5) as usize];
        let is_combined = reducer != "concat" && below(2) == 0;
        let case = csv(rows)
            .pick("reducer", reducer)
            .pick("combiner", if is_combined { reducer } else { "none" })
            .reducers(below(4))
            .set("dfs.blocksize", 30 + below(100))
            .set("dfs.replication", 1 + below(3))
            .set("mapreduce.map.maxattempts", 1 + below(4))
            .with("cluster", cluster);

        let job = JobFile::parse(&case.job.to_string()).unwrap();
        let watch = [Watch::Records, Watch::Nothing][below(2) as usize].clone();
        let run = Inspector::run(job, Rc::new(case.files.clone()), watch).unwrap();
        for advice in advise(&run) {
            let advice = json!(advice);
            assert_ne!(advice["finding"]["difference"]["cause"]["kind"], "notFound");
            let is_correct = is_clean && matches!(reducer, "sum" | "max");
            assert!(!is_correct || advice["level"] == "note", "{seed}: {advice}");
        }
    }
}
