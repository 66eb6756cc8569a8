package java.io;

import shufflescope.Wire;

public class DataInputStream extends FilterInputStream implements DataInput {

    /**
     * The same stream as `in`, when a subclass knows it to be a plain array. Values are then decoded where
     * they lie, which matters because a sort reads two keys for every comparison.
     */
    ByteArrayInputStream array;
    private final byte[] scratch = new byte[8];

    public DataInputStream(InputStream in) {
        super(in);
    }

    public final int read(byte[] bytes) throws IOException {
        return in.read(bytes, 0, bytes.length);
    }

    public final int read(byte[] bytes, int offset, int length) throws IOException {
        return in.read(bytes, offset, length);
    }

    public final void readFully(byte[] bytes) throws IOException {
        readFully(bytes, 0, bytes.length);
    }

    public final void readFully(byte[] bytes, int offset, int length) throws IOException {
        if (offset < 0 || length < 0 || length > bytes.length - offset) {
            Wire.checkRange(offset, length, bytes.length);
        }
        ByteArrayInputStream array = this.array;
        if (array != null && length > 0 && array.count - array.pos >= length) {
            System.arraycopy(array.buf, array.pos, bytes, offset, length);
            array.pos += length;
            return;
        }
        while (length > 0) {
            int n = in.read(bytes, offset, length);
            if (n < 0) throw new EOFException();
            offset += n;
            length -= n;
        }
    }

    public final int skipBytes(int count) throws IOException {
        int total = 0;
        for (int n; total < count && (n = (int) in.skip(count - total)) > 0; ) total += n;
        return total;
    }

    public final int readUnsignedByte() throws IOException {
        int b = in.read();
        if (b < 0) throw new EOFException();
        return b;
    }

    public final byte readByte() throws IOException {
        return (byte) readUnsignedByte();
    }

    public final boolean readBoolean() throws IOException {
        return readUnsignedByte() != 0;
    }

    public final short readShort() throws IOException {
        return (short) readUnsignedShort();
    }

    public final char readChar() throws IOException {
        return (char) readUnsignedShort();
    }

    public final float readFloat() throws IOException {
        return Float.intBitsToFloat(readInt());
    }

    public final double readDouble() throws IOException {
        return Double.longBitsToDouble(readLong());
    }

    public final int readUnsignedShort() throws IOException {
        return (readUnsignedByte() << 8) | readUnsignedByte();
    }

    public final int readInt() throws IOException {
        ByteArrayInputStream array = this.array;
        if (array != null && array.count - array.pos >= 4) return Wire.getInt(
            array.buf,
            (array.pos += 4) - 4
        );
        readFully(scratch, 0, 4);
        return Wire.getInt(scratch, 0);
    }

    public final long readLong() throws IOException {
        ByteArrayInputStream array = this.array;
        if (array != null && array.count - array.pos >= 8) return Wire.getLong(
            array.buf,
            (array.pos += 8) - 8
        );
        readFully(scratch, 0, 8);
        return Wire.getLong(scratch, 0);
    }

    public final String readUTF() throws IOException {
        ByteArrayInputStream array = this.array;
        if (array != null && array.count - array.pos >= 2) {
            byte[] buf = array.buf;
            int start = array.pos + 2;
            int length = ((buf[start - 2] & 0xff) << 8) | (buf[start - 1] & 0xff);
            if (length <= array.count - start) {
                array.pos = start + length;
                return Wire.decodeModifiedUtf8(buf, start, length);
            }
        }
        return readUTF(this);
    }

    public static final String readUTF(DataInput in) throws IOException {
        byte[] bytes = new byte[in.readUnsignedShort()];
        in.readFully(bytes, 0, bytes.length);
        return Wire.decodeModifiedUtf8(bytes, 0, bytes.length);
    }

    public final String readLine() throws IOException {
        int b = in.read();
        if (b < 0) return null;
        StringBuilder line = new StringBuilder();
        for (; b >= 0 && b != '\n' && b != '\r'; b = in.read()) line.append((char) b);
        if (b == '\r' && (b = in.read()) >= 0 && b != '\n') {
            if (!(in instanceof PushbackInputStream)) in = new PushbackInputStream(in);
            array = null;
            ((PushbackInputStream) in).unread(b);
        }
        return line.toString();
    }
}
