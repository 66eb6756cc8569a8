//! Advice on a streaming job. We cannot see into a command, so these checks go by the lines that it
//! read and wrote. Some then run it again on other lines, if that is safe.

mod combiner;
mod finding;
mod keys;
mod lines;
mod options;
mod reducer;
mod text;

use inspect::{InputKind, Inspector};
use shuffle::task::TaskId;
use streaming::{Role, StreamingJob};

pub use self::finding::StreamingFinding;
use crate::finding::BadBytes;
use crate::{Advice, Finding, Level, Review, comparison, encoding, figures, partitions};

/// A script that names one of these decodes its input by itself.
const OTHER_CHARSETS: [&str; 7] = ["gbk", "gb2312", "gb18030", "big5", "latin", "8859", "cp125"];

pub fn advise(shown: &Inspector, job: &StreamingJob) -> Vec<Advice> {
    figures::review(shown, |review| {
        check_encoding(review, job);
        options::check(review, job);
        let emitted = Emitted::by_mappers(job);
        let has_shuffle = shown.run.settings.reducers > 0;
        lines::check_prints(review, job, &emitted);
        if !has_shuffle {
            if job.options.combiner.is_some() {
                review.note(None, Finding::CombinerSkipped);
            }
            return comparison::streamed::check(review, job);
        }
        // A cause hides what would follow from it.
        let is_unsound = lines::check_separator(review, job, &emitted)
            || keys::check_fields(review, job, &emitted)
            || reducer::check(review, job);
        if !is_unsound {
            combiner::check(review, job);
            keys::check_order(review, job, &emitted);
        }
        if shown.failure().is_none() && shown.run.settings.reducers > 1 {
            partitions::check(review, None);
        }
        comparison::streamed::check(review, job);
    })
}

fn check_encoding(review: &mut Review, job: &StreamingJob) {
    let script = job
        .parts
        .program(Role::Mapper)
        .and_then(|it| it.script.as_ref());
    let source = script.map(|it| it.text.to_lowercase()).unwrap_or_default();
    let is_text = review.shown.outline().input != InputKind::SequenceFile;
    if is_text && !OTHER_CHARSETS.iter().any(|name| source.contains(name)) {
        encoding::check(review, None);
    }
    // Streaming itself decodes nothing.
    for advice in &mut review.found {
        if let Finding::NotUtf8 { bytes, .. } = &mut advice.finding {
            *bytes = BadBytes::Copied;
        }
    }
}

/// A line that a mapper wrote.
struct Emitted {
    task: TaskId,
    /// Among that task's lines, from 0.
    number: usize,
    line: Vec<u8>,
    key_length: usize,
}

impl Emitted {
    /// The first lines of the first maps.
    fn by_mappers(job: &StreamingJob) -> Vec<Self> {
        let mut all = Vec::new();
        for run in job
            .transcripts()
            .iter()
            .filter(|it| it.role == Role::Mapper)
        {
            for (number, line) in streaming::lines(run.output.head()).into_iter().enumerate() {
                all.push(Self {
                    task: run.task,
                    number,
                    key_length: job.parts.map_protocol.split(&line).0.len(),
                    line,
                });
            }
        }
        all
    }

    fn key(&self) -> &[u8] {
        &self.line[..self.key_length]
    }
}

impl Review<'_> {
    fn report(&mut self, level: Level, finding: StreamingFinding, shown_by: Option<&Emitted>) {
        let lineage = &self.shown.lineage;
        let step = shown_by.and_then(|it| lineage.task(it.task)?.pairs.step_of(it.number));
        self.add(level, None, Finding::Streaming(finding)).step = step;
    }
}
