//! Tracks which method of a Java mapper, combiner or reducer writes each pair.

use runner::TaskMethod;
use serde::Serialize;

use super::StepId;

/// The method that wrote a pair outside any call of `map` or `reduce`. We do not know which input
/// such a pair came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum WrittenIn {
    Setup,
    Cleanup,
    Close,
    /// An overridden `run` wrote the pair before it had read anything. Such a `run` calls the other
    /// methods by itself, so we cannot tell which one wrote it.
    RunStart,
    /// An overridden `run` wrote the pair, and read nothing after that.
    RunEnd,
}

/// One run of a mapper, combiner or reducer.
pub(super) struct Writer {
    method: TaskMethod,
    input: Input,
    /// What `run` has written since its last read. If it never reads again, these writes may be
    /// unrelated to the last record.
    unconfirmed: Vec<StepId>,
}

#[derive(Clone, Copy)]
enum Input {
    NotBegun,
    Reading,
    Ended,
}

impl Writer {
    pub fn new() -> Self {
        Self {
            method: TaskMethod::Run,
            input: Input::NotBegun,
            unconfirmed: Vec::new(),
        }
    }

    /// Only Hadoop's own `run` reports the methods that it enters. There, every write between
    /// `setup` and `cleanup` belongs to a call of `map` or `reduce`.
    pub fn enter(&mut self, method: TaskMethod) {
        self.method = method;
        self.unconfirmed.clear();
    }

    pub fn read(&mut self) {
        self.input = Input::Reading;
        self.unconfirmed.clear();
    }

    pub fn reach_end(&mut self) {
        self.input = Input::Ended;
        self.unconfirmed.clear();
    }

    /// Notes a write. Returns `None` if it belongs to the record that was read last.
    pub fn write(&mut self, step: StepId) -> Option<WrittenIn> {
        let method = self.outside_call();
        if method.is_none() {
            self.unconfirmed.push(step);
        }
        method
    }

    /// The method that is running, unless that is `map` or `reduce`.
    pub fn outside_call(&self) -> Option<WrittenIn> {
        Some(match (self.method, self.input) {
            (TaskMethod::Setup, _) => WrittenIn::Setup,
            (TaskMethod::Cleanup, _) => WrittenIn::Cleanup,
            (TaskMethod::Close, _) => WrittenIn::Close,
            (TaskMethod::Run, Input::NotBegun) => WrittenIn::RunStart,
            (TaskMethod::Run, Input::Ended) => WrittenIn::RunEnd,
            (TaskMethod::Run, Input::Reading) => return None,
        })
    }

    /// If `run` left its loop early, returns what it wrote after its last read.
    pub fn finish(self) -> Vec<StepId> {
        self.unconfirmed
    }
}
