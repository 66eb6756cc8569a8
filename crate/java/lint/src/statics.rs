//! What works only because the driver and all the tasks share one JVM, as they do on Hadoop's
//! local runner. On a cluster each has a JVM of its own, with its own static fields.

use java_compiler::ir::{Expr, ExprKind, Stmt};
use java_compiler::model::{Class, Field, Method, Type};

use super::flow::{Change, Effect, Flow, Holder, MAX_DEPTH};
use super::reach::{Reach, entry_points};
use super::tree::{Call, ClassExt, MethodExt, Node};
use super::{JobFacts, Mistake, Pitfall, Side};

/// The methods of a task that handle its records, or end it.
const WORKING: [&str; 5] = ["map", "reduce", "cleanup", "close", "run"];

/// The code that runs in the JVMs of one side.
pub struct Jvm {
    pub side: Side,
    pub reach: Reach,
    roots: Vec<&'static Method>,
    changes: Vec<Change>,
}

impl Jvm {
    /// The driver's, the maps' and the reducers'.
    pub fn all(main: &'static Method) -> [Self; 3] {
        let driver = Self::new(Side::Driver, vec![main]);
        let tasks = |side, foreign| {
            let named = driver.reach.calls().flat_map(|call| {
                call.arguments.iter().filter_map(move |it| match it.kind {
                    ExprKind::ClassLiteral(class) if side_of(call, class) == Some(side) => {
                        Some(class)
                    }
                    _ => None,
                })
            });
            // One class may be the driver, the mapper and the reducer.
            let roots = named.flat_map(entry_points).filter(|method| {
                !is_tools_run(method) && (method.name != foreign || is_only(method, foreign))
            });
            Self::new(side, roots.collect())
        };
        let maps = tasks(Side::Map, "reduce");
        let reducers = tasks(Side::Reduce, "map");
        [driver, maps, reducers]
    }

    fn new(side: Side, roots: Vec<&'static Method>) -> Self {
        let reach = Reach::of(roots.iter().copied());
        Self {
            side,
            changes: reach.changes(),
            reach,
            roots,
        }
    }

    fn changes_to(&self, field: &'static Field) -> impl Iterator<Item = &Change> {
        (self.changes.iter()).filter(move |change| change.holder == Holder::Field(field))
    }

    /// What its tasks change once they are set up.
    fn changes_at_work(&self) -> Vec<Change> {
        let roots = self.roots.iter().copied();
        Reach::of(roots.filter(|method| WORKING.contains(&method.name))).changes()
    }

