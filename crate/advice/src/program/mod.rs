//! Advice on a Java program. Its source shows some mistakes. For the rest, the modules here read symptoms from its
//! jobs, and [`Program::locate`] then looks for the line that is to blame.

mod calls;
mod failures;
mod reruns;

use std::rc::Rc;

use engine::fs::FileSystem;
use inspect::program::{JavaJob, ProgramRun};
use inspect::{InputKind, Inspector, Outline, Subject};
use java::hadoop::{Launch, Parts};
use java::{Mistake, Pitfall, Program};
use picks::JobFile;

use self::reruns::Reruns;
use crate::trial::{self, ReadOnly};
use crate::{Advice, Finding, Review, encoding, maps, partitions, spilled};

/// What holds of any job, whatever its classes: of its input, its splits and its counters.
pub fn advise_on_figures(shown: &Inspector) -> Vec<Advice> {
    // Those checks ask a job file how to quote a line, and write their fixes as one. Here the fixes are dropped.
    let stand_in = JobFile::parse(
        r#"{ "version": 1, "inputs": ["in"], "output": "out", "mapper": { "kind": "words" } }"#,
    );
    let job = trial::again(&stand_in.expect("it is a job file"));
    let picked = job.build(&ReadOnly(shown.fs.clone())).expect("its picks fit");
    let mut review = Review { shown, job: &job, picked: &picked, found: Vec::new() };
    let Outline { input, has_combiner } = shown.subject::<JavaJob>().expect("it is not picked").outline();
    if matches!(input, InputKind::Text | InputKind::CombineText | InputKind::NLine) {
        encoding::check(&mut review, None);
    }
    if shown.failure().is_none() {
        if shown.run.settings.reducers > 1 {
            partitions::check(&mut review, None);
        } else if shown.run.settings.reducers == 0 && has_combiner {
            review.note(None, Finding::CombinerSkipped);
        }
        if !maps::check_lesson_sizes(&mut review) {
            if input == InputKind::Text {
                maps::check(&mut review);
            }
            spilled::check(&mut review);
        }
    }
    review.found.into_iter().map(|advice| Advice { fix: None, slot: None, ..advice }).collect()
}

/// The advice so far, and what is needed to find the rest.
pub struct ProgramReview {
    found: Vec<Pitfall>,
    program: Program,
    reruns: Option<Reruns>,
}

impl ProgramReview {
    /// `program` is the one that ran. Without its `files`, it will not be run again.
    pub fn of(program: Program, launch: Launch, files: Option<Rc<dyn FileSystem>>, run: &ProgramRun) -> Self {
        let reruns = files.and_then(|files| Reruns::of(launch, files, run));
        let mut review = Self { found: program.pitfalls(), program, reruns };
        failures::check_ending(&mut review, &run.report.ending);
        for (job, inspector) in run.report.jobs.iter().zip(&run.inspectors) {
            let java = inspector.as_ref().and_then(Inspector::subject::<JavaJob>);
            let parts = java.map_or(&job.chosen, |java| &java.parts);
            match (&job.failure, inspector.as_ref().zip(java)) {
                (Some(failure), _) => failures::check(&mut review, failure, parts, inspector.as_ref()),
                (None, Some((inspector, java))) => {
                    review.check_parts(inspector, parts);
                    calls::check(&mut review, inspector, java);
                }
                (None, None) => {}
            }
        }
        review
    }

    /// This runs the program again, several times. Warnings come first.
    pub fn finish(mut self) -> Vec<Pitfall> {
        // What follows from a mistake that is already known would only distract.
        if let Some(reruns) = self.reruns.take().filter(|_| self.found.iter().all(|pitfall| pitfall.is_note))
        {
            reruns.check(&mut self);
        }
        self.found.sort_by_key(|pitfall| pitfall.is_note);
        self.found
    }

    fn suspect(&mut self, mistake: Mistake, parts: &Parts) {
        let pitfall = self.program.locate(mistake, parts);
        self.found.extend(pitfall.filter(|pitfall| !self.found.contains(pitfall)));
    }

    fn has(&self, is_it: impl Fn(&Mistake) -> bool) -> bool {
        self.found.iter().any(|pitfall| is_it(&pitfall.mistake))
    }

    fn check_parts(&mut self, inspector: &Inspector, parts: &Parts) {
        let is_stock =
            |class: &str, name: &str| class.starts_with("org.apache.hadoop.") && class.ends_with(name);
        match inspector.run.settings.reducers {
            0 => {}
            1 => self.suspect(Mistake::PartitionerUnused { class: parts.partitioner.clone() }, parts),
            _ if is_stock(&parts.partitioner, ".HashPartitioner") => {
                self.suspect(Mistake::NoHashCode { class: parts.map_key.clone() }, parts)
            }
            _ => {}
        }
        // The output's own classes are never checked, so what was printed is the better witness.
        let starts: Vec<_> =
            inspector.run.outputs.iter().map(|(_, file)| file.read(0..file.len().min(1024))).collect();
        let start = String::from_utf8_lossy(&starts.join(&b'\n')).into_owned();
        let classes = start
            .split(['\t', '\n'])
            .filter_map(|cell| cell.rsplit_once('@'))
            .filter(|(_, hash)| u32::from_str_radix(hash, 16).is_ok());
        classes.for_each(|(class, _)| self.suspect(Mistake::NoToString { class: class.into() }, parts));
    }
}
