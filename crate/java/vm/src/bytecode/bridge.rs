//! The bridges that javac puts in front of a method whose erased types are not those of the method
//! that it overrides. `compareTo(Key)` takes less than `compareTo(Object)` does, and an inherited
//! `T get()` may return more than an interface's `Key get()` does.

use java_compiler::model::Method;

use super::{CallSite, Code, Op, Register, Window};
use crate::machine::LinkedMethod;
use crate::value::Kind;

impl Code {
    /// Passes a call on to `target`, and casts its arguments and its result. `None` if nothing needs
    /// a cast.
    pub fn bridge(called: &Method, target: &'static LinkedMethod) -> Option<Self> {
        let method = target.method;
        let classes = method.parameter_classes().into_iter();
        // The receiver is in register 0.
        let mut ops: Vec<_> = (1..)
            .zip(classes.zip(called.parameter_classes()))
            .filter(|(_, (wanted, given))| !given.is_subclass_of(wanted))
            .map(|(value, (class, _))| Op::Cast { value, class })
            .collect();
        let world = method.owner.world();
        let [class, given] = [called, method].map(|it| world.erasure(it.returns));
        let casts_result = target.returns == Some(Kind::Ref) && !given.is_subclass_of(class);
        if ops.is_empty() && !casts_result {
            return None;
        }
        let registers = target.parameters.len();
        ops.push(Op::Call {
            to: 0,
            site: CallSite::new(target, false),
            arguments: Window {
                first: 0,
                count: registers as Register,
            },
        });
        ops.extend(casts_result.then_some(Op::Cast { value: 0, class }));
        let returned = target.returns.map(|kind| Op::Return { kind, from: 0 });
        ops.push(returned.unwrap_or(Op::ReturnVoid));
        Some(Self {
            method,
            spans: vec![method.span; ops.len()],
            ops,
            constants: Vec::new(),
            handlers: Vec::new(),
            registers,
            captured: Vec::new(),
            pauses: false,
            is_user_code: false,
        })
    }
}
