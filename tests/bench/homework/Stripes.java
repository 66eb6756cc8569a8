import java.io.*;
import java.util.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** The word that most often follows each word. A line gives one stripe for each of its words. */
public class Stripes {
    public static class Neighbours extends Mapper<LongWritable, Text, Text, MapWritable> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] words = line.toString().split("\\s+");
            Map<String, MapWritable> stripes = new HashMap<>();
            for (int i = 1; i < words.length; i++) {
                MapWritable stripe = stripes.computeIfAbsent(words[i - 1], word -> new MapWritable());
                IntWritable before = (IntWritable) stripe.get(new Text(words[i]));
                stripe.put(new Text(words[i]), new IntWritable(before == null ? 1 : before.get() + 1));
            }
            for (Map.Entry<String, MapWritable> each : stripes.entrySet()) context.write(new Text(each.getKey()), each.getValue());
        }
    }

    public static class Likeliest extends Reducer<Text, MapWritable, Text, Text> {
        @Override
        protected void reduce(Text word, Iterable<MapWritable> stripes, Context context) throws IOException, InterruptedException {
            Map<String, Integer> counts = new TreeMap<>();
            for (MapWritable stripe : stripes) {
                stripe.forEach((next, count) -> counts.merge(next.toString(), ((IntWritable) count).get(), Integer::sum));
            }
            context.write(word, new Text(Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).toString()));
        }
    }

    public static void main(String[] args) throws Exception {
        Jobs.run(Jobs.create(Neighbours.class, Text.class, MapWritable.class, Likeliest.class), args[0], args[1]);
    }
}
