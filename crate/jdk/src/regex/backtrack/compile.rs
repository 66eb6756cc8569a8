//! From a tree to ops. Java has three ways to run a repetition, which differ in what they capture
//! and retry.

use super::failures::OpenLoop;
use super::run::FailedEnds;
use super::{Assertion, Class, Label, Op, Program, Register, Run};
use crate::regex::char_set::CharSet;
use crate::regex::lengths::Lengths;
use crate::regex::parse::Parsed;
use crate::regex::property::VERTICAL_SPACE;
use crate::regex::tree::{Greed, Node, Quantifier};

pub fn compile(parsed: Parsed) -> Program {
    let is_reference = |node: &Node| matches!(node, Node::Backreference { .. });
    let memory = if parsed.tree.descendants().any(is_reference) {
        Memory::Off
    } else {
        Memory::Full
    };
    let mut compiler = Compiler::of(&parsed, memory);
    if memory == Memory::Full && compiler.keeps_failed_captures {
        compiler = Compiler::of(&parsed, Memory::AsInJdk);
    }
    Program {
        ops: compiler.ops,
        register_count: compiler.register_count,
        names: parsed.names,
        skips_pairs: parsed.skips_pairs,
    }
}

/// Which failures the machine remembers, so that it need not try them again.
#[derive(Clone, Copy, PartialEq)]
enum Memory {
    /// With a backreference or in a lookbehind, what failed once may succeed the next time.
    Off,
    /// A failed attempt can change the groups of the match, so we skip only what the JDK skips.
    AsInJdk,
    Full,
}

struct Compiler {
    ops: Vec<Op>,
    register_count: usize,
    group_count: usize,
    last_group: usize,
    memory: Memory,
    /// The loops around the current node, from the outermost.
    open_loops: Vec<OpenLoop>,
    /// Whether the state of those loops, and not the position alone, decides what can follow.
    loops_matter: bool,
    /// How many atomic groups and lookarounds are around the current node.
    open_fences: usize,
    /// Whether there is a capture inside a fence. Backtracking does not undo it.
    keeps_failed_captures: bool,
}

impl Compiler {
    fn of(parsed: &Parsed, memory: Memory) -> Self {
        let group_count = parsed.names.len();
        let mut compiler = Self {
            ops: Vec::new(),
            register_count: 2 * (group_count + 1),
            group_count,
            last_group: 0,
            memory,
            open_loops: Vec::new(),
            loops_matter: false,
            open_fences: 0,
            keeps_failed_captures: false,
        };
        compiler.node(&parsed.tree);
        compiler.emit(Op::Match);
        compiler
    }

    fn node(&mut self, node: &Node) {
        match node {
            Node::Char(set) => {
                self.emit(Op::Char(Class::new(set.clone())));
            }
            Node::LineBreak => {
                let [cr, lf, any] =
                    ["\r", "\n", VERTICAL_SPACE].map(|list| Node::Char(CharSet::of(list)));
                self.alternatives(&[Node::Sequence(vec![cr, lf]), any]);
            }
            &Node::Anchor {
                anchor,
                has_unix_lines,
            } => self.assert(Assertion::Anchor {
                anchor,
                has_unix_lines,
            }),
            Node::Capture(body) => self.capture(|this| this.node(body)),
            Node::Sequence(items) => {
                for item in items {
                    self.node(item);
                }
            }
            Node::Alternatives(alternatives) => self.alternatives(alternatives),
            Node::Repeat(body, quantifier) => self.repeat(body, *quantifier),
            Node::Look {
                is_behind,
                is_negated,
                body,
            } => self.look(*is_behind, *is_negated, body),
            Node::Atomic(body) => self.atomic(|this| this.node(body)),
            &Node::Backreference { group, case } if group <= self.group_count => {
                self.emit(Op::Backreference { group, case });
            }
            Node::Backreference { .. } => {
                self.emit(Op::Fail);
            }
            Node::PreviousEnd => self.assert(Assertion::PreviousEnd),
            Node::Boundary { word, is_negated } => self.assert(Assertion::Boundary {
                word: word.clone(),
                is_negated: *is_negated,
            }),
        }
    }

    fn alternatives(&mut self, alternatives: &[Node]) {
        let Some((last, others)) = alternatives.split_last() else {
            return;
        };
        let mut exits = Vec::new();
        for alternative in others {
            let fork = self.emit(Op::Fork(0));
            self.node(alternative);
            exits.push(self.emit(Op::Jump(0)));
            self.patch_jump(fork);
        }
        self.node(last);
        for exit in exits {
            self.patch_jump(exit);
        }
    }

    fn capture(&mut self, body: impl FnOnce(&mut Self)) {
        let group = self.next_group();
        let start = self.mark();
        body(self);
        self.emit(Op::Close { group, start });
    }

    fn atomic(&mut self, body: impl FnOnce(&mut Self)) {
        let fence = self.fence();
        body(self);
        self.cut(fence);
    }

    fn look(&mut self, is_behind: bool, is_negated: bool, body: &Node) {
        let fence = self.fence();
        let otherwise = if is_negated {
            Some(self.emit(Op::Fork(0)))
        } else {
            None
        };
        if is_behind {
            self.emit(Op::StepBack(
                Lengths::of(body).expect("the parser has checked"),
            ));
            let outer = std::mem::replace(&mut self.memory, Memory::Off);
            self.node(body);
            self.memory = outer;
            self.emit(Op::FailUnlessAt(fence));
        } else {
            self.node(body);
        }
        self.cut(fence);
        if let Some(fork) = otherwise {
            self.emit(Op::Fail);
            self.patch_jump(fork);
        } else {
            self.emit(Op::Rewind(fence));
        }
    }

