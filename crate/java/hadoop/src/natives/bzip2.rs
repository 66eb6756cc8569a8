//! The engine's reader of bzip2 blocks, for `SplitCompressionInputStream`.

use java_vm::{Array, Ref, natives};
use shuffle::read::Bzip2Split;

use super::files::Input;
use super::{Native, handle, range, state};
use crate::thrown::io_exception;

pub const BZIP2: &[Native] = natives!(
    "shufflescope.Bzip2Stream",
    (
        "static Object openSplit(Object file, long start) throws java.io.IOException",
        |env, input: &Ref, start: i64| {
            let file = state::<Input>(input).file.clone();
            // A stream does not know its file's name.
            let split = Bzip2Split::open(&file, &"the stream".into(), start as u64);
            let split = split.map_err(|error| io_exception(env.vm, &error))?;
            Ok(handle(env.vm, split))
        }
    ),
    // -1 at the end.
    (
        "static int readSplit(Object split, byte[] bytes, int offset, int length) \
         throws java.io.IOException",
        |env, split: &Ref, bytes: &Array<u8>, offset: i32, length: i32| {
            let wanted = range(env.vm, offset, length, bytes.borrow().len())?;
            let mut piece = Vec::new();
            if length > 0 {
                let read = state::<Bzip2Split>(split).read(length as u64, &mut piece);
                read.map_err(|error| io_exception(env.vm, &error))?;
            }
            bytes.borrow_mut()[wanted][..piece.len()].copy_from_slice(&piece);
            env.session.note_progress();
            let is_at_end = piece.is_empty() && length > 0;
            Ok(if is_at_end { -1 } else { piece.len() as i32 })
        }
    ),
    (
        "static long splitPosition(Object split)",
        |_, split: &Ref| { Ok(state::<Bzip2Split>(split).position() as i64) }
    ),
);
