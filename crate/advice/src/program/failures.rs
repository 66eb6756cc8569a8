//! Exceptions whose wording does not tell a learner what to change.

use inspect::program::JavaProblem;
use inspect::{Failure, Inspector, Problem};
use java::hadoop::Parts;
use java::{BadLine, Ending, Exception, Mistake, Pitfall};

use super::ProgramReview;

const BAD_FIELD: [&str; 5] = [
    "java.lang.NumberFormatException",
    "java.lang.ArrayIndexOutOfBoundsException",
    "java.lang.StringIndexOutOfBoundsException",
    "java.util.NoSuchElementException",
    "java.text.ParseException",
];

pub fn check_ending(review: &mut ProgramReview, ending: &Ending) {
    if matches!(ending, Ending::Uncaught { exception } if exception.class.ends_with("mapred.FileAlreadyExistsException"))
    {
        review.suspect(Mistake::OutputExists, &Parts::default());
    }
}

pub fn check(review: &mut ProgramReview, failure: &Failure, parts: &Parts, inspector: Option<&Inspector>) {
    let Problem::Java(JavaProblem::Thrown { exception, .. }) = &failure.problem else { return };
    if review.has(|known| matches!(known, Mistake::StaleBytes)) && BAD_FIELD.contains(&&*exception.class) {
        return;
    }
    let causes = || std::iter::successors(Some(exception), |exception| exception.cause.as_deref());
    let reducers = inspector.map_or(0, |inspector| inspector.run.settings.reducers);
    if let Some(mistake) = causes().find_map(|cause| read(cause, failure, reducers)) {
        // A default `map` writes the offsets, which are then of the wrong type.
        if !(matches!(mistake, Mistake::MapOutputType { .. })
            && review.has(|known| matches!(known, Mistake::MissedOverride { .. })))
        {
            review.suspect(mistake, parts);
        }
    } else if let Some((line, frame)) = failure
        .line
        .as_ref()
        .zip(causes().find(|cause| BAD_FIELD.contains(&&*cause.class)).and_then(|cause| cause.frames.first()))
    {
        let looks_like = match line.text.trim() {
            "" => BadLine::Blank,
            text if line.number == 1
                && !text.contains(|c: char| c.is_ascii_digit())
                && !exception.class.contains("Index") =>
            {
                BadLine::Header
            }
            _ => BadLine::Other,
        };
        review.found.push(Pitfall::at(Mistake::BadRecord { looks_like }, frame.at.clone()));
    }
}

fn read(exception: &Exception, failure: &Failure, reducers: u32) -> Option<Mistake> {
    let (_, message) = exception.text.split_once(": ")?;
    if let Some(rest) = message.strip_prefix("Type mismatch in ") {
        let (expected, received) = rest.split_once("expected ")?.1.split_once(", received ")?;
        let setter = if rest.starts_with("key") { "setMapOutputKeyClass" } else { "setMapOutputValueClass" };
        return Some(Mistake::MapOutputType { expected: expected.into(), received: received.into(), setter });
    }
    if message.starts_with("wrong key class") || message.starts_with("wrong value class") {
        return matches!(failure.task, Some(engine::TaskId::Map(_))).then_some(Mistake::CombinerTypes);
    }
    if message.starts_with("Illegal partition for ") {
        return Some(Mistake::IllegalPartition {
            partition: message.rsplit_once('(')?.1.strip_suffix(')')?.parse().ok()?,
            reducers,
        });
    }
    match &*exception.class {
        "java.lang.NoSuchMethodException" => {
            Some(Mistake::NoConstructor { class: message.strip_suffix(".<init>()")?.into(), is_inner: false })
        }
        // It was thrown on the way into `map`, since no line of that has run.
        "java.lang.ClassCastException" if failure.line.is_some() && exception.frames.is_empty() => {
            let (given, rest) = message.strip_prefix("class ")?.split_once(" cannot be cast to class ")?;
            given.ends_with(".LongWritable").then(|| Mistake::InputKeyType {
                given: given.into(),
                declared: rest.split(' ').next().unwrap_or(rest).into(),
            })
        }
        _ => None,
    }
}
