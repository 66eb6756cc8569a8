//! Suggests the inherited methods that a class could override, and writes their headers.

use super::members::{parameter_names, parameters};
use super::{Completer, Insertion, Suggestion, SuggestionKind};
use crate::check::Receiver;
use crate::model::{Class, Method, Scope, Type, TypeVariable};
use crate::source::Span;
use crate::syntax::MemberStart;
use crate::syntax::ast::{Access, Bound, Primitive};

impl Completer {
    pub(super) fn overrides(&mut self, start: MemberStart) {
        // With a parenthesis after it, the cursor is in the name of a method that is already there.
        if !start.can_override || self.cursor.has_arguments {
            return;
        }
        let class = self.site.class;
        for &owner in &class.ancestors()[1..] {
            for &method in &owner.members().methods {
                let is_useful = owner != self.world.object()
                    || matches!(method.name, "equals" | "hashCode" | "toString");
                if self.is_wanted(method.name)
                    && is_useful
                    && method.is_overridable()
                    && self.can_use(Receiver::Super(class.own_type()), owner, method.access)
                    && class.implementation(method) == method
                {
                    self.add_override(method, start);
                }
            }
        }
    }

    fn add_override(&mut self, method: &'static Method, start: MemberStart) {
        let (world, class) = (self.world, self.site.class);
        let mut writer = TypeWriter {
            scope: self.site.scope,
            at: self.cursor.span,
            imports: Vec::new(),
        };
        let mut show = |ty| writer.write(world.member_type(class.own_type(), method.owner, ty));
        let returns = show(method.returns);
        if start.returns.is_some_and(|typed| typed != returns) {
            return;
        }
        let access = match method.access {
            Access::Public => "public ",
            Access::Protected => "protected ",
            Access::Package | Access::Private => "",
        };
        // The methods of a raw supertype are not generic.
        let is_erased = world
            .as_super(class.own_type(), method.owner)
            .is_some_and(Type::is_raw);
        let variables = if is_erased {
            &[]
        } else {
            method.type_variables
        };
        let variables = type_parameters(variables, &mut show);
        let parameters = parameters(method, &mut show);
        let thrown: Vec<_> = method.throws.iter().map(|&ty| show(ty)).collect();
        let insertion = Insertion::Method {
            start: start.span.location().start,
            header: format!("{access}{variables}{returns} {}({parameters})", method.name),
            throws: match thrown.is_empty() {
                true => String::new(),
                false => format!("throws {}", thrown.join(", ")),
            },
            value: first_value(method),
        };
        let detail = format!("({parameters}): {returns}");
        let relevance = if method.is_abstract { 3 } else { 2 };
        self.add(Suggestion {
            insertion,
            imports: writer.imports,
            ..Suggestion::new(method.name, SuggestionKind::Override, detail, relevance)
        });
    }
}

fn type_parameters(variables: &[&TypeVariable], show: &mut dyn FnMut(Type) -> String) -> String {
    let mut written = Vec::new();
    for variable in variables {
        let bounds: Vec<_> = variable.bounds().iter().map(|&bound| show(bound)).collect();
        written.push(match bounds.is_empty() {
            true => variable.name.into(),
            false => format!("{} extends {}", variable.name, bounds.join(" & ")),
        });
    }
    match written.is_empty() {
        true => String::new(),
        false => format!("<{}> ", written.join(", ")),
    }
}

fn first_value(method: &Method) -> Option<String> {
    Some(match method.returns {
        Type::Void => return None,
        _ if !method.is_abstract && !method.owner.is_interface() => {
            format!(
                "super.{}({})",
                method.name,
                parameter_names(method).join(", ")
            )
        }
        Type::Primitive(Primitive::Boolean) => "false".into(),
        Type::Primitive(_) => "0".into(),
        _ => "null".into(),
    })
}

/// Writes types as the code in a scope must, and collects the imports that they need.
struct TypeWriter {
    scope: &'static Scope,
    at: Span,
    imports: Vec<String>,
}

impl TypeWriter {
    fn write(&mut self, ty: Type) -> String {
        match ty {
            Type::Class(class, arguments) => {
                let name = self.name_of(class);
                let own = arguments.iter().skip(class.outer_variables());
                let own: Vec<_> = own.map(|&argument| self.write(argument)).collect();
                match own.is_empty() {
                    true => name,
                    false => format!("{name}<{}>", own.join(", ")),
                }
            }
            Type::Array(&element) => self.write(element) + "[]",
            Type::Wildcard(Bound::Extends, &bound) => format!("? extends {}", self.write(bound)),
            Type::Wildcard(Bound::Super, &bound) => format!("? super {}", self.write(bound)),
            Type::Error => "Object".into(),
            _ => ty.to_string(),
        }
    }

    fn name_of(&mut self, class: &'static Class) -> String {
        let name = class.simple_name();
        match (self.scope.find_type(name, self.at), class.outer) {
            (Ok(Some(meant)), _) if meant.class() == Some(class) => name.into(),
            (_, Some(outer)) => format!("{}.{name}", self.name_of(outer)),
            (Ok(None), None) => {
                if !self.imports.iter().any(|import| import == class.name) {
                    self.imports.push(class.name.into());
                }
                name.into()
            }
            _ => class.name.into(),
        }
    }
}
