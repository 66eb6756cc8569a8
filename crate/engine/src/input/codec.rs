//! Compressed files.

use std::io::{self, Read};

use flate2::bufread::ZlibDecoder;

use super::gzip::GzipReader;
use crate::fs::FileReader;
use crate::{Fault, Result};

/// The compression of an input file, which Hadoop tells by its name alone, in either case.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Codec {
    Gzip,
    Zlib,
}

impl Codec {
    pub fn of(path: &str) -> Result<Option<Self>> {
        match path.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase()).as_deref() {
            Some("gz") => Ok(Some(Self::Gzip)),
            Some("deflate") => Ok(Some(Self::Zlib)),
            Some("bz2" | "lz4" | "snappy" | "zst") => {
                Err(Fault::UnsupportedCodec { path: path.into() }.into())
            }
            _ => Ok(None),
        }
    }
}

/// A file's bytes, decompressed. A trait object would put every method of `Read` in the wasm for each of these.
pub(crate) enum Decoder {
    Plain(FileReader),
    Gzip(Box<GzipReader>),
    Zlib(Box<ZlibDecoder<FileReader>>),
}

impl Decoder {
    pub fn new(file: FileReader, codec: Option<Codec>) -> Self {
        match codec {
            None => Self::Plain(file),
            Some(Codec::Gzip) => Self::Gzip(Box::new(GzipReader::new(file))),
            Some(Codec::Zlib) => Self::Zlib(Box::new(ZlibDecoder::new(file))),
        }
    }
}

impl Read for Decoder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(file) => file.read(buffer),
            Self::Gzip(gzip) => gzip.read(buffer),
            Self::Zlib(zlib) => zlib.read(buffer),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ignores_the_case_of_a_name() {
        assert_eq!(Codec::of("in/A.TXT.GZ").unwrap(), Some(Codec::Gzip));
        assert_eq!(Codec::of("in/a.Deflate").unwrap(), Some(Codec::Zlib));
        assert!(Codec::of("in/a.BZ2").is_err());
    }
}
