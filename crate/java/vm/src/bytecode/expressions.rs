//! Code for expressions.

use java_compiler::ast::{BinaryOp, Primitive, UnaryOp};
use java_compiler::ir::{Expr, ExprKind, Place};
use java_compiler::model::{Class, Method, Type, Variable};
use java_compiler::{Constant, Span};

use super::{CallSite, Generator, Mark, Op, Register, Window};
use crate::value::{Kind, Value};

impl Generator {
    /// A register with the value: a variable's own, or a new one.
    pub(super) fn operand(&mut self, expr: &Expr) -> Register {
        self.operand_before(expr, &[])
    }

    /// Like `operand`, but the register keeps its value while the `later` expressions are
    /// evaluated.
    fn operand_before(&mut self, expr: &Expr, later: &[&Expr]) -> Register {
        if let ExprKind::Read(Place::Variable(variable)) = expr.kind
            && let Some(register) = self.register_of(variable)
            && (variable.name.text.is_empty() || !later.iter().any(|other| other.may_assign()))
        {
            return register;
        }
        let register = self.new_register();
        self.evaluate(expr, register);
        register
    }

    fn window(&mut self, values: &[Expr]) -> Window {
        let first = self.top as Register;
        for value in values {
            let register = self.new_register();
            self.evaluate(value, register);
        }
        Window {
            first,
            count: values.len() as u16,
        }
    }

    pub(super) fn effect(&mut self, expr: &Expr) {
        self.scoped(|generator| match &expr.kind {
            ExprKind::Assign(place, value) => {
                generator.assign(place, value, expr.span);
            }
            ExprKind::Sequence(statements, value) => {
                for statement in statements {
                    generator.statement(statement);
                }
                generator.effect(value);
            }
            _ => {
                generator.operand(expr);
            }
        });
    }

    /// `to` may be written at any time, so it must be a register that nothing reads meanwhile.
    pub(super) fn evaluate(&mut self, expr: &Expr, to: Register) {
        self.scoped(|generator| {
            if let Some(op) = generator.last_op(expr, to) {
                generator.emit(op, expr.span);
            }
        });
    }

    /// Emits all but the op that is returned.
    fn last_op(&mut self, expr: &Expr, to: Register) -> Option<Op> {
        Some(match &expr.kind {
            ExprKind::Constant(constant) => match *constant {
                Constant::Boolean(flag) => Op::LoadInt {
                    to,
                    number: flag.into(),
                },
                Constant::Char(unit) => Op::LoadInt {
                    to,
                    number: unit.into(),
                },
                Constant::Int(number) => Op::LoadInt { to, number },
                Constant::Long(number) => self.load(Value::Long(number), to),
                Constant::Float(number) => self.load(Value::Float(number), to),
                Constant::Double(number) => self.load(Value::Double(number), to),
                Constant::Null => self.load(Value::Null, to),
                Constant::String(text) => self.load(self.vm.intern(text).into(), to),
            },
            ExprKind::ClassLiteral(class) => self.load(self.vm.mirror(class).into(), to),
            ExprKind::Read(Place::Variable(variable)) | ExprKind::Capture(variable) => {
                self.read(variable, kind_of(expr), to)
            }
            ExprKind::Read(Place::Static(field)) => Op::GetStatic {
                to,
                field: self.vm.static_field(field),
            },
            ExprKind::Read(Place::Field(object, field)) => Op::GetField {
                kind: Kind::of(field.ty),
                to,
                object: self.operand(object),
                slot: field.slot() as u32,
            },
            ExprKind::Read(Place::Element(array, index)) => Op::GetElement {
                element: self.element_of(array),
                to,
                array: self.operand_before(array, &[index]),
                index: self.operand(index),
            },
            ExprKind::Assign(place, value) => Op::Move {
                kind: kind_of(value),
                to,
                from: self.assign(place, value, expr.span),
            },
            ExprKind::Length(array) => Op::Length {
                to,
                array: self.operand(array),
            },
            ExprKind::Unary(op, operand) => Op::Unary {
                op: *op,
                kind: kind_of(operand),
                to,
                from: self.operand(operand),
            },
            ExprKind::Binary(op, ..) if is_test(*op) => {
                return self.choose(
                    expr,
                    &Expr::boolean(true, expr.span),
                    &Expr::boolean(false, expr.span),
                    to,
                );
            }
            ExprKind::Binary(op, left, right) => match int_constant(left, right) {
                Some(right) => Op::BinaryInt {
                    op: *op,
                    to,
                    left: self.operand(left),
                    right,
                },
                None if self.sums.contains(expr) => {
                    let left = self.operand_before(left, &[right]);
                    let right = self.operand(right);
                    if expr.ty == Type::INT {
                        Op::Sum { to, left, right }
                    } else {
                        Op::LongSum { to, left, right }
                    }
                }
                None => Op::Binary {
                    op: *op,
                    kind: kind_of(left),
                    to,
                    left: self.operand_before(left, &[right]),
                    right: self.operand(right),
                },
            },
            ExprKind::Convert(_, value) if self.sums.contains(expr) => Op::NarrowSum {
                to,
                from: self.operand(value),
            },
            ExprKind::Convert(primitive, value) => Op::Convert {
                to,
                from: self.operand(value),
                from_kind: kind_of(value),
                primitive: *primitive,
            },
            ExprKind::Cast { class, value, .. } => {
                self.evaluate(value, to);
                Op::Cast { value: to, class }
            }
            ExprKind::InstanceOf(value, class) => Op::InstanceOf {
                to,
                from: self.operand(value),
                class,
            },
            ExprKind::Concat(parts) => Op::Concat {
                to,
                parts: self.window(parts),
            },
            ExprKind::Conditional(parts) => {
                return self.choose(&parts[0], &parts[1], &parts[2], to);
            }
            &ExprKind::Call {
                method,
                is_virtual,
                ref arguments,
            } => Op::Call {
                to,
                site: CallSite::new(self.vm.linked_method(method), is_virtual),
                arguments: self.window(arguments),
            },
            ExprKind::Allocate(class) => Op::New {
                to,
                class: self.vm.linked_class(class),
            },
            ExprKind::NewArray(class, lengths) => Op::NewArray {
                to,
                class,
                lengths: self.window(lengths),
            },
            ExprKind::ArrayOf(class, elements) => {
                return self.array_of(class, elements, to, expr.span);
            }
            ExprKind::Lambda(method) => self.lambda(method, to, expr.span),
            ExprKind::Sequence(statements, value) => {
                for statement in statements {
                    self.statement(statement);
                }
                self.evaluate(value, to);
                return None;
            }
            ExprKind::Yielded(value) => return self.last_op(value.get()?, to),
        })
    }