    /// The first read of a field that is not part of changing it, and not a setting's default.
    fn read_of(&self, field: &'static Field) -> Option<&'static Expr> {
        self.reach.expressions().find(|expr| {
            Holder::read_by(expr) == Some(Holder::Field(field))
                && !(self.changes_to(field)).any(|change| change.expr.span.contains(expr.span))
                && !self.reach.calls().any(|call| has_default(call, expr))
        })
    }
}

/// Where a class runs, given the call that names it. A driver may pass its classes to a method of
/// its own, which sets them.
fn side_of(setter: Call, class: &'static Class) -> Option<Side> {
    let is_for = |parts: &[&str]| parts.iter().any(|part| setter.method.name.contains(part));
    if !setter.method.owner.is_library() {
        let roles = [("Mapper", Side::Map), ("Reducer", Side::Reduce)];
        (roles.into_iter()).find_map(|(role, side)| class.plays(role).then_some(side))
    } else if is_for(&["Reducer", "GroupingComparator"]) {
        Some(Side::Reduce)
    } else {
        // `MultipleInputs.addInputPath` names an input format too, which also runs in the driver.
        let is_mapper = class.plays("Mapper") && is_for(&["Mapper", "InputPath"]);
        (is_mapper || is_for(&["Combiner", "Partitioner", "Comparator", "MapOutputKey"]))
            .then_some(Side::Map)
    }
}

/// As in `conf.getInt("k", K)`, where the driver hands the value over by the configuration.
fn has_default(call: Call, expr: &Expr) -> bool {
    call.method.owner.name == "org.apache.hadoop.conf.Configuration"
        && call.method.name.starts_with("get")
        && (call.arguments.get(2)).is_some_and(|default| default.span.contains(expr.span))
}

fn is_tools_run(method: &'static Method) -> bool {
    let overridden = method.overridden();
    (overridden.iter()).any(|other| other.owner.name == "org.apache.hadoop.util.Tool")
}

/// Whether its class has this of `map` and `reduce`, and not the other.
fn is_only(method: &'static Method, name: &str) -> bool {
    let other = if name == "map" { "reduce" } else { "map" };
    method.owner.own_implementation(other).is_none()
}

/// Finds each static field that one side fills and another reads.
pub fn check(
    found: &mut Vec<Pitfall>,
    main: &'static Method,
    jvms: &[Jvm; 3],
    is_on_cluster: bool,
) {
    let classes = main.owner.world().used_classes();
    // Every JVM runs the static initializers, and so what they call.
    let initializers = classes
        .iter()
        .filter_map(|it| it.members().static_initializer);
    let mut everywhere = Reach::of(initializers.clone());
    everywhere
        .methods
        .retain(|method| !initializers.clone().any(|it| it == *method));
    let everywhere = everywhere.changes();

    let fields = classes.iter().flat_map(|class| &class.members().fields);
    for &field in fields.filter(|field| field.is_static) {
        if everywhere
            .iter()
            .all(|it| it.holder != Holder::Field(field))
        {
            let mut pairs = jvms
                .iter()
                .flat_map(|from| jvms.iter().map(move |to| (from, to)));
            found.extend(pairs.find_map(|(from, to)| crossing(field, from, to, is_on_cluster)));
        }
    }
}

fn crossing(field: &'static Field, from: &Jvm, to: &Jvm, is_on_cluster: bool) -> Option<Pitfall> {
    let is_filling = |change: &Change| {
        change.holder == Holder::Field(field)
            && ![Effect::Empty, Effect::Unknown].contains(&change.effect)
    };
    if from.side == to.side || !from.changes.iter().any(is_filling) {
        return None;
    }
    let is_lost = match to.side {
        // A driver may reset a flag before each job, and still expect the tasks to set it.
        Side::Driver => {
            to.changes_to(field).all(is_reset) && from.changes_at_work().iter().any(is_filling)
        }
        _ => to.changes_to(field).next().is_none(),
    };
    let read = to.read_of(field).filter(|_| is_lost)?;
    let mistake = Mistake::StaticAcrossJvms {
        name: field.name.into(),
        from: from.side,
        to: to.side,
        is_on_cluster,
    };
    Some(Pitfall::new(mistake, read.span))
}

fn is_reset(change: &Change) -> bool {
    let is_constant = |value: &Expr| value.constant().is_some();
    match (change.effect, Call::of(change.expr)) {
        (Effect::Empty, _) => true,
        (Effect::Fill, Some(call)) => call.arguments[1..].iter().all(is_constant),
        (Effect::Assign, _) => change.value().is_some_and(is_constant),
        _ => false,
    }
}

/// Finds a static field that grows through several tasks of one side, and reaches their output.
pub fn check_tasks(
    found: &mut Vec<Pitfall>,
    job: &JobFacts,
    find: impl Fn(&str) -> Option<&'static Class>,
) {
    let sides = [
        (Side::Map, &job.parts.mapper, job.maps),
        (Side::Reduce, &job.parts.reducer, job.reducers),
    ];
    for (side, class, tasks) in sides {
        let Some(class) = find(class).filter(|_| tasks > 1) else {
            continue;
        };
        let jvm = Jvm::new(side, entry_points(class));
        let grown = jvm.changes_at_work().into_iter().find_map(|change| {
            let field = change.holder.field().filter(|field| field.is_static)?;
            let is_written =
                |method: &&'static Method| !Flow::of(method).writes_of(change.holder).is_empty();
            let is_known = found.iter().any(|pitfall| {
                matches!(&pitfall.mistake, Mistake::CarriedOver { name, .. } if name == field.name)
            });
            let only_grows = jvm.changes_to(field).all(|it| it.effect == Effect::Grow);
            (only_grows
                && !is_known
                && !runs_once(&jvm, change.expr, change.holder, MAX_DEPTH)
                && jvm.reach.methods.iter().any(is_written))
            .then_some((field, change))
        });
        found.extend(grown.map(|(field, change)| {
            let mistake = Mistake::StaticAcrossTasks {
                name: field.name.into(),
                side,
                tasks,
                is_on_cluster: job.is_on_cluster,
            };
            Pitfall::new(mistake, change.expr.span)
        }));
    }
}

/// Whether code runs only while a table is still empty, or until a static flag is set. A table that
/// is filled so is the same in every task.
fn runs_once(jvm: &Jvm, expr: &'static Expr, table: Holder, depth: usize) -> bool {
    let methods = &jvm.reach.methods;
    let Some(&method) = methods.iter().find(|it| it.code_tree().holds(expr)) else {
        return false;
    };
    let is_flag = |part| {
        Holder::read_by(part)
            .and_then(Holder::field)
            .is_some_and(|field| {
                field.is_static
                    && field.ty == Type::BOOLEAN
                    && jvm.changes_to(field).next().is_some()
            })
    };
    let is_guarded = method.code_tree().statements().any(|statement| {
        let Stmt::If(condition, then, _) = statement else {
            return false;
        };
        let returns_first = condition.span.start < expr.span.start
            && (Node::Stmt(then).statements()).any(|it| matches!(it, Stmt::Return(..)));
        (returns_first || Node::Stmt(statement).holds(expr))
            && (asks_if_empty(condition, table) || Node::Expr(condition).expressions().any(is_flag))
    });
    let mut callers = jvm
        .reach
        .calls()
        .filter(|it| it.method == method)
        .peekable();
    is_guarded
        || depth > 0
            && callers.peek().is_some()
            && callers.all(|it| runs_once(jvm, it.expr, table, depth - 1))
}

fn asks_if_empty(condition: &'static Expr, holder: Holder) -> bool {
    Node::Expr(condition).calls().any(|call| {
        ["isEmpty", "size"].contains(&call.method.name)
            && call.receiver().and_then(Holder::read_by) == Some(holder)
    })
}
