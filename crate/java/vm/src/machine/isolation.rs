//! Runs a little of the user's code on behalf of a view, in a way that the program cannot notice.

use java_compiler::model::{Class, Field};

use super::{Value, Vm};

/// This is far more than any `toString` takes.
const MAX_STEPS: u32 = 200_000;

impl Vm {
    /// Runs `work` without side effects. What it prints is dropped. Afterwards the user's static
    /// fields and the identity hashes continue as if it had not run. Changes to objects are not undone,
    /// so on objects that the program still uses, call only methods that read.
    pub fn isolated<T>(&self, work: impl FnOnce() -> T) -> T {
        let statics = self.user_statics();
        let identity_hash = self.last_identity_hash.get();
        let was_isolated = self.is_isolated.replace(true);

        let result = self.meter.with_budget(MAX_STEPS, work);

        self.is_isolated.set(was_isolated);
        self.last_identity_hash.set(identity_hash);
        for (field, value) in statics {
            self.static_field(field).set(&value);
        }
        result
    }

    /// The static fields of the user's classes that have been initialized, with their values.
    pub fn user_statics(&self) -> Vec<(&'static Field, Value)> {
        self.world
            .user_classes()
            .into_iter()
            .flat_map(Class::with_nested)
            .filter(|class| self.linked_class(class).is_initialized.get())
            .flat_map(|class| &class.members().fields)
            .filter(|field| field.is_static)
            .map(|&field| (field, self.static_field(field).get()))
            .collect()
    }
}
