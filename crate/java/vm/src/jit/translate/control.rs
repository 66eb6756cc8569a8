//! Jumps, as wasm's nested blocks.
//!
//! A jump in wasm can only go to the end of a `block` or the start of a `loop` that is around it.
//! The ops from a backward jump's target to that jump become a `loop`. At the start of each loop,
//! and of the method, a `block` opens for every op in it that is jumped to from above.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use wasm_encoder::BlockType;

use super::Translator;
use super::emit::{HAS_STARTED, offset};
use crate::bytecode::{Address, Code, Op, Register};
use crate::jit::runtime::{self, Helper};
use crate::value::Kind;

/// Those with a number belong to the method that is inlined so deep.
#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Forward(usize, Address),
    Loop(usize, Address),
    Return(usize),
    /// Takes the site of an op that has failed, and that no handler in this function covers.
    Uncaught,
    /// Takes the function's result.
    Exit,
    /// Where a function that took over at a loop [takes a rest](super::takeover).
    Rest,
    /// The end of one op's code.
    Done,
    /// Where one op goes if its short way does not apply.
    LongWay,
    Unnamed,
}

/// The jumps of one method.
struct Jumps {
    /// The last op of each loop, by its first.
    loops: BTreeMap<usize, usize>,
    forward_targets: BTreeSet<usize>,
}

impl Jumps {
    fn of(code: &Code) -> Self {
        let handlers = code.handlers.iter();
        let mut jumps = Self {
            loops: BTreeMap::new(),
            forward_targets: handlers.map(|handler| handler.address as usize).collect(),
        };
        for (at, op) in code.ops.iter().enumerate() {
            match op.address().map(|address| address as usize) {
                Some(target) if target <= at => _ = jumps.loops.insert(target, at),
                Some(target) => _ = jumps.forward_targets.insert(target),
                None => {}
            }
        }
        jumps
    }

    /// Cuts ops into single ones and whole loops. If they are a loop, that one is not counted.
    fn parts(&self, ops: Range<usize>, is_loop: bool) -> Vec<Part> {
        let mut parts = Vec::new();
        let mut at = ops.start;
        while at < ops.end {
            let is_own_start = is_loop && at == ops.start;
            let last = self.loops.get(&at).filter(|_| !is_own_start);
            let end = last.unwrap_or(&at) + 1;
            parts.push(Part {
                ops: at..end,
                is_loop: last.is_some(),
                is_target: !is_own_start && self.forward_targets.contains(&at),
            });
            at = end;
        }
        parts
    }
}

struct Part {
    ops: Range<usize>,
    is_loop: bool,
    is_target: bool,
}

impl Translator {
    /// Translates every op of the method at the cursor.
    pub(super) fn method(&mut self) {
        let code = self.here.position.code;
        self.sequence(&Jumps::of(code), 0..code.ops.len(), false);
    }

    fn sequence(&mut self, jumps: &Jumps, ops: Range<usize>, is_loop: bool) {
        let depth = self.here.depth;
        let start = self
            .start
            .filter(|_| depth == 0)
            .map(|start| start as usize);
        let mut parts = jumps.parts(ops.clone(), is_loop);
        // A function that takes over goes down to its loop through each loop around that one.
        let has_start =
            |part: &&mut Part| part.is_loop && start.is_some_and(|it| part.ops.contains(&it));
        let way_in = parts.iter_mut().find(has_start).map(|part| {
            part.is_target = true;
            Label::Forward(depth, part.ops.start as Address)
        });

        for part in parts.iter().rev().filter(|part| part.is_target) {
            self.wasm().block(BlockType::Empty);
            self.labels
                .push(Label::Forward(depth, part.ops.start as Address));
        }
        if let Some(label) = way_in {
            self.wasm().local_get(HAS_STARTED).i32_eqz();
            self.jump_if(label);
        } else if is_loop && start == Some(ops.start) {
            self.wasm().i32_const(1).local_set(HAS_STARTED);
        }
        for part in parts {
            self.move_to(part.ops.start);
            if part.is_target {
                self.close();
                self.receive_exception();
            }
            if part.is_loop {
                self.wasm().loop_(BlockType::Empty);
                self.labels
                    .push(Label::Loop(depth, part.ops.start as Address));
                // A halt names the line of the jump, as in the interpreter.
                self.move_to(part.ops.end - 1);
                self.count_step(runtime::loop_checkpoint, start == Some(part.ops.start));
                self.sequence(jumps, part.ops, true);
                self.close();
            } else {
                self.op(self.here.position.op());
            }
        }
    }

    fn move_to(&mut self, at: usize) {
        self.here.position.at = at;
        self.site = None;
    }

    /// At the start of a handler, takes the exception from the frame.
    fn receive_exception(&mut self) {
        let position = self.here.position;
        let mut handlers = position.code.handlers.iter();
        if let Some(handler) = handlers.find(|it| it.address as usize == position.at) {
            self.reload(handler.to, Kind::Ref);
        }
    }

