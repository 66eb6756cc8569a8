//! Static fields that work only where the driver and the tasks share a JVM.

use serde_json::{Value, json};

use crate::case::{both_apis, new_api};

fn crossing(from: &str, to: &str) -> Value {
    json!({ "code": "staticAcrossJvms", "from": from, "to": to })
}

#[test]
fn from_the_driver_to_a_task() {
    let filter = "if (Integer.parseInt(cells[1]) < least) return;";
    for case in both_apis() {
        let filtering = case
            .add("members", "static int least = 1;")
            .add("map", filter);
        filtering.is_silent();
        (filtering.add("first", "least = args.length + 4;"))
            .warns(crossing("driver", "map"), filter);
    }

    let table = "static final Set<String> STOP = new HashSet<>();
        static void load(Set<String> into) { into.add(\"fig\"); }";
    let skip = "if (STOP.contains(fruit.toString())) return;";
    let skipping = new_api().add("members", table).add("reduce", skip);
    for filling in ["STOP.add(\"fig\");", "load(STOP);"] {
        (skipping.add("first", filling)).warns(crossing("driver", "reduce"), skip);
    }
    let loading = skipping.add("first", "load(STOP);");
    (loading.add(
        "reducer",
        "protected void setup(Context out) { load(STOP); }",
    ))
    .is_silent();
    skipping
        .add("members", "static { load(STOP); }")
        .is_silent();
}

#[test]
fn not_as_the_default_of_a_setting() {
    new_api()
        .add("members", "static int least = 1;")
        .add("first", "least = args.length + 4;")
        .add("driver", "job.getConfiguration().setInt(\"least\", least);")
        .add("map", "if (Integer.parseInt(cells[1]) < out.getConfiguration().getInt(\"least\", least)) return;")
        .is_silent();
}

#[test]
fn through_a_tool_and_a_partitioner() {
    let classes = "static int cut;
        public static class ByLength extends Partitioner<Text, IntWritable> {
            public int getPartition(Text key, IntWritable value, int n) { return key.getLength() > cut ? 1 : 0; } }
        static class Start extends org.apache.hadoop.conf.Configured implements org.apache.hadoop.util.Tool {
            public int run(String[] args) { cut = args.length + 3; return 0; } }";
    new_api()
        .add("members", classes)
        .add(
            "first",
            "org.apache.hadoop.util.ToolRunner.run(new Start(), args);",
        )
        .add(
            "driver",
            "job.setPartitionerClass(ByLength.class); job.setNumReduceTasks(2);",
        )
        .warns(crossing("driver", "map"), "> cut");
}

#[test]
fn from_a_task() {
    for case in both_apis() {
        let counting = case
            .add("members", "static int rows;")
            .add("map", "rows++;");
        counting.is_silent();
        (counting.add("reduce", "sum /= rows;")).warns(crossing("map", "reduce"), "sum /= rows");
        counting
            .add("first", "rows = 0;")
            .add("last", "System.out.println(rows);")
            .warns(crossing("map", "driver"), "println");
    }
}

#[test]
fn a_table_that_the_driver_only_reads() {
    new_api()
        .add("members", "static final int[] RATES = { 1, 2 };")
        .add("first", "System.arraycopy(RATES, 0, new int[2], 0, 2);")
        .add("reduce", "sum *= RATES[0];")
        .is_silent();
}

#[test]
fn each_side_sets_its_own() {
    new_api()
        .add("members", "static int least; static final Text SHARED = new Text();")
        .add("first", "least = 4; conf.setInt(\"least\", least);")
        .add("mapper", "protected void setup(Context out) { least = out.getConfiguration().getInt(\"least\", 0); }")
        .add("map", "if (cells.length > least) return; SHARED.set(cells[0]);")
        .change("new Text(cells[0])", "SHARED")
        .add("reduce", "SHARED.set(fruit); fruit = SHARED;")
        .is_silent();
}

#[test]
fn between_the_tasks_of_one_side() {
    for case in both_apis() {
        let numbering = case
            .add("reducer", "static int number;")
            .change("\"\" + sum", "++number + \":\" + sum");
        numbering.is_silent();
        let shared = numbering.add("driver", "job.setNumReduceTasks(2);");
        let mistake = json!({ "code": "staticAcrossTasks", "side": "reduce", "tasks": 2 });
        shared.warns(mistake, "++number");
        shared.change("static int number", "int number").is_silent();
    }

    let flush = "protected void cleanup(Context out) throws IOException, InterruptedException {
        for (String name : NAMES) out.write(new Text(name), new IntWritable(0)); }";
    let gathering = new_api()
        .file("in/b.csv", "lime,1\n")
        .add("mapper", "static Set<String> NAMES = new TreeSet<>();")
        .add("mapper", flush)
        .add("map", "NAMES.add(cells[0]);");
    gathering.warns(
        json!({ "code": "staticAcrossTasks", "side": "map" }),
        "NAMES.add",
    );
    (gathering.change(
        "new IntWritable(0));",
        "new IntWritable(0)); NAMES.clear();",
    ))
    .is_silent();
}

#[test]
fn a_table_that_is_loaded_once() {
    let loading = |code: &str| {
        new_api()
            .file("in/b.csv", "lime,1\n")
            .add(
                "mapper",
                "static List<String> tags = new ArrayList<>(); static boolean loaded; boolean seen;
                static void load() { tags.add(\"x\"); }
                static void loadOnce() { if (loaded) return; load(); loaded = true; }",
            )
            .add("map", code)
            .change("new Text(cells[0])", "new Text(\"\" + tags)")
    };
    for code in [
        "if (!loaded) { tags.add(\"x\"); loaded = true; }",
        "if (tags.isEmpty()) load();",
        "loadOnce();",
    ] {
        assert_eq!(loading(code).is_silent(), "[x] 23\n");
    }
    for code in ["if (!seen) { load(); seen = true; }", "loadOnce(); load();"] {
        loading(code).warns(json!({ "code": "staticAcrossTasks" }), "tags.add");
    }
}
