//! Calls, in two steps. The overload is chosen from the arguments alone. Then the call is completed
//! with its target, which gives types to the lambdas and the generic calls among its arguments.

use super::Checker;
use super::creation::Creation;
use super::expressions::is_function;
use super::inference::Relation;
use super::names::Qualifier;
use super::overloads::{Candidate, show_call};
use crate::ir::{Expr, ExprKind, Stmt};
use crate::leak;
use crate::model::{Method, Type};
use crate::problem::{Checked, CompileProblem};
use crate::source::Span;
use crate::syntax::CURSOR;
use crate::syntax::ast::{self, Access, Bound, Identifier};

pub enum Argument {
    Value(Expr),
    /// A call whose type depends on its target.
    Generic(Box<Invocation>),
    /// A lambda, a method reference, or a conditional whose branches are these.
    Function {
        expr: &'static ast::Expr,
        is_void: bool,
    },
    Reference(Qualifier, Identifier, Span),
}

/// A call whose method has been chosen.
pub struct Invocation {
    choice: Candidate,
    callee: Callee,
    arguments: Vec<Argument>,
    span: Span,
}

pub enum Callee {
    Method(Qualifier),
    Constructor(Creation),
}

impl Invocation {
    pub fn new(
        mut choice: Candidate,
        callee: Callee,
        arguments: Vec<Argument>,
        span: Span,
    ) -> Self {
        for (index, argument) in arguments.iter().enumerate() {
            if let Argument::Value(value) = argument {
                choice
                    .inference
                    .learn(choice.declared(index), value.ty, Relation::Subtype);
            }
        }
        Self {
            choice,
            callee,
            arguments,
            span,
        }
    }

    pub fn is_void(&self) -> bool {
        self.choice.returns == Type::Void
    }

    pub fn provisional_type(&self) -> Type {
        let Candidate {
            inference, returns, ..
        } = &self.choice;
        if inference.is_sought(*returns) {
            Type::Unknown
        } else {
            inference.solve(*returns)
        }
    }

    /// Whether completing the call must wait for its target type. A call such as `collect` does not
    /// wait, because its arguments decide which overload it can be passed to.
    fn needs_target(&self) -> bool {
        let Candidate {
            inference,
            returns,
            method,
            ..
        } = &self.choice;
        let is_from_arguments = || {
            method
                .parameters
                .iter()
                .any(|parameter| parameter.mentions(&|part| part == *returns))
        };
        inference.is_open(*returns) && !(inference.is_sought(*returns) && is_from_arguments())
    }
}

impl Checker {
    pub(super) fn arguments(&mut self, arguments: &'static [ast::Expr]) -> Checked<Vec<Argument>> {
        // Every argument is checked, even after one has failed.
        arguments
            .iter()
            .map(|argument| self.argument(argument))
            .collect::<Vec<_>>()
            .into_iter()
            .collect()
    }

    fn argument(&mut self, expr: &'static ast::Expr) -> Checked<Argument> {
        let value = match &expr.kind {
            ast::ExprKind::MethodReference(qualifier, name) => {
                return Ok(Argument::Reference(
                    self.qualifier(qualifier)?,
                    *name,
                    expr.span,
                ));
            }
            _ if is_function(expr) => {
                return Ok(Argument::Function {
                    expr,
                    is_void: self.is_void_lambda(expr),
                });
            }
            ast::ExprKind::Call { .. } | ast::ExprKind::New { .. } => {
                match self.invocation(expr)? {
                    invocation if invocation.needs_target() => {
                        return Ok(Argument::Generic(invocation.into()));
                    }
                    invocation => self.complete(invocation, Type::Unknown)?,
                }
            }
            _ => self.expression(expr, Type::Unknown)?,
        };
        self.not_void(value).map(Argument::Value)
    }

