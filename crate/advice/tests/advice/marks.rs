//! The marks of each class, in order: the ways in which that job goes wrong and still succeeds.

use serde_json::{Value, json};

use crate::{Case, table};

const MARKS: &str = "1,mei,70\n2,omar,85\n1,lena,96\n2,yun,60\n1,tao,81\n2,sara,90\n";

fn column(column: u32, kind: &str) -> Value {
    json!({ "column": column, "type": kind })
}

fn marks(key: &[Value], value: &[Value]) -> Case {
    table(&[], &[], MARKS)
        .pick("reducer", "identity")
        .with("mapper/separator", ",")
        .with("mapper/key", key)
        .with("mapper/value", value)
}

/// The key is the class and the mark.
fn ranking() -> Case {
    let by = json!([{ "field": 0 }, { "field": 1, "descending": true }]);
    marks(&[column(0, "text"), column(2, "int")], &[column(1, "text")])
        .with("sort", json!({ "kind": "fields", "by": by }))
}

/// Each row has a reducer, and so has the default.
fn by_table(case: &Case, matching: &str, rows: &[&str]) -> Case {
    let default = rows.len();
    let rows = (0..)
        .zip(rows)
        .map(|(partition, text)| json!({ "text": text, "partition": partition }));
    let table = json!({ "kind": "table", "match": matching, "rows": Vec::from_iter(rows), "default": default });
    case.with("partitioner", table).reducers(default as u32 + 1)
}

const RANKED: &str = "1 96 lena\n1 81 tao\n1 70 mei\n2 90 sara\n2 85 omar\n2 60 yun\n";

#[test]
fn a_class_in_several_part_files() {
    let grouped = ranking().with("grouping", json!({ "kind": "first-fields", "count": 1 }));
    grouped.is_silent();
    let cured = (grouped.reducers(2))
        .warns(json!({ "code": "groupAcrossPartitions" }))
        .cured();
    let classes = Vec::from_iter(cured.lines().map(|line| &line[..1]));
    assert_eq!(classes.chunk_by(|a, b| a == b).count(), 2);
    ranking().reducers(2).is_silent();
}

#[test]
fn marks_with_no_key() {
    marks(&[], &[column(2, "int")])
        .pick("sort", "descending")
        .is_silent();
}

#[test]
fn marks_in_the_value() {
    let unsorted = || json!({ "code": "valuesUnsorted" });
    let by_class = |class, mark| marks(&[column(0, class)], &[column(1, "text"), column(2, mark)]);
    for mark in ["int", "text"] {
        let sorted = by_class("text", mark).pick("sort", "descending");
        assert_eq!(sorted.warns(unsorted()).cured(), RANKED);
    }
    let sorted = by_class("text", "int").pick("sort", "descending");
    sorted.reducers(2).warns(unsorted()).cured();
    let best = sorted.pick("reducer", "first").warns(unsorted()).cured();
    assert_eq!(best, "1 96 lena\n2 90 sara\n");
    by_class("int", "int")
        .pick("sort", "descending")
        .notes(unsorted());

    // Newest first is a reason to sort by the key alone.
    for [early, late] in [
        ["2024-01-01", "2024-01-02"],
        ["2023", "2024"],
        ["1月5日", "1月6日"],
        ["08:00", "09:00"],
    ] {
        let rows = format!("{early},a,30\n{early},b,50\n{late},a,10\n{late},b,20\n{late},c,5\n");
        sorted.text(&rows).notes(unsorted());
    }

    by_class("text", "int").is_silent();
    sorted
        .with("reducer", json!({ "kind": "max", "field": 1 }))
        .is_silent();
    // Here the marks are the key, and the value is a pupil's number.
    marks(&[column(2, "int")], &[column(0, "int")])
        .text("3,a,70\n1,b,70\n5,c,70\n2,d,90\n9,e,90\n4,f,90\n")
        .pick("sort", "descending")
        .is_silent();
}

#[test]
fn a_row_that_matches_no_key() {
    let unmatched = |row| json!({ "code": "unmatchedRow", "row": row, "default": 1 });
    let by_class = |matching, row| by_table(&ranking(), matching, &[row]);
    assert_eq!(by_class("whole", "1").warns(unmatched("1")).cured(), RANKED);
    for row in ["class1", "1 ", "1班"] {
        let case = by_class("whole", row).with("partitioner/field", 0);
        assert_eq!(case.warns(unmatched(row)).cured(), RANKED);
    }
    by_class("prefix", "x").warns(unmatched("x")).has_no_fix();
    by_table(&ranking(), "prefix", &["1", "3"])
        .notes(json!({ "code": "unmatchedRow", "row": "3" }));
    by_class("prefix", "1").is_silent();
}

#[test]
fn a_prefix_that_catches_a_longer_number() {
    let wide = || json!({ "code": "widePrefix", "row": "1", "key": "10", "partition": 0 });
    let case = ranking().text("1,mei,70\n10,omar,85\n1,lena,96\n");
    let cured = by_table(&case, "prefix", &["1"])
        .warns(wide())
        .at_line(2)
        .cured();
    assert_eq!(cured, "1 96 lena\n1 70 mei\n10 85 omar\n");

    let with_other = case.text("1,mei,70\n10,omar,85\nx,lena,96\n");
    by_table(&with_other, "prefix", &["1", "10"])
        .warns(wide())
        .cured();
    by_table(&with_other, "prefix", &["10", "1"]).is_silent();
    let phones = ranking().text("13601,mei,70\n13602,omar,85\n13701,lena,96\n");
    by_table(&phones, "prefix", &["136"]).is_silent();
}
