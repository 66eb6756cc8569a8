//! A small run, or a sample of a large one, as its reduce calls, each with the pairs that the
//! mapper emitted for it. From those, the job's own combiner and reducer can be asked what they
//! would answer after other spills, or in another order.

use std::cmp::Ordering;

use hadoop_io::writable::{BuiltInWritable, Comparator, Writable};
use hadoop_io::{Fault, Position};
use inspect::lineage::{Origin, Step, StepId};
use inspect::{Inspector, Picks, Watch};
use picks::{JobFile, PickedJob};
use picks::{ReducerPick, Schema};
use runner::Run;
use runner::job::Job;
use shuffle::task::{Counter, TaskId};
use shuffle::write::RecordWriter;

use crate::finding::clip;
use crate::{Review, rerun};

/// Advice runs after every keystroke, so it reads all the records of a run only up to these sizes.
const MAX_PAIR_BYTES: u64 = 4 << 20;
const MAX_RECORDS: u64 = 20_000;

/// More than the rounding error of [`MAX_RECORDS`] additions, as a share of the terms' total size.
const ROUNDING: f64 = 1e-11;

pub fn is_small(inspector: &Inspector) -> bool {
    inspector.run.succeeded() && is_within_limits(&inspector.run)
}

pub fn is_within_limits(run: &Run) -> bool {
    rerun::bytes_read(run) <= rerun::MAX_INPUT_BYTES
        && run.counters.get(Counter::MapOutputBytes) <= MAX_PAIR_BYTES
        && run.counters.get(Counter::MapOutputRecords) <= MAX_RECORDS
        && run.counters.get(Counter::ReduceOutputRecords) <= MAX_RECORDS
}

/// The run whose records the checks read.
pub enum Recording<'a> {
    Shown(&'a Inspector),
    /// A rerun of the same small job, because the first run was not recorded.
    Again(Inspector),
    Sample(Inspector),
    /// The job could not be run again.
    Missing,
}

impl<'a> Recording<'a> {
    /// `None` unless the run succeeded and has reducers.
    pub fn of(review: &Review<'a>) -> Option<Self> {
        let shown = review.shown;
        let job = review.job;
        if !shown.run.succeeded() || shown.run.reduces.is_empty() {
            return None;
        }
        // The recording is dropped if an attempt has not repeated another, and would be again.
        #[cfg(feature = "cluster")]
        if is_small(shown) && shown.history().is_some_and(|it| it.unrepeated.is_some()) {
            let again = rerun::in_turn(shown, job, Watch::Records);
            return Some(again.map_or(Self::Missing, Self::Again));
        }
        Some(if !is_small(shown) {
            rerun::sample(review, job, Watch::Records).map_or(Self::Missing, Self::Sample)
        } else if shown.lineage.steps.is_empty() || shown.lineage.traced.is_some() {
            rerun::whole(shown, job, Watch::Records).map_or(Self::Missing, Self::Again)
        } else {
            Self::Shown(shown)
        })
    }
}

/// A serialized record, and the step that wrote it.
#[derive(Clone, Copy)]
pub struct Pair<'a> {
    pub key: &'a [u8],
    pub value: &'a [u8],
    pub step: StepId,
}

/// One call of the reducer. Neither list is empty.
pub struct Group<'a> {
    pub partition: u32,
    /// What the reducer was given.
    pub arrived: Vec<Pair<'a>>,
    /// What it would have been given without a combiner.
    pub mapped: Vec<Pair<'a>>,
}

pub struct Groups<'a> {
    watched: &'a Inspector,
    job_file: &'a JobFile,
    pub job: &'a Job,
    pub key: &'a Schema,
    pub value: &'a Schema,
    /// The groups are in the order of the partitions, and then of the calls.
    pub all: Vec<Group<'a>>,
    /// Whether the steps belong to the run under review.
    pub is_shown: bool,
    pub is_sample: bool,
}

/// A record that a combiner or reducer wrote.
pub struct Written {
    pub key: Vec<u8>,
    pub value: Vec<u8>,
    /// The value, after the key if the reducer chooses that too.
    pub text: String,
}

