import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class OrderInversion {

    // * sorts before letters and digits. * 排在字母和数字之前。
    static final String TOTAL = " *";

    public static class OrderMapper extends Mapper<LongWritable, Text, Text, IntWritable> {

        @Override
        protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
            String[] order = line.toString().split(" ");
            if (order.length < 2) return;
            context.write(new Text(order[0] + " " + order[1]), new IntWritable(1));
            context.write(new Text(order[0] + TOTAL), new IntWritable(1));
        }
    }

    public static class CityPartitioner extends Partitioner<Text, IntWritable> {

        @Override
        public int getPartition(Text key, IntWritable one, int reducers) {
            Text city = new Text(key.toString().split(" ")[0]);
            return (city.hashCode() & Integer.MAX_VALUE) % reducers;
        }
    }

    public static class ShareReducer extends Reducer<Text, IntWritable, Text, DoubleWritable> {

        private int total;

        @Override
        protected void reduce(Text key, Iterable<IntWritable> counts, Context context)
            throws IOException, InterruptedException {
            int sum = 0;
            for (IntWritable count : counts) sum += count.get();
            if (key.toString().endsWith(TOTAL)) total = sum;
            else context.write(key, new DoubleWritable((double) sum / total));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration(), "order inversion");
        job.setJarByClass(OrderInversion.class);
        job.setMapperClass(OrderMapper.class);
        job.setPartitionerClass(CityPartitioner.class);
        job.setReducerClass(ShareReducer.class);
        job.setNumReduceTasks(2);
        job.setMapOutputValueClass(IntWritable.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(DoubleWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
