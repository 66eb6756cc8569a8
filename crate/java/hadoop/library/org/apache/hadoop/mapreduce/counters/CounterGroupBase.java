package org.apache.hadoop.mapreduce.counters;

import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Counter;

public interface CounterGroupBase<T extends Counter> extends Writable, Iterable<T> {
    String getName();
    String getDisplayName();
    void setDisplayName(String displayName);
    void addCounter(T counter);
    T addCounter(String name, String displayName, long value);
    T findCounter(String name);
    T findCounter(String name, boolean create);
    T findCounter(String name, String displayName);
    int size();
    void incrAllCounters(CounterGroupBase<T> other);
    CounterGroupBase<T> getUnderlyingGroup();
}
