//! `new`, enum constants, and one constructor's call of another.
//!
//! Whoever calls a constructor first sets the hidden fields of its class. An anonymous class has no
//! constructor: the code that creates it calls its superclass's, and then its initializers.

use super::Checker;
use super::calls::{Argument, Callee, Invocation};
use super::overloads::Candidate;
use crate::constant::Constant;
use crate::ir::{Expr, ExprKind, Place, Stmt};
use crate::model::{Class, Method, Type, Variable};
use crate::problem::{Checked, CompileProblem, Reported};
use crate::source::Span;
use crate::syntax::ast::{self, CONSTRUCTOR, ClassDecl, Name, TypeName, TypeNameKind};

#[derive(Default)]
pub struct Creation {
    /// The `outer` of `outer.new Inner()`.
    outer: Option<Expr>,
    body: Option<&'static ClassDecl>,
    /// An enum constant's name and ordinal.
    constant: Option<(Name, usize)>,
    /// Whether this is a `this(…)` or `super(…)` call, which constructs the current object.
    is_delegated: bool,
}

impl Checker {
    pub(super) fn creation(&mut self, expr: &'static ast::Expr) -> Checked<Invocation> {
        let (ty, has_diamond, arguments, creation) = match &expr.kind {
            ast::ExprKind::New {
                outer,
                class,
                arguments,
                body,
            } => {
                let outer = outer.as_ref().map(|outer| self.value(outer)).transpose()?;
                let (ty, has_diamond) = self.created_type(class, outer.as_ref())?;
                self.check_instantiable(ty, body.is_some(), class.span)?;
                (
                    ty,
                    has_diamond,
                    arguments,
                    Creation {
                        outer,
                        body: body.as_deref(),
                        ..Creation::default()
                    },
                )
            }
            ast::ExprKind::EnumConstant {
                name,
                ordinal,
                arguments,
                body,
            } => (
                Type::raw(self.class),
                false,
                arguments,
                Creation {
                    body: body.as_deref(),
                    constant: Some((name, *ordinal)),
                    ..Creation::default()
                },
            ),
            _ => unreachable!("only these create objects"),
        };
        let arguments = self.arguments(arguments)?;
        self.constructor_invocation(ty, has_diamond, creation, arguments, expr.span)
    }

    fn created_type(&self, name: &TypeName, outer: Option<&Expr>) -> Checked<(Type, bool)> {
        let TypeNameKind::Named(segments) = &name.kind else {
            return self.fail(
                name.span,
                CompileProblem::UnexpectedType {
                    found: name.span.text().into(),
                },
            );
        };
        let arguments = segments.last().and_then(|last| last.arguments.as_ref());
        Ok(match outer {
            Some(outer) => (
                self.scope
                    .member_type(outer.ty, segments[0].name, name.span)?,
                arguments.is_some(),
            ),
            None => (
                self.scope.resolve(name).unless_error()?,
                arguments.is_some_and(Vec::is_empty),
            ),
        })
    }

    pub(super) fn check_instantiable(&self, ty: Type, has_body: bool, span: Span) -> Checked<()> {
        let problem = match ty.class() {
            Some(class) if has_body && class.is_final() => CompileProblem::BadSupertype {
                class: ty.to_string(),
            },
            Some(class) if !has_body && (class.is_abstract() || class.is_enum()) => {
                CompileProblem::Abstract {
                    class: ty.to_string(),
                }
            }
            Some(_) => return Ok(()),
            None => CompileProblem::UnexpectedType {
                found: ty.to_string(),
            },
        };
        self.fail(span, problem)
    }

    pub(super) fn constructor_invocation(
        &self,
        ty: Type,
        has_diamond: bool,
        creation: Creation,
        arguments: Vec<Argument>,
        span: Span,
    ) -> Checked<Invocation> {
        let class = self.world.erasure(ty);
        let constructors = self.methods_of(
            Type::raw(if class.is_interface() {
                self.world.object()
            } else {
                class
            }),
            CONSTRUCTOR,
        );
        let candidates: Vec<_> = constructors
            .into_iter()
            .map(|method| Candidate::of_constructor(method, class, ty, has_diamond))
            .collect();
        let choice = self.resolve(class, CONSTRUCTOR, &candidates, &arguments, span)?;
        Ok(Invocation::new(
            choice,
            Callee::Constructor(creation),
            arguments,
            span,
        ))
    }

