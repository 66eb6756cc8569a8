//! Which registers hold an object that the code may still use.

use super::{Op, Position, Register, Window};
use crate::value::Kind;

impl Position {
    /// Whether some path from this op reads an object from the register before it writes there.
    pub fn may_use_object(self, register: Register) -> bool {
        let mut is_seen = vec![false; self.code.ops.len()];
        let mut unvisited = vec![self.at];
        while let Some(at) = unvisited.pop() {
            if std::mem::replace(&mut is_seen[at], true) {
                continue;
            }
            let position = Self { at, ..self };
            let op = position.op();
            if op.reads_object(register) {
                return true;
            }
            // An op that throws has not written its result.
            let handlers = position.handlers().filter(|it| it.to != register);
            unvisited.extend(handlers.map(|handler| handler.address as usize));
            if op.result() != Some(register) {
                unvisited.extend(op.address().map(|address| address as usize));
                unvisited.extend(op.goes_on().then_some(at + 1));
            }
        }
        false
    }
}

impl Op {
    /// The numbers in a window count too. They are written just before the op, so that does no harm.
    fn reads_object(self, register: Register) -> bool {
        let is_in = |window: Window| window.range().contains(&register.into());
        let is = |other: Register, kind: Kind| other == register && kind == Kind::Ref;
        match self {
            Self::Move { kind, from, .. } | Self::Return { kind, from } => is(from, kind),
            Self::Binary {
                kind, left, right, ..
            }
            | Self::Branch {
                kind, left, right, ..
            } => is(left, kind) || is(right, kind),
            Self::SetField {
                kind, object, from, ..
            } => object == register || is(from, kind),
            Self::SetStatic { field, from } => is(from, field.kind),
            Self::SetElement {
                element,
                array,
                from,
                ..
            } => array == register || is(from, Kind::of_primitive(element)),
            Self::BranchNull { value: object, .. }
            | Self::GetField { object, .. }
            | Self::GetElement { array: object, .. }
            | Self::Length { array: object, .. }
            | Self::Cast { value: object, .. }
            | Self::InstanceOf { from: object, .. }
            | Self::Throw { from: object } => object == register,
            Self::Concat { parts: window, .. }
            | Self::NewLambda {
                captured: window, ..
            }
            | Self::Call {
                arguments: window, ..
            } => is_in(window),
            Self::Load { .. }
            | Self::LoadInt { .. }
            | Self::Unary { .. }
            | Self::BinaryInt { .. }
            | Self::Convert { .. }
            | Self::Sum { .. }
            | Self::LongSum { .. }
            | Self::NarrowSum { .. }
            | Self::Jump { .. }
            | Self::BranchInt { .. }
            | Self::GetStatic { .. }
            | Self::New { .. }
            | Self::NewArray { .. }
            | Self::ReturnVoid
            | Self::Pause { .. } => false,
        }
    }

    /// The register that it writes.
    fn result(self) -> Option<Register> {
        match self {
            Self::Call { to, site, .. } => site.method.returns.map(|_| to),
            Self::Load { to, .. }
            | Self::LoadInt { to, .. }
            | Self::Move { to, .. }
            | Self::Unary { to, .. }
            | Self::Binary { to, .. }
            | Self::BinaryInt { to, .. }
            | Self::Convert { to, .. }
            | Self::Sum { to, .. }
            | Self::LongSum { to, .. }
            | Self::NarrowSum { to, .. }
            | Self::Concat { to, .. }
            | Self::GetField { to, .. }
            | Self::GetStatic { to, .. }
            | Self::GetElement { to, .. }
            | Self::Length { to, .. }
            | Self::New { to, .. }
            | Self::NewArray { to, .. }
            | Self::NewLambda { to, .. }
            | Self::InstanceOf { to, .. } => Some(to),
            _ => None,
        }
    }

    /// Whether the next op may run after it.
    fn goes_on(self) -> bool {
        !matches!(
            self,
            Self::Jump { .. } | Self::Return { .. } | Self::ReturnVoid | Self::Throw { .. }
        )
    }
}
