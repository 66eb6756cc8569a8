//! Checks statements.

use super::Checker;
use crate::ir::{Expr, Label, Stmt};
use crate::model::{Entry, Type, Variable};
use crate::problem::{Checked, CompileProblem, RecordClassRule};
use crate::source::Span;
use crate::syntax::ast::{self, ClassKind, Name, StmtKind, VariableDecl};

/// Where a `break` or a `continue` with this name, or with none, goes.
pub struct Jump {
    is_continue: bool,
    name: Option<Name>,
    label: Label,
}

impl Checker {
    /// Checks statements. The variables that they declare stay in scope afterwards.
    pub(super) fn statements(&mut self, statements: &'static [ast::Stmt]) -> Vec<Stmt> {
        let mut checked = Vec::new();
        for statement in statements {
            checked.extend(self.declaring_bindings(|checker| checker.block_statement(statement)));
        }
        checked
    }

    /// Checks a statement that stands directly in a block, where it may declare something.
    fn block_statement(&mut self, statement: &'static ast::Stmt) -> Vec<Stmt> {
        match &statement.kind {
            StmtKind::Variables(variables) => {
                let mut checked = vec![Stmt::Written(statement.span, Stmt::EMPTY.into())];
                checked.extend(variables.iter().map(|variable| self.local(variable).1));
                checked
            }
            StmtKind::Class(declaration) => {
                let is_inner = declaration.kind == ClassKind::Class && self.this.is_some();
                let class = self.class.local(declaration, self.scope, is_inner, None);
                self.scope = self.scope.with(Entry::LocalClass(class));
                Vec::new()
            }
            _ => {
                let checked = self.named_statement(statement, &[]);
                let introduced = std::mem::take(&mut self.body.introduced);
                self.bring_into_scope(introduced);
                vec![checked]
            }
        }
    }

    /// Checks a statement that is a part of another.
    pub(super) fn statement(&mut self, statement: &'static ast::Stmt) -> Stmt {
        let mut checked =
            self.declaring_bindings(|checker| vec![checker.named_statement(statement, &[])]);
        self.body.introduced.clear();
        match checked.len() {
            1 => checked.remove(0),
            _ => Stmt::Block(checked),
        }
    }

    /// Checks a statement. `names` are the labels in front of it.
    fn named_statement(&mut self, statement: &'static ast::Stmt, names: &[Name]) -> Stmt {
        let checked = self.scoped(|checker| checker.statement_kind(statement, names));
        // Whether a statement can complete decides the scope of patterns, even if it has an error.
        let placeholder = match statement.kind {
            StmtKind::Return(_) | StmtKind::Throw(_) => Stmt::Return(None, statement.span),
            _ => Stmt::EMPTY,
        };
        Stmt::Written(statement.span, self.recover(checked, placeholder).into())
    }

    fn statement_kind(&mut self, statement: &'static ast::Stmt, names: &[Name]) -> Checked<Stmt> {
        let span = statement.span;
        match &statement.kind {
            StmtKind::Block(statements) => Ok(Stmt::Block(self.statements(statements))),
            StmtKind::Variables(_) | StmtKind::Class(_) => {
                self.fail(span, CompileProblem::NotAStatement)
            }
            StmtKind::ConstructorCall { .. } => {
                self.fail(span, CompileProblem::MisplacedConstructorCall)
            }
            StmtKind::Expr(expr) => self.effect(expr).map(Stmt::Expr),
            StmtKind::If {
                condition,
                then,
                otherwise,
            } => Ok(self.if_statement(condition, then, otherwise.as_deref())),
            StmtKind::For {
                start,
                condition,
                update,
                body,
            } => Ok(self.for_loop(names, start, condition.as_ref(), update, body)),
            StmtKind::ForEach {
                variable,
                source,
                body,
            } => Ok(self.for_each(names, variable, source, body)),
            StmtKind::DoWhile { body, condition } => Ok(self.do_while(names, body, condition)),
            StmtKind::Labeled(name, body) => {
                let end = self.jump_target(false, [Some(*name)]);
                Ok(Stmt::Labeled(
                    end,
                    self.named_statement(body, &[names, &[*name]].concat())
                        .into(),
                ))
            }
            StmtKind::Switch(switch) => self.switch_statement(switch),
            StmtKind::Break(name) => self.jump(false, *name, span),
            StmtKind::Continue(name) => self.jump(true, *name, span),
            StmtKind::Yield(value) => self.yield_statement(value, span),
            StmtKind::Return(value) => self.return_statement(value.as_ref(), span),
            StmtKind::Throw(value) => self.throw_statement(value, span),
            StmtKind::Try {
                resources,
                body,
                catches,
                finally,
            } => Ok(self.try_statement(resources, body, catches, finally.as_deref())),
            StmtKind::Synchronized(lock, body) => {
                let lock = self.expression_of(lock, Type::Unknown)?;
                Ok(Stmt::Block(vec![
                    Stmt::Expr(self.not_null(lock)),
                    self.statement(body),
                ]))
            }
            // Assertions are checked but never run, as is the JVM's default.
            StmtKind::Assert(parts) => {
                for part in parts {
                    self.value(part)?;
                }
                Ok(Stmt::EMPTY)
            }
        }
    }

