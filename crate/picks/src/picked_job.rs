//! A job made of picks, as the runner's front end.

use std::error::Error;

use cluster::ClusterJob;
use hadoop_io::Result;
use hadoop_io::fs::FileSystem;
use runner::job::Job;
use runner::{FrontEnd, JobObserver, MapResources, Outcome, Worker, run_in_turn};
use shuffle::merge::MapOutput;
use shuffle::split::Split;
use shuffle::task::Task;

use crate::{PairSchema, PartitionRule, Thrown};

/// The job, with what it takes to read and explain its bytes.
pub struct PickedJob {
    pub job: Job,
    pub schema: PairSchema,
    /// `None` where no partitioner is called.
    pub partition_rule: Option<PartitionRule>,
    pub cluster: Option<ClusterJob>,
}

impl PickedJob {
    /// Runs the job's tasks in turn, even if it names a cluster, and commits it. An error means that it could not start.
    pub fn run(&self, fs: &dyn FileSystem) -> Result<Outcome<Thrown>> {
        let mut outcome = run_in_turn(self.job.submit(fs)?, &self.worker(fs, None), &|_| {});
        outcome.run.commit();
        Ok(outcome)
    }

    pub fn worker<'a>(
        &'a self,
        fs: &'a dyn FileSystem,
        observer: Option<&'a dyn JobObserver>,
    ) -> Worker<'a, Self> {
        Worker {
            front_end: self,
            settings: &self.job.settings,
            fs,
            observer,
        }
    }
}

impl FrontEnd for PickedJob {
    type Thrown = Thrown;

    fn run_map(&self, task: &Task, split: &Split, resources: MapResources) -> Result<()> {
        self.job.run_map(task, split, resources)
    }

    fn run_reduce(&self, task: &Task, maps: &[MapOutput]) -> Result<()> {
        self.job.run_reduce(task, maps)
    }

    fn describe(&self, thrown: Box<dyn Error>) -> Thrown {
        Thrown::unbox(thrown)
    }

    fn diagnostics(&self, thrown: &Thrown) -> String {
        thrown.to_string()
    }
}
