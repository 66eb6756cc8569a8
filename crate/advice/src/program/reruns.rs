//! Neither a combiner nor the size of the ring may change a program's output. Trying them shows whether they do.

use std::rc::Rc;

use engine::conf::properties::SORT_BYTES;
use engine::fs::{File, FileSystem};
use inspect::Watch;
use inspect::program::{Host, JavaJob, ProgramRun};
use java::hadoop::{Launch, Override, Parts};
use java::{Console, Ending, Mistake, Program, Stream};

use super::ProgramReview;
use crate::finding::contrast;
use crate::groups::{is_near, is_small};

const NO_COMBINER: (&str, &str) = ("mapreduce.job.combine.class", "");
/// A few records fill it.
const SMALL_RING: (&str, &str) = (SORT_BYTES.name, "320");
/// Each record of a larger job would be a spill.
const MAX_RECORDS: u64 = 3000;

/// Each job's lines, in order of their text.
type Output = Vec<Vec<String>>;

pub struct Reruns {
    launch: Launch,
    files: Rc<dyn FileSystem>,
    parts: Vec<Parts>,
    shown: Output,
}

impl Reruns {
    /// `None` unless every job succeeded and is small.
    pub fn of(launch: Launch, files: Rc<dyn FileSystem>, run: &ProgramRun) -> Option<Self> {
        let inspectors: Vec<_> = run.inspectors.iter().map(Option::as_ref).collect::<Option<_>>()?;
        let records: u64 = inspectors
            .iter()
            .map(|inspector| inspector.run.counters.get(engine::counters::Counter::MapOutputRecords))
            .sum();
        ((1..=MAX_RECORDS).contains(&records) && inspectors.iter().all(|inspector| is_small(inspector)))
            .then_some(())?;
        let parts = inspectors
            .iter()
            .map(|inspector| Some(inspector.subject::<JavaJob>()?.parts.clone()))
            .collect::<Option<_>>()?;
        Some(Self { launch, files, parts, shown: output_of(run)? })
    }

    pub fn check(&self, review: &mut ProgramReview) -> Option<()> {
        let program = review.program;
        let run = |settings: &[_]| self.run(program, settings);
        let has_combiner = self.parts.iter().any(|parts| parts.combiner.is_some());
        let plain = run(&[NO_COMBINER])?;
        let spilled = run(&[NO_COMBINER, SMALL_RING])?;
        let (job, mistake) = match difference(&plain, &spilled) {
            Some((job, shown, other)) => (job, Mistake::ValueOrder { shown, other }),
            None if !has_combiner => return None,
            None => {
                let now = difference(&self.shown, &plain);
                let needs_spills = now.is_none();
                let (job, with, without) = now.or_else(|| difference(&run(&[SMALL_RING])?, &plain))?;
                (job, Mistake::CombinerChangesAnswer { with, without, needs_spills })
            }
        };
        // A program that reads the clock, or draws lots, differs from itself.
        (run(&[])? == self.shown).then(|| review.suspect(mistake, &self.parts[job]))
    }

    fn run(&self, program: Program, settings: &[(&str, &str)]) -> Option<Output> {
        let (program, mut launch) = (program.afresh(), self.launch.clone());
        launch.overrides.extend(settings.iter().map(|&(name, value)| Override {
            job: None,
            name: name.into(),
            value: value.into(),
        }));
        program.check(&launch.main).ok()?;
        let host = Host {
            files: self.files.clone(),
            disk: None,
            console: Box::new(Elsewhen),
            watch: Watch::Nothing,
        };
        output_of(&ProgramRun::of(program, launch, host)).filter(|output| output.len() == self.parts.len())
    }
}

/// Hears nothing, and keeps another time than the run that is shown.
struct Elsewhen;

impl Console for Elsewhen {
    fn write(&self, _: Stream, _: &[u8]) {}

    fn now_millis(&self) -> f64 {
        1e12
    }
}

fn output_of(run: &ProgramRun) -> Option<Output> {
    let succeeded = matches!(run.report.ending, Ending::Exit { .. })
        && run.report.jobs.iter().all(|job| job.failure.is_none());
    let lines = |files: &[(String, File)]| {
        let texts = files.iter().filter_map(|(_, file)| String::from_utf8(file.to_vec()).ok());
        let mut lines: Vec<_> =
            texts.flat_map(|text| text.lines().map(String::from).collect::<Vec<_>>()).collect();
        lines.sort();
        lines
    };
    succeeded
        .then(|| run.inspectors.iter().flatten().map(|inspector| lines(&inspector.run.outputs)).collect())
}

/// The first job and lines that differ in more than a double's last digits.
fn difference(a: &Output, b: &Output) -> Option<(usize, String, String)> {
    a.iter().zip(b).enumerate().find_map(|(job, (a, b))| {
        let line = |lines: &'_ [String], at: usize| lines.get(at).cloned().unwrap_or_default();
        let mut pairs = (0..a.len().max(b.len())).map(|at| (line(a, at), line(b, at)));
        let size = |line: &str| {
            line.split_ascii_whitespace()
                .filter_map(|word| word.parse::<f64>().ok())
                .fold(0.0, |most: f64, number| most.max(number.abs()))
        };
        pairs
            .find(|(a, b)| !is_near(a, b, size(a) * 1e-6))
            .map(|(a, b)| contrast(&a, &b))
            .map(|(a, b)| (job, a, b))
    })
}
