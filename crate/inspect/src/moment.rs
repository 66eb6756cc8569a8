//! One step of the timeline: what happened, and where to look.

use std::rc::Rc;

use hadoop_io::Result;
use serde::Serialize;
use shuffle::merge::MAP_OUTPUT;
use shuffle::task::TaskId;

use crate::lineage::{Origin, Step, StepId, WrittenIn};
use crate::text::Pair;
use crate::{Inspector, Listing, Spill};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    pub step: StepId,
    pub task: TaskId,
    pub action: Action,
    pub pair: Option<Pair>,
    pub partition: Option<u32>,
    pub written_in: Option<WrittenIn>,
    /// The list that has a row for this step, and that row.
    pub place: Option<(Listing, usize)>,
    /// The same in the overview, which has no rows for what happens inside the shuffle.
    pub overview: Option<(Listing, usize)>,
    /// The step in which a mapper, a combiner or a reducer wrote this record.
    pub write: Option<StepId>,
    /// The first step of the call that reads or writes here.
    pub call: Option<StepId>,
    /// Its time, if the job ran on the model cluster.
    #[cfg(feature = "cluster")]
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub clock: Option<u64>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Action {
    Read {
        file: Rc<str>,
        start: u64,
        end: u64,
    },
    /// `at` is the key's offset in the ring, if it fitted.
    Emit {
        bytes: usize,
        at: Option<u32>,
    },
    /// `spill` is missing if the task failed before it was written.
    Sort {
        records: usize,
        spill: Option<Spill>,
    },
    Store {
        file: Rc<str>,
        combined: bool,
    },
    /// `file` is the one that the combiner is writing. Without it, this is the reducer.
    Take {
        file: Option<Rc<str>>,
        opens: bool,
        skipped: bool,
    },
    Fetch {
        map: u32,
        bytes: u64,
        memory: bool,
    },
    /// `row` is the pair's number among the task's own rows.
    Output {
        row: Option<usize>,
    },
}

impl Inspector {
    pub fn moment(&mut self, step: StepId) -> Result<Option<Moment>> {
        if step as usize >= self.lineage.steps.len() {
            return Ok(None);
        }
        self.recorded_moment(step).map(Some)
    }

    pub(crate) fn recorded_moment(&mut self, step: StepId) -> Result<Moment> {
        let place = self.locate(step)?;
        let overview = match &place {
            Some(place) => self.locate_in_overview(step, place)?,
            None => None,
        };
        let task = self.lineage.task_of(step).id;
        Ok(Moment {
            step,
            task,
            action: self.action(step, task),
            pair: self.pair_of(step),
            partition: self.partition_of(step),
            written_in: self.lineage.written_in(step),
            place,
            overview,
            write: self.write_of(step),
            call: self.lineage.first_step(self.lineage.call_of(step)),
            #[cfg(feature = "cluster")]
            clock: self.clock_at(step),
        })
    }

    fn write_of(&self, mut step: StepId) -> Option<StepId> {
        let lineage = &self.lineage;
        let is_take = |step| matches!(lineage.step(step), Step::Take { .. });
        loop {
            step = match (lineage.step(step), lineage.origin(step)) {
                (Step::Take { source, .. }, _) => *source,
                (Step::Store { .. }, Origin::Step(source)) if !is_take(source) => source,
                (Step::Emit { .. } | Step::Store { .. } | Step::Output { .. }, _) => {
                    return Some(step);
                }
                _ => return None,
            };
        }
    }

    fn action(&self, step: StepId, task: TaskId) -> Action {
        let lineage = &self.lineage;
        let log = &self.run.task(task).expect("a recorded task ran").log;
        let file_of = |segment: u32| lineage.segments[segment as usize].file.clone();
        match *lineage.step(step) {
            Step::Read {
                ref file,
                start,
                end,
                ..
            } => Action::Read {
                file: file.clone(),
                start,
                end,
            },
            Step::Emit {
                record, descriptor, ..
            } => {
                let (key, value) = lineage.bytes(record);
                Action::Emit {
                    bytes: key.len() + value.len(),
                    at: descriptor.map(|record| record.key_start),
                }
            }
            Step::Sort { ref pairs } => {
                let spill = self
                    .spill_of(pairs[0])
                    .map(|number| self.spills(task)[number].clone());
                Action::Sort {
                    records: pairs.len(),
                    spill,
                }
            }
            Step::Store { segment, .. } => {
                let file = file_of(segment);
                let combined = lineage
                    .combines
                    .get(&file)
                    .is_some_and(|steps| steps.binary_search(&step).is_ok());
                Action::Store { file, combined }
            }
            Step::Take { call, skipped, .. } => {
                let call = &lineage.calls[call as usize];
                Action::Take {
                    file: call.segment.map(file_of),
                    opens: call.steps.start == step,
                    skipped,
                }
            }
            Step::Fetch { map } => {
                let file = TaskId::Map(map).local_path(MAP_OUTPUT);
                let segment = log
                    .fetches
                    .iter()
                    .find(|it| it.file == file)
                    .expect("it was fetched");
                Action::Fetch {
                    map,
                    bytes: segment.index.part_length,
                    memory: segment.in_memory,
                }
            }
            Step::Output { .. } => Action::Output {
                row: self.locate_in_task(step).map(|(_, row)| row),
            },
        }
    }
}
