import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

public class InMapperCount {

    static final int MAX_WORDS = 1000;

    public static class CountingMapper extends Mapper<LongWritable, Text, Text, IntWritable> {

        private final Map<String, Integer> counts = new HashMap<>();

        @Override
        protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
            StringTokenizer words = new StringTokenizer(line.toString());
            while (words.hasMoreTokens()) {
                counts.merge(words.nextToken(), 1, Integer::sum);
                // The table must fit in memory. 这张表必须放得进内存。
                if (counts.size() >= MAX_WORDS) flush(context);
            }
        }

        @Override
        protected void cleanup(Context context) throws IOException, InterruptedException {
            flush(context);
        }

        private void flush(Context context) throws IOException, InterruptedException {
            for (Map.Entry<String, Integer> count : counts.entrySet()) {
                context.write(new Text(count.getKey()), new IntWritable(count.getValue()));
            }
            counts.clear();
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration(), "in-mapper combining");
        job.setJarByClass(InMapperCount.class);
        job.setMapperClass(CountingMapper.class);
        job.setReducerClass(IntSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
