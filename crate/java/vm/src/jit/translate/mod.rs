//! Turns one method's bytecode into a wasm module.
//!
//! Each register becomes one wasm local for each kind of value that it holds. An inlined method's
//! registers follow its caller's, just as its frame would in the interpreter.

mod bulk;
mod calls;
mod control;
mod emit;
mod intrinsics;
mod module;
mod numbers;
mod objects;
mod takeover;

use wasm_encoder::{BlockType, ValType};

use self::control::Label;
use self::emit::{FRAME, METHOD, SCRATCH_LOCALS};
use super::runtime::{self, Site};
use crate::bytecode::{Address, Code, Op, Position, Register};
use crate::heap::Slot;
use crate::machine::{LinkedMethod, Value, Vm};
use crate::value::Kind;

/// A method whose frame would be larger stays in the interpreter.
pub const MAX_FRAME_BYTES: i32 = 16 << 10;
/// So does a method with more ops, which the browser would take too long to optimize.
const MAX_OPS: usize = 5000;

struct Translator {
    vm: &'static Vm,
    /// The [threshold](super::Compiler::threshold), against which calls count as frequent.
    threshold: u32,
    bytes: Vec<u8>,
    /// The slot and the kind of each local, after the scratch ones.
    locals: Vec<(usize, Kind)>,
    /// The blocks that are open, the innermost last.
    labels: Vec<Label>,
    /// The op that is being translated.
    here: Cursor,
    /// The [`Site`] of that op, once it has needed one.
    site: Option<&'static Site>,
    /// The loop at which the function takes over from the interpreter.
    start: Option<Address>,
    /// How many slots the frame needs, and how many ops have been inlined, so far.
    extent: usize,
    inlined_ops: usize,
}

#[derive(Clone, Copy)]
struct Cursor {
    position: Position,
    /// The slot of the method's first register.
    base: usize,
    /// The call that the method is inlined at, and how many such calls are around it.
    caller: Option<&'static Site>,
    depth: usize,
}

/// `start` is a loop's first op, for a function that takes over there. `None` if it is too large,
/// or if a debugger may pause in it.
pub fn module(
    vm: &'static Vm,
    method: &'static LinkedMethod,
    code: &'static Code,
    start: Option<Address>,
    threshold: u32,
) -> Option<Vec<u8>> {
    if code.ops.len() > MAX_OPS || code.pauses {
        return None;
    }
    let mut translator = Translator {
        vm,
        threshold,
        bytes: Vec::new(),
        locals: Vec::new(),
        labels: Vec::new(),
        here: Cursor {
            position: Position { code, at: 0 },
            base: 0,
            caller: None,
            depth: 0,
        },
        site: None,
        start,
        extent: code.registers,
        inlined_ops: 0,
    };
    translator.body();
    let given = start.map_or(method.parameters.len(), |_| code.registers);
    translator.finish(method, given)
}

impl Translator {
    /// Leaves the result's bits on wasm's stack.
    fn body(&mut self) {
        self.block(Label::Exit, BlockType::Result(ValType::I64), |this| {
            this.block(Label::Uncaught, BlockType::Result(ValType::I32), |this| {
                this.count_call();
                match this.start {
                    Some(_) => this.method_with_rests(),
                    None => this.method(),
                }
                this.wasm().unreachable();
            });
            this.wasm().local_set(emit::SCRATCH);
            this.wasm()
                .local_get(emit::ENV)
                .local_get(FRAME)
                .local_get(emit::SCRATCH);
            this.call_index(runtime::unwind as runtime::Helper as usize);
            this.wasm().drop().i64_const(0);
        });
    }

