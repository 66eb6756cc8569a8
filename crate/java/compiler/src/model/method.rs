//! A method, a constructor, an initializer or the body of a lambda.

use std::cell::OnceCell;

use super::{Class, Field, Scope, Type, TypeVariable};
use crate::ir::Function;
use crate::library::NativeId;
use crate::source::Span;
use crate::syntax::ast::{Access, Block, CONSTRUCTOR, MethodDecl, Name};

pub struct Method {
    /// Methods are numbered from 0, so that other crates can keep tables about them.
    pub id: usize,
    pub owner: &'static Class,
    pub name: Name,
    /// The position of its name in its declaration.
    pub span: Span,
    pub access: Access,
    pub is_static: bool,
    pub is_abstract: bool,
    pub is_varargs: bool,
    pub(crate) type_variables: &'static [&'static TypeVariable],
    pub parameters: Vec<Type>,
    pub returns: Type,
    pub(crate) throws: Vec<Type>,
    pub body: MethodBody,
    pub native: Option<NativeId>,
    /// Its checked body.
    pub(crate) function: OnceCell<Function>,
}

#[derive(Clone, Copy)]
pub enum MethodBody {
    Declared(&'static MethodDecl, &'static Scope),
    DefaultConstructor,
    /// All the field initializers and initializer blocks of a class, either the static ones or the
    /// others.
    Initializer,
    Lambda,
}

impl Method {
    /// A private `void` method without parameters.
    pub(crate) fn new(owner: &'static Class, name: Name, span: Span, body: MethodBody) -> Self {
        Self {
            id: owner.world().next_method_id(),
            owner,
            name,
            span,
            access: Access::Private,
            is_static: false,
            is_abstract: false,
            is_varargs: false,
            type_variables: &[],
            parameters: Vec::new(),
            returns: Type::Void,
            throws: Vec::new(),
            body,
            native: None,
            function: OnceCell::new(),
        }
    }

    pub(super) fn declared(
        owner: &'static Class,
        declaration: &'static MethodDecl,
        scope: &'static Scope,
    ) -> Self {
        let (type_variables, scope) = scope.with_type_parameters(&declaration.type_parameters);
        let modifiers = &declaration.modifiers;
        let name = declaration.name;
        let is_implied = owner.is_interface() && modifiers.access != Access::Private;
        Self {
            access: if is_implied {
                Access::Public
            } else {
                modifiers.access
            },
            is_static: modifiers.is_static,
            is_abstract: modifiers.is_abstract
                || (owner.is_interface() && declaration.body.is_none()),
            is_varargs: declaration.is_varargs,
            type_variables,
            parameters: declaration
                .parameters
                .iter()
                .map(|parameter| scope.type_of(parameter))
                .collect(),
            returns: declaration
                .returns
                .as_ref()
                .map_or(Type::Void, |name| scope.resolve_or_void(name)),
            throws: declaration
                .throws
                .iter()
                .map(|name| scope.resolve(name))
                .collect(),
            ..Self::new(
                owner,
                name.text,
                name.span,
                MethodBody::Declared(declaration, scope),
            )
        }
    }

    pub fn is_constructor(&self) -> bool {
        self.name == CONSTRUCTOR
    }

    /// Whether it is the constructor that takes a record's components.
    pub(crate) fn is_canonical(&self, components: &[&Field]) -> bool {
        let classes = components.iter().map(|field| field.class());
        self.is_constructor() && classes.eq(self.parameter_classes())
    }

    /// Its body as it was written.
    pub fn block(&self) -> Option<&'static Block> {
        match self.body {
            MethodBody::Declared(declaration, _) => declaration.body.as_ref(),
            _ => None,
        }
    }

    pub(crate) fn is_compact(&self) -> bool {
        matches!(self.body, MethodBody::Declared(declaration, _) if declaration.is_compact)
    }

    /// Whether a call of it must look at the receiver's class.
    pub(crate) fn is_overridable(&self) -> bool {
        let is_final = match self.body {
            MethodBody::Declared(declaration, _) => declaration.modifiers.is_final,
            _ => false,
        };
        !(self.is_static
            || self.is_constructor()
            || self.access == Access::Private
            || is_final
            || self.owner.declaration.modifiers.is_final)
    }

    /// Its parameters' types, erased.
    pub fn parameter_classes(&self) -> Vec<&'static Class> {
        self.parameters
            .iter()
            .map(|&parameter| self.owner.world().erasure(parameter))
            .collect()
    }

    /// Its name and parameters, as in `put(K, V)`.
    pub fn signature(&self) -> String {
        self.signature_with(&self.parameters)
    }

    pub fn signature_with(&self, types: &[Type]) -> String {
        let name = if self.is_constructor() {
            self.owner.simple_name()
        } else {
            self.name
        };
        format!(
            "{name}({})",
            types
                .iter()
                .map(Type::to_string)
                .collect::<Vec<_>>()
                .join(", ")
        )
    }

    /// Its name in the JVM's messages, as in `java.util.Map.put(Object, Object)`.
    pub fn jvm_name(&self) -> String {
        let name = |class: &'static Class| {
            let name = format!("{:#}", Type::raw(class));
            name.replace("java.lang.Object", "Object")
                .replace("java.lang.String", "String")
        };
        let parameters: Vec<_> = self.parameter_classes().into_iter().map(name).collect();
        format!(
            "{}.{}({})",
            name(self.owner),
            self.name,
            parameters.join(", ")
        )
    }
}
