//! Programs that do not compile.

use java_compiler::{CompileProblem, Program, Source};

use crate::{LIBRARY, support};

pub fn problems(text: &str) -> Vec<(usize, CompileProblem)> {
    let found = crate::compile(&Source {
        name: "A.java".into(),
        text: text.into(),
    })
    .err()
    .unwrap_or_default();
    found
        .into_iter()
        .map(|found| (found.at.line, found.problem))
        .collect()
}

fn in_main(statements: &str) -> Vec<(usize, CompileProblem)> {
    problems(&format!(
        "import java.util.*; class A {{ public static void main(String[] args) throws Exception {{\n{statements} }} }}"
    ))
}

pub fn unsupported(line: usize, what: &str) -> Vec<(usize, CompileProblem)> {
    vec![(line, CompileProblem::Unsupported { what: what.into() })]
}

#[test]
fn errors_are_on_the_lines_where_javac_found_them() {
    for source in support::sources("refused") {
        let recorded = std::fs::read_to_string(source.name.replace(".java", ".errors")).unwrap();
        let mut expected: Vec<usize> = recorded
            .lines()
            .map(|line| line.split(':').next().unwrap().parse().unwrap())
            .collect();
        let found = problems(&source.text);
        let mut lines: Vec<_> = found.iter().map(|(line, _)| *line).collect();
        expected.dedup();
        lines.dedup();
        assert_eq!(lines, expected, "{}: {found:?}", source.name);
        assert!(
            !found
                .iter()
                .any(|(_, problem)| matches!(problem, CompileProblem::Unsupported { .. })),
            "{found:#?}"
        );
    }
}

#[test]
fn what_we_lack_is_named_and_is_not_called_a_mistake() {
    assert_eq!(
        in_main("new java.net.Socket();"),
        unsupported(2, "java.net.Socket")
    );
    assert_eq!(
        in_main("ServiceLoader.Provider p;"),
        unsupported(2, "java.util.ServiceLoader")
    );
    assert_eq!(
        in_main("Object o = 1; switch (o) { case Integer i -> {} default -> {} }"),
        unsupported(2, "Java 21's patterns in a switch")
    );
    assert_eq!(
        in_main("record P(int x) {} Object o = 1; boolean is = o instanceof P(int x);"),
        unsupported(2, "Java 21's record patterns")
    );
    assert_eq!(in_main("new Timer();"), unsupported(2, "java.util.Timer"));
    assert_eq!(
        in_main("Runtime.getRuntime().exec(\"ls\");"),
        unsupported(2, "java.lang.Runtime.exec(String)")
    );
    assert_eq!(
        in_main("A.class.getDeclaredFields();"),
        unsupported(2, "java.lang.Class.getDeclaredFields()")
    );
    let main = "public static void main(String[] args)";
    assert_eq!(
        problems(&format!(
            "import com.other.Json; class A {{ {main} {{\nJson.parse(); }} }}"
        )),
        unsupported(1, "com.other.Json")
    );
}

#[test]
fn what_we_lack_is_told_from_a_mistake_in_any_package() {
    for (package, import, is_lacking) in [
        ("org.apache.examples", "org.apache.avro.Schema", true),
        (
            "org.apache.commons.mine",
            "org.apache.commons.csv.Schema",
            true,
        ),
        ("com.google.mine", "com.google.gson.Schema", true),
        (
            "org.apache.examples",
            "org.apache.examples.util.Schema",
            false,
        ),
        ("com.school.jobs", "com.school.beans.Schema", false),
        ("jobs", "jobs.Schema", false),
    ] {
        let found = problems(&format!(
            "package {package}; import {import};
             class A {{ public static void main(String[] args) {{ Schema schema; }} }}"
        ));
        assert_eq!(found.len(), 1);
        assert_eq!(found == unsupported(1, import), is_lacking, "{import}");
    }
    let main = "public static void main(String[] args)";
    for (start, statement, what) in [
        (
            "package java.util; class A",
            "Timer timer;",
            "java.util.Timer",
        ),
        (
            "class A extends Thread",
            "State state;",
            "java.lang.Thread.State",
        ),
        (
            "import static com.other.Keys.ID; class A",
            "ID.length();",
            "com.other.Keys",
        ),
    ] {
        let found = problems(&format!("{start} {{ {main} {{ {statement} }} }}"));
        assert_eq!(found, unsupported(1, what));
    }
}

#[test]
fn unused_imports_and_unused_classes_do_not_matter() {
    assert_eq!(
        problems(
            "import com.other.*; import a.B; class A { public static void main(String[] a) {} } class C { D d; }"
        ),
        []
    );
}

#[test]
fn a_module_declaration_is_passed_over() {
    let source = |name: &str| Source {
        name: name.into(),
        text: "module a.b { requires c; }".into(),
    };
    assert!(Program::parse(&[source("src/module-info.java")], LIBRARY).is_ok());
    assert!(Program::parse(&[source("src/A.java")], LIBRARY).is_err());
}

#[test]
fn a_package_may_have_annotations() {
    assert_eq!(
        problems("@Deprecated(since = \"2\") package a; import b.C;"),
        []
    );
}

#[test]
fn deep_nesting_is_refused() {
    for nest in [
        "(",
        "-",
        "new int[]{",
        "a -> ",
        "a.b(",
        "a ? b : ",
        "(A) ",
        "a = ",
        "new A() { Object o = ",
    ] {
        assert_eq!(
            in_main(&format!(
                "Object o = {}",
                nest.repeat(100_000).replace("--", "- -")
            )),
            [(2, CompileProblem::TooComplex)],
            "{nest}"
        );
    }
}

#[test]
fn a_missing_import_is_suggested() {
    let expected = CompileProblem::UnknownType {
        name: "File".into(),
        import: Some("java.io.File".into()),
    };
    assert_eq!(in_main("File word;"), [(2, expected)]);
}
