//! The statics of several JVMs, in one machine.
//!
//! On a cluster, the driver and each attempt at a task have a JVM of their own. What a program can
//! see of that is its static fields, and that static initializers run again. So only these are
//! swapped, and the heap and the compiled code are shared.

use java_compiler::model::Field;

use super::{LinkedClass, StaticField, Value, Vm};

/// The state of the user's classes in one JVM. The default is that of a
/// JVM which has just started.
#[derive(Default)]
pub struct Statics {
    fields: Vec<(&'static StaticField, Value)>,
    /// Each with its `is_initialized`, `is_ready` and `has_failed`.
    classes: Vec<(&'static LinkedClass, [bool; 3])>,
}

impl Vm {
    /// Makes `next` the running JVM, and returns the one that was. The machine must have been made
    /// with [`swaps_statics`](super::Options::swaps_statics).
    ///
    /// The library's statics are shared, except for those in `unshared`, each given by its class
    /// and its name. They must start as null.
    pub fn swap_statics(&self, next: Statics, unshared: &[(&str, &str)]) -> Statics {
        debug_assert!(self.swaps_statics);
        let is_users = |class: &LinkedClass| !class.class.is_library();
        let is_unshared = |field: &Field| unshared.contains(&(field.owner.name, field.name));

        let mut last = Statics::default();
        let fields = self.links.static_fields().into_iter();
        for field in fields.filter(|it| is_users(it.owner) || is_unshared(it.field)) {
            last.fields.push((field, field.get()));
            field.set(&Value::number(field.kind, 0));
        }
        for class in self.links.classes().into_iter().filter(|it| is_users(it)) {
            last.classes
                .push((class, class.flags().map(|flag| flag.take())));
        }

        for (field, value) in next.fields {
            field.set(&value);
        }
        for (class, flags) in next.classes {
            std::iter::zip(class.flags(), flags).for_each(|(flag, value)| flag.set(value));
        }
        last
    }

    pub fn set_static(&self, field: &'static Field, value: &Value) {
        self.static_field(field).set(value);
    }

    /// Whether code that is compiled now may leave out the check that a class is initialized.
    pub(crate) fn stays_initialized(&self, class: &LinkedClass) -> bool {
        class.is_ready.get() && (class.class.is_library() || !self.swaps_statics)
    }
}

impl LinkedClass {
    fn flags(&self) -> [&std::cell::Cell<bool>; 3] {
        [&self.is_initialized, &self.is_ready, &self.has_failed]
    }
}
