//! `@NonNull` and `@Cleanup`, which add statements to the user's own methods.

use crate::syntax::ast::{
    Annotation, ClassDecl, Member, MethodDecl, Name, Stmt, StmtKind, VariableDecl,
};
use crate::syntax::{self, Parsed};

impl VariableDecl {
    /// On a field, Lombok also obeys other libraries' annotations with this meaning.
    pub(super) fn is_non_null(&self) -> bool {
        self.modifiers.annotations.iter().any(|annotation| {
            let name = annotation.name.text.rsplit('.').next();
            matches!(name, Some("NonNull" | "Nonnull"))
        })
    }

    /// The statement that checks a parameter of its name. Empty if it may be null.
    pub(super) fn null_check(&self) -> String {
        if !self.is_non_null() || self.declared_type().is_primitive() {
            return String::new();
        }
        let name = self.name.text;
        format!(
            "if ({name} == null) throw new java.lang.NullPointerException(
                 \"{name} is marked non-null but is null\");"
        )
    }
}

pub fn check_parameters(class: &mut ClassDecl) -> Parsed<()> {
    let methods = class.members.iter_mut().filter_map(|member| match member {
        Member::Method(method) => Some(method),
        _ => None,
    });
    methods
        .chain(class.header.as_deref_mut())
        .try_for_each(add_null_checks)
}

fn add_null_checks(method: &mut MethodDecl) -> Parsed<()> {
    let Some(body) = &mut method.body else {
        return Ok(());
    };
    let is_call = |first: &Stmt| matches!(first.kind, StmtKind::ConstructorCall { .. });
    let start = usize::from(body.statements.first().is_some_and(is_call));
    for parameter in method.parameters.iter().rev() {
        if let Some(annotation) = parameter.modifiers.lombok("NonNull") {
            let check = syntax::generated_statements(parameter.null_check(), annotation.name.span)?;
            body.statements.splice(start..start, check);
        }
    }
    Ok(())
}

/// The variable that a statement declares with `@Cleanup`. Of several, Lombok closes only the
/// first.
pub fn cleaned_up(statement: &Stmt) -> Option<(Name, &Annotation)> {
    let StmtKind::Variables(variables) = &statement.kind else {
        return None;
    };
    let first = variables.first()?;
    Some((first.name.text, first.modifiers.lombok("Cleanup")?))
}

/// Puts the rest of a block into a `try` that closes a variable.
pub fn with_cleanup(name: Name, annotation: &Annotation, rest: Vec<Stmt>) -> Parsed<Stmt> {
    let method = annotation.text("value").unwrap_or("close".into());
    let cleanup = format!("if ({name} != null) {name}.{method}();");
    let span = annotation.name.span;
    let block = |statements| {
        let kind = StmtKind::Block(statements);
        Box::new(Stmt { kind, span })
    };
    let kind = StmtKind::Try {
        resources: Vec::new(),
        body: block(rest),
        catches: Vec::new(),
        finally: Some(block(syntax::generated_statements(cleanup, span)?)),
    };
    Ok(Stmt { kind, span })
}
