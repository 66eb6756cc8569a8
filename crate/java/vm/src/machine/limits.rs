//! Counts steps, time and memory, so that a program can be stopped.
//!
//! Running code only counts down: one step for each call and each backward jump. When the
//! countdown goes below zero, [`Vm::checkpoint`] refills it and does all the checking.

use std::cell::Cell;

use serde::Deserialize;

use super::{Halt, Limit, Outcome, Vm};

/// This many steps take well under a millisecond, but far longer than a checkpoint does. With the
/// step that ends them they are a prime number, so the checkpoints reach every part of a loop in turn.
const STEPS_PER_CHECKPOINT: i32 = 16_380;
/// A pass over this many elements of a string or an array counts as one step.
const ELEMENTS_PER_STEP: usize = 1024;
/// A longer gap between two checkpoints means that the computer slept, or that the browser froze
/// the tab. The program was not running then, so the rest of the gap is not counted as idle.
const MAX_GAP_MILLIS: f64 = 2_000.0;

/// Limits for a whole run that do not depend on the clock, so that the run repeats exactly.
#[derive(Debug, Clone, Copy)]
pub struct Budget {
    /// Reading a record does not give any steps back.
    pub steps: u32,
    pub heap_bytes: usize,
}

/// With neither limit, a program runs until it ends.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TimeLimits {
    /// How long the program may run without reading a record.
    #[serde(default)]
    pub idle_seconds: Option<f64>,
    /// How long after its start the program may still run.
    #[serde(default)]
    pub total_seconds: Option<f64>,
}

/// How much of its limits a run has used.
pub(crate) struct Meter {
    /// The steps until the next checkpoint.
    pub countdown: Cell<i32>,
    /// The steps of the budget that are not in the countdown yet.
    budget_steps: Cell<Option<u32>>,
    time_limits: TimeLimits,
    is_guarded: bool,
    started_at: f64,
    /// `None` if a record has been read since the last checkpoint.
    idle: Cell<Option<Idle>>,
}

/// A time in which no record has been read.
#[derive(Clone, Copy)]
struct Idle {
    millis: f64,
    checked_at: f64,
}

impl Meter {
    pub fn new(budget: Option<Budget>, time_limits: TimeLimits, started_at: f64) -> Self {
        Self {
            countdown: Cell::new(0),
            budget_steps: Cell::new(budget.map(|budget| budget.steps)),
            time_limits,
            is_guarded: budget.is_some() || time_limits.idle_seconds.is_some(),
            started_at,
            idle: Cell::new(None),
        }
    }

    /// Runs `work` on a budget of its own, which costs the program nothing.
    pub fn with_budget<T>(&self, steps: u32, work: impl FnOnce() -> T) -> T {
        let countdown = self.countdown.replace(0);
        let budget_steps = self.budget_steps.replace(Some(steps));
        let result = work();
        self.budget_steps.set(budget_steps);
        self.countdown.set(countdown);
        result
    }

    /// Until the limit on the total time, which may be never.
    pub fn millis_left(&self, now: f64) -> f64 {
        let limit = self.time_limits.total_seconds.unwrap_or(f64::INFINITY);
        (self.started_at + limit * 1e3 - now).max(0.0)
    }

    /// Makes the next step a checkpoint, at no cost to the budget.
    pub fn end_countdown(&self) {
        let unused = self.countdown.get().max(0);
        self.countdown.update(|countdown| countdown - unused);
        self.budget_steps
            .update(|steps| steps.map(|steps| steps + unused as u32));
    }

    fn refill(&self) -> Result<(), Limit> {
        let countdown = self.countdown.replace(STEPS_PER_CHECKPOINT);
        let Some(steps) = self.budget_steps.get() else {
            return Ok(());
        };
        let left = steps.checked_add_signed(countdown);
        let granted = left.unwrap_or(0).min(STEPS_PER_CHECKPOINT as u32);
        self.countdown.set(granted as i32);
        self.budget_steps.set(Some(left.unwrap_or(0) - granted));
        left.map(drop).ok_or(Limit::Steps)
    }

