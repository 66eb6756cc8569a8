//! What the user may write at the editor's cursor. Start at [`complete`].
//!
//! 1. The word at the cursor is replaced by a marker, and the sources are parsed leniently. The
//!    tokens before the marker say what kind of thing is expected.
//! 2. The method around the marker is checked, which gives its scope, and the type before a dot.
//! 3. The files beside this one list the members, the classes and the methods to override.

mod classes;
mod members;
mod overrides;

use serde::Serialize;

use crate::check::{Receiver, Site};
use crate::library::Library;
use crate::model::{Type, World};
use crate::program::Source;
use crate::source::SourceFile;
use crate::syntax::ast::Name;
use crate::syntax::{self, CURSOR, Cursor, Expected};

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Suggestion {
    pub name: String,
    pub kind: SuggestionKind,
    /// What is shown after the name: a type, a method's parameters or a class's package.
    pub detail: String,
    pub insertion: Insertion,
    /// The classes that must be imported with it.
    pub imports: Vec<String>,
    /// From -2 to 3. Among names that fit the typed letters equally well, the highest comes first.
    pub relevance: i8,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SuggestionKind {
    Variable,
    Field,
    Method,
    Override,
    Class,
    Package,
    Keyword,
}

/// What takes the place of the word at the cursor.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(
    tag = "kind",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Insertion {
    Name,
    /// The name and a pair of parentheses.
    Call {
        has_parameters: bool,
    },
    /// The name after its package.
    Qualified {
        path: String,
    },
    /// A whole method, which also replaces what has been typed of it, from `start` in UTF-16 units.
    Method {
        start: usize,
        header: String,
        /// The `throws` clause, or nothing.
        throws: String,
        /// What it returns until the user has written it. A `void` method has none.
        value: Option<String>,
    },
}

#[rustfmt::skip]
const PRIMITIVES: &[Name] = &["boolean", "byte", "char", "double", "float", "int", "long", "short"];
#[rustfmt::skip]
const IN_CODE: &[Name] = &[
    "break", "case", "catch", "continue", "default", "do", "else", "false", "final", "finally",
    "for", "if", "new", "null", "return", "super", "switch", "this", "throw", "true", "try", "var",
    "while",
];
#[rustfmt::skip]
const IN_CLASS: &[Name] = &[
    "abstract", "class", "enum", "final", "interface", "private", "protected", "public", "static",
    "void",
];
#[rustfmt::skip]
const IN_FILE: &[Name] = &[
    "abstract", "class", "enum", "final", "import", "interface", "package", "public",
];

/// The suggestions for `offset`, in UTF-16 units, in the source at index `file`.
///
/// They are in no order, and the caller matches them with what has been typed. Except after a dot,
/// they all start with the first typed letter, in either case.
pub fn complete(
    sources: &[Source],
    file: usize,
    offset: usize,
    library: Library,
) -> Vec<Suggestion> {
    let Some(mut completer) = Completer::new(sources, file, offset, library) else {
        return Vec::new();
    };
    match completer.site.receiver {
        Some(receiver) => completer.after_dot(receiver),
        None => completer.simple_names(),
    }
    completer.found
}

struct Completer {
    world: &'static World,
    site: Site,
    cursor: Cursor,
    /// The letter that each name must start with.
    initial: Option<char>,
    found: Vec<Suggestion>,
}

impl Completer {
    fn new(sources: &[Source], file: usize, offset: usize, library: Library) -> Option<Self> {
        let (marked, initial) = with_marker(&sources.get(file)?.text, offset);
        let parse = |name: &str, text: String| {
            syntax::parse_half_typed(SourceFile::new(name.into(), text.leak(), false))
        };
        let (mut units, cursor) = parse(&sources[file].name, marked);
        let cursor = cursor?;
        for (_, other) in sources.iter().enumerate().filter(|(at, _)| *at != file) {
            units.extend(parse(&other.name, other.text.clone()).0);
        }
        let world = World::new(library, units.leak());
        world.driver_file.set(Some(cursor.span.file));
        let site = world.site_of(cursor.span)?;
        Some(Self {
            world,
            site,
            cursor,
            initial: initial.filter(|_| site.receiver.is_none()),
            found: Vec::new(),
        })
    }

    fn simple_names(&mut self) {
        match self.cursor.expects {
            Expected::Code => {
                self.members_in_scope();
                self.classes();
                self.keywords(IN_CODE);
                self.keywords(PRIMITIVES);
            }
            Expected::Type => {
                self.classes();
                self.keywords(PRIMITIVES);
            }
            Expected::Member(start) => {
                self.overrides(start);
                if start.returns.is_none() {
                    self.classes();
                    self.keywords(IN_CLASS);
                    self.keywords(PRIMITIVES);
                }
            }
            Expected::Import { .. } => {
                self.package_contents("");
                self.qualified_classes();
            }
            Expected::Class => self.keywords(IN_FILE),
            Expected::Words(words) => self.keywords(words),
            Expected::MethodName => {}
        }
    }

    fn after_dot(&mut self, receiver: Receiver) {
        match (receiver, self.cursor.expects) {
            (_, Expected::Words(_)) => {}
            (Receiver::Package(path), Expected::Code) => {
                self.package_contents(path);
                self.members_of_unimported(path);
            }
            (Receiver::Package(path), _) => self.package_contents(path),
            (Receiver::Type(ty), expects) => {
                self.member_classes(ty);
                if matches!(
                    expects,
                    Expected::Code | Expected::MethodName | Expected::Import { is_static: true }
                ) {
                    self.members_of(receiver);
                }
                if matches!(expects, Expected::Code) {
                    self.keywords(&["class"]);
                }
            }
            _ => self.members_of(receiver),
        }
    }

    /// For a class's name that was typed out, and so has no import yet.
    fn members_of_unimported(&mut self, name: &str) {
        let class = self.site.scope.likeliest_class(name);
        let Some(class) = class.and_then(|class| self.world.find(class, true)) else {
            return;
        };
        self.after_dot(Receiver::Type(Type::raw(class)));
        for suggestion in &mut self.found {
            suggestion.imports.push(class.name.into());
        }
    }

    fn keywords(&mut self, words: &[Name]) {
        for word in words {
            self.add(Suggestion::new(
                word,
                SuggestionKind::Keyword,
                String::new(),
                1,
            ));
        }
    }

    fn is_wanted(&self, name: &str) -> bool {
        let starts_with =
            |initial: char| name.starts_with(|it: char| it.eq_ignore_ascii_case(&initial));
        !name.is_empty() && name != CURSOR && self.initial.is_none_or(starts_with)
    }

    /// Inner scopes are listed first, so a later suggestion of the same thing is hidden.
    fn add(&mut self, new: Suggestion) {
        use SuggestionKind::{Field, Variable};
        let hides = |old: &Suggestion| {
            old.name == new.name
                && match (old.kind, new.kind) {
                    (Variable | Field, Variable | Field) => true,
                    _ => old.kind == new.kind && old.detail == new.detail,
                }
        };
        if self.is_wanted(&new.name) && !self.found.iter().any(hides) {
            self.found.push(new);
        }
    }
}

impl Suggestion {
    fn new(name: &str, kind: SuggestionKind, detail: String, relevance: i8) -> Self {
        Self {
            name: name.into(),
            kind,
            detail,
            insertion: Insertion::Name,
            imports: Vec::new(),
            relevance,
        }
    }
}

/// The text with [`CURSOR`] in place of the word at `offset`, and the first letter typed of that.
fn with_marker(text: &str, offset: usize) -> (String, Option<char>) {
    let mut units = 0;
    let at = text.find(|character: char| {
        units += character.len_utf16();
        units > offset
    });
    let (before, after) = text.split_at(at.unwrap_or(text.len()));
    let start = before.trim_end_matches(syntax::is_identifier_part);
    let end = after.trim_start_matches(syntax::is_identifier_part);
    (
        [start, CURSOR, end].concat(),
        before[start.len()..].chars().next(),
    )
}
