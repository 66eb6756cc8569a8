//! Keys and values as a view shows them: by their own `toString`, and a bean by its fields too.

use std::any::Any;
use std::collections::HashMap;

use hadoop_io::writable::{BuiltInType, BuiltInWritable, Writable};
use java_compiler::ast::Primitive;
use java_compiler::model::{Class, Field};
use java_vm::{Abrupt, IntoValue, Object, Outcome, Ref, Value, Vm};

use super::Session;
use super::writables::OutputObject;
use crate::HadoopEnv;

const MAX_ELEMENTS: usize = 20;
const MAX_NESTING: usize = 3;
/// An output that reaches more objects than this is not copied, and so its `toString` is not
/// called.
const MAX_COPIED: usize = 1000;

#[derive(Debug, Default)]
pub struct Shown {
    /// Its `toString()`, or else each field's value. A `NullWritable` has none. A `Text` need not
    /// be UTF-8.
    pub cells: Vec<Vec<u8>>,
    /// The names and values of a bean's fields.
    pub fields: Vec<(String, String)>,
}

impl Shown {
    pub fn text(&self) -> String {
        jdk::string::decode(&self.cells.join(&b'\t')).into_owned()
    }

    fn of_text(text: String) -> Self {
        Self {
            cells: vec![text.into()],
            fields: Vec::new(),
        }
    }
}

/// Reads one job's records, during the run or after it.
#[derive(Clone)]
pub struct Viewer {
    session: &'static Session,
    conf: Value,
}

impl Viewer {
    pub(super) fn new(session: &'static Session, conf: Value) -> Self {
        Self { session, conf }
    }

    /// Bytes that their class cannot read are shown as the exception.
    pub fn show(&self, class: &str, bytes: &[u8]) -> Shown {
        let Some(class) = self.session.vm.world.find_class(class) else {
            return Shown::of_text(format!("({class})"));
        };
        let built_in = self.session.known().type_of(class);
        if let Some(built_in) = built_in.filter(|&it| is_plainly_whole(it, bytes)) {
            return show_built_in(&built_in.read(bytes));
        }
        self.session
            .isolated(|env| match self.read(env, class, bytes) {
                Ok(writable) => show(env, &writable),
                Err(abrupt) => Shown::of_text(describe_failure(abrupt)),
            })
    }

    fn read(&self, env: &mut HadoopEnv, class: &'static Class, bytes: &[u8]) -> Outcome<Value> {
        let (vm, session) = (env.vm, env.session);
        let writable = env.java().call(
            session.known().instantiate,
            &[vm.mirror(class).into(), self.conf.clone()],
        )?;
        session.deserialize(writable.object().ok_or_else(|| vm.null_pointer())?, bytes)?;
        Ok(writable)
    }

    /// A key or value that an observer is told is going to the output format.
    pub fn show_output(object: &dyn Any) -> Shown {
        let Some(OutputObject { session, value }) = object.downcast_ref() else {
            return Shown::default();
        };
        match value.object().map(|object| session.as_built_in(object)) {
            None => Shown::default(),
            Some(Some(built_in)) => show_built_in(&built_in),
            Some(None) => session.isolated(|env| match copy(env.vm, value) {
                Some(copy) => show(env, &copy),
                None => Shown::of_text("…".into()),
            }),
        }
    }

    /// Tells whether the job's grouping comparator finds two serialized keys equal.
    pub fn grouping(&self) -> Option<impl Fn(&[u8], &[u8]) -> bool> {
        let vm = self.session.vm;
        let create = vm.method(
            "org.apache.hadoop.mapred.JobConf",
            "getOutputValueGroupingComparator",
            0,
        );
        let compare = vm.method("org.apache.hadoop.io.RawComparator", "compare", 6);
        let comparator = self
            .session
            .isolated(|env| env.java().call(create, std::slice::from_ref(&self.conf)))
            .ok()?;
        Some(move |a: &[u8], b: &[u8]| {
            let range = |key: &[u8]| {
                [
                    vm.bytes(key).into(),
                    Value::Int(0),
                    Value::Int(key.len() as i32),
                ]
            };
            let arguments = [&[comparator.clone()][..], &range(a), &range(b)].concat();
            self.session
                .isolated(|env| env.java().call_virtual(compare, &arguments))
                .is_ok_and(|order| order.int() == 0)
        })
    }

