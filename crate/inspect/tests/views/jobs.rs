//! The invariants, on every example and on seeded jobs.

use std::fs;
use std::io::Write;
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::invariants::check;
use crate::parallel::is_the_same_in_parallel;
use crate::{COMPRESS, Case, FACTOR, REDUCES, RING_BYTES, SPLIT_MAX};

#[test]
fn hold_for_every_example() {
    let examples =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples")).unwrap();
    let folders = examples
        .map(|entry| entry.unwrap().path())
        .filter(|folder| folder.join("job.json").exists());
    let folders: Vec<_> = folders.collect();
    assert!(!folders.is_empty());
    for folder in folders {
        println!("{}", folder.display());
        let files = fs::read_dir(folder.join("in")).unwrap().map(Result::unwrap);
        let files = files.map(|file| {
            (
                format!("in/{}", file.file_name().display()),
                fs::read(file.path()).unwrap(),
            )
        });
        let job = serde_json::from_slice(&fs::read(folder.join("job.json")).unwrap()).unwrap();
        check(&Case {
            job,
            files: files.collect(),
        });
    }
}

#[test]
fn hold_without_input() {
    for reducers in 0..3 {
        for name in ["in/_hidden", "in/empty"] {
            check(&Case::new(
                json!({ "conf": { REDUCES: reducers } }),
                &[(name, "")],
            ));
        }
    }
}

#[test]
fn hold_across_the_marks_of_long_lists() {
    // A list is indexed every 256 rows.
    for (lines, compress) in [(256, false), (513, true)] {
        let text: String = (0..lines).map(|line| format!("{line}\n")).collect();
        check(&Case::new(
            json!({ "conf": { RING_BYTES: 2048, COMPRESS: compress } }),
            &[("in/a", text)],
        ));
    }
}

#[test]
fn hold_when_the_input_is_damaged_or_the_reducers_cannot_start() {
    let whole = gzip("one two\n".repeat(20).as_bytes());
    check(&Case::new(
        json!({}),
        &[
            ("in/a.gz", &whole[..whole.len() - 3]),
            ("in/b.gz", b"plain"),
        ],
    ));
    let conf = json!({ "mapreduce.reduce.shuffle.merge.percent": 0.1, REDUCES: 2 });
    check(&Case::new(
        json!({ "conf": conf }),
        &[("in/a", "one two\n")],
    ));
}

