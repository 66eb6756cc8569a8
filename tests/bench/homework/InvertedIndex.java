import java.io.IOException;
import java.util.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** For each word, the pages that have it and how often. A page is 4,000 bytes of the text. */
public class InvertedIndex {
    public static class Words extends Mapper<LongWritable, Text, Text, Text> {
        private final Text word = new Text();
        private final Text page = new Text();

        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            page.set("page" + offset.get() / 4000);
            StringTokenizer tokens = new StringTokenizer(line.toString(), " .,");
            while (tokens.hasMoreTokens()) {
                word.set(tokens.nextToken().toLowerCase());
                context.write(word, page);
            }
        }
    }

    public static class Postings extends Reducer<Text, Text, Text, Text> {
        @Override
        protected void reduce(Text word, Iterable<Text> pages, Context context) throws IOException, InterruptedException {
            Map<String, Integer> counts = new HashMap<>();
            for (Text page : pages) counts.put(page.toString(), counts.getOrDefault(page.toString(), 0) + 1);
            StringBuilder postings = new StringBuilder();
            for (Map.Entry<String, Integer> entry : counts.entrySet()) {
                postings.append(entry.getKey()).append(':').append(entry.getValue()).append(';');
            }
            context.write(word, new Text(postings.toString()));
        }
    }

    public static void main(String[] args) throws Exception {
        Jobs.run(Jobs.create(Words.class, Text.class, Text.class, Postings.class), args[0], args[1]);
    }
}
