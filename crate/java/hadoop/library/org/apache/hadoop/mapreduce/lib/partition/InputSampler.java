package org.apache.hadoop.mapreduce.lib.partition;

import java.io.Closeable;
import java.io.IOException;
import java.util.*;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** Samples the input's keys, and not the mapper's. */
public class InputSampler<K, V> extends Configured {

    public interface Sampler<K, V> {
        K[] getSample(InputFormat<K, V> format, Job job) throws IOException, InterruptedException;
    }

    /** The keys of a split, as either API reads them. */
    interface Keys extends Closeable {
        boolean next();

        /** The current key, in an object that no later key overwrites. */
        Object keep();
    }

    public InputSampler(Configuration conf) {
        super(conf);
    }

    private static List<Supplier<Keys>> splits(InputFormat<?, ?> format, Job job, int most) {
        List<Supplier<Keys>> splits = new ArrayList<>();
        for (InputSplit split : format.getSplits(job)) {
            if (splits.size() < most) splits.add(() -> open(format, split, job.getConfiguration()));
        }
        return splits;
    }

    private static Keys open(InputFormat<?, ?> format, InputSplit split, Configuration conf) {
        TaskAttemptContext context = new TaskAttemptContextImpl(conf, new TaskAttemptID());
        RecordReader reader = format.createRecordReader(split, context);
        reader.initialize(split, context);
        return new Keys() {
            public boolean next() {
                return reader.nextKeyValue();
            }

            public Object keep() {
                return ReflectionUtils.copy(conf, reader.getCurrentKey(), null);
            }

            public void close() throws IOException {
                reader.close();
            }
        };
    }

    /** The first keys of the first splits. */
    public static class SplitSampler<K, V> implements Sampler<K, V> {

        protected final int numSamples;
        protected final int maxSplitsSampled;

        public SplitSampler(int numSamples) {
            this(numSamples, Integer.MAX_VALUE);
        }

        public SplitSampler(int numSamples, int maxSplitsSampled) {
            this.numSamples = numSamples;
            this.maxSplitsSampled = maxSplitsSampled;
        }

        public K[] getSample(InputFormat<K, V> format, Job job)
            throws IOException, InterruptedException {
            return sample(splits(format, job, maxSplitsSampled));
        }

        K[] sample(List<Supplier<Keys>> splits) {
            List<Object> keys = new ArrayList<>();
            int share = numSamples / splits.size();
            for (int i = 0; i < splits.size(); i++) {
                try (Keys reader = splits.get(i).get()) {
                    while (reader.next()) {
                        keys.add(reader.keep());
                        if (keys.size() >= (i + 1) * share) break;
                    }
                }
            }
            return (K[]) keys.toArray();
        }
    }

    /** Keys at even intervals. */
    public static class IntervalSampler<K, V> implements Sampler<K, V> {

        protected final double freq;
        protected final int maxSplitsSampled;

        public IntervalSampler(double freq) {
            this(freq, Integer.MAX_VALUE);
        }

        public IntervalSampler(double freq, int maxSplitsSampled) {
            this.freq = freq;
            this.maxSplitsSampled = maxSplitsSampled;
        }

        public K[] getSample(InputFormat<K, V> format, Job job)
            throws IOException, InterruptedException {
            return sample(splits(format, job, maxSplitsSampled));
        }

        K[] sample(List<Supplier<Keys>> splits) {
            List<Object> keys = new ArrayList<>();
            long records = 0;
            for (Supplier<Keys> split : splits) {
                try (Keys reader = split.get()) {
                    while (reader.next()) {
                        if (keys.size() / (double) ++records < freq) keys.add(reader.keep());
                    }
                }
            }
            return (K[]) keys.toArray();
        }
    }

    /**
     * Takes keys at random. Once there are enough, each new key replaces an old one, and the
     * probability is lowered.
     */
    public static class RandomSampler<K, V> implements Sampler<K, V> {

        protected double freq;
        protected final int numSamples;
        protected final int maxSplitsSampled;

        public RandomSampler(double freq, int numSamples) {
            this(freq, numSamples, Integer.MAX_VALUE);
        }

        public RandomSampler(double freq, int numSamples, int maxSplitsSampled) {
            this.freq = freq;
            this.numSamples = numSamples;
            this.maxSplitsSampled = maxSplitsSampled;
        }

        public K[] getSample(InputFormat<K, V> format, Job job)
            throws IOException, InterruptedException {
            return sample(splits(format, job, Integer.MAX_VALUE));
        }

        K[] sample(List<Supplier<Keys>> splits) {
            List<Object> keys = new ArrayList<>();
            Random random = new Random();
            Collections.shuffle(splits, random);
            for (
                int i = 0;
                i < splits.size() && (i < maxSplitsSampled || keys.size() < numSamples);
                i++
            ) {
                try (Keys reader = splits.get(i).get()) {
                    while (reader.next()) {
                        if (random.nextDouble() > freq) continue;
                        if (keys.size() < numSamples) {
                            keys.add(reader.keep());
                        } else {
                            keys.set(random.nextInt(numSamples), reader.keep());
                            freq *= (numSamples - 1) / (double) numSamples;
                        }
                    }
                }
            }
            return (K[]) keys.toArray();
        }
    }

    public static <K, V> void writePartitionFile(Job job, Sampler<K, V> sampler)
        throws IOException, ClassNotFoundException, InterruptedException {
        Configuration conf = job.getConfiguration();
        Object[] keys = sampler.getSample(
            (InputFormat) ReflectionUtils.newInstance(job.getInputFormatClass(), conf),
            job
        );
        Comparator<Object> order = (Comparator<Object>) job.getSortComparator();
        Arrays.sort(keys, order);

        Path file = new Path(TotalOrderPartitioner.getPartitionFile(conf));
        FileSystem fs = file.getFileSystem(conf);
        SequenceFile.Writer writer = SequenceFile.createWriter(
            fs,
            conf,
            file,
            job.getMapOutputKeyClass(),
            NullWritable.class
        );
        float step = keys.length / (float) job.getNumReduceTasks();
        for (int partition = 1, last = -1; partition < job.getNumReduceTasks(); partition++) {
            int next = Math.round(step * partition);
            while (next <= last && order.compare(keys[last], keys[next]) == 0) next++;
            writer.append(keys[(last = next)], NullWritable.get());
        }
        writer.close();
    }
}
