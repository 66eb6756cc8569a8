//! The loop that runs the ops of one frame.

use java_compiler::arithmetic::{holds, ints};

use super::arithmetic::{self, compare};
use super::stack::Started;
use super::{Abrupt, Env, LinkedMethod, Outcome, Ref, Value, Vm};
use crate::bytecode::{CallSite, Code, Op, Position, Register};
use crate::heap::Entry;
use crate::layout::Layout;
use crate::value::Kind;

#[derive(Clone, Copy)]
pub struct Frame {
    pub method: &'static LinkedMethod,
    pub code: &'static Code,
    /// The op after the one that is running.
    pub next: usize,
    /// Where its registers start.
    pub base: usize,
    /// The caller's register for the result.
    pub result: usize,
}

/// Why a frame stops running its own ops.
pub enum Exit {
    Call {
        method: &'static LinkedMethod,
        code: &'static Code,
        to: Register,
        base: Register,
    },
    /// The method has ended. With an error, generated code took it over, and its handlers have had
    /// their turn.
    End(Outcome<Value>),
}

impl Frame {
    /// The op that is running.
    pub fn position(&self) -> Position {
        Position {
            code: self.code,
            at: self.next - 1,
        }
    }

    /// Generated code runs the rest of the method. Nothing stays here to keep its objects alive.
    #[cold]
    fn hand_over(&self, env: &mut Env, entry: Entry, registers: &mut [Value]) -> Outcome<Value> {
        let (own, left_by_calls) = registers.split_at_mut(self.code.registers);
        left_by_calls.fill(Value::Null);
        env.run_compiled(entry, self.method, own.iter_mut().map(std::mem::take))
    }

