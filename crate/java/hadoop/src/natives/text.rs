//! The loops over bytes in `Text` and `WritableComparator`, which every record passes through.

use java_vm::{Array, Ref, natives, within};

use super::Native;

pub const TEXT: &[Native] = natives!(
    "org.apache.hadoop.io.Text",
    (
        "public void set(String string)",
        |env, this: &Ref, string: &[u16]| {
            env.vm.reserve(size_of_val(string))?;
            env.session.text().set_string(env.vm, this, string);
            Ok(())
        }
    ),
);

pub const WRITABLE_COMPARATOR: &[Native] = natives!(
    "org.apache.hadoop.io.WritableComparator",
    (
        "public static int hashBytes(byte[] bytes, int offset, int length)",
        |env, bytes: &Array<u8>, offset: i32, length: i32| {
            let bytes = bytes.borrow();
            // Hadoop's loop runs to a sum that may wrap around.
            let length = offset.wrapping_add(length).saturating_sub(offset);
            let add =
                |hash: i32, &byte: &u8| hash.wrapping_mul(31).wrapping_add((byte as i8).into());
            Ok(bytes[within(env.vm, &bytes, offset, length)?]
                .iter()
                .fold(1, add))
        }
    ),
);
