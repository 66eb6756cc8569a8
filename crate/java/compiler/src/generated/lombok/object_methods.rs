//! `@ToString` and `@EqualsAndHashCode`.

use std::cmp::Reverse;

use super::Nesting;
use super::accessors::Property;
use super::options::quoted;
use crate::generated::to_string_method;
use crate::syntax::Parsed;
use crate::syntax::ast::{
    Annotation, ClassDecl, Member, Name, Primitive, TypeName, TypeNameKind, VariableDecl,
};

const TO_STRING: Name = "ToString";
const EQUALS: Name = "EqualsAndHashCode";

/// A field or a method whose value is shown, compared or hashed.
pub struct Part<'a> {
    pub label: String,
    /// How it is read, after `this.`.
    pub read: String,
    pub ty: &'a TypeName,
}

pub fn add(class: &mut ClassDecl, nesting: &Nesting) -> Parsed<()> {
    if let Some(request) = class.first_of(&[EQUALS, "Data", "Value"])
        && !class.has_method("equals", 1)
        && !class.has_method("hashCode", 0)
    {
        let parts = parts(class, nesting, EQUALS, request);
        let calls_super = request.is_on("callSuper");
        let text = equals(class, &parts, calls_super) + &hash_code(&parts, calls_super);
        class.generate(text, request.name.span)?;
    }
    if let Some(request) = class.first_of(&[TO_STRING, "Data", "Value"])
        && !class.has_method("toString", 0)
    {
        let parts = parts(class, nesting, TO_STRING, request);
        let text = to_string(&nesting.name, class.is_enum(), &parts, request);
        class.generate(text, request.name.span)?;
    }
    Ok(())
}

/// The parts for `TO_STRING` or `EQUALS`, in the order in which they are used.
fn parts<'a>(
    class: &'a ClassDecl,
    nesting: &Nesting,
    purpose: Name,
    request: &Annotation,
) -> Vec<Part<'a>> {
    let (include, exclude) = (format!("{purpose}.Include"), format!("{purpose}.Exclude"));
    let is_listed = |option, name| Some(request.texts(option)?.iter().any(|other| other == name));
    // An included method takes the place of the field that it is named after.
    let is_replaced = |field: &VariableDecl| {
        class.methods().any(|method| {
            method.modifiers.lombok(&include).is_some_and(|mark| {
                let name = mark.text("name").or_else(|| mark.text("replaces"));
                name.as_deref().unwrap_or(method.name.text) == field.name.text
            })
        })
    };
    let is_implied = |field: &VariableDecl| {
        let is_skipped = purpose == EQUALS && field.modifiers.is_transient;
        let by_default = field.is_property() && !is_skipped && !is_replaced(field);
        !request.is_on("onlyExplicitlyIncluded")
            && is_listed("of", field.name.text).unwrap_or(by_default)
    };
    let ranked_part = |member: &'a Member| {
        let (modifiers, name, ty, method, is_implied) = match member {
            Member::Field(field) => {
                let getter = Property::new(class, field, nesting).getter();
                let getter = getter.filter(|_| !request.is_on("doNotUseGetters"));
                let (ty, is_implied) = (field.declared_type(), is_implied(field));
                (&field.modifiers, field.name.text, ty, getter, is_implied)
            }
            Member::Method(method) => {
                let ty = method.returns.as_ref()?;
                (&method.modifiers, method.name.text, ty, Some(method), false)
            }
            Member::Initializer { .. } | Member::Class(_) => return None,
        };
        let mark = modifiers.lombok(&include);
        let is_excluded =
            modifiers.lombok(&exclude).is_some() || is_listed("exclude", name) == Some(true);
        if is_excluded || !(is_implied || mark.is_some()) {
            return None;
        }
        let usual_rank = if purpose == EQUALS { rank_of(ty) } else { 0 };
        let rank = mark.and_then(|mark| mark.number("rank"));
        let label = mark.and_then(|mark| mark.text("name"));
        let part = Part {
            label: label.unwrap_or(name.into()),
            read: method.map_or(name.into(), |method| format!("{}()", method.name.text)),
            ty: method.map_or(Some(ty), |method| method.returns.as_ref())?,
        };
        Some((rank.unwrap_or(usual_rank), part))
    };
    let mut parts: Vec<_> = class.members.iter().filter_map(ranked_part).collect();
    parts.sort_by_key(|&(rank, _)| Reverse(rank));
    parts.into_iter().map(|(_, part)| part).collect()
}

