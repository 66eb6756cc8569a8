//! Writing gzip and zlib: a header, a deflated stream, and a checksum of the text.

use adler2::Adler32;
use flate2::Crc;
use jdk::deflate::Deflater;

use super::Encoder;

/// Hadoop's has no time, and 0 for the operating system.
const GZIP_HEADER: &[u8] = &[0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0];
/// A window of 32 KiB, and the default level.
const ZLIB_HEADER: &[u8] = &[0x78, 0x9c];

enum Checksum {
    Gzip(Crc),
    Zlib(Adler32),
}

pub struct DeflateEncoder {
    deflater: Deflater,
    checksum: Checksum,
    has_started: bool,
}

impl DeflateEncoder {
    pub fn gzip() -> Self {
        Self::new(Checksum::Gzip(Crc::new()))
    }

    pub fn zlib() -> Self {
        Self::new(Checksum::Zlib(Adler32::new()))
    }

    fn new(checksum: Checksum) -> Self {
        Self {
            deflater: Deflater::default(),
            checksum,
            has_started: false,
        }
    }
}

impl Encoder for DeflateEncoder {
    fn push(&mut self, bytes: &[u8], stored: &mut Vec<u8>) {
        let header = match &mut self.checksum {
            Checksum::Gzip(crc) => {
                crc.update(bytes);
                GZIP_HEADER
            }
            Checksum::Zlib(adler) => {
                adler.write_slice(bytes);
                ZLIB_HEADER
            }
        };
        if !std::mem::replace(&mut self.has_started, true) {
            stored.extend_from_slice(header);
        }
        self.deflater.push(bytes, stored);
    }

    fn end(&mut self, stored: &mut Vec<u8>) {
        // An empty stream has a header too.
        self.push(&[], stored);
        self.deflater.end(stored);
        self.has_started = false;
        match &mut self.checksum {
            Checksum::Gzip(crc) => {
                stored.extend_from_slice(&crc.sum().to_le_bytes());
                stored.extend_from_slice(&crc.amount().to_le_bytes());
                crc.reset();
            }
            Checksum::Zlib(adler) => {
                stored.extend_from_slice(&std::mem::take(adler).checksum().to_be_bytes());
            }
        }
    }
}
