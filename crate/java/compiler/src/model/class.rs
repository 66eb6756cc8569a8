//! A class. It is either declared in source, or synthesized for an array, a primitive or a lambda.

use std::cell::{Cell, OnceCell, RefCell};

use super::members::Members;
use super::{Entry, Field, Method, Scope, Type, TypeVariable, Variable, World};
use crate::leak;
use crate::problem::{CompileProblem, Located};
use crate::source::Span;
use crate::syntax::ast::{
    Access, ClassDecl, ClassKind, Identifier, Member, Modifiers, Name, Primitive,
};

pub struct Class {
    /// Classes are numbered from 0, so that other crates can keep tables about them.
    pub id: usize,
    /// The binary name, as `getName` returns it.
    pub name: Name,
    pub declaration: &'static ClassDecl,
    /// The scope of its declaration, including its own type variables.
    pub(super) header_scope: &'static Scope,
    /// The class that it is declared in.
    pub outer: Option<&'static Class>,
    pub has_outer_instance: bool,
    /// The variables of enclosing methods of which each instance keeps a copy.
    pub(crate) captured: Vec<&'static Variable>,
    /// An inner class's type variables start with those of its outer class.
    pub(crate) type_variables: &'static [&'static TypeVariable],
    pub component: Option<&'static Class>,
    pub primitive: Option<Primitive>,
    /// For a lambda's class, the method that implements the interface.
    pub(crate) lambda: OnceCell<&'static Method>,

    is_used: Cell<bool>,
    pub(super) is_resolving: Cell<bool>,
    /// The names of its local and anonymous classes so far. Those of one name are numbered.
    local_names: RefCell<Vec<Name>>,
    nested: OnceCell<Vec<&'static Class>>,
    pub(super) supertypes: OnceCell<Vec<Type>>,
    pub(super) ancestors: OnceCell<Vec<&'static Class>>,
    pub(super) members: OnceCell<Members>,
    pub(super) instance_fields: OnceCell<Vec<&'static Field>>,
    array: OnceCell<&'static Class>,
}

impl Class {
    fn new(name: String, declaration: &'static ClassDecl, scope: &'static Scope) -> Self {
        let (type_variables, header_scope) =
            scope.with_type_parameters(&declaration.type_parameters);
        Self {
            id: scope.world.next_class_id(),
            name: name.leak(),
            declaration,
            header_scope,
            outer: None,
            has_outer_instance: false,
            captured: Vec::new(),
            type_variables,
            component: None,
            primitive: None,
            lambda: OnceCell::new(),

            is_used: Cell::new(false),
            is_resolving: Cell::new(false),
            local_names: RefCell::default(),
            nested: OnceCell::new(),
            supertypes: OnceCell::new(),
            ancestors: OnceCell::new(),
            members: OnceCell::new(),
            instance_fields: OnceCell::new(),
            array: OnceCell::new(),
        }
    }

