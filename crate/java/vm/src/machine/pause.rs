//! What a debugger sees of a running method.
//!
//! With [`Options::pauses`](super::Options::pauses), the user's methods get an op before each
//! statement, and at their start and end. Those ops call the [`Host`](super::Host). Such methods
//! are always interpreted, so their variables are in the registers.

use java_compiler::Span;
use java_compiler::model::{Method, MethodBody, Variable};

use super::{Env, Outcome, Ref, Value};
use crate::bytecode::{Code, PauseSite};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum PauseKind {
    Enter,
    /// A statement is about to run, or a loop is about to turn.
    Statement,
    Return,
}

/// Where an exception goes from the statement that it has ended.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Thrown {
    /// To a `catch` or a `finally` of the same method.
    ToHandler,
    /// The method ends, and has no last pause.
    ToCaller,
}

pub struct Pause<'a> {
    pub kind: PauseKind,
    pub method: &'static Method,
    pub span: Span,
    code: &'static Code,
    site: &'static PauseSite,
    registers: &'a [Value],
}

impl Pause<'_> {
    /// The named variables that are in scope and have a value, in the order of their declarations.
    pub fn variables(&self) -> impl Iterator<Item = (&'static Variable, Value)> {
        let captured = self.code.captured.iter().enumerate();
        let captured = captured.filter_map(|(slot, &variable)| {
            Some((variable, self.registers[0].object()?.get(slot)))
        });
        let own = self.site.variables.iter();
        let own = own.map(|&(variable, at)| (variable, self.registers[usize::from(at)].clone()));
        captured
            .chain(own)
            .filter(|(variable, _)| !variable.name.text.is_empty())
    }

    /// `None` in a static method and in a lambda.
    pub fn this(&self) -> Option<&Ref> {
        let has_this = !self.method.is_static && !matches!(self.method.body, MethodBody::Lambda);
        has_this.then(|| self.registers[0].object())?
    }
}

impl Env<'_> {
    #[cold]
    #[inline(never)]
    pub(super) fn pause(
        &mut self,
        code: &'static Code,
        site: &'static PauseSite,
        registers: &[Value],
    ) -> Outcome<()> {
        if self.vm.is_isolated.get() {
            return Ok(());
        }
        self.host.pause(&Pause {
            kind: site.kind,
            method: code.method,
            span: site.span,
            code,
            site,
            registers,
        })
    }

    pub(super) fn note_thrown(&mut self, code: &Code, exception: &Ref, thrown: Thrown) {
        if code.pauses && !self.vm.is_isolated.get() {
            self.host.note_thrown(exception, thrown);
        }
    }
}
