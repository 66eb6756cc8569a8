//! State that outlives a call. Hadoop makes one mapper or reducer for a whole task, and reads every
//! record into the same object. So a field that only grows still has what earlier calls put in it.

use java_compiler::ast::BinaryOp;
use java_compiler::ir::{Expr, ExprKind, Stmt};
use java_compiler::model::{Class, Field, Method, Type};

use super::flow::{Change, Effect, Flow, Holder};
use super::reach::{Reach, entry_points};
use super::tree::{Call, ClassExt, Node};
use super::{JobFacts, Mistake, Pitfall, reuse};

/// A field with one of these in its name is meant to run on from key to key.
const RUNNING_NAMES: [&str; 4] = ["running", "cumul", "rank", "global"];

pub fn check(
    found: &mut Vec<Pitfall>,
    job: &JobFacts,
    find: impl Fn(&str) -> Option<&'static Class>,
) {
    let hook = |class: &str, name| find(class)?.own_implementation(name);
    if let Some(map) = hook(&job.parts.mapper, "map").filter(|_| job.maps_again) {
        found.extend(carried_by_mapper(map));
    }
    if let Some(reduce) = hook(&job.parts.reducer, "reduce").filter(|_| job.reduces_again) {
        found.extend(carried_by_reducer(reduce));
    }
    if job.reducers > 0 {
        let reducer = find(&job.parts.reducer).map(entry_points);
        let by_reducer = Reach::of(reducer.unwrap_or_default()).changes();
        let shuffled = [&job.parts.map_key, &job.parts.map_value];
        for bean in with_parts(shuffled.into_iter().filter_map(|name| find(name))) {
            let read = bean.own_implementation("readFields");
            found.extend(read.and_then(|read| left_by_read_fields(read, &by_reducer)));
        }
    }
}

/// A total, a list or a best so far, which is built from a key's values and is then written.
fn carried_by_reducer(reduce: &'static Method) -> Option<Pitfall> {
    let flow = Flow::of(reduce);
    let key = Holder::Variable(reduce.function().parameters.get(1)?);
    let walk = reuse::first_walk(reduce)?;
    let start = walk.expressions().next()?.span.start;
    let changes = flow.changes();
    let carried = changes.iter().find(|change| {
        let is_before = |expr: &Expr| expr.span.start < start;
        let is_read_before = (flow.body.expressions())
            .any(|expr| is_before(expr) && Holder::read_by(expr) == Some(change.holder));
        // Some keys may be there only to carry a total for the others.
        let is_for_some_keys = || {
            let mut conditions = flow.conditions(change.expr);
            conditions.any(|it| depends_on(&flow, it, key))
        };
        // Beside a total for the key, the field is a total for all keys on purpose.
        let has_local_twin = || {
            changes.iter().any(|other| {
                other.holder.field().is_none()
                    && other.effect == Effect::Grow
                    && operand(other).is_some()
                    && operand(other) == operand(change)
            })
        };
        walk.holds(change.expr)
            && only_grows(reduce, &flow, change)
            && !is_read_before
            && !is_for_some_keys()
            && !has_local_twin()
            && (flow.writes_of(change.holder).iter()).any(|write| !walk.holds(write.expr))
    })?;
    carried_over(reduce, carried)
}

/// A list or a text that is built from one line, and is then written. A number is left alone, since
/// mappers count their lines on purpose.
fn carried_by_mapper(map: &'static Method) -> Option<Pitfall> {
    let flow = Flow::of(map);
    let changes = flow.changes();
    let carried = changes.iter().find(|change| {
        let Some(class) = change.holder.field().map(Field::class) else {
            return false;
        };
        let is_text = ["String", "StringBuilder", "StringBuffer"].contains(&class.simple_name());
        let is_list = is_collection(class) && flow.loops(change.expr).next().is_some();
        let is_written_after = |write: &Call| {
            write.expr.span.start > change.expr.span.start
                && !flow.loops(change.expr).any(|it| it.holds(write.expr))
        };
        (is_text || is_list)
            && only_grows(map, &flow, change)
            && flow.writes_of(change.holder).iter().any(is_written_after)
    })?;
    carried_over(map, carried)
}

/// Whether it adds to one of the task's fields, which no call resets and the task's end does not
/// read.
fn only_grows(hook: &'static Method, flow: &Flow, change: &Change) -> bool {
    let Some(field) = change.holder.field() else {
        return false;
    };
    let is_growth = |other: &Change| match other.effect {
        Effect::Assign => keeps_best(flow, other),
        effect => effect == Effect::Grow,
    };
    let name = field.name.to_lowercase();
    let endings = ["cleanup", "close", "run"].map(|name| hook.owner.own_implementation(name));
    (field.is_static || hook.owner.is_subclass_of(field.owner))
        && is_growth(change)
        && !RUNNING_NAMES.iter().any(|word| name.contains(word))
        && (Reach::of([hook]).changes().iter())
            .all(|other| other.holder != change.holder || is_growth(other))
        && !Reach::of(endings.into_iter().flatten())
            .expressions()
            .any(|expr| Holder::read_by(expr) == Some(change.holder))
}

