//! Lets the parser read code that is half typed, for completion. It then does without a missing
//! symbol or expression, and skips what it still cannot read.

use super::ast::{
    ClassDecl, ClassKind, Expr, ExprKind, Identifier, Member, Modifiers, Stmt, StmtKind,
};
use super::lexer::TokenKind;
use super::parser::Parser;
use super::{CURSOR, Parsed};
use crate::problem::{CompileProblem, Located};

/// What is skipped may be read again, so nested errors could otherwise take exponential time.
const MAX_SKIPS: usize = 5000;

#[derive(Default)]
pub struct Recovery {
    pub is_on: bool,
    skips: usize,
    /// The index of the [cursor](super::CURSOR)'s token.
    pub cursor: Option<usize>,
    pub cursor_level: Level,
}

/// What the cursor is a part of.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Level {
    #[default]
    Code,
    MemberHeader,
    ClassHeader,
}

impl Parser {
    /// Returns `None` if `parse` failed, and the rest of its statement or line has been skipped.
    pub fn recovering<T>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        let start = self.at;
        let parsed = parse(self);
        if !self.recovery.is_on || (parsed.is_ok() && self.at > start) {
            return parsed.map(Some);
        }
        self.recovery.skips += 1;
        if self.recovery.skips > MAX_SKIPS {
            return Err(Located(self.span(), CompileProblem::TooComplex));
        }
        self.at = start;
        loop {
            let is_last = matches!(self.symbol(0), ";" | "{" | "}");
            self.advance(1);
            // Braces are left to be read as a block, so that they stay in pairs.
            if is_last
                || matches!(self.symbol(0), "{" | "}")
                || self.peek(0) == TokenKind::End
                || self.starts_line(self.at)
            {
                return Ok(None);
            }
        }
    }

    pub fn starts_line(&self, token: usize) -> bool {
        token.checked_sub(1).is_none_or(|before| {
            let between = self.tokens[before].span.to(self.tokens[token].span);
            between.text().contains('\n')
        })
    }

    pub fn may_omit(&self, symbol: &str) -> bool {
        self.recovery.is_on
            && match symbol {
                ";" | ")" | "]" | ":" | "catch" | "while" => true,
                "}" => self.peek(0) == TokenKind::End || self.has_left_method(),
                _ => false,
            }
    }

    /// Whether a member starts here, although the method before it may not be closed yet.
    pub fn has_left_method(&self) -> bool {
        self.recovery.is_on
            && (matches!(
                self.symbol(0),
                "public" | "protected" | "private" | "static"
            ) || self.symbol(0) == "@" && self.peek(1) == TokenKind::Identifier("Override"))
    }

    /// The first token of the dotted name that ends at `last`.
    pub fn start_of_name(&self, last: usize) -> usize {
        let mut first = last;
        while let [.., name, dot] = &self.tokens[..first]
            && matches!(name.kind, TokenKind::Identifier(_))
            && dot.kind == TokenKind::Symbol(".")
        {
            first -= 2;
        }
        first
    }

    /// If the cursor is among the tokens since `start`: a statement of only the dotted name that it
    /// ends. The checker gets to that, whatever is wrong with the code around the name.
    pub fn cursor_since(&self, start: usize) -> Option<Stmt> {
        let cursor = self
            .recovery
            .cursor
            .filter(|at| (start..self.at).contains(at))?;
        let first = self.start_of_name(cursor);
        if first > 0 && self.tokens[first - 1].kind == TokenKind::Symbol(".") {
            return None;
        }
        let span = self.tokens[cursor].span;
        let mut names = self.tokens[first..=cursor]
            .iter()
            .filter_map(|token| match token.kind {
                TokenKind::Identifier(text) => Some(Identifier { text, span }),
                _ => None,
            });
        let name = names.next_back()?;
        let target = names.fold(None, |target, name| {
            let kind = target.map_or(ExprKind::Name(name.text), |it| ExprKind::Select(it, name));
            Some(Box::new(Expr { kind, span }))
        });
        let kind = ExprKind::Call {
            target,
            type_arguments: Vec::new(),
            name,
            arguments: Vec::new(),
        };
        let kind = StmtKind::Expr(Expr { kind, span });
        Some(Stmt { kind, span })
    }

    /// Stands in for a member that was skipped, if the cursor was in it.
    pub fn member_around_cursor(&mut self, start: usize) -> Option<Member> {
        let body = self.cursor_since(start)?;
        self.recovery.cursor_level = Level::MemberHeader;
        Some(Member::Initializer {
            is_static: false,
            body,
        })
    }

    /// Stands in for a top-level class that was skipped, if the cursor was in it.
    pub fn class_around_cursor(&mut self, start: usize) -> Option<ClassDecl> {
        let members = vec![self.member_around_cursor(start)?];
        self.recovery.cursor_level = Level::ClassHeader;
        let name = Identifier {
            text: CURSOR,
            span: self.tokens[start].span,
        };
        Some(ClassDecl {
            members,
            ..ClassDecl::empty(name, ClassKind::Class, Modifiers::default())
        })
    }
}
