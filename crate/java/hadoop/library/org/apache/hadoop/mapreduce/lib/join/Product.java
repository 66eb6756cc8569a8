package org.apache.hadoop.mapreduce.lib.join;

import java.io.IOException;
import java.util.Arrays;

/** Every way to take one value from each source that has a key. The last source turns fastest. */
final class Product {

    /** Null for a source that lacks the key. */
    final Source.Values[] factors;
    /** The source that turns next, or -1 once all are used up. */
    private int turning = -1;
    private boolean isAtStart;

    Product(int sources) {
        factors = new Source.Values[sources];
    }

    void rewind() {
        isAtStart = true;
        turning = factors.length - 1;
        for (Source.Values factor : factors) {
            if (factor != null) factor.rewind();
        }
    }

    void drop() {
        turning = -1;
        for (Source.Values factor : factors) {
            if (factor != null) factor.drop();
        }
        Arrays.fill(factors, null);
    }

    boolean next(TupleWritable tuple) throws IOException {
        if (turning < 0) return false;
        tuple.written.clear();
        boolean isFound = isAtStart ? start(tuple) : turn(tuple);
        isAtStart = false;
        // As in Hadoop, a join inside another therefore cannot be rewound once it has been read through.
        if (!isFound) drop();
        return isFound;
    }

    private boolean start(TupleWritable tuple) throws IOException {
        for (int i = 0; i < factors.length; i++) fill(tuple, i);
        turning = tuple.written.length() - 1;
        return turning >= 0;
    }

    private boolean turn(TupleWritable tuple) throws IOException {
        while (turning >= 0 && !fill(tuple, turning)) turning--;
        if (turning < 0) return false;
        repeat(tuple, turning);
        while (turning + 1 < factors.length) {
            if (factors[++turning] != null) factors[turning].rewind();
            fill(tuple, turning);
        }
        return true;
    }

    private boolean fill(TupleWritable tuple, int i) throws IOException {
        boolean isFilled = factors[i] != null && factors[i].next(tuple.get(i));
        if (isFilled) tuple.written.set(i);
        return isFilled;
    }

    /** Fills the first places of a tuple with what they had last. */
    boolean repeat(TupleWritable tuple, int places) throws IOException {
        boolean hasAny = false;
        for (int i = 0; i < places; i++) {
            if (factors[i] == null || !factors[i].repeat(tuple.get(i))) continue;
            tuple.written.set(i);
            hasAny = true;
        }
        return hasAny;
    }
}
