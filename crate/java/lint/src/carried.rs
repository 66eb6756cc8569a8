//! A field of a mapper or a reducer that each call adds to and writes, and that none resets.
//!
//! Totals, serial numbers and tables also last on purpose. Most of the rules here tell those apart.

use java_compiler::Constant;
use java_compiler::ast::{BinaryOp, Primitive};
use java_compiler::ir::{Expr, ExprKind, Stmt};
use java_compiler::model::{Field, Method, Type};

use super::flow::{Change, Effect, Flow, Holder};
use super::reach::Reach;
use super::state::{is_collection, resetting};
use super::tree::{Call, ClassExt, Node};
use super::{Mistake, Pitfall, reuse};

/// A field with one of these in its name is meant to run on from key to key.
const RUNNING_NAMES: [&str; 3] = ["running", "cumul", "global"];
/// A top N is kept in one of these.
const SORTED: [&str; 3] = [
    "java.util.SortedSet",
    "java.util.SortedMap",
    "java.util.PriorityQueue",
];

/// A total, a list or a best so far, which is built from a key's values and is then written.
pub fn by_reducer(reduce: &'static Method) -> Option<Pitfall> {
    let flow = Flow::of(reduce);
    let parameters = &reduce.function().parameters;
    let (key, values) = (
        Holder::Variable(parameters.get(1)?),
        Holder::Variable(parameters.get(2)?),
    );
    let walk = reuse::first_walk(reduce).or_else(|| {
        let is_walk = |call: &Call| {
            call.method.name.starts_with("forEach")
                && call.receiver().is_some_and(|it| flow.mentions(it, values))
        };
        Some(Node::Expr(flow.body.calls().find(is_walk)?.expr))
    })?;
    let changes = flow.changes();
    let carried = changes.iter().find(|change| {
        // Some keys may be there only to carry a total for the others.
        let is_for_some_keys = || {
            let mut conditions = flow.conditions(change.expr);
            conditions.any(|it| depends_on(&flow, it, key))
        };
        walk.holds(change.expr)
            && only_grows(reduce, &flow, change)
            && !is_meant_to_last(&flow, &changes, walk, change)
            && !is_for_some_keys()
            && (flow.prompt_writes_of(change.holder).iter()).any(|write| !walk.holds(write.expr))
    })?;
    carried_over(reduce, carried)
}

/// A list, a text or a total that is built from one line, and is then written. A count is left
/// alone, since mappers number their lines and words on purpose.
pub fn by_mapper(map: &'static Method) -> Option<Pitfall> {
    let flow = Flow::of(map);
    let changes = flow.changes();
    let carried = changes.iter().find(|change| {
        let Some(field) = change.holder.field() else {
            return false;
        };
        let walk = flow.loops(change.expr).next();
        let is_built = match field.ty {
            Type::Primitive(_) => walk.is_some_and(|it| {
                !is_count(&flow, change) && !is_meant_to_last(&flow, &changes, it, change)
            }),
            _ if is_collection(field.class()) => walk.is_some(),
            _ => ["String", "StringBuilder", "StringBuffer"].contains(&field.class().simple_name()),
        };
        let is_written_after = |write: &Call| {
            write.expr.span.start > change.expr.span.start
                && !walk.is_some_and(|it| it.holds(write.expr))
                && !is_for_some_lines(&flow, &changes, change, write)
        };
        is_built
            && only_grows(map, &flow, change)
            && flow
                .prompt_writes_of(change.holder)
                .iter()
                .any(is_written_after)
    })?;
    carried_over(map, carried)
}

/// Whether a line can reach the write without the change, as all but a table's header do.
fn is_for_some_lines(flow: &Flow, changes: &[Change], change: &Change, write: &Call) -> bool {
    flow.body.statements().any(|statement| {
        let Stmt::If(condition, then, otherwise) = statement else {
            return false;
        };
        let branches = [Node::Stmt(then), Node::Stmt(otherwise)];
        let adds = |branch: &Node| {
            (changes.iter()).any(|it| it.holder == change.holder && branch.holds(it.expr))
        };
        // Such a condition chooses among the pieces of each line.
        let is_about_piece = flow.loops(condition).any(|walk| {
            walk.definitions()
                .any(|(it, _)| Node::Expr(condition).reads(it))
        });
        (branches.iter()).any(|it| it.holds(change.expr) && !it.holds(write.expr))
            && !branches.iter().all(adds)
            && !is_about_piece
    })
}

