package java.util.zip;

public class CRC32 implements Checksum {

    private static final int POLYNOMIAL = 0xedb88320;
    private static final int[] REMAINDERS = new int[256];

    static {
        for (int b = 0; b < 256; b++) {
            int remainder = b;
            for (int bit = 0; bit < 8; bit++) remainder =
                (remainder >>> 1) ^ (-(remainder & 1) & POLYNOMIAL);
            REMAINDERS[b] = remainder;
        }
    }

    private int state = -1;

    public CRC32() {}

    public void update(int b) {
        state = (state >>> 8) ^ REMAINDERS[(state ^ b) & 0xff];
    }

    public void update(byte[] bytes, int offset, int length) {
        if (
            offset < 0 || length < 0 || offset > bytes.length - length
        ) throw new ArrayIndexOutOfBoundsException();
        int crc = state;
        for (int at = offset; at < offset + length; at++) crc =
            (crc >>> 8) ^ REMAINDERS[(crc ^ bytes[at]) & 0xff];
        state = crc;
    }

    public long getValue() {
        return ~state & 0xffffffffL;
    }

    public void reset() {
        state = -1;
    }
}