    fn check_time(&self, stopwatch: impl FnOnce() -> f64) -> Result<(), Limit> {
        if self.time_limits == TimeLimits::default() {
            return Ok(());
        }
        let now = stopwatch();
        let idle_millis = self.idle.get().map_or(0.0, |idle| {
            idle.millis + (now - idle.checked_at).min(MAX_GAP_MILLIS)
        });
        self.idle.set(Some(Idle {
            millis: idle_millis,
            checked_at: now,
        }));
        let is_past = |millis, limit: Option<f64>| limit.is_some_and(|it| millis >= it * 1e3);
        if is_past(now - self.started_at, self.time_limits.total_seconds) {
            Err(Limit::Time)
        } else if is_past(idle_millis, self.time_limits.idle_seconds) {
            Err(Limit::Idle)
        } else {
            Ok(())
        }
    }
}

impl Vm {
    /// Checks the memory limit. Call this before making anything whose size the program decides.
    #[inline]
    pub fn reserve(&self, bytes: usize) -> Outcome<()> {
        // Without this slack, a heap that is nearly full would be collected at every call.
        let slack = self.max_heap_bytes / 8;
        if self.heap_bytes_with(bytes) > self.max_heap_bytes + slack {
            self.make_room(bytes)
        } else {
            Ok(())
        }
    }

    #[cold]
    fn make_room(&self, bytes: usize) -> Outcome<()> {
        self.collect_garbage();
        if self.heap_bytes_with(bytes) > self.max_heap_bytes {
            Err(self.halt(Halt::Limit(Limit::Memory)))
        } else {
            Ok(())
        }
    }

    #[inline]
    fn heap_bytes_with(&self, more: usize) -> usize {
        let own = self.heap.bytes().saturating_sub(self.earlier_bytes);
        own.saturating_add(more)
    }

    /// Garbage is collected when it is worth it. This is for a host that wants memory back now.
    pub fn collect_garbage(&self) {
        self.heap.collect();
    }

    /// Whether the program is stopped when it only looks endless, as when it prints a great deal.
    /// That is so if it has a budget or a limit on idle time.
    pub fn is_guarded(&self) -> bool {
        self.meter.is_guarded
    }

    /// Notes that the program has read some input, and so is not idle.
    #[inline]
    pub fn note_progress(&self) {
        self.meter.idle.set(None);
    }

    /// Counts slow work as several steps, so that checkpoints come at about the same rate whatever
    /// the program does.
    #[inline(always)]
    pub fn charge(&self, steps: u32) {
        // The floor leaves room for the next step, which does not check for an overflow.
        let charged = |left: i32| left.saturating_sub_unsigned(steps).max(i32::MIN + 1);
        self.meter.countdown.update(charged);
    }

    /// For work that may pass over so many elements.
    #[inline(always)]
    pub fn charge_for(&self, elements: usize) {
        if elements >= ELEMENTS_PER_STEP {
            self.charge((elements / ELEMENTS_PER_STEP) as u32);
        }
    }

    #[inline(always)]
    pub(crate) fn step(&self) -> Outcome<()> {
        let left = self.meter.countdown.get() - 1;
        self.meter.countdown.set(left);
        if left < 0 { self.checkpoint() } else { Ok(()) }
    }

    /// Refills the countdown and checks every limit. Small allocations are not checked one by one,
    /// so memory is checked here too.
    #[cold]
    #[inline(never)]
    pub(crate) fn checkpoint(&self) -> Outcome<()> {
        let stop = |limit| self.halt(Halt::Limit(limit));
        self.meter.refill().map_err(stop)?;
        // A view may run the user's code long after the program has ended.
        if !self.is_isolated.get() {
            let stopwatch = || self.console.stopwatch_millis();
            self.meter.check_time(stopwatch).map_err(stop)?;
        }
        self.reserve(0)
    }
}
