//! Outputs that are never closed.

use serde_json::{Value, json};

use crate::case::{TOTALS, new_api, old_api};

fn unclosed(name: &str, ending: Option<&str>) -> Value {
    json!({ "code": "neverClosed", "name": name, "ending": ending })
}

#[test]
fn multiple_outputs() {
    let case = new_api()
        .add("reducer", "MultipleOutputs<Text, Text> named;")
        .add(
            "reducer",
            "protected void setup(Context out) { named = new MultipleOutputs<>(out); }",
        )
        .change(
            "out.write(fruit, new Text(\"\" + sum));",
            "named.write(fruit, new Text(\"\" + sum), \"all\");",
        );
    let mistake = || unclosed("named", Some("cleanup"));
    assert_eq!(case.warns(mistake(), "new MultipleOutputs").cured(), TOTALS);

    let ending = |head, body| {
        case.add(
            "reducer",
            &format!("{head} throws IOException, InterruptedException {{ {body} }}"),
        )
    };
    let cleanup = "protected void cleanup(Context out)";
    let drawn = ending(cleanup, "super.cleanup(out);").warns(mistake(), "new MultipleOutputs");
    assert_eq!(drawn.cured(), TOTALS);
    // The new API has no such method, so nothing calls it.
    ending("public void close()", "named.close();").warns(mistake(), "new MultipleOutputs");
    ending(cleanup, "if (named != null) named.close();").is_silent();
}

#[test]
fn multiple_outputs_of_the_old_api() {
    let case = old_api()
        .add("reducer", "MultipleOutputs named;")
        .add("reducer", "public void configure(JobConf job) { named = new MultipleOutputs(job); }")
        .add("driver", "MultipleOutputs.addNamedOutput(job, \"all\", TextOutputFormat.class, Text.class, Text.class);")
        .change("out.write(fruit", "named.getCollector(\"all\", reporter).collect(fruit");
    let drawn = case.warns(unclosed("named", Some("close")), "new MultipleOutputs");
    assert_eq!(drawn.cured(), TOTALS);
}

const CREATE: &str = "FileSystem.get(conf).create(new Path(\"z.txt\"))";

#[test]
fn streams_and_writers() {
    for opening in [
        format!("FSDataOutputStream file = {CREATE}; file.writeBytes(\"end\");"),
        format!("Writer file = new BufferedWriter(new OutputStreamWriter({CREATE})); file.write(\"end\"); file.flush();"),
        "Writer file = new FileWriter(\"z.txt\"); file.write(\"end\"); int done;".into(),
        "PrintWriter file = new PrintWriter(\"z.txt\"); for (char it : \"end\".toCharArray()) { file.print(it); }".into(),
    ] {
        let drawn = new_api().add("last", &opening).warns(unclosed("file", None), "file =");
        assert_eq!(drawn.cured(), format!("{TOTALS}end"));
    }
}

#[test]
fn outputs_that_lose_nothing() {
    for code in [
        format!("try (FSDataOutputStream file = {CREATE}) {{ file.writeBytes(\"end\"); }}"),
        format!(
            "FSDataOutputStream file = {CREATE}; file.writeBytes(\"end\"); IOUtils.closeStream(file);"
        ),
        format!(
            "OutputStream raw = {CREATE}; Writer file = new OutputStreamWriter(raw); file.write(\"end\"); file.close();"
        ),
        "Writer file = new FileWriter(\"z.txt\"); file.write(\"end\"); file.flush();".into(),
        "Writer file = new FileWriter(\"z.txt\"); file.append(\"end\").close();".into(),
        "OutputStream file = new FileOutputStream(\"z.txt\"); file.write(\"end\".getBytes());"
            .into(),
    ] {
        assert_eq!(
            new_api().add("last", &code).is_silent(),
            format!("{TOTALS}end")
        );
    }
    let in_memory = "PrintWriter text = new PrintWriter(new StringWriter()); text.print(1);";
    new_api().add("last", in_memory).is_silent();
}

#[test]
fn a_record_writer() {
    let classes = "static class Lines extends RecordWriter<Text, Text> {
            FSDataOutputStream file;
            Lines(FSDataOutputStream opened) { file = opened; }
            public void write(Text key, Text value) throws IOException { file.writeBytes(key + \" \" + value + \"\\n\"); }
            public void close(TaskAttemptContext task) throws IOException {} }
        public static class Format extends FileOutputFormat<Text, Text> {
            public RecordWriter<Text, Text> getRecordWriter(TaskAttemptContext task) throws IOException {
                return new Lines(FileSystem.get(task.getConfiguration()).create(new Path(\"out/all\"))); } }";
    let case = new_api()
        .add("members", classes)
        .add("driver", "job.setOutputFormatClass(Format.class);");
    let drawn = case.warns(unclosed("file", Some("close")), "file = opened");
    assert_eq!(drawn.cured(), TOTALS);
}

#[test]
fn a_wrapper_over_a_stream_with_a_name() {
    let opening = format!(
        "FSDataOutputStream raw = {CREATE}; PrintStream file = new PrintStream(raw); file.print(\"end\");"
    );
    let open = new_api().add("last", &opening);
    assert_eq!(
        open.warns(unclosed("file", None), "file =").cured(),
        format!("{TOTALS}end")
    );
    assert_eq!(
        open.add("last", "raw.close();").is_silent(),
        format!("{TOTALS}end")
    );
}
