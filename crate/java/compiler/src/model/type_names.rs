//! Resolves the names of types in a scope.

use super::{Class, Entry, Scope, Type};
use crate::imports::Swap;
use crate::leak;
use crate::problem::{Checked, CompileProblem, Reported};
use crate::source::Span;
use crate::syntax::ast::{Name, Segment, TypeName, TypeNameKind, VariableDecl};

impl Scope {
    pub(super) fn type_of(&self, variable: &VariableDecl) -> Type {
        variable
            .ty
            .as_ref()
            .map_or(Type::Error, |name| self.resolve(name))
    }

    pub(crate) fn resolve_or_void(&self, name: &TypeName) -> Type {
        if matches!(name.kind, TypeNameKind::Void) {
            Type::Void
        } else {
            self.resolve(name)
        }
    }

    /// A diamond gives the raw type.
    pub(crate) fn resolve(&self, name: &TypeName) -> Type {
        let resolved = match &name.kind {
            TypeNameKind::Void => Err(self.world.report(
                name.span,
                CompileProblem::UnexpectedType {
                    found: "void".into(),
                },
            )),
            TypeNameKind::Primitive(primitive) => Ok(Type::Primitive(*primitive)),
            TypeNameKind::Named(segments) => self.resolve_segments(segments, name.span),
            TypeNameKind::Array(element) => Some(self.resolve(element))
                .filter(|&ty| ty != Type::Error)
                .map(Type::array)
                .ok_or(Reported),
            TypeNameKind::Wildcard(None) => Ok(Type::Unknown),
            TypeNameKind::Wildcard(Some((bound, inner))) => {
                Ok(Type::Wildcard(*bound, leak(self.resolve(inner))))
            }
        };
        resolved.unwrap_or(Type::Error)
    }

    fn resolve_segments(&self, segments: &[Segment], span: Span) -> Checked<Type> {
        let mut path = String::new();
        let mut found: Option<Type> = None;
        for Segment { name, arguments } in segments {
            let next = match found {
                Some(outer) => Some(self.member_type(outer, name, span)?),
                None if path.is_empty() => self.find_type(name, span)?,
                None => self
                    .find_qualified(&format!("{path}{name}"), span)
                    .map(Type::raw),
            };
            path = path + name + ".";
            found = next
                .map(|ty| self.with_arguments(ty, arguments.as_deref().unwrap_or_default(), span))
                .transpose()?;
        }
        found.ok_or_else(|| self.unknown_type(path.trim_end_matches('.'), span))
    }

    /// `ty` is raw, or has just its outer class's arguments.
    fn with_arguments(&self, ty: Type, names: &[TypeName], span: Span) -> Checked<Type> {
        let (Type::Class(class, outer), required) = (
            ty,
            ty.class()
                .map_or(0, |class| class.declaration.type_parameters.len()),
        ) else {
            return Ok(ty);
        };
        if names.is_empty() {
            return Ok(if required == 0 { ty } else { Type::raw(class) });
        }
        if names.len() != required {
            return Err(self.world.report(
                span,
                CompileProblem::TypeArgumentCount {
                    class: class.simple_name().into(),
                    required,
                },
            ));
        }
        let mut arguments = outer.to_vec();
        arguments.resize(class.outer_variables(), Type::Unknown);
        for name in names {
            arguments.push(match self.resolve(name) {
                Type::Primitive(_) => Err(self.world.report(
                    name.span,
                    CompileProblem::UnexpectedType {
                        found: name.span.text().into(),
                    },
                ))?,
                argument => argument,
            });
        }
        Ok(Type::Class(class, arguments.leak()))
    }

    /// Resolves `Outer.name`.
    pub(crate) fn member_type(&self, outer: Type, name: &str, span: Span) -> Checked<Type> {
        let found = outer
            .class()
            .and_then(|class| self.find_member_type(class, outer, name, span));
        found.ok_or_else(|| self.unknown_member(self.world.erasure(outer), name, name, span))
    }