    pub(super) fn top_level(
        declaration: &'static ClassDecl,
        scope: &'static Scope,
    ) -> &'static Self {
        leak(Self::new(
            scope.qualify(declaration.name.text),
            declaration,
            scope,
        ))
    }

    /// A class inside a method of this one. Only an anonymous one is given its supertype.
    pub(crate) fn local(
        &'static self,
        declaration: &'static ClassDecl,
        scope: &'static Scope,
        has_outer_instance: bool,
        supertype: Option<Type>,
    ) -> &'static Self {
        let class = Self::new(
            format!(
                "{}${}{}",
                self.name,
                self.next_number(declaration.name.text),
                declaration.name.text
            ),
            declaration,
            scope,
        );
        let captured = if class.is_static() {
            Vec::new()
        } else {
            scope.variables_among(&declaration.identifiers)
        };
        let supertypes = supertype.map_or_else(OnceCell::new, |supertype| {
            self.world().with_superclass(supertype).into()
        });
        let class = leak(Self {
            outer: Some(self),
            has_outer_instance,
            captured,
            supertypes,
            ..class
        });
        class.mark_used();
        class
    }

    /// Makes the class for a lambda that is written in this class.
    pub(crate) fn of_lambda(&'static self, interface: Type, span: Span) -> &'static Self {
        let class = Self::synthetic(
            format!("{}$$Lambda", self.name),
            span,
            self.header_scope,
            self.world().with_superclass(interface),
        );
        leak(Self {
            outer: Some(self),
            ..class
        })
    }

    pub(super) fn of_primitive(world: &'static World, primitive: Primitive) -> &'static Self {
        let object = world.object();
        let class = Self::synthetic(
            primitive.keyword().into(),
            object.span(),
            object.header_scope,
            Vec::new(),
        );
        leak(Self {
            primitive: Some(primitive),
            ..class
        })
    }

    /// The class of arrays of this one.
    pub fn array(&'static self) -> &'static Self {
        self.array.get_or_init(|| {
            let name = match (self.primitive, self.component) {
                (Some(primitive), _) => format!("[{}", char::from(b"ZBSCIJFD"[primitive as usize])),
                (_, Some(_)) => format!("[{}", self.name),
                _ => format!("[L{};", self.name),
            };
            let world = self.world();
            let object = self.world().object();
            let supertypes = [
                object,
                world.class("java.lang.Cloneable"),
                world.class("java.io.Serializable"),
            ];
            let class = Self::synthetic(
                name,
                object.span(),
                object.header_scope,
                supertypes.map(Type::raw).into(),
            );
            leak(Self {
                component: Some(self),
                ..class
            })
        })
    }

    fn synthetic(name: String, span: Span, scope: &'static Scope, supertypes: Vec<Type>) -> Self {
        let modifiers = Modifiers {
            access: Access::Public,
            is_final: true,
            ..Modifiers::default()
        };
        let declaration = leak(ClassDecl::empty(
            Identifier { text: "", span },
            ClassKind::Class,
            modifiers,
        ));
        Self {
            supertypes: supertypes.into(),
            ..Self::new(name, declaration, scope)
        }
    }

    fn next_number(&self, name: Name) -> usize {
        let mut names = self.local_names.borrow_mut();
        names.push(name);
        names.iter().filter(|other| **other == name).count()
    }

    pub(crate) fn is_used(&self) -> bool {
        self.is_used.get()
    }

    pub(crate) fn mark_used(&'static self) {
        if (!self.is_library() || self.world().checks_library.get()) && !self.is_used.replace(true)
        {
            self.world().used.borrow_mut().push(self);
            for Located(span, problem) in self.lombok_problems() {
                self.world().report(*span, problem.clone());
            }
            for nested in self.nested() {
                nested.mark_used();
            }
        }
    }

    /// Lombok's annotations that could not be carried out in this top-level class. One that seemed
    /// to lack its import may turn out to be the user's own.
    pub(crate) fn lombok_problems(&self) -> impl Iterator<Item = &'static Located> {
        let is_users = |name: &str| {
            let classes = self.world().user_classes().into_iter();
            classes
                .flat_map(Self::with_nested)
                .any(|class| class.is_interface() && class.simple_name() == name)
        };
        let problems = self.declaration.lombok_problems.iter();
        problems.filter(move |Located(_, problem)| {
            !matches!(problem, CompileProblem::UnknownType { name, .. } if is_users(name))
        })
    }

    pub fn world(&self) -> &'static World {
        self.header_scope.world
    }

    /// Empty for an anonymous class.
    pub fn simple_name(&self) -> Name {
        self.declaration.name.text
    }

    pub fn is_anonymous(&self) -> bool {
        self.simple_name().is_empty() && self.outer.is_some()
    }

    pub fn package(&self) -> Name {
        self.header_scope.unit.package
    }

    /// The position of its name in its declaration.
    pub fn span(&self) -> Span {
        self.declaration.name.span
    }

    pub fn is_library(&self) -> bool {
        self.span().file.is_library
    }

    pub fn is_interface(&self) -> bool {
        self.declaration.kind == ClassKind::Interface
    }

    pub fn is_enum(&self) -> bool {
        self.declaration.kind == ClassKind::Enum
    }

    pub fn is_record(&self) -> bool {
        self.declaration.kind == ClassKind::Record
    }

    /// Whether it is cut off from the instance and the variables of the code around it.
    pub(crate) fn is_static(&self) -> bool {
        self.declaration.kind != ClassKind::Class || self.declaration.modifiers.is_static
    }

    pub fn is_abstract(&self) -> bool {
        self.declaration.modifiers.is_abstract || self.is_interface()
    }

    pub fn is_final(&self) -> bool {
        self.declaration.modifiers.is_final || self.is_enum()
    }

    pub fn is_public(&self) -> bool {
        self.declaration.modifiers.access >= Access::Protected
            || self.outer.is_some_and(Self::is_interface)
    }

    /// Whether an instance needs more than a constructor's arguments.
    pub fn has_hidden_fields(&self) -> bool {
        self.has_outer_instance || !self.captured.is_empty()
    }

    pub(crate) fn outermost(&'static self) -> &'static Self {
        self.outer.map_or(self, Self::outermost)
    }

    /// How many of its type variables are its outer class's.
    pub(crate) fn outer_variables(&self) -> usize {
        self.type_variables.len() - self.declaration.type_parameters.len()
    }

    /// The type of `this`.
    pub fn own_type(&'static self) -> Type {
        Type::Class(
            self,
            self.type_variables
                .iter()
                .map(|variable| Type::Variable(variable))
                .collect::<Vec<_>>()
                .leak(),
        )
    }

    /// The scope in which its members are declared.
    pub fn scope(&'static self) -> &'static Scope {
        self.header_scope.with(Entry::Class(self))
    }

    pub fn nested(&'static self) -> &'static [&'static Self] {
        let member = |member: &'static Member| {
            let Member::Class(declaration) = member else {
                return None;
            };
            let class = Self::new(
                format!("{}${}", self.name, declaration.name.text),
                declaration,
                self.scope(),
            );
            let is_inner = !class.is_static() && !self.is_interface();
            let type_variables = [
                if is_inner { self.type_variables } else { &[] },
                class.type_variables,
            ]
            .concat()
            .leak();
            Some(leak(Self {
                outer: Some(self),
                has_outer_instance: is_inner,
                type_variables,
                ..class
            }))
        };
        self.nested
            .get_or_init(|| self.declaration.members.iter().filter_map(member).collect())
    }

    /// Itself and its member classes, at any depth.
    pub fn with_nested(&'static self) -> Vec<&'static Self> {
        [self]
            .into_iter()
            .chain(self.nested().iter().flat_map(|nested| nested.with_nested()))
            .collect()
    }
}
