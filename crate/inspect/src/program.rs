//! Runs a Java program, and inspects each job that it submits.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use hadoop_io::fs::{File, FileSystem};
use hadoop_io::sequence::{Classes, is_sequence_file};
use hadoop_io::{Cause, Result};
use java_compiler::Program;
use java_hadoop::{
    Changes, Disk, Ending, JavaProblem, JobFailure, JobStart, Launch, Overflow, Parts, Started,
    SubmittedJob, Surroundings, Viewer,
};
use java_vm::{Console, Stream};
use picks::{FieldType, Hashed, PartitionReason, PartitionRule, Schema};
use runner::{Progress, Run};
use serde::Serialize;
use shuffle::partition::HashPartitioner;

use crate::chain::Chain;
pub use crate::chain::Release;
use crate::java_pair::{JavaPair, show_output};
use crate::lineage::Recorder;
use crate::overheard::Overheard;
use crate::subject::{InputKind, JavaSummary, Outline, OutputForm, PairType, Subject, UserCounter};
use crate::watch::Recorders;
use crate::{Failure, InputRules, Inspector, Problem, Watch, java_input};

const NEW_INPUT: &str = "org.apache.hadoop.mapreduce.lib.input.";
const INPUT_KINDS: [(&str, InputKind); 5] = [
    ("TextInputFormat", InputKind::Text),
    ("KeyValueTextInputFormat", InputKind::Text),
    ("CombineTextInputFormat", InputKind::CombineText),
    ("NLineInputFormat", InputKind::NLine),
    ("SequenceFileInputFormat", InputKind::SequenceFile),
];

