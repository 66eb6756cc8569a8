//! Resolves the direct supertypes of a class.

use super::{Class, Type, World};
use crate::leak;
use crate::problem::CompileProblem;
use crate::syntax::ast::TypeName;

const RECORD: &str = "java.lang.Record";

impl Class {
    /// The direct supertypes. The superclass comes first, and is `Object` for an interface. The
    /// list is empty while it is being resolved.
    pub fn supertypes(&'static self) -> &'static [Type] {
        if self.supertypes.get().is_none() && !self.is_resolving.replace(true) {
            let supertypes = self.resolve_supertypes();
            self.supertypes.get_or_init(|| supertypes);
        }
        self.supertypes.get().map_or(&[], Vec::as_slice)
    }

    /// Resolves its supertypes. Returns false if they are already being resolved, which means a
    /// cycle.
    pub(super) fn has_resolved(&'static self) -> bool {
        self.supertypes();
        self.supertypes.get().is_some()
    }

    pub fn superclass(&'static self) -> Option<&'static Self> {
        self.supertypes().first()?.class()
    }

    fn resolve_supertypes(&'static self) -> Vec<Type> {
        let world = self.world();
        let declaration = self.declaration;
        if self == world.object() {
            return Vec::new();
        }
        let resolve = |name: &TypeName, is_interface: bool| {
            let supertype =
                Some(self.header_scope.resolve(name)).filter(|&ty| ty != Type::Error)?;
            let is_valid = supertype.class().is_some_and(|class| {
                // In a cycle, the class that was asked first is still being resolved.
                class.has_resolved()
                    && class.is_interface() == is_interface
                    && !class.is_final()
                    && class.name != RECORD
            });
            if !is_valid {
                world.report(
                    name.span,
                    CompileProblem::BadSupertype {
                        class: supertype.to_string(),
                    },
                );
            }
            is_valid.then_some(supertype)
        };
        let superclass = match &declaration.superclass {
            _ if self.is_enum() => Some(Type::Class(
                world.class("java.lang.Enum"),
                leak([Type::raw(self)]),
            )),
            _ if self.is_record() => Some(Type::raw(world.class(RECORD))),
            Some(name) => resolve(name, false),
            None => None,
        };
        let interfaces = declaration
            .interfaces
            .iter()
            .filter_map(|name| resolve(name, true));
        [superclass.unwrap_or(Type::raw(world.object()))]
            .into_iter()
            .chain(interfaces)
            .collect()
    }

    /// Whether it or an ancestor has a supertype with an error. If so, a missing member may not be
    /// a real error.
    pub(crate) fn is_incomplete(&'static self) -> bool {
        let lost_one = |class: &&'static Self| {
            let declaration = class.declaration;
            let supertypes = class.supertypes();
            let is_named_object = |name: &TypeName| name.span.text().ends_with("Object");
            let lost_superclass = class.superclass() == Some(class.world().object())
                && declaration
                    .superclass
                    .as_ref()
                    .is_some_and(|name| !is_named_object(name));
            lost_superclass
                || (!supertypes.is_empty() && supertypes.len() <= declaration.interfaces.len())
        };
        self.has_resolved() && self.ancestors().iter().any(lost_one)
    }
}

impl World {
    /// The supertypes of a class that names only one, as an anonymous class does.
    pub(super) fn with_superclass(&'static self, supertype: Type) -> Vec<Type> {
        let is_interface = supertype.class().is_some_and(Class::is_interface);
        is_interface
            .then(|| Type::raw(self.object()))
            .into_iter()
            .chain([supertype])
            .collect()
    }
}
