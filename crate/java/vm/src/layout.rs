//! How the objects of one class lie in memory.

use java_compiler::ast::Primitive;
use java_compiler::model::Class;

use crate::jit::{Answers, Jit};
use crate::value::Kind;

/// Every field takes this much, whatever its type.
pub const FIELD_BYTES: usize = 8;

pub struct Layout {
    pub class: &'static Class,
    pub shape: Shape,
    pub answers: Answers,
}

/// What follows an object's header.
pub enum Shape {
    /// An instance's fields, by slot.
    Fields(Box<[Kind]>),
    /// An array of objects.
    References,
    /// An array of a primitive type.
    Numbers(Primitive),
    /// The UTF-16 units of a `String`, which never change.
    Text,
    /// A Rust value, which a library class keeps in a field of type `Object`.
    Opaque,
}

impl Layout {
    pub fn new(class: &'static Class, shape: Shape, jit: &Jit) -> &'static Self {
        java_compiler::leak(Self {
            class,
            shape,
            answers: jit.questions.unanswered(),
        })
    }
}

impl Shape {
    /// `length` counts the elements of an array, or the units of a string.
    #[inline]
    pub fn bytes(&self, length: usize) -> usize {
        match *self {
            Self::Fields(ref kinds) => kinds.len() * FIELD_BYTES,
            Self::References => length.saturating_mul(element_bytes(None)),
            Self::Numbers(element) => length.saturating_mul(element_bytes(Some(element))),
            Self::Text => length.saturating_mul(size_of::<u16>()),
            Self::Opaque => size_of::<Box<dyn std::any::Any>>(),
        }
    }
}

/// `None` stands for a reference.
#[inline]
pub fn element_bytes(element: Option<Primitive>) -> usize {
    match element {
        None => size_of::<usize>(),
        Some(Primitive::Boolean | Primitive::Byte) => 1,
        Some(Primitive::Short | Primitive::Char) => 2,
        Some(Primitive::Int | Primitive::Float) => 4,
        Some(Primitive::Long | Primitive::Double) => 8,
    }
}
