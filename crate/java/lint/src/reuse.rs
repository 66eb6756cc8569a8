//! Hadoop fills one key object and one value object again and again, and a key's values stream past
//! once.

use java_compiler::Span;
use java_compiler::ir::{Expr, ExprKind, Place, Stmt};
use java_compiler::model::{Method, Variable};

use super::tree::{Call, ClassExt, ExprExt, MethodExt, Node};
use super::{Mistake, Pitfall};

const TEXT: &str = "org.apache.hadoop.io.Text";

pub fn check(found: &mut Vec<Pitfall>, method: &'static Method) {
    stale_bytes(found, method);
    let &[_, key, second, context, ..] = &method.function().parameters[..] else {
        return;
    };
    let task = Task {
        body: method.code_tree(),
        values: second,
        context,
    };
    if method.implements("map") {
        task.kept_between_calls(found, &[key, second]);
    } else if method.implements("reduce") {
        task.kept_between_calls(found, &[key]);
        for walk in task.walks(task.body) {
            task.kept_in_walk(found, walk);
        }
        task.second_walk(found);
    }
}

/// The first loop of a `reduce` that goes through the values.
pub fn first_walk(reduce: &'static Method) -> Option<Node> {
    let &[_, _, values, context, ..] = &reduce.function().parameters[..] else {
        return None;
    };
    let task = Task {
        body: reduce.code_tree(),
        values,
        context,
    };
    task.walks(task.body).next().map(Node::Stmt)
}

/// Where a `reduce` first uses its key, if that is after it has gone through the values.
pub fn key_after_walk(reduce: &'static Method) -> Option<Span> {
    let &[_, key, values, context, ..] = &reduce.function().parameters[..] else {
        return None;
    };
    let task = Task {
        body: reduce.code_tree(),
        values,
        context,
    };
    let Node::Stmt(Stmt::Block(statements)) = task.body else {
        return None;
    };
    let (up_to, after) = statements.split_at(
        statements
            .iter()
            .position(|statement| task.uses_up(statement))?
            + 1,
    );
    let first_use = |statements: &'static [Stmt]| {
        statements
            .iter()
            .flat_map(|statement| Node::Stmt(statement).expressions())
            .find(|expr| expr.variable() == Some(key))
    };
    first_use(after)
        .filter(|_| first_use(up_to).is_none())
        .map(|expr| expr.span)
}

/// The array behind a `Text` only grows, so its tail is left from an earlier, longer one.
fn stale_bytes(found: &mut Vec<Pitfall>, method: &'static Method) {
    let named = |name| {
        method
            .code_tree()
            .calls()
            .find(|call| call.is_on(TEXT) && call.method.name == name)
    };
    if let (Some(call), None) = (named("getBytes"), named("getLength")) {
        let span = call.expr.span;
        let (before, after) = span.text().rsplit_once("getBytes").unwrap_or_default();
        found.push(
            Pitfall::new(Mistake::StaleBytes, span)
                .replacing(span, format!("{before}copyBytes{after}")),
        );
    }
}

/// A `map` or a `reduce`.
struct Task {
    body: Node,
    values: &'static Variable,
    context: &'static Variable,
}

