//! Java's operators on values. Both operands have been promoted to one type, except for the
//! distance of a shift, which is an `int`.

use java_compiler::arithmetic::{doubles, holds, ints, longs};
use java_compiler::ast::{BinaryOp, Primitive, UnaryOp};

use super::Value;

pub fn unary(op: UnaryOp, operand: &Value) -> Value {
    match (op, operand) {
        (UnaryOp::Not, _) => (!operand.boolean()).into(),
        (UnaryOp::Complement, Value::Int(a)) => Value::Int(!a),
        (UnaryOp::Complement, Value::Long(a)) => Value::Long(!a),
        (UnaryOp::Negate, Value::Int(a)) => Value::Int(a.wrapping_neg()),
        (UnaryOp::Negate, Value::Long(a)) => Value::Long(a.wrapping_neg()),
        (UnaryOp::Negate, Value::Float(a)) => Value::Float(-a),
        (UnaryOp::Negate, Value::Double(a)) => Value::Double(-a),
        _ => operand.clone(),
    }
}

/// Any operator but a comparison. `None` for an integer's division by zero.
#[inline(always)]
pub fn binary(op: BinaryOp, left: &Value, right: &Value) -> Option<Value> {
    match (left, right) {
        (Value::Long(a), Value::Int(distance)) => {
            longs(op, *a, (*distance).into()).map(Value::Long)
        }
        (Value::Long(a), _) => longs(op, *a, right.long()).map(Value::Long),
        (Value::Double(a), _) => Some(Value::Double(doubles(op, *a, right.double()))),
        (Value::Float(a), _) => Some(Value::Float(
            doubles(op, (*a).into(), right.float().into()) as f32
        )),
        _ => ints(op, left.int(), right.int()).map(Value::Int),
    }
}

#[inline(always)]
pub fn compare(op: BinaryOp, left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Int(a), _) => holds(op, *a, right.int()),
        (Value::Long(a), _) => holds(op, *a, right.long()),
        (Value::Double(a), _) => holds(op, *a, right.double()),
        (Value::Float(a), _) => holds(op, *a, right.float()),
        _ => (left.object() == right.object()) == (op == BinaryOp::Equal),
    }
}

/// Rust's `as` saturates and takes NaN to 0, as Java's casts to `int` and `long` do. Narrower ones
/// go by way of `int`.
pub fn convert(value: &Value, to: Primitive) -> Value {
    macro_rules! cast {
        ($kind:ty) => {
            match *value {
                Value::Long(number) => number as $kind,
                Value::Float(number) => number as $kind,
                Value::Double(number) => number as $kind,
                _ => value.int() as $kind,
            }
        };
    }
    match to {
        Primitive::Long => Value::Long(cast!(i64)),
        Primitive::Float => Value::Float(cast!(f32)),
        Primitive::Double => Value::Double(cast!(f64)),
        Primitive::Byte => Value::Int((cast!(i32) as i8).into()),
        Primitive::Short => Value::Int((cast!(i32) as i16).into()),
        Primitive::Char => Value::Int((cast!(i32) as u16).into()),
        Primitive::Int | Primitive::Boolean => Value::Int(cast!(i32)),
    }
}
