//! Which of the user's methods can run, given the ones that start a task or the driver.

use java_compiler::ir::{Expr, ExprKind};
use java_compiler::model::{Class, Method};

use super::flow::{Change, Flow};
use super::tree::{Call, MethodExt, WorldExt};

pub struct Reach {
    pub methods: Vec<&'static Method>,
}

impl Reach {
    /// What runs in one JVM: these methods, and all that they call or create.
    pub fn of(roots: impl IntoIterator<Item = &'static Method>) -> Self {
        Self::following(roots, next_in_jvm)
    }

    /// What runs anywhere. Hadoop creates the classes that the driver names.
    pub fn of_program(main: &'static Method) -> Self {
        let classes = main.owner.world().used_classes().into_iter();
        let initializers = classes.filter_map(|class| class.members().static_initializer);
        Self::following(initializers.chain([main]), |expr| match expr.kind {
            ExprKind::ClassLiteral(class) => entry_points(class),
            _ => next_in_jvm(expr),
        })
    }

    fn following(
        roots: impl IntoIterator<Item = &'static Method>,
        next: impl Fn(&Expr) -> Vec<&'static Method>,
    ) -> Self {
        let mut waiting = Vec::from_iter(roots);
        let mut methods = Vec::new();
        while let Some(method) = waiting.pop() {
            if !method.owner.is_library() && !methods.contains(&method) {
                methods.push(method);
                waiting.extend(method.code_tree().expressions().flat_map(&next));
            }
        }
        Self { methods }
    }

    pub fn expressions(&self) -> impl Iterator<Item = &'static Expr> {
        self.methods
            .iter()
            .flat_map(|method| method.code_tree().expressions())
    }

    pub fn calls(&self) -> impl Iterator<Item = Call> {
        self.expressions().filter_map(Call::of)
    }

    pub fn changes(&self) -> Vec<Change> {
        self.methods
            .iter()
            .flat_map(|method| Flow::of(method).changes())
            .collect()
    }
}

/// The methods that others can call without knowing the class: its plain constructor, and all that
/// override something.
pub fn entry_points(class: &'static Class) -> Vec<&'static Method> {
    let own = class.ancestors().iter().filter(|class| !class.is_library());
    own.flat_map(|class| &class.members().methods)
        .copied()
        .filter(|method| match method.is_constructor() {
            true => method.parameters.is_empty(),
            false => !method.overridden().is_empty(),
        })
        .collect()
}

fn next_in_jvm(expr: &Expr) -> Vec<&'static Method> {
    match expr.kind {
        ExprKind::Call { method, .. } if !method.owner.is_library() => {
            let mut methods = method.owner.world().used_methods();
            methods
                .retain(|other| other.name == method.name && other.overridden().contains(&method));
            methods.push(method);
            methods
        }
        // A driver may be its own mapper, and creating it runs no task.
        ExprKind::Allocate(class) => entry_points(class)
            .into_iter()
            .filter(|method| !method.is_constructor() && !["map", "reduce"].contains(&method.name))
            .collect(),
        _ => Vec::new(),
    }
}
