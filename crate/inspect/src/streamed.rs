//! Runs and inspects a streaming job.

use std::rc::Rc;

use cluster::Cluster;
use hadoop_io::fs::{File, FileSystem};
use hadoop_io::sequence::{Classes, SYNC_INTERVAL, is_sequence_file};
use hadoop_io::writable::Writable;
use hadoop_io::{Cause, InputLine, Result};
use picks::{Hashed, PairSchema, PartitionReason, PartitionRule};
use runner::{Progress, Run, TaskError};
use serde::Serialize;
use shuffle::partition::HashPartitioner;
use shuffle::read::TextInputFormat;
use shuffle::task::TaskId;
use streaming::{
    Command, Exit, Input, Options, Pipes, Shell, StreamingJob, StreamingProblem, Surroundings,
};

use crate::input_rules::{Goal, InputRules, RecordRule, SizeRule, SplitRule, Splittable};
use crate::lineage::Recorder;
use crate::subject::{InputKind, Outline, OutputForm, PairType, Subject, UserCounter};
use crate::watch::Recorders;
use crate::{Failure, Inspector, Problem, Watch, picked};

/// The commands or classes of a streaming job, as its options name them.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StreamingSummary {
    pub mapper: Option<String>,
    pub combiner: Option<String>,
    pub reducer: Option<String>,
    #[cfg_attr(
        feature = "typescript",
        tsify(type = "\"HashPartitioner\" | \"KeyFieldBasedPartitioner\"")
    )]
    pub partitioner: &'static str,
    /// The last `reporter:status:` of each task that has one.
    pub statuses: Vec<(TaskId, String)>,
}

struct Streamed {
    job: StreamingJob,
    shuffled: PairSchema,
}

impl Inspector {
    pub fn run_streaming(
        options: Options,
        cluster: Option<Cluster>,
        fs: Rc<dyn FileSystem>,
        shell: Rc<dyn Shell>,
        watch: &Watch,
        on_progress: &dyn Fn(Progress),
    ) -> std::result::Result<Self, Box<Failure>> {
        let refused = |error| Box::new(Failure::of_streaming_error(error));
        let build = |shell, observer| {
            let surroundings = Surroundings {
                shell,
                observer,
                cluster: cluster.clone(),
                is_trial: false,
            };
            StreamingJob::new(options.clone(), &*fs, surroundings).map_err(refused)
        };
        // A recorder needs the types of the pairs, and the job needs its recorder.
        let classes = build(shell.clone(), None)?.parts.shuffled.classes();
        let shuffled = PairSchema::of_classes(&classes).expect("these types are built in");
        let conf = options.properties.configuration().map_err(refused)?;
        let recorders =
            Recorders::new(watch, &conf, picked::show_output, Rc::new(shuffled.clone()));
        let recorder = recorders.lineage.clone();
        let job = build(Rc::new(Overheard { shell, recorder }), recorders.observer())?;

        let plan = job.job.submit(&*fs).map_err(refused)?;
        let (outcome, history) = job.run(plan, &*fs, on_progress).map_err(refused)?;
        let failure = outcome
            .error
            .map(|TaskError { task, cause, line }| Failure::of_streaming(cause, Some(task), line));
        let subject = Box::new(Streamed { job, shuffled });
        Ok(Self::new(subject, fs, outcome.run, failure, recorders).with_history(history))
    }

    pub fn streaming(&self) -> Option<&StreamingJob> {
        Some(&self.subject::<Streamed>()?.job)
    }

    pub(crate) fn streaming_summary(&self) -> Option<StreamingSummary> {
        let job = self.streaming()?;
        let Options {
            mapper,
            combiner,
            reducer,
            ..
        } = job.options.clone();
        let is_aggregate = |it: &String| it.eq_ignore_ascii_case("aggregate");
        let status = |id| Some((id, job.status(id)?));
        Some(StreamingSummary {
            mapper,
            combiner: reducer.clone().filter(is_aggregate).or(combiner),
            reducer,
            partitioner: match job.parts.partitioner {
                Some(_) => "KeyFieldBasedPartitioner",
                None => "HashPartitioner",
            },
            statuses: self.run.tasks().filter_map(|it| status(it.id)).collect(),
        })
    }
}

impl Failure {
    /// For an error from before the first task.
    pub fn of_streaming_error(error: hadoop_io::Error) -> Self {
        let (cause, line) = error.into_parts();
        Self::of_streaming(cause.map_thrown(StreamingProblem::unbox), None, line)
    }

