//! The ring's view has the engine's pointers and records.

use std::cell::RefCell;

use runner::{Interest, JobObserver, run_in_turn};
use shuffle::ring::{DESCRIPTOR_BYTES, Pointers};
use shuffle::task::{Event, Observer, TaskId};
use shufflescope_inspect::{Action, CallPart, Inspector, Listing, RingState, RowContent, Trigger};

use crate::{Case, pair, rows};

/// For each task, the engine's pointers after each record.
#[derive(Default)]
struct PointerLog(RefCell<Vec<Vec<Pointers>>>);

impl Observer for PointerLog {
    fn observe(&self, event: Event) {
        if let Event::Collected { ring, .. } = event {
            self.0.borrow_mut().last_mut().unwrap().push(ring);
        }
    }
}

impl JobObserver for PointerLog {
    fn task_started(&self, _: TaskId) {
        self.0.borrow_mut().push(Vec::new());
    }

    fn interest(&self) -> Interest {
        Interest::Events
    }
}

pub fn rings_match_the_engine(case: &Case, run: &mut Inspector) {
    let log = PointerLog::default();
    let (picked, fs) = (&run.picks().unwrap().picked, case.fs());
    run_in_turn(
        picked.job.submit(&fs).unwrap(),
        &picked.worker(&fs, Some(&log)),
        &|_| {},
    );
    for (map, pointers) in (0..run.run.maps.len() as u32).zip(log.0.take()) {
        let Some(fullest) = run.ring(map, None) else {
            assert!(pointers.is_empty());
            continue;
        };
        assert_eq!(
            run.ring(map, Some(fullest.last_step + 1)).unwrap().step,
            fullest.step
        );
        let spills = run.task(TaskId::Map(map)).unwrap().spills;
        let pairs = rows(run, &Listing::Pairs { map });
        let (mut held, mut emitted, mut spilled, mut sorts) = (Vec::new(), 0, 0, 0);
        let mut spilling = None;
        for step in fullest.first_step..=fullest.last_step {
            match run.moment(step).unwrap().unwrap().action {
                Action::Emit { at, .. } => {
                    if spilling.take().is_some() {
                        held.clear();
                    }
                    held.extend(at.map(|_| step));
                    spilled += usize::from(at.is_none());
                    emitted += 1;
                }
                Action::Sort { records, spill } => {
                    assert_eq!(
                        (records, &spill.unwrap().file),
                        (held.len(), &spills[spilled].file)
                    );
                    (spilling, spilled, sorts) = (Some(0), spilled + 1, sorts + 1);
                }
                Action::Take { .. }
                | Action::Store {
                    combined: false, ..
                } => {
                    spilling = spilling.map(|written| written + 1);
                }
                _ => {}
            }

            let ring = run.ring(map, Some(step)).unwrap();
            assert_eq!(
                (ring.step, ring.count, ring.spilling),
                (step, held.len(), spilling.is_some())
            );
            assert!(
                pointers[..emitted]
                    .last()
                    .is_none_or(|pointers| *pointers == ring.pointers)
            );
            assert_eq!(
                ring.records
                    .iter()
                    .map(|record| record.step)
                    .collect::<Vec<_>>(),
                held
            );
            assert!(
                ring.records
                    .iter()
                    .all(|record| record.written == (record.rank < spilling.unwrap_or(0)))
            );
            let arrived = pairs[emitted - held.len()..emitted].iter().filter_map(pair);
            assert!(ring.records.iter().map(|record| &record.pair).eq(arrived));
            records_tile_the_ring(&ring, run.run.settings.ring.capacity);

            if spilling == Some(0) {
                let spill = &spills[ring.spill.unwrap()];
                assert_eq!(
                    (ring.count as u64, ring.data_bytes as u64),
                    (spill.records, spill.bytes)
                );
                if let Trigger::SoftLimit { used } = spill.trigger {
                    assert_eq!(ring.used, used);
                }
                ranks_are_the_spills_order(run, &ring, &spill.file, spill.combined);
            }
        }
        assert_eq!((emitted, spilled), (pointers.len(), spills.len()));
        assert!(
            sorts == 0 || run.ring(map, Some(fullest.step + 1)).unwrap().count == fullest.count
        );
    }
}

/// On a cluster, the ring may hold a running spill's pairs beside the mapper's new ones.
pub fn rings_hold_the_unspilled_pairs(run: &mut Inspector) {
    let capacity = run.run.settings.ring.capacity;
    for map in 0..run.run.maps.len() as u32 {
        let Some(fullest) = run.ring(map, None) else {
            continue;
        };
        let (mut unspilled, mut spilling) = (Vec::new(), 0);
        for step in fullest.first_step..=fullest.last_step {
            let action = run.moment(step).unwrap().unwrap().action;
            if let Action::Read { .. } | Action::Emit { .. } | Action::Sort { .. } = action {
                unspilled.drain(..std::mem::take(&mut spilling));
            }
            match action {
                Action::Emit { at: Some(_), .. } => unspilled.push(step),
                Action::Sort { records, .. } => spilling = records,
                _ => {}
            }

            let ring = run.ring(map, Some(step)).unwrap();
            let beside = ring.beside.iter().flat_map(|beside| &beside.records);
            let mut shown: Vec<_> = ring.records.iter().chain(beside).collect();
            shown.sort_by_key(|record| record.step);
            assert!(
                shown.iter().map(|record| &record.step).eq(&unspilled),
                "{ring:?}"
            );
            assert_eq!(ring.spilling, spilling > 0);
            assert!(!ring.spilling || ring.count == spilling);
            records_tile_the_ring(&ring, capacity);
        }
    }
}

/// Each record starts where the last one ended, or at 0, and descriptors fill the slots below the
/// equator.
fn records_tile_the_ring(ring: &RingState, capacity: usize) {
    let Pointers {
        equator,
        data_end,
        wrap_at,
        ..
    } = ring.pointers;
    let [equator, data_end, wrap_at] = [equator, data_end, wrap_at].map(|offset| offset.bytes());
    let mut end = equator;
    for record in &ring.records {
        assert!([end, 0].contains(&(record.key_start as usize)), "{ring:?}");
        end = (record.value_start + record.value_length) as usize;
        end -= if end > wrap_at { wrap_at } else { 0 };

        let slots_down = ring.count - record.rank;
        assert_eq!(
            (record.slot + slots_down * DESCRIPTOR_BYTES) % capacity,
            equator / 16 * 16 % capacity
        );
    }
    assert_eq!(end, data_end, "{ring:?}");
}

fn ranks_are_the_spills_order(run: &mut Inspector, ring: &RingState, file: &str, combined: bool) {
    let file = file.into();
    let mut taken = rows(
        run,
        &if combined {
            Listing::Combines { file }
        } else {
            Listing::Records { file }
        },
    );
    taken.retain(|row| {
        !matches!(
            row.content,
            RowContent::InCall {
                part: CallPart::Written,
                ..
            }
        )
    });
    let taken: Vec<_> = taken.iter().filter_map(pair).collect();
    assert!(
        ring.records
            .iter()
            .all(|record| *taken[record.rank] == record.pair),
        "{ring:?}"
    );
}
