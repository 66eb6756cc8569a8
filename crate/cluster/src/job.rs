//! What a job's properties mean on a cluster.

use std::rc::Rc;

use hadoop_io::conf::{Configuration, Property, parse_size, properties as p};
use hadoop_io::{ClusterFault, ContainerRole, Result};
use serde::Serialize;
use shuffle::settings::Settings;
use shuffle::task::TaskId;

use crate::{Cluster, Costs, Hdfs};

/// `yarn.scheduler.minimum-allocation-mb`. Every container is a multiple of it.
const CONTAINER_STEP_MB: u32 = 1024;
/// `mapreduce.job.heap.memory-mb.ratio`: the share of a container that its JVM's heap gets.
const HEAP_SHARE: f64 = 0.8;
/// `dfs.replication.max`
const MAX_REPLICATION: i64 = 512;
const INT_MAX: Option<i64> = Some(i32::MAX as i64);

/// A cluster, and the settings of one job that is submitted to it.
#[derive(Debug, Clone)]
pub struct ClusterJob {
    pub cluster: Cluster,
    pub settings: JobSettings,
    pub hdfs: Rc<Hdfs>,
    /// Its place among the cluster's jobs, from 1.
    pub number: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct JobSettings {
    /// The input counts as put into HDFS with these two, just before the job.
    pub block_size: u64,
    pub replication: u32,
    /// How many splits the old API aims at.
    pub wanted_maps: u32,
    pub master_memory_mb: u32,
    pub master_attempts: u32,
    pub maps: TaskSettings,
    pub reduces: TaskSettings,
    /// The share of the maps that must have finished before any reducer starts.
    pub slow_start: f32,
    pub copiers: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TaskSettings {
    /// As the job asks for it, before YARN rounds it up.
    pub memory_mb: u32,
    pub heap_mb: u32,
    pub max_attempts: u32,
    pub is_speculative: bool,
}

impl ClusterJob {
    /// Makes the checks that come before the job is accepted.
    pub fn new(cluster: &Cluster, conf: &Configuration) -> Result<Self> {
        cluster.check()?;
        let settings = JobSettings::read(conf)?;
        let (asked, most) = (settings.master_memory_mb, cluster.node_memory_mb);
        if asked > most {
            let role = ContainerRole::Master;
            return Err(ClusterFault::ContainerTooLarge { role, asked, most }.into());
        }
        Ok(Self {
            hdfs: Rc::new(Hdfs::new(
                cluster,
                settings.block_size,
                settings.replication,
            )),
            cluster: cluster.clone(),
            settings,
            number: 1,
        })
    }

    /// Changes the local runner's settings into those of the cluster.
    pub fn adjust(&self, settings: &mut Settings) {
        settings.splits.set_block_size(self.settings.block_size);
        settings.splits.wanted_maps = self.settings.wanted_maps.into();
        settings.splits.name_node = self.hdfs.clone();
        settings.ring.spill_pace = Some(self.costs().spill_pace());
        settings.map_threads = Some(1);
    }

    /// What follows `job_` in its id.
    pub fn id(&self) -> String {
        format!("{}_{:04}", crate::TIMESTAMP, self.number)
    }

    pub fn costs(&self) -> Costs {
        Costs::new(self.cluster.scale, self.settings.block_size)
    }

    /// The size of the container that YARN gives to a request.
    pub(crate) fn container_mb(&self, asked: u32) -> u32 {
        (asked.next_multiple_of(CONTAINER_STEP_MB)).min(self.cluster.node_memory_mb)
    }
}

impl JobSettings {
    fn read(conf: &Configuration) -> Result<Self> {
        for property in [p::UBER, p::MAP_FAILURES, p::REDUCE_FAILURES] {
            conf.require_default(property)?;
        }
        // A job that was made for the local runner keeps its blocks when it moves to the cluster.
        let block_size = match conf.is_set(p::BLOCK_SIZE) && !conf.is_set(p::HDFS_BLOCK_SIZE) {
            true => p::BLOCK_SIZE,
            false => p::HDFS_BLOCK_SIZE,
        };
        let count = |property| conf.whole_number(property, 1, INT_MAX).map(|it| it as u32);
        Ok(Self {
            block_size: conf.size(block_size)?,
            replication: conf.whole_number(p::REPLICATION, 1, Some(MAX_REPLICATION))? as u32,
            wanted_maps: conf.whole_number(p::MAPS, 0, INT_MAX)? as u32,
            master_memory_mb: count(p::MASTER_MEMORY)?,
            // The ResourceManager's own limit wins over a larger one.
            master_attempts: count(p::MASTER_ATTEMPTS)?.min(2),
            maps: TaskSettings {
                max_attempts: count(p::MAP_ATTEMPTS)?,
                is_speculative: conf.flag(p::MAP_SPECULATION),
                ..TaskSettings::of_memory(conf, p::MAP_MEMORY, p::MAP_JVM_OPTIONS)?
            },
            reduces: TaskSettings {
                max_attempts: count(p::REDUCE_ATTEMPTS)?,
                is_speculative: conf.flag(p::REDUCE_SPECULATION),
                ..TaskSettings::of_memory(conf, p::REDUCE_CONTAINER_MEMORY, p::REDUCE_JVM_OPTIONS)?
            },
            slow_start: conf.fraction(p::SLOW_START, true)?,
            copiers: count(p::COPIERS)?,
        })
    }

    pub fn of(&self, task: TaskId) -> TaskSettings {
        if task.is_map() {
            self.maps
        } else {
            self.reduces
        }
    }
}

impl TaskSettings {
    /// Each of the container and the heap follows from the other, unless both are set.
    fn of_memory(conf: &Configuration, memory: Property, jvm_options: Property) -> Result<Self> {
        let mut options = conf.get(jvm_options).split_whitespace().rev();
        let heap = options.find_map(|option| parse_size(option.strip_prefix("-Xmx")?));
        let heap_mb = heap.map(|bytes| (bytes >> 20).min(1 << 30) as u32);
        let memory_mb = match (conf.whole_number(memory, -1, INT_MAX)?, heap_mb) {
            (asked @ 1.., _) => asked as u32,
            (_, Some(heap_mb @ 1..)) => (f64::from(heap_mb) / HEAP_SHARE).ceil() as u32,
            _ => CONTAINER_STEP_MB,
        };
        Ok(Self {
            memory_mb,
            heap_mb: heap_mb.unwrap_or((f64::from(memory_mb) * HEAP_SHARE).ceil() as u32),
            max_attempts: 1,
            is_speculative: false,
        })
    }
}
