package org.apache.hadoop.mapreduce.lib.join;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** Joins inputs that are sorted and partitioned alike, before the mapper sees them. */
public class CompositeInputFormat<K extends WritableComparable> extends InputFormat<
    K,
    TupleWritable
> {

    public static final String JOIN_EXPR = "mapreduce.join.expr";
    public static final String JOIN_COMPARATOR = "mapreduce.join.keycomparator";

    private Expression expression;

    public CompositeInputFormat() {}

    public static String compose(Class<? extends InputFormat> format, String path) {
        return Expression.table(format, path);
    }

    public static String compose(
        String operator,
        Class<? extends InputFormat> format,
        String... paths
    ) {
        return Expression.join(operator, format, paths);
    }

    public static String compose(
        String operator,
        Class<? extends InputFormat> format,
        Path... paths
    ) {
        return Expression.join(operator, format, paths);
    }

    public void setFormat(Configuration conf) throws IOException {
        expression = Expression.of(conf);
    }

    public List<InputSplit> getSplits(JobContext job) throws IOException, InterruptedException {
        setFormat(job.getConfiguration());
        return (List<InputSplit>) expression.splits(job.getConfiguration(), new Api(job));
    }

    public RecordReader<K, TupleWritable> createRecordReader(
        InputSplit split,
        TaskAttemptContext task
    ) throws IOException, InterruptedException {
        setFormat(task.getConfiguration());
        return (RecordReader) new Reader();
    }

    private final class Reader extends RecordReader<Writable, Writable> {

        private Join join;
        private Writable key;
        private Writable value;

        public void initialize(InputSplit split, TaskAttemptContext task) throws IOException {
            join = (Join) expression.open(split, task.getConfiguration(), new Api(task));
            key = join.newKey();
            value = join.newValue();
        }

        public boolean nextKeyValue() throws IOException {
            return join.read(key, value);
        }

        public Writable getCurrentKey() {
            return key;
        }

        public Writable getCurrentValue() {
            return value;
        }

        public float getProgress() throws IOException {
            return join.progress();
        }

        public void close() throws IOException {
            if (join != null) join.close();
        }
    }

    private static final class Api implements Expression.Api {

        private final JobContext context;

        Api(JobContext context) {
            this.context = context;
        }

        private Job reading(String path) {
            Job job = Job.getInstance(context.getConfiguration());
            FileInputFormat.setInputPaths(job, path);
            return job;
        }

        public List<?> splits(Object format, String path) {
            return ((InputFormat<?, ?>) format).getSplits(reading(path));
        }

        public Object combine(List<Object> splits) {
            CompositeInputSplit whole = new CompositeInputSplit(splits.size());
            for (Object split : splits) whole.add((InputSplit) split);
            return whole;
        }

        public Object part(Object split, int i) {
            return ((CompositeInputSplit) split).get(i);
        }

        public TupleWritable tuple(Writable[] values) {
            return new TupleWritable(values);
        }

        public Table open(Object format, String path, Object split) {
            TaskAttemptContext task = (TaskAttemptContext) context;
            RecordReader reader = ((InputFormat<?, ?>) format).createRecordReader(
                (InputSplit) split,
                TaskAttemptContextImpl.within(task, reading(path).getConfiguration())
            );
            reader.initialize((InputSplit) split, task);
            return new ReadTable(reader, task.getConfiguration());
        }
    }

    /** It learns its classes from its first pair. */
    private static final class ReadTable extends Table {

        private final RecordReader reader;
        private final Configuration conf;
        private final Class<?> keyClass;
        private final Class<?> valueClass;

        ReadTable(RecordReader reader, Configuration conf) {
            this.reader = reader;
            this.conf = conf;
            boolean isEmpty = !advance();
            keyClass = isEmpty ? null : key.getClass();
            valueClass = isEmpty ? null : value.getClass();
        }

        boolean read() throws IOException {
            if (!reader.nextKeyValue()) return false;
            key = (WritableComparable) reader.getCurrentKey();
            value = (Writable) reader.getCurrentValue();
            return true;
        }

        public Class<?> keyClass() {
            return keyClass;
        }

        public Writable newValue() {
            return valueClass == null
                ? NullWritable.get()
                : (Writable) ReflectionUtils.newInstance(valueClass, conf);
        }

        public float progress() throws IOException {
            return reader.getProgress();
        }

        public void close() throws IOException {
            reader.close();
        }
    }
}
