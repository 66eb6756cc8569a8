//! Reads Java's regex syntax by recursive descent. This file has the structure: alternatives, groups and
//! quantifiers.

mod class;
mod escape;

use super::char_set::CharSet;
use super::tree::{Anchor, End, LINE_TERMINATORS, Node, Quantifier, Start};
use super::{PatternError, syntax, unsupported};

type Result<T> = std::result::Result<T, PatternError>;

/// Every later pass recurses too, and the stack in a browser is small.
const MAX_DEPTH: usize = 50;

pub fn parse(pattern: &str) -> Result<Node> {
    let pattern = escape::expand_quotes(pattern);
    let mut parser = Parser { rest: &pattern, flags: Flags::default(), group_names: Vec::new(), depth: 0 };
    let tree = parser.alternatives()?;
    if parser.rest.is_empty() { Ok(tree) } else { Err(syntax("a `)` closes no group")) }
}

#[derive(Clone, Copy, Default)]
struct Flags {
    ignore_case: bool,
    multiline: bool,
    dot_all: bool,
}

struct Parser<'p> {
    rest: &'p str,
    flags: Flags,
    group_names: Vec<&'p str>,
    depth: usize,
}

impl<'p> Parser<'p> {
    fn alternatives(&mut self) -> Result<Node> {
        let mut alternatives = vec![self.sequence()?];
        while self.eat("|") {
            alternatives.push(self.sequence()?);
        }
        Ok(if alternatives.len() == 1 { alternatives.remove(0) } else { Node::Alternatives(alternatives) })
    }

    fn sequence(&mut self) -> Result<Node> {
        let mut items = Vec::new();
        while let Some(first) = self.next_if(|c| !matches!(c, '|' | ')')) {
            let Some(atom) = self.atom(first)? else { continue };
            items.push(match self.quantifier()? {
                Some(quantifier) => Node::Repeat(Box::new(atom), quantifier),
                None => atom,
            });
        }
        Ok(Node::Sequence(items))
    }

    /// `None` for a group that only sets flags.
    fn atom(&mut self, first: char) -> Result<Option<Node>> {
        Ok(Some(match first {
            '(' => return self.nested(Self::group),
            '[' => Node::Char(self.nested(Self::class)?),
            '\\' => self.escaped_atom()?,
            '.' if self.flags.dot_all => Node::Char(CharSet::all()),
            '.' => Node::Char(CharSet::of(&String::from_iter(LINE_TERMINATORS)).complement()),
            '^' => Node::Anchor(Anchor::Start(if self.flags.multiline { Start::Line } else { Start::Text })),
            '$' => Node::Anchor(Anchor::End(if self.flags.multiline { End::Line } else { End::LastLine })),
            '?' | '*' | '+' => {
                return Err(syntax(format!("`{first}` has nothing to repeat; `\\{first}` is the character")));
            }
            '{' => {
                self.counts()?;
                return Err(unsupported("a count with nothing of its own to repeat, as in `a+{2}`"));
            }
            _ => Node::Char(self.range(first.into(), first.into())),
        }))
    }

    /// Reads what follows a `(`.
    fn group(&mut self) -> Result<Option<Node>> {
        const REFUSED: [(&str, &str); 5] = [
            ("?=", "lookahead `(?=…)`"),
            ("?!", "negative lookahead `(?!…)`"),
            ("?<=", "lookbehind `(?<=…)`"),
            ("?<!", "negative lookbehind `(?<!…)`"),
            ("?>", "an atomic group `(?>…)`"),
        ];
        if let Some((_, construct)) = REFUSED.iter().find(|(opening, _)| self.rest.starts_with(opening)) {
            return Err(unsupported(*construct));
        }
        let outer_flags = self.flags;
        let mut captures = true;
        if self.eat("?<") {
            self.group_name()?;
        } else if self.eat("?") {
            captures = false;
            self.set_flags()?;
            if self.eat(")") {
                return Ok(None);
            }
            self.expect(":", "`(?` is followed by no known flag or kind of group")?;
        }
        let body = self.alternatives()?;
        self.expect(")", "a `(` is never closed")?;
        self.flags = outer_flags;
        Ok(Some(if captures { Node::Capture(Box::new(body)) } else { body }))
    }

