//! What the keys of each call of a reducer or a combiner show.

use inspect::Inspector;
use inspect::lineage::{Lineage, Step};
use inspect::program::JavaJob;
use java_lint::Mistake;

use super::{ProgramReview, lines};
use crate::finding::clip;
use crate::numbers::decimal;

const FIELD_SEPARATORS: [char; 8] = [',', '\t', ' ', '_', ':', ';', '|', '#'];

struct Call<'a> {
    partition: u32,
    /// A call has at least one key.
    keys: Vec<&'a [u8]>,
    /// A combiner's keys.
    stored: Vec<&'a [u8]>,
    outputs: usize,
}

fn calls(lineage: &Lineage, of_combiner: bool) -> Vec<Call<'_>> {
    let read = |call: &inspect::lineage::Call| {
        let mut found = Call {
            partition: 0,
            keys: Vec::new(),
            stored: Vec::new(),
            outputs: 0,
        };
        for id in call.steps.clone() {
            match (
                lineage.step(id),
                lineage
                    .record_of(id)
                    .map(|(record, partition)| (lineage.bytes(record).0, partition)),
            ) {
                (Step::Take { .. }, Some((key, partition))) => {
                    found.keys.push(key);
                    found.partition = partition;
                }
                (_, Some((key, _))) => found.stored.push(key),
                _ => found.outputs += 1,
            }
        }
        found
    };
    lineage
        .calls
        .iter()
        .filter(|call| call.segment.is_some() == of_combiner)
        .map(read)
        .filter(|call| !call.keys.is_empty())
        .collect()
}

pub fn check(review: &mut ProgramReview, inspector: &Inspector) {
    let Some(job) = inspector.subject::<JavaJob>() else {
        return;
    };
    let parts = &job.parts;
    let reduces = calls(&inspector.lineage, false);
    let show = |key: &[u8]| clip(&job.viewer().show(&parts.map_key, key).text());

    let combines = calls(&inspector.lineage, true);
    let changed = combines.iter().find_map(|call| {
        Some((
            call.keys[0],
            *call.stored.iter().find(|key| !call.keys.contains(key))?,
        ))
    });
    if let Some((key, written)) = changed.filter(|(key, written)| show(key) != show(written)) {
        review.suspect(
            Mistake::CombinerChangesKey {
                key: show(key),
                written: show(written),
            },
            parts,
        );
    }

    let mixed = reduces.iter().find_map(|call| {
        Some((
            call,
            call.keys[0],
            *call.keys.iter().rfind(|key| **key != call.keys[0])?,
        ))
    });
    match mixed {
        // With a grouping comparator, writing only the first is intended.
        Some((call, first, other)) if parts.grouping.is_none() && call.outputs == 1 => review
            .suspect(
                Mistake::DroppedTies {
                    kept: show(first),
                    lost: show(other),
                },
                parts,
            ),
        _ => {}
    }
    if let Some((_, first, last)) = mixed.filter(|(call, _, last)| call.keys.ends_with(&[last])) {
        review.suspect(
            Mistake::KeyMoves {
                first: show(first),
                last: show(last),
            },
            parts,
        );
    }

    if let Some((earlier, later)) = parts
        .grouping
        .as_ref()
        .and_then(|_| broken_group(job, &reduces))
    {
        let is_parted = earlier.partition != later.partition;
        review.suspect(
            Mistake::BrokenGroup {
                key: show(earlier.keys[0]),
                other: show(later.keys[0]),
                is_parted,
            },
            parts,
        );
    }
    if parts.map_key != "org.apache.hadoop.io.Text" {
        return;
    }
    if let Some(line) = lines::line_of_empty_key(inspector) {
        review.add(java_lint::locate_empty_key(
            review.original.program,
            parts,
            &line,
        ));
    }
    if parts.sort.is_none() {
        let keys = reduces
            .iter()
            .map(|call| (call.partition, show(call.keys[0])));
        if let Some((first, second)) = misordered_numbers(keys) {
            review.suspect(Mistake::NumbersAsText { first, second }, parts);
        }
    }
}

/// Two neighboring keys that are out of numeric order, if every key is a number or a list of
/// numbers such as `7,12`. A number beside a word is more likely to be part of a name.
fn misordered_numbers(keys: impl Iterator<Item = (u32, String)>) -> Option<(String, String)> {
    let with_numbers = |(partition, key): (u32, String)| {
        let numbers: Option<Vec<_>> = key.split(FIELD_SEPARATORS).map(decimal).collect();
        Some((partition, numbers?, key))
    };
    let keys: Vec<_> = keys.map(with_numbers).collect::<Option<_>>()?;
    let mut neighbors = keys.array_windows();
    let [(.., first), (.., second)] = neighbors.find(|[(p, a, _), (q, b, _)]| p == q && a > b)?;
    Some((first.clone(), second.clone()))
}

/// Two calls whose keys the grouping comparator would have put together.
fn broken_group<'a>(job: &JavaJob, calls: &'a [Call<'a>]) -> Option<(&'a Call<'a>, &'a Call<'a>)> {
    // A comparator may tell only whether keys are equal, so they cannot be sorted by it, and all
    // pairs are too many. The first calls of each reducer are compared with each other, and a few
    // calls with all the rest.
    const FIRST_CALLS: usize = 100;
    const PROBES: usize = 3;
    let reducers: Vec<_> = calls.chunk_by(|a, b| a.partition == b.partition).collect();
    let each = FIRST_CALLS.div_ceil(reducers.len().max(1));
    let first: Vec<_> = reducers
        .iter()
        .flat_map(|calls| calls.iter().take(each))
        .take(FIRST_CALLS)
        .collect();
    let among_first = first
        .iter()
        .enumerate()
        .flat_map(|(at, &later)| first[..at].iter().map(move |&earlier| (earlier, later)));
    let probes = (0..calls.len()).step_by(calls.len().div_ceil(PROBES).max(1));
    let with_probes = probes.flat_map(|probe| {
        let others = (0..calls.len()).filter(move |&other| other != probe);
        others.map(move |other| (&calls[other.min(probe)], &calls[other.max(probe)]))
    });
    let are_grouped = job.viewer().grouping()?;
    among_first
        .chain(with_probes)
        .find(|(earlier, later)| are_grouped(earlier.keys[0], later.keys[0]))
}