impl<'a> Groups<'a> {
    /// `None` unless the run succeeded and was recorded whole.
    pub fn of(recording: &'a Recording) -> Option<Self> {
        let watched = match recording {
            Recording::Shown(run) => *run,
            Recording::Again(run) | Recording::Sample(run) => run,
            Recording::Missing => return None,
        };
        let lineage = &watched.lineage;
        if !watched.run.succeeded() || lineage.truncated {
            return None;
        }
        let Picks {
            job_file,
            picked: PickedJob { job, schema, .. },
        } = watched.picks()?;
        let mut groups = Self {
            watched,
            job_file,
            job,
            key: &schema.key,
            value: &schema.value,
            all: Vec::new(),
            is_shown: matches!(recording, Recording::Shown(_)),
            is_sample: matches!(recording, Recording::Sample(_)),
        };
        let pair_at = |step| {
            let (record, partition) = lineage.record_of(step)?;
            let (key, value) = lineage.bytes(record);
            Some((Pair { key, value, step }, partition))
        };

        for call in lineage.calls.iter().filter(|call| call.segment.is_none()) {
            let mut group = Group {
                partition: 0,
                arrived: Vec::new(),
                mapped: Vec::new(),
            };
            for (pair, partition) in call.steps.clone().filter_map(pair_at) {
                group.partition = partition;
                group.arrived.push(pair);
            }
            groups.all.push(group);
        }

        // On the cluster, the reducers run in any order.
        #[cfg(feature = "cluster")]
        groups.all.sort_by_key(|group| group.partition);
        if job.combiner.is_some() {
            let maps = lineage
                .tasks
                .iter()
                .filter(|task| matches!(task.id, TaskId::Map(_)));
            for (pair, partition) in maps
                .flat_map(|task| task.pairs.iter())
                .filter_map(|&step| pair_at(step))
            {
                groups.place(pair, partition);
            }
        }
        for group in groups
            .all
            .iter_mut()
            .filter(|group| group.mapped.is_empty())
        {
            group.mapped = group.arrived.clone();
        }
        Some(groups)
    }

    /// Adds an emitted pair to its call. It has none if the combiner changed its key, and then any
    /// call is used.
    fn place(&mut self, pair: Pair<'a>, partition: u32) {
        let sort = &*self.job.sort;
        let at = self.all.partition_point(|group| {
            group
                .partition
                .cmp(&partition)
                .then_with(|| order(sort, group.last(), &pair))
                .is_lt()
        });
        let last = self.all.len() - 1;
        let mapped = &mut self.all[at.min(last)].mapped;
        mapped.insert(
            mapped.partition_point(|other| order(sort, other, &pair).is_le()),
            pair,
        );
    }

    /// How many pairs the mapper emitted.
    pub fn records(&self) -> u64 {
        self.watched.run.counters.get(Counter::MapOutputRecords)
    }

    /// The pairs that a combiner read to write this one. There are none if it comes straight from
    /// the mapper.
    pub fn combined_from(&self, pair: &Pair) -> Vec<Pair<'a>> {
        let lineage = &self.watched.lineage;
        let mut step = pair.step;
        let pair_at = |step| {
            let (key, value) = lineage.bytes(lineage.record_of(step)?.0);
            matches!(lineage.step(step), Step::Take { .. }).then_some(Pair { key, value, step })
        };
        loop {
            step = match *lineage.step(step) {
                Step::Take { source, .. }
                | Step::Store {
                    origin: Origin::Step(source),
                    ..
                } => source,
                Step::Store {
                    origin: Origin::Call(call),
                    ..
                } => {
                    return lineage.calls[call as usize]
                        .steps
                        .clone()
                        .filter_map(pair_at)
                        .collect();
                }
                _ => return Vec::new(),
            };
        }
    }

    pub fn sort(&self, a: &Pair, b: &Pair) -> Ordering {
        order(&*self.job.sort, a, b)
    }

    pub fn key_text(&self, key: &[u8]) -> String {
        clip(&text(&self.key.read(key)))
    }

    /// The first line that a pair came from.
    pub fn line_of(&self, pair: &Pair) -> Option<Position<'a>> {
        let lineage = &self.watched.lineage;
        let mut step = pair.step;
        loop {
            step = match *lineage.step(step) {
                Step::Read {
                    ref file,
                    start,
                    end,
                    nth,
                } => {
                    return Some(Position {
                        file,
                        start,
                        end,
                        nth,
                    });
                }
                Step::Emit { line, .. } => line?,
                Step::Take { source, .. }
                | Step::Store {
                    origin: Origin::Step(source),
                    ..
                } => source,
                Step::Store {
                    origin: Origin::Call(call),
                    ..
                } => lineage.calls[call as usize].steps.start,
                _ => return None,
            };
        }
    }

    /// Whether the reducer writes inside its loop, each value with its own key.
    pub fn writes_each_key(&self) -> bool {
        use ReducerPick::{Distinct, First, Identity};
        matches!(
            self.job_file.reducer,
            Identity { .. } | First { .. } | Distinct {}
        )
    }

    pub fn reduce(&self, pairs: &[Pair]) -> Vec<Written> {
        self.call(&*self.job.reducer, &*self.job.grouping, pairs)
    }

    pub fn combine(&self, pairs: &[Pair]) -> Vec<Written> {
        self.job.combiner.as_ref().map_or(Vec::new(), |combiner| {
            self.call(&**combiner, &*self.job.sort, pairs)
        })
    }

    fn call(
        &self,
        reducer: &dyn runner::job::Reducer,
        by: &dyn Comparator,
        pairs: &[Pair],
    ) -> Vec<Written> {
        let records: Vec<_> = pairs.iter().map(|pair| (pair.key, pair.value)).collect();
        let mut output = Output {
            with_keys: self.writes_each_key(),
            written: Vec::new(),
        };
        // What was written before a failure is enough to compare.
        let _ = self.job.preview_reducer(reducer, by, &records, &mut output);
        output.written
    }

    /// How far rounding alone could move a sum of the group's doubles.
    pub fn rounding(&self, group: &Group) -> f64 {
        let mut total = 0.0;
        for pair in &group.mapped {
            for field in &self.value.read(pair.value).0 {
                if let BuiltInWritable::Double(number) = field {
                    total += number.abs();
                }
            }
        }
        if total.is_finite() {
            total * ROUNDING
        } else {
            0.0
        }
    }
}

