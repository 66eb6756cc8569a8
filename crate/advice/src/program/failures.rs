//! Exceptions whose wording does not tell a learner what to change.

use hadoop_io::InputLine;
use inspect::{Failure, Inspector, Problem};
use java_hadoop::JavaProblem;
use java_hadoop::{Ending, Parts};
use java_lint::{BadLine, LineSplit, Mistake, Pitfall};
use java_vm::Exception;

use super::ProgramReview;
use super::evidence::Evidence;
use super::lines::FailedLine;
use crate::numbers::decimal;
use crate::table::sample::{Sample, is_digit};

const BAD_FIELD: [&str; 6] = [
    "java.lang.NumberFormatException",
    "java.lang.ArrayIndexOutOfBoundsException",
    "java.lang.StringIndexOutOfBoundsException",
    "java.util.NoSuchElementException",
    "java.text.ParseException",
    "java.time.format.DateTimeParseException",
];

pub fn check_ending(review: &mut ProgramReview, ending: &Ending) {
    if let Ending::Uncaught { exception } = ending
        && exception
            .class
            .ends_with("mapred.FileAlreadyExistsException")
    {
        review.suspect_cause(Mistake::OutputExists, &Parts::default());
    }
}

pub fn check(
    review: &mut ProgramReview,
    failure: &Failure,
    parts: &Parts,
    evidence: Option<&Evidence>,
) {
    let Problem::Java(JavaProblem::Thrown { exception, .. }) = &failure.problem else {
        return;
    };
    if BAD_FIELD.contains(&&*exception.class)
        && review
            .blame(|known| matches!(known, Mistake::StaleBytes | Mistake::RegexSeparator { .. }))
    {
        return;
    }
    let causes = || std::iter::successors(Some(exception), |exception| exception.cause.as_deref());
    let reducers = evidence.map_or(0, |job| job.reducers);
    if let Some(mistake) = causes().find_map(|cause| read(cause, failure, reducers)) {
        // A default `map` writes the offsets, which are then of the wrong type.
        if !(matches!(mistake, Mistake::MapOutputType { .. }) && review.blame(leaves_default_map)) {
            review.suspect_cause(mistake, parts);
        }
    } else if let Some(cause) = causes().find(|cause| BAD_FIELD.contains(&&*cause.class))
        && let Some(frame) = cause.frames.first()
        && let Some(looks_like) = bad_line(cause, failure.line.as_ref(), evidence)
    {
        // A number in quotes is the half of a cell, if the cell has the separator in it.
        let is_vague = matches!(looks_like, BadLine::Other | BadLine::Quoted);
        let line = evidence
            .and_then(|job| job.failed_line.as_ref())
            .filter(|_| is_vague);
        let explained = line.and_then(|line| bad_split(review, cause, parts, line));
        let plain = || Pitfall::at(Mistake::BadRecord { looks_like }, frame.at.clone());
        review.add_cause(Some(explained.unwrap_or_else(plain)));
    } else {
        review.blame(|known| causes().any(|cause| leads_to(known, cause)));
    }
}

fn leaves_default_map(mistake: &Mistake) -> bool {
    match mistake {
        Mistake::MissedOverride { expected, .. } => expected.starts_with("map("),
        Mistake::UnsetClass { setter, .. } => *setter == "setMapperClass",
        _ => false,
    }
}

/// Whether a mistake that the source shows is known to end in such an exception.
fn leads_to(mistake: &Mistake, exception: &Exception) -> bool {
    let classes: &[&str] = match mistake {
        Mistake::ComparatorWithoutKeys => &["java.lang.NullPointerException"],
        Mistake::LostSetting { .. } => &[
            "java.lang.NullPointerException",
            "java.lang.NumberFormatException",
        ],
        Mistake::UnmirroredFields { .. } => {
            &["java.io.EOFException", "java.io.UTFDataFormatException"]
        }
        Mistake::WrongImport { .. } => &["java.lang.ClassCastException"],
        _ => &[],
    };
    classes.contains(&&*exception.class)
}

fn bad_split(
    review: &ProgramReview,
    cause: &Exception,
    parts: &Parts,
    line: &FailedLine,
) -> Option<Pitfall> {
    let at = &cause.frames.first()?.at;
    let split = LineSplit::around(review.original.program, parts, at)?;
    if cause.class.ends_with(".NumberFormatException") {
        return split.bad_number(at, &line.text, bad_cell(cause)?);
    }
    let (_, numbers) = cause
        .text
        .split_once("ArrayIndexOutOfBoundsException: Index ")?;
    let (index, length) = numbers.split_once(" out of bounds for length ")?;
    let bounds = (index.parse().ok()?, length.parse().ok()?);
    split.missing_piece(at, &line.text, bounds, &line.others)
}

