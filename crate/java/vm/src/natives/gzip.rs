//! The gzip streams, which work on all of their bytes at once.

use std::io::{ErrorKind, Read};

use flate2::Crc;
use flate2::bufread::GzDecoder;
use jdk::deflate::Deflater;

use crate::machine::{Abrupt, Array, Native, Outcome, Value, Vm};
use crate::natives;

const MAGIC: [u8; 2] = [0x1F, 0x8B];
/// With no time, and an unknown operating system.
const HEADER: [u8; 10] = [MAGIC[0], MAGIC[1], 8, 0, 0, 0, 0, 0, 0, 0xFF];
const CHUNK_BYTES: u64 = 1 << 20;

pub const GZIP_OUTPUT_STREAM: &[Native] = natives!(
    "java.util.zip.GZIPOutputStream",
    (
        "private static byte[] pack(byte[] bytes)",
        |env, bytes: &Array<u8>| {
            env.vm.reserve(bytes.borrow().len())?;
            Ok(pack(&bytes.borrow()))
        }
    ),
);

pub const GZIP_INPUT_STREAM: &[Native] = natives!(
    "java.util.zip.GZIPInputStream",
    // What can be unpacked, and then null or the exception that stopped it.
    (
        "private static Object[] unpack(byte[] packed)",
        |env, packed: &Array<u8>| {
            let mut bytes = Vec::new();
            let failure = match unpack(env.vm, &packed.borrow(), &mut bytes) {
                Ok(()) => Value::Null,
                Err(Abrupt::Throw(exception)) => exception.into(),
                Err(halt) => return Err(halt),
            };
            Ok(env
                .vm
                .array("java.lang.Object", [env.vm.bytes(bytes).into(), failure]))
        }
    ),
);

fn pack(bytes: &[u8]) -> Vec<u8> {
    let (mut packed, mut deflater, mut crc) = (HEADER.to_vec(), Deflater::default(), Crc::new());
    deflater.push(bytes, &mut packed);
    deflater.end(&mut packed);
    crc.update(bytes);
    packed.extend(crc.sum().to_le_bytes());
    packed.extend(crc.amount().to_le_bytes());
    packed
}

/// Like the JDK, this ignores whatever follows the last member.
fn unpack(vm: &Vm, mut packed: &[u8], bytes: &mut Vec<u8>) -> Outcome<()> {
    let describe = |error: std::io::Error| match error.kind() {
        ErrorKind::UnexpectedEof => vm.throw(
            "java.io.EOFException",
            "Unexpected end of ZLIB input stream",
        ),
        _ => vm.throw("java.util.zip.ZipException", error.to_string()),
    };
    while packed.starts_with(&MAGIC) {
        let mut member = GzDecoder::new(&mut packed);
        while member
            .by_ref()
            .take(CHUNK_BYTES)
            .read_to_end(bytes)
            .map_err(describe)?
            > 0
        {
            vm.reserve(bytes.len())?;
        }
    }
    Ok(())
}
