//! A record's fields, accessors, `toString`, `hashCode` and `equals`.
//!
//! Its canonical constructor is added later, by [`Class::members`](crate::model::Class::members),
//! since only resolved types tell whether the user has written one.

use super::to_string_method;
use crate::syntax::Parsed;
use crate::syntax::ast::{
    Access, ClassDecl, Member, MethodDecl, Modifiers, Name, Primitive, TypeNameKind, VariableDecl,
};

/// A component cannot have the name of one of these methods of `Object`.
pub const RESERVED_NAMES: [Name; 8] = [
    "clone",
    "finalize",
    "getClass",
    "hashCode",
    "notify",
    "notifyAll",
    "toString",
    "wait",
];

/// The components' fields become the record's first members.
pub fn complete(record: &mut ClassDecl) -> Parsed<()> {
    record.modifiers.is_final = true;
    let components = record.components();
    let lacks = |name| {
        !record
            .methods()
            .any(|method| method.name.text == name && method.parameters.is_empty())
    };
    let mut generated = Vec::new();
    for component in components {
        let (name, ty) = (component.name.text, component.declared_type());
        if lacks(name) && !RESERVED_NAMES.contains(&name) {
            let accessor = format!("public {ty} {name}() {{ return this.{name}; }}");
            generated.push((accessor, component.name.span));
        }
    }
    let name = record.name;
    if lacks("toString") {
        generated.push((to_string(name.text, components), name.span));
    }
    if lacks("hashCode") {
        generated.push((hash_code(components), name.span));
    }
    if !record.methods().any(is_equals) {
        generated.push((equals(name.text, components), name.span));
    }
    let fields: Vec<_> = components.iter().map(field).collect();
    record.members.splice(..0, fields);
    generated
        .into_iter()
        .try_for_each(|(text, at)| record.generate(text, at))
}

fn field(component: &VariableDecl) -> Member {
    Member::Field(VariableDecl {
        modifiers: Modifiers {
            access: Access::Private,
            is_final: true,
            ..Modifiers::default()
        },
        ..component.without_value()
    })
}

fn is_equals(method: &MethodDecl) -> bool {
    method.name.text == "equals"
        && matches!(&method.parameters[..], [only] if only.declared_type().is_named("Object"))
}

fn to_string(record: Name, components: &[VariableDecl]) -> String {
    let mut parts = vec![format!("\"{record}[\"")];
    for (index, component) in components.iter().enumerate() {
        let (comma, name) = (if index == 0 { "" } else { ", " }, component.name.text);
        parts.extend([format!("\"{comma}{name}=\""), format!("this.{name}")]);
    }
    parts.push("\"]\"".into());
    to_string_method(&parts)
}

fn hash_code(components: &[VariableDecl]) -> String {
    let step = |component: &VariableDecl| {
        let class = match component.declared_type().kind {
            TypeNameKind::Primitive(primitive) => primitive.box_name(),
            _ => "java.util.Objects",
        };
        let name = component.name.text;
        format!("hash = hash * 31 + {class}.hashCode(this.{name});")
    };
    let steps: String = components.iter().map(step).collect();
    format!("public final int hashCode() {{ int hash = 0; {steps} return hash; }}")
}

/// The JVM compares the last component first.
fn equals(record: Name, components: &[VariableDecl]) -> String {
    let test = |component: &VariableDecl| {
        let name = component.name.text;
        let differs = match component.declared_type().kind {
            TypeNameKind::Primitive(real @ (Primitive::Float | Primitive::Double)) => {
                format!("{}.compare(this.{name}, that.{name}) != 0", real.box_name())
            }
            TypeNameKind::Primitive(_) => format!("this.{name} != that.{name}"),
            _ => format!("!java.util.Objects.equals(this.{name}, that.{name})"),
        };
        format!("if ({differs}) return false;")
    };
    let tests: String = components.iter().rev().map(test).collect();
    format!(
        "public final boolean equals(java.lang.Object other) {{
             if (!(other instanceof {record} that)) return false;
             {tests}
             return true;
         }}"
    )
}
