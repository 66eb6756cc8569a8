//! Tests of the compiler and the VM, with the JDK's classes alone.

mod generated;
mod limits;
mod mutation;
mod namesakes;
mod programs;
mod refused;
mod support;

use java_compiler::{Diagnostic, Library, Program, Source};
use shufflescope_java_vm::{
    Arguments, Budget, Console, Ending, Env, Host, JDK, Options, Outcome, Returned, Stream,
    TimeLimits, Vm, WrappedSum,
};

use self::support::{PATIENCE, Printed};

static LIBRARY: Library = Library(&[&JDK]);

/// A host that adds nothing.
struct Bare;

impl Host for Bare {
    fn call_native(&mut self, _: usize, _: Arguments) -> Outcome<Returned> {
        unreachable!("the library has no archive of this host's")
    }

    fn note_overflow(&self, _: WrappedSum) {
        unreachable!("no sums are watched")
    }
}

fn compile(source: &Source) -> Result<(Program, &'static str), Vec<Diagnostic>> {
    let program = Program::parse(std::slice::from_ref(source), LIBRARY)?;
    let main = program.main_classes().first().copied().unwrap_or_default();
    program.check(main).map(|()| (program, main))
}

/// How it ended, and what it printed.
fn run(source: &Source) -> Result<(Ending, Vec<u8>), Vec<Diagnostic>> {
    let options = Options {
        time_limits: PATIENCE,
        ..Options::default()
    };
    run_with(source, options, Printed::default())
}

fn run_within(source: &Source, steps: u32) -> Result<(Ending, Vec<u8>), Vec<Diagnostic>> {
    let options = Options {
        budget: Some(Budget {
            steps,
            heap_bytes: 1 << 30,
        }),
        ..Options::default()
    };
    run_with(source, options, Printed::default())
}

fn run_with(
    source: &Source,
    options: Options,
    printed: Printed,
) -> Result<(Ending, Vec<u8>), Vec<Diagnostic>> {
    let (program, main) = compile(source)?;
    Ok(run_checked(program, main, options, printed))
}

fn run_checked(
    program: Program,
    main: &str,
    options: Options,
    printed: Printed,
) -> (Ending, Vec<u8>) {
    let vm = Vm::new(program.world, Box::new(printed.clone()), options);
    let ending = Env {
        vm,
        host: &mut Bare,
    }
    .run_main(main, Vec::new());
    (ending, printed.take())
}
