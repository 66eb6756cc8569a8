//! Finding the _straggler_: the attempt that a new one would beat by the most.
//!
//! Nobody knows why an attempt is slow. The ApplicationMaster has only its progress, and supposes
//! that it will go on at the same rate. It expects a new attempt to take as long as the finished
//! tasks of that kind did on average. So a task that simply has more data looks like a straggler
//! too, and its second attempt loses.

use crate::history::{AttemptIndex, AttemptReason};
use crate::{Millis, SECOND};

/// `mapreduce.job.speculative.retry-after-speculate`. Otherwise it looks every second.
pub(crate) const REST: Millis = 15 * SECOND;
/// An attempt that has not reported for this long counts as standing still.
const SILENCE: Millis = 9 * SECOND;
/// This share of the tasks must have finished, and at least one.
const FINISHED_SHARE: f32 = 0.05;
/// `mapreduce.job.speculative.minimum-allowed-tasks`, and `…speculative-cap-running-tasks`.
const ALWAYS_ALLOWED: usize = 10;
const RUNNING_SHARE: f32 = 0.1;

/// What the ApplicationMaster last heard from an attempt.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Report {
    pub at: Millis,
    pub progress: f64,
}

pub(crate) struct Candidate {
    pub attempt: AttemptIndex,
    pub launched: Millis,
    pub report: Report,
}

/// The maps, or the reduces.
pub(crate) struct Field {
    pub tasks: usize,
    /// How long each finished task took.
    pub durations: Vec<Millis>,
    /// The attempts that run alone at their task.
    pub candidates: Vec<Candidate>,
    /// How many tasks have two running attempts.
    pub speculating: usize,
}

impl Field {
    /// The attempt that should get a rival, and the reason for it.
    pub fn straggler(&self, now: Millis) -> Option<(AttemptIndex, AttemptReason)> {
        let finished = self.durations.len();
        let running = self.candidates.len() + self.speculating;
        let allowed = ALWAYS_ALLOWED.max((running as f32 * RUNNING_SHARE) as usize);
        if (finished as f32) < FINISHED_SHARE * self.tasks as f32 || self.speculating >= allowed {
            return None;
        }
        let new_end = now + (self.durations.iter().sum::<Millis>()).checked_div(finished as u64)?;
        let ends = self.candidates.iter().map(|it| (it, it.expected_end(now)));
        // Of equal ends, the last is returned.
        let (slow, expected_end) = ends.rev().max_by_key(|&(_, end)| end)?;
        let reason = AttemptReason::Speculative {
            slow: slow.attempt,
            progress: slow.report.progress,
            expected_end,
            new_end,
        };
        (expected_end > new_end).then_some((slow.attempt, reason))
    }
}

impl Candidate {
    fn expected_end(&self, now: Millis) -> Millis {
        let Report { at, progress } = self.report;
        let at = if now - at > SILENCE { now } else { at };
        self.launched + ((at - self.launched) as f64 / progress.max(0.0001)) as Millis
    }
}
