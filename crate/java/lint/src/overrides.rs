//! Finds a method that was meant to override another and does not. Hadoop then silently runs the
//! inherited one.

use java_compiler::model::{Class, Method, Type};

use super::tree::{ClassExt, MethodExt};
use super::{Mistake, Pitfall};

const COMPARATOR: &str = "org.apache.hadoop.io.WritableComparator";

/// The methods that Hadoop calls and that need not be overridden, each with its number of
/// parameters.
const HOOKS: [(&str, &[(&str, usize)]); 4] = [
    (
        "org.apache.hadoop.mapreduce.Mapper",
        &[("map", 3), ("setup", 1), ("cleanup", 1)],
    ),
    (
        "org.apache.hadoop.mapreduce.Reducer",
        &[("reduce", 3), ("setup", 1), ("cleanup", 1)],
    ),
    (COMPARATOR, &[("compare", 2)]),
    ("java.lang.Object", &[("hashCode", 0), ("toString", 0)]),
];

/// `program` holds all of the user's methods.
pub fn check(found: &mut Vec<Pitfall>, class: &'static Class, program: &[&'static Method]) {
    without_keys(found, class);
    let is_called = |method| {
        program
            .iter()
            .flat_map(|other| other.code_tree().calls())
            .any(|call| call.method == method)
    };
    for (owner, hooks) in HOOKS
        .into_iter()
        .filter(|(owner, _)| class.extends(owner) && !class.is_abstract())
    {
        for &(name, parameters) in hooks {
            let hook = hook(class, owner, name, parameters);
            let mut own = class
                .members()
                .methods
                .iter()
                .copied()
                .filter(|method| !method.is_constructor() && !method.span.is_generated())
                .filter(|method| resembles(method.name, name));
            match own.find(|&method| {
                (owner == COMPARATOR || method.overridden().is_empty()) && !is_called(method)
            }) {
                _ if !class.implementation(hook).owner.is_library() => {}
                Some(method) if method.overridden().is_empty() => missed(found, method, hook),
                Some(method)
                    if method.parameters.len() == parameters
                        && !class
                            .declared(name)
                            .any(|other| other.parameters.len() > parameters) =>
                {
                    found.push(Pitfall::new(Mistake::IgnoredCompare, method.span));
                }
                _ => {}
            }
        }
    }
}

/// Finds the method that Hadoop calls. Of a comparator's two `compare` methods, it is the one that
/// takes keys.
fn hook(class: &'static Class, owner: &str, name: &str, parameters: usize) -> &'static Method {
    let takes_objects =
        |method: &Method| method.parameters.first() == Some(&Type::raw(class.world().object()));
    let mut methods = class.world().class(owner).declared(name);
    methods
        .find(|method| method.parameters.len() == parameters && !takes_objects(method))
        .expect("the library has each hook")
}

/// Whether a name looks like a misspelling of a hook, such as `Map`, `mapper`, `cleanUp` or
/// `redcue`.
fn resembles(name: &str, hook: &str) -> bool {
    let name = name.to_lowercase();
    let hook = hook.to_lowercase();
    ["mapper", "reducer"]
        .iter()
        .any(|class| *class == name && class.starts_with(&hook))
        || strsim::osa_distance(&name, &hook) <= usize::from(hook.len() > 3)
}

fn missed(found: &mut Vec<Pitfall>, method: &'static Method, hook: &'static Method) {
    let class = method.owner;
    let world = method.owner.world();
    let types: Vec<_> = hook
        .parameters
        .iter()
        .map(|&ty| world.member_type(class.own_type(), hook.owner, ty))
        .collect();
    let pitfall = Pitfall::new(
        Mistake::MissedOverride {
            declared: method.signature(),
            expected: hook.signature_with(&types),
        },
        method.span,
    );
    if class.signatures_match(method, hook) && !method.is_static {
        found.push(pitfall.replacing(method.span, hook.name));
    } else {
        // We cannot tell whether the method or the class's type arguments are wrong, so there is no
        // fix.
        found.push(pitfall);
    }
}

/// A comparator of objects must ask for two keys to deserialize into.
fn without_keys(found: &mut Vec<Pitfall>, class: &'static Class) {
    let is_raw = class
        .methods_named("compare")
        .iter()
        .any(|method| method.parameters.len() > 2 && !method.owner.is_library());
    if is_raw
        || class
            .superclass()
            .is_none_or(|superclass| superclass.name != COMPARATOR)
    {
        return;
    }
    let Some(constructor) = class.plain_constructor() else {
        return;
    };
    let Some(call) = constructor
        .code_tree()
        .calls()
        .find(|call| call.method.is_constructor())
    else {
        return;
    };
    let pitfall = Pitfall::new(Mistake::ComparatorWithoutKeys, constructor.span);
    match call.arguments {
        [_] if call.method.owner != class => found.push(pitfall),
        [_, key] if call.method.owner != class => {
            found.push(pitfall.replacing(key.span, format!("{}, true", key.span.text())))
        }
        _ => {}
    }
}
