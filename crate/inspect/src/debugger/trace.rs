//! Records one call: each of its stops, with its variables and what it did.

use std::collections::HashMap;
use std::ops::Range;

use java_compiler::Location;
use java_compiler::model::{Method, MethodBody};
use java_hadoop::{ObjectNumbers, Paused, TaskClass, Variables};
use java_vm::{PauseKind, Ref, Stream};
use serde::Serialize;
use shuffle::task::TaskId;

use super::Place;
use super::calls::{Call, Calls};
use super::replay::{Happening, Listener};
use crate::text::{self, Pair};

/// A call may be endless, so only the stops around the wanted one are recorded.
const STOPS_EACH_WAY: u64 = 200;
/// One statement can write or print any amount, through a method of the library's.
const MAX_EFFECTS: usize = 100;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CallTrace {
    /// Its first stop, which may lie before the recorded ones.
    pub start: Place,
    /// As in `WordMapper.map`.
    pub method: String,
    /// The job, from 0, and its task. The driver is in neither.
    pub task: Option<(usize, TaskId)>,
    pub is_combiner: bool,
    pub stops: Vec<CallStop>,
    /// Whether the call goes on after the recorded stops.
    pub has_more: bool,
    /// The objects that the previous call of this method was given too.
    pub reused: Vec<u32>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CallStop {
    pub place: Place,
    pub at: Location,
    /// The methods that it is in, starting with the call's own.
    pub methods: Vec<String>,
    /// Whether the call is about to return.
    pub is_last: bool,
    /// As they are before the statement runs.
    pub variables: Variables,
    /// What happens between this stop and the next.
    pub effects: Vec<Effect>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Effect {
    Wrote {
        pair: Pair,
    },
    Printed {
        stream: Stream,
        text: String,
    },
    /// The exception ends the call, perhaps after a `finally` block.
    Threw {
        text: String,
    },
}

#[derive(Default)]
pub(super) struct Tracer {
    call: u64,
    window: Range<u64>,
    trace: Option<CallTrace>,
    is_done: bool,
    numbers: ObjectNumbers,
    /// By method, the objects that its latest call was given.
    arguments: HashMap<usize, Vec<Ref>>,
    reused: Vec<Ref>,
}

impl Tracer {
    pub fn new(Place { call, stop, .. }: Place) -> Self {
        let first = stop.saturating_sub(STOPS_EACH_WAY);
        Self {
            call,
            window: first..first + 2 * STOPS_EACH_WAY,
            ..Self::default()
        }
    }

    pub fn finish(self) -> Option<CallTrace> {
        let reused = self.reused.iter().filter_map(|it| self.numbers.find(it));
        Some(CallTrace {
            reused: reused.collect(),
            ..self.trace.filter(|trace| !trace.stops.is_empty())?
        })
    }

    fn note_arguments(&mut self, call: &Call, paused: &Paused) {
        let objects = paused.at.variables();
        let objects: Vec<_> = objects.filter_map(|(_, it)| it.object().cloned()).collect();
        let earlier = self.arguments.insert(call.method().id, objects.clone());
        if call.place.call == self.call {
            let earlier = earlier.unwrap_or_default();
            self.reused = objects
                .into_iter()
                .filter(|it| earlier.contains(it))
                .collect();
        }
    }

    fn stop(&mut self, calls: &Calls, call: &Call, paused: &Paused) {
        let trace = self.trace.get_or_insert_with(|| CallTrace {
            start: call.place,
            method: name_of(call.method()),
            task: call.run.and(calls.task).map(|task| (calls.job, task)),
            is_combiner: call.task_class == Some(TaskClass::Reducer)
                && calls.task.is_some_and(|task| task.is_map()),
            stops: Vec::new(),
            has_more: false,
            reused: Vec::new(),
        });
        let is_last = paused.at.kind == PauseKind::Return;
        trace.has_more = call.place.stop >= self.window.end;
        self.is_done = is_last || trace.has_more;
        if self.window.contains(&call.place.stop) {
            trace.stops.push(CallStop {
                place: call.place,
                at: paused.at.span.location(),
                methods: call.frames.iter().map(|it| name_of(it.method)).collect(),
                is_last,
                variables: paused.variables(call.this(), &mut self.numbers),
                effects: Vec::new(),
            });
        }
    }

    fn add(&mut self, effect: impl FnOnce() -> Effect) {
        let stop = self.trace.as_mut().and_then(|trace| trace.stops.last_mut());
        if let Some(stop) = stop.filter(|stop| stop.effects.len() < MAX_EFFECTS) {
            stop.effects.push(effect());
        }
    }
}

impl Listener for Tracer {
    fn hear(&mut self, calls: &Calls, happening: Happening) {
        let Some(call) = calls.innermost() else {
            return;
        };
        if let Happening::Stopped(paused) = happening
            && call.place.stop == 0
            && call.takes_records()
        {
            self.note_arguments(call, paused);
        }
        // What Hadoop's own mapper writes is none of the driver's doing.
        if call.place.call != self.call || call.run != calls.run() {
            return;
        }
        match happening {
            Happening::Stopped(paused) => self.stop(calls, call, paused),
            Happening::Wrote(show) => self.add(|| Effect::Wrote { pair: show() }),
            Happening::Printed(stream, bytes) => self.add(|| Effect::Printed {
                stream,
                text: text::show(bytes),
            }),
            Happening::Threw(describe) if call.frames.len() == 1 => {
                let mut stops = self.trace.iter_mut().flat_map(|trace| &mut trace.stops);
                if let Some(stop) = stops.find(|stop| Some(stop.place) == call.thrown_at()) {
                    stop.effects.push(Effect::Threw { text: describe() });
                }
                self.is_done = true;
            }
            _ => {}
        }
    }

    fn is_done(&self) -> bool {
        self.is_done
    }
}

fn name_of(method: &Method) -> String {
    let class = method.owner.simple_name();
    match method.body {
        MethodBody::Lambda => "lambda".into(),
        MethodBody::Initializer => format!("{class} {{…}}"),
        _ if method.is_constructor() => format!("new {class}"),
        _ => format!("{class}.{}", method.name),
    }
}
