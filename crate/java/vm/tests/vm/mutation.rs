//! Whatever is pasted, the parser, the checker and the machine answer without a panic.
//!
//! `PROPTEST_CASES=20000 cargo test --release -p shufflescope-java-vm mutation` tries more of them.

use std::cell::Cell;

use java_compiler::Source;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner, contextualize_config};
use shufflescope_java_vm::{Ending, Halt};

use crate::support;

const ODD_TOKENS: &[&str] = &[
    "\"", "'", "\\", "/*", "\\u00", "中", "😀", "\"\"\"", "0x", "@", "<", "[]",
];
const ODD_WORDS: &[&str] = &[
    "null", "void", "var", "this", "super", "int", "Object", "?", "1L", "new",
];

#[derive(Debug, Clone)]
enum Change {
    Remove { count: usize },
    Insert(&'static str),
    InsertCopy { from: Index },
    ReplaceWord(&'static str),
    ReplaceWordWithCopy { from: Index },
}

/// Most changes put one word in the place of another, since those get past the parser.
fn change() -> impl Strategy<Value = Change> {
    prop_oneof![
        1 => (1..=3usize).prop_map(|count| Change::Remove { count }),
        1 => select(ODD_TOKENS).prop_map(Change::Insert),
        1 => any::<Index>().prop_map(|from| Change::InsertCopy { from }),
        1 => select(ODD_WORDS).prop_map(Change::ReplaceWord),
        1 => Just(Change::ReplaceWord("")),
        7 => any::<Index>().prop_map(|from| Change::ReplaceWordWithCopy { from }),
    ]
}

fn is_word(token: &str) -> bool {
    token.starts_with(char::is_alphanumeric)
}

/// Words, and single characters of any other kind.
fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for piece in text.split_inclusive(|c: char| !c.is_alphanumeric()) {
        let (word, last) =
            piece.split_at(piece.trim_end_matches(|c: char| !c.is_alphanumeric()).len());
        tokens.extend([word, last].into_iter().filter(|token| !token.is_empty()));
    }
    tokens
}

fn mutant(original: &Source, changes: &[(Index, Change)]) -> Source {
    let mut tokens = tokens(&original.text);
    for (place, change) in changes {
        let word_from = |start: &Index| {
            (start.index(tokens.len())..tokens.len())
                .find(|&index| is_word(tokens[index]))
                .unwrap_or(0)
        };
        let at = place.index(tokens.len());
        let word = word_from(place);
        match change {
            Change::Remove { count } => drop(tokens.drain(at..tokens.len().min(at + count))),
            Change::Insert(token) => tokens.insert(at, token),
            Change::InsertCopy { from } => tokens.insert(at, *from.get(&tokens)),
            Change::ReplaceWord(other) => tokens[word] = other,
            Change::ReplaceWordWithCopy { from } => {
                let other = word_from(from);
                tokens[word] = tokens[other];
            }
        }
    }
    Source {
        name: original.name.clone(),
        text: tokens.concat(),
    }
}

#[test]
fn mutants_are_run_or_refused() {
    let config = contextualize_config(Config {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    });
    let cases = config.cases;
    let sources = [
        support::sources("programs/language"),
        support::sources("programs/lombok"),
        support::sources("refused"),
    ]
    .concat();
    let ran = Cell::new(0);
    let mutants = (0..sources.len(), vec((any::<Index>(), change()), 1..=2));
    let result = TestRunner::new(config).run(&mutants, |(number, changes)| {
        let source = mutant(&sources[number], &changes);
        if let Ok((ending, _)) = crate::run_within(&source, 100_000) {
            let is_uncompiled = matches!(
                ending,
                Ending::Halt {
                    halt: Halt::Uncompiled(_),
                    ..
                }
            );
            prop_assert!(!is_uncompiled, "it passed the check, but did not compile");
            ran.set(ran.get() + 1);
        }
        Ok(())
    });
    if let Err(TestError::Fail(reason, (number, changes))) = &result {
        let original = &sources[*number];
        let source = mutant(original, changes);
        let is_changed = |line: &&str| !original.text.contains(line);
        let changed: Vec<_> = source.text.lines().filter(is_changed).collect();
        panic!("{} with the lines {changed:?}: {reason}", source.name);
    }
    result.unwrap();
    assert!(
        ran.get() > cases / 50,
        "only {} mutants compiled",
        ran.get()
    );
}
