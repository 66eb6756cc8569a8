//! A word count of 300 MB, estimated from one of 10 KB.
//!
//! The inputs are `zipfText(10 * 2 ** 10)` and `zipfText(300 * 2 ** 20)` of `web/generate`. The job
//! writes a `Text` and an `IntWritable` for each word, and sums them in three reducers. Without a
//! combiner, both ran on the local runner of Hadoop 3.5.0, with a heap of 1 GiB and with
//! `fs.local.block.size` at 128 MB. With a combiner, both ran on our engine.

use shufflescope_estimate::{PaperEstimate, PaperFormat, PaperJob, PaperSample, estimate};

use crate::{assert_near, job, properties};

fn small_run() -> PaperSample {
    PaperSample {
        maps: 1,
        reducers: 3,
        has_combiner: false,
        input_bytes: 10_218,
        input_records: 127,
        pairs: 1_537,
        pair_bytes: 16_366,
        spills: 1,
        records_in_spills: 1_537,
        shuffled_bytes: 19_458,
        plain_shuffled_bytes: 19_458,
        reduce_input_records: 1_537,
        output_records: 844,
        output_bytes: 8_359,
    }
}

fn large_job(sample: PaperSample) -> PaperJob {
    PaperJob {
        properties: properties(&[("mapreduce.job.reduces", 3)]),
        sample: Some(sample),
        ..job("300 MB")
    }
}

#[track_caller]
fn assert_between([low, high]: [f64; 2], real: u64) {
    assert!(
        (low..=high).contains(&(real as f64)),
        "{real} is not from {low} to {high}"
    );
}

#[test]
fn spills_and_shuffled_bytes_are_within_a_tenth_of_hadoops() {
    let PaperEstimate {
        splits,
        shuffle,
        output,
        ..
    } = estimate(&large_job(small_run())).unwrap();
    let shuffle = shuffle.unwrap();
    let [totals, high] = &shuffle.totals;
    assert_eq!(totals, high);
    assert_eq!(splits.count, 3);
    assert_near(shuffle.map_spills as f64, 7, 10.0);
    assert_near(shuffle.spills as f64, 7 + 7 + 3, 10.0);
    assert_near(shuffle.pairs as f64, 47_063_889, 10.0);
    assert_near(totals.spilled_records as f64, 141_191_667, 10.0);
    assert_near(totals.shuffled_bytes, 596_956_155, 10.0);
    // The spill files, each map's `file.out`, and the file that each reducer merges from memory.
    assert_near(totals.disk_bytes, 596_956_407 + 2 * 596_956_155, 10.0);
    assert_eq!((totals.memory_merges, totals.disk_merges), (1, 0));
    assert_between(output.unwrap().map(|output| output.bytes), 659_321);
}

#[test]
fn a_combiner_gives_a_range_that_holds_the_real_figure() {
    let sample = PaperSample {
        has_combiner: true,
        records_in_spills: 844,
        shuffled_bytes: 11_736,
        plain_shuffled_bytes: 11_736,
        reduce_input_records: 844,
        ..small_run()
    };
    let shuffle = estimate(&large_job(sample)).unwrap().shuffle.unwrap();
    assert_near(shuffle.spills as f64, 17, 10.0);
    let totals = shuffle.totals.each_ref();
    assert_between(totals.map(|totals| totals.shuffled_bytes), 2_289_477);
    assert_between(
        totals.map(|totals| totals.spilled_records as f64),
        1_139_796,
    );
}

/// Hadoop's pairs for 300 MB took 1.26 GB with their descriptors. This map has ten times as many.
#[test]
fn no_ring_holds_the_pairs_of_a_large_gzip_file() {
    let job = PaperJob {
        files: "1000 MB".into(),
        format: PaperFormat::Gzip,
        ..large_job(small_run())
    };
    let shuffle = estimate(&job).unwrap().shuffle.unwrap();
    assert_near(shuffle.map_pairs as f64, 470_638_890, 10.0);
    assert_eq!(shuffle.sort_mb_for_one_spill, None);
}
