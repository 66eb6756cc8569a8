package org.apache.hadoop.io;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.SequenceFile.CompressionType;

/** A MapFile of keys alone. */
public class SetFile extends MapFile {

    protected SetFile() {}

    public static class Writer extends MapFile.Writer {

        public Writer(FileSystem fs, String folder, Class<? extends WritableComparable> key)
            throws IOException {
            super(new Configuration(), fs, folder, key, NullWritable.class);
        }

        public Writer(
            Configuration conf,
            FileSystem fs,
            String folder,
            Class<? extends WritableComparable> key,
            CompressionType type
        ) throws IOException {
            super(conf, fs, folder, key, NullWritable.class, type);
        }

        public Writer(
            Configuration conf,
            FileSystem fs,
            String folder,
            WritableComparator order,
            CompressionType type
        ) throws IOException {
            super(conf, fs, folder, order, NullWritable.class, type);
        }

        public void append(WritableComparable key) throws IOException {
            append(key, NullWritable.get());
        }
    }

    public static class Reader extends MapFile.Reader {

        public Reader(FileSystem fs, String folder, Configuration conf) throws IOException {
            super(fs, folder, conf);
        }

        public Reader(FileSystem fs, String folder, WritableComparator order, Configuration conf)
            throws IOException {
            super(fs, folder, order, conf);
        }

        public boolean next(WritableComparable key) throws IOException {
            return next(key, NullWritable.get());
        }

        /** As in Hadoop, a key that is found is overwritten with the one after it. */
        public WritableComparable get(WritableComparable key) throws IOException {
            if (!seek(key)) return null;
            next(key);
            return key;
        }
    }
}
