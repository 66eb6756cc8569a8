// Goes through the values twice, but the second loop gets none.
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class SelfJoin {
  public static class FamilyMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      String child = fields[0];
      String parent = fields[1];
      context.write(new Text(parent), new Text("child," + child));
      context.write(new Text(child), new Text("parent," + parent));
    }
  }

  public static class GrandparentReducer extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text animal, Iterable<Text> relatives, Context context)
        throws IOException, InterruptedException {
      List<String> children = new ArrayList<>();
      for (Text relative : relatives) {
        if (relative.toString().startsWith("child,")) {
          children.add(relative.toString().split(",")[1]);
        }
      }
      for (Text relative : relatives) {
        if (relative.toString().startsWith("parent,")) {
          for (String child : children) {
            context.write(new Text(child), new Text(relative.toString().split(",")[1]));
          }
        }
      }
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration(), "self-join");
    job.setJarByClass(SelfJoin.class);
    job.setMapperClass(FamilyMapper.class);
    job.setReducerClass(GrandparentReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
