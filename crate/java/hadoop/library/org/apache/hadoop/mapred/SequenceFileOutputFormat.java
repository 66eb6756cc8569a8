package org.apache.hadoop.mapred;

import static org.apache.hadoop.mapreduce.lib.output.FileOutputFormat.*;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.util.Progressable;

public class SequenceFileOutputFormat<K, V> extends FileOutputFormat<K, V> {

    public static SequenceFile.CompressionType getOutputCompressionType(JobConf job) {
        return org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat.type(job);
    }

    public static void setOutputCompressionType(JobConf job, SequenceFile.CompressionType type) {
        setCompressOutput(job, true);
        job.setEnum(COMPRESS_TYPE, type);
    }

    public RecordWriter<K, V> getRecordWriter(
        FileSystem ignored,
        JobConf job,
        String name,
        Progressable progress
    ) throws IOException {
        SequenceFile.Writer writer =
            org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat.open(
                job,
                getTaskOutputPath(job, name),
                job.getOutputKeyClass(),
                job.getOutputValueClass()
            );
        return new RecordWriter<K, V>() {
            public void write(K key, V value) throws IOException {
                writer.append(key, value);
            }

            public void close(Reporter reporter) throws IOException {
                writer.close();
            }
        };
    }

    public static SequenceFile.Reader[] getReaders(Configuration conf, Path output)
        throws IOException {
        FileStatus[] parts = output.getFileSystem(conf).listStatus(output);
        SequenceFile.Reader[] readers = new SequenceFile.Reader[parts.length];
        for (int i = 0; i < parts.length; i++) readers[i] = new SequenceFile.Reader(
            conf,
            SequenceFile.Reader.file(parts[i].getPath())
        );
        return readers;
    }
}
