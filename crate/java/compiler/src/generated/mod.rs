//! Members that the user does not write: those of a record, and those that Lombok adds.
//!
//! They are written here as Java, parsed, and added to the syntax tree. So they are checked and run
//! like any other code. Each of their tokens has the position of what asked for them, such as an
//! annotation, so errors and stack traces point into the user's source.

pub mod lombok;
pub mod records;

use crate::source::Span;
use crate::syntax::ast::{ClassDecl, Member, MethodDecl, TypeName, TypeNameKind, VariableDecl};
use crate::syntax::{self, Parsed};

impl ClassDecl {
    /// Adds the members that are written in `text`.
    fn generate(&mut self, text: String, at: Span) -> Parsed<()> {
        let members = syntax::generated_members(self.name.text, text, at)?;
        self.members.extend(members);
        Ok(())
    }

    fn fields(&self) -> impl Iterator<Item = &VariableDecl> {
        self.members.iter().filter_map(|member| match member {
            Member::Field(field) => Some(field),
            _ => None,
        })
    }

    /// Constructors are included.
    fn methods(&self) -> impl Iterator<Item = &MethodDecl> {
        self.members.iter().filter_map(|member| match member {
            Member::Method(method) => Some(method),
            _ => None,
        })
    }
}

impl VariableDecl {
    fn declared_type(&self) -> &TypeName {
        self.ty.as_ref().expect("fields and parameters have types")
    }
}

impl TypeName {
    fn is_primitive(&self) -> bool {
        matches!(self.kind, TypeNameKind::Primitive(_))
    }

    /// Whether it is written as this class of `java.lang`.
    fn is_named(&self, class: &str) -> bool {
        self.to_string().trim_start_matches("java.lang.") == class
    }
}

/// A `toString` that joins the values of these expressions. The first is a string.
fn to_string_method(parts: &[String]) -> String {
    // The parser limits the length of a chain of operators.
    let sums: Vec<_> = parts.chunks(100).map(|chunk| chunk.join(" + ")).collect();
    format!(
        "public java.lang.String toString() {{ return ({}); }}",
        sums.join(") + (\"\" + ")
    )
}

fn joined(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(", ")
}
