//! A pick that does not suit the rest of its job.

use hadoop_io::fs::MemoryFs;
use serde_json::{Value, json};
use shufflescope_picks::FieldType::{Int, Long, Text};
use shufflescope_picks::{FieldType, JobFile, Misfit, PickError, Schema, Slot};

use super::{columns, job};

fn schema(types: &[FieldType]) -> Schema {
    Schema(types.into())
}

#[track_caller]
fn assert_misfit(slot: Slot, mut others: Value, pick: Value, expected: Misfit) {
    others[json!(slot).as_str().unwrap()] = pick;
    match JobFile::parse(&job(others))
        .unwrap()
        .build(&MemoryFs::default())
        .err()
    {
        Some(PickError::Misfit { slot: at, misfit }) => assert_eq!((at, misfit), (slot, expected)),
        other => panic!("expected {expected:?}, found {other:?}"),
    }
}

#[test]
fn refuses_mappers_that_cannot_work() {
    let check = |pick, expected| assert_misfit(Slot::Mapper, json!({}), pick, expected);
    let fields = |field| json!({ "kind": "fields", "key": [field] });
    let regex = |pattern, field| json!({ "kind": "regex", "pattern": pattern, "key": [field] });

    check(
        json!({ "kind": "fields", "separator": "", "key": [] }),
        Misfit::EmptySeparator,
    );
    let bad_source = |field: &str, own| Misfit::BadSource {
        field: field.into(),
        own,
    };
    check(fields(json!({})), bad_source("key[0]", "column"));
    check(
        json!({ "kind": "fields", "key": [], "value": [{ "column": 0 }, {}] }),
        bad_source("value[1]", "column"),
    );
    check(
        fields(json!({ "column": 0, "from": "line" })),
        bad_source("key[0]", "column"),
    );
    check(
        regex("a", json!({ "column": 0 })),
        bad_source("key[0]", "group"),
    );
    check(
        regex("(a)", json!({ "group": 2 })),
        Misfit::NoSuchGroup {
            group: 2,
            groups: 1,
        },
    );
    check(
        fields(json!({ "constant": "1.5", "type": "int" })),
        Misfit::BadConstant {
            text: "1.5".into(),
            expected: Int,
        },
    );
    check(
        regex("(a", json!({ "group": 0 })),
        Misfit::BadPattern {
            description: "a `(` is never closed".into(),
        },
    );
    check(
        json!({ "kind": "words", "filter": { "kind": "keep", "pattern": r"a\X" } }),
        Misfit::UnsupportedPattern {
            construct: r"the grapheme cluster `\X`".into(),
        },
    );
}

#[test]
fn refuses_fields_that_a_key_lacks() {
    let bean = json!({ "mapper": columns(&[Text, Int], &[]) });
    let table = json!({ "kind": "table", "field": 2, "rows": [], "default": 0 });
    for (slot, pick) in [
        (
            Slot::Partitioner,
            json!({ "kind": "hash-fields", "fields": [2, 0] }),
        ),
        (Slot::Partitioner, table),
        (
            Slot::Sort,
            json!({ "kind": "fields", "by": [{ "field": 2 }] }),
        ),
        (
            Slot::Grouping,
            json!({ "kind": "first-fields", "count": 3 }),
        ),
    ] {
        assert_misfit(
            slot,
            json!({}),
            pick.clone(),
            Misfit::KeyIsNoBean {
                found: schema(&[Text]),
            },
        );
        assert_misfit(
            slot,
            bean.clone(),
            pick,
            Misfit::NoSuchField {
                field: 2,
                fields: 2,
            },
        );
    }
    for (slot, pick) in [
        (
            Slot::Partitioner,
            json!({ "kind": "hash-fields", "fields": [] }),
        ),
        (Slot::Sort, json!({ "kind": "fields", "by": [] })),
        (
            Slot::Grouping,
            json!({ "kind": "first-fields", "count": 0 }),
        ),
    ] {
        assert_misfit(slot, bean.clone(), pick, Misfit::NoFieldChosen);
    }
    for kind in ["numeric", "ignore-case"] {
        let expected = Misfit::KeyIsNoText {
            found: schema(&[Text, Int]),
        };
        assert_misfit(Slot::Sort, bean.clone(), json!({ "kind": kind }), expected);
    }
}

