//! The natives that take only a few wasm instructions, and so are not worth a call.

use java_compiler::ast::Primitive;
use java_compiler::model::Method;

use super::control::Label;
use super::emit::{SCRATCH, offset};
use super::{Translator, bulk};
use crate::bytecode::Register;
use crate::heap::Object;
use crate::value::Kind;

/// Takes the register of the result and that of the first argument. It may jump to
/// [`Label::LongWay`], which calls the native after all.
pub type Intrinsic = fn(&mut Translator, Register, Register);

/// An intrinsic that gives its arguments to some instructions.
macro_rules! instructions {
    ($($argument:ident),+ => $($instruction:ident),+ => $result:ident) => {
        |this, to, first| {
            for (register, kind) in (first..).zip([$(Kind::$argument),+]) {
                this.get(register, kind);
            }
            this.wasm()$(.$instruction())+;
            this.set(to, Kind::$result);
        }
    };
}

pub fn find(method: &Method) -> Option<Intrinsic> {
    Some(
        match (method.owner.simple_name(), method.signature().as_str()) {
            ("System", "arraycopy(Object, int, Object, int, int)") => bulk::array_copy,
            ("Wire", "compare(byte[], int, int, byte[], int, int)") => bulk::compare_bytes,
            ("String", "compareTo(String)") => bulk::compare_strings,
            ("String", "equals(Object)") => bulk::equal_strings,
            ("String", "length()") => string_length,
            ("String", "isEmpty()") => is_empty,
            ("String", "charAt(int)") => char_at,
            ("String", "hashCode()") => known_hash_code,
            ("Math", "abs(double)") => instructions!(Double => f64_abs => Double),
            ("Math", "floor(double)") => instructions!(Double => f64_floor => Double),
            ("Math", "ceil(double)") => instructions!(Double => f64_ceil => Double),
            ("Math", "rint(double)") => instructions!(Double => f64_nearest => Double),
            ("Math", "sqrt(double)") => instructions!(Double => f64_sqrt => Double),
            ("Math", "pow(double, double)") => square,
            ("Math", "max(double, double)") => instructions!(Double, Double => f64_max => Double),
            ("Math", "min(double, double)") => instructions!(Double, Double => f64_min => Double),
            ("Long", "bitCount(long)") => instructions!(Long => i64_popcnt, i32_wrap_i64 => Int),
            ("Long", "numberOfLeadingZeros(long)") => {
                instructions!(Long => i64_clz, i32_wrap_i64 => Int)
            }
            ("Long", "numberOfTrailingZeros(long)") => {
                instructions!(Long => i64_ctz, i32_wrap_i64 => Int)
            }
            ("Float", "floatToRawIntBits(float)") => {
                instructions!(Float => i32_reinterpret_f32 => Int)
            }
            ("Float", "intBitsToFloat(int)") => instructions!(Int => f32_reinterpret_i32 => Float),
            ("Double", "doubleToRawLongBits(double)") => {
                instructions!(Double => i64_reinterpret_f64 => Long)
            }
            ("Double", "longBitsToDouble(long)") => {
                instructions!(Long => f64_reinterpret_i64 => Double)
            }
            _ => return None,
        },
    )
}

/// The JVM, too, multiplies if the power is 2.
fn square(this: &mut Translator, to: Register, number: Register) {
    let power = number + 1;
    this.get(power, Kind::Double).f64_const(2.0.into()).f64_ne();
    this.jump_if(Label::LongWay);
    this.get(number, Kind::Double);
    this.get(number, Kind::Double).f64_mul();
    this.set(to, Kind::Double);
}

fn string_length(this: &mut Translator, to: Register, string: Register) {
    this.length(string);
    this.set(to, Kind::Int);
}

fn is_empty(this: &mut Translator, to: Register, string: Register) {
    this.length(string);
    this.wasm().i32_eqz();
    this.set(to, Kind::Int);
}

fn char_at(this: &mut Translator, to: Register, string: Register) {
    let index = string + 1;
    this.is_outside(string, index);
    this.jump_if(Label::LongWay);
    this.element_address(Some(Primitive::Char), string, index);
    this.wasm().i32_load16_u(offset(Object::BODY));
    this.set(to, Kind::Int);
}

fn known_hash_code(this: &mut Translator, to: Register, string: Register) {
    let mut wasm = this.get(string, Kind::Ref);
    wasm.i32_load(offset(Object::HASH))
        .local_tee(SCRATCH)
        .i32_eqz();
    this.jump_if(Label::LongWay);
    this.wasm().local_get(SCRATCH);
    this.set(to, Kind::Int);
}
