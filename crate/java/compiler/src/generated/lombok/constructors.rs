//! The constructors that Lombok adds, and their static factories.

use super::builder::default_of;
use crate::generated::joined;
use crate::problem::{CompileProblem, Located};
use crate::syntax::Parsed;
use crate::syntax::ast::{Annotation, CONSTRUCTOR, ClassDecl, ClassKind, Name, VariableDecl};

const EXPLICIT: [Name; 3] = [
    "NoArgsConstructor",
    "RequiredArgsConstructor",
    "AllArgsConstructor",
];
/// The first of these adds a constructor, if the class has no other.
const IMPLIED: [Name; 3] = ["Builder", "Value", "Data"];

pub fn add(class: &mut ClassDecl, problems: &mut Vec<Located>) -> Parsed<()> {
    let explicit = EXPLICIT.iter().map(|name| class.modifiers.lombok(name));
    let mut requests: Vec<_> = explicit.flatten().cloned().collect();
    let has_own = class.kind == ClassKind::Record
        || class
            .existing_methods()
            .any(|method| method.name.text == CONSTRUCTOR);
    if requests.is_empty() && !has_own {
        requests.extend(class.first_of(&IMPLIED).cloned());
    }
    for request in requests {
        let at = request.name.span;
        problems.extend(unassigned(class, &request).map(|problem| Located(at, problem)));
        if let Some(text) = constructor(class, &request) {
            class.generate(text, at)?;
        }
    }
    Ok(())
}

fn is_parameter(field: &VariableDecl, request: &Annotation) -> bool {
    match request.lombok {
        Some("NoArgsConstructor") => false,
        Some("RequiredArgsConstructor" | "Data") => {
            field.value.is_none() && (field.modifiers.is_final || field.is_non_null())
        }
        _ => field.is_open(),
    }
}

/// A constructor without parameters leaves a final field at zero only if it is forced to.
fn unassigned(class: &ClassDecl, request: &Annotation) -> Option<CompileProblem> {
    let field = class.properties().find(|field| {
        field.modifiers.is_final
            && field.value.is_none()
            && default_of(field).is_none()
            && !is_parameter(field, request)
    })?;
    let name = field.name.text.into();
    (!request.is_on("force")).then_some(CompileProblem::Unassigned { name })
}

fn constructor(class: &ClassDecl, request: &Annotation) -> Option<String> {
    let (fields, others): (Vec<_>, Vec<_>) = class
        .properties()
        .partition(|field| is_parameter(field, request));
    let parameters = joined(fields.iter().map(|field| field.as_parameter()));
    let mut body: String = fields.iter().map(|field| field.null_check()).collect();
    for field in &fields {
        body += &format!("this.{0} = {0};", field.name.text);
    }
    for field in others {
        if let Some(default) = default_of(field) {
            body += &format!("this.{} = {default}();", field.name.text);
        }
    }
    let access = match request.lombok {
        Some("Builder") => "",
        _ => request.access("access")?,
    };
    let name = class.name.text;
    let factory = request.text("staticName");
    let Some(factory) = factory.or_else(|| request.text("staticConstructor")) else {
        let access = if class.is_enum() { "private" } else { access };
        return Some(format!("{access} {name}({parameters}) {{ {body} }}"));
    };
    let ((generics, _), ty) = (class.generics(), class.own_type());
    let arguments = joined(fields.iter().map(|field| field.name.text));
    Some(format!(
        "private {name}({parameters}) {{ {body} }}
         {access} static {generics} {ty} {factory}({parameters}) {{
             return new {ty}({arguments});
         }}"
    ))
}
