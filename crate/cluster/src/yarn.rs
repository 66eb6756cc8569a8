//! The ResourceManager, which turns requests into containers.
//!
//! It does so only when a node's heartbeat arrives, and only on that node. Requests are served by
//! priority: maps that replace another, then reducers, then maps.
//!
//! A map would like a node that has its data. So the job may turn down a node, in the hope that a
//! better one reports soon. That is _delay scheduling_:
//!
//! 1. A node with the data is always taken.
//! 2. A node in a rack with the data is taken after more refusals than there are nodes.
//! 3. Any node is taken after a number of refusals that grows with the number of waiting maps. For
//!    the last few maps, that can be sooner than in step 2.
//!
//! A heartbeat gives at most one container by step 3, or to a request that names no node.

use std::collections::BTreeSet;

use crate::history::{AttemptIndex, Container, Locality, NodeChoice};
use crate::{Cluster, Millis, NodeId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Priority {
    UrgentMap,
    Reduce,
    Map,
}

pub(crate) struct Request {
    pub attempt: AttemptIndex,
    pub priority: Priority,
    pub memory_mb: u32,
    pub hosts: Vec<NodeId>,
}

pub(crate) struct Grant {
    pub attempt: AttemptIndex,
    pub container: Container,
    pub choice: NodeChoice,
}

pub(crate) struct ResourceManager<'a> {
    cluster: &'a Cluster,
    /// For each node, from node 1. It is `None` once the node has expired.
    free_mb: Vec<Option<u32>>,
    /// By priority, and then from the oldest.
    requests: Vec<Request>,
    /// Hadoop's _scheduling opportunities_: the offers since a map last got a node near its data.
    offers: u32,
}

impl<'a> ResourceManager<'a> {
    pub fn new(cluster: &'a Cluster) -> Self {
        Self {
            cluster,
            free_mb: vec![Some(cluster.node_memory_mb); cluster.nodes as usize],
            requests: Vec::new(),
            offers: 0,
        }
    }

    pub fn request(&mut self, request: Request) {
        let place = (self.requests).partition_point(|other| other.priority <= request.priority);
        self.requests.insert(place, request);
    }

    pub fn withdraw(&mut self, attempt: AttemptIndex) {
        self.requests.retain(|request| request.attempt != attempt);
    }

    /// The free memory of all nodes that have not expired. Hadoop calls it the _headroom_.
    pub fn headroom_mb(&self) -> u32 {
        self.free_mb.iter().flatten().sum()
    }

    /// `None` if the node has no room.
    pub fn allocate(&mut self, node: NodeId, memory_mb: u32, now: Millis) -> Option<Container> {
        let free = self.free_mb[node as usize - 1].as_mut()?;
        *free = free.checked_sub(memory_mb)?;
        Some(Container {
            node,
            memory_mb,
            allocated: now,
        })
    }

    pub fn release(&mut self, container: Container) {
        if let Some(free) = &mut self.free_mb[container.node as usize - 1] {
            *free += container.memory_mb;
        }
    }

    pub fn expire(&mut self, node: NodeId) {
        self.free_mb[node as usize - 1] = None;
    }

    pub fn heartbeat(&mut self, node: NodeId, now: Millis) -> Vec<Grant> {
        let mut grants = Vec::new();
        while let Some((place, choice)) = self.choose(node, now) {
            let request = self.requests.remove(place);
            // A container of step 3 may still happen to be in the right rack.
            let is_near = self.accepts(choice.locality());
            if is_near {
                self.offers = 0;
            }
            grants.push(Grant {
                attempt: request.attempt,
                container: (self.allocate(node, request.memory_mb, now)).expect("it has room"),
                choice,
            });
            if !is_near {
                break;
            }
        }
        grants
    }

    /// The place of the request that gets a container on this node now.
    fn choose(&mut self, node: NodeId, now: Millis) -> Option<(usize, NodeChoice)> {
        let first = self.requests.first()?;
        if !self.has_room(node, first.memory_mb) {
            return None;
        }
        if first.priority != Priority::Map {
            return Some((0, NodeChoice::Anywhere));
        }
        self.offers += 1;
        let nearness = |request: &Request| {
            let distances = request
                .hosts
                .iter()
                .map(|&it| self.cluster.distance(it, node));
            distances.min().unwrap_or(Locality::Other)
        };
        let (nearness, place) = self.requests.iter().map(nearness).zip(0..).min()?;
        let is_taken = self.accepts(nearness) || self.takes_any_node();
        is_taken.then(|| (place, self.explain(&self.requests[place], nearness, now)))
    }

    /// Steps 1 and 2.
    fn accepts(&self, nearness: Locality) -> bool {
        match nearness {
            Locality::Node => true,
            Locality::Rack => self.offers > self.node_count(),
            Locality::Other => false,
        }
    }

    /// Step 3. The more places the maps have asked for, the more likely a good one is to come.
    fn takes_any_node(&self) -> bool {
        let hosts = self.requests.iter().flat_map(|request| &request.hosts);
        let nodes = BTreeSet::from_iter(hosts.copied());
        let racks = BTreeSet::from_iter(nodes.iter().map(|&node| self.cluster.rack_of(node)));
        let node_count = self.node_count() as f32;
        let hope = ((nodes.len() + racks.len()) as f32 / node_count).min(1.0);
        self.offers as f32 > node_count.min(self.requests.len() as f32 * hope)
    }

    fn explain(&self, request: &Request, nearness: Locality, now: Millis) -> NodeChoice {
        if request.hosts.is_empty() {
            return NodeChoice::Anywhere;
        }
        if nearness == Locality::Node {
            return NodeChoice::Local;
        }
        let hosts = request.hosts.iter().copied();
        let (mut live, dead): (Vec<_>, _) = hosts.partition(|&it| self.cluster.is_alive(it, now));
        live.retain(|&host| !self.has_room(host, request.memory_mb));
        NodeChoice::GaveUp {
            is_same_rack: nearness == Locality::Rack,
            passed: self.offers - 1,
            full: live,
            dead,
        }
    }

    fn has_room(&self, node: NodeId, memory_mb: u32) -> bool {
        self.free_mb[node as usize - 1].is_some_and(|free| free >= memory_mb)
    }

    fn node_count(&self) -> u32 {
        self.free_mb.iter().flatten().count() as u32
    }
}
