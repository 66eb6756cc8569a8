//! Reports a name that means nothing, and tells the user's mistake from a gap in our library.

use std::cmp::Reverse;

use super::{Class, Entry, Scope, Type};
use crate::generated::lombok::is_lomboks;
use crate::library::Likelihood;
use crate::problem::{CompileProblem, Reported};
use crate::source::Span;
use crate::syntax::ast::{CONSTRUCTOR, Name};

impl Scope {
    /// Reports an unknown class: as unsupported if the real libraries have it, or else as the
    /// user's mistake.
    pub(crate) fn unknown_type(&self, path: &str, span: Span) -> Reported {
        if self.is_incomplete() && self.import_for(path).is_none() {
            return Reported;
        }
        let lacking = match path.rsplit_once('.') {
            Some((outer, _)) if outer.starts_with(char::is_uppercase) => {
                return self.unknown_type(outer, span);
            }
            Some((package, name)) => {
                let library = self.world.library;
                let is_known = library.has_package(package) || library.has_class(package);
                let is_foreign =
                    package.starts_with(char::is_lowercase) && !is_known && !self.is_own(package);
                (is_foreign || library.lacks(package, name))
                    .then(|| CompileProblem::unsupported(path))
            }
            None => self.lacking_type(path),
        };
        let unknown = || CompileProblem::UnknownType {
            name: path.into(),
            import: self.import_for(path),
        };
        self.world.report(span, lacking.unwrap_or_else(unknown))
    }

    /// The problem to report if a simple name may be a class that our library lacks.
    fn lacking_type(&self, name: &str) -> Option<CompileProblem> {
        let library = self.world.library;
        let is_foreign = |package: &&str| {
            !self.is_own(package)
                && !is_lomboks(package)
                && !library
                    .class_names()
                    .any(|class| class.starts_with(package))
        };
        let mut packages = self.imported_on_demand().chain([self.unit.package]);
        if let Some(package) = packages.find(|package| library.lacks(package, name)) {
            return Some(CompileProblem::unsupported(format!("{package}.{name}")));
        }
        if self.import_for(name).is_some() {
            return None;
        }
        let inherited = self.entries().find_map(|entry| match entry {
            Entry::Class(class) => class.lacking(name),
            _ => None,
        });
        inherited.or_else(|| {
            let package = self.imported_on_demand().find(is_foreign)?;
            Some(CompileProblem::unsupported(format!("{package}.{name}")))
        })
    }

    /// Whether a package, or a class in it, seems to belong to the user's project. It does if it
    /// starts like one of theirs, and less like one of the library's: `org.apache` is no project's
    /// own.
    pub(crate) fn is_own(&self, path: &str) -> bool {
        let names = path.split('.');
        let package: Vec<_> = names
            .take_while(|name| !name.starts_with(char::is_uppercase))
            .collect();
        let shared_with = |other: &str| {
            let pairs = other.split('.').zip(&package);
            pairs.take_while(|(a, b)| a == *b).count()
        };
        let library = self.world.library.class_names().map(shared_with).max();
        let needed = library.unwrap_or(0).max(1) + 1;
        self.world.user_classes().iter().any(|class| {
            class.package() == package.join(".") || shared_with(class.package()) >= needed
        })
    }

    /// A class that the user may have forgotten to import.
    pub fn import_for(&self, name: &str) -> Option<String> {
        self.likeliest_class(name).map(String::from)
    }

    /// Among the top-level classes of this simple name that could be imported.
    pub(crate) fn likeliest_class(&self, name: &str) -> Option<Name> {
        let is_named = |class: &Name| class.rsplit_once('.').is_some_and(|it| it.1 == name);
        let users = self
            .world
            .user_classes()
            .into_iter()
            .map(|class| class.name);
        let classes = users
            .filter(is_named)
            .chain(self.world.offered_among(&is_named));
        classes.min_by_key(|class| Reverse(self.likelihood(class)))
    }

    pub(crate) fn likelihood(&self, class: &str) -> Likelihood {
        if self.world.nearest_named(class).is_empty() {
            self.world.library.likelihood(class, self.unit)
        } else {
            Likelihood::Users
        }
    }

    /// Reports an unknown member: as unsupported if the real class has it, or else as the user's
    /// mistake. `shown` is the name with any arguments.
    pub(crate) fn unknown_member(
        &self,
        owner: &'static Class,
        name: &str,
        shown: &str,
        span: Span,
    ) -> Reported {
        if owner.is_incomplete() {
            return Reported;
        }
        let unknown = || CompileProblem::UnknownMember {
            member: shown.into(),
            owner: Type::raw(owner).to_string(),
        };
        self.world
            .report(span, owner.lacking(name).unwrap_or_else(unknown))
    }

    /// Whether an enclosing class has a supertype with an error. A missing name could belong to
    /// that supertype.
    pub(crate) fn is_incomplete(&self) -> bool {
        let lost = |entry| matches!(entry, Entry::Class(class) if class.is_incomplete());
        self.entries().any(lost)
    }
}

impl Class {
    /// The problem to report if the real class, or one that it extends, has a member of this name
    /// that ours lacks.
    pub(crate) fn lacking(&'static self, name: &str) -> Option<CompileProblem> {
        let ancestors = if self.has_resolved() {
            self.ancestors()
        } else {
            &[]
        };
        let mut owners = ancestors
            .iter()
            .filter(|&&class| class == self || name != CONSTRUCTOR);
        let owner = owners
            .find(|class| class.is_library() && self.world().library.lacks(class.name, name))?;
        Some(CompileProblem::unsupported(format!(
            "{:#}.{name}",
            Type::raw(owner)
        )))
    }
}
