//! The grammar of statements.

use super::Parsed;
use super::ast::*;
use super::lexer::TokenKind;
use super::parser::Parser;
use crate::generated::lombok;
use crate::problem::{CompileProblem, Located};

impl Parser {
    pub fn block(&mut self) -> Parsed<Block> {
        self.expect("{")?;
        let mut statements = self.statements()?;
        // These are left over from a switch that could not be read.
        while self.recovery.is_on && (self.eat("case") || self.eat("default")) {
            statements.extend(self.statements()?);
        }
        let end = self.span();
        self.expect("}")?;
        Ok(Block { statements, end })
    }

    pub fn block_statement(&mut self) -> Parsed<Stmt> {
        Ok(Stmt {
            span: self.span(),
            kind: StmtKind::Block(self.block()?.statements),
        })
    }

    /// Parses statements up to the end of a block or of a switch's arm.
    pub fn statements(&mut self) -> Parsed<Vec<Stmt>> {
        let mut statements = Vec::new();
        while self.peek(0) != TokenKind::End
            && !matches!(self.symbol(0), "}" | "case" | "default")
            && !self.has_left_method()
        {
            let start = self.at;
            let statement = self.recovering(Self::statement)?;
            statements.extend(self.cursor_since(start));
            let Some(statement) = statement else {
                continue;
            };
            let rest = lombok::cleaned_up(&statement)
                .map(|(name, mark)| {
                    lombok::with_cleanup(name, mark, self.nested(Self::statements)?)
                })
                .transpose()?;
            statements.push(statement);
            statements.extend(rest);
        }
        Ok(statements)
    }

    fn statement(&mut self) -> Parsed<Stmt> {
        Ok(Stmt {
            span: self.span(),
            kind: self.nested(Self::statement_kind)?,
        })
    }

    fn body(&mut self) -> Parsed<Box<Stmt>> {
        self.statement().map(Box::new)
    }

    fn statement_kind(&mut self) -> Parsed<StmtKind> {
        if self.symbol(0) == "{" {
            return Ok(self.block_statement()?.kind);
        }
        if self.is_identifier(0) && self.symbol(1) == ":" {
            let label = self.identifier()?.text;
            self.advance(1);
            return Ok(StmtKind::Labeled(label, self.body()?));
        }
        let start = self.at;
        let keyword = self.symbol(0);
        self.advance(1);
        let kind = match keyword {
            ";" => return Ok(StmtKind::Block(Vec::new())),
            "if" => return self.if_statement(),
            "for" => return self.for_statement(),
            "try" => return self.try_statement(),
            "switch" => return self.switch(false).map(StmtKind::Switch),
            "synchronized" => {
                return Ok(StmtKind::Synchronized(
                    self.parenthesized()?,
                    self.block_statement()?.into(),
                ));
            }
            "while" => {
                let condition = Some(self.parenthesized()?);
                let body = self.body()?;
                return Ok(StmtKind::For {
                    start: Vec::new(),
                    condition,
                    update: Vec::new(),
                    body,
                });
            }
            "do" => {
                let body = self.body()?;
                self.expect("while")?;
                StmtKind::DoWhile {
                    body,
                    condition: self.parenthesized()?,
                }
            }
            "break" => StmtKind::Break(self.identifier().ok().map(|label| label.text)),
            "continue" => StmtKind::Continue(self.identifier().ok().map(|label| label.text)),
            "throw" => StmtKind::Throw(self.expression()?),
            "assert" => StmtKind::Assert(self.separated(":", Self::expression)?),
            "return" => {
                let value = (self.symbol(0) != ";")
                    .then(|| self.expression())
                    .transpose()?;
                self.returns_value |= value.is_some();
                StmtKind::Return(value)
            }
            "this" | "super" if self.symbol(0) == "(" => StmtKind::ConstructorCall {
                is_super: keyword == "super",
                arguments: self.arguments()?,
            },
            _ if self.tokens[start].kind == TokenKind::Identifier("yield") && self.yields() => {
                StmtKind::Yield(self.expression()?)
            }
            _ => {
                self.at = start;
                let modifiers = self.modifiers()?;
                if let Some(mut class) = self.class(modifiers.clone())? {
                    self.lombok.expand(&mut class)?;
                    return Ok(StmtKind::Class(ClassDecl {
                        identifiers: self.identifiers_since(start),
                        ..class
                    }));
                }
                match self.variable_type() {
                    Some(ty) => StmtKind::Variables(self.variables(&modifiers, ty)?),
                    None => self.expression_statement()?.kind,
                }
            }
        };
        self.expect(";")?;
        Ok(kind)
    }

    /// Whether a `yield` statement starts here. The word may also name a variable.
    fn yields(&self) -> bool {
        let next = self.symbol(0);
        !(next.ends_with('=')
            || matches!(next, "." | "[")
            || (matches!(next, "++" | "--") && self.symbol(1) == ";"))
    }

    /// The type that starts a declaration, if one starts here. For `var` and Lombok's `val`, the
    /// inner option is `None`.
    pub fn variable_type(&mut self) -> Option<Option<TypeName>> {
        // In half-typed code, `a.b` on one line and `c.d()` on the next do not declare `c`.
        let is_lenient = self.recovery.is_on;
        let ty = self.attempt(|parser| {
            let ty = parser.type_name().ok()?;
            (parser.is_identifier(0) && !(is_lenient && parser.symbol(1) == ".")).then_some(ty)
        })?;
        let name = ty.span.text();
        let is_val = name.ends_with("val") && self.lombok.resolve(name) == Some("val");
        let is_inferred = (name == "var" || is_val) && !ty.span.is_generated();
        Some((!is_inferred).then_some(ty))
    }

