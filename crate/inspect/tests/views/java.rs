//! The views of Java jobs. A job of picks has tests of its own, so the views of its exported Java
//! are compared with its views.

use std::fs;
use std::path::Path;
use std::rc::Rc;

use hadoop_io::fs::{FileSystem, MemoryFs};
use java_compiler::{Program, Source};
use java_hadoop::Launch;
use java_vm::{Console, Stream};
use picks::JobFile;
use serde_json::{Value, json};
use shufflescope_inspect::program::{Host, ProgramRun};
use shufflescope_inspect::{Followed, Inspector, Listing, Watch};

use crate::{Case, listings, pair, rows, steps};

pub struct Silent;

impl Console for Silent {
    fn write(&self, _: Stream, _: &[u8]) {}

    fn now_millis(&self) -> f64 {
        0.0
    }
}

pub fn launch(sources: &[Source], args: Vec<String>, files: MemoryFs, watch: Watch) -> ProgramRun {
    let program = Program::parse(sources, java_hadoop::LIBRARY).unwrap();
    let main = java_hadoop::drivers(program).remove(0).class;
    program.check(&main).unwrap();
    let host = Host {
        files: Rc::new(files),
        disk: None,
        console: Box::new(Silent),
        watch,
        on_progress: Box::new(|_| {}),
        release: None,
    };
    ProgramRun::of(
        program,
        Launch {
            main,
            args,
            ..Launch::default()
        },
        host,
    )
}

/// Runs the only job of a program, and checks that each view opens and that watching changes no
/// byte or counter.
pub fn watched_job(text: &str, files: &[(&str, &str)]) -> Inspector {
    let sources = [Source {
        name: "Main.java".into(),
        text: text.into(),
    }];
    let [mut watched, unwatched] = [Watch::Records, Watch::Nothing].map(|watch| {
        let mut run = launch(
            &sources,
            Vec::new(),
            Case::new(json!({}), files).fs(),
            watch,
        );
        assert_eq!(
            run.report.jobs.first().map(|job| &job.failure),
            Some(&None),
            "{:?}",
            run.report.ending
        );
        run.inspectors.remove(0).unwrap()
    });
    let results = |Inspector { run, .. }: &Inspector| {
        let local = run
            .tasks()
            .flat_map(|task| task.log.files())
            .map(|file| run.local.open(&file.path).unwrap());
        let files = local.chain(run.outputs.iter().map(|(_, file)| file.clone()));
        (
            files.map(|file| file.to_vec()).collect::<Vec<_>>(),
            run.counters.clone(),
        )
    };
    assert_eq!(results(&watched), results(&unwatched));
    views(&mut watched);
    watched
}

fn example(folder: &Path) -> Case {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let entry = entry.unwrap();
        (
            format!("in/{}", entry.file_name().display()),
            fs::read(entry.path()).unwrap(),
        )
    };
    let job = serde_json::from_slice(&fs::read(folder.join("job.json")).unwrap()).unwrap();
    Case {
        job,
        files: fs::read_dir(folder.join("in")).unwrap().map(read).collect(),
    }
}

/// A picked bean is a cell for each field, and its Java joins those with tabs.
fn joined(mut view: Value) -> Value {
    match &mut view {
        Value::Array(items) => items
            .iter_mut()
            .for_each(|item| *item = joined(item.take())),
        Value::Object(fields) => {
            for (name, value) in fields.iter_mut() {
                *value = joined(value.take());
                if let ("key" | "value", Some(cells)) = (&**name, value.as_array()) {
                    *value = cells
                        .iter()
                        .filter_map(Value::as_str)
                        .collect::<Vec<_>>()
                        .join("\t")
                        .into();
                }
            }
            fields.retain(|name, _| !name.ends_with("Fields"));
        }
        _ => {}
    }
    view
}

fn views(run: &mut Inspector) -> Vec<Value> {
    let mut summary = json!(run.summary().unwrap());
    summary
        .as_object_mut()
        .unwrap()
        .retain(|name, _| !["picks", "failure", "settings", "outline", "java"].contains(&&**name));
    let mut all = vec![summary, json!(run.flow().unwrap())];
    for step in steps(run).step_by(7) {
        all.extend([
            json!(run.moment(step).unwrap()),
            json!(run.ring(0, Some(step))),
            json!(run.follow(Some(Followed::Record(step))).unwrap()),
        ]);
    }
    for listing in listings(run) {
        all.extend([
            json!(listing),
            json!(run.packing(&listing).unwrap()),
            json!(rows(run, &listing)),
        ]);
    }
    all.into_iter().map(joined).collect()
}

#[test]
fn each_example_looks_the_same_as_java() {
    let folders = fs::read_dir("../../examples")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let folders: Vec<_> = folders
        .filter(|folder| folder.join("job.json").exists() && folder.join("in").is_dir())
        .collect();
    assert!(folders.len() > 20);
    for folder in folders {
        let case = example(&folder);
        let job = JobFile::parse(&case.job.to_string()).unwrap();
        let classes = export::classes(&job).unwrap().into_iter();
        let mut sources: Vec<_> = classes
            .filter_map(|class| {
                Some(Source {
                    text: class.source?,
                    name: class.name,
                })
            })
            .collect();
        // One class may be both the combiner and the reducer.
        sources.dedup();
        let mut ran = launch(
            &sources,
            [job.inputs, vec![job.output]].concat(),
            case.fs(),
            Watch::Records,
        );

        let (picked, program) = (
            views(&mut case.run(Watch::Records)),
            views(ran.inspectors[0].as_mut().unwrap()),
        );
        assert_eq!(picked.len(), program.len(), "{folder:?}");
        picked
            .iter()
            .zip(&program)
            .for_each(|(picked, program)| assert_eq!(picked, program, "{folder:?}"));
    }
}

