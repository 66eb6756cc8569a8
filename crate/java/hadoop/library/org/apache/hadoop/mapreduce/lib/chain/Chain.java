package org.apache.hadoop.mapreduce.lib.chain;

import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.util.ReflectionUtils;
import shufflescope.TaskContext;

/**
 * Hadoop gives each link a thread. Here the first one pulls its input, and pushes each pair through
 * the others.
 */
final class Chain {

    static final String MAP = "mapreduce.chain.mapper.";
    static final String REDUCE = "mapreduce.chain.reducer.";

    private final Configuration job;
    private final String prefix;

    Chain(Configuration job, String prefix) {
        this.job = job;
        this.prefix = prefix;
    }

    int length() {
        return job.getInt(prefix + "size", 0);
    }

    Class<?> classOf(int link, String role) {
        return job.getClass(prefix + link + "." + role, null);
    }

    Object instantiate(int link) {
        return ReflectionUtils.newInstance(classOf(link, "class"), conf(link));
    }

    void setReducer(
        Class<?> type,
        Class<?> inputKey,
        Class<?> inputValue,
        Class<?> outputKey,
        Class<?> outputValue,
        Configuration own
    ) {
        if (length() > 0) throw new IllegalStateException("Reducer has been already set");
        add(type, inputKey, inputValue, outputKey, outputValue, own);
    }

    void addMapper(
        Class<?> type,
        Class<?> inputKey,
        Class<?> inputValue,
        Class<?> outputKey,
        Class<?> outputValue,
        Configuration own
    ) {
        if (prefix.equals(REDUCE) && length() == 0) {
            throw new IllegalStateException(
                "A Mapper can be added to the chain only after the Reducer has been set"
            );
        }
        add(type, inputKey, inputValue, outputKey, outputValue, own);
    }

    private void add(
        Class<?> type,
        Class<?> inputKey,
        Class<?> inputValue,
        Class<?> outputKey,
        Class<?> outputValue,
        Configuration own
    ) {
        int link = length();
        if (link > 0) {
            checkFit(link - 1, "key", inputKey);
            checkFit(link - 1, "value", inputValue);
        }
        job.set(prefix + link + ".class", type.getName());
        job.set(prefix + link + ".key", outputKey.getName());
        job.set(prefix + link + ".value", outputValue.getName());
        if (own != null) {
            for (Map.Entry<String, String> entry : own) {
                // The job's own configuration is often given, and holds the links so far.
                if (!entry.getKey().startsWith("mapreduce.chain.")) {
                    job.set(prefix + link + ".conf." + entry.getKey(), entry.getValue());
                }
            }
        }
        job.setInt(prefix + "size", link + 1);
    }

    private void checkFit(int earlier, String role, Class<?> input) {
        if (input.isAssignableFrom(classOf(earlier, role))) return;
        throw new IllegalArgumentException(
            prefix.equals(REDUCE) && earlier == 0
                ? "The Reducer output " +
                      role +
                      " class does not match the Mapper input " +
                      role +
                      " class"
                : "The specified Mapper input " +
                      role +
                      " class does not match the previous Mapper's output " +
                      role +
                      " class."
        );
    }

    Configuration conf(int link) {
        Configuration conf = new Configuration(job);
        job.getPropsWithPrefix(prefix + link + ".conf.").forEach(conf::set);
        return conf;
    }

    /** Where a link's pairs go. */
    RecordWriter after(int link, TaskContext context) {
        return link + 1 == length() ? context.writer : new Link(this, link + 1, context);
    }

    void finish(RecordWriter rest) {
        for (; rest instanceof Link; rest = ((Link) rest).context.writer) rest.close(null);
    }
}
