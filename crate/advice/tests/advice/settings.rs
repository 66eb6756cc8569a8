//! Properties, the number of maps, and counters.

use std::io::Write;

use serde_json::json;

use crate::words;

const SPLIT_SIZE: &str = "mapreduce.input.fileinputformat.split.maxsize";

#[test]
fn misspelt_property() {
    for (name, value, meant) in [
        (
            "mapreduce.map.io.sort.spill.percent",
            "0.5",
            "mapreduce.map.sort.spill.percent",
        ),
        ("mapreduce.job.reducers", "1", "mapreduce.job.reduces"),
        ("mapreduce.reduce.tasks", "1", "mapreduce.job.reduces"),
        (
            "MapReduce.Task.IO.Sort.MB",
            "1",
            "mapreduce.task.io.sort.mb",
        ),
    ] {
        let drawn = words("a")
            .set(name, value)
            .warns(json!({ "code": "misspeltProperty", "meant": meant }));
        assert_eq!(drawn.advice["fix"]["conf"], json!({ meant: value }));
        drawn.cured();
        words("a").set(meant, value).is_silent();
    }
    words("a").set("io.sort.spill.percent", 0.5).is_silent();
    // Under its right name, this value would stop the job.
    words("a")
        .set("mapreduce.job.reducers", "two")
        .warns(json!({ "code": "misspeltProperty" }))
        .has_no_fix();
}

#[test]
fn real_property_without_effect() {
    let finding = json!({ "code": "idleProperty", "instead": "fs.local.block.size" });
    words("a").set("dfs.blocksize", 128).notes(finding).cured();
    for name in [
        "mapreduce.job.maps",
        "mapreduce.map.memory.mb",
        "mapred.child.java.opts",
    ] {
        words("a")
            .set(name, 2)
            .notes(json!({ "code": "idleProperty" }))
            .has_no_fix();
    }
    words("a")
        .set("my.own.setting", 2)
        .notes(json!({ "code": "unknownProperty" }))
        .has_no_fix();
}

#[test]
fn slop() {
    let case = words("a b c d e\n".repeat(11));
    case.set(SPLIT_SIZE, 100)
        .notes(json!({ "code": "slop", "length": 110, "splitSize": 100 }));
    case.set(SPLIT_SIZE, 110).is_silent();
    case.set(SPLIT_SIZE, 60).is_silent();
}

#[test]
fn gzip_is_never_cut() {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    gzip.write_all(b"one line\nand another\n").unwrap();
    let case = words("a\n").file("b.gz", gzip.finish().unwrap());
    case.set(SPLIT_SIZE, 10)
        .notes(json!({ "code": "uncutFile", "file": "in/b.gz" }));
    case.is_silent();
}

#[test]
fn small_files() {
    let three = words("a").file("b.txt", "b").file("c.txt", "c");
    three.is_silent();
    three
        .file("d.txt", "d")
        .notes(json!({ "code": "smallFiles", "files": 4 }))
        .cured();
}

#[test]
fn split_without_line() {
    let finding = json!({ "code": "splitWithoutLine", "map": 1, "start": 8, "maps": 1 });
    words("a\nbbbbbbbbbbbbb\n")
        .set(SPLIT_SIZE, 8)
        .notes(finding)
        .at_line(2);
    words("a\nbbbbbbb\nccccc\n").set(SPLIT_SIZE, 8).is_silent();
    words("").is_silent();
}

#[test]
fn spilled_records() {
    let case = words("a b c d e f\n".repeat(8)).set("shufflescope.sort.buffer.bytes", 320);
    case.is_silent();
    let finding = json!({ "code": "spilledRecords", "records": 48, "factor": 2 });
    case.set("mapreduce.task.io.sort.factor", 2)
        .notes(finding)
        .cured();
}

#[test]
fn sort_mb_under_a_ring_sized_in_bytes() {
    let case = words("a b").set("io.sort.mb", 1);
    case.is_silent();
    case.set("shufflescope.sort.buffer.bytes", 320)
        .notes(json!({ "code": "sortMbOverridden" }))
        .cured();
}

#[test]
fn lesson_sizes_on_real_data() {
    let case = words("a b c d\n".repeat(1002));
    case.is_silent();
    case.set(SPLIT_SIZE, 8)
        .notes(json!({ "code": "lessonSizes", "maps": 1002 }))
        .cured();
    // The input format causes these maps, and the small buffer never fills.
    case.pick("inputFormat", "n-line")
        .set("shufflescope.sort.buffer.bytes", 320)
        .is_silent();
    let files = (0..1002).fold(words("a"), |case, number| {
        case.file(&number.to_string(), "a")
    });
    files
        .set(SPLIT_SIZE, 8)
        .notes(json!({ "code": "smallFiles" }));
}

#[test]
fn a_property_that_serves_as_a_variable_is_not_unknown() {
    words("a")
        .set("n", 1)
        .set("mapreduce.job.reduces", "${n}")
        .is_silent();
}

#[test]
fn a_record_delimiter_turns_off_the_checks_that_go_by_lines() {
    let delimited = |case: crate::Case| case.set("textinputformat.record.delimiter", ";");
    // As lines, these would be a row of totals and a split inside one line.
    delimited(crate::csv("a,1;b,2;c,3,note\nTotal,6")).is_silent();
    let one_line = words("aa;bb;cc;dd;ee;ff;gg;hh;ii;").set(SPLIT_SIZE, 2);
    let has_idle_split = |case: &crate::Case| {
        case.advice()
            .iter()
            .any(|advice| advice.to_string().contains("splitWithoutLine"))
    };
    assert!(has_idle_split(&one_line));
    assert!(!has_idle_split(&delimited(one_line)));
}
