//! Finds the stop that the user wants to see.

use std::collections::HashMap;

use hadoop_io::{Cause, Fault};
use java_compiler::{SourceFile, Span};
use java_hadoop::{Paused, Shown};
use java_vm::PauseKind;
use serde::Deserialize;
use shuffle::task::TaskId;

use super::Place;
use super::calls::{Call, Calls};
use super::replay::{Happening, Listener};
use crate::java_pair::pair;
use crate::lineage::StepId;
use crate::text::Pair;

/// An attempt that goes on for so many more stops may be in an endless loop, and is not waited for.
const PATIENCE_TICKS: u64 = 5_000_000;

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Seek {
    /// The statement that wrote a step's pair, or the start of the call that read its record.
    Step { job: usize, step: StepId },
    /// The nearest stop after or before a tick that is on one of the lines, or that reads or writes
    /// the key. With neither, it is the start of a mapper's, combiner's or reducer's method.
    Breakpoint {
        lines: Vec<Line>,
        key: Option<String>,
        tick: u64,
        backward: bool,
    },
    /// The first statement whose exception ends a call. On the cluster, an exception in a task
    /// counts only in the last attempt at the task that failed its job.
    #[default]
    Failure,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Line {
    pub file: String,
    /// Counted from 1.
    pub line: usize,
}

#[derive(Default)]
pub(super) struct Seeker {
    seek: Seek,
    pub found: Option<Place>,
    is_done: bool,
    is_on_cluster: bool,
    /// The tick at which the step was reached, in an attempt that the recording may yet drop.
    reached_at: Option<u64>,
    /// The task of the cluster's latest attempt, until its job ends.
    attempted: Option<TaskId>,
    /// Where each task's latest attempt first threw.
    thrown: HashMap<TaskId, Place>,
    /// Set once the step's record has been read. This run's next call is then the wanted one.
    awaited_run: Option<u64>,
    /// Whether a statement is on one of the lines. Counting lines is too slow for every stop.
    is_on_line: HashMap<(*const SourceFile, u32), bool>,
}

impl Seeker {
    pub fn new(seek: Seek, is_on_cluster: bool) -> Self {
        Self {
            seek,
            is_on_cluster,
            ..Self::default()
        }
    }

    fn end_at(&mut self, call: Option<&Call>) {
        self.found = call.map(Call::statement);
        self.is_done = true;
    }

    fn reach_step(&mut self, calls: &Calls, call: Option<&Call>) {
        self.found = call.map(Call::statement);
        self.reached_at = Some(calls.ticks);
        self.is_done = !self.is_on_cluster;
    }

    fn seek_step(&mut self, step: StepId, calls: &Calls, happening: Happening) {
        match (happening, self.awaited_run) {
            (Happening::AttemptForgotten, _) => {
                (self.found, self.reached_at, self.awaited_run) = (None, None, None);
            }
            (happening, _) if let Some(tick) = self.reached_at => {
                self.is_done = matches!(happening, Happening::AttemptStarts(_))
                    || calls.ticks > tick + PATIENCE_TICKS;
            }
            (
                Happening::Recorded {
                    recorder,
                    opens_call,
                },
                None,
            ) if recorder.has_recorded(step) => {
                if opens_call {
                    self.awaited_run = calls.run();
                    // An overridden `run` may take the record without any further call.
                    self.found = calls.of_this_run().map(|call| call.place);
                } else {
                    self.reach_step(calls, calls.of_this_run());
                }
            }
            (Happening::Stopped(_), Some(run)) => {
                let call = calls.innermost().filter(|call| call.run == Some(run));
                if call.is_some_and(|call| call.takes_records() && call.place.stop == 0) {
                    self.reach_step(calls, call);
                }
            }
            _ => {}
        }
    }

    fn seek_failure(&mut self, calls: &Calls, happening: Happening) {
        match happening {
            Happening::Threw(_) => {
                let Some(call) = calls.innermost().filter(|call| call.frames.len() == 1) else {
                    return;
                };
                match (self.attempted, call.thrown_at()) {
                    (Some(task), Some(place)) => _ = self.thrown.entry(task).or_insert(place),
                    (_, place) => (self.found, self.is_done) = (place, true),
                }
            }
            Happening::AttemptStarts(task) => {
                self.attempted = self.is_on_cluster.then_some(task);
                self.thrown.remove(&task);
            }
            Happening::JobEnded(failure) => {
                // The job's committer runs after the last attempt. A stop that the user asked for
                // passes through the code as an exception, but is none of its own.
                let failure =
                    failure.filter(|it| !matches!(it.cause, Cause::Engine(Fault::Cluster { .. })));
                let task = failure.and_then(|it| it.task.or(self.attempted));
                self.found = task.and_then(|task| self.thrown.get(&task).copied());
                self.is_done = self.found.is_some();
                self.attempted = None;
                self.thrown.clear();
            }
            _ => {}
        }
    }

    /// The call that the happening stops at a breakpoint.
    fn hit<'a>(&mut self, calls: &'a Calls, happening: Happening) -> Option<&'a Call> {
        let Seek::Breakpoint { lines, key, .. } = &self.seek else {
            return None;
        };
        match happening {
            Happening::Wrote(show) => {
                let call = calls.of_this_run()?;
                is_wanted(key, show).then_some(call)
            }
            Happening::Stopped(paused) => {
                let call = calls.innermost()?;
                let starts_method = call.task_class.is_some() && call.place.stop == 0;
                if lines.is_empty() && key.is_none() {
                    return starts_method.then_some(call);
                }
                let Span { file, start, .. } = paused.at.span;
                let is_on_line = *(self.is_on_line.entry((file, start))).or_insert_with(|| {
                    let number = paused.at.span.line();
                    (lines.iter()).any(|line| line.line == number && line.file == file.name)
                });
                // A `return` has had its stop as a statement.
                let is_repeat = paused.at.kind == PauseKind::Return && paused.at.span.text() != "}";
                let reads_key = starts_method
                    && call.method().name == "reduce"
                    && is_wanted(key, &|| pair(first_parameter(paused), Shown::default()));
                (reads_key || (is_on_line && !is_repeat)).then_some(call)
            }
            _ => None,
        }
    }
}

/// Whether there is a key to stop at, and the pair has it.
fn is_wanted(key: &Option<String>, show: &dyn Fn() -> Pair) -> bool {
    key.as_ref().is_some_and(|key| show().has_key(key))
}

fn first_parameter(paused: &Paused) -> Shown {
    let first = paused.at.variables().next();
    first.map_or(Shown::default(), |(_, value)| paused.show(value))
}

impl Listener for Seeker {
    fn hear(&mut self, calls: &Calls, happening: Happening) {
        match self.seek {
            Seek::Step { step, .. } => self.seek_step(step, calls, happening),
            Seek::Failure => self.seek_failure(calls, happening),
            Seek::Breakpoint { tick, backward, .. } if backward => {
                self.is_done = calls.ticks >= tick;
                if !self.is_done
                    && let Some(call) = self.hit(calls, happening)
                {
                    self.found = Some(call.statement());
                }
            }
            Seek::Breakpoint { tick, .. } => {
                if calls.ticks > tick
                    && let Some(call) = self.hit(calls, happening)
                    && call.statement().tick > tick
                {
                    self.end_at(Some(call));
                }
            }
        }
    }

    fn is_done(&self) -> bool {
        self.is_done
    }
}
