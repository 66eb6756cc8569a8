//! The engine's lines of a split, for Java's `LineRecordReader` in both APIs.

use hadoop_io::codec::Codec;
use java_vm::{Array, Outcome, Ref, natives};
use shuffle::read::{BYTE_ORDER_MARK, LineOptions, Lines};
use shuffle::split::Chunk;

use super::{Native, files, handle, state};
use crate::HadoopEnv;
use crate::thrown::io_exception;

pub const SPLIT_LINES: &[Native] = natives!(
    "shufflescope.SplitLines",
    (
        "static Object options(byte[] delimiter, int maxLength, int bufferSize, boolean isOldApi)",
        |env, delimiter: Option<&Array<u8>>, max_length: i32, buffer: i32, is_old_api: bool| {
            let delimiter = delimiter.map(|bytes| bytes.borrow().to_vec());
            if delimiter.as_ref().is_some_and(Vec::is_empty) {
                let message = "Index 0 out of bounds for length 0";
                return Err(env
                    .vm
                    .throw("java.lang.ArrayIndexOutOfBoundsException", message));
            }
            let options = LineOptions {
                delimiter,
                max_length: (max_length < i32::MAX).then_some(max_length.max(0) as u64),
                buffer_size: buffer.max(1) as u64,
                is_old_api,
            };
            Ok(handle(env.vm, options))
        }
    ),
    // `codec` is a class's name, or null.
    (
        "static Object open(String path, String codec, long start, long length, Object options) \
         throws java.io.IOException",
        |env, path: String, codec: Option<String>, start: i64, length: i64, options: &Ref| {
            let (path, file) = files::open(env, &path)?;
            let chunk = Chunk {
                file: path,
                start: start as u64,
                length: length.max(0) as u64,
            };
            let codec = codec.as_deref().and_then(Codec::of_class);
            let options = state::<LineOptions>(options);
            let lines = Lines::open(&file, codec, &chunk, &options)
                .map_err(|error| io_exception(env.vm, &error))?;
            let reader = Reader {
                lines,
                start: chunk.start,
                end: codec.map_or(chunk.start + chunk.length, |_| u64::MAX),
                buffer_size: options.buffer_size,
                is_old_api: options.is_old_api,
            };
            Ok(handle(env.vm, reader))
        }
    ),
    // Returns the line's key, or -1 at the end.
    (
        "static long nextLine(Object lines, org.apache.hadoop.io.Text line) \
         throws java.io.IOException",
        |env, reader: &Ref, line: &Ref| state::<Reader>(reader).next_line(env, line)
    ),
    ("static long nextStart(Object lines)", |_, reader: &Ref| {
        let lines = &state::<Reader>(reader).lines;
        Ok(lines.key_at(lines.position().end) as i64)
    }),
);

struct Reader {
    lines: Lines,
    start: u64,
    end: u64,
    buffer_size: u64,
    is_old_api: bool,
}

impl Reader {
    fn next_line(&mut self, env: &HadoopEnv, line: &Ref) -> Outcome<i64> {
        let (vm, session) = (env.vm, env.session);
        let search_start = self.lines.position().end;
        let has_line = self.lines.advance();
        let has_line = has_line.map_err(|error| io_exception(vm, &error))?;
        let text = self.lines.text();
        if !has_line {
            // The end of the file empties the Text, and the end of a split leaves it as it was.
            if text.is_empty() {
                session.text().set_bytes(vm, line, text, &[]);
            }
            return Ok(-1);
        }

        let position = self.lines.position();
        vm.reserve(text.len())?;
        if position.start == 0 && self.lines.has_byte_order_mark() {
            // Hadoop reads the mark into the Text, whose array keeps that size.
            let marked = [BYTE_ORDER_MARK, text].concat();
            let cuts = self.cuts(0, marked.len());
            session.text().set_bytes(vm, line, &marked, &cuts);
        }
        let cuts = self.cuts(position.start, text.len());
        session.text().set_bytes(vm, line, text, &cuts);

        session.note_progress();
        if let Some(job) = session.submissions.borrow().last() {
            job.reading.note(position);
        }
        // In the new API the key is where the search began, even if long lines were then skipped.
        let key = if self.is_old_api {
            position.start
        } else {
            search_start
        };
        Ok(self.lines.key_at(key) as i64)
    }

    /// Where Hadoop's buffers end within a line. It appends to the Text once for each buffer.
    fn cuts(&self, line_start: u64, length: usize) -> Vec<usize> {
        if let Some(cuts) = self.lines.uneven_cuts() {
            let is_inside = |cut: &usize| (1..length).contains(cut);
            return cuts.iter().copied().filter(is_inside).collect();
        }
        let mut cuts = Vec::new();
        let mut at = self.buffer_end(line_start);
        while at - line_start < length as u64 {
            cuts.push((at - line_start) as usize);
            at = self.buffer_end(at);
        }
        cuts
    }

    /// The end of the buffer that holds an offset. One buffer always ends with the split.
    fn buffer_end(&self, offset: u64) -> u64 {
        let counted_from = |first| offset + self.buffer_size - (offset - first) % self.buffer_size;
        if offset < self.end {
            counted_from(self.start).min(self.end)
        } else {
            counted_from(self.end)
        }
    }
}
