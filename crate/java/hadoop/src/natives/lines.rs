//! Writing pairs as lines, for `TextOutputFormat` in both APIs.

use hadoop_io::codec::Codec;
use hadoop_io::writable::{BuiltInType, Writable};
use java_vm::{Array, Outcome, Ref, Value, natives};

use super::{Native, files, state};
use crate::HadoopEnv;
use crate::files::Output;

pub const TEXT_LINES: &[Native] = natives!(
    "shufflescope.TextLines",
    // Null and NullWritable are left out, with the separator.
    (
        "static void writeLine(Object file, Object key, byte[] separator, Object value) \
         throws java.io.IOException",
        |env, file: &Ref, key: &Value, separator: &Array<u8>, value: &Value| {
            write_line(env, file, key, separator, value)
        }
    ),
    (
        "static boolean compress(Object file, String codec)",
        |_, file: &Ref, codec: String| {
            let codec = Codec::of_class(&codec);
            if let Some(codec) = codec {
                state::<Output>(file).compress(codec);
            }
            Ok(codec.is_some())
        }
    ),
);

fn write_line(
    env: &mut HadoopEnv,
    file: &Ref,
    key: &Value,
    separator: &Array<u8>,
    value: &Value,
) -> Outcome<()> {
    let built_in = env.session.known();
    let mut line = Vec::with_capacity(64);
    let is_present = |object: &&Ref| built_in.type_of(object.class()) != Some(BuiltInType::Null);
    match (
        key.object().filter(is_present),
        value.object().filter(is_present),
    ) {
        (None, None) => return Ok(()),
        (Some(only), None) | (None, Some(only)) => print(env, only, &mut line)?,
        (Some(key), Some(value)) => {
            print(env, key, &mut line)?;
            line.extend_from_slice(&separator.borrow());
            print(env, value, &mut line)?;
        }
    }
    line.push(b'\n');
    files::write(env, file, &line)
}

fn print(env: &mut HadoopEnv, object: &Ref, line: &mut Vec<u8>) -> Outcome<()> {
    let (vm, session) = (env.vm, env.session);
    if session.known().is_text(object.class()) {
        session
            .text()
            .with_bytes(object, |text| line.extend_from_slice(text));
    } else if let Some(number) = session.as_built_in(object) {
        number
            .print(line)
            .expect("a built-in Writable prints into memory");
    } else {
        let text = env
            .java()
            .call_virtual(session.known().to_string, &[object.clone().into()])?;
        let units = text
            .text()
            .ok_or_else(|| vm.null_pointer())?
            .iter()
            .copied();
        for character in char::decode_utf16(units) {
            line.extend_from_slice(character.unwrap_or('?').encode_utf8(&mut [0; 4]).as_bytes());
        }
    }
    Ok(())
}
