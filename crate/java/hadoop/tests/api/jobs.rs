//! Hadoop's API. Each program under `jobs/` must print what it printed on Hadoop.
//! The other tests are of what Hadoop has no part in: paths, overrides and limits.

use std::rc::Rc;

use hadoop_io::Cause;
use hadoop_io::fs::{FileSystem, MemoryFs};
use java_compiler::{Program, Source};
use shuffle::task::TaskId;
use shufflescope_java_hadoop::{
    Disk, Ending, Finished, Halt, JavaProblem, JobFailure, LIBRARY, Launch, Limit, Override,
    Surroundings,
};

use crate::support::{self, PATIENCE, Printed};

const IMPORTS: &str =
    "import java.io.*; import org.apache.hadoop.conf.*; import org.apache.hadoop.fs.*;
    import org.apache.hadoop.io.*; import org.apache.hadoop.mapreduce.*;";

fn is_kit(source: &Source) -> bool {
    source.name.ends_with("Kit.java")
}

pub fn launch(
    source: Source,
    launch: Launch,
    files: &[(&str, &str)],
    disk: Option<Disk>,
) -> (Finished, String) {
    let kit = support::sources("jobs").into_iter().find(is_kit).unwrap();
    let program = Program::parse(&[source, kit], LIBRARY).unwrap();
    let main = program.main_classes()[0].to_owned();
    program.check(&main).unwrap();
    let (given, printed) = (MemoryFs::default(), Printed::default());
    files
        .iter()
        .for_each(|(path, text)| given.create(path, text.as_bytes().to_vec().into()));
    let (files, console, watch) = (
        Rc::new(given),
        Box::new(printed.clone()),
        Box::new(|_: shufflescope_java_hadoop::JobStart| None),
    );
    let finished = shufflescope_java_hadoop::launch(
        program,
        Launch {
            main,
            time_limits: PATIENCE,
            ..launch
        },
        Surroundings {
            files,
            disk,
            console,
            watch,
            on_progress: Box::new(|_| {}),
            stepper: None,
            on_job_ended: Box::new(|_, _| {}),
        },
    );
    (finished, String::from_utf8(printed.take()).unwrap())
}

/// The members are those of a class whose `main` is `body`, on line 4.
pub fn program(body: &str, members: &str) -> Source {
    let main = "public static void main(String[] args) throws Exception";
    let text = format!("{IMPORTS}\nclass Main extends Kit {{ {main} {{\n{body} }}\n{members} }}");
    Source {
        name: "Main.java".into(),
        text,
    }
}

fn run(body: &str, files: &[(&str, &str)]) -> (Finished, String) {
    launch(program(body, ""), Launch::default(), files, None)
}

pub fn written(finished: &Finished) -> Vec<&str> {
    finished
        .changes
        .files
        .iter()
        .map(|(path, _)| &**path)
        .collect()
}

