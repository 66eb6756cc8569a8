package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.io.compress.CompressionCodecFactory;

public class KeyValueTextInputFormat
    extends FileInputFormat<Text, Text>
    implements JobConfigurable
{

    public void configure(JobConf job) {}

    protected boolean isSplitable(FileSystem fs, Path file) {
        return CompressionCodecFactory.isSplittable(file);
    }

    public RecordReader<Text, Text> getRecordReader(
        InputSplit split,
        JobConf job,
        Reporter reporter
    ) throws IOException {
        return new KeyValueLineRecordReader(job, (FileSplit) split);
    }
}
