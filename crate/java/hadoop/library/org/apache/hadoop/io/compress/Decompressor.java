package org.apache.hadoop.io.compress;

/** Here it can only be given to a codec's stream. */
public interface Decompressor {
    void reset();
    void end();
}