    #[inline(always)]
    pub fn run(&mut self, env: &mut Env, registers: &mut [Value]) -> Outcome<Exit> {
        let vm = env.vm;
        let code = self.code;
        let ops = self.code.ops.as_slice();
        macro_rules! at {
            ($register:expr) => {
                registers[usize::from($register)]
            };
            // Generated code believes the kinds in the ops, so the tests check them.
            ($register:expr, $kind:expr) => {{
                debug_assert_eq!(at!($register).kind(), $kind, "{}", code.method.jvm_name());
                &at!($register)
            }};
        }
        macro_rules! object {
            ($register:expr) => {
                match at!($register, Kind::Ref) {
                    Value::Ref(object) => object,
                    _ => return Err(self.position().null_pointer(vm)),
                }
            };
        }
        macro_rules! jump_if {
            ($is_taken:expr, $address:expr) => {
                if $is_taken {
                    if ($address as usize) < self.next {
                        vm.step()?;
                        if let Some(entry) = vm.entry_at_loop(self.method, code, $address) {
                            return Ok(Exit::End(self.hand_over(env, entry, registers)));
                        }
                    }
                    self.next = $address as usize;
                }
            };
        }
        loop {
            let op = &ops[self.next];
            self.next += 1;
            match *op {
                Op::Load { to, constant } => at!(to) = code.constants[constant as usize].clone(),
                Op::LoadInt { to, number } => at!(to) = Value::Int(number),
                Op::Move { kind, to, from } => at!(to) = at!(from, kind).clone(),

                Op::Unary { op, kind, to, from } => {
                    at!(to) = arithmetic::unary(op, at!(from, kind))
                }
                Op::Binary {
                    op,
                    kind,
                    to,
                    left,
                    right,
                } => {
                    let right = at!(right, if op.is_shift() { Kind::Int } else { kind });
                    let result = arithmetic::binary(op, at!(left, kind), right);
                    at!(to) = result.ok_or_else(|| vm.division_by_zero())?;
                }
                Op::BinaryInt {
                    op,
                    to,
                    left,
                    right,
                } => {
                    let result = ints(op, at!(left, Kind::Int).int(), right);
                    at!(to) = Value::Int(result.ok_or_else(|| vm.division_by_zero())?);
                }
                Op::Convert {
                    to,
                    from,
                    from_kind,
                    primitive,
                } => {
                    at!(to) = arithmetic::convert(at!(from, from_kind), primitive);
                }
                Op::Sum { to, left, right } => {
                    let sum = i64::from(at!(left).int()) + i64::from(at!(right).int());
                    at!(to) = env.fit_sum(self.position(), sum);
                }
                Op::LongSum { to, left, right } => {
                    at!(to) = env.add_longs(self.position(), at!(left).long(), at!(right).long());
                }
                Op::NarrowSum { to, from } => {
                    at!(to) = env.fit_sum(self.position(), at!(from, Kind::Long).long());
                }
                Op::Concat { to, parts } => at!(to) = vm.concat(&registers[parts.range()])?.into(),

                Op::Jump { address } => jump_if!(true, address),
                Op::Branch {
                    op,
                    kind,
                    left,
                    right,
                    when,
                    address,
                } => {
                    jump_if!(
                        compare(op, at!(left, kind), at!(right, kind)) == when,
                        address
                    );
                }
                Op::BranchInt {
                    op,
                    left,
                    right,
                    when,
                    address,
                } => {
                    jump_if!(
                        holds(op, at!(left, Kind::Int).int(), right) == when,
                        address
                    );
                }
                Op::BranchNull {
                    value,
                    when,
                    address,
                } => {
                    jump_if!(at!(value, Kind::Ref).object().is_none() == when, address);
                }

                Op::GetField {
                    kind,
                    to,
                    object,
                    slot,
                } => at!(to) = object!(object).get_as(slot as usize, kind),
                Op::SetField {
                    object, slot, from, ..
                } => object!(object).set(slot as usize, &at!(from)),
                Op::GetStatic { to, field } => {
                    env.initialize_linked(field.owner)?;
                    at!(to) = field.get();
                }
                Op::SetStatic { field, from } => {
                    env.initialize_linked(field.owner)?;
                    field.set(&at!(from));
                }
                Op::GetElement {
                    element,
                    to,
                    array,
                    index,
                } => {
                    let (array, index) = (object!(array), at!(index, Kind::Int).int());
                    debug_assert!(array.class().component.map(|it| it.primitive) == Some(element));
                    let found = array.element(index as usize);
                    at!(to) = found.ok_or_else(|| vm.out_of_bounds(index, array.length()))?;
                }
                Op::SetElement {
                    element,
                    array,
                    index,
                    from,
                } => {
                    let (array, index) = (object!(array), at!(index, Kind::Int).int());
                    debug_assert!(array.class().component.map(|it| it.primitive) == Some(element));
                    vm.store(array, index, at!(from, Kind::of_primitive(element)))?;
                }
                Op::Length { to, array } => at!(to) = Value::Int(object!(array).length() as i32),

                Op::New { to, class } => {
                    env.initialize_linked(class)?;
                    at!(to) = vm.allocate(class.class).into();
                }
                Op::NewArray { to, class, lengths } => {
                    at!(to) = vm.new_arrays(class, &registers[lengths.range()])?.into();
                }
                Op::NewLambda {
                    to,
                    layout,
                    captured,
                } => {
                    at!(to) = vm.new_lambda(layout, &registers[captured.range()]).into();
                }
                Op::Cast { value, class } => vm.cast(at!(value, Kind::Ref), class)?,
                Op::InstanceOf { to, from, class } => {
                    let object = at!(from, Kind::Ref).object();
                    at!(to) = object
                        .is_some_and(|it| it.class().is_subclass_of(class))
                        .into();
                }

                Op::Call {
                    to,
                    site,
                    arguments,
                } => {
                    let method = if site.method.is_static {
                        env.initialize_linked(site.method.owner)?;
                        site.method
                    } else {
                        vm.target_of(site, object!(arguments.first).layout())
                    };
                    site.calls.update(|calls| calls.saturating_add(1));
                    vm.step()?;
                    match env.start(method, &registers[arguments.range()])? {
                        Started::Finished(result) => at!(to) = result,
                        Started::ToInterpret(code) => {
                            let base = arguments.first;
                            return Ok(Exit::Call {
                                method,
                                code,
                                to,
                                base,
                            });
                        }
                    }
                }
                Op::Return { kind, from } => {
                    debug_assert_eq!(
                        self.method.returns,
                        Some(kind),
                        "{}",
                        code.method.jvm_name()
                    );
                    return Ok(Exit::End(Ok(at!(from, kind).clone())));
                }
                Op::ReturnVoid => return Ok(Exit::End(Ok(Value::Null))),
                Op::Throw { from } => return Err(Abrupt::Throw(object!(from).clone())),

                Op::Pause { site } => env.pause(code, site, registers)?,
            }
        }
    }
}

impl Vm {
    #[inline(always)]
    fn target_of(&self, site: &CallSite, receiver: &'static Layout) -> &'static LinkedMethod {
        match site.last_target.get() {
            _ if !site.is_virtual => site.method,
            Some(target) if std::ptr::eq(target.receiver, receiver) => target.method,
            _ => {
                let target = self.dispatch(site.method, receiver);
                site.last_target.set(Some(target));
                target.method
            }
        }
    }

    fn new_lambda(&self, layout: &'static Layout, captured: &[Value]) -> Ref {
        let lambda = self.heap.allocate(layout, 0);
        for (slot, value) in captured.iter().enumerate() {
            lambda.set(slot, value);
        }
        lambda
    }
}
