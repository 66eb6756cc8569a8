package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.InputStream;

public abstract class SplitCompressionInputStream extends CompressionInputStream {

    private final long start;
    private final long end;

    public SplitCompressionInputStream(InputStream in, long start, long end) throws IOException {
        super(in);
        this.start = start;
        this.end = end;
    }

    public long getAdjustedStart() {
        return start;
    }

    public long getAdjustedEnd() {
        return end;
    }
}
