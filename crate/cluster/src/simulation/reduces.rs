//! A reducer's attempt. Its input is known before it runs, so its phases can be laid out first. It
//! runs for real when the clock says that it has read that input, with the segments in the order in
//! which they arrived. If it is killed before that, it runs as far as it had come.

use runner::{AttemptSpec, FrontEnd};
use shuffle::task::{Counter, StoredSegment};

use super::{Event, HEARTBEAT, Simulation, Step};
use crate::copiers::{Copiers, Source};
use crate::history::{AttemptIndex, AttemptPhase, AttemptRecord, Fetch};

/// Copy, sort and reduce are each this much of Hadoop's progress.
const THIRD: f64 = 1.0 / 3.0;

impl<F: FrontEnd> Simulation<'_, F> {
    pub(super) fn start_copying(&mut self, index: AttemptIndex) {
        self.plan_phase(index, AttemptPhase::Copy, f64::INFINITY, THIRD);
        // A copier has a host to itself, so more copiers than nodes would have nothing to do.
        let count = self.job.settings.copiers.min(self.cluster.nodes);
        self.copiers.insert(index, Copiers::new(count));
        self.ask_for_maps(index);
    }

    pub(super) fn ask_for_maps(&mut self, index: AttemptIndex) {
        let heard = self.now();
        let Some(copiers) = self.copiers.get_mut(&index) else {
            return;
        };
        for &attempt in &self.announced[copiers.heard..] {
            let map = &self.attempts[attempt];
            copiers.hear(Source {
                attempt,
                map: map.task.number(),
                host: map.node().expect("it has run"),
                heard,
            });
        }
        self.agenda
            .after(HEARTBEAT, Event::Attempt(index, Step::AskForMaps));
        self.keep_copying(index);
    }

    pub(super) fn fetch_ends(&mut self, index: AttemptIndex, fetch: Fetch) {
        // A fetch from a dead node may still be under way when another has brought that map's output.
        let Some(copiers) = self.copiers.get_mut(&index) else {
            return;
        };
        self.attempts[index].fetches.push(fetch);
        if let Some(next) = copiers.finish(fetch.copier, !fetch.has_failed) {
            self.start_fetch(index, fetch.copier, next);
        }
        self.keep_copying(index);
    }

    fn keep_copying(&mut self, index: AttemptIndex) {
        if self.copiers[&index].fetched() == self.runs.plan.splits.len() {
            return self.plan_sort_and_reduce(index);
        }
        while let Some((copier, source)) =
            (self.copiers.get_mut(&index)).and_then(|it| it.take_host(&mut self.random))
        {
            self.start_fetch(index, copier, source);
        }
    }

    fn start_fetch(&mut self, index: AttemptIndex, copier: u32, source: Source) {
        let bytes = self.segment(source.attempt, index).index.part_length;
        let distance = self.cluster.distance(source.host, self.node_of(index));
        let asked = self.now() + self.costs.call_millis;
        let end = asked + self.duration(index, self.costs.transfer(bytes, distance));
        let death = self
            .cluster
            .death_of(source.host)
            .filter(|&death| death <= end);
        let fetch = Fetch {
            source: source.attempt,
            bytes,
            copier,
            heard: source.heard,
            start: self.now(),
            end: death.map_or(end, |death| death.max(asked)),
            has_failed: death.is_some(),
        };
        self.agenda
            .at(fetch.end, Event::Attempt(index, Step::FetchEnds(fetch)));
    }

    /// The sort counts as one pass over all that has arrived.
    fn plan_sort_and_reduce(&mut self, index: AttemptIndex) {
        self.copiers.remove(&index);
        self.cut_phases(index);
        let records = self.input_records(index);
        let bytes = self.arrived(index).map(|fetch| fetch.bytes).sum();
        self.plan_phase(
            index,
            AttemptPhase::Sort,
            self.costs.merge(records, bytes),
            2.0 * THIRD,
        );
        let share = self.planned_failure(index).unwrap_or(1.0);
        let work = self.costs.code(records) * share;
        self.plan_phase(index, AttemptPhase::Reduce, work, (2.0 + share) * THIRD);
        self.plan_step(index, Step::InputEnds);
    }

    /// Only one attempt at a time gets leave to commit. Another waits until it is killed, or until
    /// the first has failed.
    pub(super) fn run_reduce(&mut self, index: AttemptIndex) {
        let mut rivals = self.live_at(self.attempts[index].task).into_iter();
        if rivals.any(|rival| self.runs.result(rival).is_some() && self.is_running(rival)) {
            return self
                .agenda
                .after(HEARTBEAT, Event::Attempt(index, Step::InputEnds));
        }
        self.wait_until_now(index);
        self.reduce_until(index, self.planned_failure(index));
        let result = self.runs.result(index).expect("it has run");
        if result.error.is_none() {
            let pairs = result.counters.get(Counter::ReduceOutputRecords);
            self.plan_commit(index, pairs, result.log.output_bytes);
        }
        self.plan_end(index);
    }

    /// For an attempt that is being killed.
    pub(super) fn interrupt_reduce(&mut self, index: AttemptIndex) {
        let time = self.last_alive(index);
        let last = self.attempts[index].phases.last();
        let reducing = last.filter(|span| span.phase == AttemptPhase::Reduce && span.start < time);
        if let Some(span) = reducing.filter(|_| self.runs.result(index).is_none()) {
            let share = span.share_at(time) * self.planned_failure(index).unwrap_or(1.0);
            self.reduce_until(index, Some(share));
            self.runs.forget_recording(index);
        }
    }

    /// Runs it for real. With a share, it stops after so much of its input.
    fn reduce_until(&mut self, index: AttemptIndex, share: Option<f64>) {
        let AttemptRecord { task, number, .. } = self.attempts[index];
        let stop_after = share.map(|share| (share * self.input_records(index) as f64) as u64);
        let output_of = |fetch: &Fetch| self.runs.result(fetch.source)?.map_output();
        let maps: Vec<_> = self.arrived(index).filter_map(output_of).collect();
        self.runs
            .run(index, task, AttemptSpec { number, stop_after }, &maps);
    }

    fn wait_until_now(&mut self, index: AttemptIndex) {
        let now = self.now();
        if let Some(span) = self.attempts[index].phases.last_mut() {
            span.end = now;
        }
    }

    fn planned_failure(&self, index: AttemptIndex) -> Option<f64> {
        let attempt = &self.attempts[index];
        self.cluster.failure_of(attempt.task, attempt.number)
    }

    fn arrived(&self, index: AttemptIndex) -> impl Iterator<Item = &Fetch> {
        self.attempts[index]
            .fetches
            .iter()
            .filter(|it| !it.has_failed)
    }

    fn input_records(&self, index: AttemptIndex) -> u64 {
        self.arrived(index)
            .map(|it| self.segment(it.source, index).records)
            .sum()
    }

    /// What a map's attempt has for a reducer's.
    fn segment(&self, map: AttemptIndex, reducer: AttemptIndex) -> StoredSegment {
        let log = &self.runs.result(map).expect("it has succeeded").log;
        let output = log.merged_files.last().expect("it has left its output");
        output.segments[self.attempts[reducer].task.number() as usize]
    }
}
