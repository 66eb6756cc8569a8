//! The driver's calls that choose a job's input.

use hadoop_io::conf::properties::RECURSIVE;
use java_compiler::Location;
use java_compiler::ir::{ExprKind, Stmt};
use java_compiler::model::{Method, World};
use java_hadoop::Parts;

use super::flow::{Flow, Holder};
use super::settings::{changed_by, submitted_by};
use super::symptoms::names_class;
use super::tree::{Call, ClassExt, Node, WorldExt, is_on};
use super::{Mistake, Pitfall};

const CHOOSING: [&str; 3] = ["addInputPath", "addInputPaths", "setInputPaths"];

/// What is known of the job that was to read a file.
pub enum Reader<'a> {
    /// Hadoop refused it at this place.
    Refused(Option<&'a Location>),
    Ran(&'a Parts),
}

/// Places a mistake about a file or a folder at the call that made it a job's input.
pub fn locate_input(
    world: &'static World,
    mistake: Mistake,
    path: &str,
    reader: &Reader,
) -> Option<Pitfall> {
    let flows = Vec::from_iter(world.used_methods().into_iter().map(Flow::of));
    let mut choices = Vec::new();
    for flow in &flows {
        choices.extend(
            flow.body
                .calls()
                .filter(chooses_input)
                .map(|call| (flow, call)),
        );
    }
    let mut prefer = |fits: &dyn Fn(&Flow, Call) -> bool| {
        if choices.iter().any(|(flow, call)| fits(flow, *call)) {
            choices.retain(|(flow, call)| fits(flow, *call));
        }
    };
    prefer(&|flow, call| is_for(flow, call, reader));
    prefer(&|flow, call| names(flow, call, path) == Some(true));
    prefer(&|flow, call| names(flow, call, path).is_none());

    let &(_, call) = choices.first()?;
    let is_one_job = choices[1..]
        .iter()
        .all(|(flow, other)| job_of(flow, *other).is_some_and(|job| changed_by(call) == Some(job)));
    let is_subfolder = matches!(mistake, Mistake::Subfolder { .. });
    if !is_one_job && let Reader::Refused(Some(at)) = reader {
        return Some(Pitfall::at(mistake, (*at).clone()));
    }
    let pitfall = Pitfall::new(mistake, call.expr.span);
    if !is_subfolder || !is_one_job || !call.expr.span.starts_a_statement() {
        return Some(pitfall);
    }
    let job = &call.arguments[0];
    let conf = match job
        .ty
        .class()?
        .extends("org.apache.hadoop.conf.Configuration")
    {
        true => job.span.text().into(),
        false => format!("{}.getConfiguration()", job.span.text()),
    };
    let setting = format!("{conf}.setBoolean(\"{}\", true);", RECURSIVE.name);
    Some(pitfall.inserting_before(call.expr.span, &setting))
}

/// Whether a call certainly sets up this job.
fn is_for(flow: &Flow, choice: Call, reader: &Reader) -> bool {
    let Some(job) = changed_by(choice) else {
        return false;
    };
    let mut calls = flow.body.calls();
    match reader {
        // One variable may hold one job after another.
        Reader::Refused(at) => calls
            .find(|it| {
                submitted_by(*it) == Some(job) && it.expr.span.start > choice.expr.span.start
            })
            .is_some_and(|submission| at.is_some_and(|at| is_on(submission.expr, at))),
        Reader::Ran(parts) => {
            calls.any(|it| changed_by(it) == Some(job) && names_class(&it, &parts.mapper))
        }
    }
}

/// Whether a call names a path or its folder. `None` if it has no constant to tell by.
fn names(flow: &Flow, choice: Call, path: &str) -> Option<bool> {
    let given = Node::Expr(choice.arguments.get(1)?).expressions();
    let parts = given.flat_map(|it| Node::Expr(flow.latest(it)).expressions());
    let texts = Vec::from_iter(parts.filter_map(|it| flow.string(it)));
    let last_names = texts
        .iter()
        .flat_map(|it| it.split(','))
        .filter_map(|text| {
            text.rsplit('/')
                .find(|name| !name.is_empty() && !name.contains(['*', '?', '[', '{']))
        });
    last_names
        .map(|name| path.rsplit('/').take(2).any(|it| it == name))
        .max()
}

fn chooses_input(call: &Call) -> bool {
    call.method.owner.is_library() && CHOOSING.contains(&call.method.name)
}

/// Finds a `setInputPaths` that drops the paths that its job had.
pub fn check(found: &mut Vec<Pitfall>, method: &'static Method) {
    let flow = Flow::of(method);
    let choices: Vec<_> = flow.body.calls().filter(chooses_input).collect();
    let replacing = choices.iter().find(|call| {
        call.method.name == "setInputPaths"
            && (is_repeated(&flow, **call) || choices.iter().any(|it| drops(&flow, **call, *it)))
    });
    let Some(call) = replacing else {
        return;
    };
    let span = call.expr.span;
    let pitfall = Pitfall::new(Mistake::ReplacedInput, span);
    let paths = &call.arguments[1];
    let adder = match &paths.kind {
        ExprKind::ArrayOf(_, paths) if paths.len() == 1 => Some("addInputPath"),
        _ => paths.ty.class().map(|_| "addInputPaths"),
    };
    found.push(match adder {
        Some(adder) => pitfall.replacing(span, span.text().replacen("setInputPaths", adder, 1)),
        None => pitfall,
    });
}

/// The job that a call changes, if that is a variable which only ever holds one.
fn job_of(flow: &Flow, call: Call) -> Option<Holder> {
    changed_by(call)
        .filter(|job| matches!(job, Holder::Variable(it) if flow.definition(it).is_some()))
}

fn drops(flow: &Flow, later: Call, earlier: Call) -> bool {
    let between = earlier.expr.span.start..later.expr.span.start;
    let Some(job) = job_of(flow, later).filter(|job| job_of(flow, earlier) == Some(*job)) else {
        return false;
    };
    let is_chosen = |call: Call| {
        let mut choices =
            (flow.body.statements()).filter(|it| matches!(it, Stmt::If(..) | Stmt::Switch(_)));
        choices.any(|choice| Node::Stmt(choice).holds(call.expr))
    };
    let is_caught = flow.body.statements().any(|it| match it {
        Stmt::Try(_, catches) => catches
            .iter()
            .any(|it| Node::Stmt(&it.body).holds(later.expr)),
        _ => false,
    });
    let path = |call: Call| {
        Node::Expr(&call.arguments[1])
            .expressions()
            .last()
            .map(|it| it.span.text())
    };
    !between.is_empty()
        && !is_chosen(earlier)
        && !is_chosen(later)
        && !is_caught
        && path(earlier) != path(later)
        && !(flow.body.calls())
            .any(|it| between.contains(&it.expr.span.start) && may_submit(it, job))
}

/// Whether a loop runs it again on the same job.
fn is_repeated(flow: &Flow, call: Call) -> bool {
    let (Some(job), Some(turn)) = (job_of(flow, call), flow.loops(call.expr).last()) else {
        return false;
    };
    !flow.conditions(call.expr).any(|it| turn.holds(it))
        && !turn.statements().any(|it| matches!(it, Stmt::Break(..)))
        && !turn
            .definitions()
            .any(|(it, _)| Holder::Variable(it) == job)
        && !turn.calls().any(|it| may_submit(it, job))
}

fn may_submit(call: Call, job: Holder) -> bool {
    let is_given_job = (call.arguments.iter()).any(|it| Holder::read_by(it) == Some(job));
    is_given_job && changed_by(call).is_none()
}
