//! The registers of generated code, and the call into it.
//!
//! Generated code keeps its registers in wasm's locals, which the collector cannot see. So it also
//! writes every reference to a slot here. Arguments are passed in the same slots.
//!
//! A new frame is not cleared. What it finds in its slots is safe, since each collection keeps the
//! objects below the top and clears the slots above it. But one old node can keep a whole queue
//! alive, so a long loop [releases](Frames::release) the slots that it will not read.

use std::borrow::Borrow;
use std::cell::Cell;
use std::mem::offset_of;

use crate::value::{Kind, Value};

/// One register.
#[derive(Default)]
#[repr(C)]
pub struct Slot {
    number: Cell<u64>,
    reference: Cell<usize>,
}

impl Slot {
    pub const NUMBER: usize = offset_of!(Self, number);
    pub const REFERENCE: usize = offset_of!(Self, reference);

    #[inline(always)]
    pub fn get(&self, kind: Kind) -> Value {
        let bits = match kind {
            Kind::Ref => self.reference.get() as u64,
            _ => self.number.get(),
        };
        // SAFETY: no slot has an object that has been freed.
        unsafe { Value::from_bits(kind, bits) }
    }

    #[inline(always)]
    pub fn set(&self, value: &Value) {
        match *value {
            Value::Null => self.reference.set(0),
            Value::Ref(ref object) => self.reference.set(object.address()),
            Value::Int(number) => self.number.set(number as u64),
            _ => self.set_wide(value),
        }
    }

    /// A jump by a table of every kind is slow, so the rare kinds are kept apart.
    #[inline(never)]
    fn set_wide(&self, value: &Value) {
        self.number.set(value.bits(value.kind()));
    }
}

/// What a new frame starts with. If the values are owned, the frame becomes their only holder.
pub trait Values: ExactSizeIterator<Item: Borrow<Value>> {}

impl<T: ExactSizeIterator<Item: Borrow<Value>>> Values for T {}

/// A function that the host has loaded, by its position in wasm's table of functions.
#[derive(Clone, Copy)]
pub struct Entry {
    pub index: usize,
    pub returns: Kind,
}

pub struct Frames {
    slots: Box<[Slot]>,
    /// The slots below this are in use. It is kept up to date only while Rust runs.
    top: Cell<usize>,
    /// Where the top was at the last collection.
    collected_top: Cell<usize>,
    /// The bytes of stack that generated code may still use, here or on the browser's own stack.
    pub room: Cell<i32>,
    /// Set by generated code that has returned only to be called again on the same frame.
    pub is_resting: Cell<bool>,
}

impl Frames {
    /// Browsers give a worker 512 KiB of stack or more.
    const BYTES: usize = 160 << 10;
    /// The interpreter passes arguments to natives here too, and those calls do not nest deep.
    const SLOTS_FOR_NATIVES: usize = 2048;

    pub(super) fn new() -> Self {
        let count = Self::BYTES / size_of::<Slot>() + Self::SLOTS_FOR_NATIVES;
        Self {
            slots: (0..count).map(|_| Slot::default()).collect(),
            top: Cell::new(0),
            collected_top: Cell::new(0),
            room: Cell::new(Self::BYTES as i32),
            is_resting: Cell::new(false),
        }
    }

    /// The first `count` slots of a frame whose code has called Rust. Its later slots are dead.
    #[inline(always)]
    pub fn pause(&self, frame: usize, count: usize) -> &[Slot] {
        let first = (frame - self.slots.as_ptr().addr()) / size_of::<Slot>();
        self.top.set(first + count);
        &self.slots[first..first + count]
    }

    /// Clears these slots of a paused frame, and what the last collection kept above the top.
    pub fn release(&self, frame: &[Slot], unused: &[usize]) {
        let above = self.slots.get(self.top.get()..self.collected_top.get());
        let unused = unused.iter().map(|&nth| &frame[nth]);
        for slot in unused.chain(above.unwrap_or_default()) {
            slot.reference.set(0);
        }
    }

    /// Gives `work` a new frame that holds these values.
    #[inline(always)]
    pub fn with_frame<'a, T>(
        &'a self,
        values: impl Values,
        work: impl FnOnce(&'a [Slot]) -> T,
    ) -> T {
        let first = self.top.replace(self.top.get() + values.len());
        let frame = &self.slots[first..][..values.len()];
        for (slot, value) in frame.iter().zip(values) {
            slot.set(value.borrow());
        }
        let result = work(frame);
        self.top.set(first);
        result
    }

    /// Runs generated code on a new frame. It hands `env` and `method` on to Rust.
    #[inline(always)]
    pub fn call<E, M>(
        &self,
        entry: Entry,
        env: &mut E,
        method: &M,
        registers: impl Values,
    ) -> Value {
        // SAFETY: on wasm a pointer to a function is its position in the table, and the call checks
        // its type. For the result, rule 3.
        unsafe {
            let run: extern "C" fn(&mut E, *const Slot, &M) -> u64 =
                std::mem::transmute(entry.index);
            let bits = self.with_frame(registers, |frame| {
                loop {
                    let bits = run(env, frame.as_ptr(), method);
                    if !self.is_resting.get() {
                        break bits;
                    }
                }
            });
            Value::from_bits(entry.returns, bits)
        }
    }

    pub(super) fn roots(&self) -> impl Iterator<Item = usize> {
        self.collected_top.set(self.top.get());
        let (used, dead) = self.slots.split_at(self.top.get());
        dead.iter().for_each(|slot| slot.reference.set(0));
        used.iter().map(|slot| slot.reference.get())
    }
}