    /// An inner class has the type arguments that `outer` gives to the class that declares it.
    fn find_member_type(
        &self,
        class: &'static Class,
        outer: Type,
        name: &str,
        span: Span,
    ) -> Option<Type> {
        let is_visible =
            |member: &&Class| span.file.is_library || !member.is_library() || member.is_public();
        let member = class.member_class(name).filter(is_visible)?;
        let view = member
            .outer
            .filter(|_| member.outer_variables() > 0)
            .and_then(|owner| self.world.as_super(outer, owner));
        Some(Type::Class(
            member,
            if let Some(Type::Class(_, arguments)) = view {
                arguments
            } else {
                &[]
            },
        ))
    }

    /// What a simple name means as a type, if anything.
    pub(crate) fn find_type(&self, name: &str, span: Span) -> Checked<Option<Type>> {
        let declared = self.entries().find_map(|entry| match entry {
            Entry::Class(class) => {
                let member = class
                    .member_class(name)
                    .and_then(|_| self.find_member_type(class, class.own_type(), name, span));
                // A local class can see its own name. So can an enum, for its synthetic methods.
                let is_in_scope = class.outer.is_some() || class.is_enum();
                member.or((class.simple_name() == name && is_in_scope).then(|| {
                    Type::Class(
                        class,
                        if let Type::Class(_, own) = class.own_type() {
                            &own[..class.outer_variables()]
                        } else {
                            &[]
                        },
                    )
                }))
            }
            Entry::LocalClass(class) => (class.simple_name() == name).then(|| Type::raw(class)),
            Entry::TypeVariables(variables) => variables
                .iter()
                .find(|other| other.name == name)
                .map(|found| Type::Variable(found)),
            Entry::Variable(_) | Entry::Lambda => None,
        });
        if declared.is_some() {
            return Ok(declared);
        }
        if let Some(meant) = self.swapped(name) {
            return Ok(self.find_qualified(meant, span).map(Type::raw));
        }
        if let Some(import) = self
            .unit
            .imports
            .iter()
            .find(|import| !import.is_wildcard && import.path.rsplit('.').next() == Some(name))
        {
            match self.find_qualified(import.path, span) {
                Some(class) => return Ok(Some(Type::raw(class))),
                None if !import.is_static => return Err(self.unknown_type(import.path, span)),
                None => {}
            }
        }
        if let Some(class) = self.find_qualified(&self.qualify(name), span) {
            return Ok(Some(Type::raw(class)));
        }
        let mut on_demand = self
            .imported_on_demand()
            .filter_map(|path| self.find_qualified(&format!("{path}.{name}"), span));
        let first = on_demand.next();
        if let Some((first, second)) = first.zip(on_demand.find(|&other| Some(other) != first)) {
            let first = first.name.into();
            let second = second.name.into();
            return Err(self.world.report(
                span,
                CompileProblem::Ambiguous {
                    name: name.into(),
                    first,
                    second,
                },
            ));
        }
        Ok(first.map(Type::raw))
    }

    fn swapped(&self, name: &str) -> Option<Name> {
        let swaps = self.world.swaps.borrow();
        let is_it = |swap: &&Swap| swap.name == name && std::ptr::eq(swap.unit, self.unit);
        swaps.iter().find(is_it).map(|swap| swap.meant)
    }

    pub(super) fn imported_on_demand(&self) -> impl Iterator<Item = Name> {
        self.unit
            .imports
            .iter()
            .filter(|import| import.is_wildcard)
            .map(|import| import.path)
            .chain(["java.lang"])
    }

    /// Finds a class by its qualified name.
    pub fn find_qualified(&self, path: &str, span: Span) -> Option<&'static Class> {
        self.world.find(path, !span.file.is_library).or_else(|| {
            let (outer, name) = path.rsplit_once('.')?;
            let outer = self
                .find_qualified(outer, span)
                .filter(|outer| outer.name.contains('.') || self.unit.package.is_empty())?;
            self.find_member_type(outer, Type::raw(outer), name, span)?
                .class()
        })
    }

    /// The class that a simple name means here, if any.
    pub fn class_named(&self, name: &str, span: Span) -> Option<&'static Class> {
        self.find_type(name, span).ok().flatten()?.class()
    }
}
