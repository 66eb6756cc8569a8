package org.apache.hadoop.mapreduce.lib.aggregate;

import java.util.ArrayList;
import java.util.Collections;

public class StringValueMax implements ValueAggregator<String> {

    private String max;

    public StringValueMax() {
        reset();
    }

    public void addNextValue(Object value) {
        String text = value.toString();
        if (max == null || text.compareTo(max) > 0) max = text;
    }

    public String getVal() {
        return max;
    }

    public String getReport() {
        return max;
    }

    public ArrayList<String> getCombinerOutput() {
        return new ArrayList<>(Collections.singletonList(max));
    }

    public void reset() {
        max = null;
    }
}
