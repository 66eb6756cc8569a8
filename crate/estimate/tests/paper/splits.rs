use shufflescope_estimate::{PaperError, PaperFormat, PaperJob, PaperLimit, estimate};

use crate::{MB, job, properties};

const FOUR_FILES: &str = "1.7, 5.1, 3.4, 6.8 MB";
/// Those sizes in bytes, as Hadoop was given them.
const LENGTHS: [u64; 4] = [1_782_579, 5_347_737, 3_565_158, 7_130_316];

/// Each length of split, with how many have it.
fn splits(job: &PaperJob) -> Vec<(u64, u64)> {
    let groups = estimate(job).unwrap().splits.groups;
    groups
        .iter()
        .map(|group| (group.count, group.bytes))
        .collect()
}

#[test]
fn a_file_just_over_a_block_has_two_blocks_and_one_split() {
    let job = job("128.1 MB");
    assert_eq!(splits(&job), [(1, 134_322_585)]);
    assert_eq!(estimate(&job).unwrap().input.blocks, 2);
}

/// Hadoop's local runner, with its blocks of 32 MB, changes from one split to two at this byte.
#[test]
fn the_slop_ends_where_hadoops_does() {
    let count = |files| {
        let job = PaperJob {
            block_size: "32 MB".into(),
            ..job(files)
        };
        estimate(&job).unwrap().splits.count
    };
    assert_eq!(
        ["36909875 B", "36909876 B", "35.2 MB"].map(count),
        [1, 2, 1]
    );
}

#[test]
fn four_small_files_are_four_splits_or_three_combined_ones() {
    let [a, b, c, d] = LENGTHS;
    assert_eq!(splits(&job(FOUR_FILES)), [(1, d), (1, b), (1, c), (1, a)]);
    let combined = PaperJob {
        format: PaperFormat::CombineText,
        max_split_size: "4 MB".into(),
        ..job(FOUR_FILES)
    };
    assert_eq!(
        splits(&combined),
        [(1, d), (1, b.div_ceil(2) + c), (1, a + b / 2)]
    );
}

#[test]
fn a_gzip_file_is_one_split() {
    let job = PaperJob {
        format: PaperFormat::Gzip,
        ..job("2 x 1 GB")
    };
    assert_eq!(splits(&job), [(2, 1024 * MB)]);
}

#[test]
fn the_old_api_aims_at_its_number_of_maps() {
    let mut job = PaperJob {
        format: PaperFormat::OldText,
        ..job("100 MB")
    };
    assert_eq!(splits(&job), [(2, 50 * MB)]);
    job.properties = properties(&[("mapreduce.job.maps", 1)]);
    assert_eq!(splits(&job), [(1, 100 * MB)]);
}

#[test]
fn a_terabyte_on_a_thousand_nodes() {
    let job = PaperJob {
        nodes: "1,000".into(),
        ..job("1TB")
    };
    assert_eq!(splits(&job), [(8192, 128 * MB)]);
    let estimate = estimate(&job).unwrap();
    assert_eq!((estimate.waves, estimate.input.stored_bytes), (2, 3 << 40));
}

#[test]
fn input_past_a_limit_is_refused() {
    let limit = |files, block_size: &str, format| {
        let job = PaperJob {
            block_size: block_size.into(),
            max_split_size: block_size.into(),
            format,
            ..job(files)
        };
        match estimate(&job) {
            Err(PaperError::PastLimit { limit, .. }) => limit,
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(limit("1 PB", "1 B", PaperFormat::Text), PaperLimit::Splits);
    // Combined splits keep all their chunks in memory, so the engine's own limit applies.
    let combined = PaperJob {
        max_split_size: "1 B".into(),
        format: PaperFormat::CombineText,
        ..job("1 PB")
    };
    let refusal = format!("{:?}", estimate(&combined));
    assert!(
        refusal.contains("quota: Splits, limit: 100000"),
        "{refusal}"
    );

    for format in [PaperFormat::Text, PaperFormat::CombineText] {
        assert_eq!(
            limit("99999999999999999999999 PB", "1 GB", format),
            PaperLimit::Bytes
        );
        assert_eq!(
            limit("99999999999999999999999 x 1 B", "1 GB", format),
            PaperLimit::Files
        );
    }
}
