//! A `Text` takes any bytes without a check, and everything that reads it expects UTF-8.

use java_compiler::ir::Expr;
use java_compiler::model::{Type, World};

use super::flow::Flow;
use super::tree::{Call, ExprExt, WorldExt};
use super::{BytesFrom, Mistake, Pitfall};

const TEXT: &str = "org.apache.hadoop.io.Text";

/// Finds where bytes that may not be UTF-8 go into a `Text`. `shown` is a line of the output that
/// has them.
pub fn locate_bytes(world: &'static World, shown: &str, is_lost: bool) -> Option<Pitfall> {
    let mut suspects = Vec::new();
    for flow in world.used_methods().into_iter().map(Flow::of) {
        suspects.extend(flow.body.calls().filter(takes_bytes).filter_map(|call| {
            let source = Call::of(flow.origin(&call.arguments[1]));
            Some((origin_of(&flow, call, source)?, call))
        }));
    }
    // The clearest cause is blamed. Bytes from elsewhere are most often good.
    let (from, call) = suspects.into_iter().min_by_key(|(from, _)| match from {
        BytesFrom::Charset { .. } => 0,
        BytesFrom::Part => 1,
        BytesFrom::Elsewhere => 2,
    })?;
    let mistake = Mistake::TextNotUtf8 {
        from,
        shown: shown.into(),
        is_lost,
    };
    Some(Pitfall::new(mistake, call.expr.span))
}

fn takes_bytes(call: &Call) -> bool {
    call.method.owner.name == TEXT
        && (call.method.is_constructor() || ["set", "append"].contains(&call.method.name))
        && matches!(call.method.parameters.first(), Some(Type::Array(_)))
}

/// `None` if the bytes are certainly a whole text in UTF-8.
fn origin_of(flow: &Flow, call: Call, source: Option<Call>) -> Option<BytesFrom> {
    let Some(source) = source else {
        return Some(BytesFrom::Elsewhere);
    };
    let is_encoding = source.method.name == "getBytes" && source.is_on("java.lang.String");
    if is_encoding && let Some(charset) = source.arguments.get(1).and_then(other_charset) {
        return Some(BytesFrom::Charset { charset });
    }
    if source.method.name.starts_with("copyOf") {
        return Some(BytesFrom::Part);
    }
    if !is_encoding && !source.is_on(TEXT) {
        return Some(BytesFrom::Elsewhere);
    }
    let [_, _, start, length] = call.arguments else {
        return None;
    };
    let length = flow.origin(length);
    let is_whole_length = match Call::of(length) {
        Some(getter) => getter.is_on(TEXT) && getter.method.name == "getLength",
        None => length.span.text().ends_with(".length"),
    };
    (start.span.text() != "0" || !is_whole_length).then_some(BytesFrom::Part)
}

fn other_charset(charset: &'static Expr) -> Option<String> {
    let named = Call::of(charset).and_then(|call| call.arguments.first()?.string());
    let name = (charset.string().or(named)).or(charset.field_name().map(String::from))?;
    (!name.replace(['-', '_'], "").eq_ignore_ascii_case("utf8")).then_some(name)
}