    fn of_streaming(
        cause: Cause<StreamingProblem>,
        task: Option<TaskId>,
        line: Option<InputLine>,
    ) -> Self {
        match cause {
            Cause::Engine(fault) => Self {
                slot: None,
                ..Self::of_fault(fault, task, line)
            },
            Cause::Thrown(problem) => Self {
                exception: problem.exception(),
                problem: Problem::Streaming(problem),
                slot: None,
                task,
                line,
            },
        }
    }
}

impl Subject for Streamed {
    fn outline(&self) -> Outline {
        Outline {
            input: match self.job.parts.input {
                Input::Text(TextInputFormat::Combine) => InputKind::CombineText,
                Input::Text(TextInputFormat::NLine) => InputKind::NLine,
                Input::Text(_) => InputKind::Text,
                Input::SequenceFile { .. } => InputKind::SequenceFile,
            },
            has_combiner: self.job.job.combiner.is_some(),
        }
    }

    fn input_rules(&self, run: &Run) -> InputRules {
        let settings = &run.settings.splits;
        let by_size = |format_min, splittable| {
            let goal = Some(Goal::of(run));
            SplitRule::BySize(SizeRule::new(settings, goal, format_min, splittable))
        };
        let text = RecordRule::of_text(settings.record_delimiter.clone());
        let (splits, records) = match self.outline().input {
            InputKind::CombineText => (SplitRule::Combined, text),
            InputKind::NLine => (SplitRule::ByLines, text),
            InputKind::SequenceFile => (
                by_size(Some(SYNC_INTERVAL), Splittable::Always),
                RecordRule::Sequence,
            ),
            _ => (by_size(None, Splittable::UnlessCompressed), text),
        };
        InputRules { splits, records }
    }

    fn shuffled_type(&self) -> &dyn PairType {
        &self.shuffled
    }

    fn stored_type(&self, classes: &Classes) -> Option<Rc<dyn PairType>> {
        Some(Rc::new(PairSchema::of_classes(classes)?))
    }

    fn reads_as_sequence(&self, _: &File) -> bool {
        self.outline().input == InputKind::SequenceFile
    }

    fn form_of(&self, output: &File) -> OutputForm {
        if self.job.options.output_format.is_some() && is_sequence_file(output) {
            OutputForm::Sequence
        } else {
            OutputForm::Text
        }
    }

    fn why_partition(
        &self,
        key: &[u8],
        partition: u32,
        reducers: u32,
    ) -> Result<Option<PartitionReason>> {
        let parts = &self.job.parts;
        let writable: &dyn Writable = &parts.shuffled.key.read(key);
        let hash = match &parts.partitioner {
            Some(fields) => fields.hash_code(&writable.to_java_string()?),
            None => writable.hash_code()?,
        };
        // A combiner can write another key, which stays in the partition of the keys that it read.
        if reducers <= 1 || HashPartitioner::of_hash(hash, reducers) != partition as i32 {
            return Ok(None);
        }
        let schema = &self.shuffled.key;
        Ok(Some(match &parts.partitioner {
            Some(fields) => PartitionReason::Hash {
                of: Hashed::KeyFields,
                seed: 0,
                terms: fields.hash_terms(&writable.to_java_string()?),
                hash,
                masked: hash & i32::MAX,
            },
            None => PartitionRule::Hash.explain(schema, &schema.read(key), reducers)?,
        }))
    }

    fn user_counters(&self, run: &Run) -> Vec<UserCounter> {
        let counters = self.job.counters(run).into_iter();
        counters
            .map(|((group, name), value)| UserCounter { group, name, value })
            .collect()
    }
}

/// A shell whose printed lines are also recorded.
struct Overheard {
    shell: Rc<dyn Shell>,
    recorder: Option<Rc<Recorder>>,
}

impl Shell for Overheard {
    fn run(&self, command: &Command, pipes: &dyn Pipes) -> Exit {
        self.shell.run(command, pipes)
    }

    fn print(&self, line: &[u8]) {
        if let Some(recorder) = &self.recorder {
            recorder.note_printed(true, line);
        }
        self.shell.print(line);
    }

    fn folder(&self) -> String {
        self.shell.folder()
    }

    fn is_sandbox(&self) -> bool {
        self.shell.is_sandbox()
    }
}
