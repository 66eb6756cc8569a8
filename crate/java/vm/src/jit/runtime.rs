//! The Rust functions that generated code calls. They have the same type as it has, and find their
//! operands in its frame.

use std::cell::OnceCell;

use java_compiler::model::Class;

use super::questions::{NO, YES};
use crate::bytecode::{Op, Position, Register};
use crate::heap::Slot;
use crate::machine::{
    Abrupt, Arguments, Env, LinkedMethod, Object, Outcome, Ref, Value, Vm, arithmetic,
};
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
    /// Found at its first checkpoint, if it closes a loop.
    pub unused_slots: OnceCell<Vec<usize>>,
}

pub type EntryInRust = extern "C" fn(&mut Env, usize, &'static LinkedMethod) -> u64;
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

    /// The slots whose objects no code will read, in its method or in those that it was inlined into.
    fn find_unused_slots(&'static self) -> Vec<usize> {
        let is_used = |slot: &usize| {
            let owner = self.outward().find(|site| site.base <= *slot);
            owner.is_some_and(|site| site.position.may_use_object((slot - site.base) as Register))
        };
        (0..self.extent).filter(|slot| !is_used(slot)).collect()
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
}

/// Most lists of values are short enough to need no allocation.
#[inline(always)]
fn with_slice<T>(
    values: impl ExactSizeIterator<Item = Value>,
    then: impl FnOnce(&[Value]) -> T,
) -> T {
    let (mut few, count) = ([const { Value::Null }; 4], values.len());
    if count > few.len() {
        return then(&Vec::from_iter(values));
    }
    for (place, value) in few.iter_mut().zip(values) {
        *place = value;
    }
    then(&few[..count])
}

/// The entry of a native.
pub extern "C" fn call_native(env: &mut Env, frame: usize, method: &'static LinkedMethod) -> u64 {
    let arguments = Arguments(env.vm.heap.frames.pause(frame, method.parameters.len()));
    let returned = env.run_native(method.native.expect("it is a native"), arguments);
    finish(env.vm, returned.map(|it| it.bits(method.result_kind())))
}

/// The entry of a method that has no generated code.
pub extern "C" fn interpret(env: &mut Env, frame: usize, method: &'static LinkedMethod) -> u64 {
    let slots = env.vm.heap.frames.pause(frame, method.parameters.len());
    let arguments = slots
        .iter()
        .zip(&method.parameters)
        .map(|(slot, &kind)| slot.get(kind));
    let outcome = with_slice(arguments, |arguments| env.run(method, arguments));
    finish(env.vm, outcome.map(|it| it.bits(method.result_kind())))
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

/// The same in a loop, which may run for too long to keep objects that it has no use for.
pub extern "C" fn loop_checkpoint(env: &mut Env, frame: usize, site: &'static Site) -> u64 {
    let frames = &env.vm.heap.frames;
    let unused = site.unused_slots.get_or_init(|| site.find_unused_slots());
    frames.release(frames.pause(frame, site.extent), unused);
    checkpoint(env, frame, site)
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

pub extern "C" fn concat(env: &mut Env, frame: usize, site: &'static Site) -> u64 {
    let (vm, Op::Concat { parts, .. }) = (env.vm, site.position.op()) else {
        unreachable!("no other op calls this")
    };
    let slots = site.registers(vm, frame).0[parts.range()].iter();
    let joined = with_slice(slots.map(|slot| slot.get(Kind::Ref)), |parts| {
        vm.concat(parts)
    });
    finish(vm, joined.map(|string| string.address() as u64))
}

pub extern "C" fn new_array(env: &mut Env, frame: usize, site: &'static Site) -> u64 {
    let (vm, Op::NewArray { class, lengths, .. }) = (env.vm, site.position.op()) else {
        unreachable!("no other op calls this")
    };
    let array = match &site.registers(vm, frame).0[lengths.range()] {
        [length] => vm.new_array(class, length.get(Kind::Int).int()),
        several => with_slice(several.iter().map(|it| it.get(Kind::Int)), |it| {
            vm.new_arrays(class, it)
        }),
    };
    finish(vm, array.map(|array| array.address() as u64))
}

/// Does what generated code left out of an op, after that has checked for null.
pub extern "C" fn assist(env: &mut Env, frame: usize, site: &'static Site) -> u64 {
    let outcome = finish_op(env, site.position, site.registers(env.vm, frame));
    finish(env.vm, outcome.map(|it| it.bits(it.kind())))
}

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
        Op::New { class, .. } => vm.allocate(class.class).into(),
        Op::NewLambda { layout, .. } => vm.heap.allocate(layout, 0).into(),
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
