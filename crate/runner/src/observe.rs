//! Watching a whole job.

use shuffle::task::{Observer, TaskId};

/// Receives the shuffle's events, each of which belongs to the task that started last. So an
/// observer sees only the tasks that run on its own thread.
pub trait JobObserver: Observer {
    fn task_started(&self, task: TaskId);

    /// Called by a front end whose mappers and reducers have several methods.
    fn lifecycle(&self, _reached: Lifecycle) {}

    /// On a cluster a task can run several times, but an observer keeps one attempt at each. So it
    /// is paused during the others, and must then ignore all that it is told.
    fn set_paused(&self, _is_paused: bool) {}

    /// Drops the attempt that ran since the observer was last unpaused.
    fn forget_attempt(&self) {}

    /// It is asked again for each task and each spill.
    fn interest(&self) -> Interest;
}

/// How much an observer still needs to be told.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Interest {
    /// It follows records, so it must know which of two identical ones went where.
    SingleRecords,
    /// It needs the events, but identical records are all the same to it.
    Events,
    Nothing,
}

/// How far a mapper, a combiner or a reducer has come. A combiner runs inside a mapper's `write`.
#[derive(Debug, Clone, Copy)]
pub enum Lifecycle {
    Started,
    Entered(TaskMethod),
    /// It asked for input, and there was no more.
    InputEnded,
    /// It returned or threw.
    Finished,
}

/// The methods of Hadoop's two APIs that are called once, and can write. `Run` is the one that
/// calls `map` or `reduce`.
#[derive(Debug, Clone, Copy)]
pub enum TaskMethod {
    Setup,
    Run,
    Cleanup,
    Close,
}
