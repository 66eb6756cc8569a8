//! Compressed bytes and sync marks need not be the same as Hadoop's, so such files are compared by
//! what they hold. The referee's `Unpacker` gives the same form with Hadoop's own readers.
//!
//! Nothing here uses the engine's readers, so a mistake in its writer cannot be hidden by the same
//! mistake in its reader.

use std::io::Read;

use bzip2::read::MultiBzDecoder;
use flate2::Crc;
use flate2::read::{MultiGzDecoder, ZlibDecoder};
use serde_json::Value;

use crate::facts::MapFile;
use crate::sequence_file;

const CRC_BYTES: usize = 4;
/// An offset, a raw length and a stored length, each a long.
const INDEX_ENTRY_BYTES: usize = 24;

pub fn output_file(name: &str, bytes: &[u8]) -> Vec<u8> {
    if bytes.starts_with(sequence_file::MAGIC) {
        return sequence_file::list_records(bytes).into_bytes();
    }
    match Codec::of_extension(name) {
        Some(codec) => codec.decompress(bytes),
        None => bytes.to_vec(),
    }
}

pub fn map_file(kind: MapFile, bytes: &[u8], codec: Option<Codec>) -> Vec<u8> {
    match (kind, codec) {
        (MapFile::Ring, _) | (_, None) => bytes.to_vec(),
        (MapFile::Index, Some(_)) => raw_lengths(bytes).into_bytes(),
        (MapFile::Spill | MapFile::Merged, Some(codec)) => segments(bytes)
            .into_iter()
            .flat_map(|segment| codec.decompress(segment))
            .collect(),
    }
}

/// A spill's index is not traced, so the end of each segment is found by the CRC that follows it.
fn segments(mut rest: &[u8]) -> Vec<&[u8]> {
    let mut segments = Vec::new();
    while !rest.is_empty() {
        let length = first_segment_length(rest).expect("each segment ends with its CRC");
        segments.push(&rest[..length]);
        rest = &rest[length + CRC_BYTES..];
    }
    segments
}

fn first_segment_length(bytes: &[u8]) -> Option<usize> {
    let mut crc = Crc::new();
    for length in 1..bytes.len() {
        crc.update(&bytes[length - 1..length]);
        if bytes[length..].starts_with(&crc.sum().to_be_bytes()) {
            return Some(length);
        }
    }
    None
}

/// A line for each partition. The index's own checksum is shorter than an entry, and is left out.
fn raw_lengths(index: &[u8]) -> String {
    let mut lines = String::new();
    for entry in index.chunks_exact(INDEX_ENTRY_BYTES) {
        let raw_length = i64::from_be_bytes(entry[8..16].try_into().unwrap());
        lines += &format!("{raw_length}\n");
    }
    lines
}

#[derive(Clone, Copy)]
pub enum Codec {
    Zlib,
    Gzip,
    Snappy,
    Bzip2,
}

impl Codec {
    pub fn of_class(class: &str) -> Self {
        match class.strip_prefix("org.apache.hadoop.io.compress.") {
            Some("DefaultCodec") => Self::Zlib,
            Some("GzipCodec") => Self::Gzip,
            Some("SnappyCodec") => Self::Snappy,
            Some("BZip2Codec") => Self::Bzip2,
            _ => panic!("{class} is not a known codec"),
        }
    }

    pub fn of_map_output(job_file: &Value) -> Option<Self> {
        let conf = &job_file["conf"];
        let compress = &conf["mapreduce.map.output.compress"];
        if compress != true && compress != "true" {
            return None;
        }
        let class = conf["mapreduce.map.output.compress.codec"].as_str();
        Some(class.map_or(Self::Zlib, Self::of_class))
    }

    fn of_extension(name: &str) -> Option<Self> {
        match name.rsplit_once('.')?.1 {
            "deflate" => Some(Self::Zlib),
            "gz" => Some(Self::Gzip),
            "snappy" => Some(Self::Snappy),
            "bz2" => Some(Self::Bzip2),
            _ => None,
        }
    }

    pub fn decompress(self, bytes: &[u8]) -> Vec<u8> {
        match self {
            Self::Zlib => read_all(ZlibDecoder::new(bytes)),
            Self::Gzip => read_all(MultiGzDecoder::new(bytes)),
            Self::Bzip2 => read_all(MultiBzDecoder::new(bytes)),
            Self::Snappy => decompress_snappy(Cursor(bytes)),
        }
    }
}

fn read_all(mut reader: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).expect("the stream is valid");
    bytes
}

/// Hadoop frames Snappy in blocks: the plain length, then chunks that each follow their own length.
fn decompress_snappy(mut framed: Cursor) -> Vec<u8> {
    let mut plain = Vec::new();
    while !framed.is_at_end() {
        let block_end = plain.len() + framed.int() as usize;
        while plain.len() < block_end {
            let length = framed.int() as usize;
            let chunk = snap::raw::Decoder::new().decompress_vec(framed.take(length));
            plain.extend(chunk.expect("the chunk is valid"));
        }
        assert_eq!(plain.len(), block_end, "a Snappy block is too long");
    }
    plain
}

/// Reads what Java's `DataOutput` wrote, and panics at the end of the bytes.
pub struct Cursor<'a>(pub &'a [u8]);

impl<'a> Cursor<'a> {
    pub fn is_at_end(&self) -> bool {
        self.0.is_empty()
    }

    pub fn take(&mut self, length: usize) -> &'a [u8] {
        self.0.split_off(..length).expect("the file is complete")
    }

    pub fn byte(&mut self) -> u8 {
        self.take(1)[0]
    }

    pub fn int(&mut self) -> i32 {
        i32::from_be_bytes(self.take(4).try_into().unwrap())
    }

    /// A vint that is not negative. From 128, the first byte says how many bytes follow.
    pub fn vint(&mut self) -> usize {
        let first = self.byte();
        if first < 0x80 {
            return first.into();
        }
        let bytes = self.take(usize::from(0x90 - first));
        bytes
            .iter()
            .fold(0, |number, &byte| number << 8 | usize::from(byte))
    }

    /// Bytes that follow a vint of their length.
    pub fn sized(&mut self) -> &'a [u8] {
        let length = self.vint();
        self.take(length)
    }

    pub fn text(&mut self) -> &'a str {
        str::from_utf8(self.sized()).expect("the text is UTF-8")
    }
}
