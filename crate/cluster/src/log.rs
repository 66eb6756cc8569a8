//! What `hadoop jar` prints while it waits for a job. The words are Hadoop's.

use hadoop_io::{Cause, ClusterFault, Fault};
use runner::TaskError;
use shuffle::task::TaskId;

use crate::history::{AttemptEnding, AttemptRecord, Locality, LogLine, Verdict};
use crate::{Millis, SECOND};

const JOB: &str = "mapreduce.Job";

pub(crate) struct Log {
    id: String,
    pub lines: Vec<LogLine>,
    /// The last percentages that were printed.
    percents: Option<(u32, u32)>,
}

impl Log {
    pub fn of_submission(id: String, files: usize, splits: usize) -> Self {
        let mut log = Self {
            id: id.clone(),
            lines: Vec::new(),
            percents: None,
        };
        log.add(
            0,
            "input.FileInputFormat",
            format!("Total input files to process : {files}"),
        );
        log.add(
            0,
            "mapreduce.JobSubmitter",
            format!("number of splits:{splits}"),
        );
        log.add(
            0,
            "mapreduce.JobSubmitter",
            format!("Submitting tokens for job: job_{id}"),
        );
        log.add(
            0,
            "impl.YarnClientImpl",
            format!("Submitted application application_{id}"),
        );
        log.add(0, JOB, format!("Running job: job_{id}"));
        log
    }

    /// Each is from 0 to 1.
    pub fn progress(&mut self, now: Millis, maps: f64, reduces: f64) {
        if self.percents.is_none() {
            self.add(
                now,
                JOB,
                format!("Job job_{} running in uber mode : false", self.id),
            );
        }
        let percent = |share: f64| (share * 100.0).round() as u32;
        let (maps, reduces) = (percent(maps), percent(reduces));
        if self.percents.replace((maps, reduces)) != Some((maps, reduces)) {
            self.add(now, JOB, format!(" map {maps}% reduce {reduces}%"));
        }
    }

    /// For an attempt that will be tried again. The error of a task's last attempt is not printed.
    pub fn retry(&mut self, now: Millis, task: TaskId, number: u32, error: &str) {
        let attempt = format!("attempt_{}_{task}_{number}", self.id);
        self.add(
            now,
            JOB,
            format!("Task Id : {attempt}, Status : FAILED\nError: {error}\n"),
        );
    }

    /// Hadoop counts a task that has failed or been killed as done, so any job ends at 100%. Where
    /// Hadoop would go on waiting or running, nothing is printed and there is no verdict.
    pub fn end<T>(
        &mut self,
        now: Millis,
        error: Option<&TaskError<T>>,
        has_reducers: bool,
    ) -> Option<Verdict> {
        let verdict = error.map_or(Some(Verdict::default()), |error| self.verdict_on(error))?;
        self.progress(now, 1.0, if has_reducers { 1.0 } else { 0.0 });
        let outcome = match (error, verdict.is_killed, &verdict.failure_info) {
            (None, ..) => "completed successfully".into(),
            (_, true, why) => format!("failed with state KILLED due to: {why}"),
            (_, false, why) => format!("failed with state FAILED due to: {why}"),
        };
        self.add(now, JOB, format!("Job job_{} {outcome}", self.id));
        Some(verdict)
    }

