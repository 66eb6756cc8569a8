package org.apache.hadoop.mapreduce.lib.aggregate;

import java.util.ArrayList;
import java.util.Set;
import java.util.TreeSet;

public class UniqValueCount implements ValueAggregator<Object> {

    public static final String MAX_NUM_UNIQUE_VALUES = "mapreduce.aggregate.max.num.unique.values";

    private Set<Object> values = new TreeSet<>();
    /** As in Hadoop, `reset` leaves it as it is, and it can pass the limit by one. */
    private long count;
    private long limit;

    public UniqValueCount() {
        this(Long.MAX_VALUE);
    }

    public UniqValueCount(long limit) {
        this.limit = limit > 0 ? limit : Long.MAX_VALUE;
    }

    public long setMaxItems(long wanted) {
        return (limit = wanted >= count ? wanted : Math.min(limit, count));
    }

    public void addNextValue(Object value) {
        if (count > limit) return;
        values.add(value.toString());
        count = values.size();
    }

    public Set<Object> getUniqueItems() {
        return values;
    }

    public String getReport() {
        return Integer.toString(values.size());
    }

    public ArrayList<Object> getCombinerOutput() {
        return new ArrayList<>(values);
    }

    public void reset() {
        values = new TreeSet<>();
    }
}
