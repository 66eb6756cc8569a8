package org.apache.hadoop.mapreduce;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import shufflescope.CacheFiles;
import shufflescope.LocalJob;

/**
 * A job runs to its end as it is submitted, which is one of the orders that Hadoop's threads allow.
 */
public class Job extends JobContextImpl implements AutoCloseable {

    public enum JobState {
        DEFINE,
        RUNNING,
    }

    /** Null until it is submitted. */
    private LocalJob local;

    public Job() throws IOException {
        this(new Configuration());
    }

    public Job(Configuration conf) throws IOException {
        super(new JobConf(conf), null);
    }

    public Job(Configuration conf, String name) throws IOException {
        this(conf);
        setJobName(name);
    }

    public static Job getInstance() throws IOException {
        return new Job();
    }

    public static Job getInstance(Configuration conf) throws IOException {
        return new Job(conf);
    }

    public static Job getInstance(Configuration conf, String name) throws IOException {
        return new Job(conf, name);
    }

    /** The configuration, while it can still be changed. */
    private JobConf draft() {
        if (local != null) throw new IllegalStateException(
            "Job in state RUNNING instead of DEFINE"
        );
        return conf;
    }

    private LocalJob submitted() {
        if (local == null) throw new IllegalStateException(
            "Job in state DEFINE instead of RUNNING"
        );
        return local;
    }

    public void setJobName(String name) {
        draft().setJobName(name);
    }

    public void setJar(String jar) {
        draft().setJar(jar);
    }

    public void setJarByClass(Class<?> type) {
        draft().setJarByClass(type);
    }

    public void setUser(String user) {
        draft().setUser(user);
    }

    public void setNumReduceTasks(int tasks) {
        draft().setNumReduceTasks(tasks);
    }

    public void setWorkingDirectory(Path folder) throws IOException {
        draft().setWorkingDirectory(folder);
    }

    public void setMapOutputKeyClass(Class<?> type) {
        draft().setMapOutputKeyClass(type);
    }

    public void setMapOutputValueClass(Class<?> type) {
        draft().setMapOutputValueClass(type);
    }

    public void setOutputKeyClass(Class<?> type) {
        draft().setOutputKeyClass(type);
    }

    public void setOutputValueClass(Class<?> type) {
        draft().setOutputValueClass(type);
    }

    public void setMapperClass(Class<? extends Mapper> type) {
        draft().setClass(MAP_CLASS_ATTR, type, Mapper.class);
    }

    public void setCombinerClass(Class<? extends Reducer> type) {
        draft().setClass(COMBINE_CLASS_ATTR, type, Reducer.class);
    }

    public void setReducerClass(Class<? extends Reducer> type) {
        draft().setClass(REDUCE_CLASS_ATTR, type, Reducer.class);
    }

    public void setSortComparatorClass(Class<? extends RawComparator> type) {
        draft().setOutputKeyComparatorClass(type);
    }

    public void setMaxMapAttempts(int attempts) {
        draft().setMaxMapAttempts(attempts);
    }

    public void setMaxReduceAttempts(int attempts) {
        draft().setMaxReduceAttempts(attempts);
    }

    public void setSpeculativeExecution(boolean isOn) {
        draft().setSpeculativeExecution(isOn);
    }

    public void setMapSpeculativeExecution(boolean isOn) {
        draft().setMapSpeculativeExecution(isOn);
    }

    public void setReduceSpeculativeExecution(boolean isOn) {
        draft().setReduceSpeculativeExecution(isOn);
    }

    public void setPriority(JobPriority priority) throws IOException, InterruptedException {
        conf.setEnum(PRIORITY, priority);
    }

    public void setInputFormatClass(Class<? extends InputFormat> type) {
        draft().setClass(INPUT_FORMAT_CLASS_ATTR, type, InputFormat.class);
    }

    public void setOutputFormatClass(Class<? extends OutputFormat> type) {
        draft().setClass(OUTPUT_FORMAT_CLASS_ATTR, type, OutputFormat.class);
    }

    public void setPartitionerClass(Class<? extends Partitioner> type) {
        draft().setClass(PARTITIONER_CLASS_ATTR, type, Partitioner.class);
    }

