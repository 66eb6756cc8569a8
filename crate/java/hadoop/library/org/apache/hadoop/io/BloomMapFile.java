package org.apache.hadoop.io;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.util.Progressable;
import org.apache.hadoop.util.bloom.DynamicBloomFilter;
import org.apache.hadoop.util.bloom.Filter;
import org.apache.hadoop.util.bloom.Key;
import org.apache.hadoop.util.hash.Hash;

/** A MapFile with a Bloom filter of its keys in a third file. */
public class BloomMapFile {

    public static final String BLOOM_FILE_NAME = "bloom";
    public static final int HASH_COUNT = 5;

    public static void delete(FileSystem fs, String folder) throws IOException {
        MapFile.delete(fs, folder);
    }

    private static Key bloomKey(Writable key) throws IOException {
        DataOutputBuffer bytes = new DataOutputBuffer();
        key.write(bytes);
        return new Key(Arrays.copyOf(bytes.getData(), bytes.getLength()));
    }

    public static class Writer extends MapFile.Writer {

        private final FileSystem fs;
        private final Path file;
        private final Filter filter;

        public Writer(
            Configuration conf,
            FileSystem fs,
            String folder,
            Class<? extends WritableComparable> key,
            Class value
        ) throws IOException {
            this(conf, new Path(folder), keyClass(key), valueClass(value));
        }

        public Writer(
            Configuration conf,
            FileSystem fs,
            String folder,
            Class<? extends WritableComparable> key,
            Class value,
            CompressionType type
        ) throws IOException {
            this(conf, new Path(folder), keyClass(key), valueClass(value), compression(type));
        }

        public Writer(
            Configuration conf,
            FileSystem fs,
            String folder,
            Class<? extends WritableComparable> key,
            Class value,
            CompressionType type,
            Progressable progress
        ) throws IOException {
            this(conf, new Path(folder), keyClass(key), valueClass(value), compression(type));
        }

        public Writer(
            Configuration conf,
            FileSystem fs,
            String folder,
            Class<? extends WritableComparable> key,
            Class value,
            CompressionType type,
            CompressionCodec codec,
            Progressable progress
        ) throws IOException {
            this(
                conf,
                new Path(folder),
                keyClass(key),
                valueClass(value),
                compression(type, codec)
            );
        }

        public Writer(
            Configuration conf,
            FileSystem fs,
            String folder,
            WritableComparator order,
            Class value
        ) throws IOException {
            this(conf, new Path(folder), comparator(order), valueClass(value));
        }

        public Writer(
            Configuration conf,
            FileSystem fs,
            String folder,
            WritableComparator order,
            Class value,
            CompressionType type
        ) throws IOException {
            this(conf, new Path(folder), comparator(order), valueClass(value), compression(type));
        }

        public Writer(
            Configuration conf,
            FileSystem fs,
            String folder,
            WritableComparator order,
            Class value,
            CompressionType type,
            Progressable progress
        ) throws IOException {
            this(conf, new Path(folder), comparator(order), valueClass(value), compression(type));
        }

        public Writer(
            Configuration conf,
            FileSystem fs,
            String folder,
            WritableComparator order,
            Class value,
            CompressionType type,
            CompressionCodec codec,
            Progressable progress
        ) throws IOException {
            this(
                conf,
                new Path(folder),
                comparator(order),
                valueClass(value),
                compression(type, codec)
            );
        }

        public Writer(Configuration conf, Path folder, SequenceFile.Writer.Option... options)
            throws IOException {
            super(conf, folder, options);
            fs = folder.getFileSystem(conf);
            file = new Path(folder, BLOOM_FILE_NAME);
            int keys = conf.getInt("io.mapfile.bloom.size", 1 << 20);
            float errorRate = conf.getFloat("io.mapfile.bloom.error.rate", 0.005f);
            double bits =
                (-HASH_COUNT * keys) / Math.log(1 - Math.pow(errorRate, 1.0 / HASH_COUNT));
            filter = new DynamicBloomFilter(
                (int) Math.ceil(bits),
                HASH_COUNT,
                Hash.getHashType(conf),
                keys
            );
        }

        public void append(WritableComparable key, Writable value) throws IOException {
            super.append(key, value);
            filter.add(bloomKey(key));
        }

        public void close() throws IOException {
            super.close();
            try (DataOutputStream out = fs.create(file)) {
                filter.write(out);
            }
        }
    }

    public static class Reader extends MapFile.Reader {

        /** Null if its file cannot be read. */
        private Filter filter = new DynamicBloomFilter();

        public Reader(FileSystem fs, String folder, Configuration conf) throws IOException {
            this(new Path(folder), conf);
        }

        public Reader(FileSystem fs, String folder, WritableComparator order, Configuration conf)
            throws IOException {
            this(new Path(folder), conf, comparator(order));
        }

        public Reader(
            FileSystem fs,
            String folder,
            WritableComparator order,
            Configuration conf,
            boolean open
        ) throws IOException {
            this(fs, folder, order, conf);
        }

        public Reader(Path folder, Configuration conf, SequenceFile.Reader.Option... options)
            throws IOException {
            super(folder, conf, options);
            try (
                DataInputStream in = folder
                    .getFileSystem(conf)
                    .open(new Path(folder, BLOOM_FILE_NAME))
            ) {
                filter.readFields(in);
            } catch (IOException unreadable) {
                filter = null;
            }
        }

        public Filter getBloomFilter() {
            return filter;
        }

        public boolean probablyHasKey(WritableComparable key) throws IOException {
            return filter == null || filter.membershipTest(bloomKey(key));
        }

        public Writable get(WritableComparable key, Writable value) throws IOException {
            return probablyHasKey(key) ? super.get(key, value) : null;
        }
    }
}
