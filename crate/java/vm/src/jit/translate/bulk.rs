//! Intrinsics that copy or compare short runs of elements, as keys and words mostly are.
//!
//! Each works on one vector of 16 bytes, whatever the length, and leaves a longer run to its native.
//! A vector may reach past the end of its object, but [not out of the heap](Heap::OVERHANG).

use std::mem::offset_of;

use java_compiler::ast::Primitive;

use super::Translator;
use super::control::Label;
use super::emit::{MORE_SCRATCH, SCRATCH, offset};
use crate::bytecode::Register;
use crate::heap::{Heap, Object};
use crate::layout::Layout;
use crate::value::Kind;

const VECTOR_BYTES: i32 = Heap::OVERHANG as i32;
/// Each byte holds its own position.
const POSITIONS: i128 = i128::from_le_bytes([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
/// The addresses of the two runs, less the size of the header, and how many elements each has.
const LEFT: u32 = MORE_SCRATCH[0];
const RIGHT: u32 = MORE_SCRATCH[1];
const COUNT: u32 = MORE_SCRATCH[2];

/// `System.arraycopy`, between two arrays of one class.
pub fn array_copy(this: &mut Translator, _: Register, first: Register) {
    let [source, from, target, to, count] = [0, 1, 2, 3, 4].map(|nth| first + nth);
    this.require_range(source, from, count);
    this.require_range(target, to, count);
    this.layout_of(source);
    this.layout_of(target);
    this.wasm().i32_ne();
    this.layout_of(source);
    this.wasm()
        .i32_load8_u(offset(offset_of!(Layout, is_array)))
        .i32_eqz()
        .i32_or();
    this.jump_if(Label::LongWay);

    this.layout_of(source);
    this.wasm()
        .i32_load(offset(offset_of!(Layout, element_bytes)))
        .local_set(SCRATCH);
    for (array, index, local) in [(source, from, LEFT), (target, to, RIGHT)] {
        this.get(array, Kind::Ref);
        this.get(index, Kind::Int)
            .local_get(SCRATCH)
            .i32_mul()
            .i32_add()
            .local_set(local);
    }
    this.get(count, Kind::Int)
        .local_get(SCRATCH)
        .i32_mul()
        .local_tee(COUNT);
    this.wasm().i32_const(VECTOR_BYTES).i32_gt_u();
    this.jump_if(Label::LongWay);

    // The bytes after the run are written back as they were.
    let body = offset(Object::BODY);
    let mut wasm = this.wasm();
    wasm.local_get(RIGHT);
    wasm.local_get(LEFT).v128_load(body);
    wasm.local_get(RIGHT).v128_load(body);
    wasm.v128_const(POSITIONS)
        .local_get(COUNT)
        .i8x16_splat()
        .i8x16_lt_s();
    wasm.v128_bitselect().v128_store(body);
}

/// `Wire.compare`.
pub fn compare_bytes(this: &mut Translator, to: Register, first: Register) {
    for (array, local) in [(first, LEFT), (first + 3, RIGHT)] {
        this.require_range(array, array + 1, array + 2);
        this.element_address(Some(Primitive::Byte), array, array + 1);
        this.wasm().local_set(local);
    }
    this.compare_runs(Primitive::Byte, |this, side| {
        this.get(first + 3 * side + 2, Kind::Int);
    });
    this.set(to, Kind::Int);
}

/// `String.compareTo`.
pub fn compare_strings(this: &mut Translator, to: Register, first: Register) {
    this.require_object(first + 1);
    this.compare_texts(first);
    this.set(to, Kind::Int);
}

/// `String.equals`.
pub fn equal_strings(this: &mut Translator, to: Register, first: Register) {
    this.require_object(first + 1);
    this.layout_of(first);
    this.layout_of(first + 1);
    this.wasm().i32_ne();
    this.jump_if(Label::LongWay);
    this.compare_texts(first);
    this.wasm().i32_eqz();
    this.set(to, Kind::Int);
}

impl Translator {
    fn require_object(&mut self, register: Register) {
        self.get(register, Kind::Ref).i32_eqz();
        self.jump_if(Label::LongWay);
    }

    fn require_range(&mut self, array: Register, start: Register, count: Register) {
        self.require_object(array);
        // As unsigned numbers, negative ones are too large.
        self.get(start, Kind::Int).i64_extend_i32_u();
        self.get(count, Kind::Int).i64_extend_i32_u().i64_add();
        self.length(array);
        self.wasm().i64_extend_i32_u().i64_gt_u();
        self.jump_if(Label::LongWay);
    }

    fn compare_texts(&mut self, first: Register) {
        self.get(first, Kind::Ref).local_set(LEFT);
        self.get(first + 1, Kind::Ref).local_set(RIGHT);
        self.compare_runs(Primitive::Char, |this, side| this.length(first + side));
    }

    /// Pushes the difference of the first two elements that differ, or else that of the lengths.
    /// `length` pushes the length of side 0 or side 1.
    fn compare_runs(&mut self, element: Primitive, length: impl Fn(&mut Self, Register)) {
        let shift = i32::from(element == Primitive::Char);
        let body = offset(Object::BODY);
        for side in [0, 1, 0, 1] {
            length(self, side);
        }
        self.wasm().i32_lt_u().select().local_set(COUNT);

        // The position of the first element that differs, or the first one after the vector.
        let mut wasm = self.wasm();
        wasm.local_get(LEFT)
            .v128_load(body)
            .local_get(RIGHT)
            .v128_load(body);
        wasm.i8x16_eq()
            .i8x16_bitmask()
            .i32_const(-1)
            .i32_xor()
            .i32_ctz();
        wasm.i32_const(shift).i32_shr_u().local_tee(SCRATCH);
        wasm.i32_const(VECTOR_BYTES >> shift).i32_eq();
        wasm.local_get(SCRATCH)
            .local_get(COUNT)
            .i32_lt_u()
            .i32_and();
        self.jump_if(Label::LongWay);

        let mut wasm = self.wasm();
        for side in [LEFT, RIGHT] {
            // The mask keeps this read inside the vector when its result is not used.
            wasm.local_get(SCRATCH).i32_const(shift).i32_shl();
            wasm.i32_const(VECTOR_BYTES - 1)
                .i32_and()
                .local_get(side)
                .i32_add();
            match element {
                Primitive::Char => wasm.i32_load16_u(body),
                _ => wasm.i32_load8_u(body),
            };
        }
        wasm.i32_sub();
        length(self, 0);
        length(self, 1);
        self.wasm()
            .i32_sub()
            .local_get(SCRATCH)
            .local_get(COUNT)
            .i32_lt_u()
            .select();
    }
}
