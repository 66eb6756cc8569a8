//! Which annotations are Lombok's, and which of them and of their options we support.

use super::{Lombok, is_lomboks};
use crate::problem::{CompileProblem, Located};
use crate::syntax::ast::{
    Annotation, CONSTRUCTOR, ClassDecl, ClassKind, Element, ElementValue, Identifier, Import,
    Member, Modifiers, Name,
};

/// The kinds of declaration that an annotation may be on, as bits.
type Targets = u8;
const CLASS: Targets = 1;
const ENUM: Targets = 1 << 1;
const RECORD: Targets = 1 << 2;
const INTERFACE: Targets = 1 << 3;
const FIELD: Targets = 1 << 4;
const METHOD: Targets = 1 << 5;
const CONSTRUCTORS: Targets = 1 << 6;
const WITH_STATE: Targets = CLASS | ENUM;
const WITH_LOGGER: Targets = CLASS | ENUM | RECORD;

const MAIN: Name = "lombok";
const EXPERIMENTAL: Name = "lombok.experimental";

/// Each annotation's package, name, targets and options.
#[rustfmt::skip]
const SUPPORTED: [(Name, Name, Targets, Name); 25] = [
    (MAIN, "Getter", WITH_STATE | FIELD, "value"),
    (MAIN, "Setter", CLASS | FIELD, "value"),
    (MAIN, "ToString", WITH_STATE,
        "callSuper doNotUseGetters exclude includeFieldNames of onlyExplicitlyIncluded"),
    (MAIN, "ToString.Exclude", FIELD, ""),
    (MAIN, "ToString.Include", FIELD | METHOD, "name rank"),
    (MAIN, "EqualsAndHashCode", CLASS,
        "callSuper doNotUseGetters exclude of onlyExplicitlyIncluded"),
    (MAIN, "EqualsAndHashCode.Exclude", FIELD, ""),
    (MAIN, "EqualsAndHashCode.Include", FIELD | METHOD, "rank replaces"),
    (MAIN, "NoArgsConstructor", WITH_STATE, "access force staticName"),
    (MAIN, "RequiredArgsConstructor", WITH_STATE, "access staticName"),
    (MAIN, "AllArgsConstructor", WITH_STATE, "access staticName"),
    (MAIN, "Data", CLASS, "staticConstructor"),
    (MAIN, "Value", CLASS, "staticConstructor"),
    (MAIN, "Builder", CLASS | RECORD | CONSTRUCTORS | METHOD,
        "access buildMethodName builderClassName builderMethodName setterPrefix toBuilder"),
    (MAIN, "Builder.Default", FIELD, ""),
    (MAIN, "NonNull", Targets::MAX, ""),
    (MAIN, "SneakyThrows", METHOD | CONSTRUCTORS, "value"),
    (MAIN, "Cleanup", 0, "value"),
    (MAIN, "Generated", Targets::MAX, ""),
    (EXPERIMENTAL, "Accessors", WITH_LOGGER | INTERFACE | FIELD, "chain fluent"),
    (EXPERIMENTAL, "Tolerate", METHOD | CONSTRUCTORS, ""),
    ("lombok.extern.slf4j", "Slf4j", WITH_LOGGER, "topic"),
    ("lombok.extern.log4j", "Log4j", WITH_LOGGER, "topic"),
    ("lombok.extern.apachecommons", "CommonsLog", WITH_LOGGER, "topic"),
    ("lombok.extern.java", "Log", WITH_LOGGER, "topic"),
];

/// The other names in each package, which a wildcard may import.
const OTHERS: [(Name, Name); 7] = [
    (
        MAIN,
        "CustomLog Delegate Locked Singular Synchronized With val",
    ),
    (
        EXPERIMENTAL,
        "Delegate ExtensionMethod FieldDefaults FieldNameConstants Helper NonFinal PackagePrivate \
         StandardException SuperBuilder UtilityClass WithBy Wither",
    ),
    ("lombok.extern.flogger", "Flogger"),
    ("lombok.extern.jackson", "Jacksonized"),
    ("lombok.extern.jbosslog", "JBossLog"),
    ("lombok.extern.log4j", "Log4j2"),
    ("lombok.extern.slf4j", "XSlf4j"),
];

/// Other libraries have annotations of these names too.
const COMMON_NAMES: [Name; 4] = ["Generated", "Log", "NonNull", "Value"];

impl Lombok {
    pub fn set_imports(&mut self, imports: &[Import]) {
        let entry = |import: &Import| (import.path, import.is_wildcard);
        self.imports = imports.iter().map(entry).collect();
    }

    /// Makes an annotation. If it is Lombok's and we cannot carry it out, the problem is noted.
    pub fn annotation(&mut self, name: Identifier, elements: Vec<Element>) -> Annotation {
        let lombok = self.resolve(name.text);
        let problem = match lombok {
            Some(lombok) => refusal(lombok, &elements),
            None => self.missing_import(name.text),
        };
        let located = problem.map(|problem| Located(name.span, problem));
        self.problems.extend(located);
        Annotation {
            name,
            lombok,
            elements,
        }
    }

