package org.apache.hadoop.util.bloom;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;

public class BloomFilter extends Filter {

    BitSet bits;

    public BloomFilter() {}

    public BloomFilter(int vectorSize, int nbHash, int hashType) {
        super(vectorSize, nbHash, hashType);
        bits = new BitSet(vectorSize);
    }

    final int[] places(Key key) {
        return hash.hash(Objects.requireNonNull(key, "key cannot be null"));
    }

    public void add(Key key) {
        for (int place : places(key)) bits.set(place);
    }

    public boolean membershipTest(Key key) {
        for (int place : places(key)) {
            if (!bits.get(place)) return false;
        }
        return true;
    }

    public void and(Filter other) {
        bits.and(operand(other, BloomFilter.class, "and").bits);
    }

    public void or(Filter other) {
        bits.or(operand(other, BloomFilter.class, "or").bits);
    }

    public void xor(Filter other) {
        bits.xor(operand(other, BloomFilter.class, "xor").bits);
    }

    public void not() {
        bits.flip(0, vectorSize);
    }

    public int getVectorSize() {
        return vectorSize;
    }

    public String toString() {
        return bits.toString();
    }

    public void write(DataOutput out) throws IOException {
        super.write(out);
        out.write(Arrays.copyOf(bits.toByteArray(), byteCount()));
    }

    public void readFields(DataInput in) throws IOException {
        super.readFields(in);
        byte[] bytes = new byte[byteCount()];
        in.readFully(bytes);
        bits = BitSet.valueOf(bytes);
        bits.clear(vectorSize, Math.max(vectorSize, bits.length()));
    }

    private int byteCount() {
        return (vectorSize - 1) / 8 + 1;
    }
}
