//! The few instructions that everything else is made of: registers, memory, and calls of Rust.

use std::cell::OnceCell;

use java_compiler::leak;
use wasm_encoder::{InstructionSink, MemArg, MemArgTarget, ValType};

use super::Translator;
use crate::bytecode::Register;
use crate::heap::Slot;
use crate::jit::runtime::{self, Helper, Site};
use crate::value::{Kind, Value};

// The parameters.
pub const ENV: u32 = 0;
pub const FRAME: u32 = 1;
pub const METHOD: u32 = 2;
/// Holds a value for a few instructions.
pub const SCRATCH: u32 = 3;
pub const MORE_SCRATCH: [u32; 3] = [4, 5, 6];
/// Set once a function that takes over at a loop has reached that loop.
pub const HAS_STARTED: u32 = 7;
pub const SCRATCH_LOCALS: [ValType; 5] = [ValType::I32; 5];
const FIRST_REGISTER: u32 = 8;

pub fn value_type(kind: Kind) -> ValType {
    match kind {
        Kind::Int | Kind::Ref => ValType::I32,
        Kind::Long => ValType::I64,
        Kind::Float => ValType::F32,
        Kind::Double => ValType::F64,
    }
}

/// A place in memory, so many bytes after the address on wasm's stack.
pub fn offset(bytes: usize) -> MemArg {
    MemArg {
        offset: bytes as u64,
        align: 0,
        target: MemArgTarget::Memory(0),
        ordering: None,
    }
}

