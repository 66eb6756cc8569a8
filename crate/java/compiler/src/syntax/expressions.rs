//! The grammar of expressions, from the loosest binding to the tightest.

use super::Parsed;
use super::ast::*;
use super::lexer::TokenKind;
use super::parser::Parser;
use super::types::array_of;
use crate::problem::{CompileProblem, Located};
use crate::source::Span;

const RELATIONAL_PRECEDENCE: u8 = BinaryOp::ALL[BinaryOp::Less as usize].2;

impl Parser {
    fn finish(&self, start: Span, kind: ExprKind) -> Expr {
        Expr {
            kind,
            span: self.since(start),
        }
    }

    pub fn expression(&mut self) -> Parsed<Expr> {
        self.nested(|parser| {
            if parser.is_at_lambda() {
                parser.lambda()
            } else {
                parser.assignment()
            }
        })
    }

    /// An expression, or the braces of an array.
    pub fn initializer(&mut self) -> Parsed<Expr> {
        if self.symbol(0) == "{" {
            self.array_elements(self.span(), None)
        } else {
            self.expression()
        }
    }

    pub fn arguments(&mut self) -> Parsed<Vec<Expr>> {
        self.expect("(")?;
        self.until(")", Self::expression)
    }

    fn is_at_lambda(&self) -> bool {
        let head = if self.symbol(0) == "(" {
            self.parenthesized_length()
        } else {
            self.is_identifier(0).then_some(1)
        };
        head.is_some_and(|length| self.symbol(length) == "->")
    }

    fn lambda(&mut self) -> Parsed<Expr> {
        let start = self.span();
        let parameter = |parser: &mut Self| {
            let modifiers = parser.modifiers()?;
            let ty = parser.variable_type().flatten();
            parser.variable(modifiers, ty)
        };
        let parameters = if self.eat("(") {
            self.until(")", parameter)?
        } else {
            vec![parameter(self)?]
        };
        self.expect("->")?;
        let body = if self.symbol(0) == "{" {
            let outer = std::mem::take(&mut self.returns_value);
            LambdaBody::Block {
                block: self.block()?,
                returns_value: std::mem::replace(&mut self.returns_value, outer),
            }
        } else {
            LambdaBody::Expr(self.expression()?.into())
        };
        Ok(self.finish(start, ExprKind::Lambda(Lambda { parameters, body })))
    }

    /// The operator that is next and how many tokens it takes, which is several if it starts with
    /// `>`.
    fn operator(&self) -> (Name, usize) {
        let is_spelt = |operator: &&str| {
            (1..operator.len()).all(|at| {
                self.symbol(at) == &operator[at..=at]
                    && self.token(at - 1).span.end == self.token(at).span.start
            })
        };
        let joined = [">>>=", ">>>", ">>=", ">>", ">="]
            .into_iter()
            .filter(|_| self.symbol(0) == ">")
            .find(is_spelt);
        joined.map_or((self.symbol(0), 1), |operator| (operator, operator.len()))
    }

    fn assignment(&mut self) -> Parsed<Expr> {
        let place = self.conditional()?;
        let (operator, tokens) = self.operator();
        let Some(symbol) = operator.strip_suffix('=') else {
            return Ok(place);
        };
        let op = BinaryOp::ALL
            .iter()
            .find(|(_, other, _)| *other == symbol)
            .map(|&(op, ..)| op);
        self.advance(tokens);
        let value = self.expression()?.into();
        Ok(self.finish(
            place.span,
            ExprKind::Assign {
                place: place.into(),
                op,
                value,
            },
        ))
    }

    pub fn conditional(&mut self) -> Parsed<Expr> {
        let condition = self.binary(0)?;
        if !self.eat("?") {
            return Ok(condition);
        }
        let then = self.expression()?;
        self.expect(":")?;
        self.deepen()?;
        let otherwise = if self.is_at_lambda() {
            self.lambda()?
        } else {
            self.conditional()?
        };
        Ok(self.finish(
            condition.span,
            ExprKind::Conditional(Box::new([condition, then, otherwise])),
        ))
    }

