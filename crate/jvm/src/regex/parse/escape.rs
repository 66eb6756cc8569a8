//! All that starts with a backslash.

use super::{Parser, Result};
use crate::regex::char_set::CharSet;
use crate::regex::tree::{Anchor, End, Node, Start};
use crate::regex::{property, syntax, unsupported};

/// What an escape stands for. Only a single code point can bound a range.
pub enum Element {
    Code(u32),
    Set(CharSet),
}

/// Replaces each `\Q…\E` by its characters, escaped. Java does this before it parses, so a quote is no group:
/// `\Qab\E+` repeats only the `b`.
pub fn expand_quotes(pattern: &str) -> String {
    let mut expanded = String::with_capacity(pattern.len());
    let mut chars = pattern.chars();
    while let Some(c) = chars.next() {
        if c != '\\' {
            expanded.push(c);
        } else if let Some(opened) = chars.as_str().strip_prefix('Q') {
            let (quoted, rest) = opened.split_once("\\E").unwrap_or((opened, ""));
            quoted.chars().for_each(|c| push_quoted(&mut expanded, c));
            chars = rest.chars();
        } else {
            expanded.push(c);
            expanded.extend(chars.next());
        }
    }
    expanded
}

fn push_quoted(pattern: &mut String, c: char) {
    if c.is_ascii_digit() {
        // In hex, or it could lengthen an octal escape or a count before it.
        pattern.push_str("\\x3");
    } else if c.is_ascii() && !c.is_ascii_alphabetic() {
        pattern.push('\\');
    }
    pattern.push(c);
}

impl Parser<'_> {
    /// Reads what follows a backslash outside a class.
    pub(super) fn escaped_atom(&mut self) -> Result<Node> {
        Ok(match self.next_if(|c| "AZzbBRGXk123456789".contains(c)) {
            Some('A') => Node::Anchor(Anchor::Start(Start::Text)),
            Some('Z') => Node::Anchor(Anchor::End(End::LastLine)),
            Some('z') => Node::Anchor(Anchor::End(End::Text)),
            Some('b') if self.rest.starts_with("{g}") => {
                return Err(unsupported("the grapheme boundary `\\b{g}`"));
            }
            Some('b') => Node::Anchor(Anchor::WordBoundary),
            Some('B') => Node::Anchor(Anchor::NotWordBoundary),
            Some('R') => Node::LineBreak,
            Some('G') => return Err(unsupported("the end of the previous match, `\\G`")),
            Some('X') => return Err(unsupported("the grapheme cluster `\\X`")),
            Some(c) => return Err(unsupported(format!("the backreference `\\{c}`"))),
            None => Node::Char(match self.escape()? {
                Element::Code(code) => self.range(code, code),
                Element::Set(set) => set,
            }),
        })
    }

    /// Reads what follows a backslash, of the escapes that a class allows too.
    pub(super) fn escape(&mut self) -> Result<Element> {
        let c = self.next().ok_or_else(|| syntax("the pattern ends in a lone backslash"))?;
        if let Some(set) = property::shorthand(c) {
            return Ok(Element::Set(set));
        }
        let code = match c {
            'p' | 'P' => return Ok(Element::Set(self.property()?.complement_if(c == 'P'))),
            'N' => return Err(unsupported("a character by name, `\\N{…}`")),
            'a' => Some(0x07),
            'e' => Some(0x1B),
            'f' => Some(0x0C),
            'n' => Some('\n'.into()),
            'r' => Some('\r'.into()),
            't' => Some('\t'.into()),
            'c' => self.next().map(|letter| u32::from(letter) ^ 0x40),
            '0' => self.octal(),
            'x' => self.hexadecimal(),
            'u' => self.utf16(),
            _ if c.is_ascii_alphanumeric() => return Err(syntax(format!("`\\{c}` has no meaning here"))),
            _ => Some(c.into()),
        };
        code.map(Element::Code)
            .ok_or_else(|| syntax(format!("`\\{c}` is not followed by a character's code")))
    }

    fn property(&mut self) -> Result<CharSet> {
        let name = if self.eat("{") {
            let name = self.take_while(|c| c != '}');
            self.expect("}", "a `\\p{` is never closed")?;
            name.to_owned()
        } else {
            self.next().map(String::from).unwrap_or_default()
        };
        if name.is_empty() {
            return Err(syntax("`\\p` needs a name, as in `\\p{L}`"));
        }
        property::named(&name, self.flags.ignore_case)
            .ok_or_else(|| unsupported(format!("the character property `\\p{{{name}}}`")))
    }

    /// Up to three digits, as many as fit in a byte.
    fn octal(&mut self) -> Option<u32> {
        let most_digits = if self.rest.starts_with(['0', '1', '2', '3']) { 3 } else { 2 };
        (1..=most_digits).rev().find_map(|count| self.digits(count, 8))
    }

    fn hexadecimal(&mut self) -> Option<u32> {
        if !self.eat("{") {
            return self.digits(2, 16);
        }
        let code = u32::from_str_radix(self.take_while(|c| c.is_ascii_hexdigit()), 16).ok()?;
        (self.eat("}") && code <= char::MAX.into()).then_some(code)
    }

    /// One unit, or two if the next escape completes a surrogate pair.
    fn utf16(&mut self) -> Option<u32> {
        let unit = self.digits(4, 16)?;
        let after_unit = self.rest;
        if let 0xD800..0xDC00 = unit
            && self.eat("\\u")
            && let Some(low @ 0xDC00..0xE000) = self.digits(4, 16)
        {
            return Some(0x10000 + ((unit - 0xD800) << 10) + (low - 0xDC00));
        }
        self.rest = after_unit;
        Some(unit)
    }

    /// Reads exactly `count` digits, or nothing.
    fn digits(&mut self, count: usize, radix: u32) -> Option<u32> {
        let (digits, rest) = self.rest.split_at_checked(count)?;
        let value = digits.chars().try_fold(0, |value, c| Some(value * radix + c.to_digit(radix)?))?;
        self.rest = rest;
        Some(value)
    }
}
