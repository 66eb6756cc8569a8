package org.apache.hadoop.fs;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import shufflescope.Files;

public class FSDataInputStream extends DataInputStream implements Seekable {

    final Files.Input file;

    FSDataInputStream(Files.Input file) {
        super(file);
        this.file = file;
    }

    public void seek(long position) throws IOException {
        if (position < 0) throw new EOFException("Cannot seek to a negative offset");
        if (position > Files.size(file.file)) throw new EOFException("Cannot seek after EOF");
        file.seek(position);
    }

    public long getPos() throws IOException {
        return file.position();
    }

    public int read(long position, byte[] buffer, int offset, int length) throws IOException {
        long before = file.position();
        file.seek(position);
        int count = file.read(buffer, offset, length);
        file.seek(before);
        return count;
    }

    public void readFully(long position, byte[] buffer, int offset, int length) throws IOException {
        if (read(position, buffer, offset, length) < length) {
            throw new EOFException("End of file reached before reading fully.");
        }
    }

    public void readFully(long position, byte[] buffer) throws IOException {
        readFully(position, buffer, 0, buffer.length);
    }
}
