//! The figures of a run: a summary of the whole job, and the details of one task.

use std::rc::Rc;

use hadoop_io::Result;
use hadoop_io::codec::Codec;
use hadoop_io::fs::File;
use hadoop_io::ifile::CRC_BYTES;
use hadoop_io::sequence::Classes;
use picks::{JobFile, PairSchema};
use runner::TaskReport;
use serde::Serialize;
use shuffle::settings::Settings;
use shuffle::split::Split;
use shuffle::task::{Counter, LinesRead, MergePass, Segment, StoredFile, TaskId};

use crate::counters::CounterRow;
use crate::lineage::{MAX_PAIRS, TracedKey};
use crate::subject::{JavaSummary, OutputForm};
use crate::{Failure, InputRules, Inspector, Listing, Outline, Picks, Spill, UserCounter};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// Just one of these three is set.
    pub picks: Option<PicksSummary>,
    pub java: Option<JavaSummary>,
    #[cfg(feature = "streaming")]
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub streaming: Option<crate::streamed::StreamingSummary>,
    /// Set if the job ran on the model cluster.
    #[cfg(feature = "cluster")]
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub cluster: Option<cluster::History>,
    pub outline: Outline,
    pub input_rules: InputRules,
    pub failure: Option<Failure>,
    pub settings: Settings,
    pub inputs: Vec<InputFile>,
    pub maps: Vec<MapSummary>,
    pub reduces: Vec<ReduceSummary>,
    pub outputs: Vec<OutputFile>,
    pub counters: Vec<CounterRow>,
    pub user_counters: Vec<UserCounter>,
    /// The length of the timeline.
    pub steps: usize,
    /// If recording stopped early, this is its limit on map output records.
    pub truncated: Option<usize>,
    /// Set if only one key was recorded.
    pub traced: Option<TracedKey>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PicksSummary {
    pub job: JobFile,
    pub schema: PairSchema,
    pub output_schema: PairSchema,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct InputFile {
    pub path: Rc<str>,
    pub length: u64,
    /// Whether the file is compressed as a whole, so that it cannot be split.
    pub compressed: bool,
    /// Whether it is compressed in blocks, which can be split.
    pub bzip2: bool,
    /// Whether its rows are the records of a SequenceFile, and not lines.
    pub sequence: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MapSummary {
    pub succeeded: bool,
    pub split: Split,
    pub reads: Vec<LinesRead>,
    pub lines: u64,
    pub pairs: u64,
    pub spills: usize,
    pub spill_bytes: u64,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ReduceSummary {
    pub shuffled_bytes: u64,
    /// What `shuffled_bytes` would be without compression.
    pub plain_shuffled_bytes: u64,
    pub records: u64,
    pub groups: u64,
    pub written: u64,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct OutputFile {
    pub name: String,
    pub length: u64,
    /// The task that wrote it. `_SUCCESS` has none.
    pub task: Option<TaskId>,
    /// Set if it is a SequenceFile.
    pub classes: Option<Classes>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TaskDetail {
    pub id: TaskId,
    pub spills: Vec<Spill>,
    pub fetches: Vec<Segment>,
    pub merges: Vec<MergePass>,
    pub files: Vec<StoredFile>,
}

impl Inspector {
    pub fn summary(&self) -> Result<Summary> {
        let run = &self.run;
        Ok(Summary {
            picks: self.picks().map(|Picks { job_file, picked }| PicksSummary {
                job: job_file.clone(),
                schema: picked.schema.clone(),
                output_schema: job_file.output_schema(run.settings.reducers),
            }),
            java: self.subject.java(),
            #[cfg(feature = "streaming")]
            streaming: self.streaming_summary(),
            #[cfg(feature = "cluster")]
            cluster: self.history.clone(),
            outline: self.subject.outline(),
            input_rules: self.subject.input_rules(run),
            failure: self.failure(),
            settings: run.settings.clone(),
            inputs: self.inputs()?,
            maps: run
                .maps
                .iter()
                .zip(&run.splits)
                .map(|(map, split)| summarize_map(map, split))
                .collect(),
            reduces: run.reduces.iter().map(summarize_reduce).collect(),
            outputs: self.outputs(),
            counters: self.counters(),
            user_counters: self.subject.user_counters(run),
            steps: self.lineage.steps.len(),
            truncated: self.lineage.truncated.then_some(MAX_PAIRS),
            traced: self.lineage.traced.clone(),
        })
    }

    pub fn task(&self, id: TaskId) -> Option<TaskDetail> {
        let log = &self.run.task(id)?.log;
        Some(TaskDetail {
            id,
            spills: self.spills(id).to_vec(),
            fetches: log.fetches.clone(),
            merges: log.merges.clone(),
            files: log.files().cloned().collect(),
        })
    }

    /// Returns the input files in name order.
    pub(crate) fn inputs(&self) -> Result<Vec<InputFile>> {
        let chunks = self.run.splits.iter().flat_map(|split| &split.chunks);
        let mut paths: Vec<_> = chunks.map(|chunk| &chunk.file).collect();
        paths.sort();
        paths.dedup();
        let input = |path: &Rc<str>| {
            let length = self.fs.status(path)?.map_or(0, |status| status.length);
            let sequence = self.is_sequence(&Listing::Input {
                file: path.to_string(),
            });
            let bzip2 = !sequence && Codec::is_splittable_file(path);
            let compressed = !sequence && !bzip2 && matches!(Codec::of(path), Ok(Some(_)));
            Ok(InputFile {
                path: path.clone(),
                length,
                compressed,
                bzip2,
                sequence,
            })
        };
        paths.into_iter().map(input).collect()
    }

    pub(crate) fn outputs(&self) -> Vec<OutputFile> {
        let output = |(name, file): &(String, File)| {
            let is_sequence = self.subject.form_of(file) == OutputForm::Sequence;
            let classes = if is_sequence { Classes::of(file) } else { None };
            OutputFile {
                name: name.clone(),
                length: file.len(),
                task: None,
                classes,
            }
        };
        let mut outputs: Vec<_> = self.run.outputs.iter().map(output).collect();
        for task in self.run.tasks() {
            for (name, _) in &task.outputs {
                if let Ok(at) = outputs.binary_search_by(|output| output.name.cmp(name)) {
                    outputs[at].task = Some(task.id);
                }
            }
        }
        outputs
    }
}

fn summarize_map(map: &TaskReport, split: &Split) -> MapSummary {
    MapSummary {
        succeeded: map.succeeded,
        split: split.clone(),
        reads: map.log.reads.clone(),
        lines: map.counters.get(Counter::MapInputRecords),
        pairs: map.counters.get(Counter::MapOutputRecords),
        spills: map.log.spills.len(),
        spill_bytes: map.log.spills.iter().map(|spill| spill.file.length()).sum(),
    }
}

fn summarize_reduce(reduce: &TaskReport) -> ReduceSummary {
    ReduceSummary {
        shuffled_bytes: reduce.counters.get(Counter::ReduceShuffleBytes),
        plain_shuffled_bytes: reduce
            .log
            .fetches
            .iter()
            .map(|fetch| fetch.index.raw_length + CRC_BYTES)
            .sum(),
        records: reduce.counters.get(Counter::ReduceInputRecords),
        groups: reduce.counters.get(Counter::ReduceInputGroups),
        written: reduce.counters.get(Counter::ReduceOutputRecords),
    }
}
