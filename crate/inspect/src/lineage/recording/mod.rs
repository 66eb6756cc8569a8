//! A lineage that is being built. Each event of the run adds a step to it, or a link between steps.

#[cfg(feature = "cluster")]
mod forgetting;
#[cfg(any(feature = "java", feature = "streaming"))]
mod printing;

use std::rc::Rc;

use runner::Lifecycle;
use shuffle::records::RecordPlace;
use shuffle::task::{Event, TaskId};

#[cfg(feature = "cluster")]
pub(super) use self::forgetting::Mark;
use super::focus::Focus;
use super::recorder::ShowOutput;
use super::writer::{Writer, WrittenIn};
use super::{
    Call, Lineage, MAX_PAIRS, MAX_TRACED, Numbered, Origin, Print, RecordBytes, SegmentSteps, Step,
    StepId, TaskSteps,
};
use crate::text::Pair;

/// Even a few pairs can make many steps or bytes, because of dropped lines, many merge passes,
/// joins or long records.
const MAX_STEPS: usize = 2_000_000;
const MAX_BYTES: usize = 128 << 20;

/// The recording has reached one of its limits.
pub(super) struct Full;

#[derive(Default)]
pub(super) struct Recording {
    pub lineage: Lineage,
    pub focus: Option<Focus>,
    pairs: usize,
    output_bytes: usize,
    /// The mapper's line. With a focus it first waits, with what its call prints, until one of its
    /// pairs is wanted.
    line: Option<StepId>,
    waiting: Option<(Step, Vec<Print>)>,
    /// The call of `reduce` that is running, if it is recorded.
    call: Option<u32>,
    /// How many values that call has been offered, and how many pairs it has written.
    values: u64,
    writes: u64,
    /// Whether the task is spilling or merging, so that only its combiner can run.
    is_combining: bool,
    /// A Java program's mapper or reducer, followed by its combiner while that runs. For picks this
    /// is empty.
    writers: Vec<Writer>,
    /// The output pair that the output format has not written yet.
    unprinted: Option<StepId>,
}

impl Recording {
    pub fn start_task(&mut self, id: TaskId) {
        let next_step = self.next_step();
        self.lineage.tasks.push(TaskSteps {
            id,
            steps: next_step..next_step,
            lines: Numbered::default(),
            pairs: Numbered::default(),
            sorts: Vec::new(),
            spill_ends: Vec::new(),
            reduces: Vec::new(),
            groups: Vec::new(),
            prints: Vec::new(),
        });
        (self.line, self.waiting, self.call) = (None, None, None);
        self.is_combining = false;
        self.writers.clear();
    }

    pub fn record(&mut self, event: Event, show_output: ShowOutput) -> Result<(), Full> {
        let id = self.next_step();
        match event {
            // A program's own format may read from no file.
            Event::Read(None) => self.tell_writer(Writer::read),
            Event::Read(Some(position)) => {
                self.tell_writer(Writer::read);
                let read = Step::Read {
                    file: position.file.clone(),
                    start: position.start,
                    end: position.end,
                    nth: position.nth,
                };
                self.task().lines.add(None);
                self.waiting = Some((read, Vec::new()));
                if self.focus.is_none() {
                    self.record_line()?;
                }
            }
            Event::Collected { key, .. } if !self.wants(|focus| focus.wants_shuffled(key)) => {
                self.task().pairs.add(None);
            }
            Event::Collected {
                partition,
                key,
                value,
                descriptor,
                ring,
            } => {
                let line = self.record_line()?;
                let record = self.keep(key, value)?;
                self.push_pair(Step::Emit {
                    line,
                    partition,
                    record,
                    descriptor,
                    ring,
                })?;
            }
            Event::Sorted { .. } if self.focus.is_some() => {}
            Event::Sorted { first, order } => {
                let emitted = &self.task().pairs;
                let pairs = order
                    .iter()
                    .map(|index| emitted[(first + index) as usize])
                    .collect();
                self.push(Step::Sort { pairs })?;
                self.task().sorts.push(id);
            }
            Event::SegmentOpened { file, partition } => self.open_segment(file.into(), partition),
            Event::Copied(place) => match self.find(place) {
                Some(source) => {
                    let (record, _) = self
                        .lineage
                        .record_of(source)
                        .expect("only a stored record can be copied");
                    self.store(Origin::Step(source), record)?;
                }
                None => self.segment().records.add(None),
            },
            Event::Consumed {
                place,
                opens_group,
                skipped,
                by_combiner,
            } => {
                self.is_combining = by_combiner;
                self.take(place, opens_group, skipped)?;
            }
            Event::Combined { .. } if !self.wants_write() => self.segment().records.add(None),
            Event::Combined { key, value } => {
                let record = self.keep(key, value)?;
                self.store(self.current_call(), record)?;
                self.add_write_to_call(id);
            }
            Event::SpillEnded => {
                self.task().spill_ends.push(id);
                self.is_combining = false;
            }
            Event::Renamed { from, to } => {
                if let Some(segments) = self.lineage.segments_by_file.get(from).cloned() {
                    self.lineage.segments_by_file.insert(to.into(), segments);
                }
            }
            Event::Fetched { map } => self.push(Step::Fetch { map })?,
            Event::Output { key, value } => self.output(show_output(key, value))?,
            Event::Printed { file, offset } => {
                if let Some(output) = self.unprinted.take() {
                    self.lineage
                        .printed
                        .entry(file.into())
                        .or_default()
                        .push((offset, output));
                }
            }
        }
        Ok(())
    }

