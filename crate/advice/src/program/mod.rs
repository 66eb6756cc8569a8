//! Advice on a Java program. Its source shows some mistakes. For the rest, the modules here read
//! symptoms from its jobs, and [`java_lint::locate`] then looks for the line that is to blame.
//!
//! Checks that need the records or a trial use [`copies`] of the program, and never its first run.
//! So the advice does not depend on whether the first run was watched.

mod calls;
mod comparison;
mod console;
mod copies;
mod evidence;
mod failures;
mod fixes;
mod lines;
mod reruns;
mod sample;
mod settings;
mod skipped;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::mem::discriminant;
use std::rc::Rc;

use inspect::program::{Host, JavaJob, JobReport, ProgramRun, Release};
use inspect::{InputKind, Inspector, Outline, RecordRule, Subject};
use java_compiler::{Program, Source};
use java_hadoop::{Launch, Parts};
use java_lint::{JobFacts, LineSplit, Mistake, Obstacle, Pitfall};
use java_vm::Compiler;

use self::console::{Keeping, Typed};
use self::copies::{Copies, MAX_WHOLE_COST, Original, Trial};
use self::evidence::Evidence;
use self::sample::Sizes;
use crate::finding::{Content, clip};
use crate::{Advice, Finding, Review, emitted, encoding, figures, maps, partitions, spilled};

/// The checks that apply to any job, whatever its classes: those of its input, its splits and its
/// counters.
pub fn advise_on_figures(shown: &Inspector) -> Vec<Advice> {
    figures::review(shown, check_figures)
}

fn check_figures(review: &mut Review) {
    let shown = review.shown;
    let java = shown.subject::<JavaJob>().expect("it is not picked");
    let Outline {
        input,
        has_combiner,
    } = java.outline();
    if matches!(
        java.input_rules(&shown.run).records,
        RecordRule::Lines | RecordRule::Delimited { .. }
    ) {
        encoding::check(review, None);
        // A mapper may take a line's bytes and decode them with the right charset.
        if java.viewer().has_read_other_charset()
            && !emitted::may_hold(shown, "\u{fffd}".as_bytes())
        {
            review.found.retain(|advice| {
                !matches!(
                    advice.finding,
                    Finding::NotUtf8 {
                        looks_like: Content::OtherCharset,
                        ..
                    }
                )
            });
        }
    }
    if shown.failure().is_none() {
        if shown.run.settings.reducers > 1 {
            partitions::check(review, None);
        } else if shown.run.settings.reducers == 0 && has_combiner {
            review.note(None, Finding::CombinerSkipped);
        }
        if !maps::check_lesson_sizes(review) {
            if input == InputKind::Text {
                maps::check(review);
            }
            spilled::check(review);
        }
    }
}

/// The advice so far, and what is needed to find the rest.
pub struct ProgramReview {
    found: Vec<Pitfall>,
    /// The places in `found` of the findings that explain a failure.
    causes: Vec<usize>,
    sources: Vec<Source>,
    original: Rc<Original>,
    /// The classes that the driver chose for each job.
    jobs: Vec<Parts>,
    /// The jobs that succeeded and have reducers.
    shuffles: Vec<Parts>,
    /// Kept if a combiner is in doubt, and the run is cheap enough to repeat.
    first_run: Option<Trial>,
}

impl ProgramReview {
    /// Runs the program, which must have been compiled from these sources and checked. The host's
    /// files must not change until the review has finished.
    pub fn run(
        sources: Vec<Source>,
        program: Program,
        launch: Launch,
        host: Host,
    ) -> (ProgramRun, Self) {
        let files = host.files.clone();
        let disk = host.disk.clone();
        let typed = Rc::new(Typed::default());
        let console = Box::new(Keeping {
            console: host.console,
            typed: typed.clone(),
        });
        let watched = Launch {
            watched_sums: Some(java_lint::find_sums),
            ..launch.clone()
        };
        let released = Rc::new(RefCell::new(BTreeMap::new()));
        let release = host.release.map(|release| {
            let released = released.clone();
            let receive = Box::new(move |number, job| {
                released.borrow_mut().insert(number, Evidence::of(&job));
                (release.receive)(number, job);
            });
            Release { receive, ..release }
        });
        let run = ProgramRun::of(
            program,
            watched,
            Host {
                console,
                release,
                ..host
            },
        );

        let mut released = released.take();
        let has_every_job = released.is_empty();
        let evidence: Vec<_> = (run.inspectors.iter().enumerate())
            .map(|(number, job)| job.as_ref().map(Evidence::of).or(released.remove(&number)))
            .collect();
        let size = |job: &Option<Evidence>| job.as_ref().map(|job| job.size.clone());
        let sizes = Sizes::of(
            evidence
                .iter()
                .map(|job| size(job).unwrap_or_default())
                .collect(),
        );
        let original = Rc::new(Original {
            program,
            // Generated code counts fewer steps, so the copies' budgets need the usual threshold.
            launch: Launch {
                compiler: launch.compiler.map(Compiler::with_usual_threshold),
                ..launch
            },
            files,
            disk,
            now_millis: typed.first_millis.get().unwrap_or_default(),
            typed,
            sizes,
        });
        let mut review = Self {
            found: java_lint::pitfalls(program),
            causes: Vec::new(),
            sources,
            original,
            jobs: run
                .report
                .jobs
                .iter()
                .map(|job| job.chosen.clone())
                .collect(),
            shuffles: Vec::new(),
            first_run: None,
        };
        review.check_first_run(&run, &evidence);
        // A run on the cluster is no control for copies, whose tasks run in turn.
        let is_local = review.original.launch.cluster.is_none();
        let is_cheap = is_local && has_every_job && review.original.sizes.cost() <= MAX_WHOLE_COST;
        if is_cheap && review.doubt().is_some() {
            review.first_run = Some(Trial::of(&run));
        }
        (run, review)
    }

