package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.mapreduce.*;

public class SequenceFileInputFormat<K, V> extends FileInputFormat<K, V> {

    protected long getFormatMinSplitSize() {
        return SequenceFile.SYNC_INTERVAL;
    }

    public RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context)
        throws IOException {
        return new SequenceFileRecordReader<K, V>();
    }

    protected List<FileStatus> listStatus(JobContext job) throws IOException {
        List<FileStatus> files = super.listStatus(job);
        files.replaceAll(file ->
            file.isDirectory() ? MapFile.dataOf(file, job.getConfiguration()) : file
        );
        return files;
    }
}
