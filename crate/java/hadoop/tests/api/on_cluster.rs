//! Programs on the model cluster, where the driver and each attempt have a JVM of their own.

use cluster::history::AttemptEnding;
use cluster::{Cluster, FailedAttempt};
use hadoop_io::Cause;
use shufflescope_java_hadoop::{Ending, Finished, JavaProblem, Launch};

use crate::jobs::{launch, program, written};

/// The longer file is map 0.
const FILES: [(&str, &str); 2] = [("in/a", "ann 3\nbob 1\nann 5\n"), ("in/b", "ann 4\ncy 2\n")];
const MAP: &str = "protected void map(Object offset, Text line, Context out)
    throws IOException, InterruptedException";
const COUNT: &str = r#"Job job = job("out", "in", Own.class, Text.class, IntWritable.class);
    job.setReducerClass(Sum.class);"#;
const RUN: &str = r#"System.out.println(job.waitForCompletion(false)); show("out");"#;
const SUCCEEDED: &str = "true\n-- out/_SUCCESS\n-- out/part-r-00000\n";

fn run(cluster: Cluster, body: &str, members: &str) -> (Finished, String) {
    let on_cluster = Launch {
        cluster: Some(cluster),
        ..Launch::default()
    };
    let (finished, printed) = launch(program(body, members), on_cluster, &FILES, None);
    assert_eq!(finished.ending, Ending::Exit { status: 0 }, "{printed}");
    (finished, printed)
}

/// A mapper named `Own`.
fn mapper(body: &str, members: &str) -> String {
    format!(
        "public static class Own extends Mapper<Object, Text, Text, IntWritable> {{
            {MAP} {{ {body} }} {members} }}"
    )
}

fn with_failed_map() -> Cluster {
    Cluster {
        failed_maps: vec![FailedAttempt {
            task: 0,
            attempt: 0,
            percent: 70,
        }],
        ..Cluster::default()
    }
}

#[test]
fn each_attempt_starts_with_fresh_statics() {
    let own = mapper(
        r#"out.write(new Text(name + System.getProperty("p") + ++lines), new IntWritable(1));"#,
        "",
    );
    let members = format!(r#"static String name = "first"; static int lines = 10; {own}"#);
    let body = format!(
        r#"name = "driver"; lines = 50; System.setProperty("p", "set"); {COUNT} {RUN}
        System.out.print(name + lines + System.getProperty("p"));"#
    );
    for cluster in [Cluster::default(), with_failed_map()] {
        assert_eq!(
            run(cluster, &body, &members).1,
            format!("{SUCCEEDED}firstnull11\t2\nfirstnull12\t2\nfirstnull13\t1\ndriver50set")
        );
    }
}

#[test]
fn the_drivers_time_zone_and_url_factory_stay_in_its_jvm() {
    let own = mapper(
        r#"out.write(new Text(java.util.TimeZone.getDefault().getID()), new IntWritable(1));"#,
        "",
    );
    // A second call in one JVM would throw.
    let members = format!(
        "static {{ java.net.URL.setURLStreamHandlerFactory(new FsUrlStreamHandlerFactory()); }}
        static int used; {}",
        own.replace("out.write", "used++; out.write")
    );
    let body = format!(
        r#"java.util.TimeZone.setDefault(java.util.TimeZone.getTimeZone("GMT+8")); {COUNT} {RUN}
        System.out.print(java.util.TimeZone.getDefault().getID());"#
    );
    let (_, printed) = run(Cluster::default(), &body, &members);
    assert_eq!(printed, format!("{SUCCEEDED}UTC\t5\nGMT+08:00"));
}

/// The tests of the command line run the same program as generated code.
#[test]
fn hot_code_sees_the_statics_of_its_own_attempt() {
    let on_cluster = Launch {
        cluster: Some(with_failed_map()),
        ..Launch::default()
    };
    let source = crate::support::sources("cluster").remove(0);
    let (_, printed) = launch(source, on_cluster, &[], None);
    assert_eq!(printed, include_str!("../cluster/Statics.out"));
}

#[test]
fn enums_work_in_each_jvm_and_only_one_attempt_is_counted() {
    let own = mapper(
        r#"Kind kind = Kind.valueOf(line.toString().startsWith("ann") ? "ANN" : "OTHER");
        java.util.EnumMap<Kind, Integer> seen = new java.util.EnumMap<>(Kind.class);
        seen.put(kind, 1);
        Kind again = seen.keySet().iterator().next();
        boolean isOne = again == Kind.values()[kind.ordinal()]
            && again == Enum.valueOf(Kind.class, kind.name())
            && java.util.EnumSet.allOf(Kind.class).iterator().next() == Kind.ANN;
        switch (again) {
            case ANN: out.getCounter(Kind.ANN).increment(1); break;
            default: out.getCounter(kind).increment(10);
        }
        out.write(new Text("" + isOne), new IntWritable(1));"#,
        "",
    );
    let body = format!(
        r#"java.util.EnumSet.allOf(Kind.class); {COUNT} {RUN}
        for (Kind kind : Kind.values())
            System.out.println(job.getCounters().findCounter(kind).getValue());"#
    );
    let members = format!("enum Kind {{ ANN, OTHER }} {own}");
    assert_eq!(
        run(with_failed_map(), &body, &members).1,
        format!("{SUCCEEDED}true\t5\n3\n20\n")
    );
}

#[test]
fn a_reducer_merges_with_a_comparator_of_its_own_jvm() {
    let members = r#"public static class Down extends WritableComparator {
        static final Text.Comparator UP = new Text.Comparator();
        public Down() { super(Text.class); }
        public int compare(byte[] a, int at, int n, byte[] b, int bt, int m) {
            return -UP.compare(a, at, n, b, bt, m);
        }
    }"#;
    let body = format!(
        "{} job.setSortComparatorClass(Down.class); {RUN}",
        COUNT.replace("Own", "Words")
    );
    assert_eq!(
        run(Cluster::default(), &body, members).1,
        format!("{SUCCEEDED}cy\t1\nbob\t1\nann\t3\n5\t1\n4\t1\n3\t1\n2\t1\n1\t1\n")
    );
}

