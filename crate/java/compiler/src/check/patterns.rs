//! `instanceof`, and the variables that its patterns bind.
//!
//! A binding is in scope only where its pattern has certainly matched. That follows from the shape
//! of the condition. In the IR it is a plain variable, declared before the enclosing statement.

use super::{Checker, flow};
use crate::ir::{Expr, ExprKind, Place, Stmt};
use crate::model::{Entry, Scope, Type, Variable};
use crate::problem::{Checked, CompileProblem};
use crate::source::Span;
use crate::syntax::ast::{self, BinaryOp, Binding, TypeName, UnaryOp};

impl Checker {
    pub(super) fn instance_of(
        &mut self,
        operand: &'static ast::Expr,
        name: &TypeName,
        binding: Option<&'static Binding>,
        span: Span,
    ) -> Checked<Expr> {
        let value = self.value(operand);
        let ty = self.scope.resolve(name);
        let variable = binding.map(|binding| self.bind(binding, ty));
        let (value, ty) = (value?, ty.unless_error()?);
        if !value.ty.is_reference() || !ty.is_reference() || !self.world.may_overlap(value.ty, ty) {
            return self.incompatible(value.ty, ty, value.span);
        }
        if variable.is_some() && self.always_matches(&value, ty) {
            let (found, pattern) = (value.ty.to_string(), ty.to_string());
            return self.fail(span, CompileProblem::NeedlessPattern { found, pattern });
        }
        let value = self.without_needless_cast(value, Type::Unknown);
        let class = self.world.erasure(ty);
        let test = |value: Expr| {
            let kind = ExprKind::InstanceOf(value.into(), class);
            Expr::new(kind, Type::BOOLEAN, span)
        };
        let Some(variable) = variable else {
            return Ok(test(value));
        };
        let tested = Variable::nameless(Type::raw(self.world.object()), span);
        let matched = self.downcast(Expr::read(tested, span), ty, false);
        let store = Stmt::assign(Place::Variable(variable), matched);
        Ok(Expr::compare(
            BinaryOp::And,
            test(Expr::read(tested, span)),
            Expr::boolean(true, span).after(vec![store]),
        )
        .after(vec![Stmt::Declare(tested, Some(value))]))
    }

    /// Java 17 refuses a pattern that only tests for null.
    fn always_matches(&self, value: &Expr, pattern: Type) -> bool {
        matches!((value.ty, pattern), (Type::Class(..), Type::Class(_, [])))
            && !value.is_inferred
            && self.world.is_subtype(value.ty, pattern)
    }

    /// Makes a pattern's variable, which is not in scope yet.
    fn bind(&mut self, binding: &'static Binding, ty: Type) -> &'static Variable {
        let variable =
            self.scoped(|checker| checker.declare(binding.name, ty, binding.is_final, true));
        self.bindings.push((binding, variable));
        self.body.undeclared.push(variable);
        variable
    }

    /// The variables that a checked condition has bound when its value is `when`.
    fn bound_by(&self, condition: &ast::Expr, when: bool) -> Vec<&'static Variable> {
        match (&condition.kind, when) {
            _ if self.bindings.is_empty() => Vec::new(),
            (ast::ExprKind::InstanceOf(_, _, Some(binding)), true) => {
                let is_it = |(other, _): &&(&Binding, _)| std::ptr::eq(*other, binding);
                let found = self.bindings.iter().rfind(is_it);
                Vec::from_iter(found.map(|&(_, variable)| variable))
            }
            (ast::ExprKind::Unary(UnaryOp::Not, operand), _) => self.bound_by(operand, !when),
            (ast::ExprKind::Binary(BinaryOp::And, left, right), true)
            | (ast::ExprKind::Binary(BinaryOp::Or, left, right), false) => {
                [self.bound_by(left, when), self.bound_by(right, when)].concat()
            }
            _ => Vec::new(),
        }
    }

    /// Runs `check` on code that is reached only when a condition's value is `when`.
    pub(super) fn assuming<T>(
        &mut self,
        condition: &ast::Expr,
        when: bool,
        check: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let scope = self.scope;
        self.bring_into_scope(self.bound_by(condition, when));
        let checked = check(self);
        self.scope = scope;
        checked
    }

    pub(super) fn bring_into_scope(&mut self, variables: Vec<&'static Variable>) {
        for variable in variables {
            self.scope = self.scope.with(Entry::Variable(variable));
        }
    }

    /// Ends the scope of the bindings that were added since `outer`. Other declarations stay.
    pub(super) fn end_bindings_since(&mut self, outer: &'static Scope) {
        if self.bindings.is_empty() {
            return;
        }
        let mut added: Vec<_> = self.scope.entries().collect();
        added.truncate(added.len() - outer.entries().count());
        let is_binding = |entry: &Entry| match entry {
            Entry::Variable(variable) => self.bindings.iter().any(|(_, other)| other == variable),
            _ => false,
        };
        let kept = added.into_iter().rev().filter(|entry| !is_binding(entry));
        self.scope = kept.fold(outer, Scope::with);
    }

    /// The bindings that hold after an `if`, because only one of its branches can reach its end.
    pub(super) fn bound_after_if(
        &self,
        condition: &ast::Expr,
        then: &Stmt,
        otherwise: &Stmt,
    ) -> Vec<&'static Variable> {
        let mut bound = Vec::new();
        for (when, taken, other) in [(true, then, otherwise), (false, otherwise, then)] {
            let variables = self.bound_by(condition, when);
            if !variables.is_empty() && flow::can_complete(taken) && !flow::can_complete(other) {
                bound = variables;
            }
        }
        bound
    }

    /// The bindings that hold after a loop, because it can end only by its condition.
    pub(super) fn bound_after_loop(
        &self,
        condition: &ast::Expr,
        repeated: &Stmt,
    ) -> Vec<&'static Variable> {
        let variables = self.bound_by(condition, false);
        let Stmt::Labeled(_, inner) = repeated else {
            unreachable!("a loop has a label for its end");
        };
        let is_break = |label| self.is_break_target(label);
        if variables.is_empty() || flow::jumps_out_of(inner).into_iter().any(is_break) {
            return Vec::new();
        }
        variables
    }

    /// Runs `check`, and puts the declarations of its patterns' variables before its statements.
    pub(super) fn declaring_bindings(
        &mut self,
        check: impl FnOnce(&mut Self) -> Vec<Stmt>,
    ) -> Vec<Stmt> {
        let outer = self.body.undeclared.len();
        let mut statements = check(self);
        statements.splice(..0, self.body.undeclared.drain(outer..).map(declaration));
        statements
    }
}

pub fn declaration(binding: &'static Variable) -> Stmt {
    Stmt::Declare(binding, Some(Expr::null(binding.name.span)))
}
