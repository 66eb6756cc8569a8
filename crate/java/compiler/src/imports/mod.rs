//! Traces errors back to the imports that cause them.
//!
//! The checker reports a bad import wherever its class is used, often as something else. Here those
//! errors become one, at the import, which names the right class if there is one.

mod namesakes;
mod spelling;

use crate::model::{Scope, World};
use crate::problem::{CompileProblem, Located};
use crate::source::Span;
use crate::syntax::ast::{Import, Name, Unit};

/// Makes a simple name in one unit mean another class than its import gives.
#[derive(Clone, Copy)]
pub(crate) struct Swap {
    pub unit: &'static Unit,
    pub name: Name,
    pub meant: Name,
}

/// Checks a copy of the program with some swaps, and gives its errors.
pub(crate) type Trial<'a> = &'a dyn Fn(Vec<Swap>) -> Vec<Located>;

pub(crate) fn trace(
    world: &'static World,
    mut problems: Vec<Located>,
    trial: Trial,
) -> Vec<Located> {
    let used = world.used_classes();
    let is_used = |unit: &&Unit| used.iter().any(|class| unit.span.contains(class.span()));
    let units = world.units.iter().filter(is_used);
    let scopes: Vec<_> = units.map(|unit| Scope::of_unit(world, unit)).collect();
    for scope in &scopes {
        spelling::trace(scope, &mut problems);
    }
    if !problems.is_empty() {
        namesakes::trace(&scopes, &mut problems, trial);
    }
    for scope in &scopes {
        move_to_imports(scope.unit, &mut problems);
        drop_repeats(scope.unit, &mut problems);
    }
    problems
}

/// Moves each error that says that an imported class is missing to that import.
fn move_to_imports(unit: &Unit, problems: &mut [Located]) {
    for problem in problems {
        let Some(class) = problem.missing_class(unit) else {
            continue;
        };
        let names_it = |import: &&Import| class.contains('.') && import.starts_with(class);
        if let Some(import) = unit.imports.iter().find(names_it) {
            problem.0 = import.whole_span();
        }
    }
}

/// What we lack, and an import that the user has left out, are reported only where they come first.
fn drop_repeats(unit: &Unit, problems: &mut Vec<Located>) {
    let all = problems.clone();
    problems.retain(|Located(span, problem)| {
        let is_told_once = matches!(
            problem,
            CompileProblem::Unsupported { .. }
                | CompileProblem::UnknownType {
                    import: Some(_),
                    ..
                }
        );
        let is_earlier = |Located(other, same): &Located| {
            same == problem && unit.span.contains(*other) && other.start < span.start
        };
        !(is_told_once && unit.span.contains(*span) && all.iter().any(is_earlier))
    });
}

impl Located {
    /// The name that it calls unknown or unsupported, if it is in this unit.
    fn missing_class(&self, unit: &Unit) -> Option<&str> {
        match &self.1 {
            CompileProblem::Unsupported { what: name }
            | CompileProblem::UnknownType { name, .. } => {
                unit.span.contains(self.0).then_some(name)
            }
            _ => None,
        }
    }

    /// The class that it suggests to import, if it is in this unit.
    fn missing_import(&self, unit: &Unit) -> Option<&str> {
        match &self.1 {
            CompileProblem::UnknownType { import, .. } if unit.span.contains(self.0) => {
                import.as_deref()
            }
            _ => None,
        }
    }
}

impl Import {
    /// Whether its path is this dotted name, or a longer one.
    fn starts_with(&self, name: &str) -> bool {
        let rest = self.path.strip_prefix(name);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    }

    /// The path, with its star.
    fn written(&self) -> String {
        format!("{}{}", self.path, if self.is_wildcard { ".*" } else { "" })
    }

    fn whole_span(&self) -> Span {
        self.span.through('.').through('*')
    }
}
