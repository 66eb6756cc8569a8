//! The Rust functions that generated code calls. They have the same type as it has, and find their
//! operands in its frame.

use java_compiler::model::Class;

use super::questions::{NO, YES};
use crate::bytecode::{Op, Position, Register, Window};
use crate::heap::Slot;
use crate::machine::{Abrupt, Env, LinkedMethod, Object, Outcome, Ref, Value, Vm, arithmetic};
use crate::value::Kind;

/// One op in generated code.
pub struct Site {
    pub position: Position,
    /// The slot of its method's first register. That is not 0 if the method has been inlined.
    pub base: usize,
    /// How many slots of the frame may be in use.
    pub extent: usize,
    /// The call that its method was inlined at.
    pub caller: Option<&'static Site>,
}

pub type Helper = extern "C" fn(&mut Env, usize, &'static Site) -> u64;

/// How generated code names something of the VM's.
pub fn address<T>(thing: &T) -> usize {
    std::ptr::from_ref(thing).expose_provenance()
}

impl Site {
    /// Itself, and then the calls that it was inlined at.
    pub fn outward(&'static self) -> impl Iterator<Item = &'static Self> {
        std::iter::successors(Some(self), |site| site.caller)
    }

    #[inline(always)]
    fn registers(&self, vm: &Vm, frame: usize) -> Registers {
        Registers(&vm.heap.frames.pause(frame, self.extent)[self.base..])
    }
}

/// It has every reference, but only the numbers that the op has passed.
#[derive(Clone, Copy)]
struct Registers(&'static [Slot]);

impl Registers {
    #[inline(always)]
    fn get(self, register: Register, kind: Kind) -> Value {
        self.0[usize::from(register)].get(kind)
    }

    #[inline(always)]
    fn int(self, register: Register) -> i32 {
        self.get(register, Kind::Int).int()
    }

    fn long(self, register: Register) -> i64 {
        self.get(register, Kind::Long).long()
    }

    fn object(self, register: Register) -> Option<Ref> {
        self.get(register, Kind::Ref).object().cloned()
    }

    #[inline(always)]
    fn with_all<T>(self, window: Window, kind: Kind, then: impl FnOnce(&[Value]) -> T) -> T {
        let values = self.0[window.range()].iter().map(|slot| slot.get(kind));
        if window.count <= 4 {
            let mut few = [const { Value::Null }; 4];
            few.iter_mut()
                .zip(values)
                .for_each(|(to, value)| *to = value);
            then(&few[..window.count.into()])
        } else {
            then(&Vec::from_iter(values))
        }
    }
}

/// The entry of a native, or of a method that has no generated code.
pub fn entry_in_rust(parameters: usize) -> usize {
    let entries = [
        call::<0>, call::<1>, call::<2>, call::<3>, call::<4>, call::<5>, call::<6>,
    ];
    entries.get(parameters).copied().unwrap_or(call_with_many) as usize
}

extern "C" fn call<const N: usize>(
    env: &mut Env,
    frame: usize,
    method: &'static LinkedMethod,
) -> u64 {
    let (slots, kinds) = (env.vm.heap.frames.pause(frame, N), &method.parameters[..N]);
    let arguments: [Value; N] = std::array::from_fn(|nth| slots[nth].get(kinds[nth]));
    run(env, method, &arguments)
}

extern "C" fn call_with_many(env: &mut Env, frame: usize, method: &'static LinkedMethod) -> u64 {
    let slots = env.vm.heap.frames.pause(frame, method.parameters.len());
    let arguments = slots
        .iter()
        .zip(&method.parameters)
        .map(|(slot, &kind)| slot.get(kind));
    run(env, method, &Vec::from_iter(arguments))
}

#[inline(always)]
fn run(env: &mut Env, method: &'static LinkedMethod, arguments: &[Value]) -> u64 {
    let outcome = env.run(method, arguments);
    finish(
        env.vm,
        outcome.map(|it| it.bits(method.returns.unwrap_or(Kind::Ref))),
    )
}

#[inline(always)]
fn finish(vm: &Vm, outcome: Outcome<u64>) -> u64 {
    outcome.unwrap_or_else(|abrupt| {
        vm.jit.raise(abrupt);
        0
    })
}

/// The countdown has run out.
pub extern "C" fn checkpoint(env: &mut Env, frame: usize, site: &'static Site) -> u64 {
    site.registers(env.vm, frame);
    finish(env.vm, env.vm.checkpoint().map(|()| 0))
}

/// Initializes the class that the op needs.
pub extern "C" fn initialize(env: &mut Env, frame: usize, site: &'static Site) -> u64 {
    site.registers(env.vm, frame);
    let class = match site.position.op() {
        Op::GetStatic { field, .. } | Op::SetStatic { field, .. } => field.owner,
        Op::New { class, .. } => class,
        Op::Call { site, .. } => site.method.owner,
        _ => unreachable!("no other op needs a class"),
    };
    finish(env.vm, env.initialize_linked(class).map(|()| 0))
}

/// Does what generated code left out of an op, after that has checked for null.
pub extern "C" fn assist(env: &mut Env, frame: usize, site: &'static Site) -> u64 {
    let outcome = finish_op(env, site.position, site.registers(env.vm, frame));
    finish(env.vm, outcome.map(|it| it.bits(it.kind())))
}

#[inline(always)]
fn finish_op(env: &mut Env, position: Position, registers: Registers) -> Outcome<Value> {
    let vm = env.vm;
    let object = |register| registers.object(register).expect("it is not null");
    Ok(match position.op() {
        Op::Binary {
            op,
            kind,
            left,
            right,
            ..
        } => {
            let [left, right] = [left, right].map(|it| registers.get(it, kind));
            arithmetic::binary(op, &left, &right).ok_or_else(|| vm.division_by_zero())?
        }
        Op::Sum { left, right, .. } => {
            let [left, right] = [left, right].map(|it| i64::from(registers.int(it)));
            env.fit_sum(position, left + right)
        }
        Op::LongSum { left, right, .. } => {
            env.add_longs(position, registers.long(left), registers.long(right))
        }
        Op::NarrowSum { from, .. } => env.fit_sum(position, registers.long(from)),
        Op::Concat { parts, .. } => registers
            .with_all(parts, Kind::Ref, |it| vm.concat(it))?
            .into(),
        Op::New { class, .. } => vm.allocate(class.class).into(),
        Op::NewLambda { layout, .. } => vm.heap.allocate(layout, 0).into(),
        Op::NewArray { class, lengths, .. } if lengths.count == 1 => {
            vm.new_array(class, registers.int(lengths.first))?.into()
        }
        Op::NewArray { class, lengths, .. } => registers
            .with_all(lengths, Kind::Int, |it| vm.new_arrays(class, it))?
            .into(),
        Op::Cast { value, class } => {
            answer_subclass(vm, &object(value), class);
            vm.cast(&registers.get(value, Kind::Ref), class)
                .map(|()| Value::Null)?
        }
        Op::InstanceOf { from, class, .. } => {
            Value::Int(answer_subclass(vm, &object(from), class) as i32)
        }
        Op::SetElement {
            array, index, from, ..
        } => {
            let (array, element) = (object(array), object(from));
            let class = array.class().component.expect("it is an array");
            let question = vm.jit.questions.about(class);
            array.layout().answers.about_element.set(question);
            answer_subclass(vm, &element, class);
            vm.store(&array, registers.int(index), &element.into())
                .map(|()| Value::Null)?
        }
        Op::Call {
            site, arguments, ..
        } => {
            let layout = object(arguments.first).layout();
            let method = address(vm.dispatch(site.method, layout).method);
            let questions = &vm.jit.questions;
            questions.answer(&layout.answers, questions.about(site.method), method);
            Value::Int(method as i32)
        }
        _ => unreachable!("generated code does the other ops by itself"),
    })
}

fn answer_subclass(vm: &Vm, object: &Object, class: &'static Class) -> usize {
    let answer = if object.class().is_subclass_of(class) {
        YES
    } else {
        NO
    };
    let questions = &vm.jit.questions;
    questions.answer(&object.layout().answers, questions.about(class), answer);
    answer
}

/// An op has ended abruptly. Returns which of the handlers around it catches that, counting from the
/// innermost, or else how many there are.
pub extern "C" fn unwind(env: &mut Env, frame: usize, site: &'static Site) -> u64 {
    let vm = env.vm;
    let registers = site.registers(vm, frame);
    let raised = vm.jit.take_abrupt();
    let mut abrupt = raised.unwrap_or_else(|| failure_of(vm, site.position, registers));
    let mut passed = 0;
    for outer in site.outward() {
        abrupt = match vm.catch(outer.position, abrupt) {
            Ok(caught) => {
                let slots = outer.registers(vm, frame).0;
                slots[usize::from(caught.handler.to)].set(&caught.exception.into());
                return (passed + caught.nth) as u64;
            }
            Err(uncaught) => uncaught,
        };
        passed += outer.position.handlers().count();
    }
    vm.jit.raise(abrupt);
    passed as u64
}

/// Why generated code refused to do an op.
fn failure_of(vm: &Vm, position: Position, registers: Registers) -> Abrupt {
    let failure = match position.op() {
        Op::Binary { .. } | Op::BinaryInt { .. } => Some(vm.division_by_zero()),
        Op::GetElement { array, index, .. } | Op::SetElement { array, index, .. } => {
            let array = registers.object(array);
            array.map(|array| vm.out_of_bounds(registers.int(index), array.length()))
        }
        Op::Throw { from } => registers.object(from).map(Abrupt::Throw),
        _ => None,
    };
    failure.unwrap_or_else(|| position.null_pointer(vm))
}
