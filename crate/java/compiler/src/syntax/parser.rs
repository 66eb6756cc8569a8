//! A cursor over tokens. The grammar is in the files beside this one.

use super::Parsed;
use super::ast::{Identifier, Name};
use super::lexer::{self, Token, TokenKind};
use super::recovery::Recovery;
use crate::generated::lombok::Lombok;
use crate::problem::{CompileProblem, Located};
use crate::source::{SourceFile, Span};

/// Allows 100 levels of nesting, or a chain of 400 operators, calls or `else if`s.
const MAX_DEPTH: u32 = 400;
const NESTING_DEPTH: u32 = 4;

pub struct Parser {
    /// The last token marks the end of the file.
    pub tokens: Vec<Token>,
    pub at: usize,
    depth: u32,
    /// Whether the innermost lambda or method so far has a `return` with a value.
    pub returns_value: bool,
    pub lombok: Lombok,
    pub recovery: Recovery,
}

impl Parser {
    pub fn new(file: &'static SourceFile) -> Parsed<Self> {
        lexer::tokens(file).map(Self::of_tokens)
    }

    /// One that [recovers](super::recovery) from errors.
    pub fn lenient(file: &'static SourceFile) -> Self {
        let mut parser = Self::of_tokens(lexer::scan(file).flatten().collect());
        parser.recovery.is_on = true;
        parser
    }

    fn of_tokens(tokens: Vec<Token>) -> Self {
        Self {
            tokens,
            at: 0,
            depth: 0,
            returns_value: false,
            lombok: Lombok::default(),
            recovery: Recovery::default(),
        }
    }

    pub fn of_generated(text: String, at: Span) -> Parsed<Self> {
        let file = SourceFile::new(String::new(), text.leak(), false);
        let mut parser = Self::new(file).map_err(|Located(_, problem)| Located(at, problem))?;
        let at = at.generated();
        for token in &mut parser.tokens {
            token.span = at;
        }
        Ok(parser)
    }

    pub fn token(&self, ahead: usize) -> Token {
        self.tokens[(self.at + ahead).min(self.tokens.len() - 1)]
    }

    pub fn peek(&self, ahead: usize) -> TokenKind {
        self.token(ahead).kind
    }

    /// The symbol that is `ahead` tokens away. Empty if that token is not a symbol.
    pub fn symbol(&self, ahead: usize) -> Name {
        if let TokenKind::Symbol(symbol) = self.peek(ahead) {
            symbol
        } else {
            ""
        }
    }

    pub fn is_identifier(&self, ahead: usize) -> bool {
        matches!(self.peek(ahead), TokenKind::Identifier(_))
    }

    /// Takes a word that is a keyword only in this place, such as `permits`.
    pub fn eat_word(&mut self, word: Name) -> bool {
        let is_next = self.peek(0) == TokenKind::Identifier(word);
        self.at += usize::from(is_next);
        is_next
    }

    pub fn span(&self) -> Span {
        self.token(0).span
    }

    /// From `start` to the last token that was taken.
    pub fn since(&self, start: Span) -> Span {
        start.to(self.tokens[self.at.saturating_sub(1)].span)
    }

    /// The empty place after the last token that was taken, and after the rest of its line if that
    /// is blank.
    pub fn gap(&self) -> Span {
        let next = self.span();
        let after = self
            .at
            .checked_sub(1)
            .map_or(0, |last| self.tokens[last].span.end);
        let line = Span {
            start: after,
            end: next.start,
            ..next
        }
        .text()
        .split_inclusive('\n')
        .next()
        .unwrap_or_default();
        let start = after
            + if line.trim().is_empty() {
                line.len() as u32
            } else {
                0
            };
        Span {
            start,
            end: start,
            ..next
        }
    }

    pub fn advance(&mut self, tokens: usize) {
        self.at = (self.at + tokens).min(self.tokens.len() - 1);
    }

    pub fn eat(&mut self, symbol: Name) -> bool {
        let is_next = self.symbol(0) == symbol;
        self.at += usize::from(is_next);
        is_next
    }

    /// A missing symbol is reported at the token before it, which is on the line that has to
    /// change.
    pub fn expect(&mut self, symbol: Name) -> Parsed<()> {
        let last = self.tokens[self.at.saturating_sub(1)].span;
        if self.eat(symbol) || self.may_omit(symbol) {
            Ok(())
        } else {
            Err(Located(last, CompileProblem::Expected { token: symbol }))
        }
    }

    pub fn expected(&self, token: Name) -> Located {
        Located(self.span(), CompileProblem::Expected { token })
    }

    pub fn unsupported(&self, what: &str) -> Located {
        Located(self.span(), CompileProblem::unsupported(what))
    }

    pub fn identifier(&mut self) -> Parsed<Identifier> {
        let Token {
            kind: TokenKind::Identifier(text),
            span,
        } = self.token(0)
        else {
            return Err(self.expected("<identifier>"));
        };
        self.advance(1);
        Ok(Identifier { text, span })
    }

    /// Runs `parse`, and backtracks if it returns `None`.
    pub fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let at = self.at;
        let depth = self.depth;
        // A lenient parser would succeed at every attempt.
        let recovers = std::mem::take(&mut self.recovery.is_on);
        let found = parse(self);
        self.recovery.is_on = recovers;
        if found.is_none() {
            (self.at, self.depth) = (at, depth);
        }
        found
    }

    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let depth = self.depth;
        self.depth += NESTING_DEPTH - 1;
        let parsed = self.deepen().and_then(|()| parse(self));
        self.depth = depth;
        parsed
    }

    /// Counts one link of a chain, until the enclosing [`Self::nested`] ends.
    pub fn deepen(&mut self) -> Parsed<()> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            Err(Located(self.span(), CompileProblem::TooComplex))
        } else {
            Ok(())
        }
    }

    /// Parses one or more items with a separator between them.
    pub fn separated<T>(
        &mut self,
        by: Name,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(by) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Parses zero or more items with commas between them, and then `close`.
    pub fn until<T>(
        &mut self,
        close: Name,
        item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let items = if self.symbol(0) == close {
            Vec::new()
        } else {
            self.separated(",", item)?
        };
        self.expect(close)?;
        Ok(items)
    }

    /// Parses what follows `symbol`, if that is the next token.
    pub fn after<T>(
        &mut self,
        symbol: Name,
        parse: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        self.eat(symbol).then(|| parse(self)).transpose()
    }

    /// How many tokens the parentheses that open here take up.
    pub fn parenthesized_length(&self) -> Option<usize> {
        let mut open = 0;
        let last = self.tokens[self.at..].iter().position(|token| {
            open += i32::from(token.kind == TokenKind::Symbol("("))
                - i32::from(token.kind == TokenKind::Symbol(")"));
            open <= 0 || open > MAX_DEPTH as i32
        });
        last.map(|last| last + 1)
    }
}
