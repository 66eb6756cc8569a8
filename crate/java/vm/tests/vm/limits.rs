//! A program that would never end is stopped, whatever it catches, and at a line of its own.

use java_compiler::Source;
use shufflescope_java_vm::{Budget, Ending, Halt, Limit, Options, TimeLimits};

use crate::support::Printed;

fn within(idle_seconds: Option<f64>, total_seconds: Option<f64>) -> Options {
    let time_limits = TimeLimits {
        idle_seconds,
        total_seconds,
    };
    Options {
        time_limits,
        ..Options::default()
    }
}

fn ending(statements: &str) -> Ending {
    ending_with(statements, within(Some(0.2), None), Printed::default())
}

fn ending_with(statements: &str, options: Options, console: Printed) -> Ending {
    let text = format!(
        "import java.util.*; class A {{ A next; static int deep(int n) {{ return deep(n + 1); }}
         public String toString() {{ return \"\" + List.of(this); }} public static void main(String[] args) {{
         {statements} }} }}"
    );
    crate::run_with(
        &Source {
            name: "A.java".into(),
            text,
        },
        options,
        console,
    )
    .unwrap()
    .0
}

fn limit(statements: &str) -> Limit {
    match ending(&format!(
        "while (true) try {{ {statements} }} catch (Throwable ignored) {{}} finally {{ continue; }}"
    )) {
        Ending::Halt {
            halt: Halt::Limit(limit),
            at: Some(at),
        } if at.line == 3 => limit,
        other => panic!("{statements}: {other:?}"),
    }
}

#[test]
fn endless_loops() {
    assert_eq!(limit(""), Limit::Idle);
    assert_eq!(limit("throw new Error();"), Limit::Idle);
    // Each of these would take hours, if it counted only for its turns.
    assert_eq!(
        limit("String text = \"\"; while (true) text += \"some more text\";"),
        Limit::Idle
    );
    assert_eq!(limit("Thread.sleep(1000);"), Limit::Idle);
}

/// The limit that stops a loop of 100,000 turns, which passes seven checkpoints.
fn limit_of_loop(options: Options, millis_per_checkpoint: f64) -> Option<Limit> {
    let console = Printed::ticking(millis_per_checkpoint);
    match ending_with("for (int i = 0; i < 100000; i++) {}", options, console) {
        Ending::Exit { status: 0 } => None,
        Ending::Halt {
            halt: Halt::Limit(limit),
            ..
        } => Some(limit),
        other => panic!("{other:?}"),
    }
}

#[test]
fn time_stops_a_loop_only_where_it_is_limited() {
    assert_eq!(limit_of_loop(within(None, None), 1e9), None);
    assert_eq!(limit_of_loop(within(Some(10.0), Some(10.0)), 1e3), None);
    assert_eq!(
        limit_of_loop(within(Some(3.0), None), 1e3),
        Some(Limit::Idle)
    );
    assert_eq!(
        limit_of_loop(within(None, Some(3.0)), 1e3),
        Some(Limit::Time)
    );
}

#[test]
fn the_time_that_a_computer_sleeps_is_not_idle_time() {
    let an_hour = 3.6e6;
    assert_eq!(limit_of_loop(within(Some(30.0), None), an_hour), None);
}

#[test]
fn a_budget_counts_steps_and_not_time() {
    let with_budget = |steps| Options {
        budget: Some(Budget {
            steps,
            heap_bytes: 1 << 20,
        }),
        ..Options::default()
    };
    assert_eq!(limit_of_loop(with_budget(99_990), 0.0), Some(Limit::Steps));
    assert_eq!(limit_of_loop(with_budget(100_010), 1e9), None);
}

#[test]
fn endless_allocation() {
    assert_eq!(
        limit("long[] all = new long[Integer.MAX_VALUE];"),
        Limit::Memory
    );
    assert_eq!(
        limit("byte[][] all = new byte[100000][1 << 24];"),
        Limit::Memory
    );
    assert_eq!(limit("\"xx\".repeat(1 << 30);"), Limit::Memory);
    assert_eq!(
        limit("List<byte[]> all = new ArrayList<>(); while (true) all.add(new byte[1 << 24]);"),
        Limit::Memory
    );
}

#[test]
fn endless_printing() {
    assert_eq!(
        limit("System.err.write(new byte[1 << 24], 0, 1 << 24);"),
        Limit::Printing
    );
    let a_lot = "byte[] all = new byte[1 << 24]; for (int i = 0; i < 20; i++) System.err.write(all, 0, all.length);";
    let unguarded = ending_with(a_lot, Options::default(), Printed::default());
    assert!(matches!(unguarded, Ending::Exit { status: 0 }));
}

#[test]
fn endless_backtracking() {
    let search = r#""a".repeat(60).matches("(a+)+\\1b");"#;
    let stopped_by = |options| match ending_with(search, options, Printed::ticking(2.0)) {
        Ending::Halt {
            halt: Halt::Limit(limit),
            at: Some(at),
        } if at.line == 3 => limit,
        other => panic!("{other:?}"),
    };
    assert_eq!(stopped_by(within(Some(0.06), None)), Limit::Searching);
    assert_eq!(stopped_by(within(None, Some(0.01))), Limit::Time);
    // Each turn leaves a choice open, and there is room for only so many.
    assert_eq!(
        limit("\"a\".repeat(1 << 22).matches(\"(a|b)*\");"),
        Limit::Backtracking
    );
}

#[test]
fn endless_recursion() {
    for statements in ["deep(0);", "new A().toString();"] {
        let Ending::Uncaught { exception } = ending(statements) else {
            panic!("{statements}")
        };
        assert_eq!(exception.class, "java.lang.StackOverflowError");
    }
}

#[test]
fn a_long_chain_is_freed_without_recursion() {
    let statements = "A head = null; for (int i = 0; i < 500000; i++) { A node = new A(); node.next = head; head = node; }";
    assert!(matches!(ending(statements), Ending::Exit { status: 0 }));
}

#[test]
fn a_trace_has_the_users_lines() {
    let Ending::Uncaught { exception } =
        ending("new ArrayList<>(List.of(1)).forEach(n ->\nInteger.parseInt(\"x\"));")
    else {
        panic!()
    };
    let expected = "java.lang.NumberFormatException: For input string: \"x\"\n\tat A$$Lambda.lambda$main(A.java:4)\n\tat A.main(A.java:3)\n";
    assert_eq!(exception.to_string(), expected);
}

/// Each loop makes about 100 MB of objects in cycles, or of numbers that Rust holds.
#[test]
fn garbage_does_not_count_as_memory() {
    let options = Options {
        budget: Some(Budget {
            steps: u32::MAX,
            heap_bytes: 8 << 20,
        }),
        ..Options::default()
    };
    for making in [
        "Object[] a = new Object[4000], b = { a }; a[0] = b;",
        "Object a = java.math.BigInteger.ONE.shiftLeft(250000);",
    ] {
        let ending = |keeping| {
            let program = format!(
                "List<Object> kept = new ArrayList<>();
                 for (int i = 0; i < 3000; i++) {{ {making} {keeping} }}"
            );
            ending_with(&program, options, Printed::default())
        };
        assert!(matches!(ending(""), Ending::Exit { status: 0 }), "{making}");
        let is_full = matches!(
            ending("kept.add(a);"),
            Ending::Halt {
                halt: Halt::Limit(Limit::Memory),
                ..
            }
        );
        assert!(is_full, "{making}");
    }
}
