//! Cutting a line into cells. CSV libraries take one byte for a separator and read on past a line's
//! end, while a mapper has any text for a separator and is given one line.

use std::borrow::Cow;

use jdk::string::trim;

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
        if let Self::Literal(text) = self {
            Some(text)
        } else {
            None
        }
    }

    /// The first `count` cells, or as many as there are.
    pub fn cut<'l>(&self, line: &'l str, count: usize) -> Result<Vec<Cow<'l, str>>, BadRecord> {
        let mut rest = Some(self.trim_line(line));
        let mut cells = Vec::with_capacity(count.min(line.len() + 1));
        while cells.len() < count
            && let Some(text) = rest
        {
            let plain;
            (plain, rest) = self.split_once(text);
            if !trim(plain).starts_with('"') {
                cells.push(trim(plain).into());
                continue;
            }
            let column = cells.len();
            let (quoted, after) =
                close_quote(inside_quote(text)).ok_or(BadRecord::OpenQuote { column })?;
            let trailing;
            (trailing, rest) = self.split_once(after);
            if !trim(trailing).is_empty() {
                return Err(BadRecord::BrokenQuote { column });
            }
            cells.push(quoted.replace("\"\"", "\"").into());
        }
        Ok(cells)
    }

    /// The column that opens with a quote and is not closed by the end of the line. A quote
    /// anywhere else in a cell, as in `5" disk`, is ordinary text. A closing quote with text after
    /// it may be an inner one that was not doubled, as in `"say "hi" and`. So the first such cell
    /// is open unless the quotes pair up from there on.
    pub fn open_quote(&self, line: &str) -> Option<usize> {
        let mut rest = self.trim_line(line);
        let mut column = 0;
        let after_last_quote = rest.rsplit_once('"')?.1;
        let mut are_paired = false;
        while rest.len() > after_last_quote.len() {
            if trim(self.split_once(rest).0).starts_with('"') {
                let Some((_, after)) = close_quote(inside_quote(rest)) else {
                    return Some(column);
                };
                if !are_paired && !trim(self.split_once(after).0).is_empty() {
                    if has_odd_quotes(rest) {
                        return Some(column);
                    }
                    are_paired = true;
                }
                rest = after;
            }
            rest = self.split_once(rest).1?;
            column += 1;
        }
        None
    }

    /// As [`Self::open_quote`], for a line that starts inside the quotes of `column`.
    pub fn open_quote_after(&self, line: &str, column: usize) -> Result<Option<usize>, BadRecord> {
        let Some((_, after)) = close_quote(line) else {
            return Ok(Some(column));
        };
        let (trailing, rest) = self.split_once(after);
        // Such a quote belongs to another cell, and ending the cell there would lose the records in
        // between.
        if !trim(trailing).is_empty() {
            return Err(BadRecord::UnclosedQuote { column });
        }
        Ok(rest
            .and_then(|rest| self.open_quote(rest))
            .map(|later| column + 1 + later))
    }

    fn trim_line<'l>(&self, line: &'l str) -> &'l str {
        if self.literal().is_some() {
            line
        } else {
            trim(line)
        }
    }

    /// The text before the first separator, and after it if there is one.
    fn split_once<'l>(&self, text: &'l str) -> (&'l str, Option<&'l str>) {
        let parts = match self {
            // Searching for a string has a cost to set up, which a short cell does not repay.
            Self::Literal(separator) => match separator.as_bytes() {
                &[byte] => {
                    let at = text.bytes().position(|other| other == byte);
                    at.map(|at| (&text[..at], &text[at + 1..]))
                }
                _ => text.split_once(separator.as_str()),
            },
            Self::Blanks => text
                .split_once(is_blank)
                .map(|(cell, rest)| (cell, rest.trim_start_matches(is_blank))),
        };
        parts.map_or((text, None), |(cell, rest)| (cell, Some(rest)))
    }
}

