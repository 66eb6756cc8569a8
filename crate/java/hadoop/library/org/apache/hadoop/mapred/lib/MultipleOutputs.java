package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.OutputFormat;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;
import shufflescope.Engine;
import shufflescope.NamedOutputs;

public class MultipleOutputs {

    private static final NamedOutputs OUTPUTS = new NamedOutputs(
        "mo.namedOutputs",
        "mo.namedOutput."
    );
    private static final String COUNTERS = "mo.counters";

    private final JobConf job;
    private final Set<String> names;
    private final boolean counts;
    /** Both are by the base of their files' names. */
    private final Map<String, RecordWriter> writers = new HashMap<>();
    private final Map<String, OutputCollector> collectors = new HashMap<>();

    public MultipleOutputs(JobConf job) {
        this.job = job;
        names = Collections.unmodifiableSet(new HashSet<>(getNamedOutputsList(job)));
        counts = getCountersEnabled(job);
    }

    public static void setCountersEnabled(JobConf job, boolean enabled) {
        job.setBoolean(COUNTERS, enabled);
    }

    public static boolean getCountersEnabled(JobConf job) {
        return job.getBoolean(COUNTERS, false);
    }

    public static void addNamedOutput(
        JobConf job,
        String name,
        Class<? extends OutputFormat> format,
        Class<?> key,
        Class<?> value
    ) {
        checkName(name);
        OUTPUTS.add(job, name, format, key, value);
        job.setBoolean(OUTPUTS.property(name, "multi"), false);
    }

    /** Such an output has a file for each second name that it is given. */
    public static void addMultiNamedOutput(
        JobConf job,
        String name,
        Class<? extends OutputFormat> format,
        Class<?> key,
        Class<?> value
    ) {
        addNamedOutput(job, name, format, key, value);
        job.setBoolean(OUTPUTS.property(name, "multi"), true);
    }

    public static List<String> getNamedOutputsList(JobConf job) {
        return OUTPUTS.names(job);
    }

    public static boolean isMultiNamedOutput(JobConf job, String name) {
        return job.getBoolean(property(job, name, "multi"), false);
    }

    public static Class<? extends OutputFormat> getNamedOutputFormatClass(
        JobConf job,
        String name
    ) {
        return job.getClass(property(job, name, "format"), null, OutputFormat.class);
    }

    public static Class<?> getNamedOutputKeyClass(JobConf job, String name) {
        return job.getClass(property(job, name, "key"), null);
    }

    public static Class<?> getNamedOutputValueClass(JobConf job, String name) {
        return job.getClass(property(job, name, "value"), null);
    }

    private static String property(JobConf job, String name, String detail) {
        NamedOutputs.checkDefined(OUTPUTS.names(job), name);
        return OUTPUTS.property(name, detail);
    }

    private static void checkName(String name) {
        NamedOutputs.checkLetters(name);
        if (name.equals("part")) throw new IllegalArgumentException(
            "Named output name cannot be 'part'"
        );
    }

    public Iterator<String> getNamedOutputs() {
        return names.iterator();
    }

    public OutputCollector getCollector(String name, Reporter reporter) throws IOException {
        return getCollector(name, null, reporter);
    }

    public OutputCollector getCollector(String name, String secondName, Reporter reporter)
        throws IOException {
        if (!names.contains(name)) {
            checkName(name);
            throw new IllegalArgumentException("Undefined named output '" + name + "'");
        }
        boolean isMulti = job.getBoolean(OUTPUTS.property(name, "multi"), false);
        if (isMulti) NamedOutputs.checkLetters(secondName);
        else if (secondName != null) throw new IllegalArgumentException(
            "Name output '" + name + "' has not been defined as multi"
        );
        return collectors.computeIfAbsent(isMulti ? name + "_" + secondName : name, base ->
            open(name, base, reporter)
        );
    }

    private OutputCollector<Object, Object> open(String name, String base, Reporter reporter)
        throws IOException {
        if (counts && reporter == null) throw new IllegalArgumentException(
            "Counters are enabled, Reporter cannot be NULL"
        );
        JobConf conf = OUTPUTS.confFor(job, name, "mapred.output.format.class");
        RecordWriter writer = conf
            .getOutputFormat()
            .getRecordWriter(
                FileSystem.get(conf),
                conf,
                FileOutputFormat.getUniqueName(conf, base),
                reporter
            );
        writers.put(base, writer);
        return (key, value) -> {
            if (counts) reporter.incrCounter(MultipleOutputs.class.getName(), base, 1);
            Engine.noteSideOutput(key, value);
            writer.write(key, value);
        };
    }

    public void close() throws IOException {
        for (RecordWriter writer : writers.values()) writer.close(null);
    }
}
