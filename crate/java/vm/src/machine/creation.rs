//! Makes strings, arrays and other objects.

use std::any::Any;

use java_compiler::ast::Primitive;
use java_compiler::model::{Class, World};
use jdk::copy;

use super::{Object, Outcome, Ref, Value, Vm};
use crate::heap::Number;
use crate::jit::Jit;
use crate::layout::{Layout, Shape};

const NULL_TEXT: &[u16] = &[b'n' as u16, b'u' as u16, b'l' as u16, b'l' as u16];
const FNV_PRIME: i32 = 16_777_619;

/// The layouts that natives need for every record, or that no class has by itself.
pub(super) struct CommonLayouts {
    pub string: &'static Layout,
    pub bytes: &'static Layout,
    opaque: &'static Layout,
    mirror: &'static Layout,
}

impl CommonLayouts {
    pub fn new(world: &'static World, jit: &Jit) -> Self {
        Self {
            string: Layout::new(world.string(), Shape::Text, jit),
            bytes: Layout::new(
                world.primitive(Primitive::Byte).array(),
                Shape::Numbers(Primitive::Byte),
                jit,
            ),
            opaque: Layout::new(world.object(), Shape::Opaque, jit),
            mirror: Layout::new(world.class("java.lang.Class"), Shape::Opaque, jit),
        }
    }
}

