//! The result does not depend on where the maps run, or on the order in which they end.

use hadoop_io::conf::properties as p;
use hadoop_io::fs::Storage;
use hadoop_io::quota::Quota;
use hadoop_io::{Cause, Fault};
use proptest::prelude::*;
use shuffle::ring::RingMemory;
use shuffle::task::TaskId;
use shufflescope_runner::{Attempt, Scheduler, TaskSpec, transfer};

use super::*;

struct Received(Vec<u8>);

impl Storage for Received {
    fn read(&self, offset: u64, buffer: &mut [u8]) {
        buffer.copy_from_slice(&self.0[offset as usize..][..buffer.len()]);
    }
}

fn as_json<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

/// Nothing but bytes passes in either direction.
fn run_elsewhere(worker: &Worker<TestJob>, spec: &TaskSpec) -> Attempt<String> {
    let attempt = worker.run_and_commit(&as_json(spec), &[], &mut RingMemory::default(), &|_| {});
    let (packed, files) = transfer::pack(attempt);
    let bytes = files.iter().flat_map(|file| file.to_vec()).collect();
    transfer::unpack(as_json(&packed), Rc::new(Received(bytes))).unwrap()
}

/// Hands out all the maps at once, and has them end in this order.
fn run_in_order(job: &Job, fs: &MemoryFs, order: &[usize]) -> Outcome<String> {
    let front_end = TestJob(job);
    let worker = front_end.worker(fs, None);
    let mut scheduler = Scheduler::new(job.submit(fs).unwrap());
    let maps: Vec<_> = std::iter::from_fn(|| scheduler.next_task()).collect();
    assert_eq!(
        maps.len(),
        order.len(),
        "no reduce starts before the maps end"
    );
    for &map in order {
        scheduler.complete(run_elsewhere(&worker, &maps[map]));
    }

    let scheduler = RefCell::new(scheduler);
    let next_task = || scheduler.borrow_mut().next_task();
    while let Some(spec) = next_task() {
        Scheduler::run_here(
            &scheduler,
            &spec,
            &worker,
            &mut RingMemory::default(),
            &|_| {},
        );
    }
    let mut outcome = scheduler.into_inner().finish();
    outcome.run.commit();
    outcome
}

fn describe(outcome: &Outcome<String>) -> String {
    let tasks = outcome.run.tasks();
    let tasks: Vec<_> = tasks
        .map(|task| (task.id, task.succeeded, &task.counters, &task.log))
        .collect();
    format!("{:?}", (&outcome.error, tasks, every_file(&outcome.run)))
}

/// Each line is a number of records to write, or `fail`.
fn counting_job(properties: &[(Property, &str)]) -> Job {
    let mapper = mapper(|input, output| {
        let count: u32 = input
            .value()
            .to_java_string()?
            .parse()
            .map_err(Error::thrown)?;
        let key = |n| Raw::of(format!("{:070}", n % 7).as_bytes());
        (0..count).try_for_each(|n| output.write(&key(n), &Raw::of(b"")))
    });
    Job {
        mapper,
        ..job(properties)
    }
}

#[test]
fn a_limit_that_no_map_reaches_alone_fails_the_map_that_passes_it() {
    // Each record is too large for the ring, and so is a spill with a segment for each reducer.
    let job = counting_job(&[(p::SORT_BYTES, "64"), (p::REDUCES, "10000")]);
    let half = (Quota::Segments.limit() / 10_000 / 2).to_string();
    let fs = files(&[
        ("in/a", &*half),
        ("in/b", &half),
        ("in/c", "1"),
        ("in/d", "1"),
    ]);

    let outcome = run_in_order(&job, &fs, &[3, 2, 1, 0]);
    let error = outcome.error.unwrap();
    assert!(
        matches!(error.cause, Cause::Engine(Fault::PastLimit(it)) if it.quota == Quota::Segments)
    );
    assert_eq!(error.task, TaskId::Map(2));
    let maps = outcome.run.maps.iter();
    assert!(maps.map(|map| (map.succeeded, map.log.spills.len())).eq([
        (true, 100),
        (true, 100),
        (false, 1),
        (false, 0)
    ]));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn maps_may_end_in_any_order(
        lines in proptest::collection::vec(prop_oneof![6 => "[0-9]", 1 => "fail"], 5),
        order in Just(vec![0, 1, 2, 3, 4]).prop_shuffle(),
        reducers in "[0-3]",
    ) {
        let job = counting_job(&[(p::SORT_BYTES, "400"), (p::REDUCES, &reducers)]);
        let named: Vec<_> = (0..).zip(&lines).map(|(n, line)| (format!("in/{n}"), line)).collect();
        let fs = files(&named);
        prop_assert_eq!(describe(&run_in_order(&job, &fs, &order)), describe(&run(&job, &fs).unwrap()));
    }
}