    /// Takes operators that bind tighter than `floor`.
    fn binary(&mut self, floor: u8) -> Parsed<Expr> {
        let start = self.span();
        let mut left = self.nested(Self::unary)?;
        loop {
            let (operator, tokens) = self.operator();
            let kind = match BinaryOp::ALL
                .iter()
                .find(|(_, symbol, _)| *symbol == operator)
            {
                Some(&(op, _, precedence)) if precedence > floor => {
                    self.advance(tokens);
                    ExprKind::Binary(op, left.into(), self.binary(precedence)?.into())
                }
                None if floor < RELATIONAL_PRECEDENCE && self.eat("instanceof") => {
                    let is_final = self.modifiers()?.is_final;
                    let ty = self.type_name()?;
                    if self.symbol(0) == "(" {
                        return Err(self.unsupported("Java 21's record patterns"));
                    }
                    let name = self.identifier().ok();
                    let binding = name.map(|name| Binding { name, is_final });
                    ExprKind::InstanceOf(left.into(), ty, binding)
                }
                _ => return Ok(left),
            };
            self.deepen()?;
            left = self.finish(start, kind);
        }
    }

    fn unary(&mut self) -> Parsed<Expr> {
        let start = self.span();
        let symbol = self.symbol(0);
        let operand = |parser: &mut Self| {
            parser.advance(1);
            parser.nested(Self::unary).map(Box::new)
        };
        let kind = match (symbol, self.peek(1)) {
            ("-", TokenKind::LeastNumber(number)) => {
                self.advance(2);
                ExprKind::Literal(number)
            }
            ("+", _) => ExprKind::Unary(UnaryOp::Plus, operand(self)?),
            ("-", _) => ExprKind::Unary(UnaryOp::Negate, operand(self)?),
            ("~", _) => ExprKind::Unary(UnaryOp::Complement, operand(self)?),
            ("!", _) => ExprKind::Unary(UnaryOp::Not, operand(self)?),
            ("++" | "--", _) => ExprKind::Step {
                place: operand(self)?,
                op: step_of(symbol),
                is_postfix: false,
            },
            _ => match self.attempt(Self::cast_type) {
                Some(ty) if self.is_at_lambda() => ExprKind::Cast(ty, self.expression()?.into()),
                Some(ty) => ExprKind::Cast(ty, self.nested(Self::unary)?.into()),
                None => return self.postfix(),
            },
        };
        Ok(self.finish(start, kind))
    }

    /// `(a) - b` is a subtraction, but `(int) - b` is a cast. Of an intersection, the first type is
    /// kept.
    fn cast_type(&mut self) -> Option<TypeName> {
        let ty = self
            .eat("(")
            .then(|| self.separated("&", Self::type_name).ok())??
            .remove(0);
        self.expect(")").ok()?;
        let has_operand = match self.peek(0) {
            TokenKind::Symbol("(" | "!" | "~" | "this" | "super" | "new" | "switch") => true,
            TokenKind::Symbol(_) => {
                matches!(ty.kind, TypeNameKind::Primitive(_)) || self.primitive().is_some()
            }
            other => other != TokenKind::End,
        };
        has_operand.then_some(ty)
    }

    fn postfix(&mut self) -> Parsed<Expr> {
        let start = self.span();
        let mut expr = self.primary()?;
        while let symbol @ ("." | "[" | "++" | "--" | "::") = self.symbol(0) {
            self.advance(1);
            self.deepen()?;
            let target = Box::new(expr);
            let kind = match symbol {
                "." if self.eat("new") => self.creation(Some(target))?,
                "." if self.symbol(0) == "super" => return Err(self.unsupported("outer.super(…)")),
                "." => {
                    let type_arguments = self.type_arguments()?.unwrap_or_default();
                    let name = self.identifier()?;
                    match self.symbol(0) {
                        "(" => ExprKind::Call {
                            target: Some(target),
                            type_arguments,
                            name,
                            arguments: self.arguments()?,
                        },
                        _ => ExprKind::Select(target, name),
                    }
                }
                "[" => ExprKind::Index(target, self.index()?.into()),
                "::" => {
                    self.type_arguments()?;
                    let constructor = Identifier {
                        text: CONSTRUCTOR,
                        span: self.span(),
                    };
                    ExprKind::MethodReference(
                        target,
                        if self.eat("new") {
                            constructor
                        } else {
                            self.identifier()?
                        },
                    )
                }
                _ => ExprKind::Step {
                    place: target,
                    op: step_of(symbol),
                    is_postfix: true,
                },
            };
            expr = self.finish(start, kind);
        }
        Ok(expr)
    }

