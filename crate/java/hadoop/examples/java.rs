//! `cargo run --example java FILE...` runs a program in an empty workspace. With no file, it checks
//! the library.

use std::io::Write;
use std::process::ExitCode;
use std::rc::Rc;
use std::{env, fs, io};

use hadoop_io::fs::MemoryFs;
use java_compiler::{Diagnostic, Program, Source};
use java_vm::{Console, Stream};
use shufflescope_java_hadoop::{Ending, LIBRARY, Launch, Surroundings};

struct Terminal;

impl Console for Terminal {
    fn write(&self, stream: Stream, bytes: &[u8]) {
        _ = if stream == Stream::Out {
            io::stdout().write_all(bytes)
        } else {
            io::stderr().write_all(bytes)
        };
    }

    fn now_millis(&self) -> f64 {
        std::time::UNIX_EPOCH
            .elapsed()
            .map_or(0.0, |since| since.as_secs_f64() * 1e3)
    }
}

fn run(sources: &[Source]) -> Result<Ending, Vec<Diagnostic>> {
    let program = Program::parse(sources, LIBRARY)?;
    let Some(&main) = program.main_classes().first() else {
        return Err(LIBRARY.check());
    };
    program.check(main)?;
    let launch = Launch {
        main: main.into(),
        ..Launch::default()
    };
    let surroundings = Surroundings {
        files: Rc::new(MemoryFs::default()),
        disk: None,
        console: Box::new(Terminal),
        watch: Box::new(|_| None),
        on_progress: Box::new(|_| {}),
        stepper: None,
        on_job_ended: Box::new(|_, _| {}),
    };
    Ok(shufflescope_java_hadoop::launch(program, launch, surroundings).ending)
}

fn main() -> ExitCode {
    let read = |name: String| Source {
        text: fs::read_to_string(&name).expect("a readable file"),
        name,
    };
    match run(&env::args().skip(1).map(read).collect::<Vec<_>>()) {
        Ok(Ending::Exit { status }) => return ExitCode::from(status as u8),
        Ok(Ending::Uncaught { exception }) => eprint!("{exception}"),
        Ok(Ending::Halt { halt, at }) => eprintln!("{halt} at {at:?}"),
        Err(problems) => problems.iter().for_each(|problem| eprintln!("{problem}")),
    }
    ExitCode::FAILURE
}
