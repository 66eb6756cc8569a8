package org.apache.hadoop.mapreduce;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.counters.CounterGroupBase;

/** A group of the program's own counters, in order of name. */
class NamedCounters implements CounterGroup {

    private static final int MAX_NAME = 64;

    /** By whatever gives their order. */
    final Map<Object, Counter> counters = new TreeMap<>();
    private final Counters owner;
    private final String name;
    private String displayName;

    NamedCounters(Counters owner, String name, String displayName) {
        this.owner = owner;
        this.name = name;
        this.displayName = displayName;
    }

    public String getName() {
        return name;
    }

    public String getDisplayName() {
        return displayName;
    }

    public void setDisplayName(String displayName) {
        this.displayName = displayName;
    }

    public int size() {
        return counters.size();
    }

    public CounterGroupBase<Counter> getUnderlyingGroup() {
        return this;
    }

    /** As in Hadoop, counters may be added while it is in use. */
    public Iterator<Counter> iterator() {
        return new ArrayList<>(counters.values()).iterator();
    }

    private static String shortened(String name) {
        return name.length() > MAX_NAME ? name.substring(0, MAX_NAME - 1) : name;
    }

    public Counter findCounter(String name) {
        return findCounter(name, true);
    }

    public Counter findCounter(String name, boolean create) {
        return create ? findCounter(name, shortened(name)) : counters.get(shortened(name));
    }

    public Counter findCounter(String name, String displayName) {
        Counter counter = counters.get(shortened(name));
        if (counter == null) addCounter(
            (counter = new org.apache.hadoop.mapred.Counters.Counter(shortened(name), displayName))
        );
        return counter;
    }

    public void addCounter(Counter counter) {
        counters.put(counter.getName(), counter);
        owner.countCounter();
    }

    public Counter addCounter(String name, String displayName, long value) {
        Counter counter = findCounter(name, displayName);
        if (counter != null) counter.setValue(value);
        return counter;
    }

    public void incrAllCounters(CounterGroupBase<Counter> other) {
        for (Counter counter : other)
            findCounter(counter.getName(), counter.getDisplayName()).increment(counter.getValue());
    }

    public void write(DataOutput out) throws IOException {
        Text.writeString(out, displayName);
        WritableUtils.writeVInt(out, size());
        for (Counter counter : this) counter.write(out);
    }

    public void readFields(DataInput in) throws IOException {
        displayName = Text.readString(in);
        counters.clear();
        for (int left = WritableUtils.readVInt(in); left > 0; left--) {
            Counter counter = new org.apache.hadoop.mapred.Counters.Counter();
            counter.readFields(in);
            addCounter(counter);
        }
    }

    public boolean equals(Object other) {
        if (!(other instanceof CounterGroupBase)) return false;
        List<Object> others = new ArrayList<>();
        ((CounterGroupBase<?>) other).forEach(others::add);
        return others.equals(new ArrayList<>(counters.values()));
    }

    public int hashCode() {
        return counters.hashCode();
    }
}