    fn open_segment(&mut self, file: Rc<str>, partition: u32) {
        let number = self.lineage.segments.len() as u32;
        let of_file = self.lineage.segments_by_file.entry(file.clone());
        of_file.or_insert(number..number).end = number + 1;
        self.lineage.segments.push(SegmentSteps {
            file,
            partition,
            records: Numbered::default(),
        });
        self.call = None;
        self.is_combining = self.task().id.is_map();
    }

    fn wants(&mut self, test: impl FnOnce(&mut Focus) -> bool) -> bool {
        self.focus.as_mut().is_none_or(test)
    }

    /// With a focus, a combiner's or a reducer's pair is wanted if its call is recorded.
    fn wants_write(&mut self) -> bool {
        self.writes += 1;
        let is_in_call = self.call.is_some() && self.outside_call().is_none();
        self.focus.is_none() || (is_in_call && self.writes <= MAX_TRACED)
    }

    /// Gives the mapper's line a step, if it has none yet.
    fn record_line(&mut self) -> Result<Option<StepId>, Full> {
        if let Some((read, mut prints)) = self.waiting.take() {
            let id = self.next_step();
            self.push(read)?;
            self.line = Some(id);
            for print in &mut prints {
                (print.before, print.origin) = (id + 1, Origin::Step(id));
            }
            self.task().lines.set_last(id);
            self.task().prints.append(&mut prints);
        }
        Ok(self.line)
    }

    /// Records that a combiner or reducer was given a record.
    fn take(&mut self, place: RecordPlace, opens_group: bool, skipped: bool) -> Result<(), Full> {
        let id = self.next_step();
        self.tell_writer(Writer::read);
        if opens_group {
            (self.call, self.values, self.writes) = (None, 0, 0);
        }
        self.values += 1;
        if let Some(source) = self.find(place) {
            let call = self.call.unwrap_or(self.lineage.calls.len() as u32);
            self.push(Step::Take {
                source,
                call,
                skipped,
            })?;
            if self.call.replace(call).is_none() {
                self.open_call(id);
            }
            self.add_row(id);
            self.join_call(id);
        }
        if let Some(call) = self.call {
            self.lineage.calls[call as usize].values = self.values;
        }
        Ok(())
    }

    fn open_call(&mut self, first: StepId) {
        let segment = self.combined_segment();
        self.lineage.calls.push(Call {
            steps: first..first,
            segment,
            values: 0,
        });
        if segment.is_none() {
            self.task().groups.push(first);
        }
    }

    fn output(&mut self, pair: Pair) -> Result<(), Full> {
        (self.unprinted, self.is_combining) = (None, false);
        let is_map = self.task().id.is_map();
        let is_wanted = match is_map {
            true => self.wants(|focus| focus.wants_mapped(&pair)),
            false => self.wants_write() || self.wants(|focus| focus.wants_reduced(&pair)),
        };
        if !is_wanted {
            if is_map {
                self.task().pairs.add(None);
            }
            return Ok(());
        }
        let fields = pair.key.iter().chain(&pair.value);
        self.output_bytes += fields.map(String::len).sum::<usize>();
        let pair = Box::new(pair);
        let line = self.record_line()?;
        let id = self.next_step();
        if is_map {
            let origin = line.map_or(Origin::Nowhere, Origin::Step);
            self.push_pair(Step::Output { origin, pair })?;
        } else {
            let origin = self.current_call();
            self.push(Step::Output { origin, pair })?;
            self.add_write_to_call(id);
        }
        self.unprinted = Some(id);
        Ok(())
    }

    fn next_step(&self) -> StepId {
        self.lineage.steps.len() as StepId
    }

    fn current_call(&self) -> Origin {
        self.call.map_or(Origin::Nowhere, Origin::Call)
    }

    fn task(&mut self) -> &mut TaskSteps {
        self.lineage
            .tasks
            .last_mut()
            .expect("every event follows the start of a task")
    }

