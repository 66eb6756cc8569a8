//! A division of whole numbers whose result is at once made a `float` or a `double`. The fraction
//! is gone by then, so the mean of 70 and 75 is 72.0.

use java_compiler::Constant;
use java_compiler::ast::{BinaryOp, Primitive};
use java_compiler::ir::{Expr, ExprKind};
use java_compiler::model::{Method, Type};

use super::flow::{Flow, Holder, values_given_to};
use super::reach::Reach;
use super::tree::{Call, ExprExt, MethodExt, Node, WorldExt};
use super::{Mistake, Pitfall};

/// These methods of `Math` round, or are given a whole number of steps.
const ROUNDING: [&str; 5] = ["floor", "ceil", "round", "rint", "pow"];

pub fn check(found: &mut Vec<Pitfall>, task: &Reach) {
    for &method in task.methods.iter().filter(|it| !it.span.is_generated()) {
        for expr in method.code_tree().expressions() {
            let ExprKind::Convert(to @ (Primitive::Float | Primitive::Double), value) = &expr.kind
            else {
                continue;
            };
            let divisions = value.branches().into_iter().filter_map(Division::of);
            let lost = divisions.filter(|it| !it.is_meant(method) && keeps_fraction(method, expr));
            found.extend(lost.map(|division| division.pitfall(*to)));
        }
    }
}

struct Division {
    expr: &'static Expr,
    dividend: &'static Expr,
    divisor: &'static Expr,
}

impl Division {
    fn of(expr: &'static Expr) -> Option<Self> {
        let ExprKind::Binary(BinaryOp::Divide, dividend, divisor) = &expr.kind else {
            return None;
        };
        is_whole(expr.ty).then_some(Self {
            expr,
            dividend,
            divisor,
        })
    }

    /// Whether it looks like rounding or bucketing.
    fn is_meant(&self, method: &'static Method) -> bool {
        let is_divisor = |expr: &Expr| expr.span.text() == self.divisor.span.text();
        // As in `(x + n - 1) / n`.
        let is_adjusted = Node::Expr(self.dividend).expressions().any(is_divisor);
        let takes_remainder = method.code_tree().expressions().any(|expr| {
            matches!(&expr.kind, ExprKind::Binary(BinaryOp::Remainder, left, right)
                if left.span.text() == self.dividend.span.text() && is_divisor(right))
        });
        is_adjusted || takes_remainder || self.has_fixed_divisor(method)
    }

    /// A bucket's width is a constant or a setting, and a mean's count comes from the data.
    fn has_fixed_divisor(&self, method: &'static Method) -> bool {
        let is_fixed = |value: &'static Expr| {
            // `1 / pages` puts nothing in a bucket.
            value.constant().is_some() || self.dividend.constant().is_none() && is_setting(value)
        };
        let divisor = Flow::of(method).latest(unwidened(self.divisor));
        let values = given_elsewhere(method, divisor);
        is_fixed(divisor) || !values.is_empty() && values.into_iter().all(is_fixed)
    }

    fn pitfall(&self, to: Primitive) -> Pitfall {
        let to = to.keyword();
        let (dividend, divisor) = (self.dividend.span, self.divisor.span);
        let mistake = Mistake::IntegerDivision {
            division: dividend.to(divisor).text().into(),
            to,
        };
        // A cast binds to the first operand alone, which would change a division in the dividend.
        let cast = match &self.dividend.kind {
            ExprKind::Binary(_, first, _)
                if first.span.start == dividend.start && dividend.text().contains('/') =>
            {
                format!("({to}) ({})", dividend.text())
            }
            _ => format!("({to}) {}", dividend.text()),
        };
        Pitfall::new(mistake, self.expr.span)
            .replacing(dividend.to(divisor), format!("{cast} / {}", divisor.text()))
    }
}

/// The values that the program gives to a field or a parameter, if that is what is read.
fn given_elsewhere(method: &'static Method, read: &'static Expr) -> Vec<&'static Expr> {
    if let Some(field) = Holder::read_by(read).and_then(Holder::field) {
        return values_given_to(field).collect();
    }
    let mut parameters = method.function().parameters.iter();
    let parameter = parameters.position(|&it| read.variable() == Some(it));
    let calls = method.owner.world().used_expressions().filter_map(Call::of);
    (calls.filter(|call| call.method == method))
        .filter_map(|call| call.arguments.get(parameter?))
        .collect()
}

fn is_whole(ty: Type) -> bool {
    matches!(ty.primitive(), Some(Primitive::Int | Primitive::Long))
}

fn unwidened(expr: &'static Expr) -> &'static Expr {
    match &expr.kind {
        ExprKind::Convert(_, value) => value,
        _ => expr,
    }
}

fn is_setting(value: &'static Expr) -> bool {
    (Node::Expr(value).calls()).any(|call| call.is_on("org.apache.hadoop.conf.Configuration"))
}

/// Whether the code around a widened value has a use for its fraction.
fn keeps_fraction(method: &'static Method, value: &'static Expr) -> bool {
    let is_value = |node: &Node| matches!(node, Node::Expr(it) if std::ptr::eq(*it, value));
    let mut all = method.code_tree().all();
    let Some(Node::Expr(user)) = all.find(|node| node.children().iter().any(is_value)) else {
        return true;
    };
    match &user.kind {
        ExprKind::Convert(..) if is_whole(user.ty) => false,
        ExprKind::Convert(..) | ExprKind::Sequence(..) | ExprKind::Conditional(_) => {
            keeps_fraction(method, user)
        }
        // Other arithmetic may scale a bucket, or cut off digits as `(double) (x * 100 / n) / 100`
        // does.
        ExprKind::Binary(op, left, right) => {
            let factor = left.constant().or(right.constant());
            let is_cast = matches!(value.kind, ExprKind::Sequence(..));
            let is_one = |it| [Constant::Double(1.0), Constant::Float(1.0)].contains(&it);
            *op == BinaryOp::Multiply && factor.is_some_and(|it| is_cast || is_one(it))
        }
        _ => match Call::of(user).filter(|call| call.method.owner.name == "java.lang.Math") {
            Some(call) => !ROUNDING.contains(&call.method.name) && keeps_fraction(method, user),
            None => true,
        },
    }
}
