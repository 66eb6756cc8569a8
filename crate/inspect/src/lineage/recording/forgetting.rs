//! Taking back the last task's steps, for an attempt that turns out not to count.

use super::Recording;
use crate::lineage::StepId;
use crate::lineage::focus::Focus;

/// How much had been recorded when an attempt began.
pub(in crate::lineage) struct Mark {
    steps: StepId,
    tasks: usize,
    segments: usize,
    calls: usize,
    outside_calls: usize,
    bytes: usize,
    pairs: usize,
    output_bytes: usize,
    focus: Option<Focus>,
    truncated: bool,
}

impl Recording {
    pub fn mark(&self) -> Mark {
        let lineage = &self.lineage;
        Mark {
            steps: self.next_step(),
            tasks: lineage.tasks.len(),
            segments: lineage.segments.len(),
            calls: lineage.calls.len(),
            outside_calls: lineage.outside_calls.len(),
            bytes: lineage.bytes.len(),
            pairs: self.pairs,
            output_bytes: self.output_bytes,
            focus: self.focus.clone(),
            truncated: lineage.truncated,
        }
    }

    /// Links only lead to earlier steps, so nothing that stays refers to what goes.
    pub fn go_back_to(&mut self, mark: Mark) {
        let lineage = &mut self.lineage;
        for segment in lineage.segments.drain(mark.segments..) {
            lineage.combines.remove(&segment.file);
            lineage.combiner_prints.remove(&segment.file);
        }
        (lineage.segments_by_file).retain(|_, own| (own.start as usize) < mark.segments);
        lineage.printed.retain(|_, records| {
            records.retain(|&(_, step)| step < mark.steps);
            !records.is_empty()
        });
        lineage.steps.truncate(mark.steps as usize);
        lineage.tasks.truncate(mark.tasks);
        lineage.calls.truncate(mark.calls);
        lineage.outside_calls.truncate(mark.outside_calls);
        lineage.bytes.truncate(mark.bytes);
        lineage.truncated = mark.truncated;
        *self = Self {
            lineage: std::mem::take(lineage),
            focus: mark.focus,
            pairs: mark.pairs,
            output_bytes: mark.output_bytes,
            ..Self::default()
        };
    }
}
