//! Calls. A short method that the interpreter saw being called is inlined.

use std::mem::offset_of;

use wasm_encoder::BlockType;

use super::control::Label;
use super::emit::{ENV, FRAME, SCRATCH, offset};
use super::intrinsics::{self, Intrinsic};
use super::{Cursor, Translator};
use crate::bytecode::{CallSite, Code, Position, Register, Window};
use crate::heap::Slot;
use crate::jit::Tier;
use crate::machine::{LinkedMethod, NativeBody, Target};

const ENTRY: usize = offset_of!(LinkedMethod, tier) + offset_of!(Tier, entry);

/// The most ops of a method that is inlined at any call that has run, and at a frequent one.
const TINY_OPS: usize = 10;
const SHORT_OPS: usize = 50;
/// A call is frequent if it has run this share of the threshold.
const FREQUENT_SHARE: u32 = 8;
/// The browser's time to optimize a function grows faster than its length.
const MAX_INLINED_OPS: usize = 400;
const MAX_DEPTH: usize = 8;

/// What can stand in the place of a call.
#[derive(Clone, Copy)]
enum Expansion {
    Inlined(&'static Code),
    Intrinsic(Intrinsic),
}

impl Translator {
    pub(super) fn call(&mut self, to: Register, site: &'static CallSite, arguments: Window) {
        let called = site.method;
        if called.is_static {
            self.initialize(called.owner);
        } else {
            self.check_not_null(arguments.first);
        }
        let likely = site.last_target.get();
        let method = if site.is_virtual {
            likely.map(|it| it.method)
        } else {
            Some(called)
        };
        let plain_call = |this: &mut Self| this.call_entry(to, site, arguments);
        match (method.and_then(|it| self.expansion(site, it)), likely) {
            (None, _) => plain_call(self),
            (Some(Expansion::Inlined(code)), None) => self.inline(code, arguments),
            (Some(expansion), _) => self.either(
                |this| this.expand(expansion, likely, to, arguments),
                plain_call,
            ),
        }
    }

    fn expansion(&mut self, site: &CallSite, method: &'static LinkedMethod) -> Option<Expansion> {
        if let Some(NativeBody::Jdk(_)) = method.native {
            return intrinsics::find(method.method).map(Expansion::Intrinsic);
        }
        let code = method.code.get().filter(|code| !code.pauses)?;
        let is_frequent = site.calls.get() >= self.threshold / FREQUENT_SHARE;
        let has_room = self.inlined_ops + code.ops.len() <= MAX_INLINED_OPS;
        let longest = if is_frequent && has_room {
            SHORT_OPS
        } else {
            TINY_OPS
        };
        let is_wanted = site.calls.get() > 0
            && code.ops.len() <= longest
            && self.here.depth < MAX_DEPTH
            && self.inlined_ops < 2 * MAX_INLINED_OPS
            && !self
                .site()
                .outward()
                .any(|it| std::ptr::eq(it.position.code, code));
        is_wanted.then_some(Expansion::Inlined(code))
    }

    /// Goes the long way if the receiver is not of the likely class.
    fn expand(
        &mut self,
        expansion: Expansion,
        likely: Option<Target>,
        to: Register,
        arguments: Window,
    ) {
        if let Some(Target { receiver, .. }) = likely {
            self.layout_of(arguments.first);
            self.address_of(receiver).i32_ne();
            self.jump_if(Label::LongWay);
        }
        match expansion {
            Expansion::Inlined(code) => self.inline(code, arguments),
            Expansion::Intrinsic(intrinsic) => intrinsic(self, to, arguments.first),
        }
    }

    fn inline(&mut self, code: &'static Code, arguments: Window) {
        let (outer, site) = (self.here, self.site());
        self.here = Cursor {
            position: Position { code, at: 0 },
            base: self.slot(arguments.first),
            caller: Some(site),
            depth: outer.depth + 1,
        };
        self.extent = self.extent.max(self.here.base + code.registers);
        self.inlined_ops += code.ops.len();
        self.block(
            Label::Return(self.here.depth),
            BlockType::Empty,
            Self::method,
        );
        (self.here, self.site) = (outer, Some(site));
    }

    /// Calls whatever function is the method's entry at that time.
    fn call_entry(&mut self, to: Register, site: &'static CallSite, arguments: Window) {
        let called = site.method;
        if site.is_virtual {
            self.ask(arguments.first, self.vm.jit.questions.about(called));
        } else {
            self.address_of(called).local_set(SCRATCH);
        }
        for (register, &kind) in (arguments.first..).zip(&called.parameters) {
            self.pass(register, kind);
        }
        let frame = self.slot(arguments.first) * size_of::<Slot>();
        self.wasm()
            .local_get(ENV)
            .local_get(FRAME)
            .i32_const(frame as i32)
            .i32_add()
            .local_get(SCRATCH)
            .local_get(SCRATCH)
            .i32_load(offset(ENTRY))
            .call_indirect(0, 0);
        // The register keeps its value if the call throws, since a handler may read it.
        self.check_not_unwinding();
        match called.returns {
            Some(kind) => {
                self.unpack(kind);
                self.set(to, kind);
            }
            None => _ = self.wasm().drop(),
        }
    }
}
