mod bzip2;
mod cluster;
mod codecs;
mod conf;
mod files;
mod groups;
mod jobs;
mod key_fields;
mod lifecycle;
mod lines;
mod pairs;
mod programs;
mod sequence;
mod split_lines;
mod splits;
mod tasks;
mod text;

use std::any::Any;
use std::cell::{RefCell, RefMut};
use std::ops::Range;

use java_vm::{Outcome, Ref, Vm};

use crate::env::NativeFn;

type Native = java_vm::Native<NativeFn>;

/// A guess at the buffers of an open file or a codec.
const HANDLE_BYTES: usize = 16 << 10;

const TABLES: &[&[Native]] = &[
    bzip2::BZIP2,
    cluster::CLUSTER,
    codecs::CODECS,
    conf::ENGINE,
    files::FILES,
    groups::GROUPS,
    groups::OLD_GROUPS,
    jobs::ENGINE,
    key_fields::KEY_FIELDS,
    lifecycle::ENGINE,
    lines::TEXT_LINES,
    pairs::SHUFFLED_OUTPUT,
    programs::PROGRAM_DRIVER,
    sequence::SEQUENCE_FILE,
    split_lines::SPLIT_LINES,
    splits::INPUT_FILES,
    splits::SPLITS,
    tasks::ENGINE,
    tasks::RECORDING,
    text::TEXT,
    text::WRITABLE_COMPARATOR,
];

/// Every native, always in the same order. A native is identified by its position here.
pub fn all() -> impl Iterator<Item = &'static Native> {
    TABLES.iter().copied().flatten()
}

/// Wraps a Rust value, for the library to keep in a field of type `Object`.
fn handle(vm: &Vm, state: impl Any) -> Ref {
    vm.opaque(RefCell::new(state), HANDLE_BYTES)
}

#[inline]
fn state<T: Any>(handle: &Ref) -> RefMut<'_, T> {
    handle
        .opaque::<RefCell<T>>()
        .expect("the library gives a handle back to its maker")
        .borrow_mut()
}

#[inline]
fn range(vm: &Vm, offset: i32, length: i32, size: usize) -> Outcome<Range<usize>> {
    let start = i64::from(offset);
    let end = i64::from(offset) + i64::from(length);
    if 0 <= start && start <= end && end <= size as i64 {
        Ok(start as usize..end as usize)
    } else {
        Err(vm.throw("java.lang.IndexOutOfBoundsException", None::<&str>))
    }
}
