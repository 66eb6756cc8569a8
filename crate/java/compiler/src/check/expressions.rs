//! Checks expressions. A *target* is the type that the context wants, or `Unknown`. It guides
//! inference, and is not enforced.

use super::Checker;
use super::conversions::holds_constant;
use crate::constant::Constant;
use crate::ir::{Expr, ExprKind, Place};
use crate::leak;
use crate::model::Type;
use crate::problem::{Checked, CompileProblem};
use crate::source::Span;
use crate::syntax::ast::{self, BinaryOp, Primitive, TypeName};

impl Checker {
    /// Checks an expression that has no target type and must not be `void`.
    pub(super) fn value(&mut self, expr: &'static ast::Expr) -> Checked<Expr> {
        let value = self.expression(expr, Type::Unknown)?;
        self.not_void(value)
    }

    pub(super) fn not_void(&self, value: Expr) -> Checked<Expr> {
        if value.ty == Type::Void {
            self.fail(
                value.span,
                CompileProblem::UnexpectedType {
                    found: "void".into(),
                },
            )
        } else {
            Ok(value)
        }
    }

    /// Checks an expression and converts it to a type, as an assignment does.
    pub(super) fn expression_of(&mut self, expr: &'static ast::Expr, ty: Type) -> Checked<Expr> {
        let value = self.expression(expr, ty)?;
        self.coerce(value, ty)
    }

    /// Checks an expression whose value is not used.
    pub(super) fn effect(&mut self, expr: &'static ast::Expr) -> Checked<Expr> {
        match &expr.kind {
            ast::ExprKind::Step { place, op, .. } => self.step(place, *op, false, expr.span),
            _ => self
                .expression(expr, Type::Unknown)
                .map(|value| self.without_needless_cast(value, Type::Unknown)),
        }
    }

    pub(super) fn expression(&mut self, expr: &'static ast::Expr, target: Type) -> Checked<Expr> {
        use ast::ExprKind as Kind;
        let span = expr.span;
        match &expr.kind {
            Kind::Literal(constant) => Ok(self.literal(*constant, span)),
            Kind::Name(_) | Kind::Select(..) | Kind::Type(_) => self.named_value(expr),
            Kind::ClassLiteral(name) => self.class_literal(name, span),
            Kind::This(name) => self.this_instance(name.as_ref(), span),
            Kind::Super(_) => self.fail(span, CompileProblem::Expected { token: "." }),
            Kind::Call { .. } | Kind::New { .. } | Kind::EnumConstant { .. } => {
                let invocation = self.invocation(expr)?;
                self.complete(invocation, target)
            }
            Kind::NewArray { ty, lengths } => self.new_array(ty, lengths, span),
            Kind::ArrayOf { ty, elements } => self.array_of(
                ty.as_ref().map_or(target, |name| self.scope.resolve(name)),
                elements,
                span,
            ),
            Kind::Index(array, index) => self.element(array, index, span),
            Kind::Unary(op, operand) => self.unary(*op, operand, span),
            Kind::Binary(op, left, right) => {
                let first = self.value(left);
                let second = match op {
                    BinaryOp::And => self.assuming(left, true, |checker| checker.value(right)),
                    BinaryOp::Or => self.assuming(left, false, |checker| checker.value(right)),
                    _ => self.value(right),
                };
                self.binary(*op, first?, second?, span)
            }
            Kind::Step {
                place,
                op,
                is_postfix,
            } => self.step(place, *op, *is_postfix, span),
            Kind::Assign { place, op, value } => self.assignment(place, *op, value, span),
            Kind::Conditional(parts) => self.conditional(parts, target, span),
            Kind::Cast(name, operand) => {
                let ty = self.scope.resolve(name).unless_error()?;
                let value = self.expression(
                    operand,
                    if is_function(operand) {
                        ty
                    } else {
                        Type::Unknown
                    },
                )?;
                self.cast(value, ty, span)
            }
            Kind::InstanceOf(operand, name, binding) => {
                self.instance_of(operand, name, binding.as_ref(), span)
            }
            Kind::Lambda(lambda) => self.lambda(lambda, target, span),
            Kind::MethodReference(qualifier, name) => {
                let qualifier = self.qualifier(qualifier)?;
                self.method_reference(qualifier, *name, target, span)
            }
            Kind::Switch(switch) => self.switch_expression(switch, target, span),
        }
    }

    pub(super) fn literal(&self, constant: Constant, span: Span) -> Expr {
        let ty = match constant.primitive() {
            Some(primitive) => Type::Primitive(primitive),
            None if constant == Constant::Null => Type::Null,
            None => Type::raw(self.world.string()),
        };
        Expr::new(ExprKind::Constant(constant), ty, span)
    }

    fn class_literal(&self, name: &TypeName, span: Span) -> Checked<Expr> {
        let class = self.world.erasure(self.scope.resolve(name).unless_error()?);
        let ty = Type::Class(
            self.world.class("java.lang.Class"),
            leak([self.world.boxed(Type::raw(class))]),
        );
        Ok(Expr::new(ExprKind::ClassLiteral(class), ty, span))
    }