/// The programs that are recorded from Hadoop use every format, and fail in many ways.
#[test]
fn every_view_of_every_recorded_job_opens_and_watching_changes_nothing() {
    let read = |name: &str| Source {
        name: name.into(),
        text: fs::read_to_string(format!("../java/hadoop/tests/jobs/{name}.java")).unwrap(),
    };
    for name in [
        "Tasks", "Inputs", "Outputs", "Drivers", "Failures", "OldApi",
    ] {
        let run = |watch| {
            launch(
                &[read(name), read("Kit")],
                Vec::new(),
                MemoryFs::default(),
                watch,
            )
        };
        let (watched, unwatched) = (run(Watch::Records), run(Watch::Nothing));
        let files = |run: &ProgramRun| {
            run.changes
                .files
                .iter()
                .map(|(_, file)| file.to_vec())
                .collect::<Vec<_>>()
        };
        assert!(files(&watched) == files(&unwatched), "{name}");
        for mut job in watched.inspectors.into_iter().flatten() {
            assert!(!job.lineage.truncated);
            views(&mut job);
        }
    }
}

#[test]
fn a_bean_shows_its_fields_and_showing_it_disturbs_nothing() {
    let text = r#"
        import java.io.*;
        import org.apache.hadoop.fs.Path;
        import org.apache.hadoop.io.*;
        import org.apache.hadoop.mapreduce.*;
        class Key implements WritableComparable<Key> {
            static int rank; char grade = 'A'; StringBuilder marks = new StringBuilder();
            public void write(DataOutput out) {}
            public void readFields(DataInput in) {}
            public int compareTo(Key other) { return 0; }
            public int hashCode() { return 7; }
            public String toString() { return ++rank + marks.append('!').toString(); }
        }
        class Bare implements Writable {
            boolean passed = true; int[] points = {1, 2};
            public void write(DataOutput out) {} public void readFields(DataInput in) {}
        }
        class Main extends Mapper<Object, Text, Key, Bare> {
            protected void map(Object offset, Text line, Context context)
                    throws IOException, InterruptedException {
                context.write(new Key(), new Bare());
            }
            public static void main(String[] args) throws Exception {
                Job job = Job.getInstance();
                job.setMapperClass(Main.class);
                job.setOutputKeyClass(Key.class);
                job.setOutputValueClass(Bare.class);
                job.setNumReduceTasks(2);
                org.apache.hadoop.mapreduce.lib.input.FileInputFormat.addInputPaths(job, "in");
                org.apache.hadoop.mapreduce.lib.output.FileOutputFormat.setOutputPath(job, new Path("out"));
                job.submit();
            }
        }"#;
    let (sources, case) = (
        [Source {
            name: "Main.java".into(),
            text: text.into(),
        }],
        Case::new(json!({}), &[("in/a", "x\ny")]),
    );
    let output = |run: &ProgramRun| run.changes.files.last().unwrap().1.to_vec();
    let mut watched = launch(&sources, Vec::new(), case.fs(), Watch::Records);
    assert_eq!(
        output(&watched),
        output(&launch(&sources, Vec::new(), case.fs(), Watch::Nothing))
    );
    assert!(output(&watched).starts_with(b"1!\tBare@"));

    let job = watched.inspectors[0].as_mut().unwrap();
    let first = &rows(job, &Listing::Pairs { map: 0 })[0];
    let expected = json!({
        "key": ["3!"], "keyFields": [["grade", "A"], ["marks", ""]],
        "value": ["true", "[1, 2]"], "valueFields": [["passed", "true"], ["points", "[1, 2]"]],
    });
    assert_eq!(json!(pair(first)), expected);
    assert_eq!(
        json!(job.why_partition(first.step.unwrap()).unwrap())["hash"],
        7
    );
}

#[test]
fn the_diagram_counts_what_goes_to_side_files() {
    let text = r#"
        import java.io.*; import org.apache.hadoop.fs.Path; import org.apache.hadoop.mapreduce.*;
        import org.apache.hadoop.mapreduce.lib.input.*;
        import org.apache.hadoop.mapreduce.lib.output.*;
        class Main extends Reducer<Object, Object, Object, Object> {
            public void run(Context context) throws IOException, InterruptedException {
                MultipleOutputs<Object, Object> side = new MultipleOutputs<>(context);
                while (context.nextKey()) side.write(context.getCurrentKey(), "", "side");
                side.close();
            }
            public static void main(String[] args) throws Exception {
                Job job = Job.getInstance();
                job.setReducerClass(Main.class);
                FileInputFormat.addInputPaths(job, "in");
                FileOutputFormat.setOutputPath(job, new Path("out"));
                job.submit();
            }
        }"#;
    let files = Case::new(json!({}), &[("in/a", "x\ny\nz")]).fs();
    let run = launch(
        &[Source {
            name: "Main.java".into(),
            text: text.into(),
        }],
        Vec::new(),
        files,
        Watch::Nothing,
    );
    assert_eq!(
        run.inspectors[0].as_ref().unwrap().flow().unwrap().reduces[0]
            .written
            .records,
        3
    );
}
