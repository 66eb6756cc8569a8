//! The variables of a paused method, as trees of text.
//!
//! The user's objects are read field by field, so none of the user's methods is called on them. An
//! object that is reached twice is written out once, which is what makes Hadoop's reuse visible.

use std::collections::{HashMap, HashSet};
use std::slice;

use java_compiler::model::{Class, Field, Type};
use java_vm::{Outcome, Pause, Ref, Value};
use serde::Serialize;

use crate::HadoopEnv;
use crate::show::{overrides_to_string, own_fields, primitive_text};

const MAX_PARTS: usize = 30;
const MAX_NESTING: usize = 4;
/// For all the variables of one pause together.
const MAX_DATA: usize = 400;
const MAX_TEXT_CHARS: usize = 300;

/// A program cannot change these, so it does not matter which of two equal ones it has.
const IMMUTABLE: [&str; 11] = [
    "java.lang.Boolean",
    "java.lang.Character",
    "java.lang.Byte",
    "java.lang.Short",
    "java.lang.Integer",
    "java.lang.Long",
    "java.lang.Double",
    "java.lang.Float",
    "java.math.BigInteger",
    "java.math.BigDecimal",
    "org.apache.hadoop.io.NullWritable",
];

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Variables {
    pub locals: Vec<Named>,
    pub fields: Vec<Named>,
    pub statics: Vec<Named>,
}

/// A variable, a field, an element or a map's entry.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Named {
    pub name: String,
    pub datum: Datum,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Datum {
    /// A primitive, a string and null have none.
    pub class: Option<String>,
    pub text: Option<String>,
    /// Tells objects apart. One that we cannot look into, such as a `Context`, has none.
    pub object: Option<u32>,
    /// Whether an earlier datum of this pause is the same object, and has its parts.
    pub is_repeat: bool,
    pub parts: Vec<Named>,
    /// The size of an array, a collection or a map, which may be more than its `parts`.
    pub length: Option<usize>,
}

/// Numbers objects from 1, as they are first seen. It keeps them alive, so no number is used twice.
#[derive(Default)]
pub struct ObjectNumbers(HashMap<Ref, u32>);

impl ObjectNumbers {
    pub fn find(&self, object: &Ref) -> Option<u32> {
        self.0.get(object).copied()
    }

    fn of(&mut self, object: &Ref) -> u32 {
        let next = self.0.len() as u32 + 1;
        *self.0.entry(object.clone()).or_insert(next)
    }
}

impl Variables {
    pub(super) fn read(
        env: &mut HadoopEnv,
        pause: &Pause,
        this: Option<&Ref>,
        numbers: &mut ObjectNumbers,
    ) -> Self {
        let statics = env.vm.user_statics().into_iter();
        let statics = statics.filter(|(field, _)| is_worth_showing(field));
        let mut reader = Reader {
            env,
            numbers,
            seen: HashSet::new(),
            room: MAX_DATA,
        };
        Self {
            locals: (pause.variables())
                .map(|(variable, value)| reader.named(variable.name.text, &value, variable.ty, 0))
                .collect(),
            fields: this.map_or(Vec::new(), |this| reader.fields(this, 0)),
            statics: statics
                .map(|(field, value)| {
                    let name = format!("{}.{}", field.owner.simple_name(), field.name);
                    reader.named(name, &value, field.ty, 0)
                })
                .collect(),
        }
    }
}

/// The source already says all about a constant.
fn is_worth_showing(field: &Field) -> bool {
    let class = field.class();
    let never_changes = class.primitive.is_some() || class.name == "java.lang.String";
    !field.name.is_empty() && !(field.is_final && (never_changes || class.is_enum()))
}

struct Reader<'a, 'env> {
    env: &'a mut HadoopEnv<'env>,
    numbers: &'a mut ObjectNumbers,
    seen: HashSet<u32>,
    room: usize,
}

impl Reader<'_, '_> {
    fn named(&mut self, name: impl ToString, value: &Value, ty: Type, nesting: usize) -> Named {
        self.room = self.room.saturating_sub(1);
        let datum = match value.object() {
            Some(object) => self.object(object, nesting),
            None => Datum::of_text(primitive_text(value, ty.primitive())),
        };
        let name = name.to_string();
        Named { name, datum }
    }

    fn object(&mut self, object: &Ref, nesting: usize) -> Datum {
        let class = object.class();
        if let Some(units) = object.text() {
            let start = &units[..units.len().min(2 * MAX_TEXT_CHARS)];
            return Datum::of_text(quoted(&String::from_utf16_lossy(start)));
        }
        let contents = self.contents_of(class);
        let mut datum = Datum {
            class: Some(short_name(class)),
            ..Datum::default()
        };
        match contents {
            Contents::Hidden => return datum,
            Contents::Constant => {
                datum.text = self.text_of(object);
                return datum;
            }
            Contents::Printed => datum.text = self.text_of(object),
            _ => {}
        }
        let number = self.numbers.of(object);
        datum.object = Some(number);
        datum.is_repeat = self.seen.contains(&number);
        if datum.is_repeat {
            return datum;
        }
        if contents != Contents::Printed && (nesting >= MAX_NESTING || self.room == 0) {
            datum.text = Some("…".into());
            return datum;
        }
        self.seen.insert(number);
        let inner = nesting + 1;
        let parts = match contents {
            Contents::Array => Ok((self.array(object, inner), Some(object.length()))),
            Contents::Collection => self.collection(object, inner),
            Contents::Map => self.map(object, inner),
            _ => Ok((self.fields(object, inner), None)),
        };
        // A collection cannot be read in the middle of its own work, as when it calls `compareTo`.
        (datum.parts, datum.length) = parts.unwrap_or_default();
        datum
    }