/// What is cheap to compare comes first. It is hashed first too, so this decides the hash code.
fn rank_of(ty: &TypeName) -> i32 {
    let is_box = |primitive: Primitive| ty.is_named(&primitive.box_name()["java.lang.".len()..]);
    match ty.kind {
        TypeNameKind::Primitive(_) => 1000,
        _ if Primitive::ALL.into_iter().any(is_box) => 800,
        _ => 0,
    }
}

/// If the type is an array, the one of two methods of `Arrays` that suits it.
fn array_method(ty: &TypeName, flat: Name, deep: Name) -> Option<String> {
    let TypeNameKind::Array(element) = &ty.kind else {
        return None;
    };
    let name = if element.is_primitive() { flat } else { deep };
    Some(format!("java.util.Arrays.{name}"))
}

pub fn to_string(name: &str, is_enum: bool, parts: &[Part], request: &Annotation) -> String {
    let has_names = request.flag("includeFieldNames") != Some(false);
    let inherited = request
        .is_on("callSuper")
        .then(|| ("super=".to_owned(), "super.toString()".to_owned()));
    let own = parts.iter().map(|Part { label, read, ty }| {
        let label = has_names.then(|| format!("{label}="));
        let show = array_method(ty, "toString", "deepToString").unwrap_or_default();
        (label.unwrap_or_default(), format!("{show}(this.{read})"))
    });
    let items: Vec<_> = inherited.into_iter().chain(own).collect();

    let mut pieces = vec![quoted(name)];
    if is_enum {
        pieces.extend([quoted("."), "this.name()".into()]);
    }
    if !is_enum || !items.is_empty() {
        pieces.push(quoted("("));
        for (index, (label, value)) in items.into_iter().enumerate() {
            let comma = if index == 0 { "" } else { ", " };
            pieces.extend([quoted(&format!("{comma}{label}")), value]);
        }
        pieces.push(quoted(")"));
    }
    to_string_method(&pieces)
}

fn equals(class: &ClassDecl, parts: &[Part], calls_super: bool) -> String {
    let name = class.name.text;
    let extends = |superclass: &TypeName| !superclass.is_named("Object");
    let asks_other = !class.modifiers.is_final || class.superclass.as_ref().is_some_and(extends);
    let mut body = String::new();
    if asks_other {
        body += "if (!that.canEqual((java.lang.Object) this)) return false;";
    }
    if calls_super {
        body += "if (!super.equals(other)) return false;";
    }
    for Part { read, ty, .. } in parts {
        let both = format!("(this.{read}, that.{read})");
        let differs = match (&ty.kind, array_method(ty, "equals", "deepEquals")) {
            (TypeNameKind::Primitive(real @ (Primitive::Float | Primitive::Double)), _) => {
                format!("{}.compare{both} != 0", real.box_name())
            }
            (TypeNameKind::Primitive(_), _) => format!("this.{read} != that.{read}"),
            (_, Some(equals)) => format!("!{equals}{both}"),
            (_, None) => format!(
                "(own = this.{read}) == null ? that.{read} != null : !own.equals(that.{read})"
            ),
        };
        body += &format!("if ({differs}) return false;");
    }
    let mut text = format!(
        "public boolean equals(java.lang.Object other) {{
             if (other == this) return true;
             if (!(other instanceof {name} that)) return false;
             java.lang.Object own;
             {body}
             return true;
         }}"
    );
    if asks_other && !class.has_method("canEqual", 1) {
        text += &format!(
            "protected boolean canEqual(java.lang.Object other) {{
                 return other instanceof {name};
             }}"
        );
    }
    text
}

fn hash_code(parts: &[Part], calls_super: bool) -> String {
    let step = |Part { read, ty, .. }: &Part| {
        let hash = match (&ty.kind, array_method(ty, "hashCode", "deepHashCode")) {
            (TypeNameKind::Primitive(Primitive::Boolean), _) => format!("this.{read} ? 79 : 97"),
            (TypeNameKind::Primitive(number), _) => {
                format!("{}.hashCode(this.{read})", number.box_name())
            }
            (_, Some(hash_code)) => format!("{hash_code}(this.{read})"),
            (_, None) => format!("(own = this.{read}) == null ? 43 : own.hashCode()"),
        };
        format!("hash = hash * 59 + ({hash});")
    };
    let start = if calls_super { "super.hashCode()" } else { "1" };
    let steps: String = parts.iter().map(step).collect();
    format!(
        "public int hashCode() {{ java.lang.Object own; int hash = {start}; {steps} return hash; }}"
    )
}
