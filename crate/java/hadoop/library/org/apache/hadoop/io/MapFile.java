package org.apache.hadoop.io;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.HadoopIllegalArgumentException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.util.Progressable;
import org.apache.hadoop.util.ReflectionUtils;
import shufflescope.Unsupported;

/**
 * A folder with two SequenceFiles. `data` has the pairs in order of key, and `index` has the
 * position there of every 128th key.
 */
public class MapFile {

    public static final String INDEX_FILE_NAME = "index";
    public static final String DATA_FILE_NAME = "data";
    private static final String INDEX_INTERVAL = "io.map.index.interval";

    protected MapFile() {}

    /** The option that gives the keys' order, by their class or by a comparator. */
    private static final class Order implements Writer.Option, Reader.Option, SequenceFile.Choice {

        private final Class<? extends WritableComparable> keyClass;
        private final WritableComparator comparator;

        Order(Class<? extends WritableComparable> keyClass, WritableComparator comparator) {
            this.keyClass = keyClass;
            this.comparator = comparator;
        }

        public void apply(SequenceFile.Choices choices) {}

        static List<WritableComparator> among(Object[] options, Configuration conf) {
            List<WritableComparator> found = new ArrayList<>();
            for (Object option : options) {
                if (!(option instanceof Order)) continue;
                Order order = (Order) option;
                found.add(
                    order.keyClass == null
                        ? order.comparator
                        : WritableComparator.get(order.keyClass, conf)
                );
            }
            return found;
        }
    }

    /** Chooses the keys of an index. In a file of blocks, it takes only one from each block. */
    private static final class Indexer {

        int interval;
        long records;
        private long lastRecord = Long.MIN_VALUE;
        private long lastPosition = -1;

        Indexer(Configuration conf) {
            interval = conf.getInt(INDEX_INTERVAL, 128);
        }

        /** Whether the next record goes into the index. */
        boolean takes(long position) {
            if (records < lastRecord + interval || position <= lastPosition) return false;
            lastRecord = records;
            lastPosition = position;
            return true;
        }
    }

    private static void checkOrder(
        WritableComparator order,
        WritableComparable earlier,
        WritableComparable key
    ) throws IOException {
        if (order.compare(earlier, key) > 0) throw new IOException(
            "key out of order: " + key + " after " + earlier
        );
    }

    public static class Writer implements Closeable {

        public interface Option extends SequenceFile.Writer.Option {}

        private final WritableComparator order;
        private final WritableComparable lastKey;
        private final Indexer indexer;
        private final SequenceFile.Writer data;
        private final SequenceFile.Writer index;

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
            List<WritableComparator> orders = Order.among(options, conf);
            if (orders.size() != 1) throw new IllegalArgumentException(
                "key class or comparator option must be set"
            );
            order = orders.get(0);
            lastKey = order.newKey();
            indexer = new Indexer(conf);
            FileSystem fs = folder.getFileSystem(conf);
            if (!fs.mkdirs(folder)) throw new IOException(
                "Mkdirs failed to create directory " + folder
            );
            SequenceFile.Choices choices = new SequenceFile.Choices(options);
            choices.key = order.getKeyClass();
            choices.path = new Path(folder, DATA_FILE_NAME);
            data = choices.writer(conf);
            index = SequenceFile.createWriter(
                fs,
                conf,
                new Path(folder, INDEX_FILE_NAME),
                choices.key,
                LongWritable.class,
                CompressionType.BLOCK
            );
        }

        public static Option keyClass(Class<? extends WritableComparable> type) {
            return new Order(type, null);
        }

        public static Option comparator(WritableComparator order) {
            return new Order(null, order);
        }

        public static SequenceFile.Writer.Option valueClass(Class<?> type) {
            return SequenceFile.Writer.valueClass(type);
        }

        public static SequenceFile.Writer.Option compression(CompressionType type) {
            return compression(type, null);
        }

        public static SequenceFile.Writer.Option compression(
            CompressionType type,
            CompressionCodec codec
        ) {
            return SequenceFile.Writer.compression(type, codec);
        }

        public static SequenceFile.Writer.Option progressable(Progressable progress) {
            return SequenceFile.Writer.progressable(progress);
        }

        public static void setIndexInterval(Configuration conf, int interval) {
            conf.setInt(INDEX_INTERVAL, interval);
        }

        public void setIndexInterval(int interval) {
            indexer.interval = interval;
        }

        public int getIndexInterval() {
            return indexer.interval;
        }

        public void append(WritableComparable key, Writable value) throws IOException {
            if (indexer.records > 0) checkOrder(order, lastKey, key);
            ReflectionUtils.cloneWritableInto(lastKey, key);
            long position = data.getLength();
            if (indexer.takes(position)) index.append(key, new LongWritable(position));
            data.append(key, value);
            indexer.records++;
        }

