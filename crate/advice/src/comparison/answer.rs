//! What a job or a program has left behind, and the few facts about its runs that explain that.

use cluster::History;
use hadoop_io::Fault;
use hadoop_io::fs::File;
use hadoop_io::sequence::Classes;
use inspect::{Failure, Problem};
use picks::PairSchema;
use runner::{DifferenceCause, DifferenceSymptom, Run, SplitsReason};
use shuffle::split::Chunk;
use shuffle::task::{Counter, TaskId};

use crate::groups::text;
use crate::output::{Output, ShowPair, lines_of};
use crate::rounding::Terms;

#[derive(Clone, Default)]
pub struct Answer {
    pub has_failed: bool,
    /// The lines of all the files, since it means nothing which part file has a line.
    pub output: Output,
    /// Each file, with how many of those lines are its own.
    files: Vec<(String, usize)>,
    cuts: Vec<Cut>,
    /// The first task that was started more than once.
    pub repeated: Option<TaskId>,
    /// A map whose attempts wrote different things. A reducer's may, by their fetches alone.
    pub unrepeated: Option<TaskId>,
}

/// How one job's input was cut.
#[derive(Clone)]
struct Cut {
    splits: Vec<Vec<Chunk>>,
    block_size: u64,
    has_combiner: bool,
}

/// The user has asked for such a failure, or its own message names the cause.
pub fn is_cluster_fault(failure: &Failure) -> bool {
    matches!(failure.problem, Problem::Fault(Fault::Cluster { .. }))
}

impl Answer {
    /// For a job whose types are all built in.
    pub fn of_run(run: &Run, history: Option<&History>) -> Self {
        let mut answer = Self {
            has_failed: !run.succeeded(),
            ..Self::default()
        };
        answer.add_job(run, history);
        for (name, file) in &run.outputs {
            answer.add_file(name, file, &show_built_in);
        }
        answer
    }

    pub fn add_job(&mut self, run: &Run, history: Option<&History>) {
        let mut maps = run.maps.iter();
        self.cuts.push(Cut {
            splits: run.splits.iter().map(|it| it.chunks.clone()).collect(),
            block_size: run.settings.splits.block_size,
            has_combiner: maps.any(|map| map.counters.get(Counter::CombineInputRecords) > 0),
        });
        let Some(history) = history else {
            return;
        };
        let mut attempts = history.attempts.iter();
        let again = attempts.find(|it| it.number > 0 && it.launched().is_some());
        self.repeated = self.repeated.or(again.map(|it| it.task));
        self.unrepeated = (self.unrepeated).or(history.unrepeated.filter(|it| it.is_map()));
    }

    pub fn add_file(&mut self, name: &str, file: &File, show: ShowPair) {
        let mut lines = lines_of(name, file, show);
        // Nobody could see such a line in a sentence.
        lines.retain(|line| !line.is_empty());
        self.files.push((name.into(), lines.len()));
        self.output.lines.extend(lines);
    }

    pub fn differs_from(&self, other: &Self) -> bool {
        self.against(other).is_some()
    }

    /// Takes itself as the cluster's answer. Two failures count as the same.
    pub fn against(&self, local: &Self) -> Option<DifferenceSymptom> {
        match (self.has_failed, local.has_failed) {
            (true, true) => return None,
            (true, false) => return Some(DifferenceSymptom::FailsOnCluster),
            (false, true) => return Some(DifferenceSymptom::FailsLocally),
            (false, false) => {}
        }
        let (ours, theirs) = (self.output).first_difference(&local.output, &Terms::near_one())?;
        let file = self.file_with(ours).or(local.file_with(theirs))?;
        let (ours, theirs) = crate::finding::contrast(ours, theirs);
        let unless_empty = |line: String| Some(line).filter(|line| !line.is_empty());
        Some(DifferenceSymptom::Line {
            file: file.into(),
            on_cluster: unless_empty(ours),
            local: unless_empty(theirs),
            is_reordered: self.output.has_words_of(&local.output),
        })
    }

    /// `None` if each job has the same splits in both.
    pub fn other_splits(&self, local: &Self) -> Option<DifferenceCause> {
        let mut jobs = self.cuts.iter().zip(&local.cuts);
        let (ours, theirs) = jobs.find(|(a, b)| a.splits != b.splits)?;
        let splits = || ours.splits.iter().chain(&theirs.splits);
        let block = ours.block_size.min(theirs.block_size);
        let is_past_block = |chunk: &Chunk| chunk.start + chunk.length > block;
        let reason = if splits().any(|chunks| chunks.len() > 1) {
            SplitsReason::Combined
        } else if ours.block_size != theirs.block_size && splits().flatten().any(is_past_block) {
            SplitsReason::BlockSize
        } else {
            SplitsReason::WantedMaps
        };
        Some(DifferenceCause::Splits {
            reason,
            maps_on_cluster: ours.splits.len() as u32,
            local_maps: theirs.splits.len() as u32,
            has_combiner: ours.has_combiner,
        })
    }

    fn file_with(&self, line: &str) -> Option<&str> {
        let place = self.output.lines.iter().position(|it| it == line)?;
        let mut end = 0;
        let (name, _) = self.files.iter().find(|(_, lines)| {
            end += lines;
            place < end
        })?;
        Some(name)
    }
}

fn show_built_in(classes: &Classes, key: &[u8], value: &[u8]) -> [String; 2] {
    match PairSchema::of_classes(classes) {
        Some(pair) if pair.key.fits(key) && pair.value.fits(value) => {
            [text(&pair.key.read(key)), text(&pair.value.read(value))]
        }
        _ => [key, value].map(|bytes| bytes.escape_ascii().to_string()),
    }
}
