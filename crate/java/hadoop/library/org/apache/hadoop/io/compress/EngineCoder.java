package org.apache.hadoop.io.compress;

import org.apache.hadoop.conf.Configuration;

/** Stands for a compressor or a decompressor. It has no state, since each of the engine's streams has its own. */
abstract class EngineCoder implements Compressor, Decompressor {

    static final class Zlib extends EngineCoder {}

    static final class Gzip extends EngineCoder {}

    static final class Snappy extends EngineCoder {}

    static final class Bzip2 extends EngineCoder {}

    public void reinit(Configuration conf) {}

    public void reset() {}

    public void end() {}
}
