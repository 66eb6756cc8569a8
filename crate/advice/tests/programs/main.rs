//! Each test puts one mistake into a correct program. The advice must name the mistake and its
//! line, and the fix must remove it.

mod case;
mod causes;
mod closing;
mod comparisons;
mod copies;
mod divisions;
mod fixes;
mod folds;
mod full_width;
mod inputs;
mod mistakes;
mod on_cluster;
mod settings;
mod splits;
mod state;
mod statics;
mod sums;

use std::rc::Rc;

use hadoop_io::fs::{FileSystem, MemoryFs};
use inspect::Watch;
use inspect::program::{Host, ProgramRun};
use java_compiler::{Program, Source};
use java_hadoop::{Launch, Override};
use java_lint::{Edit, Pitfall};
use java_vm::{Console, Stream};
use shufflescope_advice::ProgramReview;

const SOUND: &str = include_str!("Scores.java");
const ROWS: &str = "ann,1,70\nbob,1,200\nann,1,90\ncy,2,200\nbob,1,60\ndi,2,5\ncy,2,7\nann,1,20\n";

const NO_COMBINER: (&str, &str) = ("job.setCombinerClass(Total.class);", "");
const LOOP: &str = "for (IntWritable score : scores) { total += score.get(); }";
const REDUCERS: &str = "job.setNumReduceTasks(2);";

struct Silence;

impl Console for Silence {
    fn write(&self, _: Stream, _: &[u8]) {}

    fn now_millis(&self) -> f64 {
        1.8e12
    }
}

fn spoilt(changes: &[(&str, &str)]) -> String {
    changes
        .iter()
        .fold(SOUND.into(), |text: String, (old, new)| {
            assert!(text.contains(old), "{old}");
            text.replace(old, new)
        })
}

/// `None` for the run of a program that does not compile.
fn review(text: &str, rows: &[u8]) -> (Vec<Pitfall>, Option<ProgramRun>) {
    review_launched(text, rows, Vec::new())
}

fn review_launched(
    text: &str,
    rows: &[u8],
    overrides: Vec<Override>,
) -> (Vec<Pitfall>, Option<ProgramRun>) {
    let launch = Launch {
        overrides,
        ..Launch::default()
    };
    review_over("Scores", text, &[("in/rows.csv", rows)], launch)
}

fn review_over(
    main: &str,
    text: &str,
    inputs: &[(&str, &[u8])],
    launch: Launch,
) -> (Vec<Pitfall>, Option<ProgramRun>) {
    let sources = vec![Source {
        name: format!("{main}.java"),
        text: text.into(),
    }];
    let program = Program::parse(&sources, java_hadoop::LIBRARY).unwrap();
    if let Err(problems) = program.check(main) {
        assert!(!java_lint::pitfalls(program).is_empty(), "{problems:?}");
        return (java_lint::pitfalls(program), None);
    }
    let files = Rc::new(MemoryFs::default());
    for (path, bytes) in inputs {
        files.create(path, bytes.to_vec().into());
    }
    let launch = Launch {
        main: main.into(),
        ..launch
    };
    let host = Host {
        files,
        disk: None,
        console: Box::new(Silence),
        watch: Watch::Records,
        on_progress: Box::new(|_| {}),
        release: None,
    };
    let (run, review) = ProgramReview::run(sources, program, launch, host);
    (review.finish(), Some(run))
}

fn code(found: &impl serde::Serialize) -> String {
    serde_json::to_value(found).unwrap()["code"]
        .as_str()
        .unwrap()
        .into()
}

#[track_caller]
fn silent(changes: &[(&str, &str)]) {
    assert_eq!(review(&spoilt(changes), ROWS.as_bytes()).0, []);
}

/// `line` is a part of the line that the advice must name. Returns the fixed source, if there is a
/// fix.
#[track_caller]
fn draws_on(rows: &str, changes: &[(&str, &str)], expected: &str, line: &str) -> Option<String> {
    let text = spoilt(changes);
    let (found, _) = review(&text, rows.as_bytes());
    assert_eq!(
        found
            .iter()
            .map(|found| code(&found.mistake))
            .collect::<Vec<_>>(),
        [expected],
        "{found:?}"
    );
    let blamed = text.lines().nth(found[0].at.line - 1).unwrap();
    assert!(blamed.contains(line), "{blamed}");
    found[0]
        .fix
        .as_ref()
        .map(|Edit { at, text: new }| format!("{}{new}{}", &text[..at.start], &text[at.end..]))
}

#[track_caller]
fn draws(changes: &[(&str, &str)], expected: &str, line: &str) -> Option<String> {
    draws_on(ROWS, changes, expected, line)
}

#[track_caller]
fn is_cured(changes: &[(&str, &str)], expected: &str, line: &str) {
    let fixed = draws(changes, expected, line).expect("a fix");
    let (found, run) = review(&fixed, ROWS.as_bytes());
    assert_eq!(found, [], "{fixed}");
    assert!(run.unwrap().report.jobs[0].failure.is_none());
}
