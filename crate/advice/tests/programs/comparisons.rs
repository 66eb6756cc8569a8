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
            "Arrays.asList(\"fig\", \"x\").contains(fruit)",
            "Set.of(\"fig\").contains(fruit)",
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
        "Arrays.asList(\"x\", new Text()).contains(fruit)",
        "Arrays.asList(1L, 2).contains(sum)",
        "\"XYZ\".contains(fruit.toString().toLowerCase())",
        "fruit.toString().toLowerCase().replace('x', 'X').contains(\"X\")",
        "fruit == null",
    ];
    skipping(&new_api(), &tests.join(" || ")).is_silent();
}

#[test]
fn a_case_that_was_changed_earlier() {
    let lowered = new_api().add(
        "reduce",
        "String name = fruit.toString(); name = name.toLowerCase();",
    );
    for test in [
        "name.equals(\"Fig\")",
        "name.trim().contains(\"Fig\")",
        "name.startsWith(\"Fig\")",
    ] {
        skipping(&lowered, test).warns(json!({ "code": "otherCase", "text": "Fig" }), test);
        skipping(
            &lowered.add("reduce", "if (sum == 7) name = \"Fig\";"),
            test,
        )
        .is_silent();
        skipping(
            &lowered.change("name = name", "if (sum > 7) name = name"),
            test,
        )
        .is_silent();
    }
    let next_turn =
        "for (int i = 0; i < 2; i++) { if (name.equals(\"Fig\")) sum++; name = \"Fig\"; }";
    lowered.add("reduce", next_turn).is_silent();
}
