import java.io.*;
import java.net.URI;
import java.nio.file.Files;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.util.GenericOptionsParser;

/** Archives in the distributed cache. */
public class Archives extends Kit {
    public static void main(String[] args) throws Exception {
        put("in/a", "x\n");
        decode("side/one.zip", "UEsDBBQAAAAAAAAAIQDinFOlBwAAAAcAAAAFAAAAYS50eHRzdG9yZWQKUEsDBBQAAAAIAAAAIQDCoin5DwAAADcAAAAJAAAAc3Vi"
                + "L2IudHh0S0lNy0ksSU1RSCGFwQUAUEsDBBQAAAAAAAAAIQAAAAAAAAAAAAAAAAAGAAAAZW1wdHkvUEsBAhQDFAAAAAAAAAAhAOKc"
                + "U6UHAAAABwAAAAUAAAAAAAAAAAAAAIABAAAAAGEudHh0UEsBAhQDFAAAAAgAAAAhAMKiKfkPAAAANwAAAAkAAAAAAAAAAAAAAIAB"
                + "KgAAAHN1Yi9iLnR4dFBLAQIUAxQAAAAAAAAAIQAAAAAAAAAAAAAAAAAGAAAAAAAAAAAAAACAAWAAAABlbXB0eS9QSwUGAAAAAAMA"
                + "AwCeAAAAhAAAAAAA");
        decode("side/gnu.tgz", "H4sIAAAAAAACA+3VMQ6CMBjF8W/2FD1BW2hrVw/AJYwQQ0zAIBqPT+PggMSEoSz8f8vXtXl5edq8+rY2kpNNYgifm8zvwjta60QF"
                + "2cDzMZ4HpWSntLno8T1mz//o/Z/840/+ZSnKkn926fNDUx8Ee+2/Nqeq765V290y9n+h99/OF8HN+x+DF1XR/+zqprmbbgt0ba/5"
                + "r95/5wrv2H/2HwAAAAAAAAAAAMAaE00vL6AAKAAA");
        decode("side/posix.tar.gz", "H4sIAAAAAAACA+3VvQrCMBiF4cxeRa4gP02aToKjo7cQTEAXlVqll29xENQidEgR+j7Lly2Ew8mn9P18TFqUZAZNXT/n4HOOnBvj"
                + "nZC1mMHt2sV2uFIsk9J71fVd8fyD9z/yb77yD5WQhvyLGx7f5rQSWGr/ld7sYr/NMeW2XP9Hev/qvA3+vf/WVDYI2dP/4qwN8hK7"
                + "wzrlfNGnOfDZ/JE5Yp+8/52rjGP/s/8BAAAAAAAAAAAATPEAaCEkcQAoAAA=");
        put("side/plain.txt", "no archive\n");

        Job job = job("out", "in", Lister.class, Text.class, Text.class);
        new GenericOptionsParser(job.getConfiguration(), new String[] {"-archives", "side/posix.tar.gz"});
        for (String uri : new String[] {"side/one.zip#zipped", "side/gnu.tgz", "side/plain.txt"}) job.addCacheArchive(new URI(uri));
        job.setNumReduceTasks(0);
        run(job);
        attempt(() -> fs().openFile(new Path("absent")).opt("hint", 1).build().get());

        Job missing = job("missing", "in", Lister.class, Text.class, Text.class);
        missing.addCacheArchive(new URI("absent.zip"));
        attempt(missing::submit);
    }

    static void decode(String path, String base64) throws IOException {
        try (OutputStream out = fs().create(new Path(path))) {
            out.write(Base64.getDecoder().decode(base64));
        }
    }

    public static class Lister extends Mapper<Object, Text, Text, Text> {
        protected void map(Object offset, Text line, Context context) throws IOException {
            for (String link : new String[] {"zipped", "gnu.tgz", "posix.tar.gz", "plain.txt"}) list(new File(link));
            for (Path local : context.getLocalCacheArchives()) {
                System.out.println(local.getName() + " " + fs().getFileStatus(local).isDirectory());
            }
        }

        static void list(File file) throws IOException {
            System.out.print(file + (file.isFile() ? " " + Files.readString(file.toPath()) : "/\n"));
            if (file.isFile()) return;
            for (String name : new TreeSet<>(Arrays.asList(file.list()))) list(new File(file, name));
        }
    }
}
