//! Running a copy of the program. It sees what the first run saw, costs a bounded amount, and
//! leaves nothing behind.

use std::rc::Rc;

use hadoop_io::fs::FileSystem;
use inspect::program::{Host, JavaJob, ProgramRun};
use inspect::{Inspector, Problem, Watch};
use java_compiler::Program;
use java_hadoop::{Disk, Ending, Experiment, Halt, Launch, Override, Parts};
use java_lint::Obstacle;
use java_vm::Budget;
use shuffle::task::Counter;

use super::console::{Replaying, Typed};
use super::sample::Sizes;
use crate::output::Output;
use crate::rounding::{Terms, has_fraction};

/// The sample sizes, in records. The second is for a program that does too much work for each
/// record.
pub const SAMPLE_SIZES: [u64; 2] = [20_000, 1_000];
/// A cost in records. A run that costs no more is repeated in full, if a sample leaves its combiner
/// in doubt.
pub const MAX_WHOLE_COST: u64 = 200_000;
const BUDGET: Budget = Budget {
    steps: 10_000_000,
    heap_bytes: 128 << 20,
};
/// If the unchanged program stays within the budget, a changed one may take this many times as
/// long.
const LEEWAY: u32 = 3;
pub const LENIENT_BUDGET: Budget = Budget {
    steps: BUDGET.steps * LEEWAY,
    ..BUDGET
};

/// A copy that starts this much later reads another time, and draws other random numbers.
pub const LATER_MILLIS: f64 = 1_234_567.0;

/// All that the first run was given.
pub struct Original {
    pub program: Program,
    pub launch: Launch,
    pub files: Rc<dyn FileSystem>,
    pub disk: Option<Disk>,
    pub typed: Rc<Typed>,
    pub now_millis: f64,
    pub sizes: Sizes,
}

/// Copies that all read the same sample.
pub struct Copies<'a> {
    original: &'a Original,
    launch: Launch,
    pub is_sampled: bool,
    /// What the unchanged program does with that sample.
    pub control: Trial,
    pub terms: Rc<Terms>,
}

/// The result of running a copy.
#[derive(Default)]
pub struct Trial {
    pub jobs: Vec<TriedJob>,
    /// The driver threw, or was stopped.
    is_cut_short: bool,
}

pub struct TriedJob {
    pub parts: Parts,
    /// `None` if it failed.
    pub output: Option<Output>,
    pub pairs: u64,
    pub pair_bytes: u64,
}

impl<'a> Copies<'a> {
    /// Also gives the control's jobs, with their records.
    pub fn of(original: &'a Original) -> Result<(Self, Vec<Option<Inspector>>), Obstacle> {
        if original.typed.is_cut.get() {
            return Err(Obstacle::TooCostly);
        }
        let weight = original.sizes.weight();
        for size in SAMPLE_SIZES {
            let sample = Some(original.sizes.sample(size));
            let budget = Some(BUDGET);
            let launch = Launch {
                sample,
                budget,
                // On the cluster, a change to the job would also change the order of the fetches.
                experiment: Experiment {
                    runs_in_turn: true,
                    ..Experiment::default()
                },
                ..original.launch.clone()
            };
            let run = original.run(
                original.program.afresh(),
                launch.clone(),
                Watch::Records,
                original.now_millis,
            );
            if let Ok(run) = run
                && run
                    .inspectors
                    .iter()
                    .flatten()
                    .all(|job| !job.lineage.truncated)
            {
                let control = Trial::of(&run);
                let terms = match control.has_fractions() {
                    true => Terms::of(run.inspectors.iter().flatten()),
                    false => Terms::default(),
                };
                let copies = Self {
                    original,
                    launch: Launch {
                        budget: Some(LENIENT_BUDGET),
                        ..launch
                    },
                    is_sampled: !original.sizes.fits(size),
                    control,
                    terms: terms.into(),
                };
                return Ok((copies, run.inspectors));
            }
            if weight <= SAMPLE_SIZES[1] {
                break;
            }
        }
        Err(Obstacle::TooCostly)
    }

    /// Copies that read all the input, for which the first run is the control.
    pub fn whole(&self, first_run: Trial) -> Self {
        let launch = Launch {
            sample: None,
            ..self.launch.clone()
        };
        Self {
            launch,
            is_sampled: false,
            control: first_run,
            terms: self.terms.clone(),
            ..*self
        }
    }

