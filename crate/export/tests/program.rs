//! The Maven project around a user's own Java.

use shufflescope_export::{ProjectFile, program_project};

fn pom(text: &str) -> String {
    let class = ProjectFile {
        path: "A.java".into(),
        text: text.into(),
    };
    program_project(vec![class], "A", &[]).files.remove(0).text
}

#[test]
fn lombok_is_added_with_the_logger_that_it_needs() {
    assert!(!pom("class A {}").contains("lombok"));
    let pom = pom("import lombok.extern.log4j.Log4j; @Log4j class A {}");
    for part in ["<scope>provided", "<annotationProcessorPaths>", "reload4j"] {
        assert!(pom.contains(part), "{part}");
    }
}
