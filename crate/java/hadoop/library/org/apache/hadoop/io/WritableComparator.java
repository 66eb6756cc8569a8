package org.apache.hadoop.io;

import java.io.IOException;
import java.util.HashMap;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;
import shufflescope.Wire;

public class WritableComparator implements RawComparator, Configurable {

    private static final HashMap<Class, WritableComparator> DEFINED = new HashMap<>();
    /** Those that the program wrote. On a cluster, the engine gives each JVM its own. */
    private static HashMap<Class, WritableComparator> definedByProgram;

    private final Class<? extends WritableComparable> keyClass;
    private WritableComparable key1;
    private WritableComparable key2;
    private DataInputBuffer buffer;
    private Configuration conf;
    /**
     * The default configuration is made on demand: every built-in type has a comparator, and few
     * need one.
     */
    private boolean configured;

    protected WritableComparator() {
        this(null, null, false);
    }

    protected WritableComparator(Class<? extends WritableComparable> keyClass) {
        this(keyClass, null, false);
    }

    protected WritableComparator(
        Class<? extends WritableComparable> keyClass,
        boolean createInstances
    ) {
        this(keyClass, null, createInstances);
    }

    protected WritableComparator(
        Class<? extends WritableComparable> keyClass,
        Configuration conf,
        boolean createInstances
    ) {
        this.keyClass = keyClass;
        this.conf = conf;
        configured = conf != null;
        if (createInstances) {
            key1 = newKey();
            key2 = newKey();
            buffer = new DataInputBuffer();
        }
    }

    public static void define(Class keyClass, WritableComparator comparator) {
        if (isHadoops(keyClass) && isHadoops(comparator.getClass())) {
            DEFINED.put(keyClass, comparator);
            if (definedByProgram != null) definedByProgram.remove(keyClass);
        } else {
            if (definedByProgram == null) definedByProgram = new HashMap<>();
            definedByProgram.put(keyClass, comparator);
        }
    }

    private static boolean isHadoops(Class type) {
        return type.getName().startsWith("org.apache.hadoop.");
    }

    private static WritableComparator defined(Class keyClass) {
        WritableComparator own = definedByProgram == null ? null : definedByProgram.get(keyClass);
        return own != null ? own : DEFINED.get(keyClass);
    }

    public static WritableComparator get(Class<? extends WritableComparable> keyClass) {
        return get(keyClass, null);
    }

    public static WritableComparator get(
        Class<? extends WritableComparable> keyClass,
        Configuration conf
    ) {
        // A key class defines its comparator in its static initializer, which may not have run yet.
        if (defined(keyClass) == null) Class.forName(keyClass.getName());
        WritableComparator comparator = defined(keyClass);
        if (comparator == null) comparator = new WritableComparator(keyClass, conf, true);
        ReflectionUtils.setConf(comparator, conf);
        return comparator;
    }

    public void setConf(Configuration conf) {
        this.conf = conf;
        configured = true;
    }

    public Configuration getConf() {
        return conf();
    }

    private Configuration conf() {
        if (!configured) conf = new Configuration();
        configured = true;
        return conf;
    }

    public Class<? extends WritableComparable> getKeyClass() {
        return keyClass;
    }

    public WritableComparable newKey() {
        return ReflectionUtils.newInstance(keyClass, conf());
    }

    public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
        DataInputBuffer buffer = this.buffer;
        if (buffer == null) {
            throw new NullPointerException(
                "Cannot invoke \"org.apache.hadoop.io.DataInputBuffer" +
                    ".reset(byte[], int, int)\" because \"this.buffer\" is null"
            );
        }
        try {
            buffer.reset(b1, s1, l1);
            key1.readFields(buffer);
            buffer.reset(b2, s2, l2);
            key2.readFields(buffer);
        } catch (IOException e) {
            throw new RuntimeException(e);
        }
        return compare(key1, key2);
    }

    public int compare(WritableComparable a, WritableComparable b) {
        return a.compareTo(b);
    }

    public int compare(Object a, Object b) {
        return compare((WritableComparable) a, (WritableComparable) b);
    }

    public static int compareBytes(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
        return Wire.compare(b1, s1, l1, b2, s2, l2);
    }

    public static int hashBytes(byte[] bytes, int length) {
        return hashBytes(bytes, 0, length);
    }

    public static int readInt(byte[] bytes, int start) {
        return Wire.getInt(bytes, start);
    }

    public static long readLong(byte[] bytes, int start) {
        return Wire.getLong(bytes, start);
    }

    public static float readFloat(byte[] bytes, int start) {
        return Float.intBitsToFloat(readInt(bytes, start));
    }

    public static double readDouble(byte[] bytes, int start) {
        return Double.longBitsToDouble(readLong(bytes, start));
    }

    public static int readUnsignedShort(byte[] bytes, int start) {
        return ((bytes[start] & 0xff) << 8) | (bytes[start + 1] & 0xff);
    }

    public static int readVInt(byte[] bytes, int start) throws IOException {
        return (int) readVLong(bytes, start);
    }

    public static long readVLong(byte[] bytes, int start) throws IOException {
        byte first = bytes[start];
        if (first >= -112) return first;
        int end = start + WritableUtils.decodeVIntSize(first);
        if (end > bytes.length) throw new IOException(
            "Not enough number of bytes for a zero-compressed integer"
        );
        long magnitude = 0;
        for (int i = start + 1; i < end; i++) magnitude = (magnitude << 8) | (bytes[i] & 0xff);
        return first < -120 ? ~magnitude : magnitude;
    }
}