#[test]
fn a_comparator_is_defined_only_in_the_jvm_that_defines_it() {
    let by_name = "WritableComparator.define(Score.class, new ByName());";
    let job = r#"Job job = job("out", "in", Scores.class, Score.class, IntWritable.class);"#;
    let (_, printed) = run(Cluster::default(), &format!("{by_name} {job} {RUN}"), "");
    assert_eq!(
        printed,
        format!("{SUCCEEDED}ann:5\t5\nann:4\t4\nann:3\t3\nbob:1\t1\ncy:2\t2\n")
    );

    // A key's static initializer runs in every JVM.
    let key = r#"public static class Down extends Text {
        static { WritableComparator.define(Down.class, new Order()); }
        public Down() {}
        Down(String text) { super(text); }
        static class Order extends WritableComparator {
            static Integer sign = -1;
            Order() { super(Down.class, true); }
            public int compare(WritableComparable a, WritableComparable b) {
                return sign * a.toString().compareTo(b.toString());
            }
        }
    }"#;
    let own = mapper(
        r#"out.write(new Down(line.toString().split(" ")[0]), new IntWritable(1));"#,
        "",
    );
    let body = format!("{} {RUN}", COUNT.replace("Text.class", "Down.class"));
    assert_eq!(
        run(Cluster::default(), &body, &format!("{key} {own}")).1,
        format!("{SUCCEEDED}cy\t1\nbob\t1\nann\t3\n")
    );
}

#[test]
fn a_failed_attempt_leaves_no_named_output() {
    let class = "org.apache.hadoop.mapreduce.lib.output.MultipleOutputs<Text, IntWritable>";
    let own = mapper(
        r#"named.write(line, new IntWritable(1), "try" + out.getTaskAttemptID().getId());"#,
        &format!(
            "{class} named;
            protected void setup(Context out) {{ named = new {class}(out); }}
            protected void cleanup(Context out) throws IOException, InterruptedException {{
                named.close();
            }}"
        ),
    );
    let body = format!("{COUNT} job.setNumReduceTasks(0); {RUN}");
    let (finished, printed) = run(with_failed_map(), &body, &own);
    let names = "_SUCCESS part-m-00000 part-m-00001 try0-m-00001 try1-m-00000".split(' ');
    let paths: Vec<_> = names.clone().map(|name| format!("out/{name}")).collect();
    assert_eq!(written(&finished), paths);
    assert!(printed.ends_with("try1-m-00000\nann 3\t1\nbob 1\t1\nann 5\t1\n"));
    let outputs = &finished.jobs[0].started.as_ref().unwrap().run.outputs;
    assert!(outputs.iter().map(|(name, _)| name).eq(names));
}

#[test]
fn system_exit_fails_only_its_attempt() {
    let exiting = |attempts: u32, status: i32| {
        let own = mapper(
            &format!(
                r#"if (line.toString().startsWith("bob")
                    && out.getTaskAttemptID().getId() < {attempts}) System.exit({status});
                out.write(new Text("lines"), new IntWritable(1));"#
            ),
            "",
        );
        run(Cluster::default(), &format!("{COUNT} {RUN}"), &own)
    };
    let failures = |finished: &Finished| {
        let history = finished.jobs[0].started.as_ref().unwrap().history.as_ref();
        let attempts = history.unwrap().attempts.iter();
        attempts
            .filter(|it| matches!(it.ending, Some(AttemptEnding::Failed { .. })))
            .count()
    };

    let (finished, printed) = exiting(1, 0);
    assert_eq!(printed, format!("{SUCCEEDED}lines\t5\n"));
    assert_eq!(failures(&finished), 1);

    let (finished, printed) = exiting(9, 3);
    assert_eq!((&*printed, failures(&finished)), ("false\n", 4));
    assert!(matches!(
        finished.jobs[0].failure.as_ref().unwrap().cause,
        Cause::Thrown(JavaProblem::Exited { status: 3, .. })
    ));
}

#[test]
fn a_file_has_a_location_for_each_block() {
    let body = r#"
        FileStatus file = fs().getFileStatus(new Path("in/a"));
        System.out.println(file.getBlockSize() + " " + file.getReplication());
        for (long[] range : new long[][] { { 0, 18 }, { 9, 2 }, { 18, 1 } }) {
            for (BlockLocation block : fs().getFileBlockLocations(file, range[0], range[1])) {
                int nodes = new java.util.HashSet<>(java.util.Arrays.asList(block.getHosts())).size();
                System.out.print(block.getOffset() + "+" + block.getLength() + "x" + nodes + " ");
            }
            System.out.println();
        }"#;
    let run_with = |replication| {
        let site = [("dfs.blocksize", "8"), ("dfs.replication", replication)];
        let on_cluster = Launch {
            cluster: Some(Cluster::default()),
            site: site.map(|(name, value)| (name.into(), value.into())).into(),
            ..Launch::default()
        };
        launch(program(body, ""), on_cluster, &FILES, None)
    };
    assert_eq!(run_with("2").1, "8 2\n0+8x2 8+8x2 16+2x2 \n8+8x2 \n\n");
    assert!(format!("{:?}", run_with("0").0.ending).contains("dfs.replication"));
}
