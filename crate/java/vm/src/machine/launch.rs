//! Runs a program's `main`.

use java_compiler::{Location, Program, Span};

use super::{Abrupt, Env, Exception, Halt, IntoValue};

#[derive(Debug, Clone)]
pub enum Ending {
    /// `main` returned, or `System.exit` was called.
    Exit {
        status: i32,
    },
    Uncaught {
        exception: Exception,
    },
    Halt {
        halt: Halt,
        at: Option<Location>,
    },
}

impl Env<'_> {
    /// `class` is one of [`Program::main_classes`], and has been checked.
    pub fn run_main(&mut self, class: &str, arguments: Vec<String>) -> Ending {
        let vm = self.vm;
        let program = Program { world: vm.world };
        let outcome = match program.main_of(class) {
            Some(main) => self.call(main, &[arguments.into_value(vm)]),
            None => Err(vm.throw(
                "java.lang.NoSuchMethodError",
                format!("{class}.main(String[])"),
            )),
        };
        // Unless the program was stopped, its other threads still run.
        let outcome = match outcome {
            Err(Abrupt::Halt(_)) => outcome,
            _ => self
                .call(vm.method("shufflescope.Ending", "afterMain", 0), &[])
                .and(outcome),
        };
        match outcome {
            Ok(_) => Ending::Exit { status: 0 },
            Err(Abrupt::Throw(exception)) => Ending::Uncaught {
                exception: self.describe(&exception),
            },
            Err(Abrupt::Halt(halt)) => match *halt {
                (Halt::Exit(status), _) => Ending::Exit { status },
                (halt, span) => Ending::Halt {
                    halt,
                    at: span.map(Span::location),
                },
            },
        }
    }
}
