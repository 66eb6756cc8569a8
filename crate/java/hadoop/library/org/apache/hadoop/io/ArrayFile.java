package org.apache.hadoop.io;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.util.Progressable;

/** A MapFile whose keys count from 0. */
public class ArrayFile extends MapFile {

    protected ArrayFile() {}

    public static class Writer extends MapFile.Writer {

        private long count;

        public Writer(
            Configuration conf,
            FileSystem fs,
            String folder,
            Class<? extends Writable> value
        ) throws IOException {
            super(conf, fs, folder, LongWritable.class, value);
        }

        public Writer(
            Configuration conf,
            FileSystem fs,
            String folder,
            Class<? extends Writable> value,
            CompressionType type,
            Progressable progress
        ) throws IOException {
            super(conf, fs, folder, LongWritable.class, value, type);
        }

        public void append(Writable value) throws IOException {
            super.append(new LongWritable(count), value);
            count++;
        }
    }

    public static class Reader extends MapFile.Reader {

        private final LongWritable key = new LongWritable();

        public Reader(FileSystem fs, String folder, Configuration conf) throws IOException {
            super(fs, folder, conf);
        }

        public long key() throws IOException {
            return key.get();
        }

        public Writable next(Writable value) throws IOException {
            return next(key, value) ? value : null;
        }

        public void seek(long number) throws IOException {
            key.set(number);
            seek(key);
        }

        public Writable get(long number, Writable value) throws IOException {
            key.set(number);
            return get(key, value);
        }
    }
}
