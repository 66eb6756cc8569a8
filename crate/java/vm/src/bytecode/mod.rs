//! Generates [`Code`] from a checked [`Function`](java_compiler::ir::Function), when its method is
//! first called.

mod bridge;
mod code;
mod expressions;
mod finally;
mod liveness;
mod pauses;
mod statements;

use java_compiler::ir::Stmt;
use java_compiler::model::{Method, Variable};
use java_compiler::{CompileProblem, Diagnostic, Located, Span};

pub use self::code::{Address, CallSite, Code, Handler, Op, PauseSite, Position, Register, Window};
use self::finally::Enclosing;
use crate::machine::{Halt, LinkedMethod, Outcome, PauseKind, Sums, Vm};
use crate::value::Value;

/// A place in the code, which may be jumped to before it is known.
#[derive(Clone, Copy)]
struct Mark(Address);

struct Generator {
    vm: &'static Vm,
    code: Code,
    /// The address of each mark.
    marks: Vec<Address>,
    /// Registers are taken and given back like a stack. This many are in use.
    top: usize,
    variables: Vec<(&'static Variable, Register)>,
    /// The variables that were declared without a value, and that no op so far assigns.
    unassigned: Vec<&'static Variable>,
    /// The innermost statement of the source that is being compiled.
    written: Span,
    enclosing: Vec<Enclosing>,
    sums: Sums,
}

impl Vm {
    #[inline(always)]
    pub(crate) fn code_of(&'static self, method: &'static LinkedMethod) -> Outcome<&'static Code> {
        method.code.get().map_or_else(|| self.compile(method), Ok)
    }

    #[cold]
    fn compile(&'static self, linked: &'static LinkedMethod) -> Outcome<&'static Code> {
        let method = linked.method;
        if method.is_abstract {
            return Err(self.throw("java.lang.AbstractMethodError", method.jvm_name()));
        }
        // The library is checked only now, and so is a class that the program names only in a
        // string.
        if method.function().is_broken {
            let problems = self.world.problems();
            return Err(self.halt(Halt::Uncompiled(
                problems.last().expect("a broken body was reported").into(),
            )));
        }
        let sums = self.watched_sums.map(|find| find(method));
        let code = Generator::run(self, method, sums.unwrap_or_default());
        if code.registers > Register::MAX.into() {
            return Err(self.halt(Halt::Uncompiled(Diagnostic::from(&Located(
                method.span,
                CompileProblem::TooComplex,
            )))));
        }
        Ok(linked.code.get_or_init(|| code))
    }
}

impl Generator {
    fn run(vm: &'static Vm, method: &'static Method, sums: Sums) -> Code {
        let code = Code {
            method,
            ops: Vec::new(),
            spans: Vec::new(),
            constants: Vec::new(),
            handlers: Vec::new(),
            captured: Vec::new(),
            registers: 0,
            is_user_code: !method.span.file.is_library,
            pauses: vm.pauses && pauses::is_written(method),
        };

        let mut generator = Self {
            vm,
            code,
            marks: Vec::new(),
            top: 0,
            variables: Vec::new(),
            unassigned: Vec::new(),
            written: method.span,
            enclosing: Vec::new(),
            sums,
        };
        let function = method.function();
        for parameter in &function.parameters {
            generator.declare(parameter);
        }
        generator.pause(PauseKind::Enter, method.span);
        // The body's own variables stay in scope for the last pause.
        match &function.body {
            Stmt::Block(statements) => statements.iter().for_each(|it| generator.statement(it)),
            other => generator.statement(other),
        }
        generator.pause(PauseKind::Return, generator.end_of_method());
        generator.emit(Op::ReturnVoid, method.span);
        for address in generator.code.ops.iter_mut().filter_map(Op::address_mut) {
            *address = generator.marks[*address as usize];
        }
        generator.code
    }

    fn emit(&mut self, op: Op, span: Span) {
        self.code.ops.push(op);
        self.code.spans.push(span);
    }

    fn here(&self) -> Address {
        self.code.ops.len() as Address
    }

    fn new_mark(&mut self) -> Mark {
        self.marks.push(0);
        Mark(self.marks.len() as Address - 1)
    }

    fn place_mark(&mut self, mark: Mark) {
        self.marks[mark.0 as usize] = self.here();
    }

    fn jump(&mut self, to: Mark, span: Span) {
        self.emit(Op::Jump { address: to.0 }, span);
    }

    fn load(&mut self, value: Value, to: Register) -> Op {
        self.code.constants.push(value);
        Op::Load {
            to,
            constant: self.code.constants.len() as u32 - 1,
        }
    }

    fn new_register(&mut self) -> Register {
        self.top += 1;
        self.code.registers = self.code.registers.max(self.top);
        (self.top - 1) as Register
    }

    fn declare(&mut self, variable: &'static Variable) -> Register {
        let register = self.new_register();
        self.variables.push((variable, register));
        register
    }

    /// `None` for one that is captured.
    fn register_of(&self, variable: &Variable) -> Option<Register> {
        self.variables
            .iter()
            .rfind(|(other, _)| *other == variable)
            .map(|&(_, register)| register)
    }

    /// Frees the registers that `compile` takes, once it returns.
    fn scoped(&mut self, compile: impl FnOnce(&mut Self)) {
        let top = self.top;
        let variables = self.variables.len();
        compile(self);
        self.top = top;
        self.variables.truncate(variables);
    }
}
