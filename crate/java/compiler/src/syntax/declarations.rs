//! The grammar of units, classes and their members.

use super::Parsed;
use super::ast::*;
use super::lexer::TokenKind;
use super::parser::Parser;
use super::types::array_of;
use crate::generated::records;
use crate::problem::{CompileProblem, Located, RecordClassRule};

impl Parser {
    pub fn units(&mut self) -> Parsed<Vec<Unit>> {
        let mut units: Vec<Unit> = Vec::new();
        // A project's `module-info.java` declares no class.
        if self.peek(0) == TokenKind::Identifier("module")
            && self.span().file.name.ends_with("module-info.java")
        {
            return Ok(units);
        }
        while self.peek(0) != TokenKind::End {
            // A blog often shows its package only once.
            let mut package = units.last().map_or("", |last| last.package);
            let (first, start) = (self.at, self.span());
            let has_package = self.attempt(|parser| {
                parser.skip_annotations().ok()?;
                parser.eat("package").then_some(())
            });
            if has_package.is_some() {
                package = self.dotted_name()?;
                self.expect(";")?;
            }
            let ((imports, classes, class_spans), after_package) = (Default::default(), self.gap());
            let mut unit = Unit {
                span: start,
                after_package,
                package,
                imports,
                classes,
                class_spans,
                identifiers: Vec::new(),
            };
            while self.skip_semicolons() && self.eat("import") {
                unit.imports.extend(self.recovering(Self::import)?);
            }
            self.lombok.set_imports(&unit.imports);
            while self.skip_semicolons() && !matches!(self.symbol(0), "package" | "import") {
                let (at, before) = (self.at, self.gap());
                let class = self.recovering(Self::top_level_class)?;
                if let Some(class) = class.or_else(|| self.class_around_cursor(at)) {
                    unit.classes.push(class);
                    unit.class_spans.push(self.since(before));
                }
            }
            if !start.file.is_library {
                unit.identifiers = self.identifiers_since(first);
            }
            units.push(Unit {
                span: self.since(start),
                ..unit
            });
        }
        Ok(units)
    }

    fn top_level_class(&mut self) -> Parsed<ClassDecl> {
        let modifiers = self.modifiers()?;
        let mut class = self
            .class(modifiers)?
            .ok_or_else(|| self.expected("<class>"))?;
        self.lombok.expand(&mut class)?;
        class.lombok_problems = std::mem::take(&mut self.lombok.problems);
        Ok(class)
    }

    pub fn members_to_end(mut self, class: Name) -> Parsed<Vec<Member>> {
        let name = Identifier {
            text: class,
            span: self.span(),
        };
        let mut class = ClassDecl::empty(name, ClassKind::Class, Modifiers::default());
        while self.skip_semicolons() {
            self.member(&mut class)?;
        }
        Ok(class.members)
    }

    /// Returns whether anything follows them.
    fn skip_semicolons(&mut self) -> bool {
        while self.eat(";") {}
        self.peek(0) != TokenKind::End
    }

    fn import(&mut self) -> Parsed<Import> {
        let is_static = self.eat("static");
        let start = self.span();
        let path = self.dotted_name()?;
        let span = self.since(start);
        let is_wildcard = self.eat(".");
        if is_wildcard {
            self.expect("*")?;
        }
        self.expect(";")?;
        Ok(Import {
            path,
            span,
            is_static,
            is_wildcard,
        })
    }

    pub fn dotted_name(&mut self) -> Parsed<Name> {
        let mut name = String::from(self.identifier()?.text);
        while self.is_identifier(1) && self.eat(".") {
            name = name + "." + self.identifier()?.text;
        }
        Ok(name.leak())
    }

