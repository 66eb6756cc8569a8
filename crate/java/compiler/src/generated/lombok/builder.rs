//! `@Builder`, on a class, a record or a constructor.

use super::Nesting;
use super::accessors::prefixed;
use super::object_methods::{self, Part};
use crate::generated::joined;
use crate::syntax::Parsed;
use crate::syntax::ast::{
    Annotation, CONSTRUCTOR, ClassDecl, Member, Stmt, StmtKind, TypeName, VariableDecl,
};

/// One `@Builder`.
struct Builder {
    request: Annotation,
    /// The name of the builder's class.
    name: String,
    /// What it collects, in the order of the constructor's parameters.
    inputs: Vec<VariableDecl>,
    throws: Vec<TypeName>,
}

/// The static method that gives the value of a `@Builder.Default` field.
pub fn default_of(field: &VariableDecl) -> Option<String> {
    let mark = field.modifiers.lombok("Builder.Default");
    mark.filter(|_| field.value.is_none())
        .map(|_| format!("$default${}", field.name.text))
}

pub fn add(class: &mut ClassDecl, nesting: &Nesting) -> Parsed<()> {
    if class.modifiers.lombok("Builder").is_some() {
        move_defaults(class)?;
    }
    let of_class = class.modifiers.lombok("Builder").map(|request| {
        let inputs = class.properties().filter(|field| field.is_open());
        Builder::new(class, request, inputs, &[])
    });
    let of_constructors = class.methods().filter_map(|method| {
        let request = method.modifiers.lombok("Builder")?;
        let inputs = method.parameters.iter();
        Some(Builder::new(class, request, inputs, &method.throws))
    });
    let builders: Vec<_> = of_class.into_iter().chain(of_constructors).collect();
    builders
        .iter()
        .try_for_each(|builder| builder.add_to(class, nesting))
}

/// Moves the initializer of each `@Builder.Default` field into a method, so that it runs only when
/// no value is given.
fn move_defaults(class: &mut ClassDecl) -> Parsed<()> {
    let (generics, _) = class.generics();
    for index in 0..class.members.len() {
        let Member::Field(field) = &mut class.members[index] else {
            continue;
        };
        let has_default = field.modifiers.lombok("Builder.Default").is_some();
        let Some(mut value) = field.value.take_if(|_| has_default) else {
            continue;
        };
        let (ty, span) = (field.declared_type(), value.span);
        value.give_array_type(ty);
        let name = default_of(field).expect("it has just lost its value");
        let text = format!("private static {generics} {ty} {name}() {{}}");
        class.generate(text, span)?;
        if let Some(Member::Method(method)) = class.members.last_mut()
            && let Some(body) = &mut method.body
        {
            let kind = StmtKind::Return(Some(value));
            body.statements.push(Stmt { kind, span });
        }
    }
    Ok(())
}

