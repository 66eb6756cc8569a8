//! Subtyping and the other relations between types.
//!
//! Conversions are judged on erased types, because only those affect a program's result. Type
//! arguments are compared separately, and give an error only if they certainly do not match. A
//! program that javac accepts must never be refused.

use super::{Class, Substitution, Type, World};
use crate::syntax::ast::{Bound, Primitive};

impl World {
    pub fn erasure(&'static self, ty: Type) -> &'static Class {
        match ty {
            Type::Class(class, _) => class,
            Type::Primitive(primitive) => self.primitive(primitive),
            Type::Array(element) => self.erasure(*element).array(),
            Type::Wildcard(Bound::Extends, bound) => self.erasure(*bound),
            Type::Variable(variable) if !variable.bounds().is_empty() => {
                self.erasure(variable.bounds()[0])
            }
            _ => self.object(),
        }
    }

    pub(crate) fn erased(&'static self, ty: Type) -> Type {
        if matches!(ty, Type::Void | Type::Error) {
            ty
        } else {
            Type::raw(self.erasure(ty))
        }
    }

    /// A type as one of its supertypes: `ArrayList<String>` as a `Collection` is
    /// `Collection<String>`.
    pub(crate) fn as_super(&'static self, ty: Type, wanted: &'static Class) -> Option<Type> {
        match ty {
            Type::Class(class, _) if class == wanted => Some(ty),
            Type::Class(class, arguments) => {
                let mut supertypes = class.supertypes().iter();
                let &next = supertypes
                    .find(|next| next.class().is_some_and(|next| next.is_subclass_of(wanted)))?;
                let substitution = Substitution {
                    variables: class.type_variables,
                    types: arguments,
                };
                self.as_super(
                    if ty.is_raw() {
                        self.erased(next)
                    } else {
                        substitution.apply(next)
                    },
                    wanted,
                )
            }
            Type::Variable(variable) if !variable.bounds().is_empty() => variable
                .bounds()
                .iter()
                .find_map(|&bound| self.as_super(bound, wanted)),
            Type::Wildcard(Bound::Extends, bound) => self.as_super(*bound, wanted),
            _ => (ty.is_reference() && self.erasure(ty).is_subclass_of(wanted))
                .then(|| Type::raw(wanted)),
        }
    }

    /// A type in the declaration of one of `owner`'s members, as it is for a receiver.
    pub fn member_type(
        &'static self,
        receiver: Type,
        owner: &'static Class,
        declared: Type,
    ) -> Type {
        match self.as_super(receiver, owner) {
            Some(view) if view.is_raw() => self.erased(declared),
            Some(Type::Class(_, types)) => Substitution {
                variables: owner.type_variables,
                types,
            }
            .apply(declared),
            _ => declared,
        }
    }

    /// The type of a value that is read through `ty`. `ty` may be a wildcard that replaced
    /// `declared`.
    pub(crate) fn readable(&'static self, ty: Type, declared: Type) -> Type {
        match ty {
            Type::Wildcard(Bound::Extends, bound)
                if self.is_subtype(*bound, self.erased(declared)) =>
            {
                *bound
            }
            Type::Wildcard(..) | Type::Unknown | Type::Array(Type::Unknown) => {
                self.erased(declared)
            }
            _ => ty,
        }
    }

    /// For primitives, subtyping means widening.
    pub(crate) fn is_subtype(&'static self, ty: Type, of: Type) -> bool {
        match (ty, of) {
            (Type::Error, _) | (_, Type::Error) => true,
            (Type::Primitive(a), Type::Primitive(b)) => {
                a == b || (a < b && a != Primitive::Boolean && b != Primitive::Char)
            }
            _ if !ty.is_reference() || !of.is_reference() => false,
            (Type::Null, _) => true,
            (_, Type::Null) => false,
            (Type::Variable(variable), _) if variable.bounds().len() > 1 => variable
                .bounds()
                .iter()
                .any(|&bound| self.is_subtype(bound, of)),
            _ => {
                let (class, other) = (self.erasure(ty), self.erasure(of));
                // A supertype with an error may be the very one that is asked for.
                class.is_subclass_of(other)
                    || !class.is_library() && !other.is_final() && class.is_incomplete()
            }
        }
    }

    /// Whether a type converts to another by subtyping, boxing or unboxing.
    pub(crate) fn is_convertible(&'static self, ty: Type, to: Type) -> bool {
        self.is_subtype(ty, to)
            || match (ty, to) {
                (Type::Primitive(_), _) => to.is_reference() && self.is_subtype(self.boxed(ty), to),
                (_, Type::Primitive(_)) => self
                    .unboxed(ty)
                    .is_some_and(|held| self.is_subtype(Type::Primitive(held), to)),
                _ => false,
            }
    }

    /// Whether one object could have both reference types.
    pub(crate) fn may_overlap(&'static self, a: Type, b: Type) -> bool {
        if let (Type::Array(a), Type::Array(b)) = (a, b) {
            return a == b || (a.is_reference() && b.is_reference() && self.may_overlap(*a, *b));
        }
        let is_open_to = |a, b| self.erasure(a).is_interface() && !self.erasure(b).is_final();
        self.is_subtype(a, b) || self.is_subtype(b, a) || is_open_to(a, b) || is_open_to(b, a)
    }

    /// Whether a subtype's arguments certainly do not suit those of `to`, as `List<Integer>` does
    /// not suit `List<String>`.
    pub(crate) fn arguments_clash(&'static self, ty: Type, to: Type) -> bool {
        let Type::Class(class, wanted) = to else {
            return false;
        };
        let Some(Type::Class(_, given)) = self.as_super(ty, class) else {
            return false;
        };
        given.iter().zip(wanted).any(|pair| match pair {
            (&given @ Type::Class(a, _), &wanted @ Type::Class(b, _)) => {
                a != b || self.arguments_clash(given, wanted)
            }
            (&given @ Type::Class(..), Type::Wildcard(bound, wanted @ Type::Class(..))) => {
                match bound {
                    Bound::Extends => !self.is_subtype(given, **wanted),
                    Bound::Super => !self.is_subtype(**wanted, given),
                }
            }
            _ => false,
        })
    }

    /// The nearest type that two references share. Where Java would have an intersection, this has
    /// its first part.
    pub(crate) fn common_supertype(&'static self, a: Type, b: Type) -> Type {
        match (a, b) {
            _ if a == b => return a,
            (Type::Null | Type::Unknown, other) | (other, Type::Null | Type::Unknown) => {
                return other;
            }
            (Type::Array(a), Type::Array(b)) if a.is_reference() && b.is_reference() => {
                return self.common_supertype(*a, *b).array();
            }
            _ => {}
        }
        let has_members = |class: &&&'static Class| {
            **class != self.object() && !class.members().methods.is_empty()
        };
        let mut ancestors = self.erasure(a).ancestors().iter().filter(has_members);
        let views =
            ancestors.find_map(|class| self.as_super(a, class).zip(self.as_super(b, class)));
        let Some((Type::Class(class, own), Type::Class(_, others))) = views else {
            return Type::raw(self.object());
        };
        let shared = own.iter().zip(others).map(|pair| match pair {
            (&known, Type::Unknown) | (Type::Unknown, &known) => known,
            (&own, &other) if own == other => own,
            _ => Type::Unknown,
        });
        Type::Class(class, shared.collect::<Vec<_>>().leak())
    }
}
