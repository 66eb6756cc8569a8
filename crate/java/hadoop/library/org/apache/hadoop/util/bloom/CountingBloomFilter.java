package org.apache.hadoop.util.bloom;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Objects;
import java.util.StringJoiner;

/** Has a count of four bits in the place of each bit. A count that is full never changes again. */
public final class CountingBloomFilter extends Filter {

    private static final int FULL = 15;
    private static final int COUNTS_PER_WORD = 16;

    private long[] words;

    public CountingBloomFilter() {}

    public CountingBloomFilter(int vectorSize, int nbHash, int hashType) {
        super(vectorSize, nbHash, hashType);
        words = emptyWords();
    }

    private long[] emptyWords() {
        return new long[(vectorSize - 1) / COUNTS_PER_WORD + 1];
    }

    private int count(int place) {
        return (int) (words[place / COUNTS_PER_WORD] >>> shift(place)) & FULL;
    }

    private static int shift(int place) {
        return 4 * (place % COUNTS_PER_WORD);
    }

    private void change(Key key, long step) {
        for (int place : hash.hash(key)) {
            if (count(place) < FULL && count(place) + step >= 0) words[place / COUNTS_PER_WORD] +=
                step << shift(place);
        }
    }

    public void add(Key key) {
        change(Objects.requireNonNull(key, "key can not be null"), 1);
    }

    public void delete(Key key) {
        if (!membershipTest(key)) throw new IllegalArgumentException("Key is not a member");
        change(key, -1);
    }

    public boolean membershipTest(Key key) {
        return approximateCount(Objects.requireNonNull(key, "Key may not be null")) > 0;
    }

    public int approximateCount(Key key) {
        int least = FULL;
        for (int place : hash.hash(key)) least = Math.min(least, count(place));
        return least;
    }

    public void and(Filter other) {
        long[] others = operand(other, CountingBloomFilter.class, "and").words;
        for (int i = 0; i < words.length; i++) words[i] &= others[i];
    }

    public void or(Filter other) {
        long[] others = operand(other, CountingBloomFilter.class, "or").words;
        for (int i = 0; i < words.length; i++) words[i] |= others[i];
    }

    public void xor(Filter other) {
        throw undefined("xor");
    }

    public void not() {
        throw undefined("not");
    }

    private RuntimeException undefined(String operation) {
        return new UnsupportedOperationException(
            operation + "() is undefined for " + getClass().getName()
        );
    }

    public String toString() {
        StringJoiner counts = new StringJoiner(" ");
        for (int place = 0; place < vectorSize; place++) counts.add(Integer.toString(count(place)));
        return counts.toString();
    }

    public void write(DataOutput out) throws IOException {
        super.write(out);
        for (long word : words) out.writeLong(word);
    }

    public void readFields(DataInput in) throws IOException {
        super.readFields(in);
        words = emptyWords();
        for (int i = 0; i < words.length; i++) words[i] = in.readLong();
    }
}
