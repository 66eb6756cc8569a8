//! The VM's host: what this crate's natives can reach.

use java_vm::{Arguments, Env, Host, Outcome, Pause, Ref, Returned, Thrown, Vm, WrappedSum};

use crate::Session;
use crate::overflows::Key;
use crate::running_task::{RunningTask, STRAY_CONTEXT};

pub type NativeFn = fn(&mut HadoopEnv, Arguments) -> Outcome<Returned>;

/// Each of this crate's natives takes this as its first parameter.
pub struct HadoopEnv<'a> {
    pub vm: &'static Vm,
    pub session: &'static Session,
    /// `None` outside a task.
    pub running: Option<&'a mut dyn RunningTask>,
}

impl<'a> HadoopEnv<'a> {
    /// For code that runs outside any task.
    #[inline]
    pub fn new(session: &'static Session) -> Self {
        Self {
            vm: session.vm,
            session,
            running: None,
        }
    }

    pub fn in_task(session: &'static Session, task: &'a mut dyn RunningTask) -> Self {
        Self {
            running: Some(task),
            ..Self::new(session)
        }
    }

    /// The running task, for a native that makes no sense without one.
    pub fn task(&mut self) -> Outcome<&mut dyn RunningTask> {
        match &mut self.running {
            Some(task) => Ok(&mut **task),
            None => Err(self.vm.unsupported(STRAY_CONTEXT)),
        }
    }

    /// For calling Java. The natives that it calls in turn get this same environment.
    #[inline]
    pub fn java(&mut self) -> Env<'_> {
        Env {
            vm: self.vm,
            host: self,
        }
    }

    /// The key that a reducer or a combiner is working on.
    fn current_key(&self) -> Option<Key<'_>> {
        let job = self.session.submission()?.number;
        let key = self.running.as_ref()?.record()?.key;
        (!key.is_empty()).then_some((job, key))
    }
}

impl Host for HadoopEnv<'_> {
    fn call_native(&mut self, index: usize, arguments: Arguments) -> Outcome<Returned> {
        (self.session.natives[index])(self, arguments)
    }

    fn note_overflow(&self, sum: WrappedSum) {
        self.session
            .overflows
            .borrow_mut()
            .add(sum, self.current_key());
    }

    fn pause(&mut self, pause: &Pause) -> Outcome<()> {
        self.show_pause(pause)
    }

    fn note_thrown(&mut self, exception: &Ref, thrown: Thrown) {
        self.show_thrown(exception, thrown);
    }
}
