//! Rests for a function that takes over at a loop.
//!
//! A browser first compiles wasm quickly, and optimizes it once it is hot. But a call that has
//! already begun stays in the slow code, and such a function may run a whole task in one call. So at
//! each checkpoint of its loop it puts its numbers away and returns, and is called again.

use wasm_encoder::BlockType;

use super::Translator;
use super::control::Label;
use super::emit::{FRAME, offset};
use crate::heap::Slot;
use crate::jit::runtime;
use crate::value::Kind;

impl Translator {
    /// Like `method`, but a jump to [`Label::Rest`] takes a rest.
    pub(super) fn method_with_rests(&mut self) {
        self.block(Label::Rest, BlockType::Empty, |this| {
            this.method();
            this.wasm().unreachable();
        });
        for (local, kind, place) in self.kept_numbers() {
            self.wasm().local_get(FRAME).local_get(local);
            self.store(kind, place);
            self.extent = self.extent.max(place / size_of::<Slot>() + 1);
        }
        self.set_resting(true);
        self.wasm().i64_const(0);
        self.jump(Label::Exit);
    }

    /// At the start of the function, takes the numbers back if it is returning from a rest.
    pub(super) fn wake(&mut self) {
        let flag = runtime::address(&self.vm.heap.frames.is_resting);
        self.wasm().i32_const(0).i32_load8_u(offset(flag));
        self.when(|this| {
            this.set_resting(false);
            for (local, kind, place) in this.kept_numbers() {
                this.wasm().local_get(FRAME);
                this.load(kind, place);
                this.wasm().local_set(local);
            }
        });
    }

    fn set_resting(&mut self, is_resting: bool) {
        let flag = offset(runtime::address(&self.vm.heap.frames.is_resting));
        self.wasm()
            .i32_const(0)
            .i32_const(is_resting.into())
            .i32_store8(flag);
    }

    /// The local, the kind and a place in the frame, for each number in the method's own registers.
    /// One register may have locals of several kinds, so each gets a slot after the registers.
    fn kept_numbers(&mut self) -> Vec<(u32, Kind, usize)> {
        let registers = self.here.position.code.registers;
        let mut numbers = self.locals.clone();
        numbers.retain(|&(slot, kind)| slot < registers && kind != Kind::Ref);
        let places = (registers..).map(|slot| slot * size_of::<Slot>() + Slot::NUMBER);
        (numbers.into_iter().zip(places))
            .map(|((slot, kind), place)| (self.local(slot, kind), kind, place))
            .collect()
    }
}
