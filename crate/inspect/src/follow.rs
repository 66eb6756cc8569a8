//! Follows one record. Every step that led to it, and every step that it led to, is marked as
//! *lit*, and the page highlights those steps.

use std::collections::{HashMap, HashSet};

use hadoop_io::Result;
use picks::PartitionReason;
use serde::{Deserialize, Serialize};
use shuffle::merge::MAP_OUTPUT;
use shuffle::task::TaskId;

use crate::lineage::{Origin, Step, StepId, WrittenIn};
use crate::{Inspector, Listing, Moment, Pair};

/// A frequent word passes through every spill of a large job. A trail lists at most this many
/// stops, and only counts the others.
const MAX_STOPS: usize = 60;

/// A line of a program's input can lead to millions of pairs.
const MAX_PAIRS_OF_LINE: usize = 1000;

/// Where a path starts from.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Followed {
    Record(StepId),
    /// Every value of the call of `reduce` that has this step.
    Group(StepId),
    /// Every pair that a mapper or a reducer wrote with this key.
    Key(String),
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Trail {
    pub stops: Vec<Stop>,
    pub more_stops: usize,
    /// Every task on the path.
    pub tasks: Vec<TaskId>,
    /// Every input, local and output file on the path.
    pub files: Vec<String>,
}

/// A group of lit steps that share a task and a file or segment. The first step represents them.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Stop {
    pub first: Moment,
    pub count: usize,
}

/// What the steps of one stop have in common, besides their task.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum StopPlace<'a> {
    Input(&'a str),
    Ring,
    Segment(u32),
    Combiner(u32),
    Reducer,
    Output,
}

impl Inspector {
    /// Lights a path in every later page of rows. `None` clears the path.
    /// Returns `None` if there is no such record.
    pub fn follow(&mut self, followed: Option<Followed>) -> Result<Option<Trail>> {
        self.lit.clear();
        let starts = followed.map_or(Vec::new(), |followed| self.starts_of(&followed));
        if starts.is_empty() {
            return Ok(None);
        }
        // The two directions are kept apart, or all the other values of a call would light up too.
        let mut later = vec![false; self.lineage.steps.len()];
        for start in starts {
            later[start as usize] = true;
        }
        let mut earlier = later.clone();
        self.light_descendants(&mut later);
        self.light_ancestors(&mut earlier);
        self.lit = later.iter().zip(earlier).map(|(a, b)| a | b).collect();
        self.trail().map(Some)
    }

    fn starts_of(&self, followed: &Followed) -> Vec<StepId> {
        let steps = 0..self.lineage.steps.len() as StepId;
        match followed {
            Followed::Record(step) | Followed::Group(step) if !steps.contains(step) => Vec::new(),
            Followed::Record(step) => vec![*step],
            Followed::Group(step) => self.group_of(*step).0.collect(),
            Followed::Key(text) => steps.filter(|&step| self.writes_key(step, text)).collect(),
        }
    }

    fn writes_key(&self, step: StepId, text: &str) -> bool {
        match self.lineage.step(step) {
            Step::Emit { record, .. } => {
                let (key, _) = self.lineage.bytes(*record);
                self.subject.shuffled_type().show_key(key).has_key(text)
            }
            Step::Output { pair, .. } => pair.has_key(text),
            _ => false,
        }
    }

    /// The first pairs that the mapper made of a line.
    pub fn pairs_of_line(&self, line: StepId) -> Vec<(StepId, Pair)> {
        let lineage = &self.lineage;
        if line as usize >= lineage.steps.len() {
            return Vec::new();
        }
        let pairs = &lineage.task_of(line).pairs;
        pairs[pairs.partition_point(|&pair| pair < line)..]
            .iter()
            .take_while(|&&pair| lineage.origin(pair) == Origin::Step(line))
            .take(MAX_PAIRS_OF_LINE)
            .filter_map(|&step| Some((step, self.pair_of(step)?)))
            .collect()
    }

    pub(crate) fn is_lit(&self, step: StepId) -> bool {
        self.lit.get(step as usize) == Some(&true)
    }

    /// Explains the partition of this step's record. Returns `None` if the partitioner was not
    /// called.
    pub fn why_partition(&self, step: StepId) -> Result<Option<PartitionReason>> {
        if step as usize >= self.lineage.steps.len() {
            return Ok(None);
        }
        let Some((record, partition)) = self.lineage.record_of(step) else {
            return Ok(None);
        };
        let (key, _) = self.lineage.bytes(record);
        self.subject
            .why_partition(key, partition, self.run.settings.reducers)
    }

