package org.apache.hadoop.mapreduce.lib.join;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntFunction;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.util.ReflectionUtils;

/** What a CompositeInputSplit holds, in either API. */
final class SplitParts implements Writable {

    Object[] splits;
    /** As in Hadoop, it does not reach the task. */
    long length;
    private int count;

    SplitParts() {}

    SplitParts(int capacity) {
        splits = new Object[capacity];
    }

    void add(Object split, long splitLength) throws IOException {
        if (splits == null) throw new IOException("Uninitialized InputSplit");
        if (count == splits.length) throw new IOException("Too many splits");
        splits[count++] = split;
        length += splitLength;
    }

    String[] hosts(IntFunction<String[]> hostsOfPart) {
        Set<String> all = new HashSet<>();
        for (int i = 0; i < splits.length; i++) {
            String[] hosts = hostsOfPart.apply(i);
            if (hosts != null) Collections.addAll(all, hosts);
        }
        return all.toArray(new String[0]);
    }

    public void write(DataOutput out) throws IOException {
        WritableUtils.writeVInt(out, splits.length);
        for (Object split : splits) Text.writeString(out, split.getClass().getName());
        for (Object split : splits) ((Writable) split).write(out);
    }

    public void readFields(DataInput in) throws IOException {
        splits = new Object[WritableUtils.readVInt(in)];
        for (int i = 0; i < splits.length; i++) splits[i] = ReflectionUtils.newInstance(
            Class.forName(Text.readString(in)),
            null
        );
        for (Object split : splits) ((Writable) split).readFields(in);
    }
}
