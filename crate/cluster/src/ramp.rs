//! How the ApplicationMaster shares the cluster between maps and reducers.
//!
//! A reducer that starts early can copy while the maps run. But it cannot finish before they all
//! have, and meanwhile it holds a container that a map may need. So:
//!
//! 1. No reducer is asked for until a share of the maps has finished. That is the _slow start_.
//! 2. While maps wait for containers, reducers get as large a share of the memory as the share of
//!    maps that have finished, but at most half. They also get what the maps do not need.
//! 3. If maps wait, none runs, and there is no room for one, then some reducers are killed.

use crate::history::Hold;
use crate::{Millis, SECOND};

/// `yarn.app.mapreduce.am.job.reduce.rampup.limit`, and also `…reduce.preemption.limit`.
const REDUCE_SHARE: f32 = 0.5;
/// `mapreduce.job.reducer.unconditional-preempt.delay.sec`. The free memory may be enough for a map,
/// and still be in pieces that are all too small.
const PATIENCE: Millis = 300 * SECOND;

/// The attempts of one kind.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Demand {
    pub memory_mb: u32,
    /// Those that have been asked for, and those that have a container.
    pub requested: u32,
    pub assigned: u32,
}

pub(crate) struct Situation {
    pub maps: Demand,
    pub reduces: Demand,
    pub headroom_mb: u32,
    pub total_maps: u32,
    pub finished_maps: u32,
    /// How long the oldest request for a map has waited.
    pub longest_wait: Millis,
}

pub(crate) struct Ramp {
    /// How many maps must finish before the first reducer. It becomes 0 when they have.
    slow_start: u32,
}

impl Ramp {
    pub fn new(slow_start: f32, maps: u32) -> Self {
        Self {
            slow_start: (slow_start * maps as f32).ceil() as u32,
        }
    }

    /// Steps 1 and 2: how many reducers may have a request now, and why no more.
    pub fn allowed_requests(&mut self, now: &Situation) -> (u32, Hold) {
        if now.finished_maps < self.slow_start {
            let maps = self.slow_start;
            return (0, Hold::SlowStart { maps });
        }
        self.slow_start = 0;
        if now.maps.requested == 0 {
            return (u32::MAX, Hold::MapsFirst);
        }
        let total = now.total_mb();
        let finished = now.finished_maps as f32 / now.total_maps as f32;
        let share = (total as f32 * finished.min(REDUCE_SHARE)) as u32;
        let for_maps = (now.maps.requested + now.maps.assigned) * now.maps.memory_mb;
        let containers = share.max(total.saturating_sub(for_maps)) / now.reduces.memory_mb;
        (
            containers.saturating_sub(now.reduces.assigned),
            Hold::MapsFirst,
        )
    }
}

impl Situation {
    /// Step 3. If there is a number, the requests for reducers are taken back as well.
    pub fn reducers_to_kill(&self) -> Option<u32> {
        let Self { maps, reduces, .. } = self;
        let promised = reduces.requested * reduces.memory_mb;
        let has_room = self.headroom_mb >= promised + maps.memory_mb;
        if maps.assigned > 0 || maps.requested == 0 || (has_room && self.longest_wait <= PATIENCE) {
            return None;
        }
        let reducers_in = |memory_mb: u32| memory_mb.div_ceil(reduces.memory_mb);
        let at_most = reducers_in((self.total_mb() as f32 * REDUCE_SHARE) as u32);
        let for_all_maps = reducers_in(maps.requested * maps.memory_mb);
        Some(at_most.max(reducers_in(maps.memory_mb)).min(for_all_maps))
    }

    /// All the memory that the job's tasks have or could get.
    fn total_mb(&self) -> u32 {
        let held = |demand: Demand| demand.assigned * demand.memory_mb;
        self.headroom_mb + held(self.maps) + held(self.reduces)
    }
}