    /// These overrides take priority over the user's own.
    pub fn with(&self, overrides: &[Override]) -> Result<Trial, Obstacle> {
        let mut launch = self.launch.clone();
        launch.overrides.extend_from_slice(overrides);
        self.try_out(
            self.original.program.afresh(),
            launch,
            self.original.now_millis,
        )
    }

    /// A changed program that runs instead of the original.
    pub fn of_program(&self, program: Program) -> Result<Trial, Obstacle> {
        self.try_out(program, self.launch.clone(), self.original.now_millis)
    }

    /// Whether two runs of the program differ, as they do if it reads the clock or uses random
    /// numbers.
    pub fn varies(&self) -> Result<bool, Obstacle> {
        let program = self.original.program.afresh();
        let later = self.original.now_millis + LATER_MILLIS;
        let again = self.try_out(program, self.launch.clone(), later)?;
        Ok(!again.jobs.iter().map(|job| &job.output).eq(self
            .control
            .jobs
            .iter()
            .map(|job| &job.output)))
    }

    fn try_out(
        &self,
        program: Program,
        launch: Launch,
        now_millis: f64,
    ) -> Result<Trial, Obstacle> {
        self.original
            .run(program, launch, Watch::Nothing, now_millis)
            .map(|run| Trial::of(&run))
    }
}

impl Original {
    pub fn run(
        &self,
        program: Program,
        launch: Launch,
        watch: Watch,
        now_millis: f64,
    ) -> Result<ProgramRun, Obstacle> {
        program
            .check(&launch.main)
            .map_err(|_| Obstacle::FailsAgain)?;
        let console = Box::new(Replaying::new(self.typed.clone(), now_millis));
        let host = Host {
            files: self.files.clone(),
            disk: self.disk.clone(),
            console,
            watch,
            on_progress: Box::new(|_| {}),
            release: None,
        };
        let run = ProgramRun::of(program, launch, host);
        if is_past_a_limit(&run) {
            Err(Obstacle::TooCostly)
        } else {
            Ok(run)
        }
    }
}

/// Such a failure comes from our limits, and says nothing about the program.
fn is_past_a_limit(run: &ProgramRun) -> bool {
    let mut failures = run
        .report
        .jobs
        .iter()
        .filter_map(|job| job.failure.as_ref());
    matches!(
        run.report.ending,
        Ending::Halt {
            halt: Halt::Limit(_) | Halt::Excess(_),
            ..
        }
    ) || failures.any(|failure| {
        matches!(
            failure.problem,
            Problem::Fault(hadoop_io::Fault::PastLimit(_))
        )
    })
}

impl Trial {
    pub fn of(run: &ProgramRun) -> Self {
        let jobs = run
            .report
            .jobs
            .iter()
            .zip(&run.inspectors)
            .map(|(report, inspector)| {
                let ran = inspector
                    .as_ref()
                    .and_then(|inspector| Some((inspector, inspector.subject::<JavaJob>()?)));
                let count =
                    |counter| ran.map_or(0, |(inspector, _)| inspector.run.counters.get(counter));
                TriedJob {
                    parts: ran.map_or(&report.chosen, |(_, job)| &job.parts).clone(),
                    output: ran
                        .filter(|_| report.failure.is_none())
                        .map(|(inspector, job)| Output::of(inspector, job)),
                    pairs: count(Counter::MapOutputRecords),
                    pair_bytes: count(Counter::MapOutputBytes),
                }
            });
        Self {
            jobs: jobs.collect(),
            is_cut_short: !matches!(run.report.ending, Ending::Exit { .. }),
        }
    }

    pub fn has_failed(&self) -> bool {
        self.is_cut_short || self.jobs.iter().any(|job| job.output.is_none())
    }

    fn has_fractions(&self) -> bool {
        let outputs = self.jobs.iter().filter_map(|job| job.output.as_ref());
        outputs
            .flat_map(|output| &output.lines)
            .any(|line| has_fraction(line))
    }

    /// `None` unless that job ran and succeeded.
    pub fn output(&self, job: usize) -> Option<&Output> {
        self.jobs.get(job)?.output.as_ref()
    }
}
