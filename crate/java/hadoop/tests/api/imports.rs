//! A wrong import is one error, at the import, which names the right one.

use java_compiler::{CompileProblem, Program, Source};
use shufflescope_java_hadoop::LIBRARY;

const SCORES: &str = include_str!("Scores.java");
const TEXT: &str = "org.apache.hadoop.io.Text";
const PATH: &str = "org.apache.hadoop.fs.Path";
const INPUT: &str = "org.apache.hadoop.mapreduce.lib.input.FileInputFormat";
const OUTPUT: &str = "org.apache.hadoop.mapreduce.lib.output.FileOutputFormat";

/// Each error, with the text that it points at.
fn errors(text: &str) -> Vec<(&str, CompileProblem)> {
    let source = Source {
        name: "Scores.java".into(),
        text: text.into(),
    };
    let program = Program::parse(&[source], LIBRARY).unwrap();
    let found = program.check_all().err().unwrap_or_default().into_iter();
    found
        .map(|it| (&text[it.at.start..it.at.end], it.problem))
        .collect()
}

fn importing(changes: &[(&str, &str)]) -> String {
    changes
        .iter()
        .fold(SCORES.into(), |text, (right, written)| {
            assert!(text.contains(&format!("import {right};")));
            text.replace(&format!("import {right};"), &format!("import {written};"))
        })
}

fn with(import: &str, statements: &str) -> String {
    format!("import {import}; class A {{ void run() throws Exception {{ {statements} }} }}")
}

fn wrong<'a>(imported: &'a str, meant: &[&str]) -> (&'a str, CompileProblem) {
    let problem = CompileProblem::WrongImport {
        imported: imported.into(),
        meant: meant.iter().map(ToString::to_string).collect(),
    };
    (imported, problem)
}

fn misspelt<'a>(imported: &'a str, meant: &str) -> (&'a str, CompileProblem) {
    let problem = CompileProblem::MisspeltImport {
        imported: imported.into(),
        meant: meant.into(),
    };
    (imported, problem)
}

#[test]
fn a_class_that_does_not_exist() {
    assert_eq!(errors(SCORES), []);
    for (right, written) in [
        (TEXT, "org.apache.hadoop.Text"),
        (TEXT, "org.apache.hadop.io.Text"),
        (TEXT, "org.apache.hadoop.IO.Text"),
        (TEXT, "org.apache.hadoop.io.text"),
        (TEXT, "org.apache.hadoop.io.Txet"),
        (TEXT, "org.apache.hadoop.mapreduce.Text"),
        (TEXT, "org.hadoop.io.Text"),
        (PATH, "org.apache.hadoop.io.Path"),
        (INPUT, "org.apache.hadoop.mapreduce.FileInputFormat"),
        (INPUT, "org.apache.hadoop.mapreduce.input.FileInputFormat"),
        (
            OUTPUT,
            "org.apache.hadoop.mapreduce.lib.input.FileOutputFormat",
        ),
        (
            "org.apache.hadoop.mapreduce.Mapper",
            "org.apache.hadoop.mapreduce.Maper",
        ),
        ("java.util.ArrayList", "java.util.Arraylist"),
        ("java.util.ArrayList", "java.utils.ArrayList"),
        ("java.util.ArrayList", "Java.util.ArrayList"),
        ("java.io.IOException", "java.lang.IOException"),
    ] {
        let text = importing(&[(right, written)]);
        assert_eq!(errors(&text), [misspelt(written, right)]);
    }
}

#[test]
fn a_typo_that_the_code_repeats_or_never_uses() {
    for statements in ["Arraylist<String> a = new Arraylist<>();", ""] {
        let text = with("java.util.Arraylist", statements);
        assert_eq!(
            errors(&text),
            [misspelt("java.util.Arraylist", "java.util.ArrayList")]
        );
    }
}

#[test]
fn a_class_of_the_users_in_another_package() {
    let text = "package school.beans; public class Mark {} package school.jobs;".to_owned()
        + &with("school.bean.Mark", "Mark a = new Mark();");
    assert_eq!(
        errors(&text),
        [misspelt("school.bean.Mark", "school.beans.Mark")]
    );
}

#[test]
fn another_class_of_the_same_name() {
    for (right, written) in [
        (TEXT, "org.w3c.dom.Text"),
        (TEXT, "javax.xml.soap.Text"),
        (
            TEXT,
            "com.sun.jersey.core.impl.provider.entity.XMLJAXBElementProvider.Text",
        ),
        (PATH, "java.nio.file.Path"),
        (TEXT, "org.jdom.Text"),
        (PATH, "javax.ws.rs.Path"),
        (INPUT, "org.apache.hadoop.mapred.lib.input.FileInputFormat"),
        (INPUT, "org.apache.hadoop.mapred.FileInputFormat"),
        (
            "org.apache.hadoop.mapreduce.Mapper",
            "org.apache.hadoop.mapred.Mapper",
        ),
        (
            "org.apache.hadoop.conf.Configuration",
            "javax.security.auth.login.Configuration",
        ),
        ("java.util.List", "java.awt.List"),
    ] {
        let text = importing(&[(right, written)]);
        assert_eq!(errors(&text), [wrong(written, &[right])]);
    }
}

