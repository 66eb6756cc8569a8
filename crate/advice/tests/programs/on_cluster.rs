//! Programs whose answer on the cluster is not that of the local runner, and programs whose is.

use java_lint::{Mistake, Pitfall};
use serde_json::{Value, json};

use crate::case::{Case, TOTALS, both_apis, new_api, old_api};

const WRITE: &str = r#"new Text("" + sum)"#;
const AMOUNT: &str = "Integer.parseInt(cells[1])";

fn first_attempt_fails() -> Value {
    json!({ "failedMaps": [{ "task": 0, "attempt": 0, "percent": 90 }] })
}

fn difference_of(pitfall: &Pitfall) -> Option<Value> {
    let difference = match &pitfall.mistake {
        Mistake::DiffersOnCluster { difference } => difference,
        _ => pitfall.confirmed_by.as_ref()?,
    };
    Some(json!(difference))
}

#[track_caller]
fn difference(case: &Case) -> Value {
    let (found, _) = case.review();
    let differences = Vec::from_iter(found.iter().filter_map(difference_of));
    assert_eq!(differences.len(), 1, "{found:?}");
    differences[0].clone()
}

#[track_caller]
fn cause(case: &Case, cluster: Value) -> Value {
    difference(&case.on_cluster(cluster))["cause"].clone()
}

#[test]
fn a_correct_program_is_silent_whatever_the_cluster_does() {
    for case in both_apis() {
        for cluster in [json!({}), first_attempt_fails()] {
            assert_eq!(case.on_cluster(cluster).is_silent(), TOTALS);
        }
    }
    // The old API makes two part files here, and one on the local runner.
    let map_only = old_api().add("driver", "job.setNumReduceTasks(0);");
    map_only.on_cluster(json!({})).is_silent();

    let once = r#"conf.setInt("mapreduce.map.maxattempts", 1);"#;
    let doomed = new_api().add("first", once);
    let (found, run) = doomed.on_cluster(first_attempt_fails()).review();
    assert!(run.unwrap().report.jobs[0].failure.is_some());
    assert_eq!(found, []);
}

