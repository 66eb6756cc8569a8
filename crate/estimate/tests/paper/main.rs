//! No expected value here comes from the estimator. Each is Hadoop's, the engine's, or arithmetic.

mod against_engine;
mod against_hadoop;
mod splits;
mod typing;

use shufflescope_estimate::{PaperFormat, PaperJob};

const MB: u64 = 1 << 20;

/// These files on a cluster with Hadoop's defaults.
fn job(files: &str) -> PaperJob {
    PaperJob {
        files: files.into(),
        format: PaperFormat::Text,
        block_size: "128 MB".into(),
        min_split_size: String::new(),
        max_split_size: String::new(),
        unpacked_ratio: "3".into(),
        replication: "3".into(),
        nodes: "10".into(),
        maps_per_node: "8".into(),
        properties: Vec::new(),
        sample: None,
    }
}

fn properties(pairs: &[(&str, u64)]) -> Vec<(String, String)> {
    let as_text = |(name, value): &(&str, u64)| (name.to_string(), value.to_string());
    pairs.iter().map(as_text).collect()
}

#[track_caller]
fn assert_near(estimate: f64, real: u64, percent: f64) {
    let error = 100.0 * (estimate - real as f64).abs();
    assert!(
        error <= percent * real as f64,
        "{estimate} is not within {percent}% of {real}"
    );
}
