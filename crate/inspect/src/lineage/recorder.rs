//! The observer that records a run's lineage.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use runner::{Interest, JobObserver, Lifecycle};
use shuffle::task::{Event, Observer, TaskId};

use super::focus::Focus;
use super::recording::{Full, Recording};
use super::{Lineage, Origin, Step, StepId};
use crate::subject::PairType;
use crate::text::Pair;

/// Turns an output key and value into text. They are never serialized, so this must be done while
/// the job runs.
pub type ShowOutput = fn(&dyn Any, &dyn Any) -> Pair;

pub struct Recorder {
    recording: RefCell<Recording>,
    show_output: ShowOutput,
    is_paused: Cell<bool>,
    /// Where the recording stood when it was last unpaused.
    #[cfg(feature = "cluster")]
    mark: Cell<Option<super::recording::Mark>>,
}

impl Observer for Recorder {
    fn observe(&self, event: Event) {
        self.unless_full(|recording| recording.record(event, self.show_output));
    }

    fn wants_more(&self) -> bool {
        !self.is_paused.get() && !self.recording.borrow().lineage.truncated
    }
}

impl JobObserver for Recorder {
    fn task_started(&self, task: TaskId) {
        self.unless_full(|recording| {
            recording.start_task(task);
            Ok(())
        });
    }

    fn lifecycle(&self, reached: Lifecycle) {
        self.unless_full(|recording| {
            recording.follow_lifecycle(reached);
            Ok(())
        });
    }

    #[cfg(feature = "cluster")]
    fn set_paused(&self, is_paused: bool) {
        self.is_paused.set(is_paused);
        if !is_paused {
            self.mark.set(Some(self.recording.borrow().mark()));
        }
    }

    #[cfg(feature = "cluster")]
    fn forget_attempt(&self) {
        if let Some(mark) = self.mark.take() {
            self.recording.borrow_mut().go_back_to(mark);
        }
    }

    fn interest(&self) -> Interest {
        if self.wants_more() {
            Interest::SingleRecords
        } else {
            Interest::Nothing
        }
    }
}

impl Recorder {
    pub fn new(show_output: ShowOutput) -> Self {
        Self {
            recording: RefCell::default(),
            show_output,
            is_paused: Cell::new(false),
            #[cfg(feature = "cluster")]
            mark: Cell::new(None),
        }
    }

    /// Records only the pairs with this key, and what they lead to.
    pub fn of_key(show_output: ShowOutput, key: &str, shuffled: Rc<dyn PairType>) -> Self {
        let recorder = Self::new(show_output);
        recorder.recording.borrow_mut().focus = Some(Focus::new(key, shuffled));
        recorder
    }

    #[cfg(any(feature = "java", feature = "streaming"))]
    pub fn note_printed(&self, is_error: bool, bytes: &[u8]) {
        self.unless_full(|recording| recording.note_printed(is_error, bytes));
    }

    #[cfg(feature = "java")]
    pub fn has_recorded(&self, step: StepId) -> bool {
        (step as usize) < self.recording.borrow().lineage.steps.len()
    }

    /// Once a limit is reached, nothing more is recorded.
    fn unless_full(&self, record: impl FnOnce(&mut Recording) -> Result<(), Full>) {
        if self.wants_more() {
            let mut recording = self.recording.borrow_mut();
            recording.lineage.truncated = record(&mut recording).is_err();
        }
    }

    pub fn finish(&self) -> Lineage {
        let Recording {
            mut lineage, focus, ..
        } = self.recording.take();
        lineage.traced = focus.map(|focus| focus.traced);
        // We learn that a write was outside any call only when `run` ends. By then, a combiner may
        // have added later steps to this list.
        lineage.outside_calls.sort_by_key(|&(step, _)| step);
        for call in &lineage.calls {
            let steps = &mut lineage.steps[call.steps.start as usize..call.steps.end as usize];
            let takes = steps
                .iter()
                .filter(|step| matches!(step, Step::Take { .. }));
            if takes.count() as u64 == call.values {
                pair_up(steps, call.steps.start);
            }
        }
        lineage
    }
}

/// In general, a record that a call writes may depend on anything that the call has read. But if
/// the call wrote one record after each value, we link each record to that value alone.
fn pair_up(steps: &mut [Step], first: StepId) {
    let read = steps
        .iter()
        .take_while(|step| !matches!(step, Step::Take { skipped: true, .. }))
        .count();
    let (pairs, []) = steps[..read].as_chunks_mut::<2>() else {
        return;
    };
    let alternates = pairs.iter().all(|pair| {
        matches!(
            pair,
            [Step::Take { .. }, Step::Store { .. } | Step::Output { .. }]
        )
    });
    if !alternates {
        return;
    }
    for (take, [_, write]) in (first..).step_by(2).zip(pairs) {
        if let Step::Store { origin, .. } | Step::Output { origin, .. } = write
            && matches!(origin, Origin::Call(_))
        {
            *origin = Origin::Step(take);
        }
    }
}
