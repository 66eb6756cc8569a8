//! All the classes of one program, and what is wrong with them.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::collections::HashMap;

use super::{Class, Method, Scope, Type};
use crate::check::Site;
use crate::imports::Swap;
use crate::leak;
use crate::library::{self, Library, NativeDeclaration, NativeId, split_name};
use crate::problem::{CompileProblem, Located, Reported};
use crate::source::{SourceFile, Span};
use crate::syntax::ast::{Name, Primitive, Unit};

pub struct World {
    pub(crate) library: Library,
    pub(crate) natives: Vec<(NativeDeclaration, NativeId)>,
    /// The user's source files.
    pub units: &'static [Unit],
    /// The user's top-level classes. One may have the name of a library class, and the library
    /// still uses its own.
    pub(super) users: RefCell<Vec<&'static Class>>,
    /// The file of the class whose `main` is run. It is set before any name is resolved.
    pub(crate) driver_file: Cell<Option<&'static SourceFile>>,
    library_classes: RefCell<HashMap<Name, &'static Class>>,
    /// The user's classes that something has named, in that order. Only these are checked.
    pub(crate) used: RefCell<Vec<&'static Class>>,
    /// Set when the library itself is tested. Its classes then count as used too.
    pub(crate) checks_library: Cell<bool>,
    pub(crate) problems: RefCell<Vec<Located>>,
    /// Set in a copy of a program that tries out other imports.
    pub(crate) swaps: RefCell<Vec<Swap>>,
    pub(crate) cursor_site: Cell<Option<Site>>,
    class_count: Cell<usize>,
    method_count: Cell<usize>,
    object: OnceCell<&'static Class>,
    string: OnceCell<&'static Class>,
    primitives: [OnceCell<&'static Class>; 8],
}

impl World {
    pub(crate) fn new(library: Library, units: &'static [Unit]) -> &'static Self {
        let world = leak(Self {
            library,
            natives: library.natives(),
            units,
            users: RefCell::default(),
            driver_file: Cell::new(None),
            library_classes: RefCell::default(),
            used: RefCell::default(),
            checks_library: Cell::new(false),
            problems: RefCell::default(),
            swaps: RefCell::default(),
            cursor_site: Cell::new(None),
            class_count: Cell::new(0),
            method_count: Cell::new(0),
            object: OnceCell::new(),
            string: OnceCell::new(),
            primitives: Default::default(),
        });
        for unit in units {
            for declaration in &unit.classes {
                let class = Class::top_level(declaration, Scope::of_unit(world, unit));
                world.users.borrow_mut().push(class);
            }
        }
        world
    }

    pub(crate) fn report(&self, span: Span, problem: CompileProblem) -> Reported {
        self.problems.borrow_mut().push(Located(span, problem));
        Reported
    }

    pub(super) fn next_class_id(&self) -> usize {
        self.class_count.replace(self.class_count.get() + 1)
    }

    pub(super) fn next_method_id(&self) -> usize {
        self.method_count.replace(self.method_count.get() + 1)
    }

    /// The errors that have been found so far, in the order in which they were found.
    pub fn problems(&self) -> Ref<'_, Vec<Located>> {
        self.problems.borrow()
    }

    /// The user's classes that something has named. Only these are checked.
    pub fn used_classes(&self) -> Vec<&'static Class> {
        self.used.borrow().clone()
    }

