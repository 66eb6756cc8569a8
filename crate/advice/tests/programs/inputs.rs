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

#[test]
fn the_job_of_a_chain_that_was_to_read_the_file() {
    let chain = |first: &str, second: &str| {
        new_api().file("more/b.csv", "lime,1\n").change("\"in\"", first).add("last", &format!(
            "Job next = Job.getInstance(conf);
            FileInputFormat.addInputPath(next, new Path({second}));
            FileOutputFormat.setOutputPath(next, new Path(\"again\"));
            next.setMapperClass(Read.class); next.setOutputKeyClass(Text.class); next.setOutputValueClass(IntWritable.class);
            next.waitForCompletion(true);"
        ))
    };
    let subfolder = || json!({ "code": "subfolder", "path": "monday" });
    let named = chain("\"in\"", "\"more\"");
    let computed = chain(
        "new String(new char[] { 'i', 'n' })",
        "new String(new char[] { 'm', 'o', 'r', 'e' })",
    );
    for case in [&named, &computed] {
        case.is_silent();
        case.file("more/monday/c.csv", "lime,1\n")
            .warns(subfolder(), "addInputPath(next")
            .cured();
        case.file("in/monday/c.csv", "lime,1\n")
            .warns(subfolder(), "addInputPath(job")
            .cured();
    }
    named
        .file("more/_c.csv", "lime,1\n")
        .notes(hidden("more/_c.csv"), "addInputPath(next");
    named
        .file("in/_c.csv", "lime,1\n")
        .notes(hidden("in/_c.csv"), ADD);
    (computed.change(
        "next.setMapperClass(Read.class)",
        "next.setMapperClass(Again.class)",
    ))
    .add("members", "public static class Again extends Read {}")
    .file("more/_c.csv", "lime,1\n")
    .notes(hidden("more/_c.csv"), "addInputPath(next");

    // Nothing shows which job the helper was given.
    (computed.change("next.waitForCompletion(true);", "run(next);"))
        .add(
            "members",
            "static void run(Job it) throws Exception { it.waitForCompletion(true); }",
        )
        .file("more/monday/c.csv", "lime,1\n")
        .warns(subfolder(), "void run")
        .has_no_fix();
}
