//! Reads sizes and numbers as students type them: `128.1 MB`, `1.7, 5.1, 3.4, 6.8 MB`, `10000 x 100
//! KB`, and the same with a Chinese keyboard. As in Hadoop, 1 KB is 1,024 bytes.

use crate::PaperTypo;

type Result<T> = std::result::Result<T, PaperTypo>;

const MAX_CHARS: usize = 10_000;

/// Some files of one size.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Files {
    pub count: u64,
    pub bytes: u64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Kind {
    Number(f64),
    /// The bytes in one.
    Unit(f64),
    Times,
    Separator,
}

#[derive(Debug, Clone, Copy)]
struct Token<'a> {
    kind: Kind,
    text: &'a str,
}

/// A size with no unit takes the next one, so a list needs its unit only at the end.
pub(crate) fn files(text: &str) -> Result<Vec<Files>> {
    use Kind::{Number, Separator, Times, Unit};

    let text = half_width(text)?;
    let tokens = tokens(&text)?;
    let kinds: Vec<Kind> = tokens.iter().map(|token| token.kind).collect();
    let mut files = Vec::new();
    let mut without_unit = Vec::new();
    let mut at = 0;
    while at < kinds.len() {
        let (count, amount, unit, length) = match kinds[at..] {
            [Separator, ..] => {
                at += 1;
                continue;
            }
            [Number(_), Times, Number(amount), Unit(unit), ..] => (Some(at), amount, Some(unit), 4),
            [Number(_), Times, Number(amount), ..] => (Some(at), amount, None, 3),
            [Number(amount), Unit(unit), Times, Number(_), ..] => {
                (Some(at + 3), amount, Some(unit), 4)
            }
            [Number(amount), Unit(unit), ..] => (None, amount, Some(unit), 2),
            [Number(amount), ..] => (None, amount, None, 1),
            _ => return Err(unexpected(tokens[at].text)),
        };
        let count = count.map_or(Ok(1), |count| whole(tokens[count]))?;
        at += length;
        without_unit.push((count, amount, tokens[at - 1].text));
        if let Some(unit) = unit {
            // Rounding down keeps 140.8 MB within 1.1 blocks of 128 MB, as it is on paper.
            files.extend(without_unit.drain(..).map(|(count, amount, _)| Files {
                count,
                bytes: (amount * unit) as u64,
            }));
        }
    }
    if let Some(&(_, _, text)) = without_unit.last() {
        return Err(PaperTypo::NoUnit { text: text.into() });
    }
    files.retain(|files| files.count > 0);
    if files.is_empty() {
        return Err(PaperTypo::Empty);
    }
    Ok(files)
}

/// One size, above zero.
pub(crate) fn size(text: &str) -> Result<u64> {
    match files(text)?[..] {
        [Files { count: 1, bytes: 0 }] => Err(PaperTypo::ZeroSize),
        [Files { count: 1, bytes }] => Ok(bytes),
        _ => Err(PaperTypo::NotOneSize),
    }
}

/// A number from 1 to `max`.
pub(crate) fn number(text: &str, max: u64) -> Result<f64> {
    let text = half_width(text)?;
    let number = match tokens(&text)?[..] {
        [] => return Err(PaperTypo::Empty),
        [
            Token {
                kind: Kind::Number(number),
                ..
            },
        ] => number,
        _ => return Err(unexpected(text.trim())),
    };
    if !(1.0..=max as f64).contains(&number) {
        return Err(PaperTypo::OutOfRange { min: 1, max });
    }
    Ok(number)
}

pub(crate) fn whole_number(text: &str, max: u64) -> Result<u64> {
    let kind = Kind::Number(number(text, max)?);
    whole(Token { kind, text })
}

/// A property's value as Hadoop would want it. What is no number is left for the engine to refuse.
pub(crate) fn property(text: &str) -> String {
    let number = half_width(text)
        .ok()
        .and_then(|text| match tokens(&text).ok()?[..] {
            [
                Token {
                    kind: Kind::Number(_),
                    text,
                },
            ] => Some(text.replace(',', "")),
            _ => None,
        });
    number.unwrap_or_else(|| text.trim().into())
}

