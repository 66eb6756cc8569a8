//! Pairs that a program writes outside any call of `map` or `reduce`.

use shufflescope_inspect::{Action, CallPart, Followed, Inspector, Listing, Row, RowContent};

use crate::java::watched_job;
use crate::{row, rows, text};

const MAP: Listing = Listing::Pairs { map: 0 };
const REDUCE: Listing = Listing::Reduces { reducer: 0 };

const MAPPER: &str = r#"
    protected void map(Object offset, Text line, Context context)
            throws IOException, InterruptedException {
        context.write(line, new Text("1"));
    }"#;

/// Each class's `setup` and `cleanup` write their own name, unless the class has other members.
fn new_api(mapper: &str, reducer: &str, settings: &str, input: &str) -> Inspector {
    let hooks = |who: &str| {
        format!(
            r#"protected void setup(Context context) throws IOException, InterruptedException {{
                   context.write(new Text("<"), new Text("{who}"));
               }}
               protected void cleanup(Context context) throws IOException, InterruptedException {{
                   context.write(new Text("~"), new Text("{who}"));
               }}"#
        )
    };
    let (mapper, reducer) = (
        mapper.replace("HOOKS", &hooks("m")),
        reducer.replace("HOOKS", &hooks("r")),
    );
    let text = format!(
        r#"import java.io.*; import org.apache.hadoop.conf.*; import org.apache.hadoop.fs.Path;
        import org.apache.hadoop.io.*;
        import org.apache.hadoop.mapreduce.*;
        import org.apache.hadoop.mapreduce.lib.chain.*;
        import org.apache.hadoop.mapreduce.lib.input.*;
        import org.apache.hadoop.mapreduce.lib.output.*;
        class M extends Mapper<Object, Text, Text, Text> {{ {MAPPER} {mapper} }}
        class R extends Reducer<Text, Text, Text, Text> {{ {reducer} }}
        class Link extends Mapper<Text, Text, Text, Text> {{ {link} }}
        class Main {{
            public static void main(String[] args) throws Exception {{
                Job job = Job.getInstance();
                job.setMapperClass(M.class);
                job.setOutputKeyClass(Text.class);
                job.setOutputValueClass(Text.class);
                {settings}
                FileInputFormat.addInputPaths(job, "in"); FileOutputFormat.setOutputPath(job, new Path("out"));
                job.submit();
            }}
        }}"#,
        link = hooks("link")
    );
    watched_job(&text, &[("in/a", input)])
}

/// Each row with its brackets, the method that wrote it, and after `from` the input lines that it
/// is followed to.
fn shown(job: &mut Inspector, listing: &Listing) -> Vec<String> {
    let all = rows(job, listing);
    let describe = |row: Row| {
        let (opens, closes, method, is_written) = match row.content {
            RowContent::Emitted { written_in, .. } => (false, false, written_in, true),
            RowContent::InCall {
                opens,
                closes,
                written_in,
                part,
                ..
            } => (opens, closes, written_in, part == CallPart::Written),
            _ => panic!("{row:?}"),
        };
        job.follow(row.step.map(Followed::Record)).unwrap();
        let lines = rows(
            job,
            &Listing::Input {
                file: "in/a".into(),
            },
        );
        let lit: String = lines
            .iter()
            .filter(|line| line.lit)
            .map(|line| text(line).replace('\n', ""))
            .collect();
        let note = match method {
            Some(method) => format!(" in {method:?}{lit}"),
            None if is_written => format!(" from {lit}"),
            None => String::new(),
        };
        format!(
            "{}{}{note}{}",
            if opens { "[" } else { "" },
            text(&row),
            if closes { "]" } else { "" }
        )
    };
    all.into_iter().map(describe).collect()
}

#[test]
fn a_reducers_setup_and_cleanup_have_rows_of_their_own() {
    let job = &mut new_api("", "HOOKS", "job.setReducerClass(R.class);", "a\nb");
    let expected = [
        "[<=r in Setup]",
        "[a=1",
        "a=1 from a]",
        "[b=1",
        "b=1 from b]",
        "[~=r in Cleanup]",
    ];
    assert_eq!(shown(job, &REDUCE), expected);

    let output = Listing::Output {
        file: "part-r-00000".into(),
    };
    let cleaned = row(job, &output, 3).step;
    let stops = job
        .follow(cleaned.map(Followed::Record))
        .unwrap()
        .unwrap()
        .stops;
    let places: Vec<_> = stops
        .into_iter()
        .map(|stop| stop.first.place.unwrap())
        .collect();
    assert_eq!(places, [(REDUCE, 5), (output.clone(), 3)]);

    let last_line = row(
        job,
        &Listing::Input {
            file: "in/a".into(),
        },
        1,
    )
    .step;
    job.follow(last_line.map(Followed::Record)).unwrap();
    assert_eq!(
        rows(job, &output)
            .iter()
            .map(|row| row.lit)
            .collect::<Vec<_>>(),
        [false, false, true, false]
    );
}

#[test]
fn so_have_a_mappers_with_reducers_or_without() {
    for settings in ["", "job.setNumReduceTasks(0);"] {
        let expected = ["<=m in Setup", "a=1 from a", "b=1 from b", "~=m in Cleanup"];
        assert_eq!(
            shown(&mut new_api("HOOKS", "", settings, "a\nb"), &MAP),
            expected
        );
    }
}