    fn verdict_on<T>(&self, TaskError { task, cause, .. }: &TaskError<T>) -> Option<Verdict> {
        use ClusterFault::*;
        let fault = match cause {
            Cause::Engine(Fault::Cluster { fault }) => Some(fault),
            _ if cause.is_past_limit() => return None,
            _ => None,
        };
        let (maps, reduces) = if task.is_map() { (1, 0) } else { (0, 1) };
        let failure_info = match fault {
            Some(NoRoom { .. } | NoNodes | PastLimit { .. }) => return None,
            Some(fault @ ContainerTooLarge { .. }) => {
                format!("{fault}\nJob received Kill while in RUNNING state.\n")
            }
            Some(fault @ MasterLost { .. }) => format!("{fault}. Failing the application."),
            Some(Stopped | BlockMissing { .. } | RingAboveHeap { .. }) | None => format!(
                "Task failed task_{}_{task}\nJob failed as tasks failed. failedMaps:{maps} \
                 failedReduces:{reduces} killedMaps:0 killedReduces: 0\n",
                self.id
            ),
        };
        Some(Verdict {
            is_killed: matches!(fault, Some(ContainerTooLarge { .. })),
            failure_info,
        })
    }

    fn add(&mut self, now: Millis, logger: &str, message: String) {
        self.lines.push(LogLine::new(now, logger, &message));
    }
}

impl LogLine {
    fn new(at: Millis, logger: &str, message: &str) -> Self {
        let seconds = at / SECOND;
        let time = format!(
            "{:02}:{:02}:{:02},{:03}",
            seconds / 3600 % 24,
            seconds / 60 % 60,
            seconds % 60,
            at % SECOND
        );
        let text = format!(
            "2024-01-{:02} {time} INFO {logger}: {message}",
            seconds / 86_400 + 1
        );
        Self { at, text }
    }

    /// The log's last entry. Each group has its name, and its counters' names and values.
    pub fn of_counters(at: Millis, groups: &[(&str, Vec<(&str, i64)>)]) -> Self {
        let count: usize = groups.iter().map(|(_, counters)| counters.len()).sum();
        let mut message = format!("Counters: {count}");
        for (group, counters) in groups.iter().filter(|(_, counters)| !counters.is_empty()) {
            message += &format!("\n\t{group}");
            message.extend(
                counters
                    .iter()
                    .map(|(name, value)| format!("\n\t\t{name}={value}")),
            );
        }
        Self::new(at, JOB, &message)
    }
}

/// Hadoop's "Job Counters", in its order. As there, a counter that nothing has added to is left out.
pub(crate) fn job_counters(attempts: &[AttemptRecord]) -> Vec<(&'static str, u64)> {
    let sum = |is_map, amount: &dyn Fn(&AttemptRecord) -> u64| {
        let of_kind = attempts.iter().filter(|it| it.task.is_map() == is_map);
        of_kind.map(amount).sum()
    };
    let failed =
        &|it: &AttemptRecord| matches!(it.ending, Some(AttemptEnding::Failed { .. })).into();
    let killed = &|it: &AttemptRecord| match it.ending {
        Some(AttemptEnding::Succeeded) => it.output_lost.is_some().into(),
        Some(AttemptEnding::Failed { .. }) => 0,
        _ => 1,
    };
    let launched = &|it: &AttemptRecord| it.launched().is_some().into();
    let millis = &|it: &AttemptRecord| it.launched().map_or(0, |start| it.ended - start);
    let placed = |locality| {
        sum(true, &|it| {
            let is_so = it
                .choice
                .as_ref()
                .is_some_and(|it| it.locality() == locality);
            launched(it) * u64::from(is_so)
        })
    };
    let mut counters = vec![
        ("Failed map tasks", sum(true, failed)),
        ("Failed reduce tasks", sum(false, failed)),
        ("Killed map tasks", sum(true, killed)),
        ("Killed reduce tasks", sum(false, killed)),
        ("Launched map tasks", sum(true, launched)),
        ("Launched reduce tasks", sum(false, launched)),
        ("Other local map tasks", placed(Locality::Other)),
        ("Data-local map tasks", placed(Locality::Node)),
        ("Rack-local map tasks", placed(Locality::Rack)),
        ("Total time spent by all map tasks (ms)", sum(true, millis)),
        (
            "Total time spent by all reduce tasks (ms)",
            sum(false, millis),
        ),
    ];
    counters.retain(|&(_, value)| value > 0);
    counters
}
