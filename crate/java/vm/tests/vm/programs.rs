//! Each program under `programs/` must print what a JVM printed. `recorders/programs.mjs` records
//! that.

use shufflescope_java_vm::Ending;

use crate::support;

/// `ONLY=Lambdas cargo test -p shufflescope-java-vm programs` runs those whose paths have that in
/// them.
#[test]
fn each_program_prints_what_the_jvm_printed() {
    let only = std::env::var("ONLY").unwrap_or_default();
    let mut faults = Vec::new();
    for source in support::sources("programs")
        .into_iter()
        .filter(|source| source.name.contains(&only))
    {
        let expected =
            std::fs::read(source.name.replace(".java", ".out")).expect("its output is recorded");
        let fault = match crate::run(&source) {
            Ok((Ending::Exit { status: 0 }, printed)) => {
                support::first_difference(&expected, &printed)
            }
            Ok((ending, printed)) => Some(format!(
                "{ending:?}, after {} lines",
                printed.split(|&byte| byte == b'\n').count() - 1
            )),
            Err(problems) => Some(
                problems
                    .iter()
                    .map(|problem| format!("\n  {problem}"))
                    .collect(),
            ),
        };
        faults.extend(fault.map(|fault| format!("{}: {fault}", source.name)));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The program says what would be quadratic.
#[test]
fn collections_take_no_more_steps_than_their_size_needs() {
    let sources = support::sources("programs/collections");
    let source = sources
        .iter()
        .find(|source| source.name.ends_with("Complexity.java"))
        .unwrap();
    let (ending, _) = crate::run_within(source, 25_000_000).unwrap();
    assert!(matches!(ending, Ending::Exit { status: 0 }), "{ending:?}");
}
