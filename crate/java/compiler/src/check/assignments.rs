//! `=`, `+=` and `++`.

use super::Checker;
use crate::ir::{Expr, ExprKind, Place, Stmt};
use crate::model::{Entry, Field, MethodBody, Type, Variable};
use crate::problem::{Checked, CompileProblem};
use crate::source::Span;
use crate::syntax::ast::{self, BinaryOp};

/// The left side of an assignment.
struct Destination<Operand = Box<Expr>> {
    /// The statements that must run before it is used.
    prelude: Vec<Stmt>,
    place: Place<Operand>,
    ty: Type,
}

impl Checker {
    pub(super) fn assignment(
        &mut self,
        place: &'static ast::Expr,
        op: Option<BinaryOp>,
        value: &'static ast::Expr,
        span: Span,
    ) -> Checked<Expr> {
        let destination = self.destination(place, op.is_some())?;
        let Some(op) = op else {
            let value = self.expression_of(value, destination.ty)?;
            return Ok(Expr::new(
                ExprKind::Assign(destination.place, value.into()),
                destination.ty,
                span,
            )
            .after(destination.prelude));
        };
        let destination = destination.stable();
        let operand = self.value(value)?;
        let result = self.binary(op, self.current(&destination, place.span)?, operand, span)?;
        Ok(self.store(&destination, result)?.after(destination.prelude))
    }

    pub(super) fn step(
        &mut self,
        place: &'static ast::Expr,
        op: BinaryOp,
        is_postfix: bool,
        span: Span,
    ) -> Checked<Expr> {
        let mut destination = self.destination(place, true)?.stable();
        let current = self.current(&destination, place.span)?;
        if self.world.unboxed(current.ty).is_none() {
            return self.fail(
                span,
                CompileProblem::BadOperands {
                    operator: op.symbol(),
                    operands: current.ty.to_string(),
                },
            );
        }
        if !is_postfix {
            return Ok(self
                .store(
                    &destination,
                    self.binary(op, current, Expr::int(1, span), span)?,
                )?
                .after(destination.prelude));
        }
        let old = current.keep(&mut destination.prelude);
        let store = self.store(
            &destination,
            self.binary(op, Expr::read(old, span), Expr::int(1, span), span)?,
        )?;
        destination.prelude.push(Stmt::Expr(store));
        Ok(Expr::read(old, span).after(destination.prelude))
    }

    fn current(&self, destination: &Destination<&'static Variable>, span: Span) -> Checked<Expr> {
        let declared = if let Place::Field(_, field) = destination.place {
            field.ty
        } else {
            destination.ty
        };
        self.read_as(
            Expr::new(ExprKind::Read(destination.place(span)), declared, span),
            destination.ty,
        )
    }

    /// Stores the result of a compound operator, which Java narrows silently.
    fn store(&self, destination: &Destination<&'static Variable>, result: Expr) -> Checked<Expr> {
        let ty = destination.ty;
        let span = result.span;
        let result = match self.world.unboxed(ty) {
            Some(primitive) if !result.ty.is_reference() => {
                self.convert(result, Type::Primitive(primitive))
            }
            _ => result,
        };
        Ok(Expr::new(
            ExprKind::Assign(destination.place(span), self.coerce(result, ty)?.into()),
            ty,
            span,
        ))
    }

    fn destination(&mut self, expr: &'static ast::Expr, is_read: bool) -> Checked<Destination> {
        if !matches!(
            expr.kind,
            ast::ExprKind::Name(_) | ast::ExprKind::Select(..) | ast::ExprKind::Index(..)
        ) {
            return self.fail(expr.span, CompileProblem::NotAVariable);
        }
        let value = self.value(expr)?;
        let ty = value.ty;
        let (prelude, value) = if let ExprKind::Sequence(prelude, value) = value.kind {
            (prelude, *value)
        } else {
            (Vec::new(), value)
        };
        let name = || expr.span.text().to_owned();
        let ExprKind::Read(place) = value.without_cast().kind else {
            return self.fail(expr.span, CompileProblem::AssignsFinal { name: name() });
        };
        let problem = match place {
            Place::Variable(variable) => self.reassign(variable, is_read),
            Place::Field(_, field) if field.name.is_empty() => {
                Some(CompileProblem::NotEffectivelyFinal { name: name() })
            }
            Place::Field(_, field) | Place::Static(field) if !self.may_set(field) => {
                Some(CompileProblem::AssignsFinal { name: name() })
            }
            Place::Field(_, field) if field.is_final => {
                self.assigned.push(field);
                None
            }
            _ => None,
        };
        problem.map_or(Ok(Destination { prelude, place, ty }), |problem| {
            self.fail(expr.span, problem)
        })
    }

    /// Notes an assignment to a variable. We assume that one without an initializer is assigned
    /// only once.
    fn reassign(&self, variable: &'static Variable, is_read: bool) -> Option<CompileProblem> {
        let name = variable.name.text.into();
        let mut inner = self
            .scope
            .entries()
            .take_while(|entry| !matches!(entry, Entry::Variable(other) if *other == variable));
        if !variable.has_initializer
            && !is_read
            && !inner.any(|entry| matches!(entry, Entry::Lambda))
        {
            return None;
        }
        variable.is_reassigned.set(true);
        if variable.is_final {
            Some(CompileProblem::AssignsFinal { name })
        } else {
            variable
                .is_captured
                .get()
                .then_some(CompileProblem::NotEffectivelyFinal { name })
        }
    }

    fn may_set(&self, field: &Field) -> bool {
        // Only a canonical constructor that is written in full assigns a record's fields.
        let is_constructing = self.method.is_constructor()
            && !self.method.is_compact()
            && (!self.class.is_record() || self.method.is_canonical(self.class.component_fields()));
        let is_initializing =
            is_constructing || matches!(self.method.body, MethodBody::Initializer);
        !field.is_final
            || (is_initializing && field.owner == self.class && field.initializer.is_none())
    }
}

impl Expr {
    fn without_cast(self) -> Self {
        if let ExprKind::Cast { value, .. } = self.kind {
            *value
        } else {
            self
        }
    }
}

impl Destination {
    /// Makes a destination that can be read and then written, with its operands evaluated only
    /// once.
    fn stable(self) -> Destination<&'static Variable> {
        let mut prelude = self.prelude;
        let place = self.place.map(|operand| match operand.kind {
            // A nameless variable, such as `this`, never changes.
            ExprKind::Read(Place::Variable(variable)) if variable.name.text.is_empty() => variable,
            _ => operand.keep(&mut prelude),
        });
        Destination {
            prelude,
            place,
            ty: self.ty,
        }
    }
}

impl Destination<&'static Variable> {
    fn place(&self, span: Span) -> Place {
        self.place.map(|operand| Expr::read(operand, span).into())
    }
}
