//! Word counts on the model cluster. `schedules` checks what must hold whatever goes wrong,
//! `placement` checks HDFS, and `rules` shows each of Hadoop's rules on one job.

mod placement;
mod rules;
mod schedules;

use std::collections::BTreeMap;

use hadoop_io::fs::{FileSystem, MemoryFs};
use hadoop_io::{Cause, ClusterFault, Fault};
use picks::{JobFile, Thrown};
use proptest::test_runner::{Config, RngSeed};
use runner::Outcome;
use serde_json::{Value, json};
use shuffle::task::TaskId;
use shufflescope_cluster::History;
use shufflescope_cluster::history::AttemptRecord;

const BLOCK_SIZE: &str = "dfs.blocksize";
const REDUCES: &str = "mapreduce.job.reduces";
const REPLICATION: &str = "dfs.replication";

fn seeded(cases: u32) -> Config {
    let config = Config::default();
    let is_chosen = std::env::var_os("PROPTEST_CASES").is_some();
    Config {
        cases: if is_chosen { config.cases } else { cases },
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..config
    }
}

/// Lines of 16 bytes, so that a block of 64 has four.
fn text(lines: usize) -> String {
    let words = ["ant", "bee", "cat", "dog", "eel", "fox", "gnu"];
    let word = |at: usize| words[at * at / 3 % words.len()];
    let line = |number: usize| [0, 1, 2, 3].map(|at| word(4 * number + at)).join(" ") + "\n";
    (0..lines).map(line).collect()
}

struct Ran {
    outcome: Outcome<Thrown>,
    history: History,
}

fn word_count(conf: Value, cluster: Value) -> Value {
    json!({
        "version": 1, "inputs": ["in"], "output": "out", "conf": conf, "cluster": cluster,
        "mapper": { "kind": "words" }, "reducer": { "kind": "sum" },
    })
}

fn try_run(job: &Value, input: &str) -> Result<Ran, String> {
    let fs = MemoryFs::default();
    fs.create("in/a.txt", input.as_bytes().to_vec().into());
    let job_file = JobFile::parse(&job.to_string()).unwrap();
    let picked = job_file.build(&fs).map_err(|error| error.to_string())?;
    let plan = picked.job.submit(&fs).unwrap();
    let (job, worker) = (picked.cluster.as_ref().unwrap(), picked.worker(&fs, None));
    let ran = shufflescope_cluster::run(job, &plan, &worker, &|_| {});
    let (mut outcome, history) = ran.map_err(|error| error.to_string())?;
    outcome.run.commit();
    Ok(Ran { outcome, history })
}

/// Over eight blocks, unless `conf` says otherwise.
fn run(mut conf: Value, cluster: Value) -> Ran {
    conf.as_object_mut()
        .unwrap()
        .entry(BLOCK_SIZE)
        .or_insert(64.into());
    try_run(&word_count(conf, cluster), &text(32)).unwrap()
}

impl Ran {
    fn attempts(&self, task: TaskId) -> Vec<&AttemptRecord> {
        self.history
            .attempts
            .iter()
            .filter(|it| it.task == task)
            .collect()
    }

    fn counter(&self, name: &str) -> u64 {
        let mut counters = self.history.counters.iter();
        counters
            .find(|(other, _)| *other == name)
            .map_or(0, |it| it.1)
    }

    fn fault(&self) -> Option<&ClusterFault> {
        match &self.outcome.error.as_ref()?.cause {
            Cause::Engine(Fault::Cluster { fault }) => Some(fault),
            other => panic!("it failed with {other}"),
        }
    }

    /// The sum of each word's values in all part files.
    fn counts(&self) -> BTreeMap<String, u64> {
        let mut counts = BTreeMap::new();
        for (_, file) in &self.outcome.run.outputs {
            for line in String::from_utf8(file.to_vec()).unwrap().lines() {
                let (word, count) = line.split_once('\t').unwrap();
                *counts.entry(word.into()).or_default() += count.parse::<u64>().unwrap();
            }
        }
        counts
    }

    /// The log's messages, without their times and loggers.
    fn messages(&self) -> Vec<&str> {
        let lines = self.history.log.iter();
        lines
            .map(|line| line.text.split_once(": ").unwrap().1)
            .collect()
    }
}

fn counts_in(input: &str) -> BTreeMap<String, u64> {
    let mut counts = BTreeMap::new();
    for word in input.split_whitespace() {
        *counts.entry(word.into()).or_default() += 1;
    }
    counts
}
