//! The phases of the timeline, which the player can skip.

use shuffle::task::TaskId;

use crate::Inspector;
use crate::lineage::{Step, StepId};

#[derive(PartialEq)]
enum Phase {
    Map,
    Spill,
    Merge,
    Copy,
    Reduce,
}

impl Inspector {
    /// The first step of the phase after a step's own, or the length of the timeline.
    pub fn next_phase(&self, step: StepId) -> StepId {
        let end = self.lineage.steps.len() as StepId;
        let mut phases = (step..end).map(|step| (step, self.phase_of(step)));
        let first = phases.next().map(|(_, phase)| phase);
        let next = phases.find(|(_, phase)| Some(phase) != first.as_ref());
        next.map_or(end, |(step, _)| step)
    }

    /// `None` if the task has no recorded steps.
    pub fn first_step(&self, task: TaskId) -> Option<StepId> {
        self.lineage.task(task)?.steps.clone().next()
    }

    fn phase_of(&self, step: StepId) -> (TaskId, Phase) {
        let task = self.lineage.task_of(step);
        let has_spilled = task.spill_ends.last().is_some_and(|&end| end <= step);
        let phase = match (task.id, self.lineage.step(step)) {
            (TaskId::Reduce(_), Step::Fetch { .. } | Step::Store { .. }) => Phase::Copy,
            (TaskId::Reduce(_), _) => Phase::Reduce,
            (_, Step::Read { .. } | Step::Emit { .. } | Step::Output { .. }) => Phase::Map,
            _ if has_spilled => Phase::Merge,
            _ => Phase::Spill,
        };
        (task.id, phase)
    }
}
