package org.apache.hadoop.mapreduce.lib.input;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapreduce.*;
import shufflescope.SplitLines;

public class TextInputFormat extends FileInputFormat<LongWritable, Text> {

    protected boolean isSplitable(JobContext context, Path file) {
        return CompressionCodecFactory.isSplittable(file);
    }

    public RecordReader<LongWritable, Text> createRecordReader(
        InputSplit split,
        TaskAttemptContext context
    ) {
        return new LineRecordReader(SplitLines.delimiter(context.getConfiguration()));
    }
}