    /// This runs copies of the program. The cause of a failure comes first, then the other
    /// warnings, and then the notes.
    pub fn finish(mut self) -> Vec<Pitfall> {
        if !self.shuffles.is_empty() || self.found.iter().any(|pitfall| pitfall.fix.is_some()) {
            let original = self.original.clone();
            let copies = Copies::of(&original);
            let checked = match &copies {
                Ok((copies, recorded)) => self.check_copies(copies, recorded),
                Err(obstacle) => Err(*obstacle),
            };
            if let (Err(obstacle), Some(parts)) = (checked, self.shuffles.first().cloned()) {
                self.suspect(Mistake::Unchecked { obstacle }, &parts);
            }
            comparison::check(&mut self);
            // Only the first few fixes are tried.
            self.sort();
            let copies = copies.as_ref().ok().map(|(copies, _)| copies);
            fixes::try_all(
                &mut self.found,
                &self.sources,
                &original.launch.main,
                copies,
            );
        } else {
            comparison::check(&mut self);
            self.sort();
        }
        self.found
    }

    fn sort(&mut self) {
        let causes = std::mem::take(&mut self.causes);
        let mut found = Vec::from_iter(self.found.drain(..).enumerate());
        found.sort_by_key(|(place, pitfall)| (!causes.contains(place), pitfall.is_note));
        (self.found).extend(found.into_iter().map(|(_, pitfall)| pitfall));
    }

    fn check_first_run(&mut self, run: &ProgramRun, evidence: &[Option<Evidence>]) {
        if self.original.typed.was_missed.get() {
            self.suspect(Mistake::NoStandardInput, &Parts::default());
        }
        failures::check_ending(self, &run.report.ending);
        self.check_source(&run.report.jobs, evidence);
        settings::check(self, &run.report.jobs);
        skipped::check(self, &run.report, evidence);
        for (job, evidence) in run.report.jobs.iter().zip(evidence) {
            let parts = evidence.as_ref().map_or(&job.chosen, |ran| &ran.parts);
            match (&job.failure, evidence) {
                (Some(failure), _) => failures::check(self, failure, parts, evidence.as_ref()),
                (None, Some(ran)) => {
                    self.check_parts(ran);
                    self.check_lines(ran);
                    self.shuffles
                        .extend((ran.reducers > 0).then(|| parts.clone()));
                }
                (None, None) => {}
            }
        }
        for overflow in &run.overflows {
            let key = overflow.key.as_ref().and_then(|(job, key)| {
                let job = evidence[*job].as_ref()?;
                Some(clip(&job.viewer.show(&job.parts.map_key, key).text()))
            });
            self.add(java_lint::locate_overflow(
                self.original.program,
                overflow,
                key,
            ));
        }
    }

    fn check_source(&mut self, jobs: &[JobReport], evidence: &[Option<Evidence>]) {
        // A method that never runs leaves its outputs open, and its fields as they were.
        if self.has(|known| matches!(known, Mistake::MissedOverride { .. })) {
            return;
        }
        let mut facts: Vec<JobFacts> = Vec::new();
        for (job, ran) in jobs.iter().zip(evidence) {
            let ran = ran.as_ref();
            let new = JobFacts {
                parts: &job.chosen,
                properties: settings::names(job),
                maps: ran.map_or(0, |it| it.maps),
                reducers: ran.map_or(0, |it| it.reducers),
                maps_again: ran.is_some_and(|it| it.maps_again),
                reduces_again: ran.is_some_and(|it| it.reduces_again),
                has_output: ran.is_some_and(|it| it.has_output),
                is_on_cluster: self.original.launch.cluster.is_some(),
            };
            // A loop may submit the same job hundreds of times.
            if !facts.contains(&new) {
                facts.push(new);
            }
        }
        let Original {
            program, launch, ..
        } = &*self.original.clone();
        for pitfall in java_lint::pitfalls_of_run(*program, &launch.main, &facts) {
            self.add(Some(pitfall));
        }
    }

