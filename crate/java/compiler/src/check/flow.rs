//! Reachability and definite assignment.

use std::mem::{replace, take};

use crate::constant::Constant;
use crate::ir::{Expr, ExprKind, Label, Place, Stmt};
use crate::model::{Variable, World};
use crate::problem::{CompileProblem, Located};
use crate::source::Span;
use crate::syntax::ast::{BinaryOp, UnaryOp};

/// What is known at a point in the code. The default value means that the point is unreachable.
#[derive(Clone, Default)]
struct State {
    is_reachable: bool,
    unassigned: Vec<&'static Variable>,
}

impl State {
    fn merge(&mut self, other: Self) {
        self.is_reachable |= other.is_reachable;
        let more: Vec<_> = other
            .unassigned
            .into_iter()
            .filter(|variable| !self.unassigned.contains(variable))
            .collect();
        self.unassigned.extend(more);
    }

    /// Applies the effect of a `finally` block whose final state is `after`.
    fn pass(&mut self, after: &Self) {
        self.is_reachable &= after.is_reachable;
        self.unassigned
            .retain(|variable| after.unassigned.contains(variable));
    }
}

struct Flow {
    state: State,
    /// Jumps whose labels have not been reached yet.
    breaks: Vec<(Label, State)>,
    problems: Vec<Located>,
}

/// Errors are reported to the world.
pub fn is_valid(world: &'static World, body: &Stmt) -> bool {
    let problems = Flow::through(body).problems;
    let is_valid = problems.is_empty();
    world.problems.borrow_mut().extend(problems);
    is_valid
}

/// Whether the end of a statement can be reached.
pub fn can_complete(statement: &Stmt) -> bool {
    Flow::through(statement).state.is_reachable
}

/// The labels outside a statement that it may jump to.
pub fn jumps_out_of(statement: &Stmt) -> Vec<Label> {
    let breaks = Flow::through(statement).breaks.into_iter();
    breaks
        .filter_map(|(label, state)| state.is_reachable.then_some(label))
        .collect()
}

impl Flow {
    fn through(statement: &Stmt) -> Self {
        let mut flow = Self {
            state: State {
                is_reachable: true,
                unassigned: Vec::new(),
            },
            breaks: Vec::new(),
            problems: Vec::new(),
        };
        flow.statement(statement);
        flow
    }

    fn report(&mut self, span: Span, problem: CompileProblem) {
        self.problems.push(Located(span, problem));
    }

    fn dead_end(&mut self, span: Span, problem: CompileProblem) {
        if take(&mut self.state).is_reachable {
            self.report(span, problem);
        }
    }

