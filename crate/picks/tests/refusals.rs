//! Each way that a job file, a pick or a line can be refused.

use hadoop_io::fs::{FileSystem, MemoryFs};
use hadoop_io::{Cause, Fault};
use serde_json::{Value, json};
use shufflescope_picks::FieldType::{Double, Int, Long, Text};
use shufflescope_picks::{BadRecord, FieldType, JobFile, Misfit, PickError, Schema, Slot, Thrown};

/// Words with two reducers, except for these fields.
fn job(fields: Value) -> String {
    let mut job = json!({
        "version": 1, "inputs": ["in"], "output": "out",
        "conf": { "mapreduce.job.reduces": 2 }, "mapper": { "kind": "words" },
    });
    job.as_object_mut()
        .unwrap()
        .extend(fields.as_object().unwrap().clone());
    job.to_string()
}

/// A mapper of consecutive columns.
fn columns(key: &[FieldType], value: &[FieldType]) -> Value {
    let types = key.iter().chain(value).enumerate();
    let fields: Vec<_> = types
        .map(|(column, kind)| json!({ "column": column, "type": kind }))
        .collect();
    json!({ "kind": "fields", "separator": ",", "key": fields[..key.len()], "value": fields[key.len()..] })
}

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
fn names_the_field_at_fault_in_a_job_file() {
    let key = |field| json!({ "mapper": { "kind": "fields", "key": [{ "column": 0 }, field] } });
    for (json, expected_path, expected_words) in [
        (
            "{".into(),
            ".",
            "EOF while parsing an object at line 1 column 1",
        ),
        ("7".into(), ".", "expected a JSON object"),
        (job(json!({})) + " x", ".", "trailing characters"),
        (
            r#"{ "version": 1, "inputs": [], "output": "out" }"#.into(),
            ".",
            "missing field `mapper`",
        ),
        (
            job(json!({ "version": 2, "later": true })),
            "version",
            "reads version 1, not 2",
        ),
        (
            job(json!({ "reducers": 2 })),
            "reducers",
            "unknown field `reducers`",
        ),
        (
            job(json!({ "inputs": ["in", 2] })),
            "inputs[1]",
            "expected a string",
        ),
        (
            job(json!({ "conf": { "a": null } })),
            "conf.a",
            "a string, a number or a boolean",
        ),
        (
            job(json!({ "sort": {} })),
            "sort",
            "missing field `kind`, expected one of `natural`, ",
        ),
        (
            job(json!({ "sort": { "kind": "random" } })),
            "sort.kind",
            "unknown variant `random`",
        ),
        (
            job(json!({ "reducer": { "kind": "sum", "field": 1 } })),
            "reducer.field",
            "unknown field `field`",
        ),
        (
            job(json!({ "reducer": { "kind": "join" } })),
            "reducer",
            "missing field `left`",
        ),
        (
            job(key(json!({ "colum": 1 }))),
            "mapper.key[1].colum",
            "unknown field `colum`, expected one of `column`",
        ),
        (
            job(key(json!({ "column": -1 }))),
            "mapper.key[1].column",
            "from 0 to 65535, found -1",
        ),
        (
            job(key(json!({ "column": 1.5 }))),
            "mapper.key[1].column",
            "found 1.5",
        ),
        (
            job(key(json!({ "type": "float" }))),
            "mapper.key[1].type",
            "unknown variant `float`",
        ),
        (
            job(json!({ "sort": "natural" })),
            "sort",
            "expected a JSON object with `kind`, found \"natural\"",
        ),
        (job(json!({ "inputs": "in" })), "inputs", "expected a list"),
        (
            job(json!({ "reducer": { "kind": "first", "swap": 1 } })),
            "reducer.swap",
            "true or false",
        ),
        (
            job(json!({})).replacen('{', r#"{"output":"a","#, 1),
            ".",
            "duplicate field `output`",
        ),
    ] {
        let Err(PickError::JobFile { path, message }) = JobFile::parse(&json) else {
            panic!("{json} parses")
        };
        assert_eq!(path, expected_path, "{json}: {message}");
        assert!(message.contains(expected_words), "{json}: {message}");
    }
}

#[test]
fn says_what_is_allowed_in_place_of_a_mistake() {
    let sound = r#"{
        "version": 1, "inputs": ["in"], "output": "out",
        "mapper": { "kind": "fields", "key": [{ "column": 0, "type": "int" }] }
    }"#;
    for (right, wrong, expected) in [
        (
            "mapper",
            "maper",
            "maper: unknown field `maper`, expected `mapper`",
        ),
        (
            "inputs",
            "input",
            "input: unknown field `input`, expected `inputs`",
        ),
        (
            "output",
            "Output",
            "Output: unknown field `Output`, expected `output`",
        ),
        (
            "key",
            "keys",
            "mapper.keys: unknown field `keys`, expected `key`",
        ),
        ("fields", "feilds", "`regex` (did you mean `fields`?)"),
        ("column", "colum", "`type` (did you mean `column`?)"),
        (
            "\"key\"",
            "\"kind\": \"words\", \"key\"",
            "mapper: duplicate field `kind`",
        ),
        (
            "0,",
            "0, \"column\": 1,",
            "mapper.key[0]: duplicate field `column`",
        ),
        (
            "kind",
            "type",
            "mapper: missing field `kind`, expected one of `words`, `lines`, ",
        ),
        (
            "\"version\": 1,",
            "",
            ".: missing field `version`, expected 1",
        ),
        (": 1,", ": \"1\",", "version: expected 1, found \"1\""),
        (
            "\"int\"",
            "4",
            "mapper.key[0].type: expected one of `text`, `int`, `long`, `double`, found 4",
        ),
        (
            "[{",
            "[0, {",
            "mapper.key[0]: expected a JSON object with `column`, `group`, `constant`, `from`",
        ),
        (
            "}] }",
            "}], \"skipbadlines\": true }",
            "`filter`, `header`, `decimalComma`, `skipBadLines`",
        ),
        (
            "\"out\"",
            "'out'",
            "plain ASCII, with double quotes: expected value at line 2",
        ),
        (
            "\"out\"",
            "“out”",
            "plain ASCII, with double quotes: expected value at line 2",
        ),
        (
            "\"out\",",
            "\"out\"，",
            "plain ASCII, with double quotes: expected `,` or `}` at line 2",
        ),
        (
            "\"out\",",
            "\"out\", // results",
            "JSON has no comments: key must be a string at line 2",
        ),
        (
            "\"out\"",
            r#""C:\data""#,
            r"a backslash is written `\\`: invalid escape at line 2",
        ),
        ("\"out\",", "\"out\"", ".: expected `,` or `}` at line 3"),
    ] {
        let message = JobFile::parse(&sound.replacen(right, wrong, 1))
            .unwrap_err()
            .to_string();
        assert!(message.contains(expected), "{wrong}: {message}");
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

#[test]
fn stops_a_regex_that_backtracks_too_much() {
    // Each iteration leaves choices open, so this reaches a limit sooner than `(a*)+b` does.
    let pattern = "((((a|b))))*c";
    let filter = json!({ "kind": "drop", "pattern": pattern });
    for (mapper, in_filter) in [
        (json!({ "kind": "words", "filter": filter }), true),
        (
            json!({ "kind": "regex", "pattern": pattern, "key": [{ "group": 0 }] }),
            false,
        ),
    ] {
        let fs = MemoryFs::default();
        let text = format!("abc\n{}\n", "a".repeat(1 << 20));
        fs.create("in/a.txt", text.into_bytes().into());
        fs.create("in/b.txt", b"abc\n".to_vec().into());
        let job = JobFile::parse(&job(json!({ "mapper": mapper }))).unwrap();
        let run = job.build(&fs).unwrap().run(&fs).unwrap();
        let error = run.error.unwrap();

        let expected = Fault::RunawayPattern {
            pattern: pattern.into(),
            in_filter,
        };
        assert_eq!(error.cause, Cause::Engine(expected));
        assert_eq!(error.line.map(|line| line.number), Some(2));
        // The next map would only use up the limit again.
        assert!(!run.run.maps[1].succeeded);
    }
}

#[test]
fn fails_at_a_bad_line_and_commits_nothing() {
    let not_a_number = |text: &str, expected, column, message: &str| BadRecord::NotANumber {
        text: text.into(),
        expected,
        column: Some(column),
        message: message.into(),
    };
    for (line, expected) in [
        (
            "a,1".into(),
            BadRecord::MissingColumn {
                column: 2,
                columns: 2,
                separator: Some(",".into()),
            },
        ),
        ("a,\"1,2".into(), BadRecord::OpenQuote { column: 1 }),
        ("a,\"1\"0,2".into(), BadRecord::BrokenQuote { column: 1 }),
        (
            "a,2147483648,2".into(),
            not_a_number("2147483648", Int, 1, "For input string: \"2147483648\""),
        ),
        ("a,1,".into(), not_a_number("", Double, 2, "empty String")),
        (
            format!("{},1,2", "é".repeat(32_768)),
            BadRecord::BeanTextTooLong { bytes: 65_536 },
        ),
    ] {
        let fs = MemoryFs::default();
        fs.create("in/good.csv", b"a,1,2\n".to_vec().into());
        fs.create(
            "in/bad.csv",
            format!("a,1,2\n\n{line}\nb,1,2\n").into_bytes().into(),
        );
        let job =
            JobFile::parse(&job(json!({ "mapper": columns(&[Text, Int], &[Double]) }))).unwrap();
        let error = job.build(&fs).unwrap().run(&fs).unwrap().error.unwrap();

        assert_eq!(error.cause, Cause::Thrown(Thrown::BadRecord(expected)));
        assert_eq!(
            error.line.as_ref().map(|line| (&*line.file, line.number)),
            Some(("in/bad.csv", 3))
        );
        assert_eq!(fs.status("out").unwrap(), None);
    }
}