pub struct ProgramRun {
    pub report: ProgramReport,
    /// There is one for each job in the report. It is `None` if the job failed before its first
    /// task, or was [released](Release).
    pub inspectors: Vec<Option<Inspector>>,
    pub changes: Changes,
    pub overflows: Vec<Overflow>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ProgramReport {
    pub ending: Ending,
    /// The jobs, in the order of submission. A job that Hadoop would refuse is not listed, because
    /// the driver got an exception instead.
    pub jobs: Vec<JobReport>,
    /// The settings that only a cluster would read.
    pub ignored: Vec<(String, String)>,
    /// The paths and globs in the workspace where the program looked for input and found none.
    pub missing: Vec<String>,
    /// The files and folders that it looked for as input and did find.
    pub found: Vec<String>,
    /// The files that it wrote while no job was running, and did not delete.
    pub loose_files: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct JobReport {
    pub name: String,
    /// The classes that the driver chose, before any override.
    pub chosen: Parts,
    /// The properties that the driver or the site set, in name order, before any override.
    pub properties: Vec<(String, String)>,
    pub output_folder: Option<String>,
    pub failure: Option<Failure>,
}

/// What a program needs from the page or the command line.
pub struct Host {
    pub files: Rc<dyn FileSystem>,
    pub disk: Option<Disk>,
    pub console: Box<dyn Console>,
    pub watch: Watch,
    /// Receives the progress of every job that the program submits.
    pub on_progress: Box<dyn Fn(Progress)>,
    /// Without this, every job is kept.
    pub release: Option<Release>,
}

impl ProgramRun {
    /// Runs the program. The caller must already have checked its main class.
    pub fn of(program: Program, launch: Launch, host: Host) -> Self {
        let Host {
            files,
            disk,
            console,
            watch,
            on_progress,
            release,
        } = host;
        let chain = Rc::new(Chain::new(release));
        let recorders_by_job = Rc::new(RefCell::new(BTreeMap::new()));
        let console = Overheard::new(console, {
            let recorders_by_job = recorders_by_job.clone();
            move |stream, bytes| {
                if let Some(recorder) = latest_recorder(&recorders_by_job.borrow()) {
                    recorder.note_printed(stream == Stream::Err, bytes);
                }
            }
        });
        let on_job_started = {
            let (chain, recorders_by_job) = (chain.clone(), recorders_by_job.clone());
            move |job: JobStart| {
                chain.make_room();
                let recorders = recorders_for(&watch, &job);
                let observer = recorders.observer();
                recorders_by_job.borrow_mut().insert(job.number, recorders);
                observer
            }
        };
        let on_job_ended = {
            let chain = chain.clone();
            move |number, job: &mut SubmittedJob| {
                let recorders = recorders_by_job.borrow_mut().remove(&number);
                if let Some(started) = job.started.take() {
                    let failure = job.failure.clone().map(Failure::from);
                    chain.keep(
                        number,
                        inspect(started, failure, recorders.unwrap_or_default()),
                    );
                }
            }
        };
        let surroundings = Surroundings {
            files,
            disk,
            console,
            watch: Box::new(on_job_started),
            on_progress,
            on_job_ended: Box::new(on_job_ended),
            stepper: None,
        };
        let finished = java_hadoop::launch(program, launch, surroundings);

        let inspectors = (0..finished.jobs.len())
            .map(|job| chain.take(job))
            .collect();
        let jobs = finished.jobs.into_iter().map(JobReport::from).collect();
        let report = ProgramReport {
            ending: finished.ending,
            jobs,
            ignored: finished.ignored,
            missing: finished.missing,
            found: finished.found,
            loose_files: finished.changes.loose.clone(),
        };
        Self {
            report,
            inspectors,
            changes: finished.changes,
            overflows: finished.overflows,
        }
    }
}

pub(crate) fn recorders_for(watch: &Watch, job: &JobStart) -> Recorders {
    let shuffled = JavaPair::shuffled_by(job.viewer.clone(), job.parts);
    Recorders::new(watch, job.conf, show_output, Rc::new(shuffled))
}

/// A task may submit a job of its own, so several can be under way.
fn latest_recorder(by_job: &BTreeMap<usize, Recorders>) -> Option<Rc<Recorder>> {
    by_job.values().next_back()?.lineage.clone()
}

fn inspect(started: Started, failure: Option<Failure>, recorders: Recorders) -> Inspector {
    let Started {
        parts,
        run,
        history,
        inputs,
        counters,
        viewer,
    } = started;
    let counters = counters.into_iter();
    let subject = JavaJob {
        shuffled: JavaPair::shuffled_by(viewer, &parts),
        parts,
        counters: counters
            .map(|(group, name, value)| UserCounter { group, name, value })
            .collect(),
    };
    Inspector::new(Box::new(subject), Rc::new(inputs), run, failure, recorders)
        .with_history(history)
}

impl From<SubmittedJob> for JobReport {
    fn from(job: SubmittedJob) -> Self {
        Self {
            name: job.name,
            chosen: job.chosen,
            properties: job.properties,
            output_folder: job.output_folder,
            failure: job.failure.map(Failure::from),
        }
    }
}

impl From<JobFailure> for Failure {
    fn from(JobFailure { cause, task, line }: JobFailure) -> Self {
        let problem = match cause {
            Cause::Engine(fault) => return Self::of_fault(fault, task, line),
            Cause::Thrown(problem) => problem,
        };
        let exception = match &problem {
            JavaProblem::Thrown { exception, .. } => Some(exception.text.clone()),
            JavaProblem::Exited { .. } | JavaProblem::Halted { .. } => None,
        };
        Self {
            problem: Problem::Java(problem),
            slot: None,
            exception,
            task,
            line,
        }
    }
}

/// The subject of a job that a program submitted.
pub struct JavaJob {
    /// The classes that ran, after any override.
    pub parts: Parts,
    shuffled: JavaPair,
    counters: Vec<UserCounter>,
}

impl JavaJob {
    pub fn viewer(&self) -> &Viewer {
        &self.shuffled.viewer
    }
}

impl Subject for JavaJob {
    fn outline(&self) -> Outline {
        let built_in = self.parts.input_format.strip_prefix(NEW_INPUT);
        let kind = INPUT_KINDS.iter().find(|(name, _)| built_in == Some(name));
        Outline {
            input: kind.map_or(InputKind::Other, |&(_, kind)| kind),
            has_combiner: self.parts.combiner.is_some(),
        }
    }

    fn input_rules(&self, run: &Run) -> InputRules {
        java_input::rules(self.viewer(), &self.parts.input_format, run)
    }

    fn java(&self) -> Option<JavaSummary> {
        let is_old = |property| {
            self.viewer()
                .property(property)
                .is_none_or(|is_new| is_new != "true")
        };
        Some(JavaSummary {
            partitioner: self.parts.partitioner.clone(),
            has_grouping: self.parts.grouping.is_some(),
            has_old_mapper: is_old("mapred.mapper.new-api"),
            has_old_reducer: is_old("mapred.reducer.new-api"),
        })
    }

    fn shuffled_type(&self) -> &dyn PairType {
        &self.shuffled
    }

    fn stored_type(&self, classes: &Classes) -> Option<Rc<dyn PairType>> {
        Some(Rc::new(JavaPair {
            viewer: self.viewer().clone(),
            classes: classes.clone(),
        }))
    }

    fn reads_as_sequence(&self, input: &File) -> bool {
        matches!(
            self.outline().input,
            InputKind::SequenceFile | InputKind::Other
        ) && is_sequence_file(input)
    }

    fn form_of(&self, output: &File) -> OutputForm {
        if is_sequence_file(output) {
            OutputForm::Sequence
        } else {
            OutputForm::Text
        }
    }

    /// Explains only Hadoop's `HashPartitioner`. For a program's own partitioner, the user can read
    /// its source.
    fn why_partition(
        &self,
        key: &[u8],
        partition: u32,
        reducers: u32,
    ) -> Result<Option<PartitionReason>> {
        let class = &self.parts.map_key;
        let partitioner = &self.parts.partitioner;
        let is_hashed = reducers > 1
            && partitioner.starts_with("org.apache.hadoop.")
            && partitioner.ends_with(".HashPartitioner");
        if !is_hashed {
            return Ok(None);
        }
        let Some(hash) = self.viewer().hash_code(class, key) else {
            return Ok(None);
        };
        if HashPartitioner::of_hash(hash, reducers) != partition as i32 {
            return Ok(None);
        }
        let plain = [
            FieldType::Text,
            FieldType::Int,
            FieldType::Long,
            FieldType::Double,
        ]
        .map(|field| Schema(vec![field]));
        Ok(Some(
            match plain.iter().find(|schema| schema.java_class() == *class) {
                Some(schema) => PartitionRule::Hash.explain(schema, &schema.read(key), reducers)?,
                None => PartitionReason::Hash {
                    of: Hashed::OwnMethod,
                    seed: 0,
                    terms: vec![hash],
                    hash,
                    masked: hash & i32::MAX,
                },
            },
        ))
    }

    fn user_counters(&self, _: &Run) -> Vec<UserCounter> {
        self.counters.clone()
    }
}
