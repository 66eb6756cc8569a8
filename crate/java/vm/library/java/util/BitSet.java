package java.util;

import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;

public class BitSet implements Cloneable, java.io.Serializable {

    private long[] words;
    /** The words from here on are zero, and the one before is not. */
    private int used;

    public BitSet() {
        this(64);
    }

    public BitSet(int bits) {
        if (bits < 0) throw new NegativeArraySizeException("nbits < 0: " + bits);
        words = new long[((bits - 1) >> 6) + 1];
    }

    public static BitSet valueOf(long[] words) {
        BitSet set = new BitSet();
        set.words = words;
        set.trim(words.length);
        set.words = set.toLongArray();
        return set;
    }

    public static BitSet valueOf(byte[] bytes) {
        long[] words = new long[(bytes.length + 7) / 8];
        for (int i = 0; i < bytes.length; i++) words[i / 8] |= (bytes[i] & 0xffL) << (8 * i);
        return valueOf(words);
    }

    public long[] toLongArray() {
        return Arrays.copyOf(words, used);
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[(length() + 7) / 8];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (words[i / 8] >>> (8 * i));
        return bytes;
    }

    public int size() {
        return 64 * words.length;
    }

    public boolean isEmpty() {
        return used == 0;
    }

    public boolean get(int bit) {
        return (word(check("bitIndex", bit) >> 6) & (1L << bit)) != 0;
    }

    public void set(int bit) {
        set(bit, true);
    }

    public void clear(int bit) {
        set(bit, false);
    }

    public void flip(int bit) {
        set(bit, !get(bit));
    }

    public void set(int from, int to) {
        set(from, to, true);
    }

    public void clear(int from, int to) {
        set(from, to, false);
    }

    public void clear() {
        while (used > 0) words[--used] = 0;
    }

    public void and(BitSet other) {
        combine(other, used, (a, b) -> a & b);
    }

    public void andNot(BitSet other) {
        combine(other, Math.min(used, other.used), (a, b) -> a & ~b);
    }

    public void or(BitSet other) {
        combine(other, other.used, (a, b) -> a | b);
    }

    public void xor(BitSet other) {
        combine(other, other.used, (a, b) -> a ^ b);
    }

    public int nextSetBit(int from) {
        return next(from, 0);
    }

    public int nextClearBit(int from) {
        return next(from, -1);
    }

    public int previousSetBit(int from) {
        return previous(Math.min(from, length()), 0);
    }

    public int previousClearBit(int from) {
        return previous(from, -1);
    }

    public Object clone() {
        return valueOf(words).reserve(words.length);
    }

    public void set(int bit, boolean value) {
        if (get(bit) == value) return;
        int index = bit >> 6;
        reserve(index + 1).words[index] ^= 1L << bit;
        trim(Math.max(used, index + 1));
    }

    public void set(int from, int to, boolean value) {
        checkRange(from, to);
        if (value) change(from, to, (word, mask) -> word | mask);
        else change(from, Math.min(to, length()), (word, mask) -> word & ~mask);
    }

    public void flip(int from, int to) {
        checkRange(from, to);
        change(from, to, (word, mask) -> word ^ mask);
    }

    public BitSet get(int from, int to) {
        checkRange(from, to);
        to = Math.max(from, Math.min(to, length()));
        BitSet slice = new BitSet(to - from);
        int shift = from & 63;
        for (int i = 0, source = from >> 6; i < slice.words.length; i++, source++) {
            slice.words[i] =
                (word(source) >>> shift) | (shift == 0 ? 0 : word(source + 1) << -shift);
        }
        slice.trim(slice.words.length);
        slice.clear(to - from, Integer.MAX_VALUE);
        return slice;
    }

    public int length() {
        return used == 0 ? 0 : 64 * used - Long.numberOfLeadingZeros(words[used - 1]);
    }

    public int cardinality() {
        int count = 0;
        for (int i = 0; i < used; i++) count += Long.bitCount(words[i]);
        return count;
    }

    public boolean intersects(BitSet other) {
        for (int i = 0; i < Math.min(used, other.used); i++) {
            if ((words[i] & other.word(i)) != 0) return true;
        }
        return false;
    }

    public IntStream stream() {
        return IntStream.iterate(nextSetBit(0), i -> i >= 0, i -> nextSetBit(i + 1));
    }

    public boolean equals(Object other) {
        return (
            other instanceof BitSet && Arrays.equals(toLongArray(), ((BitSet) other).toLongArray())
        );
    }

    public int hashCode() {
        long hash = 1234;
        for (int i = 0; i < used; i++) hash ^= words[i] * (i + 1);
        return (int) ((hash >> 32) ^ hash);
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int bit = nextSetBit(0); bit >= 0; bit = nextSetBit(bit + 1)) text.add(
            String.valueOf(bit)
        );
        return text.toString();
    }

    private long word(int index) {
        return index < words.length ? words[index] : 0;
    }

    /** Brings `used` up to date, when no word from `limit` on is set. */
    private void trim(int limit) {
        used = limit;
        while (used > 0 && words[used - 1] == 0) used--;
    }

    /** Combines each word of a range with a mask of the range's bits in it. */
    private void change(int from, int to, LongBinaryOperator operator) {
        if (from >= to) return;
        int first = from >> 6;
        int last = (to - 1) >> 6;
        reserve(last + 1);
        for (int i = first; i <= last; i++) {
            long mask = (i == first ? -1L << from : -1L) & (i == last ? -1L >>> -to : -1L);
            words[i] = operator.applyAsLong(words[i], mask);
        }
        trim(Math.max(used, last + 1));
    }

    private BitSet reserve(int count) {
        if (count > words.length) words = Arrays.copyOf(words, Math.max(2 * words.length, count));
        return this;
    }

    private void combine(BitSet other, int count, LongBinaryOperator operator) {
        reserve(count);
        for (int i = 0; i < count; i++) words[i] = operator.applyAsLong(words[i], other.word(i));
        trim(Math.max(used, count));
    }

    private int next(int from, long inversion) {
        int index = check("fromIndex", from) >> 6;
        long found = (word(index) ^ inversion) & (-1L << from);
        while (found == 0 && index < used) found = word(++index) ^ inversion;
        return found == 0 ? -1 : 64 * index + Long.numberOfTrailingZeros(found);
    }

    private int previous(int from, long inversion) {
        if (from < -1) throw new IndexOutOfBoundsException("fromIndex < -1: " + from);
        if (from < 0) return -1;
        int index = from >> 6;
        long found = (word(index) ^ inversion) & (-1L >>> ~from);
        while (found == 0 && index > 0) found = word(--index) ^ inversion;
        return found == 0 ? -1 : 64 * index + 63 - Long.numberOfLeadingZeros(found);
    }

    private static int check(String name, int bit) {
        if (bit < 0) throw new IndexOutOfBoundsException(name + " < 0: " + bit);
        return bit;
    }

    private static void checkRange(int from, int to) {
        if (check("fromIndex", from) > check("toIndex", to)) {
            throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
        }
    }
}