impl Builder {
    fn new<'a>(
        class: &ClassDecl,
        request: &Annotation,
        inputs: impl Iterator<Item = &'a VariableDecl>,
        throws: &[TypeName],
    ) -> Self {
        let name = request.text("builderClassName");
        Self {
            request: request.clone(),
            name: name.unwrap_or(format!("{}Builder", class.name.text)),
            inputs: inputs.map(VariableDecl::without_value).collect(),
            throws: throws.to_vec(),
        }
    }

    fn add_to(&self, class: &mut ClassDecl, nesting: &Nesting) -> Parsed<()> {
        let Self { request, name, .. } = self;
        let at = request.name.span;
        let access = request.access("access").unwrap_or("public");
        let (generics, arguments) = class.generics();
        let ty = format!("{name}{arguments}");

        // An empty name asks for no method.
        let names = request.texts("builderMethodName");
        let factory = names.map_or("builder".into(), |names| names.concat());
        if !factory.is_empty() && !class.has_method(&factory, 0) {
            let text =
                format!("{access} static {generics} {ty} {factory}() {{ return new {ty}(); }}");
            class.generate(text, at)?;
        }
        if request.is_on("toBuilder") && !class.has_method("toBuilder", 0) {
            let copy = |input| {
                let setter = self.setter_name(input);
                format!("builder.{setter}(this.{});", input.name.text)
            };
            let copies: String = self.inputs.iter().map(copy).collect();
            let body = format!("{ty} builder = new {ty}(); {copies} return builder;");
            class.generate(format!("{access} {ty} toBuilder() {{ {body} }}"), at)?;
        }
        // The user may have written part of the builder's class.
        if self.class_in(class).is_none() {
            class.generate(format!("{access} static class {name}{generics} {{}}"), at)?;
        }
        let build = self.build_method(class, access);
        match self.class_in(class) {
            Some(builder) => self.complete(builder, access, build, nesting),
            None => Ok(()),
        }
    }

    fn class_in<'a>(&self, class: &'a mut ClassDecl) -> Option<&'a mut ClassDecl> {
        class.members.iter_mut().find_map(|member| match member {
            Member::Class(nested) if nested.name.text == self.name => Some(nested),
            _ => None,
        })
    }

    /// Adds the members that the builder's class lacks.
    fn complete(
        &self,
        builder: &mut ClassDecl,
        access: &str,
        build: String,
        nesting: &Nesting,
    ) -> Parsed<()> {
        let mut text = String::new();
        for input in &self.inputs {
            let (name, slot) = (input.name.text, slot_of(input));
            let mut store = format!("{} this.{slot} = {name};", input.null_check());
            if !builder.fields().any(|field| field.name.text == slot) {
                text += &format!("private {} {slot};", input.declared_type());
            }
            if default_of(input).is_some() {
                text += &format!("private boolean {name}$set;");
                store += &format!("this.{name}$set = true;");
            }
            let setter = self.setter_name(input);
            if !builder.has_method(&setter, 1) {
                let (ty, parameter) = (builder.own_type(), input.as_parameter());
                text += &format!("{access} {ty} {setter}({parameter}) {{ {store} return this; }}");
            }
        }
        if !builder.methods().any(|own| own.name.text == CONSTRUCTOR) {
            text += &format!("{}() {{}}", self.name);
        }
        if !builder.has_method(&self.build_name(), 0) {
            text += &build;
        }
        if !builder.has_method("toString", 0) {
            text += &self.to_string_method(nesting);
        }
        builder.generate(text, self.request.name.span)
    }

    fn setter_name(&self, input: &VariableDecl) -> String {
        let name = input.name.text;
        let prefix = self.request.text("setterPrefix");
        prefix.map_or(name.into(), |prefix| prefixed(&prefix, name))
    }

    fn build_name(&self) -> String {
        let name = self.request.text("buildMethodName");
        name.unwrap_or("build".into())
    }

    fn build_method(&self, class: &ClassDecl, access: &str) -> String {
        let (class_name, ty) = (class.name.text, class.own_type());
        let argument = |input: &VariableDecl| {
            let (name, slot) = (input.name.text, slot_of(input));
            match default_of(input) {
                Some(default) => {
                    format!("this.{name}$set ? this.{slot} : {class_name}.{default}()")
                }
                None => format!("this.{slot}"),
            }
        };
        let arguments = joined(self.inputs.iter().map(argument));
        let throws = if self.throws.is_empty() { "" } else { "throws" };
        format!(
            "{access} {ty} {}() {throws} {} {{ return new {ty}({arguments}); }}",
            self.build_name(),
            joined(&self.throws)
        )
    }

    fn to_string_method(&self, nesting: &Nesting) -> String {
        let parts = self.inputs.iter().map(|input| Part {
            label: slot_of(input),
            read: slot_of(input),
            ty: input.declared_type(),
        });
        let name = format!("{}.{}", nesting.name, self.name);
        object_methods::to_string(&name, false, &parts.collect::<Vec<_>>(), &self.request)
    }
}

/// The builder's field for an input.
fn slot_of(input: &VariableDecl) -> String {
    let suffix = default_of(input).map_or("", |_| "$value");
    format!("{}{suffix}", input.name.text)
}
