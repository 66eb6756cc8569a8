package org.apache.hadoop.io.compress;

public class SnappyCodec extends EngineCodec {

    public String getDefaultExtension() {
        return ".snappy";
    }

    EngineCoder coder() {
        return new EngineCoder.Snappy();
    }
}
