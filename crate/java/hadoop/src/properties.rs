//! Which of a job's properties the engine gets, and which ones only a cluster would read.

use hadoop_io::conf::{Configuration, properties as p};

use super::SubmittedJob;

/// The Java library acts on these, so they are kept from the engine, which might refuse them.
const READ_IN_JAVA: [p::Property; 13] = [
    p::RECORD_DELIMITER,
    p::MAX_LINE_LENGTH,
    p::PATH_FILTER,
    p::OUTPUT_BASENAME,
    p::INPUT_FORMAT_CLASS,
    p::MAPPER_CLASS,
    p::PARTITIONER_CLASS,
    p::SORT_CLASS,
    p::GROUPING_CLASS,
    p::COMBINER_CLASS,
    p::COMBINER_GROUPING_CLASS,
    p::REDUCER_CLASS,
    p::OUTPUT_FORMAT_CLASS,
];

const CLUSTER_PREFIXES: [&str; 11] = [
    "dfs.",
    "fs.defaultFS",
    "fs.hdfs.",
    "ha.",
    "mapreduce.app-submission.",
    "mapreduce.framework.name",
    "mapreduce.job.jar",
    "mapreduce.job.queuename",
    "mapreduce.jobhistory.",
    "mapreduce.jobtracker.",
    "yarn.",
];
const CLUSTER_SUFFIXES: [&str; 4] = [".memory.mb", ".java.opts", ".cpu.vcores", ".speculative"];

pub fn for_engine(properties: &[(String, String)]) -> Configuration {
    let mut conf = Configuration::default();
    for (name, value) in properties {
        if READ_IN_JAVA.iter().all(|property| property.name != name) {
            conf.set(name, value);
        }
    }
    conf
}

/// The properties that the jobs set for a cluster and that nothing has read, in name order.
pub fn ignored(jobs: &[SubmittedJob], is_on_cluster: bool) -> Vec<(String, String)> {
    let is_read = |name: &str| is_on_cluster && p::ON_CLUSTER.iter().any(|it| it.name == name);
    let mut ignored: Vec<_> = jobs
        .iter()
        .flat_map(|job| &job.properties)
        .filter(|(name, value)| is_for_cluster(name, value) && !is_read(name))
        .cloned()
        .collect();
    ignored.sort();
    ignored.dedup();
    ignored
}

fn is_for_cluster(name: &str, value: &str) -> bool {
    let is_local = value == "local" || value.starts_with("file:");
    let has_prefix = CLUSTER_PREFIXES.iter().any(|start| name.starts_with(start));
    let has_suffix = CLUSTER_SUFFIXES.iter().any(|end| name.ends_with(end));
    !is_local && (has_prefix || has_suffix)
}
