//! Java objects to bytes and back. Hadoop's commonest Writables never enter the interpreter.

use std::cell::{Cell, RefCell};

use hadoop_io::writable::{BuiltInType, BuiltInWritable, DataOutput, Serializable};
use hadoop_io::{bytes, vint};
use java_compiler::model::{Class, Method};
use java_vm::{Object, Outcome, Ref, Value, Vm};

use super::Session;
use crate::HadoopEnv;

const BUILT_IN_NAMES: [(&str, BuiltInType); 5] = [
    ("Text", BuiltInType::Text),
    ("IntWritable", BuiltInType::Int),
    ("LongWritable", BuiltInType::Long),
    ("DoubleWritable", BuiltInType::Double),
    ("NullWritable", BuiltInType::Null),
];

/// What the natives need of the library for every record, found once.
pub struct Known {
    writables: [(&'static Class, BuiltInType); BUILT_IN_NAMES.len()],
    /// The slots of the field `value` in the Writables that hold a number.
    int_slot: usize,
    long_slot: usize,
    double_slot: usize,
    pub shuffle_slots: ShuffleSlots,
    serialize: &'static Method,
    deserialize: &'static Method,
    pub instantiate: &'static Method,
    pub compare: &'static Method,
    pub to_string: &'static Method,
}

/// The fields of `ShuffledOutput` and of `Groups` that their natives use.
pub struct ShuffleSlots {
    pub key_class: usize,
    pub value_class: usize,
    pub key: usize,
    pub value: usize,
}

impl ShuffleSlots {
    fn find(vm: &Vm) -> Self {
        let output = vm.class("shufflescope.ShuffledOutput");
        let groups = vm.class("shufflescope.Groups");
        Self {
            key_class: output.slot_of("keyClass"),
            value_class: output.slot_of("valueClass"),
            key: groups.slot_of("key"),
            value: groups.slot_of("value"),
        }
    }
}

impl Known {
    pub fn find(vm: &Vm) -> Self {
        let writable = |name: &str| vm.class(&format!("org.apache.hadoop.io.{name}"));
        Self {
            writables: BUILT_IN_NAMES.map(|(name, kind)| (writable(name), kind)),
            int_slot: writable("IntWritable").slot_of("value"),
            long_slot: writable("LongWritable").slot_of("value"),
            double_slot: writable("DoubleWritable").slot_of("value"),
            shuffle_slots: ShuffleSlots::find(vm),
            serialize: vm.method("shufflescope.Engine", "serialize", 1),
            deserialize: vm.method("shufflescope.Engine", "deserialize", 3),
            instantiate: vm.method("shufflescope.Engine", "instantiate", 2),
            compare: vm.method("org.apache.hadoop.io.RawComparator", "compare", 6),
            to_string: vm.method("java.lang.Object", "toString", 0),
        }
    }

    /// A subclass is not built in.
    #[inline]
    pub fn type_of(&self, class: &'static Class) -> Option<BuiltInType> {
        self.writables
            .iter()
            .find(|(built_in, _)| *built_in == class)
            .map(|&(_, kind)| kind)
    }

    /// Or a subclass of it.
    pub fn is_text(&self, class: &'static Class) -> bool {
        class.is_subclass_of(self.writables[0].0)
    }

    /// The type whose natural order this comparator is.
    pub fn order_of(&self, comparator: &'static Class) -> Option<BuiltInType> {
        let key = comparator
            .outer
            .filter(|_| comparator.simple_name() == "Comparator")?;
        self.type_of(key)
    }
}

/// A key or value as the calls that it made on its `DataOutput`. Java cannot run in the middle of
/// the ring's work, so they are noted first and then made again.
#[derive(Default)]
pub struct Recording {
    bytes: Vec<u8>,
    /// Where each call ended.
    ends: Vec<usize>,
}

impl Recording {
    /// Notes one call.
    pub fn push(&mut self, bytes: &[u8]) {
        bytes::append(&mut self.bytes, bytes);
        self.ends.push(self.bytes.len());
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    fn clear(&mut self) {
        self.bytes.clear();
        self.ends.clear();
    }
}

impl Serializable for Recording {
    fn write(&self, out: &mut dyn DataOutput) -> hadoop_io::Result<()> {
        let mut start = 0;
        for &end in &self.ends {
            out.write(&self.bytes[start..end])?;
            start = end;
        }
        Ok(())
    }

    fn write_into(&self, space: &mut [u8]) -> Option<usize> {
        bytes::copy(space.get_mut(..self.bytes.len())?, &self.bytes);
        Some(self.bytes.len())
    }
}

/// A key or a value on its way to an output format, as an observer is given it.
pub struct OutputObject {
    pub session: &'static Session,
    pub value: Value,
}

#[derive(Default)]
pub struct Recorder {
    /// What the user's `write` is writing to.
    pub current: RefCell<Recording>,
    /// Taken while it is in use, since a spill runs the combiner while the mapper's pair is still
    /// waiting.
    pair: Cell<Option<Box<[Recording; 2]>>>,
    /// What the user's `readFields` reads from.
    array: RefCell<Option<Ref>>,
}

impl Session {
    #[inline]
    pub(super) fn with_serialized(
        &self,
        env: &mut HadoopEnv,
        (key, value): (&Ref, &Ref),
        write: impl FnOnce(&mut HadoopEnv, &mut [Recording; 2]) -> Outcome<()>,
    ) -> Outcome<()> {
        let mut pair = self.recorder.pair.take().unwrap_or_default();
        self.serialize(env, key, &mut pair[0])?;
        self.serialize(env, value, &mut pair[1])?;
        write(env, &mut pair)?;
        self.recorder.pair.set(Some(pair));
        Ok(())
    }

    #[inline]
    fn serialize(
        &self,
        env: &mut HadoopEnv,
        writable: &Ref,
        recording: &mut Recording,
    ) -> Outcome<()> {
        let known = self.known();
        recording.clear();
        match known.type_of(writable.class()) {
            Some(BuiltInType::Null) => {}
            Some(BuiltInType::Text) => self.text().with_bytes(writable, |text| {
                for byte in vint::encode(text.len() as i64) {
                    recording.push(&[byte]);
                }
                recording.push(text);
            }),
            Some(BuiltInType::Int) => {
                recording.push(&writable.int_field(known.int_slot).to_be_bytes())
            }
            Some(BuiltInType::Long) => {
                recording.push(&writable.long_field(known.long_slot).to_be_bytes())
            }
            Some(BuiltInType::Double) => {
                let number = writable.double_field(known.double_slot);
                recording.push(&jdk::number::double_to_bits(number).to_be_bytes());
            }
            None => {
                std::mem::swap(recording, &mut self.recorder.current.borrow_mut());
                let outcome = env
                    .java()
                    .call(self.known().serialize, &[writable.clone().into()]);
                std::mem::swap(recording, &mut self.recorder.current.borrow_mut());
                outcome?;
            }
        }
        Ok(())
    }

    /// Fills an object. Bytes that do not suit a built-in type go to its `readFields`, which fails
    /// as Hadoop's does.
    #[inline(always)]
    pub(super) fn deserialize(&'static self, writable: &Ref, bytes: &[u8]) -> Outcome<()> {
        match self
            .known()
            .type_of(writable.class())
            .and_then(|kind| self.fill(writable, kind, bytes))
        {
            Some(()) => Ok(()),
            None => self.read_fields(writable, bytes),
        }
    }

    #[inline(never)]
    fn read_fields(&'static self, writable: &Ref, bytes: &[u8]) -> Outcome<()> {
        let array = holding(self.vm, self.recorder.array.take(), bytes);
        let arguments = [
            writable.clone().into(),
            array.clone().into(),
            Value::Int(bytes.len() as i32),
        ];
        let outcome = HadoopEnv::new(self)
            .java()
            .call(self.known().deserialize, &arguments);
        self.recorder.array.replace(Some(array));
        outcome.map(drop)
    }

    #[inline]
    fn fill(&self, writable: &Object, kind: BuiltInType, bytes: &[u8]) -> Option<()> {
        let known = self.known();
        match kind {
            BuiltInType::Null => {}
            BuiltInType::Text => {
                let (length, size) = vint::decode(bytes)?;
                self.text().set_bytes(
                    self.vm,
                    writable,
                    bytes[size..].get(..usize::try_from(length).ok()?)?,
                    &[],
                );
            }
            BuiltInType::Int => writable.set(
                known.int_slot,
                &Value::Int(i32::from_be_bytes(*bytes.first_chunk()?)),
            ),
            BuiltInType::Long => writable.set(
                known.long_slot,
                &Value::Long(i64::from_be_bytes(*bytes.first_chunk()?)),
            ),
            BuiltInType::Double => writable.set(
                known.double_slot,
                &Value::Double(f64::from_be_bytes(*bytes.first_chunk()?)),
            ),
        }
        Some(())
    }

    /// `None` for any other class.
    pub(super) fn as_built_in(&self, writable: &Object) -> Option<BuiltInWritable> {
        let known = self.known();
        Some(match known.type_of(writable.class())? {
            BuiltInType::Null => BuiltInWritable::Null,
            BuiltInType::Text => {
                BuiltInWritable::Text(self.text().with_bytes(writable, <[u8]>::to_vec))
            }
            BuiltInType::Int => BuiltInWritable::Int(writable.int_field(known.int_slot)),
            BuiltInType::Long => BuiltInWritable::Long(writable.long_field(known.long_slot)),
            BuiltInType::Double => {
                BuiltInWritable::Double(writable.double_field(known.double_slot))
            }
        })
    }
}

/// A `byte[]` that starts with these bytes: the old one, if it is long enough.
#[inline]
pub fn holding(vm: &Vm, old: Option<Ref>, bytes: &[u8]) -> Ref {
    let array = old.filter(|array| array.length() >= bytes.len());
    let array = array.unwrap_or_else(|| vm.blank_bytes(2 * bytes.len() + 64));
    overwrite(&array, bytes);
    array
}

#[inline]
pub fn overwrite(array: &Object, bytes: &[u8]) {
    if let Some(array) = array.array() {
        bytes::copy(&mut array.borrow_mut()[..bytes.len()], bytes);
    }
}
