package shufflescope;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapreduce.ID;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.util.ReflectionUtils;

/** Runs the parts of the `mapred` API within the tasks of the new one. */
public final class OldApi {

    static void checkOutput(JobConf conf) throws IOException {
        conf.getOutputFormat().checkOutputSpecs(FileSystem.get(conf), conf);
    }

    static List<?> splits(JobConf conf) throws IOException {
        return Arrays.asList(conf.getInputFormat().getSplits(conf, conf.getNumMapTasks()));
    }

    static long length(Object split) throws IOException {
        return ((InputSplit) split).getLength();
    }

    static OutputCommitter committer(TaskAttemptContext context) throws IOException {
        return new FileOutputCommitter(
            FileOutputFormat.getOutputPath((JobConf) context.getConfiguration()),
            context
        );
    }

    static org.apache.hadoop.mapreduce.Partitioner partitioner(JobConf conf) {
        return partitioner(ReflectionUtils.newInstance(conf.getPartitionerClass(), conf));
    }

    static org.apache.hadoop.mapreduce.Partitioner partitioner(Partitioner old) {
        return new org.apache.hadoop.mapreduce.Partitioner<Object, Object>() {
            public int getPartition(Object key, Object value, int reducers) {
                return old.getPartition(key, value, reducers);
            }
        };
    }

    static org.apache.hadoop.mapreduce.RecordWriter writer(TaskAttempt task) throws IOException {
        JobConf conf = task.conf;
        Reporter reporter = new TaskReporter(task);
        String name = "part-" + ID.padded(task.getTaskAttemptID().getTaskID().getId(), 5);
        RecordWriter old = conf
            .getOutputFormat()
            .getRecordWriter(FileSystem.get(conf), conf, name, reporter);
        return new org.apache.hadoop.mapreduce.RecordWriter<Object, Object>() {
            public void write(Object key, Object value) throws IOException {
                old.write(key, value);
            }

            public void close(TaskAttemptContext context) throws IOException {
                old.close(reporter);
            }
        };
    }

    /**
     * The old API groups by comparing objects, so a comparator's method for bytes is never called.
     */
    static RawComparator grouping(JobConf conf, RawComparator comparator) {
        Class<?> owner = comparator.getClass().getEnclosingClass();
        boolean isStock =
            owner == conf.getMapOutputKeyClass() &&
            owner.getName().startsWith("org.apache.hadoop.io.");
        return isStock ? comparator : new ByObjects(conf, comparator);
    }

    static void map(MapTask task) throws Exception {
        JobConf conf = task.conf;
        InputSplit split = (InputSplit) task.split;
        if (split instanceof FileSplit) {
            conf.set(MRJobConfig.MAP_INPUT_FILE, ((FileSplit) split).getPath().toString());
            conf.setLong(MRJobConfig.MAP_INPUT_START, ((FileSplit) split).getStart());
            conf.setLong(MRJobConfig.MAP_INPUT_PATH, split.getLength());
        }
        Reporter reporter = new TaskReporter(task);
        RecordReader reader = conf.getInputFormat().getRecordReader(split, conf, reporter);
        org.apache.hadoop.mapreduce.RecordWriter writer = task.openMapOutput();
        MapRunnable runner = ReflectionUtils.newInstance(conf.getMapRunnerClass(), conf);
        runner.run(new CountedReader(reader), collector(writer), reporter);
        reader.close();
        writer.close(task);
    }

    static void combine(MapTask task, org.apache.hadoop.mapreduce.RecordWriter writer)
        throws Exception {
        reduce(task, ReflectionUtils.newInstance(task.conf.getCombinerClass(), task.conf), writer);
    }

    static void reduce(ReduceTask task) throws Exception {
        Reducer reducer = ReflectionUtils.newInstance(task.conf.getReducerClass(), task.conf);
        org.apache.hadoop.mapreduce.RecordWriter writer = task.openOutput();
        reduce(task, reducer, writer);
        writer.close(task);
    }

    private static void reduce(
        TaskAttempt task,
        Reducer reducer,
        org.apache.hadoop.mapreduce.RecordWriter writer
    ) throws IOException {
        OutputCollector output = collector(writer);
        Reporter reporter = new TaskReporter(task);
        OldGroups groups = new OldGroups(task);
        try {
            while (groups.nextKey()) reducer.reduce(groups.key, groups, output, reporter);
        } finally {
            Engine.enterClose();
            reducer.close();
        }
    }

    private static OutputCollector<Object, Object> collector(
        org.apache.hadoop.mapreduce.RecordWriter writer
    ) {
        return (key, value) -> writer.write(key, value);
    }
}
