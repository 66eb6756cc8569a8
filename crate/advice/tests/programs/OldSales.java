import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapred.lib.*;

/** The same as Sales, in the old API. */
public class OldSales {
    /*members*/

    public static class Read extends MapReduceBase implements Mapper<LongWritable, Text, Text, IntWritable> {
        /*mapper*/

        public void map(LongWritable offset, Text line, OutputCollector<Text, IntWritable> out, Reporter reporter) throws IOException {
            String[] cells = line.toString().split(",");
            /*map*/
            out.collect(new Text(cells[0]), new IntWritable(Integer.parseInt(cells[1])));
        }
    }

    public static class Total extends MapReduceBase implements Reducer<Text, IntWritable, Text, Text> {
        /*reducer*/

        public void reduce(Text fruit, Iterator<IntWritable> amounts, OutputCollector<Text, Text> out, Reporter reporter) throws IOException {
            int sum = 0;
            while (amounts.hasNext()) {
                int amount = amounts.next().get();
                sum += amount;
            }
            /*reduce*/
            out.collect(fruit, new Text("" + sum));
        }
    }

    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        /*first*/
        JobConf job = new JobConf(conf);
        job.setMapperClass(Read.class);
        job.setReducerClass(Total.class);
        job.setMapOutputKeyClass(Text.class);
        job.setMapOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, new Path("in"));
        FileOutputFormat.setOutputPath(job, new Path("out"));
        /*driver*/
        JobClient.runJob(job);
        /*last*/
    }
}
