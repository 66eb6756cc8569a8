//! Tries out a key's constructor, `readFields` and `compareTo` on [symbols](Symbol) in place of
//! values. Only code without loops, static fields and side effects can be tried. Every function
//! here returns `None` when it meets anything else.

use std::cmp::Ordering;

use java_compiler::Constant;
use java_compiler::ast::BinaryOp;
use java_compiler::ir::{Expr, ExprKind, Label, Place, Stmt};
use java_compiler::model::{Class, Method, Variable};
use java_vm::Vm;

use super::fields::{Encoding, Field};

const MAX_DEPTH: usize = 12;
/// For one try. Without loops, only a tree of calls can need more.
const MAX_CALLS: usize = 500;

#[derive(Clone, Copy, PartialEq)]
pub enum Symbol {
    /// It may be copied, but never used.
    Unknown,
    /// A whole number or a boolean.
    Number(i32),
    /// A number that is not 0, of which only the sign is known. It can be negated.
    Sign(Ordering),
    /// What one of the two keys has in one of its fields.
    Value { side: usize, field: usize },
    /// By its position in [`Trial::objects`].
    Object(usize),
    /// The argument of `readFields`.
    Input,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Constructing,
    /// The objects before `first_new` may have been used for an earlier key.
    Reading {
        side: usize,
        first_new: usize,
    },
    /// The objects before `first_new` must not change.
    Comparing {
        first_new: usize,
    },
}