    fn expression_statement(&mut self) -> Parsed<Stmt> {
        let expr = self.expression()?;
        if !expr.can_be_statement() && !self.recovery.is_on {
            return Err(Located(expr.span, CompileProblem::NotAStatement));
        }
        Ok(Stmt {
            span: expr.span,
            kind: StmtKind::Expr(expr),
        })
    }

    fn parenthesized(&mut self) -> Parsed<Expr> {
        self.expect("(")?;
        let expr = self.expression()?;
        self.expect(")")?;
        Ok(expr)
    }

    fn if_statement(&mut self) -> Parsed<StmtKind> {
        let condition = self.parenthesized()?;
        let then = self.body()?;
        let otherwise = self.after("else", |parser| {
            let span = parser.span();
            if !parser.eat("if") {
                return parser.body();
            }
            parser.deepen()?;
            Ok(Box::new(Stmt {
                span,
                kind: parser.if_statement()?,
            }))
        })?;
        Ok(StmtKind::If {
            condition,
            then,
            otherwise,
        })
    }

    fn for_statement(&mut self) -> Parsed<StmtKind> {
        self.expect("(")?;
        let span = self.span();
        let modifiers = self.modifiers()?;
        let start = match self.variable_type() {
            Some(ty) => {
                let mut variables = self.variables(&modifiers, ty)?;
                if variables.len() == 1 && self.eat(":") {
                    let source = self.expression()?;
                    self.expect(")")?;
                    return Ok(StmtKind::ForEach {
                        variable: variables.remove(0).into(),
                        source,
                        body: self.body()?,
                    });
                }
                self.expect(";")?;
                vec![Stmt {
                    span,
                    kind: StmtKind::Variables(variables),
                }]
            }
            None => self.until(";", Self::expression_statement)?,
        };
        let condition = (self.symbol(0) != ";")
            .then(|| self.expression())
            .transpose()?;
        self.expect(";")?;
        let update = self.until(")", Self::expression_statement)?;
        Ok(StmtKind::For {
            start,
            condition,
            update,
            body: self.body()?,
        })
    }

    fn try_statement(&mut self) -> Parsed<StmtKind> {
        let mut resources = Vec::new();
        if self.eat("(") {
            while resources.is_empty() || (self.eat(";") && self.symbol(0) != ")") {
                self.deepen()?;
                resources.push(self.resource()?);
            }
            self.expect(")")?;
        }
        let body = self.block_statement()?.into();
        let mut catches = Vec::new();
        while self.eat("catch") {
            self.expect("(")?;
            self.modifiers()?;
            let types = self.separated("|", Self::element_type)?;
            let name = self.identifier()?;
            self.expect(")")?;
            catches.push(Catch {
                types,
                name,
                body: self.block_statement()?,
            });
        }
        let finally = self.after("finally", Self::block_statement)?.map(Box::new);
        if resources.is_empty() && catches.is_empty() && finally.is_none() {
            self.expect("catch")?;
        }
        Ok(StmtKind::Try {
            resources,
            body,
            catches,
            finally,
        })
    }

    /// Parses a resource of a `try`. One that names an existing variable is declared without a
    /// name.
    fn resource(&mut self) -> Parsed<VariableDecl> {
        let modifiers = Modifiers {
            is_final: true,
            ..self.modifiers()?
        };
        let variable = match self.variable_type() {
            Some(ty) => self
                .variable(modifiers, ty)
                .and_then(|variable| self.expect("=").map(|()| variable))?,
            None => VariableDecl {
                modifiers,
                ty: None,
                name: Identifier {
                    text: "",
                    span: self.span(),
                },
                value: None,
            },
        };
        Ok(VariableDecl {
            value: Some(self.expression()?),
            ..variable
        })
    }

    /// Parses what follows the word `switch`.
    pub fn switch(&mut self, is_expression: bool) -> Parsed<Switch> {
        let selector = Box::new(self.parenthesized()?);
        self.expect("{")?;
        let mut arms = Vec::new();
        while !self.eat("}") {
            let labels = if self.eat("default") {
                Vec::new()
            } else {
                self.expect("case")
                    .and_then(|()| self.separated(",", Self::case_label))?
            };
            let has_arrow = self.eat("->");
            let body = if !has_arrow {
                self.expect(":").and_then(|()| self.statements())?
            } else if is_expression && !matches!(self.symbol(0), "{" | "throw") {
                let value = self.expression()?;
                self.expect(";")?;
                vec![Stmt {
                    span: value.span,
                    kind: StmtKind::Yield(value),
                }]
            } else {
                vec![self.statement()?]
            };
            arms.push(Arm {
                labels,
                has_arrow,
                body,
            });
        }
        Ok(Switch { selector, arms })
    }

    fn case_label(&mut self) -> Parsed<Expr> {
        let is_pattern = |parser: &mut Self| {
            parser.type_name().ok()?;
            (parser.is_identifier(0) || parser.symbol(0) == "(").then_some(())
        };
        match self.attempt(is_pattern) {
            Some(()) => Err(self.unsupported("Java 21's patterns in a switch")),
            None => self.nested(Self::conditional),
        }
    }
}
