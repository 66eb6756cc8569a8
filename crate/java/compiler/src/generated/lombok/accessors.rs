//! `@Getter`, `@Setter` and `@Accessors`.

use super::Nesting;
use crate::source::Span;
use crate::syntax::Parsed;
use crate::syntax::ast::{ClassDecl, MethodDecl, Name, Primitive, TypeNameKind, VariableDecl};

/// A field, with the style of its accessors.
pub struct Property<'a> {
    class: &'a ClassDecl,
    field: &'a VariableDecl,
    /// The accessors have the field's own name.
    is_fluent: bool,
    /// The setter returns `this`.
    is_chained: bool,
}

pub fn add(class: &mut ClassDecl, nesting: &Nesting) -> Parsed<()> {
    for generate in [getter, setter] {
        for index in 0..class.fields().count() {
            let field = class.fields().nth(index).expect("no field is removed");
            if let Some((text, at)) = generate(&Property::new(class, field, nesting)) {
                class.generate(text, at)?;
            }
        }
    }
    Ok(())
}

fn getter(property: &Property) -> Option<(String, Span)> {
    let (modifiers, at) = property.request(&["Getter", "Data", "Value"])?;
    let names = property.getter_names();
    let (ty, place) = (property.field.declared_type(), property.place());
    let text = format!("{modifiers} {ty} {}() {{ return {place}; }}", names[0]);
    property.existing(&names, 0).is_none().then_some((text, at))
}

fn setter(property: &Property) -> Option<(String, Span)> {
    let Property { class, field, .. } = property;
    let (modifiers, at) = property.request(&["Setter", "Data"])?;
    let names = property.names("set", "set");
    if field.modifiers.is_final || property.existing(&names, 1).is_some() {
        return None;
    }
    let (returns, ending) = if property.is_chained && !field.modifiers.is_static {
        (class.own_type(), "return this;")
    } else {
        ("void".into(), "")
    };
    let text = format!(
        "{modifiers} {returns} {}({}) {{ {} {} = {}; {ending} }}",
        names[0],
        field.as_parameter(),
        field.null_check(),
        property.place(),
        field.name.text,
    );
    Some((text, at))
}

impl<'a> Property<'a> {
    pub fn new(class: &'a ClassDecl, field: &'a VariableDecl, nesting: &Nesting) -> Self {
        let option = |name| {
            let all = nesting.accessors.iter();
            all.chain(field.modifiers.lombok("Accessors"))
                .rev()
                .find_map(|annotation| annotation.flag(name))
        };
        let is_fluent = option("fluent").unwrap_or(false);
        Self {
            class,
            field,
            is_fluent,
            is_chained: option("chain").unwrap_or(is_fluent),
        }
    }

    /// The method that reads it, whoever wrote that.
    pub fn getter(&self) -> Option<&'a MethodDecl> {
        self.existing(&self.getter_names(), 0)
            .filter(|method| !method.modifiers.is_static && method.parameters.is_empty())
    }

    /// The modifiers of an accessor that one of these annotations asks for, and where it does so.
    fn request(&self, annotations: &[Name]) -> Option<(String, Span)> {
        let Self { class, field, .. } = self;
        let of_class = || class.first_of(annotations).filter(|_| field.is_property());
        let annotation = field.modifiers.lombok(annotations[0]).or_else(of_class)?;
        let mut modifiers = annotation.access("value")?.to_owned();
        if field.modifiers.is_static {
            modifiers += " static";
        }
        Some((modifiers, annotation.name.span))
    }

    fn place(&self) -> String {
        let owner = if self.field.modifiers.is_static {
            self.class.name.text
        } else {
            "this"
        };
        format!("{owner}.{}", self.field.name.text)
    }

    fn getter_names(&self) -> Vec<String> {
        self.names("get", "is")
    }

    /// The names that an accessor may have. A generated one has the first.
    fn names(&self, prefix: &str, boolean_prefix: &str) -> Vec<String> {
        let name = self.field.name.text;
        if self.is_fluent {
            return vec![name.into()];
        }
        let TypeNameKind::Primitive(Primitive::Boolean) = self.field.declared_type().kind else {
            return vec![prefixed(prefix, name)];
        };
        // The accessors of `isOpen` are `isOpen` and `setOpen`.
        let stem = name
            .strip_prefix("is")
            .filter(|stem| stem.starts_with(|first: char| !first.is_lowercase()));
        let stems = stem.into_iter().chain([name]);
        stems
            .flat_map(|stem| [prefixed(boolean_prefix, stem), prefixed(prefix, stem)])
            .collect()
    }

    /// Lombok ignores case here, and the types of the parameters.
    fn existing(&self, names: &[String], arguments: usize) -> Option<&'a MethodDecl> {
        names.iter().find_map(|name| {
            self.class.existing_methods().find(|method| {
                method.name.text.eq_ignore_ascii_case(name) && method.takes(arguments)
            })
        })
    }
}

/// As in `getName`.
pub fn prefixed(prefix: &str, name: &str) -> String {
    let mut rest = name.chars();
    let first = rest.next().into_iter().flat_map(char::to_uppercase);
    prefix.chars().chain(first).chain(rest).collect()
}
