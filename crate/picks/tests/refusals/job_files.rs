//! A job file that cannot be read.

use serde_json::json;
use shufflescope_picks::{JobFile, PickError};

use super::job;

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