impl<'a> Group<'a> {
    pub fn first(&self) -> &Pair<'a> {
        &self.arrived[0]
    }

    pub fn last(&self) -> &Pair<'a> {
        &self.arrived[self.arrived.len() - 1]
    }
}

pub fn order(comparator: &dyn Comparator, a: &Pair, b: &Pair) -> Ordering {
    comparator.compare(a.key, b.key).unwrap_or(Ordering::Equal)
}

pub fn text(writable: &dyn Writable) -> String {
    writable.to_java_string().unwrap_or_default()
}

/// All that a call wrote, as one text.
pub fn answer(written: &[Written]) -> String {
    let mut answer = String::new();
    for (index, record) in written.iter().enumerate() {
        answer += if index > 0 { " | " } else { "" };
        answer += &record.text;
    }
    answer
}

/// Whether two answers differ in nothing but doubles that are this close.
pub fn is_near(a: &str, b: &str, tolerance: f64) -> bool {
    let is_separator =
        |character: char| character.is_ascii_whitespace() || ",;:=|".contains(character);
    let double = |word: &str| {
        jdk::number::parse_double(word)
            .ok()
            .filter(|_| word.contains('.'))
    };
    let is_close = |(a, b)| {
        a == b
            || double(a)
                .zip(double(b))
                .is_some_and(|(a, b)| (a - b).abs() <= tolerance)
    };
    a == b
        || tolerance > 0.0
            && a.matches(is_separator).eq(b.matches(is_separator))
            && a.split(is_separator)
                .zip(b.split(is_separator))
                .all(is_close)
}

struct Output {
    with_keys: bool,
    written: Vec<Written>,
}

impl RecordWriter for Output {
    fn write(&mut self, key: &dyn Writable, value: &dyn Writable) -> hadoop_io::Result<()> {
        // A join without its combiner can write the square of its input.
        if self.written.len() as u64 == MAX_RECORDS {
            return Err(Fault::unreadable("", "too long an answer").into());
        }
        let mut record = Written {
            key: Vec::new(),
            value: Vec::new(),
            text: String::new(),
        };
        key.write(&mut record.key)?;
        value.write(&mut record.value)?;
        record.text = match (self.with_keys && !key.is_null(), value.is_null()) {
            (true, true) => text(key),
            (true, false) => text(key) + "\t" + &text(value),
            (false, _) => text(value),
        };
        self.written.push(record);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::is_near;

    #[test]
    fn finds_doubles_between_any_separators() {
        for separator in [" ", "\t", ",", ", ", ";", ":", "=", "|"] {
            let line = |number: &str| ["k0", number, "7"].join(separator);
            assert!(
                is_near(&line("975.41"), &line("975.4100000000001"), 1e-9),
                "{separator}"
            );
            assert!(
                !is_near(&line("975.41"), &line("975.42"), 1e-9),
                "{separator}"
            );
        }
        assert!(!is_near("k0,1.5", "k0;1.5", 1e-9));
        assert!(!is_near("k0,1.5", "k0,1.5,2", 1e-9));
    }
}
