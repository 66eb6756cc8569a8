//! Properties that a job has, and that nothing in it reads.

use hadoop_io::conf::properties::{
    self, KEY_VALUE_SEPARATOR, LINES_PER_MAP, MAPS, OTHERS, Property, SPLIT_MAX,
};
use inspect::program::JobReport;
use java_lint::{Ignorer, Mistake};

use super::ProgramReview;
use crate::properties::{is_idle, nearest};

const OLD_FORMATS: &str = "org.apache.hadoop.mapred.";
const NEW_FORMATS: &str = "org.apache.hadoop.mapreduce.lib.input.";

const IGNORED: [(Property, Ignorer); 4] = [
    (SPLIT_MAX, Ignorer::OldApi),
    (MAPS, Ignorer::NewApi),
    (LINES_PER_MAP, Ignorer::NotNLine),
    (KEY_VALUE_SEPARATOR, Ignorer::NotKeyValue),
];

pub fn check(review: &mut ProgramReview, jobs: &[JobReport]) {
    for (Property { name, .. }, ignorer) in IGNORED {
        // The jobs of a chain often share a configuration, of which each reads a part.
        let having: Vec<_> = jobs.iter().filter(|job| has(job, name)).collect();
        if let Some(first) = having.first()
            && having
                .iter()
                .all(|job| ignores(&job.chosen.input_format, ignorer))
        {
            let name = name.into();
            review.suspect(Mistake::IgnoredSetting { name, ignorer }, &first.chosen);
        }
    }
    let mut seen = Vec::new();
    for job in jobs {
        for (name, _) in &job.properties {
            if seen.contains(&name) || is_known(name) {
                continue;
            }
            seen.push(name);
            if let Some(meant) = nearest(name)
                .or(is_nearly_maps(name).then_some(MAPS.name))
                .filter(|meant| !has(job, meant))
            {
                let name = name.clone();
                review.suspect(Mistake::MisspeltSetting { name, meant }, &job.chosen);
            }
        }
    }
}

/// The names that a job's properties go by.
pub fn names(job: &JobReport) -> Vec<&str> {
    (job.properties.iter())
        .flat_map(|(name, _)| [Some(name.as_str()), properties::alias_of(name)])
        .flatten()
        .collect()
}

fn has(job: &JobReport, name: &str) -> bool {
    job.properties.iter().any(|(other, _)| other == name)
}

/// Hadoop has other names as near as two edits, such as `mapreduce.job.tags`.
fn is_nearly_maps(name: &str) -> bool {
    let mut known = [MAPS.name].into_iter().chain(MAPS.alias);
    known.any(|known| strsim::levenshtein(name, known) == 1)
}

fn is_known(name: &str) -> bool {
    properties::find(name).is_some() || is_idle(name) || OTHERS.iter().any(|it| it.name == name)
}

/// We cannot tell what the user's own input format reads, or the formats behind `MultipleInputs`.
fn ignores(format: &str, ignorer: Ignorer) -> bool {
    let old = format.strip_prefix(OLD_FORMATS);
    let new = format.strip_prefix(NEW_FORMATS);
    let is_plain = |name| matches!(name, "TextInputFormat" | "SequenceFileInputFormat");
    let cuts_by_size = |name| is_plain(name) || name == "KeyValueTextInputFormat";
    match ignorer {
        Ignorer::OldApi => old.is_some_and(cuts_by_size),
        Ignorer::NewApi => new.is_some_and(cuts_by_size),
        Ignorer::NotNLine => old.or(new).is_some_and(cuts_by_size),
        Ignorer::NotKeyValue => old.or(new).is_some_and(is_plain),
    }
}
