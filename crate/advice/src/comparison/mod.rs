//! A small job's answer on the cluster, against its answer on the local runner.
//!
//! If they differ, the cause is found by experiment. The job runs again and again, each time
//! without one more [`Contrast`] between the two. The one whose removal brings the local runner's
//! answer is the cause.

mod answer;
pub mod picked;
#[cfg(feature = "streaming")]
pub mod streamed;

use cluster::Cluster;
use hadoop_io::conf::properties::{self as p, Property};
use runner::{Difference, DifferenceCause, DifferenceSymptom};

pub use self::answer::{Answer, is_cluster_fault};
use crate::{Finding, Level, Review};

/// What the cluster does, and the local runner does not.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Contrast {
    FetchOrder,
    /// Retries and speculation.
    Attempts,
    TaskOrder,
    /// A spill overlaps the mapper.
    Spills,
    Splits,
    /// Ids and hosts.
    Names,
    Statics,
}

const CONTRASTS: [Contrast; 7] = [
    Contrast::FetchOrder,
    Contrast::Attempts,
    Contrast::TaskOrder,
    Contrast::Spills,
    Contrast::Splits,
    Contrast::Names,
    Contrast::Statics,
];

/// With these, no task is retried or speculated.
pub const ONE_ATTEMPT: [(Property, &str); 4] = [
    (p::MAP_ATTEMPTS, "1"),
    (p::REDUCE_ATTEMPTS, "1"),
    (p::MAP_SPECULATION, "false"),
    (p::REDUCE_SPECULATION, "false"),
];

/// The same machines, with nothing that goes wrong. Slow nodes stay, as they set the tasks' order.
pub fn without_faults(cluster: Cluster) -> Cluster {
    Cluster {
        killed_nodes: Vec::new(),
        failed_maps: Vec::new(),
        failed_reduces: Vec::new(),
        ..cluster
    }
}

/// Each gives `None` if the job may not be run again, or if that costs too much.
pub trait Experiments {
    /// Runs the job without this contrast, and without all that come before it. Without the last,
    /// that is the local runner.
    fn without(&self, contrast: Contrast) -> Option<Answer>;

    /// Runs it on the local runner once more, at another time.
    fn later(&self) -> Option<Answer> {
        self.without(Contrast::Statics)
    }

    /// The static field that turns the one answer into the other, if it is shared.
    fn field_between(&self, _separate: &Answer, _local: &Answer) -> Option<String> {
        None
    }
}

/// `None` if the answers are the same, or cannot be compared.
pub fn compare(on_cluster: &Answer, experiments: &dyn Experiments) -> Option<Difference> {
    let local = experiments.without(Contrast::Statics)?;
    let symptom = on_cluster.against(&local)?;
    let found = find_cause(on_cluster, &local, &symptom, experiments);
    let (cause, has_other_causes) = found.unwrap_or((DifferenceCause::NotFound, false));
    Some(Difference {
        symptom,
        cause,
        has_other_causes,
    })
}

/// Also says whether an earlier contrast had already changed the answer.
fn find_cause(
    on_cluster: &Answer,
    local: &Answer,
    symptom: &DifferenceSymptom,
    experiments: &dyn Experiments,
) -> Option<(DifferenceCause, bool)> {
    if experiments.later()?.differs_from(local) {
        return Some((DifferenceCause::Unrepeatable { task: None }, false));
    }

    let mut before = on_cluster.clone();
    for contrast in CONTRASTS {
        if contrast == Contrast::Attempts && before.repeated.is_none() {
            continue;
        }
        let after = experiments.without(contrast)?;
        if after.differs_from(local) {
            before = after;
            continue;
        }
        let cause = match contrast {
            Contrast::FetchOrder => DifferenceCause::FetchOrder,
            Contrast::Attempts => match (before.unrepeated, symptom) {
                (task @ Some(_), DifferenceSymptom::Line { .. }) => {
                    DifferenceCause::Unrepeatable { task }
                }
                _ => DifferenceCause::Attempts {
                    task: before.repeated?,
                },
            },
            Contrast::TaskOrder => DifferenceCause::TaskOrder,
            Contrast::Spills => DifferenceCause::Spills,
            Contrast::Splits => before.other_splits(local)?,
            // The experiment before this one may have failed to make the splits alike.
            Contrast::Names if before.other_splits(local).is_some() => return None,
            Contrast::Names => DifferenceCause::Names,
            Contrast::Statics => DifferenceCause::Statics {
                field: experiments.field_between(&before, local),
            },
        };
        return Some((cause, before.differs_from(on_cluster)));
    }
    None
}

impl Review<'_> {
    fn report_difference(&mut self, difference: Difference) {
        let level = match difference.may_be_intended() {
            true => Level::Note,
            false => Level::Warning,
        };
        self.add(level, None, Finding::DiffersOnCluster { difference });
    }
}
