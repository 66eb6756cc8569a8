//! The state of one run, and everything that operates on it.

pub(crate) mod arithmetic;
mod arrays;
mod console;
mod creation;
mod env;
mod exceptions;
mod fields;
mod halt;
mod host;
mod interpreter;
mod isolation;
mod launch;
mod limits;
mod link;
mod native;
mod null_pointer;
mod overflow;
mod pause;
mod slots;
mod stack;
mod statics;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use java_compiler::leak;
use java_compiler::model::{Class, Method, World};

pub use self::console::{Console, Stream};
use self::creation::CommonLayouts;
pub use self::env::Env;
pub use self::exceptions::{Abrupt, Caught, Exception, Outcome, StackFrame};
use self::halt::MAX_HEAP_BYTES;
pub use self::halt::{Halt, Limit};
pub use self::host::{Host, SumFinder, Sums, Wrapped, WrappedSum};
pub use self::launch::Ending;
use self::limits::Meter;
pub use self::limits::{Budget, TimeLimits};
use self::link::Links;
pub use self::link::{LinkedClass, LinkedMethod, NativeBody, StaticField, Target};
pub use self::native::{Arguments, FromValue, IntoValue, Native, NativeFn, Returned};
pub use self::pause::{Pause, PauseKind, Thrown};
use self::slots::Slots;
use self::stack::Stack;
pub use self::statics::Statics;
use crate::heap::Heap;
pub use crate::heap::{Array, Object, Ref};
use crate::jit::{Compiler, Jit};
pub use crate::value::Value;

#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    pub budget: Option<Budget>,
    pub time_limits: TimeLimits,
    /// Without one, every method is interpreted.
    pub compiler: Option<Compiler>,
    /// The sums whose overflows are reported to the [`Host`].
    pub watched_sums: Option<SumFinder>,
    /// Whether the [`Host`] is told of each [`Pause`] in the user's code.
    pub pauses: bool,
    /// Whether [`Vm::swap_statics`] will be called, which makes generated code a little slower.
    pub swaps_statics: bool,
}

/// One run of one program.
pub struct Vm {
    pub world: &'static World,
    pub(crate) heap: &'static Heap,
    layouts: CommonLayouts,
    pub(crate) jit: Jit,
    links: Links,
    slots: Slots,
    pub(crate) watched_sums: Option<SumFinder>,
    pub(crate) pauses: bool,
    swaps_statics: bool,
    console: Box<dyn Console>,
    printed: Cell<usize>,
    pub(crate) meter: Meter,
    max_heap_bytes: usize,
    is_isolated: Cell<bool>,
    /// How many times Rust has called Java and is still waiting for it.
    pub(crate) entries: Cell<u32>,
    spare_stacks: RefCell<Vec<Stack>>,
    interned: RefCell<HashMap<Box<[u16]>, Ref>>,
    last_identity_hash: Cell<u32>,
    /// The bytes that earlier runs on this thread still hold.
    earlier_bytes: usize,
    pub(crate) has_read_other_charset: Cell<bool>,
}

impl Vm {
    pub fn new(
        world: &'static World,
        console: Box<dyn Console>,
        options: Options,
    ) -> &'static Self {
        let Options {
            budget,
            time_limits,
            compiler,
            watched_sums,
            pauses,
            swaps_statics,
        } = options;
        let heap = Heap::of_this_thread();
        heap.collect();
        let jit = Jit::new(compiler);
        leak(Self {
            world,
            heap,
            layouts: CommonLayouts::new(world, &jit),
            jit,
            meter: Meter::new(budget, time_limits, console.stopwatch_millis()),
            max_heap_bytes: budget.map_or(MAX_HEAP_BYTES, |budget| budget.heap_bytes),
            console,
            printed: Cell::new(0),
            is_isolated: Cell::new(false),
            entries: Cell::new(0),
            spare_stacks: RefCell::default(),
            interned: RefCell::default(),
            last_identity_hash: Cell::new(0x2545_f491),
            earlier_bytes: heap.bytes(),
            has_read_other_charset: Cell::new(false),
            links: Links::default(),
            slots: Slots::default(),
            watched_sums,
            pauses,
            swaps_statics,
        })
    }

    /// A library class, such as `java.util.Map$Entry`. The lookup is too slow for a loop.
    pub fn class(&self, name: &str) -> &'static Class {
        self.world.class(name)
    }

    pub fn method(&self, class: &str, name: &str, parameters: usize) -> &'static Method {
        self.world.method(class, name, parameters)
    }

    /// Whether the program has decoded more than ASCII in a Chinese charset.
    pub fn has_read_other_charset(&self) -> bool {
        self.has_read_other_charset.get()
    }
}
