package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import shufflescope.Codecs;
import shufflescope.Unsupported;

abstract class EngineCodec implements CompressionCodec, Configurable {

    private Configuration conf;

    public void setConf(Configuration conf) {
        this.conf = conf;
    }

    public Configuration getConf() {
        return conf;
    }

    public CompressionOutputStream createOutputStream(OutputStream out) throws IOException {
        return new Codecs.Compressing(getClass().getName(), out);
    }

    public CompressionInputStream createInputStream(InputStream in) throws IOException {
        return new Codecs.Decompressing(getClass().getName(), in);
    }

    public CompressionOutputStream createOutputStream(OutputStream out, Compressor compressor)
        throws IOException {
        checkOwn(compressor);
        return createOutputStream(out);
    }

    public CompressionInputStream createInputStream(InputStream in, Decompressor decompressor)
        throws IOException {
        checkOwn(decompressor);
        return createInputStream(in);
    }

    private void checkOwn(Object coder) {
        if (coder != null && coder.getClass() != coder().getClass()) throw Unsupported.stop(
            "a codec with another codec's compressor"
        );
    }

    abstract EngineCoder coder();

    public Compressor createCompressor() {
        return coder();
    }

    public Decompressor createDecompressor() {
        return coder();
    }

    public Class<? extends Compressor> getCompressorType() {
        return coder().getClass();
    }

    public Class<? extends Decompressor> getDecompressorType() {
        return coder().getClass();
    }
}
