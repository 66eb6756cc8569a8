//! Suggests classes and packages.

use super::{Completer, Insertion, Suggestion, SuggestionKind};
use crate::check::Receiver;
use crate::library::{Likelihood, OWN_PACKAGE, split_name};
use crate::model::{Class, Entry, Type};
use crate::syntax::ast::{Access, Name};

impl Completer {
    /// Those in scope, and those that an import would bring into it.
    pub(super) fn classes(&mut self) {
        let scope = self.site.scope;
        for entry in scope.entries() {
            match entry {
                Entry::Class(class) => self.member_classes(Type::raw(class)),
                Entry::LocalClass(class) => self.add(suggestion(class.simple_name(), "", 2)),
                Entry::TypeVariables(variables) => {
                    for variable in variables {
                        self.add(suggestion(variable.name, "", 2));
                    }
                }
                Entry::Variable(_) | Entry::Lambda => {}
            }
        }
        for import in scope
            .unit
            .imports
            .iter()
            .filter(|import| !import.is_wildcard)
        {
            let (outer, name) = split_name(import.path);
            if self.is_wanted(name) && scope.find_qualified(import.path, import.span).is_some() {
                self.add(suggestion(name, outer, 2));
            }
        }
        // With no letter typed, the whole library would bury the user's own names.
        let is_listed = |class: &Name| {
            self.is_wanted(split_name(class).1)
                && (self.initial.is_some() || !self.world.library.has_class(class))
        };
        for class in self.top_level_classes(&is_listed) {
            let (package, name) = split_name(class);
            let suggestion = suggestion(name, package, self.relevance_of(class));
            match scope.find_type(name, self.cursor.span) {
                Ok(Some(ty)) if ty.class().is_some_and(|it| it.name == class) => {
                    self.add(suggestion)
                }
                Ok(None) if !package.is_empty() => self.add(Suggestion {
                    imports: vec![class.into()],
                    ..suggestion
                }),
                _ => {}
            }
        }
    }

    /// For an import, where the user has begun with the class's own name.
    pub(super) fn qualified_classes(&mut self) {
        let is_listed = |class: &Name| {
            self.initial.is_some() && class.contains('.') && self.is_wanted(split_name(class).1)
        };
        for class in self.top_level_classes(&is_listed) {
            let (package, name) = split_name(class);
            self.add(Suggestion {
                insertion: Insertion::Qualified { path: class.into() },
                ..suggestion(name, package, self.relevance_of(class))
            });
        }
    }

    pub(super) fn member_classes(&mut self, outer: Type) {
        let owners = outer.class().map_or(&[][..], Class::ancestors);
        for &class in owners.iter().flat_map(|owner| owner.nested()) {
            let Some(owner) = class.outer else { continue };
            let access = match owner.is_interface() {
                true => Access::Public,
                false => class.declaration.modifiers.access,
            };
            if self.can_use(Receiver::Type(outer), owner, access) {
                self.add(suggestion(class.simple_name(), owner.simple_name(), 2));
            }
        }
    }

    /// The packages and the classes directly in a package. The empty one holds only packages.
    pub(super) fn package_contents(&mut self, package: &str) {
        let prefix = if package.is_empty() {
            String::new()
        } else {
            format!("{package}.")
        };
        for class in self.world.class_names() {
            let inner = class
                .strip_prefix(&prefix)
                .and_then(|rest| rest.split_once('.'));
            if let Some((name, _)) = inner.filter(|_| !class.starts_with(OWN_PACKAGE)) {
                self.add(Suggestion::new(
                    name,
                    SuggestionKind::Package,
                    String::new(),
                    2,
                ));
            }
        }
        let is_inside = |class: &Name| !package.is_empty() && split_name(class).0 == package;
        for class in self.top_level_classes(&is_inside) {
            self.add(suggestion(split_name(class).1, "", 1));
        }
    }

    /// The names of those that are wanted, and that the code at the cursor may use.
    fn top_level_classes(&self, is_wanted: &dyn Fn(&Name) -> bool) -> Vec<Name> {
        let users = self.world.user_classes().into_iter();
        let visible =
            users.filter(|it| it.is_public() || it.package() == self.site.scope.unit.package);
        let mut names: Vec<_> = visible.map(|class| class.name).filter(is_wanted).collect();
        names.extend(self.world.offered_among(is_wanted));
        names
    }

    fn relevance_of(&self, class: &str) -> i8 {
        match self.site.scope.likelihood(class) {
            _ if split_name(class).0 == "java.lang" => 0,
            Likelihood::Users => 2,
            Likelihood::OwnApi => 1,
            Likelihood::Common => 0,
            Likelihood::Rare => -1,
            Likelihood::OtherApi => -2,
        }
    }
}

/// `place` is the package or the class that it is in.
fn suggestion(name: &str, place: &str, relevance: i8) -> Suggestion {
    Suggestion::new(name, SuggestionKind::Class, place.into(), relevance)
}
