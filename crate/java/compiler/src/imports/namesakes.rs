//! Imports of another class with the right name, as an IDE offers them: the `Text` of an XML
//! library, say.
//!
//! Such a class may just as well be what the user wants. So we check a copy of the program in which
//! the name means the usual class, and blame the import only if the code fits that class.

use super::{Swap, Trial};
use crate::library::{Likelihood, split_name};
use crate::model::Scope;
use crate::problem::{CompileProblem, Located};
use crate::syntax::ast::{Import, Name, Unit};

/// Packages that an IDE finds in the JDK, and that a program without windows has no use for.
const STRAY_PACKAGES: [&str; 6] = [
    "com.sun.",
    "java.awt.",
    "javax.swing.",
    "jdk.",
    "org.omg.",
    "sun.",
];

/// A class that is imported, where another of its name is more usual.
struct Suspect {
    import: &'static Import,
    class: String,
    /// Whether our library has it.
    is_offered: bool,
    swap: Swap,
}

pub fn trace(scopes: &[&'static Scope], problems: &mut Vec<Located>, trial: Trial) {
    let suspects: Vec<_> = scopes
        .iter()
        .flat_map(|scope| suspects(scope, problems))
        .collect();
    if suspects.is_empty() {
        return;
    }
    let (offered, lacking): (Vec<_>, Vec<_>) = suspects.iter().partition(|it| it.is_offered);
    let trial = |suspects: &[&Suspect]| trial(suspects.iter().map(|it| it.swap).collect());

    let mut wrong = Vec::new();
    let mut left = trial(&[]);
    if let Some((found, without_them)) = wrong_among(offered, mistakes(&left), &trial) {
        problems.retain(|problem| problem.is_about_import() || without_them.contains(problem));
        (wrong, left) = (found, without_them);
    }
    for suspect in lacking {
        // We cannot check code against a class that we lack. A few new errors may be typos that its
        // absence has hidden, but more show that it is used as itself.
        let swapped = trial(&[&wrong[..], &[suspect]].concat());
        let new_errors = swapped.iter().filter(|it| !left.contains(it)).count();
        let uses = problems
            .iter()
            .filter(|it| suspect.is_missed_by(it))
            .count();
        if 2 * new_errors < uses {
            problems.retain(|problem| !suspect.is_missed_by(problem));
            wrong.push(suspect);
            left = swapped;
        }
    }
    for suspect in wrong {
        suspect.report(problems);
    }
}

/// The suspects without which the program has fewer mistakes than `before`, and the errors that it
/// then has. Two wrong imports can hide each other, so all are swapped, and then each is put back.
fn wrong_among<'a>(
    mut wrong: Vec<&'a Suspect>,
    before: usize,
    trial: &dyn Fn(&[&Suspect]) -> Vec<Located>,
) -> Option<(Vec<&'a Suspect>, Vec<Located>)> {
    let mut best = trial(&wrong);
    for index in (0..wrong.len()).rev() {
        let mut others = wrong.clone();
        others.remove(index);
        let found = trial(&others);
        if mistakes(&found) <= mistakes(&best) {
            (wrong, best) = (others, found);
        }
    }
    (mistakes(&best) < before).then_some((wrong, best))
}

fn mistakes(problems: &[Located]) -> usize {
    let is_mistake = |it: &&Located| !matches!(it.1, CompileProblem::Unsupported { .. });
    problems.iter().filter(is_mistake).count()
}

fn suspects(scope: &Scope, problems: &[Located]) -> Vec<Suspect> {
    let imports = || scope.unit.imports.iter().filter(|it| !it.is_static);
    let single = |name: Name| imports().find(|it| !it.is_wildcard && split_name(it.path).1 == name);
    let mut names: Vec<Name> = Vec::new();
    for name in &scope.unit.identifiers {
        if name.starts_with(char::is_uppercase) && !names.contains(name) {
            names.push(name);
        }
    }
    let suspect = |name: Name| match single(name) {
        Some(import) => Suspect::new(scope, import, import.path.into(), name, problems),
        None => imports().filter(|it| it.is_wildcard).find_map(|star| {
            Suspect::new(scope, star, format!("{}.{name}", star.path), name, problems)
        }),
    };
    names.into_iter().filter_map(suspect).collect()
}

impl Suspect {
    fn new(
        scope: &Scope,
        import: &'static Import,
        class: String,
        name: Name,
        problems: &[Located],
    ) -> Option<Self> {
        let (library, unit) = (scope.world.library, scope.unit);
        let is_offered = library.has_class(&class);
        let is_lacking = || {
            problems
                .iter()
                .any(|it| it.missing_class(unit) == Some(&class))
                && !scope.is_own(&class)
                && !(library.old_api_of(&class).is_some()
                    && library.lacks(split_name(&class).0, name))
        };
        if !is_offered && !is_lacking() {
            return None;
        }
        let meant = scope
            .likeliest_class(name)
            .filter(|meant| *meant != class)?;
        // Many libraries have a `Date` or a `Logger`, and each is as good as the JDK's.
        let is_usual = library.has_class(meant)
            && scope.likelihood(meant) >= Likelihood::Common
            && !meant.starts_with("java.");
        let is_stray = STRAY_PACKAGES.iter().any(|it| class.starts_with(it));
        let is_misused = class == "java.sql.Date" && needs_plain_date(unit);
        (is_usual || is_stray || is_misused).then_some(Self {
            import,
            class,
            is_offered,
            swap: Swap { unit, name, meant },
        })
    }

    fn is_missed_by(&self, problem: &Located) -> bool {
        problem.missing_class(self.swap.unit) == Some(&self.class)
    }

    /// A star that gives several wrong classes gets one error.
    fn report(&self, problems: &mut Vec<Located>) {
        let span = self.import.whole_span();
        let class = self.swap.meant.into();
        match problems.iter_mut().find(|problem| problem.0 == span) {
            Some(Located(_, CompileProblem::WrongImport { meant, .. })) => meant.push(class),
            _ => {
                let (imported, meant) = (self.import.written(), vec![class]);
                problems.push(Located(
                    span,
                    CompileProblem::WrongImport { imported, meant },
                ));
            }
        }
    }
}

/// Whether it has a statement that `java.sql.Date` could not compile, and `java.util.Date` can:
/// `new Date()`, or `Date day = format.parse(text)`.
fn needs_plain_date(unit: &Unit) -> bool {
    let lines = unit.span.text().lines();
    let code = lines.filter_map(|line| line.split("//").next());
    code.flat_map(|line| line.split([';', '{']))
        .any(|statement| {
            let words = Vec::from_iter(statement.split_whitespace());
            let is_parsed = statement.contains(".parse(") && !statement.contains("Date(");
            statement.contains("new Date()")
                || is_parsed && matches!(words[..], ["Date", _, "=", ..])
        })
}

impl Located {
    fn is_about_import(&self) -> bool {
        matches!(
            self.1,
            CompileProblem::MisspeltImport { .. } | CompileProblem::EmptyImport { .. }
        )
    }
}
