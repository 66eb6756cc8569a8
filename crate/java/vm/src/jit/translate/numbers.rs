//! Arithmetic, comparisons and conversions. Wasm's are Java's, except where a comment says so.

use java_compiler::ast::{BinaryOp, Primitive, UnaryOp};

use super::Translator;
use super::control::Label;
use crate::bytecode::Register;
use crate::value::{Kind, Value};

/// Emits the first, second, third or fourth instruction, for an int, a long, a float or a double.
macro_rules! by_kind {
    ($this:ident, $kind:expr, $int:ident, $long:ident $(, $float:ident, $double:ident)?) => {{
        let mut wasm = $this.wasm();
        match $kind {
            Kind::Long => wasm.$long(),
            $(Kind::Float => wasm.$float(), Kind::Double => wasm.$double(),)?
            _ => wasm.$int(),
        };
    }};
}

impl Translator {
    pub(super) fn unary(&mut self, op: UnaryOp, kind: Kind, to: Register, from: Register) {
        let mut wasm = self.get(from, kind);
        match (op, kind) {
            (UnaryOp::Plus, _) => &mut wasm,
            (UnaryOp::Not, _) => wasm.i32_eqz(),
            (UnaryOp::Complement, Kind::Long) => wasm.i64_const(-1).i64_xor(),
            (UnaryOp::Complement, _) => wasm.i32_const(-1).i32_xor(),
            (UnaryOp::Negate, Kind::Long) => wasm.i64_const(-1).i64_mul(),
            (UnaryOp::Negate, Kind::Float) => wasm.f32_neg(),
            (UnaryOp::Negate, Kind::Double) => wasm.f64_neg(),
            (UnaryOp::Negate, _) => wasm.i32_const(-1).i32_mul(),
        };
        self.set(to, kind);
    }

    pub(super) fn binary(
        &mut self,
        op: BinaryOp,
        kind: Kind,
        to: Register,
        left: Register,
        right: Register,
    ) {
        let is_integer = matches!(kind, Kind::Int | Kind::Long);
        match op {
            BinaryOp::Divide | BinaryOp::Remainder if is_integer => {
                return self.divide(op, kind, to, left, right);
            }
            // Wasm has no such instruction.
            BinaryOp::Remainder => {
                self.pass(left, kind);
                self.pass(right, kind);
                self.assist(kind);
            }
            _ if op.is_shift() => {
                self.get(left, kind);
                self.get(right, Kind::Int);
                if kind == Kind::Long {
                    self.wasm().i64_extend_i32_u();
                }
                self.operator(op, kind);
            }
            _ => {
                self.get(left, kind);
                self.get(right, kind);
                self.operator(op, kind);
            }
        }
        self.set(to, kind);
    }

    /// Wasm would trap on a division by 0, and on that of the smallest number by -1.
    fn divide(&mut self, op: BinaryOp, kind: Kind, to: Register, left: Register, right: Register) {
        let apply = |this: &mut Self, op| {
            this.get(left, kind);
            this.get(right, kind);
            this.operator(op, kind);
            this.set(to, kind);
        };
        self.get(right, kind);
        by_kind!(self, kind, i32_eqz, i64_eqz);
        self.when(Self::fail);
        if op == BinaryOp::Remainder {
            return apply(self, op);
        }
        self.either(
            |this| {
                this.get(right, kind);
                this.constant(&if kind == Kind::Long {
                    Value::Long(-1)
                } else {
                    Value::Int(-1)
                });
                this.compare(BinaryOp::Equal, kind);
                this.jump_if(Label::LongWay);
                apply(this, op);
            },
            |this| apply(this, BinaryOp::Multiply),
        );
    }

    pub(super) fn binary_int(&mut self, op: BinaryOp, to: Register, left: Register, right: i32) {
        let op = match (op, right) {
            (BinaryOp::Divide | BinaryOp::Remainder, 0) => return self.fail(),
            (BinaryOp::Divide, -1) => BinaryOp::Multiply,
            _ => op,
        };
        self.get(left, Kind::Int).i32_const(right);
        self.operator(op, Kind::Int);
        self.set(to, Kind::Int);
    }

