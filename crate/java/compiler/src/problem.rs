//! Why a program does not compile. The English follows javac's where it can, since that is what
//! learners search for.

use serde::Serialize;

use crate::source::{Location, Span};

#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[error("{}:{}: {problem}", at.file, at.line)]
pub struct Diagnostic {
    pub at: Location,
    pub problem: CompileProblem,
    /// The problem in English.
    pub message: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum CompileProblem {
    /// The only problem that is not the user's mistake. `what` is Java: a class, a member or a
    /// construct.
    #[error("Shufflescope does not support {what}")]
    Unsupported { what: String },
    #[error("the code is nested too deeply, or is too long, for Shufflescope")]
    TooComplex,

    #[error("illegal character: '{character}'")]
    IllegalCharacter { character: char },
    #[error(
        "illegal character: '{character}'. This is a full-width (Chinese) character. Type the \
         English {meant} instead"
    )]
    FullWidthCharacter { character: char, meant: String },
    #[error(
        "unmappable character: this text is not UTF-8. Read the file in its own encoding, or \
         type the text again"
    )]
    NotUtf8,
    #[error("unclosed comment")]
    UnclosedComment,
    #[error("unclosed or malformed string or character literal")]
    UnclosedLiteral,
    #[error("illegal escape character")]
    IllegalEscape,
    #[error("malformed number, or number too large")]
    BadNumber,
    /// `token` is a symbol, or one of `<identifier>`, `<type>`, `<expression>` and `<class>`.
    #[error("{token} expected")]
    Expected { token: &'static str },
    #[error("not a statement")]
    NotAStatement,
    #[error("invalid method declaration; return type required")]
    ReturnTypeRequired,

    /// `import` names a class that the user may have forgotten to import.
    #[error(
        "cannot find symbol: class {name}{}",
        import.as_ref().map_or(String::new(), |class| format!(". Import {class}"))
    )]
    UnknownType {
        name: String,
        import: Option<String>,
    },
    /// An import of a class that does not exist.
    #[error("cannot find symbol: class {imported}. Import {meant} instead")]
    MisspeltImport { imported: String, meant: String },
    /// An import with a star, of a package that is misspelt or only holds others. `meant` are other such imports.
    #[error("{imported} imports no class that this code uses. Import {} instead", meant.join(" and "))]
    EmptyImport {
        imported: String,
        meant: Vec<String>,
    },
    /// An import that gives other classes than the code needs, of the same names.
    #[error("{imported} is the wrong import for this code, which needs {}", meant.join(" and "))]
    WrongImport {
        imported: String,
        meant: Vec<String>,
    },
    #[error("cannot find symbol: variable {name}")]
    UnknownVariable { name: String },
    #[error("cannot find symbol: {member} in {owner}")]
    UnknownMember { member: String, owner: String },
    #[error("reference to {name} is ambiguous: both {first} and {second} match")]
    Ambiguous {
        name: String,
        first: String,
        second: String,
    },
    #[error("{name} is already defined")]
    Duplicate { name: String },
    #[error("{member} has private access in {owner}")]
    Private { member: String, owner: String },
    #[error("non-static {member} cannot be referenced from a static context")]
    StaticContext { member: String },
    #[error("undefined label, or nothing here to leave")]
    NoJumpTarget,

    #[error("incompatible types: {found} cannot be converted to {expected}")]
    Incompatible { found: String, expected: String },
    #[error("no suitable method found for {call}; there is {}", candidates.join(", "))]
    NoSuitableMethod {
        call: String,
        candidates: Vec<String>,
    },
    #[error("bad operand types for operator '{operator}': {operands}")]
    BadOperands {
        operator: &'static str,
        operands: String,
    },
    #[error("wrong number of type arguments for {class}; required {required}")]
    TypeArgumentCount { class: String, required: usize },
    #[error("unexpected type: {found} cannot be used here")]
    UnexpectedType { found: String },
    #[error("expression type {found} is a subtype of pattern type {pattern}")]
    NeedlessPattern { found: String, pattern: String },
    #[error("cannot infer a type here")]
    CannotInfer,
    #[error("this lambda or method reference does not fit {target}")]
    NotFunctional { target: String },
    #[error("a variable is required here")]
    NotAVariable,
    #[error("a constant expression is required here")]
    NotAConstant,
    #[error("cannot assign a value to final variable {name}")]
    AssignsFinal { name: String },
    #[error(
        "{name} is used in a lambda or an inner class, so it must be final or effectively final"
    )]
    NotEffectivelyFinal { name: String },
    #[error("variable {name} might not have been initialized")]
    Unassigned { name: String },
    #[error("missing return statement or value")]
    MissingReturn,
    #[error("unreachable statement")]
    Unreachable,
    #[error("the switch expression does not give a value in every case")]
    NotExhaustive,
    #[error("unreported exception {exception}; must be caught or declared to be thrown")]
    Unreported { exception: String },

    #[error("{class} is abstract; cannot be instantiated")]
    Abstract { class: String },
    #[error("{class} is not abstract and does not override abstract method {method}")]
    Unimplemented { class: String, method: String },
    #[error("method does not override or implement a method from a supertype")]
    OverridesNothing,
    #[error(
        "this method cannot override {method}: its return type, a modifier or an exception differs"
    )]
    BadOverride { method: String },
    #[error("abstract method {method} cannot be accessed directly")]
    AbstractCall { method: String },
    #[error("a method must have a body, or else be abstract")]
    BadBody,
    #[error("cannot inherit from {class} here")]
    BadSupertype { class: String },
    #[error("a call to this or super must be the first statement in a constructor")]
    MisplacedConstructorCall,
    #[error("{rule}")]
    BadRecord { rule: RecordClassRule },
    #[error("sealed, non-sealed or final modifiers expected")]
    OpenSubclass,
    #[error("annotation @{name} is not applicable to this kind of declaration")]
    MisplacedAnnotation { name: &'static str },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum RecordClassRule {
    #[error("illegal record component name: Object has a method of this name")]
    ComponentName,
    #[error("field declaration must be static; make it a record component instead")]
    InstanceField,
    #[error("instance initializers are not allowed in records")]
    InstanceInitializer,
    #[error("a record cannot extend a class")]
    Superclass,
    #[error(
        "invalid accessor method in record: it must be public and not static, return the \
         component's type, and have no throws clause"
    )]
    Accessor,
    #[error("constructor is not canonical, so its first statement must invoke another constructor")]
    OtherConstructor,
    #[error("invalid canonical constructor: its parameters must have the components' names")]
    ParameterNames,
    #[error("invalid canonical constructor: it must be at least as accessible as the record")]
    ConstructorAccess,
    #[error(
        "invalid canonical constructor: it cannot invoke another constructor, or have a throws \
         clause"
    )]
    CanonicalConstructor,
    #[error("invalid compact constructor: it must not have return statements")]
    CompactReturn,
}

impl CompileProblem {
    pub(crate) fn unsupported(what: impl Into<String>) -> Self {
        Self::Unsupported { what: what.into() }
    }
}

/// A problem whose location has not been worked out, since the parser tries many things that fail.
#[derive(Debug, Clone, PartialEq)]
pub struct Located(pub Span, pub CompileProblem);

impl From<&Located> for Diagnostic {
    fn from(Located(span, problem): &Located) -> Self {
        Self {
            at: span.location(),
            problem: problem.clone(),
            message: problem.to_string(),
        }
    }
}

/// In the order of the source, and without repeats.
pub(crate) fn diagnostics(problems: &[Located]) -> Vec<Diagnostic> {
    let mut found: Vec<_> = problems.iter().map(Diagnostic::from).collect();
    found.sort_by(|a, b| a.at.cmp(&b.at));
    found.dedup();
    found
}

/// Shows that a problem has already been reported, so the caller need not report another.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Reported;

pub(crate) type Checked<T> = Result<T, Reported>;
