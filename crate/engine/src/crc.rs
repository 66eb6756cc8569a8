//! The CRC-32 of IFiles and gzip.

use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc, Table};

pub type Digest = crc::Digest<'static, u32, Table<16>>;

/// Worked out on first use. As a constant, the tables would be 16 KB of download that does not compress.
pub static CRC32: LazyLock<Crc<u32, Table<16>>> =
    LazyLock::new(|| Crc::<u32, Table<16>>::new(&CRC_32_ISO_HDLC));
