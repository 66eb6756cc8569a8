//! Classes, their members and their types.
//!
//! Everything here is computed when it is first needed, so a run pays only for the part of the
//! library that it uses.

mod class;
mod field;
mod inheritance;
mod members;
mod method;
mod namesakes;
mod relations;
mod scope;
mod supertypes;
mod type_names;
mod types;
mod unknown;
mod world;

pub use self::class::Class;
pub use self::field::Field;
pub use self::method::{Method, MethodBody};
pub(crate) use self::namesakes::place_among;
pub(crate) use self::scope::Entry;
pub use self::scope::{Scope, Variable};
pub(crate) use self::types::Substitution;
pub use self::types::{Type, TypeVariable};
pub use self::world::World;

/// These are equal only to themselves.
macro_rules! by_identity {
    ($($kind:ty),+) => {
        $(impl PartialEq for $kind {
            #[inline(always)]
            fn eq(&self, other: &Self) -> bool {
                std::ptr::eq(self, other)
            }
        })+
    };
}

by_identity!(Class, Field, Method, TypeVariable, Variable);