    fn operator(&mut self, op: BinaryOp, kind: Kind) {
        match op {
            BinaryOp::Add => by_kind!(self, kind, i32_add, i64_add, f32_add, f64_add),
            BinaryOp::Subtract => by_kind!(self, kind, i32_sub, i64_sub, f32_sub, f64_sub),
            BinaryOp::Multiply => by_kind!(self, kind, i32_mul, i64_mul, f32_mul, f64_mul),
            BinaryOp::Divide => by_kind!(self, kind, i32_div_s, i64_div_s, f32_div, f64_div),
            BinaryOp::Remainder => by_kind!(self, kind, i32_rem_s, i64_rem_s),
            BinaryOp::BitAnd => by_kind!(self, kind, i32_and, i64_and),
            BinaryOp::BitOr => by_kind!(self, kind, i32_or, i64_or),
            BinaryOp::BitXor => by_kind!(self, kind, i32_xor, i64_xor),
            BinaryOp::ShiftLeft => by_kind!(self, kind, i32_shl, i64_shl),
            BinaryOp::ShiftRight => by_kind!(self, kind, i32_shr_s, i64_shr_s),
            BinaryOp::ShiftRightUnsigned => by_kind!(self, kind, i32_shr_u, i64_shr_u),
            _ => unreachable!("a test becomes a branch"),
        }
    }

    /// Pops two values, and pushes whether the comparison holds.
    pub(super) fn compare(&mut self, op: BinaryOp, kind: Kind) {
        match op {
            BinaryOp::Equal => by_kind!(self, kind, i32_eq, i64_eq, f32_eq, f64_eq),
            BinaryOp::NotEqual => by_kind!(self, kind, i32_ne, i64_ne, f32_ne, f64_ne),
            BinaryOp::Less => by_kind!(self, kind, i32_lt_s, i64_lt_s, f32_lt, f64_lt),
            BinaryOp::Greater => by_kind!(self, kind, i32_gt_s, i64_gt_s, f32_gt, f64_gt),
            BinaryOp::LessOrEqual => by_kind!(self, kind, i32_le_s, i64_le_s, f32_le, f64_le),
            BinaryOp::GreaterOrEqual => by_kind!(self, kind, i32_ge_s, i64_ge_s, f32_ge, f64_ge),
            _ => unreachable!("a branch is on a comparison"),
        }
    }

    pub(super) fn convert(
        &mut self,
        to: Register,
        from: Register,
        from_kind: Kind,
        primitive: Primitive,
    ) {
        let kind = Kind::of_primitive(Some(primitive));
        let mut wasm = self.get(from, from_kind);
        match (from_kind, kind) {
            (Kind::Int, Kind::Long) => wasm.i64_extend_i32_s(),
            (Kind::Int, Kind::Float) => wasm.f32_convert_i32_s(),
            (Kind::Int, Kind::Double) => wasm.f64_convert_i32_s(),
            (Kind::Long, Kind::Int) => wasm.i32_wrap_i64(),
            (Kind::Long, Kind::Float) => wasm.f32_convert_i64_s(),
            (Kind::Long, Kind::Double) => wasm.f64_convert_i64_s(),
            (Kind::Float, Kind::Int) => wasm.i32_trunc_sat_f32_s(),
            (Kind::Float, Kind::Long) => wasm.i64_trunc_sat_f32_s(),
            (Kind::Float, Kind::Double) => wasm.f64_promote_f32(),
            (Kind::Double, Kind::Int) => wasm.i32_trunc_sat_f64_s(),
            (Kind::Double, Kind::Long) => wasm.i64_trunc_sat_f64_s(),
            (Kind::Double, Kind::Float) => wasm.f32_demote_f64(),
            _ => &mut wasm,
        };
        match primitive {
            Primitive::Byte => wasm.i32_extend8_s(),
            Primitive::Short => wasm.i32_extend16_s(),
            Primitive::Char => wasm.i32_const(0xffff).i32_and(),
            _ => &mut wasm,
        };
        self.set(to, kind);
    }

    /// The runtime is told of a sum that does not fit.
    pub(super) fn watched_sum(
        &mut self,
        kind: Kind,
        to: Register,
        left: Register,
        right: Register,
    ) {
        let sum = |this: &mut Self| {
            this.get(left, kind);
            this.get(right, kind);
            this.operator(BinaryOp::Add, kind);
        };
        self.either(
            |this| {
                // Adding makes a number smaller only if what is added is negative, or if it wraps.
                sum(this);
                this.get(left, kind);
                this.compare(BinaryOp::Less, kind);
                this.get(right, kind);
                this.constant(&Value::zero(kind));
                this.compare(BinaryOp::Less, kind);
                this.wasm().i32_ne();
                this.jump_if(Label::LongWay);
                sum(this);
                this.set(to, kind);
            },
            |this| {
                this.pass(left, kind);
                this.pass(right, kind);
                this.assist(kind);
                this.set(to, kind);
            },
        );
    }

    pub(super) fn watched_narrowing(&mut self, to: Register, from: Register) {
        self.get(from, Kind::Long).i64_extend32_s();
        self.get(from, Kind::Long).i64_ne();
        self.when(|this| {
            this.pass(from, Kind::Long);
            this.run_helper(crate::jit::runtime::assist);
        });
        self.convert(to, from, Kind::Long, Primitive::Int);
    }
}
