//! Partitions, combiners, sorting and grouping.

use serde_json::{Value, json};

use crate::{Case, table, words};

pub fn by_letter(text: &str, default: i32) -> Case {
    let rows = json!([
        { "text": "a", "partition": 0 },
        { "text": "b", "partition": 1 },
        { "text": "c", "partition": 2 },
    ]);
    words(text).with(
        "partitioner",
        json!({ "kind": "table", "rows": rows, "default": default }),
    )
}

fn by_fields(fields: &[usize]) -> Value {
    json!({ "kind": "fields", "by": Vec::from_iter(fields.iter().map(|field| json!({ "field": field }))) })
}

/// The first score of each class.
fn secondary_sort() -> Case {
    table(
        &["text", "int"],
        &["text"],
        "a 1 mei\nb 2 omar\na 4 lena\nb 5 yun\n",
    )
    .with("grouping", json!({ "kind": "first-fields", "count": 1 }))
    .pick("reducer", "first")
}

#[test]
fn illegal_partition() {
    let finding = json!({ "code": "illegalPartition", "key": "c", "partition": 2, "needed": 4 });
    by_letter("a b\nc d", 3)
        .reducers(2)
        .warns(finding)
        .at_line(2)
        .cured();
    by_letter("a b\nc d", 3).reducers(4).is_silent();
    by_letter("d", -1)
        .reducers(3)
        .warns(json!({ "code": "illegalPartition", "needed": null }))
        .has_no_fix();
}

#[test]
fn partitioner_with_one_reducer() {
    by_letter("a b c d", 3)
        .notes(json!({ "code": "partitionerUnused", "needed": 4 }))
        .cured();
    words("a b c d").is_silent();
}

#[test]
fn skew() {
    let finding =
        json!({ "code": "skew", "records": 200, "total": 210, "key": "a", "keyRecords": 200 });
    words("a ".repeat(200) + &"b ".repeat(10))
        .reducers(2)
        .notes(finding)
        .cured();
    words("a ".repeat(200) + &"b ".repeat(100))
        .reducers(2)
        .is_silent();
    words("a ".repeat(20) + "b").reducers(2).is_silent();
}

#[test]
fn empty_partitions() {
    let finding = json!({ "code": "emptyPartitions", "first": 4, "empty": 2, "reachable": 4 });
    by_letter("a b c d", 3).reducers(6).notes(finding).cured();
    words("a c")
        .reducers(2)
        .notes(json!({ "code": "emptyPartitions", "groups": 2 }))
        .has_no_fix();
    by_letter("b c", 3)
        .reducers(6)
        .notes(json!({ "code": "emptyPartitions", "first": 0 }))
        .has_no_fix();
    words("a b").reducers(2).is_silent();
    words("").reducers(2).is_silent();
}

#[test]
fn counting_combiner() {
    let case = words("a\nb b b").pick("reducer", "count");
    case.is_silent();
    let finding =
        json!({ "code": "combinerChangesAnswer", "key": "b", "answer": "1", "without": "3" });
    assert_eq!(
        case.pick("combiner", "count")
            .warns(finding)
            .at_line(2)
            .cured(),
        "a 1\nb 3\n"
    );
}

#[test]
fn combiner_that_goes_wrong_only_in_the_merge() {
    let case = words("a a a a a a").pick("combiner", "count");
    let finding =
        json!({ "code": "combinerDependsOnSpills", "answer": "6", "other": "3", "spills": 3 });
    case.warns(finding).cured();
    case.text("a ".repeat(40))
        .set("shufflescope.sort.buffer.bytes", 320)
        .warns(json!({ "code": "combinerChangesAnswer", "without": "40" }));
}

#[test]
fn mean_of_means() {
    let case = table(&["text"], &["double"], "a 1\na 2\n")
        .pick("combiner", "mean")
        .pick("reducer", "mean");
    let finding = json!({ "code": "combinerChangesAnswer", "answer": "3.75", "without": "3.0" });
    assert_eq!(
        case.file("b.txt", "a 6\n").warns(finding).cured(),
        "a 3.0\n"
    );
    let finding =
        json!({ "code": "combinerDependsOnSpills", "answer": "3.0", "other": "2.5", "spills": 2 });
    case.text("a 1\na 2\na 6\n").warns(finding).cured();
}

