//! The syntax tree. Nothing in it is resolved: `a.b` may yet turn out to be a package, a class or a
//! field.

use std::fmt;

use crate::constant::Constant;
use crate::problem::Located;
use crate::source::Span;

pub type Name = &'static str;

pub const CONSTRUCTOR: Name = "<init>";

#[derive(Clone, Copy)]
pub struct Identifier {
    pub text: Name,
    pub span: Span,
}

pub struct Unit {
    pub span: Span,
    /// The empty place where an import could be added.
    pub after_package: Span,
    /// Empty for the default package.
    pub package: Name,
    pub imports: Vec<Import>,
    pub classes: Vec<ClassDecl>,
    /// The text of each class, with the comments before it.
    pub class_spans: Vec<Span>,
    /// Every identifier in it, those of its imports included. A library's unit has none.
    pub identifiers: Vec<Name>,
}

pub struct Import {
    /// The dotted name, without any `.*`.
    pub path: Name,
    /// The position of the path.
    pub span: Span,
    pub is_static: bool,
    pub is_wildcard: bool,
}

impl fmt::Display for Import {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "import {}{}{};",
            if self.is_static { "static " } else { "" },
            self.path,
            if self.is_wildcard { ".*" } else { "" }
        )
    }
}

#[derive(Clone, Default)]
pub struct Modifiers {
    pub access: Access,
    pub is_static: bool,
    pub is_final: bool,
    pub is_abstract: bool,
    pub is_native: bool,
    pub is_transient: bool,
    pub is_sealed: bool,
    pub is_non_sealed: bool,
    pub annotations: Vec<Annotation>,
}

#[derive(Clone)]
pub struct Annotation {
    /// As it is written. Its span includes the `@`.
    pub name: Identifier,
    /// If it is Lombok's, its name there without the package, as in `Builder.Default`.
    pub lombok: Option<Name>,
    pub elements: Vec<Element>,
}

/// One `name = value` of an annotation. An array has several values.
#[derive(Clone)]
pub struct Element {
    pub name: Name,
    pub values: Vec<ElementValue>,
}

#[derive(Clone)]
pub enum ElementValue {
    Literal(Constant),
    /// The last part of a constant's name.
    Name(Name),
    Class(TypeName),
    Other,
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Access {
    Private,
    #[default]
    Package,
    Protected,
    Public,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ClassKind {
    Class,
    /// An interface, or the type of an annotation.
    Interface,
    Enum,
    Record,
}

pub struct ClassDecl {
    /// Empty for an anonymous class.
    pub name: Identifier,
    pub kind: ClassKind,
    pub modifiers: Modifiers,
    pub type_parameters: Vec<TypeParameter>,
    pub superclass: Option<TypeName>,
    pub interfaces: Vec<TypeName>,
    pub permits: Vec<TypeName>,
    /// A record's components, as the parameters of its implicit canonical constructor.
    pub header: Option<Box<MethodDecl>>,
    pub members: Vec<Member>,
    /// The closing brace.
    pub end: Span,
    /// For a class inside a method: every identifier in it, and so every variable that it could
    /// capture.
    pub identifiers: Vec<Name>,
    /// For a top-level class: Lombok's annotations in it that could not be carried out.
    pub lombok_problems: Vec<Located>,
}

pub struct TypeParameter {
    pub name: Name,
    pub bounds: Vec<TypeName>,
}

impl fmt::Display for TypeParameter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)?;
        for (index, bound) in self.bounds.iter().enumerate() {
            write!(f, " {} {bound}", if index == 0 { "extends" } else { "&" })?;
        }
        Ok(())
    }
}

pub enum Member {
    Field(VariableDecl),
    Method(MethodDecl),
    Initializer { is_static: bool, body: Stmt },
    Class(ClassDecl),
}

/// A field, a local variable or a parameter.
pub struct VariableDecl {
    pub modifiers: Modifiers,
    /// `None` for `var`, and for a lambda's bare parameter.
    pub ty: Option<TypeName>,
    pub name: Identifier,
    pub value: Option<Expr>,
}

impl VariableDecl {
    pub(crate) fn without_value(&self) -> Self {
        Self {
            modifiers: self.modifiers.clone(),
            ty: self.ty.clone(),
            name: self.name,
            value: None,
        }
    }
}

pub struct MethodDecl {
    pub modifiers: Modifiers,
    pub type_parameters: Vec<TypeParameter>,
    /// `None` for a constructor.
    pub returns: Option<TypeName>,
    pub name: Identifier,
    pub parameters: Vec<VariableDecl>,
    pub is_varargs: bool,
    /// A record's compact constructor assigns its parameters to the fields after its body.
    pub is_compact: bool,
    pub throws: Vec<TypeName>,
    pub body: Option<Block>,
}