#[test]
fn each_program_prints_what_it_printed_on_hadoop() {
    let mut faults = Vec::new();
    for source in support::sources("jobs")
        .into_iter()
        .filter(|source| !is_kit(source))
    {
        let (name, expected) = (
            source.name.clone(),
            std::fs::read(source.name.replace(".java", ".out")).unwrap(),
        );
        let (finished, printed) = launch(source, Launch::default(), &[], None);
        assert_eq!(finished.ending, Ending::Exit { status: 0 }, "{name}");
        faults.extend(
            support::first_difference(&expected, printed.as_bytes())
                .map(|fault| format!("{name}: {fault}")),
        );
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_clusters_paths_and_a_drives_are_the_workspaces() {
    let body = r#"
        Job job = job("E:\\out", "hdfs://node:9000/in/a,/in/b,D:/in/c", Words.class, Text.class, IntWritable.class);
        job.getConfiguration().set("fs.default.name", "hdfs://node:9000");
        job.getConfiguration().set("mapreduce.framework.name", "yarn");
        job.setReducerClass(Sum.class);
        job.submit();
        org.apache.hadoop.fs.FileSystem.get(new java.net.URI("hdfs://node:9000"), job.getConfiguration(), "root")
            .copyToLocalFile(new Path("/out/part-r-00000"), new Path("C:\\copy"));
        System.out.print(new BufferedReader(new FileReader("C:\\copy")).readLine());"#;
    let (finished, printed) = run(body, &[("in/a", "x"), ("in/b", "x"), ("in/c", "x")]);
    assert_eq!(printed, "x\t3");
    assert_eq!(
        written(&finished),
        ["copy", "out/_SUCCESS", "out/part-r-00000"]
    );
    assert_eq!(finished.changes.loose, ["copy"]);
    assert_eq!(finished.jobs[0].output_folder.as_deref(), Some("out"));
    let ignored: Vec<_> = finished.ignored.iter().map(|(name, _)| name).collect();
    assert_eq!(ignored, ["fs.defaultFS", "mapreduce.framework.name"]);
}

#[test]
fn input_that_is_not_there_is_noted() {
    let body = r#"fs().exists(new Path("out"));
        attempt(() -> new FileReader("F:\\side\\stop.txt"));
        job("out", "hdfs://node/user/me/in", Words.class, Text.class, IntWritable.class).submit();"#;
    let (finished, _) = run(body, &[]);
    assert_eq!(finished.missing, ["side/stop.txt", "user/me/in"]);
    assert!(matches!(finished.ending, Ending::Uncaught { .. }) && finished.jobs.is_empty());
}

#[test]
fn input_that_is_there_is_noted_too() {
    let body = r#"new FileReader("side").close();
        job("out", "in,more/*.txt", Words.class, Text.class, IntWritable.class).submit();"#;
    let (finished, _) = run(
        body,
        &["side", "in/a", "more/b.txt", "more/c.log", "other"].map(|path| (path, "x")),
    );
    let found: Vec<_> = finished
        .found
        .iter()
        .filter(|path| !path.starts_with("out"))
        .collect();
    assert_eq!(found, ["in", "in/a", "more/b.txt", "side"]);
}

#[test]
fn the_driver_beats_the_site_and_an_override_beats_the_driver() {
    let body = r#"for (String name : new String[] {"a", "b"}) {
            Job job = job(name, "in", Words.class, Text.class, IntWritable.class);
            job.setCombinerClass(Sum.class);
            job.setNumReduceTasks(2);
            job.submit();
        }"#;
    let site = [
        ("mapred.reduce.tasks", "5"),
        ("mapreduce.output.basename", "site"),
    ];
    let overrides = [
        (Some(1), "mapreduce.job.reduces", "3"),
        (None, "mapreduce.job.combine.class", ""),
    ];
    let options = Launch {
        site: site.map(|(name, value)| (name.into(), value.into())).into(),
        overrides: overrides
            .map(|(job, name, value)| Override {
                job,
                name: name.into(),
                value: value.into(),
            })
            .into(),
        ..Launch::default()
    };
    let (finished, _) = launch(program(body, ""), options, &[("in", "x x")], None);
    for (job, reducers) in finished.jobs.iter().zip([2, 3]) {
        let started = job.started.as_ref().unwrap();
        assert_eq!(
            (job.chosen.combiner.as_deref(), &started.parts.combiner),
            (Some("Kit$Sum"), &None)
        );
        assert!(
            job.properties
                .contains(&("mapreduce.job.reduces".into(), "2".into()))
        );
        assert_eq!(started.run.reduces.len(), reducers);
        assert_eq!(started.run.outputs[1].0, "site-r-00000");
    }
}

#[test]
fn a_failure_names_its_task_its_record_and_the_users_line() {
    let body = r#"job("a", "in", Scores.class, Score.class, IntWritable.class).submit();
        Job job = job("b", "in", Words.class, Text.class, IntWritable.class); job.setReducerClass(Fails.class); job.submit();"#;
    let reducer = "static class Fails extends Reducer<Text, IntWritable, Text, IntWritable> {
        protected void reduce(Text key, Iterable<IntWritable> values, Context context) { int n = 1 / (key.getLength() - 4); } }";
    let (finished, _) = launch(
        program(body, reducer),
        Launch::default(),
        &[("in", "ann 1\nbob many\n")],
        None,
    );

    let Some(JobFailure {
        cause:
            Cause::Thrown(JavaProblem::Thrown {
                exception,
                key: None,
            }),
        task,
        line: Some(line),
    }) = &finished.jobs[0].failure
    else {
        panic!("{:?}", finished.jobs[0].failure)
    };
    assert_eq!(
        (*task, &*line.file, line.number, &*line.text),
        (Some(TaskId::Map(0)), "in", 2, "bob many")
    );
    assert_eq!(
        (&*exception.class, &*exception.frames[0].method),
        ("java.lang.NumberFormatException", "Kit$Scores.map")
    );

    let Some(JobFailure {
        cause: Cause::Thrown(JavaProblem::Thrown { exception, key }),
        task,
        ..
    }) = &finished.jobs[1].failure
    else {
        panic!()
    };
    assert_eq!(
        (*task, key.as_deref(), exception.frames[0].at.line),
        (Some(TaskId::Reduce(0)), Some("many"), 7)
    );
}

#[test]
fn a_halt_in_a_task_ends_the_program() {
    let body = r#"try { job("a", "in", Halts.class, Text.class, Text.class).submit(); } finally { System.out.print("after"); }"#;
    let endless = "Text big = new Text(new byte[1 << 20]); while (true) context.write(big, big);";
    for (code, expected) in [
        ("System.exit(3);", Halt::Exit(3)),
        (endless, Halt::Limit(Limit::Writing)),
    ] {
        let mapper = format!(
            "static class Halts extends Mapper<Object, Text, Text, Text> {{ protected void map(Object key, Text line,
             Context context) throws IOException, InterruptedException {{ System.out.print(line); {code} }} }}"
        );
        let (finished, printed) = launch(
            program(body, &mapper),
            Launch::default(),
            &[("in/a", "1"), ("in/b", "2")],
            None,
        );
        assert_eq!(printed, "1");
        assert!(
            matches!(&finished.jobs[0].failure, Some(JobFailure { cause: Cause::Thrown(JavaProblem::Halted { halt, .. }), .. }) if *halt == expected)
        );
        assert_ne!(finished.ending, Ending::Exit { status: 0 });
    }
}