    public void setGroupingComparatorClass(Class<? extends RawComparator> type) {
        draft().setOutputValueGroupingComparator(type);
    }

    public void setCombinerKeyGroupingComparatorClass(Class<? extends RawComparator> type) {
        draft().setCombinerKeyGroupingComparator(type);
    }

    public void addCacheFile(URI uri) {
        CacheFiles.add(draft(), CACHE_FILES, uri);
    }

    public void setCacheFiles(URI[] uris) {
        CacheFiles.set(draft(), CACHE_FILES, uris);
    }

    public void addCacheArchive(URI uri) {
        CacheFiles.add(draft(), CACHE_ARCHIVES, uri);
    }

    public void setCacheArchives(URI[] uris) {
        CacheFiles.set(draft(), CACHE_ARCHIVES, uris);
    }

    public void addArchiveToClassPath(Path archive) throws IOException {
        addCacheArchive(archive.toUri());
    }

    public void addFileToClassPath(Path file) throws IOException {
        addCacheFile(file.toUri());
    }

    public void createSymlink() {
        draft();
    }

    /**
     * A job is the new API's unless it names a mapper or reducer of the old. The two do not mix.
     */
    void chooseApi() throws IOException {
        conf.setBooleanIfUnset("mapred.mapper.new-api", conf.get("mapred.mapper.class") == null);
        boolean hasReducers = conf.getNumReduceTasks() != 0;
        if (conf.getUseNewMapper()) {
            refuse(
                "new map API",
                "mapred.input.format.class",
                "mapred.mapper.class",
                hasReducers ? "mapred.partitioner.class" : "mapred.output.format.class"
            );
        } else {
            refuse(
                "map compatibility",
                INPUT_FORMAT_CLASS_ATTR,
                MAP_CLASS_ATTR,
                hasReducers ? PARTITIONER_CLASS_ATTR : OUTPUT_FORMAT_CLASS_ATTR
            );
        }
        if (!hasReducers) return;
        conf.setBooleanIfUnset("mapred.reducer.new-api", conf.get("mapred.reducer.class") == null);
        if (conf.getUseNewReducer()) refuse(
            "new reduce API",
            "mapred.output.format.class",
            "mapred.reducer.class"
        );
        else refuse("reduce compatibility", OUTPUT_FORMAT_CLASS_ATTR, REDUCE_CLASS_ATTR);
    }

    private void refuse(String mode, String... properties) throws IOException {
        for (String name : properties) {
            if (conf.get(name) != null) throw new IOException(
                name + " is incompatible with " + mode + " mode."
            );
        }
    }

    public void submit() throws IOException, InterruptedException, ClassNotFoundException {
        draft();
        local = LocalJob.submit(this);
    }

    public boolean waitForCompletion(boolean verbose)
        throws IOException, InterruptedException, ClassNotFoundException {
        if (local == null) submit();
        return verbose ? monitorAndPrintJob() : local.succeeded;
    }

    /** Hadoop logs the counters here, and so finds out if there are too many. */
    public boolean monitorAndPrintJob() throws IOException, InterruptedException {
        getCounters();
        return isSuccessful();
    }

    public boolean isComplete() throws IOException {
        return submitted() != null;
    }

    public boolean isSuccessful() throws IOException {
        return submitted().succeeded;
    }

    public Counters getCounters() throws IOException {
        return submitted().counters();
    }

    public float setupProgress() throws IOException {
        return isComplete() ? 1 : 0;
    }

    public float mapProgress() throws IOException {
        return isSuccessful() ? 1 : 0;
    }

    public float reduceProgress() throws IOException {
        return isSuccessful() && getNumReduceTasks() > 0 ? 1 : 0;
    }

    public String getTrackingURL() {
        return "http://localhost:8080/";
    }

    public JobStatus getStatus() throws IOException, InterruptedException {
        return new JobStatus(submitted());
    }

    public JobStatus.State getJobState() throws IOException, InterruptedException {
        return getStatus().getState();
    }

    /** The local runner keeps no times. */
    public long getStartTime() {
        return 0;
    }

    public long getFinishTime() throws IOException, InterruptedException {
        return 0;
    }

    public void killJob() throws IOException {
        submitted();
    }

    public void close() throws IOException {}
}
