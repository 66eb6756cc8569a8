use shufflescope_estimate::{PaperError, PaperField, PaperJob, PaperTypo, estimate};

use crate::{MB, job};

#[test]
fn sizes_are_read_as_students_type_them() {
    for (text, files, bytes) in [
        ("1TB", 1, MB * MB),
        (" 1.5 gib ", 1, 1536 * MB),
        ("1, 2 and 3 MB", 3, 6 * MB),
        ("1M 2M\n.5G", 3, 515 * MB),
        ("1,2,3,4 MB", 4, 10 * MB),
        ("512, 512 KB; 1 MB", 3, 2 * MB),
        ("10000 x 100 KB", 10_000, 1_024_000_000),
        ("10,000×100KB", 10_000, 1_024_000_000),
        ("100KBx10", 10, 1_024_000),
        ("1,048,576 bytes", 1, MB),
        ("１００，２００、３。５ＭＢ", 3, 303 * MB + MB / 2),
        ("１０，０００个１兆和５字节", 10_001, 10_000 * MB + 5),
        ("1/2/4 MB", 3, 7 * MB),
        ("0 B", 1, 0),
    ] {
        let input = estimate(&job(text)).unwrap().input;
        assert_eq!((input.files, input.bytes), (files, bytes), "{text}");
    }
}

#[test]
fn a_mistake_is_named() {
    let unexpected = |text: &str| PaperTypo::Unexpected { text: text.into() };
    for (text, typo) in [
        (" , ", PaperTypo::Empty),
        (
            "128.1",
            PaperTypo::NoUnit {
                text: "128.1".into(),
            },
        ),
        ("1 GB, 200", PaperTypo::NoUnit { text: "200".into() }),
        (
            "100,200 MB",
            PaperTypo::AmbiguousComma {
                text: "100,200".into(),
            },
        ),
        ("1.5 x 2 MB", PaperTypo::NotWhole { text: "1.5".into() }),
        ("12 MBs", unexpected("MBs")),
        ("-1 MB", unexpected("-")),
        ("1.2.3 MB", unexpected("1.2.3")),
        ("1 000 MB", unexpected("000")),
        ("MB", unexpected("MB")),
        ("3 x", unexpected("x")),
        (&"1 B,".repeat(3000), PaperTypo::TooLong { max: 10_000 }),
    ] {
        let field = PaperField::Files;
        assert_eq!(
            estimate(&job(text)).unwrap_err(),
            PaperError::Typo { field, typo }
        );
    }
}

#[test]
fn the_other_fields_are_checked() {
    let error = |change: fn(&mut PaperJob)| {
        let mut job = job("1 GB");
        change(&mut job);
        estimate(&job).unwrap_err().to_string()
    };
    assert_eq!(
        error(|job| job.block_size = "0 MB".into()),
        "BlockSize cannot be read: ZeroSize"
    );
    assert_eq!(
        error(|job| job.nodes = "0".into()),
        "Nodes cannot be read: OutOfRange { min: 1, max: 100000 }"
    );
    assert_eq!(
        error(|job| job.properties = vec![("io.sort.mb".into(), "２０４８".into())]),
        "mapreduce.task.io.sort.mb cannot be 2048"
    );
}
