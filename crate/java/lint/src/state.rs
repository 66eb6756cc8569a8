//! State that outlives a call. Hadoop makes one mapper or reducer for a whole task, and reads every
//! record into the same object. So a field that only grows still has what earlier calls put in it.

use java_compiler::ir::{Expr, ExprKind, Stmt};
use java_compiler::model::{Class, Field, Method, Type};

use super::flow::{Change, Effect, Flow, Holder};
use super::reach::{Reach, entry_points};
use super::tree::{Call, ClassExt, Node};
use super::{JobFacts, Mistake, Pitfall, carried};

pub fn check(
    found: &mut Vec<Pitfall>,
    job: &JobFacts,
    find: impl Fn(&str) -> Option<&'static Class>,
) {
    let hook = |class: &str, name| find(class)?.own_implementation(name);
    if let Some(map) = hook(&job.parts.mapper, "map").filter(|_| job.maps_again) {
        found.extend(carried::by_mapper(map));
    }
    if let Some(reduce) = hook(&job.parts.reducer, "reduce").filter(|_| job.reduces_again) {
        found.extend(carried::by_reducer(reduce));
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

pub fn is_collection(class: &'static Class) -> bool {
    class.extends("java.util.Collection") || class.extends("java.util.Map")
}

/// Adds the fix: the method first gives the field the value that it started with.
pub fn resetting(pitfall: Pitfall, field: &'static Field, method: &'static Method) -> Pitfall {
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
