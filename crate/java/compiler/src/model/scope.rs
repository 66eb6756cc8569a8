//! The declarations that are visible at a place in the source.

use std::cell::Cell;

use super::{Class, Type, TypeVariable, World};
use crate::constant::Constant;
use crate::leak;
use crate::source::Span;
use crate::syntax::ast::{Identifier, Name, TypeParameter, Unit};

/// A chain of declarations, the innermost first. It never changes, so a class can keep the scope
/// that it is declared in.
pub struct Scope {
    pub world: &'static World,
    pub unit: &'static Unit,
    link: Option<(Entry, &'static Scope)>,
}

#[derive(Clone, Copy)]
pub enum Entry {
    /// The members of a class, including inherited ones.
    Class(&'static Class),
    LocalClass(&'static Class),
    TypeVariables(&'static [&'static TypeVariable]),
    Variable(&'static Variable),
    /// The start of a lambda. A variable that is declared outside it is captured.
    Lambda,
}

/// A local variable, a parameter, `this`, or a temporary of the checker's.
pub struct Variable {
    pub name: Identifier,
    pub ty: Type,
    pub is_final: bool,
    pub has_initializer: bool,
    pub constant: Cell<Option<Constant>>,
    pub is_reassigned: Cell<bool>,
    pub is_captured: Cell<bool>,
    /// Whether it is the parameter of a `catch` clause.
    pub is_caught: Cell<bool>,
}

impl Variable {
    pub(crate) fn new(name: Identifier, ty: Type) -> Self {
        Self {
            name,
            ty,
            is_final: false,
            has_initializer: true,
            constant: Cell::new(None),
            is_reassigned: Cell::new(false),
            is_captured: Cell::new(false),
            is_caught: Cell::new(false),
        }
    }

    pub(crate) fn nameless(ty: Type, span: Span) -> &'static Self {
        leak(Self::new(Identifier { text: "", span }, ty))
    }
}

impl Scope {
    pub(crate) fn of_unit(world: &'static World, unit: &'static Unit) -> &'static Self {
        leak(Self {
            world,
            unit,
            link: None,
        })
    }

    pub(crate) fn with(&'static self, entry: Entry) -> &'static Self {
        leak(Self {
            link: Some((entry, self)),
            ..*self
        })
    }

    pub(super) fn with_type_parameters(
        &'static self,
        parameters: &'static [TypeParameter],
    ) -> (&'static [&'static TypeVariable], &'static Self) {
        if parameters.is_empty() {
            return (&[], self);
        }
        let variables = &*parameters
            .iter()
            .map(|parameter| TypeVariable::new(parameter.name))
            .collect::<Vec<_>>()
            .leak();
        let scope = self.with(Entry::TypeVariables(variables));
        for (variable, declared) in variables.iter().zip(parameters) {
            variable.declare_bounds(&declared.bounds, scope);
        }
        (variables, scope)
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry> + use<> {
        std::iter::successors(self.link, |(_, outer)| outer.link).map(|(entry, _)| entry)
    }

    /// The variables that a local class must capture if it contains these identifiers: the
    /// variables with these names, and whatever the local classes with these names capture.
    pub(super) fn variables_among(&self, identifiers: &[Name]) -> Vec<&'static Variable> {
        let is_wall = |entry: &Entry| matches!(entry, Entry::Class(class) if class.is_static());
        let reachable = self.entries().take_while(|entry| !is_wall(entry));
        let found = reachable.flat_map(|entry| match entry {
            Entry::Variable(variable) if identifiers.contains(&variable.name.text) => {
                vec![variable]
            }
            Entry::LocalClass(class) if identifiers.contains(&class.simple_name()) => {
                class.captured.clone()
            }
            _ => Vec::new(),
        });
        found.collect()
    }

    pub(super) fn qualify(&self, name: &str) -> String {
        if self.unit.package.is_empty() {
            name.into()
        } else {
            format!("{}.{name}", self.unit.package)
        }
    }
}