    pub(super) fn block(&mut self, label: Label, ty: BlockType, inside: impl FnOnce(&mut Self)) {
        self.wasm().block(ty);
        self.labels.push(label);
        inside(self);
        self.close();
    }

    /// Pops a condition.
    pub(super) fn when(&mut self, then: impl FnOnce(&mut Self)) {
        self.wasm().if_(BlockType::Empty);
        self.labels.push(Label::Unnamed);
        then(self);
        self.close();
    }

    /// `short` may jump to [`Label::LongWay`], and either may jump to [`Label::Done`].
    pub(super) fn either(&mut self, short: impl FnOnce(&mut Self), long: impl FnOnce(&mut Self)) {
        self.block(Label::Done, BlockType::Empty, |this| {
            this.block(Label::LongWay, BlockType::Empty, |this| {
                short(this);
                this.jump(Label::Done);
            });
            long(this);
        });
    }

    fn close(&mut self) {
        self.wasm().end();
        self.labels.pop();
    }

    fn distance(&self, label: Label) -> u32 {
        let found = self.labels.iter().rev().position(|&open| open == label);
        found.expect("a jump stays inside the blocks around it") as u32
    }

    pub(super) fn jump(&mut self, label: Label) {
        let distance = self.distance(label);
        self.wasm().br(distance);
    }

    /// Pops a condition.
    pub(super) fn jump_if(&mut self, label: Label) {
        let distance = self.distance(label);
        self.wasm().br_if(distance);
    }

    pub(super) fn label_of(&self, address: Address) -> Label {
        if address as usize <= self.here.position.at {
            Label::Loop(self.here.depth, address)
        } else {
            Label::Forward(self.here.depth, address)
        }
    }

    /// Pops a condition, and jumps if it is `when`.
    pub(super) fn branch(&mut self, when: bool, address: Address) {
        if !when {
            self.wasm().i32_eqz();
        }
        self.jump_if(self.label_of(address));
    }

    /// A return.
    pub(super) fn leave(&mut self, result: Option<(Register, Kind)>) {
        match (self.here.caller, result) {
            (None, None) => _ = self.wasm().i64_const(0),
            (None, Some((from, kind))) => {
                self.get(from, kind);
                self.pack(kind);
            }
            (Some(_), None) => {}
            (Some(caller), Some((from, kind))) => {
                let Op::Call { to, .. } = caller.position.op() else {
                    unreachable!("a method is inlined at a call")
                };
                self.get(from, kind);
                self.set_slot(caller.base + usize::from(to), kind);
            }
        }
        self.jump(
            self.here
                .caller
                .map_or(Label::Exit, |_| Label::Return(self.here.depth)),
        );
    }

    /// Ends the op abruptly. The runtime finds out why, and which handler comes next.
    pub(super) fn fail(&mut self) {
        let site = self.site();
        let mut handlers = Vec::new();
        for (depth, outer) in (0..=self.here.depth).rev().zip(site.outward()) {
            let addresses = outer.position.handlers().map(|handler| handler.address);
            handlers.extend(addresses.map(|address| Label::Forward(depth, address)));
        }
        if handlers.is_empty() {
            self.address_of(site);
            return self.jump(Label::Uncaught);
        }
        self.block(Label::Unnamed, BlockType::Empty, |this| {
            let distances: Vec<_> = handlers.iter().map(|&it| this.distance(it)).collect();
            this.call_helper(runtime::unwind);
            this.wasm().i32_wrap_i64().br_table(distances, 0);
        });
        self.wasm().i64_const(0);
        self.jump(Label::Exit);
    }

    pub(super) fn check_not_unwinding(&mut self) {
        let flag = runtime::address(&self.vm.jit.is_unwinding);
        self.wasm().i32_const(0).i32_load8_u(offset(flag));
        self.when(Self::fail);
    }

    pub(super) fn check_not_null(&mut self, register: Register) {
        let is_this = register == 0 && !self.here.position.code.method.is_static;
        if !is_this {
            self.get(register, Kind::Ref).i32_eqz();
            self.when(Self::fail);
        }
    }

    /// The step of the function's own call, without which a recursion could not be stopped.
    pub(super) fn count_call(&mut self) {
        // The last op of a method is outside all of its handlers, which are not open yet.
        self.move_to(self.here.position.code.ops.len() - 1);
        self.count_step(runtime::checkpoint, false);
    }

    fn count_step(&mut self, checkpoint: Helper, may_rest: bool) {
        let countdown = runtime::address(&self.vm.meter.countdown);
        self.add_at(countdown, -1);
        self.load_at(countdown);
        self.wasm().i32_const(0).i32_lt_s();
        self.when(|this| {
            this.run_helper(checkpoint);
            if may_rest {
                this.jump(Label::Rest);
            }
        });
    }
}
