//! Input files that a job does not read.

use serde_json::{Value, json};

use crate::case::{TOTALS, both_apis, new_api};

const ADD: &str = "FileInputFormat.addInputPath(job, new Path(\"in\"));";

fn hidden(path: &str) -> Value {
    json!({ "code": "hiddenInput", "path": path })
}

#[test]
fn hidden_files() {
    for case in both_apis() {
        let only = case.without_files().file("in/_a.csv", "fig,1\n");
        only.warns(hidden("in/_a.csv"), ADD);
        for path in ["in/_a.csv", "in/*.csv"] {
            (only.change("\"in\"", &format!("\"{path}\""))).warns(hidden("in/_a.csv"), path);
        }
        let beside = case.file("in/.b.csv", "fig,1\n");
        beside.notes(hidden("in/.b.csv"), ADD);
        beside
            .change("\"in\"", "\"in/*\"")
            .notes(hidden("in/.b.csv"), "in/*");
        beside.change("\"in\"", "\"in/a.csv\"").is_silent();
    }
}

#[test]
fn hidden_files_that_are_not_input() {
    new_api()
        .file("in/_SUCCESS", "")
        .file("in/.a.csv.crc", "crc")
        .file("in/.DS_Store", "finder")
        .file("other/_notes", "fig,1\n")
        .file("in/_stop", "fig\n")
        .add(
            "first",
            "FileSystem.get(conf).open(new Path(\"in/_stop\")).close();",
        )
        .is_silent();
}

#[test]
fn subfolders() {
    for case in both_apis() {
        let nested = case.file("in/monday/b.csv", "lime,1\n");
        let drawn = nested.warns(json!({ "code": "subfolder", "path": "monday" }), ADD);
        assert_eq!(drawn.cured(), "fig 7\nlime 1\npear 10\nplum 5\n");
    }
}

#[test]
fn paths_that_are_replaced() {
    let replaced = || json!({ "code": "replacedInput" });
    let set = |path| format!("FileInputFormat.setInputPaths(job, new Path({path}));");
    for case in both_apis() {
        let case = case.file("more/b.csv", "quince,1\n");
        let both = format!("{TOTALS}quince 1\n");
        let second = case.add("driver", &set("\"more\""));
        assert_eq!(second.warns(replaced(), "more").cured(), both);
        let each = format!("for (String it : List.of(\"in\", \"more\")) {}", set("it"));
        assert_eq!(
            case.change(ADD, &each).warns(replaced(), "for (").cured(),
            both
        );

        case.change(ADD, &set("\"in\"")).is_silent();
        (case.add(
            "driver",
            &format!("if (args.length > 0) {}", set("args[0]")),
        ))
        .is_silent();
    }
}
