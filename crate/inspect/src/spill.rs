//! A spill, as the views show it.

use std::rc::Rc;

use runner::Run;
use serde::Serialize;
use shuffle::ring::{Overlap, SpillTrigger};
use shuffle::task::TaskId;

use crate::Inspector;
use crate::lineage::StepId;

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Spill {
    pub file: Rc<str>,
    pub trigger: Trigger,
    /// How many pairs the map had written before the first pair of this spill.
    pub first: u64,
    /// The number of records before the combiner ran.
    pub records: u64,
    /// The size of those records' keys and values.
    pub bytes: u64,
    pub combined: bool,
    pub records_written: u64,
    pub overlap: Overlap,
}

/// A [`SpillTrigger`] that is serialized with its name in a field, as the page needs.
/// `SpillTrigger` itself cannot be, because postcard could not read it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Trigger {
    SoftLimit { used: usize },
    NoRoom { write: usize, room: usize },
    Oversized,
    EndOfInput,
}

impl From<SpillTrigger> for Trigger {
    fn from(trigger: SpillTrigger) -> Self {
        match trigger {
            SpillTrigger::SoftLimit { used } => Self::SoftLimit { used },
            SpillTrigger::NoRoom { write, room } => Self::NoRoom { write, room },
            SpillTrigger::Oversized => Self::Oversized,
            SpillTrigger::EndOfInput => Self::EndOfInput,
        }
    }
}

/// The spills of each map.
pub(crate) fn spills_by_map(run: &Run) -> Vec<Vec<Spill>> {
    let mut all = Vec::new();
    for map in &run.maps {
        let mut spills = Vec::new();
        let mut first = 0;
        for spill in &map.log.spills {
            spills.push(Spill {
                file: spill.file.path.clone(),
                trigger: spill.trigger.into(),
                first,
                records: spill.records,
                bytes: spill.bytes,
                combined: spill.combined,
                records_written: spill.file.records(),
                overlap: spill.overlap,
            });
            first += spill.records;
        }
        all.push(spills);
    }
    all
}

impl Inspector {
    pub(crate) fn spills(&self, task: TaskId) -> &[Spill] {
        match task {
            TaskId::Map(number) => &self.spills[number as usize],
            TaskId::Reduce(_) => &[],
        }
    }

    /// The spill that took an emitted pair, if one did before the task ended.
    pub(crate) fn spill_of(&self, pair: StepId) -> Option<usize> {
        let task = self.lineage.task_of(pair);
        let earlier_pairs = task.pairs.number_of(pair)? as u64;
        let spills = self.spills(task.id);
        let number = spills.partition_point(|spill| spill.first + spill.records <= earlier_pairs);
        (number < spills.len()).then_some(number)
    }
}
