import java.io.*;
import java.util.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/**
 * The ways that people write `compareTo`. Those in PLAIN are sorted by a table of the fields' orders.
 * Each of the others does something that a table would hide.
 */
public class KeyOrders extends Kit {
    static final String[] WORDS = { "", "a", "a\0", "ab", "abcdefgh", "abcdefgh\0", "abcdefghi", "abcdefghj", "北京", "\uff61", "\ud83d\ude00" };
    static final int[] INTS = { 0, 1, -1, 200, -200, Integer.MAX_VALUE, Integer.MIN_VALUE };
    static final long[] LONGS = { 0, 5, 1L << 32, (1L << 53) + 1, 1L << 53, Long.MIN_VALUE };
    static final double[] DOUBLES = { 0.0, -0.0, 0.25, 0.5, -3, Double.NaN, Double.POSITIVE_INFINITY };
    static int comparisons;

    public abstract static class Key<K> implements WritableComparable<K> {
        Text text = new Text("unread");
        String word;
        int small;
        LongWritable large = new LongWritable();
        Double fraction;

        void fill(Random random) {
            text.set(WORDS[random.nextInt(WORDS.length)]);
            word = WORDS[random.nextInt(WORDS.length)];
            small = INTS[random.nextInt(INTS.length)];
            large.set(LONGS[random.nextInt(LONGS.length)]);
            fraction = DOUBLES[random.nextInt(DOUBLES.length)];
        }

        int getSmall() { return small; }

        public void write(DataOutput out) throws IOException {
            text.write(out);
            out.writeUTF(word);
            out.writeInt(small);
            large.write(out);
            out.writeDouble(fraction);
        }

        public void readFields(DataInput in) throws IOException {
            text.readFields(in);
            word = in.readUTF();
            small = in.readInt();
            large.readFields(in);
            fraction = in.readDouble();
        }

        public String toString() { return text + " " + word + " " + small + " " + large + " " + fraction; }
    }

    public static class Chained extends Key<Chained> {
        public int compareTo(Chained o) {
            int order = text.compareTo(o.text);
            if (order == 0) order = -1 * word.compareTo(o.word);
            return order != 0 ? order : -large.compareTo(o.large);
        }
    }

    public static class Subtracted extends Key<Subtracted> {
        public int compareTo(Subtracted o) { return getSmall() == o.getSmall() ? (int) (large.get() - o.large.get()) : o.small - small; }
    }

    public static class NeverEqual extends Key<NeverEqual> {
        public int compareTo(NeverEqual o) { return fraction > o.fraction || word.equals(o.word) && !text.equals(o.text) ? -1 : 1; }
    }

    public static class Boxed extends Key<Object> {
        public int compareTo(Object other) {
            Boxed o = (Boxed) other;
            return fraction.compareTo(o.fraction) != 0 ? Double.compare(o.fraction, fraction) : Integer.valueOf(small).compareTo(o.small);
        }
    }

    public static class Narrow extends Key<Narrow> {
        boolean flag; byte tiny; short little; char letter; int varying; float single;

        public void write(DataOutput out) throws IOException {
            out.writeByte(small % 3); out.writeByte(small); out.writeShort(small * 200); out.writeChar(small);
            WritableUtils.writeVInt(out, (int) large.get() - 3); out.writeFloat(fraction.floatValue());
        }

        public void readFields(DataInput in) throws IOException {
            flag = in.readBoolean(); tiny = in.readByte(); little = in.readShort(); letter = in.readChar();
            varying = WritableUtils.readVInt(in); single = in.readFloat();
        }

        public int compareTo(Narrow o) {
            if (flag != o.flag) return Boolean.compare(flag, o.flag);
            if (varying != o.varying) return varying - o.varying;
            if (single < o.single) return letter - o.letter;
            return single > o.single ? little - o.little : tiny - o.tiny;
        }

        public String toString() { return flag + " " + tiny + " " + little + " " + (int) letter + " " + varying + " " + single; }
    }

    public static class Counting extends Key<Counting> {
        public int compareTo(Counting o) {
            if (small == o.small) comparisons++;
            return Integer.compare(small, o.small);
        }
    }

    public static class Accumulating extends Key<Accumulating> {
        int reads;
        public void readFields(DataInput in) throws IOException { super.readFields(in); small += reads++ % 2; }
        public int compareTo(Accumulating o) { return Integer.compare(small, o.small); }
    }

    public static class Lagging extends Key<Lagging> {
        int before;
        public void readFields(DataInput in) throws IOException { before = small; super.readFields(in); }
        public int compareTo(Lagging o) { return Integer.compare(before, o.before); }
    }

