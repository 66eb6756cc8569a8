//! Punctuation from a Chinese input method.

use java_compiler::{Program, Source};

use crate::silent;

fn error_in(member: &str) -> String {
    let sources = [Source {
        name: "A.java".into(),
        text: format!("class A {{ {member} }}"),
    }];
    let problems = Program::parse(&sources, java_hadoop::LIBRARY)
        .err()
        .unwrap();
    problems[0].message.clone()
}

#[test]
fn the_error_says_what_to_type() {
    for (typed, meant) in "；，（）｛｝“”‘。【》＝"
        .chars()
        .zip(";,(){}\"\"'.[>=".chars())
    {
        assert_eq!(
            error_in(&format!("int a{typed}")),
            format!(
                "illegal character: '{typed}'. This is a full-width (Chinese) character. \
                 Type the English {meant} instead"
            )
        );
    }
}

#[test]
fn other_characters_are_not_called_chinese() {
    assert_eq!(error_in("int a#"), "illegal character: '#'");
}

#[test]
fn strings_and_comments_may_have_it() {
    silent(&[(
        "int year;",
        "int year; String note = \"（一）；\"; /* “年”， */",
    )]);
}
