import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Stripes {

    public static class StripeMapper extends Mapper<LongWritable, Text, Text, MapWritable> {

        @Override
        protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
            String[] basket = line.toString().split(" ");
            if (basket.length < 2) return;
            for (String item : basket) {
                Map<String, Integer> counts = new HashMap<>();
                for (String other : basket) {
                    if (!other.equals(item)) counts.merge(other, 1, Integer::sum);
                }
                MapWritable stripe = new MapWritable();
                counts.forEach((other, n) -> stripe.put(new Text(other), new IntWritable(n)));
                context.write(new Text(item), stripe);
            }
        }
    }

    public static class StripeReducer extends Reducer<Text, MapWritable, Text, IntWritable> {

        @Override
        protected void reduce(Text item, Iterable<MapWritable> stripes, Context context)
            throws IOException, InterruptedException {
            // One item's sums must fit in memory. 一种商品的各项合计必须放得进内存。
            Map<String, Integer> sums = new TreeMap<>();
            for (MapWritable stripe : stripes) {
                for (Map.Entry<Writable, Writable> cell : stripe.entrySet()) {
                    int count = ((IntWritable) cell.getValue()).get();
                    sums.merge(cell.getKey().toString(), count, Integer::sum);
                }
            }
            for (Map.Entry<String, Integer> sum : sums.entrySet()) {
                context.write(new Text(item + " " + sum.getKey()), new IntWritable(sum.getValue()));
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration(), "stripes");
        job.setJarByClass(Stripes.class);
        job.setMapperClass(StripeMapper.class);
        job.setReducerClass(StripeReducer.class);
        job.setMapOutputValueClass(MapWritable.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
