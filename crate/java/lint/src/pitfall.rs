//! A mistake at a place in the source, with its fix.

use java_compiler::model::{Class, Method};
use java_compiler::{Location, Span};
use runner::Difference;
use serde::Serialize;

use crate::Mistake;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Pitfall {
    pub mistake: Mistake,
    /// Whether it is only a note, because the user may have intended it.
    pub is_note: bool,
    pub at: Location,
    pub fix: Option<Edit>,
    /// Set instead of `fix` if the fix did harm when it was tried.
    pub withheld: Option<Withheld>,
    /// It was found on a sample of the input, so the values that it quotes may not be in the
    /// output.
    pub is_sampled: bool,
    /// What this mistake changed, when copies ran on the cluster and on the local runner.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub confirmed_by: Option<Difference>,
}

/// A fix that is not offered, because of what it did to a copy of the program.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Withheld {
    pub edit: Edit,
    pub harm: Harm,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Harm {
    DoesNotCompile,
    FailsJob,
    EmptiesOutput,
    /// The copy could not be run to its end.
    Unknown,
}

/// Why a program could not be run again for a check.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Obstacle {
    TooCostly,
    /// It fails on a sample, or when the clock shows another time than in its first run.
    FailsAgain,
    /// Its output changes from run to run.
    Varies,
}

/// Text to put in the place of a range of a source.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Edit {
    pub at: Location,
    pub text: String,
}

impl Pitfall {
    pub fn at(mistake: Mistake, at: Location) -> Self {
        Self {
            is_note: mistake.may_be_intended(),
            mistake,
            at,
            fix: None,
            withheld: None,
            is_sampled: false,
            confirmed_by: None,
        }
    }

    pub(crate) fn new(mistake: Mistake, span: Span) -> Self {
        Self::at(mistake, span.location())
    }

    pub(crate) fn replacing(self, span: Span, text: impl Into<String>) -> Self {
        Self {
            fix: Some(Edit {
                at: span.location(),
                text: text.into(),
            }),
            ..self
        }
    }

    /// Adds a line above the one where a span starts, indented as that is.
    pub(crate) fn inserting_above(self, span: Span, line: &str) -> Self {
        self.replacing(span.line_start(), format!("{}{line}\n", span.indent()))
    }

    /// Adds a statement before the one that starts at a span.
    pub(crate) fn inserting_before(self, span: Span, statement: &str) -> Self {
        let starts_line =
            span.line_start().start as usize + span.indent().len() == span.start as usize;
        let gap = match starts_line {
            true => format!("\n{}", span.indent()),
            false => " ".into(),
        };
        let start = Span {
            end: span.start,
            ..span
        };
        self.replacing(start, format!("{statement}{gap}"))
    }

    /// Adds a statement on a new line after the one at a span.
    pub(crate) fn inserting_after(self, span: Span, statement: &str) -> Self {
        let end = Span {
            start: span.end,
            ..span
        };
        self.replacing(end, format!("\n{}{statement}", span.indent()))
    }

    /// Adds a first statement to a method.
    pub(crate) fn starting(self, method: &Method, statement: &str) -> Self {
        match method.block().and_then(|block| block.statements.first()) {
            Some(first) => self.inserting_before(first.span, statement),
            None => self.ending(method, statement),
        }
    }

    /// Adds a last statement to a method.
    pub(crate) fn ending(self, method: &Method, statement: &str) -> Self {
        match method.block() {
            Some(block) => self.inserting_before(block.end, &format!("    {statement}")),
            None => self,
        }
    }

    /// Adds a member at the end of a class.
    pub(crate) fn adding_to(self, class: &Class, member: &str) -> Self {
        let end = class.declaration.end;
        let indent = class.span().indent();
        let lines: String = member
            .lines()
            .map(|line| format!("{indent}    {line}\n"))
            .collect();
        let is_alone = end.line_start().to(end).text().trim() == "}";
        self.replacing(
            if is_alone {
                end.line_start()
            } else {
                Span {
                    end: end.start,
                    ..end
                }
            },
            format!("\n{lines}"),
        )
    }
}
