//! What the VM asks of the code that embeds it.

use std::collections::HashSet;

use java_compiler::Span;
use java_compiler::ir::Expr;
use java_compiler::model::Method;

use super::{Arguments, Outcome, Pause, Ref, Returned, Thrown};

/// Each call into Java is given a host, which stays borrowed until the call returns. So a host can
/// hold references to short-lived things, and its natives can reach them without any lookup.
pub trait Host {
    /// Runs one of the host's natives. `index` is its position in the host's archive.
    fn call_native(&mut self, index: usize, arguments: Arguments) -> Outcome<Returned>;

    /// Called when one of the [watched sums](super::Options::watched_sums) does not fit its type.
    fn note_overflow(&self, sum: WrappedSum);

    /// Called only with [`pauses`](super::Options::pauses). An error ends the program.
    fn pause(&mut self, _pause: &Pause) -> Outcome<()> {
        Ok(())
    }

    /// Called only with pauses, for each of the user's methods that an exception reaches.
    fn note_thrown(&mut self, _exception: &Ref, _thrown: Thrown) {}
}

/// Chooses the expressions to watch for overflow in a method and its lambdas. It is called once
/// for each method, as that is compiled.
pub type SumFinder = fn(&'static Method) -> Sums;

/// A set of additions of `int`s or `long`s, and of casts from `long` to `int`.
#[derive(Clone, Default)]
pub struct Sums(HashSet<*const Expr>);

impl Sums {
    pub(crate) fn contains(&self, expr: &Expr) -> bool {
        self.0.contains(&std::ptr::from_ref(expr))
    }
}

impl FromIterator<&'static Expr> for Sums {
    fn from_iter<I: IntoIterator<Item = &'static Expr>>(sums: I) -> Self {
        Self(sums.into_iter().map(std::ptr::from_ref).collect())
    }
}

/// A sum that did not fit its type.
#[derive(Clone, Copy)]
pub struct WrappedSum {
    pub method: &'static Method,
    pub span: Span,
    pub exact: i128,
    pub wrapped: Wrapped,
}

/// The value that Java gives to a sum that does not fit.
#[derive(Clone, Copy)]
pub enum Wrapped {
    Int(i32),
    Long(i64),
}

impl WrappedSum {
    /// How much smaller the wrapped value is than the exact one.
    pub fn loss(&self) -> i128 {
        match self.wrapped {
            Wrapped::Int(wrapped) => self.exact - i128::from(wrapped),
            Wrapped::Long(wrapped) => self.exact - i128::from(wrapped),
        }
    }
}