/// Whether the code around a loop shows that what it adds to is for all the calls.
fn is_meant_to_last(flow: &Flow, changes: &[Change], walk: Node, change: &Change) -> bool {
    let start = walk.expressions().next().map_or(0, |it| it.span.start);
    let is_read_before = (flow.body.expressions())
        .any(|expr| expr.span.start < start && Holder::read_by(expr) == Some(change.holder));
    let mut others = changes
        .iter()
        .filter(|it| it.holder != change.holder && !it.holder.name().is_empty());

    let added = |change| addend(flow, change).map(|it| it.span.text());
    let is_reset =
        |holder| (changes.iter()).any(|it| it.holder == holder && it.effect == Effect::Assign);
    // Beside the same total for this call, the field is a grand total.
    let has_twin = others.clone().any(|other| {
        other.effect == Effect::Grow
            && is_reset(other.holder)
            && added(other).is_some()
            && added(other) == added(change)
    });
    let is_serial = is_count(flow, change)
        && others.any(|other| walk.holds(other.expr) && flow.mentions(other.expr, change.holder));
    is_read_before || has_twin || is_serial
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
    let is_trim = |other: &Change| drops_separator(flow, other) || keeps_top(flow, field, other);
    let endings = ["cleanup", "close", "run"].map(|name| hook.owner.own_implementation(name));
    (field.is_static || hook.owner.is_subclass_of(field.owner))
        && is_growth(change)
        && !is_named_to_last(field)
        && (Reach::of([hook]).changes().iter())
            .all(|other| other.holder != change.holder || is_growth(other) || is_trim(other))
        && !Reach::of(endings.into_iter().flatten())
            .expressions()
            .any(|expr| Holder::read_by(expr) == Some(change.holder))
}

fn is_named_to_last(field: &Field) -> bool {
    let name = field.name.to_lowercase();
    // A place in a ranking is a whole number, and a page's rank is a sum for one key.
    let is_place = name.contains("rank")
        && !name.contains("page")
        && !matches!(
            field.ty,
            Type::Primitive(Primitive::Float | Primitive::Double)
        );
    is_place || RUNNING_NAMES.iter().any(|word| name.contains(word))
}

/// Whether it takes only the end off a text, as `text.setLength(text.length() - 1)` does.
fn drops_separator(flow: &Flow, change: &Change) -> bool {
    let Some(call) = Call::of(change.expr).filter(|_| flow.body.holds(change.expr)) else {
        return false;
    };
    let is_near_end = |place: &'static Expr| match &flow.origin(place).kind {
        ExprKind::Binary(BinaryOp::Subtract, length, count) => {
            Call::of(flow.origin(length)).is_some_and(|it| it.method.name == "length")
                && count.constant().is_some()
        }
        _ => false,
    };
    ["deleteCharAt", "delete", "setLength"].contains(&call.method.name)
        && call.arguments.get(1).is_some_and(is_near_end)
        && flow.loops(change.expr).next().is_none()
}

/// Whether it is the removal of `if (top.size() > n) top.pollFirst()`.
fn keeps_top(flow: &Flow, field: &'static Field, change: &Change) -> bool {
    let is_limit = |test: &'static Expr| {
        let ExprKind::Binary(BinaryOp::Greater, size, limit) = &test.kind else {
            return false;
        };
        Call::of(size).is_some_and(|it| it.method.name == "size")
            && flow.mentions(size, change.holder)
            && !matches!(limit.constant(), Some(Constant::Int(0)))
    };
    let is_limited = flow.body.statements().any(|statement| match statement {
        Stmt::If(condition, body, _)
        | Stmt::Loop {
            condition, body, ..
        } => is_limit(condition) && Node::Stmt(body).holds(change.expr),
        _ => false,
    });
    let is_clear = Call::of(change.expr).is_some_and(|it| it.method.name == "clear");
    change.effect == Effect::Empty
        && !is_clear
        && is_limited
        && SORTED.iter().any(|it| field.class().extends(it))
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

/// What a sum adds, before any widening.
fn addend(flow: &Flow, change: &Change) -> Option<&'static Expr> {
    let added = Node::Expr(change.value()?)
        .expressions()
        .find_map(|expr| match &expr.kind {
            ExprKind::Binary(BinaryOp::Add, _, added) => Some(flow.origin(added)),
            _ => None,
        })?;
    Some(match &added.kind {
        ExprKind::Convert(_, narrow) => flow.origin(narrow),
        _ => added,
    })
}

fn is_count(flow: &Flow, change: &Change) -> bool {
    addend(flow, change).is_some_and(|it| it.constant().is_some())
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
