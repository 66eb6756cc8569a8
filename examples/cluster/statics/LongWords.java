import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

public class LongWords {

    static int minLength;

    public static class Filter extends Mapper<LongWritable, Text, Text, IntWritable> {

        @Override
        protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
            for (String word : line.toString().split(" ")) {
                if (word.length() >= minLength) context.write(new Text(word), new IntWritable(1));
            }
        }
    }

    public static void main(String[] args) throws Exception {
        minLength = 5;

        Job job = Job.getInstance(new Configuration(), "long words");
        job.setJarByClass(LongWords.class);
        job.setMapperClass(Filter.class);
        job.setReducerClass(IntSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
