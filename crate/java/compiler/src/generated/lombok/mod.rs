//! Lombok's common annotations, with the results of Lombok 1.18.42 and no `lombok.config`.
//!
//! Like Lombok, this works on the syntax tree before any name is resolved. It knows an annotation
//! by the file's imports, and a type by how it is written.

mod accessors;
mod builder;
mod catalog;
mod constructors;
mod object_methods;
mod options;
mod statements;

pub use self::statements::{cleaned_up, with_cleanup};
use super::joined;
use crate::problem::Located;
use crate::syntax::ast::{
    Access, Annotation, ClassDecl, ClassKind, Member, MethodDecl, Name, VariableDecl,
};
use crate::syntax::{self, Parsed};

/// Each annotation, with the logger's class, the method that makes one, and what that method takes
/// of a class.
const LOGGERS: [[Name; 4]; 4] = [
    [
        "Slf4j",
        "org.slf4j.Logger",
        "org.slf4j.LoggerFactory.getLogger",
        "class",
    ],
    [
        "Log4j",
        "org.apache.log4j.Logger",
        "org.apache.log4j.Logger.getLogger",
        "class",
    ],
    [
        "CommonsLog",
        "org.apache.commons.logging.Log",
        "org.apache.commons.logging.LogFactory.getLog",
        "class",
    ],
    [
        "Log",
        "java.util.logging.Logger",
        "java.util.logging.Logger.getLogger",
        "class.getName()",
    ],
];

/// What the parser knows of Lombok in the file that it is reading.
#[derive(Default)]
pub struct Lombok {
    /// The paths of the current unit's imports, each with whether it is a wildcard.
    imports: Vec<(Name, bool)>,
    /// The annotations that could not be carried out in the current top-level class.
    pub problems: Vec<Located>,
}

/// What a class takes from the classes that it is a member of.
#[derive(Clone, Default)]
struct Nesting {
    /// Its name after theirs, as in `Outer.Inner`.
    name: String,
    /// Its `@Accessors` and theirs, the outermost first.
    accessors: Vec<Annotation>,
}

pub fn is_lomboks(path: &str) -> bool {
    path.split('.').next() == Some("lombok")
}

impl Lombok {
    /// Carries out the annotations of a class that is not a member of another, and of its members.
    pub fn expand(&mut self, class: &mut ClassDecl) -> Parsed<()> {
        self.expand_within(class, Nesting::default())
    }

    fn expand_within(&mut self, class: &mut ClassDecl, mut nesting: Nesting) -> Parsed<()> {
        if !nesting.name.is_empty() {
            nesting.name.push('.');
        }
        nesting.name += class.name.text;
        let accessors = class.modifiers.lombok("Accessors");
        nesting.accessors.extend(accessors.cloned());
        for member in &mut class.members {
            if let Member::Class(nested) = member {
                self.expand_within(nested, nesting.clone())?;
            }
        }
        if !self.has_annotations_in_place(class) {
            return Ok(());
        }
        // Each step sees what the earlier ones have added.
        make_immutable(class);
        statements::check_parameters(class)?;
        builder::add(class, &nesting)?;
        constructors::add(class, &mut self.problems)?;
        accessors::add(class, &nesting)?;
        object_methods::add(class, &nesting)?;
        add_logger(class)
    }
}

/// Gives a `@Value` class its modifiers.
fn make_immutable(class: &mut ClassDecl) {
    if class.modifiers.lombok("Value").is_none() {
        return;
    }
    class.modifiers.is_final = true;
    for member in &mut class.members {
        if let Member::Field(VariableDecl { modifiers, .. }) = member
            && !modifiers.is_static
        {
            modifiers.is_final = true;
            if modifiers.access == Access::Package {
                modifiers.access = Access::Private;
            }
        }
    }
}

fn add_logger(class: &mut ClassDecl) -> Parsed<()> {
    for [name, logger, factory, part] in LOGGERS {
        let Some(annotation) = class.modifiers.lombok(name) else {
            continue;
        };
        if class.fields().any(|field| field.name.text == "log") {
            break;
        }
        let topic = match annotation.text("topic") {
            Some(topic) => options::quoted(&topic),
            None => format!("{}.{part}", class.name.text),
        };
        let text = format!("private static final {logger} log = {factory}({topic});");
        let field = syntax::generated_members("", text, annotation.name.span)?;
        // Other static fields may use it, so it comes before them.
        let first = class.enum_constants().count();
        class.members.splice(first..first, field);
    }
    Ok(())
}

impl ClassDecl {
    /// The fields that an annotation on the class is about.
    fn properties(&self) -> impl Iterator<Item = &VariableDecl> {
        self.fields().filter(|field| field.is_property())
    }

    /// The methods and constructors that keep Lombok from adding one of the same name.
    fn existing_methods(&self) -> impl Iterator<Item = &MethodDecl> {
        self.methods()
            .filter(|method| method.modifiers.lombok("Tolerate").is_none())
    }

    fn has_method(&self, name: &str, arguments: usize) -> bool {
        self.existing_methods()
            .any(|method| method.name.text == name && method.takes(arguments))
    }

    /// The first of these annotations that it has.
    fn first_of(&self, names: &[Name]) -> Option<&Annotation> {
        names.iter().find_map(|name| self.modifiers.lombok(name))
    }

    /// Its type parameters as they are declared, and as arguments: `<T extends A>` and `<T>`.
    fn generics(&self) -> (String, String) {
        let parameters = &self.type_parameters;
        if parameters.is_empty() {
            return Default::default();
        }
        let names = parameters.iter().map(|parameter| parameter.name);
        (
            format!("<{}>", joined(parameters)),
            format!("<{}>", joined(names)),
        )
    }

    /// The type of `this`.
    fn own_type(&self) -> String {
        format!("{}{}", self.name.text, self.generics().1)
    }

    fn is_enum(&self) -> bool {
        self.kind == ClassKind::Enum
    }
}

impl MethodDecl {
    fn takes(&self, arguments: usize) -> bool {
        let count = self.parameters.len();
        count == arguments || (self.is_varargs && arguments + 1 >= count)
    }
}

impl VariableDecl {
    fn is_property(&self) -> bool {
        !self.modifiers.is_static && !self.name.text.starts_with('$')
    }

    /// Whether a constructor may assign it.
    fn is_open(&self) -> bool {
        !self.modifiers.is_final || self.value.is_none()
    }

    /// As in `int count`.
    fn as_parameter(&self) -> String {
        format!("{} {}", self.declared_type(), self.name.text)
    }
}
