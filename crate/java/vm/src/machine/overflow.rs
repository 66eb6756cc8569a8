//! The sums that wrap around as in Java, but tell the host when they do.

use super::{Env, Value, Wrapped, WrappedSum};
use crate::bytecode::Position;

impl Env<'_> {
    /// A sum as an `int`.
    #[inline(always)]
    pub(crate) fn fit_sum(&self, position: Position, sum: i64) -> Value {
        if i32::try_from(sum).is_err() {
            self.note_overflow(position, sum.into(), Wrapped::Int(sum as i32));
        }
        Value::Int(sum as i32)
    }

    #[inline(always)]
    pub(crate) fn add_longs(&self, position: Position, left: i64, right: i64) -> Value {
        let (sum, has_wrapped) = left.overflowing_add(right);
        if has_wrapped {
            let exact = i128::from(left) + i128::from(right);
            self.note_overflow(position, exact, Wrapped::Long(sum));
        }
        Value::Long(sum)
    }

    #[cold]
    #[inline(never)]
    fn note_overflow(&self, position: Position, exact: i128, wrapped: Wrapped) {
        if !self.vm.is_isolated.get() {
            self.host.note_overflow(WrappedSum {
                method: position.code.method,
                span: position.span(),
                exact,
                wrapped,
            });
        }
    }
}
