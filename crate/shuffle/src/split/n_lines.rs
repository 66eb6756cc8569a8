//! `NLineInputFormat`, which reads each file to give every split the same number of lines.

use std::ops::Range;
use std::rc::Rc;

use hadoop_io::codec::Codec;
use hadoop_io::fs::{FileStatus, FileSystem};
use hadoop_io::lines::LineReader;
use hadoop_io::{Fault, Result};

use super::{AddSplit, Chunk, Split};

pub fn by_lines(
    fs: &dyn FileSystem,
    file: &FileStatus,
    lines_per_map: u64,
    add: &mut AddSplit,
) -> Result<()> {
    if Codec::of(&file.path)?.is_some() {
        return Err(Fault::CompressedNLine {
            path: file.path.clone(),
        }
        .into());
    }
    let path: Rc<str> = file.path.as_str().into();
    let mut lines = LineReader::open(fs, &path, 0)?;
    let mut first_line_start = 0;
    let mut count = 0;
    while lines.advance()? {
        count += 1;
        if count == lines_per_map || lines.end() == file.length {
            let bytes = around_lines(first_line_start..lines.end());
            let chunk = Chunk {
                file: path.clone(),
                start: bytes.start,
                length: bytes.end - bytes.start,
            };
            // Hadoop names no hosts for such a split, so its map may run anywhere.
            add(Split {
                chunks: vec![chunk],
                hosts: Some(Vec::new()),
            })?;
            first_line_start = lines.end();
            count = 0;
        }
    }
    Ok(())
}

/// The split whose reader gets exactly these whole lines. A reader drops the line in which
/// its split starts, and reads the line that starts where its split ends. So both edges move back
/// by one byte.
pub fn around_lines(lines: Range<u64>) -> Range<u64> {
    lines.start.saturating_sub(1)..lines.end.saturating_sub(1)
}