impl Vm {
    /// `element` is a library class or a primitive's keyword.
    fn array_class(&self, element: &str) -> &'static Class {
        if let Some(inner) = element.strip_suffix("[]") {
            return self.array_class(inner).array();
        }
        let primitive = Primitive::ALL
            .into_iter()
            .find(|primitive| primitive.keyword() == element);
        primitive
            .map_or_else(
                || self.class(element),
                |primitive| self.world.primitive(primitive),
            )
            .array()
    }

    #[inline]
    pub fn string(&self, text: impl AsRef<[u16]>) -> Ref {
        let text = text.as_ref();
        self.string_with(text.len(), |units| copy(units, text))
    }

    pub(crate) fn string_of(&self, text: &str) -> Ref {
        let ascii = self.ascii_string(text.as_bytes());
        ascii.unwrap_or_else(|| self.string(Vec::from_iter(text.encode_utf16())))
    }

    /// Most text is ASCII, which needs no decoding and no copy on the way. `None` for other bytes.
    #[inline]
    pub(crate) fn ascii_string(&self, bytes: &[u8]) -> Option<Ref> {
        let widen = |units: &mut [u16]| {
            for (unit, &byte) in units.iter_mut().zip(bytes) {
                *unit = byte.into();
            }
        };
        bytes
            .is_ascii()
            .then(|| self.string_with(bytes.len(), widen))
    }

    /// A string that is written in place.
    #[inline]
    pub fn string_with(&self, length: usize, fill: impl FnOnce(&mut [u16])) -> Ref {
        self.charge(length as u32 / 32);
        self.heap.string(self.layouts.string, length, fill)
    }

    /// Joins strings, any of which may be null.
    pub(crate) fn concat(&self, parts: &[Value]) -> Outcome<Ref> {
        let texts = parts.iter().map(|part| part.text().unwrap_or(NULL_TEXT));
        let length = texts
            .clone()
            .fold(0, |length: usize, text| length.saturating_add(text.len()));
        self.reserve(length.saturating_mul(size_of::<u16>()))?;
        Ok(self.string_with(length, |mut rest| {
            for text in texts {
                let units = rest.split_off_mut(..text.len());
                copy(units.expect("the lengths add up"), text);
            }
        }))
    }

    pub fn intern(&self, text: &[u16]) -> Ref {
        self.intern_with(text, || self.string(text))
    }

    /// `first` gives the string, if it is the first with this text.
    pub(crate) fn intern_with(&self, text: &[u16], first: impl FnOnce() -> Ref) -> Ref {
        if let Some(string) = self.interned.borrow().get(text) {
            return string.clone();
        }
        let string = first();
        self.interned
            .borrow_mut()
            .insert(text.into(), string.clone());
        string
    }

    #[inline]
    pub fn bytes(&self, bytes: impl AsRef<[u8]>) -> Ref {
        self.numbers(Primitive::Byte, bytes.as_ref())
    }

    pub fn chars(&self, chars: impl AsRef<[u16]>) -> Ref {
        self.numbers(Primitive::Char, chars.as_ref())
    }

    pub fn ints(&self, ints: impl AsRef<[i32]>) -> Ref {
        self.numbers(Primitive::Int, ints.as_ref())
    }

    /// A `byte[]` of zeros.
    #[inline]
    pub fn blank_bytes(&self, length: usize) -> Ref {
        self.heap.allocate(self.layouts.bytes, length)
    }

    #[inline]
    fn numbers<T: Number>(&self, element: Primitive, numbers: &[T]) -> Ref {
        let class = self.world.primitive(element).array();
        let array = self.heap.allocate(self.layout(class), numbers.len());
        let elements = array.array().expect("the element has this size");
        elements.borrow_mut().copy_from_slice(numbers);
        array
    }

    pub fn array(&self, element: &str, values: impl IntoIterator<Item = Value>) -> Ref {
        self.array_of(self.array_class(element), &Vec::from_iter(values))
    }

    /// `class` is the array's own.
    pub(crate) fn array_of(&self, class: &'static Class, values: &[Value]) -> Ref {
        let array = self.heap.allocate(self.layout(class), values.len());
        for (index, value) in values.iter().enumerate() {
            array.set_element(index, value);
        }
        array
    }

    /// An array of zeros or nulls.
    #[inline]
    pub fn new_array(&self, class: &'static Class, length: i32) -> Outcome<Ref> {
        let negative = |_| self.throw("java.lang.NegativeArraySizeException", length.to_string());
        let length = usize::try_from(length).map_err(negative)?;
        let layout = self.layout(class);
        self.reserve(layout.body_bytes(length))?;
        self.charge_for(length);
        Ok(self.heap.allocate(layout, length))
    }

    /// `bytes` is about what the value holds. It decides how soon garbage is collected.
    pub fn opaque(&self, value: impl Any, bytes: usize) -> Ref {
        self.charge_for(bytes);
        self.heap
            .opaque(self.layouts.opaque, Box::new(value), bytes)
    }

    /// An object with blank fields. Neither its class's initializer nor a constructor is run.
    #[inline]
    pub fn allocate(&self, class: &'static Class) -> Ref {
        self.heap.allocate(self.layout(class), 0)
    }

    /// `Object.clone`.
    pub fn shallow_copy(&self, object: &Object) -> Ref {
        self.heap.shallow_copy(object)
    }

    /// Whether an object is the `java.lang.Class` of this class.
    #[inline(always)]
    pub fn is_mirror(&self, object: &Ref, class: &'static Class) -> bool {
        self.linked_class(class).mirror.get() == Some(object)
    }

    /// The `java.lang.Class` that stands for a class.
    pub fn mirror(&self, class: &'static Class) -> Ref {
        let mirror = &self.linked_class(class).mirror;
        mirror
            .get_or_init(|| self.heap.opaque(self.layouts.mirror, Box::new(class), 0))
            .clone()
    }

    /// Hashes depend only on the order in which they are asked for, so a run can be repeated.
    pub fn identity_hash(&self, object: &Object) -> i32 {
        // A string has no room for a second hash, so this one comes from its text.
        if let Some(text) = object.text() {
            let mix = |hash: i32, &unit: &u16| (hash ^ i32::from(unit)).wrapping_mul(FNV_PRIME);
            return text.iter().fold(FNV_PRIME, mix) & i32::MAX;
        }
        while object.hash.get() == 0 {
            // Marsaglia's xorshift.
            self.last_identity_hash.update(|x| x ^ x << 13);
            self.last_identity_hash.update(|x| x ^ x >> 17);
            self.last_identity_hash.update(|x| x ^ x << 5);
            object
                .hash
                .set(self.last_identity_hash.get() as i32 & i32::MAX);
        }
        object.hash.get()
    }
}