/// Whether it is the assignment of `if (value > max) max = value`.
fn keeps_best(flow: &Flow, change: &Change) -> bool {
    use BinaryOp::{Greater, GreaterOrEqual, Less, LessOrEqual};
    let is_variable = change.value().is_some_and(|it| it.constant().is_none());
    let compares_it = |condition: &'static Expr| {
        matches!(
            condition.kind,
            ExprKind::Binary(Less | Greater | LessOrEqual | GreaterOrEqual, ..)
        ) && flow.mentions(condition, change.holder)
    };
    is_variable && flow.conditions(change.expr).any(compares_it)
}

fn depends_on(flow: &Flow, condition: &'static Expr, holder: Holder) -> bool {
    let mut parts = Node::Expr(condition).expressions();
    parts.any(|part| flow.mentions(flow.origin(part), holder))
}

/// The text of what a sum adds.
fn operand(change: &Change) -> Option<&'static str> {
    Node::Expr(change.value()?)
        .expressions()
        .find_map(|expr| match &expr.kind {
            ExprKind::Binary(BinaryOp::Add, _, added) => Some(added.span.text()),
            _ => None,
        })
}

fn carried_over(hook: &'static Method, change: &Change) -> Option<Pitfall> {
    let field = change.holder.field()?;
    let mistake = Mistake::CarriedOver {
        name: field.name.into(),
        method: hook.name,
    };
    Some(resetting(
        Pitfall::new(mistake, change.expr.span),
        field,
        hook,
    ))
}

/// These Writables, and the user's that they have as fields.
fn with_parts(beans: impl Iterator<Item = &'static Class>) -> Vec<&'static Class> {
    let mut waiting = Vec::from_iter(beans);
    let mut all = Vec::new();
    while let Some(bean) = waiting.pop() {
        if !bean.is_library()
            && bean.extends("org.apache.hadoop.io.Writable")
            && !all.contains(&bean)
        {
            all.push(bean);
            waiting.extend(bean.instance_fields().iter().map(|field| field.class()));
        }
    }
    all
}

/// `readFields` must replace every field, or the record before shows through.
fn left_by_read_fields(read: &'static Method, by_reducer: &[Change]) -> Option<Pitfall> {
    let flow = Flow::of(read);
    let all = Reach::of([read]).changes();
    flow.changes().iter().find_map(|change| {
        let field = (change.holder.field()).filter(|field| !field.is_static)?;
        let is_same = |other: &&Change| other.holder == change.holder;
        let is_emptied = (by_reducer.iter().filter(is_same)).any(|it| it.effect == Effect::Empty);
        // A map that is given the same few keys each time is replaced too.
        let is_fixed_key =
            field.class().extends("java.util.Map") && flow.loops(change.expr).next().is_none();
        let only_grows = (all.iter().filter(is_same)).all(|it| it.effect == Effect::Grow);
        let is_optional = change.effect == Effect::Assign
            && all.iter().filter(is_same).count() == 1
            && is_read_if_present(&flow, change.expr);
        let is_stale = is_optional || only_grows && !is_emptied && !is_fixed_key;
        if !is_stale || !read.owner.is_subclass_of(field.owner) {
            return None;
        }
        let mistake = Mistake::UnclearedField {
            name: field.name.into(),
            is_optional,
        };
        Some(resetting(
            Pitfall::new(mistake, change.expr.span),
            field,
            read,
        ))
    })
}

/// Whether it stands in `if (in.readBoolean()) …`, with no `else`.
fn is_read_if_present(flow: &Flow, expr: &'static Expr) -> bool {
    flow.body.statements().any(|statement| match statement {
        Stmt::If(condition, then, otherwise) => {
            Call::of(condition).is_some_and(|call| call.method.name == "readBoolean")
                && Node::Stmt(then).holds(expr)
                && Node::Stmt(otherwise).expressions().next().is_none()
                && !Node::Stmt(then).expressions().any(sets_flag)
        }
        _ => false,
    })
}

fn sets_flag(expr: &Expr) -> bool {
    matches!(&expr.kind, ExprKind::Assign(_, value) if value.ty == Type::BOOLEAN)
}

fn is_collection(class: &'static Class) -> bool {
    class.extends("java.util.Collection") || class.extends("java.util.Map")
}

/// Adds the fix: the method first gives the field the value that it started with.
fn resetting(pitfall: Pitfall, field: &'static Field, method: &'static Method) -> Pitfall {
    let name = field.name;
    let class = field.class();
    let is_optional = matches!(
        pitfall.mistake,
        Mistake::UnclearedField {
            is_optional: true,
            ..
        }
    );
    let is_set_up = || {
        let hooks = ["setup", "configure"].map(|name| method.owner.own_implementation(name));
        let changes = Reach::of(hooks.into_iter().flatten()).changes();
        changes.iter().any(|it| it.holder == Holder::Field(field))
    };
    let reset = match (field.initializer, field.ty) {
        _ if !is_optional && is_collection(class) => format!("{name}.clear();"),
        _ if !is_optional && class.simple_name().starts_with("StringBu") => {
            format!("{name}.setLength(0);")
        }
        _ if field.is_final || class.component.is_some() || is_set_up() => return pitfall,
        (Some(value), _) => format!("{name} = {};", value.span.text()),
        (None, Type::BOOLEAN) => format!("{name} = false;"),
        (None, Type::Primitive(_)) => format!("{name} = 0;"),
        (None, _) if is_optional => format!("{name} = null;"),
        (None, _) => return pitfall,
    };
    pitfall.starting(method, &reset)
}
