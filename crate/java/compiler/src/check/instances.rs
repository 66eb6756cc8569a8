//! `this`, `super`, enclosing instances, and the variables that a local class captures.

use super::Checker;
use crate::ir::Expr;
use crate::model::{Class, Entry, Type, Variable};
use crate::problem::{Checked, CompileProblem, Reported};
use crate::source::Span;
use crate::syntax::ast::TypeName;

impl Checker {
    /// Reads the field that holds a copy of an enclosing method's variable. `None` if the variable
    /// belongs to this method.
    pub(super) fn copy_of(&self, variable: &'static Variable, span: Span) -> Checked<Option<Expr>> {
        let field_in = |class: &'static Class| {
            class
                .members()
                .captured
                .iter()
                .find(|(other, _)| *other == variable)
                .map(|&(_, field)| field)
        };
        let Some(field) = self.enclosing_classes().find_map(field_in) else {
            let is_it = |entry| matches!(entry, Entry::Variable(other) if other == variable);
            if self.own_entries().any(is_it) {
                return Ok(None);
            }
            // A local record, enum or interface captures nothing.
            let member = variable.name.text.into();
            return self.fail(span, CompileProblem::StaticContext { member });
        };
        Ok(Some(
            self.instance(variable.name.text, span, |class| class == field.owner)?
                .field(field),
        ))
    }

    /// `this`, or the innermost enclosing instance whose class is wanted. `member` is what needs
    /// it.
    pub(super) fn instance(
        &self,
        member: &str,
        span: Span,
        is_wanted: impl Fn(&'static Class) -> bool,
    ) -> Checked<Expr> {
        let mut instance = self.this.map(|this| Expr::read(this, span));
        for class in self
            .enclosing_classes()
            .take_while(|&class| !is_wanted(class))
        {
            instance = instance
                .zip(class.members().outer_instance)
                .map(|(inner, field)| inner.field(field));
        }
        instance.ok_or_else(|| {
            self.world.report(
                span,
                CompileProblem::StaticContext {
                    member: member.into(),
                },
            )
        })
    }

    /// `this` or `Outer.this`.
    pub(super) fn this_instance(&self, name: Option<&TypeName>, span: Span) -> Checked<Expr> {
        let class = name.map_or(Ok(self.class), |name| {
            self.scope
                .resolve(name)
                .unless_error()
                .map(|ty| self.world.erasure(ty))
        })?;
        self.instance("this", span, |other| other == class)
    }

    pub(super) fn super_instance(&self, name: Option<&TypeName>, span: Span) -> Checked<Expr> {
        let named = name
            .map(|name| self.scope.resolve(name).unless_error())
            .transpose()?
            .and_then(Type::class);
        let (this, supertype) = match named {
            Some(interface) if interface.is_interface() => (
                self.this_instance(None, span)?,
                self.world.as_super(self.class.own_type(), interface),
            ),
            _ => (
                self.this_instance(name, span)?,
                named.unwrap_or(self.class).supertypes().first().copied(),
            ),
        };
        match supertype {
            Some(_) if self.class.is_incomplete() => Err(Reported),
            Some(ty) => Ok(Expr { ty, ..this }),
            None => self.fail(
                span,
                CompileProblem::UnexpectedType {
                    found: span.text().into(),
                },
            ),
        }
    }
}
