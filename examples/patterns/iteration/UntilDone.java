import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class UntilDone {

    // A line has a node, its distance from the start or ?, and the nodes that it links to.
    // 每行依次是：节点、它到起点的距离（未知时为 ?）、它指向的节点。
    public static class StepMapper extends Mapper<LongWritable, Text, Text, Text> {

        @Override
        protected void map(LongWritable offset, Text line, Context context)
            throws IOException, InterruptedException {
            String[] node = line.toString().split(" ");
            if (node.length < 2) return;
            // The next job needs the graph too. 下一个作业还要用到这张图。
            context.write(new Text(node[0]), line);
            if (node[1].equals("?")) return;
            Text offer = new Text(String.valueOf(Integer.parseInt(node[1]) + 1));
            for (int i = 2; i < node.length; i++) context.write(new Text(node[i]), offer);
        }
    }

    public static class NearestReducer extends Reducer<Text, Text, Text, NullWritable> {

        @Override
        protected void reduce(Text name, Iterable<Text> values, Context context)
            throws IOException, InterruptedException {
            String[] node = { name.toString(), "?" };
            int nearest = Integer.MAX_VALUE;
            for (Text value : values) {
                String[] fields = value.toString().split(" ");
                if (fields.length > 1) node = fields;
                else nearest = Math.min(nearest, Integer.parseInt(fields[0]));
            }
            if (node[1].equals("?") && nearest < Integer.MAX_VALUE) {
                node[1] = String.valueOf(nearest);
                context.getCounter("Search", "Nodes reached").increment(1);
            }
            context.write(new Text(String.join(" ", node)), NullWritable.get());
        }
    }

    static Job step(Path input, Path output) throws Exception {
        Job job = Job.getInstance(new Configuration(), "round " + output.getName());
        job.setJarByClass(UntilDone.class);
        job.setMapperClass(StepMapper.class);
        job.setReducerClass(NearestReducer.class);
        job.setMapOutputValueClass(Text.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(NullWritable.class);
        FileInputFormat.addInputPath(job, input);
        FileOutputFormat.setOutputPath(job, output);
        return job;
    }

    public static void main(String[] args) throws Exception {
        Path input = new Path(args[0]);
        for (int round = 1; ; round++) {
            Path output = new Path(args[1], String.valueOf(round));
            Job job = step(input, output);
            if (!job.waitForCompletion(true)) System.exit(1);
            if (job.getCounters().findCounter("Search", "Nodes reached").getValue() == 0) break;
            input = output;
        }
    }
}
