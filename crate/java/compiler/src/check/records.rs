//! What must hold of a record's declarations.

use crate::generated::records::RESERVED_NAMES;
use crate::model::{Class, Method, MethodBody, Type};
use crate::problem::{CompileProblem, RecordClassRule};
use crate::syntax::ast::{Access, Member, MethodDecl, Name, StmtKind, VariableDecl};

/// Errors are reported to the world.
pub fn check_record(record: &'static Class) {
    let report = |span, rule| {
        record
            .world()
            .report(span, CompileProblem::BadRecord { rule });
    };
    let components = record.declaration.components();
    for VariableDecl { name, .. } in components {
        if RESERVED_NAMES.contains(&name.text) {
            report(name.span, RecordClassRule::ComponentName);
        }
    }
    for member in &record.declaration.members[components.len()..] {
        match member {
            Member::Field(field) if !field.modifiers.is_static => {
                report(field.name.span, RecordClassRule::InstanceField);
            }
            Member::Initializer { is_static, body } if !is_static => {
                report(body.span, RecordClassRule::InstanceInitializer);
            }
            _ => {}
        }
    }
    for method in &record.members().methods {
        if let MethodBody::Declared(declaration, _) = method.body
            && let Some(rule) = broken_rule(method, declaration)
        {
            report(method.span, rule);
        }
    }
}

fn broken_rule(method: &'static Method, declaration: &MethodDecl) -> Option<RecordClassRule> {
    let record = method.owner;
    let components = record.component_fields();
    if !method.is_constructor() {
        let component = components.iter().find(|field| field.name == method.name)?;
        let is_valid = method.access == Access::Public
            && !method.is_static
            && method.throws.is_empty()
            && method.returns.may_be(component.ty);
        let is_accessor = method.parameters.is_empty() && !RESERVED_NAMES.contains(&method.name);
        return (is_accessor && !is_valid).then_some(RecordClassRule::Accessor);
    }
    let first = declaration.body.as_ref()?.statements.first();
    let calls_super = first.and_then(|first| match first.kind {
        StmtKind::ConstructorCall { is_super, .. } => Some(is_super),
        _ => None,
    });
    if !method.is_canonical(components) {
        let is_known = !method.parameters.contains(&Type::Error);
        return (is_known && calls_super != Some(false))
            .then_some(RecordClassRule::OtherConstructor);
    }
    if names(&declaration.parameters) != names(record.declaration.components()) {
        Some(RecordClassRule::ParameterNames)
    } else if method.access < record.declaration.modifiers.access {
        Some(RecordClassRule::ConstructorAccess)
    } else if calls_super.is_some() || !method.throws.is_empty() {
        Some(RecordClassRule::CanonicalConstructor)
    } else {
        None
    }
}

fn names(variables: &[VariableDecl]) -> Vec<Name> {
    variables.iter().map(|other| other.name.text).collect()
}
