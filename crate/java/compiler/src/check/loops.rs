//! Checks the four kinds of loop, which all become one kind in the IR.

use super::Checker;
use crate::ir::{Expr, ExprKind, Place, Stmt};
use crate::model::Type;
use crate::problem::Checked;
use crate::syntax::ast::{self, BinaryOp, Name, VariableDecl};

/// How a for-each goes through its source.
struct Walk {
    start: Vec<Stmt>,
    has_next: Expr,
    next: Expr,
    update: Stmt,
}

impl Checker {
    pub(super) fn for_loop(
        &mut self,
        names: &[Name],
        start: &'static [ast::Stmt],
        condition: Option<&'static ast::Expr>,
        update: &'static [ast::Stmt],
        body: &'static ast::Stmt,
    ) -> Stmt {
        let mut statements = self.statements(start);
        let repeat = |checker: &mut Self, test| {
            let update = Stmt::Block(checker.statements(update));
            checker.repeat(names, test, true, Vec::new(), body, update)
        };
        statements.push(match condition {
            Some(condition) => {
                let test = self.condition(condition);
                let repeated = self.assuming(condition, true, |checker| repeat(checker, test));
                self.body.introduced = self.bound_after_loop(condition, &repeated);
                repeated
            }
            None => repeat(self, Expr::boolean(true, body.span)),
        });
        Stmt::Block(statements)
    }

    pub(super) fn do_while(
        &mut self,
        names: &[Name],
        body: &'static ast::Stmt,
        condition: &'static ast::Expr,
    ) -> Stmt {
        let test = self.condition(condition);
        let repeated = self.repeat(names, test, false, Vec::new(), body, Stmt::EMPTY);
        self.body.introduced = self.bound_after_loop(condition, &repeated);
        repeated
    }

    pub(super) fn for_each(
        &mut self,
        names: &[Name],
        declaration: &'static VariableDecl,
        source: &'static ast::Expr,
        body: &'static ast::Stmt,
    ) -> Stmt {
        let walk = self.value(source).and_then(|source| self.walk(source));
        let element = walk.as_ref().map_or(Type::Error, |walk| walk.next.ty);
        let ty = declaration
            .ty
            .as_ref()
            .map_or(element, |name| self.scope.resolve(name));
        let variable = self.declare(declaration.name, ty, declaration.modifiers.is_final, true);
        let nothing = || Expr::null(source.span);
        let Walk {
            mut start,
            has_next,
            next,
            update,
        } = self.recover(
            walk,
            Walk {
                start: Vec::new(),
                has_next: nothing(),
                next: Expr { ty, ..nothing() },
                update: Stmt::EMPTY,
            },
        );
        let next = ty.unless_error().and_then(|ty| self.coerce(next, ty));
        let first = vec![Stmt::Declare(variable, Some(self.recover_value(next)))];
        start.push(self.repeat(names, has_next, true, first, body, update));
        Stmt::Block(start)
    }

    fn walk(&self, source: Expr) -> Checked<Walk> {
        let mut start = Vec::new();
        let ty = source.ty;
        let span = source.span;
        let read = |variable| Expr::read(variable, span);
        if let Type::Array(&element) = ty {
            let array = source.keep(&mut start);
            let index = Expr::int(0, span).keep(&mut start);
            let length =
                Expr::new(ExprKind::Length(read(array).into()), Type::INT, span).keep(&mut start);
            let next = Expr::new(
                ExprKind::Read(Place::Element(read(array).into(), read(index).into())),
                element,
                span,
            );
            let update = Stmt::assign(
                Place::Variable(index),
                self.binary(BinaryOp::Add, read(index), Expr::int(1, span), span)?,
            );
            return Ok(Walk {
                start,
                has_next: Expr::compare(BinaryOp::Less, read(index), read(length)),
                next,
                update,
            });
        }
        let iterable = self.world.class("java.lang.Iterable");
        let Some(Type::Class(_, arguments)) = self.world.as_super(ty, iterable) else {
            return self.incompatible(ty, Type::raw(iterable), span);
        };
        let iterator = Expr::call(
            self.world.method(iterable.name, "iterator", 0),
            vec![source],
            span,
        )
        .keep(&mut start);
        let call = |name| {
            Expr::call(
                self.world.method("java.util.Iterator", name, 0),
                vec![read(iterator)],
                span,
            )
        };
        let next = self.read_as(
            call("next"),
            arguments.first().copied().unwrap_or(Type::Unknown),
        )?;
        Ok(Walk {
            start,
            has_next: call("hasNext"),
            next,
            update: Stmt::EMPTY,
        })
    }

    /// Builds a loop. Each iteration runs `turn` and then the body.
    fn repeat(
        &mut self,
        names: &[Name],
        condition: Expr,
        tests_first: bool,
        mut turn: Vec<Stmt>,
        body: &'static ast::Stmt,
        update: Stmt,
    ) -> Stmt {
        let end = self.jump_target(false, [None]);
        let next = self.jump_target(true, names.iter().copied().map(Some).chain([None]));
        turn.push(self.statement(body));
        let body = Stmt::Labeled(next, Stmt::Block(turn).into()).into();
        Stmt::Labeled(
            end,
            Stmt::Loop {
                condition,
                tests_first,
                body,
                update: update.into(),
            }
            .into(),
        )
    }
}
