//! Checks the bodies of methods, constructors and initializers.

use super::{Checker, flow};
use crate::constant::Constant;
use crate::ir::{Expr, Function, Place, Stmt};
use crate::model::{Field, Method, MethodBody, Type, Variable};
use crate::problem::{Checked, CompileProblem};
use crate::source::Span;
use crate::syntax::ast::{self, Member, StmtKind};

impl Checker {
    pub(super) fn function(mut self) -> Function {
        let mut parameters = Vec::from_iter(self.this);
        let (statements, end) = match self.method.body {
            MethodBody::Declared(declaration, scope) => {
                self.scope = scope;
                for (parameter, &ty) in declaration.parameters.iter().zip(&self.method.parameters) {
                    parameters.push(self.declare(
                        parameter.name,
                        ty,
                        parameter.modifiers.is_final,
                        true,
                    ));
                }
                let block = declaration.body.as_ref();
                let written = block.map_or(&[][..], |block| &block.statements);
                self.allow_sneaky_throws(&declaration.modifiers);
                let mut statements = if self.method.is_constructor() {
                    self.declaring_bindings(|checker| checker.constructor(written))
                } else {
                    self.statements(written)
                };
                if declaration.is_compact {
                    statements.extend(self.component_stores(&parameters));
                } else if let Some(block) = block {
                    self.check_components_assigned(block.end);
                }
                (statements, block.map(|block| block.end))
            }
            MethodBody::DefaultConstructor => (self.constructor(&[]), None),
            MethodBody::Initializer => (self.declaring_bindings(Self::initializers), None),
            MethodBody::Lambda => {
                unreachable!("a lambda is checked with the method that it stands in")
            }
        };
        let body = Stmt::Block(self.ending(statements, end));
        let is_broken = self.is_broken || !flow::is_valid(self.world, &body);
        Function {
            parameters,
            body,
            is_broken,
        }
    }

    /// Marks the end of a body. One that returns a value must not reach its end.
    pub(super) fn ending(&self, statements: Vec<Stmt>, end: Option<Span>) -> Vec<Stmt> {
        let trap = end
            .filter(|_| self.body.returns != Type::Void)
            .map(Stmt::MissingReturn);
        statements.into_iter().chain(trap).collect()
    }

    /// Lombok's `@SneakyThrows` lets a body throw what its method does not declare.
    fn allow_sneaky_throws(&mut self, modifiers: &ast::Modifiers) {
        let allowed = match modifiers
            .lombok("SneakyThrows")
            .map(ast::Annotation::classes)
        {
            Some(Some(classes)) => classes.map(|class| self.scope.resolve(class)).collect(),
            Some(None) => vec![self.library_type("java.lang.Throwable")],
            None => Vec::new(),
        };
        self.body.handled.extend(allowed);
    }

    /// Reports a component that a record's canonical constructor never assigns.
    fn check_components_assigned(&self, end: Span) {
        let components = self.class.component_fields();
        if self.is_broken || !self.class.is_record() || !self.method.is_canonical(components) {
            return;
        }
        for field in components
            .iter()
            .filter(|field| !self.assigned.contains(field))
        {
            let name = field.name.into();
            self.world.report(end, CompileProblem::Unassigned { name });
        }
    }

    /// The end of a compact constructor. Its parameters start with `this`.
    fn component_stores(&self, parameters: &[&'static Variable]) -> Vec<Stmt> {
        let read = |variable| Expr::read(variable, self.method.span);
        let fields = self.class.component_fields().iter();
        let store = |(&field, &value)| {
            Stmt::assign(Place::Field(read(parameters[0]).into(), field), read(value))
        };
        fields.zip(&parameters[1..]).map(store).collect()
    }

    fn constructor(&mut self, written: &'static [ast::Stmt]) -> Vec<Stmt> {
        let (is_super, arguments, span, rest) = match written {
            [
                ast::Stmt {
                    kind:
                        StmtKind::ConstructorCall {
                            is_super,
                            arguments,
                        },
                    span,
                },
                rest @ ..,
            ] => (*is_super, &arguments[..], *span, rest),
            _ => (true, &[][..], self.method.span, written),
        };
        let call = self.constructor_call(is_super, arguments, span);
        let mut statements = self.recover(call, Vec::new());
        if let (true, Some(this), Some(fields)) = (
            is_super,
            self.this,
            self.class.members().instance_initializer,
        ) {
            statements.push(Stmt::Expr(Expr::call(
                fields,
                vec![Expr::read(this, span)],
                span,
            )));
        }
        statements.extend(self.statements(rest));
        statements
    }

    fn initializers(&mut self) -> Vec<Stmt> {
        let is_static = self.method.is_static;
        if !is_static {
            // Instance initializers may throw what the constructors declare.
            self.body
                .handled
                .push(self.library_type("java.lang.Throwable"));
        }
        let mut fields = self.class.members().fields.iter();
        let mut statements = Vec::new();
        for member in &self.class.declaration.members {
            match member {
                Member::Initializer {
                    is_static: own,
                    body,
                } if *own == is_static => statements.push(self.statement(body)),
                Member::Field(_) => {
                    let field = fields.next().expect("each declaration has its field");
                    if let Some(value) = field.initializer.filter(|_| field.is_static == is_static)
                    {
                        let store = self.initialize_field(field, value);
                        statements.push(self.recover(store, Stmt::EMPTY));
                    }
                }
                _ => {}
            }
        }
        statements
    }

    fn initialize_field(
        &mut self,
        field: &'static Field,
        value: &'static ast::Expr,
    ) -> Checked<Stmt> {
        let place = match self.this {
            Some(this) => Place::Field(Expr::read(this, value.span).into(), field),
            None => Place::Static(field),
        };
        Ok(Stmt::assign(
            place,
            self.expression_of(value, field.ty.unless_error()?)?,
        ))
    }
}

impl Field {
    /// The field's value, if it is a constant. Using a constant does not initialize its class.
    pub(super) fn constant(&'static self) -> Option<Constant> {
        let value = self
            .initializer
            .filter(|value| self.is_final && could_be_constant(value))?;
        if self.constant.get().is_none() && !self.is_folding.replace(true) {
            let initializer = Method {
                is_static: self.is_static,
                ..Method::new(self.owner, "", value.span, MethodBody::Initializer)
            };
            let mut checker = Checker::new(crate::leak(initializer));
            let constant = checker
                .expression_of(value, self.ty)
                .ok()
                .and_then(|value| checker.constant_of(&value, self.ty));
            self.constant.get_or_init(|| constant);
        }
        self.constant.get().copied().flatten()
    }
}

fn could_be_constant(expr: &ast::Expr) -> bool {
    use ast::ExprKind::{Binary, Cast, Conditional, Literal, Name, Select, Unary};
    match &expr.kind {
        Literal(_) | Name(_) => true,
        Select(only, _) | Unary(_, only) | Cast(_, only) => could_be_constant(only),
        Binary(_, left, right) => could_be_constant(left) && could_be_constant(right),
        Conditional(parts) => parts.iter().all(could_be_constant),
        _ => false,
    }
}
