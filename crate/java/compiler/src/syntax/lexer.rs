//! From text to tokens.

use super::Parsed;
use super::ast::Name;
use super::full_width::plain_form;
use crate::constant::Constant;
use crate::problem::{CompileProblem, Located};
use crate::source::{SourceFile, Span};

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    Identifier(Name),
    /// A keyword, an operator or punctuation. Each `>` is a token of its own, since it may close
    /// type arguments.
    Symbol(Name),
    Literal(Constant),
    /// `2147483648` or `9223372036854775808L`, which are valid only after a minus.
    LeastNumber(Constant),
    End,
}

#[derive(Clone, Copy)]
pub struct Token {
    pub kind: TokenKind,
    pub span: Span,
}

/// Sorted, for a binary search.
#[rustfmt::skip]
const KEYWORDS: &[Name] = &[
    "abstract", "assert", "boolean", "break", "byte", "case", "catch", "char", "class", "const",
    "continue", "default", "do", "double", "else", "enum", "extends", "final", "finally", "float",
    "for", "goto", "if", "implements", "import", "instanceof", "int", "interface", "long",
    "native", "new", "package", "private", "protected", "public", "return", "short", "static",
    "strictfp", "super", "switch", "synchronized", "this", "throw", "throws", "transient", "try",
    "void", "volatile", "while",
];

/// A longer operator comes before its prefixes.
#[rustfmt::skip]
const OPERATORS: &[Name] = &[
    "(", ")", ";", ",", "{", "}", "[", "]", "...", ".", "==", "=", ">", "<<=", "<<", "<=", "<",
    "++", "+=", "+", "--", "-=", "->", "-", "!=", "!", "&&", "&=", "&", "||", "|=", "|", "*=", "*",
    "/=", "/", "%=", "%", "^=", "^", "::", ":", "?", "~", "@",
];

pub struct Lexer {
    file: &'static SourceFile,
    /// Code points, or lone surrogates, once `\u` escapes are translated. Each has its offset in
    /// the file.
    units: Vec<(u32, u32)>,
    at: usize,
    token_start: usize,
}

pub fn tokens(file: &'static SourceFile) -> Parsed<Vec<Token>> {
    scan(file).collect()
}

/// Each token or error, up to and including the end of the file.
pub fn scan(file: &'static SourceFile) -> impl Iterator<Item = Parsed<Token>> {
    let mut lexer = Lexer {
        file,
        units: translate_escapes(file.text),
        at: 0,
        token_start: 0,
    };
    let mut has_ended = false;
    std::iter::from_fn(move || {
        let token = (!has_ended).then(|| lexer.next_token())?;
        has_ended = matches!(
            token,
            Ok(Token {
                kind: TokenKind::End,
                ..
            })
        );
        Some(token)
    })
}

/// Unlike javac, this leaves a malformed escape alone, so that a comment may mention `C:\users`.
fn translate_escapes(text: &str) -> Vec<(u32, u32)> {
    let mut units = Vec::with_capacity(text.len());
    let mut rest = text;
    let mut is_escaped = false;
    while let Some(character) = rest.chars().next() {
        let offset = (text.len() - rest.len()) as u32;
        let escape = rest
            .strip_prefix("\\u")
            .filter(|_| !is_escaped)
            .and_then(|after| {
                let (digits, after) = after.trim_start_matches('u').split_at_checked(4)?;
                Some((
                    u32::from_str_radix(digits, 16)
                        .ok()
                        .filter(|_| !digits.starts_with('+'))?,
                    after,
                ))
            });
        is_escaped = character == '\\' && !is_escaped && escape.is_none();
        let unit;
        (unit, rest) = escape.unwrap_or((character.into(), &rest[character.len_utf8()..]));
        units.push((unit, offset));
    }
    units
}

impl Lexer {
    pub fn peek(&self, ahead: usize) -> Option<char> {
        let &(unit, _) = self.units.get(self.at + ahead)?;
        Some(char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER))
    }

    pub fn next_unit(&mut self) -> Option<u32> {
        let &(unit, _) = self.units.get(self.at)?;
        self.at += 1;
        Some(unit)
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let is_next = text
            .chars()
            .enumerate()
            .all(|(ahead, character)| self.peek(ahead) == Some(character));
        self.at += if is_next { text.len() } else { 0 };
        is_next
    }

    pub fn eat_if(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let character = self.peek(0).filter(|&character| wanted(character))?;
        self.at += 1;
        Some(character)
    }

    /// The part of the token that has been read so far.
    pub fn span(&self) -> Span {
        let offset = |at: usize| {
            self.units
                .get(at)
                .map_or(self.file.text.len() as u32, |&(_, offset)| offset)
        };
        Span {
            file: self.file,
            start: offset(self.token_start),
            end: offset(self.at),
        }
    }

    pub fn error(&self, problem: CompileProblem) -> Located {
        Located(self.span(), problem)
    }

    /// Code that is copied from a web page brings no-break and zero-width spaces, which javac would
    /// refuse.
    fn skip_blanks(&mut self) -> Parsed<()> {
        loop {
            self.token_start = self.at;
            if self.eat("//") {
                while self
                    .eat_if(|character| !matches!(character, '\n' | '\r'))
                    .is_some()
                {}
            } else if self.eat("/*") {
                let opening = self.span();
                while !self.eat("*/") {
                    self.next_unit()
                        .ok_or(Located(opening, CompileProblem::UnclosedComment))?;
                }
            } else if self
                .eat_if(|c| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}'))
                .is_none()
            {
                return Ok(());
            }
        }
    }

    fn next_token(&mut self) -> Parsed<Token> {
        self.skip_blanks()?;
        self.token_start = self.at;
        Ok(Token {
            kind: self.token()?,
            span: self.span(),
        })
    }

    fn token(&mut self) -> Parsed<TokenKind> {
        let Some(character) = self.peek(0) else {
            return Ok(TokenKind::End);
        };
        match character {
            '0'..='9' => self.number(),
            '.' if self.peek(1).is_some_and(|next| next.is_ascii_digit()) => self.number(),
            '"' | '\'' => self.quoted().map(TokenKind::Literal),
            _ if is_identifier_part(character) => Ok(self.word()),
            _ => {
                match OPERATORS
                    .iter()
                    .find(|operator| operator.starts_with(character) && self.eat(operator))
                {
                    Some(operator) => Ok(TokenKind::Symbol(operator)),
                    None => {
                        self.at += 1;
                        Err(self.error(match plain_form(character) {
                            Some(meant) => CompileProblem::FullWidthCharacter { character, meant },
                            None if character == char::REPLACEMENT_CHARACTER => {
                                CompileProblem::NotUtf8
                            }
                            None => CompileProblem::IllegalCharacter { character },
                        }))
                    }
                }
            }
        }
    }

    fn word(&mut self) -> TokenKind {
        while self.eat_if(is_identifier_part).is_some() {}
        let mut word = self.span().text();
        if word.contains('\\') {
            let units = self.units[self.token_start..self.at].iter();
            word = units
                .filter_map(|&(unit, _)| char::from_u32(unit))
                .collect::<String>()
                .leak();
        }
        match word {
            "true" | "false" => TokenKind::Literal(Constant::Boolean(word == "true")),
            "null" => TokenKind::Literal(Constant::Null),
            _ if KEYWORDS.binary_search(&word).is_ok() => TokenKind::Symbol(word),
            _ => TokenKind::Identifier(word),
        }
    }
}

pub fn is_identifier_part(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}