#[test]
fn the_new_api_in_a_program_of_the_old_one() {
    let text = with(
        &format!("org.apache.hadoop.mapred.JobConf; import {INPUT}"),
        "FileInputFormat.addInputPaths(new JobConf(), \"in\");",
    );
    assert_eq!(
        errors(&text),
        [wrong(INPUT, &["org.apache.hadoop.mapred.FileInputFormat"])]
    );
}

#[test]
fn several_wrong_imports_and_a_typo_are_each_reported() {
    let old = "org.apache.hadoop.mapred.FileInputFormat";
    let text = importing(&[
        (PATH, "java.nio.file.Path"),
        (TEXT, "javax.xml.soap.Text"),
        (INPUT, old),
    ]);
    let text = text
        .replace("marks.add", "marks.ad")
        .replace("name.set", "name.put");
    let found = errors(&text);
    let imports = [
        wrong("java.nio.file.Path", &[PATH]),
        wrong("javax.xml.soap.Text", &[TEXT]),
        wrong(old, &[INPUT]),
    ];
    assert_eq!(found[..3], imports);
    assert_eq!(found[3..].iter().map(|it| it.0).collect::<Vec<_>>(), ["ad"]);
}

#[test]
fn a_star_of_the_wrong_package() {
    for (changes, meant) in [
        (
            &[("java.util.List", "java.utils.*")][..],
            &["java.util.*"][..],
        ),
        (
            &[(TEXT, "org.apache.hadoop.*"), (PATH, "java.io.File")],
            &["org.apache.hadoop.fs.*", "org.apache.hadoop.io.*"],
        ),
    ] {
        let expected = CompileProblem::EmptyImport {
            imported: changes[0].1.into(),
            meant: meant.iter().map(ToString::to_string).collect(),
        };
        assert_eq!(errors(&importing(changes)), [(changes[0].1, expected)]);
    }
    let text = importing(&[(PATH, "java.nio.file.*")]);
    assert_eq!(errors(&text), [wrong("java.nio.file.*", &[PATH])]);
    let text = importing(&[
        (INPUT, "org.apache.hadoop.mapred.*"),
        (OUTPUT, "java.io.File"),
    ]);
    assert_eq!(
        errors(&text),
        [wrong("org.apache.hadoop.mapred.*", &[INPUT, OUTPUT])]
    );
}

#[test]
fn a_class_that_we_lack_is_unsupported_once_at_its_import() {
    for (class, statements) in [
        ("java.net.Socket", "Socket a = new Socket(); Socket b;"),
        ("java.sql.Date", "Date a = new Date(0); Date b;"),
        (
            "java.nio.file.FileSystem",
            "FileSystem a = null; a.getSeparator();",
        ),
        (
            "org.apache.commons.configuration.Configuration",
            "Configuration a = null; a.getString(\"b\");",
        ),
        (
            "org.apache.hadoop.hbase.client.Put",
            "Put a = new Put(null);",
        ),
        (
            "org.apache.logging.log4j.Logger",
            "Logger a = null; a.info(\"b\");",
        ),
        (
            "org.apache.commons.lang3.exception.ExceptionUtils",
            "ExceptionUtils.getStackTrace(null);",
        ),
        ("org.quartz.Job", "class B implements Job {}"),
    ] {
        let expected = CompileProblem::Unsupported { what: class.into() };
        assert_eq!(errors(&with(class, statements)), [(class, expected)]);
    }
}

#[test]
fn a_superclass_that_we_lack_causes_no_other_error() {
    let class = "org.apache.hadoop.hbase.mapreduce.TableMapper";
    let text = importing(&[("org.apache.hadoop.mapreduce.Mapper", class)]);
    let text = text.replace("Mapper<LongWritable, Text,", "TableMapper<");
    let expected = CompileProblem::Unsupported { what: class.into() };
    assert_eq!(errors(&text), [(class, expected)]);
}

#[test]
fn a_namesake_that_is_used_as_itself_is_not_blamed_for_a_typo() {
    let text = with(
        "java.nio.file.*",
        "Path a = Paths.get(\"a\"); Files.exists(a); a.getFileNam();",
    );
    assert_eq!(
        errors(&text).iter().map(|it| it.0).collect::<Vec<_>>(),
        ["getFileNam"]
    );
}

#[test]
fn a_missing_import_is_reported_once_and_follows_the_api_in_use() {
    let missing = |name: &'static str, import: &str| {
        let import = Some(import.into());
        (
            name,
            CompileProblem::UnknownType {
                name: name.into(),
                import,
            },
        )
    };
    assert_eq!(
        errors(&importing(&[(TEXT, "java.io.File")])),
        [missing("Text", TEXT)]
    );
    let old = with("org.apache.hadoop.mapred.JobConf", "Mapper a; Mapper b;");
    assert_eq!(
        errors(&old),
        [missing("Mapper", "org.apache.hadoop.mapred.Mapper")]
    );
}

#[test]
fn the_date_of_sql_used_as_the_plain_one() {
    let class = "java.sql.Date";
    let parsed = "new java.text.SimpleDateFormat(\"yyyy\").parse(\"2020\")";
    for statements in ["Date a = new Date();".into(), format!("Date a = {parsed};")] {
        let text = with(class, &statements);
        assert_eq!(errors(&text), [wrong(class, &["java.util.Date"])]);
    }
    let text = with(class, &format!("Date a = new Date({parsed}.getTime());"));
    let expected = CompileProblem::Unsupported { what: class.into() };
    assert_eq!(errors(&text), [(class, expected)]);
}
