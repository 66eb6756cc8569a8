package org.apache.hadoop.mapreduce.lib.join;

import java.io.IOException;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

/** An input of a join. Each API's reader fills the next pair in its own way. */
abstract class Table implements Source, Source.Values {

    WritableComparable key;
    Writable value;
    private boolean hasPair;

    /** The values of the key that was taken last. One that has no bytes is lost, as in Hadoop. */
    private final DataOutputBuffer taken = new DataOutputBuffer();
    private final DataInputBuffer in = new DataInputBuffer();
    private int lastStart;

    abstract boolean read() throws IOException;

    final boolean advance() throws IOException {
        return (hasPair = read());
    }

    public WritableComparable key() {
        return hasPair ? key : null;
    }

    public Values take(WritableComparable wanted, WritableComparator order) throws IOException {
        taken.reset();
        do value.write(taken); while (advance() && order.compare(wanted, key) == 0);
        return this;
    }

    public void skip(WritableComparable last, WritableComparator order) throws IOException {
        while (hasPair && order.compare(key, last) <= 0) advance();
    }

    public boolean next(Writable into) throws IOException {
        if (in.available() == 0) return false;
        lastStart = in.getPosition();
        into.readFields(in);
        return true;
    }

    public boolean repeat(Writable into) throws IOException {
        in.reset(taken.getData(), lastStart, taken.getLength() - lastStart);
        return next(into);
    }

    public void rewind() {
        in.reset(taken.getData(), taken.getLength());
        lastStart = 0;
    }

    public void drop() {}
}
