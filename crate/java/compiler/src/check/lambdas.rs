//! Lambdas. Each becomes a class with one method, whose fields the code generator fills with what
//! it captures.

use super::inference::{Inference, Relation};
use super::{Body, Checker, patterns};
use crate::ir::{Expr, ExprKind, Function, Stmt};
use crate::leak;
use crate::model::{Entry, Method, MethodBody, Type, Variable};
use crate::problem::{Checked, CompileProblem};
use crate::source::Span;
use crate::syntax::ast::{self, Lambda, LambdaBody, StmtKind};

/// The abstract method of a lambda's target.
pub struct Descriptor {
    /// The interface's type, with its wildcards replaced by their bounds.
    interface: Type,
    method: &'static Method,
    /// Any of these may be unknown.
    pub parameters: Vec<Type>,
}

impl Checker {
    pub(super) fn descriptor(&self, target: Type, span: Span) -> Checked<Descriptor> {
        let Some(method) = target.unless_error()?.function() else {
            return self.not_functional(target, span);
        };
        let interface = target.with_bounds_for_wildcards();
        let parameters = method
            .parameters
            .iter()
            .map(|&ty| self.world.member_type(interface, method.owner, ty))
            .collect();
        Ok(Descriptor {
            interface,
            method,
            parameters,
        })
    }

    pub(super) fn is_in_lambda(&self) -> bool {
        self.own_entries()
            .any(|entry| matches!(entry, Entry::Lambda))
    }

    pub(super) fn not_functional<T>(&self, target: Type, span: Span) -> Checked<T> {
        self.fail(
            span,
            if target == Type::Unknown {
                CompileProblem::CannotInfer
            } else {
                CompileProblem::NotFunctional {
                    target: target.to_string(),
                }
            },
        )
    }

    pub(super) fn lambda(
        &mut self,
        lambda: &'static Lambda,
        target: Type,
        span: Span,
    ) -> Checked<Expr> {
        let mut descriptor = self.descriptor(target, span)?;
        if !lambda_has_shape(lambda, descriptor.method) {
            return self.not_functional(target, span);
        }
        let mut types = Vec::new();
        for ((parameter, ty), &declared) in lambda
            .parameters
            .iter()
            .zip(&mut descriptor.parameters)
            .zip(&descriptor.method.parameters)
        {
            if let Some(name) = &parameter.ty {
                let written = self.scope.resolve(name);
                if written.primitive() != declared.primitive() {
                    return self.incompatible(*ty, written.unless_error()?, name.span);
                }
                *ty = written;
            }
            types.push(self.world.readable(*ty, declared));
        }
        self.function_object(&descriptor, span, |checker| {
            let declare = |(parameter, ty): (&ast::VariableDecl, _)| {
                checker.declare(parameter.name, ty, parameter.modifiers.is_final, true)
            };
            let parameters = lambda.parameters.iter().zip(types).map(declare).collect();
            let body = match &lambda.body {
                LambdaBody::Expr(expr) if checker.body.returns == Type::Void => {
                    vec![Stmt::Expr(checker.effect(expr)?)]
                }
                LambdaBody::Expr(expr) => vec![checker.return_statement(Some(expr), expr.span)?],
                LambdaBody::Block { block, .. } => {
                    let statements = checker.statements(&block.statements);
                    checker.ending(statements, Some(block.end))
                }
            };
            Ok((parameters, Stmt::Block(body)))
        })
    }

    /// Whether this is a lambda without parameters that only calls a `void` method, and so cannot
    /// be a `Supplier`. The check is speculative: its errors are dropped, and are found again when
    /// the lambda has its target type.
    pub(super) fn is_void_lambda(&mut self, expr: &'static ast::Expr) -> bool {
        let ast::ExprKind::Lambda(Lambda {
            parameters,
            body: LambdaBody::Expr(call),
        }) = &expr.kind
        else {
            return false;
        };
        // Nested speculative checks would double the work at each depth.
        if !parameters.is_empty()
            || !matches!(call.kind, ast::ExprKind::Call { .. })
            || std::mem::replace(&mut self.is_speculative, true)
        {
            return false;
        }
        let problems = self.world.problems.borrow().len();
        let was_broken = self.is_broken;
        let is_void = self
            .invocation(call)
            .is_ok_and(|invocation| invocation.is_void());
        let mut found = self.world.problems.borrow_mut();
        // Errors outside the lambda came from resolving a class. That happens only once, so they
        // stay.
        found
            .extract_if(problems.., |problem| call.span.contains(problem.0))
            .for_each(drop);
        (self.is_speculative, self.is_broken) = (false, was_broken);
        is_void
    }

