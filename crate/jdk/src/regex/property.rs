//! The sets that have names: `\d`, `\p{Alpha}`, `\p{L}`, `\p{IsHan}`.

use super::char_set::CharSet;
use crate::unicode::{self, character};

const SPACE: &str = "\t-\r ";
pub const VERTICAL_SPACE: &str = "\n-\r\u{85}\u{2028}\u{2029}";
const HORIZONTAL_SPACE: &str = "\t \u{A0}\u{1680}\u{180E}\u{2000}-\u{200A}\u{202F}\u{205F}\u{3000}";

/// The set that a backslash and this letter stand for. A capital negates.
pub fn shorthand(letter: char) -> Option<CharSet> {
    let list = match letter.to_ascii_lowercase() {
        'd' => "0-9",
        'h' => HORIZONTAL_SPACE,
        's' => SPACE,
        'v' => VERTICAL_SPACE,
        'w' => "0-9A-Za-z_",
        _ => return None,
    };
    Some(CharSet::of(list).complement_if(letter.is_ascii_uppercase()))
}

/// The set `\p{name}`, if we have it.
pub fn named(name: &str, ignores_case: bool) -> Option<CharSet> {
    from_tables(name, ignores_case).or_else(|| from_test(name, ignores_case))
}

fn from_tables(name: &str, ignores_case: bool) -> Option<CharSet> {
    if let Some((key, value)) = name.split_once('=') {
        return match key {
            "sc" | "script" => script(value),
            "gc" | "general_category" => category(value, ignores_case),
            _ => None,
        };
    }
    match name {
        "InCJKUnifiedIdeographs" | "InCJK_UNIFIED_IDEOGRAPHS" => {
            Some(CharSet::between(0x4E00, 0x9FFF))
        }
        "InCombiningDiacriticalMarks" | "InCOMBINING_DIACRITICAL_MARKS" => {
            Some(CharSet::between(0x300, 0x36F))
        }
        "IsLetter" => category("L", ignores_case),
        "IsPunctuation" => category("P", ignores_case),
        _ => match name.strip_prefix("Is") {
            Some(name) => category(name, ignores_case).or_else(|| script(name)),
            None => posix(name, ignores_case).or_else(|| category(name, ignores_case)),
        },
    }
}

fn from_test(name: &str, ignores_case: bool) -> Option<CharSet> {
    let mut test = character_test(name)?;
    if ignores_case
        && ["Lower", "Upper", "Title"]
            .iter()
            .any(|case| name.contains(case))
    {
        test = character::is_cased;
    }
    let members = (0..=char::MAX.into()).filter(|&code| test(code));
    Some(members.map(|code| code..code + 1).collect())
}

fn character_test(name: &str) -> Option<fn(u32) -> bool> {
    Some(match name {
        "IsAlphabetic" | "IsAlpha" | "javaAlphabetic" => character::is_alphabetic,
        "IsAlnum" => |code| character::is_alphabetic(code) || character::is_digit(code),
        "IsCased" => character::is_cased,
        "IsControl" | "IsCntrl" => |code| character::category(code) == "Cc",
        "IsDigit" | "javaDigit" => character::is_digit,
        "IsIdeographic" | "javaIdeographic" => character::is_ideographic,
        "IsLowercase" | "IsLower" | "javaLowerCase" => character::is_lower_case,
        "IsUppercase" | "IsUpper" | "javaUpperCase" => character::is_upper_case,
        "IsPunct" => |code| character::category(code).starts_with('P'),
        "IsWhite_Space" | "IsWhiteSpace" | "IsSpace" => {
            |code| matches!(code, 0x09..=0x0D | 0x85) || character::category(code).starts_with('Z')
        }
        "IsWord" => |code| {
            character::is_alphabetic(code)
                || matches!(character::category(code), "Mn" | "Me" | "Mc" | "Nd" | "Pc")
                || matches!(code, 0x200C | 0x200D)
        },
        "javaLetter" => character::is_letter,
        "javaLetterOrDigit" => character::is_letter_or_digit,
        "javaWhitespace" => character::is_whitespace,
        "javaJavaIdentifierStart" => character::is_identifier_start,
        "javaJavaIdentifierPart" => character::is_identifier_part,
        _ => return None,
    })
}

/// The property that `(?U)` makes of a shorthand's letter.
pub fn unicode_shorthand(letter: char) -> Option<&'static str> {
    match letter.to_ascii_lowercase() {
        'd' => Some("IsDigit"),
        's' => Some("IsWhite_Space"),
        'w' => Some("IsWord"),
        _ => None,
    }
}

pub fn posix(name: &str, ignores_case: bool) -> Option<CharSet> {
    Some(CharSet::of(match name {
        "Lower" | "Upper" if ignores_case => "A-Za-z",
        "Lower" => "a-z",
        "Upper" => "A-Z",
        "ASCII" => "\0-\x7F",
        "Alpha" => "A-Za-z",
        "Digit" => "0-9",
        "Alnum" => "0-9A-Za-z",
        "Punct" => "!-/:-@[-`{-~",
        "Graph" => "!-~",
        "Print" => " -~",
        "Blank" => "\t ",
        "Cntrl" => "\0-\x1F\x7F",
        "XDigit" => "0-9A-Fa-f",
        "Space" => SPACE,
        _ => return None,
    }))
}

fn category(name: &str, ignores_case: bool) -> Option<CharSet> {
    const CASED: [&str; 3] = ["Lu", "Ll", "Lt"];
    let names = if ignores_case && CASED.contains(&name) {
        &CASED[..]
    } else {
        &[name]
    };
    let set: CharSet = names
        .iter()
        .flat_map(|name| unicode::category_ranges(name))
        .collect();
    (!set.is_empty()).then_some(set)
}

fn script(name: &str) -> Option<CharSet> {
    unicode::script_ranges(name).map(CharSet::from_iter)
}