#[test]
fn a_task_with_no_input_still_has_them() {
    let mapped = &mut new_api("HOOKS", "", "", "");
    assert_eq!(shown(mapped, &MAP), ["<=m in Setup", "~=m in Cleanup"]);
    let reduced = &mut new_api("", "HOOKS", "job.setReducerClass(R.class);", "");
    assert_eq!(
        shown(reduced, &REDUCE),
        ["[<=r in Setup]", "[~=r in Cleanup]"]
    );
}

#[test]
fn a_combiner_that_runs_within_a_mappers_write_keeps_its_own_place() {
    let settings = r#"job.setCombinerClass(R.class);
        job.getConfiguration().set("shufflescope.sort.buffer.bytes", "320");
        job.getConfiguration().set("mapreduce.map.sort.spill.percent", "0.15");"#;
    let job = &mut new_api("HOOKS", "HOOKS", settings, "a\nb\nc");
    assert!(job.run.maps[0].log.spills.len() > 2);
    assert_eq!(
        shown(job, &MAP),
        [
            "<=m in Setup",
            "a=1 from a",
            "b=1 from b",
            "c=1 from c",
            "~=m in Cleanup"
        ]
    );

    let first_spill = Listing::Combines {
        file: "m_000000/spill0.out".into(),
    };
    let expected = [
        "[<=r in Setup]",
        "[<=m",
        "<=m from ]",
        "[a=1",
        "a=1 from a]",
        "[~=r in Cleanup]",
    ];
    assert_eq!(shown(job, &first_spill), expected);
    let set_up = row(job, &first_spill, 0).step.unwrap();
    assert!(matches!(
        job.moment(set_up).unwrap().unwrap().action,
        Action::Store { combined: true, .. }
    ));
}

#[test]
fn an_own_run_is_followed_only_while_it_goes_on_reading() {
    let mapper = |condition: &str| {
        format!(
            "HOOKS public void run(Context context) throws IOException, InterruptedException {{
                setup(context);
                for (int n = 0; {condition} && context.nextKeyValue(); n++) map(null, context.getCurrentValue(), context);
                cleanup(context);
            }}"
        )
    };
    let whole = [
        "<=m in RunStart",
        "a=1 from a",
        "b=1 from b",
        "~=m in RunEnd",
    ];
    assert_eq!(
        shown(&mut new_api(&mapper("true"), "", "", "a\nb"), &MAP),
        whole
    );
    // Nothing shows where the last call of `map` ended.
    let left_early = [
        "<=m in RunStart",
        "a=1 from a",
        "b=1 in RunEnd",
        "~=m in RunEnd",
    ];
    assert_eq!(
        shown(&mut new_api(&mapper("n < 2"), "", "", "a\nb\nc"), &MAP),
        left_early
    );

    let reducer = "HOOKS public void run(Context context) throws IOException, InterruptedException {
        for (int n = 0; n < 2 && context.nextKey(); n++) reduce(context.getCurrentKey(), context.getValues(), context);
        cleanup(context);
    }";
    let job = &mut new_api("", reducer, "job.setReducerClass(R.class);", "a\nb\nc");
    assert_eq!(
        shown(job, &REDUCE),
        [
            "[a=1",
            "a=1 from a]",
            "[b=1]",
            "[b=1 in RunEnd",
            "~=r in RunEnd]"
        ]
    );
}

#[test]
fn each_link_of_a_chain_mapper_has_its_own() {
    let settings =
        "ChainMapper.addMapper(job, M.class, Object.class, Text.class, Text.class, Text.class, null);
        ChainMapper.addMapper(job, Link.class, Text.class, Text.class, Text.class, Text.class, null);";
    let expected = [
        "<=link in Setup",
        "<=m in Setup",
        "a=1 from a",
        "~=m in Cleanup",
        "~=link in Cleanup",
    ];
    assert_eq!(
        shown(&mut new_api("HOOKS", "", settings, "a"), &MAP),
        expected
    );
}

/// `configure` is given no collector, and so cannot write.
#[test]
fn the_old_api_writes_in_close() {
    let text = r#"
        import java.io.*;
        import java.util.*;
        import org.apache.hadoop.fs.Path;
        import org.apache.hadoop.io.*;
        import org.apache.hadoop.mapred.*;
        class Both extends MapReduceBase
                implements Mapper<Object, Text, Text, Text>, Reducer<Text, Text, Text, Text> {
            OutputCollector<Text, Text> kept;
            public void map(Object offset, Text line, OutputCollector<Text, Text> out, Reporter r)
                    throws IOException {
                (kept = out).collect(line, new Text("1"));
            }
            public void reduce(Text key, Iterator<Text> values, OutputCollector<Text, Text> out, Reporter r)
                    throws IOException {
                (kept = out).collect(key, values.next());
            }
            public void close() throws IOException { kept.collect(new Text("~"), new Text("end")); }
        }
        class Main {
            public static void main(String[] args) throws Exception {
                JobConf job = new JobConf();
                job.setMapperClass(Both.class); job.setReducerClass(Both.class);
                job.setOutputKeyClass(Text.class); job.setOutputValueClass(Text.class);
                FileInputFormat.addInputPaths(job, "in"); FileOutputFormat.setOutputPath(job, new Path("out"));
                JobClient.runJob(job);
            }
        }"#;
    let job = &mut watched_job(text, &[("in/a", "a")]);
    assert_eq!(shown(job, &MAP), ["a=1 from a", "~=end in Close"]);
    let expected = [
        "[a=1",
        "a=1 from a]",
        "[~=end",
        "~=end from ]",
        "[~=end in Close]",
    ];
    assert_eq!(shown(job, &REDUCE), expected);
}
