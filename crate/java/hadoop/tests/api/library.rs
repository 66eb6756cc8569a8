//! What the library offers is documented, and what it lacks is called unsupported.

use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs};

use java_compiler::{CompileProblem, OfferedClass, Source};
use shufflescope_java_hadoop::{Ending, Halt, LIBRARY};

const PAGE: &str = "../../../docs/java-library.md";
const GENERATED: &str = "<!-- The rest is generated. -->\n";

#[test]
fn the_page_lists_every_class() {
    let page = fs::read_to_string(PAGE).unwrap();
    let (prose, listed) = page.split_once(GENERATED).unwrap();
    let current = list(&LIBRARY.offered_classes());
    if env::var_os("UPDATE").is_some() {
        return fs::write(PAGE, [prose, GENERATED, &current].concat()).unwrap();
    }
    assert!(
        listed == current,
        "run `UPDATE=1 cargo test -p shufflescope-java-hadoop library`"
    );
}

fn list(classes: &[OfferedClass]) -> String {
    let offered: BTreeMap<_, _> = classes.iter().map(|class| (class.name, class)).collect();
    // Each package's classes with members of their own, and its others.
    let mut packages = BTreeMap::<_, (Vec<_>, Vec<_>)>::new();
    for class in offered.values() {
        let ancestors = class.ancestors.iter().filter_map(|name| offered.get(name));
        let inherited: BTreeSet<_> = ancestors
            .flat_map(|it| &it.members)
            .map(|member| member.name)
            .collect();
        let names = class.members.iter().map(|member| member.name);
        let own: BTreeSet<_> = names
            .filter(|name| *name != "<init>" && !inherited.contains(name))
            .collect();
        let (package, name) = class.name.rsplit_once('.').unwrap();
        let ((lines, others), name) =
            (packages.entry(package).or_default(), name.replace('$', "."));
        match own.is_empty() {
            true => others.push(format!("**{name}**")),
            false => lines.push(format!(
                "- **{name}**: `{}`\n",
                Vec::from_iter(own).join(" ")
            )),
        }
    }
    let section = |(package, (lines, others)): (&str, (Vec<String>, Vec<String>))| {
        let others = if others.is_empty() {
            String::new()
        } else {
            format!("- {}\n", others.join(", "))
        };
        format!("\n### {package}\n\n{}{others}", lines.concat())
    };
    packages.into_iter().map(section).collect()
}

/// What stops these statements, before the run or during it.
fn complaint(statements: &str) -> String {
    let text = format!(
        "import java.util.*; class A extends Exception {{
         public static void main(String[] args) throws Exception {{ {statements} }} }}"
    );
    match crate::run(&Source {
        name: "A.java".into(),
        text,
    }) {
        Err(problems) => problems[0].to_string(),
        Ok((
            Ending::Halt {
                halt: halt @ Halt::Unsupported(_),
                ..
            },
            _,
        )) => halt.to_string(),
        Ok((ending, _)) => panic!("{statements}: {ending:?}"),
    }
}

#[test]
fn what_we_lack_is_named() {
    for (statements, lacking) in [
        ("new WeakHashMap<>();", "java.util.WeakHashMap"),
        ("new Date().toGMTString();", "java.util.Date.toGMTString"),
        (
            r#"java.time.ZoneId.of("Africa/Cairo");"#,
            "the time zone Africa/Cairo",
        ),
        (
            r#"java.time.format.DateTimeFormatter.ofPattern("h B");"#,
            "the letter B",
        ),
        ("new Date(\"1 May 2020\");", "new Date(String)"),
        (
            "Object kind = Locale.Category.FORMAT;",
            "java.util.Locale.Category",
        ),
        ("new ArrayList<>().wait();", "java.util.ArrayList.wait"),
        ("\"a\".matches(\"\\\\X\");", "the grapheme cluster"),
        (
            "TimeZone.getTimeZone(\"Africa/Cairo\");",
            "the time zone Africa/Cairo",
        ),
        (
            "TimeZone.getTimeZone(\"PRC\").getOffset(600000000000L);",
            "the time zone PRC before 1992",
        ),
    ] {
        let complaint = complaint(statements);
        assert!(
            complaint.contains(&format!("does not support {lacking}")),
            "{complaint}"
        );
    }
}

#[test]
fn threads_that_need_to_run_side_by_side_are_refused() {
    let start = |body: &str| {
        format!("new Thread(() -> {{ try {{ {body} }} catch (Exception e) {{}} }}).start();")
    };
    let latch = "var latch = new java.util.concurrent.CountDownLatch(1);";
    let ticking = start("while (true) Thread.sleep(10);");
    for (statements, lacking) in [
        (
            format!("{ticking} Thread.sleep(25);"),
            "a thread that sleeps",
        ),
        (start("") + "System.exit(0);", "System.exit before a thread"),
        (ticking.repeat(2), "a thread that sleeps"),
        (
            format!(
                "{latch} {} Thread.sleep(1); latch.countDown();",
                start("latch.await();")
            ),
            "threads that wait for each other",
        ),
        (
            format!("synchronized (args) {{ {} Thread.sleep(1); }}", start("")),
            "sleeping in a program whose threads use synchronized",
        ),
        (
            format!("class Flag {{ volatile boolean isSet; }} {}", start("")),
            "threads that share a volatile field",
        ),
    ] {
        let complaint = complaint(&statements);
        assert!(complaint.contains(lacking), "{complaint}");
    }
}

#[test]
fn a_mistake_is_not_blamed_on_us() {
    for statements in [
        "new WeekHashMap<>();",
        "\"a\".size();",
        "\"a\".charAt(\"b\");",
        "new A(1);",
    ] {
        let complaint = complaint(statements);
        assert!(!complaint.contains("does not support"), "{complaint}");
    }
}

#[test]
fn the_library_compiles() {
    let problems: Vec<_> = LIBRARY.check().iter().map(ToString::to_string).collect();
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
fn a_missing_import_of_hadoops_is_suggested() {
    for (name, import) in [
        ("Text", "org.apache.hadoop.io.Text"),
        ("Mapper", "org.apache.hadoop.mapreduce.Mapper"),
    ] {
        let expected = CompileProblem::UnknownType {
            name: name.into(),
            import: Some(import.into()),
        };
        let text = format!("class A {{ public static void main(String[] args) {{ {name} a; }} }}");
        let problems = crate::run(&Source {
            name: "A.java".into(),
            text,
        })
        .unwrap_err();
        assert_eq!(problems[0].problem, expected);
    }
}