    fn check_lines(&mut self, job: &Evidence) {
        let program = self.original.program;
        if !job.unused_lines.is_empty()
            && !self.has(|known| matches!(known, Mistake::RegexSeparator { .. }))
        {
            let split = LineSplit::of_job(program, &job.parts);
            self.add(split.and_then(|split| split.nothing_written(&job.unused_lines)));
        }
        if let Some(line) = &job.garbled {
            self.add(java_lint::locate_bytes(
                program.world,
                &line.shown,
                line.is_lost,
            ));
        }
    }

    fn check_copies(
        &mut self,
        copies: &Copies,
        recorded: &[Option<Inspector>],
    ) -> Result<(), Obstacle> {
        let known = self.found.len();
        let control = &copies.control;
        for inspector in recorded
            .iter()
            .flatten()
            .filter(|inspector| inspector.failure().is_none())
        {
            calls::check(self, inspector);
        }
        let has_run = |parts: &Parts| {
            control
                .jobs
                .iter()
                .any(|job| job.parts == *parts && job.output.is_some())
        };
        // What follows from a mistake that is already known would only distract.
        let is_needed = !self.shuffles.is_empty()
            && self
                .found
                .iter()
                .all(|it| it.is_note || it.mistake.is_apart_from_shuffle());
        let checked = match self.shuffles.iter().all(has_run) {
            false => Err(Obstacle::FailsAgain),
            true if is_needed => reruns::check(copies),
            true => Ok(None),
        };
        let shows_nothing = is_needed && checked == Ok(None);
        let checked = checked.map(|found| {
            if let Some((job, mistake)) = found {
                self.suspect(mistake, &control.jobs[job].parts);
            }
        });
        for pitfall in &mut self.found[known..] {
            pitfall.is_sampled = copies.is_sampled;
        }
        if shows_nothing && copies.is_sampled {
            self.check_past_sample(copies);
        }
        checked
    }

    /// A sample can miss a combiner's mistake: its keys may never meet, or its sums never reach a
    /// threshold.
    fn check_past_sample(&mut self, sampled: &Copies) {
        if let Some(whole) = self
            .first_run
            .take()
            .map(|first_run| sampled.whole(first_run))
            && let Ok(Some((job, mistake))) = reruns::check_without_combiners(&whole)
        {
            self.suspect(mistake, &whole.control.jobs[job].parts);
        } else {
            self.add(self.doubt());
        }
    }

    /// The note for the first combiner that is not clearly correct.
    fn doubt(&self) -> Option<Pitfall> {
        self.shuffles.iter().find_map(|parts| {
            java_lint::locate(self.original.program, Mistake::CombinerSampled, parts)
        })
    }

    fn suspect(&mut self, mistake: Mistake, parts: &Parts) {
        self.add(java_lint::locate(self.original.program, mistake, parts));
    }

    /// Adds a finding that explains a failure.
    fn add_cause(&mut self, pitfall: Option<Pitfall>) {
        let known = self.found.len();
        self.add(pitfall);
        self.causes.extend(known..self.found.len());
    }

    fn suspect_cause(&mut self, mistake: Mistake, parts: &Parts) {
        self.add_cause(java_lint::locate(self.original.program, mistake, parts));
    }

    /// Takes such findings as explaining a failure. Returns whether there are any.
    fn blame(&mut self, is_it: impl Fn(&Mistake) -> bool) -> bool {
        let places = (0..self.found.len()).filter(|&place| is_it(&self.found[place].mistake));
        self.causes.extend(places);
        self.has(is_it)
    }

    /// A line gets each kind of finding once, however many jobs or keys show it.
    fn add(&mut self, pitfall: Option<Pitfall>) {
        let is_new = |new: &Pitfall| {
            !self.found.iter().any(|old| {
                old.at == new.at && discriminant(&old.mistake) == discriminant(&new.mistake)
            })
        };
        self.found.extend(pitfall.filter(is_new));
    }

    fn has(&self, is_it: impl Fn(&Mistake) -> bool) -> bool {
        self.found.iter().any(|pitfall| is_it(&pitfall.mistake))
    }

    fn check_parts(&mut self, job: &Evidence) {
        let parts = &job.parts;
        let is_built_in = |class: &str, name: &str| {
            class.starts_with("org.apache.hadoop.") && class.ends_with(name)
        };
        match job.reducers {
            0 => {}
            1 => self.suspect(
                Mistake::PartitionerUnused {
                    class: parts.partitioner.clone(),
                },
                parts,
            ),
            _ if is_built_in(&parts.partitioner, ".HashPartitioner") => self.suspect(
                Mistake::NoHashCode {
                    class: parts.map_key.clone(),
                },
                parts,
            ),
            _ => {}
        }
        for class in &job.without_to_string {
            self.suspect(
                Mistake::NoToString {
                    class: class.clone(),
                },
                parts,
            );
        }
    }
}
