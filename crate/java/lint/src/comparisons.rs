//! Comparisons that compile, and can never be true. `equals`, `contains` and `get` take any object,
//! so the compiler lets a `Text` be compared with a `String`.

use java_compiler::Constant;
use java_compiler::ast::BinaryOp;
use java_compiler::ir::{Expr, ExprKind};
use java_compiler::model::{Class, Method, Type, World};

use super::flow::Flow;
use super::tree::{Call, ClassExt, ExprExt};
use super::{Mistake, Pitfall};

const COLLECTION: &str = "java.util.Collection";
const MAP: &str = "java.util.Map";
const STRING: &str = "java.lang.String";
/// These look for one text in another.
const SEARCHES: [&str; 5] = [
    "contains",
    "startsWith",
    "endsWith",
    "indexOf",
    "lastIndexOf",
];
/// These keep the case of a text.
const SHORTENING: [&str; 3] = ["trim", "strip", "substring"];

pub fn check(found: &mut Vec<Pitfall>, method: &'static Method) {
    let world = method.owner.world();
    let flow = Flow::of(method);
    for expr in flow.body.expressions() {
        found.extend(match Call::of(expr) {
            Some(call) if call.method.name == "equals" => {
                unrelated_equals(world, call).or_else(|| other_case(&flow, call))
            }
            Some(call) => unrelated_search(world, call).or_else(|| other_case(&flow, call)),
            None => with_nan(expr),
        });
    }
}

fn unrelated_equals(world: &'static World, call: Call) -> Option<Pitfall> {
    let [left, right] = call.arguments else {
        return None;
    };
    if !call.method.owner.is_library() {
        return None;
    }
    let pitfall = unrelated(world, left.ty, right, call, false)?;
    let (own, other) = (value_class(world, left.ty)?, value_class(world, right.ty)?);
    let is_number = |class: &'static Class| world.unboxed(Type::raw(class)).is_some();
    let holds_number = ["IntWritable", "LongWritable"].contains(&own.simple_name());
    Some(if other == world.string() && is_text(own) {
        as_string(pitfall, left)
    } else if own == world.string() && is_text(other) {
        as_string(pitfall, right)
    } else if holds_number && is_number(other) {
        let text = format!("({}.get() == {})", left.span.text(), right.span.text());
        pitfall.replacing(call.expr.span, text)
    } else {
        pitfall
    })
}

fn unrelated_search(world: &'static World, call: Call) -> Option<Pitfall> {
    let collection = call
        .receiver()
        .filter(|it| !it.is_inferred || is_uniform_list(it))?;
    let sought = call.arguments.get(1)?;
    // `List.remove(int)` takes a position.
    if call.method.parameters[0] != Type::raw(world.object()) {
        return None;
    }
    let held = searched_type(world, call, collection.ty)?;
    let pitfall = unrelated(world, held, sought, call, true)?;
    let is_fixable = held.class() == Some(world.string()) && is_text(sought.ty.class()?);
    Some(match is_fixable {
        true => as_string(pitfall, sought),
        false => pitfall,
    })
}

/// Whether it lists things of one type, as `Arrays.asList("a", "b")` does. Any other type that the
/// checker has inferred may be only its guess.
fn is_uniform_list(collection: &'static Expr) -> bool {
    let is_listing = |call: &Call| {
        call.method.owner.is_library() && ["asList", "of"].contains(&call.method.name)
    };
    Call::of(collection).filter(is_listing).is_some_and(|call| {
        let items = match call.arguments {
            [
                Expr {
                    kind: ExprKind::ArrayOf(_, items),
                    ..
                },
            ] => items,
            items => items,
        };
        !items.is_empty()
            && items
                .iter()
                .all(|it| it.ty == items[0].ty && !it.is_inferred)
    })
}