    fn contents_of(&self, class: &'static Class) -> Contents {
        if class.component.is_some() {
            return Contents::Array;
        }
        let mut ancestors = std::iter::successors(Some(class), |class| class.superclass());
        let library = ancestors.find(|class| class.is_library());
        let is = |name| {
            let other = self.env.vm.class(name);
            library.is_some_and(|library| !library.is_abstract() && library.is_subclass_of(other))
        };
        if IMMUTABLE.contains(&class.name)
            || class.is_subclass_of(self.env.vm.class("java.lang.Enum"))
        {
            Contents::Constant
        } else if is("java.util.Collection") {
            Contents::Collection
        } else if is("java.util.Map") {
            Contents::Map
        } else if self.env.session.known().is_text(class) {
            Contents::Printed
        } else if !class.is_library() {
            Contents::Fields
        } else if overrides_to_string(self.env.session, class) {
            Contents::Printed
        } else {
            Contents::Hidden
        }
    }

    fn text_of(&mut self, object: &Ref) -> Option<String> {
        let session = self.env.session;
        if session.known().is_text(object.class()) {
            let decode = |bytes: &[u8]| {
                quoted(&jdk::string::decode(
                    &bytes[..bytes.len().min(4 * MAX_TEXT_CHARS + 4)],
                ))
            };
            return Some(session.text().with_bytes(object, decode));
        }
        let text = self.env.java().text_of(&object.clone().into());
        text.ok().map(|text| clipped(&text))
    }

    fn fields(&mut self, object: &Ref, nesting: usize) -> Vec<Named> {
        own_fields(object.class())
            .map(|field| self.named(field.name, &object.get(field.slot()), field.ty, nesting))
            .collect()
    }

    fn array(&mut self, array: &Ref, nesting: usize) -> Vec<Named> {
        let primitive = array.class().component.and_then(|it| it.primitive);
        let ty = primitive.map_or(Type::Null, Type::Primitive);
        let elements = (0..MAX_PARTS).map_while(|index| Some((index, array.element(index)?)));
        elements
            .map(|(index, element)| self.named(index, &element, ty, nesting))
            .collect()
    }

    fn collection(&mut self, collection: &Ref, nesting: usize) -> Outcome<Parts> {
        let (elements, size) = self.first_elements(&collection.clone().into())?;
        let parts = elements.iter().enumerate();
        let parts = parts.map(|(index, element)| self.named(index, element, Type::Null, nesting));
        Ok((parts.collect(), Some(size)))
    }

    fn map(&mut self, map: &Ref, nesting: usize) -> Outcome<Parts> {
        let entries = self.call("java.util.Map", "entrySet", &map.clone().into())?;
        let (entries, size) = self.first_elements(&entries)?;
        let mut parts = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            let key = self.call("java.util.Map$Entry", "getKey", entry)?;
            let value = self.call("java.util.Map$Entry", "getValue", entry)?;
            let key = self.named("key", &key, Type::Null, nesting);
            parts.push(match key.datum {
                Datum {
                    text: Some(text),
                    object: None,
                    ..
                } => self.named(text, &value, Type::Null, nesting),
                // A key that can change may be a reused object, so it needs a datum of its own.
                _ => Named {
                    name: index.to_string(),
                    datum: Datum {
                        parts: vec![key, self.named("value", &value, Type::Null, nesting)],
                        ..Datum::default()
                    },
                },
            });
        }
        Ok((parts, Some(size)))
    }

    /// Also gives the collection's size.
    fn first_elements(&mut self, collection: &Value) -> Outcome<(Vec<Value>, usize)> {
        let size = self.call("java.util.Collection", "size", collection)?.int() as usize;
        let iterator = self.call("java.lang.Iterable", "iterator", collection)?;
        let elements = (0..size.min(MAX_PARTS))
            .map(|_| self.call("java.util.Iterator", "next", &iterator))
            .collect::<Outcome<_>>()?;
        Ok((elements, size))
    }

    fn call(&mut self, class: &str, method: &str, receiver: &Value) -> Outcome<Value> {
        let method = self.env.vm.method(class, method, 0);
        (self.env.java()).call_virtual(method, slice::from_ref(receiver))
    }
}

/// The parts that are shown, and how many there are in all.
type Parts = (Vec<Named>, Option<usize>);

/// How the objects of a class are shown.
#[derive(Clone, Copy, PartialEq)]
enum Contents {
    Array,
    Collection,
    Map,
    Fields,
    /// By the library's `toString`.
    Printed,
    /// The same, for an object that never changes.
    Constant,
    Hidden,
}

impl Datum {
    fn of_text(text: String) -> Self {
        Self {
            text: Some(text),
            ..Self::default()
        }
    }
}

/// Our own classes stand in for Hadoop's, so they go by the name of what they extend.
fn short_name(class: &'static Class) -> String {
    match class.component {
        Some(component) => format!("{}[]", short_name(component)),
        None if class.name.starts_with("shufflescope.") || class.is_anonymous() => {
            let supertypes = class.supertypes().iter();
            let mut supertypes = supertypes.map(|&ty| class.world().erasure(ty));
            let named = supertypes.find(|&it| it != class.world().object());
            named.map_or("Object".into(), short_name)
        }
        None => class.simple_name().into(),
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", clipped(text))
}

fn clipped(text: &str) -> String {
    match text.char_indices().nth(MAX_TEXT_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
