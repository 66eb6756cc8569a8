//! What a run adds to the compiler's classes, methods and static fields.
//!
//! Each is linked when it is first needed. Bytecode points straight at the linked form, so the
//! interpreter does no lookups. Only a call from Rust goes through the tables here.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;

use java_compiler::ast::Primitive;
use java_compiler::model::{Class, Field, Method, Type};
use java_compiler::{NativeId, leak};

use super::{NativeFn, Ref, Value, Vm};
use crate::bytecode::Code;
use crate::jit::Tier;
use crate::layout::{Layout, Shape};
use crate::value::Kind;
use crate::{JDK, natives};

pub struct LinkedClass {
    pub class: &'static Class,
    /// This is set when the static initializer starts.
    pub is_initialized: Cell<bool>,
    /// And this when it has returned.
    pub is_ready: Cell<bool>,
    pub has_failed: Cell<bool>,
    /// Its `java.lang.Class`.
    pub mirror: OnceCell<Ref>,
    layout: OnceCell<&'static Layout>,
}

pub struct LinkedMethod {
    pub method: &'static Method,
    pub owner: &'static LinkedClass,
    pub is_static: bool,
    /// With `this` first, unless it is static.
    pub parameters: Box<[Kind]>,
    /// `None` for `void`.
    pub returns: Option<Kind>,
    pub native: Option<NativeBody>,
    pub code: OnceCell<Code>,
    pub tier: Tier,
    /// What a virtual call runs, for each class of receiver that it has had.
    targets: RefCell<Vec<Target>>,
}

#[derive(Clone, Copy)]
pub enum NativeBody {
    Jdk(NativeFn),
    /// By its position in the host's archive.
    Host(usize),
}

pub struct StaticField {
    pub field: &'static Field,
    pub owner: &'static LinkedClass,
    pub kind: Kind,
    /// An object whose only field is this one, so that generated code reaches it like any other.
    pub holder: Ref,
}

/// The method that a virtual call runs for one class of receiver.
#[derive(Clone, Copy)]
pub struct Target {
    pub receiver: &'static Layout,
    pub method: &'static LinkedMethod,
}

#[derive(Default)]
pub struct Links {
    classes: Table<LinkedClass>,
    methods: Table<LinkedMethod>,
    statics: RefCell<HashMap<*const Field, &'static StaticField>>,
}

impl Links {
    pub(super) fn classes(&self) -> Vec<&'static LinkedClass> {
        self.classes.0.borrow().iter().flatten().copied().collect()
    }

    pub(super) fn static_fields(&self) -> Vec<&'static StaticField> {
        self.statics.borrow().values().copied().collect()
    }
}

/// Indexed by the id of a class or a method.
struct Table<T: 'static>(RefCell<Vec<Option<&'static T>>>);

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<T> Table<T> {
    #[inline(always)]
    fn get(&self, id: usize) -> Option<&'static T> {
        *self.0.borrow().get(id)?
    }

    fn insert(&self, id: usize, value: T) -> &'static T {
        let mut entries = self.0.borrow_mut();
        if entries.len() <= id {
            entries.resize(id + 1, None);
        }
        entries[id].insert(leak(value))
    }
}

impl LinkedMethod {
    /// A `void` method returns null.
    #[inline(always)]
    pub fn result_kind(&self) -> Kind {
        self.returns.unwrap_or(Kind::Ref)
    }
}

impl StaticField {
    #[inline(always)]
    pub fn get(&self) -> Value {
        self.holder.get_as(0, self.kind)
    }

    #[inline(always)]
    pub fn set(&self, value: &Value) {
        self.holder.set(0, value);
    }
}

impl NativeBody {
    fn find(id: NativeId) -> Self {
        if std::ptr::eq(id.archive, &JDK) {
            let native = natives::all().nth(id.index);
            Self::Jdk(native.expect("the archive lists these natives").run)
        } else {
            Self::Host(id.index)
        }
    }
}

