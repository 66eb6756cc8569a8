//! Code for statements.

use java_compiler::ir::{Catch, Expr, Stmt};

use super::finally::{Enclosing, Exit};
use super::{Generator, Handler, Op};
use crate::machine::PauseKind;
use crate::value::{Kind, Value};

impl Generator {
    pub(super) fn statement(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Block(statements) => self.scoped(|generator| {
                for inner in statements {
                    generator.statement(inner);
                }
            }),
            Stmt::Written(span, inner) => self.written_statement(*span, inner),
            Stmt::Declare(variable, value) => {
                let register = self.declare(variable);
                match value {
                    Some(value) => self.evaluate(value, register),
                    // A local class may copy it before it is assigned.
                    None => {
                        self.unassigned.push(variable);
                        let clear = self.load(Value::zero(Kind::of(variable.ty)), register);
                        self.emit(clear, variable.name.span);
                    }
                }
            }
            Stmt::Expr(expr) => self.effect(expr),
            Stmt::If(condition, then, otherwise) => {
                let other = self.new_mark();
                let end = self.new_mark();
                self.branch(condition, false, other);
                self.statement(then);
                if !matches!(&**otherwise, Stmt::Block(none) if none.is_empty()) {
                    self.jump(end, condition.span);
                }
                self.place_mark(other);
                self.statement(otherwise);
                self.place_mark(end);
            }
            Stmt::Loop {
                condition,
                tests_first,
                body,
                update,
            } => {
                let top = self.new_mark();
                let end = self.new_mark();
                self.place_mark(top);
                if *tests_first {
                    self.branch(condition, false, end);
                }
                self.statement(body);
                let head = if *tests_first {
                    self.written
                } else {
                    condition.span
                };
                self.pause(PauseKind::Statement, head);
                self.statement(update);
                if *tests_first {
                    self.jump(top, condition.span);
                } else {
                    self.branch(condition, true, top);
                }
                self.place_mark(end);
            }
            Stmt::Switch(arms) => self.switch(arms),
            Stmt::Labeled(label, body) => {
                let end = self.new_mark();
                self.enclosing.push(Enclosing::Labeled(*label, end));
                self.statement(body);
                self.enclosing.pop();
                self.place_mark(end);
            }
            Stmt::Break(label, span) => self.leave(Exit::Break(*label), *span),
            Stmt::Return(None, span) => self.leave(Exit::ReturnVoid, *span),
            Stmt::Return(Some(value), span) => self.scoped(|generator| {
                let from = generator.operand(value);
                generator.leave(Exit::Return(Kind::of(value.ty), from), *span);
            }),
            Stmt::Throw(value, span) => self.scoped(|generator| {
                let from = generator.operand(value);
                generator.emit(Op::Throw { from }, span.to(value.span));
            }),
            Stmt::MissingReturn(_) | Stmt::MissingYield(_) => {}
            Stmt::Try(body, catches) => self.try_catch(body, catches),
            Stmt::Finally { body, cleanup } => {
                self.scoped(|generator| generator.try_finally(body, cleanup))
            }
        }
    }

    fn switch(&mut self, arms: &[(Option<Expr>, Stmt)]) {
        let marks = arms.iter().map(|_| self.new_mark()).collect::<Vec<_>>();
        let end = self.new_mark();
        let mut default = end;
        for ((test, _), &mark) in arms.iter().zip(&marks) {
            match test {
                Some(test) => self.branch(test, true, mark),
                None => default = mark,
            }
        }
        self.jump(default, self.code.method.span);
        for ((_, body), mark) in arms.iter().zip(marks) {
            self.place_mark(mark);
            self.statement(body);
        }
        self.place_mark(end);
    }

    fn try_catch(&mut self, body: &Stmt, catches: &[Catch]) {
        let start = self.here();
        let end = self.new_mark();
        self.statement(body);
        let covers = start..self.here();
        for catch in catches {
            self.jump(end, catch.variable.name.span);
            self.scoped(|generator| {
                let to = generator.declare(catch.variable);
                let address = generator.here();
                generator
                    .code
                    .handlers
                    .extend(catch.classes.iter().map(|&class| Handler {
                        covers: covers.clone(),
                        class,
                        to,
                        address,
                    }));
                generator.statement(&catch.body);
            });
        }
        self.place_mark(end);
    }
}
