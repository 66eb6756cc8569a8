//! Code for `finally`, and for the jumps that may have to pass through one.
//!
//! The block's code exists once. Each way out of the `try` notes its own number and jumps to the
//! block. After the block, that number says which way to go on.

use java_compiler::Span;
use java_compiler::ast::BinaryOp;
use java_compiler::ir::{Label, Stmt};

use super::{Generator, Handler, Mark, Op, Register};
use crate::machine::PauseKind;
use crate::value::Kind;

/// A statement that the code is inside, and that a jump may have to leave.
pub enum Enclosing {
    Labeled(Label, Mark),
    Finally(Finally),
}

pub struct Finally {
    block: Mark,
    /// Holds a position in `exits` while the block runs, or -1 if the `try` ended normally.
    taken: Register,
    /// Holds the exception, or the value being returned, while the block runs.
    pending: Register,
    exits: Vec<(Exit, Span)>,
}

#[derive(Clone, Copy)]
pub enum Exit {
    Break(Label),
    Return(Kind, Register),
    ReturnVoid,
}

impl Generator {
    /// Jumps to the end of a label or out of the method, or else to the first `finally` on the way.
    pub(super) fn leave(&mut self, exit: Exit, span: Span) {
        let first_stop = self.enclosing.iter_mut().rfind(|it| match (it, exit) {
            (Enclosing::Labeled(label, _), Exit::Break(wanted)) => *label == wanted,
            (Enclosing::Labeled(..), _) => false,
            (Enclosing::Finally(_), _) => true,
        });
        match (first_stop, exit) {
            (Some(&mut Enclosing::Labeled(_, end)), _) => self.jump(end, span),
            (Some(Enclosing::Finally(finally)), _) => {
                let (block, taken, to) = (finally.block, finally.taken, finally.pending);
                let number = finally.exits.len() as i32;
                if let Exit::Return(kind, from) = exit {
                    finally.exits.push((Exit::Return(kind, to), span));
                    self.emit(Op::Move { kind, to, from }, span);
                } else {
                    finally.exits.push((exit, span));
                }
                self.emit(Op::LoadInt { to: taken, number }, span);
                self.jump(block, span);
            }
            (None, _) => {
                self.pause(PauseKind::Return, span);
                match exit {
                    Exit::Return(kind, from) => self.emit(Op::Return { kind, from }, span),
                    _ => self.emit(Op::ReturnVoid, span),
                }
            }
        }
    }

    pub(super) fn try_finally(&mut self, body: &Stmt, cleanup: &Stmt) {
        let (taken, pending) = (self.new_register(), self.new_register());
        let (block, end) = (self.new_mark(), self.new_mark());
        let span = self.code.method.span;
        let start = self.here();
        self.enclosing.push(Enclosing::Finally(Finally {
            block,
            taken,
            pending,
            exits: Vec::new(),
        }));
        self.statement(body);
        let Some(Enclosing::Finally(Finally { exits, .. })) = self.enclosing.pop() else {
            unreachable!("a statement leaves the enclosing ones as they were")
        };
        let covers = start..self.here();
        self.emit(
            Op::LoadInt {
                to: taken,
                number: -1,
            },
            span,
        );
        self.jump(block, span);

        self.code.handlers.push(Handler {
            covers,
            class: self.vm.world.object(),
            to: pending,
            address: self.here(),
        });
        // An exception has the number after the other exits.
        let number = exits.len() as i32;
        self.emit(Op::LoadInt { to: taken, number }, span);

        self.place_mark(block);
        self.statement(cleanup);
        self.jump_if_equal(taken, -1, true, end);
        for (number, (exit, span)) in (0..).zip(exits) {
            let next = self.new_mark();
            self.jump_if_equal(taken, number, false, next);
            self.leave(exit, span);
            self.place_mark(next);
        }
        self.emit(Op::Throw { from: pending }, span);
        self.place_mark(end);
    }

    fn jump_if_equal(&mut self, left: Register, right: i32, when: bool, target: Mark) {
        let branch = Op::BranchInt {
            op: BinaryOp::Equal,
            left,
            right,
            when,
            address: target.0,
        };
        self.emit(branch, self.code.method.span);
    }
}
