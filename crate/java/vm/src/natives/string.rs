//! The loops of `String`.

use std::ops::Range;

use crate::machine::{Abrupt, Array, Native, Outcome, Ref, Value, Vm};
use crate::{natives, unicode};

pub const STRING: &[Native] = natives!(
    "java.lang.String",
    (
        "private static String create(String original)",
        |_, original: &[u16]| Ok(original)
    ),
    ("public int length()", |_, this: &[u16]| {
        Ok(this.len() as i32)
    }),
    ("public boolean isEmpty()", |_, this: &[u16]| {
        Ok(this.is_empty())
    }),
    (
        "public char charAt(int index)",
        |env, this: &[u16], index: i32| {
            this.get(index as usize)
                .copied()
                .ok_or_else(|| bad_index(env.vm, this, index))
        }
    ),
    ("public String intern()", |env, this: &Ref| {
        Ok(env.vm.intern_with(text(this), || this.clone()))
    }),
    ("public char[] toCharArray()", |env, this: &[u16]| {
        Ok(env.vm.chars(this))
    }),
    (
        "public void getChars(int begin, int end, char[] destination, int at)",
        |env, this: &[u16], begin: i32, end: i32, destination: &Array<u16>, at: i32| {
            let source = &this[between(env.vm, begin, end, this.len())?];
            let mut destination = destination.borrow_mut();
            let target = counted(env.vm, at, end - begin, destination.len())?;
            destination[target].copy_from_slice(source);
            Ok(())
        }
    ),
    ("public static String valueOf(char c)", |env, c: u16| {
        Ok(env.vm.string([c]))
    }),
    (
        "public static String valueOf(char[] data, int offset, int count)",
        |env, data: &Array<u16>, offset: i32, count: i32| {
            let data = data.borrow();
            Ok(env
                .vm
                .string(&data[counted(env.vm, offset, count, data.len())?]))
        }
    ),
    ("public int hashCode()", |_, this: &Ref| {
        if this.hash.get() == 0 {
            let add = |hash: i32, &unit: &u16| hash.wrapping_mul(31).wrapping_add(unit.into());
            this.hash.set(text(this).iter().fold(0, add));
        }
        Ok(this.hash.get())
    }),
    (
        "public boolean equals(Object other)",
        |_, this: &[u16], other: &Value| Ok(other.text() == Some(this))
    ),
    (
        "public boolean equalsIgnoreCase(String other)",
        |_, this: &[u16], other: Option<&[u16]>| {
            Ok(other.is_some_and(|other| {
                other.len() == this.len() && compare_ignoring_case(this, other) == 0
            }))
        }
    ),
    (
        "public int compareTo(String other)",
        |_, this: &[u16], other: &[u16]| {
            let difference = this
                .iter()
                .zip(other)
                .map(|(&a, &b)| i32::from(a) - i32::from(b))
                .find(|&by| by != 0);
            Ok(difference.unwrap_or(this.len() as i32 - other.len() as i32))
        }
    ),
    (
        "public int compareToIgnoreCase(String other)",
        |_, this: &[u16], other: &[u16]| Ok(compare_ignoring_case(this, other))
    ),
    (
        "public boolean startsWith(String prefix)",
        |_, this: &[u16], prefix: &[u16]| Ok(this.starts_with(prefix))
    ),
    (
        "public boolean startsWith(String prefix, int at)",
        |_, this: &[u16], prefix: &[u16], at: i32| {
            Ok(this
                .get(at as usize..)
                .is_some_and(|rest| rest.starts_with(prefix)))
        }
    ),
    (
        "public boolean endsWith(String suffix)",
        |_, this: &[u16], suffix: &[u16]| Ok(this.ends_with(suffix))
    ),
    (
        "public int indexOf(int code)",
        |_, this: &[u16], code: i32| Ok(with_units(code, |part| index_of(this, part, 0)))
    ),
    (
        "public int indexOf(int code, int from)",
        |_, this: &[u16], code: i32, from: i32| {
            Ok(with_units(code, |part| index_of(this, part, from)))
        }
    ),
    (
        "public int indexOf(String part)",
        |_, this: &[u16], part: &[u16]| Ok(index_of(this, part, 0))
    ),
    (
        "public int indexOf(String part, int from)",
        |_, this: &[u16], part: &[u16], from: i32| Ok(index_of(this, part, from))
    ),
    (
        "public int lastIndexOf(int code, int from)",
        |_, this: &[u16], code: i32, from: i32| {
            Ok(with_units(code, |part| last_index_of(this, part, from)))
        }
    ),
    (
        "public int lastIndexOf(String part, int from)",
        |_, this: &[u16], part: &[u16], from: i32| Ok(last_index_of(this, part, from))
    ),
    (
        "public String substring(int begin)",
        |env, this: &Ref, begin: i32| {
            let length = text(this).len();
            Ok(slice(
                env.vm,
                this,
                between(env.vm, begin, length as i32, length)?,
            ))
        }
    ),
    (
        "public String substring(int begin, int end)",
        |env, this: &Ref, begin: i32, end: i32| {
            Ok(slice(
                env.vm,
                this,
                between(env.vm, begin, end, text(this).len())?,
            ))
        }
    ),
    ("public String trim()", |env, this: &Ref| {
        let is_kept = |&unit: &u16| unit > u16::from(b' ');
        let end = text(this)
            .iter()
            .rposition(is_kept)
            .map_or(0, |last| last + 1);
        Ok(slice(
            env.vm,
            this,
            text(this).iter().position(is_kept).unwrap_or(0)..end,
        ))
    }),
    (
        "public String concat(String other)",
        |env, this: &Ref, other: &[u16]| {
            env.vm
                .reserve(size_of_val(text(this)) + size_of_val(other))?;
            Ok(changed(env.vm, this, [text(this), other].concat()))
        }
    ),
    (
        "public String repeat(int count)",
        |env, this: &[u16], count: i32| {
            let negative = |_| {
                env.vm.throw(
                    "java.lang.IllegalArgumentException",
                    format!("count is negative: {count}"),
                )
            };
            let count = usize::try_from(count).map_err(negative)?;
            env.vm.reserve(size_of_val(this).saturating_mul(count))?;
            Ok(this.repeat(count))
        }
    ),
    ("public String toLowerCase()", |env, this: &Ref| {
        Ok(change_case(
            env.vm,
            this,
            u8::to_ascii_lowercase,
            unicode::lower_case_text,
        ))
    }),
    ("public String toUpperCase()", |env, this: &Ref| {
        Ok(change_case(
            env.vm,
            this,
            u8::to_ascii_uppercase,
            unicode::upper_case_text,
        ))
    }),
    (
        "public String replace(char target, char replacement)",
        |env, this: &Ref, old: u16, new: u16| {
            Ok(changed(
                env.vm,
                this,
                text(this)
                    .iter()
                    .map(|&unit| if unit == old { new } else { unit })
                    .collect(),
            ))
        }
    ),
    (
        "private String replaceText(String target, String replacement)",
        |env, this: &Ref, old: &[u16], new: &[u16]| {
            Ok(changed(
                env.vm,
                this,
                replace(env.vm, text(this), old, new)?,
            ))
        }
    ),
    // Returns null unless the regex is a literal delimiter.
    (
        "private String[] splitAtLiteral(String regex, int limit)",
        |env, this: &Ref, regex: &[u16], limit: i32| {
            let Some(delimiter) = literal_of(regex) else {
                return Ok(Value::Null.into());
            };
            let next = |from| {
                Ok(find(text(this), delimiter, from).map(|start| start..start + delimiter.len()))
            };
            split(env.vm, this, limit, next).map(Value::from)
        }
    ),
);

