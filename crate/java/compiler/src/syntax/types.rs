//! The grammar of types.

use super::Parsed;
use super::ast::{Bound, Primitive, Segment, TypeName, TypeNameKind, TypeParameter};
use super::parser::Parser;

impl Parser {
    pub fn type_name(&mut self) -> Parsed<TypeName> {
        let element = self.element_type()?;
        self.dimensions(element)
    }

    /// A type that is not an array.
    pub fn element_type(&mut self) -> Parsed<TypeName> {
        self.skip_annotations()?;
        let start = self.span();
        let kind = if let Some(primitive) = self.primitive() {
            self.advance(1);
            TypeNameKind::Primitive(primitive)
        } else if self.eat("void") {
            TypeNameKind::Void
        } else if self.is_identifier(0) {
            let mut segments = vec![self.segment()?];
            while self.is_identifier(1) && self.eat(".") {
                segments.push(self.segment()?);
            }
            TypeNameKind::Named(segments)
        } else {
            return Err(self.expected("<type>"));
        };
        Ok(TypeName {
            kind,
            span: self.since(start),
        })
    }

    pub fn primitive(&self) -> Option<Primitive> {
        Primitive::ALL
            .into_iter()
            .find(|primitive| primitive.keyword() == self.symbol(0))
    }

    /// Parses any pairs of empty brackets.
    pub fn dimensions(&mut self, element: TypeName) -> Parsed<TypeName> {
        if (self.symbol(0), self.symbol(1)) != ("[", "]") {
            return Ok(element);
        }
        self.advance(2);
        self.nested(|parser| parser.dimensions(array_of(element)))
    }

    fn segment(&mut self) -> Parsed<Segment> {
        Ok(Segment {
            name: self.identifier()?.text,
            arguments: self.type_arguments()?,
        })
    }

    pub fn type_arguments(&mut self) -> Parsed<Option<Vec<TypeName>>> {
        self.after("<", |parser| {
            parser.nested(|parser| parser.until(">", Self::type_argument))
        })
    }

    fn type_argument(&mut self) -> Parsed<TypeName> {
        self.skip_annotations()?;
        let start = self.span();
        if !self.eat("?") {
            return self.type_name();
        }
        let bound = [("extends", Bound::Extends), ("super", Bound::Super)]
            .into_iter()
            .find(|(word, _)| self.eat(word));
        let bound = bound
            .map(|(_, bound)| Ok((bound, Box::new(self.type_name()?))))
            .transpose()?;
        Ok(TypeName {
            kind: TypeNameKind::Wildcard(bound),
            span: self.since(start),
        })
    }

    pub fn type_parameters(&mut self) -> Parsed<Vec<TypeParameter>> {
        let parameter = |parser: &mut Self| {
            parser.skip_annotations()?;
            let name = parser.identifier()?.text;
            let bounds = parser.after("extends", |parser| {
                parser.separated("&", Self::element_type)
            })?;
            Ok(TypeParameter {
                name,
                bounds: bounds.unwrap_or_default(),
            })
        };
        Ok(self
            .after("<", |parser| parser.until(">", parameter))?
            .unwrap_or_default())
    }

    /// The list that follows `implements`, `extends` or `throws`, if that word is next.
    pub fn types_after(&mut self, word: &'static str) -> Parsed<Vec<TypeName>> {
        Ok(self
            .after(word, |parser| parser.separated(",", Self::element_type))?
            .unwrap_or_default())
    }
}

pub fn array_of(element: TypeName) -> TypeName {
    TypeName {
        span: element.span,
        kind: TypeNameKind::Array(Box::new(element)),
    }
}
