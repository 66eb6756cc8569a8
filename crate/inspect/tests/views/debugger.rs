//! Stepping through `Marks.java`. Its lines are named by their text.

use std::rc::Rc;

use java_compiler::Program;
use java_hadoop::{Launch, Named};
use shufflescope_inspect::debugger::{CallStop, CallTrace, Debugger, Effect, Line, Place, Seek};
use shufflescope_inspect::{Listing, Watch};

use crate::java::Silent;
use crate::printing::{INPUT, MARKS, files, marks, sources};
use crate::{rows, steps, text};

pub struct Session {
    pub debugger: Debugger,
    source: String,
}

impl Session {
    pub fn new(source: &str, input: &str, args: &[&str]) -> Self {
        let program = Program::parse(&sources(source), java_hadoop::LIBRARY).unwrap();
        program.check("Marks").unwrap();
        let debugger = Debugger {
            program,
            launch: Launch {
                main: "Marks".into(),
                args: args.iter().map(|arg| arg.to_string()).collect(),
                ..Launch::default()
            },
            files: Rc::new(files(input)),
            watch: Watch::Records,
        };
        let source = source.into();
        Self { debugger, source }
    }

    pub fn find(&self, seek: Seek) -> Option<Place> {
        self.debugger.find(seek, Box::new(Silent))
    }

    /// The call, and the position of the wanted stop in it.
    pub fn open(&self, seek: Seek) -> (CallTrace, usize) {
        let place = self.find(seek).unwrap();
        let trace = self.debugger.record(place, Box::new(Silent)).unwrap();
        let at = trace
            .stops
            .iter()
            .position(|stop| stop.place == place)
            .unwrap();
        (trace, at)
    }

    fn line_of(&self, stop: &CallStop) -> &str {
        self.source.lines().nth(stop.at.line - 1).unwrap().trim()
    }

    pub fn at_line(&self, text: &str, tick: u64) -> Seek {
        let line = 1 + self
            .source
            .lines()
            .position(|line| line.contains(text))
            .unwrap();
        let file = "Marks.java".into();
        breakpoint(vec![Line { file, line }], None, tick)
    }

    /// Every hit, going forwards. Going backwards must give the same ones.
    fn hits(&self, seek: impl Fn(u64) -> Seek) -> Vec<String> {
        let first = self.find(seek(0));
        let places: Vec<_> = std::iter::successors(first, |it| self.find(seek(it.tick))).collect();
        for (earlier, later) in places.iter().zip(&places[1..]) {
            let mut back = seek(later.tick);
            if let Seek::Breakpoint { backward, .. } = &mut back {
                *backward = true;
            }
            assert_eq!(self.find(back), Some(*earlier));
        }
        let describe = |place: &Place| {
            let (trace, at) = self.open(seek(place.tick - 1));
            let start: String = self.line_of(&trace.stops[at]).chars().take(13).collect();
            format!("{} {start}", trace.method)
        };
        places.iter().map(describe).collect()
    }
}

fn breakpoint(lines: Vec<Line>, key: Option<&str>, tick: u64) -> Seek {
    Seek::Breakpoint {
        lines,
        key: key.map(String::from),
        tick,
        backward: false,
    }
}