    /// Makes the object for a lambda or a method reference. `check` gives its parameters and its
    /// body.
    pub(super) fn function_object(
        &mut self,
        descriptor: &Descriptor,
        span: Span,
        check: impl FnOnce(&mut Self) -> Checked<(Vec<&'static Variable>, Stmt)>,
    ) -> Checked<Expr> {
        let &Descriptor {
            interface,
            method: declared,
            ..
        } = descriptor;
        let seen = |&ty: &Type| self.world.member_type(interface, declared.owner, ty);
        let scope = self.scope;
        let inner = Body::new(
            seen(&declared.returns),
            declared.throws.iter().map(seen).collect(),
        );
        let outer = std::mem::replace(&mut self.body, inner);
        self.scope = scope.with(Entry::Lambda);
        let checked = check(self);
        self.scope = scope;
        let Body {
            returns,
            returned,
            undeclared,
            ..
        } = std::mem::replace(&mut self.body, outer);
        let (parameters, mut body) = checked?;
        if !undeclared.is_empty() {
            let declarations = undeclared.into_iter().map(patterns::declaration);
            body = Stmt::Block(declarations.chain([body]).collect());
        }

        let class = self.class.of_lambda(interface, span);
        let name = format!("lambda${}", self.method.name).leak();
        let types = parameters.iter().map(|parameter| parameter.ty).collect();
        let method = leak(Method {
            parameters: types,
            returns,
            ..Method::new(class, name, span, MethodBody::Lambda)
        });
        let parameters = [Variable::nameless(interface, span)]
            .into_iter()
            .chain(parameters)
            .collect();
        method.function.get_or_init(|| Function {
            parameters,
            body,
            is_broken: false,
        });
        class.lambda.get_or_init(|| method);
        Ok(Expr {
            is_inferred: true,
            ..Expr::new(
                ExprKind::Lambda(method),
                self.function_type(descriptor, returned),
                span,
            )
        })
    }

    /// The target type, with the type arguments that were inferred from the lambda.
    fn function_type(&self, descriptor: &Descriptor, returned: Type) -> Type {
        let Type::Class(class, given @ [_, ..]) = descriptor.interface else {
            return descriptor.interface;
        };
        let declared = |ty| {
            self.world
                .member_type(class.own_type(), descriptor.method.owner, ty)
        };
        let mut inference = Inference::new(self.world);
        inference.add(class.type_variables, &[]);
        for (&parameter, &known) in descriptor
            .method
            .parameters
            .iter()
            .zip(&descriptor.parameters)
        {
            inference.learn(declared(parameter), known, Relation::Same);
        }
        inference.learn(
            declared(descriptor.method.returns),
            returned,
            Relation::Subtype,
        );
        let variables = class
            .type_variables
            .iter()
            .map(|variable| Type::Variable(variable));
        let arguments = variables.zip(given).map(|(variable, &given)| {
            if inference.is_unbound(variable) {
                given
            } else {
                inference.solve(variable)
            }
        });
        Type::Class(class, arguments.collect::<Vec<_>>().leak())
    }
}

/// Whether a lambda could implement a method, judging by its syntax alone.
pub fn is_potentially_compatible(expr: &ast::Expr, method: &Method) -> bool {
    match &expr.kind {
        ast::ExprKind::Lambda(lambda) => lambda_has_shape(lambda, method),
        ast::ExprKind::Conditional(parts) => parts[1..]
            .iter()
            .all(|branch| is_potentially_compatible(branch, method)),
        _ => true,
    }
}

fn lambda_has_shape(lambda: &Lambda, method: &Method) -> bool {
    let is_void = method.returns == Type::Void;
    let suits_result = match &lambda.body {
        LambdaBody::Expr(expr) => !is_void || expr.can_be_statement(),
        LambdaBody::Block {
            returns_value: true,
            ..
        } => !is_void,
        LambdaBody::Block { block, .. } => {
            is_void
                || block
                    .statements
                    .last()
                    .is_some_and(|last| matches!(last.kind, StmtKind::Throw(_)))
        }
    };
    suits_result && lambda.parameters.len() == method.parameters.len()
}
