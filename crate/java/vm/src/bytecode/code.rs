//! Bytecode for a machine with registers. A method's parameters are its first registers, after
//! `this`.
//!
//! Two things are here for the sake of [generated code](crate::jit). Each op says what kind of
//! value it works on. And only a loop jumps backward, to its first op, which is its only way in.

use std::cell::Cell;
use std::ops::Range;

use java_compiler::Span;
use java_compiler::ast::{BinaryOp, Primitive, UnaryOp};
use java_compiler::model::{Class, Method, Variable};

use crate::layout::Layout;
use crate::machine::{LinkedClass, LinkedMethod, PauseKind, StaticField, Target};
use crate::value::{Kind, Value};

pub type Register = u16;
/// An index into the ops.
pub type Address = u32;

pub struct Code {
    pub method: &'static Method,
    pub ops: Vec<Op>,
    /// One for each op.
    pub spans: Vec<Span>,
    pub constants: Vec<Value>,
    /// Inner ones come first.
    pub handlers: Vec<Handler>,
    /// For a lambda, the variables that it has from outside, in the order of its fields.
    pub captured: Vec<&'static Variable>,
    pub registers: usize,
    pub is_user_code: bool,
    /// Whether it has [`Op::Pause`]s.
    pub pauses: bool,
}

pub struct PauseSite {
    pub kind: PauseKind,
    pub span: Span,
    pub variables: Vec<(&'static Variable, Register)>,
}

pub struct Handler {
    pub covers: Range<Address>,
    pub class: &'static Class,
    /// Where the exception is put.
    pub to: Register,
    pub address: Address,
}

/// One call in the source, and what the interpreter has seen it do.
pub struct CallSite {
    pub method: &'static LinkedMethod,
    pub is_virtual: bool,
    pub calls: Cell<u32>,
    /// For a virtual call, the class of its last receiver and the method that it ran.
    pub last_target: Cell<Option<Target>>,
}

/// One op of one method.
#[derive(Clone, Copy)]
pub struct Position {
    pub code: &'static Code,
    pub at: usize,
}

/// `count` registers from `first`.
#[derive(Clone, Copy)]
pub struct Window {
    pub first: Register,
    pub count: u16,
}

#[derive(Clone, Copy)]
pub enum Op {
    Load {
        to: Register,
        constant: u32,
    },
    LoadInt {
        to: Register,
        number: i32,
    },
    Move {
        kind: Kind,
        to: Register,
        from: Register,
    },

    Unary {
        op: UnaryOp,
        kind: Kind,
        to: Register,
        from: Register,
    },
    Binary {
        op: BinaryOp,
        kind: Kind,
        to: Register,
        left: Register,
        right: Register,
    },
    /// An operator on an `int` and a constant.
    BinaryInt {
        op: BinaryOp,
        to: Register,
        left: Register,
        right: i32,
    },
    Convert {
        to: Register,
        from: Register,
        from_kind: Kind,
        primitive: Primitive,
    },
    /// The next three ops add two `int`s, add two `long`s, and cast a `long` to an `int`. Unlike
    /// the ordinary ops, they tell the host if the result does not fit.
    Sum {
        to: Register,
        left: Register,
        right: Register,
    },
    LongSum {
        to: Register,
        left: Register,
        right: Register,
    },
    NarrowSum {
        to: Register,
        from: Register,
    },
    /// Joins strings, any of which may be null.
    Concat {
        to: Register,
        parts: Window,
    },

    Jump {
        address: Address,
    },
    /// Each of these jumps if its comparison comes out as `when`.
    Branch {
        op: BinaryOp,
        kind: Kind,
        left: Register,
        right: Register,
        when: bool,
        address: Address,
    },
    BranchInt {
        op: BinaryOp,
        left: Register,
        right: i32,
        when: bool,
        address: Address,
    },
    BranchNull {
        value: Register,
        when: bool,
        address: Address,
    },

    GetField {
        kind: Kind,
        to: Register,
        object: Register,
        slot: u32,
    },
    SetField {
        kind: Kind,
        object: Register,
        slot: u32,
        from: Register,
    },
    GetStatic {
        to: Register,
        field: &'static StaticField,
    },
    SetStatic {
        field: &'static StaticField,
        from: Register,
    },
    /// `element` is `None` in an array of objects.
    GetElement {
        element: Option<Primitive>,
        to: Register,
        array: Register,
        index: Register,
    },
    SetElement {
        element: Option<Primitive>,
        array: Register,
        index: Register,
        from: Register,
    },
    Length {
        to: Register,
        array: Register,
    },

    New {
        to: Register,
        class: &'static LinkedClass,
    },
    NewArray {
        to: Register,
        class: &'static Class,
        lengths: Window,
    },
    /// A lambda's fields are the variables that it captures.
    NewLambda {
        to: Register,
        layout: &'static Layout,
        captured: Window,
    },
    Cast {
        value: Register,
        class: &'static Class,
    },
    InstanceOf {
        to: Register,
        from: Register,
        class: &'static Class,
    },

    /// The callee's frame starts at the arguments, and so overwrites every later register.
    Call {
        to: Register,
        site: &'static CallSite,
        arguments: Window,
    },
    Return {
        kind: Kind,
        from: Register,
    },
    ReturnVoid,
    Throw {
        from: Register,
    },

    Pause {
        site: &'static PauseSite,
    },
}

impl Window {
    #[inline(always)]
    pub fn range(self) -> Range<usize> {
        usize::from(self.first)..usize::from(self.first) + usize::from(self.count)
    }
}

impl CallSite {
    pub fn new(method: &'static LinkedMethod, is_virtual: bool) -> &'static Self {
        java_compiler::leak(Self {
            method,
            is_virtual,
            calls: Cell::new(0),
            last_target: Cell::new(None),
        })
    }
}

impl Position {
    pub fn op(self) -> Op {
        self.code.ops[self.at]
    }

    pub fn span(self) -> Span {
        self.code.spans[self.at]
    }

    /// The handlers that cover the op, the innermost first.
    pub fn handlers(self) -> impl Iterator<Item = &'static Handler> {
        let handlers = self.code.handlers.iter();
        handlers.filter(move |handler| handler.covers.contains(&(self.at as Address)))
    }
}

impl Op {
    /// Where it may jump to.
    pub fn address(mut self) -> Option<Address> {
        self.address_mut().copied()
    }

    pub(super) fn address_mut(&mut self) -> Option<&mut Address> {
        match self {
            Self::Jump { address }
            | Self::Branch { address, .. }
            | Self::BranchInt { address, .. }
            | Self::BranchNull { address, .. } => Some(address),
            _ => None,
        }
    }
}
