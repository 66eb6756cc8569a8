package org.apache.hadoop.mapreduce.task;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.*;

public class JobContextImpl implements JobContext {
    protected final JobConf conf;
    private JobID id;

    public JobContextImpl(Configuration conf, JobID id) {
        this.conf = JobConf.of(conf);
        this.id = id;
    }

    public Configuration getConfiguration() { return conf; }
    public JobID getJobID() { return id; }
    public void setJobID(JobID id) { this.id = id; }
}

/** One that a program makes for itself counts into the void. */
public class TaskAttemptContextImpl extends JobContextImpl implements TaskAttemptContext {
    private final TaskAttemptID attempt;
    private String status = "";

    public TaskAttemptContextImpl(Configuration conf, TaskAttemptID attempt) {
        super(conf, attempt.getJobID());
        this.attempt = attempt;
    }

    public TaskAttemptID getTaskAttemptID() { return attempt; }
    public void setStatus(String status) { this.status = status; }
    public String getStatus() { return status; }
    public float getProgress() { return 0; }
    public void progress() {}
    public Counter getCounter(Enum<?> name) { return new Counters().findCounter(name); }
    public Counter getCounter(String group, String name) { return new Counters().findCounter(group, name); }
}
