//! Why a mapper wrote an empty key.

use java_compiler::Program;
use java_compiler::ir::Expr;
use java_hadoop::Parts;

use super::cut::clip;
use super::flow::{Flow, Holder};
use super::splits::{LineSplit, after_steps, steps_to};
use super::tree::{Call, ClassExt, ExprExt, Node};
use super::writes::is_writing_helper;
use super::{Mistake, Pitfall};

/// Explains the empty key that a job's mapper wrote for a line. `None` if it may be meant.
pub fn locate_empty_key(program: Program, parts: &Parts, line: &str) -> Option<Pitfall> {
    let split = LineSplit::of_job(program, parts);
    (split.and_then(|split| from_piece(&split, line)))
        .or_else(|| from_elsewhere(program, parts, line))
}

fn from_piece(split: &LineSplit, line: &str) -> Option<Pitfall> {
    let flow = &split.flow;
    let pieces = split.pieces(line, split.limit)?;
    flow.writes().find_map(|write| {
        // The outermost expression comes first, so this is the piece after all its changes.
        let (text, steps, index) = parts_of_key(flow, write).find_map(|expr| {
            let (start, steps) = steps_to(flow, expr);
            after_steps(flow, &steps, "")?;
            Some((expr, steps, split.index_of(start)?))
        })?;
        let chosen = match index {
            Some(index) => pieces.get(index..=index)?,
            None => &pieces,
        };
        let piece = (chosen.iter())
            .find(|it| after_steps(flow, &steps, it).is_some_and(|it| it.is_empty()))?;
        let mistake = Mistake::EmptyKey {
            cut: split.cut(&pieces),
            is_column: index.is_some(),
            emptied: (!piece.is_empty()).then(|| clip(piece)),
        };
        let span = write.expr.span;
        let pitfall = Pitfall::new(mistake, span);
        let rest = &span.file.text[span.through(';').end as usize..];
        let has_else = rest.trim_start().starts_with("else");
        let guarded = format!("if (!{}.isEmpty()) {}", text.span.text(), span.text());
        Some(match index.is_none() && !has_else {
            true => pitfall.replacing(span, guarded),
            false => pitfall,
        })
    })
}

/// An empty key is also a way to make one group. So every key must come from the line.
fn from_elsewhere(program: Program, parts: &Parts, line: &str) -> Option<Pitfall> {
    let map = (program.world.find_class(&parts.mapper)?).own_implementation("map")?;
    let flow = Flow::of(map);
    let input = Vec::from_iter(
        map.function()
            .parameters
            .get(1..3)?
            .iter()
            .map(|it| Holder::Variable(it)),
    );
    let is_empty = |text: &'static Expr| {
        (text.branches().into_iter()).any(|it| flow.string(it).as_deref() == Some(""))
    };
    let empties = |call: Call| {
        call.is_on("org.apache.hadoop.io.Text")
            && call.arguments.get(1).is_none_or(is_empty)
            && (call.method.is_constructor() || ["set", "clear"].contains(&call.method.name))
    };
    let may_be_meant = |write: Call| {
        !flow.is_fed(&write.arguments[1], &input)
            || parts_of_key(&flow, write).filter_map(Call::of).any(empties)
    };
    if flow.writes().any(may_be_meant) || flow.body.calls().any(|it| is_writing_helper(&it)) {
        return None;
    }
    let span = match Vec::from_iter(flow.writes())[..] {
        [] => return None,
        [only] => only.expr.span,
        _ => map.span,
    };
    Some(Pitfall::new(
        Mistake::UnexplainedEmptyKey { line: clip(line) },
        span,
    ))
}

/// The expressions in a write's key, and in what sets that key.
fn parts_of_key(flow: &Flow, write: Call) -> impl Iterator<Item = &'static Expr> + use<> {
    let key = &write.arguments[1];
    let setters =
        (flow.changes().into_iter()).filter(move |it| Some(it.holder) == Holder::read_by(key));
    (setters.map(|change| change.expr).chain([key])).flat_map(|expr| Node::Expr(expr).expressions())
}