    pub(super) fn invocation(&mut self, expr: &'static ast::Expr) -> Checked<Invocation> {
        let ast::ExprKind::Call {
            target,
            type_arguments,
            name,
            arguments,
        } = &expr.kind
        else {
            return self.creation(expr);
        };
        if name.text == CURSOR {
            return self.note_cursor(target.as_deref());
        }
        let qualifier = target
            .as_ref()
            .map(|target| self.qualifier(target))
            .transpose();
        let arguments = self.arguments(arguments)?;
        let qualifier = qualifier?;
        let types: Vec<_> = type_arguments
            .iter()
            .map(|name| self.scope.resolve(name))
            .collect();
        let Some(qualifier) = qualifier else {
            return self.unqualified(*name, arguments, expr.span);
        };
        let choice = self.resolve(
            self.world.erasure(qualifier.ty()),
            name.text,
            &self.candidates(qualifier.ty(), name.text, &types),
            &arguments,
            name.span,
        )?;
        Ok(Invocation::new(
            choice,
            Callee::Method(qualifier),
            arguments,
            expr.span,
        ))
    }

    pub(super) fn candidates(
        &self,
        receiver: Type,
        name: &str,
        type_arguments: &[Type],
    ) -> Vec<Candidate> {
        self.methods_of(receiver, name)
            .into_iter()
            .map(|method| Candidate::of_method(method, receiver, type_arguments))
            .collect()
    }

