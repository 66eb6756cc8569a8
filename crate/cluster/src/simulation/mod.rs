//! The loop that moves from one event to the next, from the job's submission to its end.
//!
//! `master` has what the ApplicationMaster decides, and `nodes` has heartbeats and deaths. `maps` and
//! `reduces` take an attempt through its phases, and run it for real on the way.

mod input;
mod maps;
mod master;
mod nodes;
mod phases;
mod reduces;

use std::collections::{BTreeMap, BTreeSet};

use hadoop_io::fs::FileSystem;
use hadoop_io::{Cause, ClusterLimit, Result};
use oorandom::Rand32;
use runner::{FrontEnd, Outcome, Plan, Progress, TaskError, Worker, run_in_turn};
use shuffle::task::TaskId;

use self::input::Input;
use self::master::TaskState;
use crate::agenda::Agenda;
use crate::copiers::Copiers;
use crate::history::{AttemptEnding, AttemptIndex, AttemptRecord, Fetch, MasterRecord};
use crate::log::{self, Log};
use crate::ramp::Ramp;
use crate::runs::Runs;
use crate::yarn::ResourceManager;
use crate::{Cluster, ClusterJob, Costs, History, Millis, NodeId, SECOND};

/// Nodes report to the ResourceManager this often, and so does the ApplicationMaster. Reducers ask
/// for finished maps, and the client asks for progress, as often.
const HEARTBEAT: Millis = SECOND;
const HOUR: Millis = 3600 * SECOND;

/// Runs a job on the cluster, on this thread. Its settings must have been
/// [adjusted](ClusterJob::adjust). As with the local runner, the job's commit is left to the caller.
///
/// An error means that the job is too large for the model.
pub fn run<F: FrontEnd>(
    job: &ClusterJob,
    plan: &Plan,
    worker: &Worker<F>,
    on_progress: &dyn Fn(Progress),
) -> Result<(Outcome<F::Thrown>, History)> {
    let input = Input::new(job, plan, worker.fs)?;
    let mut simulation = Simulation::new(job, input, Runs::new(plan, worker, on_progress));
    simulation.start_nodes();
    loop {
        if let Some(result) = simulation.result.take() {
            return Ok(simulation.finish(result.err()));
        }
        let event = simulation
            .agenda
            .advance()
            .expect("the client keeps asking");
        simulation.handle(event);
    }
}

/// Refuses a job that is too large for the model, as [`run`] would.
pub fn check_size(job: &ClusterJob, plan: &Plan, fs: &dyn FileSystem) -> Result<()> {
    Input::new(job, plan, fs).map(drop)
}

/// Runs a job on its cluster if it has one, and otherwise on the local runner.
pub fn run_anywhere<F: FrontEnd>(
    job: Option<&ClusterJob>,
    plan: Plan,
    worker: &Worker<F>,
    on_progress: &dyn Fn(Progress),
) -> Result<(Outcome<F::Thrown>, Option<History>)> {
    match job {
        Some(job) => {
            run(job, &plan, worker, on_progress).map(|(outcome, history)| (outcome, Some(history)))
        }
        None => Ok((run_in_turn(plan, worker, on_progress), None)),
    }
}

enum Event {
    ClientAsks,
    NodeReports(NodeId),
    NodeDies(NodeId),
    NodeExpires(NodeId),
    /// Each names a life of the ApplicationMaster, from 0.
    MasterStarts(usize),
    MasterReports(usize),
    Attempt(AttemptIndex, Step),
}

/// What happens next to an attempt, unless it has ended or its node has died.
enum Step {
    JvmIsReady,
    AskForMaps,
    FetchEnds(Fetch),
    /// A reducer has read as much of its input as it will.
    InputEnds,
    Ends,
}

struct Simulation<'a, F: FrontEnd> {
    job: &'a ClusterJob,
    cluster: &'a Cluster,
    costs: Costs,
    input: Input,
    agenda: Agenda<Event>,
    random: Rand32,
    yarn: ResourceManager<'a>,
    runs: Runs<'a, F>,
    log: Log,

    masters: Vec<MasterRecord>,
    master: MasterState,
    ramp: Ramp,
    next_speculation: Millis,
    /// The maps, and then the reduces.
    tasks: Vec<TaskState>,
    attempts: Vec<AttemptRecord>,
    /// The attempts that have not ended, as far as the ApplicationMaster knows.
    live: BTreeSet<AttemptIndex>,
    /// The maps' attempts that have succeeded, in that order. Reducers ask for this list.
    announced: Vec<AttemptIndex>,
    copiers: BTreeMap<AttemptIndex, Copiers>,
    /// Set when the job is over.
    result: Option<std::result::Result<(), TaskError<F::Thrown>>>,
}

#[derive(PartialEq)]
enum MasterState {
    NeedsContainer,
    Starting,
    Running,
    /// Its node has died, and has not expired yet.
    Dead,
}

