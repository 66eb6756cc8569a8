package org.apache.hadoop.mapreduce.lib.aggregate;

import java.util.ArrayList;
import java.util.Collections;

public class LongValueSum implements ValueAggregator<String> {

    private long sum;

    public LongValueSum() {
        reset();
    }

    public void addNextValue(Object value) {
        sum += Long.parseLong(value.toString());
    }

    public void addNextValue(long value) {
        sum += value;
    }

    public long getSum() {
        return sum;
    }

    public String getReport() {
        return Long.toString(sum);
    }

    public ArrayList<String> getCombinerOutput() {
        return new ArrayList<>(Collections.singletonList(Long.toString(sum)));
    }

    public void reset() {
        sum = 0;
    }
}
