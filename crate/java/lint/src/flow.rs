//! How one method changes variables and fields.

use java_compiler::ir::{Expr, ExprKind, Place, Stmt};
use java_compiler::model::{Field, Method, Variable};

use super::tree::{Call, ExprExt, MethodExt, Node, WorldExt};

/// The library's types whose methods change the object, as `String.replace` and `BigInteger.add` do
/// not.
const MUTABLE: [&str; 8] = [
    "java.util.Collection",
    "java.util.Map",
    "java.lang.StringBuilder",
    "java.lang.StringBuffer",
    "java.util.concurrent.atomic.AtomicInteger",
    "java.util.concurrent.atomic.AtomicLong",
    "java.util.concurrent.atomic.AtomicBoolean",
    "org.apache.hadoop.io.Writable",
];
/// These three lists hold the starts of methods' names.
const EMPTYING: [&str; 7] = [
    "clear",
    "remove",
    "retain",
    "poll",
    "pop",
    "delete",
    "setLength",
];
const GROWING: [&str; 10] = [
    "add",
    "put",
    "append",
    "offer",
    "push",
    "insert",
    "merge",
    "compute",
    "increment",
    "getAnd",
];
const FILLING: [&str; 4] = ["set", "load", "readFields", "replace"];
/// These give a view of a collection, through which it can be emptied.
const VIEWS: [&str; 10] = [
    "iterator",
    "listIterator",
    "descendingIterator",
    "keySet",
    "values",
    "entrySet",
    "subList",
    "headSet",
    "headMap",
    "tailMap",
];
/// How many calls deep an argument is followed.
pub const MAX_DEPTH: usize = 3;

/// A variable or a field. A field is the same holder in every object.
#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Variable(&'static Variable),
    Field(&'static Field),
}

impl Holder {
    pub fn of(place: &Place) -> Option<Self> {
        match *place {
            Place::Variable(variable) => Some(Self::Variable(variable)),
            Place::Static(field) | Place::Field(_, field) => Some(Self::Field(field)),
            Place::Element(..) => None,
        }
    }

    pub fn read_by(expr: &Expr) -> Option<Self> {
        match &expr.bare().kind {
            ExprKind::Read(place) => Self::of(place),
            _ => None,
        }
    }

    pub fn field(self) -> Option<&'static Field> {
        match self {
            Self::Field(field) => Some(field),
            Self::Variable(_) => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Field(field) => field.name,
            Self::Variable(variable) => variable.name.text,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    /// It gets a value that does not depend on its old one.
    Assign,
    /// So does the object that it holds, or a part of that.
    Fill,
    /// What it had stays, and more is added, as by `+=`, `add` or `append`.
    Grow,
    Empty,
    /// One of the user's methods is called on it, and may do anything.
    Unknown,
}

#[derive(Clone, Copy)]
pub struct Change {
    pub holder: Holder,
    pub effect: Effect,
    /// The assignment or the call, or the value of a declaration.
    pub expr: &'static Expr,
}

impl Change {
    /// The value that is assigned, if one is.
    pub fn value(&self) -> Option<&'static Expr> {
        match &self.expr.kind {
            ExprKind::Assign(_, value) => Some(value),
            _ => Some(self.expr).filter(|_| self.effect == Effect::Assign),
        }
    }
}

pub struct Flow {
    pub body: Node,
    definitions: Vec<(&'static Variable, &'static Expr)>,
}

impl Flow {
    pub fn of(method: &'static Method) -> Self {
        let body = method.code_tree();
        Self {
            body,
            definitions: body.definitions().collect(),
        }
    }

