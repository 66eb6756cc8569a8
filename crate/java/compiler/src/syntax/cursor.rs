//! Parses a file in which the word at the editor's cursor has been replaced by [`CURSOR`].
//!
//! That word is read as a call of a method. A call can stand wherever a value or a statement can,
//! and the checker needs to watch for it in only one place.

use super::ast::{Name, Primitive, Unit};
use super::lexer::{Token, TokenKind};
use super::parser::Parser;
use super::recovery::Level;
use crate::source::{SourceFile, Span};

pub const CURSOR: Name = "$cursor$";

pub struct Cursor {
    pub span: Span,
    pub expects: Expected,
    /// Whether a parenthesis follows it.
    pub has_arguments: bool,
}

/// What may be written at the cursor.
#[derive(Clone, Copy)]
pub enum Expected {
    /// A value or a statement, or a member if it follows a dot.
    Code,
    /// What follows `::`.
    MethodName,
    Type,
    Import {
        is_static: bool,
    },
    /// The start of a declaration outside any class.
    Class,
    /// The start of a member.
    Member(MemberStart),
    /// One of these words. There are none where the user makes up a name.
    Words(&'static [Name]),
}

/// What has been typed of a member before the cursor.
#[derive(Clone, Copy)]
pub struct MemberStart {
    pub span: Span,
    pub can_override: bool,
    pub returns: Option<Name>,
}

/// Gives as much of a file as can be read. It has no cursor if that is in a comment or a literal.
pub fn parse_half_typed(file: &'static SourceFile) -> (Vec<Unit>, Option<Cursor>) {
    let mut parser = Parser::lenient(file);
    let is_cursor = |token: &Token| token.kind == TokenKind::Identifier(CURSOR);
    let Some(at) = parser.tokens.iter().position(is_cursor) else {
        return (parser.units().unwrap_or_default(), None);
    };
    let span = parser.tokens[at].span;
    let has_arguments = parser.symbol(at + 1) == "(";
    if !has_arguments {
        // The parser measures the gaps between tokens, so their spans must not overlap.
        let parentheses = ["(", ")"].map(|it| Token {
            kind: TokenKind::Symbol(it),
            span: Span {
                start: span.end,
                ..span
            },
        });
        parser.tokens.splice(at + 1..at + 1, parentheses);
    }
    let announced = parser.take_announcement(at);
    let at = parser.tokens.iter().position(is_cursor).unwrap_or(at);
    parser.recovery.cursor = Some(at);
    let units = parser.units().unwrap_or_default();
    let cursor = Cursor {
        span,
        expects: announced.unwrap_or_else(|| parser.expected_at(at)),
        has_arguments,
    };
    (units, Some(cursor))
}

impl Parser {
    /// The symbol that is `back` tokens before another. Empty if that is not a symbol.
    fn symbol_before(&self, token: usize, back: usize) -> Name {
        match token.checked_sub(back).map(|at| self.tokens[at].kind) {
            Some(TokenKind::Symbol(symbol)) => symbol,
            _ => "",
        }
    }

    /// Removes a symbol that says what the cursor is, and that no call could follow.
    fn take_announcement(&mut self, cursor: usize) -> Option<Expected> {
        if self.symbol_before(cursor, 1) == "::" {
            self.tokens[cursor - 1].kind = TokenKind::Symbol(".");
            return Some(Expected::MethodName);
        }
        let first = self.start_of_name(cursor);
        let (length, expected) = match [2, 1].map(|back| self.symbol_before(first, back)) {
            ["import", "static"] => (2, Expected::Import { is_static: true }),
            [_, "import"] => (1, Expected::Import { is_static: false }),
            [_, "package"] => (1, Expected::Words(&[])),
            [_, "new"] => (1, Expected::Type),
            [_, "@"] => (1, Expected::Words(&["Override", "SuppressWarnings"])),
            _ => return None,
        };
        self.tokens.drain(first - length..first);
        Some(expected)
    }

    fn expected_at(&self, cursor: usize) -> Expected {
        let before = self.symbol_before(self.start_of_name(cursor), 1);
        let is_name = self.follows_type_or_value(cursor);
        let level = self.recovery.cursor_level;
        if matches!(before, "extends" | "implements" | "throws" | "instanceof") {
            return Expected::Type;
        }
        if matches!(before, "class" | "interface" | "enum") {
            return Expected::Words(&[]);
        }
        if level == Level::MemberHeader
            && let Some(start) = self.member_start(cursor, is_name)
        {
            return Expected::Member(start);
        }
        match level {
            Level::Code if is_name => Expected::Words(&[]),
            Level::Code => Expected::Code,
            _ if is_name && self.is_in_class_header(cursor) => {
                Expected::Words(&["extends", "implements"])
            }
            _ if is_name => Expected::Words(&[]),
            Level::MemberHeader if before == ")" => Expected::Words(&["throws"]),
            _ if self.is_in_class_header(cursor) || self.symbol_before(cursor, 1) == "." => {
                Expected::Type
            }
            Level::MemberHeader => Expected::Type,
            Level::ClassHeader => Expected::Class,
        }
    }

    fn follows_type_or_value(&self, token: usize) -> bool {
        if self.starts_line(token) {
            return false;
        }
        let before = self.tokens[token - 1];
        let touches_next = |at: usize| self.tokens[at].span.end == self.tokens[at + 1].span.start;
        match before.kind {
            // It closes type arguments in `List<Text> a`, and compares in `b > a` and `b>a`.
            TokenKind::Symbol(">") => {
                token > 1 && touches_next(token - 2) && !touches_next(token - 1)
            }
            TokenKind::Symbol("void" | "]" | "...") => true,
            TokenKind::Symbol(word) => Primitive::ALL.iter().any(|it| it.keyword() == word),
            other => other != TokenKind::Identifier("yield"),
        }
    }

    fn is_in_class_header(&self, token: usize) -> bool {
        let symbols = (1..=token).map(|back| self.symbol_before(token, back));
        symbols
            .take_while(|symbol| !matches!(*symbol, "{" | "}" | ";"))
            .any(|symbol| matches!(symbol, "class" | "interface" | "enum"))
    }

    /// `None` unless the cursor follows only modifiers, `@Override` and a type of one word.
    fn member_start(&self, cursor: usize, has_type: bool) -> Option<MemberStart> {
        let mut first = cursor - usize::from(has_type);
        let returns = has_type.then(|| self.tokens[first].span.text());
        let mut can_override = true;
        loop {
            match [2, 1].map(|back| self.symbol_before(first, back)) {
                [_, "public" | "protected"] => first -= 1,
                [_, "private" | "static" | "final" | "abstract"] => {
                    (first, can_override) = (first - 1, false);
                }
                ["@", _] if self.tokens[first - 1].span.text() == "Override" => first -= 2,
                [_, "{" | "}" | ";"] => break,
                _ => return None,
            }
        }
        Some(MemberStart {
            span: self.tokens[first].span,
            can_override,
            returns,
        })
    }
}
