//! Hadoop may run a combiner any number of times, so the job must give the same answer without it.
//! We run the job again without it, and then with more spills.

use hadoop_io::codec::Codec;
use hadoop_io::conf::properties as p;
use runner::{Plan, Run};
use shuffle::ring::DESCRIPTOR_BYTES;
use shuffle::split::{Chunk, Split};
use shuffle::task::Counter;
use streaming::{Options, Role, StreamingJob};

use super::StreamingFinding;
use super::text::difference;
use crate::{Level, Review};

/// A larger job is tried on the start of its first split.
const MAX_BYTES: u64 = 256 << 10;
const MAX_MAPS: usize = 8;
const SAMPLE_BYTES: u64 = 64 << 10;
/// Enough for the combiner to run again in the merge.
const SPILLS: u64 = 3;
const MIN_RING_BYTES: u64 = 320;

pub fn check(review: &mut Review, job: &StreamingJob) {
    if job.parts.program(Role::Combiner).is_some()
        && let Some(finding) = compare(review, job)
    {
        review.report(Level::Warning, finding, None);
    }
}

fn compare(review: &Review, job: &StreamingJob) -> Option<StreamingFinding> {
    let shown = review.shown;
    let sample = sample_of(review)?;
    let is_sample = sample != shown.run.splits;
    let run = |change: &dyn Fn(&mut Options)| {
        let mut options = job.options.clone();
        options.output_format = None;
        options.properties.set(p::COMPRESS_OUTPUT.name, false);
        change(&mut options);
        let cluster = job.cluster.as_ref().map(|it| it.cluster.clone());
        let mut variant = job.variant(options, cluster, &*shown.fs)?.ok()?;
        // Its tasks run in turn, or else a change in the order of the fetches would be blamed.
        variant.cluster = None;
        let plan = Plan::of_sample(variant.job.settings.clone(), sample.clone());
        let (outcome, _) = variant.run(plan, &*shown.fs, &|_| {}).ok()?;
        Some(outcome.run)
    };
    let without_combiner = || run(&|options| options.combiner = None).filter(Run::succeeded);
    let plain = without_combiner()?;
    let expected = output_of(&plain);

    let pairs = plain.counters.get(Counter::MapOutputRecords) * DESCRIPTOR_BYTES as u64
        + plain.counters.get(Counter::MapOutputBytes);
    let ring = (pairs / sample.len().max(1) as u64 / SPILLS).max(MIN_RING_BYTES);
    let finding = [true, false].into_iter().find_map(|has_happened| {
        let combined = run(&|options| {
            if !has_happened {
                options.properties.set(p::SORT_BYTES.name, ring);
                options.properties.set(p::COMBINE_MIN_SPILLS.name, 2);
            }
        })?;
        let fails = !combined.succeeded();
        let [with, without] = difference(&output_of(&combined), &expected)?;
        // Too small a ring can fail a job too.
        (has_happened || !fails).then_some(StreamingFinding::CombinerChangesOutput {
            with,
            without,
            fails,
            has_happened,
            is_sample,
        })
    })?;
    // A script that prints the time differs from itself too.
    (output_of(&without_combiner()?) == expected).then_some(finding)
}

/// `None` if the job is large, and its first file cannot be cut.
fn sample_of(review: &Review) -> Option<Vec<Split>> {
    let run = &review.shown.run;
    let reads = run.maps.iter().flat_map(|map| &map.log.reads);
    let read_bytes: u64 = reads.map(|read| read.end - read.start).sum();
    let bytes = read_bytes.max(run.splits.iter().map(Split::length).sum());
    if bytes <= MAX_BYTES {
        return Some(run.splits.iter().take(MAX_MAPS).cloned().collect());
    }
    let first = run.splits.first()?.chunks.first()?;
    let chunk = Chunk {
        length: first.length.min(SAMPLE_BYTES),
        ..first.clone()
    };
    matches!(Codec::of(&chunk.file), Ok(None)).then(|| vec![chunk.into()])
}

fn output_of(run: &Run) -> Vec<u8> {
    run.outputs
        .iter()
        .flat_map(|(_, file)| file.to_vec())
        .collect()
}
