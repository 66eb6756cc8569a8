//! The operators whose result follows from the order of two values alone.

use std::cmp::Ordering;

use java_compiler::arithmetic::holds;
use java_compiler::ast::{BinaryOp, Primitive, UnaryOp};

use super::trial::{Symbol, Trial};

impl Symbol {
    /// What `compareTo` returns for this order.
    pub fn of_order(order: Ordering) -> Self {
        if order.is_eq() {
            Self::Number(0)
        } else {
            Self::Sign(order)
        }
    }

    pub fn unary(self, op: UnaryOp) -> Option<Self> {
        match (op, self) {
            (UnaryOp::Not, Self::Number(flag)) => Some(Self::Number((flag == 0).into())),
            (UnaryOp::Negate, Self::Number(number)) => number.checked_neg().map(Self::Number),
            (UnaryOp::Negate, Self::Sign(sign)) => Some(Self::Sign(sign.reverse())),
            _ => None,
        }
    }

    /// Only a conversion that loses nothing keeps the order.
    pub fn convert(self, from: Primitive, to: Primitive) -> Option<Self> {
        let is_exact = match (self, to) {
            (Self::Number(_) | Self::Sign(_), _) => matches!(to, Primitive::Int | Primitive::Long),
            (Self::Value { .. }, Primitive::Int | Primitive::Long) => from <= to,
            (Self::Value { .. }, Primitive::Double) => from != Primitive::Long,
            _ => false,
        };
        is_exact.then_some(self)
    }
}

impl Trial<'_> {
    /// The field and the order, if these are the two keys' values of one field.
    pub fn order_of(&self, left: Symbol, right: Symbol) -> Option<(usize, Ordering)> {
        let (Symbol::Value { side, field }, other) = (left, right) else {
            return None;
        };
        let order = *self.orders.get(field)?;
        let is_counterpart = other
            == Symbol::Value {
                side: 1 - side,
                field,
            };
        is_counterpart.then(|| (field, if side == 0 { order } else { order.reverse() }))
    }

    /// `operands` is the type of the left one.
    pub fn binary(
        &mut self,
        op: BinaryOp,
        operands: Primitive,
        (left, right): (Symbol, Symbol),
    ) -> Option<Symbol> {
        use Symbol::{Number, Sign};
        if op.is_comparison() {
            let order = match (left, right) {
                (Number(left), Number(right)) => left.cmp(&right),
                (Sign(sign), Number(0)) => sign,
                (Number(0), Sign(sign)) => sign.reverse(),
                _ => self.order_of(left, right)?.1,
            };
            return Some(Number(holds(op, order, Ordering::Equal).into()));
        }
        match (op, left, right) {
            (BinaryOp::Multiply, Number(-1), other) | (BinaryOp::Multiply, other, Number(-1)) => {
                other.unary(UnaryOp::Negate)
            }
            (BinaryOp::Subtract, ..) if matches!(operands, Primitive::Int | Primitive::Long) => {
                let (field, order) = self.order_of(left, right)?;
                self.fields[field].is_subtracted = true;
                Some(Symbol::of_order(order))
            }
            _ => None,
        }
    }
}
