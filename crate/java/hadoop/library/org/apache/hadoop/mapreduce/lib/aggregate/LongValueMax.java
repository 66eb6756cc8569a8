package org.apache.hadoop.mapreduce.lib.aggregate;

import java.util.ArrayList;
import java.util.Collections;

public class LongValueMax implements ValueAggregator<String> {

    private long max;

    public LongValueMax() {
        reset();
    }

    public void addNextValue(Object value) {
        max = Math.max(max, Long.parseLong(value.toString()));
    }

    public void addNextValue(long value) {
        max = Math.max(max, value);
    }

    public long getVal() {
        return max;
    }

    public String getReport() {
        return Long.toString(max);
    }

    public ArrayList<String> getCombinerOutput() {
        return new ArrayList<>(Collections.singletonList(Long.toString(max)));
    }

    public void reset() {
        max = Long.MIN_VALUE;
    }
}
