//! Ways to search checked code.

use java_compiler::ir::{Expr, ExprKind, Place, Stmt};
use java_compiler::model::{Class, Method, Variable, World};
use java_compiler::{Constant, Location, Span};

#[derive(Clone, Copy)]
pub enum Node {
    Stmt(&'static Stmt),
    Expr(&'static Expr),
}

#[derive(Clone, Copy)]
pub struct Call {
    pub expr: &'static Expr,
    pub method: &'static Method,
    /// The receiver comes first.
    pub arguments: &'static [Expr],
}

impl Node {
    pub fn children(self) -> Vec<Self> {
        match self {
            Self::Stmt(statement) => children_of_statement(statement),
            Self::Expr(expr) => children_of_expression(expr),
        }
    }

    /// Itself and all within it, in the order of the source.
    pub fn all(self) -> impl Iterator<Item = Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(node.children().into_iter().rev());
            Some(node)
        })
    }

    pub fn statements(self) -> impl Iterator<Item = &'static Stmt> {
        self.all().filter_map(|node| {
            if let Self::Stmt(statement) = node {
                Some(statement)
            } else {
                None
            }
        })
    }

    pub fn expressions(self) -> impl Iterator<Item = &'static Expr> {
        self.all().filter_map(|node| {
            if let Self::Expr(expr) = node {
                Some(expr)
            } else {
                None
            }
        })
    }

    pub fn calls(self) -> impl Iterator<Item = Call> {
        self.expressions().filter_map(Call::of)
    }

    /// Each variable that is given a value, with that value.
    pub fn definitions(self) -> impl Iterator<Item = (&'static Variable, &'static Expr)> {
        self.all().filter_map(|node| match node {
            Self::Stmt(Stmt::Declare(variable, Some(value))) => Some((*variable, value)),
            Self::Expr(Expr {
                kind: ExprKind::Assign(Place::Variable(variable), value),
                ..
            }) => Some((*variable, &**value)),
            _ => None,
        })
    }

    /// Every expression that it may return.
    pub fn results(self) -> impl Iterator<Item = &'static Expr> {
        let returned = self.statements().filter_map(|statement| {
            if let Stmt::Return(value, _) = statement {
                value.as_ref()
            } else {
                None
            }
        });
        returned.flat_map(Expr::branches)
    }

    pub fn holds(self, expr: &Expr) -> bool {
        self.expressions().any(|part| std::ptr::eq(part, expr))
    }

    pub fn declares(self, variable: &Variable) -> bool {
        self.statements()
            .any(|statement| matches!(statement, Stmt::Declare(other, _) if *other == variable))
    }

    pub fn reads(self, variable: &Variable) -> bool {
        self.expressions()
            .any(|expr| expr.variable() == Some(variable))
    }
}

fn children_of_statement(statement: &'static Stmt) -> Vec<Node> {
    match statement {
        Stmt::Block(statements) => statements.iter().map(Node::Stmt).collect(),
        Stmt::Written(_, only) | Stmt::Labeled(_, only) => vec![Node::Stmt(only)],
        Stmt::Declare(_, value) | Stmt::Return(value, _) => value.iter().map(Node::Expr).collect(),
        Stmt::Expr(value) | Stmt::Throw(value, _) => vec![Node::Expr(value)],
        Stmt::If(condition, first, second)
        | Stmt::Loop {
            condition,
            body: first,
            update: second,
            ..
        } => {
            vec![Node::Expr(condition), Node::Stmt(first), Node::Stmt(second)]
        }
        Stmt::Switch(arms) => arms.iter().map(|(_, body)| Node::Stmt(body)).collect(),
        Stmt::Try(body, catches) => [Node::Stmt(body)]
            .into_iter()
            .chain(catches.iter().map(|catch| Node::Stmt(&catch.body)))
            .collect(),
        Stmt::Finally { body, cleanup } => vec![Node::Stmt(body), Node::Stmt(cleanup)],
        Stmt::Break(..) | Stmt::MissingReturn(_) | Stmt::MissingYield(_) => Vec::new(),
    }
}

fn children_of_expression(expr: &'static Expr) -> Vec<Node> {
    let operands = |place: &'static Place| match place {
        Place::Field(object, _) => vec![&**object],
        Place::Element(array, index) => vec![&**array, &**index],
        Place::Variable(_) | Place::Static(_) => Vec::new(),
    };
    let parts = match &expr.kind {
        ExprKind::Constant(_)
        | ExprKind::ClassLiteral(_)
        | ExprKind::Capture(_)
        | ExprKind::Allocate(_) => Vec::new(),
        ExprKind::Read(place) => operands(place),
        ExprKind::Assign(place, value) => [operands(place), vec![value]].concat(),
        ExprKind::Length(only)
        | ExprKind::Unary(_, only)
        | ExprKind::Convert(_, only)
        | ExprKind::InstanceOf(only, _)
        | ExprKind::Cast { value: only, .. } => vec![&**only],
        ExprKind::Binary(_, left, right) => vec![&**left, &**right],
        ExprKind::Concat(parts)
        | ExprKind::NewArray(_, parts)
        | ExprKind::ArrayOf(_, parts)
        | ExprKind::Call {
            arguments: parts, ..
        } => parts.iter().collect(),
        ExprKind::Conditional(parts) => parts.iter().collect(),
        ExprKind::Yielded(value) => value.get().into_iter().collect(),
        ExprKind::Lambda(method) => return vec![method.code_tree()],
        ExprKind::Sequence(statements, value) => {
            return statements
                .iter()
                .map(Node::Stmt)
                .chain([Node::Expr(value)])
                .collect();
        }
    };
    parts.into_iter().map(Node::Expr).collect()
}