/// The type of the things that a collection's method searches for its first argument.
fn searched_type(world: &'static World, call: Call, collection: Type) -> Option<Type> {
    let (adder, index) = match call.method.name {
        "contains" | "remove" | "indexOf" | "lastIndexOf" if call.is_on(COLLECTION) => {
            (world.method(COLLECTION, "add", 1), 0)
        }
        "get" | "getOrDefault" | "containsKey" | "remove" if call.is_on(MAP) => {
            (world.method(MAP, "put", 2), 0)
        }
        "containsValue" if call.is_on(MAP) => (world.method(MAP, "put", 2), 1),
        _ => return None,
    };
    Some(world.member_type(collection, adder.owner, adder.parameters[index]))
}

fn unrelated(
    world: &'static World,
    held: Type,
    sought: &Expr,
    call: Call,
    is_search: bool,
) -> Option<Pitfall> {
    let (a, b) = (value_class(world, held)?, value_class(world, sought.ty)?);
    let mistake = Mistake::UnrelatedTypes {
        held: Type::raw(a).to_string(),
        sought: Type::raw(b).to_string(),
        is_search,
    };
    (!a.is_subclass_of(b) && !b.is_subclass_of(a)).then(|| Pitfall::new(mistake, call.expr.span))
}

/// The class, if its objects equal only those of the same class.
fn value_class(world: &'static World, ty: Type) -> Option<&'static Class> {
    let class = match world.boxed(ty) {
        Type::Class(class, _) => class,
        array @ Type::Array(_) => return Some(world.erasure(array)),
        _ => return None,
    };
    let is_built_in = class.is_library()
        && !class.is_abstract()
        && !class.is_interface()
        && class.extends("org.apache.hadoop.io.WritableComparable");
    let is_boxed = world.unboxed(Type::raw(class)).is_some();
    (is_built_in || is_boxed || is_text(class) || class == world.string()).then_some(class)
}

fn is_text(class: &Class) -> bool {
    class.is_library() && ["Text", "StringBuilder", "StringBuffer"].contains(&class.simple_name())
}

fn as_string(pitfall: Pitfall, text: &Expr) -> Pitfall {
    match text.kind {
        // A method is called on a cast or a conditional only within parentheses.
        ExprKind::Conditional(_)
        | ExprKind::Cast {
            is_implicit: false, ..
        } => pitfall,
        _ => pitfall.replacing(text.span, format!("{}.toString()", text.span.text())),
    }
}

/// Finds `word.toLowerCase().equals("The")`, and searches that fail in the same way.
fn other_case(flow: &Flow, call: Call) -> Option<Pitfall> {
    let is_search = SEARCHES.contains(&call.method.name) && call.is_on(STRING);
    let sides: &[_] = match call.arguments {
        [text, sought, ..] if is_search => &[(text, sought)],
        [left, right] if call.method.name == "equals" => &[(left, right), (right, left)],
        _ => return None,
    };
    sides.iter().find_map(|&(changed, constant)| {
        let text = constant.string()?;
        let making = |expr| Call::of(flow.latest(expr)).filter(|it| it.is_on(STRING));
        let mut changes = std::iter::successors(making(changed), |it| making(&it.arguments[0]));
        let method = changes
            .find(|it| !SHORTENING.contains(&it.method.name))?
            .method
            .name;
        let meant = match method {
            "toLowerCase" => text.to_ascii_lowercase(),
            "toUpperCase" => text.to_ascii_uppercase(),
            _ => return None,
        };
        (meant != text).then(|| Pitfall::new(Mistake::OtherCase { method, text }, call.expr.span))
    })
}

fn with_nan(expr: &Expr) -> Option<Pitfall> {
    let ExprKind::Binary(op @ (BinaryOp::Equal | BinaryOp::NotEqual), left, right) = &expr.kind
    else {
        return None;
    };
    let is_nan = |side: &Expr| match side.constant() {
        Some(Constant::Double(number)) => number.is_nan(),
        Some(Constant::Float(number)) => number.is_nan(),
        _ => false,
    };
    let (number, _) = [(left, right), (right, left)]
        .into_iter()
        .find(|(_, other)| is_nan(other))?;
    let not = if *op == BinaryOp::Equal { "" } else { "!" };
    let test = format!("{not}Double.isNaN({})", number.span.text());
    Some(Pitfall::new(Mistake::ComparesNan, expr.span).replacing(expr.span, test))
}
