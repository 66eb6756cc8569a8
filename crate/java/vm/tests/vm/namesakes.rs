//! A repository whose modules have classes of the same name.

use java_compiler::{Program, Source};
use shufflescope_java_vm::Options;

use crate::LIBRARY;
use crate::support::Printed;

const PRINTS_ROW: &str =
    "class Driver { public static void main(String[] args) { System.out.print(Row.NAME); } }";

fn row(name: &str) -> String {
    format!("class Row {{ static String NAME = \"{name}\"; }}")
}

fn parse(files: &[(&str, &str)]) -> Program {
    let source = |&(name, text): &(&str, &str)| Source {
        name: name.into(),
        text: text.into(),
    };
    Program::parse(&files.iter().map(source).collect::<Vec<_>>(), LIBRARY).unwrap()
}

/// What a driver prints, or else its first error.
fn result(program: Program, main: &str) -> String {
    if let Err(problems) = program.check(main) {
        return problems[0].to_string();
    }
    let (_, printed) = crate::run_checked(program, main, Options::default(), Printed::default());
    String::from_utf8(printed).unwrap()
}

#[test]
fn each_driver_has_its_own_name_and_its_own_module() {
    let program = parse(&[
        ("course/week1/src/Driver.java", PRINTS_ROW),
        ("course/week1/src/Row.java", &row("first")),
        ("course/week2/src/Driver.java", PRINTS_ROW),
        ("course/week2/src/rows/Row.java", &row("second")),
        ("course/week2/src/Spare.java", "class Spare {}"),
        ("course/exam/src/Driver.java", PRINTS_ROW),
        ("course/Shared.java", "class Shared {}"),
    ]);
    let mains = ["Driver@week1", "Driver@week2", "Driver@exam"];
    assert_eq!(program.main_classes(), mains);
    let expected = [
        "first",
        "second",
        "course/week2/src/rows/Row.java:1: Row is already defined",
    ];
    assert_eq!(mains.map(|main| result(program.afresh(), main)), expected);

    let files = program.class_files("Driver@week1");
    let names: Vec<_> = files.iter().map(|file| &file.name).collect();
    assert_eq!(names, ["Driver.java", "Row.java", "Shared.java"]);
    assert!(files[1].text.contains("first"));
}

#[test]
fn a_duplicate_matters_only_if_it_is_named_and_differs() {
    let (one, two) = (row("one"), row("two"));
    let silent = PRINTS_ROW.replace("Row.NAME", "0");
    for (driver, other, expected) in [
        (&*silent, &two, "0"),
        (PRINTS_ROW, &one, "one"),
        (PRINTS_ROW, &two, "b/Row.java:1: Row is already defined"),
    ] {
        let program = parse(&[
            ("Driver.java", driver),
            ("a/Row.java", &one),
            ("b/Row.java", other),
        ]);
        assert_eq!(result(program, "Driver"), expected);
    }
}

#[test]
fn a_driver_that_is_pasted_twice_is_listed_once_and_refused() {
    let program = parse(&[("A.java", &format!("{PRINTS_ROW}\n{PRINTS_ROW}{}", row("")))]);
    assert_eq!(program.main_classes(), ["Driver"]);
    assert_eq!(
        result(program, "Driver"),
        "A.java:2: Driver is already defined"
    );
}
