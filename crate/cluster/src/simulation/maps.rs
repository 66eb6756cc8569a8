//! A map's attempt. Nobody can tell how much a mapper will write, so it runs for real as soon as its
//! JVM is ready, and its work is then laid out on the clock. A map that is killed has therefore run
//! to its end, although nothing of it counts.

use hadoop_io::ClusterFault;
use runner::{AttemptSpec, FrontEnd, TaskError};
use shuffle::ring::SpillTrigger;
use shuffle::task::LinesRead;

use super::Simulation;
use super::input::Reader;
use crate::costs::Seconds;
use crate::history::{AttemptIndex, AttemptPhase, AttemptRecord, BlockRead};

/// Hadoop's progress when the mapper has ended, if there are reducers. The rest is for the sort.
const MAP_SHARE: f64 = 0.667;

impl<F: FrontEnd> Simulation<'_, F> {
    pub(super) fn run_map(&mut self, index: AttemptIndex) {
        let AttemptRecord { task, number, .. } = self.attempts[index];
        if let Err(fault) = self.check_heap().and(self.block_reads(index, &[])) {
            let (cause, line) = (fault.into(), None);
            return self.fail(index, TaskError { task, cause, line }, false);
        }
        let input_bytes = self.runs.plan.input_bytes[task.number() as usize] as f64;
        let stop_after =
            (self.cluster.failure_of(task, number)).map(|share| (share * input_bytes) as u64);
        self.runs
            .run(index, task, AttemptSpec { number, stop_after }, &[]);

        let (costs, result) = (self.costs, self.runs.result(index).expect("it has run"));
        let (log, has_failed) = (&result.log, result.error.is_some());
        let share_read = if has_failed {
            (log.bytes_read() as f64 / input_bytes.max(1.0)).min(1.0)
        } else {
            1.0
        };
        let reads = self.block_reads(index, &log.reads).unwrap_or_default();
        let reading: Seconds = reads
            .iter()
            .map(|it| costs.transfer(it.bytes, it.distance))
            .sum();
        let (mut blocked, mut sorting) = (0.0, costs.map_merges(log));
        for spill in &log.spills {
            let wait = costs.code(spill.overlap.wait);
            match spill.trigger {
                SpillTrigger::EndOfInput => sorting += wait,
                _ => blocked += wait,
            }
        }
        let mapping = reading * share_read + costs.mapper(&result.counters) + blocked;
        let output_bytes = log.output_bytes;

        self.attempts[index].reads = reads;
        self.attempts[index].blocked = self.duration(index, blocked);
        let has_reducers = self.runs.plan.settings.reducers > 0;
        let progress = share_read * if has_reducers { MAP_SHARE } else { 1.0 };
        self.plan_phase(index, AttemptPhase::Map, mapping, progress);
        match (has_failed, has_reducers) {
            (true, _) => {}
            (false, true) => self.plan_phase(index, AttemptPhase::Sort, sorting, 1.0),
            (false, false) => self.plan_commit(index, 0, output_bytes),
        }
        self.plan_end(index);
    }

    /// The ring is one array, which a JVM with a small heap cannot make.
    fn check_heap(&self) -> Result<(), ClusterFault> {
        let settings = &self.runs.plan.settings;
        let (ring, heap) = (
            (settings.ring.capacity >> 20) as u32,
            self.job.settings.maps.heap_mb,
        );
        if settings.reducers > 0 && ring >= heap {
            return Err(ClusterFault::RingAboveHeap { ring, heap });
        }
        Ok(())
    }

    fn block_reads(
        &self,
        index: AttemptIndex,
        lines: &[LinesRead],
    ) -> Result<Vec<BlockRead>, ClusterFault> {
        let reader = Reader {
            cluster: self.cluster,
            node: self.node_of(index),
            now: self.now(),
        };
        let map = self.attempts[index].task.number();
        self.input
            .reads(&self.runs.plan.splits[map as usize], lines, reader)
    }
}
