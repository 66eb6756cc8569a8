//! The natives that need the VM's knowledge of objects, classes and exceptions.

use java_compiler::model::{Class, Type};

use crate::machine::{Native, Ref, Value};
use crate::natives;

pub const OBJECT: &[Native] = natives!(
    "java.lang.Object",
    ("public final Class<?> getClass()", |_, this: &Ref| {
        Ok(this.class())
    }),
    ("public int hashCode()", |env, this: &Ref| Ok(env
        .vm
        .identity_hash(this))),
    ("private Object shallowCopy()", |env, this: &Ref| env
        .vm
        .reserve(this.layout().body_bytes(this.length()))
        .map(|()| env.vm.shallow_copy(this))),
);

pub const CLASS: &[Native] = natives!(
    "java.lang.Class",
    ("public String getName()", |_, this: &Class| Ok(this.name)),
    ("public String getSimpleName()", |_, this: &Class| {
        Ok(if this.is_anonymous() {
            String::new()
        } else {
            Type::raw(this).to_string()
        })
    }),
    ("public boolean isAnonymousClass()", |_, this: &Class| {
        Ok(this.is_anonymous())
    }),
    ("public boolean isInterface()", |_, this: &Class| {
        Ok(this.is_interface())
    }),
    ("public boolean isEnum()", |_, this: &Class| {
        Ok(this.is_enum())
    }),
    ("public boolean isPrimitive()", |_, this: &Class| Ok(this
        .primitive
        .is_some())),
    (
        "public boolean isAssignableFrom(Class<?> other)",
        |_, this: &Class, other: &Class| Ok(other.is_subclass_of(this))
    ),
    ("public Class<?> getComponentType()", |_, this: &Class| {
        Ok(this.component)
    }),
    ("public Class<?> getEnclosingClass()", |_, this: &Class| {
        Ok(this.outer)
    }),
    (
        "public Class<? super T> getSuperclass()",
        |_, this: &Class| Ok(this.superclass().filter(|_| !this.is_interface()))
    ),
    ("boolean isAbstract()", |_, this: &Class| {
        Ok(this.is_abstract())
    }),
    // A hash table trusts `compareTo` only if the key's own class declares this.
    (
        "boolean implementsComparableOfItself()",
        |_, this: &Class| {
            Ok(this.supertypes().iter().any(|supertype| {
                matches!(supertype, Type::Class(interface, [argument])
                if interface.name == "java.lang.Comparable" && argument.class() == Some(this))
            }))
        }
    ),
    ("boolean hasPlainConstructor()", |_, this: &Class| Ok(this
        .plain_constructor()
        .is_some())),
    // Null if it is abstract, or has no constructor that takes nothing.
    ("T instantiate()", |env, this: &Class| env.instantiate(this)),
    (
        "Object newArray(int length)",
        |env, this: &Class, length: i32| env.vm.new_array(this.array(), length)
    ),
    // The user's class of that name, or else the library's. Null if there is none.
    ("static Class<?> find(String name)", |env, name: String| {
        Ok(env.vm.world.find_class(&name))
    }),
    ("void initialize()", |env, this: &Class| env
        .initialize(this)),
    ("public T[] getEnumConstants()", |env, this: &Class| {
        let values = this
            .declared("values")
            .find(|method| this.is_enum() && method.parameters.is_empty());
        values.map_or(Ok(Value::Null), |values| env.call(values, &[]))
    }),
);

pub const THROWABLE: &[Native] = natives!(
    "java.lang.Throwable",
    ("private String stackTraceText()", |env, this: &Ref| Ok(env
        .describe(this)
        .to_string())),
);

pub const UNSUPPORTED: &[Native] = natives!(
    "shufflescope.Unsupported",
    (
        "public static Error stop(String what)",
        |env, what: String| Err::<(), _>(env.vm.unsupported(what))
    ),
);
