package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.InputStream;

/** Among Hadoop's codecs only bzip2 is splittable. */
public interface SplittableCompressionCodec extends CompressionCodec {
    public enum READ_MODE {
        CONTINUOUS,
        BYBLOCK,
    }

    SplitCompressionInputStream createInputStream(
        InputStream in,
        Decompressor decompressor,
        long start,
        long end,
        READ_MODE mode
    ) throws IOException;
}
