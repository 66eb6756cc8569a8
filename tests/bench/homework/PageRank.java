import java.io.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** Two rounds of PageRank. A line is a page, its links, and after the first round its rank. */
public class PageRank {
    public static class Share extends Mapper<LongWritable, Text, Text, Text> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] parts = line.toString().split("[:\t]");
            String[] links = parts[1].split(",");
            double rank = parts.length > 2 ? Double.parseDouble(parts[2]) : 1;
            for (String link : links) context.write(new Text(link), new Text(String.valueOf(rank / links.length)));
            context.write(new Text(parts[0]), new Text("|" + parts[1]));
        }
    }

    public static class Gather extends Reducer<Text, Text, Text, Text> {
        @Override
        protected void reduce(Text page, Iterable<Text> messages, Context context) throws IOException, InterruptedException {
            String links = null;
            double sum = 0;
            for (Text text : messages) {
                String message = text.toString();
                if (message.startsWith("|")) links = message.substring(1);
                else sum += Double.parseDouble(message);
            }
            if (links != null) context.write(page, new Text(links + "\t" + (float) (0.15 + 0.85 * sum)));
        }
    }

    public static void main(String[] args) throws Exception {
        Jobs.run(Jobs.create(Share.class, Text.class, Text.class, Gather.class), args[0], "round");
        Job last = Jobs.create(Share.class, Text.class, Text.class, Gather.class);
        Jobs.run(last, "round", args[1]);
        new Path("round").getFileSystem(last.getConfiguration()).delete(new Path("round"), true);
    }
}
