package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.fs.Seekable;
import shufflescope.Unsupported;

public abstract class CompressionInputStream extends InputStream implements Seekable {

    protected final InputStream in;

    protected CompressionInputStream(InputStream in) throws IOException {
        this.in = in;
    }

    /** Hadoop's answer depends on how far its decompressor has read ahead, except in a split of bzip2. */
    public long getPos() throws IOException {
        throw Unsupported.stop("getPos of this compressed stream");
    }

    public void seek(long position) {
        throw new UnsupportedOperationException();
    }

    public void close() throws IOException {
        in.close();
    }
}
