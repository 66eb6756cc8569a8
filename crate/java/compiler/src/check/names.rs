//! What a name stands for in an expression: a variable, a field, a class or a package.

use super::Checker;
use crate::generated::lombok::is_lomboks;
use crate::ir::{Expr, ExprKind, Place, Stmt};
use crate::leak;
use crate::model::{Class, Entry, Field, Type, Variable};
use crate::problem::{Checked, CompileProblem, Reported};
use crate::source::Span;
use crate::syntax::ast::{self, Access, Identifier, Name};

pub enum Meaning {
    Value(Expr),
    Type(Type),
    /// A package, or a name that means nothing.
    Package(String),
}

/// The part before a dot or a `::`.
pub enum Qualifier {
    Value(Expr),
    /// `this`, with the type of its superclass.
    Super(Expr),
    Type(Type),
}

impl Qualifier {
    pub fn ty(&self) -> Type {
        match self {
            Self::Value(value) | Self::Super(value) => value.ty,
            Self::Type(ty) => *ty,
        }
    }
}

impl Checker {
    pub(super) fn declare(
        &mut self,
        name: Identifier,
        ty: Type,
        is_final: bool,
        has_initializer: bool,
    ) -> &'static Variable {
        let mut own = self.own_entries();
        if !name.text.is_empty()
            && own.any(
                |entry| matches!(entry, Entry::Variable(other) if other.name.text == name.text),
            )
        {
            self.world.report(
                name.span,
                CompileProblem::Duplicate {
                    name: name.text.into(),
                },
            );
        }
        let variable = leak(Variable {
            is_final,
            has_initializer,
            ..Variable::new(name, ty)
        });
        self.scope = self.scope.with(Entry::Variable(variable));
        variable
    }

    /// What the current method has declared, the innermost first.
    pub(super) fn own_entries(&self) -> impl Iterator<Item = Entry> + use<> {
        let entries = self.scope.entries();
        entries.take_while(|entry| !matches!(entry, Entry::Class(_)))
    }

    /// The library's code may use all of the library. A user's may use any of the user's that is
    /// not private.
    pub(super) fn can_use(&self, owner: &'static Class, access: Access) -> bool {
        if owner.is_library() {
            access >= Access::Protected
                || (self.is_library() && access > Access::Private)
                || self.shares_text_with(owner)
        } else {
            access > Access::Private || self.shares_text_with(owner)
        }
    }

    fn shares_text_with(&self, other: &'static Class) -> bool {
        self.class.outermost() == other.outermost()
    }

    pub(super) fn qualifier(&mut self, expr: &'static ast::Expr) -> Checked<Qualifier> {
        if let ast::ExprKind::Super(name) = &expr.kind {
            return self
                .super_instance(name.as_ref(), expr.span)
                .map(Qualifier::Super);
        }
        match self.meaning(expr)? {
            Meaning::Value(value) if value.ty.is_reference() && value.ty != Type::Null => {
                Ok(Qualifier::Value(value))
            }
            Meaning::Value(value) => self.fail(
                expr.span,
                CompileProblem::UnexpectedType {
                    found: value.ty.to_string(),
                },
            ),
            Meaning::Type(ty) => Ok(Qualifier::Type(ty)),
            Meaning::Package(path) => Err(self.unknown_path(&path, true, expr.span)),
        }
    }

    /// Checks a simple or dotted name that is used as a value.
    pub(super) fn named_value(&mut self, expr: &'static ast::Expr) -> Checked<Expr> {
        match self.meaning(expr)? {
            Meaning::Value(value) => Ok(value),
            Meaning::Type(_) => self.fail(
                expr.span,
                CompileProblem::UnknownVariable {
                    name: expr.span.text().into(),
                },
            ),
            Meaning::Package(path) => Err(self.unknown_path(&path, false, expr.span)),
        }
    }

    /// Reports a dotted name that means nothing. By convention, its first capitalized part is a
    /// class.
    fn unknown_path(&self, path: &str, is_qualifier: bool, span: Span) -> Reported {
        let names: Vec<_> = path.split('.').collect();
        let class = names
            .iter()
            .position(|name| name.starts_with(char::is_uppercase));
        // The `LOG` of `LOG.info(…)` looks like a class, but may be a field that we lack.
        let is_field = |&class: &usize| {
            class == 0
                && self.scope.import_for(names[0]).is_none()
                && self.lacking_member(names[0], span).is_some()
        };
        if let Some(class) =
            class.filter(|class| (is_qualifier || names.len() > 1) && !is_field(class))
        {
            return self.scope.unknown_type(&names[..=class].join("."), span);
        }
        self.unknown_simple_name(
            names[0],
            span,
            CompileProblem::UnknownVariable {
                name: names[0].into(),
            },
        )
    }

    /// Reports an unknown simple name. It may name something that the real library has and ours
    /// lacks.
    pub(super) fn unknown_simple_name(
        &self,
        name: &str,
        span: Span,
        problem: CompileProblem,
    ) -> Reported {
        if self.scope.is_incomplete() {
            return Reported;
        }
        let lacking = self.lacking_member(name, span);
        self.world.report(span, lacking.unwrap_or(problem))
    }

    /// The problem to report if a simple name may be an inherited or imported member that our
    /// library lacks.
    fn lacking_member(&self, name: &str, span: Span) -> Option<CompileProblem> {
        let mut imports = self
            .scope
            .unit
            .imports
            .iter()
            .filter(|import| import.is_static && !is_lomboks(import.path));
        let imported = imports.find_map(|import| {
            let class = if import.is_wildcard {
                import.path
            } else {
                import.path.strip_suffix(name)?.strip_suffix('.')?
            };
            match self.scope.find_qualified(class, span) {
                Some(class) => class.lacking(name),
                None => Some(CompileProblem::unsupported(class)),
            }
        });
        let inherited = self
            .enclosing_classes()
            .find_map(|class| class.lacking(name));
        inherited.or(imported)
    }

    pub(super) fn enclosing_classes(&self) -> impl Iterator<Item = &'static Class> + use<> {
        std::iter::successors(Some(self.class), |class| class.outer)
    }

    /// The classes from which a static member of this name is imported. Imports by name come before
    /// wildcards.
    pub(super) fn statically_imported(&self, name: &str, span: Span) -> Vec<&'static Class> {
        let imports = self
            .scope
            .unit
            .imports
            .iter()
            .filter(|import| import.is_static);
        let named = imports
            .clone()
            .filter(|import| !import.is_wildcard)
            .filter_map(|import| import.path.strip_suffix(name)?.strip_suffix('.'));
        let paths = named.chain(
            imports
                .filter(|import| import.is_wildcard)
                .map(|import| import.path),
        );
        paths
            .filter_map(|path| self.scope.find_qualified(path, span))
            .collect()
    }

    pub(super) fn meaning(&mut self, expr: &'static ast::Expr) -> Checked<Meaning> {
        let span = expr.span;
        match &expr.kind {
            ast::ExprKind::Name(name) => Ok(match self.find_variable(name, span)? {
                Some(value) => Meaning::Value(value),
                None => self
                    .scope
                    .find_type(name, span)?
                    .map_or_else(|| Meaning::Package(name.to_string()), Meaning::Type),
            }),
            ast::ExprKind::Select(target, name) => self.select(target, *name, span),
            ast::ExprKind::Type(name) => self.scope.resolve(name).unless_error().map(Meaning::Type),
            ast::ExprKind::Super(name) => {
                self.super_instance(name.as_ref(), span).map(Meaning::Value)
            }
            _ => self.expression(expr, Type::Unknown).map(Meaning::Value),
        }
    }

    fn select(
        &mut self,
        target: &'static ast::Expr,
        name: Identifier,
        span: Span,
    ) -> Checked<Meaning> {
        let meaning = match target.kind {
            // Generated code means these packages, even if the user has a field named `java`.
            ast::ExprKind::Name(package @ ("java" | "org")) if span.is_generated() => {
                Meaning::Package(package.into())
            }
            _ => self.meaning(target)?,
        };
        let (ty, object) = match meaning {
            Meaning::Package(path) => {
                let path = format!("{path}.{}", name.text);
                let class = self.scope.find_qualified(&path, span);
                return Ok(class.map_or(Meaning::Package(path), |class| {
                    Meaning::Type(Type::raw(class))
                }));
            }
            Meaning::Value(
                array @ Expr {
                    ty: Type::Array(_), ..
                },
            ) if name.text == "length" => {
                return Ok(Meaning::Value(Expr::new(
                    ExprKind::Length(array.into()),
                    Type::INT,
                    span,
                )));
            }
            Meaning::Value(object) => (object.ty, Some(object)),
            Meaning::Type(ty) => (ty, None),
        };
        let class = self.world.erasure(ty);
        let Some(field) = self.find_field(class, name.text) else {
            if let Some(hidden) = class
                .field_named(name.text)
                .filter(|field| !field.owner.is_library())
            {
                return self.fail(
                    name.span,
                    CompileProblem::Private {
                        member: name.text.into(),
                        owner: Type::raw(hidden.owner).to_string(),
                    },
                );
            }
            return match object {
                Some(_) => Err(self
                    .scope
                    .unknown_member(class, name.text, name.text, name.span)),
                None => self
                    .scope
                    .member_type(ty, name.text, name.span)
                    .map(Meaning::Type),
            };
        };
        let value = match object {
            Some(object) if field.is_static => self
                .read_field(None, field, span)?
                .after(vec![Stmt::Expr(object)]),
            object => self.read_field(object, field, span)?,
        };
        Ok(Meaning::Value(value))
    }

    fn find_field(&self, class: &'static Class, name: &str) -> Option<&'static Field> {
        let mut fields = class
            .ancestors()
            .iter()
            .flat_map(|class| &class.members().fields)
            .copied();
        fields.find(|field| field.name == name && self.can_use(field.owner, field.access))
    }

    fn read_field(&self, object: Option<Expr>, field: &'static Field, span: Span) -> Checked<Expr> {
        let (place, ty) = match object {
            Some(object) => {
                let ty = self.world.member_type(object.ty, field.owner, field.ty);
                (Place::Field(object.into(), field), ty)
            }
            None => match field.constant() {
                Some(constant) => {
                    return Ok(Expr::new(ExprKind::Constant(constant), field.ty, span));
                }
                None if field.is_static => (Place::Static(field), field.ty),
                None => {
                    return self.fail(
                        span,
                        CompileProblem::StaticContext {
                            member: field.name.into(),
                        },
                    );
                }
            },
        };
        self.read_as(Expr::new(ExprKind::Read(place), field.ty, span), ty)
    }

    fn find_variable(&mut self, name: Name, span: Span) -> Checked<Option<Expr>> {
        let mut is_captured = false;
        for entry in self.scope.entries() {
            match entry {
                Entry::Variable(variable) if variable.name.text == name => {
                    return self.read_variable(variable, is_captured, span).map(Some);
                }
                Entry::Class(class) => {
                    // A private field is not inherited, so its name may mean an outer class's.
                    let is_member =
                        |field: &&Field| field.access > Access::Private || field.owner == class;
                    if let Some(field) = self.find_field(class, name).filter(is_member) {
                        let needs_object = !field.is_static && field.constant().is_none();
                        let object = needs_object
                            .then(|| self.instance(name, span, |other| other == class))
                            .transpose()?;
                        return self.read_field(object, field, span).map(Some);
                    }
                    is_captured = true;
                }
                Entry::Lambda => is_captured = true,
                _ => {}
            }
        }
        let mut imported = self
            .statically_imported(name, span)
            .into_iter()
            .filter_map(|class| self.find_field(class, name));
        imported
            .find(|field| field.is_static)
            .map(|field| self.read_field(None, field, span))
            .transpose()
    }

    fn read_variable(
        &self,
        variable: &'static Variable,
        is_captured: bool,
        span: Span,
    ) -> Checked<Expr> {
        let ty = variable.ty.unless_error()?;
        if let Some(constant) = variable.constant.get() {
            return Ok(Expr::new(ExprKind::Constant(constant), ty, span));
        }
        if is_captured {
            variable.is_captured.set(true);
            if variable.is_reassigned.get() {
                return self.fail(
                    span,
                    CompileProblem::NotEffectivelyFinal {
                        name: variable.name.text.into(),
                    },
                );
            }
        }
        Ok(self
            .copy_of(variable, span)?
            .unwrap_or_else(|| Expr::read(variable, span)))
    }
}
