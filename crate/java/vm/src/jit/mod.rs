//! Compiles the methods that run most to wasm, while the program runs.
//!
//! A method starts in the interpreter, which counts its calls and its loops' turns. When it is hot,
//! it becomes a wasm module of one function, which shares the engine's memory and its table of
//! functions. A loop that is hot before its method returns gets a second function, which takes over
//! at that loop.
//!
//! ```text
//!   (env, frame, method) -> the result's bits        the type of every function here
//! ```
//!
//! The arguments are in the first slots of the [frame](crate::heap::Frames). Each method has such a
//! function as its *entry*: either its generated code, or Rust that runs it in another way. So a
//! caller need not know which. An exception stays in the [`Jit`], and callers test a flag.
//!
//! Generated code only does the common case of each op. For the rest it calls the `runtime`, which
//! uses the interpreter's own functions. So the two give the same results and the same messages.
//! Nothing is ever assumed that could become false, so code is never thrown away.

mod questions;
mod runtime;
mod translate;

use std::cell::{Cell, RefCell};

pub use self::questions::Answers;
use self::questions::Questions;
use self::translate::MAX_FRAME_BYTES;
use crate::bytecode::{Address, Code};
use crate::heap::{Entry, Values};
use crate::machine::{Abrupt, Env, LinkedMethod, Outcome, Value, Vm};

/// Each change between interpreted and generated code takes some of the browser's stack. Past this
/// depth everything is interpreted, so that deep recursion has the interpreter's limit.
const MAX_COMPILED_ENTRIES: u32 = 32;
/// A loop that takes over is compiled for one use, so it must be this many times hotter.
const LOOP_FACTOR: u32 = 4;

/// How a host lets the VM run generated code. Only a host that is itself wasm can do that.
#[derive(Debug, Clone, Copy)]
pub struct Compiler {
    /// Instantiates a module that imports `engine.memory` and `engine.functions`. Adds its export
    /// `run` to that table, and returns the position. `None` if the browser refuses.
    pub load: fn(&[u8]) -> Option<usize>,
    /// How many calls and turns of loops make a method hot.
    pub threshold: u32,
}

impl Compiler {
    /// Interpreting that many costs about as much as compiling a method.
    pub const THRESHOLD: u32 = 1500;

    pub fn with_usual_threshold(self) -> Self {
        Self {
            threshold: Self::THRESHOLD,
            ..self
        }
    }
}

pub struct Jit {
    compiler: Option<Compiler>,
    pub questions: Questions,
    /// What is passing through generated code.
    abrupt: Cell<Option<Abrupt>>,
    is_unwinding: Cell<bool>,
}

/// How far one method is on its way to being compiled.
pub struct Tier {
    /// The position of its entry in the table of functions.
    entry: Cell<usize>,
    heat: Cell<u32>,
    /// The outer `None` means not tried yet, and the inner one that it cannot be compiled.
    whole: Cell<Option<Option<usize>>>,
    from_loops: RefCell<Vec<(Address, Option<usize>)>>,
}

impl Tier {
    pub fn new(is_native: bool) -> Self {
        let entry: runtime::EntryInRust = if is_native {
            runtime::call_native
        } else {
            runtime::interpret
        };
        Self {
            entry: Cell::new(entry as usize),
            heat: Cell::new(0),
            whole: Cell::new(None),
            from_loops: RefCell::default(),
        }
    }

    /// Counts one call or turn, and returns how many there were before it.
    #[inline(always)]
    fn warm(&self) -> u32 {
        self.heat.replace(self.heat.get().saturating_add(1))
    }
}

impl Jit {
    pub fn new(compiler: Option<Compiler>) -> Self {
        Self {
            compiler,
            questions: Questions::new(),
            abrupt: Cell::new(None),
            is_unwinding: Cell::new(false),
        }
    }

    fn raise(&self, abrupt: Abrupt) {
        self.abrupt.set(Some(abrupt));
        self.is_unwinding.set(true);
    }

    #[inline(always)]
    fn take_abrupt(&self) -> Option<Abrupt> {
        self.is_unwinding.take().then(|| self.abrupt.take())?
    }
}

impl Vm {
    /// Counts a call. Returns the method's generated code, if the call should use that.
    #[inline(always)]
    pub(crate) fn entry_of(
        &'static self,
        method: &'static LinkedMethod,
        code: &'static Code,
    ) -> Option<Entry> {
        let tier = &method.tier;
        let index = match tier.whole.get() {
            Some(tried) => tried?,
            None if tier.warm() < self.jit.compiler?.threshold => return None,
            None => {
                let index = self.compile_to_wasm(method, code, None);
                tier.whole.set(Some(index));
                tier.entry.set(index?);
                index?
            }
        };
        self.has_room().then(|| entry(index, method))
    }

    /// Counts a loop's turn. Returns generated code that goes on from its start, if that should.
    #[inline(always)]
    pub(crate) fn entry_at_loop(
        &'static self,
        method: &'static LinkedMethod,
        code: &'static Code,
        start: Address,
    ) -> Option<Entry> {
        let is_hot = method.tier.warm() / LOOP_FACTOR >= self.jit.compiler?.threshold;
        (is_hot && self.has_room()).then(|| self.compiled_loop(method, code, start))?
    }

    #[cold]
    fn compiled_loop(
        &'static self,
        method: &'static LinkedMethod,
        code: &'static Code,
        start: Address,
    ) -> Option<Entry> {
        let mut loops = method.tier.from_loops.borrow_mut();
        let known = loops.iter().find(|(other, _)| *other == start).copied();
        let (_, index) = known.unwrap_or_else(|| {
            *loops.push_mut((start, self.compile_to_wasm(method, code, Some(start))))
        });
        Some(entry(index?, method))
    }

    #[cold]
    fn compile_to_wasm(
        &'static self,
        method: &'static LinkedMethod,
        code: &'static Code,
        start: Option<Address>,
    ) -> Option<usize> {
        let compiler = self.jit.compiler?;
        let module = translate::module(self, method, code, start, compiler.threshold)?;
        (compiler.load)(&module)
    }

    #[inline(always)]
    fn has_room(&self) -> bool {
        self.entries.get() < MAX_COMPILED_ENTRIES && self.heap.frames.room.get() >= MAX_FRAME_BYTES
    }
}

fn entry(index: usize, method: &LinkedMethod) -> Entry {
    Entry {
        index,
        returns: method.result_kind(),
    }
}

impl Env<'_> {
    /// `registers` are the arguments, or all of them for code that takes over at a loop.
    #[inline(always)]
    pub(crate) fn run_compiled(
        &mut self,
        entry: Entry,
        method: &'static LinkedMethod,
        registers: impl Values,
    ) -> Outcome<Value> {
        let vm = self.vm;
        vm.entries.update(|entries| entries + 1);
        let result = vm.heap.frames.call(entry, self, method, registers);
        vm.entries.update(|entries| entries - 1);
        vm.jit.take_abrupt().map_or(Ok(result), Err)
    }
}