#[test]
fn hold_for_more_tasks_than_the_flow_has_bands() {
    let files = (0..20).map(|file| {
        (
            format!("in/{file}"),
            format!("a{file} b{file}\n").into_bytes(),
        )
    });
    check(&Case {
        files: files.collect(),
        ..Case::new(json!({ "conf": { REDUCES: 13 } }), &[("", "")])
    });
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Lines of a word and a number. One word is too long for a small ring, and one is not UTF-8.
fn content() -> impl Strategy<Value = Vec<u8>> {
    let words = [
        &b"a"[..],
        b"A",
        b"b",
        b"cat",
        "切片".as_bytes(),
        b"\xff",
        &[b'w'; 40],
        &[b'z'; 200],
    ];
    let line_ends = ["\n", "\n", "\r\n", "\r", "\n\n"];
    let line = (select(words.to_vec()), 0..12, select(line_ends.to_vec()))
        .prop_map(|(word, number, end)| [word, format!(" {number}{end}").as_bytes()].concat());
    let start = prop_oneof![6 => Just(""), 1 => Just("\n"), 1 => Just("\u{feff}")];
    let end = prop_oneof![8 => Just(""), 2 => Just("b 1"), 1 => Just("b unreadable\n")];
    (start, vec(line, 0..16), end).prop_map(|(start, lines, end)| {
        [start.as_bytes(), &lines.concat(), end.as_bytes()].concat()
    })
}

fn picks() -> impl Strategy<Value = Value> {
    let (word, number) = (
        json!({ "column": 0 }),
        json!({ "column": 1, "type": "int" }),
    );
    let fields = |key, value| json!({ "kind": "fields", "key": key, "value": value });
    let kind = |kind| json!({ "kind": kind });
    let table = |default| {
        json!({
            "kind": "table",
            "rows": [{ "text": "a", "partition": 1 }],
            "default": default,
        })
    };
    select(vec![
        json!({}),
        json!({ "combiner": kind("sum"), "reducer": kind("sum") }),
        json!({ "combiner": kind("first"), "reducer": kind("first"), "sort": kind("ignore-case") }),
        json!({ "partitioner": table(0), "combiner": kind("identity"), "reducer": kind("concat") }),
        json!({ "partitioner": table(2), "reducer": kind("count") }),
        json!({ "mapper": kind("lines"), "partitioner": kind("sampled-ranges"), "reducer": kind("distinct") }),
        json!({ "mapper": kind("identity") }),
        json!({ "mapper": fields(json!([]), json!([])) }),
        json!({ "mapper": fields(json!([word]), json!([number])), "reducer": kind("min-max-mean") }),
        json!({
            "mapper": fields(json!([word]), json!([number])),
            "combiner": kind("sum-and-count"), "reducer": kind("mean"),
        }),
        json!({
            "mapper": fields(json!([word]), json!([{ "column": 1 }])),
            "combiner": { "kind": "identity", "swap": true },
        }),
        json!({
            "mapper": fields(json!([word, number]), json!([number])),
            "partitioner": { "kind": "hash-fields", "fields": [0] },
            "grouping": { "kind": "first-fields", "count": 1 },
            "reducer": { "kind": "top", "count": 2 },
        }),
        json!({
            "mapper": fields(json!([number]), json!([{ "from": "file-name" }, word])),
            "reducer": { "kind": "join", "left": "0" },
        }),
    ])
}

fn conf() -> impl Strategy<Value = Value> {
    let map_side = (
        select(&[0, 1, 2, 2, 3][..]),
        select(&[64, 96, 160, 400, 0][..]),
        select(&[0.3, 0.8, 0.8, 1.0][..]),
        select(&[37, 150, 5000, 5000][..]),
        prop_oneof![9 => Just(-1), 1 => 1..4],
    );
    let rest = (
        2..4,
        proptest::bool::weighted(0.2),
        select(&[60, 400, 1 << 30][..]),
        0..2,
        select(&[1, 6][..]),
    );
    (map_side, rest).prop_map(
        |((reducers, ring, percent, split, spills), (factor, compress, memory, keep, lines))| {
            json!({
                REDUCES: reducers, RING_BYTES: ring, SPLIT_MAX: split, FACTOR: factor, COMPRESS: compress,
                "mapreduce.map.sort.spill.percent": percent,
                "mapreduce.task.spill.files.count.limit": spills,
                "mapreduce.reduce.memory.totalbytes": memory,
                "mapreduce.reduce.input.buffer.percent": keep,
                "mapreduce.input.lineinputformat.linespermap": lines,
            })
        },
    )
}

fn cases() -> impl Strategy<Value = Case> {
    let input_format = select(&["text", "text", "combine-text", "n-line"][..]);
    let inputs = prop_oneof![5 => Just(json!(["in"])), 1 => Just(json!(["in", "in/0*"]))];
    let named = json!({
        "kind": "named-files",
        "rules": [{ "contains": "a", "file": "a" }],
        "default": "b",
    });
    let output_format = select(vec![
        json!({ "kind": "text" }),
        json!({ "kind": "text", "separator": "\n" }),
        named,
        json!({ "kind": "sequence-file" }),
    ]);
    let files = vec((content(), proptest::bool::weighted(0.2)), 1..4);
    (picks(), conf(), input_format, inputs, output_format, files).prop_map(
        |(mut job, conf, input_format, inputs, output_format, files)| {
            (job["conf"], job["inputs"], job["outputFormat"]) = (conf, inputs, output_format);
            job["inputFormat"] = json!({ "kind": input_format });
            let files = files
                .into_iter()
                .enumerate()
                .map(|(number, (content, compressed))| {
                    if compressed && input_format != "n-line" {
                        (format!("in/{number}.gz"), gzip(&content))
                    } else {
                        (format!("in/{number}"), content)
                    }
                });
            Case {
                files: files.collect(),
                ..Case::new(job, &[("", "")])
            }
        },
    )
}

/// Attempts that fail, lose to another or lose their output must leave no trace in the views.
#[cfg(feature = "cluster")]
fn clusters() -> impl Strategy<Value = Value> {
    let failure = || {
        (0..3, 0..2, 0..=100).prop_map(|(task, attempt, percent)| json!({ "task": task, "attempt": attempt, "percent": percent }))
    };
    let killed =
        (1..=4, 5..40).prop_map(|(node, second)| json!({ "node": node, "second": second }));
    let slow = (1..=4).prop_map(|node| json!({ "node": node, "factor": 15 }));
    let faults = (
        vec(failure(), 0..3),
        vec(failure(), 0..2),
        vec(killed, 0..2),
        vec(slow, 0..2),
    );
    (0..100, faults).prop_map(|(seed, (maps, reduces, killed, slow))| {
        json!({
            "seed": seed, "scale": 500_000,
            "failedMaps": maps, "failedReduces": reduces, "killedNodes": killed, "slowNodes": slow,
        })
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn hold_for_seeded_jobs(case in cases()) {
        check(&case);
        is_the_same_in_parallel(&case);
    }

    #[cfg(feature = "cluster")]
    #[test]
    fn hold_on_a_cluster(mut case in cases(), cluster in clusters()) {
        case.job["cluster"] = cluster;
        check(&case);
    }
}
