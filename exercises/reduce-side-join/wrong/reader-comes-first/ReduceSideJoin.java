// Relies on the reader coming before the loans among the values.
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class ReduceSideJoin {
  public static class ReaderMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      context.write(new Text(fields[0]), new Text("reader," + fields[1]));
    }
  }

  public static class LoanMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      context.write(new Text(fields[0]), new Text("loan," + fields[1]));
    }
  }

  public static class JoinReducer extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text card, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      String name = null;
      for (Text value : values) {
        String[] fields = value.toString().split(",");
        if (fields[0].equals("reader")) {
          name = fields[1];
        } else if (name != null) {
          context.write(card, new Text(name + "\t" + fields[1]));
        }
      }
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration(), "reduce-side-join");
    job.setJarByClass(ReduceSideJoin.class);
    MultipleInputs.addInputPath(job, new Path(args[0]), TextInputFormat.class, ReaderMapper.class);
    MultipleInputs.addInputPath(job, new Path(args[1]), TextInputFormat.class, LoanMapper.class);
    job.setReducerClass(JoinReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileOutputFormat.setOutputPath(job, new Path(args[2]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