pub struct Trial<'a> {
    pub vm: &'a Vm,
    pub phase: Phase,
    pub objects: Vec<(&'static Class, Vec<Symbol>)>,
    /// What `readFields` has read, in order.
    pub fields: Vec<Field>,
    /// For each field, how the first key's value compares with the second's in this try.
    pub orders: Vec<Ordering>,
    /// The comparator and its two keys.
    subjects: [Symbol; 3],
    /// The fields, by object and slot, from which `readFields` has taken an object of an earlier key.
    followed: Vec<(usize, usize)>,
    /// The variables of each call that is under way.
    frames: Vec<Vec<(&'static Variable, Symbol)>>,
    calls: usize,
}

enum Flow {
    Next,
    Break(Label),
    Return(Symbol),
}

impl<'a> Trial<'a> {
    /// Makes two keys and reads them.
    pub fn new(vm: &'a Vm, comparator: &'static Class, key: &'static Class) -> Option<Self> {
        let mut trial = Self {
            vm,
            phase: Phase::Constructing,
            objects: Vec::new(),
            fields: Vec::new(),
            orders: Vec::new(),
            subjects: [Symbol::Unknown; 3],
            followed: Vec::new(),
            frames: Vec::new(),
            calls: 0,
        };
        trial.subjects = [
            trial.allocate(comparator)?,
            trial.read_key(key, 0)?,
            trial.read_key(key, 1)?,
        ];
        Some(trial)
    }

    fn read_key(&mut self, class: &'static Class, side: usize) -> Option<Symbol> {
        self.phase = Phase::Constructing;
        let first = self.objects.len();
        let key = self.allocate(class)?;
        self.call(class.plain_constructor()?, false, vec![key])?;
        // Hadoop reads every key into the same object, so a field may hold what an earlier key left.
        for field in self.objects[first..]
            .iter_mut()
            .flat_map(|(_, fields)| fields)
        {
            if !matches!(field, Symbol::Object(_)) {
                *field = Symbol::Unknown;
            }
        }
        let first_new = self.objects.len();
        self.phase = Phase::Reading { side, first_new };
        self.fields.clear();
        let read_fields = self
            .vm
            .method("org.apache.hadoop.io.Writable", "readFields", 1);
        self.call(read_fields, true, vec![key, Symbol::Input])?;
        Some(key)
    }

    /// What the comparator answers if the fields have these orders.
    pub fn compare(&mut self, orders: Vec<Ordering>) -> Option<Ordering> {
        let first_new = self.objects.len();
        (self.phase, self.orders, self.calls) = (Phase::Comparing { first_new }, orders, 0);
        let base = self.vm.class("org.apache.hadoop.io.WritableComparator");
        let takes_keys =
            |method: &&Method| method.signature().starts_with("compare(WritableComparable");
        let answer = self.call(
            base.declared("compare").find(takes_keys)?,
            true,
            self.subjects.into(),
        );
        self.objects.truncate(first_new);
        match answer? {
            Symbol::Number(number) => Some(number.cmp(&0)),
            Symbol::Sign(sign) => Some(sign),
            _ => None,
        }
    }

    /// The next field of the key that is being read.
    pub fn read(&mut self, encoding: Encoding) -> Option<Symbol> {
        let Phase::Reading { side, .. } = self.phase else {
            return None;
        };
        let field = self.fields.len();
        self.fields.push(Field {
            encoding,
            is_subtracted: false,
        });
        Some(Symbol::Value { side, field })
    }

    pub fn allocate(&mut self, class: &'static Class) -> Option<Symbol> {
        self.check_initialized(class)?;
        let fields = vec![Symbol::Unknown; class.instance_fields().len()];
        self.objects.push((class, fields));
        Some(Symbol::Object(self.objects.len() - 1))
    }

    /// A static initializer could do anything, and would run at the first comparison.
    fn check_initialized(&self, class: &'static Class) -> Option<()> {
        let is_quiet = |class: &&'static Class| {
            class.is_library()
                || class.members().static_initializer.is_none()
                || self.vm.is_initialized(class)
        };
        (is_quiet(&class) && class.ancestors().iter().all(is_quiet)).then_some(())
    }

    pub fn field(&self, object: Symbol, slot: usize) -> Option<Symbol> {
        match object {
            Symbol::Object(object) => Some(self.objects[object].1[slot]),
            _ => None,
        }
    }

    fn get_field(&mut self, object: Symbol, slot: usize) -> Option<Symbol> {
        let value = self.field(object, slot)?;
        if let (Phase::Reading { first_new, .. }, Symbol::Object(holder), Symbol::Object(held)) =
            (self.phase, object, value)
            && held < first_new
        {
            self.followed.push((holder, slot));
        }
        Some(value)
    }

    pub fn set_field(&mut self, object: Symbol, slot: usize, value: Symbol) -> Option<()> {
        let Symbol::Object(object) = object else {
            return None;
        };
        let is_allowed = match (self.phase, value) {
            // Replacing or moving those objects would make each key depend on the ones before it.
            (Phase::Reading { .. }, _) if self.followed.contains(&(object, slot)) => false,
            (Phase::Reading { first_new, .. }, Symbol::Object(moved)) => moved >= first_new,
            (Phase::Comparing { first_new }, _) => object >= first_new,
            _ => true,
        };
        is_allowed.then(|| self.objects[object].1[slot] = value)
    }

    pub fn class_of(&self, symbol: Symbol) -> Option<&'static Class> {
        match symbol {
            Symbol::Object(object) => Some(self.objects[object].0),
            Symbol::Input => Some(self.vm.class("org.apache.hadoop.io.DataInputBuffer")),
            Symbol::Value { field, .. } if self.fields.get(field)?.encoding == Encoding::Utf => {
                Some(self.vm.world.string())
            }
            _ => None,
        }
    }

    fn call(
        &mut self,
        called: &'static Method,
        is_virtual: bool,
        arguments: Vec<Symbol>,
    ) -> Option<Symbol> {
        let mut method = called;
        if called.is_static {
            self.check_initialized(called.owner)?;
        } else {
            // A receiver that is not known could be null.
            let receiver = self.class_of(arguments[0])?;
            if is_virtual {
                method = receiver.implementation(called);
            }
            // The casts of javac's bridge.
            let parameters = method
                .parameter_classes()
                .into_iter()
                .zip(called.parameter_classes());
            for ((wanted, given), &argument) in parameters.zip(&arguments[1..]) {
                (given == wanted || self.class_of(argument)?.is_subclass_of(wanted))
                    .then_some(())?;
            }
        }
        if let Some(known) = self.call_known(method, &arguments) {
            return known;
        }
        self.calls += 1;
        let has_source = method.native.is_none() && !method.is_abstract;
        if !has_source || self.frames.len() == MAX_DEPTH || self.calls > MAX_CALLS {
            return None;
        }
        let function = Some(method.function()).filter(|it| !it.is_broken)?;
        self.frames
            .push(function.parameters.iter().copied().zip(arguments).collect());
        let flow = self.run(&function.body);
        self.frames.pop();
        Some(match flow? {
            Flow::Return(result) => result,
            _ => Symbol::Unknown,
        })
    }

    fn run(&mut self, statement: &Stmt) -> Option<Flow> {
        match statement {
            Stmt::Block(statements) => return self.run_all(statements),
            Stmt::Written(_, inner) => return self.run(inner),
            Stmt::Declare(variable, value) => {
                let value = self.evaluate_any(value.as_ref())?;
                self.frames.last_mut()?.push((variable, value));
            }
            Stmt::Expr(expr) => _ = self.evaluate(expr)?,
            Stmt::If(condition, then, otherwise) => {
                let chosen = if self.test(condition)? {
                    then
                } else {
                    otherwise
                };
                return self.run(chosen);
            }
            Stmt::Labeled(label, body) => match self.run(body)? {
                Flow::Break(target) if target == *label => {}
                flow => return Some(flow),
            },
            Stmt::Break(label, _) => return Some(Flow::Break(*label)),
            Stmt::Return(value, _) => return self.evaluate_any(value.as_ref()).map(Flow::Return),
            // Nothing that can be tried throws.
            Stmt::Try(body, _) => return self.run(body),
            _ => return None,
        }
        Some(Flow::Next)
    }

    fn run_all(&mut self, statements: &[Stmt]) -> Option<Flow> {
        for statement in statements {
            match self.run(statement)? {
                Flow::Next => {}
                flow => return Some(flow),
            }
        }
        Some(Flow::Next)
    }

    fn test(&mut self, condition: &Expr) -> Option<bool> {
        match self.evaluate(condition)? {
            Symbol::Number(number) => Some(number != 0),
            _ => None,
        }
    }

    fn evaluate_any(&mut self, expr: Option<&Expr>) -> Option<Symbol> {
        expr.map_or(Some(Symbol::Unknown), |expr| self.evaluate(expr))
    }

    fn evaluate(&mut self, expr: &Expr) -> Option<Symbol> {
        match &expr.kind {
            ExprKind::Constant(constant) => Some(match *constant {
                Constant::Int(number) => Symbol::Number(number),
                Constant::Long(number) => number.try_into().map_or(Symbol::Unknown, Symbol::Number),
                Constant::Boolean(flag) => Symbol::Number(flag.into()),
                _ => Symbol::Unknown,
            }),
            ExprKind::Read(Place::Variable(variable)) => self.variable(variable).copied(),
            ExprKind::Read(Place::Field(object, field)) => {
                let object = self.evaluate(object)?;
                self.get_field(object, field.slot())
            }
            ExprKind::Assign(Place::Variable(variable), value) => {
                let value = self.evaluate(value)?;
                *self.variable(variable)? = value;
                Some(value)
            }
            ExprKind::Assign(Place::Field(object, field), value) => {
                let (object, value) = (self.evaluate(object)?, self.evaluate(value)?);
                self.set_field(object, field.slot(), value).map(|()| value)
            }
            ExprKind::Unary(op, operand) => self.evaluate(operand)?.unary(*op),
            ExprKind::Binary(op @ (BinaryOp::And | BinaryOp::Or), left, right) => {
                let first = self.test(left)?;
                let is_decided = first == (*op == BinaryOp::Or);
                Some(Symbol::Number(i32::from(if is_decided {
                    first
                } else {
                    self.test(right)?
                })))
            }
            ExprKind::Binary(op, left, right) => {
                let operands = (self.evaluate(left)?, self.evaluate(right)?);
                self.binary(*op, left.ty.primitive()?, operands)
            }
            ExprKind::Convert(to, value) => {
                self.evaluate(value)?.convert(value.ty.primitive()?, *to)
            }
            ExprKind::Cast { class, value, .. } => {
                let value = self.evaluate(value)?;
                self.class_of(value)?.is_subclass_of(class).then_some(value)
            }
            ExprKind::InstanceOf(value, class) => {
                let value = self.evaluate(value)?;
                Some(Symbol::Number(
                    self.class_of(value)?.is_subclass_of(class).into(),
                ))
            }
            ExprKind::Conditional(parts) => {
                let chosen = if self.test(&parts[0])? { 1 } else { 2 };
                self.evaluate(&parts[chosen])
            }
            ExprKind::Call {
                method,
                is_virtual,
                arguments,
            } => {
                let arguments = arguments
                    .iter()
                    .map(|it| self.evaluate(it))
                    .collect::<Option<_>>()?;
                self.call(method, *is_virtual, arguments)
            }
            ExprKind::Allocate(class) => self.allocate(class),
            ExprKind::Sequence(statements, value) => match self.run_all(statements)? {
                Flow::Next => self.evaluate(value),
                _ => None,
            },
            _ => None,
        }
    }

    fn variable(&mut self, variable: &Variable) -> Option<&mut Symbol> {
        let found = self
            .frames
            .last_mut()?
            .iter_mut()
            .rfind(|(it, _)| *it == variable);
        found.map(|(_, value)| value)
    }
}
