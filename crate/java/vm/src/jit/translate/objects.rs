//! Fields, arrays, new objects, and tests of an object's class.

use std::mem::offset_of;

use java_compiler::ast::Primitive;
use java_compiler::model::Class;

use super::Translator;
use super::control::Label;
use super::emit::{MORE_SCRATCH, SCRATCH, offset};
use crate::bytecode::{Register, Window};
use crate::heap::Object;
use crate::jit::questions::{Answers, Question, YES};
use crate::jit::runtime;
use crate::layout::{FIELD_BYTES, Layout, Shape, element_bytes};
use crate::machine::{LinkedClass, StaticField};
use crate::value::Kind;

const ANSWERS: usize = offset_of!(Layout, answers);
/// The local with the address of one of the heap's lists of free cells.
const LIST: u32 = MORE_SCRATCH[0];

fn place_of_field(slot: u32) -> usize {
    Object::BODY + slot as usize * FIELD_BYTES
}

impl Translator {
    pub(super) fn get_field(&mut self, kind: Kind, to: Register, object: Register, slot: u32) {
        self.check_not_null(object);
        self.get(object, Kind::Ref);
        self.load(kind, place_of_field(slot));
        self.set(to, kind);
    }

    pub(super) fn set_field(&mut self, kind: Kind, object: Register, slot: u32, from: Register) {
        self.check_not_null(object);
        self.get(object, Kind::Ref);
        self.get(from, kind);
        self.store(kind, place_of_field(slot));
    }

    pub(super) fn get_static(&mut self, to: Register, field: &'static StaticField) {
        self.initialize(field.owner);
        self.address_of::<Object>(&field.holder);
        self.load(field.kind, place_of_field(0));
        self.set(to, field.kind);
    }

    pub(super) fn set_static(&mut self, field: &'static StaticField, from: Register) {
        self.initialize(field.owner);
        self.address_of::<Object>(&field.holder);
        self.get(from, field.kind);
        self.store(field.kind, place_of_field(0));
    }

    pub(super) fn initialize(&mut self, class: &'static LinkedClass) {
        if !self.vm.stays_initialized(class) {
            self.address_of(&class.is_initialized)
                .i32_load8_u(offset(0))
                .i32_eqz();
            self.when(|this| this.run_helper(runtime::initialize));
        }
    }

    /// Pushes the length of an array or a string.
    pub(super) fn length(&mut self, object: Register) {
        self.get(object, Kind::Ref).i32_load(offset(Object::LENGTH));
    }

    /// Pushes whether an index is outside an array or a string.
    pub(super) fn is_outside(&mut self, array: Register, index: Register) {
        self.get(index, Kind::Int);
        self.length(array);
        self.wasm().i32_ge_u();
    }

    /// Pushes the address of an element, less the size of the header.
    pub(super) fn element_address(
        &mut self,
        element: Option<Primitive>,
        array: Register,
        index: Register,
    ) {
        let shift = element_bytes(element).ilog2() as i32;
        self.get(array, Kind::Ref);
        self.get(index, Kind::Int)
            .i32_const(shift)
            .i32_shl()
            .i32_add();
    }

    fn check_index(&mut self, array: Register, index: Register) {
        self.check_not_null(array);
        self.is_outside(array, index);
        self.when(|this| {
            this.pass(index, Kind::Int);
            this.fail();
        });
    }

    pub(super) fn get_element(
        &mut self,
        element: Option<Primitive>,
        to: Register,
        array: Register,
        index: Register,
    ) {
        let kind = Kind::of_primitive(element);
        let body = offset(Object::BODY);
        self.check_index(array, index);
        self.element_address(element, array, index);
        match element {
            Some(Primitive::Boolean | Primitive::Byte) => _ = self.wasm().i32_load8_s(body),
            Some(Primitive::Short) => _ = self.wasm().i32_load16_s(body),
            Some(Primitive::Char) => _ = self.wasm().i32_load16_u(body),
            _ => self.load(kind, Object::BODY),
        }
        self.set(to, kind);
    }

    pub(super) fn set_element(
        &mut self,
        element: Option<Primitive>,
        array: Register,
        index: Register,
        from: Register,
    ) {
        let kind = Kind::of_primitive(element);
        self.check_index(array, index);
        if kind == Kind::Ref {
            self.get(from, Kind::Ref);
            self.when(|this| {
                this.answers_of(from);
                this.layout_of(array);
                this.wasm()
                    .i32_load(offset(ANSWERS + Answers::ABOUT_ELEMENT));
                this.wasm()
                    .i32_add()
                    .i32_load(offset(0))
                    .i32_const(YES as i32)
                    .i32_ne();
                this.when(|this| {
                    this.pass(index, Kind::Int);
                    this.run_helper(runtime::assist);
                });
            });
        }
        self.element_address(element, array, index);
        self.get(from, kind);
        match element.map(|it| element_bytes(Some(it))) {
            Some(1) => _ = self.wasm().i32_store8(offset(Object::BODY)),
            Some(2) => _ = self.wasm().i32_store16(offset(Object::BODY)),
            _ => self.store(kind, Object::BODY),
        }
    }

