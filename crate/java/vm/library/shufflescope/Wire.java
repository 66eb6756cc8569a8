package shufflescope;

/** Values as bytes, the way DataOutput and Text lay them out. The loops are natives. */
public final class Wire {

    /** Checks a range that a stream was asked to read into or write from. */
    public static void checkRange(int offset, int length, int size) {
        if (offset < 0 || length < 0 || length > size - offset) {
            throw new IndexOutOfBoundsException(
                "Range [" +
                    offset +
                    ", " +
                    offset +
                    " + " +
                    length +
                    ") out of bounds for length " +
                    size
            );
        }
    }

    public static int getInt(byte[] bytes, int at) {
        return (
            (bytes[at] << 24) |
            ((bytes[at + 1] & 0xff) << 16) |
            ((bytes[at + 2] & 0xff) << 8) |
            (bytes[at + 3] & 0xff)
        );
    }

    public static long getLong(byte[] bytes, int at) {
        return ((long) getInt(bytes, at) << 32) | (getInt(bytes, at + 4) & 0xffffffffL);
    }

    public static void putInt(byte[] bytes, int at, int value) {
        bytes[at] = (byte) (value >> 24);
        bytes[at + 1] = (byte) (value >> 16);
        bytes[at + 2] = (byte) (value >> 8);
        bytes[at + 3] = (byte) value;
    }

    public static void putLong(byte[] bytes, int at, long value) {
        putInt(bytes, at, (int) (value >> 32));
        putInt(bytes, at + 4, (int) value);
    }

    /** A copy of the first `kept` bytes in an array of another size. */
    public static byte[] resize(byte[] bytes, int kept, int size) {
        byte[] resized = new byte[size];
        System.arraycopy(bytes, 0, resized, 0, kept);
        return resized;
    }
}