    fn if_statement(
        &mut self,
        test: &'static ast::Expr,
        then: &'static ast::Stmt,
        otherwise: Option<&'static ast::Stmt>,
    ) -> Stmt {
        let condition = self.condition(test);
        let then = self.assuming(test, true, |checker| checker.statement(then));
        let otherwise = otherwise.map_or(Stmt::EMPTY, |otherwise| {
            self.assuming(test, false, |checker| checker.statement(otherwise))
        });
        self.body.introduced = self.bound_after_if(test, &then, &otherwise);
        Stmt::If(condition, then.into(), otherwise.into())
    }

    pub(super) fn condition(&mut self, expr: &'static ast::Expr) -> Expr {
        let checked = self.expression_of(expr, Type::BOOLEAN);
        self.recover_value(checked)
    }

    /// Declares a local variable. It is in scope in its own initializer, unless it is a `var`.
    pub(super) fn local(
        &mut self,
        declaration: &'static VariableDecl,
    ) -> (&'static Variable, Stmt) {
        let VariableDecl {
            modifiers,
            ty,
            name,
            value,
        } = declaration;
        let (variable, value) = match (ty, value) {
            (Some(ty), _) => {
                let variable = self.declare(
                    *name,
                    self.scope.resolve(ty),
                    modifiers.is_final,
                    value.is_some(),
                );
                (
                    variable,
                    value
                        .as_ref()
                        .map(|value| self.expression_of(value, variable.ty)),
                )
            }
            (None, _) => {
                let value = value
                    .as_ref()
                    .map_or_else(|| Ok(Expr::null(name.span)), |value| self.value(value));
                let value = value.and_then(|value| {
                    if value.ty == Type::Null {
                        self.fail(name.span, CompileProblem::CannotInfer)
                    } else {
                        Ok(value)
                    }
                });
                (
                    self.declare(
                        *name,
                        value.as_ref().map_or(Type::Error, |value| value.ty),
                        modifiers.is_final,
                        true,
                    ),
                    Some(value),
                )
            }
        };
        self.is_broken |= variable.ty == Type::Error;
        let value = value.map(|value| self.recover_value(value));
        variable.constant.set(
            value
                .as_ref()
                .filter(|_| modifiers.is_final)
                .and_then(|value| self.constant_of(value, variable.ty)),
        );
        (variable, Stmt::Declare(variable, value))
    }

    /// A new label, for jumps with any of these names until the scope ends.
    pub(super) fn jump_target(
        &mut self,
        is_continue: bool,
        names: impl IntoIterator<Item = Option<Name>>,
    ) -> Label {
        let label = self.new_label();
        self.body.jumps.extend(names.into_iter().map(|name| Jump {
            is_continue,
            name,
            label,
        }));
        label
    }

    pub(super) fn is_break_target(&self, label: Label) -> bool {
        let mut jumps = self.body.jumps.iter();
        jumps.any(|jump| jump.label == label && !jump.is_continue)
    }

    fn jump(&self, is_continue: bool, name: Option<Name>, span: Span) -> Checked<Stmt> {
        match self
            .body
            .jumps
            .iter()
            .rfind(|jump| jump.is_continue == is_continue && jump.name == name)
        {
            Some(jump) => Ok(Stmt::Break(jump.label, span)),
            None => self.fail(span, CompileProblem::NoJumpTarget),
        }
    }

    pub(super) fn return_statement(
        &mut self,
        value: Option<&'static ast::Expr>,
        span: Span,
    ) -> Checked<Stmt> {
        match value {
            _ if !self.body.yields.is_empty() => self.fail(span, CompileProblem::NoJumpTarget),
            _ if self.method.is_compact() && !self.is_in_lambda() => {
                let rule = RecordClassRule::CompactReturn;
                self.fail(span, CompileProblem::BadRecord { rule })
            }
            None if self.body.returns == Type::Void => Ok(Stmt::Return(None, span)),
            None => self.fail(span, CompileProblem::MissingReturn),
            Some(value) => self
                .expression(value, self.body.returns)
                .and_then(|value| self.return_value(value, span)),
        }
    }

    pub(super) fn return_value(&mut self, value: Expr, span: Span) -> Checked<Stmt> {
        let value = self.coerce(value, self.body.returns)?;
        self.body.returned = self.world.common_supertype(self.body.returned, value.ty);
        Ok(Stmt::Return(Some(value), span))
    }
}
