import java.io.IOException;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Marks {

    public static class Split extends Mapper<Object, Text, Text, IntWritable> {

        int lines;

        protected void map(Object offset, Text line, Context context)
            throws IOException, InterruptedException {
            lines++;
            String[] cells = line.toString().split(" ");
            System.out.print("cells: ");
            System.out.println(cells.length);
            if (cells.length < 2) return;
            context.write(new Text(cells[0]), new IntWritable(parse(cells[1])));
        }

        int parse(String cell) {
            return Integer.parseInt(cell);
        }

        protected void cleanup(Context context) {
            System.err.println("read " + lines);
        }
    }

    public static class Best extends Reducer<Text, IntWritable, Text, IntWritable> {

        protected void reduce(Text name, Iterable<IntWritable> marks, Context context)
            throws IOException, InterruptedException {
            List<IntWritable> kept = new ArrayList<>();
            int best = 0;
            for (IntWritable mark : marks) {
                kept.add(mark);
                best = Math.max(best, mark.get());
            }
            System.out.println(name + " has " + kept.size());
            context.write(name, new IntWritable(best));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setMapperClass(Split.class);
        if (args.length > 0) job.setCombinerClass(Best.class);
        job.setReducerClass(Best.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPaths(job, "in");
        FileOutputFormat.setOutputPath(job, new Path("out"));
        job.waitForCompletion(false);
    }
}
