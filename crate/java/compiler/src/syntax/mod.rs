//! From text to syntax trees.
//!
//! The parser is our own because it has to take what people paste: several files run together, and
//! a web page's odd spaces. It also bounds the tree's depth, so that no later pass can overflow the
//! stack.

mod annotations;
pub mod ast;
mod cursor;
mod declarations;
mod expressions;
mod full_width;
mod lexer;
mod literals;
mod parser;
mod recovery;
mod statements;
mod types;

pub(crate) use self::cursor::{CURSOR, Cursor, Expected, MemberStart, parse_half_typed};
pub(crate) use self::lexer::is_identifier_part;
use self::parser::Parser;
use crate::problem::Located;
use crate::source::{SourceFile, Span};

pub(crate) type Parsed<T> = Result<T, Located>;

/// A file is several units if a `package` or `import` follows a class. Only the first error is
/// found.
pub fn parse(file: &'static SourceFile) -> Parsed<Vec<ast::Unit>> {
    Parser::new(file)?.units()
}

/// Parses members on their own, without a class around them.
pub fn parse_members(file: &'static SourceFile) -> Parsed<Vec<ast::Member>> {
    Parser::new(file)?.members_to_end("")
}

/// Parses generated members of a class, as if each of their tokens stood at `at`.
pub(crate) fn generated_members(
    class: ast::Name,
    text: String,
    at: Span,
) -> Parsed<Vec<ast::Member>> {
    Parser::of_generated(text, at)?.members_to_end(class)
}

/// Parses generated statements, as if each of their tokens stood at `at`.
pub(crate) fn generated_statements(text: String, at: Span) -> Parsed<Vec<ast::Stmt>> {
    Parser::of_generated(text, at)?.statements()
}
