//! One object: a header, and after it the fields or the elements.

use std::any::Any;
use std::cell::Cell;
use std::marker::PhantomData;
use std::mem::offset_of;
use std::ops::{Deref, DerefMut};
use std::ptr::{self, NonNull};

use crate::layout::{Layout, Shape};
use crate::value::{Kind, Value};

/// The header. A free cell of the heap is all zeros, and so has no layout.
#[repr(C, align(8))]
pub struct Object {
    pub(super) layout: Cell<Option<&'static Layout>>,
    /// A string's own hash code, or any other object's identity hash. It is 0 until it is asked
    /// for.
    pub hash: Cell<i32>,
    pub(super) length: Cell<u32>,
    /// How many `Ref`s it has. A count that reaches the maximum stays there for good.
    pub(super) handles: Cell<u16>,
    /// As in a `RefCell`: how many readers its elements have, or -1 for a writer.
    borrows: Cell<i8>,
    pub(super) is_marked: Cell<bool>,
}

impl Object {
    // Where generated code finds the parts.
    pub(crate) const LAYOUT: usize = offset_of!(Self, layout);
    pub(crate) const HASH: usize = offset_of!(Self, hash);
    pub(crate) const LENGTH: usize = offset_of!(Self, length);
    pub(crate) const BODY: usize = size_of::<Self>();

    /// # Safety
    /// `address` is 0, or that of a cell which the heap keeps for `'a`.
    #[inline(always)]
    pub(super) unsafe fn at<'a>(address: usize) -> Option<&'a Self> {
        unsafe { ptr::with_exposed_provenance::<Self>(address).as_ref() }
    }

    #[inline(always)]
    pub fn address(&self) -> usize {
        ptr::from_ref(self).addr()
    }

    #[inline(always)]
    pub(crate) fn layout(&self) -> &'static Layout {
        self.layout.get().expect("a free cell is never reached")
    }

    /// The length of an array or a string.
    #[inline(always)]
    pub fn length(&self) -> usize {
        self.length.get() as usize
    }

    /// What follows the header, as `count` items.
    #[inline(always)]
    pub(super) fn body<T>(&self, count: usize) -> *mut [T] {
        let first = ptr::with_exposed_provenance_mut(self.address() + Self::BODY);
        ptr::slice_from_raw_parts_mut(first, count)
    }

    /// The kind and the bits of each field. Only an instance has any.
    #[inline(always)]
    pub(super) fn fields(&self) -> (&'static [Kind], &[Cell<u64>]) {
        match &self.layout().shape {
            // SAFETY: the layout decided the object's size.
            Shape::Fields(kinds) => (kinds, unsafe { &*self.body(kinds.len()) }),
            _ => (&[], &[]),
        }
    }

    /// The address in each element. Only an array of objects has any.
    #[inline(always)]
    pub(super) fn references(&self) -> &[Cell<usize>] {
        match self.layout().shape {
            // SAFETY: the layout and the length decided the object's size.
            Shape::References => unsafe { &*self.body(self.length()) },
            _ => &[],
        }
    }

    /// The field in a slot.
    #[inline(always)]
    pub fn get(&self, slot: usize) -> Value {
        self.get_as(slot, self.fields().0[slot])
    }

    /// The field in a slot, for a caller that knows its kind.
    #[inline(always)]
    pub(crate) fn get_as(&self, slot: usize, kind: Kind) -> Value {
        let (kinds, fields) = self.fields();
        assert!(kinds[slot] == kind);
        // SAFETY: rule 2.
        unsafe { Value::from_bits(kind, fields[slot].get()) }
    }

    #[inline(always)]
    pub fn set(&self, slot: usize, value: &Value) {
        let (kinds, fields) = self.fields();
        assert!(kinds[slot] == value.kind());
        fields[slot].set(value.bits(value.kind()));
    }

    /// An element of an array of objects.
    #[inline(always)]
    pub(crate) fn reference(&self, index: usize) -> Option<Value> {
        let address = self.references().get(index)?.get();
        // SAFETY: rule 2.
        Some(unsafe { Value::from_bits(Kind::Ref, address as u64) })
    }

    #[inline(always)]
    pub(crate) fn set_reference(&self, index: usize, value: &Value) -> Option<()> {
        let element = self.references().get(index)?;
        element.set(value.bits(Kind::Ref) as usize);
        Some(())
    }

    /// Copies between two arrays of objects, which may be the same one.
    pub(crate) fn copy_references(&self, from: usize, target: &Self, to: usize, count: usize) {
        let source = &self.references()[from..][..count];
        let target = &target.references()[to..][..count];
        // SAFETY: both ranges have been checked, and a `Cell` may be written while it is shared.
        unsafe { ptr::copy(source.as_ptr(), target.as_ptr().cast_mut(), count) }
    }

    #[inline(always)]
    pub fn text(&self) -> Option<&[u16]> {
        // SAFETY: nothing writes to a string after it has been made.
        matches!(self.layout().shape, Shape::Text).then(|| unsafe { &*self.body(self.length()) })
    }

    pub fn opaque<T: Any>(&self) -> Option<&T> {
        let is_opaque = matches!(self.layout().shape, Shape::Opaque);
        // SAFETY: such an object was given its box as it was made.
        let boxes = is_opaque.then(|| unsafe { &*self.body::<Box<dyn Any>>(1) })?;
        boxes[0].downcast_ref()
    }

    /// An array of any primitive type that has the size of `T`.
    #[inline(always)]
    pub fn array<T: Number>(&self) -> Option<&Array<T>> {
        let layout = self.layout();
        let fits = layout.element_bytes == size_of::<T>();
        // SAFETY: an `Array` is only another name for an `Object`.
        (matches!(layout.shape, Shape::Numbers(_)) && fits)
            .then(|| unsafe { &*ptr::from_ref(self).cast() })
    }
}

