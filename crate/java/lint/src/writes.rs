//! Which values reach the pairs that a method writes.

use java_compiler::ir::Expr;

use super::flow::{Change, Flow, Holder, MAX_DEPTH};
use super::reach::Reach;
use super::tree::{Call, Node};

/// These use a collection as a table, and say nothing about the rest of it.
const LOOKUPS: [&str; 7] = [
    "add",
    "contains",
    "containsKey",
    "getOrDefault",
    "computeIfAbsent",
    "indexOf",
    "isEmpty",
];

impl Flow {
    /// The calls that write a pair, in either API, or through `MultipleOutputs`.
    pub fn writes(&self) -> impl Iterator<Item = Call> + use<> {
        self.body.calls().filter(is_write)
    }

    /// The calls that write a pair with something of a holder's content in it, by themselves or in
    /// a method of the user's.
    pub fn writes_of(&self, source: Holder) -> Vec<Call> {
        self.writes_fed(&[source], MAX_DEPTH, &|_, _| true)
    }

    /// Those of them that get the content in the same call of this method, and not through a field
    /// that is set for the next.
    pub fn prompt_writes_of(&self, source: Holder) -> Vec<Call> {
        self.writes_fed(&[source], MAX_DEPTH, &|change, write| {
            change.expr.span.start < write.expr.span.end
                || self.loops(change.expr).any(|it| it.holds(write.expr))
        })
    }

    /// Whether an expression has something of these holders' content.
    pub fn is_fed(&self, expr: &'static Expr, sources: &[Holder]) -> bool {
        carries(expr, &carriers_of(sources, &self.changes()))
    }

    fn writes_fed(
        &self,
        sources: &[Holder],
        depth: usize,
        counts: &dyn Fn(&Change, Call) -> bool,
    ) -> Vec<Call> {
        let changes = self.changes();
        let is_fed = |call: &Call| {
            let counted = Vec::from_iter(changes.iter().copied().filter(|it| counts(it, *call)));
            let mut carriers = carriers_of(sources, &counted);
            if is_write(call) {
                return call.arguments[1..].iter().any(|it| carries(it, &carriers));
            }
            let passed = call
                .arguments
                .iter()
                .zip(&call.method.function().parameters);
            let fed = Vec::from_iter(passed.filter(|(argument, _)| carries(argument, &carriers)));
            carriers.retain(|it| it.field().is_some());
            carriers.extend(fed.into_iter().map(|(_, it)| Holder::Variable(it)));
            !(Flow::of(call.method).writes_fed(&carriers, depth - 1, &|_, _| true)).is_empty()
        };
        let calls = self.body.calls();
        let writes = calls.filter(|call| is_write(call) || depth > 0 && is_writing_helper(call));
        writes.filter(is_fed).collect()
    }
}

fn is_write(call: &Call) -> bool {
    ["write", "collect"].contains(&call.method.name)
        && (call.method.owner.name).starts_with("org.apache.hadoop.mapred")
        && call.arguments.len() > 2
}

/// Whether it is a method of the user's that can write a pair.
pub fn is_writing_helper(call: &Call) -> bool {
    Reach::of([call.method]).calls().any(|it| is_write(&it))
}

/// The sources, and all that these changes pass their content on to.
fn carriers_of(sources: &[Holder], changes: &[Change]) -> Vec<Holder> {
    let mut carriers = sources.to_vec();
    while let Some(change) = changes
        .iter()
        .find(|change| !carriers.contains(&change.holder) && carries(change.expr, &carriers))
    {
        carriers.push(change.holder);
    }
    carriers
}

fn carries(expr: &'static Expr, carriers: &[Holder]) -> bool {
    let is_carrier = |expr| Holder::read_by(expr).is_some_and(|it| carriers.contains(&it));
    let is_lookup = |call: Call| {
        let name = call.method.name;
        call.receiver().is_some_and(is_carrier)
            && (LOOKUPS.contains(&name) || name == "get" && call.is_on("java.util.Map"))
    };
    let mut waiting = vec![Node::Expr(expr)];
    while let Some(node) = waiting.pop() {
        match node {
            Node::Expr(part) if is_carrier(part) => return true,
            Node::Expr(part) if Call::of(part).is_some_and(is_lookup) => {}
            _ => waiting.extend(node.children()),
        }
    }
    false
}
