package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

public class MapFileOutputFormat extends FileOutputFormat<WritableComparable<?>, Writable> {

    /** The old API also uses this. */
    static MapFile.Writer open(Configuration conf, Path folder, Class<?> key, Class<?> value)
        throws IOException {
        return new MapFile.Writer(
            conf,
            folder,
            MapFile.Writer.keyClass(key.asSubclass(WritableComparable.class)),
            MapFile.Writer.valueClass(value.asSubclass(Writable.class)),
            SequenceFileOutputFormat.compression(conf)
        );
    }

    public RecordWriter<WritableComparable<?>, Writable> getRecordWriter(TaskAttemptContext task)
        throws IOException {
        MapFile.Writer writer = open(
            task.getConfiguration(),
            getDefaultWorkFile(task, ""),
            task.getOutputKeyClass(),
            task.getOutputValueClass()
        );
        return new RecordWriter<WritableComparable<?>, Writable>() {
            public void write(WritableComparable<?> key, Writable value) throws IOException {
                writer.append(key, value);
            }

            public void close(TaskAttemptContext context) throws IOException {
                writer.close();
            }
        };
    }

    /** One for each partition. */
    public static MapFile.Reader[] getReaders(Path output, Configuration conf) throws IOException {
        FileStatus[] parts = output
            .getFileSystem(conf)
            .listStatus(
                output,
                path -> !path.getName().startsWith("_") && !path.getName().startsWith(".")
            );
        MapFile.Reader[] readers = new MapFile.Reader[parts.length];
        for (int i = 0; i < parts.length; i++) readers[i] = new MapFile.Reader(
            parts[i].getPath(),
            conf
        );
        return readers;
    }

    public static <K extends WritableComparable<?>, V extends Writable> Writable getEntry(
        MapFile.Reader[] readers,
        Partitioner<K, V> partitioner,
        K key,
        V value
    ) throws IOException {
        return readers[
            readers.length > 1 ? partitioner.getPartition(key, value, readers.length) : 0
        ].get(key, value);
    }
}
