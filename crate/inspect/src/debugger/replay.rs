//! Runs the program again, and tells a listener what its calls do.

use std::cell::{Ref, RefCell};
use std::ops::ControlFlow;
use std::rc::Rc;

use java_hadoop::{JobFailure, JobStart, Launch, Paused, Stepper, Surroundings};
use java_vm::{Console, PauseKind, Stream, Thrown, TimeLimits};
use runner::{Interest, JobObserver, Lifecycle};
use shuffle::task::{Event, Observer, TaskId};

use super::Debugger;
use super::calls::Calls;
use crate::java_pair::{JavaPair, show_output};
use crate::lineage::Recorder;
use crate::overheard::Overheard;
use crate::program::recorders_for;
use crate::subject::PairType;
use crate::text::Pair;

/// What is costly to find out is given as a function.
pub(super) enum Happening<'a> {
    Stopped(&'a Paused<'a>),
    Wrote(&'a dyn Fn() -> Pair),
    Printed(Stream, &'a [u8]),
    /// The innermost method has ended with an exception.
    Threw(&'a dyn Fn() -> String),
    /// The job's recording may have grown. If `opens_call`, that was by a record which the next
    /// call of `map` or `reduce` will get.
    Recorded {
        recorder: &'a Recorder,
        opens_call: bool,
    },
    /// An attempt at this task begins. The recording has kept all that came before.
    AttemptStarts(TaskId),
    /// The recording has dropped the latest attempt, and its steps' ids will be used again.
    AttemptForgotten,
    JobEnded(Option<&'a JobFailure>),
}

pub(super) trait Listener: Default + 'static {
    fn hear(&mut self, calls: &Calls, happening: Happening);

    /// Once it is, the program is ended.
    fn is_done(&self) -> bool;
}

/// The lineage of `recorded_job` is recorded as in the first run.
pub(super) fn run<L: Listener>(
    debugger: &Debugger,
    listener: L,
    recorded_job: Option<usize>,
    console: Box<dyn Console>,
) -> L {
    let replay = Rc::new(Replay {
        calls: RefCell::default(),
        listener: RefCell::new(listener),
    });
    let console = Overheard::new(console, {
        let replay = replay.clone();
        move |stream, bytes| replay.tell(Happening::Printed(stream, bytes))
    });
    let watch = {
        let (replay, watch) = (replay.clone(), debugger.watch.clone());
        move |job: JobStart| {
            replay.calls.borrow_mut().job = job.number;
            let is_recorded = recorded_job == Some(job.number);
            Some(Rc::new(JobListener {
                replay: replay.clone(),
                shuffled: JavaPair::shuffled_by(job.viewer.clone(), job.parts),
                recorder: is_recorded
                    .then(|| recorders_for(&watch, &job).lineage)
                    .flatten(),
            }) as Rc<dyn JobObserver>)
        }
    };
    // Code that can pause is many times slower, so the first run's limits would not fit.
    let launch = Launch {
        time_limits: TimeLimits::default(),
        last_job: recorded_job,
        ..debugger.launch.clone()
    };
    let surroundings = Surroundings {
        files: debugger.files.clone(),
        disk: None,
        console,
        watch: Box::new(watch),
        on_progress: Box::new(|_| {}),
        on_job_ended: Box::new({
            let replay = replay.clone();
            move |_, job| {
                job.started = None;
                replay.tell(Happening::JobEnded(job.failure.as_ref()));
            }
        }),
        stepper: Some(replay.clone()),
    };
    java_hadoop::launch(debugger.program, launch, surroundings);
    replay.calls.take();
    replay.listener.take()
}

struct Replay<L> {
    calls: RefCell<Calls>,
    listener: RefCell<L>,
}

impl<L: Listener> Replay<L> {
    fn tell(&self, happening: Happening) {
        let mut listener = self.listener.borrow_mut();
        if !listener.is_done() {
            listener.hear(&self.calls(), happening);
        }
    }

    fn calls(&self) -> Ref<'_, Calls> {
        self.calls.borrow()
    }
}

impl<L: Listener> Stepper for Replay<L> {
    fn pause(&self, paused: &Paused) -> ControlFlow<()> {
        let is_stop = self.calls.borrow_mut().reach(paused);
        if is_stop {
            self.tell(Happening::Stopped(paused));
        }
        if paused.at.kind == PauseKind::Return {
            self.calls.borrow_mut().leave();
        }
        match self.listener.borrow().is_done() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    }

    fn note_thrown(&self, exception: &java_vm::Ref, thrown: Thrown, describe: &dyn Fn() -> String) {
        self.calls.borrow_mut().note_exception(exception);
        if thrown == Thrown::ToCaller {
            self.tell(Happening::Threw(describe));
            self.calls.borrow_mut().leave();
        }
    }
}

struct JobListener<L> {
    replay: Rc<Replay<L>>,
    shuffled: JavaPair,
    recorder: Option<Rc<Recorder>>,
}

impl<L: Listener> Observer for JobListener<L> {
    fn observe(&self, event: Event) {
        let wrote = |show: &dyn Fn() -> Pair| self.replay.tell(Happening::Wrote(show));
        match event {
            Event::Collected { key, value, .. } | Event::Combined { key, value } => {
                wrote(&|| self.shuffled.show(key, value));
            }
            Event::Output { key, value } => wrote(&|| show_output(key, value)),
            _ => {}
        }
        if let Some(recorder) = &self.recorder {
            let opens_call = matches!(
                event,
                Event::Read(_)
                    | Event::Consumed {
                        opens_group: true,
                        ..
                    }
            );
            recorder.observe(event);
            self.replay.tell(Happening::Recorded {
                recorder,
                opens_call,
            });
        }
    }
}

impl<L: Listener> JobObserver for JobListener<L> {
    fn task_started(&self, task: TaskId) {
        self.replay.calls.borrow_mut().task = Some(task);
        self.replay.tell(Happening::AttemptStarts(task));
        if let Some(recorder) = &self.recorder {
            recorder.task_started(task);
        }
    }

    fn lifecycle(&self, reached: Lifecycle) {
        self.replay.calls.borrow_mut().follow_lifecycle(reached);
        if let Some(recorder) = &self.recorder {
            recorder.lifecycle(reached);
        }
    }

    /// Only the recording skips attempts. Each has its calls and its stops, as any other.
    fn set_paused(&self, is_paused: bool) {
        if let Some(recorder) = &self.recorder {
            recorder.set_paused(is_paused);
        }
    }

    fn forget_attempt(&self) {
        if let Some(recorder) = &self.recorder {
            recorder.forget_attempt();
            self.replay.tell(Happening::AttemptForgotten);
        }
    }

    /// Another interest would choose another sort, whose comparisons would be other ticks.
    fn interest(&self) -> Interest {
        Interest::SingleRecords
    }
}
