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
    /// These follow from the shape. They are kept because allocations and copies need them quickly.
    fixed_bytes: usize,
    pub element_bytes: usize,
    pub is_array: bool,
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
        let (fixed_bytes, element_bytes) = match shape {
            Shape::Fields(ref kinds) => (kinds.len() * FIELD_BYTES, 0),
            Shape::References => (0, element_bytes(None)),
            Shape::Numbers(element) => (0, element_bytes(Some(element))),
            Shape::Text => (0, size_of::<u16>()),
            Shape::Opaque => (size_of::<Box<dyn std::any::Any>>(), 0),
        };
        java_compiler::leak(Self {
            class,
            is_array: matches!(shape, Shape::References | Shape::Numbers(_)),
            shape,
            answers: jit.questions.unanswered(),
            fixed_bytes,
            element_bytes,
        })
    }

    /// What follows the header. `length` counts the elements of an array, or the units of a string.
    #[inline(always)]
    pub fn body_bytes(&self, length: usize) -> usize {
        let bytes = self.fixed_bytes as u64 + length as u64 * self.element_bytes as u64;
        bytes.try_into().unwrap_or(usize::MAX)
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