impl Value {
    /// # Safety
    /// For `Kind::Ref`, the bits are 0 or the address of an object.
    #[inline(always)]
    pub(super) unsafe fn from_bits(kind: Kind, bits: u64) -> Self {
        match kind {
            Kind::Ref => unsafe { Ref::at(bits as usize) }.map_or(Self::Null, Self::Ref),
            _ => Self::number(kind, bits),
        }
    }
}

/// A reference from Rust, which keeps its object alive.
#[derive(PartialEq, Eq, Hash)]
pub struct Ref(NonNull<Object>);

impl Ref {
    #[inline(always)]
    pub(super) fn to(object: &Object) -> Self {
        object.handles.update(|count| count.saturating_add(1));
        Self(object.into())
    }

    /// # Safety
    /// `address` is 0, or that of an object.
    #[inline(always)]
    pub(super) unsafe fn at(address: usize) -> Option<Self> {
        unsafe { Object::at(address) }.map(Self::to)
    }
}

impl Deref for Ref {
    type Target = Object;

    #[inline(always)]
    fn deref(&self) -> &Object {
        // SAFETY: rule 1.
        unsafe { self.0.as_ref() }
    }
}

impl Clone for Ref {
    #[inline(always)]
    fn clone(&self) -> Self {
        Self::to(self)
    }
}

impl Drop for Ref {
    #[inline(always)]
    fn drop(&mut self) {
        self.handles
            .update(|count| count - u16::from(count < u16::MAX));
    }
}

/// A type in which any bits are a value.
pub trait Number: Copy + sealed::Sealed {}

mod sealed {
    pub trait Sealed {}
}

macro_rules! numbers {
    ($($number:ty),+) => {$(
        impl sealed::Sealed for $number {}
        impl Number for $number {}
    )+};
}

numbers!(u8, i16, u16, i32, i64, f32, f64);

/// An array of a primitive type, which lends its elements as a `RefCell` would. Generated code does
/// not look at the loans, so no Java may run during one.
#[repr(transparent)]
pub struct Array<T>(Object, PhantomData<T>);

/// The elements of an [`Array`], on loan.
pub struct Elements<'a, T, const IS_MUTABLE: bool>(&'a Array<T>);

impl<T> Array<T> {
    #[inline(always)]
    pub fn borrow(&self) -> Elements<'_, T, false> {
        assert!((0..i8::MAX).contains(&self.0.borrows.get()));
        self.0.borrows.update(|readers| readers + 1);
        Elements(self)
    }

    #[inline(always)]
    pub fn borrow_mut(&self) -> Elements<'_, T, true> {
        assert!(self.0.borrows.get() == 0);
        self.0.borrows.set(-1);
        Elements(self)
    }
}

impl<T, const IS_MUTABLE: bool> Deref for Elements<'_, T, IS_MUTABLE> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        let array = &self.0.0;
        // SAFETY: no other loan can write.
        unsafe { &*array.body(array.length()) }
    }
}

impl<T> DerefMut for Elements<'_, T, true> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        let array = &self.0.0;
        // SAFETY: this is the only loan.
        unsafe { &mut *array.body(array.length()) }
    }
}

impl<T, const IS_MUTABLE: bool> Drop for Elements<'_, T, IS_MUTABLE> {
    #[inline(always)]
    fn drop(&mut self) {
        let borrows = &self.0.0.borrows;
        borrows.set(if IS_MUTABLE { 0 } else { borrows.get() - 1 });
    }
}
