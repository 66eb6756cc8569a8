//! A combiner may run any number of times, on any share of a key's values, so it must make no difference.
//!
//! Each key is answered again without it, and with its values spread over one, two and three spills. These keep
//! the order of the values, so that a job that merely depends on that order is left to `order`.

use engine::conf::properties::REDUCES;
use engine::writable::Stock;
use picks::{JobFile, ReducerPick, Slot};

use crate::finding::contrast;
use crate::groups::{Group, Groups, Pair, Written, answer, is_near};
use crate::trial::draft;
use crate::{Finding, Review};

/// Returns whether the combiner is at fault.
pub fn check(review: &mut Review, groups: &Groups) -> bool {
    if is_always_sound(review.job) {
        return false;
    }
    let Some((pair, finding)) =
        changed_key(review.job, groups).or_else(|| changed_answer(review.job, groups))
    else {
        return false;
    };
    let (record, fix) = (review.record(groups, pair), sound(review.job, groups));
    review.warn(Slot::Combiner, finding).at(record).fix = Some(fix);
    true
}

/// These are by far the commonest, so they are spared the trials.
fn is_always_sound(job: &JobFile) -> bool {
    use ReducerPick::{Identity, Max, Min, Sum, SumAndCount, Top};
    match job.combiner {
        ReducerPick::None {} | SumAndCount {} | Identity { swap: false } => true,
        Sum {} | Min { .. } | Max { .. } | Top { .. } => job.combiner == job.reducer,
        _ => false,
    }
}

/// Without reducers there is no sort and no spill, and those are where a combiner runs.
pub fn check_skipped(review: &mut Review) {
    if review.shown.run.settings.reducers == 0 && !matches!(review.job.combiner, ReducerPick::None {}) {
        let fix = review.with_setting(REDUCES.name, 1);
        review.note(Some(Slot::Combiner), Finding::CombinerSkipped).fix = Some(fix);
    }
}

/// What a combiner writes is neither partitioned nor sorted again. Only a swap changes a picked combiner's key.
fn changed_key<'g>(job: &JobFile, groups: &'g Groups) -> Option<(&'g Pair<'g>, Finding)> {
    let (ReducerPick::Identity { swap: true } | ReducerPick::First { swap: true, .. }) = job.combiner else {
        return None;
    };
    let mut mapped = groups.all.iter().flat_map(|group| &group.mapped);
    let pair = mapped.find(|pair| pair.key != pair.value)?;
    Some((
        pair,
        Finding::CombinerChangesKey { key: groups.key_text(pair.key), written: groups.key_text(pair.value) },
    ))
}

/// The first key that is wrong in this run, or else the first that other spills would make wrong.
fn changed_answer<'g>(job: &JobFile, groups: &'g Groups) -> Option<(&'g Pair<'g>, Finding)> {
    use ReducerPick::{Count, Mean, Sum};
    let ignores_order = matches!(job.reducer, Sum {} | Count {} | Mean { .. });
    let mut by_chance = None;
    for group in &groups.all {
        let (without, tolerance) = (answer(&groups.reduce(&group.mapped)), groups.rounding(group));
        let other = first_other_answer(groups, group, &without, tolerance);
        let (shown, pair) = (answer(&groups.reduce(&group.arrived)), &group.mapped[0]);
        let key = groups.key_text(pair.key);
        if (ignores_order || other.is_some()) && !is_near(&shown, &without, tolerance) {
            let (answer, without) = contrast(&shown, &without);
            return Some((pair, Finding::CombinerChangesAnswer { key, answer, without }));
        }
        if let Some((spills, other)) = other {
            let (answer, other) = contrast(&shown, &other);
            by_chance.get_or_insert((pair, Finding::CombinerDependsOnSpills { key, answer, other, spills }));
        }
    }
    by_chance
}

fn first_other_answer(groups: &Groups, group: &Group, right: &str, tolerance: f64) -> Option<(u64, String)> {
    let count = group.mapped.len();
    let (third, half, last) = (count / 3, count / 2, count - 1);
    // Where the first spill ends, and where the second does.
    let cuts = [[0, 0], [0, 1], [0, half], [0, last], [third, count - third], [1, last]];
    // Most keys have one value or two, and those can be spread in only so many ways.
    for &[a, b] in &cuts[..if count > 2 { cuts.len() } else { count }] {
        let shares = [&group.mapped[..a], &group.mapped[a..b], &group.mapped[b..]];
        let spills = shares.iter().filter(|share| !share.is_empty()).count();
        let mut written = Vec::new();
        for share in shares {
            written.append(&mut groups.combine(share));
        }
        if spills >= groups.job.settings.combine_min_spills.max(2) {
            written = groups.combine(&as_pairs(&written));
        }
        let other = answer(&groups.reduce(&as_pairs(&written)));
        if !is_near(&other, right, tolerance) {
            return Some((spills as u64, other));
        }
    }
    None
}

fn as_pairs(written: &[Written]) -> Vec<Pair<'_>> {
    written.iter().map(|record| Pair { key: &record.key, value: &record.value, step: 0 }).collect()
}

/// The job with a combiner that suits its reducer, or with none.
fn sound(job: &JobFile, groups: &Groups) -> Box<JobFile> {
    let is_one = |pair: &Pair| matches!(groups.value.read(pair.value).0[..], [Stock::Int(1)]);
    let mut job = draft(job);
    if matches!(job.reducer, ReducerPick::Count {})
        && groups.all.iter().flat_map(|group| &group.mapped).all(is_one)
    {
        job.reducer = ReducerPick::Sum {};
    }
    job.combiner = match job.reducer {
        ReducerPick::Sum {} => ReducerPick::Sum {},
        ReducerPick::Mean { field: None } => ReducerPick::SumAndCount {},
        _ => ReducerPick::None {},
    };
    job
}