impl Vm {
    #[inline(always)]
    pub(crate) fn linked_class(&self, class: &'static Class) -> &'static LinkedClass {
        match self.links.classes.get(class.id) {
            Some(linked) => linked,
            None => self.link_class(class),
        }
    }

    #[cold]
    fn link_class(&self, class: &'static Class) -> &'static LinkedClass {
        let linked = LinkedClass {
            class,
            is_initialized: Cell::new(false),
            is_ready: Cell::new(false),
            has_failed: Cell::new(false),
            mirror: OnceCell::new(),
            layout: OnceCell::new(),
        };
        self.links.classes.insert(class.id, linked)
    }

    #[inline(always)]
    pub(crate) fn linked_method(&self, method: &'static Method) -> &'static LinkedMethod {
        match self.links.methods.get(method.id) {
            Some(linked) => linked,
            None => self.link_method(method),
        }
    }

    #[cold]
    fn link_method(&self, method: &'static Method) -> &'static LinkedMethod {
        self.links.methods.insert(method.id, self.new_link(method))
    }

    fn new_link(&self, method: &'static Method) -> LinkedMethod {
        let this = (!method.is_static).then_some(Kind::Ref);
        let declared = method.parameters.iter().map(|&ty| Kind::of(ty));
        let parameters: Box<[_]> = this.into_iter().chain(declared).collect();
        LinkedMethod {
            method,
            owner: self.linked_class(method.owner),
            is_static: method.is_static,
            tier: Tier::new(method.native.is_some()),
            parameters,
            returns: (method.returns != Type::Void).then(|| Kind::of(method.returns)),
            native: method.native.map(NativeBody::find),
            code: OnceCell::new(),
            targets: RefCell::default(),
        }
    }

    #[inline(always)]
    pub(crate) fn layout(&self, class: &'static Class) -> &'static Layout {
        let layout = &self.linked_class(class).layout;
        layout.get_or_init(|| self.new_layout(class))
    }

    #[cold]
    fn new_layout(&self, class: &'static Class) -> &'static Layout {
        let shape = match class.component.map(|component| component.primitive) {
            _ if class == self.world.string() => return self.layouts.string,
            Some(Some(Primitive::Byte)) => return self.layouts.bytes,
            Some(Some(element)) => Shape::Numbers(element),
            Some(None) => Shape::References,
            None => {
                let fields = class.instance_fields().iter();
                Shape::Fields(fields.map(|field| Kind::of(field.ty)).collect())
            }
        };
        Layout::new(class, shape, &self.jit)
    }

    /// A lambda's class declares no fields. It has one for each variable that it captures.
    pub(crate) fn lambda_layout(
        &self,
        class: &'static Class,
        kinds: Box<[Kind]>,
    ) -> &'static Layout {
        let layout = &self.linked_class(class).layout;
        layout.get_or_init(|| Layout::new(class, Shape::Fields(kinds), &self.jit))
    }

    pub(crate) fn static_field(&self, field: &'static Field) -> &'static StaticField {
        let mut statics = self.links.statics.borrow_mut();
        statics.entry(std::ptr::from_ref(field)).or_insert_with(|| {
            let kind = Kind::of(field.ty);
            let layout = Layout::new(field.owner, Shape::Fields([kind].into()), &self.jit);
            leak(StaticField {
                field,
                owner: self.linked_class(field.owner),
                kind,
                holder: self.heap.allocate(layout, 0),
            })
        })
    }

    /// Finds the method that a virtual call runs.
    #[inline]
    pub(crate) fn dispatch(&self, called: &LinkedMethod, receiver: &'static Layout) -> Target {
        let is_known = |target: &&Target| std::ptr::eq(target.receiver, receiver);
        let known = called.targets.borrow().iter().find(is_known).copied();
        known.unwrap_or_else(|| {
            let method = self.implementation(called.method, receiver.class);
            *called
                .targets
                .borrow_mut()
                .push_mut(Target { receiver, method })
        })
    }

    #[cold]
    fn implementation(
        &self,
        called: &'static Method,
        receiver: &'static Class,
    ) -> &'static LinkedMethod {
        let linked = self.linked_method(receiver.implementation(called));
        // To a JVM, a method that returns another kind of value is another method.
        if linked.returns != self.linked_method(called).returns {
            return self.linked_method(called);
        }
        match Code::bridge(called, linked) {
            None => linked,
            Some(bridge) => leak(LinkedMethod {
                native: None,
                tier: Tier::new(false),
                code: bridge.into(),
                ..self.new_link(linked.method)
            }),
        }
    }
}
