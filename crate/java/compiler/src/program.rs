//! A user's sources, parsed and checked.

use serde::{Deserialize, Serialize};

use crate::imports;
use crate::library::Library;
use crate::model::{Class, Method, Type, World, place_among};
use crate::problem::{Diagnostic, diagnostics};
use crate::source::SourceFile;
use crate::syntax;
use crate::syntax::ast::Member;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Source {
    pub name: String,
    pub text: String,
}

/// A class that declares a `main`.
#[derive(Clone, Copy)]
pub struct MainClass {
    /// The name by which it is chosen. That is its binary name, followed by `@` and a part of its
    /// file's path if another main class has the same name, as in `Driver@week2`.
    pub name: &'static str,
    pub class: &'static Class,
}

#[derive(Clone, Copy)]
pub struct Program {
    pub world: &'static World,
}

impl Program {
    pub fn parse(sources: &[Source], library: Library) -> Result<Self, Vec<Diagnostic>> {
        let mut units = Vec::new();
        let mut problems = Vec::new();
        for Source { name, text } in sources {
            match syntax::parse(SourceFile::new(name.clone(), text.clone().leak(), false)) {
                Ok(parsed) => units.extend(parsed),
                Err(problem) => problems.push(Diagnostic::from(&problem)),
            }
        }
        if problems.is_empty() {
            Ok(Self {
                world: World::new(library, units.leak()),
            })
        } else {
            Err(problems)
        }
    }

    /// The same sources, unchecked. What a run of the copy loads by name does not count as used in
    /// this one.
    pub fn afresh(self) -> Self {
        Self {
            world: World::new(self.world.library, self.world.units),
        }
    }

    /// The names of the [main classes](Self::mains).
    pub fn main_classes(&self) -> Vec<&'static str> {
        self.mains().iter().map(|main| main.name).collect()
    }

    /// The classes that declare a `main`, in the order of the sources. Nothing is resolved to find
    /// them.
    pub fn mains(&self) -> Vec<MainClass> {
        let is_main = |member: &Member| match member {
            Member::Method(method) => {
                method.name.text == "main"
                    && method.modifiers.is_static
                    && method.parameters.len() == 1
            }
            _ => false,
        };
        let top_level = self.world.user_classes().into_iter();
        let mut classes: Vec<_> = top_level.flat_map(Class::with_nested).collect();
        classes.retain(|class| class.declaration.members.iter().any(is_main));
        let mut mains: Vec<MainClass> = Vec::new();
        for &class in &classes {
            let file = class.span().file;
            let namesakes = classes.iter().filter(|other| other.name == class.name);
            let mut others: Vec<_> = namesakes.map(|other| other.span().file).collect();
            others.retain(|other| other.name != file.name);
            let name = if others.is_empty() {
                class.name
            } else {
                format!("{}@{}", class.name, place_among(file, &others)).leak()
            };
            // Two in one file are a mistake, which the check reports.
            if mains.iter().all(|main| main.name != name) {
                mains.push(MainClass { name, class });
            }
        }
        mains
    }

    /// Finds a class by its [name as a main class](MainClass::name), or by its binary name. Names
    /// that several classes have are then resolved from its file.
    pub fn choose(&self, name: &str) -> Option<&'static Class> {
        let Some(main) = self.mains().into_iter().find(|main| main.name == name) else {
            return self.world.find_class(name);
        };
        self.world.driver_file.set(Some(main.class.span().file));
        self.world.find_class(main.class.name)
    }

    /// Checks a class and all that it names. As with javac's `-sourcepath`, errors in other classes
    /// do not matter.
    pub fn check(&self, class: &str) -> Result<(), Vec<Diagnostic>> {
        self.check_from(&|program| _ = program.choose(class))
    }

    /// Checks every class. This is for sources that have no `main` yet.
    pub fn check_all(&self) -> Result<(), Vec<Diagnostic>> {
        self.check_from(&|Self { world }| {
            for class in world.user_classes() {
                // Looking it up reports a duplicate.
                world.find(class.name, true);
                class.mark_used();
            }
        })
    }

    /// `start` marks the first classes as used, in this program or in a copy of it.
    fn check_from(&self, start: &dyn Fn(Self)) -> Result<(), Vec<Diagnostic>> {
        let check = |program: Self| {
            start(program);
            program.world.check_used()
        };
        let problems = imports::trace(self.world, check(*self), &|swaps| {
            let copy = self.afresh();
            copy.world.swaps.replace(swaps);
            check(copy)
        });
        if problems.is_empty() {
            return Ok(());
        }
        let found = diagnostics(&problems);
        self.world.problems.replace(problems);
        Err(found)
    }

    /// The user's concrete subclasses of a library class. Each is resolved, so this is for a
    /// program that will not run.
    pub fn classes_extending(self, kind: &str) -> Vec<&'static str> {
        let classes = self
            .world
            .classes_of_module()
            .into_iter()
            .flat_map(Class::with_nested);
        let kind = self.world.class(kind);
        classes
            .filter(|class| !class.is_abstract() && class.is_subclass_of(kind))
            .map(|class| class.name)
            .collect()
    }

    /// The `main` method of a class.
    pub fn main_of(&self, class: &str) -> Option<&'static Method> {
        let parameters = [Type::raw(self.world.string()).array()];
        self.choose(class)?
            .declared("main")
            .find(|method| method.is_static && method.parameters == parameters)
    }
}
