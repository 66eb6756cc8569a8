import java.io.*;
import java.util.*;
import java.util.zip.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.*;
import org.apache.hadoop.util.*;
import org.apache.hadoop.util.bloom.*;
import org.apache.hadoop.util.hash.*;

/** Hashes, Bloom filters, checksums and the two sorters. */
public class Sketches {
    public static void main(String[] args) throws Throwable {
        byte[] bytes = new byte[40];
        new Random(3).nextBytes(bytes);
        for (int length : new int[] {0, 1, 2, 3, 4, 7, 11, 12, 13, 24, 25, 40}) {
            System.out.println(JenkinsHash.getInstance().hash(bytes, length, length - 5) + " "
                    + MurmurHash.getInstance().hash(bytes, length, length - 5));
        }
        System.out.println(new MurmurHash().hash(bytes, 3, 10, 1) + " " + Hash.getInstance(new Configuration()).hash(bytes)
                + " " + Hash.parseHashType("Jenkins") + " " + Hash.getInstance(7));

        BloomFilter plain = fill(new BloomFilter(45, 3, Hash.MURMUR_HASH), "ash elm oak");
        BloomFilter other = fill(new BloomFilter(45, 3, Hash.MURMUR_HASH), "oak yew");
        show(plain, new BloomFilter());
        plain.xor(other);
        plain.not();
        plain.and(other);
        show(plain, new BloomFilter());
        attempt(() -> plain.or(new BloomFilter(46, 3, Hash.MURMUR_HASH)));
        attempt(() -> plain.add(key("")));
        attempt(() -> new BloomFilter(0, 1, 0));

        CountingBloomFilter counting = fill(new CountingBloomFilter(20, 2, Hash.JENKINS_HASH), "ash ash elm" + " oak".repeat(17));
        counting.delete(key("ash"));
        counting.delete(key("oak"));
        System.out.println(counting.approximateCount(key("ash")) + " " + counting.approximateCount(key("oak")));
        show(counting, new CountingBloomFilter());
        attempt(() -> counting.delete(key("yew")));
        attempt(counting::not);

        DynamicBloomFilter dynamic = fill(new DynamicBloomFilter(16, 2, Hash.MURMUR_HASH, 2), "ash elm oak fir box");
        dynamic.or(fill(new DynamicBloomFilter(16, 2, Hash.MURMUR_HASH, 2), "a b c d yew"));
        show(dynamic, new DynamicBloomFilter());

        for (short scheme = RemoveScheme.MINIMUM_FN; scheme <= RemoveScheme.RATIO; scheme++) {
            RetouchedBloomFilter retouched = fill(new RetouchedBloomFilter(9, 3, Hash.MURMUR_HASH), "ash elm oak fir");
            retouched.addFalsePositive(new Key[] {key("elm"), key("yew"), key("box")});
            retouched.selectiveClearing(key("elm"), scheme);
            show(retouched, new RetouchedBloomFilter());
        }
        System.out.println(key("ash").compareTo(key("elm")) + " " + key("ash").hashCode() + " "
                + key("ash").equals(new Key("ash".getBytes(), 1.5)));

        for (Checksum crc : new Checksum[] {new CRC32(), new PureJavaCrc32()}) {
            crc.update(200);
            crc.update(bytes, 2, 30);
            System.out.println(crc.getValue());
        }

        for (IndexedSorter sorter : new IndexedSorter[] {new QuickSort(), new HeapSort()}) {
            for (int size : new int[] {1, 12, 13, 64, 150}) sort(sorter, size);
        }
        System.out.println(Time.formatTime(86_400_123));

        ProgramDriver driver = new ProgramDriver();
        driver.addClass("echo", Echo.class, "Prints its arguments");
        System.out.println(driver.run(new String[] {"echo", "a", "b"}) + " " + driver.run(new String[] {"what"}));
    }

    public static class Echo {
        public static void main(String... words) {
            System.out.println(Arrays.asList(words));
        }
    }

    /** Every comparison and swap goes into the hash. */
    static void sort(IndexedSorter sorter, int size) {
        int[] items = new Random(size).ints(size + 3, 0, 200).toArray();
        StringBuilder steps = new StringBuilder();
        sorter.sort(new IndexedSortable() {
            public int compare(int i, int j) {
                steps.append(i + "?" + j + " ");
                return items[i] / 10 - items[j] / 10;
            }

            public void swap(int i, int j) {
                steps.append(i + "x" + j + " ");
                int kept = items[i];
                items[i] = items[j];
                items[j] = kept;
            }
        }, 2, size + 2);
        System.out.println(Arrays.hashCode(items) + " " + steps.toString().hashCode());
    }

    static Key key(String word) {
        return new Key(word.getBytes());
    }

    static <F extends Filter> F fill(F filter, String words) {
        for (String word : words.split(" ")) filter.add(key(word));
        return filter;
    }

    static void show(Filter filter, Filter copy) throws IOException {
        DataOutputBuffer out = new DataOutputBuffer();
        filter.write(out);
        byte[] bytes = Arrays.copyOf(out.getData(), out.getLength());
        copy.readFields(new DataInputStream(new ByteArrayInputStream(bytes)));
        System.out.println(copy + " " + bytes.length + " " + Arrays.hashCode(bytes) + " "
                + copy.membershipTest(key("oak")) + " " + copy.membershipTest(key("yew")));
    }

    static void attempt(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException thrown) {
            System.out.println(thrown);
        }
    }
}
