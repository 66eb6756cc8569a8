//! The grammar of annotations.

use super::Parsed;
use super::ast::*;
use super::parser::Parser;
use crate::constant::Constant;

impl Parser {
    pub fn is_at_annotation(&self) -> bool {
        self.symbol(0) == "@" && self.symbol(1) != "interface"
    }

    pub fn annotation(&mut self) -> Parsed<Annotation> {
        let start = self.span();
        self.expect("@")?;
        let name = Identifier {
            text: self.dotted_name()?,
            span: self.since(start),
        };
        let elements = self.after("(", |parser| parser.until(")", Self::element))?;
        Ok(self.lombok.annotation(name, elements.unwrap_or_default()))
    }

    /// Passes over the annotations of a type, which never change what a program does.
    pub fn skip_annotations(&mut self) -> Parsed<()> {
        while self.is_at_annotation() {
            self.advance(1);
            self.dotted_name()?;
            if self.symbol(0) == "(" {
                let length = self.parenthesized_length();
                self.advance(length.ok_or_else(|| self.expected(")"))?);
            }
        }
        Ok(())
    }

    fn element(&mut self) -> Parsed<Element> {
        let mut name = "value";
        if self.symbol(1) == "=" {
            name = self.identifier()?.text;
            self.advance(1);
        }
        let values = self.element_values()?;
        Ok(Element { name, values })
    }

    /// One value, or several in braces.
    pub fn element_values(&mut self) -> Parsed<Vec<ElementValue>> {
        self.nested(|parser| {
            if parser.is_at_annotation() {
                return parser.annotation().map(|_| vec![ElementValue::Other]);
            }
            if !parser.eat("{") {
                return Ok(vec![value_of(parser.conditional()?)]);
            }
            let mut values = Vec::new();
            while parser.symbol(0) != "}" {
                values.extend(parser.element_values()?);
                if !parser.eat(",") {
                    break;
                }
            }
            parser.expect("}").map(|()| values)
        })
    }
}

fn value_of(expr: Expr) -> ElementValue {
    match expr.kind {
        ExprKind::Literal(constant) => ElementValue::Literal(constant),
        ExprKind::Unary(UnaryOp::Negate, operand) => match operand.kind {
            ExprKind::Literal(Constant::Int(number)) => {
                ElementValue::Literal(Constant::Int(number.wrapping_neg()))
            }
            _ => ElementValue::Other,
        },
        ExprKind::Name(name) | ExprKind::Select(_, Identifier { text: name, .. }) => {
            ElementValue::Name(name)
        }
        ExprKind::ClassLiteral(class) => ElementValue::Class(class),
        _ => ElementValue::Other,
    }
}
