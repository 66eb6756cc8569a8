package org.apache.hadoop.mapreduce;

import java.io.DataInput;
import java.io.DataOutput;
import shufflescope.Unsupported;

/** The group of the TaskCounters, in the order of that enum. They do not count toward the limit. */
final class FrameworkCounters extends NamedCounters {

    FrameworkCounters() {
        super(null, TaskCounter.class.getName(), "Map-Reduce Framework");
    }

    /** Null if there is none of that name. */
    public Counter findCounter(String name) {
        if (name.equals("MAP_INPUT_BYTES") || name.endsWith("_BYTES_MAX")) throw Unsupported.stop(
            "the counter " + name
        );
        for (TaskCounter key : TaskCounter.values()) {
            if (key.name().equals(name)) return counters.computeIfAbsent(key, absent ->
                new org.apache.hadoop.mapred.Counters.Counter(name, key.displayName)
            );
        }
        return null;
    }

    public Counter findCounter(String name, String displayName) {
        return findCounter(name);
    }

    public Counter findCounter(String name, boolean create) {
        try {
            return findCounter(TaskCounter.valueOf(name).name());
        } catch (IllegalArgumentException unknown) {
            if (create) throw new IllegalArgumentException(unknown);
            return null;
        }
    }

    public void addCounter(Counter counter) {
        addCounter(counter.getName(), null, counter.getValue());
    }

    public void write(DataOutput out) {
        throw Unsupported.stop("serializing the framework's counters");
    }

    public void readFields(DataInput in) {
        throw Unsupported.stop("serializing the framework's counters");
    }
}
