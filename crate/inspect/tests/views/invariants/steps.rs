//! Each step points at its row and gives its reason, and following a record agrees both ways.

use std::collections::BTreeSet;

use picks::{PartitionReason, PartitionerPick};
use serde_json::json;
use shufflescope_inspect::lineage::{Step, StepId};
use shufflescope_inspect::{Action, Followed, Inspector, Listing};

use crate::{listings, own_listing, pair, row, rows, steps};

pub fn moment_points_at_its_row(run: &mut Inspector, step: StepId) {
    let moment = run.moment(step).unwrap().unwrap();
    if let Action::Output { row: number } = moment.action {
        assert_eq!(
            row(run, &own_listing(moment.task), number.unwrap()).step,
            Some(step)
        );
    }
    let Some((listing, number)) = &moment.place else {
        return assert!(
            matches!(moment.action, Action::Sort { .. } | Action::Fetch { .. }),
            "{moment:?}"
        );
    };
    let found = row(run, listing, *number);
    if let Some(pair) = pair(&found) {
        assert_eq!((found.step, Some(pair)), (Some(step), moment.pair.as_ref()));
    } else if found.step != Some(step) {
        // Several steps can share a line. Its row then represents a step that is being followed.
        run.follow(Some(Followed::Record(step))).unwrap();
        let found = row(run, listing, *number);
        assert_eq!((found.step, found.lit), (Some(step), true), "{moment:?}");
        run.follow(None).unwrap();
    }
}

pub fn reason_gives_the_partition(run: &mut Inspector, step: StepId) {
    let reducers = run.run.settings.reducers;
    let moment = run.moment(step).unwrap().unwrap();
    let Some(reason) = run.why_partition(step).unwrap() else {
        return assert!(
            reducers < 2 || !matches!(moment.action, Action::Emit { .. }),
            "{moment:?}"
        );
    };
    let pick = json!(run.picks().unwrap().job_file.partitioner);
    let explained = match reason {
        PartitionReason::Hash {
            seed,
            terms,
            hash,
            masked,
            ..
        } => {
            assert_eq!(
                terms
                    .iter()
                    .fold(seed, |hash, term| hash.wrapping_mul(31).wrapping_add(*term)),
                hash
            );
            assert_eq!(masked, hash & i32::MAX);
            json!(masked as u32 % reducers)
        }
        PartitionReason::Table { row, .. } => {
            let found = pick["rows"]
                .as_array()
                .unwrap()
                .iter()
                .find(|other| other["text"] == json!(row));
            found
                .map_or(&pick["default"], |row| &row["partition"])
                .clone()
        }
        PartitionReason::Ranges { from, before } => {
            let partition = moment.partition.unwrap() as usize;
            assert_eq!(from.is_none(), partition == 0);
            if let PartitionerPick::Ranges { boundaries } =
                &run.picks().unwrap().job_file.partitioner
            {
                assert_eq!(from.as_ref(), boundaries[..partition].last());
                assert_eq!(before.as_ref(), boundaries.get(partition));
            }
            return;
        }
    };
    assert_eq!(explained, json!(moment.partition), "{moment:?}");
}

/// Returns the steps of the lit rows, and checks that the trail names their tasks and files.
fn follow(run: &mut Inspector, step: StepId) -> BTreeSet<StepId> {
    let trail = run.follow(Some(Followed::Record(step))).unwrap().unwrap();
    let (mut lit, mut files) = (BTreeSet::new(), BTreeSet::new());
    for listing in listings(run) {
        for row in rows(run, &listing).iter().filter(|row| row.lit) {
            lit.insert(row.step.unwrap());
            if let Listing::Input { file } | Listing::Records { file } | Listing::Output { file } =
                &listing
            {
                files.insert(file.clone());
            }
        }
    }
    let mut named = trail.files.clone();
    named.sort();
    assert_eq!(named, Vec::from_iter(files));
    assert!(
        lit.iter()
            .all(|&step| trail.tasks.contains(&run.lineage.task_of(step).id))
    );
    assert!(trail.stops.is_sorted_by_key(|stop| stop.first.step));
    lit
}

/// If one step is on the path of another, the other is on its path.
pub fn paths_are_mutual(run: &mut Inspector) {
    // A line that is read twice has one row for both reads.
    let has_row = |step: &StepId| {
        !matches!(
            run.lineage.step(*step),
            Step::Read { .. } | Step::Sort { .. } | Step::Fetch { .. }
        )
    };
    let sample: Vec<_> = steps(run)
        .filter(has_row)
        .step_by(1 + steps(run).len() / 8)
        .collect();
    let paths: Vec<_> = sample.iter().map(|&step| follow(run, step)).collect();
    for (a, path) in sample.iter().zip(&paths) {
        assert!(path.contains(a));
        let is_read = |&step: &StepId| matches!(run.lineage.step(step), Step::Read { .. });
        assert!(path.iter().any(is_read));
        for (b, other) in sample.iter().zip(&paths) {
            assert_eq!(path.contains(b), other.contains(a), "steps {a} and {b}");
        }
    }
    assert!(run.follow(None).unwrap().is_none());
    assert!(
        listings(run)
            .iter()
            .all(|listing| rows(run, listing).iter().all(|row| !row.lit))
    );
}