impl Translator {
    pub(super) fn wasm(&mut self) -> InstructionSink<'_> {
        InstructionSink::new(&mut self.bytes)
    }

    pub(super) fn constant(&mut self, value: &Value) {
        let mut wasm = self.wasm();
        match *value {
            Value::Int(number) => wasm.i32_const(number),
            Value::Long(number) => wasm.i64_const(number),
            Value::Float(number) => wasm.f32_const(number.into()),
            Value::Double(number) => wasm.f64_const(number.into()),
            Value::Null | Value::Ref(_) => wasm.i32_const(value.bits(Kind::Ref) as i32),
        };
    }

    /// Pushes the address of something that never moves.
    pub(super) fn address_of<T>(&mut self, thing: &T) -> InstructionSink<'_> {
        self.wasm().i32_const(runtime::address(thing) as i32);
        self.wasm()
    }

    pub(super) fn load(&mut self, kind: Kind, bytes: usize) {
        let mut wasm = self.wasm();
        match kind {
            Kind::Int | Kind::Ref => wasm.i32_load(offset(bytes)),
            Kind::Long => wasm.i64_load(offset(bytes)),
            Kind::Float => wasm.f32_load(offset(bytes)),
            Kind::Double => wasm.f64_load(offset(bytes)),
        };
    }

    pub(super) fn store(&mut self, kind: Kind, bytes: usize) {
        let mut wasm = self.wasm();
        match kind {
            Kind::Int | Kind::Ref => wasm.i32_store(offset(bytes)),
            Kind::Long => wasm.i64_store(offset(bytes)),
            Kind::Float => wasm.f32_store(offset(bytes)),
            Kind::Double => wasm.f64_store(offset(bytes)),
        };
    }

    /// Pushes the 32 bits at a fixed address.
    pub(super) fn load_at(&mut self, address: usize) {
        self.wasm().i32_const(0).i32_load(offset(address));
    }

    pub(super) fn add_at(&mut self, address: usize, amount: i32) {
        self.wasm().i32_const(0);
        self.load_at(address);
        self.wasm()
            .i32_const(amount)
            .i32_add()
            .i32_store(offset(address));
    }

    pub(super) fn slot(&self, register: Register) -> usize {
        self.here.base + usize::from(register)
    }

    pub(super) fn local(&mut self, slot: usize, kind: Kind) -> u32 {
        let known = self.locals.iter().position(|&it| it == (slot, kind));
        let nth = known.unwrap_or_else(|| {
            self.locals.push((slot, kind));
            self.locals.len() - 1
        });
        FIRST_REGISTER + nth as u32
    }

    /// Pushes a register's value.
    pub(super) fn get(&mut self, register: Register, kind: Kind) -> InstructionSink<'_> {
        let local = self.local(self.slot(register), kind);
        self.wasm().local_get(local);
        self.wasm()
    }

    /// Pops a value into a register.
    pub(super) fn set(&mut self, register: Register, kind: Kind) {
        self.set_slot(self.slot(register), kind);
    }

    /// A reference also goes into the frame, where the collector sees it.
    pub(super) fn set_slot(&mut self, slot: usize, kind: Kind) {
        let local = self.local(slot, kind);
        self.wasm().local_set(local);
        if kind == Kind::Ref {
            self.write_to_frame(slot, kind);
        }
    }

    /// Puts a register into the frame, for a callee or the runtime. A reference is there already.
    pub(super) fn pass(&mut self, register: Register, kind: Kind) {
        if kind != Kind::Ref {
            self.write_to_frame(self.slot(register), kind);
        }
    }

    fn write_to_frame(&mut self, slot: usize, kind: Kind) {
        let local = self.local(slot, kind);
        self.wasm().local_get(FRAME).local_get(local);
        self.store(kind, place_in_frame(slot, kind));
    }

    /// Takes a register from the frame, where a caller or the runtime has put it.
    pub(super) fn reload(&mut self, register: Register, kind: Kind) {
        let slot = self.slot(register);
        let local = self.local(slot, kind);
        self.wasm().local_get(FRAME);
        self.load(kind, place_in_frame(slot, kind));
        self.wasm().local_set(local);
    }

    /// Turns the value on wasm's stack into the bits that a function returns.
    pub(super) fn pack(&mut self, kind: Kind) {
        let mut wasm = self.wasm();
        match kind {
            Kind::Int | Kind::Ref => wasm.i64_extend_i32_u(),
            Kind::Long => return,
            Kind::Float => wasm.i32_reinterpret_f32().i64_extend_i32_u(),
            Kind::Double => wasm.i64_reinterpret_f64(),
        };
    }

    pub(super) fn unpack(&mut self, kind: Kind) {
        let mut wasm = self.wasm();
        match kind {
            Kind::Int | Kind::Ref => wasm.i32_wrap_i64(),
            Kind::Long => return,
            Kind::Float => wasm.i32_wrap_i64().f32_reinterpret_i32(),
            Kind::Double => wasm.f64_reinterpret_i64(),
        };
    }

    /// The op that is being translated, as the runtime is told of it.
    pub(super) fn site(&mut self) -> &'static Site {
        let here = self.here;
        let extent = here.base + here.position.code.registers;
        self.site.get_or_insert_with(|| {
            leak(Site {
                position: here.position,
                base: here.base,
                extent: extent.max(here.caller.map_or(0, |caller| caller.extent)),
                caller: here.caller,
                unused_slots: OnceCell::new(),
            })
        })
    }

    pub(super) fn call_index(&mut self, index: usize) {
        self.wasm().i32_const(index as i32).call_indirect(0, 0);
    }

    /// Pushes the bits that it returns.
    pub(super) fn call_helper(&mut self, helper: Helper) {
        let site = self.site();
        self.wasm().local_get(ENV).local_get(FRAME);
        self.address_of(site);
        self.call_index(helper as usize);
    }

    /// Calls a helper that may throw, and that has no result.
    pub(super) fn run_helper(&mut self, helper: Helper) {
        self.call_helper(helper);
        self.wasm().drop();
        self.check_not_unwinding();
    }

    /// Lets the runtime finish the op, and pushes its result.
    pub(super) fn assist(&mut self, kind: Kind) {
        self.result_of(runtime::assist, kind);
    }

    /// Calls a helper that may throw, and pushes its result.
    pub(super) fn result_of(&mut self, helper: Helper, kind: Kind) {
        self.call_helper(helper);
        self.unpack(kind);
        self.check_not_unwinding();
    }
}

fn place_in_frame(slot: usize, kind: Kind) -> usize {
    let part = if kind == Kind::Ref {
        Slot::REFERENCE
    } else {
        Slot::NUMBER
    };
    slot * size_of::<Slot>() + part
}
