//! Writing bzip2 streams, with blocks of 900 KB as Hadoop's.

use bzip2::{Action, Compress, Compression, Status};

use crate::codec::Encoder;

/// How much room the library is given for each call.
const STEP_BYTES: usize = 4096;
/// Asks for the library's default, which changes no byte.
const WORK_FACTOR: u32 = 0;

/// The library's state takes 7 MB, so it is kept only while a stream is open.
#[derive(Default)]
pub struct Bzip2Encoder(Option<Compress>);

impl Bzip2Encoder {
    /// Returns how many of the bytes the library took.
    fn step(&mut self, bytes: &[u8], stored: &mut Vec<u8>, action: Action) -> (usize, Status) {
        let library =
            (self.0).get_or_insert_with(|| Compress::new(Compression::best(), WORK_FACTOR));
        let before = library.total_in();
        stored.reserve(STEP_BYTES);
        let status = library.compress_vec(bytes, stored, action);
        let status = status.expect("compressing into memory cannot fail");
        ((library.total_in() - before) as usize, status)
    }
}

impl Encoder for Bzip2Encoder {
    fn push(&mut self, mut bytes: &[u8], stored: &mut Vec<u8>) {
        while !bytes.is_empty() {
            let (taken, _) = self.step(bytes, stored, Action::Run);
            bytes = &bytes[taken..];
        }
    }

    fn end(&mut self, stored: &mut Vec<u8>) {
        while self.step(&[], stored, Action::Finish).1 != Status::StreamEnd {}
        self.0 = None;
    }
}