impl<'a, F: FrontEnd> Simulation<'a, F> {
    fn new(job: &'a ClusterJob, input: Input, runs: Runs<'a, F>) -> Self {
        let (maps, reducers) = (runs.plan.maps(), runs.plan.settings.reducers);
        let tasks = (0..maps)
            .map(TaskId::Map)
            .chain((0..reducers).map(TaskId::Reduce));
        let mut agenda = Agenda::new();
        agenda.after(HEARTBEAT, Event::ClientAsks);
        Self {
            job,
            cluster: &job.cluster,
            costs: job.costs(),
            agenda,
            random: Rand32::new_inc(job.cluster.seed.into(), job.number.into()),
            yarn: ResourceManager::new(&job.cluster),
            log: Log::of_submission(job.id(), input.files.len(), maps as usize),
            input,
            runs,
            masters: Vec::new(),
            master: MasterState::NeedsContainer,
            ramp: Ramp::new(job.settings.slow_start, maps),
            next_speculation: 0,
            tasks: tasks.map(TaskState::new).collect(),
            attempts: Vec::new(),
            live: BTreeSet::new(),
            announced: Vec::new(),
            copiers: BTreeMap::new(),
            result: None,
        }
    }

    fn handle(&mut self, event: Event) {
        let is_current = |life| life + 1 == self.masters.len();
        match event {
            Event::ClientAsks => self.answer_client(),
            Event::NodeReports(node) => self.node_reports(node),
            Event::NodeDies(node) => self.node_dies(node),
            Event::NodeExpires(node) => self.node_expires(node),
            Event::MasterStarts(life)
                if is_current(life) && self.master == MasterState::Starting =>
            {
                self.master_starts(life)
            }
            Event::MasterReports(life)
                if is_current(life) && self.master == MasterState::Running =>
            {
                self.master_reports(life)
            }
            Event::Attempt(index, step) if self.is_running(index) => match step {
                Step::JvmIsReady if self.attempts[index].task.is_map() => self.run_map(index),
                Step::JvmIsReady => self.start_copying(index),
                Step::AskForMaps => self.ask_for_maps(index),
                Step::FetchEnds(fetch) => self.fetch_ends(index, fetch),
                Step::InputEnds => self.run_reduce(index),
                Step::Ends => self.attempt_ends(index),
            },
            _ => {}
        }
    }

    fn answer_client(&mut self) {
        self.agenda.after(HEARTBEAT, Event::ClientAsks);
        if self.master == MasterState::Running {
            let (maps, reduces) = (self.progress(true), self.progress(false));
            self.log.progress(self.now(), maps, reduces);
        }
        let checked = (ClusterLimit::Hours.check(self.now().div_ceil(HOUR)))
            .and(ClusterLimit::Attempts.check(self.attempts.len() as u64))
            .and(self.check_not_stuck());
        if let Err(fault) = checked {
            self.give_up(fault.into());
        }
    }

    /// Ends the job for a reason that is no task's fault. The first unfinished task stands for all.
    fn give_up(&mut self, cause: Cause<F::Thrown>) {
        let unfinished = self.tasks.iter().find(|task| task.winner.is_none());
        self.result = Some(match unfinished.map(|task| task.id) {
            Some(task) => Err(TaskError {
                task,
                cause,
                line: None,
            }),
            None => Ok(()),
        });
    }

    fn finish(mut self, error: Option<TaskError<F::Thrown>>) -> (Outcome<F::Thrown>, History) {
        let ended = self.now();
        self.end_all(AttemptEnding::JobEnded);
        if let (Some(master), MasterState::Starting | MasterState::Running) =
            (self.masters.last_mut(), &self.master)
        {
            master.ended = ended;
        }
        for index in 0..self.attempts.len() {
            let winner = self.task_of(index).winner;
            let attempt = &mut self.attempts[index];
            attempt.counts = winner == Some(index);
            attempt.is_recorded = match winner {
                Some(_) => attempt.counts && self.runs.unrepeated.is_none(),
                None => self.runs.is_recorded(index),
            };
        }

        let (unrepeated, nodes) = (self.runs.unrepeated, self.node_records());
        let outcome = self.runs.conclude(&self.attempts, error);
        let has_reducers = outcome.run.settings.reducers > 0;
        let verdict = self.log.end(ended, outcome.error.as_ref(), has_reducers);
        let history = History {
            id: self.job.id(),
            cluster: self.cluster.clone(),
            settings: self.job.settings,
            costs: self.costs,
            nodes,
            files: self.input.files,
            split_hosts: self.input.split_hosts,
            masters: self.masters,
            counters: log::job_counters(&self.attempts),
            attempts: self.attempts,
            ended,
            verdict,
            log: self.log.lines,
            unrepeated,
        };
        (outcome, history)
    }

    fn now(&self) -> Millis {
        self.agenda.now()
    }

    /// Whether it really runs. The ApplicationMaster may wrongly believe that it does.
    fn is_running(&self, index: AttemptIndex) -> bool {
        self.live.contains(&index) && self.cluster.is_alive(self.node_of(index), self.now())
    }

    fn node_of(&self, index: AttemptIndex) -> NodeId {
        self.attempts[index].node().expect("it has a container")
    }

    /// The line that Hadoop's log has for an error.
    fn diagnostics(&self, cause: &Cause<F::Thrown>) -> String {
        match cause {
            Cause::Engine(fault) => fault.with_exception(),
            Cause::Thrown(thrown) => self.runs.worker.front_end.diagnostics(thrown),
        }
    }
}