    /// Wraps the body in what only its end tells: its locals, and the size of its frame.
    /// The first `given` registers come with the call.
    fn finish(mut self, method: &'static LinkedMethod, given: usize) -> Option<Vec<u8>> {
        // The browser's own frame is guessed at 8 bytes for each local, and some for the call.
        let frame_bytes = self.extent * size_of::<Slot>() + self.locals.len() * 8 + 128;
        let frame_bytes = i32::try_from(frame_bytes)
            .ok()
            .filter(|&it| it <= MAX_FRAME_BYTES)?;
        let room = runtime::address(&self.vm.heap.frames.room);
        let body = std::mem::take(&mut self.bytes);

        // Without room the interpreter runs the call, and it has a stack of its own.
        self.load_at(room);
        self.wasm().i32_const(frame_bytes).i32_lt_s();
        self.when(|this| {
            this.wasm()
                .local_get(emit::ENV)
                .local_get(FRAME)
                .local_get(METHOD);
            this.call_index(runtime::interpret as runtime::EntryInRust as usize);
            this.wasm().return_();
        });
        self.add_at(room, -frame_bytes);
        for (slot, kind) in self.locals.clone() {
            if slot < given {
                self.reload(slot as Register, kind);
            }
        }
        if self.start.is_some() {
            self.wake();
        }
        self.bytes.extend(body);
        self.add_at(room, frame_bytes);
        self.wasm().end();

        let registers = self.locals.iter().map(|&(_, kind)| emit::value_type(kind));
        let locals = SCRATCH_LOCALS.into_iter().chain(registers);
        let name = format!("{}.{}", method.method.owner.name, method.method.name);
        Some(module::of_function(&name, locals, &self.bytes))
    }

    fn op(&mut self, op: Op) {
        match op {
            Op::Load { to, constant } => {
                let value = &self.here.position.code.constants[constant as usize];
                self.constant(value);
                self.set(to, value.kind());
            }
            Op::LoadInt { to, number } => {
                self.constant(&Value::Int(number));
                self.set(to, Kind::Int);
            }
            Op::Move { kind, to, from } => {
                self.get(from, kind);
                self.set(to, kind);
            }

            Op::Unary { op, kind, to, from } => self.unary(op, kind, to, from),
            Op::Binary {
                op,
                kind,
                to,
                left,
                right,
            } => self.binary(op, kind, to, left, right),
            Op::BinaryInt {
                op,
                to,
                left,
                right,
            } => self.binary_int(op, to, left, right),
            Op::Convert {
                to,
                from,
                from_kind,
                primitive,
            } => self.convert(to, from, from_kind, primitive),
            Op::Sum { to, left, right } => self.watched_sum(Kind::Int, to, left, right),
            Op::LongSum { to, left, right } => self.watched_sum(Kind::Long, to, left, right),
            Op::NarrowSum { to, from } => self.watched_narrowing(to, from),
            Op::Concat { to, .. } => {
                self.result_of(runtime::concat, Kind::Ref);
                self.set(to, Kind::Ref);
            }

            Op::Jump { address } => self.jump(self.label_of(address)),
            Op::Branch {
                op,
                kind,
                left,
                right,
                when,
                address,
            } => {
                self.get(left, kind);
                self.get(right, kind);
                self.compare(op, kind);
                self.branch(when, address);
            }
            Op::BranchInt {
                op,
                left,
                right,
                when,
                address,
            } => {
                self.get(left, Kind::Int).i32_const(right);
                self.compare(op, Kind::Int);
                self.branch(when, address);
            }
            Op::BranchNull {
                value,
                when,
                address,
            } => {
                self.get(value, Kind::Ref);
                self.branch(!when, address);
            }

            Op::GetField {
                kind,
                to,
                object,
                slot,
            } => self.get_field(kind, to, object, slot),
            Op::SetField {
                kind,
                object,
                slot,
                from,
            } => self.set_field(kind, object, slot, from),
            Op::GetStatic { to, field } => self.get_static(to, field),
            Op::SetStatic { field, from } => self.set_static(field, from),
            Op::GetElement {
                element,
                to,
                array,
                index,
            } => self.get_element(element, to, array, index),
            Op::SetElement {
                element,
                array,
                index,
                from,
            } => self.set_element(element, array, index, from),
            Op::Length { to, array } => {
                self.check_not_null(array);
                self.length(array);
                self.set(to, Kind::Int);
            }

            Op::New { to, class } => self.new_object(to, class),
            Op::NewArray { to, class, lengths } => self.new_array(to, class, lengths),
            Op::NewLambda {
                to,
                layout,
                captured,
            } => self.new_lambda(to, layout, captured),
            Op::Cast { value, class } => self.cast(value, class),
            Op::InstanceOf { to, from, class } => self.instance_of(to, from, class),

            Op::Call {
                to,
                site,
                arguments,
            } => self.call(to, site, arguments),
            Op::Return { kind, from } => self.leave(Some((from, kind))),
            Op::ReturnVoid => self.leave(None),
            Op::Throw { .. } => self.fail(),
            Op::Pause { .. } => unreachable!("code that pauses is interpreted"),
        }
    }
}
