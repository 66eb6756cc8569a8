package org.apache.hadoop.io;

import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.util.Progressable;
import org.apache.hadoop.util.ReflectionUtils;
import shufflescope.Engine;

/** The format is the engine's. The natives are in src/natives/sequence.rs. */
public class SequenceFile {

    public static final int SYNC_INTERVAL = 100 << 10;
    private static final String TYPE = "io.seqfile.compression.type";

    public enum CompressionType {
        NONE,
        RECORD,
        BLOCK,
    }

    public static CompressionType getDefaultCompressionType(Configuration conf) {
        return conf.getEnum(TYPE, CompressionType.RECORD);
    }

    public static void setDefaultCompressionType(Configuration conf, CompressionType type) {
        conf.setEnum(TYPE, type);
    }

    public static Writer createWriter(Configuration conf, Writer.Option... options)
        throws IOException {
        return new Choices(options).writer(conf);
    }

    public static Writer createWriter(
        FileSystem fs,
        Configuration conf,
        Path name,
        Class key,
        Class value
    ) throws IOException {
        return createWriter(fs, conf, name, key, value, getDefaultCompressionType(conf));
    }

    public static Writer createWriter(
        FileSystem fs,
        Configuration conf,
        Path name,
        Class key,
        Class value,
        CompressionType type
    ) throws IOException {
        return new Writer(conf, fs.create(name), true, key, value, type, null);
    }

    public static Writer createWriter(
        FileSystem fs,
        Configuration conf,
        Path name,
        Class key,
        Class value,
        CompressionType type,
        CompressionCodec codec
    ) throws IOException {
        return new Writer(conf, fs.create(name), true, key, value, type, codec);
    }

    public static Writer createWriter(
        FileSystem fs,
        Configuration conf,
        Path name,
        Class key,
        Class value,
        CompressionType type,
        CompressionCodec codec,
        Progressable progress
    ) throws IOException {
        return createWriter(fs, conf, name, key, value, type, codec);
    }

    public static Writer createWriter(
        Configuration conf,
        FSDataOutputStream out,
        Class key,
        Class value,
        CompressionType type,
        CompressionCodec codec
    ) throws IOException {
        return new Writer(conf, out, false, key, value, type, codec);
    }

    /** The settings that a list of options gives. */
    static final class Choices {

        Path path;
        FSDataOutputStream stream;
        Class<?> key;
        Class<?> value;
        CompressionType type;
        CompressionCodec codec;

        /** Of two options of one kind, the first wins. */
        Choices(Object[] options) {
            for (int i = options.length - 1; i >= 0; i--) ((Choice) options[i]).apply(this);
        }

        Writer writer(Configuration conf) throws IOException {
            if ((path == null) == (stream == null)) {
                throw new IllegalArgumentException("file or stream must be specified");
            }
            FSDataOutputStream out = path == null ? stream : path.getFileSystem(conf).create(path);
            return new Writer(
                conf,
                out,
                path != null,
                key,
                value,
                type == null ? getDefaultCompressionType(conf) : type,
                codec
            );
        }
    }

    interface Choice extends Writer.Option, Reader.Option {
        void apply(Choices choices);
    }

    public static class Writer implements Closeable {

        public interface Option {}

        private final FSDataOutputStream out;
        private final boolean ownsStream;
        private final Class<?> keyClass;
        private final Class<?> valueClass;
        private final CompressionCodec codec;
        private final Object writer;

        public Writer(FileSystem fs, Configuration conf, Path name, Class key, Class value)
            throws IOException {
            this(conf, fs.create(name), true, key, value, CompressionType.NONE, null);
        }

        Writer(
            Configuration conf,
            FSDataOutputStream out,
            boolean ownsStream,
            Class<?> key,
            Class<?> value,
            CompressionType type,
            CompressionCodec codec
        ) throws IOException {
            this.out = out;
            this.ownsStream = ownsStream;
            keyClass = writable(key, "Key");
            valueClass = writable(value, "Value");
            this.codec =
                type == CompressionType.NONE ? null : codec == null ? new DefaultCodec() : codec;
            writer = openWriter(
                out.file,
                key.getName(),
                value.getName(),
                this.codec == null ? null : this.codec.getClass().getName(),
                type == CompressionType.BLOCK,
                conf.getInt("io.seqfile.compress.blocksize", 1000000)
            );
        }

        private static Class<?> writable(Class<?> type, String role) throws IOException {
            if (Writable.class.isAssignableFrom(type)) return type;
            throw new IOException(
                "Could not find a serializer for the " +
                    role +
                    " class: '" +
                    type.getName() +
                    "'. Please ensure that the configuration 'io.serializations' is properly configured, if you're " +
                    "usingcustom serialization."
            );
        }

        public static Option file(Path path) {
            return (Choice) choices -> choices.path = path;
        }

        public static Option stream(FSDataOutputStream out) {
            return (Choice) choices -> choices.stream = out;
        }

        public static Option keyClass(Class<?> type) {
            return (Choice) choices -> choices.key = type;
        }

        public static Option valueClass(Class<?> type) {
            return (Choice) choices -> choices.value = type;
        }

        public static Option bufferSize(int size) {
            return (Choice) choices -> {};
        }

        public static Option replication(short count) {
            return (Choice) choices -> {};
        }

        public static Option blockSize(long size) {
            return (Choice) choices -> {};
        }

