//! Comparisons that can never be true.

use serde_json::json;

use crate::case::{Case, both_apis, new_api};

const WITHOUT_FIGS: &str = "pear 10\nplum 5\n";

fn skipping(case: &Case, test: &str) -> Case {
    case.add(
        "members",
        "static final List<String> NAMES = List.of(\"fig\");",
    )
    .add(
        "members",
        "static final Map<Long, String> BY_SUM = new HashMap<>();",
    )
    .add("reduce", &format!("if ({test}) return;"))
}

#[test]
fn a_text_is_not_a_string() {
    for case in both_apis() {
        for test in [
            "fruit.equals(\"fig\")",
            "\"fig\".equals(fruit)",
            "Objects.equals(fruit, \"fig\")",
            "NAMES.contains(fruit)",
            "NAMES.indexOf(fruit) >= 0",
        ] {
            let drawn = skipping(&case, test).warns(json!({ "code": "unrelatedTypes" }), test);
            assert_eq!(drawn.cured(), WITHOUT_FIGS);
        }
    }
}

#[test]
fn other_unrelated_types() {
    let types = |held, sought| json!({ "code": "unrelatedTypes", "held": held, "sought": sought });
    let case = new_api();
    let header = case.add("map", "if (offset.equals(0)) return;");
    let cured = header
        .warns(types("LongWritable", "Integer"), "offset.equals")
        .cured();
    assert_eq!(cured, "fig 4\npear 10\nplum 5\n");
    skipping(&case, "BY_SUM.containsKey(sum)").warns(types("Long", "Integer"), "containsKey");
    (case.add("map", "if (cells[0].equals('x')) return;"))
        .warns(types("String", "Character"), "'x'");
    (case.add("map", "if (cells.equals(\"x\")) return;"))
        .warns(types("String[]", "String"), "cells.equals");
}

#[test]
fn objects_letters_and_nan() {
    let case = new_api();
    let identity = json!({ "code": "comparesIdentity", "class": "Text" });
    let drawn = skipping(&case, "fruit == new Text(\"fig\")").warns(identity, "fruit ==");
    assert_eq!(drawn.cured(), WITHOUT_FIGS);
    skipping(&case, "fruit.toString().toLowerCase().equals(\"Fig\")")
        .warns(json!({ "code": "otherCase", "text": "Fig" }), "Fig");
    let drawn = skipping(&case, "0.0 / (sum - 7) == Double.NaN")
        .warns(json!({ "code": "comparesNan" }), "NaN");
    assert_eq!(drawn.cured(), WITHOUT_FIGS);
}

#[test]
fn comparisons_that_can_be_true() {
    let tests = [
        "fruit.equals(new Text(\"x\"))",
        "((Object) fruit).equals(\"x\")",
        "((Writable) fruit).equals(new IntWritable())",
        "BY_SUM.containsKey((long) sum)",
        "new ArrayList<>(List.of(\"a\")).remove(0).isEmpty()",
        "new ArrayList<CharSequence>().contains(\"x\")",
        "new ArrayList().contains(fruit)",
        "fruit.toString().toUpperCase().equals(\"X-1\")",
        "fruit == null",
    ];
    skipping(&new_api(), &tests.join(" || ")).is_silent();
}
