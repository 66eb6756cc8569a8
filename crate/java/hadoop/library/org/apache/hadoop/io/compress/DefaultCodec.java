package org.apache.hadoop.io.compress;

public class DefaultCodec extends EngineCodec {

    public String getDefaultExtension() {
        return ".deflate";
    }

    EngineCoder coder() {
        return new EngineCoder.Zlib();
    }
}
