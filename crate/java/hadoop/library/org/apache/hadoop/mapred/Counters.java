package org.apache.hadoop.mapred;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.counters.CounterGroupBase;
import org.apache.hadoop.mapreduce.counters.GenericCounter;

/** A view of the new API's counters. */
public class Counters implements Iterable<Counters.Group> {

    /** Every counter is one of these, so that either API can have it. */
    public static class Counter extends GenericCounter {

        public Counter() {}

        Counter(String name, String displayName) {
            super(name, displayName);
        }

        public long getCounter() {
            return getValue();
        }

        public boolean contentEquals(Counter other) {
            return equals(other);
        }
    }

    public static class Group implements CounterGroupBase<Counter> {

        private final CounterGroup group;

        Group(CounterGroup group) {
            this.group = group;
        }

        public String getName() {
            return group.getName();
        }

        public String getDisplayName() {
            return group.getDisplayName();
        }

        public void setDisplayName(String displayName) {
            group.setDisplayName(displayName);
        }

        public int size() {
            return group.size();
        }

        public long getCounter(String name) {
            return findCounter(name, false) == null ? 0 : findCounter(name).getValue();
        }

        public Counter getCounter(int id, String name) {
            return findCounter(name);
        }

        public Counter getCounterForName(String name) {
            return findCounter(name);
        }

        public Counter findCounter(String name) {
            return (Counter) group.findCounter(name);
        }

        public Counter findCounter(String name, boolean create) {
            return (Counter) group.findCounter(name, create);
        }

        public Counter findCounter(String name, String displayName) {
            return (Counter) group.findCounter(name, displayName);
        }

        public void addCounter(Counter counter) {
            group.addCounter(counter);
        }

        public Counter addCounter(String name, String displayName, long value) {
            return (Counter) group.addCounter(name, displayName, value);
        }

        public void incrAllCounters(CounterGroupBase<Counter> other) {
            group.incrAllCounters((CounterGroupBase) other);
        }

        public CounterGroupBase<Counter> getUnderlyingGroup() {
            return (CounterGroupBase) group;
        }

        public Iterator<Counter> iterator() {
            return (Iterator) group.iterator();
        }

        public void write(DataOutput out) throws IOException {
            group.write(out);
        }

        public void readFields(DataInput in) throws IOException {
            group.readFields(in);
        }

        public boolean equals(Object other) {
            return group.equals(other);
        }

        public int hashCode() {
            return group.hashCode();
        }
    }

    private final org.apache.hadoop.mapreduce.Counters counters =
        new org.apache.hadoop.mapreduce.Counters();

    public Counters() {}

    public Counters(org.apache.hadoop.mapreduce.Counters original) {
        counters.incrAllCounters(original);
    }

    public static Counters sum(Counters first, Counters second) {
        Counters sum = new Counters(first.counters);
        sum.incrAllCounters(second);
        return sum;
    }

    public Group getGroup(String name) {
        return new Group(counters.getGroup(name));
    }

    public Collection<String> getGroupNames() {
        return (Collection<String>) counters.getGroupNames();
    }

    public Counter findCounter(Enum<?> key) {
        return (Counter) counters.findCounter(key);
    }

    public Counter findCounter(String group, String name) {
        return (Counter) counters.findCounter(group, name);
    }

    public Counter findCounter(String group, int id, String name) {
        return findCounter(group, name);
    }

    public long getCounter(Enum<?> key) {
        return findCounter(key).getValue();
    }

    public void incrCounter(Enum<?> key, long amount) {
        findCounter(key).increment(amount);
    }

    public void incrCounter(String group, String name, long amount) {
        findCounter(group, name).increment(amount);
    }

    public void incrAllCounters(Counters other) {
        counters.addRenaming(other.counters);
    }

    public int countCounters() {
        return counters.countCounters();
    }

    public int size() {
        return countCounters();
    }

    public String toString() {
        return counters.toString();
    }

    public String makeCompactString() {
        StringJoiner text = new StringJoiner(",");
        for (Group group : this) {
            for (Counter counter : group)
                text.add(
                    group.getDisplayName() +
                        "." +
                        counter.getDisplayName() +
                        ":" +
                        counter.getValue()
                );
        }
        return text.toString();
    }

    public Iterator<Group> iterator() {
        List<Group> groups = new ArrayList<>();
        for (CounterGroup group : counters) groups.add(new Group(group));
        return groups.iterator();
    }
}