    /// The call that read this step's record.
    fn reading_call(&self, step: StepId) -> Option<u32> {
        if let Step::Take {
            call,
            skipped: false,
            ..
        } = *self.lineage.step(step)
        {
            Some(call)
        } else {
            None
        }
    }

    // The steps of a call are next to each other, so each of these two loops has to remember only
    // the last call that it lit.
    fn light_descendants(&self, lit: &mut [bool]) {
        let mut lit_call = None;
        for step in 0..lit.len() as StepId {
            lit[step as usize] |= match self.lineage.origin(step) {
                Origin::Step(source) => lit[source as usize],
                Origin::Call(call) => lit_call == Some(call),
                Origin::Nowhere => false,
            };
            if lit[step as usize] {
                lit_call = self.reading_call(step).or(lit_call);
            }
        }
    }

    fn light_ancestors(&self, lit: &mut [bool]) {
        let mut lit_call = None;
        for step in (0..lit.len() as StepId).rev() {
            lit[step as usize] |= lit_call.is_some() && self.reading_call(step) == lit_call;
            match self.lineage.origin(step) {
                Origin::Step(source) if lit[step as usize] => lit[source as usize] = true,
                Origin::Call(call) if lit[step as usize] => lit_call = Some(call),
                _ => {}
            }
        }
    }

    fn place(&self, step: StepId) -> Option<StopPlace<'_>> {
        Some(match *self.lineage.step(step) {
            Step::Read { ref file, .. } => StopPlace::Input(file),
            Step::Emit { .. } => StopPlace::Ring,
            Step::Store { segment, .. } => StopPlace::Segment(segment),
            Step::Take { call, .. } => self.lineage.calls[call as usize]
                .segment
                .map_or(StopPlace::Reducer, StopPlace::Combiner),
            Step::Output { .. } => StopPlace::Output,
            Step::Sort { .. } | Step::Fetch { .. } => return None,
        })
    }

    fn trail(&mut self) -> Result<Trail> {
        let mut stops: Vec<(StepId, usize)> = Vec::new();
        let mut tasks = Vec::new();
        let mut files = Vec::new();
        let mut named = HashSet::new();
        let mut name = |file: &str| {
            if named.insert(file.to_string()) {
                files.push(file.to_string());
            }
        };
        for task in &self.lineage.tasks {
            let mut places: HashMap<(StopPlace, Option<WrittenIn>), usize> = HashMap::new();
            for step in task.steps.clone().filter(|&step| self.is_lit(step)) {
                let Some(place) = self.place(step) else {
                    continue;
                };
                let key = (place, self.lineage.written_in(step));
                if let Some(&stop) = places.get(&key) {
                    let (_, count) = &mut stops[stop];
                    *count += 1;
                    continue;
                }
                match place {
                    StopPlace::Input(file) => name(file),
                    StopPlace::Segment(segment) => {
                        name(&self.lineage.segments[segment as usize].file);
                        if self
                            .run
                            .task(task.id)
                            .is_some_and(|task| task.succeeded && task.log.spills.len() == 1)
                        {
                            // When a map has only one spill, that file is also its output.
                            name(&task.id.local_path(MAP_OUTPUT));
                        }
                    }
                    _ => {}
                }
                places.insert(key, stops.len());
                stops.push((step, 1));
            }
            if !places.is_empty() {
                tasks.push(task.id);
            }
        }
        for (file, records) in &self.lineage.printed {
            if self.run.succeeded() && records.iter().any(|&(_, step)| self.is_lit(step)) {
                name(file);
            }
        }

        // The middle is left out, so that the path still reaches its end.
        let more_stops = stops.len().saturating_sub(MAX_STOPS);
        if more_stops > 0 {
            stops.drain(MAX_STOPS / 2..MAX_STOPS / 2 + more_stops);
        }
        let mut shown = Vec::new();
        for (step, count) in stops {
            let first = self.recorded_moment(step)?;
            // A pair that was written outside any call has no earlier step. Its path starts at its
            // own row in the Map or Reduce view.
            if first.written_in.is_some()
                && matches!(first.place, Some((Listing::Output { .. }, _)))
            {
                let first = Moment {
                    place: self.locate_in_task(step),
                    overview: None,
                    ..self.recorded_moment(step)?
                };
                shown.push(Stop { first, count });
            }
            shown.push(Stop { first, count });
        }
        Ok(Trail {
            stops: shown,
            more_stops,
            tasks,
            files,
        })
    }
}
