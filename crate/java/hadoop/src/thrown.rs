//! How a failure crosses between Java and the engine.

use std::fmt;

use hadoop_io::{Cause, Error, Fault};
use java_vm::{Abrupt, Vm};

use crate::Halt;

/// An exception or a halt, on its way through the engine.
pub struct Thrown {
    pub abrupt: Abrupt,
    /// The serialized key that a reducer or a combiner had reached.
    pub key: Option<Vec<u8>>,
}

impl Thrown {
    #[cold]
    pub fn wrap(abrupt: Abrupt) -> Error {
        Error::thrown(Self { abrupt, key: None })
    }

    pub fn within(error: &Error) -> Option<&Self> {
        match error.cause() {
            Cause::Thrown(thrown) => thrown.downcast_ref(),
            Cause::Engine(_) => None,
        }
    }
}

impl fmt::Display for Thrown {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.abrupt {
            Abrupt::Throw(exception) => f.write_str(exception.class().name),
            Abrupt::Halt(halt) => halt.0.fmt(f),
        }
    }
}

impl fmt::Debug for Thrown {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl std::error::Error for Thrown {}

/// One of the engine's own refusals, for Java to catch.
#[cold]
pub fn io_exception(vm: &Vm, error: &Error) -> Abrupt {
    match error.cause() {
        Cause::Engine(Fault::UnsupportedCodec { path }) => {
            vm.unsupported(format!("the compression of {path}"))
        }
        Cause::Engine(Fault::PastLimit(excess)) => Halt::Excess(excess.clone()).raise(vm),
        Cause::Engine(fault @ Fault::Cluster { .. }) => {
            vm.throw("java.io.IOException", fault.with_exception())
        }
        cause => vm.throw("java.io.IOException", cause.to_string()),
    }
}