    public static class Swapping extends Key<Swapping> {
        Text spare = new Text();
        public void readFields(DataInput in) throws IOException { super.readFields(in); Text old = text; text = spare; spare = old; }
        public int compareTo(Swapping o) { return text.compareTo(o.text); }
    }

    public static class Replacing extends Key<Replacing> {
        Object mode = new Text();
        boolean isFirst;
        public void readFields(DataInput in) throws IOException { super.readFields(in); isFirst = mode instanceof Text; mode = new IntWritable(); }
        public int compareTo(Replacing o) { return isFirst ? text.compareTo(o.text) : o.text.compareTo(text); }
    }

    public static class Sharing extends Key<Sharing> {
        static final Text SHARED = new Text();
        { text = SHARED; }
        public int compareTo(Sharing o) { return text.compareTo(o.text); }
    }

    public static class Changing extends Key<Changing> {
        Text spare = new Text();
        public int compareTo(Changing o) { Text old = text; text = spare; spare = old; return spare.compareTo(o.spare); }
    }

    public static class Identical extends Key<Identical> {
        public int compareTo(Identical o) { return word == o.word ? 0 : Integer.compare(small, o.small); }
    }

    public static class StaleTail extends Key<StaleTail> {
        public int compareTo(StaleTail o) { return new String(text.getBytes()).compareTo(new String(o.text.getBytes())); }
    }

    public static class Truncated extends Key<Truncated> {
        public int compareTo(Truncated o) { return (int) (fraction - o.fraction); }
    }

    public static class Rounded extends Key<Rounded> {
        public int compareTo(Rounded o) { return Double.compare(large.get(), o.large.get()); }
    }

    public static class ByMagnitude extends Key<ByMagnitude> {
        public int compareTo(ByMagnitude o) { return word.compareTo(o.word) == 1 ? 1 : -1; }
    }

    public static class Crossed extends Key<Crossed> {
        public int compareTo(Crossed o) { return Long.compare(small, o.large.get()); }
    }

    /** The table is right for it, but no key has the bytes for this field. */
    public static class Overreading extends Key<Overreading> {
        public void readFields(DataInput in) throws IOException { super.readFields(in); in.readInt(); }
        public int compareTo(Overreading o) { return text.compareTo(o.text); }
    }

    public static class ByText extends WritableComparator {
        public ByText() { super(Chained.class, true); }
        public int compare(WritableComparable a, WritableComparable b) { return ((Key) a).text.compareTo(((Key) b).text); }
    }

    static final Class<?>[] PLAIN = { Chained.class, Subtracted.class, NeverEqual.class, Boxed.class, Narrow.class, Overreading.class };
    static final Class<?>[] OTHERS = {
        Counting.class, Accumulating.class, Lagging.class, Swapping.class, Replacing.class, Sharing.class, Changing.class, Identical.class,
        StaleTail.class, Truncated.class, Rounded.class, ByMagnitude.class, Crossed.class,
    };

    public static class Keys extends Mapper<Object, Text, Object, IntWritable> {
        protected void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
            Key<?> key = (Key<?>) org.apache.hadoop.util.ReflectionUtils.newInstance(context.getMapOutputKeyClass(), null);
            Random random = new Random(1);
            for (int i = 0; i < 200; i++) {
                key.fill(random);
                context.write(key, new IntWritable(i));
            }
        }
    }

    public static class Groups extends Reducer<Object, IntWritable, Text, Text> {
        protected void reduce(Object key, Iterable<IntWritable> numbers, Context context) throws IOException, InterruptedException {
            StringBuilder all = new StringBuilder();
            for (IntWritable number : numbers) all.append(number).append(' ');
            context.write(new Text(key.toString()), new Text(all.toString()));
        }
    }

    static void sort(Class<?> key) throws Exception {
        Job job = job(key.getSimpleName(), "in", Keys.class, key, IntWritable.class);
        job.setReducerClass(Groups.class);
        if (key == Chained.class) job.setGroupingComparatorClass(ByText.class);
        System.out.println("== " + job.getJobName());
        if (job.waitForCompletion(false)) print(new org.apache.hadoop.fs.Path(job.getJobName(), "part-r-00000"));
        else System.out.println("failed");
    }

    public static void main(String[] args) throws Exception {
        put("in", "one line\n");
        for (Class<?> key : PLAIN) sort(key);
        for (Class<?> key : OTHERS) sort(key);
        System.out.println(comparisons + " comparisons");
    }
}