/// The text that was not a number.
fn bad_cell(cause: &Exception) -> Option<&str> {
    match cause.text.split_once("For input string: \"") {
        Some((_, rest)) => rest.strip_suffix('"'),
        None => cause.text.ends_with(": empty String").then_some(""),
    }
}

/// There is no `line` where the program reads a file by itself, and so keeps the marks that Hadoop
/// would drop.
fn bad_line(
    cause: &Exception,
    line: Option<&InputLine>,
    evidence: Option<&Evidence>,
) -> Option<BadLine> {
    let cell = bad_cell(cause).unwrap_or_default();
    let failed_line = evidence.and_then(|job| job.failed_line.as_ref());
    let is_number = |text: &str| decimal(text).is_some();
    Some(match line {
        _ if cell.contains('\u{feff}') => BadLine::ByteOrderMark,
        _ if cell.ends_with('\r') => BadLine::CarriageReturn,
        None => return None,
        Some(_) if failed_line.is_some_and(|line| line.is_cut) => BadLine::CutByCarriageReturn,
        Some(line) if line.text.trim().is_empty() => BadLine::Blank,
        Some(line) if is_header(cause, line, evidence) => BadLine::Header,
        _ if cell != cell.trim() && is_number(cell.trim()) => BadLine::Padded,
        _ if cell.starts_with('"') && is_number(cell.trim_matches('"')) => BadLine::Quoted,
        _ if cell.contains(',') && is_number(&cell.replace(',', ".")) => BadLine::DecimalComma,
        _ => BadLine::Other,
    })
}

pub fn failed_on_header(job: &Inspector) -> bool {
    let line = job.failure().and_then(|failure| failure.line);
    line.is_some_and(|line| {
        let sample = Sample::of_lines(&*job.fs, &line.file.as_str().into());
        sample.lines[..sample.header_lines()]
            .iter()
            .any(|name| line.text.ends_with(&name.text))
    })
}

fn is_header(cause: &Exception, line: &InputLine, evidence: Option<&Evidence>) -> bool {
    // With the wrong separator the first line fails too, because it lacks a column.
    let is_first =
        line.number == 1 && !line.text.contains(is_digit) && !cause.class.contains("Index");
    is_first || evidence.is_some_and(|job| job.failed_on_header)
}

fn read(exception: &Exception, failure: &Failure, reducers: u32) -> Option<Mistake> {
    let (_, message) = exception.text.split_once(": ")?;
    if let Some(rest) = message.strip_prefix("Type mismatch in ") {
        let (expected, received) = rest.split_once("expected ")?.1.split_once(", received ")?;
        let setter = if rest.starts_with("key") {
            "setMapOutputKeyClass"
        } else {
            "setMapOutputValueClass"
        };
        return Some(Mistake::MapOutputType {
            expected: expected.into(),
            received: received.into(),
            setter,
        });
    }
    if message.starts_with("wrong key class") || message.starts_with("wrong value class") {
        return matches!(failure.task, Some(shuffle::task::TaskId::Map(_)))
            .then_some(Mistake::CombinerTypes);
    }
    if message.starts_with("Illegal partition for ") {
        return Some(Mistake::IllegalPartition {
            partition: message
                .rsplit_once('(')?
                .1
                .strip_suffix(')')?
                .parse()
                .ok()?,
            reducers,
        });
    }
    match &*exception.class {
        "java.lang.NoSuchMethodException" => Some(Mistake::NoConstructor {
            class: message.strip_suffix(".<init>()")?.into(),
            is_inner: false,
        }),
        // It was thrown on the way into `map`, since no line of `map` has run.
        "java.lang.ClassCastException" if failure.line.is_some() && exception.frames.is_empty() => {
            let (given, rest) = message
                .strip_prefix("class ")?
                .split_once(" cannot be cast to class ")?;
            given
                .ends_with(".LongWritable")
                .then(|| Mistake::InputKeyType {
                    given: given.into(),
                    declared: rest.split(' ').next().unwrap_or(rest).into(),
                })
        }
        _ => None,
    }
}
