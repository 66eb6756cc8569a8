//! Ordinary patterns take few steps on a long line, and patterns that backtrack too much are
//! stopped.

use shufflescope_jdk::regex::Runaway;
use shufflescope_jdk::regex::backtrack::{Program, Search};

/// Whether the pattern is found, if that takes at most 100 steps for each character.
fn is_found(pattern: &str, text: &str) -> Result<bool, Runaway> {
    let text: Vec<u16> = text.encode_utf16().collect();
    let mut steps_left = 100 * text.len() as u64;
    let program = Program::compile(pattern, 0).unwrap();
    let found = program.search_within(Search::of(&text, 0), &mut steps_left)?;
    Ok(found.is_some())
}

#[test]
fn ordinary_patterns_fail_in_linear_time() {
    let patterns = [
        ".*x",
        ".*?x",
        ".*+x",
        r"(\w+)@(\w+)",
        r"\s+x$",
        "a.*x",
        ".*a.*x",
        ".*a.*?x",
        "(.*),(.*),(.*)x",
        "(.*?),(.*?),x",
        "^(?=.*a)(?=.*x)",
        "[^x]*x|.+y",
        "(.+)?x(.+)",
        "(.*?)?x",
        "(?:(.+),)?x",
        "(.*,)+x",
        "(?:.*?,)*?x",
        r"(\w+\s?)+x",
        r"(?:\w+, )+x",
        "(a+)+x",
    ];
    for piece in ["a", " ", "ab, ", "a😀,"] {
        let line = piece.repeat(10_000);
        for pattern in patterns {
            assert_eq!(is_found(pattern, &line), Ok(false), "{pattern} in {piece}");
        }
    }
}

#[test]
fn counted_and_nested_groups_do_not_try_a_failure_again() {
    let cells: String = (0..30).map(|cell| format!("c{cell},")).collect();
    let words = "the quick brown fox jumps over the lazy dog, and more";
    for (pattern, line) in [
        ("^(.*?,){11}P", &*cells),
        ("^(.*,){10}x", &cells),
        ("^(.*?,)+?x", &cells),
        ("^(?:(.*?,)+){3}x", &cells),
        (r"^((?:\w+\s?){1,20})$", words),
    ] {
        let text: Vec<u16> = line.encode_utf16().collect();
        let program = Program::compile(pattern, 0).unwrap();
        let found = program.search_within(Search::of(&text, 0), &mut 100_000);
        assert_eq!(found, Ok(None), "{pattern}");
    }
}

#[test]
fn stops_patterns_that_backtrack_too_much() {
    for pattern in ["(a*)+b", r"(a+)+\1b", r"(a*)\1b", "a{20000}"] {
        assert_eq!(
            is_found(pattern, &"a".repeat(10_000)),
            Err(Runaway),
            "{pattern}"
        );
    }
}

#[test]
fn remembers_where_a_loop_has_failed_as_the_jdk_does() {
    let text: Vec<u16> = "a".repeat(60).encode_utf16().collect();
    let program = Program::compile("(a*)+b", 0).unwrap();
    assert_eq!(
        program.search_within(Search::of(&text, 0), &mut 100_000_000),
        Ok(None)
    );
}
