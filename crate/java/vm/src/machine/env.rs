//! Calling Java from Rust.

use java_compiler::model::{Class, Method};

use super::{Abrupt, Halt, Host, LinkedClass, Outcome, Ref, Value, Vm};

/// What Java code runs in: the VM, and the host of the current call.
pub struct Env<'a> {
    pub vm: &'static Vm,
    pub host: &'a mut dyn Host,
}

impl Env<'_> {
    /// Calls a method, or its override in the class of the first argument.
    pub fn call_virtual(&mut self, method: &'static Method, arguments: &[Value]) -> Outcome<Value> {
        let vm = self.vm;
        let receiver = arguments[0].object().ok_or_else(|| vm.null_pointer())?;
        let target = vm.dispatch(vm.linked_method(method), receiver.layout());
        self.call_linked(target.method, arguments)
    }

    /// A new object from the constructor that takes nothing, or `None` if there is no such
    /// constructor.
    pub fn instantiate(&mut self, class: &'static Class) -> Outcome<Option<Ref>> {
        let constructor = class.plain_constructor().filter(|_| !class.is_abstract());
        constructor
            .map(|constructor| self.construct(constructor, &[]))
            .transpose()
    }

    pub fn construct(&mut self, constructor: &'static Method, arguments: &[Value]) -> Outcome<Ref> {
        self.initialize(constructor.owner)?;
        let object = self.vm.allocate(constructor.owner);
        self.call(constructor, &[&[object.clone().into()], arguments].concat())?;
        Ok(object)
    }

    /// `String.valueOf`.
    pub fn text_of(&mut self, value: &Value) -> Outcome<String> {
        let text = match value.object() {
            Some(_) => self.call_virtual(
                self.vm.method("java.lang.Object", "toString", 0),
                std::slice::from_ref(value),
            )?,
            None => Value::Null,
        };
        Ok(text.text().map_or("null".into(), String::from_utf16_lossy))
    }

    /// Runs a class's static initializer, unless that has been started.
    pub fn initialize(&mut self, class: &'static Class) -> Outcome<()> {
        self.initialize_linked(self.vm.linked_class(class))
    }

    #[inline(always)]
    pub(crate) fn initialize_linked(&mut self, class: &LinkedClass) -> Outcome<()> {
        if class.is_initialized.get() {
            Ok(())
        } else {
            self.run_initializer(class)
        }
    }

    fn initialize_members(&mut self, class: &'static Class) -> Outcome<()> {
        if let Some(superclass) = class.superclass() {
            self.initialize(superclass)?;
        }
        if let Some(initializer) = class.members().static_initializer {
            self.call(initializer, &[])?;
        }
        Ok(())
    }

    #[cold]
    fn run_initializer(&mut self, linked: &LinkedClass) -> Outcome<()> {
        let LinkedClass {
            class,
            is_initialized,
            is_ready,
            has_failed,
            ..
        } = linked;
        if has_failed.get() {
            return Err(self.vm.throw(
                "java.lang.NoClassDefFoundError",
                format!("Could not initialize class {}", class.name),
            ));
        }
        is_initialized.set(true);
        let outcome = self.initialize_members(class);
        is_initialized.set(outcome.is_ok());
        is_ready.set(outcome.is_ok());
        has_failed.set(outcome.is_err());
        outcome.map_err(|abrupt| match abrupt {
            Abrupt::Throw(cause)
                if !cause
                    .class()
                    .is_subclass_of(self.vm.class("java.lang.Error")) =>
            {
                self.vm
                    .throw_caused("java.lang.ExceptionInInitializerError", Value::Null, cause)
            }
            other => other,
        })
    }
}

impl Vm {
    /// Whether its static initializer has run to its end.
    pub fn is_initialized(&self, class: &'static Class) -> bool {
        self.linked_class(class).is_ready.get()
    }

    pub fn unsupported(&self, what: impl Into<String>) -> Abrupt {
        self.halt(Halt::Unsupported(what.into()))
    }
}
