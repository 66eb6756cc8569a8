package org.apache.hadoop.util.hash;

/** Austin Appleby's MurmurHash2, except that the last one to three bytes are signed. */
public class MurmurHash extends Hash {

    private static final int FACTOR = 0x5bd1e995;
    private static final Hash INSTANCE = new MurmurHash();

    public static Hash getInstance() {
        return INSTANCE;
    }

    public int hash(byte[] bytes, int length, int seed) {
        return hash(bytes, 0, length, seed);
    }

    public int hash(byte[] bytes, int offset, int length, int seed) {
        int hash = seed ^ length,
            end = offset + length,
            tail = end - (length % 4);
        for (int at = offset; at < tail; at += 4) {
            int mixed = word(bytes, at, end) * FACTOR;
            hash = (hash * FACTOR) ^ ((mixed ^ (mixed >>> 24)) * FACTOR);
        }
        for (int at = tail; at < end; at++) hash ^= bytes[at] << (8 * (end - 1 - at));
        if (tail < end) hash *= FACTOR;
        hash = (hash ^ (hash >>> 13)) * FACTOR;
        return hash ^ (hash >>> 15);
    }
}
