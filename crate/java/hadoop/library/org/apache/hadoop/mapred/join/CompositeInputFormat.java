package org.apache.hadoop.mapred.join;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.lib.join.Expression;
import org.apache.hadoop.mapreduce.lib.join.Join;
import org.apache.hadoop.mapreduce.lib.join.Table;

/** Joins inputs that are sorted and partitioned alike, before the mapper sees them. */
public class CompositeInputFormat<K extends WritableComparable> implements
    InputFormat<K, TupleWritable> {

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

    public void setFormat(JobConf job) throws IOException {
        expression = Expression.of(job);
    }

    public InputSplit[] getSplits(JobConf job, int wanted) throws IOException {
        setFormat(job);
        return expression.splits(job, new Api(job, wanted, null)).toArray(new InputSplit[0]);
    }

    public ComposableRecordReader<K, TupleWritable> getRecordReader(
        InputSplit split,
        JobConf job,
        Reporter reporter
    ) throws IOException {
        setFormat(job);
        Join join = (Join) expression.open(split, job, new Api(job, 0, reporter));
        return (ComposableRecordReader) new ComposableRecordReader<WritableComparable, Writable>() {
            public boolean next(WritableComparable key, Writable value) throws IOException {
                return join.read(key, value);
            }

            public WritableComparable createKey() {
                return join.newKey();
            }

            public Writable createValue() {
                return join.newValue();
            }

            public long getPos() {
                return 0;
            }

            public float getProgress() throws IOException {
                return join.progress();
            }

            public void close() throws IOException {
                join.close();
            }
        };
    }

    private static final class Api implements Expression.Api {

        private final JobConf job;
        private final int wantedSplits;
        private final Reporter reporter;

        Api(JobConf job, int wantedSplits, Reporter reporter) {
            this.job = job;
            this.wantedSplits = wantedSplits;
            this.reporter = reporter;
        }

        private JobConf reading(String path) {
            JobConf conf = new JobConf(job);
            FileInputFormat.setInputPaths(conf, path);
            return conf;
        }

        public List<?> splits(Object format, String path) {
            return Arrays.asList(
                ((InputFormat<?, ?>) format).getSplits(reading(path), wantedSplits)
            );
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

        public void checkAlike(org.apache.hadoop.mapreduce.lib.join.TupleWritable values) {
            for (int i = 1; i < values.size(); i++) {
                if (
                    values.get(i).getClass() != values.get(0).getClass()
                ) throw new ClassCastException("Child value classes fail to agree");
            }
        }

        public Table open(Object format, String path, Object split) {
            return new ReadTable(
                ((InputFormat<?, ?>) format).getRecordReader(
                    (InputSplit) split,
                    reading(path),
                    reporter
                )
            );
        }
    }

    private static final class ReadTable extends Table {

        private final RecordReader reader;

        ReadTable(RecordReader reader) {
            this.reader = reader;
            key = (WritableComparable) reader.createKey();
            value = newValue();
            advance();
        }

        boolean read() throws IOException {
            return reader.next(key, value);
        }

        public Class<?> keyClass() {
            return key.getClass();
        }

        public Writable newValue() {
            return (Writable) reader.createValue();
        }

        public float progress() throws IOException {
            return reader.getProgress();
        }

        public void close() throws IOException {
            reader.close();
        }
    }
}