    /// Parses what follows `[`.
    fn index(&mut self) -> Parsed<Expr> {
        self.expression()
            .and_then(|index| self.expect("]").map(|()| index))
    }

    fn primary(&mut self) -> Parsed<Expr> {
        let start = self.span();
        if let Some(kind) = self.attempt(Self::starting_with_type) {
            return Ok(self.finish(start, kind));
        }
        let (at, token) = (self.at, self.peek(0));
        self.advance(1);
        let kind = match token {
            TokenKind::Literal(constant) => ExprKind::Literal(constant),
            TokenKind::LeastNumber(_) => return Err(Located(start, CompileProblem::BadNumber)),
            TokenKind::Identifier(text) if self.symbol(0) == "(" => {
                let name = Identifier { text, span: start };
                let arguments = self.arguments()?;
                ExprKind::Call {
                    target: None,
                    type_arguments: Vec::new(),
                    name,
                    arguments,
                }
            }
            TokenKind::Identifier(name) => ExprKind::Name(name),
            TokenKind::Symbol("this") => ExprKind::This(None),
            TokenKind::Symbol("super") => ExprKind::Super(None),
            TokenKind::Symbol("new") => self.creation(None)?,
            TokenKind::Symbol("switch") => ExprKind::Switch(self.switch(true)?),
            TokenKind::Symbol("(") => self
                .expression()
                .and_then(|inner| self.expect(")").map(|()| inner.kind))?,
            _ if self.recovery.is_on => {
                self.at = at;
                ExprKind::Name("<expression>")
            }
            _ => {
                return Err(Located(
                    start,
                    CompileProblem::Expected {
                        token: "<expression>",
                    },
                ));
            }
        };
        Ok(self.finish(start, kind))
    }

    /// `A.class`, `A.this`, `A.super`, or the `A<B>` or `A[]` of a method reference.
    fn starting_with_type(&mut self) -> Option<ExprKind> {
        let ty = self.type_name().ok()?;
        let kind = match (self.symbol(0), self.symbol(1)) {
            ("::", _) if self.since(ty.span).text().ends_with(['>', ']']) => {
                return Some(ExprKind::Type(ty));
            }
            (".", "class") => ExprKind::ClassLiteral(ty),
            (".", "this") => ExprKind::This(Some(ty)),
            (".", "super") if self.symbol(2) != "(" => ExprKind::Super(Some(ty)),
            _ => return None,
        };
        self.advance(2);
        Some(kind)
    }

    /// Parses what follows `new`.
    fn creation(&mut self, outer: Option<Box<Expr>>) -> Parsed<ExprKind> {
        let mut ty = self.element_type()?;
        if self.symbol(0) != "[" {
            return Ok(ExprKind::New {
                outer,
                class: ty,
                arguments: self.arguments()?,
                body: self.anonymous_class()?,
            });
        }
        let mut lengths = Vec::new();
        while self.symbol(1) != "]" && self.eat("[") {
            self.deepen()?;
            lengths.push(self.index()?);
            ty = array_of(ty);
        }
        let ty = self.dimensions(ty)?;
        Ok(if lengths.is_empty() {
            self.array_elements(ty.span, Some(ty))?.kind
        } else {
            ExprKind::NewArray { ty, lengths }
        })
    }

    fn array_elements(&mut self, start: Span, ty: Option<TypeName>) -> Parsed<Expr> {
        self.expect("{")?;
        let mut elements = Vec::new();
        while self.symbol(0) != "}" {
            elements.push(self.nested(Self::initializer)?);
            if !self.eat(",") {
                break;
            }
        }
        self.expect("}")?;
        Ok(self.finish(start, ExprKind::ArrayOf { ty, elements }))
    }
}

fn step_of(symbol: Name) -> BinaryOp {
    if symbol == "++" {
        BinaryOp::Add
    } else {
        BinaryOp::Subtract
    }
}
