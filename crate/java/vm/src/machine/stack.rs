//! Calls, returns and unwinding. A call from one interpreted method to another pushes a frame of our
//! own, and none on Rust's stack.

use std::ops::ControlFlow;

use java_compiler::model::Method;

use super::interpreter::{Exit, Frame};
use super::{
    Abrupt, Arguments, Caught, Env, LinkedMethod, NativeBody, Outcome, Returned, Thrown, Value, Vm,
};
use crate::bytecode::Code;

/// About where the JVM's default stack ends.
const MAX_FRAMES: usize = 20_000;
/// Natives and static initializers re-enter the interpreter, which uses the browser's small stack.
const MAX_ENTRIES: u32 = 100;
const CALLS_PER_BATCH: u32 = 10_000;

#[derive(Default)]
pub struct Stack {
    registers: Vec<Value>,
    callers: Vec<Frame>,
}

pub enum Started {
    /// It was a native, or generated code.
    Finished(Value),
    ToInterpret(&'static Code),
}

impl Env<'_> {
    /// Calls a method without looking for an override. The arguments start with `this`, unless it
    /// is static.
    pub fn call(&mut self, method: &'static Method, arguments: &[Value]) -> Outcome<Value> {
        self.call_linked(self.vm.linked_method(method), arguments)
    }

    pub(crate) fn call_linked(
        &mut self,
        method: &'static LinkedMethod,
        arguments: &[Value],
    ) -> Outcome<Value> {
        if method.is_static {
            self.initialize_linked(method.owner)?;
        }
        if self.vm.entries.get() >= MAX_ENTRIES {
            return Err(self.vm.stack_overflow());
        }
        self.run(method, arguments)
    }

    /// The method's class has been initialized.
    #[inline(always)]
    pub(crate) fn run(
        &mut self,
        method: &'static LinkedMethod,
        arguments: &[Value],
    ) -> Outcome<Value> {
        match self.start(method, arguments)? {
            Started::Finished(result) => Ok(result),
            Started::ToInterpret(code) => self.interpret(method, code, arguments),
        }
    }

    #[inline(always)]
    pub(super) fn start(
        &mut self,
        method: &'static LinkedMethod,
        arguments: &[Value],
    ) -> Outcome<Started> {
        debug_assert!(
            arguments
                .iter()
                .map(Value::kind)
                .eq(method.parameters.iter().copied())
        );
        if let Some(native) = method.native {
            let frames = &self.vm.heap.frames;
            let run = |slots| self.run_native(native, Arguments(slots));
            let returned = frames.with_frame(arguments.iter(), run)?;
            return Ok(Started::Finished(returned.value(method.result_kind())));
        }
        let code = self.vm.code_of(method)?;
        Ok(match self.vm.entry_of(method, code) {
            Some(entry) => Started::Finished(self.run_compiled(entry, method, arguments.iter())?),
            None => Started::ToInterpret(code),
        })
    }

    #[inline(always)]
    pub(crate) fn run_native(
        &mut self,
        native: NativeBody,
        arguments: Arguments,
    ) -> Outcome<Returned> {
        match native {
            NativeBody::Jdk(run) => run(self, arguments),
            NativeBody::Host(index) => self.host.call_native(index, arguments),
        }
    }

    #[inline(never)]
    fn interpret(
        &mut self,
        method: &'static LinkedMethod,
        code: &'static Code,
        arguments: &[Value],
    ) -> Outcome<Value> {
        let vm = self.vm;
        let mut stack = vm.spare_stacks.borrow_mut().pop().unwrap_or_default();
        stack.registers.extend_from_slice(arguments);
        vm.entries.update(|entries| entries + 1);
        let outcome = stack.run(self, method, code);
        vm.entries.update(|entries| entries - 1);
        stack.registers.clear();
        vm.spare_stacks.borrow_mut().push(stack);
        outcome
    }
}

impl Stack {
    fn run(
        &mut self,
        env: &mut Env,
        method: &'static LinkedMethod,
        code: &'static Code,
    ) -> Outcome<Value> {
        let mut frame = self.open(method, code, 0, 0);
        loop {
            match self.run_batch(env, frame)? {
                ControlFlow::Continue(reached) => frame = reached,
                ControlFlow::Break(value) => return Ok(value),
            }
        }
    }

    /// A browser optimizes wasm while it runs, but a call that has already started stays in the
    /// slow code. So this returns now and then, or else a whole map task would be one such call.
    #[inline(never)]
    fn run_batch(&mut self, env: &mut Env, mut frame: Frame) -> Outcome<ControlFlow<Value, Frame>> {
        for _ in 0..CALLS_PER_BATCH {
            frame = match frame.run(env, &mut self.registers[frame.base..]) {
                Ok(Exit::Call { .. }) if self.callers.len() == MAX_FRAMES => {
                    self.unwind(env, frame, env.vm.stack_overflow())?
                }
                Ok(Exit::Call {
                    method,
                    code,
                    to,
                    base,
                }) => {
                    self.callers.push(frame);
                    let [base, result] = [base, to].map(|it| frame.base + usize::from(it));
                    self.open(method, code, base, result)
                }
                Ok(Exit::End(outcome)) => match (self.callers.pop(), outcome) {
                    (None, outcome) => return outcome.map(ControlFlow::Break),
                    (Some(caller), Ok(value)) => {
                        self.registers[frame.result] = value;
                        caller
                    }
                    (Some(caller), Err(abrupt)) => self.unwind(env, caller, abrupt)?,
                },
                Err(abrupt) => self.unwind(env, frame, abrupt)?,
            };
        }
        Ok(ControlFlow::Continue(frame))
    }

    #[inline(always)]
    fn open(
        &mut self,
        method: &'static LinkedMethod,
        code: &'static Code,
        base: usize,
        result: usize,
    ) -> Frame {
        if self.registers.len() < base + code.registers {
            self.registers.resize(base + code.registers, Value::Null);
        }
        Frame {
            method,
            code,
            next: 0,
            base,
            result,
        }
    }

    /// The frame that catches an exception, ready to go on in its handler.
    #[cold]
    fn unwind(&mut self, env: &mut Env, mut frame: Frame, mut abrupt: Abrupt) -> Outcome<Frame> {
        loop {
            abrupt = match env.vm.catch(frame.position(), abrupt) {
                Ok(Caught {
                    handler, exception, ..
                }) => {
                    env.note_thrown(frame.code, &exception, Thrown::ToHandler);
                    self.registers[frame.base + usize::from(handler.to)] = exception.into();
                    frame.next = handler.address as usize;
                    return Ok(frame);
                }
                Err(uncaught) => uncaught,
            };
            if let Abrupt::Throw(exception) = &abrupt {
                env.note_thrown(frame.code, exception, Thrown::ToCaller);
            }
            frame = self.callers.pop().ok_or_else(|| abrupt.clone())?;
        }
    }
}

impl Vm {
    #[cold]
    fn stack_overflow(&self) -> Abrupt {
        self.throw("java.lang.StackOverflowError", Value::Null)
    }
}
