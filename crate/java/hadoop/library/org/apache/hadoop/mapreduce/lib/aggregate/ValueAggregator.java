package org.apache.hadoop.mapreduce.lib.aggregate;

import java.util.ArrayList;

public interface ValueAggregator<E> {
    void addNextValue(Object value);
    void reset();
    String getReport();
    ArrayList<E> getCombinerOutput();
}
