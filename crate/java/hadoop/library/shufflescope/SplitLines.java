package shufflescope;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;

/** The lines that a split owns, for both APIs. The engine decides which lines those are. */
public final class SplitLines {

    static final String MAX_LENGTH = "mapreduce.input.linerecordreader.line.maxlength";

    private final Object lines;
    /** Where the first line starts. */
    private final long start;
    private final long end;

    SplitLines(
        Configuration conf,
        Path file,
        long offset,
        long length,
        byte[] delimiter,
        boolean isOldApi
    ) throws IOException {
        FSDataInputStream in = file.getFileSystem(conf).open(file);
        CompressionCodec codec = CompressionCodecFactory.codecOf(file);
        if (offset != 0 && !CompressionCodecFactory.isSplittable(file)) {
            throw new IOException(
                "Cannot seek in " + codec.getClass().getSimpleName() + " compressed stream"
            );
        }
        // This throws if the offset is outside the file.
        in.seek(offset);

        int maxLength = conf.getInt(MAX_LENGTH, Integer.MAX_VALUE);
        int bufferSize = conf.getInt("io.file.buffer.size", 1 << 16);
        Object options = options(delimiter, maxLength, bufferSize, isOldApi);
        String codecName = codec == null ? null : codec.getClass().getName();
        lines = open(file.location(), codecName, offset, length, options);
        start = position();
        end = offset + length;
    }

    static byte[] delimiter(Configuration conf) {
        String delimiter = conf.get("textinputformat.record.delimiter");
        return delimiter == null ? null : delimiter.getBytes("UTF-8");
    }

    /** Reads the next line. Returns its key, or -1 at the end. */
    long next(Text line) throws IOException {
        return nextLine(lines, line);
    }

    /** Where the next line starts. */
    long position() {
        return nextStart(lines);
    }

    float progress() {
        return start == end ? 0 : Math.min(1, (position() - start) / (float) (end - start));
    }
}
