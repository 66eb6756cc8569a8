package org.apache.hadoop.mapreduce.lib.join;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import shufflescope.Unsupported;

/** A value from each source of a join. Only a join can mark a place as filled. */
public class TupleWritable implements Writable, Iterable<Writable> {

    protected BitSet written = new BitSet();
    private Writable[] values;

    public TupleWritable() {}

    public TupleWritable(Writable[] values) {
        this.values = values;
    }

    public boolean has(int i) {
        return written.get(i);
    }

    public Writable get(int i) {
        return values[i];
    }

    public int size() {
        return values.length;
    }

    public Iterator<Writable> iterator() {
        List<Writable> present = new ArrayList<>();
        for (int i = written.nextSetBit(0); i >= 0; i = written.nextSetBit(i + 1)) present.add(
            get(i)
        );
        return Collections.unmodifiableList(present).iterator();
    }

    public void write(DataOutput out) throws IOException {
        checkSize(values.length);
        WritableUtils.writeVInt(out, values.length);
        WritableUtils.writeVLong(out, written.isEmpty() ? 0 : written.toLongArray()[0]);
        for (Writable value : values) Text.writeString(out, value.getClass().getName());
        for (Writable value : this) value.write(out);
    }

    public void readFields(DataInput in) throws IOException {
        values = new Writable[checkSize(WritableUtils.readVInt(in))];
        written = BitSet.valueOf(new long[] { WritableUtils.readVLong(in) });
        try {
            for (int i = 0; i < values.length; i++) {
                Class<?> type = Class.forName(Text.readString(in));
                values[i] =
                    type == NullWritable.class ? NullWritable.get() : (Writable) type.newInstance();
            }
        } catch (ReflectiveOperationException cause) {
            throw new IOException("Failed tuple init", cause);
        }
        for (Writable value : this) value.readFields(in);
    }

    private static int checkSize(int size) {
        if (size > Long.SIZE) throw Unsupported.stop("serializing a tuple of more than 64 values");
        return size;
    }

    public boolean equals(Object other) {
        if (!(other instanceof TupleWritable)) return false;
        TupleWritable tuple = (TupleWritable) other;
        if (!written.equals(tuple.written)) return false;
        for (int i = 0; i < values.length; i++) {
            if (has(i) && !values[i].equals(tuple.get(i))) return false;
        }
        return true;
    }

    public int hashCode() {
        return written.hashCode();
    }

    public String toString() {
        StringJoiner text = new StringJoiner(",", "[", "]");
        for (int i = 0; i < values.length; i++) text.add(has(i) ? values[i].toString() : "");
        return text.toString();
    }
}
