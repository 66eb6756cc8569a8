package shufflescope;

import java.io.IOException;
import org.apache.hadoop.mapreduce.*;

/** The input format's reader. */
final class CountedInput extends RecordReader<Object, Object> {
    private final RecordReader reader;

    CountedInput(RecordReader reader) {
        this.reader = reader;
    }

    public void initialize(InputSplit split, TaskAttemptContext context) {}
    public boolean nextKeyValue() { return Engine.countInput(reader.nextKeyValue()); }
    public Object getCurrentKey() { return reader.getCurrentKey(); }
    public Object getCurrentValue() { return reader.getCurrentValue(); }
    public float getProgress() { return reader.getProgress(); }
    public void close() {}
}

/** A map's pairs, on their way to the ring. */
final class SortedOutput extends RecordWriter<Object, Object> {
    private final Partitioner partitioner;
    private final int reducers;
    private final Class<?> keyClass;
    private final Class<?> valueClass;

    SortedOutput(Partitioner partitioner, int reducers, Class<?> keyClass, Class<?> valueClass) {
        this.partitioner = partitioner;
        this.reducers = reducers;
        this.keyClass = keyClass;
        this.valueClass = valueClass;
    }

    public void write(Object key, Object value) throws IOException {
        int partition = partitioner == null ? 0 : partitioner.getPartition(key, value, reducers);
        if (partition >= 0 && partition < reducers && Engine.collect(key, keyClass, value, valueClass, partition)) return;
        if (key.getClass() != keyClass) throw mismatch("key", keyClass, key);
        if (value.getClass() != valueClass) throw mismatch("value", valueClass, value);
        throw new IOException("Illegal partition for " + key + " (" + partition + ")");
    }

    public void close(TaskAttemptContext context) {}

    private static IOException mismatch(String role, Class<?> expected, Object found) {
        return new IOException("Type mismatch in " + role + " from map: expected " + expected.getName()
                + ", received " + found.getClass().getName());
    }
}

final class CombinerOutput extends RecordWriter<Object, Object> {
    private final Class<?> keyClass;
    private final Class<?> valueClass;

    CombinerOutput(Class<?> keyClass, Class<?> valueClass) {
        this.keyClass = keyClass;
        this.valueClass = valueClass;
    }

    public void write(Object key, Object value) throws IOException {
        if (Engine.collect(key, keyClass, value, valueClass, 0)) return;
        throw key.getClass() != keyClass ? wrong("key", key, keyClass) : wrong("value", value, valueClass);
    }

    /** Hadoop has counted the pair by now. */
    private static IOException wrong(String role, Object found, Class<?> expected) {
        Engine.correct(TaskCounter.COMBINE_OUTPUT_RECORDS, 1);
        return new IOException("wrong " + role + " class: " + found.getClass() + " is not " + expected);
    }

    public void close(TaskAttemptContext context) {}
}

/** The output format's writer. No class is checked on the way to it. */
final class CountedOutput extends RecordWriter<Object, Object> {
    private final RecordWriter writer;

    CountedOutput(RecordWriter writer) {
        this.writer = writer;
    }

    public void write(Object key, Object value) throws IOException, InterruptedException {
        Engine.countOutput(key, value);
        try {
            writer.write(key, value);
        } catch (Exception thrown) {
            // A map counts a pair before it is written, and a reducer after.
            Engine.correct(TaskCounter.REDUCE_OUTPUT_RECORDS, -1);
            throw thrown;
        }
    }

    public void close(TaskAttemptContext context) throws IOException, InterruptedException {
        writer.close(context);
    }
}
