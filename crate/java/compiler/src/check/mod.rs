//! From syntax trees to [`Function`]s: names, types, overloads and conversions, as javac settles
//! them.
//!
//! A program that javac accepts must never be refused, and must mean the same. A few that javac
//! refuses get through.

mod assignments;
mod bodies;
mod calls;
mod classes;
mod conversions;
mod creation;
mod cursor;
mod exceptions;
mod expressions;
mod flow;
mod inference;
mod instances;
mod lambdas;
mod loops;
mod names;
mod operators;
mod overloads;
mod patterns;
mod records;
mod references;
mod statements;
mod switches;

pub(crate) use self::cursor::{Receiver, Site};
use self::statements::Jump;
use self::switches::Yields;
use crate::ir::{Expr, Function, Label};
use crate::model::{Class, Field, Method, Scope, Type, Variable, World};
use crate::problem::{Checked, CompileProblem, Located, Reported};
use crate::source::Span;
use crate::syntax::ast::Binding;

/// Checks one method, with the lambdas in it.
struct Checker {
    world: &'static World,
    class: &'static Class,
    method: &'static Method,
    scope: &'static Scope,
    this: Option<&'static Variable>,
    body: Body,
    labels: u32,
    /// The variable of each pattern that has been checked.
    bindings: Vec<(&'static Binding, &'static Variable)>,
    /// The final fields that it assigns somewhere.
    assigned: Vec<&'static Field>,
    is_broken: bool,
    is_speculative: bool,
}

/// The state that a lambda does not share with the code around it.
struct Body {
    returns: Type,
    /// The common type of the values that it has been seen to return.
    returned: Type,
    /// The exceptions that are declared, or are caught where the checker now is.
    handled: Vec<Type>,
    jumps: Vec<Jump>,
    yields: Vec<Yields>,
    /// The variables of patterns that the IR does not declare yet.
    undeclared: Vec<&'static Variable>,
    /// The variables of patterns that the last statement leaves in scope for the next ones.
    introduced: Vec<&'static Variable>,
}

impl Body {
    fn new(returns: Type, handled: Vec<Type>) -> Self {
        Self {
            returns,
            returned: Type::Unknown,
            handled,
            jumps: Vec::new(),
            yields: Vec::new(),
            undeclared: Vec::new(),
            introduced: Vec::new(),
        }
    }
}

impl World {
    /// Checks each used class, including those that become used on the way. Returns all errors.
    pub(crate) fn check_used(&self) -> Vec<Located> {
        // Checking a class may add others to the list.
        let used_class = |index: usize| self.used.borrow().get(index).copied();
        for class in (0..).map_while(used_class) {
            classes::check_class(class);
        }
        self.telling_problems()
    }

    /// The errors, without those that only follow from another.
    fn telling_problems(&self) -> Vec<Located> {
        let all = self.problems.borrow();
        // Generated code repeats the types of the user's fields, and with them their errors.
        let is_echo = |Located(span, problem): &&Located| {
            let is_original = |other: &Located| !other.0.is_generated() && other.1 == *problem;
            span.is_generated() && all.iter().any(is_original)
        };
        let mut problems: Vec<_> = all.iter().filter(|it| !is_echo(it)).cloned().collect();
        let classes = self.used_classes().into_iter();
        let refused: Vec<_> = classes.flat_map(Class::lombok_problems).collect();
        if refused.is_empty() {
            return problems;
        }
        // Without what Lombok would have added, most other errors may be false.
        let mut named = Vec::new();
        problems.retain(|Located(_, problem)| match problem {
            CompileProblem::Unsupported { .. } if named.contains(problem) => false,
            CompileProblem::Unsupported { .. } => {
                named.push(problem.clone());
                true
            }
            CompileProblem::UnknownType { import, .. } => import.is_some(),
            _ => refused.iter().any(|other| other.1 == *problem),
        });
        problems
    }
}

impl Method {
    /// Its checked body. A library method is checked when this is first called.
    pub fn function(&'static self) -> &'static Function {
        self.function.get_or_init(|| Checker::new(self).function())
    }
}

impl Checker {
    fn new(method: &'static Method) -> Self {
        let class = method.owner;
        Self {
            world: class.world(),
            class,
            method,
            scope: class.scope(),
            this: (!method.is_static).then(|| Variable::nameless(class.own_type(), method.span)),
            body: Body::new(method.returns, method.throws.clone()),
            labels: 0,
            bindings: Vec::new(),
            assigned: Vec::new(),
            is_broken: class.outermost().lombok_problems().next().is_some(),
            is_speculative: false,
        }
    }

    fn fail<T>(&self, span: Span, problem: CompileProblem) -> Checked<T> {
        Err(self.world.report(span, problem))
    }

    /// Replaces a part that failed with a placeholder, so that the errors in the rest are found
    /// too.
    fn recover<T>(&mut self, checked: Checked<T>, placeholder: T) -> T {
        self.is_broken |= checked.is_err();
        checked.unwrap_or(placeholder)
    }

    fn recover_value(&mut self, checked: Checked<Expr>) -> Expr {
        self.recover(checked, Expr::null(self.method.span))
    }

    /// Runs `check` in a scope of its own.
    fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let scope = self.scope;
        let jumps = self.body.jumps.len();
        let checked = check(self);
        self.scope = scope;
        self.body.jumps.truncate(jumps);
        checked
    }

    fn new_label(&mut self) -> Label {
        self.labels += 1;
        Label(self.labels)
    }

    fn is_library(&self) -> bool {
        self.class.is_library()
    }

    fn library_type(&self, class: &str) -> Type {
        Type::raw(self.world.class(class))
    }
}

impl Type {
    /// Fails if this is the error type. Its error has already been reported.
    fn unless_error(self) -> Checked<Self> {
        if self == Self::Error {
            Err(Reported)
        } else {
            Ok(self)
        }
    }
}
