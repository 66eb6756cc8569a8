package org.apache.hadoop.io.compress;

public class GzipCodec extends DefaultCodec {

    public String getDefaultExtension() {
        return ".gz";
    }

    EngineCoder coder() {
        return new EngineCoder.Gzip();
    }
}
