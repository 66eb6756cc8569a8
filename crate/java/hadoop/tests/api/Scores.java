package school;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** A correct program, which the tests of imports and of completion change. */
public class Scores {
    static final String COMMA = ",";

    public static class Parse extends Mapper<LongWritable, Text, Text, IntWritable> {
        private final Text name = new Text();

        @Override
        protected void map(LongWritable key, Text value, Context context)
                throws IOException, InterruptedException {
            String[] fields = value.toString().split(COMMA);
            name.set(fields[0]);
            /* in map */
            context.write(name, new IntWritable(Integer.parseInt(fields[1])));
        }

        /* in Parse */

        private int later() {
            return 1;
        }
    }

    public static class Best extends Reducer<Text, IntWritable, Text, IntWritable> {
        @Override
        protected void reduce(Text key, Iterable<IntWritable> values, Context context)
                throws IOException, InterruptedException {
            List<Integer> marks = new ArrayList<>();
            for (IntWritable value : values) {
                marks.add(value.get());
            }
            /* in reduce */
            marks.sort((a, b) -> b.compareTo(a));
            context.write(key, new IntWritable(marks.get(0)));
        }
    }

    /* in Scores */

    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        Job job = Job.getInstance(conf);
        job.setMapperClass(Parse.class);
        job.setReducerClass(Best.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        /* in main */
        job.waitForCompletion(true);
    }
}
