package org.apache.hadoop.mapred.join;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapreduce.lib.join.SplitParts;

public class CompositeInputSplit implements InputSplit {

    private final SplitParts parts;

    public CompositeInputSplit() {
        parts = new SplitParts();
    }

    public CompositeInputSplit(int capacity) {
        parts = new SplitParts(capacity);
    }

    public void add(InputSplit split) throws IOException {
        parts.add(split, split.getLength());
    }

    public InputSplit get(int i) {
        return (InputSplit) parts.splits[i];
    }

    public long getLength() throws IOException {
        return parts.length;
    }

    public long getLength(int i) throws IOException {
        return get(i).getLength();
    }

    public String[] getLocations() throws IOException {
        return parts.hosts(this::getLocation);
    }

    public String[] getLocation(int i) throws IOException {
        return get(i).getLocations();
    }

    public void write(DataOutput out) throws IOException {
        parts.write(out);
    }

    public void readFields(DataInput in) throws IOException {
        parts.readFields(in);
    }
}