    fn new_array(
        &mut self,
        name: &TypeName,
        lengths: &'static [ast::Expr],
        span: Span,
    ) -> Checked<Expr> {
        let ty = self.scope.resolve(name).unless_error()?;
        let lengths = lengths
            .iter()
            .map(|length| self.expression_of(length, Type::INT))
            .collect::<Checked<_>>()?;
        Ok(Expr::new(
            ExprKind::NewArray(self.world.erasure(ty), lengths),
            ty,
            span,
        ))
    }

    fn array_of(&mut self, ty: Type, elements: &'static [ast::Expr], span: Span) -> Checked<Expr> {
        let Type::Array(&element) = ty.unless_error()? else {
            return self.fail(
                span,
                CompileProblem::Incompatible {
                    found: "an array".into(),
                    expected: ty.to_string(),
                },
            );
        };
        let elements = elements
            .iter()
            .map(|value| self.expression_of(value, element))
            .collect::<Checked<_>>()?;
        Ok(Expr::new(
            ExprKind::ArrayOf(self.world.erasure(ty), elements),
            ty,
            span,
        ))
    }

    fn element(
        &mut self,
        array: &'static ast::Expr,
        index: &'static ast::Expr,
        span: Span,
    ) -> Checked<Expr> {
        let array = self.value(array)?;
        let index = self.expression_of(index, Type::INT)?;
        let Type::Array(&element) = array.ty else {
            return self.fail(
                array.span,
                CompileProblem::Incompatible {
                    found: array.ty.to_string(),
                    expected: "an array".into(),
                },
            );
        };
        Ok(Expr::new(
            ExprKind::Read(Place::Element(array.into(), index.into())),
            element,
            span,
        ))
    }

    fn conditional(
        &mut self,
        [test, then, otherwise]: &'static [ast::Expr; 3],
        target: Type,
        span: Span,
    ) -> Checked<Expr> {
        let condition = self.expression_of(test, Type::BOOLEAN)?;
        let then = self.assuming(test, true, |checker| checker.expression(then, target))?;
        let otherwise =
            self.assuming(test, false, |checker| checker.expression(otherwise, target))?;
        let then = self.not_void(then)?;
        let otherwise = self.not_void(otherwise)?;
        let ty = self.type_of_branches(&[&then, &otherwise]);
        let then = self.branch(then, ty);
        let otherwise = self.branch(otherwise, ty);
        Ok(
            match (
                condition.constant(),
                then.constant().and(otherwise.constant()),
            ) {
                (Some(choice), Some(_)) => Expr {
                    span,
                    ty,
                    ..if choice == Constant::Boolean(true) {
                        then
                    } else {
                        otherwise
                    }
                },
                _ => Expr {
                    is_inferred: true,
                    ..Expr::new(
                        ExprKind::Conditional([condition, then, otherwise].into()),
                        ty,
                        span,
                    )
                },
            },
        )
    }

    pub(super) fn branch(&self, value: Expr, ty: Type) -> Expr {
        if value.ty.is_reference() && ty.is_reference() {
            value
        } else {
            self.convert(value, ty)
        }
    }

    /// The type of a conditional or a switch that has these values. Numbers are unboxed unless they
    /// are all alike.
    pub(super) fn type_of_branches(&self, values: &[&Expr]) -> Type {
        let world = self.world;
        if values.iter().all(|value| value.ty == values[0].ty) {
            return values[0].ty;
        }
        let primitives: Option<Vec<_>> =
            values.iter().map(|value| world.unboxed(value.ty)).collect();
        let is_one_kind = |all: &Vec<_>| {
            all.iter().all(|&own| own == Primitive::Boolean) || !all.contains(&Primitive::Boolean)
        };
        let Some(primitives) = primitives.filter(is_one_kind) else {
            return values.iter().fold(Type::Null, |ty, value| {
                world.common_supertype(ty, world.boxed(value.ty))
            });
        };
        let holds_all = |&&narrow: &&Primitive| {
            let holds = |(value, &own): (&&Expr, _)| {
                world.is_subtype(Type::Primitive(own), Type::Primitive(narrow))
                    || (own == Primitive::Int && holds_constant(narrow, value))
            };
            values.iter().zip(&primitives).all(holds)
        };
        Type::Primitive(
            primitives
                .iter()
                .filter(holds_all)
                .min()
                .copied()
                .unwrap_or(Primitive::Int),
        )
    }
}

/// Whether an expression has no type until it has a target, as a lambda has none.
pub fn is_function(expr: &ast::Expr) -> bool {
    match &expr.kind {
        ast::ExprKind::Lambda(_) | ast::ExprKind::MethodReference(..) => true,
        ast::ExprKind::Conditional(parts) => parts[1..].iter().any(is_function),
        _ => false,
    }
}
