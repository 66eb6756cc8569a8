import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

/** A correct program in the new API. Tests put their code in the place of its comments. */
public class Sales {
    /*members*/

    public static class Read extends Mapper<LongWritable, Text, Text, IntWritable> {
        /*mapper*/

        protected void map(LongWritable offset, Text line, Context out) throws IOException, InterruptedException {
            String[] cells = line.toString().split(",");
            /*map*/
            out.write(new Text(cells[0]), new IntWritable(Integer.parseInt(cells[1])));
        }
    }

    public static class Total extends Reducer<Text, IntWritable, Text, Text> {
        /*reducer*/

        protected void reduce(Text fruit, Iterable<IntWritable> amounts, Context out) throws IOException, InterruptedException {
            int sum = 0;
            for (IntWritable each : amounts) {
                int amount = each.get();
                sum += amount;
            }
            /*reduce*/
            out.write(fruit, new Text("" + sum));
        }
    }

    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        /*first*/
        Job job = Job.getInstance(conf);
        job.setMapperClass(Read.class);
        job.setReducerClass(Total.class);
        job.setMapOutputKeyClass(Text.class);
        job.setMapOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, new Path("in"));
        FileOutputFormat.setOutputPath(job, new Path("out"));
        /*driver*/
        job.waitForCompletion(true);
        /*last*/
    }
}