    /// What an array holds, unless that is objects.
    fn element_of(&self, array: &Expr) -> Option<Primitive> {
        self.vm.world.erasure(array.ty).component?.primitive
    }

    fn read(&mut self, variable: &'static Variable, kind: Kind, to: Register) -> Op {
        if let Some(from) = self.register_of(variable) {
            return Op::Move { kind, to, from };
        }
        let captured = &mut self.code.captured;
        let slot = captured
            .iter()
            .position(|other| *other == variable)
            .unwrap_or_else(|| {
                captured.push(variable);
                captured.len() - 1
            });
        Op::GetField {
            kind,
            to,
            object: 0,
            slot: slot as u32,
        }
    }

    /// Gives a register with the value.
    fn assign(&mut self, place: &Place, value: &Expr, span: Span) -> Register {
        let (op, from) = match place {
            Place::Variable(variable) => {
                let to = self
                    .register_of(variable)
                    .expect("a captured variable is never assigned");
                self.unassigned.retain(|other| other != variable);
                if writes_last(value) {
                    self.evaluate(value, to);
                    return to;
                }
                let from = self.operand(value);
                let kind = kind_of(value);
                (Op::Move { kind, to, from }, from)
            }
            Place::Static(field) => {
                let from = self.operand(value);
                let field = self.vm.static_field(field);
                (Op::SetStatic { field, from }, from)
            }
            Place::Field(object, field) => {
                let object = self.operand_before(object, &[value]);
                let from = self.operand(value);
                (
                    Op::SetField {
                        kind: Kind::of(field.ty),
                        object,
                        slot: field.slot() as u32,
                        from,
                    },
                    from,
                )
            }
            Place::Element(array, index) => {
                let element = self.element_of(array);
                let array = self.operand_before(array, &[index, value]);
                let index = self.operand_before(index, &[value]);
                let from = self.operand(value);
                (
                    Op::SetElement {
                        element,
                        array,
                        index,
                        from,
                    },
                    from,
                )
            }
        };
        self.emit(op, span);
        from
    }

    fn choose(
        &mut self,
        condition: &Expr,
        then: &Expr,
        otherwise: &Expr,
        to: Register,
    ) -> Option<Op> {
        let other = self.new_mark();
        let end = self.new_mark();
        self.branch(condition, false, other);
        self.evaluate(then, to);
        self.jump(end, condition.span);
        self.place_mark(other);
        self.evaluate(otherwise, to);
        self.place_mark(end);
        None
    }