fn text(string: &Ref) -> &[u16] {
    string.text().unwrap_or_default()
}

/// A substring. Programs do compare strings with `==`, so we follow the JVM: the whole string is
/// the same object, and an empty part is the literal `""`.
pub fn slice(vm: &Vm, string: &Ref, range: Range<usize>) -> Ref {
    match &text(string)[range] {
        part if part.len() == text(string).len() => string.clone(),
        [] => vm.intern(&[]),
        part => vm.string(part),
    }
}

fn changed(vm: &Vm, string: &Ref, new: Vec<u16>) -> Ref {
    match &*new {
        same if same == text(string) => string.clone(),
        [] => vm.intern(&[]),
        _ => vm.string(new),
    }
}

fn change_case(
    vm: &Vm,
    string: &Ref,
    ascii: impl Fn(&u8) -> u8,
    general: fn(&[u16]) -> Vec<u16>,
) -> Ref {
    let text = text(string);
    let is_ascii = text.iter().all(|&unit| unit < 0x80);
    let new = if is_ascii {
        text.iter()
            .map(|&unit| ascii(&(unit as u8)).into())
            .collect()
    } else {
        general(text)
    };
    changed(vm, string, new)
}

fn compare_ignoring_case(left: &[u16], right: &[u16]) -> i32 {
    let folded = |text| unicode::code_points(text).map(|code| unicode::fold_case(code) as i32);
    let difference = folded(left)
        .zip(folded(right))
        .map(|(a, b)| a - b)
        .find(|&by| by != 0);
    difference.unwrap_or(left.len() as i32 - right.len() as i32)
}

