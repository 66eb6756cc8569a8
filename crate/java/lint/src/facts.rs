//! The mistakes that the source shows, given a few facts about how its jobs ran.

use java_compiler::Program;
use java_hadoop::Parts;

use super::defaults::Driver;
use super::reach::Reach;
use super::statics::Jvm;
use super::{Pitfall, Side, closing, defaults, divisions, settings, state, statics};

#[derive(PartialEq)]
pub struct JobFacts<'a> {
    /// As the driver chose them.
    pub parts: &'a Parts,
    /// The names of the properties that were set, and their deprecated names.
    pub properties: Vec<&'a str>,
    pub maps: u32,
    pub reducers: u32,
    /// Whether a task called `map` more than once.
    pub maps_again: bool,
    /// Whether a task called `reduce` more than once.
    pub reduces_again: bool,
    pub has_output: bool,
    pub is_on_cluster: bool,
}

impl JobFacts<'_> {
    pub(crate) fn has(&self, names: &[&str]) -> bool {
        self.properties.iter().any(|name| names.contains(name))
    }
}

/// The same mistake may be given more than once.
pub fn pitfalls_of_run(program: Program, main: &str, jobs: &[JobFacts]) -> Vec<Pitfall> {
    let mut found = Vec::new();
    let Some(main) = program.main_of(main) else {
        return found;
    };
    let find = |name: &str| program.world.find_class(name).filter(|it| !it.is_library());
    let driver = Driver {
        program,
        main,
        jobs: jobs.len(),
    };
    for job in jobs {
        defaults::check(&mut found, &driver, job);
        state::check(&mut found, job, find);
        statics::check_tasks(&mut found, job, find);
    }
    if !jobs.is_empty() {
        let jvms = Jvm::all(main);
        statics::check(&mut found, main, &jvms, jobs[0].is_on_cluster);
        settings::check(&mut found, &jvms, |name| {
            jobs.iter().any(|job| job.has(&[name]))
        });
        for task in jvms.iter().filter(|jvm| jvm.side != Side::Driver) {
            divisions::check(&mut found, &task.reach);
        }
    }
    closing::check(&mut found, &Reach::of_program(main));
    found
}
