//! Completion in half-typed code. A `|` marks the cursor.

use java_compiler::{Insertion, Program, Source, Suggestion, SuggestionKind, complete};
use shufflescope_java_hadoop::LIBRARY;

const SCORES: &str = include_str!("Scores.java");
const WRITE: &str = "write(Text key, IntWritable value): void";

fn source(name: &str, text: &str) -> Source {
    Source {
        name: name.into(),
        text: text.into(),
    }
}

/// The most relevant come first.
fn suggest_among(text: &str, others: &[Source]) -> Vec<Suggestion> {
    let (before, after) = text.split_once('|').unwrap();
    let sources = [others, &[source("A.java", &[before, after].concat())]].concat();
    let mut found = complete(
        &sources,
        others.len(),
        before.encode_utf16().count(),
        LIBRARY,
    );
    found.sort_by_key(|it| -it.relevance);
    found
}

fn suggest(text: &str) -> Vec<Suggestion> {
    suggest_among(text, &[])
}

/// The correct program, with something typed at one of its comments.
fn typing(place: &str, typed: &str) -> String {
    let comment = format!("/* in {place} */");
    assert!(SCORES.contains(&comment));
    SCORES.replace(&comment, typed)
}

fn shown(found: &[Suggestion]) -> Vec<String> {
    let show = |it: &Suggestion| {
        let space = if it.detail.is_empty() || it.detail.starts_with('(') {
            ""
        } else {
            " "
        };
        format!("{}{space}{}", it.name, it.detail)
    };
    found.iter().map(show).collect()
}

#[track_caller]
fn offers(text: &str, expected: &str) {
    let found = shown(&suggest(text));
    assert!(
        found.iter().any(|it| it == expected),
        "no {expected} in {found:?} for\n{text}"
    );
}

#[track_caller]
fn omits(text: &str, name: &str) {
    let found = suggest(text);
    assert!(
        !found.is_empty() && found.iter().all(|it| it.name != name),
        "{:?}",
        shown(&found)
    );
}

fn first_named(text: &str, name: &str) -> Suggestion {
    let found = suggest(text).into_iter().find(|it| it.name == name);
    found.unwrap_or_else(|| panic!("no {name} for\n{text}"))
}

#[test]
fn members_have_the_receivers_types() {
    for (place, typed, expected) in [
        ("map", "context.|", WRITE),
        ("map", "context.getCurrentKey().|", "get(): long"),
        (
            "map",
            "context.getConfiguration().getI|",
            "getInt(String name, int defaultValue): int",
        ),
        ("map", "fields.|", "length int"),
        ("map", "fields[0].trim().|", "length(): int"),
        ("map", "\"字😀\".|", "length(): int"),
        ("map", "this.|", "name Text"),
        ("map", "this.|", "later(): int"),
        ("map", "super.|", "setup(Context context): void"),
        ("map", "Integer.|", "MAX_VALUE int"),
        ("map", "java.util.Map.|", "Entry Map"),
        ("reduce", "values.iterator().|", "next(): IntWritable"),
        ("reduce", "marks.forEach(mark -> mark.|", "intValue(): int"),
        (
            "reduce",
            "marks.stream().map(mark -> \"\" + mark).filter(it -> it.|)",
            "isEmpty(): boolean",
        ),
        ("reduce", "marks.stream().map(Integer::|", "intValue(): int"),
        (
            "reduce",
            "var copy = marks; copy.get(0).|",
            "intValue(): int",
        ),
        ("main", "job.setJarByClass(Scores.|)", "class"),
    ] {
        offers(&typing(place, typed), expected);
    }
    let writes = suggest(&typing("map", "context.|")).into_iter();
    assert_eq!(writes.filter(|it| it.name == "write").count(), 1);
}

#[test]
fn what_javac_would_refuse_is_left_out() {
    omits(&typing("map", "value.|"), "clone");
    omits(&typing("map", "context.|"), "writer");
    omits(&typing("map", "String.|"), "length");
    omits(&typing("map", "m|"), "marks");
    omits(&typing("map", "Ti|"), "TimSort");
    omits(&typing("map", "En|"), "Engine");
    omits(&typing("reduce", "v|"), "value");
    omits(&typing("main", "to|"), "toString");
}