    /// The user's top-level classes.
    pub fn user_classes(&self) -> Vec<&'static Class> {
        self.users.borrow().clone()
    }

    /// Finds a top-level class as the user's code sees it, or else as the library does.
    pub(crate) fn find(&'static self, name: &str, for_user: bool) -> Option<&'static Class> {
        if !for_user {
            return self.library_class(name);
        }
        if let [class, rivals @ ..] = &self.nearest_named(name)[..] {
            for rival in rivals.iter().filter(|_| !class.is_used()) {
                let name = name.into();
                self.report(rival.span(), CompileProblem::Duplicate { name });
            }
            class.mark_used();
            return Some(class);
        }
        self.offered_class(name)
    }

    /// A library class that a user's code can name.
    fn offered_class(&'static self, name: &str) -> Option<&'static Class> {
        let is_offered =
            |class: &&Class| class.is_public() && class.package() != library::OWN_PACKAGE;
        self.library_class(name).filter(is_offered)
    }

    /// Those of the user's top-level classes, and then of the library's.
    pub(crate) fn class_names(&self) -> impl Iterator<Item = Name> {
        let users = self.user_classes().into_iter().map(|class| class.name);
        users.chain(self.library.class_names())
    }

    /// The wanted names of library classes that a user's code can name. Each of them is parsed.
    pub(crate) fn offered_among(&'static self, is_wanted: &dyn Fn(&Name) -> bool) -> Vec<Name> {
        let wanted = self.library.class_names().filter(is_wanted);
        wanted
            .filter(|name| self.offered_class(name).is_some())
            .collect()
    }

    /// Whether a dotted name starts with a top-level class. Nothing is parsed or marked as used.
    pub(crate) fn has_class_in(&self, path: &str) -> bool {
        let (outer, _) = split_name(path);
        self.library.has_class(path)
            || !self.nearest_named(path).is_empty()
            || !outer.is_empty() && self.has_class_in(outer)
    }

    /// Finds a class by its binary name, as `Class.forName` does.
    pub fn find_class(&'static self, name: &str) -> Option<&'static Class> {
        self.find_binary(name, true)
    }

    fn find_binary(&'static self, name: &str, for_user: bool) -> Option<&'static Class> {
        let mut names = name.split('$');
        let top = self.find(names.next()?, for_user)?;
        names.try_fold(top, |outer, name| {
            outer
                .nested()
                .iter()
                .copied()
                .find(|class| class.simple_name() == name)
        })
    }

    /// A library class, by its binary name. Panics if there is none.
    pub fn class(&'static self, name: &str) -> &'static Class {
        self.find_binary(name, false)
            .unwrap_or_else(|| panic!("the library has no {name}"))
    }

    /// The first method or constructor (`<init>`) that a library class declares with so many
    /// parameters.
    pub fn method(&'static self, class: &str, name: &str, parameters: usize) -> &'static Method {
        let found = self
            .class(class)
            .declared(name)
            .find(|method| method.parameters.len() == parameters);
        found.unwrap_or_else(|| panic!("the library has no {class}.{name}"))
    }

    fn library_class(&'static self, name: &str) -> Option<&'static Class> {
        if let Some(class) = self.library_classes.borrow().get(name) {
            return Some(class);
        }
        let unit = self.library.unit_of(name)?;
        let simple_name = name.rsplit('.').next()?;
        let declaration = unit
            .classes
            .iter()
            .find(|class| class.name.text == simple_name)?;
        let class = Class::top_level(declaration, Scope::of_unit(self, unit));
        self.library_classes.borrow_mut().insert(class.name, class);
        Some(class)
    }

    #[inline]
    pub fn object(&'static self) -> &'static Class {
        self.object.get_or_init(|| self.class("java.lang.Object"))
    }

    #[inline]
    pub fn string(&'static self) -> &'static Class {
        self.string.get_or_init(|| self.class("java.lang.String"))
    }

    pub fn primitive(&'static self, primitive: Primitive) -> &'static Class {
        self.primitives[primitive as usize].get_or_init(|| Class::of_primitive(self, primitive))
    }

    pub fn boxed(&'static self, ty: Type) -> Type {
        ty.primitive()
            .map_or(ty, |primitive| Type::raw(self.class(primitive.box_name())))
    }

    /// The primitive that a type is, or that it boxes.
    pub fn unboxed(&'static self, ty: Type) -> Option<Primitive> {
        let class = self.erasure(ty);
        let is_box =
            |primitive: &Primitive| primitive.box_name() == class.name && class.is_library();
        class.primitive.or(Primitive::ALL.into_iter().find(is_box))
    }
}
