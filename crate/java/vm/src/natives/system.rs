//! `System`: the console, the clock, leaving, and copying arrays.

use std::ops::Range;

use java_compiler::model::Class;

use crate::heap::Number;
use crate::machine::{Abrupt, Array, Halt, Native, Object, Outcome, Ref, Stream, Vm};
use crate::natives;

pub const SYSTEM: &[Native] = natives!(
    "java.lang.System",
    (
        "private static void halt(int status)",
        |env, status: i32| { Err::<(), _>(env.vm.halt(Halt::Exit(status))) }
    ),
    // A sleep takes no time here, so a loop that waits would be slow to use up a budget.
    ("static void idle()", |env| {
        env.vm.charge(500_000);
        Ok(())
    }),
    ("public static long currentTimeMillis()", |env| {
        Ok(env.vm.now_millis() as i64)
    }),
    ("public static long nanoTime()", |env| {
        Ok((env.vm.now_millis() * 1e6) as i64)
    }),
    (
        "public static int identityHashCode(Object object)",
        |env, object: Option<&Ref>| Ok(object.map_or(0, |object| env.vm.identity_hash(object)))
    ),
    (
        "private static void writeConsole(boolean isError, byte[] bytes, int offset, \
         int length)",
        |env, is_error: bool, bytes: &Array<u8>, offset: i32, length: i32| {
            let bytes = bytes.borrow();
            let part = bytes
                .get(offset as usize..)
                .and_then(|rest| rest.get(..length as usize));
            let part = part.ok_or_else(|| {
                env.vm
                    .throw("java.lang.IndexOutOfBoundsException", None::<&str>)
            })?;
            env.vm
                .print(if is_error { Stream::Err } else { Stream::Out }, part)
        }
    ),
    (
        "private static int readConsole(byte[] bytes, boolean mayWait)",
        |env, bytes: &Array<u8>, may_wait: bool| {
            Ok(env.vm.read(&mut bytes.borrow_mut(), may_wait) as i32)
        }
    ),
    (
        "public static void arraycopy(Object source, int from, Object destination, int to, \
         int length)",
        |env, source: &Ref, from: i32, destination: &Ref, to: i32, length: i32| {
            if source.class() != destination.class() || source.class().component.is_none() {
                check_types(env.vm, source, destination)?;
            }
            let range = check_bounds(
                env.vm,
                [("source", source, from), ("destination", destination, to)],
                length,
            )?;
            env.vm.charge(range.len() as u32 / 256);
            copy_array(env.vm, source, range, destination, to as usize)
        }
    ),
);

/// What HotSpot's messages call the elements.
fn element_name(array: &Object) -> &'static str {
    let primitive = array
        .class()
        .component
        .and_then(|component| component.primitive);
    primitive.map_or("object array", |primitive| primitive.keyword())
}

fn check_types(vm: &Vm, source: &Object, destination: &Object) -> Outcome<()> {
    let message = match (source.class().component, destination.class().component) {
        (None, _) => format!("source type {} is not an array", source.class().name),
        (_, None) => format!(
            "destination type {} is not an array",
            destination.class().name
        ),
        (Some(from), Some(to)) if from.primitive == to.primitive => return Ok(()),
        _ => format!(
            "type mismatch: can not copy {}[] into {}[]",
            element_name(source),
            element_name(destination)
        ),
    };
    Err(vm.throw(
        "java.lang.ArrayStoreException",
        format!("arraycopy: {message}"),
    ))
}

/// Gives the source's range.
#[inline(always)]
fn check_bounds(vm: &Vm, sides: [(&str, &Object, i32); 2], length: i32) -> Outcome<Range<usize>> {
    let outside = |side: &str, array: &Object, index: i64| {
        format!(
            "{side} index {index} out of bounds for {}[{}]",
            element_name(array),
            array.length()
        )
    };
    let end = |start: i32| i64::from(start) + i64::from(length);
    let message = if let Some(&(side, array, start)) = sides.iter().find(|(.., start)| *start < 0) {
        outside(side, array, start.into())
    } else if length < 0 {
        format!("length {length} is negative")
    } else if let Some(&(side, array, start)) = sides
        .iter()
        .find(|(_, array, start)| end(*start) > array.length() as i64)
    {
        format!("last {}", outside(side, array, end(start)))
    } else {
        return Ok(sides[0].2 as usize..end(sides[0].2) as usize);
    };
    Err(vm.throw(
        "java.lang.ArrayIndexOutOfBoundsException",
        format!("arraycopy: {message}"),
    ))
}

#[inline(always)]
fn copy_array(
    vm: &Vm,
    source: &Object,
    range: Range<usize>,
    destination: &Object,
    to: usize,
) -> Outcome<()> {
    let wanted = destination.class().component.expect("it is an array");
    if wanted.primitive.is_some() {
        let copied = copy::<u8>(source, range.clone(), destination, to)
            .or_else(|| copy::<u16>(source, range.clone(), destination, to))
            .or_else(|| copy::<i32>(source, range.clone(), destination, to))
            .or_else(|| copy::<i64>(source, range, destination, to));
        copied.expect("a primitive has one of these sizes");
        return Ok(());
    }
    let is_refused = |index| {
        let element = source.element(index).unwrap_or_default();
        element
            .object()
            .is_some_and(|it| !it.class().is_subclass_of(wanted))
    };
    let may_refuse = !source.class().is_subclass_of(destination.class());
    let refused = may_refuse
        .then(|| range.clone().position(is_refused))
        .flatten();
    source.copy_references(range.start, destination, to, refused.unwrap_or(range.len()));
    match source.class().component.filter(|_| refused.is_some()) {
        Some(given) => Err(element_mismatch(vm, given, wanted)),
        None => Ok(()),
    }
}

#[cold]
fn element_mismatch(vm: &Vm, given: &'static Class, wanted: &'static Class) -> Abrupt {
    let (from, to) = (given.name, wanted.name);
    let message = if wanted.is_subclass_of(given) {
        format!(
            "element type mismatch: can not cast one of the elements of {from}[] to the type of \
             the destination array, {to}"
        )
    } else {
        format!("type mismatch: can not copy {from}[] into {to}[]")
    };
    vm.throw(
        "java.lang.ArrayStoreException",
        format!("arraycopy: {message}"),
    )
}

/// `None` if the elements have another size.
#[inline(always)]
fn copy<T: Number>(
    source: &Object,
    range: Range<usize>,
    destination: &Object,
    to: usize,
) -> Option<()> {
    let (source, destination) = (source.array::<T>()?, destination.array()?);
    if std::ptr::eq(source, destination) {
        source.borrow_mut().copy_within(range, to);
    } else {
        jdk::copy(
            &mut destination.borrow_mut()[to..to + range.len()],
            &source.borrow()[range],
        );
    }
    Some(())
}
