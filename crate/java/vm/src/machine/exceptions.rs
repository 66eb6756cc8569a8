//! The two ways that code can end early: an exception, which it may catch, and a halt, which it may
//! not.

use std::cell::RefCell;
use std::fmt;

use java_compiler::model::{Class, Method};
use java_compiler::{Location, Span};
use serde::Serialize;

use super::{Env, Halt, IntoValue, Object, Ref, Value, Vm};
use crate::bytecode::{Handler, Op, Position};

const MAX_TRACE_FRAMES: usize = 24;
const MAX_CAUSES: usize = 8;

pub type Outcome<T> = Result<T, Abrupt>;

#[derive(Clone)]
pub enum Abrupt {
    Throw(Ref),
    /// A halt, with the innermost line of user code that it has passed.
    Halt(Box<(Halt, Option<Span>)>),
}

pub struct Caught {
    /// The handler's place among those that cover the op.
    pub nth: usize,
    pub handler: &'static Handler,
    pub exception: Ref,
}

/// The user's methods that an exception has left so far. They are noted as it unwinds and not when
/// it is made, which costs nothing while nothing is thrown.
type Trace = RefCell<Vec<(&'static Method, Span)>>;

/// An exception, for showing.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Exception {
    pub class: String,
    /// Its `toString()`.
    pub text: String,
    /// Only the frames of user code, the innermost first.
    pub frames: Vec<StackFrame>,
    pub cause: Option<Box<Exception>>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StackFrame {
    /// The method's name, after that of its class.
    pub method: String,
    pub at: Location,
}

/// As `printStackTrace` prints it.
impl fmt::Display for Exception {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.text)?;
        for StackFrame { method, at } in &self.frames {
            writeln!(
                f,
                "\tat {method}({}:{})",
                at.file.rsplit(['/', '\\']).next().unwrap_or_default(),
                at.line
            )?;
        }
        match &self.cause {
            Some(cause) => write!(f, "Caused by: {cause}"),
            None => Ok(()),
        }
    }
}

impl Vm {
    #[cold]
    pub fn halt(&self, halt: Halt) -> Abrupt {
        Abrupt::Halt(Box::new((halt, None)))
    }

    /// A library exception with this message. No constructor is run.
    #[cold]
    pub fn throw(&self, class: &str, message: impl IntoValue) -> Abrupt {
        self.throw_caused(class, message, None::<Ref>)
    }

    pub fn throw_caused(
        &self,
        class: &str,
        message: impl IntoValue,
        cause: impl IntoValue,
    ) -> Abrupt {
        let exception = self.allocate(self.class(class));
        let slots = self.throwable_slots();
        exception.set(slots.message, &message.into_value(self));
        exception.set(slots.cause, &cause.into_value(self));
        Abrupt::Throw(exception)
    }

    #[cold]
    pub fn null_pointer(&self) -> Abrupt {
        self.throw("java.lang.NullPointerException", Value::Null)
    }

    #[cold]
    pub fn out_of_bounds(&self, index: i32, length: usize) -> Abrupt {
        let message = format!("Index {index} out of bounds for length {length}");
        self.throw("java.lang.ArrayIndexOutOfBoundsException", message)
    }

    #[inline(always)]
    pub fn cast(&self, value: &Value, class: &'static Class) -> Outcome<()> {
        match value.object() {
            Some(object) if !object.class().is_subclass_of(class) => {
                Err(self.bad_cast(object.class(), class))
            }
            _ => Ok(()),
        }
    }

    #[cold]
    fn bad_cast(&self, found: &Class, wanted: &Class) -> Abrupt {
        let home = |class: &Class| match class.name.trim_start_matches('[') {
            name if name.len() == 1 || name.trim_start_matches('L').starts_with("java.") => {
                "module java.base of loader 'bootstrap'"
            }
            _ => "unnamed module of loader 'app'",
        };
        let a = found.name;
        let b = wanted.name;
        let homes = if home(found) == home(wanted) {
            format!("{a} and {b} are in {}", home(found))
        } else {
            format!("{a} is in {}; {b} is in {}", home(found), home(wanted))
        };
        self.throw(
            "java.lang.ClassCastException",
            format!("class {a} cannot be cast to class {b} ({homes})"),
        )
    }

    #[cold]
    pub(crate) fn division_by_zero(&self) -> Abrupt {
        self.throw("java.lang.ArithmeticException", "/ by zero")
    }

    /// An op has ended abruptly. Either one of its method's handlers catches that, or it goes on to
    /// the method's caller.
    #[cold]
    pub(crate) fn catch(&self, position: Position, abrupt: Abrupt) -> Outcome<Caught> {
        let Position { code, .. } = position;
        let exception = match abrupt {
            Abrupt::Throw(exception) => exception,
            Abrupt::Halt(mut halt) => {
                halt.1 = halt.1.or(code.is_user_code.then(|| position.span()));
                return Err(Abrupt::Halt(halt));
            }
        };
        let is_rethrown = || {
            matches!(position.op(), Op::Throw { .. }) && self.was_caught_in(&exception, code.method)
        };
        if code.is_user_code && !is_rethrown() {
            self.note_frame(&exception, code.method, position.span());
        }
        let mut handlers = position.handlers().enumerate();
        match handlers.find(|(_, handler)| exception.class().is_subclass_of(handler.class)) {
            Some((nth, handler)) => Ok(Caught {
                nth,
                handler,
                exception,
            }),
            None => Err(Abrupt::Throw(exception)),
        }
    }

    fn note_frame(&self, exception: &Object, method: &'static Method, span: Span) {
        let slot = self.throwable_slots().trace;
        if exception.get(slot).object().is_none() {
            exception.set(slot, &Value::from(self.opaque(Trace::default(), 0)));
        }
        if let Value::Ref(trace) = exception.get(slot)
            && let Some(trace) = trace.opaque::<Trace>()
            && trace.borrow().len() < MAX_TRACE_FRAMES
        {
            trace.borrow_mut().push((method, span));
        }
    }

    fn frames_of(&self, exception: &Object) -> Vec<(&'static Method, Span)> {
        let trace = exception.get(self.throwable_slots().trace);
        match trace.object().and_then(|trace| trace.opaque::<Trace>()) {
            Some(trace) => trace.borrow().clone(),
            None => Vec::new(),
        }
    }

    /// Whether the exception has already been seen in this method, as when it is thrown again.
    fn was_caught_in(&self, exception: &Object, method: &'static Method) -> bool {
        self.frames_of(exception)
            .last()
            .is_some_and(|&(last, _)| last == method)
    }
}

impl Env<'_> {
    pub fn describe(&mut self, exception: &Ref) -> Exception {
        self.describe_with_causes(exception, MAX_CAUSES)
    }

    fn describe_with_causes(&mut self, exception: &Ref, causes: usize) -> Exception {
        let class = exception.class().name.to_owned();
        let frame = |(method, span): (&Method, Span)| StackFrame {
            method: format!("{}.{}", method.owner.name, method.name),
            at: span.location(),
        };
        let cause = exception.get(self.vm.throwable_slots().cause);
        Exception {
            text: self
                .text_of(&exception.clone().into())
                .unwrap_or_else(|_| class.clone()),
            class,
            frames: self
                .vm
                .frames_of(exception)
                .into_iter()
                .map(frame)
                .collect(),
            cause: cause
                .object()
                .filter(|_| causes > 0)
                .map(|cause| self.describe_with_causes(cause, causes - 1).into()),
        }
    }
}
