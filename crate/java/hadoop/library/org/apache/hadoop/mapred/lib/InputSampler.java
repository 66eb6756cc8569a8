package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;

public class InputSampler<
    K,
    V
> extends org.apache.hadoop.mapreduce.lib.partition.InputSampler<K, V> {

    public interface Sampler<
        K,
        V
    > extends org.apache.hadoop.mapreduce.lib.partition.InputSampler.Sampler<K, V> {
        K[] getSample(InputFormat<K, V> format, JobConf job) throws IOException;
    }

    public InputSampler(JobConf job) {
        super(job);
    }

    /** As in Hadoop, this reads by the new API's input format, and ignores the one that a JobConf sets. */
    public static <K, V> void writePartitionFile(JobConf job, Sampler<K, V> sampler)
        throws IOException, ClassNotFoundException, InterruptedException {
        writePartitionFile(Job.getInstance(job), sampler);
    }

    /** Unlike the new API, this takes splits from all over the input. */
    private static List<Supplier<Keys>> splits(InputFormat<?, ?> format, JobConf job, int most)
        throws IOException {
        InputSplit[] all = format.getSplits(job, job.getNumMapTasks());
        int count = Math.min(most, all.length);
        List<Supplier<Keys>> splits = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            InputSplit split = all[i * (all.length / count)];
            splits.add(() -> keysOf(format.getRecordReader(split, job, Reporter.NULL)));
        }
        return splits;
    }

    private static Keys keysOf(RecordReader reader) {
        return new Keys() {
            private Object key = reader.createKey();
            private final Object value = reader.createValue();

            public boolean next() {
                return reader.next(key, value);
            }

            public Object keep() {
                Object kept = key;
                key = reader.createKey();
                return kept;
            }

            public void close() throws IOException {
                reader.close();
            }
        };
    }

    public static class SplitSampler<K, V>
        extends org.apache.hadoop.mapreduce.lib.partition.InputSampler.SplitSampler<K, V>
        implements Sampler<K, V>
    {

        public SplitSampler(int numSamples) {
            super(numSamples);
        }

        public SplitSampler(int numSamples, int maxSplitsSampled) {
            super(numSamples, maxSplitsSampled);
        }

        public K[] getSample(InputFormat<K, V> format, JobConf job) throws IOException {
            return sample(splits(format, job, maxSplitsSampled));
        }
    }

    public static class IntervalSampler<K, V>
        extends org.apache.hadoop.mapreduce.lib.partition.InputSampler.IntervalSampler<K, V>
        implements Sampler<K, V>
    {

        public IntervalSampler(double freq) {
            super(freq);
        }

        public IntervalSampler(double freq, int maxSplitsSampled) {
            super(freq, maxSplitsSampled);
        }

        public K[] getSample(InputFormat<K, V> format, JobConf job) throws IOException {
            return sample(splits(format, job, maxSplitsSampled));
        }
    }

    public static class RandomSampler<K, V>
        extends org.apache.hadoop.mapreduce.lib.partition.InputSampler.RandomSampler<K, V>
        implements Sampler<K, V>
    {

        public RandomSampler(double freq, int numSamples) {
            super(freq, numSamples);
        }

        public RandomSampler(double freq, int numSamples, int maxSplitsSampled) {
            super(freq, numSamples, maxSplitsSampled);
        }

        public K[] getSample(InputFormat<K, V> format, JobConf job) throws IOException {
            return sample(splits(format, job, Integer.MAX_VALUE));
        }
    }
}
