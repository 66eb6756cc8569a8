//! Library methods that are written in Rust.

use java_compiler::NativeDeclaration;
use java_compiler::model::Class;

use super::{Array, Env, Outcome, Ref, Value, Vm};
use crate::charset::to_rust_string;
use crate::heap::Slot;
use crate::value::Kind;

pub type NativeFn = fn(&mut Env, Arguments) -> Outcome<Returned>;

/// The arguments of a native, where generated code leaves them. Only the native knows their kinds,
/// so its caller need not look at any.
pub struct Arguments<'a>(pub(crate) &'a [Slot]);

impl Arguments<'_> {
    /// The next one, which the native takes as a `T`.
    #[inline(always)]
    pub fn take<'v, T: FromValue<'v>>(&mut self) -> Value {
        let slot = self.0.split_off_first();
        slot.expect("the signature has it").get(T::KIND)
    }
}

/// The result of a native, in a form whose kind its caller need not look at either.
pub struct Returned {
    number: u64,
    object: Option<Ref>,
}

impl From<Value> for Returned {
    #[inline(always)]
    fn from(value: Value) -> Self {
        let (number, object) = match value {
            Value::Ref(object) => (0, Some(object)),
            other => (other.bits(other.kind()), None),
        };
        Self { number, object }
    }
}

impl Returned {
    #[inline(always)]
    pub(crate) fn bits(self, kind: Kind) -> u64 {
        match kind {
            Kind::Ref => self.object.map_or(0, |object| object.address() as u64),
            _ => self.number,
        }
    }

    #[inline(always)]
    pub(crate) fn value(self, kind: Kind) -> Value {
        match self.object {
            Some(object) => object.into(),
            None => Value::number(kind, self.number),
        }
    }
}

/// A host gives its natives another type of function, whose first parameter is its own.
pub struct Native<F = NativeFn> {
    pub class: &'static str,
    /// Its declaration in Java, without `native`. The compiler reads this, so the Java class does
    /// not repeat it.
    pub signature: &'static str,
    pub run: F,
}

impl<F> Native<F> {
    pub fn declaration(&self) -> NativeDeclaration {
        NativeDeclaration {
            class: self.class,
            signature: self.signature,
        }
    }
}

/// Makes the table of a class's natives, from pairs of a signature and a closure.
///
/// Each closure takes the [`Env`], then `this` unless the method is static, then the arguments as
/// any [`FromValue`]. It returns an [`Outcome`] of any [`IntoValue`].
///
/// ```text
/// pub const MATH: &[Native] = natives!(
///     "java.lang.Math",
///     ("public static double sqrt(double a)", |_, a: f64| Ok(a.sqrt())),
/// );
/// ```
// The input is valid Rust syntax, so that rustfmt formats it.
#[macro_export]
macro_rules! natives {
    (
        $class:literal,
        $(($signature:literal, |$env:tt $(, $name:tt: $kind:ty)* $(,)?| $body:expr $(,)?)),+ $(,)?
    ) => {
        &[$($crate::Native {
            class: $class,
            signature: $signature,
            run: |env, mut _arguments| {
                let vm = env.vm;
                $(
                    let argument = _arguments.take::<$kind>();
                    let $name: $kind = $crate::FromValue::from_value(&argument, vm)?;
                )*
                let $env = env;
                let outcome: $crate::Outcome<_> = $body;
                outcome.map(|result| $crate::IntoValue::into_value(result, vm).into())
            },
        },)+]
    };
}

/// Null is a `NullPointerException`, unless the type is an `Option` or a `&Value`. Those two stand
/// only for references.
pub trait FromValue<'a>: Sized {
    const KIND: Kind = Kind::Ref;

    fn from_value(value: &'a Value, vm: &Vm) -> Outcome<Self>;
}