    pub(super) fn new_object(&mut self, to: Register, class: &'static LinkedClass) {
        self.initialize(class);
        self.allocate(self.vm.layout(class.class));
        self.wasm().local_get(SCRATCH);
        self.set(to, Kind::Ref);
    }

    pub(super) fn new_lambda(&mut self, to: Register, layout: &'static Layout, captured: Window) {
        let Shape::Fields(kinds) = &layout.shape else {
            unreachable!("a lambda has fields")
        };
        self.allocate(layout);
        for (slot, &kind) in (0..).zip(kinds) {
            self.wasm().local_get(SCRATCH);
            self.get(captured.first + slot, kind);
            self.store(kind, place_of_field(slot.into()));
        }
        self.wasm().local_get(SCRATCH);
        self.set(to, Kind::Ref);
    }

    /// Puts a new instance into [`SCRATCH`].
    fn allocate(&mut self, layout: &'static Layout) {
        let from_runtime = |this: &mut Self| {
            this.call_helper(runtime::assist);
            this.wasm().i32_wrap_i64().local_set(SCRATCH);
        };
        let (_, Some(list)) = self.vm.heap.cell_for(layout.body_bytes(0)) else {
            return from_runtime(self);
        };
        let from_list = |this: &mut Self| {
            this.address_of(list).local_set(LIST);
            this.take_cell(layout);
        };
        self.either(from_list, from_runtime);
    }

    pub(super) fn new_array(&mut self, to: Register, class: &'static Class, lengths: Window) {
        let from_runtime = |this: &mut Self| {
            for length in lengths.range() {
                this.pass(length as Register, Kind::Int);
            }
            this.result_of(runtime::new_array, Kind::Ref);
            this.set(to, Kind::Ref);
        };
        if lengths.count > 1 {
            return from_runtime(self);
        }
        let (layout, lists) = (self.vm.layout(class), self.vm.heap.fine_lists());
        let per_word = (FIELD_BYTES / layout.element_bytes) as i32;
        let from_list = |this: &mut Self| {
            // The number of words less one, which is too large if the length is not positive.
            let mut wasm = this.get(lengths.first, Kind::Int);
            wasm.i32_const(1)
                .i32_sub()
                .i32_const(per_word)
                .i32_div_u()
                .local_tee(LIST);
            wasm.i32_const(lists.len() as i32).i32_ge_u();
            this.jump_if(Label::LongWay);
            this.address_of(&lists[0]).local_get(LIST);
            this.wasm()
                .i32_const(size_of::<usize>() as i32)
                .i32_mul()
                .i32_add()
                .local_set(LIST);
            this.take_cell(layout);
            this.wasm().local_get(SCRATCH);
            this.get(lengths.first, Kind::Int)
                .i32_store(offset(Object::LENGTH))
                .local_get(SCRATCH);
            this.set(to, Kind::Ref);
        };
        self.either(from_list, from_runtime);
    }

    /// Takes the first cell of the [`LIST`] into [`SCRATCH`], or else goes the long way. All but
    /// the link of a free cell is zeros already.
    fn take_cell(&mut self, layout: &'static Layout) {
        let (head, link) = (offset(0), offset(Object::BODY));
        self.wasm()
            .local_get(LIST)
            .i32_load(head)
            .local_tee(SCRATCH)
            .i32_eqz();
        self.jump_if(Label::LongWay);
        let mut wasm = self.wasm();
        wasm.local_get(LIST)
            .local_get(SCRATCH)
            .i32_load(link)
            .i32_store(head);
        wasm.local_get(SCRATCH).i32_const(0).i32_store(link);
        wasm.local_get(SCRATCH);
        self.address_of(layout).i32_store(offset(Object::LAYOUT));
    }

    pub(super) fn layout_of(&mut self, object: Register) {
        self.get(object, Kind::Ref).i32_load(offset(Object::LAYOUT));
    }

    fn answers_of(&mut self, object: Register) {
        self.layout_of(object);
        self.wasm().i32_load(offset(ANSWERS + Answers::TABLE));
    }

    /// Puts the answer of an object's class into [`SCRATCH`]. If there is none yet, the runtime
    /// gives it.
    pub(super) fn ask(&mut self, object: Register, question: Question) {
        self.answers_of(object);
        self.wasm()
            .i32_load(offset(question.0))
            .local_tee(SCRATCH)
            .i32_eqz();
        self.when(|this| {
            this.call_helper(runtime::assist);
            this.wasm().i32_wrap_i64().local_set(SCRATCH);
        });
    }

    pub(super) fn cast(&mut self, value: Register, class: &'static Class) {
        let question = self.vm.jit.questions.about(class);
        self.get(value, Kind::Ref);
        self.when(|this| {
            this.answers_of(value);
            this.wasm()
                .i32_load(offset(question.0))
                .i32_const(YES as i32)
                .i32_ne();
            this.when(|this| this.run_helper(runtime::assist));
        });
    }

    pub(super) fn instance_of(&mut self, to: Register, from: Register, class: &'static Class) {
        self.get(from, Kind::Ref).local_tee(SCRATCH);
        self.when(|this| this.ask(from, this.vm.jit.questions.about(class)));
        self.wasm()
            .local_get(SCRATCH)
            .i32_const(YES as i32)
            .i32_eq();
        self.set(to, Kind::Int);
    }
}
