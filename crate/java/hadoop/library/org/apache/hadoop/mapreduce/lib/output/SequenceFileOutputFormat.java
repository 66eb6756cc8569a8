package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.mapreduce.*;

public class SequenceFileOutputFormat<K, V> extends FileOutputFormat<K, V> {

    public static CompressionType getOutputCompressionType(JobContext job) {
        return type(job.getConfiguration());
    }

    public static void setOutputCompressionType(Job job, CompressionType type) {
        setCompressOutput(job, true);
        job.getConfiguration().setEnum(COMPRESS_TYPE, type);
    }

    static CompressionType type(Configuration conf) {
        return conf.getEnum(COMPRESS_TYPE, CompressionType.RECORD);
    }

    static SequenceFile.Writer.Option compression(Configuration conf) {
        CompressionCodec codec = codec(conf, DefaultCodec.class);
        return SequenceFile.Writer.compression(
            codec == null ? CompressionType.NONE : type(conf),
            codec
        );
    }

    static SequenceFile.Writer open(Configuration conf, Path file, Class<?> key, Class<?> value)
        throws IOException {
        return SequenceFile.createWriter(
            conf,
            SequenceFile.Writer.file(file),
            SequenceFile.Writer.keyClass(key),
            SequenceFile.Writer.valueClass(value),
            compression(conf)
        );
    }

    protected SequenceFile.Writer getSequenceWriter(
        TaskAttemptContext task,
        Class<?> key,
        Class<?> value
    ) throws IOException {
        return open(task.getConfiguration(), getDefaultWorkFile(task, ""), key, value);
    }

    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext task)
        throws IOException, InterruptedException {
        SequenceFile.Writer writer = getSequenceWriter(
            task,
            task.getOutputKeyClass(),
            task.getOutputValueClass()
        );
        return new RecordWriter<K, V>() {
            public void write(K key, V value) throws IOException {
                writer.append(key, value);
            }

            public void close(TaskAttemptContext context) throws IOException {
                writer.close();
            }
        };
    }
}
