package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.io.*;

public class SequenceFileInputFormat<K, V> extends FileInputFormat<K, V> {

    public SequenceFileInputFormat() {
        setMinSplitSize(SequenceFile.SYNC_INTERVAL);
    }

    public RecordReader<K, V> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
        throws IOException {
        return new SequenceFileRecordReader<K, V>(job, (FileSplit) split);
    }

    protected FileStatus[] listStatus(JobConf job) throws IOException {
        FileStatus[] files = super.listStatus(job);
        for (int i = 0; i < files.length; i++) {
            if (files[i].isDirectory()) files[i] = MapFile.dataOf(files[i], job);
        }
        return files;
    }
}
