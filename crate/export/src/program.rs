//! The Maven project around a user's own Java.

use crate::{Project, ProjectFile};

/// A group, a name and a version.
type Artifact = [&'static str; 3];

/// For a program that names one of these packages, the artifact that it needs.
const LIBRARIES: [(&[&str], Artifact); 9] = [
    (
        &["org.apache.log4j.", "lombok.extern.log4j."],
        ["ch.qos.reload4j", "reload4j", "1.2.25"],
    ),
    (
        &[
            "org.apache.commons.logging.",
            "lombok.extern.apachecommons.",
        ],
        ["commons-logging", "commons-logging", "1.3.0"],
    ),
    (
        &["org.apache.commons.lang."],
        ["commons-lang", "commons-lang", "2.6"],
    ),
    (
        &["org.apache.commons.lang3."],
        ["org.apache.commons", "commons-lang3", "3.18.0"],
    ),
    (
        &["org.apache.commons.text."],
        ["org.apache.commons", "commons-text", "1.14.0"],
    ),
    (
        &["org.apache.commons.cli."],
        ["commons-cli", "commons-cli", "1.9.0"],
    ),
    (
        &["org.apache.commons.io."],
        ["commons-io", "commons-io", "2.16.1"],
    ),
    (
        &["org.slf4j.", "lombok.extern.slf4j."],
        ["org.slf4j", "slf4j-api", "1.7.36"],
    ),
    (
        &["com.google.common."],
        ["com.google.guava", "guava", "27.0-jre"],
    ),
];

const LOMBOK: Artifact = ["org.projectlombok", "lombok", "1.18.42"];

const READMES: [(&str, &str); 2] = [
    ("README.md", include_str!("../templates/program.en.md")),
    (
        "README.zh-CN.md",
        include_str!("../templates/program.zh.md"),
    ),
];

/// Each of `classes` has its path within its packages. `main` is a class's name, and so is safe in
/// XML.
pub fn program_project(classes: Vec<ProjectFile>, main: &str, arguments: &[String]) -> Project {
    let is_named = |package: &&str| classes.iter().any(|class| class.text.contains(package));
    let used = LIBRARIES
        .iter()
        .filter(|(packages, _)| packages.iter().any(is_named));
    let dependencies: String = used.map(|(_, artifact)| dependency(artifact, "")).collect();
    let mut pom = include_str!("../templates/pom.xml")
        .replace("example.Driver", main)
        // A program may use all of Java 17, or as much of it as an older JDK has.
        .replacen("release>8<", "release>17<", 1)
        .replacen("release>8<", "release>${java.specification.version}<", 1)
        .replace("  </dependencies>", &(dependencies + "  </dependencies>"));
    if is_named(&"lombok.") {
        pom = with_lombok(&pom);
    }

    let words: Vec<_> = arguments
        .iter()
        .map(|argument| shell_word(argument))
        .collect();
    let exec = shell_word(&format!("-Dexec.args={}", words.join(" ")));
    let command = [vec![shell_word(main)], words].concat().join(" ");
    let fill = |line: &str| match line.rsplit_once('$') {
        Some((before, "EXEC_ARGS")) => format!("{before}{exec}\n"),
        Some((before, "COMMAND")) => format!("{before}{command}\n"),
        _ => format!("{line}\n"),
    };
    let mut files = vec![ProjectFile {
        path: "pom.xml".into(),
        text: pom,
    }];
    files.extend(READMES.map(|(path, text)| ProjectFile {
        path: path.into(),
        text: text.lines().map(fill).collect(),
    }));
    files.extend(classes.into_iter().map(|class| ProjectFile {
        path: format!("src/main/java/{}", class.path),
        ..class
    }));
    Project {
        files,
        inputs: Vec::new(),
    }
}

/// Only javac needs Lombok. From JDK 23 on, javac runs it only if it is named as a processor.
fn with_lombok(pom: &str) -> String {
    let [group, name, version] = LOMBOK;
    let provided = dependency(&LOMBOK, "\n      <scope>provided</scope>");
    let end = "      </plugin>";
    let processor = format!(
        "        <configuration>
          <annotationProcessorPaths>
            <path>
              <groupId>{group}</groupId>
              <artifactId>{name}</artifactId>
              <version>{version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
{end}"
    );
    // The compiler's plugin is the first.
    pom.replace("  </dependencies>", &(provided + "  </dependencies>"))
        .replacen(end, &processor, 1)
}

fn dependency([group, name, version]: &Artifact, scope: &str) -> String {
    format!(
        "    <dependency>
      <groupId>{group}</groupId>
      <artifactId>{name}</artifactId>
      <version>{version}</version>{scope}
    </dependency>
"
    )
}

/// On one line, so that it cannot end its block of Markdown.
fn shell_word(text: &str) -> String {
    let is_plain = !text.is_empty()
        && text
            .chars()
            .all(|c| c.is_alphanumeric() || "/._-:,".contains(c));
    if is_plain {
        text.into()
    } else {
        format!(
            "'{}'",
            text.replace(char::is_control, " ").replace('\'', r"'\''")
        )
    }
}
