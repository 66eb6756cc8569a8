//! Java as a front end of the runner. Each task is a call of `shufflescope.LocalJob`, whose natives
//! then drive the shuffle.

use std::error::Error as StdError;

use hadoop_io::writable::Comparator;
use hadoop_io::{Error, Result};
use java_vm::{Abrupt, Value};
use runner::{FrontEnd, JobObserver, Lifecycle, MapResources};
use shuffle::fetch::fetch_and_merge;
use shuffle::group::ReduceInput;
use shuffle::merge::MapOutput;
use shuffle::records::Records;
use shuffle::spill::{Combiner, CombinerOutput};
use shuffle::split::Split;
use shuffle::task::{MergeKind, Task};

use crate::attempts::Attempts;
use crate::job::Submission;
use crate::running_task::{Collect, RunningTask, ShuffleAccess};
use crate::thrown::Thrown;
use crate::writables::Recording;
use crate::{HadoopEnv, JavaProblem, Parts, Viewer};

pub struct JavaTasks<'a> {
    pub job: &'a Submission,
    pub attempts: Attempts<'a>,
    pub parts: &'a Parts,
    pub viewer: &'a Viewer,
    pub observer: Option<&'a dyn JobObserver>,
    /// Whether the combiner is one of the old API.
    pub has_old_combiner: bool,
}

impl FrontEnd for JavaTasks<'_> {
    type Thrown = JavaProblem;

    fn run_map(&self, task: &Task, split: &Split, resources: MapResources) -> Result<()> {
        self.attempts
            .within(task, || self.map(task, split, resources))
    }

    fn run_reduce(&self, task: &Task, maps: &[MapOutput]) -> Result<()> {
        self.attempts.within(task, || self.reduce(task, maps))
    }

    fn commit(&self, task: &Task) -> Result<()> {
        self.attempts
            .within(task, || self.call("commit", task, None, None))?;
        for (name, file) in self.attempts.close(task) {
            task.keep_output(name, file);
        }
        Ok(())
    }

    /// The attempt has already failed or lost, so a failure here changes nothing.
    fn abort(&self, task: &Task) {
        let _ = self
            .attempts
            .within(task, || self.call("abort", task, None, None));
        self.attempts.close(task);
    }

    fn diagnostics(&self, problem: &JavaProblem) -> String {
        match problem {
            JavaProblem::Thrown { exception, .. } => exception.text.clone(),
            JavaProblem::Exited { status, .. } => format!("Container exited with code {status}"),
            JavaProblem::Halted { .. } => "the program was stopped".into(),
        }
    }

    fn ends_the_job(&self, problem: &JavaProblem) -> bool {
        matches!(problem, JavaProblem::Halted { .. })
    }

    fn describe(&self, thrown: Box<dyn StdError>) -> JavaProblem {
        let Thrown { abrupt, key } = *thrown.downcast().expect("Java throws nothing else");
        let key = key.map(|key| self.viewer.show(&self.parts.map_key, &key).text());
        self.job.describe_in_task(abrupt, key)
    }
}

impl Combiner for JavaTasks<'_> {
    fn combine(
        &self,
        task: &Task,
        records: &mut dyn Records,
        output: &mut CombinerOutput,
    ) -> Result<()> {
        // If this map has chosen a grouping, it is the combiner's own.
        let Submission { sort, grouping, .. } = self.job;
        let grouping: &dyn Comparator = if grouping.is_chosen() { grouping } else { sort };
        let mut input = ReduceInput::new(task, records, grouping)?;
        let mut collect = |key: &Recording, value: &Recording, _| output.write(key, value);
        let combine = || self.call("combine", task, Some(&mut input), Some(&mut collect));
        self.job.session.keeping_idle_bytes(combine)
    }
}

impl JavaTasks<'_> {
    fn map(&self, task: &Task, split: &Split, resources: MapResources) -> Result<()> {
        let reading = &self.job.reading;
        reading.start(split);
        // On a cluster, a map can run again after a reducer has.
        self.job.grouping.forget();
        let at_line = |error: Error| error.at_line(reading.quote(task.fs, self.viewer));
        if task.settings.reducers == 0 {
            return self.call("map", task, None, None).map_err(at_line);
        }

        let combiner = self
            .parts
            .combiner
            .is_some()
            .then_some(self as &dyn Combiner);
        let mut buffer = resources.into_buffer(task, &self.job.sort, combiner)?;
        let mut collect =
            |key: &Recording, value: &Recording, partition| buffer.collect(key, value, partition);
        self.call("map", task, None, Some(&mut collect))
            .map_err(at_line)?;
        buffer.flush().map(drop)
    }

    fn reduce(&self, task: &Task, maps: &[MapOutput]) -> Result<()> {
        // The last map's comparator belongs to another JVM.
        let launch = &self.job.session.launch;
        if launch.has_separate_jvms() {
            self.call("chooseSort", task, None, None)?;
        }
        let maps = MapOutput::in_order_if(launch.experiment.fetches_in_order, maps);
        let mut records = fetch_and_merge(task, &maps, &self.job.sort, None)?;
        // Hadoop runs such a combiner in this kind of merge too, and we do not.
        let merged_from_memory = task
            .log()
            .merges
            .iter()
            .any(|pass| pass.kind == MergeKind::MemoryFull);
        if self.has_old_combiner && merged_from_memory {
            let vm = self.job.session.vm;
            return Err(Thrown::wrap(
                vm.unsupported("an old-API combiner during the shuffle"),
            ));
        }
        let mut input = ReduceInput::new(task, &mut records, &self.job.grouping)?;
        self.call("reduce", task, Some(&mut input), None)
    }

    /// Calls a method of `LocalJob` with the task's kind, its number and that of its attempt.
    fn call<'a>(
        &'a self,
        method: &str,
        task: &'a Task,
        input: Option<&'a mut ReduceInput>,
        collect: Option<&'a mut Collect<'a>>,
    ) -> Result<()> {
        if let Some(halt) = self.job.halt() {
            return Err(Thrown::wrap(halt));
        }
        let session = self.job.session;
        session.note_progress();
        let method = session.vm.method("shufflescope.LocalJob", method, 3);
        let arguments = [
            self.job.object.clone(),
            Value::Int(task.id.is_map().into()),
            Value::Int(task.id.number() as i32),
            Value::Int(task.attempt as i32),
        ];
        let mut access = ShuffleAccess {
            task,
            observer: self.observer,
            input,
            collect,
            broken: None,
        };

        access.note_lifecycle(Lifecycle::Started);
        let outcome = HadoopEnv::in_task(session, &mut access)
            .java()
            .call(method, &arguments);
        let is_halted = matches!(
            &outcome,
            Err(halt @ Abrupt::Halt(_)) if self.job.exit_of_attempt(halt).is_none()
        );
        if !is_halted {
            access.note_lifecycle(Lifecycle::Finished);
        }

        match (outcome, access.broken.take()) {
            (Ok(_), None) => Ok(()),
            // Whatever Java did afterward, the engine's failure is the cause.
            (Ok(_) | Err(Abrupt::Throw(_)), Some(cause)) => Err(cause),
            (Err(abrupt), _) => {
                let key = access.record().map(|record| record.key.to_vec());
                Err(Error::thrown(Thrown {
                    abrupt,
                    key: key.filter(|key| !key.is_empty()),
                }))
            }
        }
    }
}
