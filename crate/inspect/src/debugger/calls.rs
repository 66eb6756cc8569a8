//! Divides the pauses of a run into calls.

use java_compiler::model::{Method, MethodBody};
use java_hadoop::{Paused, TaskClass};
use java_vm::{PauseKind, Ref};
use runner::Lifecycle;
use shuffle::task::TaskId;

use super::Place;

/// The calls that have begun and not ended. A combiner's or a comparator's lies inside a mapper's,
/// and all of them inside the driver's `main`.
#[derive(Default)]
pub(super) struct Calls {
    open: Vec<Call>,
    /// The runs of mappers, combiners and reducers that are under way, each with a number of its own.
    runs: Vec<u64>,
    last_run: u64,
    count: u64,
    pub ticks: u64,
    pub job: usize,
    pub task: Option<TaskId>,
}

pub(super) struct Call {
    /// Its own method, and then those of the user's that it is waiting for.
    pub frames: Vec<Frame>,
    pub task_class: Option<TaskClass>,
    /// Its latest stop.
    pub place: Place,
    /// Its latest exception, and the statement that first threw that.
    thrown: Option<(Ref, Place)>,
    /// The run that it belongs to. The driver has none.
    pub run: Option<u64>,
    is_in_task: bool,
}

pub(super) struct Frame {
    pub method: &'static Method,
    /// Its latest stop, which is the statement that it is in.
    place: Place,
    this: Option<Ref>,
}

impl Call {
    pub fn method(&self) -> &'static Method {
        self.frames[0].method
    }

    /// The statement that is running. The latest stop may be in a method that has returned since.
    pub fn statement(&self) -> Place {
        self.frames.last().map_or(self.place, |frame| frame.place)
    }

    pub fn thrown_at(&self) -> Option<Place> {
        self.thrown.as_ref().map(|&(_, place)| place)
    }

    /// A lambda has the `this` of the method around it.
    pub fn this(&self) -> Option<&Ref> {
        let mut frames = self.frames.iter();
        let frame = frames.rfind(|frame| !matches!(frame.method.body, MethodBody::Lambda));
        frame?.this.as_ref()
    }

    /// Whether it is a call of `map` or `reduce`.
    pub fn takes_records(&self) -> bool {
        self.task_class.is_some() && matches!(self.method().name, "map" | "reduce")
    }
}

impl Calls {
    pub fn innermost(&self) -> Option<&Call> {
        self.open.last()
    }

    /// The user's call that the running mapper, combiner or reducer is in. There is none while a
    /// class of Hadoop's does the work.
    pub fn of_this_run(&self) -> Option<&Call> {
        self.innermost().filter(|call| call.run == self.run())
    }

    pub fn run(&self) -> Option<u64> {
        self.runs.last().copied()
    }

    pub fn follow_lifecycle(&mut self, reached: Lifecycle) {
        match reached {
            Lifecycle::Started => {
                self.last_run += 1;
                self.runs.push(self.last_run);
            }
            Lifecycle::Finished => {
                // After `System.exit` in a task on the cluster, its calls have never returned.
                if let Some(run) = self.runs.pop() {
                    self.open.retain(|call| call.run != Some(run));
                }
            }
            Lifecycle::Entered(_) | Lifecycle::InputEnded => {}
        }
    }

    /// Counts a pause, and returns whether it is a stop. The return from a method inside a call is
    /// none, because the caller's next stop shows as much.
    pub fn reach(&mut self, paused: &Paused) -> bool {
        if paused.at.kind == PauseKind::Enter {
            self.enter(paused);
        }
        let Some(call) = self.open.last_mut() else {
            return false;
        };
        if paused.at.kind == PauseKind::Return && call.frames.len() > 1 {
            return false;
        }
        self.ticks += 1;
        call.place.stop += u64::from(call.place.tick > 0);
        call.place.tick = self.ticks;
        if let Some(frame) = call.frames.last_mut() {
            frame.place = call.place;
        }
        true
    }

    /// An exception keeps its place as it passes through callers and `finally` blocks.
    pub fn note_exception(&mut self, exception: &Ref) {
        if let Some(call) = self.open.last_mut()
            && (call.thrown.as_ref()).is_none_or(|(known, _)| known != exception)
        {
            call.thrown = Some((exception.clone(), call.statement()));
        }
    }

    pub fn leave(&mut self) {
        if let Some(call) = self.open.last_mut() {
            call.frames.pop();
        }
        self.open.pop_if(|call| call.frames.is_empty());
    }

    fn enter(&mut self, paused: &Paused) {
        let frame = Frame {
            method: paused.at.method,
            place: Place::default(),
            this: paused.at.this().cloned(),
        };
        let (run, task_class) = (self.run(), paused.task_class());
        // An overridden `run` calls `map` and the others in Hadoop's place.
        let stands_for_hadoop = |call: &Call| {
            call.task_class.is_some() && call.frames.len() == 1 && call.method().name == "run"
        };
        match self.open.last_mut() {
            Some(call)
                if (call.run, call.is_in_task) == (run, paused.is_in_task)
                    && !(task_class.is_some() && stands_for_hadoop(call)) =>
            {
                call.frames.push(frame);
            }
            _ => {
                let place = Place {
                    call: self.count,
                    ..Place::default()
                };
                self.count += 1;
                self.open.push(Call {
                    frames: vec![frame],
                    task_class,
                    place,
                    thrown: None,
                    run,
                    is_in_task: paused.is_in_task,
                });
            }
        }
    }
}
