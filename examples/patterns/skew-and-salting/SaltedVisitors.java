import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

public class SaltedVisitors {

    static final int SALTS = 3;

    public static class SaltMapper extends Mapper<LongWritable, Text, Text, Text> {

        @Override
        protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
            String[] visit = line.toString().split(" ");
            if (visit.length < 2) return;
            // A user always gets the same salt, and so is counted once.
            // 同一个用户的盐值总是相同，所以只会被统计一次。
            int salt = Math.floorMod(visit[1].hashCode(), SALTS);
            context.write(new Text(visit[0] + "#" + salt), new Text(visit[1]));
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

    public static class UnsaltMapper extends Mapper<Text, Text, Text, IntWritable> {

        @Override
        protected void map(Text salted, Text count, Context context)
            throws IOException, InterruptedException {
            String key = salted.toString();
            String page = key.substring(0, key.lastIndexOf('#'));
            context.write(new Text(page), new IntWritable(Integer.parseInt(count.toString())));
        }
    }

    public static void main(String[] args) throws Exception {
        Path partial = new Path(args[1] + "-salted");

        Job count = Job.getInstance(new Configuration(), "count with salt");
        count.setJarByClass(SaltedVisitors.class);
        count.setMapperClass(SaltMapper.class);
        count.setReducerClass(VisitorReducer.class);
        count.setNumReduceTasks(3);
        count.setMapOutputValueClass(Text.class);
        count.setOutputKeyClass(Text.class);
        count.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(count, new Path(args[0]));
        FileOutputFormat.setOutputPath(count, partial);
        if (!count.waitForCompletion(true)) System.exit(1);

        Job add = Job.getInstance(new Configuration(), "add up");
        add.setJarByClass(SaltedVisitors.class);
        add.setInputFormatClass(KeyValueTextInputFormat.class);
        add.setMapperClass(UnsaltMapper.class);
        add.setReducerClass(IntSumReducer.class);
        add.setNumReduceTasks(3);
        add.setOutputKeyClass(Text.class);
        add.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(add, partial);
        FileOutputFormat.setOutputPath(add, new Path(args[1]));
        System.exit(add.waitForCompletion(true) ? 0 : 1);
    }
}