impl Task {
    /// Whether it is the values' one iterator.
    fn is_iterator(&self, expr: &'static Expr) -> bool {
        let asks_for_it = |expr: &'static Expr| {
            Call::of(expr.bare()).is_some_and(|call| {
                call.method.name == "iterator"
                    && call.receiver().and_then(Expr::variable) == Some(self.values)
            })
        };
        let holds_it = |variable| {
            variable == self.values
                || self
                    .body
                    .definitions()
                    .any(|(other, value)| other == variable && asks_for_it(value))
        };
        asks_for_it(expr) || expr.variable().is_some_and(holds_it)
    }

    fn is_next(&self, expr: &'static Expr) -> bool {
        Call::of(expr.bare()).is_some_and(|call| {
            call.method.name == "next"
                && call
                    .receiver()
                    .is_some_and(|receiver| self.is_iterator(receiver))
        })
    }

    /// The loops that go on while there are values, each with its label.
    fn walks(&self, within: Node) -> impl Iterator<Item = &'static Stmt> {
        within.statements().filter(|statement| {
            let has_next = condition_of(statement)
                .and_then(Call::of)
                .filter(|call| call.method.name == "hasNext");
            has_next
                .and_then(Call::receiver)
                .is_some_and(|receiver| self.is_iterator(receiver))
        })
    }

    fn second_walk(&self, found: &mut Vec<Pitfall>) {
        let nested = self
            .walks(self.body)
            .filter_map(|outer| self.walks(Node::Stmt(outer)).nth(1));
        let later = self.body.statements().filter_map(|block| {
            let Stmt::Block(statements) = block else {
                return None;
            };
            let first = statements
                .iter()
                .position(|statement| self.uses_up(statement))?;
            statements[first + 1..]
                .iter()
                .find_map(|statement| self.walks(Node::Stmt(statement)).next())
        });
        if let Some(condition) = later.chain(nested).find_map(condition_of) {
            found.push(Pitfall::new(Mistake::SecondLoop, condition.span));
        }
    }

    /// Whether a statement certainly consumes all the values.
    fn uses_up(&self, statement: &'static Stmt) -> bool {
        match statement {
            Stmt::Written(_, inner) => self.uses_up(inner),
            Stmt::Block(statements) => statements.iter().any(|inner| self.uses_up(inner)),
            Stmt::Labeled(end, _)
                if self
                    .walks(Node::Stmt(statement))
                    .next()
                    .is_some_and(|walk| std::ptr::eq(walk, statement)) =>
            {
                !Node::Stmt(statement)
                    .statements()
                    .any(|inner| matches!(inner, Stmt::Break(label, _) if label == end))
            }
            _ => false,
        }
    }

    fn kept_in_walk(&self, found: &mut Vec<Pitfall>, walk: &'static Stmt) {
        let turn = Node::Stmt(walk);
        let holders: Vec<_> = turn
            .definitions()
            .filter(|(_, value)| self.is_next(value))
            .map(|(variable, _)| variable)
            .collect();
        let is_value = |expr: &'static Expr| {
            self.is_next(expr)
                || expr
                    .variable()
                    .is_some_and(|variable| holders.contains(&variable))
        };
        let outlasts_turn = |call: &Call| {
            call.receiver()
                .and_then(Expr::variable)
                .is_none_or(|collection| !turn.declares(collection))
        };
        let stored = turn
            .calls()
            .filter(stores)
            .filter(outlasts_turn)
            .flat_map(|call| &call.arguments[1..]);

        // A variable that is assigned in every iteration, and is read only after the loop, is meant
        // to hold the last value.
        let leaves_loop = |inner: &Stmt| match (walk, inner) {
            (Stmt::Labeled(end, _), Stmt::Break(label, _)) => end == label,
            _ => false,
        };
        let runs_to_end = !turn.statements().any(leaves_loop);
        let assigned = turn.expressions().filter_map(|expr| match &expr.kind {
            ExprKind::Assign(Place::Variable(variable), _)
                if turn.declares(variable) || holders.contains(variable) =>
            {
                None
            }
            ExprKind::Assign(Place::Variable(variable), value) if turn.reads(variable) => {
                Some(&**value)
            }
            ExprKind::Assign(Place::Element(..), value) => Some(&**value),
            ExprKind::Assign(_, value) => {
                Some(&**value).filter(|_| is_chosen(turn, expr) && runs_to_end)
            }
            _ => None,
        });
        for kept in stored.chain(assigned).filter(|expr| is_value(expr)) {
            self.report(found, kept);
        }
    }

    /// Finds an object that is reused, by Hadoop or by the task itself, and is stored in a
    /// collection that outlives the call.
    fn kept_between_calls(&self, found: &mut Vec<Pitfall>, reused: &[&Variable]) {
        self.kept_in_field(found, reused);
        let is_refilled = |field| {
            let is_set = self.body.calls().any(|call| {
                call.method.name.starts_with("set")
                    && call.receiver().and_then(Expr::field_name) == Some(field)
            });
            let is_replaced = |expr: &Expr| match expr.kind {
                ExprKind::Assign(Place::Field(_, other) | Place::Static(other), _) => {
                    other.name == field
                }
                _ => false,
            };
            is_set && !self.body.expressions().any(is_replaced)
        };
        let is_reused = |expr: &&Expr| {
            expr.variable()
                .is_some_and(|variable| reused.contains(&variable) && !variable.is_reassigned.get())
                || expr.field_name().is_some_and(is_refilled)
        };
        let calls = self
            .body
            .calls()
            .filter(stores)
            .filter(|call| call.receiver().and_then(Expr::field_name).is_some());
        for kept in calls
            .flat_map(|call| &call.arguments[1..])
            .filter(is_reused)
        {
            self.report(found, kept);
        }
    }

    /// Finds one of Hadoop's objects that is stored in a field, as the best so far or as the
    /// previous one. That is harmless if the field is read only later in the same call, or is
    /// always assigned and so means the last.
    fn kept_in_field(&self, found: &mut Vec<Pitfall>, reused: &[&Variable]) {
        let all: Vec<_> = self.body.expressions().collect();
        for (index, assignment) in all.iter().enumerate() {
            let ExprKind::Assign(Place::Field(_, field) | Place::Static(field), value) =
                &assignment.kind
            else {
                continue;
            };
            let reads = |part: &[&Expr]| {
                part.iter()
                    .any(|expr| expr.field_name() == Some(field.name))
            };
            let is_reused = value.variable().is_some_and(|variable| {
                reused.contains(&variable) && !variable.is_reassigned.get()
            });
            if is_reused
                && (reads(&all[..index])
                    || (is_chosen(self.body, assignment) && !reads(&all[index..])))
            {
                self.report(found, value);
            }
        }
    }

    fn report(&self, found: &mut Vec<Pitfall>, kept: &Expr) {
        let (Some(class), name) = (kept.ty.class(), kept.span.text()) else {
            return;
        };
        let copy = match class.simple_name() {
            "NullWritable" => return,
            "Text" => Some(format!("new Text({name})")),
            number @ ("IntWritable" | "LongWritable" | "FloatWritable" | "DoubleWritable") => {
                Some(format!("new {number}({name}.get())"))
            }
            _ if !class.extends("org.apache.hadoop.io.Writable") => return,
            _ => self
                .context
                .ty
                .class()
                .filter(|context| context.simple_name() == "Context")
                .map(|_| {
                    format!(
                        "org.apache.hadoop.io.WritableUtils.clone({name}, {}.getConfiguration())",
                        self.context.name.text
                    )
                }),
        };
        let pitfall = Pitfall::new(Mistake::KeptObject { name: name.into() }, kept.span);
        found.push(match copy {
            Some(copy) => pitfall.replacing(kept.span, copy),
            None => pitfall,
        });
    }
}

/// Whether it is under an `if`.
fn is_chosen(within: Node, assignment: &Expr) -> bool {
    let mut choices = within
        .statements()
        .filter(|statement| matches!(statement, Stmt::If(..)))
        .map(Node::Stmt);
    choices.any(|choice| choice.holds(assignment))
}

fn condition_of(labeled: &'static Stmt) -> Option<&'static Expr> {
    let Stmt::Labeled(_, inner) = labeled else {
        return None;
    };
    if let Stmt::Loop { condition, .. } = &**inner {
        Some(condition)
    } else {
        None
    }
}

fn stores(call: &Call) -> bool {
    let is_collection = call.is_on("java.util.Collection") || call.is_on("java.util.Map");
    is_collection
        && ["add", "put", "offer", "push", "set"]
            .iter()
            .any(|verb| call.method.name.starts_with(verb))
}