#[test]
fn the_cause_of_a_wrong_mean() {
    let means = |kind, text| {
        table(&["text"], &[kind], text)
            .pick("combiner", "mean")
            .pick("reducer", "mean")
    };
    let caused_by = |cause| json!({ "code": "combinerChangesAnswer", "cause": cause });
    // One map has all the values, or two maps have equally many. So only the cast is wrong.
    assert_eq!(
        means("int", "a 1\na 2\n").warns(caused_by("cast")).cured(),
        "a 1.5\n"
    );
    means("long", "a 1\na 2\n")
        .file("b.txt", "a 5\na 8\n")
        .warns(caused_by("cast"));
    means("int", "a 1\na 3\n")
        .file("b.txt", "a 8\n")
        .warns(caused_by("meanOfMeans"));
    means("double", "a 1\na 2\n")
        .file("b.txt", "a 8\n")
        .warns(caused_by("meanOfMeans"));
    means("int", "a 1\na 2\n")
        .file("b.txt", "a 8\n")
        .warns(caused_by("meanOfMeansAndCast"));
    means("int", "a 1\na 2\n")
        .pick("combiner", "sum")
        .warns(caused_by("other"));
    means("int", "a 2\na 4\na 12\n")
        .warns(json!({ "code": "combinerDependsOnSpills", "cause": "meanOfMeans" }));
    words("a a")
        .pick("combiner", "sum")
        .pick("reducer", "count")
        .warns(caused_by("countsCombined"));
}

#[test]
fn sound_combiners() {
    let case = table(&["text"], &["int"], "a 3\nb 1\na 9\na 3\na 5\n").file("b.txt", "a 7\nb 1\n");
    for kind in ["sum", "min", "max", "top", "distinct", "identity"] {
        case.pick("combiner", kind)
            .pick("reducer", kind)
            .is_silent();
    }
    case.pick("combiner", "top")
        .pick("reducer", "max")
        .is_silent();
    case.pick("combiner", "min")
        .pick("reducer", "max")
        .warns(json!({ "code": "combinerChangesAnswer" }))
        .cured();
}

#[test]
fn combiner_changes_the_key() {
    let case = table(&["text"], &["text"], "a z\nb y\n").pick("reducer", "identity");
    let swapping = case.with("combiner", json!({ "kind": "identity", "swap": true }));
    swapping
        .warns(json!({ "code": "combinerChangesKey", "key": "a", "written": "z" }))
        .cured();
}

#[test]
fn combiner_without_reducers() {
    words("a a").reducers(0).is_silent();
    words("a a")
        .reducers(0)
        .pick("combiner", "sum")
        .notes(json!({ "code": "combinerSkipped" }))
        .cured();
}

#[test]
fn keys_sort_as_text() {
    let finding = || json!({ "code": "keysSortAsText", "first": "10", "second": "9" });
    assert_eq!(
        words("9\n10").notes(finding()).at_line(2).cured(),
        "9 1\n10 1\n"
    );
    let descending = words("9 10")
        .pick("sort", "descending")
        .notes(json!({ "code": "keysSortAsText" }));
    assert_eq!(descending.cured(), "10 1\n9 1\n");
    let bean = table(&["text", "text"], &["int"], "a 9 1\na 10 1\n");
    assert_eq!(bean.notes(finding()).cured(), "a 9 1\na 10 1\n");

    words("09 10").is_silent();
    words("9 10 are among words").is_silent();
    bean.text("a 9 1\nb 10 1\n").is_silent();
}

#[test]
fn values_compare_as_text() {
    let case = table(&["text"], &["text"], "a 9\na 10\n");
    let finding = || json!({ "code": "valuesCompareAsText", "lesser": "9", "greater": "10" });
    assert_eq!(
        case.pick("reducer", "max")
            .warns(finding())
            .at_line(2)
            .cured(),
        "a 10\n"
    );
    assert_eq!(
        case.pick("reducer", "min").warns(finding()).cured(),
        "a 9\n"
    );
    case.text("a 9\na 10\na 95\n")
        .pick("reducer", "max")
        .is_silent();
}

