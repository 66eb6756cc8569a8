//! Which line a streaming job's output is linked to. Functions stand in for the scripts.

use std::rc::Rc;

use hadoop_io::fs::{FileSystem, MemoryFs};
use shufflescope_inspect::lineage::{Origin, Step, StepId};
use shufflescope_inspect::{Inspector, Watch};
use streaming::{Command, Exit, Options, Pipes, Shell};

use crate::invariants::{moment_points_at_its_row, terms_add_up};
use crate::{listings, rows, steps};

struct Scripts;

impl Shell for Scripts {
    fn run(&self, command: &Command, pipes: &dyn Pipes) -> Exit {
        let blocks = std::iter::repeat_with(|| pipes.read()).take_while(|it| !it.is_empty());
        let lines = blocks.flat_map(|block| streaming::lines(&block));
        let lines = lines.map(|line| String::from_utf8(line).unwrap());
        let print = |line: String| assert!(pipes.write(false, format!("{line}\n").as_bytes()));
        match &*command.words[0] {
            "words" => {
                lines.for_each(|line| line.split(' ').for_each(|it| print(format!("{it}\t1"))))
            }
            "cat" => lines.for_each(print),
            "sum" => sum(lines, |key, total| print(format!("{key}\t{total}"))),
            "sum-without-key" => sum(lines, |_, total| print(format!("n={total}"))),
            "count-all" => print(format!("all\t{}", lines.count())),
            "yes" => while pipes.write(false, &b"y\n".repeat(1000)) {},
            other => panic!("there is no script {other}"),
        }
        Exit::Exited {
            status: 0,
            unread_bytes: 0,
            is_exact: true,
        }
    }

    fn print(&self, _: &[u8]) {}

    fn folder(&self) -> String {
        "/work".into()
    }

    fn is_sandbox(&self) -> bool {
        true
    }
}

/// Like most scripts, it prints a key's total only after it has read the next key.
fn sum(lines: impl Iterator<Item = String>, print: impl Fn(&str, u32)) {
    let mut current: Option<(String, u32)> = None;
    for line in lines {
        let (key, count) = line.split_once('\t').unwrap();
        if let Some((last, total)) = current.take_if(|(last, _)| last != key) {
            print(&last, total);
        }
        current.get_or_insert((key.into(), 0)).1 += count.parse::<u32>().unwrap();
    }
    if let Some((last, total)) = current {
        print(&last, total);
    }
}

fn run(options: &str, files: &[&str], watch: Watch) -> Inspector {
    let fs = MemoryFs::default();
    for (number, text) in files.iter().enumerate() {
        fs.create(&format!("in/{number}.txt"), text.as_bytes().to_vec().into());
    }
    let words = options.split(' ').chain(["-input", "in", "-output", "out"]);
    let options = Options::parse(&words.map(String::from).collect::<Vec<_>>()).unwrap();
    let run = Inspector::run_streaming(
        options,
        None,
        Rc::new(fs),
        Rc::new(Scripts),
        &watch,
        &|_| {},
    );
    run.unwrap()
}

/// Each output's key, with the keys of the records that it is linked to.
fn links(run: &Inspector) -> Vec<(String, String)> {
    let lineage = &run.lineage;
    let key_of = |step: StepId| match lineage.step(step) {
        Step::Take { source, .. } => {
            let (record, _) = lineage.record_of(*source).unwrap();
            Some(String::from_utf8(lineage.bytes(record).0[1..].into()).unwrap())
        }
        Step::Read { start, .. } => Some(format!("@{start}")),
        _ => None,
    };
    let link = |step: &Step| {
        let Step::Output { origin, pair } = step else {
            return None;
        };
        let sources = match *origin {
            Origin::Step(step) => step..step + 1,
            Origin::Call(call) => lineage.calls[call as usize].steps.clone(),
            Origin::Nowhere => 0..0,
        };
        let keys: Vec<_> = sources.filter_map(key_of).collect();
        Some((pair.key.concat(), keys.join(" ")))
    };
    lineage.steps.iter().filter_map(link).collect()
}

fn assert_links(options: &str, expected: &[(&str, &str)]) {
    let found = links(&run(
        options,
        &["sea sun sea\nsky sun sea\n"],
        Watch::Records,
    ));
    let found: Vec<_> = found.iter().map(|(a, b)| (&**a, &**b)).collect();
    assert_eq!(found, expected, "{options}");
}

#[test]
fn a_total_is_linked_to_its_own_group_and_not_to_the_next() {
    let expected = [("sea", "sea sea sea"), ("sky", "sky"), ("sun", "sun sun")];
    assert_links("-mapper words -reducer sum", &expected);
    let expected = [("n=3", "sea sea sea"), ("n=1", "sky"), ("n=2", "sun sun")];
    assert_links("-mapper words -reducer sum-without-key", &expected);
}

#[test]
fn a_line_that_is_passed_on_is_linked_to_itself() {
    let keys = ["sea", "sea", "sea", "sky", "sun", "sun"];
    assert_links("-mapper words -reducer cat", &keys.map(|key| (key, key)));
    let expected = [("sea sun sea", "@0"), ("sky sun sea", "@12")];
    assert_links("-mapper cat -reducer NONE", &expected);
}

#[test]
fn a_result_of_the_whole_input_is_linked_to_no_single_record() {
    assert_links("-mapper words -reducer count-all", &[("all", "")]);
    assert_links("-mapper count-all -reducer NONE", &[("all", "")]);
}

#[test]
fn the_sandbox_stops_a_flood_early() {
    let flooded = run("-mapper yes -reducer NONE", &["a\n"], Watch::Nothing);
    let problem = serde_json::to_value(flooded.failure().unwrap().problem).unwrap();
    assert_eq!(problem["flood"], "outputLines");
    assert_eq!(problem["limit"], 2_000_000);
}

#[test]
fn the_views_agree_where_the_combiner_also_runs_in_the_reducer() {
    let options = "-D shufflescope.sort.buffer.bytes=320 -D mapreduce.reduce.memory.totalbytes=400 \
        -mapper words -combiner sum -reducer sum -numReduceTasks 2";
    let text = "the sea the hill the river the sky the sun and the sea\n".repeat(4);
    let files = [&*text; 9];
    let watched = &mut run(options, &files, Watch::Records);
    let mut merges = watched.run.reduces.iter().flat_map(|it| &it.log.merges);
    assert!(merges.any(|pass| pass.combined));

    let unwatched = run(options, &files, Watch::Nothing);
    let bytes = |run: &Inspector| Vec::from_iter(run.run.outputs.iter().map(|(_, it)| it.to_vec()));
    assert_eq!(bytes(watched), bytes(&unwatched));
    assert_eq!(watched.run.counters, unwatched.run.counters);

    for (key, sources) in links(watched) {
        assert!(sources.split(' ').all(|source| source == key), "{key}");
    }
    for listing in listings(watched) {
        rows(watched, &listing);
    }
    for step in steps(watched) {
        moment_points_at_its_row(watched, step);
    }
    terms_add_up(watched);
}
