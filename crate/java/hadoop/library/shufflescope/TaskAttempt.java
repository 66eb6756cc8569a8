package shufflescope;

import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** What map and reduce tasks share. Each makes the user's objects in Hadoop's order. */
public abstract class TaskAttempt extends TaskAttemptContextImpl {

    final Counters counters = new Counters();
    OutputCommitter committer;
    private OutputFormat outputFormat;

    TaskAttempt(JobConf conf, TaskAttemptID id) {
        super(conf, id);
        conf.set(MRJobConfig.ID, id.getJobID().toString());
        conf.set(MRJobConfig.TASK_ID, id.getTaskID().toString());
        conf.set(MRJobConfig.TASK_ATTEMPT_ID, id.toString());
        conf.setBoolean(MRJobConfig.TASK_ISMAP, id.getTaskType() == TaskType.MAP);
        conf.setInt(MRJobConfig.TASK_PARTITION, id.getTaskID().getId());
    }

    abstract boolean usesNewApi();

    abstract void run() throws Exception;

    void start() throws Exception {
        if (usesNewApi()) {
            outputFormat = ReflectionUtils.newInstance(getOutputFormatClass(), conf);
            committer = outputFormat.getOutputCommitter(this);
        } else {
            committer = OldApi.committer(this);
        }
        if (
            committer instanceof FileOutputCommitter &&
            ((FileOutputCommitter) committer).getWorkPath() != null
        ) {
            conf.set(
                MRJobConfig.TASK_OUTPUT_DIR,
                ((FileOutputCommitter) committer).getWorkPath().toString()
            );
        }
        committer.setupTask(this);
    }

    void commit() throws IOException {
        if (committer.needsTaskCommit(this)) committer.commitTask(this);
    }

    /** An attempt can fail before it has a committer. */
    void abort() throws IOException {
        if (committer != null) committer.abortTask(this);
    }

    RecordWriter openOutput() throws Exception {
        return new CountedOutput(
            usesNewApi() ? outputFormat.getRecordWriter(this) : OldApi.writer(this),
            this instanceof MapTask
        );
    }

    public Counter getCounter(Enum<?> name) {
        if (name instanceof org.apache.hadoop.mapred.Task.Counter) return getCounter(
            TaskCounter.valueOf(name.name())
        );
        return name instanceof TaskCounter
            ? new LiveCounter((TaskCounter) name)
            : counters.findCounter(name);
    }

    public Counter getCounter(String group, String name) {
        if (Counters.isFramework(group)) return getCounter(TaskCounter.valueOf(name));
        return counters.findCounter(group, name);
    }

    /** Hadoop has no message of its own for a class that is not Writable. */
    static NullPointerException noSerializer(String call) {
        return new NullPointerException(
            "Cannot invoke \"org.apache.hadoop.io.serializer." +
                call +
                "\" because the class is not Writable"
        );
    }

    static void closeQuietly(AutoCloseable resource) {
        try {
            resource.close();
        } catch (Exception ignored) {
            // The task has already failed, for a reason that matters more.
        }
    }
}
