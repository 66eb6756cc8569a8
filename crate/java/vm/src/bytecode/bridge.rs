//! The bridges that javac puts in front of a method whose parameters are narrower than those of the
//! method that it overrides, as `compareTo(Key)` is narrower than `compareTo(Object)`.

use java_compiler::model::Method;

use super::{CallSite, Code, Op, Register, Window};
use crate::machine::LinkedMethod;

impl Code {
    /// Casts the arguments of `called`, and passes them to `target`. `None` if none needs a cast.
    pub fn bridge(called: &Method, target: &'static LinkedMethod) -> Option<Self> {
        let method = target.method;
        let classes = method.parameter_classes().into_iter();
        // The receiver is in register 0.
        let mut ops: Vec<_> = (1..)
            .zip(classes.zip(called.parameter_classes()))
            .filter(|(_, (wanted, given))| !given.is_subclass_of(wanted))
            .map(|(value, (class, _))| Op::Cast { value, class })
            .collect();
        if ops.is_empty() {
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
        let returned = target.returns.map(|kind| Op::Return { kind, from: 0 });
        ops.push(returned.unwrap_or(Op::ReturnVoid));
        Some(Self {
            method,
            spans: vec![method.span; ops.len()],
            ops,
            constants: Vec::new(),
            handlers: Vec::new(),
            registers,
            is_user_code: false,
        })
    }
}