#[derive(Clone)]
pub struct TypeName {
    pub kind: TypeNameKind,
    pub span: Span,
}

impl fmt::Display for TypeName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.kind {
            TypeNameKind::Void => f.write_str("void"),
            TypeNameKind::Primitive(primitive) => f.write_str(primitive.keyword()),
            TypeNameKind::Named(segments) => {
                let segments: Vec<_> = segments.iter().map(Segment::to_string).collect();
                f.write_str(&segments.join("."))
            }
            TypeNameKind::Array(element) => write!(f, "{element}[]"),
            TypeNameKind::Wildcard(None) => f.write_str("?"),
            TypeNameKind::Wildcard(Some((Bound::Extends, bound))) => write!(f, "? extends {bound}"),
            TypeNameKind::Wildcard(Some((Bound::Super, bound))) => write!(f, "? super {bound}"),
        }
    }
}

#[derive(Clone)]
pub enum TypeNameKind {
    Void,
    Primitive(Primitive),
    Named(Vec<Segment>),
    Array(Box<TypeName>),
    Wildcard(Option<(Bound, Box<TypeName>)>),
}

#[derive(Clone)]
pub struct Segment {
    pub name: Name,
    /// Empty for a diamond.
    pub arguments: Option<Vec<TypeName>>,
}

impl fmt::Display for Segment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(arguments) = &self.arguments else {
            return f.write_str(self.name);
        };
        let arguments: Vec<_> = arguments.iter().map(TypeName::to_string).collect();
        write!(f, "{}<{}>", self.name, arguments.join(", "))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    Extends,
    Super,
}

/// The numeric types are in widening order, except that nothing widens to `char`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Primitive {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
}

impl Primitive {
    pub const ALL: [Self; 8] = [
        Self::Boolean,
        Self::Byte,
        Self::Short,
        Self::Char,
        Self::Int,
        Self::Long,
        Self::Float,
        Self::Double,
    ];

    pub fn keyword(self) -> Name {
        [
            "boolean", "byte", "short", "char", "int", "long", "float", "double",
        ][self as usize]
    }

    /// The class that boxes it.
    pub fn box_name(self) -> Name {
        [
            "java.lang.Boolean",
            "java.lang.Byte",
            "java.lang.Short",
            "java.lang.Character",
            "java.lang.Integer",
            "java.lang.Long",
            "java.lang.Float",
            "java.lang.Double",
        ][self as usize]
    }
}

pub struct Block {
    pub statements: Vec<Stmt>,
    /// The closing brace.
    pub end: Span,
}

pub struct Stmt {
    pub kind: StmtKind,
    /// Its first token.
    pub span: Span,
}

pub enum StmtKind {
    Block(Vec<Stmt>),
    Variables(Vec<VariableDecl>),
    Class(ClassDecl),
    Expr(Expr),
    /// `this(…)` or `super(…)`.
    ConstructorCall {
        is_super: bool,
        arguments: Vec<Expr>,
    },
    If {
        condition: Expr,
        then: Box<Stmt>,
        otherwise: Option<Box<Stmt>>,
    },
    /// A `for` loop or a `while` loop.
    For {
        start: Vec<Stmt>,
        condition: Option<Expr>,
        update: Vec<Stmt>,
        body: Box<Stmt>,
    },
    ForEach {
        variable: Box<VariableDecl>,
        source: Expr,
        body: Box<Stmt>,
    },
    DoWhile {
        body: Box<Stmt>,
        condition: Expr,
    },
    Labeled(Name, Box<Stmt>),
    Switch(Switch),
    Break(Option<Name>),
    Continue(Option<Name>),
    Yield(Expr),
    Return(Option<Expr>),
    Throw(Expr),
    Try {
        resources: Vec<VariableDecl>,
        body: Box<Stmt>,
        catches: Vec<Catch>,
        finally: Option<Box<Stmt>>,
    },
    Synchronized(Expr, Box<Stmt>),
    Assert(Vec<Expr>),
}

pub struct Catch {
    pub types: Vec<TypeName>,
    pub name: Identifier,
    pub body: Stmt,
}

pub struct Switch {
    pub selector: Box<Expr>,
    pub arms: Vec<Arm>,
}

pub struct Arm {
    /// Empty for `default`.
    pub labels: Vec<Expr>,
    /// With an arrow, an arm does not fall into the next.
    pub has_arrow: bool,
    pub body: Vec<Stmt>,
}

pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

pub enum ExprKind {
    Literal(Constant),
    Name(Name),
    Select(Box<Expr>, Identifier),
    /// A type that cannot be read as an expression, before `::`.
    Type(TypeName),
    ClassLiteral(TypeName),
    This(Option<TypeName>),
    Super(Option<TypeName>),
    Call {
        target: Option<Box<Expr>>,
        type_arguments: Vec<TypeName>,
        name: Identifier,
        arguments: Vec<Expr>,
    },
    New {
        outer: Option<Box<Expr>>,
        class: TypeName,
        arguments: Vec<Expr>,
        body: Option<Box<ClassDecl>>,
    },
    EnumConstant {
        name: Name,
        ordinal: usize,
        arguments: Vec<Expr>,
        body: Option<Box<ClassDecl>>,
    },
    /// `ty` is that of the whole array.
    NewArray {
        ty: TypeName,
        lengths: Vec<Expr>,
    },
    /// Without a type, it is a bare initializer.
    ArrayOf {
        ty: Option<TypeName>,
        elements: Vec<Expr>,
    },
    Index(Box<Expr>, Box<Expr>),
    Unary(UnaryOp, Box<Expr>),
    Step {
        place: Box<Expr>,
        op: BinaryOp,
        is_postfix: bool,
    },
    Binary(BinaryOp, Box<Expr>, Box<Expr>),
    Assign {
        place: Box<Expr>,
        op: Option<BinaryOp>,
        value: Box<Expr>,
    },
    Conditional(Box<[Expr; 3]>),
    Cast(TypeName, Box<Expr>),
    InstanceOf(Box<Expr>, TypeName, Option<Binding>),
    Lambda(Lambda),
    /// The name of a constructor reference is [`CONSTRUCTOR`].
    MethodReference(Box<Expr>, Identifier),
    Switch(Switch),
}

impl Expr {
    /// Gives a bare array initializer its type, so that it can stand outside a declaration.
    pub(crate) fn give_array_type(&mut self, declared: &TypeName) {
        if let ExprKind::ArrayOf { ty, .. } = &mut self.kind {
            ty.get_or_insert_with(|| declared.clone());
        }
    }

    pub fn can_be_statement(&self) -> bool {
        use ExprKind::{Assign, Call, New, Step};
        matches!(
            self.kind,
            Assign { .. } | Step { .. } | Call { .. } | New { .. }
        )
    }
}

/// The variable of a pattern.
pub struct Binding {
    pub name: Identifier,
    pub is_final: bool,
}

pub struct Lambda {
    pub parameters: Vec<VariableDecl>,
    pub body: LambdaBody,
}

pub enum LambdaBody {
    Expr(Box<Expr>),
    Block { block: Block, returns_value: bool },
}

#[derive(Clone, Copy, PartialEq)]
pub enum UnaryOp {
    Plus,
    Negate,
    Complement,
    Not,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BinaryOp {
    Or,
    And,
    BitOr,
    BitXor,
    BitAnd,
    Equal,
    NotEqual,
    Less,
    Greater,
    LessOrEqual,
    GreaterOrEqual,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl BinaryOp {
    /// Each with its symbol and its precedence, in the order of the variants.
    pub const ALL: [(Self, Name, u8); 19] = [
        (Self::Or, "||", 1),
        (Self::And, "&&", 2),
        (Self::BitOr, "|", 3),
        (Self::BitXor, "^", 4),
        (Self::BitAnd, "&", 5),
        (Self::Equal, "==", 6),
        (Self::NotEqual, "!=", 6),
        (Self::Less, "<", 7),
        (Self::Greater, ">", 7),
        (Self::LessOrEqual, "<=", 7),
        (Self::GreaterOrEqual, ">=", 7),
        (Self::ShiftLeft, "<<", 8),
        (Self::ShiftRight, ">>", 8),
        (Self::ShiftRightUnsigned, ">>>", 8),
        (Self::Add, "+", 9),
        (Self::Subtract, "-", 9),
        (Self::Multiply, "*", 10),
        (Self::Divide, "/", 10),
        (Self::Remainder, "%", 10),
    ];

    pub fn symbol(self) -> Name {
        Self::ALL[self as usize].1
    }

    pub fn is_comparison(self) -> bool {
        matches!(Self::ALL[self as usize].2, 6 | 7)
    }

    pub fn is_shift(self) -> bool {
        Self::ALL[self as usize].2 == 8
    }
}
