package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.util.Progressable;
import shufflescope.OldApi;

public class MapFileOutputFormat extends FileOutputFormat<WritableComparable, Writable> {

    public RecordWriter<WritableComparable, Writable> getRecordWriter(
        FileSystem ignored,
        JobConf job,
        String name,
        Progressable progress
    ) throws IOException {
        MapFile.Writer writer = org.apache.hadoop.mapreduce.lib.output.MapFileOutputFormat.open(
            job,
            getTaskOutputPath(job, name),
            job.getOutputKeyClass(),
            job.getOutputValueClass()
        );
        return new RecordWriter<WritableComparable, Writable>() {
            public void write(WritableComparable key, Writable value) throws IOException {
                writer.append(key, value);
            }

            public void close(Reporter reporter) throws IOException {
                writer.close();
            }
        };
    }

    public static MapFile.Reader[] getReaders(FileSystem ignored, Path output, Configuration conf)
        throws IOException {
        return org.apache.hadoop.mapreduce.lib.output.MapFileOutputFormat.getReaders(output, conf);
    }

    public static <K extends WritableComparable, V extends Writable> Writable getEntry(
        MapFile.Reader[] readers,
        Partitioner<K, V> partitioner,
        K key,
        V value
    ) throws IOException {
        return org.apache.hadoop.mapreduce.lib.output.MapFileOutputFormat.getEntry(
            readers,
            OldApi.partitioner(partitioner),
            key,
            value
        );
    }
}