#[test]
fn a_static_field_is_named_and_confirmed_on_either_runner() {
    let case = new_api()
        .add("members", "static int unused = 1; static int bonus;")
        .add("first", "bonus = 100;")
        .change(WRITE, r#"new Text("" + (sum + bonus))"#);
    for (case, is_on_cluster) in [(case.clone(), false), (case.on_cluster(json!({})), true)] {
        let mistake = json!({ "code": "staticAcrossJvms", "isOnCluster": is_on_cluster });
        case.warns(mistake, "sum + bonus");
        let found = difference(&case);
        assert_eq!(
            found["cause"],
            json!({ "kind": "statics", "field": "Sales.bonus" })
        );
        assert_eq!(found["symptom"]["onCluster"], "fig\t7");
        assert_eq!(found["symptom"]["local"], "fig\t107");
    }
}

#[test]
fn a_static_field_is_found_where_the_source_does_not_show_it() {
    let case = new_api()
        .add("members", "static int[] unused = {}; static int[] bonus;")
        .add("first", "bonus = new int[] { 100 };")
        .add("reduce", "if (sum < 0) bonus = null;")
        .change(WRITE, r#"new Text("" + (sum + bonus[0]))"#)
        .on_cluster(json!({}));
    case.warns(json!({ "code": "differsOnCluster" }), "int[] bonus");
    let found = difference(&case);
    assert_eq!(found["symptom"]["kind"], "failsOnCluster");
    assert_eq!(found["cause"]["field"], "Sales.bonus");
}

#[test]
fn the_old_apis_second_map_skips_a_second_header() {
    let case = old_api()
        .add("mapper", "boolean isPastHeader;")
        .add("map", "if (!isPastHeader) { isPastHeader = true; return; }");
    assert_eq!(
        cause(&case, json!({})),
        json!({
            "kind": "splits", "reason": "wantedMaps",
            "mapsOnCluster": 2, "localMaps": 1, "hasCombiner": false,
        })
    );
}

#[test]
fn blocks_cut_a_file_only_on_the_cluster() {
    let case = new_api()
        .add("first", r#"conf.set("dfs.blocksize", "14");"#)
        .add("mapper", "int number;")
        .change(AMOUNT, "++number");
    assert_eq!(cause(&case, json!({}))["reason"], "blockSize");
}

#[test]
fn the_order_of_fetches_is_the_order_of_values() {
    let case = new_api()
        .input("fig,1\n")
        .file("in/b.csv", "fig,2\n")
        .change("sum += amount;", "sum = sum * 10 + amount;");
    let on_seed = |seed| case.on_cluster(json!({ "seed": seed })).review().0;
    let mut differences = (1..=8)
        .flat_map(on_seed)
        .filter_map(|it| difference_of(&it));
    assert_eq!(differences.next().unwrap()["cause"]["kind"], "fetchOrder");
}

#[test]
fn a_retry_meets_the_file_of_the_attempt_before() {
    let writing = |open: &str| {
        let setup = format!(
            r#"protected void setup(Context out) throws IOException {{
                FileSystem fs = FileSystem.get(out.getConfiguration());
                Path log = new Path("log");
                try (OutputStream file = {open}) {{ file.write("started\n".getBytes()); }}
            }}"#
        );
        new_api().add("mapper", &setup)
    };
    let attempts = json!({ "kind": "attempts", "task": { "kind": "map", "number": 0 } });

    let appending = writing(r#"new FileOutputStream("log", true)"#);
    appending.on_cluster(json!({})).is_silent();
    let doubled = difference(&appending.on_cluster(first_attempt_fails()));
    assert_eq!(doubled["cause"], attempts);
    assert_eq!(doubled["symptom"]["file"], "log");
    assert_eq!(doubled["symptom"]["onCluster"], "started");

    let creating = writing("fs.create(log, false)");
    let collided = difference(&creating.on_cluster(first_attempt_fails()));
    assert_eq!(collided["cause"], attempts);
    assert_eq!(collided["symptom"]["kind"], "failsOnCluster");
}

#[test]
fn a_retry_can_save_a_job() {
    let throw = "if (out.getTaskAttemptID().getId() == 0) throw new IOException();";
    let found = difference(&new_api().add("map", throw).on_cluster(json!({})));
    assert_eq!(found["symptom"]["kind"], "failsLocally");
    assert_eq!(found["cause"]["kind"], "attempts");
}

#[test]
fn random_numbers_and_ids_are_only_notes() {
    let random = new_api().change(WRITE, r#"new Text("" + Math.random())"#);
    let named = new_api().change(WRITE, "new Text(out.getJobID().toString())");
    for (case, kind) in [(random, "unrepeatable"), (named, "names")] {
        let (found, _) = case.on_cluster(json!({})).review();
        let pitfall = found.iter().find(|it| difference_of(it).is_some()).unwrap();
        assert_eq!(difference_of(pitfall).unwrap()["cause"]["kind"], kind);
        assert!(pitfall.is_note);
    }
}

#[test]
fn only_the_end_of_a_chain_is_its_answer() {
    let next = r#"Job next = Job.getInstance(conf);
        next.setMapperClass(Names.class);
        next.setOutputKeyClass(Text.class);
        next.setOutputValueClass(Text.class);
        FileInputFormat.addInputPath(next, new Path("out"));
        FileOutputFormat.setOutputPath(next, new Path("end"));
        next.waitForCompletion(true);"#;
    let names = r#"public static class Names extends Mapper<LongWritable, Text, Text, Text> {
        protected void map(LongWritable offset, Text line, Context out)
            throws IOException, InterruptedException {
            out.write(new Text(line.toString().split("\t")[0]), new Text());
        }
    }"#;
    let chain = new_api()
        .change(WRITE, "new Text(out.getJobID().toString())")
        .add("members", names)
        .add("last", next)
        .on_cluster(json!({}));
    chain.is_silent();
    let found = difference(&chain.change(r#""\t")[0]"#, r#""\t")[1]"#));
    assert_eq!(found["symptom"]["file"], "end/part-r-00000");
}

#[test]
fn the_clusters_properties_can_be_misspelled() {
    for (name, meant) in [
        ("dfs.blocksise", "dfs.blocksize"),
        ("mapreduce.job.map", "mapreduce.job.maps"),
    ] {
        old_api()
            .add("first", &format!(r#"conf.set("{name}", "2");"#))
            .warns(json!({ "code": "misspeltSetting", "meant": meant }), name);
    }
}
