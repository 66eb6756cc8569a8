import java.io.*;
import java.util.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** The groups of words that have the same letters. */
public class Anagrams {
    public static class Letters extends Mapper<LongWritable, Text, Text, Text> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            StringTokenizer words = new StringTokenizer(line.toString());
            while (words.hasMoreTokens()) {
                String word = words.nextToken();
                char[] letters = word.toCharArray();
                Arrays.sort(letters);
                context.write(new Text(new String(letters)), new Text(word));
            }
        }
    }

    public static class Groups extends Reducer<Text, Text, IntWritable, Text> {
        @Override
        protected void reduce(Text letters, Iterable<Text> words, Context context) throws IOException, InterruptedException {
            Set<String> group = new TreeSet<>();
            for (Text word : words) group.add(word.toString());
            if (group.size() > 1) context.write(new IntWritable(group.size()), new Text(String.join(" ", group)));
        }
    }

    public static void main(String[] args) throws Exception {
        Jobs.run(Jobs.create(Letters.class, Text.class, Text.class, Groups.class), args[0], args[1]);
    }
}