    /// Checks an explicit or implicit `this(…)` or `super(…)`.
    pub(super) fn constructor_call(
        &mut self,
        is_super: bool,
        arguments: &'static [ast::Expr],
        span: Span,
    ) -> Checked<Vec<Stmt>> {
        let ty = match self.class.supertypes().first() {
            _ if !is_super => self.class.own_type(),
            _ if self.class.is_incomplete() => return Err(Reported),
            Some(&superclass)
                if superclass.class() != Some(self.world.object()) || !arguments.is_empty() =>
            {
                superclass
            }
            _ => return Ok(Vec::new()),
        };
        let creation = Creation {
            is_delegated: true,
            ..Creation::default()
        };
        let arguments = self.arguments(arguments)?;
        let invocation = self.constructor_invocation(ty, false, creation, arguments, span)?;
        Ok(vec![Stmt::Expr(self.complete(invocation, Type::Unknown)?)])
    }

    pub(super) fn construct(
        &mut self,
        creation: Creation,
        constructor: &'static Method,
        mut arguments: Vec<Expr>,
        ty: Type,
        span: Span,
    ) -> Checked<Expr> {
        if constructor.owner == self.world.string() {
            // A string cannot be made before its length is known, so each of its constructors
            // stands for a static method.
            let factory = (constructor.owner.declared("create"))
                .find(|method| method.parameter_classes() == constructor.parameter_classes());
            let factory = factory.expect("each constructor has its method");
            return Ok(Expr::call(factory, arguments, span));
        }
        let mut statements = Vec::new();
        let anonymous = creation.body.map(|body| {
            self.class.local(
                body,
                self.scope,
                self.this.is_some(),
                Some(ty.with_bounds_for_wildcards()),
            )
        });
        let object = match self.this.filter(|_| creation.is_delegated) {
            Some(this) => this,
            None => Expr::new(
                ExprKind::Allocate(anonymous.unwrap_or(constructor.owner)),
                anonymous.map_or(ty, Type::raw),
                span,
            )
            .keep(&mut statements),
        };
        if !creation.is_delegated || constructor.owner != self.class {
            statements.extend(self.hidden_fields(
                object,
                constructor.owner,
                creation.outer,
                creation.is_delegated,
                span,
            )?);
        }
        if let Some(class) = anonymous {
            statements.extend(self.hidden_fields(object, class, None, false, span)?);
        }
        if let Some((name, ordinal)) = creation.constant {
            let values = [
                self.literal(Constant::string(name), span),
                Expr::int(ordinal as i32, span),
            ];
            let fields = self
                .world
                .class("java.lang.Enum")
                .members()
                .fields
                .iter()
                .zip(values);
            statements.extend(fields.map(|(field, value)| {
                Stmt::assign(Place::Field(Expr::read(object, span).into(), field), value)
            }));
        }
        arguments.insert(0, Expr::read(object, span));
        statements.push(Stmt::Expr(Expr::call(constructor, arguments, span)));
        if let Some(initializer) = anonymous.and_then(|class| class.members().instance_initializer)
        {
            statements.push(Stmt::Expr(Expr::call(
                initializer,
                vec![Expr::read(object, span)],
                span,
            )));
        }
        Ok(Expr::read(object, span).after(statements))
    }

    /// Sets the hidden fields that `class` itself declares.
    fn hidden_fields(
        &self,
        object: &'static Variable,
        class: &'static Class,
        outer: Option<Expr>,
        is_delegated: bool,
        span: Span,
    ) -> Checked<Vec<Stmt>> {
        let mut values = Vec::new();
        if let Some((field, wanted)) = class.members().outer_instance.zip(class.outer) {
            // An object that is being constructed cannot enclose itself.
            let is_wanted = |other: &'static Class| {
                other.is_subclass_of(wanted) && !(is_delegated && other == self.class)
            };
            values.push((
                field,
                outer.map_or_else(
                    || self.instance(&format!("class {}", class.simple_name()), span, is_wanted),
                    Ok,
                )?,
            ));
        }
        for &(variable, field) in &class.members().captured {
            values.push((
                field,
                self.copy_of(variable, span)?
                    .unwrap_or_else(|| Expr::new(ExprKind::Capture(variable), variable.ty, span)),
            ));
        }
        Ok(values
            .into_iter()
            .map(|(field, value)| {
                Stmt::assign(Place::Field(Expr::read(object, span).into(), field), value)
            })
            .collect())
    }
}
