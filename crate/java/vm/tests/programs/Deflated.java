import java.io.*;
import java.util.*;
import java.util.zip.*;

/** The very bytes that gzip writes, in each form of block and across the sliding of its window. */
public class Deflated {
    public static void main(String[] args) throws IOException {
        Random random = new Random(5);
        System.out.println(Arrays.toString(gzip(new byte[0])) + Arrays.toString(gzip("abcabcabcd".getBytes())));
        byte[] noise = new byte[20_000];
        random.nextBytes(noise);
        show(noise);
        show(new byte[70_000]);

        StringBuilder rows = new StringBuilder();
        while (rows.length() < 9_000) rows.append("row " + random.nextInt(300) + "\t" + random.nextInt(9) + "\n");
        show(rows.toString().getBytes());
        String letters = Base64.getEncoder().encodeToString(noise);
        show((rows + letters + rows.substring(4_000) + letters.toLowerCase() + rows + letters).getBytes());

        // Counts that grow as Fibonacci's numbers do give codes of many lengths.
        List<Byte> skewed = new ArrayList<>();
        for (int symbol = 0, count = 1, next = 2; symbol < 13; symbol++, next += count, count = next - count) {
            for (int i = 0; i < count; i++) Collections.addAll(skewed, (byte) symbol, (byte) (20 + random.nextInt(200)));
        }
        byte[] bytes = new byte[skewed.size()];
        for (int i = 0; i < bytes.length; i++) bytes[i] = skewed.get(i);
        show(bytes);
    }

    static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    static void show(byte[] bytes) throws IOException {
        byte[] packed = gzip(bytes);
        System.out.println(bytes.length + " " + packed.length + " " + Arrays.hashCode(packed));
    }
}
