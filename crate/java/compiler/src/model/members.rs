//! Collects the members of a class, including those that Java declares implicitly.

use std::cell::{Cell, OnceCell};

use super::{Class, Field, Method, MethodBody, Scope, Type, Variable};
use crate::source::SourceFile;
use crate::syntax::ast::{Access, CONSTRUCTOR, Member};
use crate::{leak, syntax};

#[derive(Default)]
pub struct Members {
    pub fields: Vec<&'static Field>,
    /// Constructors are included.
    pub methods: Vec<&'static Method>,
    /// This and `captured` are hidden fields. The caller of a constructor sets them first.
    pub(crate) outer_instance: Option<&'static Field>,
    pub(crate) captured: Vec<(&'static Variable, &'static Field)>,
    pub instance_initializer: Option<&'static Method>,
    pub static_initializer: Option<&'static Method>,
}

impl Class {
    pub fn members(&'static self) -> &'static Members {
        self.members.get_or_init(|| {
            let mut members = Members::default();
            let scope = self.scope();
            for member in self.declaration.members.iter().chain(self.enum_methods()) {
                members.add(self, member, scope);
            }
            let natives = self.world().natives.iter();
            let own_natives =
                natives.filter(|(native, _)| native.class == self.name && self.is_library());
            for (native, id) in own_natives {
                let [Member::Method(declaration)] =
                    parse_synthetic(format!("native {};", native.signature))
                else {
                    panic!("{} is no method", native.signature);
                };
                members.methods.push(leak(Method {
                    native: Some(*id),
                    ..Method::declared(self, declaration, scope)
                }));
            }
            if let Some(header) = &self.declaration.header {
                members.add_canonical(Method::declared(self, header, scope));
            }
            members.add_implicit(self);
            members
        })
    }

    /// The methods or constructors of one name that it declares itself.
    pub fn declared(&'static self, name: &str) -> impl Iterator<Item = &'static Method> {
        self.members()
            .methods
            .iter()
            .copied()
            .filter(move |method| method.name == name)
    }

    /// The fields of a record's components. Any other class has none.
    pub(crate) fn component_fields(&'static self) -> &'static [&'static Field] {
        &self.members().fields[..self.declaration.components().len()]
    }

    /// The constructor without parameters, as reflection would find it.
    pub fn plain_constructor(&'static self) -> Option<&'static Method> {
        self.declared(CONSTRUCTOR)
            .find(|constructor| constructor.parameters.is_empty() && !self.has_hidden_fields())
    }

    /// The fields of an instance, with the inherited ones, in the order of their slots.
    pub fn instance_fields(&'static self) -> &'static [&'static Field] {
        self.instance_fields.get_or_init(|| {
            let mut fields = self.superclass().map_or(Vec::new(), |superclass| {
                superclass.instance_fields().to_vec()
            });
            fields.extend(
                self.members()
                    .fields
                    .iter()
                    .filter(|field| !field.is_static),
            );
            fields
        })
    }

    /// The slot of an instance field of a library class, for a native that reads or writes it.
    pub fn slot_of(&'static self, name: &str) -> usize {
        self.instance_fields()
            .iter()
            .rposition(|field| field.name == name)
            .unwrap_or_else(|| panic!("the library has no field {}.{name}", self.name))
    }

    fn enum_methods(&self) -> &'static [Member] {
        if !self.is_enum() {
            return &[];
        }
        let name = self.simple_name();
        let constants = self
            .declaration
            .enum_constants()
            .collect::<Vec<_>>()
            .join(", ");
        parse_synthetic(format!(
            "public static {name}[] values() {{ return new {name}[] {{ {constants} }}; }}
             public static {name} valueOf(java.lang.String name) {{
                 return valueOf({name}.class, name);
             }}"
        ))
    }
}

/// Parses members that have no source of their own.
fn parse_synthetic(text: String) -> &'static [Member] {
    let file = SourceFile::new(text.clone(), text.leak(), true);
    syntax::parse_members(file)
        .expect("our own Java parses")
        .leak()
}

impl Members {
    fn add(&mut self, owner: &'static Class, member: &'static Member, scope: &'static Scope) {
        let initializes = match member {
            Member::Class(_) => None,
            Member::Initializer { is_static, .. } => Some(*is_static),
            Member::Method(declaration) => {
                self.methods
                    .push(leak(Method::declared(owner, declaration, scope)));
                None
            }
            Member::Field(declaration) => {
                let modifiers = &declaration.modifiers;
                let is_implied = owner.is_interface();
                let field = leak(Field {
                    name: declaration.name.text,
                    span: declaration.name.span,
                    access: if is_implied {
                        Access::Public
                    } else {
                        modifiers.access
                    },
                    is_static: modifiers.is_static || is_implied,
                    is_final: modifiers.is_final || is_implied,
                    initializer: declaration.value.as_ref(),
                    ..self.next_field(owner, scope.type_of(declaration))
                });
                self.fields.push(field);
                field.initializer.map(|_| field.is_static)
            }
        };
        if let Some(is_static) = initializes {
            let (initializer, name) = if is_static {
                (&mut self.static_initializer, "<clinit>")
            } else {
                (&mut self.instance_initializer, "<fields>")
            };
            let method = || {
                leak(Method {
                    is_static,
                    ..Method::new(owner, name, owner.span(), MethodBody::Initializer)
                })
            };
            initializer.get_or_insert_with(method);
        }
    }

    /// Adds a record's implicit constructor, unless the user has written it.
    fn add_canonical(&mut self, implicit: Method) {
        let components = &self.fields[..implicit.parameters.len()];
        if !self.methods.iter().any(|own| own.is_canonical(components)) {
            self.methods.push(leak(implicit));
        }
    }

    fn add_implicit(&mut self, owner: &'static Class) {
        let is_named_class = !owner.is_interface() && !owner.simple_name().is_empty();
        if is_named_class && !self.methods.iter().any(|method| method.is_constructor()) {
            let constructor = Method::new(
                owner,
                CONSTRUCTOR,
                owner.span(),
                MethodBody::DefaultConstructor,
            );
            let access = if owner.is_enum() {
                Access::Private
            } else {
                Access::Public
            };
            self.methods.push(leak(Method {
                access,
                ..constructor
            }));
        }
        if let Some(outer) = owner.outer.filter(|_| owner.has_outer_instance) {
            self.outer_instance = Some(self.add_hidden(owner, outer.own_type()));
        }
        self.captured = owner
            .captured
            .iter()
            .map(|&variable| (variable, self.add_hidden(owner, variable.ty)))
            .collect();
    }

    fn add_hidden(&mut self, owner: &'static Class, ty: Type) -> &'static Field {
        let field = leak(self.next_field(owner, ty));
        self.fields.push(field);
        field
    }

    fn next_field(&self, owner: &'static Class, ty: Type) -> Field {
        Field {
            owner,
            name: "",
            span: owner.span(),
            access: Access::Private,
            is_static: false,
            is_final: true,
            ty,
            initializer: None,
            index: self.fields.iter().filter(|field| !field.is_static).count(),

            constant: OnceCell::new(),
            is_folding: Cell::new(false),
        }
    }
}
