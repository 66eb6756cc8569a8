package org.apache.hadoop.mapreduce;

import shufflescope.Unsupported;

/** The group of the JobCounters, in the order of that enum. They do not count toward the limit. */
final class JobCounters extends NamedCounters {

    JobCounters() {
        super(null, JobCounter.class.getName(), "Job Counters ");
    }

    public Counter findCounter(String name, boolean create) {
        for (JobCounter key : JobCounter.values()) {
            if (key.name().equals(name)) return counters.computeIfAbsent(key, absent ->
                new org.apache.hadoop.mapred.Counters.Counter(name, key.displayName)
            );
        }
        throw Unsupported.stop("the counter " + name);
    }

    public Counter findCounter(String name, String displayName) {
        return findCounter(name, true);
    }

    public void addCounter(Counter counter) {
        addCounter(counter.getName(), null, counter.getValue());
    }
}
