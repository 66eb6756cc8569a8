//! A user's sources, from parsing to the end of `main`.

use serde::{Deserialize, Serialize};

use crate::model::{Class, Method, Type, World};
use crate::problem::Diagnostic;
use crate::run::{Abrupt, Console, Env, Exception, Halt, IntoValue, Vm};
use crate::source::{Location, SourceFile};
use crate::syntax::ast::Member;
use crate::{leak, syntax};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Source {
    pub name: String,
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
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

pub struct Program {
    world: &'static World,
}

impl Program {
    pub fn parse(sources: &[Source]) -> Result<Self, Vec<Diagnostic>> {
        let (mut units, mut problems) = (Vec::new(), Vec::new());
        for Source { name, text } in sources {
            match syntax::parse(leak(SourceFile {
                name: name.clone(),
                text: text.clone().leak(),
                is_library: false,
            })) {
                Ok(parsed) => units.extend(parsed),
                Err(problem) => problems.push(Diagnostic::from(&problem)),
            }
        }
        if problems.is_empty() { Ok(Self { world: World::new(units.leak()) }) } else { Err(problems) }
    }

    /// The classes that declare a `main`, in the order of the sources. Nothing is resolved to find them.
    pub fn main_classes(&self) -> Vec<&'static str> {
        let is_main = |member: &Member| matches!(member, Member::Method(method) if method.name.text == "main" && method.modifiers.is_static && method.parameters.len() == 1);
        let classes = self.world.user_classes().into_iter().flat_map(Class::with_nested);
        classes
            .filter(|class| class.declaration.members.iter().any(is_main))
            .map(|class| class.name)
            .collect()
    }

    /// Checks a class and all that it names. As with javac's `-sourcepath`, errors in other classes do not matter.
    pub fn check(&self, class: &str) -> Result<(), Vec<Diagnostic>> {
        self.world.find_binary(class, true);
        let problems = self.world.check_used();
        if problems.is_empty() { Ok(()) } else { Err(problems) }
    }

    /// `class` is one of [`Self::main_classes`], and has been checked.
    pub fn run(self, class: &str, arguments: Vec<String>, console: Box<dyn Console>) -> Ending {
        let vm = Vm::new(self.world, console);
        let mut env = Env::new(vm);
        let outcome = match self.main_of(class) {
            Some(main) => env.call(main, &[arguments.into_value(vm)]),
            None => Err(vm.throw("java.lang.NoSuchMethodError", format!("{class}.main(String[])"))),
        };
        match outcome {
            Ok(_) => Ending::Exit { status: 0 },
            Err(Abrupt::Throw(exception)) => Ending::Uncaught { exception: env.describe(&exception) },
            Err(Abrupt::Halt(halt)) => match *halt {
                (Halt::Exit(status), _) => Ending::Exit { status },
                (halt, span) => Ending::Halt { halt, at: span.map(|span| span.location()) },
            },
        }
    }

    fn main_of(&self, class: &str) -> Option<&'static Method> {
        let parameters = [Type::raw(self.world.string()).array()];
        self.world
            .find_binary(class, true)?
            .declared("main")
            .find(|method| method.is_static && method.parameters == parameters)
    }
}