    fn segment(&mut self) -> &mut SegmentSteps {
        self.lineage
            .segments
            .last_mut()
            .expect("a record is stored in an open segment")
    }

    fn outside_call(&self) -> Option<WrittenIn> {
        self.writers.last()?.outside_call()
    }

    fn push(&mut self, step: Step) -> Result<(), Full> {
        if self.lineage.steps.len() >= MAX_STEPS || self.output_bytes >= MAX_BYTES {
            return Err(Full);
        }
        self.lineage.steps.push(step);
        self.task().steps.end += 1;
        Ok(())
    }

    fn push_pair(&mut self, step: Step) -> Result<(), Full> {
        if self.pairs >= MAX_PAIRS {
            return Err(Full);
        }
        self.pairs += 1;
        let id = self.next_step();
        self.push(step)?;
        self.task().pairs.add(Some(id));
        self.note_write(id);
        Ok(())
    }

    fn store(&mut self, origin: Origin, record: RecordBytes) -> Result<(), Full> {
        let id = self.next_step();
        let segment = self.lineage.segments.len() - 1;
        self.push(Step::Store {
            origin,
            segment: segment as u32,
            record,
        })?;
        self.segment().records.add(Some(id));
        Ok(())
    }

    /// Returns the segment that the combiner is writing. Returns `None` while the reducer runs.
    fn combined_segment(&mut self) -> Option<u32> {
        (self.task().id.is_map() || self.is_combining)
            .then(|| self.lineage.segments.len() as u32 - 1)
    }

    fn add_write_to_call(&mut self, step: StepId) {
        self.add_row(step);
        self.note_write(step);
        self.join_call(step);
    }

    /// Adds a step to the rows of the combiner or the reducer.
    fn add_row(&mut self, step: StepId) {
        match self.combined_segment() {
            Some(segment) => {
                let file = self.lineage.segments[segment as usize].file.clone();
                self.lineage.combines.entry(file).or_default().push(step);
            }
            None => self.task().reduces.push(step),
        }
    }

    fn join_call(&mut self, step: StepId) {
        let is_detached = self
            .lineage
            .outside_calls
            .last()
            .is_some_and(|&(last, _)| last == step);
        if !is_detached && let Some(call) = self.call {
            self.lineage.calls[call as usize].steps.end = step + 1;
        }
    }

    pub fn follow_lifecycle(&mut self, reached: Lifecycle) {
        match reached {
            Lifecycle::Started => self.writers.push(Writer::new()),
            Lifecycle::Entered(method) => self.tell_writer(|writer| writer.enter(method)),
            Lifecycle::InputEnded => self.tell_writer(Writer::reach_end),
            Lifecycle::Finished => {
                for step in self.writers.pop().map(Writer::finish).unwrap_or_default() {
                    self.detach(step, WrittenIn::RunEnd);
                }
            }
        }
    }

    fn tell_writer(&mut self, tell: impl FnOnce(&mut Writer)) {
        if let Some(writer) = self.writers.last_mut() {
            tell(writer);
        }
    }

    fn note_write(&mut self, step: StepId) {
        if let Some(method) = self
            .writers
            .last_mut()
            .and_then(|writer| writer.write(step))
        {
            self.detach(step, method);
        }
    }

    /// Removes the link from a written pair to the line or the call before it.
    fn detach(&mut self, step: StepId, method: WrittenIn) {
        self.lineage.outside_calls.push((step, method));
        match &mut self.lineage.steps[step as usize] {
            Step::Emit { line, .. } => *line = None,
            Step::Store { origin, .. } | Step::Output { origin, .. } => {
                if let Origin::Call(call) = std::mem::replace(origin, Origin::Nowhere) {
                    let steps = &mut self.lineage.calls[call as usize].steps;
                    steps.end = steps.end.min(step);
                }
            }
            _ => {}
        }
    }

    fn keep(&mut self, key: &[u8], value: &[u8]) -> Result<RecordBytes, Full> {
        let bytes = &mut self.lineage.bytes;
        let start = bytes.len();
        if start + key.len() + value.len() > MAX_BYTES {
            return Err(Full);
        }
        bytes.extend_from_slice(key);
        bytes.extend_from_slice(value);
        Ok(RecordBytes {
            start: start as u32,
            key_length: key.len() as u32,
            value_length: value.len() as u32,
        })
    }

    /// `None` for a record that the focus has left out.
    fn find(&self, place: RecordPlace) -> Option<StepId> {
        let lineage = &self.lineage;
        match place {
            RecordPlace::Ring { number } => lineage.tasks.last()?.pairs.step_of(number as usize),
            RecordPlace::Segment {
                file,
                partition,
                number,
            } => (lineage.segment(file, partition)?.records).step_of(number as usize),
        }
    }
}
