package org.apache.hadoop.mapred.lib;

import static org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat.OUTPUT_FORMAT;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputFormat;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.Progressable;
import org.apache.hadoop.util.ReflectionUtils;

/** Makes no file until there is a record for it. */
public class LazyOutputFormat<K, V> implements OutputFormat<K, V> {

    public static void setOutputFormatClass(JobConf job, Class<? extends OutputFormat> type) {
        job.setOutputFormat(LazyOutputFormat.class);
        job.setClass(OUTPUT_FORMAT, type, OutputFormat.class);
    }

    private OutputFormat<K, V> base(JobConf job) {
        return ReflectionUtils.newInstance(
            job.getClass(OUTPUT_FORMAT, null, OutputFormat.class),
            job
        );
    }

    public void checkOutputSpecs(FileSystem fs, JobConf job) throws IOException {
        base(job).checkOutputSpecs(fs, job);
    }

    public RecordWriter<K, V> getRecordWriter(
        FileSystem fs,
        JobConf job,
        String name,
        Progressable progress
    ) throws IOException {
        OutputFormat<K, V> format = base(job);
        return new RecordWriter<K, V>() {
            private RecordWriter<K, V> writer;

            public void write(K key, V value) throws IOException {
                if (writer == null) writer = format.getRecordWriter(fs, job, name, progress);
                writer.write(key, value);
            }

            public void close(Reporter reporter) throws IOException {
                if (writer != null) writer.close(reporter);
            }
        };
    }
}
