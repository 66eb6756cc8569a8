//! Plain Java that works on a small sample and fails on real data.

use java_compiler::ast::{BinaryOp, Primitive};
use java_compiler::ir::{Expr, ExprKind};
use java_compiler::model::Method;

use super::tree::MethodExt;
use super::{Mistake, Pitfall};

const WRITABLES: [&str; 5] = [
    "Text",
    "IntWritable",
    "LongWritable",
    "FloatWritable",
    "DoubleWritable",
];

pub fn check(found: &mut Vec<Pitfall>, method: &'static Method) {
    // In `equals`, `==` is a usual quick test before the real one.
    if method.name != "equals" {
        for expr in method.code_tree().expressions() {
            compares_identity(found, method, expr);
        }
    }
    tree_map_ties(found, method);
}

/// `==` holds for equal Integers only up to 127, and for equal strings only if both are literals.
fn compares_identity(found: &mut Vec<Pitfall>, method: &Method, expr: &Expr) {
    let ExprKind::Binary(op @ (BinaryOp::Equal | BinaryOp::NotEqual), left, right) = &expr.kind
    else {
        return;
    };
    let world = method.owner.world();
    let Some(class) = left
        .ty
        .class()
        .filter(|&class| right.ty.class() == Some(class))
    else {
        return;
    };
    // A comparator may test whether two keys are one object, before it compares them.
    let is_writable = class.is_library()
        && WRITABLES.contains(&class.simple_name())
        && !method.name.starts_with("compare");
    let is_value = class == world.string()
        || is_writable
        || world
            .unboxed(left.ty)
            .is_some_and(|held| held > Primitive::Byte);
    if is_value && left.constant().and(right.constant()).is_none() {
        let not = if *op == BinaryOp::Equal { "" } else { "!" };
        let equals = format!(
            "{not}java.util.Objects.equals({}, {})",
            left.span.text(),
            right.span.text()
        );
        found.push(
            Pitfall::new(
                Mistake::ComparesIdentity {
                    class: class.simple_name().into(),
                },
                expr.span,
            )
            .replacing(expr.span, equals),
        );
    }
}

/// A top N that is kept in a TreeMap by its score has room for one record of each score.
fn tree_map_ties(found: &mut Vec<Pitfall>, method: &'static Method) {
    let named = |names: &[&str]| {
        method
            .code_tree()
            .calls()
            .find(|call| call.is_on("java.util.SortedMap") && names.contains(&call.method.name))
    };
    let is_trimmed = named(&["firstKey", "lastKey", "pollFirstEntry", "pollLastEntry"]).is_some();
    let minds_ties = named(&["get", "containsKey", "getOrDefault"]).is_some();
    let Some(put) = named(&["put"]).filter(|_| is_trimmed && !minds_ties) else {
        return;
    };
    let world = method.owner.world();
    let key = &put.arguments[1];
    let value = &put.arguments[2];
    if world.unboxed(key.ty).is_some() && key.span.text() != value.span.text() {
        found.push(Pitfall::new(Mistake::TreeMapTies, put.expr.span));
    }
}