    /// The value of a variable that is given only one.
    pub fn definition(&self, variable: &Variable) -> Option<&'static Expr> {
        let mut own = self.definitions.iter().filter(|(it, _)| *it == variable);
        let (_, value) = own.next()?;
        own.next().is_none().then_some(value)
    }

    /// The expression that a value comes from, through any such variables.
    pub fn origin(&self, expr: &'static Expr) -> &'static Expr {
        self.trace_back(expr, |expr| self.definition(expr.variable()?))
    }

    /// Like [`Self::origin`], and also through a variable that is given one value after another, as
    /// in `line = line.trim()`.
    pub fn latest(&self, expr: &'static Expr) -> &'static Expr {
        self.trace_back(expr, |expr| self.reaching(expr))
    }

    fn trace_back(
        &self,
        expr: &'static Expr,
        earlier: impl Fn(&&'static Expr) -> Option<&'static Expr>,
    ) -> &'static Expr {
        // A parameter's only definition may read the parameter.
        let steps = std::iter::successors(Some(expr), earlier).take(self.definitions.len() + 1);
        steps.last().unwrap_or(expr).bare()
    }

    /// The only value that a variable can have where it is read.
    fn reaching(&self, read: &'static Expr) -> Option<&'static Expr> {
        let variable = read.variable()?;
        let own = self.definitions.iter().filter(|(it, _)| *it == variable);
        let values = Vec::from_iter(own.map(|(_, value)| *value));
        let before = self
            .body
            .expressions()
            .take_while(|it| !std::ptr::eq(*it, read));
        let is_value = |expr: &&Expr| values.iter().any(|it| std::ptr::eq(*it, *expr));
        let value = before
            .filter(is_value)
            .filter(|it| !Node::Expr(it).holds(read))
            .last()?;

        let choices = self.body.all().filter(|node| match node {
            Node::Stmt(it) => matches!(
                it,
                Stmt::If(..) | Stmt::Switch(_) | Stmt::Loop { .. } | Stmt::Try(..)
            ),
            Node::Expr(it) => matches!(it.kind, ExprKind::Conditional(_)),
        });
        let may_be_skipped =
            (choices.flat_map(Node::children)).any(|it| it.holds(value) && !it.holds(read));
        let may_be_replaced = (self.loops(read))
            .any(|turn| !turn.holds(value) && values.iter().any(|it| turn.holds(it)));
        (!may_be_skipped && !may_be_replaced).then_some(value)
    }

    /// The text of a constant, or of a variable or a field that can hold only that one.
    pub fn string(&self, expr: &'static Expr) -> Option<String> {
        let expr = self.latest(expr);
        let Some(field) = Holder::read_by(expr).and_then(Holder::field) else {
            return expr.string();
        };
        let mut values = values_given_to(field);
        values.next()?.string().filter(|_| values.next().is_none())
    }

    /// The checker keeps the operands of `+=` and `++` in variables without names.
    fn as_written(&self, expr: &'static Expr) -> &'static Expr {
        let kept = expr.variable().filter(|it| it.name.text.is_empty());
        kept.and_then(|variable| self.definition(variable))
            .unwrap_or(expr)
    }

    /// What holds the object that an expression gives, or gives a part of.
    pub fn root(&self, expr: &'static Expr) -> Option<Holder> {
        let expr = self.as_written(expr).bare();
        match (&expr.kind, Call::of(expr)) {
            (ExprKind::Read(Place::Element(array, _)), _) => self.root(array),
            (_, Some(call)) if call.method.owner.is_library() => {
                let is_part = ["append", "get", "computeIfAbsent"].contains(&call.method.name);
                self.root(call.receiver().filter(|_| is_part)?)
            }
            (_, Some(getter)) => Holder::read_by(getter.method.code_tree().results().next()?)
                .filter(|holder| holder.field().is_some()),
            _ => Holder::read_by(expr).filter(|holder| !self.is_this(*holder)),
        }
    }

    fn is_this(&self, holder: Holder) -> bool {
        matches!(holder, Holder::Variable(it) if it.name.text.is_empty() && self.definition(it).is_none())
    }

    pub fn mentions(&self, expr: &'static Expr, holder: Holder) -> bool {
        Node::Expr(expr).expressions().any(|part| {
            Holder::read_by(part) == Some(holder)
                || Holder::read_by(self.as_written(part)) == Some(holder)
        })
    }

    pub fn changes(&self) -> Vec<Change> {
        self.changes_to_depth(MAX_DEPTH)
    }

    fn changes_to_depth(&self, depth: usize) -> Vec<Change> {
        let mut changes = Vec::new();
        for node in self.body.all() {
            let (expr, effects) = match node {
                Node::Stmt(Stmt::Declare(variable, Some(value))) => {
                    (value, vec![(Holder::Variable(variable), Effect::Assign)])
                }
                Node::Expr(expr) => match (&expr.kind, Call::of(expr)) {
                    (ExprKind::Assign(place, value), _) => (expr, self.assigned(place, value)),
                    (_, Some(call)) => (expr, self.called(call, depth)),
                    _ => continue,
                },
                Node::Stmt(_) => continue,
            };
            changes.extend(effects.into_iter().map(|(holder, effect)| Change {
                holder,
                effect,
                expr,
            }));
        }
        changes
    }

    fn assigned(&self, place: &'static Place, value: &'static Expr) -> Vec<(Holder, Effect)> {
        let whole = Holder::of(place).map(|holder| (holder, Effect::Assign));
        let container = match place {
            Place::Element(object, _) | Place::Field(object, _) => self.root(object),
            _ => None,
        };
        let grows = |holder| {
            Node::Expr(value)
                .expressions()
                .any(|part| self.root(part) == Some(holder))
        };
        (whole.into_iter())
            .chain(container.map(|holder| (holder, Effect::Fill)))
            .map(|(holder, effect)| (holder, if grows(holder) { Effect::Grow } else { effect }))
            .collect()
    }

    fn called(&self, call: Call, depth: usize) -> Vec<(Holder, Effect)> {
        let effect_on = |(index, argument)| {
            let holder = self.root(argument)?;
            let effect = match index == 0 && !call.method.is_static {
                true => self.effect_on_receiver(call, holder),
                false => effect_on_argument(call.method, index, depth),
            };
            Some((holder, effect?))
        };
        let arguments = call.arguments.iter().enumerate();
        let emptied = self.emptied_through_view(call);
        (arguments.filter_map(effect_on))
            .chain(emptied.map(|holder| (holder, Effect::Empty)))
            .collect()
    }

    /// The collection that a call empties under another name, as its iterator's `remove` does.
    fn emptied_through_view(&self, call: Call) -> Option<Holder> {
        let is_emptying = EMPTYING.iter().any(|it| call.method.name.starts_with(it));
        let receiver =
            (call.receiver()).filter(|_| is_emptying && call.method.owner.is_library())?;
        let viewed = |expr: &&'static Expr| {
            let view = Call::of(expr).filter(|it| VIEWS.contains(&it.method.name))?;
            Some(self.origin(view.receiver()?))
        };
        let steps = std::iter::successors(Some(self.origin(receiver)), viewed);
        let holder = self.root(steps.take(VIEWS.len()).last()?);
        holder.filter(|_| holder != self.root(receiver))
    }

    fn effect_on_receiver(&self, call: Call, holder: Holder) -> Option<Effect> {
        let is_among = |verbs: &[&str]| verbs.iter().any(|it| call.method.name.starts_with(it));
        let is_library = call.method.owner.is_library();
        if is_library && !MUTABLE.iter().any(|class| call.is_on(class)) {
            None
        } else if is_library && is_among(&EMPTYING) {
            Some(Effect::Empty)
        } else if is_library && is_among(&GROWING) {
            Some(Effect::Grow)
        } else if is_among(if is_library { &FILLING } else { &["set"] }) {
            let grows = (call.arguments[1..].iter()).any(|value| self.mentions(value, holder));
            Some(if grows { Effect::Grow } else { Effect::Fill })
        } else {
            (!is_library && !is_among(&["get", "is", "toString"])).then_some(Effect::Unknown)
        }
    }

    /// The conditions of the `if`s around an expression.
    pub fn conditions(&self, expr: &'static Expr) -> impl Iterator<Item = &'static Expr> + use<> {
        self.body.statements().filter_map(move |it| match it {
            Stmt::If(condition, ..) if Node::Stmt(it).holds(expr) => Some(condition),
            _ => None,
        })
    }

    /// The loops around an expression.
    pub fn loops(&self, expr: &'static Expr) -> impl Iterator<Item = Node> + use<> {
        let loops = (self.body.statements()).filter(|it| matches!(it, Stmt::Loop { .. }));
        loops.map(Node::Stmt).filter(move |it| it.holds(expr))
    }
}

/// What is assigned to a field, anywhere in the program.
pub fn values_given_to(field: &'static Field) -> impl Iterator<Item = &'static Expr> {
    (field.owner.world().used_expressions()).filter_map(move |expr| match &expr.kind {
        ExprKind::Assign(place, value) if Holder::of(place) == Some(Holder::Field(field)) => {
            Some(&**value)
        }
        _ => None,
    })
}

fn effect_on_argument(method: &'static Method, index: usize, depth: usize) -> Option<Effect> {
    if method.owner.is_library() {
        let fills = match (method.name, method.is_static) {
            ("fill" | "addAll", true) => index == 0,
            ("arraycopy", true) => index == 2,
            ("read" | "readFully" | "readLine", false) => index == 1,
            ("next", false) => true,
            _ => false,
        };
        return fills.then_some(Effect::Fill);
    }
    let parameter = Holder::Variable(method.function().parameters.get(index)?);
    let changes = Flow::of(method).changes_to_depth(depth.checked_sub(1)?);
    let own = changes.iter().filter(|change| change.holder == parameter);
    // Assigning to a parameter changes nothing for the caller.
    own.filter(|change| !matches!(change.expr.kind, ExprKind::Assign(Place::Variable(_), _)))
        .map(|change| change.effect)
        .min_by_key(|effect| *effect == Effect::Grow)
}