        public void close() throws IOException {
            data.close();
            index.close();
        }
    }

    public static class Reader implements Closeable {

        public interface Option extends SequenceFile.Reader.Option {}

        private final SequenceFile.Reader data;
        private final SequenceFile.Reader index;
        private final WritableComparator order;
        private final long dataStart;
        private final int indexSkip;

        /** The index, which is read when it is first needed. */
        private List<WritableComparable> keys;
        private final List<Long> positions = new ArrayList<>();

        /** Where the last search started, as an entry of the index, and the key at which it ended. */
        private int entry = -1;
        private WritableComparable found;

        public Reader(FileSystem fs, String folder, Configuration conf) throws IOException {
            this(new Path(folder), conf);
        }

        public Reader(FileSystem fs, String folder, WritableComparator order, Configuration conf)
            throws IOException {
            this(new Path(folder), conf, comparator(order));
        }

        public Reader(Path folder, Configuration conf, SequenceFile.Reader.Option... options)
            throws IOException {
            data = open(folder, DATA_FILE_NAME, conf);
            dataStart = data.getPosition();
            List<WritableComparator> orders = Order.among(options, conf);
            order =
                orders.isEmpty() || orders.get(0) == null
                    ? WritableComparator.get(
                          getKeyClass().asSubclass(WritableComparable.class),
                          conf
                      )
                    : orders.get(0);
            index = open(folder, INDEX_FILE_NAME, conf);
            indexSkip = conf.getInt("io.map.index.skip", 0);
        }

        public static Option comparator(WritableComparator order) {
            return new Order(null, order);
        }

        public Class<?> getKeyClass() {
            return data.getKeyClass();
        }

        public Class<?> getValueClass() {
            return data.getValueClass();
        }

        private void readIndex() throws IOException {
            if (keys != null) return;
            keys = new ArrayList<>();
            LongWritable position = new LongWritable();
            WritableComparable earlier = null,
                key;
            for (
                int count = 1;
                index.next((key = order.newKey()), position);
                count++, earlier = key
            ) {
                if (earlier != null) checkOrder(order, earlier, key);
                if (indexSkip > 0 && count % (indexSkip + 1) != 0) continue;
                keys.add(key);
                positions.add(position.get());
            }
        }

        private long positionOf(int entry) {
            return entry < 0 ? dataStart : positions.get(entry);
        }

        public void reset() throws IOException {
            data.seek(dataStart);
        }

        public boolean next(WritableComparable key, Writable value) throws IOException {
            return data.next(key, value);
        }

        public WritableComparable midKey() throws IOException {
            readIndex();
            return keys.isEmpty() ? null : keys.get((keys.size() - 1) / 2);
        }

        public void finalKey(WritableComparable key) throws IOException {
            readIndex();
            long before = data.getPosition();
            data.seek(positionOf(keys.size() - 1));
            while (data.next(key)) continue;
            data.seek(before);
        }

        public boolean seek(WritableComparable key) throws IOException {
            return search(key, false) == 0;
        }

        public Writable get(WritableComparable key, Writable value) throws IOException {
            if (!seek(key)) return null;
            data.getCurrentValue(value);
            return value;
        }

        public WritableComparable getClosest(WritableComparable key, Writable value)
            throws IOException {
            return getClosest(key, value, false);
        }

        public WritableComparable getClosest(WritableComparable key, Writable value, boolean before)
            throws IOException {
            int side = search(key, before);
            if (before ? side < 0 : side > 0) return null;
            data.getCurrentValue(value);
            return found;
        }

        /**
         * Reads on to a key, or else to its neighbor. Returns how the key compares with the one that was found.
         */
        private int search(WritableComparable key, boolean before) throws IOException {
            readIndex();
            chooseEntry(key);
            if (found == null) found = order.newKey();
            long previous = -1,
                position = positionOf(entry);
            data.seek(position);
            while (data.next(found)) {
                int side = order.compare(key, found);
                if (side == 0 || (side < 0 && !before)) return side;
                if (side < 0) {
                    // Hadoop cannot step back within a block, and fails or gives a wrong pair.
                    if (data.isBlockCompressed()) throw Unsupported.stop(
                        "getClosest before a key, in a MapFile of compressed blocks"
                    );
                    data.seek(previous < 0 ? position : previous);
                    return previous >= 0 && data.next(found) ? 1 : side;
                }
                previous = position;
                position = data.getPosition();
            }
            return 1;
        }

        /** If a key is in the index twice, staying at the last entry can find another pair than a search would. */
        private void chooseEntry(WritableComparable key) {
            boolean isAhead =
                entry >= 0 &&
                entry + 1 < keys.size() &&
                order.compare(key, keys.get(entry + 1)) < 0 &&
                order.compare(key, found) >= 0;
            if (isAhead) return;
            int place = Collections.binarySearch(keys, key, (a, b) -> order.compare(a, b));
            entry = place < 0 ? -place - 2 : place;
        }

        public void close() throws IOException {
            index.close();
            data.close();
        }
    }

    private static SequenceFile.Reader open(Path folder, String name, Configuration conf)
        throws IOException {
        return new SequenceFile.Reader(conf, SequenceFile.Reader.file(new Path(folder, name)));
    }

    public static void rename(FileSystem fs, String from, String to) throws IOException {
        if (!fs.rename(new Path(from), new Path(to))) throw new IOException(
            "Could not rename " + new Path(from) + " to " + new Path(to)
        );
    }

    public static void delete(FileSystem fs, String folder) throws IOException {
        fs.delete(new Path(folder), true);
    }

    /** Writes a missing index. Returns the number of records, or -1 if the index is there. */
    public static long fix(
        FileSystem fs,
        Path folder,
        Class<? extends Writable> keyClass,
        Class<? extends Writable> valueClass,
        boolean isDryRun,
        Configuration conf
    ) throws Exception {
        String prefix = isDryRun ? "[DRY RUN ] " : "";
        if (!fs.exists(new Path(folder, DATA_FILE_NAME))) throw new Exception(
            prefix + "Missing data file in " + folder + ", impossible to fix this."
        );
        Path indexFile = new Path(folder, INDEX_FILE_NAME);
        if (fs.exists(indexFile)) return -1;
        SequenceFile.Reader data = open(folder, DATA_FILE_NAME, conf);
        checkClass(prefix + "Wrong key class in " + folder, keyClass, data.getKeyClass());
        checkClass(prefix + "Wrong value class in " + folder, valueClass, data.getValueClass());

        Writable key = ReflectionUtils.newInstance(keyClass, conf),
            value = ReflectionUtils.newInstance(valueClass, conf);
        Indexer indexer = new Indexer(conf);
        try (
            SequenceFile.Writer index = isDryRun
                ? null
                : SequenceFile.createWriter(fs, conf, indexFile, keyClass, LongWritable.class)
        ) {
            // Of the record's own entry, which in a file of blocks is its block.
            long start = data.getPosition(),
                end = start;
            for (; data.next(key, value); indexer.records++) {
                if (data.getPosition() > end) {
                    start = end;
                    end = data.getPosition();
                }
                if (indexer.takes(start) && index != null) index.append(
                    key,
                    new LongWritable(start)
                );
            }
        } catch (IOException cutShort) {
            // The index covers the records that could be read.
        }
        return indexer.records;
    }

    private static void checkClass(String complaint, Class<?> expected, Class<?> found)
        throws Exception {
        if (found != expected) throw new Exception(
            complaint + ", expected" + expected.getName() + ", got " + found.getName()
        );
    }

    /** The file with the pairs of a MapFile that is among a job's input. */
    static FileStatus dataOf(FileStatus input, Configuration conf) throws IOException {
        return input
            .getPath()
            .getFileSystem(conf)
            .getFileStatus(new Path(input.getPath(), DATA_FILE_NAME));
    }

    public static class Merger {

        /** An input and its next pair. */
        private final class Source {

            final Reader reader;
            final WritableComparable key;
            final Writable value;

            Source(Path folder) throws IOException {
                reader = new Reader(folder, conf);
                key = reader.order.newKey();
                value = (Writable) ReflectionUtils.newInstance(reader.getValueClass(), null);
            }

            boolean advance() throws IOException {
                return reader.next(key, value);
            }
        }

        private final Configuration conf;

        public Merger(Configuration conf) throws IOException {
            this.conf = conf;
        }

        /** Of equal keys, the earlier input's comes first. */
        public void merge(Path[] inputs, boolean deleteInputs, Path output) throws IOException {
            List<Source> sources = new ArrayList<>();
            for (Path input : inputs) sources.add(new Source(input));
            Reader first = sources.get(0).reader;
            for (Source source : sources) {
                if (
                    source.reader.getKeyClass() != first.getKeyClass() ||
                    source.reader.getValueClass() != first.getValueClass()
                ) {
                    throw new HadoopIllegalArgumentException(
                        "Input files cannot be merged as they have different Key and Value classes"
                    );
                }
            }
            sources.removeIf(source -> !source.advance());
            try (
                Writer merged = new Writer(
                    conf,
                    output,
                    Writer.comparator(first.order),
                    Writer.valueClass(first.getValueClass())
                )
            ) {
                while (!sources.isEmpty()) {
                    Source least = Collections.min(sources, (a, b) ->
                        first.order.compare(a.key, b.key)
                    );
                    merged.append(least.key, least.value);
                    if (!least.advance()) sources.remove(least);
                }
            }
            if (!deleteInputs) return;
            for (Path input : inputs) delete(input.getFileSystem(conf), input.toString());
        }
    }
}
