//! The classes that can be run, and which of them the user probably means.

use java_compiler::model::Class;
use java_compiler::{MainClass, Program};
use serde::Serialize;

const SUBMITTING_CALLS: [&str; 5] = [
    "waitForCompletion",
    "runJob",
    ".submit",
    "ToolRunner.run",
    "JobControl(",
];

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Driver {
    /// Its binary name. If other drivers have that name too, `@` and its place follow, as in
    /// `Driver@week2`.
    pub class: String,
    /// The name of its source.
    pub file: String,
    /// Judged by its text alone.
    pub submits_job: bool,
}

/// The classes that have a `main`. Those that submit a job come first.
pub fn drivers(program: Program) -> Vec<Driver> {
    let driver = |MainClass { name, class }| {
        let text = text_of(class);
        Driver {
            class: name.into(),
            file: class.span().file.name.clone(),
            submits_job: SUBMITTING_CALLS.iter().any(|call| text.contains(call)),
        }
    };
    let mut drivers: Vec<_> = program.mains().into_iter().map(driver).collect();
    drivers.sort_by_key(|driver| !driver.submits_job);
    drivers
}

/// The source of the top-level class that is this one, or has it as a member.
fn text_of(class: &Class) -> &'static str {
    let own = || class.span().to(class.declaration.end).text();
    class.outer.map_or_else(own, text_of)
}
