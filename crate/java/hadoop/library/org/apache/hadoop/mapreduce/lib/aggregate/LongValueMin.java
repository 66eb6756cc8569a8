package org.apache.hadoop.mapreduce.lib.aggregate;

import java.util.ArrayList;
import java.util.Collections;

public class LongValueMin implements ValueAggregator<String> {

    private long min;

    public LongValueMin() {
        reset();
    }

    public void addNextValue(Object value) {
        min = Math.min(min, Long.parseLong(value.toString()));
    }

    public void addNextValue(long value) {
        min = Math.min(min, value);
    }

    public long getVal() {
        return min;
    }

    public String getReport() {
        return Long.toString(min);
    }

    public ArrayList<String> getCombinerOutput() {
        return new ArrayList<>(Collections.singletonList(Long.toString(min)));
    }

    public void reset() {
        min = Long.MAX_VALUE;
    }
}