    /// What a name means in Lombok, without the package, as in `Builder.Default`.
    pub fn resolve(&self, written: Name) -> Option<Name> {
        let first = written.split('.').next()?;
        let path = match self.single_import(first) {
            _ if is_lomboks(written) => written.to_owned(),
            Some(import) => format!("{import}{}", &written[first.len()..]),
            None => {
                let mut wildcards = self.imports.iter().filter(|(_, is_wildcard)| *is_wildcard);
                let (owner, _) = wildcards.find(|(owner, _)| has_member(owner, first))?;
                format!("{owner}.{written}")
            }
        };
        let mut names = path.split('.').peekable();
        while names.next_if(|name| is_package_name(name)).is_some() {}
        is_lomboks(&path).then(|| &*names.collect::<Vec<_>>().join(".").leak())
    }

    fn single_import(&self, name: &str) -> Option<Name> {
        let is_it = |&&(path, is_wildcard): &&(Name, bool)| {
            !is_wildcard && path.rsplit('.').next() == Some(name)
        };
        self.imports.iter().find(is_it).map(|&(path, _)| path)
    }

    /// Blogs leave their imports out. Without this error, the annotation would silently do nothing.
    fn missing_import(&self, name: Name) -> Option<CompileProblem> {
        let (package, ..) = SUPPORTED.iter().find(|(_, other, ..)| *other == name)?;
        let is_plain = !name.contains('.') && !COMMON_NAMES.contains(&name);
        (is_plain && self.single_import(name).is_none()).then(|| CompileProblem::UnknownType {
            name: name.into(),
            import: Some(format!("{package}.{name}")),
        })
    }

    /// Whether each annotation of a class and of its members is on a declaration that may have it.
    /// The others are noted.
    pub(super) fn has_annotations_in_place(&mut self, class: &ClassDecl) -> bool {
        let known = self.problems.len();
        let kind = match class.kind {
            ClassKind::Class => CLASS,
            ClassKind::Enum => ENUM,
            ClassKind::Record => RECORD,
            ClassKind::Interface => INTERFACE,
        };
        self.check_target(&class.modifiers, kind);
        for member in &class.members {
            match member {
                Member::Field(field) => self.check_target(&field.modifiers, FIELD),
                Member::Method(method) if method.name.text == CONSTRUCTOR => {
                    self.check_target(&method.modifiers, CONSTRUCTORS);
                }
                Member::Method(method) => self.check_target(&method.modifiers, METHOD),
                Member::Initializer { .. } | Member::Class(_) => {}
            }
        }
        self.problems.len() == known
    }

    fn check_target(&mut self, modifiers: &Modifiers, target: Targets) {
        for (_, name, targets, _) in SUPPORTED {
            let Some(annotation) = modifiers.lombok(name) else {
                continue;
            };
            let problem = match (name, target) {
                ("Builder", METHOD) => CompileProblem::unsupported("Lombok's @Builder on a method"),
                _ if targets & target != 0 => continue,
                _ => CompileProblem::MisplacedAnnotation { name },
            };
            self.problems.push(Located(annotation.name.span, problem));
        }
    }
}

fn is_package_name(name: &str) -> bool {
    name.starts_with(char::is_lowercase) && name != "val"
}

/// Whether one of Lombok's packages or annotations has a member of this name.
fn has_member(owner: &str, name: &str) -> bool {
    if !is_lomboks(owner) {
        return false;
    }
    let path = format!("{owner}.{name}");
    let has_other = |&(package, names): &(Name, Name)| package == owner && has_word(names, name);
    OTHERS.iter().any(has_other)
        || SUPPORTED
            .iter()
            .any(|(package, known, ..)| path == format!("{package}.{known}"))
}

fn has_word(words: &str, word: &str) -> bool {
    words.split(' ').any(|other| other == word)
}

fn refusal(name: Name, elements: &[Element]) -> Option<CompileProblem> {
    let Some((.., options)) = SUPPORTED.iter().find(|(_, other, ..)| *other == name) else {
        return Some(CompileProblem::unsupported(format!("Lombok's @{name}")));
    };
    let is_supported = |element: &&Element| {
        // These only put other annotations on what is generated.
        let is_inert =
            ["onMethod", "onParam", "onConstructor"].contains(&element.name.trim_end_matches('_'));
        let is_readable = |value: &ElementValue| match (name, element.name) {
            ("SneakyThrows", _) => matches!(value, ElementValue::Class(_)),
            ("Getter" | "Setter", _) | (_, "access") => matches!(value, ElementValue::Name(_)),
            _ => matches!(value, ElementValue::Literal(_)),
        };
        is_inert || (has_word(options, element.name) && element.values.iter().all(is_readable))
    };
    let option = elements.iter().find(|element| !is_supported(element))?.name;
    Some(CompileProblem::unsupported(format!(
        "Lombok's @{name}({option} = …)"
    )))
}