/// The column of a line whose quote is left open, where `None` for a separator means blanks.
pub fn open_quote(separator: Option<&str>, line: &str) -> Option<usize> {
    Separator::new(separator).ok()?.open_quote(line)
}

/// The first `count` cells of a line, or `None` if a mapper would refuse the line or the separator.
pub fn cells_of(separator: Option<&str>, line: &str, count: usize) -> Option<Vec<String>> {
    let cells = Separator::new(separator).ok()?.cut(line, count).ok()?;
    Some(cells.into_iter().map(Cow::into_owned).collect())
}

/// What follows the quote that opens a cell.
fn inside_quote(cell: &str) -> &str {
    &cell.trim_start_matches(is_blank)[1..]
}

/// The text before the closing quote, and after it. `""` does not close.
fn close_quote(inside: &str) -> Option<(&str, &str)> {
    let mut close = inside.find('"')?;
    while inside[close..].starts_with("\"\"") {
        close += 2 + inside[close + 2..].find('"')?;
    }
    Some((&inside[..close], &inside[close + 1..]))
}

/// A quote that a backslash escapes does not count.
fn has_odd_quotes(text: &str) -> bool {
    let unescaped = text.replace(r"\\", "").replace(r#"\""#, "");
    unescaped.matches('"').count() % 2 == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cut(separator: Option<&str>, line: &str, count: usize) -> Result<String, BadRecord> {
        Separator::new(separator)
            .unwrap()
            .cut(line, count)
            .map(|cells| cells.join("|"))
    }

    #[test]
    fn trims_and_unquotes() {
        for (separator, line, expected) in [
            (Some(","), " a , b,,c ,", "a|b||c|"),
            (
                Some(","),
                r#" "a, ""b"" " ,"",5" disk"#,
                r#"a, "b" ||5" disk"#,
            ),
            (Some("\t"), "\t\"a\tb\"\t c", "|a\tb|c"),
            (Some(" "), r#"a  "b c""#, "a||b c"),
            (Some("::"), "a:b::c", "a:b|c"),
            (None, " \ta  \"b c\"\t d ", "a|b c|d"),
        ] {
            assert_eq!(cut(separator, line, 9).unwrap(), expected, "{line}");
        }
    }

    #[test]
    fn refuses_text_after_a_quote_only_as_far_as_it_reads() {
        assert_eq!(cut(Some(","), r#"a,"b"c"#, 1).unwrap(), "a");
        assert_eq!(
            cut(Some(","), r#"a,"b"c"#, 2),
            Err(BadRecord::BrokenQuote { column: 1 })
        );
        assert_eq!(
            cut(None, r#""a"b c"#, 2),
            Err(BadRecord::BrokenQuote { column: 0 })
        );
    }

    #[test]
    fn finds_the_quote_that_is_left_open() {
        for (separator, line, expected) in [
            (Some(","), r#"a,5" disk,b""#, None),
            (Some(","), r#""a,""b""",c,"""#, None),
            (Some(","), r#"a,""#, Some(1)),
            (Some(","), r#"a,"b"""#, Some(1)),
            (Some(","), r#"5" disk,"a,b", "d"#, Some(2)),
            (Some(","), r#""a"b,5" disk,"d"#, Some(2)),
            (Some(","), r#"a,"say "hi" and"#, Some(1)),
            (Some(","), r#"a,"say "hi", "yo" and",b"#, None),
            (Some(","), r#"a,"a 5\" disk and"#, Some(1)),
            (Some(","), r#"a,"a 5\" disk in C:\\",b"#, None),
            (Some(","), r#"a,"C:\",b"#, None),
            (None, r#"a "say "hi" and"#, Some(1)),
            (Some("\t"), "\t\t\"a", Some(2)),
            (None, r#"  a "b c"  "d"#, Some(2)),
        ] {
            assert_eq!(open_quote(separator, line), expected, "{line}");
        }
    }
}