    fn statement(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Block(statements) => {
                for statement in statements {
                    self.statement(statement);
                }
            }
            Stmt::Written(span, statement) => {
                if !replace(&mut self.state.is_reachable, true) {
                    self.report(*span, CompileProblem::Unreachable);
                }
                self.statement(statement);
            }
            Stmt::Declare(variable, value) => {
                self.state.unassigned.push(variable);
                if let Some(value) = value {
                    self.assign(variable, value);
                }
            }
            Stmt::Expr(expr) => self.expression(expr),
            Stmt::If(condition, then, otherwise) => {
                let other = self.condition(condition);
                self.statement(then);
                let after = replace(&mut self.state, other);
                self.statement(otherwise);
                self.state.merge(after);
            }
            Stmt::Loop {
                condition,
                tests_first,
                body,
                update,
            } => self.repeat(condition, *tests_first, body, update),
            Stmt::Switch(arms) => {
                let start = take(&mut self.state);
                for (_, body) in arms {
                    self.state.merge(start.clone());
                    self.statement(body);
                }
                if arms.iter().all(|(test, _)| test.is_some()) {
                    self.state.merge(start);
                }
            }
            Stmt::Labeled(label, body) => {
                self.statement(body);
                for (_, state) in self.breaks.extract_if(.., |(other, _)| other == label) {
                    self.state.merge(state);
                }
            }
            Stmt::Break(label, _) => self.breaks.push((*label, take(&mut self.state))),
            Stmt::Return(None, _) => self.state = State::default(),
            Stmt::Return(Some(value), _) | Stmt::Throw(value, _) => {
                self.expression(value);
                self.state = State::default();
            }
            Stmt::MissingReturn(span) => self.dead_end(*span, CompileProblem::MissingReturn),
            Stmt::MissingYield(span) => self.dead_end(*span, CompileProblem::NotExhaustive),
            Stmt::Try(body, catches) => {
                let start = self.state.clone();
                self.statement(body);
                for catch in catches {
                    let after = replace(&mut self.state, start.clone());
                    self.statement(&catch.body);
                    self.state.merge(after);
                }
            }
            Stmt::Finally { body, cleanup } => {
                let start = self.state.clone();
                let earlier = self.breaks.len();
                self.statement(body);
                let mut after = replace(&mut self.state, start);
                let leaving = earlier..self.breaks.len();
                self.statement(cleanup);
                for (_, state) in self.breaks[leaving].iter_mut() {
                    state.pass(&self.state);
                }
                after.pass(&self.state);
                self.state = after;
            }
        }
    }

    fn repeat(&mut self, condition: &Expr, tests_first: bool, body: &Stmt, update: &Stmt) {
        if !tests_first {
            self.statement(body);
        }
        let mut after = self.condition(condition);
        after.is_reachable &= condition.constant() != Some(Constant::Boolean(true));
        if tests_first {
            self.statement(body);
            self.state.is_reachable = true;
            self.statement(update);
        }
        self.state = after;
    }

    /// Analyzes a condition. Sets the state for when it is true, and returns the state for when it
    /// is false.
    fn condition(&mut self, expr: &Expr) -> State {
        let vacuous = State {
            is_reachable: self.state.is_reachable,
            unassigned: Vec::new(),
        };
        match &expr.kind {
            ExprKind::Constant(Constant::Boolean(true)) => vacuous,
            ExprKind::Constant(Constant::Boolean(false)) => replace(&mut self.state, vacuous),
            ExprKind::Unary(UnaryOp::Not, operand) => {
                let when_false = self.condition(operand);
                replace(&mut self.state, when_false)
            }
            ExprKind::Binary(BinaryOp::And, left, right) => {
                let mut when_false = self.condition(left);
                when_false.merge(self.condition(right));
                when_false
            }
            ExprKind::Binary(BinaryOp::Or, left, right) => {
                let left_false = self.condition(left);
                let left_true = replace(&mut self.state, left_false);
                let when_false = self.condition(right);
                self.state.merge(left_true);
                when_false
            }
            _ => {
                self.expression(expr);
                self.state.clone()
            }
        }
    }

    fn assign(&mut self, variable: &Variable, value: &Expr) {
        self.expression(value);
        self.state.unassigned.retain(|other| *other != variable);
    }

    fn operands(&mut self, place: &Place) {
        match place {
            Place::Field(object, _) => self.expression(object),
            Place::Element(array, index) => {
                self.expression(array);
                self.expression(index);
            }
            Place::Variable(_) | Place::Static(_) => {}
        }
    }

    fn expression(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Constant(_)
            | ExprKind::ClassLiteral(_)
            | ExprKind::Allocate(_)
            | ExprKind::Capture(_) => {}
            ExprKind::Read(Place::Variable(variable))
                if self.state.unassigned.contains(variable) =>
            {
                self.state.unassigned.retain(|other| other != variable);
                self.report(
                    expr.span,
                    CompileProblem::Unassigned {
                        name: variable.name.text.into(),
                    },
                );
            }
            ExprKind::Read(place) => self.operands(place),
            ExprKind::Assign(Place::Variable(variable), value) => self.assign(variable, value),
            ExprKind::Assign(place, value) => {
                self.operands(place);
                self.expression(value);
            }
            ExprKind::Binary(BinaryOp::And | BinaryOp::Or, ..) => {
                let when_false = self.condition(expr);
                self.state.merge(when_false);
            }
            ExprKind::Binary(_, left, right) => {
                self.expression(left);
                self.expression(right);
            }
            ExprKind::Length(only)
            | ExprKind::Unary(_, only)
            | ExprKind::Convert(_, only)
            | ExprKind::InstanceOf(only, _)
            | ExprKind::Cast { value: only, .. } => self.expression(only),
            ExprKind::Concat(parts)
            | ExprKind::NewArray(_, parts)
            | ExprKind::ArrayOf(_, parts)
            | ExprKind::Call {
                arguments: parts, ..
            } => {
                for part in parts {
                    self.expression(part);
                }
            }
            ExprKind::Conditional(parts) => {
                let other = self.condition(&parts[0]);
                self.expression(&parts[1]);
                let after = replace(&mut self.state, other);
                self.expression(&parts[2]);
                self.state.merge(after);
            }
            ExprKind::Lambda(method) => {
                let outside = self.state.clone();
                self.statement(&method.function().body);
                self.state = outside;
            }
            ExprKind::Sequence(statements, value) => {
                for statement in statements {
                    self.statement(statement);
                }
                self.expression(value);
            }
            ExprKind::Yielded(value) => {
                if let Some(value) = value.get() {
                    self.expression(value);
                }
            }
        }
    }
}
