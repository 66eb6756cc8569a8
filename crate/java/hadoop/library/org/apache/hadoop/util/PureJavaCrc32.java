package org.apache.hadoop.util;

import java.util.zip.CRC32;
import java.util.zip.Checksum;

public class PureJavaCrc32 implements Checksum {

    private final CRC32 crc = new CRC32();

    public PureJavaCrc32() {}

    public final void update(int b) {
        crc.update(b);
    }

    public void update(byte[] bytes, int offset, int length) {
        crc.update(bytes, offset, length);
    }

    public long getValue() {
        return crc.getValue();
    }

    public void reset() {
        crc.reset();
    }
}