    pub fn modifiers(&mut self) -> Parsed<Modifiers> {
        let mut modifiers = Modifiers::default();
        loop {
            match self.symbol(0) {
                "public" => modifiers.access = Access::Public,
                "protected" => modifiers.access = Access::Protected,
                "private" => modifiers.access = Access::Private,
                "static" => modifiers.is_static = true,
                "final" => modifiers.is_final = true,
                "abstract" => modifiers.is_abstract = true,
                "native" => modifiers.is_native = true,
                "transient" => modifiers.is_transient = true,
                "default" | "synchronized" | "volatile" | "strictfp" => {}
                _ if self.is_at_annotation() => {
                    modifiers.annotations.push(self.annotation()?);
                    continue;
                }
                _ if self.is_sealed_at(0) => modifiers.is_sealed = true,
                _ if self.peek(0) == TokenKind::Identifier("non")
                    && self.symbol(1) == "-"
                    && self.is_sealed_at(2) =>
                {
                    modifiers.is_non_sealed = true;
                    self.advance(2);
                }
                _ => return Ok(modifiers),
            }
            self.advance(1);
        }
    }

    /// The word `sealed` may also name a variable.
    fn is_sealed_at(&self, ahead: usize) -> bool {
        self.peek(ahead) == TokenKind::Identifier("sealed")
            && matches!(
                self.symbol(ahead + 1),
                "class"
                    | "interface"
                    | "abstract"
                    | "static"
                    | "public"
                    | "protected"
                    | "private"
                    | "@"
            )
    }

    /// A class, an interface, an enum, a record or an annotation's type, if one starts here.
    pub fn class(&mut self, modifiers: Modifiers) -> Parsed<Option<ClassDecl>> {
        let kind = match (self.peek(0), self.peek(1)) {
            (TokenKind::Symbol("class"), _) => ClassKind::Class,
            (TokenKind::Symbol("interface" | "@"), _) => ClassKind::Interface,
            (TokenKind::Symbol("enum"), _) => ClassKind::Enum,
            (TokenKind::Identifier("record"), TokenKind::Identifier(_))
                if matches!(self.symbol(2), "(" | "<" | "{") =>
            {
                ClassKind::Record
            }
            _ => return Ok(None),
        };
        self.eat("@");
        self.advance(1);
        let mut class = ClassDecl::empty(self.identifier()?, kind, modifiers);
        class.type_parameters = self.type_parameters()?;
        match kind {
            ClassKind::Class => class.superclass = self.after("extends", Self::element_type)?,
            ClassKind::Record => class.header = Some(self.record_header(&class)?.into()),
            ClassKind::Interface | ClassKind::Enum => {}
        }
        class.interfaces = self.types_after(if kind == ClassKind::Interface {
            "extends"
        } else {
            "implements"
        })?;
        if class.modifiers.is_sealed && self.eat_word("permits") {
            class.permits = self.separated(",", Self::element_type)?;
        }
        self.class_body(&mut class)?;
        if kind == ClassKind::Record {
            records::complete(&mut class)?;
        }
        Ok(Some(class))
    }

    fn record_header(&mut self, record: &ClassDecl) -> Parsed<MethodDecl> {
        let (parameters, is_varargs) = self.parameters()?;
        if self.symbol(0) == "extends" {
            let rule = RecordClassRule::Superclass;
            return Err(Located(self.span(), CompileProblem::BadRecord { rule }));
        }
        let span = record.name.span;
        Ok(MethodDecl {
            modifiers: Modifiers {
                access: record.modifiers.access,
                ..Modifiers::default()
            },
            type_parameters: Vec::new(),
            returns: None,
            name: Identifier {
                text: CONSTRUCTOR,
                span,
            },
            parameters,
            is_varargs,
            is_compact: true,
            throws: Vec::new(),
            body: Some(Block {
                statements: Vec::new(),
                end: span,
            }),
        })
    }

