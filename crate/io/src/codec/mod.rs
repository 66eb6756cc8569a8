//! Hadoop's compression codecs, which serve input files, map output, part files and SequenceFiles
//! alike.

pub mod bzip2;
mod deflate;
mod snappy;

use std::io::{self, Read};

use flate2::bufread::{MultiGzDecoder, ZlibDecoder};
use serde::{Deserialize, Serialize};

use self::bzip2::{Bzip2Encoder, Bzip2Reader};
use self::deflate::DeflateEncoder;
use self::snappy::{SnappyEncoder, SnappyReader};
use crate::fs::FileReader;
use crate::{Fault, Result};

const PACKAGE: &str = "org.apache.hadoop.io.compress.";
/// Without it, no name or class gives [`Codec::Bzip2`].
const HAS_BZIP2: bool = cfg!(feature = "bzip2");

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Codec {
    Gzip,
    /// Hadoop's `DefaultCodec`.
    Zlib,
    Snappy,
    Bzip2,
}

impl Codec {
    /// The compression of a text file, which Hadoop tells by its name alone, in either case.
    pub fn of(path: &str) -> Result<Option<Self>> {
        let extension = path
            .rsplit_once('.')
            .map(|(_, end)| end.to_ascii_lowercase());
        match extension.as_deref() {
            Some("gz") => Ok(Some(Self::Gzip)),
            Some("deflate") => Ok(Some(Self::Zlib)),
            Some("snappy") => Ok(Some(Self::Snappy)),
            Some("bz2") if HAS_BZIP2 => Ok(Some(Self::Bzip2)),
            Some("bz2" | "lz4" | "zst") => {
                Err(Fault::UnsupportedCodec { path: path.into() }.into())
            }
            _ => Ok(None),
        }
    }

    /// Whether a text file can be read from its middle. That is so only for bzip2.
    pub fn is_splittable(self) -> bool {
        HAS_BZIP2 && self == Self::Bzip2
    }

    /// Whether a text file of this name is compressed, and can be split all the same.
    pub fn is_splittable_file(path: &str) -> bool {
        matches!(Self::of(path), Ok(Some(codec)) if codec.is_splittable())
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Gzip => ".gz",
            Self::Zlib => ".deflate",
            Self::Snappy => ".snappy",
            Self::Bzip2 => ".bz2",
        }
    }

    pub fn of_class(class: &str) -> Option<Self> {
        match class.strip_prefix(PACKAGE)? {
            "GzipCodec" => Some(Self::Gzip),
            "DefaultCodec" | "DeflateCodec" => Some(Self::Zlib),
            "SnappyCodec" => Some(Self::Snappy),
            "BZip2Codec" if HAS_BZIP2 => Some(Self::Bzip2),
            _ => None,
        }
    }

    pub fn class(self) -> String {
        let name = match self {
            Self::Gzip => "GzipCodec",
            Self::Zlib => "DefaultCodec",
            Self::Snappy => "SnappyCodec",
            Self::Bzip2 => "BZip2Codec",
        };
        [PACKAGE, name].concat()
    }

    /// What Hadoop's stream stores at its first write. It holds back all else until a block is
    /// full.
    pub(crate) fn header_bytes(self) -> u64 {
        match self {
            Self::Gzip => 10,
            Self::Zlib => 2,
            Self::Snappy => 0,
            Self::Bzip2 => 3,
        }
    }

    pub fn encoder(self) -> Box<dyn Encoder> {
        match self {
            Self::Gzip => Box::new(DeflateEncoder::gzip()),
            Self::Zlib => Box::new(DeflateEncoder::zlib()),
            Self::Snappy => Box::new(SnappyEncoder::new()),
            Self::Bzip2 if HAS_BZIP2 => Box::new(Bzip2Encoder::default()),
            Self::Bzip2 => unreachable!("no setting has this codec"),
        }
    }
}

/// Compresses one stream after another.
pub trait Encoder {
    /// Takes bytes, and appends as much of the stream as is ready.
    fn push(&mut self, bytes: &[u8], stored: &mut Vec<u8>);

    /// Appends the rest of the stream. The next push starts another.
    fn end(&mut self, stored: &mut Vec<u8>);
}

/// A range of a file, decompressed. Damaged bytes give an error, and a length that they claim is
/// checked before any memory is taken for it.
pub struct Decoder(Box<dyn Read>);

impl Decoder {
    pub fn new(file: FileReader, codec: Option<Codec>) -> Self {
        Self(match codec {
            None => Box::new(file),
            Some(Codec::Gzip) => Box::new(MultiGzDecoder::new(file)),
            Some(Codec::Zlib) => Box::new(ZlibDecoder::new(file)),
            Some(Codec::Snappy) => Box::new(SnappyReader::new(file)),
            Some(Codec::Bzip2) if HAS_BZIP2 => Box::new(Bzip2Reader::new(file)),
            Some(Codec::Bzip2) => unreachable!("no file has this codec"),
        })
    }
}

impl Read for Decoder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ignores_the_case_of_a_name() {
        assert_eq!(Codec::of("in/A.TXT.GZ").unwrap(), Some(Codec::Gzip));
        assert_eq!(Codec::of("in/a.Deflate").unwrap(), Some(Codec::Zlib));
        assert!(Codec::of("in/a.LZ4").is_err());
    }
}
