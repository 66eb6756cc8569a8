import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class SharesInMemory {

    public static class OrderMapper extends Mapper<LongWritable, Text, Text, Text> {

        @Override
        protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
            String[] order = line.toString().split(" ");
            if (order.length < 2) return;
            context.write(new Text(order[0]), new Text(order[1]));
        }
    }

    public static class ShareReducer extends Reducer<Text, Text, Text, DoubleWritable> {

        @Override
        protected void reduce(Text city, Iterable<Text> drinks, Context context)
            throws IOException, InterruptedException {
            // The total is known only at the end. 读完所有的值才知道总数。
            Map<String, Integer> counts = new TreeMap<>();
            int total = 0;
            for (Text drink : drinks) {
                counts.merge(drink.toString(), 1, Integer::sum);
                total++;
            }
            context.getCounter("Shares", "Counts held in memory").increment(counts.size());
            for (Map.Entry<String, Integer> count : counts.entrySet()) {
                double share = (double) count.getValue() / total;
                context.write(new Text(city + " " + count.getKey()), new DoubleWritable(share));
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration(), "shares in memory");
        job.setJarByClass(SharesInMemory.class);
        job.setMapperClass(OrderMapper.class);
        job.setReducerClass(ShareReducer.class);
        job.setNumReduceTasks(2);
        job.setMapOutputValueClass(Text.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(DoubleWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