        public static Option progressable(Progressable progress) {
            return (Choice) choices -> {};
        }

        public static Option compression(CompressionType type) {
            return compression(type, null);
        }

        public static Option compression(CompressionType type, CompressionCodec codec) {
            return (Choice) choices -> {
                choices.type = type;
                choices.codec = codec;
            };
        }

        public Class getKeyClass() {
            return keyClass;
        }

        public Class getValueClass() {
            return valueClass;
        }

        public CompressionCodec getCompressionCodec() {
            return codec;
        }

        public long getLength() throws IOException {
            return out.getPos();
        }

        public void sync() throws IOException {
            writeSync(writer, out.file);
        }

        public void hflush() throws IOException {
            out.hflush();
        }

        public void hsync() throws IOException {
            out.hsync();
        }

        public void append(Writable key, Writable value) throws IOException {
            append((Object) key, (Object) value);
        }

        public void append(Object key, Object value) throws IOException {
            if (key.getClass() != keyClass) {
                throw new IOException(
                    "wrong key class: " + key.getClass().getName() + " is not " + keyClass
                );
            }
            if (value.getClass() != valueClass) {
                throw new IOException(
                    "wrong value class: " + value.getClass().getName() + " is not " + valueClass
                );
            }
            appendRecord(writer, out.file, key, value);
        }

        public void close() throws IOException {
            endBlock(writer, out.file);
            if (ownsStream) out.close();
        }
    }

    public static class Reader implements Closeable {

        public interface Option {}

        private final Configuration conf;
        private final Path path;
        private final Object reader;
        private final String[] header;
        private final long headerEnd;
        private Class<?> keyClass;
        private Class<?> valueClass;
        /** A split's reader stops at the first sync mark from here on. */
        private long end = Long.MAX_VALUE;

        public Reader(FileSystem fs, Path file, Configuration conf) throws IOException {
            this(conf, file(file));
        }

        public Reader(Configuration conf, Option... options) throws IOException {
            Choices choices = new Choices(options);
            if (choices.path == null) throw new IllegalArgumentException(
                "File or stream option must be specified"
            );
            this.conf = conf;
            path = choices.path;
            path.getFileSystem(conf).getFileStatus(path.noteIfMissing());
            reader = openReader(path.location());
            header = header(reader);
            headerEnd = offset(reader);
        }

        /** Reads from the first sync mark in a split to the first one after it. */
        static Reader ofSplit(Configuration conf, Path file, long start, long length)
            throws IOException {
            Reader split = new Reader(conf, file(file));
            if (start > split.getPosition()) split.sync(start);
            split.end = start + length;
            if (split.getPosition() >= split.end) split.sync(Long.MAX_VALUE / 2);
            return split;
        }

        public static Option file(Path path) {
            return (Choice) choices -> choices.path = path;
        }

        public static Option bufferSize(int size) {
            return (Choice) choices -> {};
        }

        public String getKeyClassName() {
            return header[0];
        }

        public String getValueClassName() {
            return header[1];
        }

        public Class<?> getKeyClass() {
            return keyClass == null ? (keyClass = load(header[0])) : keyClass;
        }

        public Class<?> getValueClass() {
            return valueClass == null ? (valueClass = load(header[1])) : valueClass;
        }

        public CompressionType getCompressionType() {
            return CompressionType.valueOf(header[2]);
        }

        public boolean isCompressed() {
            return header.length > 3;
        }

        public boolean isBlockCompressed() {
            return getCompressionType() == CompressionType.BLOCK;
        }

        public long getPosition() throws IOException {
            return offset(reader);
        }

        public boolean syncSeen() {
            return followsSync(reader);
        }

        public void seek(long position) throws IOException {
            seekTo(reader, position);
        }

        public void close() throws IOException {}

        public String toString() {
            return path.toString();
        }

        public CompressionCodec getCompressionCodec() {
            return isCompressed()
                ? (CompressionCodec) ReflectionUtils.newInstance(load(header[3]), conf)
                : null;
        }

        private Class<?> load(String name) {
            Class<?> found = conf.getClassByNameOrNull(name);
            if (found == null) throw new RuntimeException(
                new IOException("WritableName can't load class: " + name)
            );
            return found;
        }

        public void sync(long position) throws IOException {
            if (position < headerEnd) seekTo(reader, headerEnd);
            else seekSync(reader, position);
        }

        public boolean next(Writable key) throws IOException {
            return next((Object) key) != null;
        }

        public boolean next(Writable key, Writable value) throws IOException {
            if (value.getClass() != getValueClass()) {
                throw new IOException("wrong value class: " + value + " is not " + valueClass);
            }
            if (!next(key)) return false;
            getCurrentValue(value);
            return true;
        }

        public Object next(Object key) throws IOException {
            if (key != null && key.getClass() != getKeyClass()) {
                throw new IOException(
                    "wrong key class: " + key.getClass().getName() + " is not " + keyClass
                );
            }
            if (!advance(reader, end)) return null;
            if (end != Long.MAX_VALUE) noteRecord(reader);
            if (key == null) key = Engine.instantiate(getKeyClass(), conf);
            read(reader, true, key);
            return key;
        }

        public void getCurrentValue(Writable value) throws IOException {
            read(reader, false, value);
        }

        public Object getCurrentValue(Object value) throws IOException {
            if (value == null) value = Engine.instantiate(getValueClass(), conf);
            read(reader, false, value);
            return value;
        }
    }
}
