//! Mistakes that compile, and that learners make with Hadoop. `docs/advice.md` lists them.
//!
//! Each module holds one family, with the reason for each. These are data, which `web/text` words.

mod beans;
mod identity;
mod imports;
mod overrides;
mod reuse;
mod tree;

use serde::Serialize;

use crate::model::{Class, Method, World};
use crate::source::{Location, Span};

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Pitfall {
    pub mistake: Mistake,
    pub at: Location,
    pub fix: Option<Edit>,
}

/// Text to put in the place of a range of a source.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Edit {
    pub at: Location,
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Mistake {
    MissingImport { classes: Vec<String> },
    WrongImport { imported: String, meant: String, is_old_api: bool },

    MissedOverride { declared: String, expected: String },
    IgnoredCompare,

    KeptObject { name: String },
    SecondLoop,
    StaleBytes,

    ComparesIdentity { class: String },
    TreeMapTies,
    NeverEqual { class: String },
    UnmirroredFields { written: Vec<String>, read: Vec<String> },
}

/// What has been found so far.
#[derive(Default)]
struct Found(Vec<Pitfall>);

impl Found {
    fn add(&mut self, mistake: Mistake, span: Span) -> &mut Pitfall {
        self.0.push_mut(Pitfall { mistake, at: span.location(), fix: None })
    }
}

impl Pitfall {
    fn replace(&mut self, span: Span, text: impl Into<String>) {
        self.fix = Some(Edit { at: span.location(), text: text.into() });
    }

    /// Adds lines above the one where a span starts, indented as that is.
    fn insert_above(&mut self, span: Span, lines: &str) {
        let start = span.line_start();
        let indent = start.to(span).text().split(|c: char| !c.is_whitespace()).next().unwrap_or_default();
        let indented = |line: &str| format!("{}{line}\n", if line.is_empty() { "" } else { indent });
        self.replace(start, lines.split('\n').map(indented).collect::<String>());
    }
}

/// Those that the code alone shows, in the classes that have been checked.
pub(crate) fn in_source(world: &'static World) -> Vec<Pitfall> {
    let mut found = Found::default();
    let classes: Vec<&Class> = world.used.borrow().clone();
    let methods: Vec<&Method> = classes.iter().flat_map(|class| &class.members().methods).copied().collect();
    if world.problems.borrow().is_empty() {
        for class in classes {
            overrides::check(&mut found, class, &methods);
            beans::check(&mut found, class);
        }
        for method in methods {
            reuse::check(&mut found, method);
            identity::check(&mut found, method);
        }
    } else {
        imports::check(&mut found, world);
    }
    found.0
}
