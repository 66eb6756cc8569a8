//! The order in which a reducer fetches.
//!
//! 1. Every second, the reducer asks the ApplicationMaster which maps have finished, and where.
//! 2. Each of its _copiers_ takes a random host that has output ready and no copier yet.
//! 3. It fetches up to 20 of that host's segments, one after another, and then takes another host.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use oorandom::Rand32;

use crate::history::AttemptIndex;
use crate::{Millis, NodeId};

const MAPS_AT_ONCE: usize = 20;

/// A map's attempt that a reducer has heard of.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Source {
    pub attempt: AttemptIndex,
    pub map: u32,
    pub host: NodeId,
    pub heard: Millis,
}

pub(crate) struct Copiers {
    /// How many of the ApplicationMaster's announcements it has had.
    pub heard: usize,
    /// By host, what no copier has taken yet.
    ready: BTreeMap<NodeId, VecDeque<Source>>,
    /// What each copier still has to fetch from its host. It is working on the first.
    queues: Vec<VecDeque<Source>>,
    fetched: BTreeSet<u32>,
}

impl Copiers {
    pub fn new(count: u32) -> Self {
        Self {
            heard: 0,
            ready: BTreeMap::new(),
            queues: vec![VecDeque::new(); count as usize],
            fetched: BTreeSet::new(),
        }
    }

    /// How many maps' segments have arrived.
    pub fn fetched(&self) -> usize {
        self.fetched.len()
    }

    pub fn hear(&mut self, source: Source) {
        self.heard += 1;
        if !self.fetched.contains(&source.map) {
            self.ready.entry(source.host).or_default().push_back(source);
        }
    }

    /// Step 2. Returns a copier that was idle, with what it fetches first.
    pub fn take_host(&mut self, random: &mut Rand32) -> Option<(u32, Source)> {
        let copier = self.queues.iter().position(VecDeque::is_empty)?;
        let busy: Vec<_> = self.queues.iter().filter_map(VecDeque::front).collect();
        let mut hosts: Vec<_> = (self.ready.iter_mut())
            .filter(|(host, ready)| !ready.is_empty() && busy.iter().all(|it| it.host != **host))
            .collect();
        if hosts.is_empty() {
            return None;
        }
        let (_, ready) = hosts.swap_remove(random.rand_range(0..hosts.len() as u32) as usize);
        self.queues[copier] = ready.drain(..ready.len().min(MAPS_AT_ONCE)).collect();
        Some((copier as u32, self.queues[copier][0]))
    }

    /// Ends a copier's current fetch. Returns its next one from the same host.
    pub fn finish(&mut self, copier: u32, has_arrived: bool) -> Option<Source> {
        let queue = &mut self.queues[copier as usize];
        let done = queue.pop_front()?;
        if has_arrived {
            self.fetched.insert(done.map);
        }
        queue.front().copied()
    }
}