#[test]
fn the_code_around_the_cursor_may_be_half_typed() {
    for typed in [
        "context.wr|",
        "context.wr|ite(name, null);",
        "if (context.|",
        "if (fields.length > 1) { context.|",
        "for (int i = 0; i < context.|",
        "for (String field : fields) context.|",
        "try { context.| }",
        "try { context.| } catch (",
        "switch (fields[0]) { case \"a\": context.| }",
        "name.set(context.|",
        "new Unknown(context.|)",
        "unknown = context.|",
        "int count = ;\ncontext.|",
        "name.se\ncontext.|",
        "name.set(\ncontext.|",
        "name.set(\"open\ncontext.|",
        "name.set（）；\ncontext.|",
        "else {\ncontext.|\n}",
        "new Runnable() { public void run() { context.| } };",
    ] {
        let text = typing("map", typed);
        offers(&text, WRITE);
        offers(&text[..=text.find('|').unwrap()], WRITE);
    }
    let unclosed_above = typing("map", "if (true) {").replace("/* in reduce */", "values.|");
    offers(&unclosed_above, "iterator(): Iterator<IntWritable>");
}

#[test]
fn names_in_scope() {
    for (typed, expected) in [
        ("f|", "fields String[]"),
        ("name.set(va|", "value Text"),
        ("n|", "name Text"),
        ("l|", "later(): int"),
        ("CO|", "COMMA String"),
        ("int n = 1; if (n > f|", "fields String[]"),
        ("int n = 1; if (n>f|", "fields String[]"),
        (
            "if (key instanceof Comparable<?> found) f|",
            "found Comparable<?>",
        ),
        ("re|", "return"),
    ] {
        offers(&typing("map", typed), expected);
    }
    offers(
        "import static java.lang.Math.abs; class A { int a = ab|",
        "abs(int a): int",
    );
}

#[test]
fn nothing_in_comments_literals_and_new_names() {
    for typed in [
        "// context.|",
        "/* context.| */",
        "name.set(\"context.|\");",
        "name.set(\"context.|",
        "String block = \"\"\"\ncontext.|\n\"\"\";",
        "double half = 1.|",
        "int co|",
        "Text co|",
        "List<Text> co|",
        "for (String f| : fields) {}",
        "unknown.|",
        "name.getLength().|",
    ] {
        assert_eq!(suggest(&typing("map", typed)), [], "{typed}");
    }
    for typed in ["private Text s|", "void run(Text t|", "static class S|"] {
        assert_eq!(suggest(&typing("Parse", typed)), [], "{typed}");
    }
}

#[test]
fn a_class_brings_its_import_wherever_a_type_can_stand() {
    for text in [
        "class A { void run() { Te|",
        "class A { void run() { Object a = new Te|",
        "class A { void run() { java.util.Map<String, Te|",
        "class A { void run() { Object a = (Te|) null; } }",
        "class A { void run() { for (Te| a : b) {} } }",
        "class A { void run(int a, Te|) {} }",
        "class A { private Te|\n}",
        "class A { java.util.List<Te|> a; }",
        "class A extends Te| {}",
        "class A extends B<String, Te|",
    ] {
        assert_eq!(
            first_named(text, "Text").imports,
            ["org.apache.hadoop.io.Text"],
            "{text}"
        );
    }
    assert_eq!(first_named(&typing("map", "Te|"), "Text").imports, [""; 0]);
    assert_eq!(
        first_named("import java.util.*; class A { Ha|", "HashMap").imports,
        [""; 0]
    );
    let typed_out = first_named("class A { Object a = Job.|", "getInstance");
    assert_eq!(typed_out.imports, ["org.apache.hadoop.mapreduce.Job"]);
}

#[test]
fn the_usual_class_of_a_name_comes_first() {
    let old = "import org.apache.hadoop.mapred.JobConf;";
    for (imports, name, package) in [
        ("", "Path", "fs"),
        ("", "Mapper", "mapreduce"),
        ("", "FileInputFormat", "mapreduce.lib.input"),
        (old, "Mapper", "mapred"),
        (old, "FileInputFormat", "mapred"),
    ] {
        let found = suggest(&format!("{imports} class A {{ {name}|"));
        let named: Vec<_> = found.iter().filter(|it| it.name == name).collect();
        assert_eq!(named[0].detail, format!("org.apache.hadoop.{package}"));
        assert!(named[0].relevance > named[1].relevance);
    }
}

#[test]
fn import_lines() {
    offers("import o|", "org");
    offers("import org.apache.hadoop.|\nclass A {}", "mapreduce");
    offers("import java.io.*;\nimport org.apache.hadoop.io.|;", "Text");
    offers("import java.util.Map.|", "Entry Map");
    offers("import static java.lang.Math.|", "PI double");
    omits("import |", "shufflescope");
    let path = "org.apache.hadoop.io.Text".into();
    assert_eq!(
        first_named("import Te|", "Text").insertion,
        Insertion::Qualified { path }
    );
}

