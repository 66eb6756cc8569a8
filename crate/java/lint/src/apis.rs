//! A class of one of Hadoop's two APIs, given to a job of the other. The compiler's message has only
//! simple names, which are the same in both.

use java_compiler::model::{Class, World};
use java_compiler::{CompileProblem, Located, Span};

use super::tree::ClassExt;
use super::{Mistake, Pitfall};

const ROLES: [&str; 5] = [
    "Mapper",
    "Reducer",
    "Partitioner",
    "InputFormat",
    "OutputFormat",
];
/// The old API's classes that have another name in the new one.
const RENAMED: [(&str, &str); 3] = [
    ("IdentityMapper", "org.apache.hadoop.mapreduce.Mapper"),
    ("IdentityReducer", "org.apache.hadoop.mapreduce.Reducer"),
    (
        "TokenCountMapper",
        "org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper",
    ),
];

pub fn check(found: &mut Vec<Pitfall>, world: &'static World) {
    let problems = world.problems().clone();
    for Located(span, problem) in problems {
        if let CompileProblem::Incompatible { expected, .. } = problem {
            found.extend(class_at(world, span).and_then(|class| other_api(class, &expected, span)));
        }
    }
}

/// The class of a literal such as `Sum.class`.
fn class_at(world: &'static World, span: Span) -> Option<&'static Class> {
    let name = span.text().strip_suffix(".class")?;
    let mut classes = world.used_classes().into_iter();
    let around = classes.find(|class| class.span().to(class.declaration.end).contains(span))?;
    match name.contains('.') {
        true => around.scope().find_qualified(name, span),
        false => around.scope().class_named(name, span),
    }
}

fn other_api(class: &'static Class, expected: &str, span: Span) -> Option<Pitfall> {
    let role = (ROLES.iter())
        .find(|role| expected.ends_with(&format!(" {role}>")) && class.plays(role))?;
    let is_old = class.extends(&format!("org.apache.hadoop.mapred.{role}"));
    let mistake = Mistake::OtherApi {
        class: class.simple_name().into(),
        is_old,
    };
    let pitfall = Pitfall::new(mistake, span);
    let renamed = RENAMED
        .iter()
        .find(|(old, _)| class.is_library() && class.simple_name() == *old);
    Some(match renamed {
        Some((_, new)) => pitfall.replacing(span, format!("{new}.class")),
        None => pitfall,
    })
}
