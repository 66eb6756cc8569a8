//! What must hold of a class's declarations, apart from their bodies.

use super::records::check_record;
use crate::model::{Class, Field, Method, MethodBody, Type};
use crate::problem::CompileProblem;
use crate::syntax::ast::{Access, Expr, ExprKind, Modifiers};

/// Errors are reported to the world.
pub fn check_class(class: &'static Class) {
    let world = class.world();
    let members = class.members();
    if class.is_record() {
        check_record(class);
    }
    check_sealed_supertypes(class);
    check_inherited_methods(class);
    for (index, field) in members.fields.iter().enumerate() {
        if !field.name.is_empty()
            && members.fields[..index]
                .iter()
                .any(|other| other.name == field.name)
        {
            world.report(
                field.span,
                CompileProblem::Duplicate {
                    name: field.name.into(),
                },
            );
        }
    }
    for (index, &method) in members.methods.iter().enumerate() {
        let is_twin = |other: &&Method| {
            other.name == method.name && other.parameter_classes() == method.parameter_classes()
        };
        if members.methods[..index].iter().any(is_twin) && !method.parameters.contains(&Type::Error)
        {
            world.report(
                method.span,
                CompileProblem::Duplicate {
                    name: method.signature(),
                },
            );
        }
        check_declaration(method);
    }
    let is_bare_constant = |field: &&Field| {
        matches!(
            field.initializer,
            Some(Expr {
                kind: ExprKind::EnumConstant { body: None, .. },
                ..
            })
        )
    };
    let has_constant_bodies = class.is_enum() && !members.fields.iter().any(is_bare_constant);
    if !class.is_abstract()
        && !has_constant_bodies
        && !has_lost_a_type(class)
        && let Some(method) = class.unimplemented().first()
    {
        let types: Vec<_> = method
            .parameters
            .iter()
            .map(|&ty| world.member_type(class.own_type(), method.owner, ty))
            .collect();
        world.report(
            class.span(),
            CompileProblem::Unimplemented {
                class: Type::raw(class).to_string(),
                method: method.signature_with(&types),
            },
        );
    }
    let methods = members
        .methods
        .iter()
        .chain(&members.instance_initializer)
        .chain(&members.static_initializer);
    for method in methods {
        // Asking for a body checks it.
        method.function();
    }
}

fn has_lost_a_type(class: &'static Class) -> bool {
    let is_lost = |ty: &Type| ty.mentions(&|part| part == Type::Error);
    let mut signatures = class
        .ancestors()
        .iter()
        .flat_map(|class| &class.members().methods)
        .flat_map(|method| &method.parameters);
    class.is_incomplete() || class.supertypes().iter().any(is_lost) || signatures.any(is_lost)
}

fn check_sealed_supertypes(class: &'static Class) {
    let supertypes = class.supertypes().iter().filter_map(|ty| ty.class());
    for sealed in supertypes.filter(|supertype| supertype.declaration.modifiers.is_sealed) {
        let is_listed = |name| {
            let permitted = sealed.scope().resolve(name);
            permitted == Type::Error || permitted.class() == Some(class)
        };
        let is_permitted = match &sealed.declaration.permits[..] {
            [] => std::ptr::eq(sealed.span().file, class.span().file),
            permits => permits.iter().any(is_listed),
        };
        let modifiers = &class.declaration.modifiers;
        let problem = if !is_permitted || class.is_anonymous() {
            let class = Type::raw(sealed).to_string();
            CompileProblem::BadSupertype { class }
        } else if class.is_final() || modifiers.is_sealed || modifiers.is_non_sealed {
            continue;
        } else {
            CompileProblem::OpenSubclass
        };
        class.world().report(class.span(), problem);
    }
}

/// Two supertypes that know nothing of each other may each bring a method of one signature.
fn check_inherited_methods(class: &'static Class) {
    if class.is_library() || class.supertypes().len() < 2 || has_lost_a_type(class) {
        return;
    }
    let world = class.world();
    let returns = |it: &Method| world.member_type(class.own_type(), it.owner, it.returns);
    let clashes = |&method: &&'static Method| {
        let chosen = class.implementation(method);
        let [own, promised] = [chosen, method].map(returns);
        let is_checked = chosen.owner.is_subclass_of(method.owner)
            || (chosen.owner.is_library() && method.owner.is_library());
        let fits = may_return(class, own, promised)
            || (chosen.is_abstract && may_return(class, promised, own));
        !(is_checked || fits)
    };
    let interfaces = class.ancestors()[1..].iter().filter(|it| it.is_interface());
    let methods = interfaces.flat_map(|it| &it.members().methods);
    let mut inherited = methods.filter(|it| !it.is_static && it.access != Access::Private);
    if let Some(method) = inherited.find(|method| clashes(method)) {
        let method = format!("{}.{}", Type::raw(method.owner), method.signature());
        world.report(class.span(), CompileProblem::BadOverride { method });
    }
}

fn check_declaration(method: &'static Method) {
    let MethodBody::Declared(declaration, _) = method.body else {
        return;
    };
    let class = method.owner;
    let world = method.owner.world();
    let Modifiers {
        is_native,
        annotations,
        ..
    } = &declaration.modifiers;
    if *is_native && !class.is_library() {
        world.report(method.span, CompileProblem::unsupported("native"));
    } else if !is_native && method.is_abstract == declaration.body.is_some() {
        world.report(method.span, CompileProblem::BadBody);
    }
    if method.is_constructor() || has_lost_a_type(class) {
        return;
    }
    let overridden = method.overridden();
    if let Some(other) = overridden.iter().find(|other| !may_override(method, other)) {
        world.report(
            method.span,
            CompileProblem::BadOverride {
                method: format!("{}.{}", Type::raw(other.owner), other.signature()),
            },
        );
    }
    let is_accessor = method.parameters.is_empty()
        && class
            .component_fields()
            .iter()
            .any(|field| field.name == method.name);
    if !overridden.is_empty() || is_accessor || class.is_library() {
        return;
    }
    let claim = annotations
        .iter()
        .map(|annotation| annotation.name)
        .find(|name| name.text == "Override");
    let is_known = class.ancestors()[1..]
        .iter()
        .any(|other| other.declared(method.name).next().is_some());
    let could_override = !is_known && method.access >= Access::Protected && !method.is_static;
    // This overrides a method that our library lacks. The real class would call it, and ours never
    // will.
    let lacking = class
        .lacking(method.name)
        .filter(|_| claim.is_some() || could_override);
    if let Some(problem) = lacking.or(claim.map(|_| CompileProblem::OverridesNothing)) {
        world.report(
            claim.map_or(method.span, |annotation| annotation.span),
            problem,
        );
    }
}

fn may_override(method: &'static Method, other: &'static Method) -> bool {
    let world = method.owner.world();
    let inherited = world.member_type(method.owner.own_type(), other.owner, other.returns);
    let returns_alike = may_return(method.owner, method.returns, inherited);
    let is_allowed = |&thrown: &Type| {
        !world.is_checked(thrown) || other.throws.iter().any(|&ty| world.is_subtype(thrown, ty))
    };
    // Our library need not declare all that the real one does.
    let throws_alike = method.owner.is_library()
        || other.owner.is_library()
        || method.throws.iter().all(is_allowed);
    let is_open = method.access >= other.access || method.owner.is_library();
    returns_alike && throws_alike && is_open && method.is_static == other.is_static
}

fn may_return(class: &Class, own: Type, promised: Type) -> bool {
    own == promised
        || own == Type::Error
        || (own.is_reference() && class.world().is_subtype(own, promised))
}
