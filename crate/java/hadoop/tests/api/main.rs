//! Tests of the whole library, with Hadoop's classes and with files.

mod completion;
mod imports;
mod jobs;
mod library;
mod on_cluster;
mod programs;
#[path = "../../../vm/tests/vm/support.rs"]
mod support;

use std::rc::Rc;

use hadoop_io::fs::MemoryFs;
use java_compiler::{Diagnostic, Program, Source};
use java_vm::{Console, Stream, TimeLimits};
use shufflescope_java_hadoop::{Ending, LIBRARY, Launch, Surroundings};

use self::support::{PATIENCE, Printed};

/// Runs one file in an empty workspace. Gives how it ended, and what it printed.
fn run(source: &Source) -> Result<(Ending, Vec<u8>), Vec<Diagnostic>> {
    let program = Program::parse(std::slice::from_ref(source), LIBRARY)?;
    let main = program.main_classes()[0].to_owned();
    program.check(&main)?;
    let printed = Printed::default();
    let surroundings = Surroundings {
        files: Rc::new(MemoryFs::default()),
        disk: None,
        console: Box::new(printed.clone()),
        watch: Box::new(|_| None),
        on_progress: Box::new(|_| {}),
        stepper: None,
        on_job_ended: Box::new(|_, _| {}),
    };
    let launch = Launch {
        main,
        time_limits: PATIENCE,
        ..Launch::default()
    };
    let finished = shufflescope_java_hadoop::launch(program, launch, surroundings);
    Ok((finished.ending, printed.take()))
}
