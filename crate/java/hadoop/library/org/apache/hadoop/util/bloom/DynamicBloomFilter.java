package org.apache.hadoop.util.bloom;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;

/** Grows by a plain filter, or row, whenever the last one has its share of keys. */
public class DynamicBloomFilter extends Filter {

    private final List<BloomFilter> rows = new ArrayList<>();
    private int keysPerRow;
    private int keysInLastRow;

    public DynamicBloomFilter() {}

    public DynamicBloomFilter(int vectorSize, int nbHash, int hashType, int keysPerRow) {
        super(vectorSize, nbHash, hashType);
        this.keysPerRow = keysPerRow;
        addRow();
    }

    private void addRow() {
        rows.add(new BloomFilter(vectorSize, nbHash, hashType));
        keysInLastRow = 0;
    }

    public void add(Key key) {
        Objects.requireNonNull(key, "Key can not be null");
        if (keysInLastRow >= keysPerRow) addRow();
        rows.get(rows.size() - 1).add(key);
        keysInLastRow++;
    }

    public boolean membershipTest(Key key) {
        for (BloomFilter row : rows) {
            if (key == null || row.membershipTest(key)) return true;
        }
        return false;
    }

    public void and(Filter other) {
        combine(other, "and", BloomFilter::and);
    }

    public void or(Filter other) {
        combine(other, "or", BloomFilter::or);
    }

    public void xor(Filter other) {
        combine(other, "xor", BloomFilter::xor);
    }

    public void not() {
        rows.forEach(BloomFilter::not);
    }

    private void combine(
        Filter filter,
        String name,
        BiConsumer<BloomFilter, BloomFilter> operation
    ) {
        DynamicBloomFilter other = operand(filter, DynamicBloomFilter.class, name);
        if (other.rows.size() != rows.size() || other.keysPerRow != keysPerRow) throw mismatch(
            name
        );
        for (int i = 0; i < rows.size(); i++) operation.accept(rows.get(i), other.rows.get(i));
    }

    /** Hadoop means to end each row with a line separator, but prints its Unicode category. */
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (BloomFilter row : rows) text.append(row).append(13);
        return text.toString();
    }

    public void write(DataOutput out) throws IOException {
        super.write(out);
        out.writeInt(keysPerRow);
        out.writeInt(keysInLastRow);
        out.writeInt(rows.size());
        for (BloomFilter row : rows) row.write(out);
    }

    public void readFields(DataInput in) throws IOException {
        super.readFields(in);
        keysPerRow = in.readInt();
        keysInLastRow = in.readInt();
        rows.clear();
        for (int left = in.readInt(); left > 0; left--) {
            BloomFilter row = new BloomFilter();
            row.readFields(in);
            rows.add(row);
        }
    }
}
