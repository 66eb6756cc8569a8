//! An object's class, and its fields for natives that know their types.

use java_compiler::model::Class;

use super::{Object, Ref, Value};
use crate::layout::Shape;
use crate::value::Kind;

impl Object {
    #[inline(always)]
    pub fn class(&self) -> &'static Class {
        self.layout().class
    }

    /// How many fields it has.
    pub fn slots(&self) -> usize {
        match &self.layout().shape {
            Shape::Fields(kinds) => kinds.len(),
            _ => 0,
        }
    }

    #[inline(always)]
    pub fn boolean_field(&self, slot: usize) -> bool {
        self.int_field(slot) != 0
    }

    #[inline(always)]
    pub fn int_field(&self, slot: usize) -> i32 {
        self.get_as(slot, Kind::Int).int()
    }

    #[inline(always)]
    pub fn long_field(&self, slot: usize) -> i64 {
        self.get_as(slot, Kind::Long).long()
    }

    #[inline(always)]
    pub fn double_field(&self, slot: usize) -> f64 {
        self.get_as(slot, Kind::Double).double()
    }

    #[inline(always)]
    pub fn object_field(&self, slot: usize) -> Option<Ref> {
        match self.get_as(slot, Kind::Ref) {
            Value::Ref(object) => Some(object),
            _ => None,
        }
    }
}
