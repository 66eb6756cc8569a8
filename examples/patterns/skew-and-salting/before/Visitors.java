import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Visitors {

    public static class VisitMapper extends Mapper<LongWritable, Text, Text, Text> {

        @Override
        protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
            String[] visit = line.toString().split(" ");
            if (visit.length < 2) return;
            context.write(new Text(visit[0]), new Text(visit[1]));
        }
    }

    public static class VisitorReducer extends Reducer<Text, Text, Text, IntWritable> {

        @Override
        protected void reduce(Text page, Iterable<Text> users, Context context)
            throws IOException, InterruptedException {
            Set<String> visitors = new HashSet<>();
            for (Text user : users) visitors.add(user.toString());
            context.write(page, new IntWritable(visitors.size()));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration(), "count");
        job.setJarByClass(Visitors.class);
        job.setMapperClass(VisitMapper.class);
        job.setReducerClass(VisitorReducer.class);
        job.setNumReduceTasks(3);
        job.setMapOutputValueClass(Text.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