    fn group_name(&mut self) -> Result<()> {
        let name = self.take_while(|c| c.is_ascii_alphanumeric());
        if !name.starts_with(|c: char| c.is_ascii_alphabetic()) || !self.eat(">") {
            return Err(syntax("a group's name is an ASCII letter, then letters or digits, then `>`"));
        }
        if self.group_names.contains(&name) {
            return Err(syntax(format!("two groups are named `{name}`")));
        }
        self.group_names.push(name);
        Ok(())
    }

    fn set_flags(&mut self) -> Result<()> {
        let mut is_on = true;
        while let Some(flag) = self.next_if(|c| "imsducxU".contains(c) || (c == '-' && is_on)) {
            match flag {
                '-' => is_on = false,
                'i' => self.flags.ignore_case = is_on,
                'm' => self.flags.multiline = is_on,
                's' => self.flags.dot_all = is_on,
                _ if is_on => return Err(unsupported(format!("the flag `(?{flag})`"))),
                _ => {}
            }
        }
        Ok(())
    }

    fn quantifier(&mut self) -> Result<Option<Quantifier>> {
        let (min, max) = match self.next_if(|c| "?*+{".contains(c)) {
            None => return Ok(None),
            Some('?') => (0, Some(1)),
            Some('*') => (0, None),
            Some('+') => (1, None),
            Some(_) => self.counts()?,
        };
        if self.eat("+") {
            return Err(unsupported("a possessive quantifier, such as `*+`"));
        }
        Ok(Some(Quantifier { min, max, is_lazy: self.eat("?") }))
    }

    /// Reads what follows a `{`: the least count and the greatest.
    fn counts(&mut self) -> Result<(u32, Option<u32>)> {
        const MALFORMED: &str = "`{` opens no count such as `{2}`, `{2,}` or `{2,5}`; `\\{` is the character";
        let min = self.count()?.ok_or_else(|| syntax(MALFORMED))?;
        let max = if self.eat(",") { self.count()? } else { Some(min) };
        self.expect("}", MALFORMED)?;
        if max.is_some_and(|max| max < min) {
            return Err(syntax("a count's minimum is above its maximum"));
        }
        Ok((min, max))
    }

    fn count(&mut self) -> Result<Option<u32>> {
        match self.take_while(|c| c.is_ascii_digit()) {
            "" => Ok(None),
            digits => match digits.parse::<i32>() {
                Ok(count) => Ok(Some(count.unsigned_abs())),
                Err(_) => Err(syntax(format!("the count {digits} is too large"))),
            },
        }
    }

    /// The characters that match `first-last` under the present flags.
    fn range(&self, first: u32, last: u32) -> CharSet {
        let set = CharSet::between(first, last);
        if self.flags.ignore_case { set.ignoring_case() } else { set }
    }

    fn nested<T>(&mut self, parse: fn(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_DEPTH {
            return Err(unsupported(format!("nesting more than {MAX_DEPTH} deep")));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn next(&mut self) -> Option<char> {
        self.next_if(|_| true)
    }

    fn next_if(&mut self, is_wanted: impl FnOnce(char) -> bool) -> Option<char> {
        let c = self.rest.chars().next().filter(|&c| is_wanted(c))?;
        self.rest = &self.rest[c.len_utf8()..];
        Some(c)
    }

    fn take_while(&mut self, is_wanted: fn(char) -> bool) -> &'p str {
        let (taken, rest) = self.rest.split_at(self.rest.find(|c| !is_wanted(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, prefix: &str, complaint: &str) -> Result<()> {
        if self.eat(prefix) { Ok(()) } else { Err(syntax(complaint)) }
    }
}