    fn repeat(&mut self, body: &Node, Quantifier { min, max, greed }: Quantifier) {
        let counts = (min as usize, max.map_or(usize::MAX, |max| max as usize));
        if let Node::Char(set) = body {
            return self.run(set, counts, greed);
        }
        match body {
            _ if greed == Greed::Possessive => {
                self.atomic(|this| this.atomic_iterations(counts, Greed::Greedy, None, body));
            }
            _ if !body.is_group() => self.atomic_iterations(counts, greed, None, body),
            _ if counts == (0, 1) || !body.is_rigid() => {
                self.plain_iterations(counts, greed, body);
            }
            Node::Capture(body) => {
                let group = self.next_group();
                self.atomic_iterations(counts, greed, Some(group), body);
            }
            _ => self.atomic_iterations(counts, greed, None, body),
        }
    }

    /// A repetition that can go back into an iteration, and try it in another way.
    fn plain_iterations(&mut self, counts: (usize, usize), greed: Greed, body: &Node) {
        let outer = self.loops_matter;
        self.loops_matter |= match counts {
            (_, 1) => false,
            // The count does not matter after `*` or `+`. But an empty iteration ends the loop.
            (0 | 1, usize::MAX) => body.can_be_empty(),
            _ => true,
        };
        self.iterations(counts, greed, |this, start, _, iteration| {
            this.skip_known_failure(counts, greed);
            this.node(body);
            this.emit(Op::RepeatIfMoved { start, iteration });
        });
        self.loops_matter = outer;
    }

    /// For the innermost open loop, which has these counts.
    fn skip_known_failure(&mut self, (min, max): (usize, usize), greed: Greed) {
        let jdk_remembers =
            self.open_loops.len() == 1 && max == usize::MAX && greed == Greed::Greedy;
        let from_count = match self.memory {
            Memory::Full => 1,
            // The JDK always tries the first iteration, and the required ones.
            Memory::AsInJdk if jdk_remembers => min.max(1) + 1,
            Memory::AsInJdk | Memory::Off => return,
        };
        let loops = self.open_loops.clone();
        self.emit(Op::SkipKnownFailure { loops, from_count });
    }

    fn run(&mut self, set: &CharSet, (min, max): (usize, usize), greed: Greed) {
        let mut failed_ends = None;
        let position_decides = !self.loops_matter && self.open_fences == 0;
        if self.memory == Memory::Full && position_decides && max == usize::MAX {
            failed_ends = Some(FailedEnds {
                first: self.registers(1),
                last: self.registers(1),
                pending: self.registers(1),
            });
        }
        self.emit(Op::Run(Run {
            class: Class::new(set.clone()),
            min,
            max,
            greed,
            failed_ends,
        }));
    }

    /// A repetition that never goes back into an iteration. It captures each iteration as `group`.
    fn atomic_iterations(
        &mut self,
        counts: (usize, usize),
        greed: Greed,
        group: Option<usize>,
        body: &Node,
    ) {
        let (min, _) = counts;
        let mut recapture = None;
        self.iterations(counts, greed, |this, start, count, iteration| {
            this.atomic(|this| this.node(body));
            this.emit(Op::RequireProgress { start, count, min });
            if let Some(group) = group {
                this.emit(Op::Close { group, start });
                if greed == Greed::Greedy {
                    recapture = Some(Op::Recapture { group, count, min });
                }
            }
            this.emit(Op::Jump(iteration));
        });
        self.ops.extend(recapture);
    }

    /// `body` gets the registers of the iteration's start and of the count, and the label that
    /// repeats.
    fn iterations(
        &mut self,
        (min, max): (usize, usize),
        greed: Greed,
        body: impl FnOnce(&mut Self, Register, Register, Label),
    ) {
        let count = self.registers(1);
        self.emit(Op::ResetCount(count));
        let iteration = self.emit(Op::Loop {
            count,
            min,
            max,
            greed,
            exit: 0,
        });
        self.emit(Op::Count(count));
        let start = self.mark();
        let last_count = if max == usize::MAX { min + 1 } else { max };
        self.open_loops.push(OpenLoop {
            count,
            start,
            last_count,
        });
        body(self, start, count, iteration);
        self.open_loops.pop();
        self.patch_jump(iteration);
    }

    fn assert(&mut self, assertion: Assertion) {
        self.emit(Op::Assert(assertion));
    }

    fn mark(&mut self) -> Register {
        let register = self.registers(1);
        self.emit(Op::Mark(register));
        register
    }

    fn fence(&mut self) -> Register {
        let register = self.registers(2);
        self.emit(Op::Fence(register));
        self.open_fences += 1;
        register
    }

    fn cut(&mut self, fence: Register) {
        self.emit(Op::Cut(fence));
        self.open_fences -= 1;
    }

    fn next_group(&mut self) -> usize {
        self.keeps_failed_captures |= self.open_fences > 0;
        self.last_group += 1;
        self.last_group
    }

    fn registers(&mut self, count: usize) -> Register {
        self.register_count += count;
        self.register_count - count
    }

    fn emit(&mut self, op: Op) -> Label {
        self.ops.push(op);
        self.ops.len() - 1
    }

    /// Makes an earlier op jump to the op that is emitted next.
    fn patch_jump(&mut self, from: Label) {
        let here = self.ops.len();
        if let Op::Fork(label) | Op::Jump(label) | Op::Loop { exit: label, .. } =
            &mut self.ops[from]
        {
            *label = here;
        }
    }
}