    /// A property of the job as it ran.
    pub fn property(&self, name: &str) -> Option<String> {
        let get = self
            .session
            .vm
            .method("org.apache.hadoop.conf.Configuration", "get", 1);
        let value = self.session.isolated(|env| {
            env.java()
                .call(get, &[self.conf.clone(), name.into_value(self.session.vm)])
        });
        value.ok()?.text().map(String::from_utf16_lossy)
    }

    /// The binary names of a class and of all that it extends, the nearest first.
    pub fn superclasses(&self, class: &str) -> impl Iterator<Item = &'static str> {
        self.class_chain(class).map(|class| class.name)
    }

    /// The nearest of those that declares a method of this name.
    pub fn owner_of(&self, class: &str, method: &str) -> Option<&'static str> {
        self.class_chain(class)
            .find(|class| class.declared(method).next().is_some())
            .map(|class| class.name)
    }

    fn class_chain(&self, class: &str) -> impl Iterator<Item = &'static Class> {
        std::iter::successors(self.session.vm.world.find_class(class), |class| {
            class.superclass()
        })
    }

    /// Whether the program has decoded more than ASCII in a Chinese charset.
    pub fn has_read_other_charset(&self) -> bool {
        self.session.vm.has_read_other_charset()
    }

    /// A serialized key's `hashCode()`.
    pub fn hash_code(&self, class: &str, bytes: &[u8]) -> Option<i32> {
        let vm = self.session.vm;
        let class = self.session.vm.world.find_class(class)?;
        let hash_code = vm.method("java.lang.Object", "hashCode", 0);
        // An identity hash belonged to an object that no longer exists.
        if class.implementation(hash_code) == hash_code {
            return None;
        }
        self.session.isolated(|env| {
            let key = self.read(env, class, bytes).ok()?;
            env.java()
                .call_virtual(hash_code, &[key])
                .ok()
                .map(|hash| hash.int())
        })
    }
}

/// Whether the bytes can be read without Java, which is far quicker.
fn is_plainly_whole(built_in: BuiltInType, bytes: &[u8]) -> bool {
    match built_in {
        BuiltInType::Null => bytes.is_empty(),
        BuiltInType::Int => bytes.len() == 4,
        BuiltInType::Long | BuiltInType::Double => bytes.len() == 8,
        BuiltInType::Text => {
            matches!(bytes, [length @ ..128, text @ ..] if text.len() == usize::from(*length))
        }
    }
}

fn show_built_in(built_in: &BuiltInWritable) -> Shown {
    let mut text = Vec::new();
    built_in
        .print(&mut text)
        .expect("a built-in Writable prints into memory");
    Shown {
        cells: Vec::from_iter((!built_in.is_null()).then_some(text)),
        fields: Vec::new(),
    }
}

fn show(env: &mut HadoopEnv, value: &Value) -> Shown {
    let Some(object) = value.object() else {
        return Shown::default();
    };
    if let Some(built_in) = env.session.as_built_in(object) {
        return show_built_in(&built_in);
    }
    let fields = fields(env, object, 0);
    let cells = if overrides_to_string(env.session, object.class()) || fields.is_empty() {
        vec![text(env, value, None, 0).into()]
    } else {
        fields
            .iter()
            .map(|(_, value)| value.clone().into())
            .collect()
    };
    Shown { cells, fields }
}

pub(crate) fn overrides_to_string(session: &Session, class: &'static Class) -> bool {
    let to_string = session.known().to_string;
    class.implementation(to_string) != to_string
}

