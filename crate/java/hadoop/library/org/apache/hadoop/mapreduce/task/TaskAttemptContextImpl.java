package org.apache.hadoop.mapreduce.task;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.*;

public class TaskAttemptContextImpl extends JobContextImpl implements TaskAttemptContext {

    /** Its counts are thrown away. */
    public static class DummyReporter extends StatusReporter {

        public void setStatus(String status) {}

        public void progress() {}

        public float getProgress() {
            return 0;
        }

        public Counter getCounter(Enum<?> name) {
            return new Counters().findCounter(name);
        }

        public Counter getCounter(String group, String name) {
            return new Counters().findCounter(group, name);
        }
    }

    private final TaskAttemptID attempt;
    private final StatusReporter reporter;
    private String status = "";

    public TaskAttemptContextImpl(Configuration conf, TaskAttemptID attempt) {
        this(conf, attempt, new DummyReporter());
    }

    public TaskAttemptContextImpl(
        Configuration conf,
        TaskAttemptID attempt,
        StatusReporter reporter
    ) {
        super(conf, attempt.getJobID());
        this.attempt = attempt;
        this.reporter = reporter;
    }

    /** A context with other properties, whose counts still go to the task. */
    static TaskAttemptContext within(TaskAttemptContext task, Configuration conf) {
        return new TaskAttemptContextImpl(conf, task.getTaskAttemptID()) {
            public Counter getCounter(Enum<?> name) {
                return task.getCounter(name);
            }

            public Counter getCounter(String group, String name) {
                return task.getCounter(group, name);
            }
        };
    }

    public TaskAttemptID getTaskAttemptID() {
        return attempt;
    }

    public void setStatus(String status) {
        reporter.setStatus((this.status = status));
    }

    public String getStatus() {
        return status;
    }

    public float getProgress() {
        return reporter.getProgress();
    }

    public void progress() {
        reporter.progress();
    }

    public Counter getCounter(Enum<?> name) {
        return reporter.getCounter(name);
    }

    public Counter getCounter(String group, String name) {
        return reporter.getCounter(group, name);
    }
}
