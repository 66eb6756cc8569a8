//! Switches, as statements and as expressions.

use std::cell::OnceCell;

use super::Checker;
use crate::constant::Constant;
use crate::ir::{Expr, ExprKind, Label, Place, Stmt};
use crate::leak;
use crate::model::{Type, Variable};
use crate::problem::{Checked, CompileProblem};
use crate::source::Span;
use crate::syntax::ast::{self, BinaryOp, Primitive, Switch};

/// A switch expression that is being checked.
pub struct Yields {
    end: Label,
    target: Type,
    result: &'static Variable,
    /// The values that it yields, each with the cell that receives it after conversion.
    values: Vec<(Expr, &'static OnceCell<Expr>)>,
}

impl Checker {
    pub(super) fn switch_statement(&mut self, switch: &'static Switch) -> Checked<Stmt> {
        let end = self.jump_target(false, [None]);
        Ok(Stmt::Labeled(end, self.switch(switch, Some(end))?.into()))
    }

    pub(super) fn switch_expression(
        &mut self,
        switch: &'static Switch,
        target: Type,
        span: Span,
    ) -> Checked<Expr> {
        let end = self.new_label();
        let result = Variable::nameless(Type::Unknown, span);
        self.body.yields.push(Yields {
            end,
            target,
            result,
            values: Vec::new(),
        });
        let jumps = std::mem::take(&mut self.body.jumps);
        let body = self.scoped(|checker| checker.switch(switch, None));
        self.body.jumps = jumps;
        let values = self
            .body
            .yields
            .pop()
            .map(|yields| yields.values)
            .unwrap_or_default();
        let body = body?;
        if values.is_empty() {
            return self.fail(span, CompileProblem::NotExhaustive);
        }
        let ty = match target {
            Type::Unknown => {
                self.type_of_branches(&values.iter().map(|(value, _)| value).collect::<Vec<_>>())
            }
            _ => target,
        };
        for (value, place) in values {
            let value = if target == Type::Unknown {
                self.branch(value, ty)
            } else {
                self.coerce(value, ty)?
            };
            place.get_or_init(|| value);
        }
        let body = Stmt::Labeled(
            end,
            Stmt::Block(vec![body, Stmt::MissingYield(span)]).into(),
        );
        Ok(Expr {
            ty,
            is_inferred: true,
            ..Expr::read(result, span)
        }
        .after(vec![Stmt::Declare(result, None), body]))
    }

    pub(super) fn yield_statement(
        &mut self,
        value: &'static ast::Expr,
        span: Span,
    ) -> Checked<Stmt> {
        let Some(&Yields {
            end,
            target,
            result,
            ..
        }) = self.body.yields.last()
        else {
            return self.fail(span, CompileProblem::NoJumpTarget);
        };
        let value = self.expression(value, target)?;
        let value = self.not_void(value)?;
        let place = leak(OnceCell::new());
        self.body
            .yields
            .last_mut()
            .expect("it was there before")
            .values
            .push((value, place));
        Ok(Stmt::Block(vec![
            Stmt::assign(
                Place::Variable(result),
                Expr::new(ExprKind::Yielded(place), target, span),
            ),
            Stmt::Break(end, span),
        ]))
    }

    /// In a switch statement, `end` is the label that an arm with an arrow jumps to.
    fn switch(&mut self, switch: &'static Switch, end: Option<Label>) -> Checked<Stmt> {
        let selector = self.value(&switch.selector)?;
        let ty = selector.ty;
        let span = selector.span;
        let mut statements = Vec::new();
        let selector = self.selector(selector)?.keep(&mut statements);
        let mut arms = Vec::new();
        let mut seen = Vec::new();
        for arm in &switch.arms {
            for label in &arm.labels {
                let constant = self.case_constant(label, ty)?;
                if seen.contains(&constant) {
                    return self.fail(
                        label.span,
                        CompileProblem::Duplicate {
                            name: label.span.text().into(),
                        },
                    );
                }
                seen.push(constant);
                arms.push((Some(self.case_test(selector, constant, span)), Stmt::EMPTY));
            }
            let (mut body, scope) = (Vec::new(), self.scope);
            for statement in self.statements(&arm.body) {
                // A variable of one arm is in scope in the later ones.
                let Stmt::Declare(variable, value) = statement else {
                    body.push(statement);
                    continue;
                };
                statements.push(Stmt::Declare(variable, None));
                body.extend(value.map(|value| Stmt::assign(Place::Variable(variable), value)));
            }
            self.end_bindings_since(scope);
            body.extend(
                arm.has_arrow
                    .then(|| end.map_or(Stmt::MissingYield(span), |end| Stmt::Break(end, span))),
            );
            let test = if arm.labels.is_empty() {
                None
            } else {
                arms.pop().and_then(|(test, _)| test)
            };
            arms.push((test, Stmt::Block(body)));
        }
        // If the arms cover all of an enum's constants, the last arm needs no test.
        let is_exhaustive = end.is_none()
            && ty.class().is_some_and(|class| {
                class.is_enum() && class.declaration.enum_constants().count() == seen.len()
            });
        if is_exhaustive && arms.iter().all(|(test, _)| test.is_some()) {
            arms.last_mut().map(|(test, _)| test.take());
        }
        statements.push(Stmt::Switch(arms));
        Ok(Stmt::Block(statements))
    }

    /// Converts the value that is switched on to an `int` or a string.
    fn selector(&self, value: Expr) -> Checked<Expr> {
        let span = value.span;
        match self.world.unboxed(value.ty) {
            Some(Primitive::Byte | Primitive::Short | Primitive::Char | Primitive::Int) => {
                Ok(self.convert(value, Type::INT))
            }
            _ if self.is_string(value.ty) => Ok(value),
            _ if self.world.erasure(value.ty).is_enum() => Ok(Expr::call(
                self.world.method("java.lang.Enum", "ordinal", 0),
                vec![value],
                span,
            )),
            _ => self.fail(
                span,
                CompileProblem::UnexpectedType {
                    found: value.ty.to_string(),
                },
            ),
        }
    }

    fn case_constant(&mut self, label: &'static ast::Expr, selector: Type) -> Checked<Constant> {
        let class = self.world.erasure(selector);
        if let (true, ast::ExprKind::Name(name)) = (class.is_enum(), &label.kind) {
            let ordinal = class
                .declaration
                .enum_constants()
                .position(|other| other == *name);
            return ordinal
                .map(|ordinal| Constant::Int(ordinal as i32))
                .ok_or_else(|| self.scope.unknown_member(class, name, name, label.span));
        }
        let primitive = self.world.unboxed(selector);
        let value = self.expression_of(label, primitive.map_or(selector, Type::Primitive))?;
        let value = if primitive.is_some() {
            self.convert(value, Type::INT)
        } else {
            value
        };
        value
            .constant()
            .ok_or_else(|| self.world.report(label.span, CompileProblem::NotAConstant))
    }

    fn case_test(&self, selector: &'static Variable, constant: Constant, span: Span) -> Expr {
        let selector = Expr::read(selector, span);
        let value = self.literal(constant, span);
        match constant {
            Constant::String(_) => Expr::call(
                self.world.method("java.lang.String", "equals", 1),
                vec![selector, value],
                span,
            ),
            _ => Expr::compare(BinaryOp::Equal, selector, value),
        }
    }
}
