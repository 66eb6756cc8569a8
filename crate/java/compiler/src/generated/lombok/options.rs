//! Reads the options of an annotation.

use crate::constant::Constant;
use crate::syntax::ast::{Annotation, ElementValue, Modifiers, Name, TypeName};

impl Modifiers {
    /// Its annotation of Lombok's with this name.
    pub(crate) fn lombok(&self, name: &str) -> Option<&Annotation> {
        self.annotations
            .iter()
            .find(|annotation| annotation.lombok == Some(name))
    }
}

impl Annotation {
    fn values(&self, option: &str) -> Option<&[ElementValue]> {
        let element = self.elements.iter().find(|other| other.name == option)?;
        Some(&element.values)
    }

    pub(super) fn flag(&self, option: &str) -> Option<bool> {
        match self.values(option)? {
            [ElementValue::Literal(Constant::Boolean(flag))] => Some(*flag),
            _ => None,
        }
    }

    pub(super) fn is_on(&self, option: &str) -> bool {
        self.flag(option) == Some(true)
    }

    pub(super) fn number(&self, option: &str) -> Option<i32> {
        match self.values(option)? {
            [ElementValue::Literal(Constant::Int(number))] => Some(*number),
            _ => None,
        }
    }

    pub(super) fn texts(&self, option: &str) -> Option<Vec<String>> {
        let text = |value: &ElementValue| match value {
            ElementValue::Literal(Constant::String(text)) => Some(String::from_utf16_lossy(text)),
            _ => None,
        };
        self.values(option)?.iter().map(text).collect()
    }

    /// An empty text is the same as none.
    pub(super) fn text(&self, option: &str) -> Option<String> {
        self.texts(option)?.pop().filter(|text| !text.is_empty())
    }

    /// The modifier for an `AccessLevel`. `None` means that nothing is to be generated.
    pub(super) fn access(&self, option: &str) -> Option<Name> {
        match self.values(option) {
            Some([ElementValue::Name("NONE")]) => None,
            Some([ElementValue::Name("PRIVATE")]) => Some("private"),
            Some([ElementValue::Name("PACKAGE" | "MODULE")]) => Some(""),
            Some([ElementValue::Name("PROTECTED")]) => Some("protected"),
            _ => Some("public"),
        }
    }

    /// The classes that it is given, if it is given any.
    pub(crate) fn classes(&self) -> Option<impl Iterator<Item = &TypeName>> {
        let values = self.values("value").filter(|values| !values.is_empty())?;
        Some(values.iter().filter_map(|value| match value {
            ElementValue::Class(class) => Some(class),
            _ => None,
        }))
    }
}

/// A text as a Java literal.
pub fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|character| match character {
        '"' | '\\' | '\n' | '\r' => format!("\\{:03o}", u32::from(character)),
        _ => character.into(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
