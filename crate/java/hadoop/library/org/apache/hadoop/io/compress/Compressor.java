package org.apache.hadoop.io.compress;

import org.apache.hadoop.conf.Configuration;

/** Here it can only be given to a codec's stream. */
public interface Compressor {
    void reinit(Configuration conf);
    void reset();
    void end();
}
