//! Properties that nothing reads. Hadoop ignores them silently, so a misspelled setting seems to
//! have been tried and to have made no difference.

use hadoop_io::conf::properties::{
    BLOCK_SIZE, HDFS_BLOCK_SIZE, ON_CLUSTER, SORT_BYTES, SORT_MB, SPLIT_MAX, SUPPORTED,
};

use crate::trial::draft;
use crate::{Finding, Level, Review};

/// Properties that Hadoop has, but that are about something that neither picks nor the model cluster
/// have. The last two are here because they are spelled much like a property that we read.
const IDLE: &str = "\
    fs.defaultFS fs.default.name hadoop.tmp.dir io.file.buffer.size mapred.map.tasks \
    mapreduce.framework.name mapreduce.job.maps mapreduce.job.name mapreduce.job.queuename \
    mapreduce.job.jvm.numtasks mapreduce.task.timeout mapreduce.map.cpu.vcores \
    mapreduce.reduce.cpu.vcores mapred.reducer.class mapred.child.java.opts";

const MAX_EDITS: usize = 4;
const CHARS_PER_EDIT: usize = 5;

pub fn check(review: &mut Review) {
    let job = review.job;
    let conf = review.job.configuration();
    let renamed = |from, to| {
        let mut job = draft(job);
        job.rename(from, to);
        job
    };
    if conf.is_set(SORT_MB) && conf.get(SORT_BYTES).trim() != SORT_BYTES.default {
        let mut fix = draft(job);
        fix.unset(SORT_BYTES.name);
        review.note(None, Finding::SortMbOverridden).fix = Some(fix);
    }
    if job.cluster.is_some() && conf.is_set(BLOCK_SIZE) && conf.is_set(HDFS_BLOCK_SIZE) {
        review.note(None, overridden_block_size());
    }
    for unread in conf.unread() {
        let is_for_cluster = is_read_on_cluster(unread);
        if is_for_cluster && job.cluster.is_some() {
            continue;
        }
        let name = unread.to_owned();
        if is_idle(unread) {
            let instead = match unread {
                "dfs.blocksize" | "dfs.block.size" => Some(BLOCK_SIZE.name),
                "mapreduce.job.maps" | "mapred.map.tasks" => Some(SPLIT_MAX.name),
                _ => None,
            };
            // A number of maps is not a size, so only a block size carries over.
            let fix = instead
                .filter(|&to| to == BLOCK_SIZE.name)
                .map(|to| renamed(unread, to));
            review
                .note(
                    None,
                    Finding::IdleProperty {
                        name,
                        instead,
                        is_for_cluster,
                    },
                )
                .fix = fix;
        } else if let Some(meant) = nearest(unread) {
            review
                .add(
                    Level::Warning,
                    None,
                    Finding::MisspeltProperty { name, meant },
                )
                .fix = Some(renamed(unread, meant));
        } else {
            review.note(None, Finding::UnknownProperty { name });
        }
    }
}

/// For a job on the cluster that sets both block sizes.
pub fn overridden_block_size() -> Finding {
    Finding::IdleProperty {
        name: BLOCK_SIZE.name.into(),
        instead: Some(HDFS_BLOCK_SIZE.name),
        is_for_cluster: false,
    }
}

fn is_read_on_cluster(name: &str) -> bool {
    (ON_CLUSTER.iter()).any(|it| it.name == name || it.alias == Some(name))
}

/// Whether it is a real property, which the local runner does not read.
pub fn is_idle(name: &str) -> bool {
    is_read_on_cluster(name) || IDLE.split_ascii_whitespace().any(|idle| idle == name)
}

/// The current name of the property whose name or deprecated name is nearest, if one is near.
pub fn nearest(name: &str) -> Option<&'static str> {
    let name = name.to_ascii_lowercase();
    let mut most = MAX_EDITS.min(name.len() / CHARS_PER_EDIT) + 1;
    let mut nearest = None;
    for property in SUPPORTED.iter().chain(ON_CLUSTER) {
        for known in [property.name, property.alias.unwrap_or(property.name)] {
            let edits = strsim::levenshtein(&name, known);
            if edits < most {
                most = edits;
                nearest = Some(property.name);
            }
        }
    }
    nearest
}
