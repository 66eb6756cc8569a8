package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

public interface CompressionCodec {
    CompressionOutputStream createOutputStream(OutputStream out) throws IOException;
    CompressionInputStream createInputStream(InputStream in) throws IOException;
    CompressionOutputStream createOutputStream(OutputStream out, Compressor compressor)
        throws IOException;
    CompressionInputStream createInputStream(InputStream in, Decompressor decompressor)
        throws IOException;
    Compressor createCompressor();
    Decompressor createDecompressor();
    Class<? extends Compressor> getCompressorType();
    Class<? extends Decompressor> getDecompressorType();
    String getDefaultExtension();
}
