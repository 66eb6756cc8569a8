//! Suggests variables, fields and methods.

use super::{Completer, Insertion, Suggestion, SuggestionKind};
use crate::check::Receiver;
use crate::library::split_name;
use crate::model::{Class, Entry, Method, MethodBody, Type};
use crate::syntax::Expected;
use crate::syntax::ast::Access;

impl Completer {
    pub(super) fn members_in_scope(&mut self) {
        let scope = self.site.scope;
        let mut has_instance = self.site.has_this;
        for entry in scope.entries() {
            match entry {
                Entry::Variable(variable) => {
                    let (name, ty) = (variable.name.text, variable.ty.to_string());
                    self.add(Suggestion::new(name, SuggestionKind::Variable, ty, 3));
                }
                Entry::Class(class) => {
                    let this = Receiver::Super(class.own_type());
                    self.members(this, &|_, is_static| is_static || has_instance);
                    has_instance &= class.has_outer_instance;
                }
                _ => {}
            }
        }
        for import in scope.unit.imports.iter().filter(|import| import.is_static) {
            let (class, only) = match split_name(import.path) {
                _ if import.is_wildcard => (import.path, None),
                (class, member) => (class, Some(member)),
            };
            if let Some(class) = scope.find_qualified(class, import.span) {
                self.members(Receiver::Type(Type::raw(class)), &|name, is_static| {
                    is_static && only.is_none_or(|only| only == name)
                });
            }
        }
    }

    pub(super) fn members_of(&mut self, receiver: Receiver) {
        let is_on_type = matches!(receiver, Receiver::Type(_));
        let is_reference = matches!(self.cursor.expects, Expected::MethodName);
        if let Receiver::Value(Type::Array(_)) = receiver {
            self.add(Suggestion::new(
                "length",
                SuggestionKind::Field,
                "int".into(),
                2,
            ));
        }
        self.members(receiver, &|_, is_static| {
            is_static == is_on_type || is_on_type && is_reference
        });
        if is_reference {
            self.found.retain(|it| it.kind == SuggestionKind::Method);
        }
    }

    /// `is_listed` is given a member's name, and whether it is static.
    fn members(&mut self, receiver: Receiver, is_listed: &dyn Fn(&str, bool) -> bool) {
        let (Receiver::Value(ty) | Receiver::Super(ty) | Receiver::Type(ty)) = receiver else {
            return;
        };
        if !ty.is_reference() {
            return;
        }
        let world = self.world;
        let class = world.erasure(ty);
        let seen = |owner, is_static: bool, declared| match is_static {
            true => declared,
            false => world.member_type(ty, owner, declared),
        };
        for &owner in class.ancestors() {
            let relevance = match owner {
                _ if owner == world.object() => -2,
                _ if owner == class => 2,
                _ => 1,
            };
            for field in &owner.members().fields {
                if is_listed(field.name, field.is_static)
                    && self.can_use(receiver, owner, field.access)
                {
                    let ty = seen(owner, field.is_static, field.ty).to_string();
                    self.add(Suggestion::new(
                        field.name,
                        SuggestionKind::Field,
                        ty,
                        relevance,
                    ));
                }
            }
            for &method in &owner.members().methods {
                if self.is_wanted(method.name)
                    && !method.is_constructor()
                    && is_listed(method.name, method.is_static)
                    && self.can_use(receiver, owner, method.access)
                    && class.methods_named(method.name).contains(&method)
                {
                    let show = |ty| seen(owner, method.is_static, ty).to_string();
                    self.add_method(method, show, relevance);
                }
            }
        }
    }

    fn add_method(&mut self, method: &Method, mut show: impl FnMut(Type) -> String, relevance: i8) {
        let detail = format!(
            "({}): {}",
            parameters(method, &mut show),
            show(method.returns)
        );
        let insertion = match self.cursor.expects {
            Expected::Code if !self.cursor.has_arguments => Insertion::Call {
                has_parameters: !method.parameters.is_empty(),
            },
            _ => Insertion::Name,
        };
        self.add(Suggestion {
            insertion,
            ..Suggestion::new(method.name, SuggestionKind::Method, detail, relevance)
        });
    }

    /// This is stricter than the checker, so that javac accepts what is suggested.
    pub(super) fn can_use(
        &self,
        receiver: Receiver,
        owner: &'static Class,
        access: Access,
    ) -> bool {
        let here = self.site.class;
        let is_in_package = !owner.is_library() && owner.package() == here.package();
        let inherits_it = |class: &'static Class| {
            class.is_subclass_of(owner)
                && match receiver {
                    Receiver::Value(ty) => self.world.erasure(ty).is_subclass_of(class),
                    _ => true,
                }
        };
        match access {
            Access::Public => true,
            Access::Protected => {
                is_in_package || std::iter::successors(Some(here), |it| it.outer).any(inherits_it)
            }
            Access::Package => is_in_package,
            Access::Private => owner.outermost() == here.outermost(),
        }
    }
}

pub fn parameter_names(method: &Method) -> Vec<&'static str> {
    match method.body {
        MethodBody::Declared(declared, _) => {
            declared.parameters.iter().map(|it| it.name.text).collect()
        }
        _ => Vec::new(),
    }
}

/// As they are declared, with `show` for their types.
pub fn parameters(method: &Method, show: &mut dyn FnMut(Type) -> String) -> String {
    let mut written = Vec::new();
    for (&ty, name) in method.parameters.iter().zip(parameter_names(method)) {
        let is_last = written.len() + 1 == method.parameters.len();
        written.push(match ty {
            Type::Array(&element) if is_last && method.is_varargs => {
                format!("{}... {name}", show(element))
            }
            _ => format!("{} {name}", show(ty)),
        });
    }
    written.join(", ")
}
