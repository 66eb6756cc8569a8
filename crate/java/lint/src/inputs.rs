//! The driver's calls that choose a job's input.

use java_compiler::ir::{ExprKind, Stmt};
use java_compiler::model::{Method, World};

use super::flow::{Flow, Holder};
use super::settings::changed_by;
use super::tree::{Call, ClassExt, MethodExt, Node, WorldExt};
use super::{Mistake, Pitfall};

const CHOOSING: [&str; 3] = ["addInputPath", "addInputPaths", "setInputPaths"];
const RECURSIVE: &str = "mapreduce.input.fileinputformat.input.dir.recursive";

/// Places a mistake about the input's files at the first call that names any.
pub fn locate(world: &'static World, mistake: Mistake) -> Option<Pitfall> {
    let mut calls = (world.used_methods().into_iter()).flat_map(|it| it.code_tree().calls());
    let call = calls.find(chooses_input)?;
    let is_subfolder = matches!(mistake, Mistake::Subfolder { .. });
    let pitfall = Pitfall::new(mistake, call.expr.span);
    if !is_subfolder || !call.expr.span.starts_a_statement() {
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
    let setting = format!("{conf}.setBoolean(\"{RECURSIVE}\", true);");
    Some(pitfall.inserting_before(call.expr.span, &setting))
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
