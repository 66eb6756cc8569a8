package org.apache.hadoop.mapreduce;

import org.apache.hadoop.io.Writable;

public interface Counter extends Writable {
    String getName();
    String getDisplayName();
    void setDisplayName(String displayName);
    long getValue();
    void setValue(long value);
    void increment(long amount);

    Counter getUnderlyingCounter();
}
