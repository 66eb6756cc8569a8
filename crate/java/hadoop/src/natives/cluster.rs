//! The model cluster, as a driver sees it.

use ::cluster::{ClusterJob, History};
use hadoop_io::fs::FileStatus;
use hadoop_io::{Cause, Error, Fault};
use java_vm::{Abrupt, Outcome, Ref, Value, natives};

use super::{Native, jobs};
use crate::thrown::io_exception;
use crate::{HadoopEnv, Halt, properties};

pub const CLUSTER: &[Native] = natives!(
    "shufflescope.ModelCluster",
    ("static boolean isUsed()", |env| {
        Ok(env.session.launch.cluster.is_some())
    }),
    // From now on, HDFS has this job's block size and replication. Returns the first part of its id.
    (
        "static String accept(String[] properties, int number) throws java.io.IOException",
        |env, set: &Ref, number: i32| {
            let conf = properties::for_engine(&jobs::pairs(set));
            let accepted = env.session.accept_on_cluster(&conf, number as u32);
            accepted.map_err(|error| refusal(env, &error))?;
            Ok(::cluster::TIMESTAMP.to_string())
        }
    ),
    ("static long blockSize()", |env| {
        Ok(job(env)?.map_or(0, |job| job.settings.block_size as i64))
    }),
    ("static int replication()", |env| {
        Ok(job(env)?.map_or(1, |job| job.settings.replication as i32))
    }),
    ("static boolean isKilled()", |env| {
        Ok(ask(env, |it| {
            it.verdict.as_ref().is_some_and(|it| it.is_killed)
        }))
    }),
    ("static String failureInfo()", |env| {
        Ok(ask(env, |it| {
            it.verdict.clone().unwrap_or_default().failure_info
        }))
    }),
    (
        "static long jobCounter(String displayName)",
        |env, name: String| {
            let value = |history: &History| {
                history
                    .counters
                    .iter()
                    .find(|it| it.0 == name)
                    .map_or(0, |it| it.1)
            };
            Ok(ask(env, value) as i64)
        }
    ),
    // The nodes of the block that has the byte at `offset`.
    (
        "static long[] replicas(String name, long length, long offset)",
        |env, path: String, length: i64, offset: i64| {
            let file = FileStatus {
                path,
                length: length as u64,
                is_folder: false,
            };
            let job = job(env)?.filter(|_| (0..length).contains(&offset));
            let block = job.map(|job| {
                job.hdfs
                    .block(&file, offset as u64 / job.settings.block_size)
            });
            let replicas = block.into_iter().flat_map(|block| block.replicas);
            Ok(env.vm.array(
                "long",
                replicas
                    .map(|host| Value::Long(host.node.into()))
                    .collect::<Vec<_>>(),
            ))
        }
    ),
);

/// `None` on the local runner.
pub(super) fn job(env: &HadoopEnv) -> Outcome<Option<ClusterJob>> {
    env.session
        .cluster_job()
        .map_err(|error| refusal(env, &error))
}

fn refusal(env: &HadoopEnv, error: &Error) -> Abrupt {
    match error.cause() {
        Cause::Engine(fault @ (Fault::BadSetting { .. } | Fault::UnsupportedSetting { .. })) => {
            Halt::Setting(fault.clone()).raise(env.vm)
        }
        _ => io_exception(env.vm, error),
    }
}

/// Asks about the open job. One that never started gives the default.
fn ask<T: Default>(env: &HadoopEnv, question: impl FnOnce(&History) -> T) -> T {
    let job = env.session.submission().expect("LocalJob has opened a job");
    let answer = job.update(|job| job.started.as_ref()?.history.as_ref().map(question));
    answer.unwrap_or_default()
}
