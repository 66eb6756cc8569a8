//! Lines that are not the records that their author meant. Every line of standard output is a
//! record, and its key ends at the first tab.

use std::collections::HashMap;

use memchr::memmem;
use shuffle::task::Counter;
use streaming::{Role, Script, ScriptLine, StreamingJob};

use super::text::{number, quoted};
use super::{Emitted, StreamingFinding};
use crate::{Level, Review};

/// A constant text shorter than this starts too many lines by chance.
const MIN_CONSTANT_CHARS: usize = 3;

/// A mapper that prints in several places, and whose lines do not all have a separator, is likely
/// to print something for its author. So is any line that calls itself `debug`.
pub fn check_prints(review: &mut Review, job: &StreamingJob, emitted: &[Emitted]) {
    let script_of = |role| job.parts.program(role)?.script.as_ref();
    let finding = |role, script, line: &[u8]| StreamingFinding::PrintBecomesRecord {
        role,
        text: quoted(line),
        at: printer_of(script, line),
    };
    // mrjob prints the pairs by itself.
    let has_other_prints =
        |it: &&Script| prints(it).count() > usize::from(!it.text.contains("mrjob"));
    if let Some(script) = script_of(Role::Mapper).filter(has_other_prints) {
        let separator = job.parts.map_protocol.output_separator.as_bytes();
        let is_pair = |it: &Emitted| memmem::find(&it.line, separator).is_some();
        let has_pairs = review.shown.run.settings.reducers > 0 && emitted.iter().any(is_pair);
        let is_stray = |it: &&Emitted| is_debugging(script, &it.line) || has_pairs && !is_pair(it);
        if let Some(stray) = emitted.iter().find(is_stray) {
            let finding = finding(Role::Mapper, script, &stray.line);
            return review.report(Level::Warning, finding, Some(stray));
        }
    }
    for run in job
        .transcripts()
        .iter()
        .filter(|it| it.role != Role::Mapper)
    {
        let lines = streaming::lines(run.output.head());
        if let Some(script) = script_of(run.role)
            && let Some(line) = lines.iter().find(|line| is_debugging(script, line))
        {
            return review.report(Level::Warning, finding(run.role, script, line), None);
        }
    }
}

fn is_debugging(script: &Script, line: &[u8]) -> bool {
    let start = line.iter().skip_while(|byte| byte.is_ascii_punctuation());
    let start: Vec<_> = start.take(6).map(u8::to_ascii_lowercase).collect();
    (start.starts_with(b"debug") || start == "调试".as_bytes())
        && printer_of(script, line).is_some()
}

/// The statements that write to standard output, with their line numbers.
fn prints(script: &Script) -> impl Iterator<Item = (u32, &str)> {
    let writes = |code: &str| {
        ["print(", "stdout.write(", "echo "]
            .iter()
            .any(|it| code.contains(it))
    };
    (1..).zip(script.text.lines()).filter(move |(_, code)| {
        writes(code)
            && !code.trim().starts_with('#')
            && !code.contains("stderr")
            && !code.contains(">&2")
    })
}

/// The statement whose first constant text starts this line.
fn printer_of(script: &Script, line: &[u8]) -> Option<ScriptLine> {
    let (number, _) = prints(script).find(|(_, code)| {
        let constant = code.split(['"', '\'']).nth(1).unwrap_or_default();
        let constant = constant
            .split(['{', '%', '\\', '$'])
            .next()
            .unwrap_or_default();
        constant.len() >= MIN_CONSTANT_CHARS && line.starts_with(constant.as_bytes())
    })?;
    Some(ScriptLine {
        file: script.path.clone(),
        line: number,
    })
}

/// A line without the separator is all key. That is meant in a job that sorts or counts whole
/// lines, so we speak only if each line is a key and a number, or has a tab where the job has
/// chosen another separator. Returns whether that has split a key's records.
pub fn check_separator(review: &mut Review, job: &StreamingJob, emitted: &[Emitted]) -> bool {
    let separator = &job.parts.map_protocol.output_separator;
    let has = |it: &Emitted, text: &str| memmem::find(&it.line, text.as_bytes()).is_some();
    // A join or a filter may pass on lines that it has not made.
    let has_script = (job.parts.program(Role::Mapper)).is_some_and(|it| it.script.is_some());
    if emitted.iter().any(|it| has(it, separator)) || job.parts.program(Role::Reducer).is_none() {
        return false;
    }
    let is_pair = |it: &Emitted, found: &str| {
        let mut parts = it.line.rsplitn(2, |&byte| byte == found.as_bytes()[0]);
        let value = parts.next().filter(|_| parts.next().is_some());
        value.is_some_and(|value| {
            found == "\t" || has_script && number(value.trim_ascii()).is_some()
        })
    };
    let found = ["\t", ",", " "].into_iter();
    let mut found = found.filter(|found| emitted.iter().all(|it| is_pair(it, found)));
    let (Some(found), Some(first)) = (found.next(), emitted.first()) else {
        return false;
    };

    // Sorted whole lines still have equal keys next to each other, but only in one reducer.
    let mut values = HashMap::new();
    let has_key_with_two_values = emitted.iter().any(|it| {
        let key = it.line.split(|&byte| byte == found.as_bytes()[0]).next();
        *values.entry(key).or_insert(&it.line) != &it.line
    });
    let run = &review.shown.run;
    let is_harmful =
        has_key_with_two_values && run.settings.reducers > 1 && job.parts.partitioner.is_none();
    let has_own_failure = review.own_failure().is_some();
    let is_cause = is_harmful
        || has_own_failure
        || (run.succeeded() && run.counters.get(Counter::ReduceOutputRecords) == 0);
    let finding = StreamingFinding::SeparatorMissing {
        line: quoted(&first.line),
        separator: separator.clone(),
        found: found.into(),
    };
    let level = if is_cause {
        Level::Warning
    } else {
        Level::Note
    };
    review.report(level, finding, Some(first));
    is_cause
}
