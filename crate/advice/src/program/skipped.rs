//! Input that is there, and that Hadoop does not read: names that start with `_` or a dot, and
//! folders within the input's folder.

use hadoop_io::conf::properties::INPUT_FOLDERS;
use hadoop_io::fs::{FileStatus, FileSystem, path};
use inspect::program::ProgramReport;
use java_hadoop::Ending;
use java_lint::{Mistake, Reader, locate_input};
use java_vm::Exception;
use runner::SUCCESS_MARK;

use super::ProgramReview;
use super::evidence::Evidence;

/// What Hadoop, editors and other tools leave in a folder, by the start and by the end of its name.
const LITTER_STARTS: [&str; 8] = [
    SUCCESS_MARK,
    "_partition",
    "._",
    ".DS_Store",
    ".git",
    ".keep",
    ".~",
    ".#",
];
const LITTER_ENDS: [&str; 3] = [".crc", ".swp", ".swo"];

pub fn check(review: &mut ProgramReview, report: &ProgramReport, evidence: &[Option<Evidence>]) {
    let files = review.original.files.clone();
    let world = review.original.program.world;
    if let Ending::Uncaught { exception } = &report.ending
        && let Some((mistake, path)) = refusal(report, exception)
    {
        let reader = Reader::Refused(exception.frames.first().map(|frame| &frame.at));
        review.add_cause(locate_input(world, mistake, path, &reader));
    }
    let mut seen = Vec::new();
    for (job, evidence) in report.jobs.iter().zip(evidence) {
        let inputs = job
            .properties
            .iter()
            .find(|(name, _)| name == INPUT_FOLDERS.name);
        let (Some((_, inputs)), Some(evidence)) = (inputs, evidence) else {
            continue;
        };
        // A format of the user's may list files by other rules.
        if seen.contains(&inputs) || !job.chosen.input_format.starts_with("org.apache.hadoop.") {
            continue;
        }
        seen.push(inputs);
        if let Some(path) = inputs
            .split(',')
            .find_map(|it| hidden_in(&*files, report, it))
        {
            let is_all = evidence.maps == 0;
            let mistake = Mistake::HiddenInput {
                path: path.clone(),
                is_all,
            };
            review.add(locate_input(
                world,
                mistake,
                &path,
                &Reader::Ran(&job.chosen),
            ));
        }
    }
}

/// Hadoop's messages name the file, and not the rule. The mistake comes with the file's whole path.
fn refusal<'a>(report: &'a ProgramReport, exception: &'a Exception) -> Option<(Mistake, &'a str)> {
    if let Some((_, whole)) = exception.text.split_once("IOException: Not a file: ") {
        let path = path::name(whole).into();
        return Some((Mistake::Subfolder { path }, whole));
    }
    let is_refused = |found: &&String| {
        exception
            .text
            .lines()
            .any(|line| match line.split_once(" matches 0 files") {
                Some((pattern, _)) => is_same_place(folder_of(pattern), folder_of(found)),
                None => is_same_place(line, found),
            })
    };
    let mut hidden = report.found.iter().filter(|found| is_hidden(found));
    let path = hidden
        .find(is_refused)
        .filter(|_| exception.class.ends_with(".InvalidInputException"))?;
    let mistake = Mistake::HiddenInput {
        path: path.clone(),
        is_all: true,
    };
    Some((mistake, path))
}

/// A hidden file with something in it, which an input path would otherwise lead to. The file is not
/// skipped if the program opens it by itself.
fn hidden_in(files: &dyn FileSystem, report: &ProgramReport, input: &str) -> Option<String> {
    let is_data =
        |entry: &FileStatus| is_hidden(&entry.path) && !entry.is_folder && entry.length > 0;
    let mut found = report.found.iter();
    if path::name(input).contains('*') {
        let matched = found.filter(|it| is_same_place(folder_of(input), folder_of(it)));
        let mut hidden = matched.filter(|it| is_hidden(it) && matches_end(input, it));
        return hidden
            .find(|it| {
                files
                    .status(it)
                    .ok()
                    .flatten()
                    .is_some_and(|it| is_data(&it))
            })
            .cloned();
    }
    let folder = found.find(|found| is_same_place(input, found))?;
    files.status(folder).ok()?.filter(|it| it.is_folder)?;
    let mut entries = files.list(folder).ok()?.into_iter();
    let entry = entries.find(|entry| is_data(entry) && !report.found.contains(&entry.path))?;
    Some(entry.path)
}

/// Whether a name fits a glob that starts with its only wildcard, such as `*.txt`.
fn matches_end(glob: &str, found: &str) -> bool {
    (path::name(glob).strip_prefix('*')).is_some_and(|end| found.ends_with(end))
}

/// `qualified` is a path as Hadoop writes it, and `found` is one in the workspace.
fn is_same_place(qualified: &str, found: &str) -> bool {
    (qualified.strip_suffix(found)).is_some_and(|above| above.ends_with('/'))
}

fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

fn is_hidden(path: &str) -> bool {
    let name = path::name(path);
    name.starts_with(['_', '.'])
        && !LITTER_STARTS.iter().any(|start| name.starts_with(start))
        && !LITTER_ENDS.iter().any(|end| name.ends_with(end))
}