#[test]
fn what_a_combiner_reads_does_not_hide_a_mapper_that_only_writes() {
    let body = r#"Job job = job("a", "in", Floods.class, Text.class, Text.class);
        job.setCombinerClass(Drops.class); job.submit();"#;
    let classes = "static class Floods extends Mapper<Object, Text, Text, Text> { protected void map(Object key, Text line,
             Context context) throws IOException, InterruptedException { Text big = new Text(new byte[1 << 16]);
             for (int i = 0; i < 5000; i++) context.write(line, big); } }
         static class Drops extends Reducer<Text, Text, Text, Text> {
             protected void reduce(Text key, Iterable<Text> values, Context context) {} }";
    let (finished, _) = launch(
        program(body, classes),
        Launch::default(),
        &[("in/a", "1")],
        None,
    );
    let Ending::Halt { halt, .. } = &finished.ending else {
        panic!("{:?}", finished.ending)
    };
    assert_eq!(*halt, Halt::Limit(Limit::Writing));
}

#[test]
fn job_control_on_the_main_thread_would_hang_unless_another_thread_stops_it() {
    let control = r#"var control = new org.apache.hadoop.mapreduce.lib.jobcontrol.JobControl("all");
        control.addJob(new org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob(
            job("out", "in", Words.class, Text.class, IntWritable.class), null));"#;
    let ending = |rest: &str| run(&format!("{control} {rest}"), &[("in", "x")]).0.ending;
    for hangs in ["control.run();", "new Thread(control).run();"] {
        assert!(
            matches!(ending(hangs), Ending::Halt { halt: Halt::JobControlHangs, at: Some(at) } if at.line == 6),
            "{hangs}"
        );
    }
    let watched = "new Thread(() -> { while (!control.allFinished()) {} control.stop(); }).start();
        control.run();";
    assert_eq!(ending(watched), Ending::Exit { status: 0 });
}

#[test]
fn an_archive_is_unpacked_only_into_its_own_folder_and_leaves_nothing() {
    let body = r#"Job job = job("out", "in", Words.class, Text.class, IntWritable.class);
        job.addCacheArchive(new java.net.URI("side.tar"));
        attempt(job::submit);"#;
    for (name, says, files) in [
        (
            "a",
            "no exception",
            &["out/_SUCCESS", "out/part-r-00000"][..],
        ),
        ("../../../a", "would create file outside", &[]),
    ] {
        // One empty file: its name, and its size at offset 124.
        let tar = format!("{name:\0<124}{:\0<388}", 0);
        let (finished, printed) = run(body, &[("in", "x"), ("side.tar", &tar)]);
        assert!(printed.contains(says), "{printed}");
        assert_eq!(written(&finished), files);
        assert!(
            finished
                .changes
                .folders
                .iter()
                .all(|folder| folder == "out")
        );
    }
}

#[test]
fn on_a_disk_only_job_output_may_go() {
    let files = [
        ("old/_SUCCESS", ""),
        ("old/x/part-r-00000", ""),
        ("old/part-r-00002/index", ""),
        ("mine/part-r-00000", ""),
        ("mine/notes", ""),
        ("part-00000", ""),
    ];
    let on_disk = |body| {
        let disk = Disk {
            working_folder: "/home/me".into(),
            real: vec!["/home/me/mine".into()],
            modes: None,
        };
        launch(program(body, ""), Launch::default(), &files, Some(disk)).0
    };
    for (body, path) in [
        (r#"fs().delete(new Path("mine"), true);"#, "mine"),
        (r#"fs().delete(new Path("/"), true);"#, "."),
        (
            r#"new File("mine/part-r-00000").delete();"#,
            "mine/part-r-00000",
        ),
        (r#"new FileWriter("part-00000");"#, "part-00000"),
        (
            r#"fs().rename(new Path("mine/notes"), new Path("old/part-00001"));"#,
            "mine/notes",
        ),
        (
            r#"put("new", ""); new File("new").renameTo(new File("mine/notes"));"#,
            "mine/notes",
        ),
        (
            r#"new FileWriter("mine/notes", true).close(); new File("mine/notes").delete();"#,
            "mine/notes",
        ),
    ] {
        let finished = on_disk(body);
        assert!(
            matches!(&finished.ending, Ending::Halt { halt: Halt::Protected(at), .. } if at == path),
            "{body}"
        );
        assert_eq!(finished.changes.removed, [""; 0], "{body}");
    }

    let finished = on_disk(
        r#"fs().delete(new Path("old"), true); put("old/new", ""); put("mine/own", ""); new File("mine/own").delete(); show("old");"#,
    );
    assert_eq!(
        (written(&finished), &finished.changes.removed[..]),
        (vec!["old/new"], &["old".to_owned()][..])
    );

    // The page's files are a copy.
    let (finished, printed) = run(
        r#"fs().delete(new Path("/"), true); System.out.print(new File(".").list().length);"#,
        &files,
    );
    assert_eq!(
        (finished.ending, &*printed),
        (Ending::Exit { status: 0 }, "0")
    );
}