macro_rules! from_value {
    ($($type:ty $(: $kind:ident)? => |$value:ident| $found:expr,)+) => {
        $(impl<'a> FromValue<'a> for $type {
            $(const KIND: Kind = Kind::$kind;)?

            #[inline(always)]
            fn from_value($value: &'a Value, vm: &Vm) -> Outcome<Self> {
                // Any native may pass over the whole of a string or an array.
                if let (Kind::Ref, Some(object)) = (Self::KIND, $value.object()) {
                    vm.charge_for(object.length());
                }
                $found.ok_or_else(|| vm.null_pointer())
            }
        })+
    };
}

from_value! {
    bool: Int => |value| Some(value.boolean()),
    i8: Int => |value| Some(value.int() as i8),
    i16: Int => |value| Some(value.int() as i16),
    u16: Int => |value| Some(value.int() as u16),
    i32: Int => |value| Some(value.int()),
    i64: Long => |value| Some(value.long()),
    f32: Float => |value| Some(value.float()),
    f64: Double => |value| Some(value.double()),
    &'a Value => |value| Some(value),
    &'a Ref => |value| value.object(),
    &'a [u16] => |value| value.text(),
    String => |value| value.text().map(to_rust_string),
    &'a Array<u8> => |value| value.object().and_then(|object| object.array()),
    &'a Array<u16> => |value| value.object().and_then(|object| object.array()),
    &'a Array<i32> => |value| value.object().and_then(|object| object.array()),
    &'a Array<i64> => |value| value.object().and_then(|object| object.array()),
}

/// From a `java.lang.Class`.
impl FromValue<'_> for &'static Class {
    fn from_value(value: &Value, vm: &Vm) -> Outcome<Self> {
        let class = value.object().and_then(|mirror| mirror.opaque());
        class.copied().ok_or_else(|| vm.null_pointer())
    }
}

impl<'a, T: FromValue<'a>> FromValue<'a> for Option<T> {
    #[inline(always)]
    fn from_value(value: &'a Value, vm: &Vm) -> Outcome<Self> {
        value.object().map(|_| T::from_value(value, vm)).transpose()
    }
}

pub trait IntoValue {
    fn into_value(self, vm: &Vm) -> Value;
}

macro_rules! into_value {
    ($($kind:ty => |$this:tt, $vm:tt| $value:expr,)+) => {
        $(impl IntoValue for $kind {
            #[inline(always)]
            fn into_value(self, $vm: &Vm) -> Value {
                let $this = self;
                $value
            }
        })+
    };
}

into_value! {
    () => |(), _| Value::Null,
    bool => |flag, _| flag.into(),
    i8 => |number, _| Value::Int(number.into()),
    i16 => |number, _| Value::Int(number.into()),
    u16 => |unit, _| Value::Int(unit.into()),
    i32 => |number, _| Value::Int(number),
    i64 => |number, _| Value::Long(number),
    f32 => |number, _| Value::Float(number),
    f64 => |number, _| Value::Double(number),
    Value => |value, _| value,
    Ref => |object, _| object.into(),
    // These four are each a `String`.
    Vec<u16> => |text, vm| vm.string(text).into(),
    &[u16] => |text, vm| vm.string(text).into(),
    &str => |text, vm| vm.string_of(text).into(),
    String => |text, vm| text.as_str().into_value(vm),
    Vec<u8> => |bytes, vm| vm.bytes(bytes).into(),
    Vec<i32> => |ints, vm| vm.ints(ints).into(),
    &'static Class => |class, vm| vm.mirror(class).into(),
}

impl IntoValue for Vec<String> {
    fn into_value(self, vm: &Vm) -> Value {
        let strings = self.into_iter().map(|text| text.into_value(vm));
        vm.array("java.lang.String", strings).into()
    }
}

impl<T: IntoValue> IntoValue for Option<T> {
    fn into_value(self, vm: &Vm) -> Value {
        self.map_or(Value::Null, |value| value.into_value(vm))
    }
}
