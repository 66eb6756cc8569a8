//! Settings that never reach a job. A job copies its `Configuration` when it is made, and again
//! when it is submitted. Each task then gets a copy of its own.

use java_compiler::ir::{Expr, ExprKind, Place};
use java_compiler::model::{Method, Type, World};

use super::flow::{Flow, Holder};
use super::statics::Jvm;
use super::tree::{Call, ClassExt, ExprExt, WorldExt};
use super::{Loss, Mistake, Pitfall, Side};

const CONFIGURATION: &str = "org.apache.hadoop.conf.Configuration";
const JOB: &str = "org.apache.hadoop.mapreduce.Job";
const JOB_CONF: &str = "org.apache.hadoop.mapred.JobConf";
const SUBMITTING: [&str; 4] = ["waitForCompletion", "submit", "runJob", "submitJob"];
/// These classes take a configuration, and give it to no job.
const BYSTANDERS: [&str; 4] = ["FileSystem", "Path", "GenericOptionsParser", "PrintStream"];
/// The driver's own file system reads these.
const FILE_SYSTEM_PREFIXES: [&str; 4] = ["fs.", "dfs.", "hadoop.", "HADOOP"];

/// A call that sets a property whose name is known.
struct Property {
    call: Call,
    conf: &'static Expr,
    name: String,
}

impl Property {
    fn set_by(call: Call) -> Option<Self> {
        let (conf, name) = match (call.method.name, call.arguments) {
            ("addCacheFile", [_, conf]) if call.method.is_static => {
                (conf, "mapreduce.job.cache.files".into())
            }
            (verb, [conf, name, _, ..]) if verb.starts_with("set") && call.is_on(CONFIGURATION) => {
                (conf, name.string()?)
            }
            _ => return None,
        };
        Some(Self { call, conf, name })
    }

    fn lost(&self, loss: Loss) -> Pitfall {
        let name = self.name.clone();
        Pitfall::new(Mistake::LostSetting { name, loss }, self.call.expr.span)
    }
}

fn gets(call: Call, name: &str) -> bool {
    call.method.name.starts_with("get")
        && call.is_on(CONFIGURATION)
        && call.arguments.get(1).and_then(Expr::string).as_deref() == Some(name)
}

/// `has` says whether any job of the run had a property.
pub fn check(found: &mut Vec<Pitfall>, jvms: &[Jvm; 3], has: impl Fn(&str) -> bool) {
    let is_for_tasks = |name: &str| {
        name.starts_with("mapred")
            || (jvms[1..].iter()).any(|jvm| jvm.reach.calls().any(|call| gets(call, name)))
    };
    for method in &jvms[0].reach.methods {
        let flow = Flow::of(method);
        let properties = flow.body.calls().filter_map(Property::set_by);
        let lacked = properties.filter(|it| !has(&it.name));
        found.extend(
            lacked
                .filter_map(|property| not_copied(&flow, &property, is_for_tasks(&property.name))),
        );
    }
    for from in &jvms[1..] {
        for property in from.reach.calls().filter_map(Property::set_by) {
            let reads = |jvm: &Jvm| jvm.reach.calls().any(|call| gets(call, &property.name));
            let sets = |jvm: &Jvm| {
                let mut set = jvm.reach.calls().filter_map(Property::set_by);
                set.any(|other| other.name == property.name)
            };
            let mut others = jvms.iter().filter(|to| to.side != from.side);
            let reader = others.find(|to| reads(to) && (to.side == Side::Driver || !sets(to)));
            if let Some(to) = reader.filter(|_| !reads(from) && !is_static(property.conf)) {
                found.push(property.lost(Loss::InTask { to: to.side }));
            }
        }
    }
}

/// All the tasks here share a static configuration, so what one sets in it is not lost.
fn is_static(conf: &Expr) -> bool {
    let field = Holder::read_by(conf).and_then(Holder::field);
    field.is_some_and(|field| field.is_static)
}

/// The job had already copied the configuration, or was never given it. The driver may keep a
/// property for itself, unless that `is_for_tasks`.
fn not_copied(flow: &Flow, property: &Property, is_for_tasks: bool) -> Option<Pitfall> {
    let Property { call, conf, name } = property;
    let start = call.expr.span.start;
    let takes_conf = |other: &Call| {
        let skipped = usize::from(!other.method.is_static);
        let mut arguments = other.arguments.iter().skip(skipped);
        arguments.any(|it| it.span.text() == conf.span.text())
            && !BYSTANDERS.contains(&other.method.owner.simple_name())
            && Property::set_by(*other).is_none()
    };
    let is_still_used = (flow.body.calls()).any(|other| {
        may_follow(flow, other, *call) && (takes_conf(&other) || !is_for_tasks && gets(other, name))
    });
    if is_still_used || FILE_SYSTEM_PREFIXES.iter().any(|it| name.starts_with(it)) {
        return None;
    }

    let jobs: Vec<_> = (flow.changes().iter())
        .filter_map(|change| Some((change.holder, Call::making(change.value()?)?)))
        .filter(|(job, making)| !job.name().is_empty() && makes_job(*making))
        .collect();
    let copied = (jobs.iter()).rfind(|(_, it)| takes_conf(it) && it.expr.span.start < start);
    if let Some((job, making)) = copied {
        let is_submitted = flow
            .body
            .calls()
            .any(|other| submitted_by(other) == Some(*job) && other.expr.span.start < start);
        let own = match making.method.owner.name {
            JOB => format!("{}.getConfiguration()", job.name()),
            _ => job.name().into(),
        };
        return (!is_submitted).then(|| property.lost(Loss::AfterCopy).replacing(conf.span, own));
    }

    let is_plain = conf.ty.class()?.name == CONFIGURATION;
    let is_own = Call::making(flow.origin(conf)).is_some_and(|it| it.method.is_constructor());
    let has_conf = |making: &Call| making.method.parameters.iter().any(is_configuration);
    if !is_plain || !is_own || flow.body.calls().any(|other| takes_conf(&other)) {
        return None;
    }
    let Some((_, making)) = jobs.iter().find(|(_, making)| !has_conf(making)) else {
        return (is_for_tasks && stays_here(flow, conf)).then(|| property.lost(Loss::Unused));
    };
    let pitfall = property.lost(Loss::NotGiven);
    let span = making.expr.span;
    Some(match span.text().strip_suffix("()") {
        Some(head) => pitfall.replacing(span, format!("{head}({})", conf.span.text())),
        None => pitfall,
    })
}