#[test]
fn group_across_partitions() {
    secondary_sort().is_silent();
    let parted = secondary_sort().reducers(2);
    parted
        .warns(json!({ "code": "groupAcrossPartitions", "partitions": [0, 1] }))
        .cured();

    let numbers = words("1 1e0 2 3")
        .pick("sort", "numeric")
        .reducers(2)
        .pick("reducer", "distinct");
    numbers
        .warns(json!({ "code": "groupAcrossPartitions" }))
        .cured();
}

#[test]
fn group_not_adjacent() {
    let finding =
        json!({ "code": "groupNotAdjacent", "key": "a\t1", "other": "a\t4", "between": "b\t2" });
    let case = secondary_sort().with("sort", by_fields(&[1]));
    assert_eq!(
        case.warns(finding).at_line(3).cured(),
        "a 1 mei\nb 2 omar\n"
    );
}

#[test]
fn sort_ties() {
    let case = table(&["text", "int"], &[], "mei 97\nyun 97\n").with("sort", by_fields(&[1]));
    let first = case.pick("reducer", "first");
    assert_eq!(
        first.warns(json!({ "code": "sortTies" })).cured(),
        "mei 97\nyun 97\n"
    );
    case.pick("reducer", "count")
        .warns(json!({ "code": "sortTies" }))
        .cured();
    first.text("mei 97\nyun 96\n").is_silent();
    case.pick("reducer", "identity").is_silent();
}

#[test]
fn key_moves() {
    let finding = json!({ "code": "keyMoves", "first": "a\t1", "last": "a\t4" });
    secondary_sort()
        .pick("reducer", "concat")
        .notes(finding)
        .at_line(3);
    words("tea Tea")
        .pick("sort", "ignore-case")
        .warns(json!({ "code": "keyMoves" }));
    words("tea tea Jam").pick("sort", "ignore-case").is_silent();
}

#[test]
fn value_order() {
    let case = table(&["text"], &["text"], "a x\na y\na x\n");
    let first = case
        .pick("reducer", "first")
        .warns(json!({ "code": "valueOrder", "key": "a", "dropped": 2 }));
    assert_eq!(first.cured().lines().count(), 3);
    case.with("reducer", json!({ "kind": "first", "count": 3 }))
        .is_silent();
    case.text("a x\na x\n").pick("reducer", "first").is_silent();

    let best = table(&["text"], &["text", "int"], "a mei 9\na yun 9\na bo 1\n");
    best.with("reducer", json!({ "kind": "max", "field": 1 }))
        .warns(json!({ "code": "valueOrder" }))
        .has_no_fix();
    best.with("reducer", json!({ "kind": "top", "count": 2, "field": 1 }))
        .is_silent();
}

#[test]
fn the_order_of_a_concat_is_not_the_combiners_fault() {
    let case = table(&["text"], &["text"], "a x\na y\n")
        .file("b.txt", "a z\n")
        .pick("reducer", "concat");
    case.warns(json!({ "code": "valueOrder", "dropped": 0 }));
    case.pick("combiner", "concat")
        .warns(json!({ "code": "valueOrder" }));
}

#[test]
fn a_last_digit_is_not_the_combiners_fault() {
    let case = table(&["text"], &["double"], "a 0.1\na 0.2\na 0.3\n");
    case.notes(json!({ "code": "rounding" }));
    case.pick("combiner", "sum")
        .notes(json!({ "code": "rounding" }));
    case.text("a 0.1\na 0.2\na -0.3\n")
        .notes(json!({ "code": "rounding" }));
    case.text("a 0.5\na 0.25\na 3\n").is_silent();
}

#[test]
fn long_answers_are_shown_where_they_differ() {
    let lines = format!("a {0}x\na {0}y\n", "-".repeat(100));
    let drawn = table(&["text"], &["text"], lines)
        .pick("reducer", "first")
        .warns(json!({ "code": "valueOrder" }));
    assert_ne!(
        drawn.advice["finding"]["answer"],
        drawn.advice["finding"]["other"]
    );
}