    /// Jumps if the condition comes out as `when`.
    pub(super) fn branch(&mut self, condition: &Expr, when: bool, target: Mark) {
        self.scoped(|generator| {
            if let Some(op) = generator.last_branch(condition, when, target) {
                generator.emit(op, condition.span);
            }
        });
    }

    fn last_branch(&mut self, condition: &Expr, when: bool, target: Mark) -> Option<Op> {
        let address = target.0;
        Some(match &condition.kind {
            ExprKind::Constant(constant) => {
                return (*constant == Constant::Boolean(when)).then_some(Op::Jump { address });
            }
            ExprKind::Unary(UnaryOp::Not, operand) => {
                return self.last_branch(operand, !when, target);
            }
            ExprKind::Binary(op @ (BinaryOp::And | BinaryOp::Or), left, right) => {
                let decides = *op == BinaryOp::Or;
                let skip = self.new_mark();
                self.branch(left, decides, if decides == when { target } else { skip });
                self.branch(right, when, target);
                self.place_mark(skip);
                return None;
            }
            &ExprKind::Binary(op, ref left, ref right) if op.is_comparison() => {
                match int_constant(left, right) {
                    Some(right) => Op::BranchInt {
                        op,
                        left: self.operand(left),
                        right,
                        when,
                        address,
                    },
                    None if matches!(right.kind, ExprKind::Constant(Constant::Null)) => {
                        Op::BranchNull {
                            value: self.operand(left),
                            when: when == (op == BinaryOp::Equal),
                            address,
                        }
                    }
                    None => Op::Branch {
                        op,
                        kind: kind_of(left),
                        left: self.operand_before(left, &[right]),
                        right: self.operand(right),
                        when,
                        address,
                    },
                }
            }
            _ => Op::BranchInt {
                op: BinaryOp::NotEqual,
                left: self.operand(condition),
                right: 0,
                when,
                address,
            },
        })
    }

    fn array_of(
        &mut self,
        class: &'static Class,
        elements: &[Expr],
        array: Register,
        span: Span,
    ) -> Option<Op> {
        let lengths = self.window(&[Expr::int(elements.len() as i32, span)]);
        self.emit(
            Op::NewArray {
                to: array,
                class,
                lengths,
            },
            span,
        );
        let element = class.component.and_then(|component| component.primitive);
        for (number, value) in (0..).zip(elements) {
            self.scoped(|generator| {
                let from = generator.operand(value);
                let index = lengths.first;
                generator.emit(Op::LoadInt { to: index, number }, span);
                generator.emit(
                    Op::SetElement {
                        element,
                        array,
                        index,
                        from,
                    },
                    value.span,
                );
            });
        }
        None
    }

    fn lambda(&mut self, method: &'static Method, to: Register, span: Span) -> Op {
        let mut code = Self::run(self.vm, method, self.sums.clone());
        let captured = std::mem::take(&mut code.captured);
        // If the lambda needs too many registers, the enclosing method reports it.
        if code.registers > Register::MAX.into() {
            self.code.registers = code.registers;
        }
        self.vm.linked_method(method).code.get_or_init(|| code);
        let kinds = captured.iter().map(|variable| Kind::of(variable.ty));
        let layout = self.vm.lambda_layout(method.owner, kinds.collect());
        let values: Vec<_> = captured
            .into_iter()
            .map(|variable| Expr::read(variable, span))
            .collect();
        Op::NewLambda {
            to,
            layout,
            captured: self.window(&values),
        }
    }
}

/// The type of a switch expression is known only after that of its arms, and of its variable.
fn kind_of(expr: &Expr) -> Kind {
    match expr.kind {
        ExprKind::Yielded(value) if let Some(value) = value.get() => kind_of(value),
        _ => Kind::of(expr.ty),
    }
}

fn is_test(op: BinaryOp) -> bool {
    op.is_comparison() || matches!(op, BinaryOp::And | BinaryOp::Or)
}

fn int_constant(left: &Expr, right: &Expr) -> Option<i32> {
    if let (Type::Primitive(_), Some(Constant::Int(number))) = (left.ty, right.constant()) {
        (left.ty == Type::INT).then_some(number)
    } else {
        None
    }
}

/// Whether an expression writes its register only as its last step. If so, that register may be a
/// variable that the expression reads.
fn writes_last(expr: &Expr) -> bool {
    !matches!(
        expr.kind,
        ExprKind::Cast { .. }
            | ExprKind::Conditional(_)
            | ExprKind::ArrayOf(..)
            | ExprKind::Sequence(..)
            | ExprKind::Yielded(_)
    )
}
