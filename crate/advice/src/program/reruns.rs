//! Neither a combiner nor the size of the ring may change a program's output. Trying them shows whether they do.

use engine::conf::properties::{COMBINER_CLASS, SORT_BYTES};
use java::hadoop::Override;
use java::{Mistake, Obstacle};

use super::copies::{Copies, Trial, TriedJob};

/// A few records fill it.
const SMALLEST_RING_BYTES: u64 = 320;
/// A larger job gets a larger ring, so that it spills about this often.
const SPILLS: u64 = 300;
/// What the ring holds for each pair, besides its bytes.
const DESCRIPTOR_BYTES: u64 = 16;

/// How a job of one trial differs from that of another.
enum Change {
    Fails,
    Line { from: String, to: String },
}

/// The first mistake, with the number of its job.
pub fn check(copies: &Copies) -> Result<Option<(usize, Mistake)>, Obstacle> {
    let found = compare(copies)?;
    if found.is_some() && copies.varies()? { Err(Obstacle::Varies) } else { Ok(found) }
}

fn compare(copies: &Copies) -> Result<Option<(usize, Mistake)>, Obstacle> {
    let (control, change) =
        (&copies.control, |from: &Trial, to: &Trial| first_change(from, to, copies.is_sampled));
    let has_combiner = |job: usize| control.jobs.get(job).is_some_and(|job| job.parts.combiner.is_some());
    let small_rings: Vec<_> = control.jobs.iter().enumerate().map(small_ring).collect();
    let order = |job, change| match change {
        Change::Line { from, to } => Ok(Some((job, Mistake::ValueOrder { shown: from, other: to }))),
        Change::Fails => Err(Obstacle::FailsAgain),
    };

    let spilled = copies.with(&small_rings)?;
    let with_spills = change(control, &spilled);
    if !(0..control.jobs.len()).any(has_combiner) {
        return with_spills.map_or(Ok(None), |(job, change)| order(job, change));
    }

    let no_combiner = Override { job: None, name: COMBINER_CLASS.name.into(), value: String::new() };
    let plain = copies.with(std::slice::from_ref(&no_combiner))?;
    let (job, found, needs_spills) = match (change(control, &plain), with_spills) {
        (Some((job, Change::Fails)), _) if has_combiner(job) => {
            return Ok(Some((job, Mistake::CombinerNeeded)));
        }
        (Some((job, found)), _) => (job, found, false),
        (None, Some((job, found))) => (job, found, true),
        (None, None) => return Ok(None),
    };
    // The combiner is not to blame for what changes without it too.
    let plain_spilled = copies.with(&[&small_rings[..], &[no_combiner]].concat())?;
    if let Some((earlier, found)) = change(&plain, &plain_spilled).filter(|(earlier, _)| *earlier <= job) {
        return order(earlier, found);
    }
    let mistake = match found {
        _ if !has_combiner(job) => return order(job, found),
        Change::Fails => Mistake::CombinerFailsWithSpills,
        Change::Line { from, to } => {
            let (with, without) = if needs_spills { (to, from) } else { (from, to) };
            Mistake::CombinerChangesAnswer { with, without, needs_spills }
        }
    };
    Ok(Some((job, mistake)))
}

fn small_ring((number, job): (usize, &TriedJob)) -> Override {
    let bytes = ((job.pair_bytes + job.pairs * DESCRIPTOR_BYTES) / SPILLS).max(SMALLEST_RING_BYTES);
    Override { job: Some(number), name: SORT_BYTES.name.into(), value: bytes.to_string() }
}

fn first_change(from: &Trial, to: &Trial, is_sampled: bool) -> Option<(usize, Change)> {
    for (job, (from, to)) in from.jobs.iter().zip(&to.jobs).enumerate() {
        let (from, Some(to)) = (from.output.as_ref()?, &to.output) else { return Some((job, Change::Fails)) };
        if let Some((from, to)) = from.difference(to) {
            return Some((job, Change::Line { from, to }));
        }
        // With its lines in another order, the next job's sample would be other lines.
        if is_sampled && from != to {
            break;
        }
    }
    None
}