#[test]
fn refuses_ranges_that_do_not_divide_the_keys() {
    let check = |key: &[FieldType], boundaries: &[&str], expected| {
        let others = json!({ "conf": { "mapreduce.job.reduces": 3 }, "mapper": columns(key, &[]) });
        assert_misfit(
            Slot::Partitioner,
            others,
            json!({ "kind": "ranges", "boundaries": boundaries }),
            expected,
        );
    };
    let out_of_order = |first: &str, second: &str| Misfit::BoundariesOutOfOrder {
        first: first.into(),
        second: second.into(),
    };

    check(
        &[Int],
        &["1"],
        Misfit::BoundaryCount {
            boundaries: 1,
            reducers: 3,
        },
    );
    check(
        &[Int],
        &["1", "x"],
        Misfit::BadBoundary {
            text: "x".into(),
            expected: schema(&[Int]),
        },
    );
    check(&[Int], &["10", "9"], out_of_order("10", "9"));
    check(&[Text], &["m", "m"], out_of_order("m", "m"));
    let text = format!("{}\t1", "x".repeat(65_536));
    check(
        &[Text, Int],
        &["a\t1", &text],
        Misfit::BadBoundary {
            text: text.clone(),
            expected: schema(&[Text, Int]),
        },
    );
    let no_sample = json!({ "kind": "sampled-ranges", "records": 0 });
    assert_misfit(Slot::Partitioner, json!({}), no_sample, Misfit::ZeroCount);
}

#[test]
fn refuses_reducers_that_do_not_suit_the_values() {
    let no_number = |types: &[FieldType]| Misfit::NoNumber {
        found: schema(types),
    };
    for (value, pick, expected) in [
        (&[Text][..], json!({ "kind": "sum" }), no_number(&[Text])),
        (&[], json!({ "kind": "sum" }), no_number(&[])),
        (
            &[Int, Long],
            json!({ "kind": "mean" }),
            no_number(&[Int, Long]),
        ),
        (
            &[Text, Int],
            json!({ "kind": "min-max-mean", "field": 0 }),
            no_number(&[Text]),
        ),
        (
            &[Int],
            json!({ "kind": "max", "field": 0 }),
            Misfit::ValueIsNoBean {
                found: schema(&[Int]),
            },
        ),
        (
            &[Int, Int],
            json!({ "kind": "top", "field": 2 }),
            Misfit::NoSuchField {
                field: 2,
                fields: 2,
            },
        ),
        (
            &[Int],
            json!({ "kind": "top", "count": 0 }),
            Misfit::ZeroCount,
        ),
        (
            &[Int],
            json!({ "kind": "first", "count": 0 }),
            Misfit::ZeroCount,
        ),
        (&[Int], json!({ "kind": "none" }), Misfit::CombinerOnly),
        (
            &[Int],
            json!({ "kind": "sum-and-count" }),
            Misfit::CombinerOnly,
        ),
        (
            &[Text],
            json!({ "kind": "join", "left": "a" }),
            Misfit::JoinNeedsTag {
                found: schema(&[Text]),
            },
        ),
        (
            &[Int, Text],
            json!({ "kind": "join", "left": "a" }),
            Misfit::JoinNeedsTag {
                found: schema(&[Int, Text]),
            },
        ),
    ] {
        assert_misfit(
            Slot::Reducer,
            json!({ "mapper": columns(&[Text], value) }),
            pick,
            expected,
        );
    }
}

#[test]
fn refuses_combiners_that_do_not_suit_the_job() {
    for (value, pick, expected) in [
        (
            Int,
            json!({ "kind": "concat" }),
            Misfit::CombinerChangesTypes,
        ),
        (
            Int,
            json!({ "kind": "identity", "swap": true }),
            Misfit::CombinerChangesTypes,
        ),
        (
            Int,
            json!({ "kind": "min-max-mean" }),
            Misfit::CombinerChangesTypes,
        ),
        (
            Text,
            json!({ "kind": "count" }),
            Misfit::CombinerChangesTypes,
        ),
        (
            Text,
            json!({ "kind": "sum-and-count" }),
            Misfit::NoNumber {
                found: schema(&[Text]),
            },
        ),
        (
            Int,
            json!({ "kind": "sum-and-count" }),
            Misfit::NeedsMeanReducer,
        ),
    ] {
        assert_misfit(
            Slot::Combiner,
            json!({ "mapper": columns(&[Text], &[value]) }),
            pick,
            expected,
        );
    }
}

#[test]
fn refuses_output_names_that_are_not_plain() {
    for name in ["", "..", "../up.log", "a\\b", "_SUCCESS"] {
        let pick = json!({ "kind": "named-files", "rules": [{ "contains": "a", "file": name }], "default": "b" });
        assert_misfit(
            Slot::OutputFormat,
            json!({}),
            pick,
            Misfit::BadFileName { name: name.into() },
        );
    }
}

#[test]
fn leaves_unused_picks_unchecked() {
    let job = job(json!({ "conf": { "mapreduce.job.reduces": 0 }, "reducer": { "kind": "none" } }));
    assert!(
        JobFile::parse(&job)
            .unwrap()
            .build(&MemoryFs::default())
            .is_ok()
    );
}