impl Call {
    pub fn of(expr: &'static Expr) -> Option<Self> {
        let ExprKind::Call {
            method, arguments, ..
        } = &expr.kind
        else {
            return None;
        };
        Some(Self {
            expr,
            method,
            arguments,
        })
    }

    /// The call that gives an expression its value. For `new`, that is the constructor's.
    pub fn making(expr: &'static Expr) -> Option<Self> {
        let ExprKind::Sequence(statements, _) = &expr.bare().kind else {
            return Self::of(expr.bare());
        };
        statements.iter().find_map(|statement| match statement {
            Stmt::Expr(expr) => Self::of(expr).filter(|call| call.method.is_constructor()),
            _ => None,
        })
    }

    pub fn receiver(self) -> Option<&'static Expr> {
        self.arguments.first().filter(|_| !self.method.is_static)
    }

    /// Whether the receiver's type is a class of the library, or extends it.
    pub fn is_on(self, class: &str) -> bool {
        self.receiver().is_some_and(|receiver| {
            self.method
                .owner
                .world()
                .erasure(receiver.ty)
                .extends(class)
        })
    }
}

/// Whether an expression is on the line of a place.
pub fn is_on(expr: &Expr, at: &Location) -> bool {
    expr.span.file.name == at.file && expr.span.line() == at.line
}

pub trait ExprExt {
    /// The expression inside any casts.
    fn bare(&self) -> &Self;

    /// The branches of a conditional. Any other expression is its own only branch.
    fn branches(&self) -> Vec<&Self>;

    fn variable(&self) -> Option<&'static Variable>;

    /// The name of the field that it reads.
    fn field_name(&self) -> Option<&'static str>;

    /// Its value, if it is a constant string.
    fn string(&self) -> Option<String>;
}

impl ExprExt for Expr {
    fn string(&self) -> Option<String> {
        match self.bare().constant()? {
            Constant::String(units) => Some(String::from_utf16_lossy(units)),
            _ => None,
        }
    }

    fn bare(&self) -> &Self {
        match &self.kind {
            ExprKind::Cast { value, .. } => value.bare(),
            ExprKind::Sequence(none, value) if none.is_empty() => value.bare(),
            _ => self,
        }
    }

    fn branches(&self) -> Vec<&Self> {
        if let ExprKind::Conditional(parts) = &self.kind {
            parts[1..].iter().flat_map(Self::branches).collect()
        } else {
            vec![self]
        }
    }

    fn variable(&self) -> Option<&'static Variable> {
        if let ExprKind::Read(Place::Variable(variable)) = self.bare().kind {
            Some(variable)
        } else {
            None
        }
    }

    fn field_name(&self) -> Option<&'static str> {
        if let ExprKind::Read(Place::Field(_, field) | Place::Static(field)) = self.bare().kind {
            Some(field.name)
        } else {
            None
        }
    }
}

pub trait MethodExt {
    fn code_tree(&'static self) -> Node;

    /// Whether it has this name and overrides a library method.
    fn implements(&'static self, name: &str) -> bool;

    /// Whether its last statement is the one that starts here.
    fn ends_with(&self, start: Span) -> bool;
}

impl MethodExt for Method {
    fn ends_with(&self, start: Span) -> bool {
        let last = self.block().and_then(|block| block.statements.last());
        last.is_some_and(|last| last.span.start == start.start)
    }

    fn code_tree(&'static self) -> Node {
        Node::Stmt(&self.function().body)
    }

    fn implements(&'static self, name: &str) -> bool {
        self.name == name
            && self
                .overridden()
                .iter()
                .any(|other| other.owner.is_library())
    }
}

pub trait WorldExt {
    /// The user's methods that have been checked, with the initializers of fields.
    fn used_methods(&self) -> Vec<&'static Method>;

    /// Every expression in those methods.
    fn used_expressions(&self) -> impl Iterator<Item = &'static Expr> {
        (self.used_methods().into_iter()).flat_map(|method| method.code_tree().expressions())
    }
}

impl WorldExt for World {
    fn used_methods(&self) -> Vec<&'static Method> {
        let mut methods = Vec::new();
        for members in self.used_classes().into_iter().map(Class::members) {
            methods.extend(&members.methods);
            methods.extend(members.static_initializer);
            methods.extend(members.instance_initializer);
        }
        methods
    }
}

pub trait ClassExt {
    /// Whether it is a class of the library by this name, or has it for an ancestor.
    fn extends(&'static self, name: &str) -> bool;

    /// Whether it is a `Mapper`, a `RecordWriter` or the like, in either of Hadoop's APIs.
    fn plays(&'static self, role: &str) -> bool {
        let apis = ["mapreduce", "mapred"];
        (apis.iter()).any(|api| self.extends(&format!("org.apache.hadoop.{api}.{role}")))
    }

    /// The user's method that overrides the library's of this name.
    fn own_implementation(&'static self, name: &str) -> Option<&'static Method>;
}

impl ClassExt for Class {
    fn own_implementation(&'static self, name: &str) -> Option<&'static Method> {
        let mut methods = self.methods_named(name).into_iter();
        methods.find(|method| !method.owner.is_library() && method.implements(name))
    }

    fn extends(&'static self, name: &str) -> bool {
        self.ancestors()
            .iter()
            .any(|class| class.name == name && class.is_library())
    }
}