/// Whether it is a variable that only calls use, so it is neither returned nor stored.
fn stays_here(flow: &Flow, conf: &Expr) -> bool {
    let Some(variable) = conf.variable() else {
        return false;
    };
    let is_it =
        |expr: &&Expr| matches!(expr.kind, ExprKind::Read(Place::Variable(it)) if it == variable);
    let in_calls = flow.body.calls().flat_map(|call| call.arguments);
    in_calls.filter(is_it).count() == flow.body.expressions().filter(is_it).count()
}

fn is_configuration(ty: &Type) -> bool {
    ty.class().is_some_and(|class| class.extends(CONFIGURATION))
}

fn makes_job(call: Call) -> bool {
    [JOB, JOB_CONF].contains(&call.method.owner.name)
        && (call.method.is_constructor() || call.method.name == "getInstance")
}

fn may_follow(flow: &Flow, later: Call, earlier: Call) -> bool {
    later.expr.span.start > earlier.expr.span.start
        || flow.loops(earlier.expr).any(|it| it.holds(later.expr))
}

pub fn submitted_by(call: Call) -> Option<Holder> {
    let job = match call.method.owner.name {
        JOB => call.receiver(),
        "org.apache.hadoop.mapred.JobClient" => call.arguments.last(),
        _ => None,
    };
    Holder::read_by(job.filter(|_| SUBMITTING.contains(&call.method.name))?)
}

/// The job that a call sets something on, as in `job.setX(…)`, `job.getConfiguration().set(…)` and
/// `FileInputFormat.addInputPath(job, …)`.
pub fn changed_by(call: Call) -> Option<Holder> {
    let name = call.method.name;
    if !call.method.owner.is_library() || !(name.starts_with("set") || name.starts_with("add")) {
        return None;
    }
    let target = call.arguments.first()?;
    let getter = Call::of(target).filter(|it| it.method.name == "getConfiguration");
    let job = getter.and_then(Call::receiver).unwrap_or(target);
    let class = job.ty.class()?;
    Holder::read_by(job).filter(|_| class.extends(JOB) || class.extends(JOB_CONF))
}

/// Finds the first setting that comes after its job has been submitted.
pub fn check_order(found: &mut Vec<Pitfall>, method: &'static Method) {
    let flow = Flow::of(method);
    let mut calls = flow.body.calls();
    found.extend(calls.find_map(|call| after_submission(&flow, call, changed_by(call)?)));
}

fn after_submission(flow: &Flow, setting: Call, job: Holder) -> Option<Pitfall> {
    let Holder::Variable(variable) = job else {
        return None;
    };
    flow.definition(variable)?;
    let start = setting.expr.span.start;
    let submission = (flow.body.calls())
        .find(|call| submitted_by(*call) == Some(job) && call.expr.span.start < start)?;
    let uses_job = |call: Call| {
        let skipped = usize::from(!call.method.is_static);
        let is_passed = (call.arguments.iter().skip(skipped)).any(|it| flow.mentions(it, job));
        submitted_by(call) == Some(job) || is_passed && changed_by(call).is_none()
    };
    let is_used_again = (flow.body.calls()).any(|it| may_follow(flow, it, setting) && uses_job(it))
        || flow
            .body
            .results()
            .any(|it| it.variable() == Some(variable));
    let mistake = Mistake::LateSetting {
        submission: submission.method.name,
    };
    (!is_used_again).then(|| Pitfall::new(mistake, setting.expr.span))
}

/// The call that sets a property, by one of its `names` or through a `setter` of its own. `None` if
/// the program also reads the property itself.
pub fn setter_of(world: &'static World, names: &[&str], setter: Option<&str>) -> Option<Call> {
    let calls = || world.used_expressions().filter_map(Call::of);
    if calls().any(|call| names.iter().any(|name| gets(call, name))) {
        return None;
    }
    calls().find(|call| {
        Some(call.method.name) == setter && call.method.owner.is_library()
            || Property::set_by(*call).is_some_and(|it| names.contains(&&*it.name))
    })
}