    fn compact_constructor(
        &mut self,
        modifiers: Modifiers,
        header: &MethodDecl,
    ) -> Parsed<MethodDecl> {
        let parameters = header.parameters.iter();
        Ok(MethodDecl {
            modifiers,
            type_parameters: Vec::new(),
            returns: None,
            name: Identifier {
                text: CONSTRUCTOR,
                ..self.identifier()?
            },
            parameters: parameters.map(VariableDecl::without_value).collect(),
            is_varargs: header.is_varargs,
            is_compact: true,
            throws: self.types_after("throws")?,
            body: Some(self.block()?),
        })
    }

    /// The body of an anonymous class, if one starts here.
    pub fn anonymous_class(&mut self) -> Parsed<Option<Box<ClassDecl>>> {
        if self.symbol(0) != "{" {
            return Ok(None);
        }
        let start = self.at;
        let name = Identifier {
            text: "",
            span: self.span(),
        };
        let mut class = ClassDecl::empty(name, ClassKind::Class, Modifiers::default());
        self.class_body(&mut class)?;
        self.lombok.expand(&mut class)?;
        class.identifiers = self.identifiers_since(start);
        Ok(Some(Box::new(class)))
    }

    pub fn identifiers_since(&self, start: usize) -> Vec<Name> {
        let tokens = self.tokens[start..self.at].iter();
        tokens
            .filter_map(|token| {
                if let TokenKind::Identifier(name) = token.kind {
                    Some(name)
                } else {
                    None
                }
            })
            .collect()
    }

    fn class_body(&mut self, class: &mut ClassDecl) -> Parsed<()> {
        self.expect("{")?;
        let returns_value = self.returns_value;
        self.nested(|parser| {
            if class.kind == ClassKind::Enum {
                parser.enum_constants(class)?;
            }
            while parser.skip_semicolons() && parser.symbol(0) != "}" {
                let start = parser.at;
                if parser.recovering(|parser| parser.member(class))?.is_none() {
                    class.members.extend(parser.member_around_cursor(start));
                }
            }
            Ok(())
        })?;
        (self.returns_value, class.end) = (returns_value, self.span());
        self.expect("}")
    }

    /// Parses an enum's constants. Each becomes a static field.
    fn enum_constants(&mut self, class: &mut ClassDecl) -> Parsed<()> {
        while !matches!(self.symbol(0), ";" | "}") {
            let modifiers = Modifiers {
                access: Access::Public,
                is_static: true,
                is_final: true,
                ..self.modifiers()?
            };
            let name = self.identifier()?;
            let arguments = if self.symbol(0) == "(" {
                self.arguments()?
            } else {
                Vec::new()
            };
            let ordinal = class.members.len();
            let body = self.anonymous_class()?;
            let value = Expr {
                kind: ExprKind::EnumConstant {
                    name: name.text,
                    ordinal,
                    arguments,
                    body,
                },
                span: name.span,
            };
            let ty = TypeNameKind::Named(vec![Segment {
                name: class.name.text,
                arguments: None,
            }]);
            let ty = Some(TypeName {
                kind: ty,
                span: name.span,
            });
            class.members.push(Member::Field(VariableDecl {
                modifiers,
                ty,
                name,
                value: Some(value),
            }));
            if !self.eat(",") && self.symbol(0) != "}" {
                return self.expect(";");
            }
        }
        Ok(())
    }

    fn member(&mut self, class: &mut ClassDecl) -> Parsed<()> {
        let (class_name, members) = (class.name.text, &mut class.members);
        let modifiers = self.modifiers()?;
        if self.symbol(0) == "{" {
            members.push(Member::Initializer {
                is_static: modifiers.is_static,
                body: self.block_statement()?,
            });
            return Ok(());
        }
        if let Some(class) = self.class(modifiers.clone())? {
            members.push(Member::Class(class));
            return Ok(());
        }
        if let Some(header) = &class.header
            && self.peek(0) == TokenKind::Identifier(class_name)
            && matches!(self.symbol(1), "{" | "throws")
        {
            members.push(Member::Method(self.compact_constructor(modifiers, header)?));
            return Ok(());
        }
        let type_parameters = self.type_parameters()?;
        let returns = if self.is_identifier(0) && self.symbol(1) == "(" {
            None
        } else {
            Some(self.type_name()?)
        };
        match returns {
            Some(ty) if self.symbol(1) != "(" => {
                members.extend(
                    self.variables(&modifiers, Some(ty))?
                        .into_iter()
                        .map(Member::Field),
                );
                self.expect(";")
            }
            None if self.peek(0) != TokenKind::Identifier(class_name) => {
                Err(Located(self.span(), CompileProblem::ReturnTypeRequired))
            }
            _ => self
                .method(modifiers, type_parameters, returns)
                .map(|method| members.push(Member::Method(method))),
        }
    }