    /// The innermost class that has a method of the name is the only one that is searched.
    fn unqualified(
        &mut self,
        name: Identifier,
        arguments: Vec<Argument>,
        span: Span,
    ) -> Checked<Invocation> {
        let in_class = |class: &'static crate::model::Class| {
            let mut candidates = self.candidates(class.own_type(), name.text, &[]);
            candidates.retain(|candidate| {
                candidate.method.access > Access::Private || candidate.method.owner == class
            });
            (!candidates.is_empty()).then_some((class, candidates))
        };
        let imported = || {
            let classes = self.statically_imported(name.text, span).into_iter();
            let mut candidates: Vec<_> = classes
                .flat_map(|class| self.candidates(Type::raw(class), name.text, &[]))
                .collect();
            candidates.retain(|candidate| candidate.method.is_static);
            Some((candidates.first()?.method.owner, candidates))
        };
        let Some((class, candidates)) = self
            .enclosing_classes()
            .find_map(in_class)
            .or_else(imported)
        else {
            let member = show_call(name.text, &arguments);
            let owner = Type::raw(self.class).to_string();
            return Err(self.unknown_simple_name(
                name.text,
                name.span,
                CompileProblem::UnknownMember { member, owner },
            ));
        };
        let choice = self.resolve(class, name.text, &candidates, &arguments, name.span)?;
        let qualifier = if choice.method.is_static {
            Qualifier::Type(Type::raw(class))
        } else {
            Qualifier::Value(
                self.instance(&choice.method.signature(), name.span, |other| {
                    other == class
                })?,
            )
        };
        Ok(Invocation::new(
            choice,
            Callee::Method(qualifier),
            arguments,
            span,
        ))
    }

    pub(super) fn complete(&mut self, invocation: Invocation, target: Type) -> Checked<Expr> {
        let Invocation {
            mut choice,
            callee,
            arguments,
            span,
        } = invocation;
        if target.is_reference() {
            choice
                .inference
                .learn(choice.returns, target, Relation::Supertype);
        }
        let values = self.complete_arguments(&mut choice, arguments)?;
        if choice.inference.is_unbound(choice.returns) {
            choice
                .inference
                .learn(choice.returns, target, Relation::Supertype);
        }
        let values = self.pass(&choice, values, span);
        // An array's `clone` is `Object`'s without the exception.
        let is_on_array = match &callee {
            Callee::Method(qualifier) => matches!(qualifier.ty(), Type::Array(_)),
            _ => false,
        };
        for &thrown in choice
            .method
            .throws
            .iter()
            .filter(|_| !is_on_array || choice.method.name != "clone")
        {
            self.note_thrown(choice.inference.solve(thrown), span);
        }
        let ty = choice.inference.solve(choice.returns);
        let value = match callee {
            Callee::Method(qualifier) => {
                self.method_call(qualifier, choice.method, values, ty, span)?
            }
            Callee::Constructor(creation) => {
                self.construct(creation, choice.method, values, ty, span)?
            }
        };
        Ok(Expr {
            is_inferred: choice.inference.is_open(choice.returns),
            ..value
        })
    }

    fn complete_arguments(
        &mut self,
        choice: &mut Candidate,
        arguments: Vec<Argument>,
    ) -> Checked<Vec<Expr>> {
        let (late, early): (Vec<_>, Vec<_>) = arguments
            .into_iter()
            .enumerate()
            .partition(|&(index, _)| choice.inference.depends_on_others(choice.declared(index)));
        let mut values = Vec::new();
        for (index, argument) in early.into_iter().chain(late) {
            let target = choice.parameter(index);
            let value = match argument {
                Argument::Value(value) => value,
                Argument::Generic(invocation) => self.complete(*invocation, target)?,
                Argument::Function { expr, .. } => self.expression(expr, target.unless_error()?)?,
                Argument::Reference(qualifier, name, span) => {
                    self.method_reference(qualifier, name, target.unless_error()?, span)?
                }
            };
            choice
                .inference
                .learn(choice.declared(index), value.ty, Relation::Subtype);
            values.insert(
                values.partition_point(|&(other, _)| other < index),
                (index, value),
            );
        }
        Ok(values.into_iter().map(|(_, value)| value).collect())
    }

    /// Converts the arguments, and collects the varargs into an array.
    fn pass(&self, choice: &Candidate, values: Vec<Expr>, span: Span) -> Vec<Expr> {
        let mut values: Vec<_> = values
            .into_iter()
            .enumerate()
            .map(|(index, value)| self.convert(value, choice.parameter(index)))
            .collect();
        if choice.is_variadic {
            let last = choice.method.parameters.len() - 1;
            let rest = values.split_off(last);
            let holds_all = |&element: &Type| {
                rest.iter()
                    .all(|value| self.world.is_subtype(value.ty, element))
            };
            let ty = Some(choice.parameter(last))
                .filter(holds_all)
                .unwrap_or(choice.declared(last))
                .array();
            values.push(Expr::new(
                ExprKind::ArrayOf(self.world.erasure(ty), rest),
                ty,
                span,
            ));
        }
        values
    }

    fn method_call(
        &self,
        qualifier: Qualifier,
        method: &'static Method,
        mut arguments: Vec<Expr>,
        ty: Type,
        span: Span,
    ) -> Checked<Expr> {
        let ty = match (method.name, qualifier.ty(), ty) {
            ("getClass", receiver, Type::Class(class, _))
                if method.owner == self.world.object() =>
            {
                Type::Class(
                    class,
                    leak([Type::Wildcard(
                        Bound::Extends,
                        leak(self.world.erased(receiver)),
                    )]),
                )
            }
            ("clone", array @ Type::Array(_), _) => array,
            _ => ty,
        };
        let mut prelude = Vec::new();
        let is_virtual = method.is_overridable() && !matches!(qualifier, Qualifier::Super(_));
        match qualifier {
            Qualifier::Type(_) if method.is_static => {}
            Qualifier::Type(_) => {
                return self.fail(
                    span,
                    CompileProblem::StaticContext {
                        member: method.signature(),
                    },
                );
            }
            Qualifier::Super(_) if method.is_abstract => {
                return self.fail(
                    span,
                    CompileProblem::AbstractCall {
                        method: method.signature(),
                    },
                );
            }
            Qualifier::Value(unused) | Qualifier::Super(unused) if method.is_static => {
                prelude.push(Stmt::Expr(unused))
            }
            Qualifier::Value(receiver) | Qualifier::Super(receiver) => {
                arguments.insert(0, receiver)
            }
        }
        Ok(self
            .read_as(
                Expr::new(
                    ExprKind::Call {
                        method,
                        is_virtual,
                        arguments,
                    },
                    method.returns,
                    span,
                ),
                ty,
            )?
            .after(prelude))
    }
}