fn whole(token: Token) -> Result<u64> {
    match token.kind {
        Kind::Number(number) if number.fract() == 0.0 => Ok(number as u64),
        _ => Err(PaperTypo::NotWhole {
            text: token.text.into(),
        }),
    }
}

fn unexpected(text: &str) -> PaperTypo {
    PaperTypo::Unexpected { text: text.into() }
}

/// Replaces the full-width forms of a Chinese keyboard.
fn half_width(text: &str) -> Result<String> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(PaperTypo::TooLong { max: MAX_CHARS });
    }
    let convert = |char| match char {
        '。' => '.',
        // This comma is not followed by a space, so `100，200` is an ordinary list.
        '，' => '，',
        '！'..='～' => char::from((char as u32 - '！' as u32) as u8 + b'!'),
        _ => char,
    };
    let text: String = text.chars().map(convert).collect();
    Ok(text.replace("，00", ",00"))
}

fn tokens(text: &str) -> Result<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let token = if first.is_ascii_digit() || first == '.' {
            number_token(rest)?
        } else {
            word_token(rest, first)?
        };
        tokens.push(token);
        rest = rest[token.text.len()..].trim_start();
    }
    Ok(tokens)
}

fn number_token(rest: &str) -> Result<Token<'_>> {
    let start = prefix(rest, |char| char.is_ascii_digit());
    let groups: Vec<&str> = match rest[start.len()..].strip_prefix(',') {
        Some(after) if (1..=3).contains(&start.len()) => thousands(after),
        _ => Vec::new(),
    };
    let grouped = start.len() + groups.len() * ",000".len();
    let fraction = prefix(&rest[grouped..], |char| {
        char.is_ascii_digit() || char == '.'
    });
    let text = &rest[..grouped + fraction.len()];
    // No size in a list starts with a zero, so only a group that does shows what the comma means.
    if !groups.is_empty() && !groups.iter().any(|group| group.starts_with('0')) {
        return Err(PaperTypo::AmbiguousComma { text: text.into() });
    }
    // Otherwise `1 000 MB` would be two files.
    let has_leading_zero = start.len() > 1 && start.starts_with('0');
    match text.replace(',', "").parse() {
        Ok(number) if !has_leading_zero => Ok(Token {
            kind: Kind::Number(number),
            text,
        }),
        _ => Err(unexpected(text)),
    }
}

/// The groups of just three digits at the start of a text, with commas between them.
fn thousands(text: &str) -> Vec<&str> {
    let digits = prefix(text, |char| char.is_ascii_digit() || char == ',');
    let groups = digits.split(',');
    groups.take_while(|group| group.len() == 3).collect()
}

fn word_token(rest: &str, first: char) -> Result<Token<'_>> {
    let text = if first.is_ascii_alphabetic() {
        // The `x` of `100KBx10` is not a part of the unit.
        let word = prefix(rest, |char| char.is_ascii_alphabetic());
        word.strip_suffix(['x', 'X'])
            .filter(|unit| !unit.is_empty())
            .unwrap_or(word)
    } else if rest.starts_with("字节") {
        "字节"
    } else {
        &rest[..first.len_utf8()]
    };
    let power = |power: i32| Kind::Unit(1024_f64.powi(power));
    let kind = match text.to_ascii_lowercase().as_str() {
        "b" | "byte" | "bytes" | "字节" => power(0),
        "k" | "kb" | "kib" => power(1),
        "m" | "mb" | "mib" | "兆" => power(2),
        "g" | "gb" | "gib" => power(3),
        "t" | "tb" | "tib" => power(4),
        "p" | "pb" | "pib" => power(5),
        "x" | "×" | "*" | "个" => Kind::Times,
        "," | "，" | "、" | ";" | "/" | "+" | "and" | "和" => Kind::Separator,
        _ => return Err(unexpected(text)),
    };
    Ok(Token { kind, text })
}

fn prefix(text: &str, is_part: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|char| !is_part(char)).unwrap_or(text.len())]
}
