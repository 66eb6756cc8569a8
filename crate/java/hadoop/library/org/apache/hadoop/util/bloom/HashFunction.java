package org.apache.hadoop.util.bloom;

import java.util.Objects;
import org.apache.hadoop.util.hash.Hash;

/** Gives a key its places in a filter. Each hash is the seed of the next. */
public final class HashFunction {

    private final int size;
    private final int count;
    private final Hash function;

    public HashFunction(int size, int count, int type) {
        if (size <= 0) throw new IllegalArgumentException("maxValue must be > 0");
        if (count <= 0) throw new IllegalArgumentException("nbHash must be > 0");
        this.size = size;
        this.count = count;
        function = Hash.getInstance(type);
        if (function == null) throw new IllegalArgumentException("hashType must be known");
    }

    public void clear() {}

    public int[] hash(Key key) {
        byte[] bytes = Objects.requireNonNull(key.getBytes(), "buffer reference is null");
        if (bytes.length == 0) throw new IllegalArgumentException("key length must be > 0");
        int[] places = new int[count];
        int hash = 0;
        for (int i = 0; i < count; i++) {
            hash = function.hash(bytes, hash);
            places[i] = Math.abs(hash % size);
        }
        return places;
    }
}
