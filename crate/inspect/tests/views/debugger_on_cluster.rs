//! Stepping through `Marks.java` on the cluster, where a task can have several attempts.

use std::rc::Rc;

use serde_json::{Value, json};
use shuffle::task::TaskId;
use shufflescope_inspect::debugger::{CallTrace, Seek};
use shufflescope_inspect::lineage::Step;
use shufflescope_inspect::program::{Host, ProgramRun};

use crate::Case;
use crate::debugger::{Session, shown};
use crate::java::Silent;
use crate::printing::MARKS;

/// Each call of `map` or `reduce` notes its attempt in a static field, and counts itself in another.
fn session(cluster: Value, in_map: &str) -> Session {
    let note = "attempt = context.getTaskAttemptID().getId(); calls++;";
    let source = MARKS
        .replace("class Marks {", "class Marks { static int attempt, calls;")
        .replace("lines++;", &format!("{note}\n{in_map}"))
        .replace("int best = 0;", &format!("int best = 0; {note}"));
    let mut session = Session::new(&source, "", &[]);
    let files = [("in/a", "ada 1\nbo 2\ncy 3\n"), ("in/b", "di 4\n")];
    session.debugger.files = Rc::new(Case::new(json!({}), &files).fs());
    session.debugger.launch.cluster = Some(serde_json::from_value(cluster).unwrap());
    session
}

fn with_retries() -> Value {
    let first = json!([{ "task": 0, "attempt": 0, "percent": 80 }]);
    json!({ "failedMaps": first, "failedReduces": first })
}

/// The task, and the statics at one stop.
fn place((trace, at): (CallTrace, usize)) -> (TaskId, String) {
    let statics = shown(&trace.stops[at].variables.statics);
    (trace.task.unwrap().1, statics.replace("Marks.", ""))
}

fn at(task: TaskId, attempt: u32, calls: u32) -> (TaskId, String) {
    (task, format!("attempt={attempt} calls={calls}"))
}

#[test]
fn a_step_is_found_in_the_attempt_that_was_recorded() {
    let session = session(with_retries(), "");
    let debugger = &session.debugger;
    let host = Host {
        files: debugger.files.clone(),
        disk: None,
        console: Box::new(Silent),
        watch: debugger.watch.clone(),
        on_progress: Box::new(|_| {}),
        release: None,
    };
    let run = ProgramRun::of(debugger.program, debugger.launch.clone(), host);
    let lineage = &run.inspectors[0].as_ref().unwrap().lineage;
    let open = |step| place(session.open(Seek::Step { job: 0, step }));

    let (retried, other, reducer) = (TaskId::Map(0), TaskId::Map(1), TaskId::Reduce(0));
    for (task, attempt, count) in [(retried, 1, 3), (other, 0, 1), (reducer, 1, 4)] {
        let steps = lineage.task(task).unwrap().steps.clone();
        let writes =
            steps.filter(|&it| matches!(lineage.step(it), Step::Emit { .. } | Step::Output { .. }));
        let expected = (1..=count).map(|calls| at(task, attempt, calls));
        assert_eq!(Vec::from_iter(writes.map(open)), Vec::from_iter(expected));
    }
    let second_line = lineage.task(retried).unwrap().lines.step_of(1).unwrap();
    assert_eq!(open(second_line), at(retried, 1, 1));
}

#[test]
fn a_breakpoint_stops_in_every_attempt() {
    let exit = r#"if (attempt == 0 && line.toString().startsWith("bo")) System.exit(1);"#;
    let session = session(json!({}), exit);
    let seek = |tick| session.at_line("String[] cells", tick);
    let hits = std::iter::successors(session.find(seek(0)), |it| session.find(seek(it.tick)));
    let mut hits = Vec::from_iter(hits.map(|it| place(session.open(seek(it.tick - 1)))));
    hits.retain(|(task, _)| *task == TaskId::Map(0));
    let expected = [(0, 1), (1, 1), (1, 2), (1, 3)];
    assert_eq!(
        hits,
        expected.map(|(attempt, calls)| at(TaskId::Map(0), attempt, calls))
    );
}

#[test]
fn the_failure_is_the_one_that_failed_the_job() {
    let once = r#"if (attempt == 0 && line.toString().startsWith("ada")) parse("once");"#;
    let always = r#"if (line.toString().startsWith("di")) parse("always");"#;
    let failing = session(json!({}), &format!("{once} {always}"));
    assert_eq!(place(failing.open(Seek::Failure)), at(TaskId::Map(1), 3, 1));

    assert_eq!(session(json!({}), once).find(Seek::Failure), None);
    assert_eq!(session(with_retries(), "").find(Seek::Failure), None);
}
