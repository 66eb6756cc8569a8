import java.io.IOException;
import java.util.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** The friends that each two friends share. Every line is a person and that person's friends. */
public class CommonFriends {
    public static class Pairs extends Mapper<LongWritable, Text, Text, Text> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] halves = line.toString().split(":");
            for (String friend : halves[1].split(",")) {
                String[] pair = { halves[0], friend };
                Arrays.sort(pair);
                context.write(new Text(pair[0] + "-" + pair[1]), new Text(halves[1]));
            }
        }
    }

    public static class Shared extends Reducer<Text, Text, Text, Text> {
        @Override
        protected void reduce(Text pair, Iterable<Text> lists, Context context) throws IOException, InterruptedException {
            Set<String> shared = null;
            for (Text list : lists) {
                List<String> friends = Arrays.asList(list.toString().split(","));
                if (shared == null) shared = new TreeSet<>(friends);
                else shared.retainAll(friends);
            }
            if (!shared.isEmpty()) context.write(pair, new Text(shared.toString()));
        }
    }

    public static void main(String[] args) throws Exception {
        Jobs.run(Jobs.create(Pairs.class, Text.class, Text.class, Shared.class), args[0], args[1]);
    }
}