/// An object that was shown before is only its number.
pub fn shown(variables: &[Named]) -> String {
    let show = |Named { name, datum }: &Named| match (&datum.text, datum.object) {
        (_, Some(number)) if datum.is_repeat => format!("{name}=#{number}"),
        (Some(text), _) => format!("{name}={text}"),
        (None, None) => format!("{name}={}", datum.class.as_deref().unwrap_or_default()),
        (None, Some(_)) => format!("{name}=[{}]", shown(&datum.parts)),
    };
    variables.iter().map(show).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_call_of_map_is_stepped_line_by_line() {
    let session = Session::new(MARKS, INPUT, &[]);
    let (trace, at) = session.open(breakpoint(Vec::new(), Some("ada"), 0));
    let lines: Vec<_> = trace
        .stops
        .iter()
        .map(|stop| &session.line_of(stop)[..1])
        .collect();
    // The heading, five statements, the write, `parse` with its statement, and the closing brace.
    assert_eq!(lines, ["p", "l", "S", "S", "S", "i", "c", "i", "r", "}"]);
    assert_eq!(trace.stops[8].methods, ["Split.map", "Split.parse"]);
    assert_eq!(shown(&trace.stops[8].variables.locals), r#"cell="5""#);
    assert_eq!(shown(&trace.stops[1].variables.fields), "lines=2");
    assert_eq!(shown(&trace.stops[2].variables.fields), "lines=3");
    assert_eq!(
        shown(&trace.stops[9].variables.locals),
        r#"offset=12 line="ada 5" context=Context cells=[0="ada" 1="5"]"#
    );
    assert_eq!(trace.reused.len(), 2);

    // The pair is written by the statement of `map`, after `parse` has returned.
    assert_eq!(at, 6);
    assert!(matches!(&trace.stops[8].effects[..], [Effect::Wrote { pair }] if pair.value == ["5"]));
    assert!(
        matches!(&trace.stops[3].effects[..], [Effect::Printed { text, .. }] if text == "cells: ")
    );
}

#[test]
fn a_reused_value_is_one_object() {
    let session = Session::new(MARKS, "mei 7\nmei 7\nmei 7\n", &[]);
    let (trace, at) = session.open(session.at_line("\" has \"", 0));
    let mark = trace
        .stops
        .iter()
        .flat_map(|stop| &stop.variables.locals)
        .find(|it| it.name == "mark");
    let number = mark.unwrap().datum.object.unwrap();
    assert_eq!(
        shown(&trace.stops[at].variables.locals),
        format!(
            r#"name="mei" marks=Iterable context=Context kept=[0=7 1=#{number} 2=#{number}] best=7"#
        )
    );
    let turns = trace
        .stops
        .iter()
        .filter(|stop| session.line_of(stop).starts_with("for"));
    assert_eq!(turns.count(), 4);
}

#[test]
fn every_record_leads_to_its_write_and_to_its_call() {
    let session = Session::new(MARKS, INPUT, &["combine"]);
    let job = &mut marks(&["combine"], Watch::Records);
    let mut writers = Vec::new();
    for step in steps(job) {
        let moment = job.moment(step).unwrap().unwrap();
        if moment.write == Some(step) {
            let (trace, at) = session.open(Seek::Step { job: 0, step });
            assert!(
                session
                    .line_of(&trace.stops[at])
                    .starts_with("context.write")
            );
            let wrote = Effect::Wrote {
                pair: moment.pair.unwrap(),
            };
            assert!(
                trace.stops[at..]
                    .iter()
                    .any(|stop| stop.effects.contains(&wrote))
            );
            writers.push((trace.method, trace.is_combiner));
        }
    }
    writers.dedup();
    let [map, reduce] = ["Split.map", "Best.reduce"].map(String::from);
    assert_eq!(
        writers,
        [(map, false), (reduce.clone(), true), (reduce, false)]
    );

    let file = "in/a".into();
    for line in rows(job, &Listing::Input { file }) {
        let step = line.step.unwrap();
        let (trace, at) = session.open(Seek::Step { job: 0, step });
        let given = format!("line={:?}", text(&line).trim_end());
        assert_eq!(
            (at, shown(&trace.stops[0].variables.locals[1..2])),
            (0, given)
        );
    }
}

#[test]
fn breakpoints_are_lines_or_a_key() {
    let session = Session::new(MARKS, INPUT, &[]);
    assert_eq!(
        session.hits(|tick| session.at_line("kept.add", tick)),
        ["Best.reduce kept.add(mark"; 3]
    );
    assert_eq!(
        session.hits(|tick| session.at_line("Job.getInstance", tick)),
        ["Marks.main Job job = Job"]
    );
    assert_eq!(
        session.hits(|tick| breakpoint(Vec::new(), Some("ada"), tick)),
        [
            "Split.map context.write",
            "Best.reduce protected voi",
            "Best.reduce context.write"
        ]
    );
    let starts = session.hits(|tick| breakpoint(Vec::new(), None, tick));
    let methods: Vec<_> = starts
        .iter()
        .filter_map(|it| it.split(['.', ' ']).nth(1))
        .collect();
    assert_eq!(
        methods,
        ["map", "map", "map", "map", "cleanup", "reduce", "reduce"]
    );
}

#[test]
fn a_failure_is_found_where_it_was_thrown() {
    let session = Session::new(MARKS, "mei 7\nada five\n", &[]);
    let (trace, at) = session.open(Seek::Failure);
    assert_eq!(
        session.line_of(&trace.stops[at]),
        "return Integer.parseInt(cell);"
    );
    let text = r#"java.lang.NumberFormatException: For input string: "five""#.into();
    assert_eq!(trace.stops[at].effects, [Effect::Threw { text }]);
    assert_eq!(Session::new(MARKS, INPUT, &[]).find(Seek::Failure), None);
}

#[test]
fn an_endless_call_is_recorded_a_piece_at_a_time() {
    let source = MARKS.replace(
        "lines++;",
        "int late;\nwhile (lines >= 0) {\nlines = 1 + lines % 9;\n}",
    );
    let session = Session::new(&source, INPUT, &[]);
    let (trace, _) = session.open(breakpoint(Vec::new(), None, 0));
    let last = trace.stops.last().unwrap();
    assert!(trace.has_more && !shown(&last.variables.locals).contains("late"));
    let later = session
        .debugger
        .record(last.place, Box::new(Silent))
        .unwrap();
    assert_eq!(later.start, trace.start);
    assert!(
        later.stops[0].place.stop > 0 && later.stops.last().unwrap().place.stop > last.place.stop
    );
}

#[test]
fn neither_a_finally_block_nor_a_helper_takes_the_blame() {
    for (body, blamed) in [
        (
            "try {\nreturn Integer.parseInt(cell);\n} finally {\nlines++;\n}",
            1,
        ),
        (
            "return Integer.parseInt(same(cell));\n}\nString same(String it) {\nreturn it;",
            0,
        ),
        (
            "try {\nreturn Integer.parseInt(cell);\n} catch (Exception e) {\nthrow new IllegalStateException(e);\n}",
            3,
        ),
    ] {
        let source = MARKS.replace("return Integer.parseInt(cell);", body);
        let session = Session::new(&source, "ada five\n", &[]);
        let (trace, at) = session.open(Seek::Failure);
        let stop = &trace.stops[at];
        assert_eq!(Some(session.line_of(stop)), body.lines().nth(blamed));
        assert!(matches!(stop.effects[..], [Effect::Threw { .. }]), "{body}");
    }
}