fn find(text: &[u16], part: &[u16], from: usize) -> Option<usize> {
    let offset = match part {
        [] => Some(0),
        [only] => text[from..].iter().position(|unit| unit == only),
        _ => text[from..]
            .windows(part.len())
            .position(|window| window[0] == part[0] && window == part),
    };
    Some(from + offset?)
}

fn index_of(text: &[u16], part: &[u16], from: i32) -> i32 {
    find(text, part, from.clamp(0, text.len() as i32) as usize).map_or(-1, |index| index as i32)
}

fn last_index_of(text: &[u16], part: &[u16], from: i32) -> i32 {
    (0..=from.min(text.len() as i32))
        .rfind(|&start| text[start as usize..].starts_with(part))
        .unwrap_or(-1)
}

fn with_units(code: i32, search: impl Fn(&[u16]) -> i32) -> i32 {
    match u16::try_from(code) {
        Ok(unit) => search(&[unit]),
        Err(_) => char::from_u32(code as u32).map_or(-1, |c| search(c.encode_utf16(&mut [0; 2]))),
    }
}

fn replace(vm: &Vm, text: &[u16], old: &[u16], new: &[u16]) -> Outcome<Vec<u16>> {
    let mut replaced = Vec::with_capacity(text.len());
    let mut copied = 0;
    let mut from = 0;
    while from <= text.len()
        && let Some(start) = find(text, old, from)
    {
        vm.reserve(size_of_val(&*replaced))?;
        replaced.extend_from_slice(&text[copied..start]);
        replaced.extend_from_slice(new);
        (copied, from) = (start + old.len(), start + old.len().max(1));
    }
    replaced.extend_from_slice(&text[copied..]);
    Ok(replaced)
}

fn literal_of(regex: &[u16]) -> Option<&[u16]> {
    const BACKSLASH: u16 = b'\\' as u16;
    let is_plain = |&unit: &u16| match u8::try_from(unit) {
        Ok(byte) => !b".$|()[{^?*+\\".contains(&byte),
        Err(_) => !(0xD800..0xE000).contains(&unit),
    };
    match *regex {
        [] => None,
        [BACKSLASH, 0x74] => Some(&[b'\t' as u16]),
        [BACKSLASH, escaped @ ..0x80] if !(escaped as u8).is_ascii_alphanumeric() => {
            Some(&regex[1..])
        }
        _ => regex.iter().all(is_plain).then_some(regex),
    }
}

/// `String.split`, given a way to find the next delimiter from an index on.
pub(super) fn split(
    vm: &Vm,
    string: &Ref,
    limit: i32,
    mut next: impl FnMut(usize) -> Outcome<Option<Range<usize>>>,
) -> Outcome<Ref> {
    let next = |from| {
        let delimiter = next(from)?;
        if delimiter.is_some() {
            vm.reserve(0)?;
        }
        Outcome::Ok(delimiter)
    };
    let part = |range| Value::from(slice(vm, string, range));
    let parts = jdk::string::split(text(string).len(), limit, next, part)?;
    Ok(vm.array_of(string.class().array(), &parts))
}

fn between(vm: &Vm, begin: i32, end: i32, length: usize) -> Outcome<Range<usize>> {
    if begin < 0 || begin > end || end as usize > length {
        return Err(out_of_bounds(
            vm,
            format!("begin {begin}, end {end}, length {length}"),
        ));
    }
    Ok(begin as usize..end as usize)
}

fn counted(vm: &Vm, offset: i32, count: i32, length: usize) -> Outcome<Range<usize>> {
    if offset < 0 || count < 0 || offset as usize + count as usize > length {
        return Err(out_of_bounds(
            vm,
            format!("offset {offset}, count {count}, length {length}"),
        ));
    }
    Ok(offset as usize..offset as usize + count as usize)
}

/// The JDK stores Latin-1 text in bytes and other text in chars, and each kind has its own message.
#[cold]
fn bad_index(vm: &Vm, text: &[u16], index: i32) -> Abrupt {
    if text.iter().all(|&unit| unit <= 0xFF) {
        out_of_bounds(vm, format!("String index out of range: {index}"))
    } else {
        out_of_bounds(vm, format!("index {index}, length {}", text.len()))
    }
}

fn out_of_bounds(vm: &Vm, message: String) -> Abrupt {
    vm.throw("java.lang.StringIndexOutOfBoundsException", message)
}
