import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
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

public class CommonFriends {
  public static class FirstMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      // Gets the input lines.
      // 处理输入的各行。
    }
  }

  public static class FirstReducer extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      // Writes the lines that the second job reads.
      // 输出供第二个作业读取的各行。
    }
  }

  private static boolean run(
      Class<? extends Mapper<?, ?, ?, ?>> mapper,
      Class<? extends Reducer<?, ?, ?, ?>> reducer,
      Path input,
      Path output)
      throws Exception {
    Job job = Job.getInstance(new Configuration(), "common-friends");
    job.setJarByClass(CommonFriends.class);
    job.setMapperClass(mapper);
    job.setReducerClass(reducer);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, input);
    FileOutputFormat.setOutputPath(job, output);
    return job.waitForCompletion(true);
  }

  public static void main(String[] args) throws Exception {
    Path input = new Path(args[0]);
    Path work = new Path(args[1]);
    Path output = new Path(args[2]);
    // Make this job write to work, and add a second job.
    // 让这个作业写入 work，再添加第二个作业。
    System.exit(run(FirstMapper.class, FirstReducer.class, input, output) ? 0 : 1);
  }
}
