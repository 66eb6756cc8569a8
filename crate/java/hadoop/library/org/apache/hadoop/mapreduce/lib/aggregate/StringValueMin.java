package org.apache.hadoop.mapreduce.lib.aggregate;

import java.util.ArrayList;
import java.util.Collections;

public class StringValueMin implements ValueAggregator<String> {

    private String min;

    public StringValueMin() {
        reset();
    }

    public void addNextValue(Object value) {
        String text = value.toString();
        if (min == null || text.compareTo(min) < 0) min = text;
    }

    public String getVal() {
        return min;
    }

    public String getReport() {
        return min;
    }

    public ArrayList<String> getCombinerOutput() {
        return new ArrayList<>(Collections.singletonList(min));
    }

    public void reset() {
        min = null;
    }
}
