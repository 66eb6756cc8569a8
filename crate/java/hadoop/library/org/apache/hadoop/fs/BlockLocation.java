package org.apache.hadoop.fs;

import java.io.IOException;

/** A block of a file, and the machines that store it. */
public class BlockLocation {

    private final String[] hosts;
    private final long offset;
    private final long length;

    BlockLocation(String[] hosts, long offset, long length) {
        this.hosts = hosts;
        this.offset = offset;
        this.length = length;
    }

    public String[] getHosts() throws IOException {
        return hosts;
    }

    public String[] getCachedHosts() {
        return new String[0];
    }

    public long getOffset() {
        return offset;
    }

    public long getLength() {
        return length;
    }

    public String toString() {
        return offset + "," + length + "," + String.join(",", hosts);
    }
}
