package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;
import shufflescope.Engine;
import shufflescope.NamedOutputs;

public class MultipleOutputs<KEYOUT, VALUEOUT> {

    private static final NamedOutputs OUTPUTS = new NamedOutputs(
        "mapreduce.multipleoutputs",
        "mapreduce.multipleoutputs.namedOutput."
    );
    private static final String COUNTERS = "mapreduce.multipleoutputs.counters";

    private final TaskInputOutputContext<?, ?, KEYOUT, VALUEOUT> context;
    private final List<String> names;
    private final boolean counts;
    /** By the base of their files' names, whichever output opened them. */
    private final Map<String, RecordWriter> writers = new HashMap<>();

    public MultipleOutputs(TaskInputOutputContext<?, ?, KEYOUT, VALUEOUT> context) {
        this.context = context;
        names = OUTPUTS.names(context.getConfiguration());
        counts = getCountersEnabled(context);
    }

    public static void setCountersEnabled(Job job, boolean enabled) {
        job.getConfiguration().setBoolean(COUNTERS, enabled);
    }

    public static boolean getCountersEnabled(JobContext job) {
        return job.getConfiguration().getBoolean(COUNTERS, false);
    }

    public static void addNamedOutput(
        Job job,
        String name,
        Class<? extends OutputFormat> format,
        Class<?> key,
        Class<?> value
    ) {
        checkName(name);
        OUTPUTS.add(job.getConfiguration(), name, format, key, value);
    }

    private static void checkName(String name) {
        NamedOutputs.checkLetters(name);
        checkBase(name);
    }

    private static void checkBase(String base) {
        if (base.equals(FileOutputFormat.PART)) throw new IllegalArgumentException(
            "output name cannot be 'part'"
        );
    }

    public <K, V> void write(String name, K key, V value) throws IOException, InterruptedException {
        write(name, key, value, name);
    }

    public <K, V> void write(String name, K key, V value, String base)
        throws IOException, InterruptedException {
        if (!names.contains(name)) checkName(name);
        NamedOutputs.checkDefined(names, name);
        send(name, base, key, value);
    }

    public void write(KEYOUT key, VALUEOUT value, String base)
        throws IOException, InterruptedException {
        send(null, base, key, value);
    }

    /** Without a name, the format is the job's own. */
    private void send(String name, String base, Object key, Object value)
        throws IOException, InterruptedException {
        checkBase(base);
        RecordWriter writer = writers.get(base);
        if (writer == null) writers.put(base, (writer = open(name, base)));
        if (counts) context.getCounter(MultipleOutputs.class.getName(), base).increment(1);
        Engine.noteSideOutput(key, value);
        writer.write(key, value);
    }

    private RecordWriter open(String name, String base) throws IOException, InterruptedException {
        Configuration job = context.getConfiguration();
        JobConf conf =
            name == null
                ? new JobConf(job)
                : OUTPUTS.confFor(job, name, MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR);
        TaskAttemptContext task = TaskAttemptContextImpl.within(context, conf);
        FileOutputFormat.setOutputName(task, base);
        return ReflectionUtils.newInstance(task.getOutputFormatClass(), conf).getRecordWriter(task);
    }

    public void close() throws IOException, InterruptedException {
        for (RecordWriter writer : writers.values()) writer.close(context);
    }
}
