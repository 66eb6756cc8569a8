//! Heartbeats, and what follows when they stop.
//!
//! Nobody is told that a node has died. Its attempts just stop reporting, and its map output cannot
//! be fetched. Only after ten minutes does the ResourceManager give the node up. Then its attempts
//! are made again, and so are its _finished_ maps, since their output was on its local disk.

use hadoop_io::{ClusterFault, ContainerRole};
use runner::FrontEnd;
use shuffle::task::TaskId;

use super::{Event, HEARTBEAT, MasterState, Simulation};
use crate::history::{AttemptEnding, AttemptReason, MasterRecord, NodeRecord};
use crate::{Millis, NodeId, SECOND};

/// `yarn.nm.liveness-monitor.expiry-interval-ms`. The ApplicationMaster's is the same.
const EXPIRY: Millis = 600 * SECOND;

impl<F: FrontEnd> Simulation<'_, F> {
    pub(super) fn start_nodes(&mut self) {
        for node in 1..=self.cluster.nodes {
            let offset = self.random.rand_range(0..HEARTBEAT as u32);
            self.agenda.at(offset.into(), Event::NodeReports(node));
            if let Some(death) = self.cluster.death_of(node) {
                self.agenda.at(death, Event::NodeDies(node));
                self.agenda.at(death + EXPIRY, Event::NodeExpires(node));
            }
        }
    }

    pub(super) fn node_reports(&mut self, node: NodeId) {
        let now = self.now();
        if !self.cluster.is_alive(node, now) {
            return;
        }
        self.agenda.after(HEARTBEAT, Event::NodeReports(node));
        if self.master == MasterState::NeedsContainer {
            self.place_master(node);
        }
        for grant in self.yarn.heartbeat(node, now) {
            let attempt = &mut self.attempts[grant.attempt];
            attempt.container = Some(grant.container);
            attempt.choice = Some(grant.choice);
        }
    }

    fn place_master(&mut self, node: NodeId) {
        let memory_mb = self.job.container_mb(self.job.settings.master_memory_mb);
        if let Some(container) = self.yarn.allocate(node, memory_mb, self.now()) {
            let delay = self.container_start(node);
            self.agenda
                .after(delay, Event::MasterStarts(self.masters.len()));
            self.master = MasterState::Starting;
            self.masters.push(MasterRecord {
                container,
                started: None,
                ended: 0,
            });
        }
    }

    /// Attempts end when they can no longer reach their ApplicationMaster.
    pub(super) fn node_dies(&mut self, node: NodeId) {
        let now = self.now();
        if let Some(master) = self
            .masters
            .last_mut()
            .filter(|it| it.container.node == node)
        {
            master.ended = now;
            self.master = MasterState::Dead;
            self.end_all(AttemptEnding::MasterLost);
        }
    }

    pub(super) fn node_expires(&mut self, node: NodeId) {
        self.yarn.expire(node);
        let is_here = |&index: &usize| self.attempts[index].node() == Some(node);
        let running: Vec<_> = self.live.iter().copied().filter(is_here).collect();
        // A finished reducer's output is in HDFS. So is a map's, if there are no reducers.
        let is_needed = self
            .tasks
            .iter()
            .any(|it| !it.id.is_map() && it.winner.is_none());
        let maps = self.tasks.iter().filter(|it| it.id.is_map() && is_needed);
        let finished: Vec<_> = maps.filter_map(|it| it.winner).filter(is_here).collect();

        for &index in &running {
            self.end(index, AttemptEnding::NodeExpired);
        }
        for &index in &finished {
            self.attempts[index].output_lost = Some(self.now());
            self.task_of(index).winner = None;
        }
        for earlier in running.into_iter().chain(finished) {
            self.replace(
                self.attempts[earlier].task,
                AttemptReason::Replaces { earlier },
            );
        }
        if self
            .masters
            .last()
            .is_some_and(|it| it.container.node == node)
        {
            self.replace_master();
        }
    }

    fn replace_master(&mut self) {
        let attempts = self.masters.len() as u32;
        if attempts < self.job.settings.master_attempts {
            self.master = MasterState::NeedsContainer;
        } else {
            self.give_up(ClusterFault::MasterLost { attempts }.into());
        }
    }

    /// Finds the cases in which Hadoop would wait forever.
    pub(super) fn check_not_stuck(&self) -> Result<(), ClusterFault> {
        let is_alive = |&node: &NodeId| self.cluster.is_alive(node, self.now());
        let live_nodes = (1..=self.cluster.nodes).filter(is_alive).count();
        if live_nodes == 0 {
            return Err(ClusterFault::NoNodes);
        }
        let (Some(master), MasterState::Running, 1) =
            (self.masters.last(), &self.master, live_nodes)
        else {
            return Ok(());
        };
        let room = self.cluster.node_memory_mb - master.container.memory_mb;
        for task in self.tasks.iter().filter(|task| task.winner.is_none()) {
            let asked = self.container_mb(task.id);
            if asked > room {
                let role = role_of(task.id);
                return Err(ClusterFault::NoRoom { role, asked });
            }
        }
        Ok(())
    }

    pub(super) fn node_records(&self) -> Vec<NodeRecord> {
        let has_come = |&time: &Millis| time <= self.now();
        let records = self.cluster.hosts().map(|host| {
            let death = self.cluster.death_of(host.node);
            NodeRecord {
                id: host.node,
                rack: host.rack,
                slowness: self.cluster.slowness_of(host.node),
                died: death.filter(has_come),
                expired: death.map(|death| death + EXPIRY).filter(has_come),
            }
        });
        records.collect()
    }
}

pub(super) fn role_of(task: TaskId) -> ContainerRole {
    match task {
        TaskId::Map(_) => ContainerRole::Map,
        TaskId::Reduce(_) => ContainerRole::Reduce,
    }
}
