//! Shows a debugger each statement of the user's code, as it is about to run.

mod variables;

use std::ops::ControlFlow;

use java_compiler::model::Method;
use java_vm::{Outcome, Pause, Ref, Thrown, Value};

pub use self::variables::{Datum, Named, ObjectNumbers, Variables};
use crate::writables::OutputObject;
use crate::{HadoopEnv, Session, Shown, Viewer};

const MAPPERS: [&str; 2] = [
    "org.apache.hadoop.mapreduce.Mapper",
    "org.apache.hadoop.mapred.Mapper",
];
const REDUCERS: [&str; 2] = [
    "org.apache.hadoop.mapreduce.Reducer",
    "org.apache.hadoop.mapred.Reducer",
];
/// The methods that Hadoop calls on a mapper or a reducer, in either API.
const TASK_METHODS: [&str; 7] = [
    "map",
    "reduce",
    "setup",
    "cleanup",
    "configure",
    "close",
    "run",
];

pub trait Stepper {
    /// `Break` ends the program.
    fn pause(&self, paused: &Paused) -> ControlFlow<()>;

    /// An exception has reached the innermost method.
    fn note_thrown(&self, exception: &Ref, thrown: Thrown, describe: &dyn Fn() -> String);
}

pub struct Paused<'a> {
    pub at: &'a Pause<'a>,
    /// False for the driver, and for what the shuffle itself calls, such as a comparator.
    pub is_in_task: bool,
    session: &'static Session,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TaskClass {
    Mapper,
    /// Or a combiner.
    Reducer,
}

impl Paused<'_> {
    /// `None` unless the method is one that Hadoop calls on a mapper or a reducer.
    pub fn task_class(&self) -> Option<TaskClass> {
        let Method { name, .. } = self.at.method;
        if !self.is_in_task || !TASK_METHODS.contains(name) {
            return None;
        }
        let class = self.at.this()?.class();
        let is_any = |names: [&str; 2]| {
            (names.iter()).any(|name| class.is_subclass_of(self.session.vm.class(name)))
        };
        (is_any(MAPPERS).then_some(TaskClass::Mapper))
            .or(is_any(REDUCERS).then_some(TaskClass::Reducer))
    }

    /// A key or a value, as the views show it.
    pub fn show(&self, value: Value) -> Shown {
        let session = self.session;
        Viewer::show_output(&OutputObject { session, value })
    }

    /// Its locals, the fields of `this`, and the program's static fields.
    pub fn variables(&self, this: Option<&Ref>, numbers: &mut ObjectNumbers) -> Variables {
        (self.session).isolated(|env| Variables::read(env, self.at, this, numbers))
    }
}

impl HadoopEnv<'_> {
    pub(crate) fn show_pause(&self, at: &Pause) -> Outcome<()> {
        let paused = Paused {
            at,
            is_in_task: self.running.is_some(),
            session: self.session,
        };
        match self.session.stepper.as_ref().map(|it| it.pause(&paused)) {
            Some(ControlFlow::Break(())) => Err(self.session.end_program()),
            _ => Ok(()),
        }
    }

    pub(crate) fn show_thrown(&self, exception: &Ref, thrown: Thrown) {
        let describe = || (self.session).isolated(|env| env.java().describe(exception).text);
        if let Some(stepper) = &self.session.stepper {
            stepper.note_thrown(exception, thrown, &describe);
        }
    }
}
