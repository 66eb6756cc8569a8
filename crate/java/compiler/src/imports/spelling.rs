//! Imports that name nothing, because of a typo, a wrong case or a wrong package.

use std::cmp::Reverse;

use strsim::osa_distance;

use crate::library::split_name;
use crate::model::Scope;
use crate::problem::{CompileProblem, Located};
use crate::syntax::ast::{Import, Name};

pub fn trace(scope: &Scope, problems: &mut Vec<Located>) {
    for import in scope.unit.imports.iter().filter(|it| !it.is_static) {
        let problem = if import.is_wildcard {
            empty_star(scope, import, problems)
        } else {
            misspelt(scope, import, problems)
        };
        problems.extend(problem.map(|problem| Located(import.whole_span(), problem)));
    }
}

/// Also takes the errors that it causes out of `problems`.
fn misspelt(scope: &Scope, import: &Import, problems: &mut Vec<Located>) -> Option<CompileProblem> {
    let Scope { world, unit, .. } = *scope;
    let (package, name) = split_name(import.path);
    if world.has_class_in(import.path) || world.library.lacks(package, name) {
        return None;
    }
    let is_used = |problem: &Located| {
        problem
            .missing_class(unit)
            .is_some_and(|it| import.starts_with(it))
    };
    let users = users_class(scope, package, name).filter(|_| problems.iter().any(is_used));
    let meant = users.or_else(|| library_class(scope, package, name))?;
    problems.retain(|problem| !is_used(problem) && problem.missing_import(unit) != Some(meant));
    Some(CompileProblem::MisspeltImport {
        imported: import.path.into(),
        meant: meant.into(),
    })
}

/// The name must be right apart from its case: `Step2` may be a class that is yet to be written.
fn users_class(scope: &Scope, package: &str, name: &str) -> Option<Name> {
    let classes = scope.world.user_classes().into_iter();
    classes.map(|class| class.name).find(|class| {
        let (real_package, real_name) = split_name(class);
        real_name.eq_ignore_ascii_case(name)
            && !real_package.is_empty()
            && (scope.is_own(package) || is_slip_for(package, real_package))
    })
}

fn library_class(scope: &Scope, package: &str, name: &str) -> Option<Name> {
    if scope.is_own(package) {
        return None;
    }
    // We know all the classes of such a package, so the import is surely wrong.
    let is_known = scope.world.library.has_package(package);
    let typos_allowed = if name.len() < 6 { 1 } else { 2 };
    let typos = |class: &str| typos(split_name(class).1, name);
    let resembles = |class: &Name| {
        let (real_package, real_name) = split_name(class);
        if real_name.eq_ignore_ascii_case(name) {
            is_known || is_slip_for(package, real_package)
        } else {
            real_package == package && typos(class) <= typos_allowed
        }
    };
    scope
        .world
        .offered_among(&resembles)
        .into_iter()
        .min_by_key(|class| (typos(class), Reverse(scope.likelihood(class))))
}

/// A star that imports nothing is harmless, unless the unit misses classes that it was meant to
/// import. Their errors are taken out of `problems`.
fn empty_star(
    scope: &Scope,
    import: &Import,
    problems: &mut Vec<Located>,
) -> Option<CompileProblem> {
    let Scope { world, unit, .. } = *scope;
    if !is_barren(scope, import.path) || world.has_class_in(import.path) {
        return None;
    }
    let mut meant = Vec::new();
    problems.retain(|problem| {
        let package = problem
            .missing_import(unit)
            .map(|class| split_name(class).0);
        let Some(package) = package.filter(|package| is_slip_for(import.path, package)) else {
            return true;
        };
        let star = format!("{package}.*");
        if let Err(at) = meant.binary_search(&star) {
            meant.insert(at, star);
        }
        false
    });
    if meant.is_empty() {
        return None;
    }
    // The checker has taken it for a library that we lack, and looked for unknown names in it.
    let is_guess = |class: &str| split_name(class).0 == import.path;
    problems.retain(|problem| !problem.missing_class(unit).is_some_and(is_guess));
    Some(CompileProblem::EmptyImport {
        imported: import.written(),
        meant,
    })
}

/// Whether a package has nothing to import. One that groups other packages may hold a lone class.
fn is_barren(scope: &Scope, package: &str) -> bool {
    let all = scope.world.class_names().map(split_name);
    let mut names = all
        .filter(|(other, _)| *other == package)
        .map(|(_, name)| name);
    let is_unused = |name| !scope.unit.identifiers.contains(&name);
    names.next().is_none_or(is_unused) && names.next().is_none()
}

/// Whether a package is a real one with typos, or with some of its parts left out.
fn is_slip_for(written: &str, real: &str) -> bool {
    let is_numbered = |part: &str| part.ends_with(|it: char| it.is_ascii_digit());
    // `lang3` is a later version of `lang`, and `jdom` is another library than `dom`.
    let is_near = |typed: &str, right: &str| {
        typos(typed, right) <= 1
            && is_numbered(typed) == is_numbered(right)
            && (right.len() > 3 || typed.len() == right.len())
    };
    let mut parts = real.split('.');
    written
        .split('.')
        .all(|part| parts.any(|other| is_near(part, other)))
}

/// A wrong case does not count.
fn typos(a: &str, b: &str) -> usize {
    osa_distance(&a.to_ascii_lowercase(), &b.to_ascii_lowercase())
}
