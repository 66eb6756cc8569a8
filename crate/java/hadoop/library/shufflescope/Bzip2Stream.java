package shufflescope;

import java.io.IOException;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.io.compress.SplitCompressionInputStream;

/** The text of a bzip2 file from a split's first block on, for a program's own record reader. */
public final class Bzip2Stream extends SplitCompressionInputStream {

    private final Object split;

    Bzip2Stream(FSDataInputStream in, long start, long end) throws IOException {
        super(in, start, end);
        // This throws if the offset is outside the file.
        in.seek(start);
        split = openSplit(in.file.file, start);
    }

    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    public int read(byte[] bytes, int offset, int length) throws IOException {
        return readSplit(split, bytes, offset, length);
    }

    public long getPos() {
        return splitPosition(split);
    }
}