#[test]
fn other_files_count_even_if_they_are_half_typed() {
    let bean =
        "package beans; public class Mark { private int secret; public int points() { return ";
    let others = [source("Mark.java", bean)];
    let found = suggest_among(
        "import beans.Mark; class A { void run(Mark mark) { mark.|",
        &others,
    );
    assert_eq!(shown(&found)[0], "points(): int");
    assert!(found.iter().all(|it| it.name != "secret"));
    assert_eq!(
        suggest_among("class A { Ma|", &others)[0].imports,
        ["beans.Mark"]
    );
}

#[test]
fn a_method_to_override_has_the_classs_types() {
    let mapper = "import org.apache.hadoop.io.*; import org.apache.hadoop.mapreduce.*;
        class A extends Mapper<Object, Text, Text, Text> { ";
    for typed in [
        "ma|",
        "protected void ma|\n}",
        "@Override\npublic ma|\nint after; }",
    ] {
        let found = first_named(&format!("{mapper}{typed}"), "map");
        let expected = Insertion::Method {
            start: mapper.len(),
            header: "protected void map(Object key, Text value, Context context)".into(),
            throws: "throws IOException, InterruptedException".into(),
            value: None,
        };
        assert_eq!(found.insertion, expected);
        assert_eq!(found.imports, ["java.io.IOException"]);
    }
    let raw = suggest("class A implements java.util.Comparator { then|");
    assert!(!raw.is_empty() && !format!("{raw:?}").contains("<U"));
    omits(&typing("Parse", "ma|"), "map");
    omits(&typing("Parse", "private s|"), "setup");
    let anonymous = typing(
        "reduce",
        "marks.sort(new java.util.Comparator<Integer>() { co| });",
    );
    offers(&anonymous, "compare(Integer a, Integer b): int");
}

#[test]
fn a_class_with_every_suggested_override_compiles() {
    for supertype in [
        "extends org.apache.hadoop.mapreduce.Reducer<String, Long, String, Long>",
        "extends org.apache.hadoop.mapreduce.Partitioner<String, Long>",
        "extends org.apache.hadoop.mapreduce.lib.output.FileOutputFormat<String, Long>",
        "extends org.apache.hadoop.mapreduce.RecordReader<String, Long>",
        "implements org.apache.hadoop.io.WritableComparable<A>",
        "implements org.apache.hadoop.mapred.Mapper<String, Long, String, Long>",
        "implements java.util.Comparator<String>",
    ] {
        let (mut imports, mut members) = (String::new(), String::new());
        for found in suggest(&format!("class A {supertype} {{ | }}")) {
            if let Insertion::Method {
                header,
                throws,
                value,
                ..
            } = found.insertion
            {
                assert_eq!(found.kind, SuggestionKind::Override);
                let value = value.unwrap_or_default();
                members += &format!("@Override {header} {throws} {{ return {value}; }}\n");
                imports.extend(found.imports.iter().map(|it| format!("import {it};\n")));
            }
        }
        let text = format!("{imports}class A {supertype} {{\n{members}}}");
        let program = Program::parse(&[source("A.java", &text)], LIBRARY).unwrap();
        assert_eq!(program.check_all(), Ok(()), "{text}");
    }
}

#[test]
fn every_stage_of_typing_a_program_is_answered() {
    let body = SCORES.find("public class").unwrap();
    for at in (0..SCORES.len()).filter(|&at| at > body || at % 7 == 0) {
        let (before, after) = SCORES.split_at(at);
        let next_lines = &after[after.find('\n').unwrap()..];
        if !before.ends_with(char::is_alphanumeric) {
            suggest(&format!("{before}|"));
            suggest(&format!("{before}|{next_lines}"));
        }
    }
    for nest in [
        "{",
        "(",
        "if (a) {",
        "try { a( }",
        "new A() { int a = ",
        "switch (a) { b",
    ] {
        suggest(&typing("map", &format!("{}context.|", nest.repeat(500))));
    }
}

#[test]
fn after_an_unfinished_import() {
    for unfinished in [
        "import java.util.",
        "import java.util.List",
        "import",
        "package a.",
    ] {
        for next in [
            "import |",
            "import j|",
            "import static j|",
            "@O|",
            "new T|",
            "a::|",
            "|",
        ] {
            suggest(&format!("{unfinished}\n{next}"));
            suggest(&format!("{unfinished}\n{next}\nclass A {{}}"));
        }
    }
}
