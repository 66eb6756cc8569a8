//! Cutting a line into cells. CSV libraries take one byte for a separator and read on past a line's end, while
//! a mapper has any text for a separator and is given one line.

use std::borrow::Cow;

use jvm::string::trim;

use crate::{BadRecord, Misfit};

pub enum Separator {
    Blanks,
    Literal(String),
}

/// What `String.trim` removes.
fn is_blank(character: char) -> bool {
    character <= ' '
}

impl Separator {
    pub fn new(literal: Option<&str>) -> Result<Self, Misfit> {
        match literal {
            None => Ok(Self::Blanks),
            Some("") => Err(Misfit::EmptySeparator),
            Some(text) => Ok(Self::Literal(text.into())),
        }
    }

    pub fn literal(&self) -> Option<&str> {
        if let Self::Literal(text) = self { Some(text) } else { None }
    }

    /// The first `count` cells, or as many as there are.
    pub fn cut<'l>(&self, line: &'l str, count: usize) -> Result<Vec<Cow<'l, str>>, BadRecord> {
        let mut rest = Some(if self.literal().is_some() { line } else { trim(line) });
        let mut cells = Vec::new();
        while let Some(text) = rest.filter(|_| cells.len() < count) {
            let plain;
            (plain, rest) = self.split_once(text);
            if !trim(plain).starts_with('"') {
                cells.push(trim(plain).into());
                continue;
            }
            let broken = BadRecord::BrokenQuote { column: cells.len() };
            let (quoted, after) = unquote(text.trim_start_matches(is_blank)).ok_or_else(|| broken.clone())?;
            let trailing;
            (trailing, rest) = self.split_once(after);
            if !trim(trailing).is_empty() {
                return Err(broken);
            }
            cells.push(quoted.into());
        }
        Ok(cells)
    }

    /// What stands before the first separator, and after it if there is one.
    fn split_once<'l>(&self, text: &'l str) -> (&'l str, Option<&'l str>) {
        let parts = match self {
            Self::Literal(separator) => text.split_once(separator.as_str()),
            Self::Blanks => {
                text.split_once(is_blank).map(|(cell, rest)| (cell, rest.trim_start_matches(is_blank)))
            }
        };
        parts.map_or((text, None), |(cell, rest)| (cell, Some(rest)))
    }
}

/// Looks at every cell of the line, and not only at those that a mapper reads.
pub fn broken_quote(separator: &str, line: &str) -> Option<BadRecord> {
    Separator::new(Some(separator)).ok()?.cut(line, usize::MAX).err()
}

/// The content of the quoted cell that opens the text, and what follows its closing quote.
fn unquote(text: &str) -> Option<(String, &str)> {
    let (mut content, mut rest) = (String::new(), text.strip_prefix('"')?);
    loop {
        let (part, after) = rest.split_once('"')?;
        content += part;
        let Some(more) = after.strip_prefix('"') else { return Some((content, after)) };
        content.push('"');
        rest = more;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cut(separator: Option<&str>, line: &str, count: usize) -> Result<String, BadRecord> {
        Separator::new(separator).unwrap().cut(line, count).map(|cells| cells.join("|"))
    }

    #[test]
    fn trims_and_unquotes() {
        for (separator, line, expected) in [
            (Some(","), " a , b,,c ,", "a|b||c|"),
            (Some(","), r#" "a, ""b"" " ,"",5" disk"#, r#"a, "b" ||5" disk"#),
            (Some("\t"), "\t\"a\tb\"\t c", "|a\tb|c"),
            (Some(" "), r#"a  "b c""#, "a||b c"),
            (Some("::"), "a:b::c", "a:b|c"),
            (None, " \ta  \"b c\"\t d ", "a|b c|d"),
        ] {
            assert_eq!(cut(separator, line, 9).unwrap(), expected, "{line}");
        }
    }

    #[test]
    fn refuses_a_broken_quote_only_as_far_as_it_reads() {
        assert_eq!(cut(Some(","), r#"a,"b"#, 1).unwrap(), "a");
        assert_eq!(cut(Some(","), r#"a,"b"#, 2), Err(BadRecord::BrokenQuote { column: 1 }));
        assert_eq!(cut(None, r#""a"b c"#, 2), Err(BadRecord::BrokenQuote { column: 0 }));
    }
}