/// The instance fields that the user's classes declare, starting with the topmost superclass.
pub(crate) fn own_fields(class: &'static Class) -> impl Iterator<Item = &'static Field> {
    let classes: Vec<_> = std::iter::successors(Some(class), |class| class.superclass()).collect();
    classes
        .into_iter()
        .rev()
        .filter(|class| !class.is_library() && class.component.is_none())
        .flat_map(|class| class.members().fields.iter().copied())
        .filter(|field| !field.is_static && !field.name.is_empty())
}

fn fields(env: &mut HadoopEnv, object: &Object, nesting: usize) -> Vec<(String, String)> {
    own_fields(object.class())
        .map(|field| {
            (
                field.name.into(),
                text(
                    env,
                    &object.get(field.slot()),
                    field.class().primitive,
                    nesting + 1,
                ),
            )
        })
        .collect()
}

fn text(
    env: &mut HadoopEnv,
    value: &Value,
    primitive: Option<Primitive>,
    nesting: usize,
) -> String {
    match value {
        Value::Ref(_) if nesting > MAX_NESTING => "…".into(),
        Value::Ref(object) => match object.class().component {
            Some(component) => {
                let elements = (0..MAX_ELEMENTS).map_while(|index| object.element(index));
                let mut texts: Vec<_> = elements
                    .map(|it| text(env, &it, component.primitive, nesting + 1))
                    .collect();
                if object.length() > MAX_ELEMENTS {
                    texts.push("…".into());
                }
                format!("[{}]", texts.join(", "))
            }
            None if overrides_to_string(env.session, object.class()) => {
                env.java().text_of(value).unwrap_or_else(describe_failure)
            }
            None => {
                let values: Vec<_> = fields(env, object, nesting)
                    .into_iter()
                    .map(|(_, value)| value)
                    .collect();
                format!("{}({})", object.class().simple_name(), values.join(", "))
            }
        },
        _ => primitive_text(value, primitive),
    }
}

/// For a value that is not an object.
pub(crate) fn primitive_text(value: &Value, primitive: Option<Primitive>) -> String {
    match (value, primitive) {
        (Value::Int(flag), Some(Primitive::Boolean)) => (*flag != 0).to_string(),
        (Value::Int(unit), Some(Primitive::Char)) => String::from_utf16_lossy(&[*unit as u16]),
        (Value::Int(number), _) => number.to_string(),
        (Value::Long(number), _) => number.to_string(),
        (Value::Float(number), _) => jdk::number::float_to_string(*number),
        (Value::Double(number), _) => jdk::number::double_to_string(*number),
        (Value::Null | Value::Ref(_), _) => "null".into(),
    }
}

fn describe_failure(abrupt: Abrupt) -> String {
    match abrupt {
        Abrupt::Throw(exception) => format!("({})", exception.class().name),
        Abrupt::Halt(halt) => format!("({})", halt.0),
    }
}

/// A deep copy, since a `toString` may change its object and the program must not see that.
fn copy(vm: &Vm, value: &Value) -> Option<Value> {
    let is_plain = |object: &&Ref| {
        let is_enum =
            object.class().is_enum() || object.class().superclass().is_some_and(Class::is_enum);
        !is_enum && object.text().is_none()
    };
    let mut copies = HashMap::new();
    let mut unfinished = Vec::new();
    let mut copy_of = |value: &Value, unfinished: &mut Vec<Ref>| {
        let Some(object) = value.object().filter(is_plain) else {
            return Some(value.clone());
        };
        if copies.len() >= MAX_COPIED {
            return None;
        }
        let copy = copies
            .entry(object.clone())
            .or_insert_with(|| unfinished.push_mut(vm.shallow_copy(object)).clone());
        Some(Value::from(copy.clone()))
    };
    let root = copy_of(value, &mut unfinished)?;
    while let Some(object) = unfinished.pop() {
        for slot in 0..object.slots() {
            object.set(slot, &copy_of(&object.get(slot), &mut unfinished)?);
        }
        if object
            .class()
            .component
            .is_some_and(|it| it.primitive.is_none())
        {
            for (index, element) in object.elements().enumerate() {
                object.set_element(index, &copy_of(&element, &mut unfinished)?);
            }
        }
    }
    Some(root)
}
