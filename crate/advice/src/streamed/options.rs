//! Options that do nothing, and those that are missing. Hadoop is silent about both.

use hadoop_io::conf::properties as p;
use streaming::{StreamingJob, names};

use super::StreamingFinding;
use crate::finding::clip;
use crate::{Finding, Level, Review, properties};

/// With more edits than this, a name is another property, perhaps the script's own.
const MAX_EDITS: usize = 2;

pub fn check(review: &mut Review, job: &StreamingJob) {
    let (properties, parts) = (&job.options.properties, &job.parts);
    for name in properties.names() {
        if let Some(meant) = misspelling_of(name) {
            let name = name.into();
            review.add(
                Level::Warning,
                None,
                Finding::MisspeltProperty { name, meant },
            );
        }
    }
    let has_both_sizes = properties.is_set(p::BLOCK_SIZE) && properties.is_set(p::HDFS_BLOCK_SIZE);
    if job.cluster.is_some() && has_both_sizes {
        review.note(None, properties::overridden_block_size());
    }

    let reducers = review.shown.run.settings.reducers;
    for (is_partitioner, is_unused) in [
        (
            false,
            properties.is_set(p::KEY_COMPARATOR_OPTIONS) && parts.comparator.is_none(),
        ),
        (
            true,
            properties.is_set(p::KEY_PARTITIONER_OPTIONS) && parts.partitioner.is_none(),
        ),
    ] {
        if is_unused && reducers > u32::from(is_partitioner) {
            let finding = StreamingFinding::KeyOptionsUnused { is_partitioner };
            review.report(Level::Warning, finding, None);
        }
    }
    if job.cluster.is_none() && properties.is_set(p::MAPS) && properties.get(p::MAPS) != "1" {
        review.report(Level::Note, StreamingFinding::MapsIgnored, None);
    }

    let mut programs = parts.programs.iter().filter(|_| job.is_sandboxed());
    if let Some(program) = programs.find(|it| it.name().starts_with("python2"))
        && review.shown.run.succeeded()
    {
        let command = clip(&program.text);
        review.report(
            Level::Warning,
            StreamingFinding::Python2RunsAs3 { command },
            None,
        );
    }

    // Our tasks work in the user's own folder, even on the model cluster. A real cluster's do not.
    let mut scripts = parts.programs.iter().filter_map(|it| it.script.as_ref());
    if let Some(script) = scripts.find(|it| !it.is_shipped && !it.word.starts_with('/')) {
        let path = script.path.clone();
        review.report(
            Level::Note,
            StreamingFinding::ScriptNotShipped { path },
            None,
        );
    }
    if let Some(line) = job
        .transcripts()
        .iter()
        .find_map(|it| it.bad_report.as_deref())
    {
        let line = clip(line);
        review.report(
            Level::Warning,
            StreamingFinding::BadReporterLine { line },
            None,
        );
    }
}

fn misspelling_of(name: &str) -> Option<&'static str> {
    let known = || {
        [
            names::ALL,
            p::SUPPORTED,
            p::ONLY_AT_DEFAULT,
            p::ON_CLUSTER,
            p::OTHERS,
        ]
        .into_iter()
        .flatten()
    };
    if properties::is_idle(name) || known().any(|it| it.name == name) {
        return None;
    }
    let edits = |known: &str| strsim::levenshtein(name, known);
    let by_edits = known().map(|it| {
        (
            edits(it.name).min(edits(it.alias.unwrap_or(it.name))),
            it.name,
        )
    });
    by_edits
        .min()
        .filter(|&(edits, _)| edits <= MAX_EDITS)
        .map(|(_, name)| name)
}
