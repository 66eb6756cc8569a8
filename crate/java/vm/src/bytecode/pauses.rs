//! Places the ops at which a debugger can [pause](crate::Pause).

use java_compiler::Span;
use java_compiler::ir::Stmt;
use java_compiler::model::{Method, MethodBody};

use super::{Generator, Op, PauseSite};
use crate::machine::PauseKind;

/// Whether the user can read this method's source.
pub(super) fn is_written(method: &Method) -> bool {
    !method.span.file.is_library
        && !method.span.is_generated()
        && !matches!(method.body, MethodBody::DefaultConstructor)
}

impl Generator {
    pub(super) fn pause(&mut self, kind: PauseKind, span: Span) {
        if !self.code.pauses {
            return;
        }
        let variables = self.variables.iter().copied();
        let site = java_compiler::leak(PauseSite {
            kind,
            span,
            variables: variables
                .filter(|(variable, _)| !self.unassigned.contains(variable))
                .collect(),
        });
        self.emit(Op::Pause { site }, span);
    }

    pub(super) fn written_statement(&mut self, span: Span, statement: &Stmt) {
        if self.code.pauses && !span.text().starts_with('{') && !self.has_just_paused_at(span) {
            self.pause(PauseKind::Statement, span);
        }
        let outer = std::mem::replace(&mut self.written, span);
        self.statement(statement);
        self.written = outer;
    }

    /// The start and the update of a `for` are statements too, but its line needs only one pause.
    fn has_just_paused_at(&self, span: Span) -> bool {
        matches!(self.code.ops.last(), Some(Op::Pause { site })
            if site.kind == PauseKind::Statement
                && site.span.line_start().start == span.line_start().start)
    }

    /// The closing brace, if the method has one.
    pub(super) fn end_of_method(&self) -> Span {
        let method = self.code.method;
        method.block().map_or(method.span, |body| body.end)
    }
}
