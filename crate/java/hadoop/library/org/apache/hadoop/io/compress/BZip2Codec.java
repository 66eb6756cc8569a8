package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Seekable;
import shufflescope.Bzip2Stream;
import shufflescope.Unsupported;

public class BZip2Codec extends EngineCodec implements SplittableCompressionCodec {

    public String getDefaultExtension() {
        return ".bz2";
    }

    public SplitCompressionInputStream createInputStream(
        InputStream in,
        Decompressor decompressor,
        long start,
        long end,
        SplittableCompressionCodec.READ_MODE mode
    ) throws IOException {
        if (!(in instanceof Seekable)) {
            throw new IOException("seekableIn must be an instance of " + Seekable.class.getName());
        }
        if (!(in instanceof FSDataInputStream)) throw Unsupported.stop(
            "bzip2 blocks of a stream of your own"
        );
        if (mode != SplittableCompressionCodec.READ_MODE.BYBLOCK) throw Unsupported.stop(
            "bzip2 in the mode " + mode
        );
        return new Bzip2Stream((FSDataInputStream) in, start, end);
    }

    EngineCoder coder() {
        return new EngineCoder.Bzip2();
    }
}
