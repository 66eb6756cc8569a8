package org.apache.hadoop.mapreduce.lib.aggregate;

import java.util.ArrayList;
import java.util.Collections;

public class DoubleValueSum implements ValueAggregator<String> {

    private double sum;

    public DoubleValueSum() {
        reset();
    }

    public void addNextValue(Object value) {
        sum += Double.parseDouble(value.toString());
    }

    public void addNextValue(double value) {
        sum += value;
    }

    public double getSum() {
        return sum;
    }

    public String getReport() {
        return Double.toString(sum);
    }

    public ArrayList<String> getCombinerOutput() {
        return new ArrayList<>(Collections.singletonList(Double.toString(sum)));
    }

    public void reset() {
        sum = 0;
    }
}