    fn method(
        &mut self,
        modifiers: Modifiers,
        type_parameters: Vec<TypeParameter>,
        returns: Option<TypeName>,
    ) -> Parsed<MethodDecl> {
        let mut name = self.identifier()?;
        if returns.is_none() {
            name.text = CONSTRUCTOR;
        }
        let (parameters, is_varargs) = self.parameters()?;
        let returns = returns.map(|ty| self.dimensions(ty)).transpose()?;
        let throws = self.types_after("throws")?;
        // The method of an annotation's type may have a default, which only reflection could read.
        self.after("default", Self::element_values)?;
        let body = if self.eat(";") {
            None
        } else {
            Some(self.block()?)
        };
        Ok(MethodDecl {
            modifiers,
            type_parameters,
            returns,
            name,
            parameters,
            is_varargs,
            is_compact: false,
            throws,
            body,
        })
    }

    /// Also returns whether the last one takes any number of arguments.
    fn parameters(&mut self) -> Parsed<(Vec<VariableDecl>, bool)> {
        self.expect("(")?;
        let mut is_varargs = false;
        let parameters = self.until(")", |parser| {
            let modifiers = parser.modifiers()?;
            let ty = parser.type_name()?;
            is_varargs = parser.eat("...");
            parser.variable(modifiers, Some(if is_varargs { array_of(ty) } else { ty }))
        })?;
        Ok((parameters, is_varargs))
    }

    /// A name and any brackets after it.
    pub fn variable(&mut self, modifiers: Modifiers, ty: Option<TypeName>) -> Parsed<VariableDecl> {
        let name = self.identifier()?;
        Ok(VariableDecl {
            modifiers,
            ty: ty.map(|ty| self.dimensions(ty)).transpose()?,
            name,
            value: None,
        })
    }

    /// Parses a list of variables, such as `a, b = 1`.
    pub fn variables(
        &mut self,
        modifiers: &Modifiers,
        ty: Option<TypeName>,
    ) -> Parsed<Vec<VariableDecl>> {
        self.separated(",", |parser| {
            let variable = parser.variable(modifiers.clone(), ty.clone())?;
            Ok(VariableDecl {
                value: parser.after("=", Self::initializer)?,
                ..variable
            })
        })
    }
}

impl ClassDecl {
    pub fn enum_constants(&self) -> impl Iterator<Item = Name> {
        self.members.iter().filter_map(|member| match member {
            Member::Field(VariableDecl {
                value:
                    Some(Expr {
                        kind: ExprKind::EnumConstant { name, .. },
                        ..
                    }),
                ..
            }) => Some(*name),
            _ => None,
        })
    }

    /// Empty unless it is a record.
    pub fn components(&self) -> &[VariableDecl] {
        self.header
            .as_ref()
            .map_or(&[], |header| &header.parameters)
    }

    pub fn empty(name: Identifier, kind: ClassKind, modifiers: Modifiers) -> Self {
        Self {
            name,
            kind,
            modifiers,
            type_parameters: Vec::new(),
            superclass: None,
            interfaces: Vec::new(),
            permits: Vec::new(),
            header: None,
            members: Vec::new(),
            end: name.span,
            identifiers: Vec::new(),
            lombok_problems: Vec::new(),
        }
    }
}
