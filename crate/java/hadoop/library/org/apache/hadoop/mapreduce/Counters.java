package org.apache.hadoop.mapreduce;

import java.util.Iterator;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.counters.LimitExceededException;
import shufflescope.Unsupported;

public class Counters implements Iterable<CounterGroup> {

    private static final String FRAMEWORK = "org.apache.hadoop.mapreduce.TaskCounter";
    private static final String OLD_FRAMEWORK = "org.apache.hadoop.mapred.Task$Counter";
    private static final String JOB_KEY = "";
    private static final String FRAMEWORK_KEY = " ";
    private static final int MAX_GROUP_NAME = 128;
    private static final int MAX_GROUPS = 50;
    private static final int MAX_COUNTERS = new Configuration().getInt(
        MRJobConfig.COUNTERS_MAX_KEY,
        120
    );

    /**
     * Hadoop's two groups come first. The others are under "+" and their names.
     */
    private final Map<String, CounterGroup> groups = new TreeMap<>();
    private final Map<Enum<?>, Counter> byEnum = new java.util.HashMap<>();
    private final int limit;
    private int count;

    public Counters() {
        this(MAX_COUNTERS);
    }

    Counters(int limit) {
        this.limit = limit;
    }

    static boolean isFramework(String group) {
        return group.equals(FRAMEWORK) || group.equals(OLD_FRAMEWORK);
    }

    void countCounter() {
        if (++count > limit) throw new LimitExceededException(
            "Too many counters: " + count + " max=" + limit
        );
    }

    /** A job without reducers has only the first two. */
    void setFramework(long[] values, int reducers) {
        for (TaskCounter counter : TaskCounter.values()) {
            int index = counter.engineIndex;
            if (index >= 0 && (index < 2 || reducers > 0)) findCounter(counter).setValue(
                values[index]
            );
        }
    }

    public CounterGroup getGroup(String name) {
        if (name.length() > MAX_GROUP_NAME) name = name.substring(0, MAX_GROUP_NAME - 1);
        String key = isFramework(name) ? FRAMEWORK_KEY : "+" + name;
        if (name.equals("org.apache.hadoop.mapreduce.JobCounter")) {
            return groups.computeIfAbsent(JOB_KEY, absent -> new JobCounters());
        }
        CounterGroup group = groups.get(key);
        if (group != null) return group;
        boolean isOwn = !isFramework(name);
        if (
            (name.startsWith("org.apache.hadoop.") && name.endsWith("Counter") && isOwn) ||
            name.equals("FileSystemCounters")
        ) {
            throw Unsupported.stop("the counters of " + name);
        }
        if (groups.size() >= MAX_GROUPS && limit != Integer.MAX_VALUE) {
            throw new LimitExceededException(
                "Too many counter groups: " + (groups.size() + 1) + " max=" + MAX_GROUPS
            );
        }
        groups.put(
            key,
            (group = isOwn ? new NamedCounters(this, name, name) : new FrameworkCounters())
        );
        return group;
    }

    public Counter findCounter(String group, String name) {
        return getGroup(group).findCounter(name);
    }

    public Counter findCounter(Enum<?> key) {
        Counter counter = byEnum.get(key);
        if (counter == null) byEnum.put(
            key,
            (counter = findCounter(key.getDeclaringClass().getName(), key.name()))
        );
        return counter;
    }

    public Iterator<CounterGroup> iterator() {
        return groups.values().iterator();
    }

    public Iterable<String> getGroupNames() {
        java.util.List<String> names = new java.util.ArrayList<>();
        for (CounterGroup group : this) names.add(group.getName());
        if (groups.containsKey(FRAMEWORK_KEY)) names.add(OLD_FRAMEWORK);
        return names;
    }

    public int countCounters() {
        int total = 0;
        for (CounterGroup group : this) total += group.size();
        return total;
    }

    public void incrAllCounters(Counters other) {
        for (CounterGroup group : other) {
            int before = groups.size();
            CounterGroup own = getGroup(group.getName());
            if (groups.size() > before) own.setDisplayName(group.getDisplayName());
            own.incrAllCounters(group);
        }
    }

    /** As the old API and the local runner add counters: the other's display names replace these. */
    void addRenaming(Counters other) {
        incrAllCounters(other);
        for (CounterGroup group : other) {
            CounterGroup own = getGroup(group.getName());
            own.setDisplayName(group.getDisplayName());
            for (Counter counter : group)
                own.findCounter(counter.getName()).setDisplayName(counter.getDisplayName());
        }
    }

    public CounterGroup addGroup(String name, String displayName) {
        CounterGroup group = getGroup(name);
        ((NamedCounters) group).counters.clear();
        byEnum.clear();
        group.setDisplayName(displayName);
        return group;
    }

    public String toString() {
        StringBuilder text = new StringBuilder("Counters: " + countCounters());
        for (CounterGroup group : this) {
            text.append("\n\t").append(group.getDisplayName());
            for (Counter counter : group)
                text.append("\n\t\t" + counter.getDisplayName() + "=" + counter.getValue());
        }
        return text.toString();
    }
}
